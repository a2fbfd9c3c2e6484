#pragma once

#include "ui/widgets/theme.h"

#include <QWidget>

#include <functional>

namespace wt {

/// A small picture, drawn by a function.
class Sketch : public QWidget {
    Q_OBJECT

public:
    using Draw = std::function<void(QPainter& painter, const QRectF& rect)>;

    Sketch(int width, int height, QWidget* parent = nullptr);

    void setDrawing(Draw draw);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Draw m_draw;
};

/// A bar under a caption and a reading: "Supplies", "26 of 28 days".
class Meter : public QWidget {
    Q_OBJECT

public:
    explicit Meter(const QString& caption, QWidget* parent = nullptr);

    void display(qint64 value, qint64 most, const QString& reading, Tone tone);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    qreal m_share = 0;
    Tone m_tone = Tone::Good;
};

} // namespace wt
