#include "core/exchange/sheets/roster_sheet.h"

#include "core/base/error.h"
#include "core/base/folding.h"
#include "core/base/text.h"
#include "core/campaign/common_json.h"
#include "core/campaign/roster_abilities.h"
#include "core/campaign/terms.h"
#include "core/exchange/sheets/rating_columns.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace wt {
namespace {

class SheetReader {
    Q_DECLARE_TR_FUNCTIONS(SheetReader)

public:
    explicit SheetReader(const Sheet& sheet) : m_sheet(sheet)
    {
        const bool isUnits = sheet.kind == SheetKind::Units;
        require(isUnits ? QList{Column::Unit, Column::Soldiers} : QList{Column::Leader});
        noteIgnoredColumns();
        findRatings();
        for (const SheetRow& row : sheet.rows | std::views::drop(sheet.header.value_or(-1) + 1)) {
            m_row = &row;
            if (sheet.header && row.cells == sheet.rows[*sheet.header].cells)
                continue;
            requireAligned();
            isUnits ? readUnit() : readLeader();
        }
        if (found.armies.empty() && found.leaders.empty())
            throw Error(tr("There are no rows to import under the header."));
    }

    Entrants found;

private:
    void require(const QList<Column>& needed) const
    {
        QStringList missing;
        for (const Column column : needed) {
            if (m_sheet.indexOf(column) < 0)
                missing << nameOf(column);
        }
        if (!missing.isEmpty())
            throw Error(
                tr("There is no column for %1. Say which column holds it, or head one so.").arg(listed(missing)));
    }

    void noteIgnoredColumns()
    {
        QStringList ignored;
        for (qsizetype i = 0; i < std::ssize(m_sheet.columns); ++i) {
            if (m_sheet.columns[i] == Column::Ignored && !m_sheet.heading(i).isEmpty())
                ignored << m_sheet.heading(i);
        }
        if (!ignored.isEmpty())
            found.skipped << tr("Columns left out: %1.").arg(listed(ignored));
    }

    void findRatings()
    {
        const std::map<qsizetype, HeadedRating> headed = ratingsHeaded(m_sheet);
        for (qsizetype i = 0; i < std::ssize(m_sheet.columns); ++i) {
            if (m_sheet.columns[i] != Column::Rating)
                continue;
            if (!headed.contains(i))
                throw Error(tr("Column %1 needs the name of a battle system’s rating at its head, as Armies shows it.")
                                .arg(columnLetters(i)));
            m_ratings.emplace(i, headed.at(i).rating);
        }
    }

    /// A comma in "1,200" that is not in quotes would pass for 1 soldier.
    void requireAligned() const
    {
        static const QRegularExpression threeDigits(R"(^\d{3}$)");
        const qsizetype width = m_sheet.header ? m_sheet.rows[*m_sheet.header].cells.size() : m_row->cells.size();
        if (m_row->cells.size() <= width)
            return;
        const qsizetype soldiers = m_sheet.indexOf(Column::Soldiers);
        if (!std::ranges::all_of(m_row->cells.sliced(width), &QString::isEmpty) ||
            (soldiers >= 0 && m_row->cells.value(soldiers + 1).contains(threeDigits)))
            fail(width, tr("The row has more cells than the header. Put quotes around a cell that holds a comma."));
    }

    QString where(qsizetype column, const QString& cause) const
    {
        const QString heading = m_sheet.heading(column);
        return tr("Row %1, column %2: %3")
            .arg(QString::number(m_row->number),
                 heading.isEmpty() ? columnLetters(column) : tr("%1 (%2)").arg(columnLetters(column), heading), cause);
    }

    [[noreturn]] void fail(qsizetype column, const QString& cause) const { throw Error(where(column, cause)); }
    bool has(Column column) const { return m_sheet.indexOf(column) >= 0; }
    QString cell(Column column) const { return m_row->cells.value(m_sheet.indexOf(column)); }
    QString name(Column column) const { return cell(column).simplified(); }
    QString unlessBlank(Column column) const { return isBlank(cell(column)) ? QString() : name(column); }

    std::optional<int> count(Column column, int most, bool isNeeded = false) const
    {
        if (!isNeeded && isBlank(cell(column)))
            return std::nullopt;
        const std::optional<qint64> value = wholeNumberIn(cell(column));
        if (!value || *value < 0 || *value > most)
            fail(m_sheet.indexOf(column),
                 tr("“%1” is not a whole number from 0 to %2.").arg(cell(column).left(40), number(most)));
        return static_cast<int>(*value);
    }

