#pragma once

#include "ui/paper/text.h"

#include <functional>

/// The rules, boxes and headings that all the paper is made of.
namespace wt::paper {

using Drawing = std::function<void(QPainter& painter, const QRectF& rect)>;

// Weights of line.
inline constexpr qreal hair = 0.12;
inline constexpr qreal thin = 0.25;
inline constexpr qreal thick = 0.55;
/// Light enough to write over, and to cost little ink.
inline constexpr QColor tint{232, 232, 232};
inline constexpr QColor grey{130, 130, 130};

inline constexpr qreal mastheadHeight = 14;

void drawLine(QPainter& painter, const QPointF& from, const QPointF& to, qreal weight, const QColor& ink = Qt::black);
void drawFrame(QPainter& painter, const QRectF& rect, qreal weight, qreal radius = 0, const QBrush& fill = Qt::NoBrush);
void drawDiamond(QPainter& painter, const QPointF& centre, qreal radius);

/// Cuts a piece off `rect`, and gives it.
QRectF takeTop(QRectF& rect, qreal height);
QRectF takeBottom(QRectF& rect, qreal height);
QRectF takeLeft(QRectF& rect, qreal width);
QRectF takeRight(QRectF& rect, qreal width);
QRectF inset(const QRectF& rect, qreal sides, qreal ends);
QRectF squareAt(const QPointF& centre, qreal side);
/// One of `count` equal columns.
QRectF columnOf(const QRectF& rect, int index, int count, qreal gap = 0);

/// One of the resources' pictures, in black.
Drawing glyph(const QString& name);
/// A page's title, with an emblem before it and two short lines after.
void drawMasthead(QPainter& painter, QRectF rect, const Drawing& emblem, const QString& title, const Fact& aside);
/// A label and a line to write on, with `fact.text` written there already.
void drawBlank(QPainter& painter, QRectF rect, const Fact& fact);
/// A row of boxes, each with a large figure and its label.
void drawFigures(QPainter& painter, const QRectF& rect, const std::vector<Fact>& figures);

} // namespace wt::paper
