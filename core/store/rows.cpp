#include "core/store/rows.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/campaign_json.h"
#include "core/systems/systems.h"

#include <QCoreApplication>
#include <QLocale>

namespace wt {
namespace {

Rows changedThings(const Campaign& before, const Campaign& after)
{
    Rows rows;
    Campaign::forEachTable([&]<class T>(const char* name, Table<T> Campaign::* table) {
        requireWithinLimits((after.*table).size(), 0);
        (after.*table).forEachChangeSince(before.*table, [&](Id<T> id, const T* thing) {
            Row& row = rows.emplace_back(Row{QLatin1String(name), id.value});
            if (!thing)
                return;
            const QJsonValue body = json::write(*thing);
            // What is written must open again, so an edit meets the same limits as a file does.
            json::read<T>(body, {.key = name});
            row.body = json::compact(body);
        });
    });
    return rows;
}

template <class T>
T thingIn(const Row& row, const char* table)
{
    if constexpr (std::is_same_v<T, KeptAftermath>) {
        return {{row.id}, *row.body};
    } else {
        const json::At at{.key = table};
        T thing = json::read<T>(json::parse(*row.body), at.item(row.id));
        thing.id = {row.id};
        return thing;
    }
}

void requireReadable(const Battle& battle, const Record& record)
{
    Record asStored;
    for (const Part& part : record)
        asStored.emplace_back(part.json());
    systemOf(battle.system).verify(asStored);
}

} // namespace

Rows changedRows(const Campaign& before, const Draft& draft)
{
    Rows changes = changedThings(before, draft);
    for (const auto& [battle, now] : draft.records) {
        const Record was = draft.storedRecord(battle);
        const std::size_t first = changes.size();
        for (int i = 0; i < std::max(std::ssize(was), std::ssize(now)); ++i) {
            if (i >= std::ssize(now))
                changes.push_back({battlePartTable, battle.value, i});
            else if (i >= std::ssize(was) || was[i] != now[i])
                changes.push_back({battlePartTable, battle.value, i, now[i].json()});
        }
        // Only so long a part can hold a text or a list that is past its limit.
        const auto isLong = [](const Row& row) { return row.body && row.body->size() > json::mostCharacters; };
        if (std::ranges::any_of(changes | std::views::drop(first), isLong))
            requireReadable(draft.battles[battle], now);
    }
    for (const Entry& entry : draft.entries)
        changes.push_back({entryTable, entry.id.value, 0, json::encode(entry)});
    for (const EntryId entry : draft.removedEntries)
        changes.push_back({entryTable, entry.value});
    for (const Row& row : changes)
        requireWithinLimits(0, row.body ? row.body->size() : 0);
    return changes;
}

void requireWithinLimits(std::size_t rows, qsizetype bodyBytes)
{
    constexpr std::size_t mostRows = 1'000'000;
    constexpr qsizetype mostBodyBytes = qsizetype{32} << 20;
    if (rows > mostRows)
        throw Error(QCoreApplication::translate("Rows", "A campaign holds at most %1 things of one kind.")
                        .arg(number(mostRows)));
    if (bodyBytes > mostBodyBytes)
        throw Error(QCoreApplication::translate("Rows", "No one thing in a campaign can be larger than %1.")
                        .arg(QLocale().formattedDataSize(mostBodyBytes, 0)));
}

void applyRow(Campaign& campaign, const Row& row)
{
    Campaign::forEachTable([&]<class T>(const char* name, Table<T> Campaign::* table) {
        if (row.table != QLatin1String(name))
            return;
        if (row.body)
            (campaign.*table).put(thingIn<T>(row, name));
        else if constexpr (!std::is_same_v<T, Settings>)
            (campaign.*table).remove({row.id});
    });
}

bool isTableOfThings(const QString& name)
{
    bool found = false;
    Campaign::forEachTable([&](const char* table, auto) { found = found || name == QLatin1String(table); });
    return found;
}

} // namespace wt
