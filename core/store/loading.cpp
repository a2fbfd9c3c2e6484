#include "core/store/loading.h"

#include "core/campaign/campaign_json.h"
#include "core/store/database.h"
#include "core/store/fault.h"
#include "core/store/index_keys.h"
#include "core/store/rows.h"

#include <QCoreApplication>

#include <future>

namespace wt {
namespace {

Rows rowsOf(Database& database, const QString& table)
{
    Rows rows;
    database.run("SELECT id, CAST(body AS BLOB) FROM " + table + " ORDER BY id", {}, [&](const QSqlQuery& row) {
        rows.push_back({table, row.value(0).toLongLong(), 0, row.value(1).toByteArray()});
        requireWithinLimits(rows.size(), rows.back().body->size());
    });
    return rows;
}

/// With a counter that has fallen behind, the next new thing would take the place of an old one.
void requireSoundIds(Database& database, const Campaign& campaign)
{
    qint64 highest = database.value("SELECT max(id) FROM entry").toLongLong();
    bool isSound = campaign.all<Settings>().size() == 1 && campaign.lastId <= keys::entryIdMask &&
                   database.value("SELECT count(*) FROM settings").toInt() <= 1;
    Campaign::forEachTable([&](const char*, auto table) {
        for (const auto& thing : campaign.*table) {
            isSound = isSound && thing.id.value > 0;
            highest = std::max(highest, thing.id.value);
        }
    });
    if (!isSound || highest > campaign.lastId)
        throw Error(QCoreApplication::translate("Rows", "Its things are not numbered as they should be."));
}

} // namespace

Campaign readCampaign(Database& database)
{
    Campaign campaign;
    try {
        campaign.lastId = database.value("SELECT last_id FROM file").toLongLong();
        // Decoding is most of the time that opening takes, so each long table has a thread.
        constexpr std::size_t manyRows = 300;
        std::vector<std::future<void>> decoding;
        Campaign::forEachTable([&](const char* name, auto) {
            Rows rows = rowsOf(database, QLatin1String(name));
            const std::launch how = rows.size() > manyRows ? std::launch::async : std::launch::deferred;
            decoding.push_back(std::async(how, [&campaign, rows = std::move(rows)] {
                for (const Row& row : rows)
                    applyRow(campaign, row);
            }));
        });
        for (std::future<void>& table : decoding)
            table.get();
        requireSoundIds(database, campaign);
    } catch (const FileError&) {
        throw;
    } catch (const Error& error) {
        throw FileError(Fault::Damaged, database.path(), error.message());
    }
    return campaign;
}

} // namespace wt
