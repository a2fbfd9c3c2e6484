#pragma once

#include "ui/map/paint/retouch.h"

#include <QHash>
#include <QPainter>
#include <QPixmap>

namespace wt {

enum class Lettering { Town, Village, Army, Detail, Size };

/// Small things that recur on the map, drawn once and then copied. Paper and PDF get the outlines and the text.
class Stamps {
public:
    /// `draw(painter, rect)` must give the same picture whenever `key` and the size are the same.
    template <class Draw>
    void stamp(QPainter& painter, const QRectF& rect, std::size_t key, const Draw& draw)
    {
        if (!retouch.admits(rect.adjusted(-bleed - 1, -bleed - 1, bleed + 1, bleed + 1), key))
            return;
        if (!takesPixels(painter)) {
            painter.save();
            draw(painter, rect);
            painter.restore();
            return;
        }
        const qreal sharpness = painter.deviceTransform().m11();
        QPixmap& picture = m_pictures[qHashMulti(key, qRound(rect.width()), qRound(rect.height()), sharpness)];
        if (picture.isNull()) {
            picture = blank(rect.size(), sharpness);
            QPainter into(&picture);
            into.setRenderHint(QPainter::Antialiasing);
            draw(into, QRectF({bleed, bleed}, rect.size().toSize()));
        }
        painter.drawPixmap((rect.topLeft() - QPointF(bleed, bleed)).toPoint(), picture);
    }

    QSizeF measure(const QString& text, Lettering lettering);
    /// Text with a pale edge, which can be read on any ground. `rect` has the size that `measure` gave.
    void write(QPainter& painter, const QRectF& rect, const QString& text, Lettering lettering);
    /// Call between frames, so that a long session does not hoard pictures.
    void trim();

    Retouch retouch; ///< Every stamp asks it.

private:
    static constexpr int bleed = 4;

    static bool takesPixels(const QPainter& painter);
    static QPixmap blank(const QSizeF& size, qreal sharpness);

    QHash<std::size_t, QPixmap> m_pictures;
    QHash<std::pair<QString, int>, QSizeF> m_sizes;
};

} // namespace wt
