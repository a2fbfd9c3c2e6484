#pragma once

#include <QString>

#include <vector>

namespace wt {

struct Settings;

namespace help {

enum class Book { Manual, Rules };

struct Page {
    Book book = Book::Manual;
    /// "map" for docs/map.md, and "rules/" and its id for a battle system's rules.
    QString name;
    QString title;
    QString markdown;
};

/// The manual, in the order of the README's table, and then the rules with this campaign's tables and house rules.
std::vector<Page> allPages(const Settings& settings);

QString rulesPageOf(const QString& system);
/// Where the program keeps a file of docs/.
QString resourceOf(const QString& file);
/// What follows the # in a link to that heading.
QString anchorOf(const QString& heading);

} // namespace help
} // namespace wt
