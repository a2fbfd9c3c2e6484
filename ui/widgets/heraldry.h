#pragma once

#include "core/campaign/campaign.h"

#include <QColor>
#include <QRectF>

class QPainter;

/// The signs of factions, armies and places, as the lists and the map both draw them.
namespace wt {

/// Grey for nobody's.
QColor colourOf(const Campaign& campaign, FactionId faction);
/// Ink or paper, whichever reads better on that colour.
QColor inkOn(const QColor& colour);
/// The arm that most of its soldiers belong to.
Arm mainArmOf(const Army& army);

/// A shield in the faction's colour, with its emblem.
void drawShield(QPainter& painter, const QRectF& rect, const QColor& colour, const QString& emblem);
/// A military map counter that fills `rect`, with the sign of its arm.
void drawCounter(QPainter& painter, const QRectF& rect, const QColor& colour, Arm arm);
/// A tower with the strength of its walls, cracked if they are damaged. A dot for a place that never had any.
void drawStronghold(QPainter& painter, const QRectF& rect, const QColor& colour, int fort, int fortBuilt);

} // namespace wt
