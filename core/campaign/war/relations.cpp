#include "core/campaign/war/relations.h"

#include "core/base/error.h"
#include "core/campaign/campaign_json.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/meetings.h"
#include "core/campaign/war/news.h"
#include "core/campaign/war/tidy.h"

#include <QCoreApplication>

namespace wt {
namespace {
struct Relations {
    Q_DECLARE_TR_FUNCTIONS(Relations)
};
} // namespace

Relation relationOf(const Campaign& campaign, FactionId one, FactionId other)
{
    if (one && one == other)
        return Relation::Allied;
    const Faction* older = campaign.factions.find(std::min(one, other));
    if (!older)
        return Relation::Neutral;
    const auto stance = std::ranges::find(older->stances, std::max(one, other), &Stance::toward);
    if (stance != older->stances.end())
        return stance->relation;
    return campaign.rules().strangersAtWar ? Relation::AtWar : Relation::Neutral;
}

void setRelation(Draft& draft, FactionId one, FactionId other, Relation relation)
{
    const QStringList names{draft.factions[one].name, draft.factions[other].name};
    if (one == other)
        throw Error(Relations::tr("%1 is always on its own side.").arg(names[0]));
    if (relationOf(draft, one, other) == relation)
        return;
    std::vector<Stance>& stances = draft.factions.edit(std::min(one, other)).stances;
    std::erase_if(stances, [&](const Stance& stance) { return stance.toward == std::max(one, other); });
    stances.push_back({std::max(one, other), relation});
    announce(draft, {"relation." + json::write(relation).toString(), names}, subjects(one, other));
    tidyWar(draft);
    if (relation != Relation::AtWar)
        return;
    for (const Army& army : Table(draft.armies)) {
        const FactionId enemy = army.faction == one ? other : army.faction == other ? one : FactionId();
        const auto isEnemy = [&](const Army* beside) { return beside->faction == enemy; };
        if (enemy && !army.inside &&
            ((army.place && draft.places[army.place].holder == enemy) ||
             std::ranges::any_of(armiesWith(draft, army), isEnemy)))
            lookAround(draft, army.id);
    }
}

QString nameOf(Relation relation)
{
    return relation == Relation::Allied    ? Relations::tr("Allied")
           : relation == Relation::Neutral ? Relations::tr("Neutral")
                                           : Relations::tr("At war");
}

} // namespace wt
