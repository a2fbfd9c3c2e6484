#pragma once

#include "core/council/branches.h"
#include "core/council/game.h"
#include "core/council/pitched/lines.h"
#include "core/council/pitched/opening.h"
#include "core/council/pitched/staffs.h"
#include "core/dice/spread.h"
#include "core/rules/pitched/muster.h"

namespace wt::pitched {

/// A Pitched Battle in miniature, for the council to play many times over. Its volleys are the rules' own Clash.
/// Ratings that nobody has given are stand-ins. Throws RuleError for a side that cannot take the field.
class SandTable {
public:
    enum class Verdict : std::uint8_t { Open, FirstWins, SecondWins, NoSpoils };

    /// Which leaders have been wounded on the sand table: a bit for each, and another for a wound that lasts.
    struct Casualties {
        std::array<std::uint64_t, (2 * mostLeaders + 63) / 64> bits{};

        void add(int leader, bw::Severity severity)
        {
            bits[leader / 32] |= std::uint64_t{severity > bw::Severity::Superficial ? 3U : 1U} << leader % 32 * 2;
        }
        /// They change nothing that is to come, so states that differ only in them count as one.
        std::strong_ordering operator<=>(const Casualties&) const { return std::strong_ordering::equal; }
        bool operator==(const Casualties&) const { return true; }
    };
    struct Army {
        Standing standing;
        Lines::Line* line = nullptr;
        Staffs::Staff* staff = nullptr;
        Casualties casualties;

        auto operator<=>(const Army&) const = default;
    };
    struct State {
        std::array<Army, 2> armies;
        int slot = 0;
        Verdict verdict = Verdict::Open;

        bool isOver() const { return verdict != Verdict::Open; }
        bool losesCard(int side) const { return armies[side].standing.hesitates; }
        auto operator<=>(const State&) const = default;
    };
    struct Move {
        Action action = Action::Hesitate;
        Commitment commitment = Commitment::Suggested;
        std::int16_t defenceDice = 1;
    };

    static constexpr int thrift = 1;
    static const council::Appraisal prior;
    static const Move flight;
    static const council::Script flightScript;

    explicit SandTable(Opening opening);
    SandTable(const SandTable&) = delete;
    SandTable& operator=(const SandTable&) = delete;

    /// The opening's own state, for a battle that is mustered.
    const State& present() const { return m_present; }
    State open(Generator& generator);
    State typical();
    State rested(State state);

    static Move plain(int card) { return {cards[card]}; }
    Move shrewd(const State& state, int side, council::Cards played, const council::Appraisal* appraisal) const;
    Move considered(const State& state, int side, council::Cards played, Temperament temperament,
                    const std::function<float()>& prospect);
    /// Never where leaving would concede.
    bool despairs(const State& state, int side, Temperament temperament) const
    {
        const Standing& own = state.armies[side].standing;
        return !m_camps[side].host.fortIsObjective &&
               wt::despairs(temperament, own.start, own.disposition, state.armies[enemyOf(side)].standing.disposition);
    }
    /// As an order for the present state.
    Order orderFor(int side, const Move& move) const;

    void fight(State& state, Move first, Move second, const council::Luck& luck)
    {
        const Action a = state.losesCard(0) ? Action::Hesitate : first.action;
        const Action b = state.losesCard(1) ? Action::Hesitate : second.action;
        pairings[indexOf(a) * actionCount + indexOf(b)](*this, state, first, second, luck);
    }

    /// Calls `visit` with each state that the volley can leave and its chance, down to branches as rare as `rarest`.
    template <class Visit>
    void forEachResult(const State& state, Move first, Move second, double rarest, Visit visit)
    {
        council::Branches branches(rarest);
        m_branches = &branches;
        do {
            State next = state;
            fight(next, first, second, {});
            visit(next, branches.chance());
        } while (branches.next());
        m_branches = nullptr;
    }

    static bool isFlight(Move move) { return move.commitment == Commitment::Everyone; }
    static bool costsNextCard(int card) { return cards[card] == Action::Flank; }
    static float liking(Temperament temperament, int card);
    static float scoreOf(const State& state);
    council::Features featuresOf(const State& state) const;
    void count(const State& state, council::Tally& tally) const;
    bool isFull() const;

private:
    static constexpr std::size_t actionCount = cards.size() + 1;
    using Pairing = void (*)(SandTable& table, State& state, Move first, Move second, const council::Luck& luck);
    /// The volley compiled once for each pair of actions, so that the dice are all that the processor must guess.
    static const std::array<Pairing, actionCount * actionCount> pairings;
    template <Action First, Action Second>
    static void fightAs(SandTable& table, State& state, Move first, Move second, const council::Luck& luck);

    struct Camp {
        Camp(const Setup& setup, const pitched::State& state, int side);

        Lines lines;
        Staffs staffs;
        Host host;
        MusterTotal unrolled;
        std::vector<std::pair<Roll, Spread>> gains; ///< From each trial of a muster that is still to be held.
    };

    Play playOf(const Army& army, int side, Action action, const Lines::Fielding& fielding, int defenceDice) const;
    void fightRevealed(State& state, Generator& generator);
    static Verdict verdictOf(const std::optional<Outcome>& outcome);
    static void passTime(State& state, Lines::Line* first, Lines::Line* second);
    static float scoreOfFlight(const State& state, int side, bool concedes);
    std::int16_t bestSplit(const State& state, int side, const Move& own, const Move& enemy);

    Opening m_opening;
    std::array<Camp, 2> m_camps;
    State m_present;
    std::optional<std::array<Play, 2>> m_revealed;
    std::array<Lines::Line*, 2> m_afterRevealed{};
    council::Branches* m_branches = nullptr;
};

inline constexpr SandTable::Move SandTable::flight{Action::Retreat, Commitment::Everyone};
inline constexpr council::Script SandTable::flightScript =
    council::scriptOf(1, 1, 1) * static_cast<int>(Action::Retreat);

inline SandTable::Verdict SandTable::verdictOf(const std::optional<Outcome>& outcome)
{
    if (!outcome)
        return Verdict::Open;
    return !outcome->hasSpoils ? Verdict::NoSpoils : outcome->winner == 0 ? Verdict::FirstWins : Verdict::SecondWins;
}

inline void SandTable::passTime(State& state, Lines::Line* first, Lines::Line* second)
{
    const bool nightFalls = state.armies[0].line->nightFalls;
    state.armies[0].line = first;
    state.armies[1].line = second;
    for (Army& army : state.armies)
        army.staff = nightFalls ? army.staff->afterNight : army.staff;
    state.slot = state.slot == volleysPerExchange - 1 ? 0 : state.slot + 1;
}

inline Play SandTable::playOf(const Army& army, int side, Action action, const Lines::Fielding& fielding,
                              int defenceDice) const
{
    const Host& host = m_camps[side].host;
    return {.action = action,
            .host = {army.staff->steel, host.hesitation, host.armySize, host.fortIsObjective},
            .effort = action == Action::Hesitate ? Effort() : army.staff->efforts[indexOf(action)],
            .troops = fielding.turnout,
            .strain = fielding.strain,
            .defenceDice = defenceDice,
            .ob = usualOb(action)};
}

} // namespace wt::pitched
