#include "core/campaign/common_json.h"
#include "core/campaign/map/whereabouts.h"
#include "core/exchange/sheets/rating_columns.h"
#include "core/exchange/sheets/roster_sheet.h"

namespace wt {
namespace {

QString cellOf(const Campaign& campaign, const Army& army, const Unit* unit, Column column)
{
    switch (column) {
    case Column::Faction:
        return campaign.nameOf(army.faction);
    case Column::Army:
        return army.name;
    case Column::Commander:
        return campaign.nameOf(army.commander);
    case Column::Location:
        return campaign.nameOf(nearestPlace(army));
    default:
        break;
    }
    switch (unit ? column : Column::Ignored) {
    case Column::Unit:
        return unit->name;
    case Column::Soldiers:
        return QString::number(unit->soldiers);
    case Column::Wounded:
        return QString::number(unit->wounded);
    case Column::Type:
        return json::write(unit->arm).toString();
    case Column::Training:
        return unit->training.join(u", ");
    case Column::Size:
        return unit->size > 0 ? QString::number(unit->size) : QString();
    case Column::Sight:
        return unit->sight == Sight::Day ? QString() : json::write(unit->sight).toString();
    case Column::Monsters:
        return unit->monsters ? "yes" : "";
    default:
        return {};
    }
}

} // namespace

QByteArray exportRoster(const Campaign& campaign)
{
    std::vector<std::pair<const Army*, const Unit*>> lines;
    for (const Army& army : campaign.armies) {
        for (const Unit& unit : army.units)
            lines.emplace_back(&army, &unit);
        if (army.units.empty())
            lines.emplace_back(&army, nullptr);
    }
    QList<QStringList> rows(std::ssize(lines) + 1);
    const auto addColumn = [&](const QString& heading, bool isRare, const auto& cellFor) {
        QStringList cells{heading};
        for (const auto& [army, unit] : lines)
            cells << cellFor(*army, unit);
        // The rarer columns are there only if some unit needs them.
        if (isRare && cells.count(QString()) == std::ssize(lines))
            return;
        for (qsizetype i = 0; i < rows.size(); ++i)
            rows[i] << cells[i];
    };
    for (const Column column : columnsOf(SheetKind::Units) | std::views::drop(1))
        addColumn(headingFor(column), column > Column::Location,
                  [&](const Army& army, const Unit* unit) { return cellOf(campaign, army, unit, column); });
    for (const RatingColumn& rating : ratingsOf(SheetKind::Units)) {
        addColumn(rating.heading(), true, [&](const Army& army, const Unit* unit) {
            if (rating.spec.owner == RatingSpec::Owner::Army)
                return rating.cellFor(army.ratings);
            return unit ? rating.cellFor(unit->ratings) : QString();
        });
    }
    return writeCells(rows);
}

} // namespace wt
