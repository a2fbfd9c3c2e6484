#include "ui/widgets/figures.h"

#include "ui/widgets/style.h"

#include <QPainter>

namespace wt {

Sketch::Sketch(int width, int height, QWidget* parent) : QWidget(parent)
{
    setFixedSize(scaled(width), scaled(height));
}

void Sketch::setDrawing(Draw draw)
{
    m_draw = std::move(draw);
    update();
}

void Sketch::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (m_draw)
        m_draw(painter, QRectF(rect()).adjusted(2, 2, -2, -2));
}

Meter::Meter(const QString& caption, QWidget* parent) : QWidget(parent)
{
    setAccessibleName(caption);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Meter::display(qint64 value, qint64 most, const QString& reading, Tone tone)
{
    m_share = most > 0 ? std::clamp(static_cast<qreal>(value) / most, 0.0, 1.0) : 0;
    m_tone = tone;
    setAccessibleDescription(reading);
    update();
}

QSize Meter::sizeHint() const
{
    return {scaled(180), scaled(30)};
}

void Meter::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::of(this);
    QPainter painter(this);
    const int room = width() - fontMetrics().horizontalAdvance(accessibleName()) - scaled(10);
    painter.setPen(theme.muted);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop, accessibleName());
    painter.setPen(theme.text);
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignTop,
                     fontMetrics().elidedText(accessibleDescription(), Qt::ElideRight, room));
    QRectF bar(0, height() - scaled(8), width(), scaled(7));
    drawBox(painter, bar, bar.height() / 2, theme.window);
    bar.setWidth(bar.width() * m_share);
    drawBox(painter, bar, bar.height() / 2, theme.colour(m_tone));
}

} // namespace wt
