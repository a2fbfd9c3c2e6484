#include "core/document/document.h"

#include "core/base/error.h"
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
    updateOpenBattles(next, m_campaign);
    const Rows rows = m_store.commit(m_campaign, next);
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
    m_store.travel(direction, m_campaign, [&](const Rows& rows) {
        restored = rows;
        for (const Row& row : rows)
            applyRow(next, row);
        return Draft(next, reread);
    });
    const Change change(restored);
    for (const BattleId battle : change.ids<Battle>()) {
        if (Record* cached = m_records[battle])
            *cached = reread(battle);
    }
    m_campaign = std::move(next);
    emit changed(change);
}

QStringList Document::check() const
{
    QStringList problems = m_store.damage() + brokenInvariants(m_campaign);
    const auto attempt = [&](const QString& subject, const std::function<void()>& verify) {
        try {
            verify();
        } catch (const Error& error) {
            problems << tr("%1: %2").arg(subject, error.message());
        }
    };
    for (const Battle& battle : m_campaign.battles)
        attempt(battle.name, [&] { systemOf(battle.system).verify(m_store.record(battle.id)); });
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
