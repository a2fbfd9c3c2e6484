#include "core/systems/clock/clock_system.h"

#include "core/base/text.h"
#include "core/systems/common/roll_call.h"
#include "core/systems/engine/hosts.h"
#include "core/systems/engine/words.h"

#include <QCoreApplication>

namespace wt::clock {
namespace {

std::array<int, 2> segmentsWon(const Terms& terms, const State& state)
{
    std::array<int, 2> won{};
    won[terms.heroes] = state.filled();
    won[enemyOf(terms.heroes)] = state.progress.turn - state.filled();
    return won;
}

bool areTaken(const Terms& terms, const State& state)
{
    return state.progress.outcome && state.progress.outcome->winner == enemyOf(terms.heroes) && !state.fled &&
           (state.areHeroesDown() || state.result() == Result::Rout);
}

class ChallengeClock : public RulebookOf<Rules> {
    Q_DECLARE_TR_FUNCTIONS(ChallengeClock)

public:
    QString id() const override { return "challenge-clock"; }
    QString name() const override { return tr("Challenge Clock"); }
    QString suits() const override
    {
        return tr("The heroes’ own encounters decide the battle around them. For any game.");
    }
    std::span<const Wording> wordings() const override { return clock::wordings(); }
    Needs needs() const override { return {}; }
    QString reference(const Settings& settings) const override { return referenceFor(settings); }

    std::span<const StageSpec> stages() const override
    {
        static constexpr StageSpec all[]{{"muster", true}, {.id = "encounter", .isRestful = true}};
        return all;
    }

    void arrange(const Campaign& campaign, const Battle&, const Footing* before, bool begun,
                 Footing& now) const override
    {
        if (begun)
            return;
        now.terms.edit<Terms>([&](Terms& terms) {
            const WarRules& rules = campaign.rules();
            terms.hurt = {rules.totalVictory, rules.pyrrhicVictory, rules.defeat, rules.rout};
            if (before)
                return;
            const auto playersIn = [&](const Host& host) {
                return static_cast<int>(std::ranges::count_if(host.actors(), [&](const force::Actor& actor) {
                    return !leaderBehind(campaign, host, actor.leader->name)->player.isEmpty();
                }));
            };
            const auto claimOf = [&](int side) {
                return std::pair(isPlayersSide(campaign, now.sides[side].forces), playersIn(now.sides[side]));
            };
            terms.heroes = claimOf(1) > claimOf(0) ? 1 : 0;
            terms.parties = {heroes()};
            if (const int players = playersIn(now.sides[terms.heroes]); players > 0)
                terms.parties.front().size = players;
        });
    }

    void complete(Footing& footing) const override
    {
        if (footing.terms.as<Terms>({.key = "terms"}).parties.empty())
            footing.terms.edit<Terms>([](Terms& terms) { terms.parties = {heroes()}; });
    }

    void remember(Draft&, const Footing&, const Footing&) const override {}

    void turn(Position& position, Dials& dials) const override
    {
        const int side = termsOf(position).heroes;
        position.state.edit<State>([&](State& state) {
            dials.of("clock", position.sides()[side].name, nobody);
            dials.add("segments", state.segments, std::max(1, state.progress.turn), 99);
            dials.add("rewards", state.rewards, 0, 99);
            dials.add("fled", state.fled);
            for (std::size_t i = 0; i < state.played.size(); ++i) {
                dials.of("segment/" + std::to_string(i), turnName(static_cast<int>(i) + 1).toStdString(), nobody);
                dials.add("is-filled", state.played[i].filled);
            }
            for (std::size_t i = 0; i < state.parties.size(); ++i) {
                dials.of("party/" + std::to_string(i), state.parties[i].name, side);
                dials.add("advantage", state.parties[i].advantage, -mostAdvantage, mostAdvantage);
                dials.add("out", state.parties[i].out);
            }
        });
    }

    Verdict verdict(const Position& position) const override
    {
        const Terms& terms = termsOf(position);
        const State& state = stateOf(position);
        Verdict verdict{.aim = Aim::DriveOff, .lost = lostIn(terms, state)};
        const std::optional<Outcome>& outcome = state.progress.outcome;
        if (!outcome || !outcome->winner || !state.progress.begun)
            return verdict;
        // An ending that the GM has declared is a narrow one, unless the clock says otherwise.
        const bool won = outcome->winner == terms.heroes;
        const Result result =
            won ? std::min(state.result(), Result::PyrrhicVictory) : std::max(state.result(), Result::Defeat);
        std::array<double, 2>& hurt = verdict.hurt.emplace();
        hurt[terms.heroes] = terms.hurt[static_cast<std::size_t>(result)];
        hurt[enemyOf(terms.heroes)] = terms.hurt[terms.hurt.size() - 1 - static_cast<std::size_t>(result)];
        verdict.leftField[terms.heroes] = state.fled && !won;
        verdict.leadersTaken[terms.heroes] = areTaken(terms, state);
        return verdict;
    }

