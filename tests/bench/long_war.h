#pragma once

#include "core/campaign/draft.h"

namespace wt::test {

/// The usual campaign, `scale` times over: 200 places, 50 armies, 300 leaders, 200 battles and 10,000 entries. Most
/// armies are marching, and the storming of Karsk is at its muster.
void addLongWar(Draft& draft, int scale);

/// The nth of a table's things, counted round and round in long strides.
template <class T>
Id<T> nth(const Table<T>& table, int n)
{
    return std::next(table.begin(), static_cast<std::size_t>(n) * 37 % table.size())->id;
}

using Lands = std::map<FactionId, std::vector<PlaceId>>;
Lands landsOf(const Campaign& campaign);

} // namespace wt::test
