#include "core/systems/phased/phased_system.h"

#include "core/base/text.h"
#include "core/rules/common/names.h"
#include "core/systems/engine/hosts.h"
#include "core/systems/engine/words.h"
#include "core/systems/phased/customs.h"
#include "core/systems/phased/ratings.h"

#include <QCoreApplication>

namespace wt::phased {
namespace {

/// About a fighting man's Health. The program does not know the hero's own.
constexpr int graveDamage = 10;

class PhasedAssault : public RulebookOf<Rules> {
    Q_DECLARE_TR_FUNCTIONS(PhasedAssault)

public:
    QString id() const override { return systemId; }
    QString name() const override { return tr("Phased Assault"); }
    QString suits() const override
    {
        return tr("One stat block for each army, fought in phases. For A Song of Ice and Fire Roleplaying.");
    }
    std::span<const Wording> wordings() const override { return phased::wordings(); }
    Needs needs() const override { return {.ratings = ratingSpecs()}; }
    QString reference(const Settings& settings) const override { return referenceFor(settings); }

    std::span<const StageSpec> stages() const override
    {
        static constexpr StageSpec all[]{{"muster", true},       {.id = "leaders", .isRestful = true},
                                         {"boons", true},        {"round"},
                                         {"annihilation", true}, {"morale", true},
                                         {"stand", true},        {"reckoning", true}};
        return all;
    }

    void arrange(const Campaign& campaign, const Battle& battle, const Footing* before, bool begun,
                 Footing& now) const override
    {
        now.terms.edit<Terms>([&](Terms& terms) {
            if (!before)
                terms.attacker = battle.wallsHeldBy == 0 ? 1 : 0;
            if (!begun)
                terms.casualties = customsOf(campaign.settings()).casualties;
            for (const int side : bothSides) {
                if (std::string& commander = terms.sides[side].block.commander; before)
                    commander = renamed(before->sides[side], now.sides[side], commander);
                if (begun)
                    followSide(campaign, before->sides[side], now.sides[side], terms.sides[side]);
                else
                    readSide(campaign, now.sides[side], terms.scenario.hasBlocks, terms.sides[side]);
            }
        });
    }

    void complete(Footing& footing) const override
    {
        const json::At at{.key = "terms"};
        QJsonObject given = footing.terms.json();
        for (auto entry = given.begin(); entry != given.end(); ++entry) {
            if (!json::sameKeyword(entry.key(), "scenario") || !entry->isString())
                continue;
            json::Names names;
            std::ranges::transform(templates(), std::back_inserter(names),
                                   [](const Scenario& each) { return each.name.c_str(); });
            *entry = json::write(templates()[json::readName(*entry, names, {&at, "scenario"})]);
        }
        auto terms = json::read<Terms>(given, at);
        for (const int side : bothSides) {
            if (terms.scenario.hasBlocks && terms.sides[side].block == Block())
                terms.sides[side].block = terms.scenario.blocks[terms.roleOf(side)];
        }
        footing.terms = Boxed::of(terms);
    }

    void remember(Draft& draft, const Footing& before, const Footing& now) const override
    {
        const auto& was = before.terms.as<Terms>();
        const auto& terms = now.terms.as<Terms>();
        for (const int side : bothSides)
            rememberSide(draft, now.sides[side], was.sides[side], terms.sides[side],
                         was.scenario.hasBlocks || terms.scenario.hasBlocks);
    }

    void turn(Position& position, Dials& dials) const override
    {
        Terms terms = termsOf(position);
        State state = stateOf(position);
        for (const int side : bothSides) {
            dials.of("side/" + std::to_string(side), position.sides()[side].name, side);
            turnArmy(state.armies[side], terms.sides[side].block, dials);
            if (state.stage() == Stage::Boons && state.buyer == side)
                dials.add("boon-points", state.points, 0, 99);
        }
        if (terms.heroSide() != nobody)
            turnHero(terms, state, dials);
        position = {{position.sides(), Boxed::of(terms)}, Boxed::of(state)};
    }