    std::array<double, 2> lostIn(const Terms& terms, const State& state) const override
    {
        const std::array<int, 2> won = segmentsWon(terms, state);
        return {static_cast<double>(won[1]) / state.segments, static_cast<double>(won[0]) / state.segments};
    }

    Prospect outlook(const Position& position) const override
    {
        const int heroes = termsOf(position).heroes;
        Prospect prospect{.perils = {.title = tr("Risk of falling"),
                                     .reading = tr("%1, captured too %2"),
                                     .hint = tr("The chance of falling in an encounter, and of then being taken.")},
                          .assumption = tr("Every encounter is rolled, as it is for hirelings."),
                          .hasChoices = {heroes == 0, heroes == 1}};
        for (const Party& party : stateOf(position).parties)
            prospect.perils.whom[heroes] << qs(party.name);
        return prospect;
    }

    void countPerils(const Terms& terms, const State& start, const State& end, council::Tally& tally) const override
    {
        for (int i = 0; i < std::ssize(start.parties); ++i) {
            if (end.parties[i].out && !start.parties[i].out)
                tally.sides[terms.heroes].hurt(i, areTaken(terms, end));
        }
    }

    Boxed termsFor(const Veil& veil, const Footing& footing) const override
    {
        const auto& all = footing.terms.as<Terms>();
        // The least head count that makes the same clock.
        int enemies = 0;
        for (const int edge : {301, 1001, 5001, 10'000})
            enemies = edge <= setupOf(footing).enemies() ? edge : enemies;
        return Boxed::of(Terms{all.heroes, enemies, partiesFor(veil, all, all.parties)});
    }

    Boxed stateFor(const Veil& veil, const Position& position) const override
    {
        const State& all = stateOf(position);
        return Boxed::of(State{all.progress, all.segments, all.played, partiesFor(veil, termsOf(position), all.parties),
                               all.rewards, all.fled});
    }

    QString strengthName() const override { return tr("Segments won"); }

    std::array<int, 2> strength(const Position& position) const override
    {
        return segmentsWon(termsOf(position), stateOf(position));
    }

    QString turnName(int turn) const override { return tr("Encounter %1").arg(turn); }
    QString turnsName() const override { return tr("Encounters"); }

    QString describe(const Position& position) const override
    {
        const State& state = stateOf(position);
        return state.progress.begun ? tr("Encounter %1 of %2").arg(state.progress.turn + 1).arg(state.segments)
                                    : tr("Setting the clock");
    }

    std::vector<Fact> figures(const Position& position) const override
    {
        const State& state = stateOf(position);
        std::vector<Fact> all{{words(*this, state.result()), tr("%1 of %2").arg(state.filled()).arg(state.segments)}};
        if (state.rewards > 0)
            all.push_back({tr("Added to the reward"), signedNumber(state.rewards)});
        return all;
    }

    Grid muster(const Position& position) const override
    {
        const State& state = stateOf(position);
        Grid grid{{tr("Party"), tr("Who they are"), tr("Encounters"), tr("Filled")}};
        for (int i = 0; i < std::ssize(state.parties); ++i) {
            grid << QStringList{qs(state.parties[i].name),
                                state.parties[i].hirelings ? tr("Hirelings") : tr("Player characters"),
                                number(std::ranges::count(state.played, i, &Segment::party)),
                                number(std::ranges::count(state.played, Segment{i, true}))};
        }
        return grid;
    }

    QJsonObject results(const Position& position) const override
    {
        const State& state = stateOf(position);
        return {{"segments", state.segments},
                {"filled", state.filled()},
                {"result", json::write(state.result())},
                {"fled", state.fled},
                {"rewards", state.rewards}};
    }

private:
    static Party heroes() { return {.name = tr("The party").toStdString(), .advantage = 2}; }

    static std::vector<Party> partiesFor(const Veil& veil, const Terms& terms, const std::vector<Party>& all)
    {
        std::vector<Party> told;
        told.reserve(all.size());
        for (const Party& party : all)
            told.push_back(veil.own[terms.heroes]
                               ? party
                               : Party{.name = party.name, .hirelings = party.hirelings, .out = party.out});
        return told;
    }
};

} // namespace

const Rulebook& rulebook()
{
    static const ChallengeClock instance;
    return instance;
}

const System& system()
{
    static const std::unique_ptr<System> instance = systemFor(rulebook());
    return *instance;
}

} // namespace wt::clock
