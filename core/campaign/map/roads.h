#pragma once

#include "core/campaign/campaign.h"

#include <QHash>

#include <functional>
#include <limits>
#include <span>

namespace wt {

/// How long routes take one army.
class Pace {
public:
    Pace(const Campaign& campaign, const Army& army, bool forced);

    int daysFor(RouteKind kind, int daysOnFoot, Day setsOut) const;
    /// What speeds or slows it today: "all mounted ×0.75".
    QStringList reasons() const;

private:
    const Campaign& m_campaign;
    bool m_mounted;
    bool m_train;
    bool m_large;
    bool m_forced;
};

/// The whole days to the end of a leg.
int daysLeft(const Leg& leg);
Leg reversed(const Leg& leg);

struct MarchOrder {
    std::vector<PlaceId> stops; ///< Any waypoints, then the destination.
    bool forced = false;
};

struct Step {
    PlaceId place;
    RouteId route; ///< That leads to it.
    Day arrives = 0;
};

/// Empty for an army that is there already, or stands still.
using Way = std::vector<Step>;

/// The routes as a graph. It holds for as long as no route or place is added, changed or removed.
class Roads {
public:
    explicit Roads(const Campaign& campaign);

    /// The quickest way. Throws an Error that says why there is none.
    Way find(const Campaign& campaign, const Army& army, const MarchOrder& order) const;
    /// What lies before an army, as it is ordered now. It ends early where a route is missing, or with the
    /// first step that comes after `until`.
    Way ahead(const Campaign& campaign, const Army& army, Day until = std::numeric_limits<Day>::max()) const;
    /// The leg that an army starts by leaving on that day, if the places are neighbours.
    std::optional<Leg> legBetween(PlaceId from, PlaceId to, const Pace& pace, Day setsOut) const;
    std::vector<PlaceId> neighbours(PlaceId place) const;

    struct Search {
        Way starts;
        /// On foot if there is none.
        const Pace* pace = nullptr;
        Day latest = std::numeric_limits<Day>::max();
        std::function<bool(PlaceId)> isGoal;
        /// Whether that route may be taken to that place. Without it, all may.
        std::function<bool(RouteId, PlaceId)> isOpen;
    };
    /// The way to the nearest goal, from the start that it sets out from. Empty if none is in reach.
    Way search(const Search& search) const;

private:
    struct Edge {
        int to;
        RouteId route;
        RouteKind kind;
        int days;
    };
    struct Graph {
        explicit Graph(const Campaign& campaign);

        Table<Place> madeOfPlaces;
        Table<Route> madeOfRoutes;
        QHash<PlaceId, int> index;
        std::vector<PlaceId> places;
        std::vector<int> firstEdge;
        std::vector<Edge> edges;
    };

    int indexOf(PlaceId place) const { return m_graph->index.value(place, -1); }
    PlaceId placeAt(int index) const { return m_graph->places[index]; }
    std::span<const Edge> edgesOf(int place) const;

    std::shared_ptr<const Graph> m_graph;
};

} // namespace wt
