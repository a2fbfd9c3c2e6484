#pragma once

#include <QByteArray>
#include <QString>

#include <optional>
#include <vector>

namespace wt {

inline constexpr QLatin1String entryTable("entry");
inline constexpr QLatin1String battlePartTable("battle_part");

/// One row of the campaign, and the unit of undo.
struct Row {
    QString table;
    qint64 id = 0;
    int part = 0;                   ///< Its place in a battle's record; otherwise 0.
    std::optional<QByteArray> body; ///< JSON, or nothing for a row that is not there.

    bool operator==(const Row&) const = default;
};
using Rows = std::vector<Row>;

} // namespace wt
