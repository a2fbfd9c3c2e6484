#pragma once

#include "core/campaign/campaign.h"

namespace wt {

/// Colours that can be told apart in both themes, as "#rrggbb".
const QStringList& factionColours();
const QStringList& emblems();

/// A faction in the colour, and with the emblem, that the campaign has used least.
Faction newFaction(const Campaign& campaign, const QString& name);

} // namespace wt
