#include "core/campaign/war/recovery.h"

#include "core/base/error.h"
#include "core/campaign/campaign_json.h"
#include "core/campaign/war/news.h"
#include "core/campaign/war/soldiers.h"
#include "core/campaign/war/trials.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct Recovery {
    Q_DECLARE_TR_FUNCTIONS(Recovery)
};

QString termOf(bw::Severity severity)
{
    return term("wound." + json::write(severity).toString());
}

void mendSoldiers(Draft& draft, ArmyId id)
{
    const WarRules& rules = draft.rules();
    int returned = 0;
    for (Unit& unit : draft.armies.edit(id).units) {
        countWounded(unit);
        for (Convalescents& group : unit.mending) {
            if (++group.days % rules.week != 0)
                continue;
            const int weeksLeft = std::max(1, rules.recoveryWeeks - group.days / rules.week + 1);
            const int back = std::min((group.soldiers + weeksLeft - 1) / weeksLeft, mostSoldiers - unit.soldiers);
            group.soldiers -= back;
            unit.wounded -= back;
            unit.soldiers += back;
            returned += back;
        }
        countWounded(unit);
    }
    if (returned > 0)
        confide(draft, {"recovery.soldiers", {draft.nameOf(id)}, returned}, subjects(id)).story = false;
}

void mendLeader(Draft& draft, LeaderId id, bool embattled)
{
    const auto isDue = [&](const Wound& wound) {
        return dueDayOf(draft, wound).value_or(mostDay + 1) <= draft.today() &&
               (!embattled || bw::needsTreatment(wound.severity));
    };
    while (std::ranges::any_of(draft.leaders[id].wounds, isDue)) {
        Wound& wound = *std::ranges::find_if(draft.leaders.edit(id).wounds, isDue);
        // A failure waits the same time again.
        wound.mendingSince = draft.today();
        if (bw::recoveryOb(wound.severity) == 0)
            healWound(draft, id, wound.severity, draft.today());
        else
            callForHealth(draft, id, wound.severity);
    }
}

} // namespace

std::optional<Day> dueDayOf(const Campaign& campaign, const Wound& wound)
{
    const Battle* battle = campaign.battles.find(wound.battle);
    if (bw::needsTreatment(wound.severity) && (wound.untreated || (battle && battle->isOpen())))
        return std::nullopt;
    const WarRules& rules = campaign.rules();
    const std::array days{rules.superficialDays, rules.lightDays,     rules.midiDays,
                          rules.severeDays,      rules.traumaticDays, rules.mortalDays};
    return wound.mendingSince.value_or(wound.day) + days[static_cast<std::size_t>(wound.severity)];
}

void setTreated(Draft& draft, LeaderId leader, int index, bool treated)
{
    if (index < 0 || index >= std::ssize(draft.leaders[leader].wounds))
        throw Error(Recovery::tr("%1 no longer has that wound.").arg(draft.nameOf(leader)));
    Wound& wound = draft.leaders.edit(leader).wounds[index];
    if (wound.untreated != treated)
        return;
    wound.untreated = !treated;
    wound.mendingSince = draft.today();
    confide(draft,
            {treated ? "recovery.treated" : "recovery.untreated", {draft.nameOf(leader), termOf(wound.severity)}},
            subjects(leader));
}

void healWound(Draft& draft, LeaderId leader, bw::Severity severity, Day tested)
{
    std::vector<Wound>& wounds = draft.leaders.edit(leader).wounds;
    const auto healed = std::ranges::find_if(
        wounds, [&](const Wound& wound) { return wound.severity == severity && wound.mendingSince == tested; });
    if (healed == wounds.end())
        return;
    wounds.erase(healed);
    confide(draft, {"battle.leader-healed", {draft.nameOf(leader), termOf(severity)}}, subjects(leader)).story =
        bw::needsTreatment(severity);
}

std::optional<Convalescence> convalescenceOf(const Campaign& campaign, const Army& army)
{
    const WarRules& rules = campaign.rules();
    std::optional<Convalescence> all;
    for (const Unit& each : army.units) {
        if (each.wounded == 0)
            continue;
        Unit unit = each;
        countWounded(unit);
        for (const Convalescents& group : unit.mending) {
            const int next = rules.week - group.days % rules.week;
            const int last = std::clamp(rules.recoveryWeeks * rules.week - group.days, next,
                                        next + (std::min(group.soldiers, rules.recoveryWeeks) - 1) * rules.week);
            all = {std::min(next, all ? all->daysToNext : next), std::max(last, all ? all->daysToLast : last)};
        }
    }
    return all;
}

void recover(Draft& draft, const QSet<ArmyId>& embattled)
{
    for (const Army& army : draft.armies) {
        if (army.hungryDays == 0 && std::ranges::any_of(army.units, [](const Unit& unit) { return unit.wounded > 0; }))
            mendSoldiers(draft, army.id);
    }
    for (const Leader& leader : draft.leaders) {
        if (!leader.wounds.empty() && leader.status != LeaderStatus::Dead)
            mendLeader(draft, leader.id, embattled.contains(leader.army));
    }
}

std::vector<Hardship> hardshipsOf(const Campaign& campaign, const std::vector<ArmyId>& armies)
{
    const WarRules& rules = campaign.rules();
    bool forced = false;
    int hungryWeeks = 0;
    qint64 fit = 0;
    qint64 all = 0;
    for (const ArmyId id : armies) {
        const Army& army = campaign.armies[id];
        forced = forced || (army.lastForced && campaign.today() - *army.lastForced <= rules.forcedDays);
        hungryWeeks = std::max(hungryWeeks, rules.supply ? army.hungryDays / rules.week : 0);
        fit += soldiersOf(army.units);
        all += mouthsOf(army.units);
    }
    const double wounded = all > 0 ? static_cast<double>(all - fit) / static_cast<double>(all) : 0;
    const int steps = rules.woundedStep >= 0.001 ? static_cast<int>(wounded / rules.woundedStep + 1e-9) : 0;
    std::vector<Hardship> hardships{
        {Recovery::tr("Forced march"), forced ? -rules.forcedPenalty : 0},
        {Recovery::tr("%n week(s) of hunger", nullptr, hungryWeeks), -hungryWeeks * rules.hungerPenalty},
        {Recovery::tr("%Ln wounded", nullptr, static_cast<int>(all - fit)), -steps * rules.woundedPenalty}};
    std::erase_if(hardships, [](const Hardship& hardship) { return hardship.disposition == 0; });
    return hardships;
}

} // namespace wt
