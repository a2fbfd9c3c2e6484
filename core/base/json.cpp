#include "core/base/json.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QVarLengthArray>

#include <algorithm>
#include <cmath>

namespace wt::json {
namespace {

struct Json {
    Q_DECLARE_TR_FUNCTIONS(Json)
};

QString shown(const QJsonValue& value)
{
    if (value.isArray())
        return Json::tr("a list");
    if (value.isObject())
        return Json::tr("an object");
    return QString::fromUtf8(compact(QJsonArray{value})).sliced(1).chopped(1).left(60);
}

QJsonDocument documentOf(const QJsonValue& value)
{
    return value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject());
}

QString folded(QString keyword)
{
    return keyword.removeIf([](QChar c) { return c.isSpace() || c == u'-' || c == u'_'; }).toCaseFolded();
}

const Field& fieldFor(const QString& key, const Fields& fields, const At& at)
{
    // The first letter rules out most, and costs no search for the end of the key.
    const char first = key.isEmpty() ? '\0' : key.front().toLatin1();
    auto found =
        std::ranges::find_if(fields, [&](const Field& f) { return *f.key == first && key == QLatin1String(f.key); });
    if (found == fields.end())
        found = std::ranges::find_if(fields, [&](const Field& f) { return sameKeyword(key, f.key); });
    if (found != fields.end())
        return *found;
    QStringList known;
    for (const Field& field : fields)
        known << QLatin1String(field.key);
    at.fail(Json::tr("unknown key %1. The keys here are: %2").arg(shown(key), known.join(u", ")));
}

} // namespace

QString At::path() const
{
    QString above = parent ? parent->path() : QString();
    if (index >= 0)
        return above + u'[' + QString::number(index) + u']';
    if (!key)
        return above;
    return above.isEmpty() ? QString::fromUtf8(key) : above + u'.' + QString::fromUtf8(key);
}

void At::fail(const QString& cause) const
{
    const QString where = path();
    throw Error(where.isEmpty() ? cause : where + ": " + cause);
}

Fields operator+(Fields first, const Fields& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

bool sameKeyword(const QString& typed, const char* keyword)
{
    return folded(typed) == folded(QLatin1String(keyword));
}

QJsonValue parse(const QByteArray& bytes)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        const qsizetype line = bytes.left(error.offset).count('\n') + 1;
        throw Error(Json::tr("line %1: not valid JSON in UTF-8 (%2)").arg(line).arg(error.errorString()));
    }
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

QByteArray compact(const QJsonValue& objectOrArray)
{
    return documentOf(objectOrArray).toJson(QJsonDocument::Compact);
}

QByteArray indented(const QJsonValue& objectOrArray)
{
    return documentOf(objectOrArray).toJson(QJsonDocument::Indented);
}

bool readBool(const QJsonValue& value, const At& at)
{
    if (value.isBool())
        return value.toBool();
    const bool isTrue = sameKeyword(value.toString(), "true");
    if (!isTrue && !sameKeyword(value.toString(), "false"))
        at.fail(Json::tr("expected true or false, found %1").arg(shown(value)));
    return isTrue;
}

qint64 readInteger(const QJsonValue& value, const At& at)
{
    std::optional<double> whole;
    if (value.isString())
        whole = parseWholeNumber(value.toString());
    else if (value.isDouble() && value.toDouble() == std::floor(value.toDouble()))
        whole = value.toDouble();
    if (!whole)
        at.fail(Json::tr("expected a whole number, found %1").arg(shown(value)));
    if (*whole < static_cast<double>(at.range.least) || *whole > static_cast<double>(at.range.most))
        at.fail(
            Json::tr("%1 is not between %2 and %3").arg(shown(value), number(at.range.least), number(at.range.most)));
    return static_cast<qint64>(*whole);
}

double readReal(const QJsonValue& value, const At& at)
{
    if (!value.isDouble())
        at.fail(Json::tr("expected a number, found %1").arg(shown(value)));
    if (value.toDouble() < static_cast<double>(at.range.least) || value.toDouble() > static_cast<double>(at.range.most))
        at.fail(
            Json::tr("%1 is not between %2 and %3").arg(shown(value), number(at.range.least), number(at.range.most)));
    return value.toDouble();
}

QString readString(const QJsonValue& value, const At& at)
{
    if (!value.isString())
        at.fail(Json::tr("expected text in quotes, found %1").arg(shown(value)));
    QString text = value.toString();
    if (text.size() > mostCharacters)
        at.fail(Json::tr("the text is longer than the limit of %1 characters").arg(number(mostCharacters)));
    return text;
}

int readName(const QJsonValue& value, const Names& names, const At& at)
{
    const QString text = value.toString();
    auto found = std::ranges::find_if(names, [&](const char* name) { return text == QLatin1String(name); });
    if (found == names.end())
        found = std::ranges::find_if(names, [&](const char* name) { return sameKeyword(text, name); });
    if (found == names.end())
        at.fail(
            Json::tr("%1 is not one of: %2").arg(shown(value), QStringList(names.begin(), names.end()).join(u", ")));
    return static_cast<int>(found - names.begin());
}

QJsonArray readArray(const QJsonValue& value, const At& at, qsizetype exactSize)
{
    if (!value.isArray())
        at.fail(Json::tr("expected a list, found %1").arg(shown(value)));
    QJsonArray items = value.toArray();
    if (exactSize >= 0 && items.size() != exactSize)
        at.fail(Json::tr("expected %1 entries, found %2").arg(exactSize).arg(items.size()));
    if (items.size() > mostItems)
        at.fail(Json::tr("the list is longer than the limit of %1 entries").arg(number(mostItems)));
    return items;
}

QJsonObject readObject(const QJsonValue& value, const At& at)
{
    if (!value.isObject())
        at.fail(Json::tr("expected an object, found %1").arg(shown(value)));
    return value.toObject();
}

void readFields(const QJsonValue& value, void* owner, const Fields& fields, const At& at)
{
    const QJsonObject object = value.isNull() ? QJsonObject() : readObject(value, at);
    QVarLengthArray<bool, 64> seen(std::ssize(fields));
    std::ranges::fill(seen, false);
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const Field& field = fieldFor(entry.key(), fields, at);
        const QJsonValue member = entry.value();
        if (member.isNull())
            continue;
        const At here{&at, field.key, -1, field.range};
        if (seen[&field - fields.data()])
            here.fail(Json::tr("given twice"));
        seen[&field - fields.data()] = true;
        field.read(member, owner, here);
    }
    for (qsizetype i = 0; i < seen.size(); ++i) {
        if (fields[i].isRequired && !seen[i])
            At{&at, fields[i].key}.fail(Json::tr("missing"));
    }
}

QJsonObject writeFields(const void* owner, const Fields& fields)
{
    QJsonObject object;
    for (const Field& field : fields) {
        const QJsonValue value = field.write(owner, field.isAlwaysWritten);
        if (!value.isUndefined())
            object.insert(QLatin1String(field.key), value);
    }
    return object;
}

} // namespace wt::json
