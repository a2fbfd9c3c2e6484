#include "ui/map/paint/stamps.h"

#include "ui/map/paint/inks.h"
#include "ui/widgets/theme.h"

#include <QPaintEngine>

#include <cmath>

namespace wt {
namespace {

constexpr int mostPictures = 3000;
constexpr int widestName = 190;

QFont fontOf(Lettering lettering)
{
    switch (lettering) {
    case Lettering::Town:
        return displayFont(1.35);
    case Lettering::Village:
        return displayFont(1.1);
    case Lettering::Army:
        return bodyFont(0.9, QFont::DemiBold);
    case Lettering::Size:
        return bodyFont(0.95, QFont::ExtraBold);
    default:
        return bodyFont(0.85, QFont::Medium);
    }
}

void letter(QPainter& painter, const QRectF& rect, const QString& text, Lettering lettering, const QColor& colour)
{
    painter.setFont(fontOf(lettering));
    painter.setPen(colour);
    const QString fitted = rect.width() < scaled(widestName)
                               ? text
                               : painter.fontMetrics().elidedText(text, Qt::ElideRight, scaled(widestName));
    painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip | Qt::TextSingleLine, fitted);
}

} // namespace

QSizeF Stamps::measure(const QString& text, Lettering lettering)
{
    QSizeF& size = m_sizes[{text, static_cast<int>(lettering)}];
    if (!size.isValid()) {
        const QFont font = fontOf(lettering);
        size = QSizeF(std::min(QFontMetrics(font).horizontalAdvance(text), scaled(widestName)),
                      std::ceil(font.pixelSize() * 1.15));
    }
    return size;
}

void Stamps::write(QPainter& painter, const QRectF& rect, const QString& text, Lettering lettering)
{
    stamp(painter, rect, qHash(text, static_cast<int>(lettering) + 1), [&](QPainter& into, const QRectF& box) {
        if (takesPixels(into)) {
            // Eight copies are several times quicker than stroking the letters.
            QPixmap edge = blank(box.size(), into.deviceTransform().m11());
            QPainter pale(&edge);
            letter(pale, box, text, lettering, withAlpha(inks::paper, 0.7));
            pale.end();
            for (const QPoint shift : {QPoint(-2, 0), {2, 0}, {0, -2}, {0, 2}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}})
                into.drawPixmap(shift, edge);
        }
        letter(into, box, text, lettering, lettering == Lettering::Detail ? inks::faint : inks::text);
    });
}

void Stamps::trim()
{
    if (m_pictures.size() > mostPictures)
        m_pictures.clear();
}

bool Stamps::takesPixels(const QPainter& painter)
{
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

QPixmap Stamps::blank(const QSizeF& size, qreal sharpness)
{
    QPixmap picture(((size + QSizeF(2 * bleed, 2 * bleed)) * sharpness).toSize());
    picture.setDevicePixelRatio(sharpness);
    picture.fill(Qt::transparent);
    return picture;
}

} // namespace wt