    Verdict verdict(const Position& position) const override
    {
        const Terms& terms = termsOf(position);
        const State& state = stateOf(position);
        Verdict verdict{.aim = Aim::DriveOff, .lost = lostIn(terms, state), .hurt = lostIn(terms, state)};
        const bool isWon = state.progress.outcome && state.progress.outcome->winner;
        for (const int side : bothSides) {
            const Army& army = state.armies[side];
            // When both flee, the defender keeps the place.
            verdict.leftField[side] =
                (army.exit == Exit::Withdrew || army.exit == Exit::Fled) && (isWon || side == terms.attacker);
            verdict.surrendered[side] = army.exit == Exit::Surrendered && isWon;
        }
        std::map<QString, int> moves;
        for (int i = 0; state.progress.outcome && state.progress.begun && i < std::ssize(terms.scenario.rewards); ++i) {
            for (const Change& change : terms.scenario.rewards[i].changes)
                moves[qs(change.counter)] +=
                    isEarned(terms, state, i) ? change.by * (change.doubles && state.doubled.has(i) ? 2 : 1) : 0;
        }
        std::ranges::copy_if(moves, std::back_inserter(verdict.counters),
                             [](const auto& move) { return move.second != 0 && !move.first.isEmpty(); });
        return verdict;
    }

    std::array<double, 2> lostIn(const Terms& terms, const State& state) const override
    {
        return {casualtiesOf(terms, state.armies[0]) / 100.0, casualtiesOf(terms, state.armies[1]) / 100.0};
    }

    Prospect outlook(const Position& position) const override
    {
        const Terms& terms = termsOf(position);
        Prospect prospect{
            .perils = {.title = tr("Risk of wounds"),
                       .reading = tr("%1, badly %2"),
                       .hint = tr("The chance of taking any damage, and of taking %1 or more.").arg(graveDamage)},
            .assumption =
                tr("Each side buys boons by its commander's temperament, and withdraws when the day is lost.")};
        if (const int side = terms.heroSide(); side != nobody) {
            prospect.perils.whom[side] << qs(terms.scenario.hero.name);
            if (terms.chosen() && terms.chosen()->mounted)
                prospect.perils.whom[side] << tr("The horse");
            prospect.assumption += u' ' + tr("The hero stays in front or behind, as now, and defeats nobody.");
        }
        return prospect;
    }

    void countPerils(const Terms& terms, const State& start, const State& end, council::Tally& tally) const override
    {
        const std::array taken{end.heroDamage - start.heroDamage, end.horseDamage - start.horseDamage};
        for (int i = 0; i < std::ssize(taken); ++i) {
            if (taken[i] > 0)
                tally.sides[terms.heroSide()].hurt(i, taken[i] >= graveDamage);
        }
    }

    Boxed termsFor(const Veil& veil, const Footing& footing) const override
    {
        const auto& all = footing.terms.as<Terms>();
        Terms told{.attacker = all.attacker,
                   .approach = all.approach,
                   .heroLeads = all.heroLeads,
                   .casualties = all.casualties};
        told.scenario = {.name = all.scenario.name, .hero = {all.scenario.hero.name, all.scenario.hero.role}};
        for (const Approach& approach : all.scenario.approaches)
            told.scenario.approaches.push_back({approach.name, approach.mounted});
        for (const int side : bothSides) {
            const Host& host = footing.sides[side];
            const Block& block = all.sides[side].block;
            // The damage track lies on the table, so its length is known.
            Side& known = told.sides[side] = {{.attack = {1},
                                               .damage = 0,
                                               .defence = 0,
                                               .armour = 0,
                                               .health = block.health,
                                               .morale = {1},
                                               .command = {1},
                                               .tactics = {1}}};
            if (veil.own[side])
                known = {block, {}, all.sides[side].momentum};
            if (!veil.isOpenBook(footing.sides, side, block.commander))
                known.block.command = known.block.tactics = {1};
            known.block.commander = veil.nameOf(host, block.commander);
        }
        return Boxed::of(told);
    }

    Boxed stateFor(const Veil&, const Position& position) const override
    {
        const State& all = stateOf(position);
        State told{all.progress, all.phase,       {},          all.buyer,      all.points,
                   all.luck,     all.heroInFront, all.heroLed, all.heroDamage, all.horseDamage};
        for (const int side : bothSides) {
            const Army& army = all.armies[side];
            told.armies[side] = {army.damage,  army.condition, army.failures, army.pushes, army.pushedFor,
                                 army.fumbled, army.spared,    army.boons,    {},          army.exit};
        }
        return Boxed::of(told);
    }

    QString strengthName() const override { return tr("Health left"); }

    std::array<int, 2> strength(const Position& position) const override
    {
        const auto leftTo = [&](int side) {
            return std::max(0, termsOf(position).sides[side].block.health - stateOf(position).armies[side].damage);
        };
        return {leftTo(0), leftTo(1)};
    }

