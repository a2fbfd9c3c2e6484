#pragma once

#include "core/campaign/draft.h"

/// What the players know. Whatever is made for their eyes is made from `whatPlayersKnow` and `playersMayRead` alone.
namespace wt {

/// The campaign with every secret taken out. Of another faction's army there is left its name, where it is or was last
/// seen, its `sizeSeen`, and its commander if it is known. Supplies, stores and losses are kept only for their own.
Campaign whatPlayersKnow(const Campaign& campaign);
/// They knew of it when it happened, and nothing that it is about has been hidden since. Takes the GM's campaign.
bool playersMayRead(const Campaign& campaign, const Entry& entry);

bool isPlayers(const Campaign& campaign, FactionId faction);
bool isPlayers(const Campaign& campaign, const Leader& leader);
/// Their own armies are always known.
Knowledge knowledgeOf(const Campaign& campaign, const Army& army);
QString nameOf(Knowledge knowledge);

/// "Last seen" is here and now.
void setKnowledge(Draft& draft, ArmyId army, Knowledge knowledge);
/// Armies that have come upon the players' forces become known, and those that have parted from them last seen.
void updateSightings(Draft& draft);

} // namespace wt
