#pragma once

#include "core/campaign/campaign_json.h"
#include "core/campaign/map/map_edits.h"
#include "core/campaign/roster.h"
#include "core/exchange/entrants.h"
#include "core/exchange/imports/import_report.h"

#include <QCoreApplication>
#include <QMap>

namespace wt {

/// Brings a file's things into a campaign, each at most once however often the file comes.
///
/// The campaign's Origin remembers what each key became, and what the file said of it. So a thing is found again under
/// a new name, a value that the GM has left alone follows the file, and one that the GM has changed stays.
class Intake {
    Q_DECLARE_TR_FUNCTIONS(Intake)

public:
    /// Keys are told apart within one `source`.
    Intake(Draft& into, ImportReport& reportTo, QString source, bool overwrite);

    /// `fill` writes what the file says onto a thing. A key that is new stands for the `namesake` if there is one, and
    /// else for a new thing that starts as `blank`. Returns nothing for what the GM has deleted.
    template <class T, class Fill>
    Id<T> bring(const QString& key, Id<T> namesake, const Fill& fill, T blank = {}, ArmyId within = {})
    {
        const QJsonValue memory = m_memory.value(key);
        const Id<T> remembered{memory[u"id"].toInteger()};
        const T* present = find(remembered, within);
        if (!present)
            present = find(namesake, within);
        T told{};
        fill(told);
        if (!present && remembered && isLeftDeleted(nameIn(told)))
            return {};
        if (present) {
            told.id = present->id;
            update(*present, fill, present->id == remembered ? memory : json::write(T{}));
        } else {
            fill(blank);
            told.id = add(std::move(blank), within);
        }
        m_memory.insert(key, json::write(told));
        return told.id;
    }

    /// Whether the file's value is to replace one of the GM's. Reports it as theirs if not.
    bool overrules(const QString& sentence);
    bool isNew(qint64 id) const { return id > m_lastIdBefore; }
    bool knows(const QString& key) const { return m_memory.contains(key); }
    /// For what is not brought field by field.
    qint64 recall(const QString& key) const { return m_memory.value(key)[u"id"].toInteger(); }
    void remember(const QString& key, qint64 id) { m_memory.insert(key, QJsonObject{{"id", id}}); }
    bool isLeftDeleted(const QString& name);
    /// Makes an active leader who is with the army its commander, if it has none.
    void seatCommander(ArmyId army, LeaderId leader);
    /// To be called before the first place with a position is brought.
    void noteMap();
    /// Writes the Origin, if the import has changed anything.
    void finish();

    Draft& draft;
    ImportReport& report;
    const bool overwrites;

private:
    template <class T>
    static constexpr Counted kindOf = std::is_same_v<T, Faction> ? Counted::Factions
                                      : std::is_same_v<T, Place> ? Counted::Places
                                      : std::is_same_v<T, Route> ? Counted::Routes
                                      : std::is_same_v<T, Army>  ? Counted::Armies
                                      : std::is_same_v<T, Unit>  ? Counted::Units
                                                                 : Counted::Leaders;

    template <class T>
    QString nameIn(const T& thing) const
    {
        if constexpr (std::is_same_v<T, Route>)
            return tr("%1 to %2").arg(draft.nameOf(thing.from), draft.nameOf(thing.to));
        else
            return thing.name;
    }

    template <class T>
    const T* find(Id<T> id, ArmyId within) const
    {
        if constexpr (std::is_same_v<T, Unit>) {
            const std::vector<Unit>& units = draft.armies[within].units;
            if (const auto unit = std::ranges::find(units, id, &Unit::id); unit != units.end())
                return &*unit;
        }
        return id ? lookUp(draft, id) : nullptr;
    }

    template <class T>
    Id<T> add(T thing, ArmyId within)
    {
        ++report.added.of(kindOf<T>);
        if constexpr (std::is_same_v<T, Unit>) {
            report.added.of(Counted::Soldiers) += thing.soldiers;
            thing.id = draft.newId<Unit>();
            return draft.armies.edit(within).units.emplace_back(std::move(thing)).id;
        } else {
            return draft.add(std::move(thing));
        }
    }

    template <class T, class Fill>
    void update(const T& present, const Fill& fill, const QJsonValue& before)
    {
        T wanted = present;
        fill(wanted);
        if (wanted != present) {
            bool differs = false;
            const QJsonValue result = merged(json::write(present), json::write(wanted), before, differs);
            if (!differs || !overrules(tr("%1 differs from the file.").arg(nameIn(present))))
                wanted = json::read<T>(result);
        }
        if (!isNew(present.id.value) && !std::exchange(m_isCounted[present.id.value], true))
            ++(wanted == present ? report.unchanged : report.updated).of(kindOf<T>);
        if (wanted != present)
            revise(draft, wanted);
    }

    /// `wanted` wherever `present` is still as it was `before`. Sets `differs` if it is not so everywhere.
    static QJsonValue merged(const QJsonValue& present, const QJsonValue& wanted, const QJsonValue& before,
                             bool& differs);

    QString m_source;
    QMap<QString, QJsonValue> m_memory;
    QHash<qint64, bool> m_isCounted;
    qint64 m_lastIdBefore;
};

/// The things that were in a campaign before an import, by name.
template <class T>
class Namesakes {
public:
    template <class Things>
    explicit Namesakes(const Things& things)
    {
        for (const T& thing : things)
            m_ids[nameKey(thing.name)] << thing.id;
    }

    /// The first of that name that `fits`.
    template <class Fits>
    Id<T> find(const QString& name, const Fits& fits) const
    {
        const QList<Id<T>> ids = m_ids.value(nameKey(name));
        const auto found = std::ranges::find_if(ids, fits);
        return found == ids.end() ? Id<T>() : *found;
    }

    Id<T> find(const QString& name) const { return m_ids.value(nameKey(name)).value(0); }

    /// The same, and it is not found again.
    template <class Fits>
    Id<T> take(const QString& name, const Fits& fits)
    {
        const Id<T> id = find(name, fits);
        if (id)
            m_ids[nameKey(name)].removeOne(id);
        return id;
    }

    Id<T> take(const QString& name)
    {
        return take(name, [](Id<T>) { return true; });
    }

private:
    QHash<QString, QList<Id<T>>> m_ids;
};

} // namespace wt
