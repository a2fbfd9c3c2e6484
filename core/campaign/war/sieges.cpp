#include "core/campaign/war/sieges.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/meetings.h"
#include "core/campaign/war/news.h"
#include "core/campaign/war/players.h"
#include "core/campaign/war/prisoners.h"
#include "core/campaign/war/relations.h"
#include "core/campaign/war/tidy.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct Sieges {
    Q_DECLARE_TR_FUNCTIONS(Sieges)
};

void requireInvestable(const Campaign& campaign, const Army& army)
{
    requireFree(campaign, army.id);
    if (!army.place)
        throw Error(Sieges::tr("%1 must stand before a place to besiege it.").arg(army.name));
    const Place& place = campaign.places[army.place];
    const Siege* siege = siegeAt(campaign, place.id);
    if (!areEnemies(campaign, army.faction, place.holder))
        throw Error(Sieges::tr("%1 is not at war with whoever holds %2.").arg(army.name, place.name));
    if (place.fort == 0 && !siege)
        throw Error(Sieges::tr("%1 has no walls to besiege. Fight for it, or take it.").arg(place.name));
    if (soldiersOf(army.units) == 0)
        throw Error(Sieges::tr("%1 has no soldiers fit to keep up a siege.").arg(army.name));
    if (siege && areEnemies(campaign, army.faction, campaign.armies[siege->besiegers.front()].faction))
        throw Error(Sieges::tr("An enemy of %1 is besieging %2 already.").arg(army.name, place.name));
}

void tellOrder(Draft& draft, const Siege& siege, const char* kind, const QString& detail = {})
{
    const ArmyId army = siege.besiegers.front();
    confide(draft, {kind, {draft.nameOf(army), draft.nameOf(siege.place), detail}}, subjects(army, siege.place));
}

} // namespace

SiegeId laySiege(Draft& draft, ArmyId army)
{
    requireInvestable(draft, draft.armies[army]);
    const Encounter encounter = encounterOf(draft, army);
    const Place place = draft.places[encounter.place];
    const Siege* old = siegeAt(draft, place.id);
    const bool begins = !old;
    const SiegeId id = old ? old->id : draft.add(Siege{.place = place.id, .began = draft.today(), .repairing = true});
    std::vector<ArmyId> come;
    for (const ArmyId each : encounter.friends) {
        const Army& friendly = draft.armies[each];
        const bool stays = each == army || friendly.way.empty();
        if (stays && !siegeBy(draft, friendly) && areEnemies(draft, friendly.faction, place.holder)) {
            come.push_back(each);
            draft.sieges.edit(id).besiegers.push_back(each);
            standAt(draft.armies.edit(each), place.id);
        }
    }
    closeMeeting(draft, encounter);
    tidyWar(draft);
    if (!come.empty())
        announce(draft, {begins ? "siege.begun" : "siege.joined", {namesOf(draft, come), place.name}},
                 withArmies(subjects(place.id), come));
    for (const ArmyId foe : encounter.foes) {
        if (begins && areFriends(draft, draft.armies[foe].faction, place.holder))
            fallBack(draft, foe, place.id);
    }
    return id;
}

void liftSiege(Draft& draft, SiegeId id)
{
    const Siege siege = draft.sieges[id];
    for (const ArmyId army : siege.besiegers)
        requireFree(draft, army);
    announce(draft, {"siege.lifted", {draft.nameOf(siege.place)}, draft.today() - siege.began},
             withArmies(subjects(siege.place), siege.besiegers));
    draft.sieges.remove(id);
}

void leaveSiege(Draft& draft, ArmyId army)
{
    const Siege* siege = siegeBy(draft, draft.armies[army]);
    if (siege && siege->besiegers.size() == 1)
        liftSiege(draft, siege->id);
    else if (siege)
        std::erase(draft.sieges.edit(siege->id).besiegers, army);
}

