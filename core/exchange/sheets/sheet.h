#pragma once

#include "core/exchange/sheets/cells.h"

#include <optional>

namespace wt {

enum class SheetKind { Units, Leaders };

/// What a column holds. An Ability, or a battle system's Rating, takes its name from its heading.
enum class Column {
    Ignored,
    Faction,
    Army,
    Unit,
    Soldiers,
    Wounded,
    Type,
    Training,
    Commander,
    Location,
    Size,
    Sight,
    Monsters,
    Leader,
    Player,
    Hesitation,
    Notes,
    Ability,
    Rating,
};

/// Cells, and what they are taken to mean.
struct Sheet {
    Cells rows;
    std::optional<int> header; ///< Its index among `rows`. Those above it are titles.
    SheetKind kind = SheetKind::Units;
    std::vector<Column> columns;

    QString heading(qsizetype column) const;
    /// -1 if there is none.
    qsizetype indexOf(Column column) const;
    /// Takes that meaning from any other column that had it.
    void assign(qsizetype column, Column meaning);
    /// Gives each column the meaning that its heading has in this kind of sheet.
    void mapByHeadings();
};

/// Finds the header and the kind of sheet, and maps the headings that it knows.
Sheet recogniseSheet(Cells rows);

const std::vector<Column>& columnsOf(SheetKind kind);
/// In the user's language.
QString nameOf(Column column);
/// As the roster export heads it, in any language.
QString headingFor(Column column);
/// Ignored, for a heading that is not known.
Column columnHeaded(const QString& heading, SheetKind kind);

} // namespace wt