    /// Sums, subtitles and footnotes.
    bool skipAside(Column named, bool isFilled)
    {
        static const QStringList sums{"total", "totals", "subtotal", "grand total", "sum", "summe", "gesamt"};
        const QString first = *std::ranges::find_if_not(m_row->cells, &QString::isEmpty);
        const bool isSum =
            isBlank(cell(Column::Type)) && sums.contains(folded(name(named).isEmpty() ? first : name(named)));
        if (!isSum && isFilled)
            return false;
        found.skipped << tr("Row %1 is left out: “%2”.").arg(QString::number(m_row->number), first.left(60));
        return true;
    }

    bool isLone() const { return m_row->cells.size() - m_row->cells.count(QString()) == 1; }

    void readUnit()
    {
        const bool hasNoUnit = name(Column::Unit).isEmpty() && cell(Column::Soldiers).isEmpty();
        if (skipAside(Column::Unit, hasNoUnit ? !name(Column::Army).isEmpty() : !isLone()))
            return;
        ArmyEntrant& army = armyOfRow();
        readRatings(RatingSpec::Owner::Army, army.ratings);
        if (hasNoUnit)
            return;
        if (name(Column::Unit).isEmpty())
            fail(m_sheet.indexOf(Column::Unit), tr("The unit has no name."));
        UnitEntrant unit{.name = name(Column::Unit),
                         .soldiers = *count(Column::Soldiers, mostSoldiers, true),
                         .arm = arm(),
                         .sight = sight(),
                         .notes = cell(Column::Notes)};
        if (has(Column::Wounded))
            unit.wounded = count(Column::Wounded, mostSoldiers).value_or(0);
        if (has(Column::Size))
            unit.size = count(Column::Size, mostSize).value_or(0);
        if (has(Column::Training))
            unit.training = training();
        if (has(Column::Monsters))
            unit.monsters = monsters();
        readRatings(RatingSpec::Owner::Unit, unit.ratings);
        army.units.push_back(unit);
    }

    /// An empty cell continues the army above, as merged cells do. Namesakes in two places are two armies.
    ArmyEntrant& armyOfRow()
    {
        ArmyEntrant told{name(Column::Army), unlessBlank(Column::Faction), unlessBlank(Column::Commander),
                         unlessBlank(Column::Location)};
        if (has(Column::Army) && told.name.isEmpty() && !found.armies.empty()) {
            if (const ArmyEntrant& above = found.armies[m_army];
                told.faction.isEmpty() || nameKey(told.faction) == nameKey(above.faction))
                std::tie(told.name, told.faction) = std::tie(above.name, above.faction);
        }
        const auto fits = [&](std::size_t i) {
            const ArmyEntrant& army = found.armies[i];
            const auto agree = [](const QString& one, const QString& other) {
                return one.isEmpty() || other.isEmpty() || nameKey(one) == nameKey(other);
            };
            return agree(army.faction, told.faction) && agree(army.location, told.location);
        };
        QList<std::size_t>& namesakes = m_armies[nameKey(told.name)];
        if (const auto known = std::ranges::find_if(namesakes, fits); known == namesakes.end()) {
            namesakes.prepend(m_army = found.armies.size());
            found.armies.push_back(told);
        } else {
            m_army = *known;
        }
        ArmyEntrant& army = found.armies[m_army];
        for (const auto member : {&ArmyEntrant::faction, &ArmyEntrant::commander, &ArmyEntrant::location}) {
            if ((army.*member).isEmpty())
                army.*member = told.*member;
        }
        if (!told.commander.isEmpty() && nameKey(told.commander) != nameKey(army.commander))
            found.skipped << where(m_sheet.indexOf(Column::Commander),
                                   tr("%1 commands this army already.").arg(army.commander));
        return army;
    }

    std::optional<Arm> arm()
    {
        if (isBlank(cell(Column::Type)))
            return std::nullopt;
        const std::optional<Arm> known = armCalled(cell(Column::Type));
        if (!known)
            found.skipped << where(
                m_sheet.indexOf(Column::Type),
                tr("“%1” is not a troop type, and is taken as “%2”.").arg(name(Column::Type), nameOf(Arm::Other)));
        return known.value_or(Arm::Other);
    }

    std::optional<Sight> sight() const
    {
        if (isBlank(cell(Column::Sight)))
            return std::nullopt;
        try {
            return json::read<Sight>(cell(Column::Sight));
        } catch (const Error& error) {
            fail(m_sheet.indexOf(Column::Sight), error.message());
        }
    }

