#pragma once

#include <QWidget>

#include <array>

namespace wt {

/// Both sides' disposition, from the muster on. The second side's line is dashed.
class DispositionGraph : public QWidget {
    Q_OBJECT

public:
    using Point = std::array<int, 2>;

    explicit DispositionGraph(QWidget* parent = nullptr);

    void setHistory(std::vector<Point> points, const std::array<QColor, 2>& colours);
    /// Marks that point of the history.
    void setMoment(int moment);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Point> m_points;
    std::array<QColor, 2> m_colours;
    int m_moment = -1;
};

} // namespace wt
