#pragma once

#include "ui/paper/system_paper.h"

namespace wt::paper {

/// The picture that a campaign keeps under a key.
using PictureSource = std::function<QByteArray(const QString& key)>;

/// A faction's shield, in outline.
Drawing shieldOf(const Campaign& campaign, FactionId faction);

void addArmy(Booklet& booklet, const Campaign& campaign, const Army& army, const SystemPaper& system);
/// Its leaders, and then its units.
std::vector<PlayingCard> cardsOf(const Campaign& campaign, const Army& army, const SystemPaper& system,
                                 const PictureSource& pictures);

} // namespace wt::paper
