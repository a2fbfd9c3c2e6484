#include "tests/fuzz/json_mutation.h"

#include "core/base/json.h"

#include <QJsonDocument>

namespace wt::test {
namespace {

class Mutation {
public:
    explicit Mutation(Generator& random) : m_random(random) {}

    /// Goes down at random, and changes what it stops at.
    QJsonValue of(const QJsonValue& value, const QString& key = {})
    {
        const bool stops = m_random.below(8) == 0;
        if (QJsonObject object = value.toObject(); !object.isEmpty()) {
            const QString member = any(object.keys());
            remember(member, object[member]);
            const QString stranger = any(seen().keys());
            if (!stops)
                object[member] = of(object[member], member);
            else if (m_random.below(2) == 0)
                object.remove(member);
            else
                object.insert(stranger, any(seen()[stranger]));
            return object;
        }
        if (QJsonArray items = value.toArray(); !items.isEmpty()) {
            const int at = m_random.below(static_cast<int>(items.size()));
            if (!stops)
                items[at] = of(items[at]);
            else if (m_random.below(2) == 0)
                items.removeAt(at);
            for (int copies = stops ? m_random.below(4) : 0; copies > 0 && !items.isEmpty(); --copies)
                items.insert(at, any(items));
            return items;
        }
        return inPlaceOf(value, key);
    }

private:
    template <class List>
    typename List::value_type any(const List& list)
    {
        return list[m_random.below(static_cast<int>(list.size()))];
    }

    QJsonValue inPlaceOf(const QJsonValue& value, const QString& key)
    {
        static const QJsonArray edges{
            0,    1,   -1,    2,       3,    10,         30,           31,           100,          365, 999,
            1000, 1e6, 1e8,   1e9,     -1e9, 0x7fffffff, 1e18,         1e308,        -1e308,       0.5, 1e-300,
            "",   " ", "NaN", "%1<b>", true, false,      QJsonValue(), QJsonArray(), QJsonObject()};
        const int how = m_random.below(3);
        if (how == 0 && value.isDouble())
            return value.toDouble() + m_random.below(9) - 4;
        if (how < 2 && seen().contains(key))
            return any(seen()[key]);
        return any(edges);
    }

    /// The values that each key has had in any input, so that what one file uses can turn up in another.
    static QMap<QString, QJsonArray>& seen()
    {
        static QMap<QString, QJsonArray> all;
        return all;
    }

    static void remember(const QString& key, const QJsonValue& value)
    {
        constexpr int mostValues = 40;
        if (seen().size() < 500 || seen().contains(key)) {
            if (QJsonArray& values = seen()[key]; values.size() < mostValues && !values.contains(value))
                values << value;
        }
    }

    Generator& m_random;
};

QByteArray mutated(const QByteArray& bytes, Generator& random)
{
    const QJsonDocument document = QJsonDocument::fromJson(bytes);
    if (document.isNull())
        return {};
    QJsonValue value = document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
    for (int changes = random.die(3); changes > 0; --changes)
        value = Mutation(random).of(value);
    return json::compact(value);
}

} // namespace

QByteArray withJsonMutated(const QByteArray& bytes, Generator& random)
{
    if (QByteArray whole = mutated(bytes, random); !whole.isEmpty())
        return whole;
    QByteArrayList lines = bytes.split('\n');
    for (int attempt = 0; attempt < 10; ++attempt) {
        QByteArray& line = lines[random.below(static_cast<int>(lines.size()))];
        if (const QByteArray changed = mutated(line, random); !changed.isEmpty()) {
            line = changed;
            return lines.join('\n');
        }
    }
    return {};
}

} // namespace wt::test
