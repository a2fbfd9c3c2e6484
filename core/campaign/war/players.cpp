#include "core/campaign/war/players.h"

#include "core/base/error.h"
#include "core/campaign/campaign_json.h"
#include "core/campaign/map/whereabouts.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct Players {
    Q_DECLARE_TR_FUNCTIONS(Players)
};

Sighting sightingOf(const Campaign& campaign, const Army& army)
{
    return {campaign.today(), nearestPlace(army), sizeOf(campaign, army)};
}

/// Those who besiege the players' places, or are in a battle with their armies.
QSet<ArmyId> engagedWithPlayers(const Campaign& campaign)
{
    QSet<ArmyId> engaged;
    for (const Siege& siege : campaign.sieges) {
        if (isPlayers(campaign, campaign.places[siege.place].holder))
            engaged.unite({siege.besiegers.begin(), siege.besiegers.end()});
    }
    for (const Battle& battle : campaign.battles) {
        if (!battle.isOpen())
            continue;
        std::vector<ArmyId> all = battle.sides[0].armies;
        all.insert(all.end(), battle.sides[1].armies.begin(), battle.sides[1].armies.end());
        if (std::ranges::any_of(all, [&](ArmyId id) { return isPlayers(campaign, campaign.armies[id].faction); }))
            engaged.unite({all.begin(), all.end()});
    }
    return engaged;
}

} // namespace

bool isPlayers(const Campaign& campaign, FactionId faction)
{
    const Faction* found = campaign.factions.find(faction);
    return found && found->runByPlayers;
}

bool isPlayers(const Campaign& campaign, const Leader& leader)
{
    return !leader.player.isEmpty() || isPlayers(campaign, leader.faction);
}

Knowledge knowledgeOf(const Campaign& campaign, const Army& army)
{
    return isPlayers(campaign, army.faction) ? Knowledge::Known : army.knowledge;
}

QString nameOf(Knowledge knowledge)
{
    return knowledge == Knowledge::Hidden     ? Players::tr("Hidden")
           : knowledge == Knowledge::LastSeen ? Players::tr("Last seen")
                                              : Players::tr("Known");
}

bool playersMayRead(const Campaign& campaign, const Entry& entry)
{
    const auto isHidden = [&](qint64 id) {
        const Army* army = campaign.armies.find({id});
        const Place* place = campaign.places.find({id});
        const Leader* leader = campaign.leaders.find({id});
        const Counter* counter = campaign.counters.find({id});
        return (army && knowledgeOf(campaign, *army) == Knowledge::Hidden) || (place && place->hidden) ||
               (leader && leader->hidden) || (counter && counter->hidden);
    };
    return entry.playersKnow && std::ranges::none_of(entry.subjects, isHidden);
}

void setKnowledge(Draft& draft, ArmyId id, Knowledge knowledge)
{
    if (const Army& army = draft.armies[id]; isPlayers(draft, army.faction))
        throw Error(Players::tr("%1 is the players’ own, so they know all about it.").arg(army.name));
    Army army = draft.armies[id];
    army.knowledge = knowledge;
    army.lastSeen = knowledge == Knowledge::Hidden ? Sighting() : sightingOf(draft, army);
    if (army == draft.armies[id])
        return;
    draft.armies.put(army);
    draft.log({"knowledge." + json::write(knowledge).toString(), {army.name}}, subjects(id));
}

void updateSightings(Draft& draft)
{
    const QSet<ArmyId> engaged = engagedWithPlayers(draft);
    const auto spotOf = [](const Army& army) { return army.leg ? army.leg->route.value : army.place.value; };
    QMultiHash<qint64, const Army*> theirs;
    for (const Army& army : draft.armies) {
        if (isPlayers(draft, army.faction))
            theirs.insert(spotOf(army), &army);
    }
    for (const Army& army : draft.armies) {
        if (isPlayers(draft, army.faction))
            continue;
        const auto [first, last] = std::as_const(theirs).equal_range(spotOf(army));
        const bool inContact = engaged.contains(army.id) ||
                               std::any_of(first, last, [&](const Army* own) { return standTogether(army, *own); });
        Knowledge knowledge = army.knowledge;
        if (inContact != army.inContact)
            knowledge = inContact ? Knowledge::Known : std::min(knowledge, Knowledge::LastSeen);
        const Sighting seen = inContact && knowledge == Knowledge::Known ? sightingOf(draft, army) : army.lastSeen;
        if (inContact == army.inContact && seen == army.lastSeen)
            continue;
        Army& watched = draft.armies.edit(army.id);
        watched.inContact = inContact;
        watched.knowledge = knowledge;
        watched.lastSeen = seen;
    }
}

} // namespace wt
