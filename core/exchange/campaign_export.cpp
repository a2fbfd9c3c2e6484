#include "core/exchange/campaign_export.h"

#include "core/base/error.h"
#include "core/campaign/campaign_json.h"
#include "core/campaign/invariants.h"
#include "core/systems/battles.h"
#include "core/systems/systems.h"

#include <QCoreApplication>

namespace wt {
namespace {

/// The keys of those that the campaign shows.
QStringList picturesOf(const Campaign& campaign)
{
    QStringList keys{campaign.settings().ground.picture};
    for (const Leader& leader : campaign.leaders)
        keys << leader.portrait;
    keys.removeDuplicates();
    keys.removeAll(QString());
    return keys;
}

constexpr int exportVersion = 1;

QByteArray listKey(const QByteArray& table)
{
    return table.endsWith('s') ? table : table.endsWith('y') ? table.chopped(1) + "ies" : table + 's';
}

class ExportReader {
    Q_DECLARE_TR_FUNCTIONS(ExportReader)

public:
    explicit ExportReader(QJsonObject file) : m_file(std::move(file))
    {
        if (const int version = json::read<int>(m_file.take(u"wartable"), {.key = "wartable"});
            version != exportVersion)
            throw Error(
                tr("This War Table reads campaign exports of format %1, not %2.").arg(exportVersion).arg(version));
        QJsonObject settings = json::readObject(m_file.take(u"settings"), {.key = "settings"});
        settings.insert(u"day", m_file.take(u"day"));
        settings.insert(u"id", draft.settings().id.value);
        draft.editSettings() = json::read<Settings>(settings, {.key = "settings"});
        Campaign::forEachTable([&]<class T>(const char* name, Table<T> Campaign::*) {
            if constexpr (!std::is_same_v<T, Settings>)
                forEach(listKey(name), [&](const QJsonValue& item, const json::At& at) { readThing<T>(item, at); });
        });
        forEach("chronicle", [&](const QJsonValue& item, const json::At& at) {
            const Entry& entry = draft.entries.emplace_back(json::read<Entry>(item, at));
            if (entry.day < -mostDay || entry.day > mostDay)
                at.fail(tr("its day is beyond the calendar"));
            claim(entry.id.value, at);
            reserve(entry.subjects);
        });
        readPictures();
        if (!m_file.isEmpty())
            throw Error(tr("The key “%1” is not known. A newer War Table may have written this file.")
                            .arg(m_file.begin().key().left(40)));
        if (const QStringList problems = brokenInvariants(draft); !problems.isEmpty())
            throw Error(problems.first());
    }

    Draft draft;

private:
    /// These lists are not held to `json::mostItems`: a long chronicle outgrows it.
    void forEach(const QByteArray& key, const std::function<void(const QJsonValue&, const json::At&)>& read)
    {
        const json::At at{.key = key.constData()};
        const QJsonValue list = m_file.take(QLatin1String(key));
        const QJsonArray items = list.isArray() || list.isUndefined() ? list.toArray() : json::readArray(list, at);
        for (qsizetype i = 0; i < items.size(); ++i)
            read(items[i], at.item(i));
    }

    template <class T>
    void readThing(const QJsonValue& item, const json::At& at)
    {
        QJsonObject body = json::readObject(item, at);
        const QJsonValue record = std::is_same_v<T, Battle> ? body.take(u"record") : QJsonValue();
        T thing = json::read<T>(body, at);
        claim(thing.id.value, at);
        if constexpr (requires { thing.units; }) {
            for (const Unit& unit : thing.units)
                reserve({unit.id.value});
        }
        if constexpr (std::is_same_v<T, Battle>)
            readRecord(thing, record, {&at, "record"});
        draft.all<T>().put(std::move(thing));
    }

    void readRecord(const Battle& battle, const QJsonValue& parts, const json::At& at)
    {
        Record record;
        for (const QJsonValue part : json::readArray(parts, at))
            record.emplace_back(json::compact(part));
        try {
            systemOf(battle.system).verify(record);
        } catch (const Error& error) {
            at.fail(error.message());
        }
        draft.setRecord(battle.id, record);
        reserve(subjectsOf(battle));
        reserve(battle.present);
    }

    void readPictures()
    {
        const QJsonValue pictures = m_file.take(u"pictures");
        for (const QString& key : picturesOf(draft)) {
            if (draft.addPicture(QByteArray::fromBase64(pictures[key].toString().toLatin1())) != key)
                json::At{.key = "pictures"}.fail(tr("%1 is missing or damaged").arg(key.left(64)));
        }
    }

    void claim(qint64 id, const json::At& at)
    {
        if (id <= draft.settings().id.value || m_ids.contains(id))
            at.fail(tr("its id is taken"));
        m_ids.insert(id);
        reserve({id});
    }

    /// What is gone keeps its number for good.
    void reserve(const std::vector<qint64>& ids)
    {
        for (const qint64 id : ids)
            draft.lastId = std::max(draft.lastId, id);
    }

    QJsonObject m_file;
    QSet<qint64> m_ids;
};

} // namespace

QByteArray exportCampaign(const Annals& annals, const std::function<QByteArray(const QString&)>& picture)
{
    QJsonObject settings = json::write(annals.campaign.settings()).toObject();
    settings.remove(u"id");
    QJsonObject file{
        {"wartable", exportVersion}, {"day", settings.take(u"day")}, {"chronicle", json::write(annals.entries)}};
    Campaign::forEachTable([&]<class T>(const char* name, Table<T> Campaign::* table) {
        QJsonArray items;
        for (const T& thing : annals.campaign.*table) {
            QJsonObject body = json::write(thing).toObject();
            if constexpr (std::is_same_v<T, Battle>) {
                QJsonArray parts;
                for (const Part& part : annals.record(thing.id))
                    parts.append(json::parse(part.json()));
                body.insert(u"record", parts);
            }
            items.append(body);
        }
        file.insert(QLatin1String(listKey(name)), items);
    });
    file.insert(u"settings", settings);
    QJsonObject pictures;
    for (const QString& key : picturesOf(annals.campaign))
        pictures.insert(key, QLatin1String(picture(key).toBase64()));
    file.insert(u"pictures", pictures);
    return json::indented(file);
}

bool isCampaignExport(const QJsonValue& file)
{
    return file[u"factions"].isArray() && file[u"armies"].isArray() && !file[u"day"].isUndefined();
}

Draft readCampaignExport(const QJsonValue& file)
{
    return ExportReader(file.toObject()).draft;
}

} // namespace wt
