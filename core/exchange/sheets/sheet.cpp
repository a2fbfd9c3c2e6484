#include "core/exchange/sheets/sheet.h"

#include "core/base/folding.h"
#include "core/base/text.h"
#include "core/campaign/roster_abilities.h"
#include "core/exchange/sheets/rating_columns.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct Heading {
    const char* name;
    const char* others; ///< Folded, the likeliest first.
};

/// In the order of Column.
constexpr Heading headings[]{
    {QT_TRANSLATE_NOOP("Columns", "Leave out"), ""},
    {QT_TRANSLATE_NOOP("Columns", "Faction"), "side,nation,realm,house,allegiance,fraktion,partei,camp"},
    {QT_TRANSLATE_NOOP("Columns", "Army"), "army name,force,host,armee,heer"},
    {QT_TRANSLATE_NOOP("Columns", "Unit"), "unit name,units,name,regiment,company,einheit,unite,nom"},
    {QT_TRANSLATE_NOOP("Columns", "Soldiers"),
     "fit soldiers,fit,men,troops,head count,headcount,count,strength,number,quantity,qty,soldaten,anzahl,soldats,"
     "effectif"},
    {QT_TRANSLATE_NOOP("Columns", "Wounded"), "injured,verwundete,blesses"},
    {QT_TRANSLATE_NOOP("Columns", "Type"), "troop type,unit type,arm,typ,gattung"},
    {QT_TRANSLATE_NOOP("Columns", "Training"), "trainings,ausbildung,entrainement"},
    {QT_TRANSLATE_NOOP("Columns", "Commander"), "general,leader,befehlshaber,commandant"},
    {QT_TRANSLATE_NOOP("Columns", "Location"), "place,where,ort,standort,lieu"},
    {QT_TRANSLATE_NOOP("Columns", "Size by hand"), ""},
    {QT_TRANSLATE_NOOP("Columns", "Sight"), ""},
    {QT_TRANSLATE_NOOP("Columns", "Monsters"), ""},
    {QT_TRANSLATE_NOOP("Columns", "Leader"), "name,leader name,character,commander,anfuhrer,chef,nom"},
    {QT_TRANSLATE_NOOP("Columns", "Player"), "played by,spieler,joueur"},
    {QT_TRANSLATE_NOOP("Columns", "Hesitation"), "zogern"},
    {QT_TRANSLATE_NOOP("Columns", "Notes"), "note,gm notes,comments,notizen"},
    {QT_TRANSLATE_NOOP("Columns", "An ability"), ""},
    {QT_TRANSLATE_NOOP("Columns", "A rating"), ""},
};

constexpr int mostTitleRows = 30;
constexpr int mostLikelyExponent = 10;

/// The names that a column goes by, the likeliest first.
QStringList namesFor(Column column)
{
    if (column == Column::Ignored || column >= Column::Ability)
        return {};
    return QStringList{folded(headingFor(column)), folded(nameOf(column))} +
           QString::fromLatin1(headings[static_cast<int>(column)].others).split(u',', Qt::SkipEmptyParts);
}

/// "Soldiers (fit)" is "soldiers".
QString plainHeading(const QString& heading)
{
    return folded(heading.section(u'(', 0, 0));
}

std::vector<Column> mapped(const QStringList& row, SheetKind kind)
{
    QStringList plain;
    std::ranges::transform(row, std::back_inserter(plain), plainHeading);
    std::vector<Column> columns(row.size());
    for (const Column column : columnsOf(kind)) {
        for (const QString& name : namesFor(column)) {
            if (const qsizetype at = plain.indexOf(name); at >= 0 && columns[at] == Column::Ignored) {
                columns[at] = column;
                break;
            }
        }
    }
    return columns;
}

bool isShaded(const QString& cell)
{
    return !cell.isEmpty() && cell[0].isLetter() && bw::parseRating(cell.toStdString());
}

/// By a shade in any cell, or by small numbers in all of them.
bool holdsRatings(const Sheet& sheet, qsizetype column)
{
    bool isAnyFilled = false;
    bool areAllSmall = true;
    for (const SheetRow& row : sheet.rows | std::views::drop(*sheet.header + 1)) {
        const QString cell = row.cells.value(column);
        if (isShaded(cell))
            return true;
        if (const qint64 value = parseWholeNumber(cell).value_or(-1); !cell.isEmpty()) {
            isAnyFilled = true;
            areAllSmall = areAllSmall && value >= 0 && value <= mostLikelyExponent;
        }
    }
    return isAnyFilled && areAllSmall;
}