    QString turnName(int turn) const override { return tr("Round %1").arg(turn); }
    QString turnsName() const override { return tr("Rounds"); }

    QString describe(const Position& position) const override
    {
        const State& state = stateOf(position);
        if (!state.progress.begun)
            return words(*this, say("muster"));
        const std::array parts{tr("the leaders"),  tr("boons"),  tr("round %1").arg(state.round()),
                               tr("annihilation"), tr("morale"), tr("stand or go"),
                               tr("the reckoning")};
        return tr("Phase %1 · %2").arg(number(state.phase), parts[state.progress.stage - 1]);
    }

    std::vector<Fact> figures(const Position& position) const override
    {
        std::vector<Fact> all{{tr("Rounds"), number(stateOf(position).progress.turn)}};
        for (const int side : bothSides)
            all.push_back(
                {tr("Casualties of %1").arg(qs(position.sides()[side].name)), percent(verdict(position).lost[side])});
        return all;
    }

    Grid muster(const Position& position) const override
    {
        Grid grid{{tr("Army"), tr("Commander"), tr("Health"), tr("Damage taken"), tr("Condition"), tr("Now")}};
        for (const int side : bothSides) {
            const Block& block = termsOf(position).sides[side].block;
            const Army& army = stateOf(position).armies[side];
            grid << QStringList{
                qs(position.sides()[side].name), qs(block.commander),    number(block.health), number(army.damage),
                words(*this, army.condition),    words(*this, army.exit)};
        }
        return grid;
    }

    QJsonObject results(const Position& position) const override
    {
        QJsonArray armies;
        for (const Army& army : stateOf(position).armies)
            armies.append(QJsonObject{{"damage", army.damage},
                                      {"condition", json::write(army.condition)},
                                      {"exit", json::write(army.exit)},
                                      {"casualties", casualtiesOf(termsOf(position), army)}});
        QJsonObject counters;
        for (const auto& [counter, by] : verdict(position).counters)
            counters.insert(counter, by);
        return {{"armies", armies}, {"counters", counters}};
    }

private:
    static void turnHero(Terms& terms, State& state, Dials& dials)
    {
        dials.of("hero", terms.scenario.hero.name, terms.heroSide());
        // From then on each round asks.
        if (!terms.heroLeads)
            dials.add("hero-may-fight", terms.heroLeads);
        dials.add("hero-damage", state.heroDamage, 0, mostHealth);
        dials.add("hero-defence", terms.hero.defence, 0, 999);
        dials.add("hero-armour", terms.hero.armour, 0, 999);
        dials.add("horse-damage", state.horseDamage, 0, mostHealth);
        dials.add("horse-defence", terms.horse.defence, 0, 999);
        dials.add("horse-armour", terms.horse.armour, 0, 999);
    }

    static void turnArmy(Army& army, Block& block, Dials& dials)
    {
        dials.add("damage-taken", army.damage, 0, 100 * mostHealth);
        dials.add("condition", army.condition);
        dials.add("whereabouts", army.exit);
        dials.add("morale-failures", army.failures, 0, 99);
        dials.add("pushes", army.pushes, 0, 99);
        dials.add("pushed-for", army.pushedFor, 0, 99);
        dials.add("has-fumbled", army.fumbled);
        dials.add("health", block.health, 1, mostHealth);
        dials.add("defence", block.defence, 0, 999);
        dials.add("armour", block.armour, 0, 999);
        dials.add("damage", block.damage, 0, 999);
        dials.add("attack-test-dice", block.attack.test, 1, sifrp::mostTestDice);
        dials.add("attack-bonus-dice", block.attack.bonus, 0, sifrp::mostTestDice);
        dials.add("morale-test-dice", block.morale.test, 1, sifrp::mostTestDice);
        dials.add("command-test-dice", block.command.test, 1, sifrp::mostTestDice);
        dials.add("tactics-test-dice", block.tactics.test, 1, sifrp::mostTestDice);
        for (const Boon boon : every<Boon>()) {
            bool has = army.boons.has(boon);
            dials.add(idOf(boon), has);
            army.boons.set(boon, has);
        }
    }
};

} // namespace

const Rulebook& rulebook()
{
    static const PhasedAssault instance;
    return instance;
}

const System& system()
{
    static const std::unique_ptr<System> instance = systemFor(rulebook());
    return *instance;
}

} // namespace wt::phased
