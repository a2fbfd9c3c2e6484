#pragma once

#include <QColor>
#include <QRect>

#include <optional>

class QPainter;

namespace wt {

/// The face of a success that was rolled at the table.
inline constexpr int tickedFace = 7;
/// Added to the face of a d8, which shows a numeral.
inline constexpr int eightSided = 10;

/// A six-sided die. Face 0 is blank, and a transparent body is the dashed outline of a die that is gone.
void drawDie(QPainter& painter, const QRect& rect, int face, const QColor& body, const QColor& pips);

/// The largest equal squares, with gaps, that fit `count` times in an area.
struct DieLayout {
    DieLayout(int count, QSize area, int largest, std::optional<int> columns = {});

    QRect cell(int index) const;
    QSize size() const;

    int columns = 1;
    int rows = 1;
    int pitch = 0;
    int side = 0;
};

} // namespace wt
