#pragma once

#include "core/campaign/battle.h"
#include "core/campaign/settings.h"
#include "core/campaign/table.h"
#include "core/campaign/things.h"

#include <tuple>

namespace wt {

/// The state of a war, as a value that is cheap to copy. Its chronicle, battle records and pictures stay in the file.
class Campaign {
public:
    Campaign() { m_settings.put({}); }

    Table<Faction> factions;
    Table<Place> places;
    Table<Army> armies;
    Table<Leader> leaders;
    Table<Battle> battles;
    qint64 lastId = Settings{}.id.value;

    const Settings& settings() const { return *m_settings.begin(); }
    Settings& editSettings() { return m_settings.edit(settings().id); }
    Day today() const { return settings().day; }

    /// Calls `visit(name, &Campaign::table)` for each table. The name is that of its table in the file.
    template <class Visit>
    static void forEachTable(Visit visit)
    {
        visit("settings", &Campaign::m_settings);
        visit("faction", &Campaign::factions);
        visit("place", &Campaign::places);
        visit("army", &Campaign::armies);
        visit("leader", &Campaign::leaders);
        visit("battle", &Campaign::battles);
    }

    template <class T>
    const Table<T>& all() const
    {
        return this->*member<T>();
    }

    template <class T>
    Table<T>& all()
    {
        return this->*member<T>();
    }

    template <class T>
    Id<T> newId()
    {
        return {++lastId};
    }

    template <class T>
    Id<T> add(T thing)
    {
        const Id<T> id = thing.id = newId<T>();
        all<T>().put(std::move(thing));
        return id;
    }

    /// Empty for nothing, and for what is gone.
    template <class T>
    QString nameOf(Id<T> id) const
    {
        const T* thing = all<T>().find(id);
        return thing ? thing->name : QString();
    }

private:
    template <class T>
    static Table<T> Campaign::* member()
    {
        Table<T> Campaign::* found = nullptr;
        forEachTable([&](const char*, auto table) {
            if constexpr (std::is_same_v<decltype(table), decltype(found)>)
                found = table;
        });
        return found;
    }

    Table<Settings> m_settings;
};

/// Those who are with an army, the commander first.
std::vector<const Leader*> leadersOf(const Campaign& campaign, ArmyId army);
/// The open battle that an army is in, if any.
const Battle* openBattleOf(const Campaign& campaign, ArmyId army);
int sizeOf(const Campaign& campaign, const Army& army);
bw::Wounds tally(const std::vector<Wound>& wounds);

} // namespace wt