    bool monsters() const
    {
        const std::optional<bool> isYes = yesOrNoIn(cell(Column::Monsters));
        if (!isYes)
            fail(m_sheet.indexOf(Column::Monsters), neitherYesNorNo(cell(Column::Monsters)));
        return *isYes;
    }

    static QString neitherYesNorNo(const QString& cell) { return tr("“%1” is neither yes nor no.").arg(cell.left(40)); }

    static QString unfitFor(const RatingSpec& spec, const QString& cell)
    {
        if (spec.kind == RatingSpec::Kind::Flag)
            return neitherYesNorNo(cell);
        if (spec.kind == RatingSpec::Kind::Dice)
            return tr("“%1” is not a pool of dice, such as 4D or 3D+1B.").arg(cell.left(40));
        return tr("“%1” is not a whole number from %2 to %3.")
            .arg(cell.left(40), number(spec.least), number(spec.most));
    }

    /// An army's ratings stand in any of its rows, and the first to give one counts.
    void readRatings(RatingSpec::Owner owner, Ratings& ratings)
    {
        for (const auto& [column, rating] : m_ratings) {
            if (rating.spec.owner != owner)
                continue;
            const std::optional<QJsonValue> value = rating.valueIn(m_row->cells.value(column));
            if (!value)
                fail(column, unfitFor(rating.spec, m_row->cells.value(column)));
            if (const QJsonValue earlier = ratings.value(rating.spec.key); earlier.isUndefined() || earlier.isNull())
                ratings.insert(rating.spec.key, *value);
            else if (!value->isNull() && *value != earlier)
                found.skipped << where(column, tr("It is given as %1 already.").arg(rating.cellFor(ratings)));
        }
    }

    QStringList training() const
    {
        static const QRegularExpression separator("[,;|\n]");
        static const QStringList standard = Settings().trainings;
        QStringList all;
        for (const QString& part : cell(Column::Training).split(separator)) {
            const QString plain = folded(part).replace("armor", "armour");
            const auto known = std::ranges::find_if(standard, [&](const QString& each) {
                return plain == folded(each) || plain == folded(trainingName(each));
            });
            if (!isBlank(part.trimmed()))
                all << (known == standard.end() ? part.simplified() : *known);
        }
        all.removeDuplicates();
        return all;
    }

    void readLeader()
    {
        if (skipAside(Column::Leader, !isLone() || !folded(name(Column::Leader)).isEmpty()))
            return;
        LeaderEntrant leader{.name = name(Column::Leader),
                             .hesitation = count(Column::Hesitation, bw::mostExponent),
                             .faction = unlessBlank(Column::Faction),
                             .army = unlessBlank(Column::Army),
                             .location = unlessBlank(Column::Location),
                             .player = unlessBlank(Column::Player),
                             .notes = cell(Column::Notes)};
        if (leader.name.isEmpty())
            fail(m_sheet.indexOf(Column::Leader), tr("The leader has no name."));
        for (qsizetype i = 0; i < m_row->cells.size(); ++i) {
            if (m_sheet.columns[i] != Column::Ability || isBlank(m_row->cells[i]))
                continue;
            const std::optional<qint64> exponent = parseWholeNumber(m_row->cells[i]);
            const auto rating = bw::parseRating(exponent ? std::to_string(*exponent) : m_row->cells[i].toStdString());
            if (!rating)
                fail(i, tr("“%1” is not a rating, such as B4 or G5.").arg(m_row->cells[i].left(40)));
            if (m_sheet.heading(i).isEmpty())
                fail(i, tr("An ability needs its name at the head of its column."));
            leader.abilities.set(spelling(m_sheet.heading(i)).toStdString(), *rating);
        }
        readRatings(RatingSpec::Owner::Leader, leader.ratings);
        found.leaders.push_back(leader);
    }

    static QString spelling(const QString& ability)
    {
        static const QStringList known = abilityNames({});
        return known.value(std::ranges::find(known, nameKey(ability), nameKey) - known.begin(), ability);
    }

    const Sheet& m_sheet;
    const SheetRow* m_row = nullptr;
    std::map<qsizetype, RatingColumn> m_ratings;
    QHash<QString, QList<std::size_t>> m_armies; ///< By name, the latest first.
    std::size_t m_army = 0;                      ///< Of the row above.
};

} // namespace

Entrants readEntrants(const Sheet& sheet)
{
    return SheetReader(sheet).found;
}

} // namespace wt
