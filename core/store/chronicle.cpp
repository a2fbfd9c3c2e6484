#include "core/store/chronicle.h"

#include "core/base/folding.h"
#include "core/campaign/campaign_json.h"
#include "core/report/phrases.h"
#include "core/report/subjects.h"
#include "core/store/database.h"
#include "core/store/index.h"
#include "core/store/index_keys.h"

namespace wt {
namespace {

using keys::Facet;

QString asJson(const std::vector<qint64>& ids)
{
    QStringList numbers;
    for (const qint64 id : ids)
        numbers << QString::number(id);
    return u'[' + numbers.join(u',') + u']';
}

Hit hitFor(const Campaign& campaign, Facet facet, qint64 id, const QString& text, const QString& sought)
{
    if (const Appointment* ahead = campaign.appointments.find({id}))
        return Hit{Hit::Kind::Entry,
                   id,
                   0,
                   Chronicle::tr("Entry"),
                   excerpt(text, sought),
                   campaign.calendar().text(ahead->day)};
    const qint64 heir = facet == Facet::FormerName ? heirOf(campaign, id) : id;
    const std::optional<Subject> subject = subjectOf(campaign, heir);
    if (!subject)
        return Hit{Hit::Kind::Gone, id, 0, Chronicle::tr("Gone"), text, Chronicle::tr("No longer in the campaign")};
    Hit hit{Hit::Kind::Thing, heir, 0, subject->kind, subject->name};
    if (facet == Facet::FormerName)
        hit.detail = (heir == id ? Chronicle::tr("Formerly %1") : Chronicle::tr("Took in %1")).arg(text);
    else if (facet == Facet::Notes)
        hit.detail = Chronicle::tr("Notes: %1").arg(excerpt(text, sought));
    else if (const Battle* battle = campaign.battles.find({id}))
        hit.detail = campaign.calendar().text(battle->day);
    return hit;
}

/// The latest entries that pass the filter, among those at the positions from `first` up to `end`.
std::vector<EntryId> entriesAt(Database& database, const EntryFilter& filter, qint64 first, qint64 end, int most)
{
    const QString match = matchFor(filter.words);
    const bool isSearch = !match.isEmpty();
    QString sql = isSearch ? "SELECT rowid AS position FROM search_entry WHERE search_entry MATCH ?"
                           : "SELECT position FROM entry_link WHERE subject = ?";
    sql += " AND position >= ? AND position < ? AND position & 1 >= ?";
    QVariantList values{isSearch ? QVariant(match) : QVariant(keys::everyEntry), first, end,
                        filter.bookkeeping ? 0 : keys::storyBit};
    for (const std::vector<qint64>& circle : filter.circles) {
        // The plus keeps SQLite from searching the words anew for each entry of the circle.
        sql += QLatin1String(isSearch ? " AND +position" : " AND position") +
               " IN (SELECT link.position FROM entry_link AS link"
               " WHERE link.subject IN (SELECT value FROM json_each(?)) AND link.position >= ?)";
        values << asJson(circle) << first;
    }
    std::vector<EntryId> ids;
    database.run(sql + " ORDER BY position DESC LIMIT ?", values << most,
                 [&](const QSqlQuery& row) { ids.push_back(keys::entryAt(row.value(0).toLongLong())); });
    return ids;
}

} // namespace

std::vector<EntryId> Chronicle::latest(const EntryFilter& filter, int most) const
{
    const qint64 first = keys::position(filter.from.value_or(-mostDay), filter.after.value + 1);
    const qint64 end = keys::position(filter.to.value_or(mostDay) + 1);
    // Circles are gathered whole before a page is cut. A faction's is large, but fills a page from recent entries.
    if (!filter.circles.empty() && most != all) {
        const QVariant recent = m_database.value("SELECT position FROM entry_link WHERE subject = ? AND position < ? "
                                                 "ORDER BY position DESC LIMIT 1 OFFSET ?",
                                                 {keys::everyEntry, end, qint64{most} * 40});
        if (!recent.isNull() && recent.toLongLong() > first) {
            if (std::vector<EntryId> ids = entriesAt(m_database, filter, recent.toLongLong(), end, most);
                std::ssize(ids) == most)
                return ids;
        }
    }
    return entriesAt(m_database, filter, first, end, most);
}

std::optional<Entry> Chronicle::entry(EntryId id) const
{
    const QVariant body = m_database.value("SELECT CAST(body AS BLOB) FROM entry WHERE id = ?", {id.value});
    return body.isNull() ? std::nullopt : std::optional(json::decode<Entry>(body.toByteArray()));
}

std::vector<Entry> Chronicle::entries(const EntryFilter& filter, int most) const
{
    std::vector<Entry> found;
    for (const EntryId id : latest(filter, most)) {
        if (std::optional<Entry> one = entry(id))
            found.push_back(std::move(*one));
    }
    std::ranges::reverse(found);
    return found;
}

std::vector<Entry> Chronicle::gameNights() const
{
    return linkedTo(keys::gameNights);
}

std::vector<Entry> Chronicle::recaps() const
{
    return linkedTo(keys::recaps);
}

std::vector<Entry> Chronicle::linkedTo(qint64 link) const
{
    std::vector<Entry> found = entries({.circles = {{link}}, .bookkeeping = true});
    std::ranges::reverse(found);
    return found;
}

std::vector<Hit> Chronicle::search(const Campaign& campaign, const QString& sought, int most) const
{
    const QString match = matchFor(sought);
    if (match.isEmpty())
        return {};
    std::vector<Hit> hits = searchThings(campaign, sought, most);

    // Story comes before bookkeeping.
    std::vector<EntryId> ids = latest({.words = sought}, most);
    if (std::ssize(ids) < most) {
        const QSet<EntryId> story(ids.begin(), ids.end());
        for (const EntryId id : latest({.words = sought, .bookkeeping = true}, most)) {
            if (std::ssize(ids) < most && !story.contains(id))
                ids.push_back(id);
        }
    }
    for (const EntryId id : ids) {
        if (const std::optional<Entry> found = entry(id))
            hits.push_back({Hit::Kind::Entry, id.value, 0, tr("Entry"), excerpt(words(found->phrase), sought),
                            campaign.calendar().text(found->day)});
    }

    m_database.run("SELECT rowid, text FROM search_log WHERE search_log MATCH ? ORDER BY rowid DESC LIMIT ?",
                   {match, most}, [&](const QSqlQuery& row) {
                       const qint64 key = row.value(0).toLongLong();
                       const BattleId battle{key >> keys::partBits};
                       hits.push_back({Hit::Kind::Log, battle.value, static_cast<int>(key - keys::ofPassage(battle, 0)),
                                       tr("Log"), excerpt(row.value(1).toString(), sought), campaign.nameOf(battle)});
                   });
    return hits;
}

std::vector<Hit> Chronicle::searchThings(const Campaign& campaign, const QString& sought, int most) const
{
    std::map<Facet, std::vector<qint64>> found;
    m_database.run("SELECT rowid FROM search_thing WHERE search_thing MATCH ? ORDER BY rowid", {matchFor(sought)},
                   [&](const QSqlQuery& row) {
                       const qint64 key = row.value(0).toLongLong();
                       found[keys::facetOf(key)].push_back(key);
                   });
    std::vector<Hit> hits;
    QSet<qint64> listed;
    for (auto& [facet, rows] : found) {
        // A long war has many battles at one place, and the latest is the likeliest.
        if (facet == Facet::BattleName || facet == Facet::FormerName)
            std::ranges::reverse(rows);
        rows.resize(std::min<std::size_t>(rows.size(), most));
        for (const qint64 key : rows) {
            m_database.run("SELECT subject, text FROM search_thing WHERE rowid = ?", {key}, [&](const QSqlQuery& row) {
                const Hit hit =
                    hitFor(campaign, keys::facetOf(key), row.value(0).toLongLong(), row.value(1).toString(), sought);
                if (!listed.contains(hit.id))
                    hits.push_back(hit);
                listed.insert(hit.id);
            });
        }
    }
    const QString whole = folded(sought);
    std::ranges::stable_partition(hits, [&](const Hit& hit) { return folded(hit.title) == whole; });
    return hits;
}

} // namespace wt
