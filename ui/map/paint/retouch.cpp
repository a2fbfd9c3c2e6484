#include "ui/map/paint/retouch.h"

#include <QHashFunctions>
#include <QScopedValueRollback>

#include <algorithm>

namespace wt {

bool Retouch::admits(const QRectF& area, std::size_t key)
{
    if (m_isSurveying) {
        const std::array corners{area.topLeft(), area.bottomRight()};
        m_strokes.push_back({qHashBits(corners.data(), sizeof corners, key), area});
        return false;
    }
    return !m_region || (overlap(m_bounds, area) && m_region->intersects(area.toAlignedRect()));
}

QRegion Retouch::survey(const std::function<void()>& draw)
{
    constexpr std::size_t mostPatches = 40;
    std::vector<Stroke> before = std::exchange(m_strokes, {});
    m_strokes.reserve(before.size());
    const QScopedValueRollback surveying(m_isSurveying, true);
    draw();

    // Most of a drawing stays in its order, and needs no sorting.
    std::vector<Stroke> was;
    std::vector<Stroke> now;
    auto old = before.begin();
    for (const Stroke& stroke : m_strokes) {
        const auto limit = old + std::min<std::ptrdiff_t>(before.end() - old, 32);
        if (const auto same = std::ranges::find(old, limit, stroke.key, &Stroke::key); same == limit)
            now.push_back(stroke);
        else
            was.insert(was.end(), std::exchange(old, same + 1), same);
    }
    was.insert(was.end(), old, before.end());
    std::ranges::sort(was, {}, &Stroke::key);
    std::ranges::sort(now, {}, &Stroke::key);
    std::vector<Stroke> changed;
    std::ranges::set_symmetric_difference(was, now, std::back_inserter(changed), {}, &Stroke::key, &Stroke::key);

    QRegion region;
    for (const Stroke& stroke : changed) {
        const QRect area = stroke.area.toAlignedRect();
        region = changed.size() > mostPatches ? region.boundingRect() | area : region | area;
    }
    return region;
}

void Retouch::within(const QRegion& region, const std::function<void()>& draw)
{
    m_bounds = region.boundingRect();
    const QScopedValueRollback limited(m_region, &region);
    draw();
}

} // namespace wt
