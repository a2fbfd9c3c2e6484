#pragma once

#include "core/systems/phased/phased_system.h"
#include "ui/battle/picture.h"

namespace wt::phased {

/// The steps of the phase that is being fought.
void drawPhaseTrack(QPainter& painter, const QRectF& rect, const Theme& theme, const State& state);
/// Damage against its thresholds, over the ladder of conditions.
void drawDamageTrack(QPainter& painter, const QRectF& rect, const Theme& theme, int health, const Army& army,
                     const QColor& colour);
/// What an army has gained or suffered, in a few words each.
QStringList boonsOf(const Army& army);
QString spokenArmy(const QString& name, int health, const Army& army);

/// Both armies, for those who only look.
Picture assaultPicture(const Position& position, const std::array<QColor, 2>& colours);

} // namespace wt::phased
