#pragma once

#include "core/exchange/sheets/sheet.h"
#include "core/systems/system.h"

/// The battle systems' own ratings, as columns of a sheet.
namespace wt {

struct RatingColumn {
    const System* system = nullptr;
    RatingSpec spec;

    /// As the roster export heads it, in any language: "morale (phased-assault)".
    QString heading() const;
    /// Null for a cell that says nothing, or no. Nothing for one that cannot be this rating.
    std::optional<QJsonValue> valueIn(const QString& cell) const;
    QString cellFor(const Ratings& ratings) const;
};

/// A sheet of units has their armies' too.
std::vector<RatingColumn> ratingsOf(SheetKind kind);

struct HeadedRating {
    RatingColumn rating;
    bool isCertain = false; ///< "Range" or "Health" alone may well be some other game's.
};

/// By column, the rating that each heading names. Where two systems have it, the rest of the sheet decides.
std::map<qsizetype, HeadedRating> ratingsHeaded(const Sheet& sheet);

} // namespace wt
