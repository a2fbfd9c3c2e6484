#include "core/report/paper/aftermath_sheet.h"

#include "core/base/text.h"
#include "core/campaign/aftermath/applied.h"
#include "core/campaign/terms.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct AftermathPaper {
    Q_DECLARE_TR_FUNCTIONS(AftermathPaper)
};

void addArmy(AftermathSheet& sheet, const Campaign& campaign, const Army& before, const ArmyLot& fate)
{
    for (const Casualties& lost : fate.units) {
        const auto unit = std::ranges::find(before.units, lost.unit, &Unit::id);
        if (unit != before.units.end() && lost.gone() + lost.wounded > 0)
            sheet.casualties << QStringList{
                unit->name,        before.name,           number(unit->soldiers), number(lost.wounded),
                number(lost.dead), number(lost.captured), number(lost.scattered)};
    }
    if (const QString refuge = campaign.nameOf(fate.fallsBackTo); !refuge.isEmpty())
        sheet.facts.push_back({before.name, AftermathPaper::tr("falls back to %1").arg(refuge)});
}

void addLeader(AftermathSheet& sheet, const QString& name, const LeaderLot& fate)
{
    if (!name.isEmpty() && fate.status != LeaderStatus::Active)
        sheet.facts.push_back({name, nameOf(fate.status)});
    if (!name.isEmpty() && fate.wound)
        sheet.facts.push_back({name, AftermathPaper::tr("a %1 wound").arg(nameOf(*fate.wound))});
}

void addPlace(AftermathSheet& sheet, const Campaign& campaign, const QString& name, const AppliedAftermath& applied)
{
    const Aftermath& terms = applied.terms;
    if (terms.holder != applied.holder && campaign.factions.find(terms.holder))
        sheet.facts.push_back({name, AftermathPaper::tr("passes to %1").arg(campaign.nameOf(terms.holder))});
    if (terms.fort != applied.fort)
        sheet.facts.push_back(
            {name, AftermathPaper::tr("its walls go from %1 to %2").arg(applied.fort).arg(terms.fort)});
}

} // namespace

AftermathSheet aftermathSheetOf(const Campaign& campaign, const Battle& battle)
{
    AftermathSheet sheet{{{AftermathPaper::tr("Unit"), AftermathPaper::tr("Army"), AftermathPaper::tr("Fought"),
                           AftermathPaper::tr("Wounded"), AftermathPaper::tr("Dead"), AftermathPaper::tr("Captured"),
                           AftermathPaper::tr("Scattered")}}};
    if (!battle.compromise.isEmpty())
        sheet.facts.push_back({AftermathPaper::tr("Compromise"), battle.compromise});
    const std::optional<AppliedAftermath> applied = appliedAftermathOf(campaign, battle);
    if (!applied)
        return sheet;
    const Aftermath& terms = applied->terms;
    for (std::size_t i = 0; i < terms.armies.size(); ++i)
        addArmy(sheet, campaign, applied->armies.at(i), terms.armies[i]);
    for (const LeaderLot& fate : terms.leaders)
        addLeader(sheet, campaign.nameOf(fate.leader), fate);
    if (const Place* place = campaign.places.find(battle.place))
        addPlace(sheet, campaign, place->name, *applied);
    for (const int side : {0, 1}) {
        if (terms.funds[side] != 0)
            sheet.facts.push_back(
                {battle.sides[side].name, AftermathPaper::tr("Funds %1D").arg(signedNumber(terms.funds[side]))});
    }
    for (const CounterChange& change : terms.counters) {
        if (const Counter* counter = campaign.counters.find(change.counter))
            sheet.facts.push_back({counter->name, signedNumber(change.by)});
    }
    return sheet;
}

} // namespace wt
