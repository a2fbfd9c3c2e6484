#include "core/systems/pitched/pitched_system.h"

#include "core/base/text.h"
#include "core/systems/pitched/annals.h"
#include "core/systems/pitched/computer.h"
#include "core/systems/pitched/disclosure.h"
#include "core/systems/pitched/effects.h"
#include "core/systems/pitched/file.h"
#include "core/systems/pitched/forces.h"
#include "core/systems/pitched/house_rules.h"
#include "core/systems/pitched/log.h"
#include "core/systems/pitched/reference.h"
#include "core/systems/pitched/umpire.h"
#include "core/systems/pitched/war_ties.h"
#include "core/systems/pitched/words.h"

namespace wt::pitched {
namespace {

class PitchedBattle : public System {
    Q_DECLARE_TR_FUNCTIONS(PitchedBattle)

public:
    QString id() const override { return systemId; }
    QString name() const override { return tr("Pitched Battle"); }
    QString suits() const override
    {
        return tr("Whole armies, with three secret cards at a time. For The Burning Wheel.");
    }
    Needs needs() const override { return {.abilities = true, .troops = true}; }

    void begin(Draft& draft, BattleId id) const override
    {
        const Battle& battle = draft.battles[id];
        const Customs customs = customsOf(draft.settings());
        Setup setup{.rules = customs.rules,
                    .occasion = battle.wallsHeldBy ? Occasion::Siege : Occasion::SetPiece,
                    .tables = customs.tables};
        Table table{.seed = seedOf(draft, id)};
        for (const int s : bothSides) {
            Side& side = setup.sides[s];
            side.name = battle.sides[s].name.toStdString();
            side.fortIsObjective = battle.wallsHeldBy == s;
            side.intent = battle.wallsHeldBy == enemyOf(s) ? Intent::Capture : Intent::DriveOff;
            for (const ArmyId army : battle.sides[s].armies)
                side.forces.armies.push_back(army.value);
            if (const auto last = lastSeatOf(draft, battle, s))
                table.habits[s] = Fight(draft.record(last->first)).table().habits[last->second];
        }
        takeGround(draft, battle, setup);
        Fight fight(setup, table);
        followCampaign(draft, battle, fight);
        save(draft, id, fight);
    }

    void follow(Draft& draft, BattleId id) const override
    {
        Fight fight(draft.record(id));
        followCampaign(draft, draft.battles[id], fight);
        save(draft, id, fight);
    }

    void join(Draft& draft, BattleId id, ArmyId army, int side) const override
    {
        Umpire umpire(draft, id);
        if (!umpire.fight().state().mustered) {
            umpire.editSetup([&](Setup& setup) { setup.sides[side].forces.armies.push_back(army.value); });
            follow(draft, id);
            return;
        }
        // Read with the rest of the side, so that the newcomers' names are their own.
        Forces known = umpire.fight().setup().sides[side].forces;
        known.armies.push_back(army.value);
        const Forces all = forcesFrom(draft, known);
        Ruling ruling{.kind = RulingKind::Reinforcements, .text = draft.nameOf(army).toStdString()};
        ruling.forces[side] = Forces{.units = {all.units.begin() + std::ssize(known.units), all.units.end()},
                                     .leaders = {all.leaders.begin() + std::ssize(known.leaders), all.leaders.end()},
                                     .armies = {army.value}};
        umpire.rule(ruling);
    }

    void leave(Draft& draft, BattleId id, ArmyId army) const override { letGo(draft, id, army); }
    Verdict verdict(const Record& record) const override { return verdictOf(Fight(record)); }

    Record forPlayers(const Campaign& campaign, const Record& record) const override
    {
        return disclose(campaign, Fight(record)).record();
    }

    std::vector<LogLine> log(const Record& record) const override
    {
        const Fight fight(record);
        std::vector<LogLine> lines = openingLines(fight.opening());
        fight.forEachStep(0, [&](int index, const Setup& setup) {
            std::ranges::move(linesOf(setup, fight.stateBefore(index), fight.step(index)), std::back_inserter(lines));
        });
        return lines;
    }

    std::vector<Passage> passages(const Record& record, const std::function<bool(int)>& isWanted) const override
    {
        return passagesOf(Fight(record), isWanted);
    }

    std::vector<Mark> marks(const Record& record) const override { return marksOf(Fight(record)); }

    QString progress(const Record& record) const override
    {
        const Fight fight(record);
        return progressOf(fight.setup(), fight.state());
    }

    void adopt(Draft& draft, BattleId id, const Record& record) const override
    {
        Fight fight(record);
        for (const int s : bothSides) {
            fight.editForces(s, untie);
            draft.battles.edit(id).sides[s].name = qs(fight.opening().sides[s].name);
        }
        save(draft, id, fight);
    }

    void verify(const Record& record) const override { Fight(record).table(); }
    Record readFile(const QJsonObject& file, qint64 seed, ReadTo) const override
    {
        return readFight(file, seed).record();
    }
    QJsonObject writeFile(const Record& record) const override { return writeFight(Fight(record)); }
    QJsonObject results(const Record& record) const override { return resultsOf(Fight(record)); }
    const Counsel& counsel() const override { return pitched::counsel(); }
    QString reference(const Settings& settings) const override { return referenceFor(customsOf(settings)); }
};

} // namespace

const System& system()
{
    static const PitchedBattle instance;
    return instance;
}

} // namespace wt::pitched
