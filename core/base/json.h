#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QString>

#include <array>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

/// Plain values to and from JSON, from one description of each type.
///
/// A struct declares `const Fields& schema(Tag<T>)` in this namespace, an enum `const Names& names(Tag<T>)`, and
/// anything else specialises Codec. Reading is strict, and throws an Error that names the key and the cause.
namespace wt::json {

inline constexpr qsizetype mostItems = 100'000;
inline constexpr qsizetype mostCharacters = 100'000;

template <class T>
struct Tag {};

struct Range {
    qint64 least = -1'000'000'000;
    qint64 most = 1'000'000'000;
};

/// Where a value stands in its document, and what numbers may stand there.
struct At {
    const At* parent = nullptr;
    const char* key = nullptr;
    qsizetype index = -1;
    Range range;

    At item(qsizetype i) const { return {this, nullptr, i, range}; }
    QString path() const;
    [[noreturn]] void fail(const QString& cause) const;
};

struct Field {
    const char* key;
    void (*read)(const QJsonValue& value, void* owner, const At& at);
    /// Undefined for an empty value that is also the default.
    QJsonValue (*write)(const void* owner, bool evenIfEmpty);
    Range range;
    bool isRequired = false;
    bool isAlwaysWritten = false;

    Field within(qint64 least, qint64 most) const
    {
        return {key, read, write, {least, most}, isRequired, isAlwaysWritten};
    }
    Field required() const { return {key, read, write, range, true, true}; }
    Field always() const { return {key, read, write, range, isRequired, true}; }
};
using Fields = std::vector<Field>;
/// An enum's names, in the order of its values.
using Names = std::vector<const char*>;

Fields operator+(Fields first, const Fields& second);

/// Whether two keywords are the same but for letter case, and for spaces, hyphens and underscores.
bool sameKeyword(const QString& typed, const char* keyword);

QJsonValue parse(const QByteArray& bytes);
QByteArray compact(const QJsonValue& objectOrArray);
QByteArray indented(const QJsonValue& objectOrArray);

bool readBool(const QJsonValue& value, const At& at);
qint64 readInteger(const QJsonValue& value, const At& at);
double readReal(const QJsonValue& value, const At& at);
QString readString(const QJsonValue& value, const At& at);
int readName(const QJsonValue& value, const Names& names, const At& at);
QJsonArray readArray(const QJsonValue& value, const At& at, qsizetype exactSize = -1);
QJsonObject readObject(const QJsonValue& value, const At& at);
void readFields(const QJsonValue& value, void* owner, const Fields& fields, const At& at);
QJsonObject writeFields(const void* owner, const Fields& fields);

template <class T>
struct Codec {
    static void read(const QJsonValue& value, T& out, const At& at)
    {
        if constexpr (std::is_same_v<T, bool>)
            out = readBool(value, at);
        else if constexpr (std::is_integral_v<T>)
            out = static_cast<T>(readInteger(value, at));
        else if constexpr (std::is_floating_point_v<T>)
            out = readReal(value, at);
        else if constexpr (std::is_enum_v<T>)
            out = static_cast<T>(readName(value, names(Tag<T>{}), at));
        else if constexpr (std::is_same_v<T, QString>)
            out = readString(value, at);
        else if constexpr (std::is_same_v<T, std::string>)
            out = readString(value, at).toStdString();
        else if constexpr (std::is_same_v<T, QJsonObject>)
            out = readObject(value, at);
        else if constexpr (std::ranges::range<T>)
            readItems(value, out, at);
        else
            readFields(value, &out, schema(Tag<T>{}), at);
    }

    static QJsonValue write(const T& value)
    {
        if constexpr (std::is_same_v<T, bool> || std::is_floating_point_v<T> || std::is_same_v<T, QString> ||
                      std::is_same_v<T, QJsonObject>)
            return value;
        else if constexpr (std::is_integral_v<T>)
            return static_cast<qint64>(value);
        else if constexpr (std::is_enum_v<T>)
            return QLatin1String(names(Tag<T>{}).at(static_cast<std::size_t>(value)));
        else if constexpr (std::is_same_v<T, std::string>)
            return QString::fromStdString(value);
        else if constexpr (std::ranges::range<T>)
            return writeItems(value);
        else
            return writeFields(&value, schema(Tag<T>{}));
    }

private:
    static void readItems(const QJsonValue& value, T& out, const At& at)
    {
        constexpr bool grows = requires { out.clear(); };
        const QJsonArray items = readArray(value, at, grows ? -1 : std::ssize(out));
        if constexpr (grows) {
            out.clear();
            out.resize(items.size());
        }
        for (qsizetype i = 0; i < items.size(); ++i)
            Codec<typename T::value_type>::read(items[i], out[i], at.item(i));
    }

    static QJsonArray writeItems(const T& values)
    {
        QJsonArray items;
        for (const auto& item : values)
            items.append(Codec<typename T::value_type>::write(item));
        return items;
    }
};

template <class T>
struct Codec<std::optional<T>> {
    static void read(const QJsonValue& value, std::optional<T>& out, const At& at)
    {
        if (value.isNull())
            out.reset();
        else
            Codec<T>::read(value, out.emplace(), at);
    }
    static QJsonValue write(const std::optional<T>& value) { return value ? Codec<T>::write(*value) : QJsonValue(); }
};

template <class Owner, class Member>
Owner ownerOf(Member Owner::*);

/// `field<&Unit::name>("name")`. More members reach further in, to lay a nested struct out flat.
template <auto First, auto... Rest>
Field field(const char* key)
{
    using Owner = decltype(ownerOf(First));
    using Value = std::remove_cvref_t<decltype(((std::declval<Owner>().*First).*....*Rest))>;
    const auto read = [](const QJsonValue& value, void* owner, const At& at) {
        Codec<Value>::read(value, ((static_cast<Owner*>(owner)->*First).*....*Rest), at);
    };
    const auto write = [](const void* owner, bool evenIfEmpty) -> QJsonValue {
        static const Owner blank{};
        const Value& value = ((static_cast<const Owner*>(owner)->*First).*....*Rest);
        if (!evenIfEmpty && value == Value{} && value == ((blank.*First).*....*Rest))
            return QJsonValue::Undefined;
        return Codec<Value>::write(value);
    };
    return {key, read, write};
}

template <class T>
T read(const QJsonValue& value, const At& at = {})
{
    T result{};
    Codec<T>::read(value, result, at);
    return result;
}

template <class T>
QJsonValue write(const T& value)
{
    return Codec<T>::write(value);
}

template <class T>
T decode(const QByteArray& bytes)
{
    return read<T>(parse(bytes));
}

template <class T>
QByteArray encode(const T& value)
{
    return compact(write(value));
}

} // namespace wt::json
