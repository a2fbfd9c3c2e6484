#include "core/document/document.h"

#include "core/base/error.h"
#include "core/campaign/aftermath/applied.h"
#include "core/campaign/invariants.h"
#include "core/store/rows.h"
#include "core/systems/battles.h"
#include "core/systems/systems.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace wt {

void Document::create(const QString& path, const Edit& fill)
{
    Draft contents;
    contents.editSettings().name = QFileInfo(path).completeBaseName();
    contents.editSettings().seed = QRandomGenerator::system()->generate();
    if (fill)
        fill(contents);
    Store::create(path, contents);
}

Document::Document(const QString& path) : m_path(path), m_store(path), m_campaign(m_store.load()) {}

Record Document::record(BattleId battle) const
{
    if (!m_records.contains(battle))
        m_records.insert(battle, new Record(m_store.record(battle)));
    return *m_records[battle];
}

Draft Document::draft() const
{
    return Draft(m_campaign, [this](BattleId battle) { return record(battle); });
}

void Document::edit(const Edit& change)
{
    Draft next = draft();
    change(next);
    commit(std::move(next));
}

void Document::commit(Draft next, const Progress& progress)
{
    Rows rows;
    write([&] {
        updateOpenBattles(next, m_campaign);
        rows = m_store.commit(m_campaign, next, progress);
    });
    if (rows.empty())
        return;
    for (auto& [battle, record] : next.records)
        m_records.insert(battle, new Record(std::move(record)));
    m_campaign = std::move(static_cast<Campaign&>(next));
    emit changed(Change(rows));
}

void Document::travel(Direction direction)
{
    Campaign next = m_campaign;
    Rows restored;
    const auto reread = [this](BattleId battle) {
        const Record* cached = m_records[battle];
        return m_store.record(battle, cached ? *cached : Record());
    };
    std::map<BattleId, Record> records;
    write([&] {
        m_store.travel(direction, m_campaign, [&](const Rows& rows) {
            restored = rows;
            for (const Row& row : rows)
                applyRow(next, row);
            // Within the transaction, so that nothing is left to fail once it has been committed.
            for (const BattleId battle : Change(rows).ids<Battle>()) {
                if (m_records.contains(battle))
                    records[battle] = reread(battle);
            }
            return Draft(next,
                         [&](BattleId battle) { return records.contains(battle) ? records[battle] : reread(battle); });
        });
    });
    for (auto& [battle, record] : records)
        m_records.insert(battle, new Record(std::move(record)));
    m_campaign = std::move(next);
    emit changed(Change(restored));
}

void Document::translateIndex(const Progress& progress)
{
    try {
        if (m_store.isIndexedInOurLanguage())
            return;
        emit aboutToWrite();
        m_store.translateIndex(draft(), progress);
    } catch (const Error&) {
        // A file that cannot be written can still be read, and searched by its names. The next edit will say why.
        return;
    }
}

void Document::write(const std::function<void()>& work)
{
    emit aboutToWrite();
    try {
        work();
    } catch (const FileError& error) {
        emit faulted(error);
        throw;
    }
}

QStringList Document::check(const Progress& progress) const
{
    QStringList problems = m_store.damage() + brokenInvariants(m_campaign);
    const auto attempt = [&](const QString& subject, const std::function<void()>& verify) {
        try {
            verify();
        } catch (const Error& error) {
            problems << tr("%1: %2").arg(subject, error.message());
        }
    };
    double done = 0;
    for (const Battle& battle : m_campaign.battles) {
        progress(done++ / static_cast<double>(m_campaign.battles.size()));
        attempt(battle.name, [&] {
            systemOf(battle.system).verify(m_store.record(battle.id));
            appliedAftermathOf(m_campaign, battle);
        });
    }
    attempt(tr("The chronicle"), [&] { m_store.entries(); });
    for (const Leader& leader : m_campaign.leaders) {
        if (!leader.portrait.isEmpty() && m_store.picture(leader.portrait).isEmpty())
            problems << tr("The portrait of %1 is missing.").arg(leader.name);
    }
    if (const QString& map = m_campaign.settings().ground.picture; !map.isEmpty() && m_store.picture(map).isEmpty())
        problems << tr("The picture of the map is missing.");
    return problems;
}

} // namespace wt
