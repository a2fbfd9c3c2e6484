#pragma once

#include "core/systems/system.h"

namespace wt {

/// One whole battle, outside any campaign. docs/battle-files.md gives the format.
struct BattleFile {
    const System* system = nullptr;
    QString name;
    Record record;
};

/// `seed` is for the rolls that the file leaves to the program. Throws an Error that names the key and the cause.
BattleFile parseBattleFile(const QByteArray& bytes, qint64 seed, ReadTo stop = ReadTo::End);
/// The same, and the Error names the file too.
BattleFile readBattleFile(const QString& path, qint64 seed, ReadTo stop = ReadTo::End);
QByteArray toJson(const BattleFile& battle);

} // namespace wt
