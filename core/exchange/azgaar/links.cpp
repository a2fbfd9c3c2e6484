#include "core/exchange/azgaar/links.h"

#include <QHash>

#include <cmath>
#include <numeric>
#include <queue>
#include <ranges>

namespace wt::azgaar {
namespace {

constexpr double unreached = std::numeric_limits<double>::infinity();
/// No road is as straight as the crow flies.
constexpr double winding = 1.15;

class Linker {
public:
    Linker(const std::vector<Burg>& burgs, const World& world) : m_burgs(burgs), m_world(world), m_groups(burgs.size())
    {
        std::iota(m_groups.begin(), m_groups.end(), 0);
        if (world.tracks.empty()) {
            joinNeighbours(false);
            joinNeighbours(true);
        } else {
            followTracks(false);
            followTracks(true);
        }
        joinTheRest();
    }

    std::map<std::tuple<int, int, bool>, Link> links;

private:
    int count() const { return static_cast<int>(m_burgs.size()); }
    double apart(int one, int other) const { return distanceBetween(m_burgs[one].at, m_burgs[other].at); }

    int groupOf(int burg)
    {
        while (m_groups[burg] != burg)
            burg = m_groups[burg] = m_groups[m_groups[burg]];
        return burg;
    }

    /// Of two ways between the same burgs, the shorter stays.
    void add(int one, int other, RouteKind kind, double length)
    {
        const Link link{std::min(one, other), std::max(one, other), kind, length};
        const auto [known, isNew] = links.try_emplace({link.from, link.to, kind == RouteKind::Sea}, link);
        if (!isNew && length < known->second.length)
            known->second = link;
        const int joined = groupOf(other);
        m_groups[groupOf(one)] = joined;
    }

    /// Each cell on the tracks goes to the burg that is nearest along them. Where two burgs' cells meet is a route.
    void followTracks(bool bySea)
    {
        struct Stretch {
            int to;
            double length;
            double road;
        };
        struct Junction {
            std::vector<Stretch> stretches;
            int burg = -1;
            double length = unreached;
            double road = 0;
        };
        std::map<int, Junction> cells;
        for (const Track& track : m_world.tracks) {
            for (std::size_t i = 1; (track.kind == RouteKind::Sea) == bySea && i < track.cells.size(); ++i) {
                const auto& [from, start] = track.cells[i - 1];
                const auto& [to, end] = track.cells[i];
                const double length = distanceBetween(start, end);
                const double road = track.kind == RouteKind::Road ? length : 0;
                cells[from].stretches.push_back({to, length, road});
                cells[to].stretches.push_back({from, length, road});
            }
        }
        using Reached = std::pair<double, int>;
        std::priority_queue<Reached, std::vector<Reached>, std::greater<>> queue;
        for (int burg = 0; burg < count(); ++burg) {
            if (const auto cell = cells.find(m_burgs[burg].cell); cell != cells.end()) {
                cell->second.burg = burg;
                cell->second.length = 0;
                queue.emplace(0, cell->first);
            }
        }
        while (!queue.empty()) {
            const auto [length, cell] = queue.top();
            queue.pop();
            const Junction& here = cells[cell];
            if (length > here.length)
                continue;
            for (const Stretch& stretch : here.stretches) {
                if (Junction& next = cells[stretch.to]; length + stretch.length < next.length) {
                    std::tie(next.burg, next.length, next.road) =
                        std::tuple(here.burg, length + stretch.length, here.road + stretch.road);
                    queue.emplace(next.length, stretch.to);
                }
            }
        }
        for (const auto& [cell, here] : cells) {
            for (const Stretch& stretch : here.stretches) {
                const Junction& next = cells.at(stretch.to);
                const double length = here.length + stretch.length + next.length;
                const bool isRoad = here.road + stretch.road + next.road > length / 2;
                if (here.burg < next.burg)
                    add(here.burg, next.burg,
                        bySea    ? RouteKind::Sea
                        : isRoad ? RouteKind::Road
                                 : RouteKind::Trail,
                        length);
            }
        }
    }

