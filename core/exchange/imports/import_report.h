#pragma once

#include <QStringList>

#include <array>

namespace wt {

enum class Counted { Factions, Places, Routes, Armies, Units, Soldiers, Leaders, Battles, Entries, Ground };
inline constexpr int countedKinds = static_cast<int>(Counted::Ground) + 1;

struct Counts : std::array<qint64, countedKinds> {
    qint64& of(Counted kind) { return at(static_cast<std::size_t>(kind)); }
    qint64 of(Counted kind) const { return at(static_cast<std::size_t>(kind)); }
    /// "3 armies", "5 units": one for each kind that there is any of.
    QStringList phrases() const;
};

/// What an import did, or would do.
struct ImportReport {
    Counts added{};
    Counts updated{};
    Counts unchanged{};
    bool replacesCampaign = false;
    bool bringsAnotherMap = false; ///< Its places would lie among those of an unrelated map.
    QStringList edited;            ///< A sentence for each of the GM's edits that the file would undo.
    QStringList skipped;           ///< And for all else that is left out.

    bool changesAnything() const;
    /// "Added: 3 armies and 5 units." and its like.
    QStringList summary() const;
    /// What is skipped, and then what becomes of each edit.
    QStringList notes(bool overwrites) const;
};

} // namespace wt
