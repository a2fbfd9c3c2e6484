#pragma once

#include <QColor>
#include <QPixmap>
#include <QRect>

namespace wt {

/// Tells a card's kind without its colour.
enum class Pip { None, Triangle, Square, Circle };

struct CardFace {
    QString title; ///< Empty for the back of a card, which shows only its colour.
    QString glyph;
    QColor colour;
    Pip pip = Pip::None;
    QString corner; ///< The key that plays it.
    QString footer;

    bool operator==(const CardFace&) const = default;
};

/// With the painter's own pen and brush.
void drawPip(QPainter& painter, const QRectF& rect, Pip pip);
/// The largest card that fits, in the proportions of a real one.
QSize cardSizeIn(QSize room);
qreal cardRadius(QSize size);
QPixmap cardPixmap(const CardFace& face, QSize size, qreal pixelRatio);

} // namespace wt
