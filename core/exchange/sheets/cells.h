#pragma once

#include <QStringList>

#include <optional>

/// Spreadsheets as text: CSV with any usual separator, and what a spreadsheet puts on the clipboard.
namespace wt {

inline constexpr qint64 mostSheetBytes = qint64{8} << 20;
inline constexpr int mostSheetRows = 10'000;
inline constexpr int mostSheetColumns = 1100;
inline constexpr int mostCellCharacters = 10'000;

struct SheetRow {
    int number = 0; ///< As a spreadsheet shows it.
    QStringList cells;
};

/// The rows that hold anything, with their cells trimmed.
using Cells = std::vector<SheetRow>;

/// Takes UTF-8, or UTF-16 with a byte-order mark. Throws Error.
Cells readCells(const QByteArray& bytes);
/// No cell can become a formula in a spreadsheet, and `readCells` gives each back as it was.
QByteArray writeCells(const QList<QStringList>& rows);

/// How people write that there is nothing to say.
bool isBlank(const QString& cell);
/// Also in wide digits, and as "9.00E+02".
std::optional<qint64> wholeNumberIn(const QString& cell);
/// A blank is a no.
std::optional<bool> yesOrNoIn(const QString& cell);

/// "A", "B"... "AA"
QString columnLetters(qsizetype column);

} // namespace wt
