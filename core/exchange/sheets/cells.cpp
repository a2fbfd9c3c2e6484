#include "core/exchange/sheets/cells.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QMap>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStringDecoder>

#include <cmath>
#include <csv.h>

namespace wt {
namespace {

/// A spreadsheet would run these. An apostrophe before them is its own way to say that they are text.
bool needsApostrophe(const QString& cell)
{
    static const QRegularExpression formula(R"(^['\s]*[-=+@])");
    return formula.match(cell).hasMatch();
}

class Splitter {
    Q_DECLARE_TR_FUNCTIONS(Splitter)

public:
    Splitter(QByteArrayView utf8, char separator, int firstRow) : m_row{firstRow}
    {
        csv_parser parser{};
        csv_init(&parser, CSV_REPALL_NL);
        const auto release = qScopeGuard([&] { csv_free(&parser); });
        csv_set_delim(&parser, separator);
        csv_set_blk_size(&parser, 1 << 16);
        csv_parse(&parser, utf8.data(), utf8.size(), addCell, endRow, this);
        // People type stray quotes inside cells, but one that is never closed would swallow the rows after it.
        csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
        if (csv_fini(&parser, addCell, endRow, this) != 0)
            refuse(tr("A quotation mark is opened and never closed."));
    }

    static QByteArray utf8Of(const QByteArray& bytes)
    {
        if (bytes.size() > mostSheetBytes)
            throw Error(
                tr("The sheet is larger than the limit of %1.").arg(QLocale().formattedDataSize(mostSheetBytes, 0)));
        QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                              QStringConverter::Flag::Stateless);
        QString text = decode(bytes);
        if (decode.hasError() || text.contains(QChar::Null) || !text.isValidUtf16())
            throw Error(tr("This is not text in UTF-8. In your spreadsheet, use Save As and choose “CSV UTF-8”, or "
                           "copy the cells and paste them into War Table."));
        return text.replace("\r\n", "\n").normalized(QString::NormalizationForm_C).toUtf8();
    }

    Cells rows;
    QString refusal; ///< Nothing may be thrown through the C library.

private:
    static void addCell(void* bytes, std::size_t size, void* splitter)
    {
        auto& self = *static_cast<Splitter*>(splitter);
        if (!self.refusal.isEmpty())
            return;
        QString cell = QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size)).trimmed();
        if (cell.size() > mostCellCharacters)
            self.refuse(tr("The cell is longer than the limit of %1 characters.").arg(number(mostCellCharacters)));
        else if (self.m_row.cells.size() < mostSheetColumns)
            self.m_row.cells << (cell.startsWith(u'\'') && needsApostrophe(cell) ? cell.sliced(1) : cell);
        else if (!cell.isEmpty())
            self.refuse(tr("The sheet is wider than the limit of %1 columns.").arg(number(mostSheetColumns)));
    }

    static void endRow(int, void* splitter)
    {
        auto& self = *static_cast<Splitter*>(splitter);
        if (!std::ranges::all_of(self.m_row.cells, &QString::isEmpty)) {
            if (self.rows.size() > mostSheetRows)
                self.refuse(tr("The sheet is longer than the limit of %1 rows.").arg(number(mostSheetRows)));
            else
                self.rows.push_back(self.m_row);
        }
        self.m_row = {self.m_row.number + 1};
    }

    void refuse(const QString& cause)
    {
        if (refusal.isEmpty())
            refusal = tr("Row %1, column %2: %3")
                          .arg(QString::number(m_row.number), columnLetters(m_row.cells.size()), cause);
    }

    SheetRow m_row;
};

/// The one that cuts the most of the first rows into the same number of cells.
char separatorOf(const QByteArray& utf8)
{
    const auto evenness = [&](char separator) {
        QMap<qsizetype, qsizetype> rowsByWidth;
        std::pair<qsizetype, qsizetype> best;
        for (const SheetRow& row : Splitter(utf8.left(1 << 15), separator, 1).rows) {
            if (const qsizetype width = row.cells.size(); width > 1)
                best = std::max(best, {++rowsByWidth[width], width});
        }
        return best;
    };
    return std::ranges::max({'\t', ';', ',', '|'}, {}, evenness);
}

QByteArray written(const QString& cell)
{
    static const QRegularExpression special(R"([,;|"\t\r\n])");
    QByteArray plain = (needsApostrophe(cell) ? u'\'' + cell : cell).toUtf8();
    if (!cell.contains(special))
        return plain;
    QByteArray quoted(2 * plain.size() + 2, Qt::Uninitialized);
    quoted.resize(csv_write(quoted.data(), quoted.size(), plain.constData(), plain.size()));
    return quoted;
}

} // namespace

Cells readCells(const QByteArray& bytes)
{
    const QByteArray utf8 = Splitter::utf8Of(bytes);
    // Excel's own hint, which it does not show as a row.
    const bool isHinted = utf8.startsWith("sep=") && utf8.indexOf('\n') == 5;
    const Splitter split(QByteArrayView(utf8).sliced(isHinted ? 6 : 0), isHinted ? utf8[4] : separatorOf(utf8), 1);
    if (!split.refusal.isEmpty())
        throw Error(split.refusal);
    if (split.rows.empty())
        throw Error(Splitter::tr("There is nothing in it."));
    return split.rows;
}

QByteArray writeCells(const QList<QStringList>& rows)
{
    QByteArray text;
    for (const QStringList& row : rows) {
        QByteArrayList cells;
        std::ranges::transform(row, std::back_inserter(cells), written);
        text += cells.join(',') + '\n';
    }
    // Without a byte-order mark, Excel garbles all that is not ASCII.
    const bool isAscii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
    return isAscii ? text : "\xEF\xBB\xBF" + text;
}

bool isBlank(const QString& cell)
{
    static const QStringList marks{"", "-", "–", "—", "n/a", "#n/a", "na", "null", "none"};
    return marks.contains(cell, Qt::CaseInsensitive);
}

std::optional<qint64> wholeNumberIn(const QString& cell)
{
    const QString plain = cell.normalized(QString::NormalizationForm_KC);
    const double value = plain.contains(u"E+", Qt::CaseInsensitive) ? QString(plain).replace(u',', u'.').toDouble() : 0;
    return value >= 1 && value < 1e15 && value == std::floor(value) ? static_cast<qint64>(value)
                                                                    : parseWholeNumber(plain);
}

std::optional<bool> yesOrNoIn(const QString& cell)
{
    static const QStringList yes{"yes", "y", "true", "x", "1", "ja", "wahr", "oui", "vrai"};
    static const QStringList no{"no", "n", "false", "0", "nein", "falsch", "non", "faux"};
    if (yes.contains(cell, Qt::CaseInsensitive))
        return true;
    return no.contains(cell, Qt::CaseInsensitive) || isBlank(cell) ? std::optional(false) : std::nullopt;
}

QString columnLetters(qsizetype column)
{
    return (column < 26 ? QString() : columnLetters(column / 26 - 1)) + QChar(u'A' + static_cast<int>(column % 26));
}

} // namespace wt
