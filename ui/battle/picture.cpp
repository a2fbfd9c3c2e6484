#include "ui/battle/picture.h"

#include <QPainter>

namespace wt {

PictureView::PictureView(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void PictureView::setPicture(Picture picture, const QString& spoken)
{
    m_picture = std::move(picture);
    setAccessibleDescription(spoken);
    update();
}

void PictureView::setHeight(int height)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(scaled(height));
}

void PictureView::paintEvent(QPaintEvent*)
{
    if (!m_picture)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    m_picture(painter, rect(), Theme::of(this));
}

void drawCaption(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& colour,
                 Qt::Alignment alignment)
{
    painter.setFont(font);
    painter.setPen(colour);
    // Shortening sets the line once more, and most captions are a number or a word.
    const bool surelyFits = static_cast<qreal>(text.size() * font.pixelSize()) < rect.width() && font.pixelSize() > 0;
    painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                     surelyFits ? text : QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width()));
}

} // namespace wt
