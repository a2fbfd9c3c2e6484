#pragma once

#include "core/campaign/entry.h"

#include <algorithm>

/// How the rows of the index are numbered. Whatever a query sorts or sifts by is in the number, so that it can stop at
/// the end of its page without reading any other table.
namespace wt::keys {

// In `entry_link`, beside the ids of real subjects.
inline constexpr qint64 everyEntry = 0;
inline constexpr qint64 gameNights = -1;
inline constexpr qint64 recaps = -2;

inline constexpr int entryIdBits = 34;
inline constexpr qint64 entryIdMask = (qint64{1} << entryIdBits) - 1;
inline constexpr qint64 storyBit = 1;

/// An entry's place on the timeline: its day, then its id, then whether it is story.
constexpr qint64 position(Day day, qint64 id = 0, bool story = false)
{
    const qint64 days = qint64{std::clamp(day, -mostDay, mostDay + 1)} + mostDay;
    return ((days << entryIdBits | (id & entryIdMask)) << 1) | (story ? storyBit : 0);
}

constexpr EntryId entryAt(qint64 position)
{
    return {position >> 1 & entryIdMask};
}

/// The texts of a thing, in the order in which hits are listed. A former name is kept under its entry's id.
enum class Facet { Name, UnitName, FormerName, BattleName, Notes };
inline constexpr int facetBits = 3;

constexpr qint64 ofThing(qint64 id, Facet facet)
{
    return id << facetBits | static_cast<int>(facet);
}

constexpr Facet facetOf(qint64 key)
{
    return static_cast<Facet>(key & ((1 << facetBits) - 1));
}

inline constexpr int partBits = 20;

constexpr qint64 ofPassage(BattleId battle, int part)
{
    return battle.value << partBits | part;
}

} // namespace wt::keys