SheetKind kindOf(const Sheet& sheet)
{
    const QStringList& header = sheet.rows[*sheet.header].cells;
    const QStringList abilities = abilityNames({});
    const auto has = [&](SheetKind kind, Column column) {
        return std::ranges::count(mapped(header, kind), column) > 0;
    };
    const auto isAbility = [&](const QString& heading) { return abilities.contains(heading, Qt::CaseInsensitive); };
    const auto isAnyShaded = [](const SheetRow& row) { return std::ranges::any_of(row.cells, isShaded); };
    if (has(SheetKind::Units, Column::Soldiers) || !has(SheetKind::Leaders, Column::Leader))
        return SheetKind::Units;
    const bool tellsOfLeaders = !has(SheetKind::Units, Column::Unit) || has(SheetKind::Leaders, Column::Hesitation) ||
                                std::ranges::any_of(header, isAbility) || std::ranges::any_of(sheet.rows, isAnyShaded);
    return tellsOfLeaders ? SheetKind::Leaders : SheetKind::Units;
}

std::optional<int> headerOf(const Cells& rows)
{
    const auto filled = [](const SheetRow& row) { return row.cells.size() - row.cells.count(QString()); };
    const auto known = [&](const SheetRow& row) {
        const auto count = [&](SheetKind kind) {
            return row.cells.size() - std::ranges::count(mapped(row.cells, kind), Column::Ignored);
        };
        return filled(row) < 2 ? 0 : std::max(count(SheetKind::Units), count(SheetKind::Leaders));
    };
    const auto top = rows | std::views::take(mostTitleRows);
    auto header = std::ranges::max_element(top, {}, known);
    if (known(*header) == 0) {
        header = std::ranges::max_element(top, {}, filled);
        if (std::ranges::any_of(header->cells, [](const QString& cell) { return parseWholeNumber(cell).has_value(); }))
            return std::nullopt;
    }
    return static_cast<int>(header - top.begin());
}

} // namespace

QString Sheet::heading(qsizetype column) const
{
    return header ? rows[*header].cells.value(column).simplified() : QString();
}

qsizetype Sheet::indexOf(Column column) const
{
    const auto found = std::ranges::find(columns, column);
    return found == columns.end() ? -1 : found - columns.begin();
}

void Sheet::assign(qsizetype column, Column meaning)
{
    if (meaning < Column::Ability)
        std::ranges::replace(columns, meaning, Column::Ignored);
    columns.at(column) = meaning;
}

void Sheet::mapByHeadings()
{
    columns = header ? mapped(rows[*header].cells, kind) : std::vector<Column>();
    for (const SheetRow& row : rows)
        columns.resize(std::max<std::size_t>(columns.size(), row.cells.size()));
    for (const auto& [column, headed] : ratingsHeaded(*this)) {
        if (headed.isCertain && columns[column] == Column::Ignored)
            columns[column] = Column::Rating;
    }
    const QStringList abilities = abilityNames({});
    for (qsizetype i = 0; kind == SheetKind::Leaders && i < std::ssize(columns); ++i) {
        if (columns[i] == Column::Ignored && !plainHeading(heading(i)).isEmpty() &&
            (abilities.contains(heading(i), Qt::CaseInsensitive) || holdsRatings(*this, i)))
            columns[i] = Column::Ability;
    }
}

Sheet recogniseSheet(Cells rows)
{
    Sheet sheet{std::move(rows)};
    sheet.header = headerOf(sheet.rows);
    if (sheet.header)
        sheet.kind = kindOf(sheet);
    sheet.mapByHeadings();
    return sheet;
}

const std::vector<Column>& columnsOf(SheetKind kind)
{
    using enum Column;
    static const std::vector units{Ignored,   Faction,  Army, Unit,  Soldiers, Wounded, Type, Training,
                                   Commander, Location, Size, Sight, Monsters, Rating,  Notes};
    static const std::vector leaders{Ignored, Leader, Ability,  Rating, Hesitation,
                                     Faction, Army,   Location, Player, Notes};
    return kind == SheetKind::Units ? units : leaders;
}

QString nameOf(Column column)
{
    return QCoreApplication::translate("Columns", headings[static_cast<int>(column)].name);
}

QString headingFor(Column column)
{
    return QLatin1String(headings[static_cast<int>(column)].name);
}

Column columnHeaded(const QString& heading, SheetKind kind)
{
    return mapped({heading}, kind).front();
}

} // namespace wt
