#include "core/exchange/battle_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/systems/systems.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct Envelope {
    Q_DECLARE_TR_FUNCTIONS(Envelope)
};

constexpr int formatVersion = 1;

/// Stray spaces around a name do not make it another name.
QJsonValue trimmed(const QJsonValue& value)
{
    const auto each = [](auto items) {
        for (auto&& item : items)
            item = trimmed(item);
        return QJsonValue(items);
    };
    if (value.isString())
        return value.toString().trimmed();
    return value.isArray() ? each(value.toArray()) : value.isObject() ? each(value.toObject()) : value;
}

QJsonValue take(QJsonObject& file, const char* key)
{
    for (auto entry = file.begin(); entry != file.end(); ++entry) {
        if (json::sameKeyword(entry.key(), key))
            return file.take(entry.key());
    }
    return QJsonValue::Undefined;
}

template <class T>
T require(QJsonObject& file, const char* key)
{
    const json::At at{.key = key};
    const QJsonValue value = take(file, key);
    if (value.isUndefined())
        at.fail(Envelope::tr("missing. A battle file begins {\"wartable\": 1, \"system\": \"pitched-battle\", …"));
    return json::read<T>(value, at);
}

} // namespace

BattleFile parseBattleFile(const QByteArray& bytes, qint64 seed, ReadTo stop)
{
    QJsonObject file = json::read<QJsonObject>(trimmed(json::parse(bytes)));
    if (const int version = require<int>(file, "wartable"); version != formatVersion)
        json::At{.key = "wartable"}.fail(
            Envelope::tr("this War Table reads format %1, not %2").arg(formatVersion).arg(version));
    BattleFile battle;
    const auto system = require<QString>(file, "system");
    try {
        battle.system = &systemOf(system);
    } catch (const Error& error) {
        json::At{.key = "system"}.fail(error.message());
    }
    if (const QJsonValue name = take(file, "name"); !name.isUndefined() && !name.isNull())
        battle.name = json::read<QString>(name, {.key = "name"});
    battle.record = battle.system->readFile(file, seed, stop);
    return battle;
}

BattleFile readBattleFile(const QString& path, qint64 seed, ReadTo stop)
{
    const QByteArray bytes = readFile(path);
    try {
        return parseBattleFile(bytes, seed, stop);
    } catch (const Error& error) {
        throw Error(path + ": " + error.message());
    }
}

QByteArray toJson(const BattleFile& battle)
{
    QJsonObject file = battle.system->writeFile(battle.record);
    file.insert(u"wartable", formatVersion);
    file.insert(u"system", battle.system->id());
    if (!battle.name.isEmpty())
        file.insert(u"name", battle.name);
    return json::indented(file);
}

} // namespace wt
