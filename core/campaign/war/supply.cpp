#include "core/campaign/war/supply.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/news.h"
#include "core/campaign/war/relations.h"
#include "core/campaign/war/soldiers.h"
#include "core/campaign/war/trials.h"

#include <QCoreApplication>

#include <cmath>

namespace wt {
namespace {

struct Supplies {
    Q_DECLARE_TR_FUNCTIONS(Supplies)
};

void requireDays(int days, int most)
{
    if (days < 0 || days > most)
        throw Error(Supplies::tr("Give a number of days from 0 to %1.").arg(number(most)));
}

void eatFromBaggage(Draft& draft, ArmyId id)
{
    Army& army = draft.armies.edit(id);
    const double supplies = suppliesOf(draft, army);
    carry(draft, army, supplies - 1);
    army.hungryDays = supplies > 0 ? 0 : army.hungryDays + 1;
    if (++army.daysAfield % draft.rules().week == 0)
        callForForaging(draft, id);
    else
        reckonRations(draft, id, false);
}

} // namespace

double suppliesOf(const Campaign& campaign, const Army& army)
{
    return std::min<double>(army.supplies.value_or(mostRations), campaign.rules().carriedDays);
}

int fullStoresOf(const Campaign& campaign, const Place& place)
{
    return place.fullStores.value_or(campaign.rules().storesDays);
}

int storesOf(const Campaign& campaign, const Place& place)
{
    return std::min(place.stores.value_or(mostRations), fullStoresOf(campaign, place));
}

void carry(const Campaign& campaign, Army& army, double days)
{
    army.supplies = days >= campaign.rules().carriedDays ? std::nullopt : std::optional(days < 1e-9 ? 0 : days);
}

void stock(const Campaign& campaign, Place& place, int days)
{
    place.stores = days >= fullStoresOf(campaign, place) ? std::nullopt : std::optional(std::max(0, days));
}

void setSupplies(Draft& draft, ArmyId id, int days)
{
    requireDays(days, draft.rules().carriedDays);
    if (suppliesOf(draft, draft.armies[id]) == days)
        return;
    Army& army = draft.armies.edit(id);
    carry(draft, army, days);
    army.hungryDays = days > 0 ? 0 : army.hungryDays;
    draft.log({"supply.set", {army.name}, days}, subjects(id));
}

void setStores(Draft& draft, PlaceId id, int days)
{
    requireDays(days, mostRations);
    if (storesOf(draft, draft.places[id]) == days)
        return;
    Place& place = draft.places.edit(id);
    if (days > fullStoresOf(draft, place))
        place.fullStores = days;
    stock(draft, place, days);
    draft.log({"stores.set", {place.name}, days}, subjects(id));
}

void setFullStores(Draft& draft, PlaceId id, int days)
{
    requireDays(days, mostRations);
    if (fullStoresOf(draft, draft.places[id]) == days)
        return;
    Place& place = draft.places.edit(id);
    place.fullStores = days;
    stock(draft, place, storesOf(draft, place));
    draft.log({"stores.full", {place.name}, days}, subjects(id));
}

Quartermaster::Quartermaster(const Campaign& campaign, const Roads& roads)
    : m_campaign(campaign), m_roads(roads), m_fighting(fightingArmies(campaign))
{
    for (const Siege& siege : campaign.sieges)
        m_besieged.insert(siege.place);
    m_standing.reserve(std::ssize(campaign.armies));
    for (const Army& army : campaign.armies) {
        if (soldiersOf(army.units) > 0)
            m_standing.insert(army.leg ? army.leg->route.value : army.place.value, army.id);
    }
}

bool Quartermaster::feeds(PlaceId place, FactionId faction) const
{
    return place && !m_besieged.contains(place) && areFriends(m_campaign, faction, m_campaign.places[place].holder);
}

bool Quartermaster::isBlocked(qint64 placeOrRoute, FactionId faction) const
{
    const auto [first, last] = m_standing.equal_range(placeOrRoute);
    return std::any_of(first, last,
                       [&](ArmyId id) { return areEnemies(m_campaign, faction, m_campaign.armies[id].faction); });
}

PlaceId Quartermaster::endOfLine(const Army& army) const
{
    const auto isClear = [&](PlaceId place) {
        return !areEnemies(m_campaign, army.faction, m_campaign.places[place].holder) &&
               !isBlocked(place.value, army.faction);
    };
    Roads::Search search{
        .latest = m_campaign.rules().supplyLineDays,
        .isGoal = [&](PlaceId place) { return feeds(place, army.faction); },
        .isOpen = [&](RouteId route,
                      PlaceId place) { return !isBlocked(route.value, army.faction) && isClear(place); }};
    if (!army.leg) {
        search.starts = {{army.place}};
    } else {
        for (Leg leg : {*army.leg, reversed(*army.leg)}) {
            leg.days = m_campaign.routes[leg.route].days;
            const auto [first, last] = m_standing.equal_range(leg.route.value);
            const auto barsTheWay = [&](ArmyId id) {
                const Army& other = m_campaign.armies[id];
                const double along = other.leg->to == leg.to ? other.leg->along : 1 - other.leg->along;
                return along > leg.along + 1e-6 && areEnemies(m_campaign, army.faction, other.faction);
            };
            if (isClear(leg.to) && std::none_of(first, last, barsTheWay))
                search.starts.push_back({leg.to, leg.route, daysLeft(leg)});
        }
    }
    const Way line = m_roads.search(search);
    return line.empty() ? PlaceId() : line.back().place;
}

Supply Quartermaster::supplyOf(const Army& army) const
{
    if (!m_campaign.rules().supply || !isOnMap(army) || mouthsOf(army.units) == 0)
        return {};
    if (army.inside && m_besieged.contains(army.place))
        return {Feeding::Stores, army.place};
    if (feeds(army.place, army.faction))
        return {Feeding::Place, army.place};
    const bool standsStill = army.way.empty() || m_fighting.contains(army.id);
    if (const PlaceId source = standsStill ? endOfLine(army) : PlaceId())
        return {Feeding::Line, source};
    return {Feeding::Baggage};
}

QString describeSupply(const Campaign& campaign, const Army& army)
{
    const Roads roads(campaign);
    const Supply supply = Quartermaster(campaign, roads).supplyOf(army);
    const QString source = campaign.nameOf(supply.source);
    if (supply.feeding == Feeding::NotNeeded)
        return Supplies::tr("Needs no supply");
    if (supply.feeding == Feeding::Place)
        return Supplies::tr("Fed by %1").arg(source);
    if (supply.feeding == Feeding::Line)
        return Supplies::tr("Fed by a supply line from %1").arg(source);
    if (army.hungryDays > 0)
        return Supplies::tr("Hungry for %n day(s)", nullptr, army.hungryDays);
    return supply.feeding == Feeding::Stores ? Supplies::tr("Living on the stores of %1").arg(source)
                                             : Supplies::tr("Living on its baggage and on forage");
}

void feedArmies(Draft& draft, const Roads& roads)
{
    const Quartermaster quartermaster(draft, roads);
    for (const Army& army : draft.armies) {
        const Feeding feeding = quartermaster.supplyOf(army).feeding;
        const bool refills = feeding == Feeding::Place && army.supplies;
        if (feeding == Feeding::Baggage) {
            eatFromBaggage(draft, army.id);
        } else if (feeding != Feeding::Stores && (refills || army.daysAfield > 0 || army.hungryDays > 0)) {
            Army& fed = draft.armies.edit(army.id);
            fed.daysAfield = fed.hungryDays = 0;
            if (refills)
                fed.supplies.reset();
        }
    }
}

void reckonRations(Draft& draft, ArmyId id, bool foraged)
{
    Army& army = draft.armies.edit(id);
    if (foraged) {
        carry(draft, army, suppliesOf(draft, army) + std::max(0, draft.rules().week - army.hungryDays));
        army.hungryDays = 0;
    } else if (army.hungryDays > 0) {
        sufferHunger(draft, id);
    } else if (suppliesOf(draft, army) == 0) {
        confide(draft, {"supply.out", {army.name}}, subjects(id));
        draft.add(Decision{.kind = DecisionKind::SuppliesOut, .day = draft.today(), .army = id});
    }
}

void sufferHunger(Draft& draft, ArmyId army)
{
    if (draft.armies[army].hungryDays % draft.rules().week != 0)
        return;
    if (const int lost = loseShare(draft, army, draft.rules().hungerLoss, &Losses::scattered))
        confide(draft, {"supply.hunger", {draft.nameOf(army)}, lost}, subjects(army));
}

void restPlaces(Draft& draft)
{
    QSet<PlaceId> troubled;
    for (const Siege& siege : draft.sieges)
        troubled.insert(siege.place);
    for (const Battle& battle : draft.battles) {
        if (battle.isOpen())
            troubled.insert(battle.place);
    }
    for (const Place& each : draft.places) {
        if ((!each.stores && each.fort >= each.fortBuilt) || troubled.contains(each.id))
            continue;
        Place& place = draft.places.edit(each.id);
        stock(draft, place, storesOf(draft, place) + draft.rules().storesRegained);
        if (place.fort < place.fortBuilt && ++place.mendingDays >= draft.rules().wallMendingDays) {
            place.mendingDays = 0;
            announce(draft, {"walls.mended", {place.name, number(++place.fort)}}, subjects(place.id));
        }
    }
}

} // namespace wt