void setBombarding(Draft& draft, SiegeId siege, bool bombarding)
{
    if (std::exchange(draft.sieges.edit(siege).bombarding, bombarding) != bombarding)
        tellOrder(draft, draft.sieges[siege], bombarding ? "siege.bombard" : "siege.blockade");
}

void setRepairing(Draft& draft, SiegeId siege, bool repairing)
{
    const PlaceId place = draft.sieges[siege].place;
    if (std::exchange(draft.sieges.edit(siege).repairing, repairing) != repairing)
        confide(draft, {repairing ? "siege.repair" : "siege.no-repair", {draft.nameOf(place)}}, subjects(place));
}

void buildLines(Draft& draft, SiegeId id, int strength)
{
    Siege& siege = draft.sieges.edit(id);
    if (strength != 0 && (strength <= siege.lines || strength > draft.rules().mostLines))
        throw Error(Sieges::tr("New siege lines must be stronger than %1, and at most %2.")
                        .arg(number(siege.lines), number(draft.rules().mostLines)));
    if (std::exchange(siege.building, strength) != strength)
        tellOrder(draft, siege, strength > 0 ? "siege.digging" : "siege.no-digging", number(strength));
}

void setLines(Draft& draft, SiegeId id, int strength)
{
    if (strength < 0 || strength > mostFortStrength)
        throw Error(Sieges::tr("Siege lines have a strength from 0 to %1.").arg(number(mostFortStrength)));
    Siege& siege = draft.sieges.edit(id);
    if (std::exchange(siege.lines, strength) != strength)
        announce(draft, {"siege.lines", {draft.nameOf(siege.place), number(strength)}},
                 subjects(siege.place, siege.besiegers.front()));
}

void parleyAtSiege(Draft& draft, SiegeId id, const QString& terms)
{
    const Siege& siege = draft.sieges[id];
    const ArmyId army = siege.besiegers.front();
    Entry& entry = confide(
        draft, {terms.isEmpty() ? "parley" : "parley.terms", {draft.nameOf(army), draft.nameOf(siege.place), terms}},
        subjects(army, siege.place));
    entry.playersKnow =
        entry.playersKnow || (isPlayers(draft, draft.places[siege.place].holder) && playersSee(draft, entry.subjects));
}

void takePlace(Draft& draft, PlaceId id, FactionId faction, const std::vector<ArmyId>& by)
{
    if (draft.places[id].holder == faction)
        return;
    announce(draft, {faction ? "place.taken" : "place.abandoned", {draft.nameOf(id), draft.nameOf(faction)}},
             withArmies(subjects(id, faction), by));
    draft.places.edit(id).holder = faction;
    if (const Siege* siege = siegeAt(draft, id))
        draft.sieges.remove(siege->id);
    for (const Prisoners& held : Table(draft.prisoners)) {
        if (held.fate == Fate::Held && held.place == id && areFriends(draft, held.faction, faction))
            settlePrisoners(draft, held.id, Fate::Freed, by.empty() ? ArmyId() : by.front());
    }
}

std::vector<Approach> approachesTo(const Campaign& campaign, const Roads& roads, const Siege& siege)
{
    std::vector<Approach> approaches;
    const FactionId besieger = campaign.armies[siege.besiegers.front()].faction;
    for (const Army& army : campaign.armies) {
        if (std::ranges::count(army.way, siege.place) == 0)
            continue;
        const Way way = roads.ahead(campaign, army);
        if (const auto step = std::ranges::find(way, siege.place, &Step::place); step != way.end())
            approaches.push_back({army.id, step->arrives, areEnemies(campaign, army.faction, besieger)});
    }
    std::ranges::stable_sort(approaches, {}, &Approach::arrives);
    return approaches;
}

const Battle* battleAt(const Campaign& campaign, PlaceId place)
{
    const auto found = std::ranges::find_if(
        campaign.battles, [&](const Battle& battle) { return battle.isOpen() && place && battle.place == place; });
    return found == campaign.battles.end() ? nullptr : &*found;
}

} // namespace wt
