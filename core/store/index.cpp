#include "core/store/index.h"

#include "core/base/error.h"
#include "core/base/folding.h"
#include "core/base/text.h"
#include "core/campaign/chronicle_edits.h"
#include "core/report/phrases.h"
#include "core/store/database.h"
#include "core/store/index_keys.h"
#include "core/systems/systems.h"

#include <QRegularExpression>

#include <set>

namespace wt {
namespace {

using keys::Facet;

/// "Black-wood" is kept as "black wood" and as "blackwood".
QString indexed(const QString& text)
{
    static const QRegularExpression compound(R"(\b\w++(?:['\x{2019}\x{2010}-]\w++)+)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    QString words = folded(text);
    for (auto found = compound.globalMatch(text); found.hasNext();)
        words += u' ' + folded(found.next().captured()).remove(u' ');
    return words;
}

void putThing(Database& database, qint64 key, qint64 subject, const QString& text)
{
    if (text.trimmed().isEmpty())
        database.run("DELETE FROM search_thing WHERE rowid = ?", {key});
    else
        database.run("REPLACE INTO search_thing (rowid, words, subject, text) VALUES (?, ?, ?, ?)",
                     {key, indexed(text), subject, text});
}

/// It stands under the one key that no thing has.
QVariant languageOfIndex(Database& database)
{
    return database.value("SELECT text FROM search_thing WHERE rowid = 0");
}

void setLanguageOfIndex(Database& database, const QString& code)
{
    database.run("REPLACE INTO search_thing (rowid, words, subject, text) VALUES (0, '', 0, ?)", {code});
}

/// The name that an entry's first subject gives up.
QString formerNameIn(const Entry& entry)
{
    static const QHash<QString, int> argumentOf{{"army.merged", 0},        {"battle.removed", 0}, {"battle.renamed", 0},
                                                {"roster.removed", 0},     {"roster.renamed", 2}, {"unit.removed", 0},
                                                {"aftermath.destroyed", 0}};
    return entry.subjects.empty() ? QString() : entry.phrase.args.value(argumentOf.value(entry.phrase.kind, -1));
}

std::vector<qint64> linksOf(const Entry& entry)
{
    std::vector<qint64> links = entry.subjects;
    links.push_back(keys::everyEntry);
    if (entry.phrase.kind == gameNightKind || entry.phrase.kind == recapKind)
        links.push_back(entry.phrase.kind == gameNightKind ? keys::gameNights : keys::recaps);
    return links;
}

using Texts = std::map<qint64, QString>;

template <class T>
void collect(Texts& texts, const T& thing)
{
    const auto put = [&](Facet facet, const QString& text) { texts[keys::ofThing(thing.id.value, facet)] = text; };
    if constexpr (requires { thing.notes; })
        put(Facet::Notes, thing.notes.players + u'\n' + thing.notes.gm);
    if constexpr (std::is_same_v<T, Appointment>)
        put(Facet::Notes, thing.text);
    else if constexpr (std::is_same_v<T, Battle>)
        put(Facet::BattleName, thing.name);
    else if constexpr (std::is_same_v<T, Unit>)
        put(Facet::UnitName, thing.name);
    else if constexpr (requires { thing.name, thing.notes; } && !std::is_same_v<T, Prisoners>)
        put(Facet::Name, thing.name);
    if constexpr (std::is_same_v<T, Army>) {
        for (const Unit& unit : thing.units)
            collect(texts, unit);
    }
}

void indexNamesAndNotes(Database& database, const Campaign& before, const Campaign& after)
{
    Texts was;
    Texts now;
    Campaign::forEachTable([&]<class T>(const char*, Table<T> Campaign::* table) {
        (after.*table).forEachChangeSince(before.*table, [&](Id<T> id, const T* thing) {
            if (const T* old = (before.*table).find(id))
                collect(was, *old);
            if (thing)
                collect(now, *thing);
        });
    });
    for (const auto& [key, text] : was)
        now.try_emplace(key);
    for (const auto& [key, text] : now) {
        if (text.trimmed() != was[key].trimmed())
            putThing(database, key, key >> keys::facetBits, text);
    }
}

/// A battle that cannot be read has no log to find, and must not stop an undo.
std::vector<Passage> changedPassages(const Draft& draft, BattleId id, const std::set<int>& parts)
{
    try {
        const Battle* battle = draft.battles.find(id);
        // The first part holds the names that all the others use.
        const auto isChanged = [&](int part) { return parts.contains(0) || parts.contains(part); };
        return battle ? systemOf(battle->system).passages(draft.record(id), isChanged) : std::vector<Passage>();
    } catch (const Error&) {
        return {};
    }
}

void indexLog(Database& database, const Draft& draft, BattleId battle, std::set<int> parts)
{
    for (const Passage& passage : changedPassages(draft, battle, parts)) {
        parts.erase(passage.part);
        QStringList lines;
        for (const LogLine& line : passage.lines)
            lines << line.text;
        const QString text = lines.join(u'\n');
        const qint64 key = keys::ofPassage(battle, passage.part);
        if (database.value("SELECT text FROM search_log WHERE rowid = ?", {key}).toString() != text)
            database.run("REPLACE INTO search_log (rowid, words, text) VALUES (?, ?, ?)", {key, indexed(text), text});
    }
    for (const int silent : parts)
        database.run("DELETE FROM search_log WHERE rowid = ?", {keys::ofPassage(battle, silent)});
}

} // namespace

void indexEntry(Database& database, const Entry* before, const Entry* after)
{
    if (before) {
        const qint64 position = keys::position(before->day, before->id.value, before->story);
        for (const qint64 link : linksOf(*before))
            database.run("DELETE FROM entry_link WHERE subject = ? AND position = ?", {link, position});
        database.run("DELETE FROM search_entry WHERE rowid = ?", {position});
        putThing(database, keys::ofThing(before->id.value, Facet::FormerName), 0, {});
    }
    if (after) {
        const qint64 position = keys::position(after->day, after->id.value, after->story);
        for (const qint64 link : linksOf(*after))
            database.run("INSERT OR IGNORE INTO entry_link VALUES (?, ?)", {link, position});
        database.run("INSERT INTO search_entry (rowid, words) VALUES (?, ?)",
                     {position, indexed(words(after->phrase))});
        if (const QString name = formerNameIn(*after); !name.isEmpty())
            putThing(database, keys::ofThing(after->id.value, Facet::FormerName), after->subjects.front(), name);
    }
}

void indexThings(Database& database, const Campaign& before, const Draft& after, const Rows& rows)
{
    if (const QVariant language = languageOfIndex(database); language != languageOfWords() && language != "mixed")
        setLanguageOfIndex(database, language.isNull() ? languageOfWords() : "mixed");
    indexNamesAndNotes(database, before, after);
    std::map<BattleId, std::set<int>> changed;
    for (const Row& row : rows) {
        if (row.table == battlePartTable)
            changed[{row.id}].insert(row.part);
    }
    for (auto& [battle, parts] : changed)
        indexLog(database, after, battle, std::move(parts));
}

bool isIndexedInOurLanguage(Database& database)
{
    const QVariant language = languageOfIndex(database);
    return language.isNull() || language == languageOfWords();
}

void indexAgain(Database& database, const std::vector<Entry>& entries, const Draft& campaign, const Progress& progress)
{
    const auto all = static_cast<double>(entries.size() + campaign.battles.size());
    double done = 0;
    for (const Entry& entry : entries) {
        progress(done++ / all);
        database.run("REPLACE INTO search_entry (rowid, words) VALUES (?, ?)",
                     {keys::position(entry.day, entry.id.value, entry.story), indexed(words(entry.phrase))});
    }
    for (const Battle& battle : campaign.battles) {
        progress(done++ / all);
        indexLog(database, campaign, battle.id, {0});
    }
    setLanguageOfIndex(database, languageOfWords());
}

QString matchFor(const QString& sought)
{
    QStringList terms;
    // Folding leaves no quotation mark, and within quotes AND is a word like any other.
    for (const QString& word : sought.simplified().split(u' ')) {
        const QString phrase = folded(word);
        if (phrase.contains(u' '))
            terms << QStringLiteral(R"(("%1"* OR "%2"*))").arg(phrase, QString(phrase).remove(u' '));
        else if (!phrase.isEmpty())
            terms << u'"' + phrase + "\"*";
    }
    return terms.join(" AND ");
}

} // namespace wt
