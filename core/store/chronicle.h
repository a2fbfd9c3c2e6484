#pragma once

#include "core/campaign/campaign.h"
#include "core/campaign/entry.h"

#include <QCoreApplication>

namespace wt {

class Database;

struct EntryFilter {
    QString words;
    std::vector<std::vector<qint64>> circles; ///< An entry must have a subject in each of these.
    std::optional<Day> from;
    EntryId after; ///< Of the entries on the day `from`, only those that were written later.
    std::optional<Day> to;
    bool bookkeeping = false;

    bool operator==(const EntryFilter&) const = default;
};

/// Something that a search has found.
struct Hit {
    enum class Kind { Thing, Gone, Entry, Log };

    Kind kind = Kind::Thing;
    qint64 id = 0; ///< Of the thing, the entry or the battle.
    int part = 0;  ///< Of the battle's record.
    QString label; ///< "Army"
    QString title;
    QString detail;
};

/// Reads the chronicle from the file, a page at a time. It lasts no longer than its Store.
class Chronicle {
    Q_DECLARE_TR_FUNCTIONS(Chronicle)

public:
    static constexpr int all = std::numeric_limits<int>::max();

    explicit Chronicle(Database& database) : m_database(database) {}

    /// The latest first.
    std::vector<EntryId> latest(const EntryFilter& filter, int most) const;
    std::optional<Entry> entry(EntryId id) const;
    /// The earliest first.
    std::vector<Entry> entries(const EntryFilter& filter, int most = all) const;
    /// The latest first.
    std::vector<Entry> gameNights() const;
    std::vector<Entry> recaps() const;

    /// Names, former names, notes, entries and battle logs, in that order, with at most `most` of each.
    std::vector<Hit> search(const Campaign& campaign, const QString& sought, int most) const;

private:
    std::vector<Entry> linkedTo(qint64 link) const;
    std::vector<Hit> searchThings(const Campaign& campaign, const QString& sought, int most) const;

    Database& m_database;
};

} // namespace wt
