#pragma once

#include "core/exchange/azgaar/world.h"
#include "core/exchange/battle_file.h"
#include "core/exchange/entrants.h"
#include "core/exchange/sheets/sheet.h"

#include <QSet>

#include <variant>

namespace wt {

/// Of any file, packed or unpacked.
inline constexpr qint64 mostImportBytes = qint64{256} << 20;

/// One file, read but not yet part of a campaign, with the GM's choices about it. It may be read on any thread.
struct Parcel {
    QString name;
    /// In the order in which they are taken in, so that each finds the places and armies of those before it.
    std::variant<Draft, azgaar::World, Sheet, Entrants, BattleFile> contents;
    QString digest;          ///< Of a battle file.
    QSet<int> statesLeftOut; ///< Of a world. 0 is the places that belong to none.
};

/// Tells the kind of file by what it holds. Throws an Error that begins with `name`.
Parcel parseParcel(const QByteArray& bytes, const QString& name);
Parcel readParcel(const QString& path);

} // namespace wt
