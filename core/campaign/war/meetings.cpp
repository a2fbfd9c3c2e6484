#include "core/campaign/war/meetings.h"

#include "core/base/error.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/decisions.h"
#include "core/campaign/war/news.h"
#include "core/campaign/war/players.h"
#include "core/campaign/war/relations.h"
#include "core/campaign/war/sieges.h"
#include "core/campaign/war/tidy.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct Meetings {
    Q_DECLARE_TR_FUNCTIONS(Meetings)
};

/// Sorts those who stand with an army into the sides of its encounter.
void takeSides(const Campaign& campaign, const Army& army, std::vector<const Army*> others, Encounter& encounter)
{
    std::ranges::stable_partition(others, [&](const Army* other) { return siegeBy(campaign, *other); });
    const Army* firstFoe = nullptr;
    for (const Army* other : others) {
        if (!areEnemies(campaign, army.faction, other->faction))
            continue;
        if (other->inside)
            encounter.garrison.push_back(other->id);
        else if (!firstFoe || areFriends(campaign, firstFoe->faction, other->faction))
            encounter.foes.push_back(other->id);
        firstFoe = firstFoe || other->inside ? firstFoe : other;
    }
    for (const Army* other : others) {
        if (!other->inside && areFriends(campaign, army.faction, other->faction) &&
            (!firstFoe || areEnemies(campaign, firstFoe->faction, other->faction)))
            encounter.friends.push_back(other->id);
    }
}

bool isAnswerFor(const Decision& decision, const Encounter& encounter, const Campaign& campaign)
{
    if (!isMeeting(decision.kind))
        return false;
    // At a battle, each army picks its own side.
    if (encounter.battle)
        return decision.army == encounter.friends.front();
    const auto isFoeOfOurs = [&] {
        return std::ranges::count(encounter.foes, decision.army) > 0 &&
               std::ranges::count(encounterOf(campaign, decision.army).foes, encounter.friends.front()) > 0;
    };
    return std::ranges::count(encounter.friends, decision.army) > 0 || isFoeOfOurs();
}

DecisionId raise(Draft& draft, const Encounter& encounter)
{
    for (const Decision& pending : draft.decisions) {
        if (isAnswerFor(pending, encounter, draft))
            return pending.id;
    }
    const Decision meeting{.kind = *encounter.kind,
                           .day = draft.today(),
                           .army = encounter.friends.front(),
                           .place = encounter.place,
                           .battle = encounter.battle};
    const PlaceId near = nearestPlace(draft.armies[meeting.army]);
    announce(draft, headlineOf(draft, meeting),
             withArmies(subjects(meeting.army, near, meeting.battle), encounter.foes));
    return draft.add(meeting);
}

/// Takes a meeting off the list, and returns who was in it.
Encounter answer(Draft& draft, DecisionId meeting)
{
    Encounter encounter = encounterOf(draft, draft.decisions[meeting].army);
    closeMeeting(draft, encounter);
    return encounter;
}

/// The other side by name, and all that an entry about the two is about.
std::pair<QString, std::vector<qint64>> oppositionOf(const Campaign& campaign, const Encounter& encounter)
{
    const QString name = encounter.battle         ? campaign.nameOf(encounter.battle)
                         : encounter.foes.empty() ? campaign.nameOf(encounter.place)
                                                  : namesOf(campaign, encounter.foes);
    return {name, withArmies(subjects(encounter.friends.front(), encounter.place, encounter.battle), encounter.foes)};
}

} // namespace

bool isMeeting(DecisionKind kind)
{
    return kind <= DecisionKind::Arrival;
}

Encounter encounterOf(const Campaign& campaign, ArmyId id)
{
    const Army& army = campaign.armies[id];
    Encounter encounter{.place = army.place, .friends = {id}};
    std::vector<const Army*> free;
    for (const Army* other : armiesWith(campaign, army)) {
        if (soldiersOf(other->units) == 0)
            continue;
        if (const Battle* battle = openBattleOf(campaign, other->id); !battle)
            free.push_back(other);
        else if (relationOf(campaign, army.faction, other->faction) != Relation::Neutral)
            encounter.battle = battle->id;
    }
    takeSides(campaign, army, free, encounter);
    const Place* place = campaign.places.find(army.place);
    const Siege* siege = siegeAt(campaign, army.place);
    encounter.siege = siege ? siege->id : SiegeId();
    encounter.hostilePlace = place && areEnemies(campaign, army.faction, place->holder);
    const bool meetsBesiegers =
        siege && !encounter.foes.empty() && siegeBy(campaign, campaign.armies[encounter.foes[0]]);
    if (soldiersOf(army.units) == 0 || army.inside || openBattleOf(campaign, id))
        return encounter;
    if (encounter.battle)
        encounter.kind = DecisionKind::Arrival;
    else if (meetsBesiegers && !encounter.hostilePlace)
        encounter.kind = DecisionKind::Relief;
    else if (!encounter.foes.empty())
        encounter.kind = DecisionKind::Meeting;
    else if ((encounter.hostilePlace || !encounter.garrison.empty()) && !siegeBy(campaign, army))
        encounter.kind = DecisionKind::HostilePlace;
    return encounter;
}