    /// The share of the straight line that the chart shows as water, if there is a chart.
    std::optional<double> waterBetween(int one, int other) const
    {
        constexpr int samples = 12;
        if (!m_world.chart || m_world.chart->heights.empty())
            return std::nullopt;
        const Point from = m_burgs[one].at;
        const Point to = m_burgs[other].at;
        int wet = 0;
        for (int i = 0; i < samples; ++i) {
            const double along = (i + 0.5) / samples;
            const Point at{std::lerp(from.x, to.x, along), std::lerp(from.y, to.y, along)};
            wet += m_world.chart->heightAt(at) < Chart::seaLevel ? 1 : 0;
        }
        return static_cast<double>(wet) / samples;
    }

    /// Two burgs are neighbours if no third lies between them. Ports are neighbours by sea on other landmasses.
    void joinNeighbours(bool bySea)
    {
        constexpr std::size_t candidates = 8;
        std::vector<std::pair<double, int>> near;
        for (int burg = 0; burg < count(); ++burg) {
            near.clear();
            for (int other = 0; other < count() && (!bySea || m_burgs[burg].isPort); ++other) {
                if (other != burg &&
                    (bySea ? m_burgs[other].isPort : m_burgs[other].landmass == m_burgs[burg].landmass))
                    near.emplace_back(apart(burg, other), other);
            }
            const auto last = near.begin() + std::min(candidates, near.size());
            std::partial_sort(near.begin(), last, near.end());
            for (auto each = near.begin(); each != last; ++each) {
                const auto liesBetween = [&](const std::pair<double, int>& third) {
                    return std::hypot(third.first, apart(third.second, each->second)) <= 1.1 * each->first;
                };
                const bool isAbroad = m_burgs[burg].landmass != m_burgs[each->second].landmass;
                const double water = waterBetween(burg, each->second).value_or(isAbroad ? 1 : 0);
                if ((water > 0.5) == bySea && std::none_of(near.begin(), each, liesBetween))
                    add(burg, each->second, bySea ? RouteKind::Sea : RouteKind::Road, each->first * winding);
            }
        }
    }

    /// The shortest links that leave nobody cut off: by land where they can be, and else from ports.
    void joinTheRest()
    {
        const auto cost = [&](int one, int other) {
            const Burg& from = m_burgs[one];
            const Burg& to = m_burgs[other];
            return apart(one, other) * (from.landmass == to.landmass ? 1 : from.isPort && to.isPort ? 2 : 3);
        };
        std::vector<int> groups(count());
        for (int burg = 0; burg < count(); ++burg)
            groups[burg] = groupOf(burg);
        std::vector<std::pair<double, int>> best(count(), {unreached, 0});
        std::vector<int> outside(count());
        std::iota(outside.begin(), outside.end(), 0);
        while (!outside.empty()) {
            const auto nearest = std::ranges::min_element(outside, {}, [&](int burg) { return best[burg].first; });
            const int burg = *nearest;
            outside.erase(nearest);
            if (const int from = best[burg].second; groupOf(from) != groupOf(burg)) {
                const bool isByLand = m_burgs[from].landmass == m_burgs[burg].landmass;
                add(from, burg, isByLand ? RouteKind::Trail : RouteKind::Sea, apart(from, burg) * winding);
            }
            for (const int other : outside)
                best[other] = std::min(best[other], {groups[other] == groups[burg] ? -1 : cost(burg, other), burg});
        }
    }

    const std::vector<Burg>& m_burgs;
    const World& m_world;
    std::vector<int> m_groups; ///< For each burg, one that it is joined to, or itself.
};

} // namespace

std::vector<Link> linksBetween(const std::vector<Burg>& burgs, const World& world)
{
    const Linker linker(burgs, world);
    const auto links = std::views::values(linker.links);
    return {links.begin(), links.end()};
}

double distanceBetween(Point one, Point other)
{
    return std::sqrt((one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y));
}

} // namespace wt::azgaar
