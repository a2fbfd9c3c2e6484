#pragma once

#include <QRegion>

#include <functional>
#include <vector>

namespace wt {

/// For rectangles of positive size. Unlike QRectF::intersects, it is no call.
constexpr bool overlap(const QRectF& one, const QRectF& other)
{
    return one.left() < other.right() && other.left() < one.right() && one.top() < other.bottom() &&
           other.top() < one.bottom();
}

/// Finds where a drawing differs from the one before, so that an edit repaints a few marks and not thousands.
class Retouch {
public:
    /// Whoever draws asks this first. `key` must differ whenever the picture in that area does.
    bool admits(const QRectF& area, std::size_t key);

    /// Runs `draw` and admits nothing. Returns where it would differ from the last that was surveyed.
    QRegion survey(const std::function<void()>& draw);
    /// Runs `draw`, and admits only what touches the region.
    void within(const QRegion& region, const std::function<void()>& draw);

private:
    struct Stroke {
        std::size_t key;
        QRectF area;
    };

    std::vector<Stroke> m_strokes;
    bool m_isSurveying = false;
    const QRegion* m_region = nullptr;
    QRectF m_bounds; ///< Of that.
};

} // namespace wt
