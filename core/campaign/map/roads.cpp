#include "core/campaign/map/roads.h"

#include "core/base/error.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>
#include <numeric>
#include <queue>

namespace wt {
namespace {

struct Marches {
    Q_DECLARE_TR_FUNCTIONS(Marches)
};

/// Up, but not for the last bit of a double: 0.1 × 30 is 3.
int roundedUp(double days)
{
    return static_cast<int>(std::ceil(std::min<double>(days, mostDay) - 1e-6));
}

bool rides(const Unit& unit)
{
    return unit.soldiers == 0 || unit.arm == Arm::Cavalry || unit.arm == Arm::Chariots ||
           unit.training.contains(u"mounted");
}

bool isHauled(const Unit& unit)
{
    return unit.soldiers > 0 && (unit.arm == Arm::Artillery || unit.arm == Arm::Vehicles);
}

} // namespace

Pace::Pace(const Campaign& campaign, const Army& army, bool forced)
    : m_campaign(campaign), m_mounted(soldiersOf(army.units) > 0 && std::ranges::all_of(army.units, rides)),
      m_train(std::ranges::any_of(army.units, isHauled)), m_large(sizeOf(campaign, army) >= campaign.rules().largeSize),
      m_forced(forced)
{
}

int Pace::daysFor(RouteKind kind, int daysOnFoot, Day setsOut) const
{
    if (kind == RouteKind::Sea)
        return daysOnFoot;
    const WarRules& rules = m_campaign.rules();
    const double factor = (m_mounted ? rules.mountedPace : 1) * (m_train ? rules.trainPace : 1) *
                          (m_large ? rules.largePace : 1) * (m_forced ? rules.forcedPace : 1) *
                          (m_campaign.calendar().isWinter(setsOut) ? rules.winterPace : 1);
    return std::max(1, roundedUp(daysOnFoot * factor));
}

QStringList Pace::reasons() const
{
    const WarRules& rules = m_campaign.rules();
    QStringList all;
    const auto add = [&](bool applies, const QString& reason, double factor) {
        if (applies)
            all << reason.arg(QLocale().toString(factor));
    };
    add(m_mounted, Marches::tr("all mounted ×%1"), rules.mountedPace);
    add(m_train, Marches::tr("artillery or vehicles ×%1"), rules.trainPace);
    add(m_large, Marches::tr("large army ×%1"), rules.largePace);
    add(m_campaign.calendar().isWinter(m_campaign.today()), Marches::tr("winter ×%1"), rules.winterPace);
    add(m_forced, Marches::tr("forced march ×%1"), rules.forcedPace);
    return all;
}

int daysLeft(const Leg& leg)
{
    return roundedUp((1 - leg.along) * leg.days);
}

Leg reversed(const Leg& leg)
{
    return {leg.route, leg.to, leg.from, 1 - leg.along, leg.days};
}

Roads::Graph::Graph(const Campaign& campaign)
    : madeOfPlaces(campaign.places), madeOfRoutes(campaign.routes), firstEdge(campaign.places.size() + 1)
{
    index.reserve(std::ssize(campaign.places));
    for (const Place& place : campaign.places) {
        index.insert(place.id, static_cast<int>(places.size()));
        places.push_back(place.id);
    }
    std::vector<std::pair<int, Edge>> loose;
    loose.reserve(2 * campaign.routes.size());
    for (const Route& route : campaign.routes) {
        const int from = index.value(route.from, -1);
        const int to = index.value(route.to, -1);
        if (from < 0 || to < 0)
            continue;
        loose.push_back({from, {to, route.id, route.kind, route.days}});
        loose.push_back({to, {from, route.id, route.kind, route.days}});
        ++firstEdge[from + 1];
        ++firstEdge[to + 1];
    }
    std::partial_sum(firstEdge.begin(), firstEdge.end(), firstEdge.begin());
    edges.resize(loose.size());
    std::vector<int> next = firstEdge;
    for (const auto& [from, edge] : loose)
        edges[next[from]++] = edge;
}

Roads::Roads(const Campaign& campaign)
{
    // One edit asks for the roads several times over, and few edits change them.
    thread_local std::shared_ptr<const Graph> latest;
    if (!latest || !latest->madeOfPlaces.isCopyOf(campaign.places) || !latest->madeOfRoutes.isCopyOf(campaign.routes))
        latest = std::make_shared<Graph>(campaign);
    m_graph = latest;
}

std::span<const Roads::Edge> Roads::edgesOf(int place) const
{
    if (place < 0)
        return {};
    return {m_graph->edges.begin() + m_graph->firstEdge[place], m_graph->edges.begin() + m_graph->firstEdge[place + 1]};
}

std::vector<PlaceId> Roads::neighbours(PlaceId place) const
{
    std::vector<PlaceId> all;
    for (const Edge& edge : edgesOf(indexOf(place))) {
        if (std::ranges::count(all, placeAt(edge.to)) == 0)
            all.push_back(placeAt(edge.to));
    }
    return all;
}

std::optional<Leg> Roads::legBetween(PlaceId from, PlaceId to, const Pace& pace, Day setsOut) const
{
    std::optional<Leg> quickest;
    for (const Edge& edge : edgesOf(indexOf(from))) {
        if (placeAt(edge.to) != to)
            continue;
        if (const int days = pace.daysFor(edge.kind, edge.days, setsOut); !quickest || days < quickest->days)
            quickest = Leg{edge.route, from, to, 0, days};
    }
    return quickest;
}

Way Roads::search(const Search& search) const
{
    struct Reached {
        Day day;
        int from;
        RouteId route;
    };
    // Most searches are for a supply line, and touch only a few places.
    QHash<int, Reached> reached;
    using Waiting = std::pair<Day, int>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> queue;
    const auto offer = [&](int place, const Reached& by) {
        const auto known = reached.constFind(place);
        if (place < 0 || by.day > search.latest || (known != reached.cend() && known->day <= by.day))
            return;
        reached.insert(place, by);
        queue.emplace(by.day, place);
    };
    for (const Step& start : search.starts)
        offer(indexOf(start.place), {start.arrives, -1, start.route});
    while (!queue.empty()) {
        const auto [day, place] = queue.top();
        queue.pop();
        if (day > reached[place].day)
            continue;
        if (search.isGoal(placeAt(place))) {
            Way way;
            for (int at = place; at >= 0; at = reached[at].from)
                way.push_back({placeAt(at), reached[at].route, reached[at].day});
            std::ranges::reverse(way);
            return way;
        }
        for (const Edge& edge : edgesOf(place)) {
            if (search.isOpen && !search.isOpen(edge.route, placeAt(edge.to)))
                continue;
            const int days = search.pace ? search.pace->daysFor(edge.kind, edge.days, day) : edge.days;
            offer(edge.to, {std::min(day + days, 2 * mostDay), place, edge.route});
        }
    }
    return {};
}

Way Roads::find(const Campaign& campaign, const Army& army, const MarchOrder& order) const
{
    if (!army.place && !army.leg)
        throw Error(Marches::tr("%1 is not on the map. Put it somewhere first.").arg(army.name));
    const Pace pace(campaign, army, order.forced);
    const Day today = campaign.today();
    Search next{.starts = {{army.place, {}, today}}, .pace = &pace};
    if (army.leg) {
        Leg leg = *army.leg;
        if (const Route& route = campaign.routes[leg.route]; order.forced != army.forced)
            leg.days = pace.daysFor(route.kind, route.days, today);
        next.starts = {{leg.to, leg.route, today + daysLeft(leg)},
                       {leg.from, leg.route, today + daysLeft(reversed(leg))}};
    }
    Way way;
    for (const PlaceId stop : order.stops) {
        next.isGoal = [stop](PlaceId place) { return place == stop; };
        const Way part = search(next);
        if (part.empty())
            throw Error(Marches::tr("No route leads %1 to %2. Draw one, or simply put the army there.")
                            .arg(army.name, campaign.places[stop].name));
        std::ranges::copy_if(part, std::back_inserter(way), [](const Step& step) { return bool(step.route); });
        next.starts = {{stop, {}, part.back().arrives}};
    }
    return way;
}

Way Roads::ahead(const Campaign& campaign, const Army& army, Day until) const
{
    Way way;
    const Pace pace(campaign, army, army.forced);
    Step last{army.place, {}, campaign.today()};
    for (const PlaceId place : army.way) {
        const std::optional<Leg> leg =
            way.empty() && army.leg ? army.leg : legBetween(last.place, place, pace, last.arrives);
        if (!leg)
            break;
        last = {place, leg->route, std::min(last.arrives + std::max(1, daysLeft(*leg)), 2 * mostDay)};
        way.push_back(last);
        if (last.arrives > until)
            break;
    }
    return way;
}

} // namespace wt
