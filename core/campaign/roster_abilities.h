#pragma once

#include "core/campaign/campaign.h"

namespace wt {

/// The abilities that matter in war, and every other that a leader of this campaign has. In alphabetical order.
QStringList abilityNames(const Campaign& campaign);

/// Reads "command B5, Will 4; Siege Engineer g3". A name among `known` takes its spelling. Throws Error.
std::vector<bw::Ability> parseAbilities(const QString& text, const QStringList& known);

} // namespace wt
