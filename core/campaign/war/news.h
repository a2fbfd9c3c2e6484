#pragma once

#include "core/campaign/draft.h"

/// Story entries that know whether the players hear of them. All that an entry names must be among its subjects.
namespace wt {

/// What anyone who is watching would see. The players know it if they can see every subject now.
Entry& announce(Draft& draft, Phrase phrase, std::vector<qint64> subjects);
/// Orders, numbers and rolls. The players know it only if, besides, the first subject is their own.
Entry& confide(Draft& draft, Phrase phrase, std::vector<qint64> subjects);

bool playersSee(const Campaign& campaign, const std::vector<qint64>& subjects);

} // namespace wt
