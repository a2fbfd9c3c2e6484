#include "ui/widgets/portrait.h"

#include "core/base/error.h"
#include "ui/widgets/heraldry.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/theme.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPixmapCache>
#include <QTextBoundaryFinder>

namespace wt {
namespace {

constexpr int keptPixels = 384;

QString initialOf(const QString& word)
{
    return word.left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, word).toNextBoundary()).toUpper();
}

QString initialsOf(const QString& name)
{
    const QStringList words = name.simplified().split(u' ');
    return initialOf(words.first()) + (words.size() > 1 ? initialOf(words.last()) : QString());
}

/// Painting scales coarsely, so each size is scaled well, once.
QPixmap fitted(const QPixmap& picture, int pixels)
{
    const QString key = QStringLiteral("fitted %1 %2").arg(picture.cacheKey()).arg(pixels);
    QPixmap small;
    if (!QPixmapCache::find(key, &small)) {
        small = picture.scaled(pixels, pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QPixmapCache::insert(key, small);
    }
    return small;
}

/// The picture kept under a leader's `portrait` key, decoded once. Null if there is none.
QPixmap portraitPicture(const Document& document, const QString& key)
{
    QPixmap picture;
    if (key.isEmpty() || QPixmapCache::find("portrait " + key, &picture))
        return picture;
    try {
        picture = QPixmap::fromImage(decodePicture(document.store().picture(key), key, {keptPixels, keptPixels}));
    } catch (const Error&) {
        // This is called while painting. The initials stand in, and `check` reports a missing portrait.
        return {};
    }
    QPixmapCache::insert("portrait " + key, picture);
    return picture;
}

} // namespace

void drawPortrait(QPainter& painter, const QRectF& rect, const QPixmap& picture, const QString& name,
                  const QColor& colour)
{
    const qreal rim = std::max(1.0, rect.height() / 30);
    QBrush face(colour);
    if (!picture.isNull()) {
        const int pixels = std::max(1, qRound(rect.height() * std::abs(painter.deviceTransform().m22())));
        face = fitted(picture, pixels);
        face.setTransform({rect.width() / pixels, 0, 0, rect.height() / pixels, rect.x(), rect.y()});
    }
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(QPen(colour, rim));
    painter.setBrush(face);
    painter.drawEllipse(rect.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2));
    if (picture.isNull()) {
        QFont font = rect.height() < 36 ? bodyFont(1, QFont::Bold) : displayFont(1);
        font.setPixelSize(std::max(1, qRound(rect.height() * 0.42)));
        painter.setFont(font);
        painter.setPen(inkOn(colour));
        painter.drawText(rect, Qt::AlignCenter, initialsOf(name));
    }
    painter.restore();
}

void drawPortrait(QPainter& painter, const QRectF& rect, const Document& document, const Leader& leader)
{
    drawPortrait(painter, rect, portraitPicture(document, leader.portrait), leader.name,
                 colourOf(document.campaign(), leader.faction));
}

QByteArray portraitFromFile(const QString& path)
{
    const QImage whole =
        decodePicture(readPictureFile(path), QFileInfo(path).fileName(), {4 * keptPixels, 4 * keptPixels});
    const int side = std::min(whole.width(), whole.height());
    const int kept = std::min(side, keptPixels);
    // The face of a tall picture is near its top.
    const QImage square = whole.copy((whole.width() - side) / 2, (whole.height() - side) / 5, side, side)
                              .scaled(kept, kept, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QBuffer buffer;
    square.save(&buffer, square.hasAlphaChannel() ? "PNG" : "JPEG", square.hasAlphaChannel() ? -1 : 90);
    return buffer.data();
}

} // namespace wt
