#include "core/base/error.h"
#include "core/campaign/aftermath/applied.h"
#include "core/campaign/map/whereabouts.h"
#include "core/systems/battles.h"
#include "core/systems/systems.h"

#include <QCoreApplication>

namespace wt {
namespace {
struct BattleEndings {
    Q_DECLARE_TR_FUNCTIONS(BattleEndings)
};
} // namespace

Result resultOf(const Draft& draft, BattleId id)
{
    const Battle& battle = draft.battles[id];
    if (battle.stage != Stage::Decided)
        throw Error(BattleEndings::tr("“%1” has not been decided yet.").arg(battle.name));
    return {battle, systemOf(battle.system).verdict(draft.record(id))};
}

void closeBattle(Draft& draft, BattleId battle)
{
    const Result result = resultOf(draft, battle);
    applyAftermath(draft, result, proposeAftermath(draft, result));
}

QStringList reopenBattle(Draft& draft, BattleId battle)
{
    const Battle past = draft.battles[battle];
    draft.log({"battle.reopened", {past.name}}, subjectsOf(past));
    QStringList conflicts = takeBackAftermath(draft, battle);
    for (const BattleSide& side : past.sides) {
        for (const ArmyId army : side.armies) {
            if (!draft.armies.find(army))
                throw Error(
                    BattleEndings::tr("“%1” cannot be reopened: one of its armies no longer exists.").arg(past.name));
            requireFree(draft, army);
        }
    }
    if (past.place && !draft.places.find(past.place))
        throw Error(BattleEndings::tr("“%1” cannot be reopened: its place no longer exists.").arg(past.name));
    Battle& reopened = draft.battles.edit(battle);
    reopened.stage = Stage::Decided;
    reopened.daysCounted = std::max(reopened.daysCounted, reopened.days);
    return conflicts;
}

void removeBattle(Draft& draft, BattleId battle)
{
    draft.log({"battle.removed", {draft.nameOf(battle)}}, subjectsOf(draft.battles[battle]));
    forgetAftermath(draft, battle);
    draft.battles.remove(battle);
    draft.setRecord(battle, {});
}

} // namespace wt