void lookAround(Draft& draft, ArmyId army)
{
    const Encounter encounter = encounterOf(draft, army);
    // At the siege of a friend there is nothing to decide: an army joins it, or marches by.
    if (encounter.kind == DecisionKind::HostilePlace && encounter.hostilePlace && encounter.siege &&
        areFriends(draft, draft.armies[army].faction,
                   draft.armies[draft.sieges[encounter.siege].besiegers[0]].faction)) {
        if (draft.armies[army].way.empty())
            laySiege(draft, army);
    } else if (encounter.kind) {
        raise(draft, encounter);
    }
}

DecisionId confront(Draft& draft, ArmyId army)
{
    requireFree(draft, army);
    const Encounter encounter = encounterOf(draft, army);
    if (!encounter.kind)
        throw Error(Meetings::tr("%1 faces no enemy where it stands.").arg(draft.nameOf(army)));
    return raise(draft, encounter);
}

void closeMeeting(Draft& draft, const Encounter& encounter)
{
    for (const Decision& pending : Table(draft.decisions)) {
        if (isAnswerFor(pending, encounter, draft))
            draft.decisions.remove(pending.id);
    }
}

void letPass(Draft& draft, DecisionId meeting)
{
    const Encounter encounter = answer(draft, meeting);
    const auto [name, about] = oppositionOf(draft, encounter);
    announce(draft, {"meeting.passed", {draft.nameOf(encounter.friends[0]), name}}, about);
}

void waitOut(Draft& draft, DecisionId meeting)
{
    const Encounter encounter = answer(draft, meeting);
    const auto [name, about] = oppositionOf(draft, encounter);
    announce(draft, {"meeting.waits", {draft.nameOf(encounter.friends[0]), name}}, about);
    follow(draft, encounter.friends[0], {}, false);
}

void parley(Draft& draft, DecisionId meeting, const QString& terms)
{
    const Encounter encounter = answer(draft, meeting);
    const auto [name, about] = oppositionOf(draft, encounter);
    Entry& entry = announce(
        draft, {terms.isEmpty() ? "parley" : "parley.terms", {draft.nameOf(encounter.friends[0]), name, terms}}, about);
    // Only those who were there hear the terms.
    bool heard = encounter.place && isPlayers(draft, draft.places[encounter.place].holder);
    for (const std::vector<ArmyId>& side : {encounter.friends, encounter.foes}) {
        for (const ArmyId army : side) {
            heard = heard || isPlayers(draft, draft.armies[army].faction);
            follow(draft, army, {}, false);
        }
    }
    entry.playersKnow = entry.playersKnow && heard;
}

PlaceId refugeOf(const Campaign& campaign, const Army& army)
{
    if (const Place* place = campaign.places.find(army.place); place && place->fort > 0 &&
                                                               areFriends(campaign, army.faction, place->holder) &&
                                                               (army.inside || !siegeAt(campaign, place->id)))
        return place->id;
    const std::vector<PlaceId> ways = waysBack(campaign, army);
    return ways.empty() ? PlaceId() : ways.front();
}

void withdraw(Draft& draft, DecisionId meeting, bool foes)
{
    const Encounter encounter = answer(draft, meeting);
    for (const ArmyId army : foes ? encounter.foes : encounter.friends) {
        const PlaceId refuge = refugeOf(draft, draft.armies[army]);
        if (!refuge)
            throw Error(Meetings::tr("%1 has no route to withdraw by.").arg(draft.nameOf(army)));
        fallBack(draft, army, refuge);
    }
    tidyWar(draft);
    // With the field clear, there may still be a place to deal with.
    if (const ArmyId stays = foes                     ? encounter.friends[0]
                             : encounter.foes.empty() ? ArmyId()
                                                      : encounter.foes[0];
        stays && encounter.place)
        lookAround(draft, stays);
}

void occupy(Draft& draft, DecisionId meeting)
{
    const Encounter encounter = answer(draft, meeting);
    const ArmyId army = encounter.friends.front();
    if (!encounter.hostilePlace || !encounter.foes.empty() || !encounter.garrison.empty() || encounter.battle)
        throw Error(
            Meetings::tr("%1 can only march into a hostile place that nobody defends.").arg(draft.nameOf(army)));
    takePlace(draft, encounter.place, draft.armies[army].faction, {army});
    tidyWar(draft);
}

} // namespace wt
