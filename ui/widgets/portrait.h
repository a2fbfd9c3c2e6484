#pragma once

#include "core/document/document.h"

#include <QPixmap>

namespace wt {

/// A round portrait: the picture, or with a null one the name's initials on the colour.
void drawPortrait(QPainter& painter, const QRectF& rect, const QPixmap& picture, const QString& name,
                  const QColor& colour);
/// The same, for a leader of the campaign.
void drawPortrait(QPainter& painter, const QRectF& rect, const Document& document, const Leader& leader);

/// A picture file, cut square and scaled down to be kept in the campaign. Throws Error.
QByteArray portraitFromFile(const QString& path);

} // namespace wt
