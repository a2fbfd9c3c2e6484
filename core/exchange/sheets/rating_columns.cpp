#include "core/exchange/sheets/rating_columns.h"

#include "core/base/folding.h"
#include "core/dice/sifrp.h"
#include "core/systems/systems.h"

namespace wt {
namespace {

/// One way to take a heading.
struct Reading {
    qsizetype column = 0;
    RatingColumn rating;
    bool namesSystem = false;
    bool fits = false;
};

/// One slip does not count against a column, so that it is refused by its row and not passed over.
bool fitsMostCells(const Sheet& sheet, qsizetype column, const RatingColumn& rating)
{
    int balance = 0;
    for (const SheetRow& row : sheet.rows | std::views::drop(sheet.header.value_or(-1) + 1)) {
        if (const QString cell = row.cells.value(column); !isBlank(cell))
            balance += rating.valueIn(cell) ? 1 : -1;
    }
    return balance >= 0;
}

std::vector<Reading> readingsOf(const Sheet& sheet)
{
    QStringList headings;
    for (qsizetype i = 0; i < std::ssize(sheet.columns); ++i)
        headings << folded(sheet.heading(i));
    std::vector<Reading> all;
    for (const RatingColumn& rating : ratingsOf(sheet.kind)) {
        const QStringList bare{folded(rating.spec.key), folded(rating.spec.label)};
        QStringList full;
        for (const QString& name : bare)
            full << name + u' ' + folded(rating.system->id()) << name + u' ' + folded(rating.system->name());
        for (qsizetype i = 0; i < headings.size(); ++i) {
            if (const bool namesSystem = full.contains(headings[i]); namesSystem || bare.contains(headings[i]))
                all.push_back({i, rating, namesSystem, fitsMostCells(sheet, i, rating)});
        }
    }
    return all;
}

} // namespace

QString RatingColumn::heading() const
{
    return QStringLiteral("%1 (%2)").arg(spec.key, system->id());
}

std::optional<QJsonValue> RatingColumn::valueIn(const QString& cell) const
{
    if (isBlank(cell))
        return QJsonValue();
    if (spec.kind == RatingSpec::Kind::Flag) {
        const std::optional<bool> isYes = yesOrNoIn(cell);
        return isYes ? std::optional(*isYes ? QJsonValue(true) : QJsonValue()) : std::nullopt;
    }
    if (spec.kind == RatingSpec::Kind::Dice) {
        const std::optional<sifrp::Pool> pool = sifrp::parsePool(cell.toStdString());
        return pool ? std::optional(QJsonValue(QString::fromStdString(toString(*pool)))) : std::nullopt;
    }
    const std::optional<qint64> value = wholeNumberIn(cell);
    return value && *value >= spec.least && *value <= spec.most ? std::optional(QJsonValue(*value)) : std::nullopt;
}

QString RatingColumn::cellFor(const Ratings& ratings) const
{
    const QJsonValue value = ratings.value(spec.key);
    if (spec.kind == RatingSpec::Kind::Flag)
        return value.toBool() ? "yes" : "";
    return value.toVariant().toString();
}

std::vector<RatingColumn> ratingsOf(SheetKind kind)
{
    std::vector<RatingColumn> all;
    for (const System* system : allSystems()) {
        for (const RatingSpec& spec : system->needs().ratings) {
            if ((spec.owner == RatingSpec::Owner::Leader) == (kind == SheetKind::Leaders))
                all.push_back({system, spec});
        }
    }
    return all;
}

std::map<qsizetype, HeadedRating> ratingsHeaded(const Sheet& sheet)
{
    const std::vector<Reading> readings = readingsOf(sheet);
    QHash<const System*, int> fitting;
    for (const Reading& reading : readings)
        fitting[reading.rating.system] += reading.fits ? 1 : 0;
    const auto weightOf = [&](const Reading& reading) { return reading.fits ? fitting[reading.rating.system] : 0; };
    const int enough = sheet.kind == SheetKind::Units ? 3 : 2;

    std::map<qsizetype, HeadedRating> headed;
    QHash<qsizetype, int> weights;
    for (const Reading& reading : readings) {
        if (const int weight = weightOf(reading); weight > weights.value(reading.column, -1)) {
            weights[reading.column] = weight;
            headed[reading.column] = {reading.rating, reading.namesSystem || weight >= enough};
        }
    }
    return headed;
}

} // namespace wt
