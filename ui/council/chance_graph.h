#pragma once

#include "core/systems/counsel.h"
#include "ui/council/background.h"

#include <QWidget>

namespace wt {

/// How the chances swung in a battle: the forecast from each of its moments, worked out off the UI thread.
class ChanceGraph : public QWidget {
    Q_OBJECT

public:
    explicit ChanceGraph(QWidget* parent = nullptr);

    void follow(const Campaign& campaign, const Battle& battle, const Record& record, int lastMoment);
    void setMoment(int moment);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Point {
        int moment = 0;
        std::array<double, 2> wins{};
    };

    /// The last that is not after the marked moment.
    const Point& marked() const;

    std::array<BattleSide, 2> m_sides;
    std::vector<Point> m_points;
    int m_moment = 0;
    Background m_background;
};

} // namespace wt
