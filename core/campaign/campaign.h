#pragma once

#include "core/campaign/battle.h"
#include "core/campaign/settings.h"
#include "core/campaign/table.h"
#include "core/campaign/things.h"
#include "core/campaign/war_things.h"

#include <tuple>

namespace wt {

/// The state of a war, as a value that is cheap to copy. Its chronicle, battle records and pictures stay in the file.
class Campaign {
    template <class T>
    using Named = std::pair<const char*, Table<T> Campaign::*>;

    static constexpr auto tables()
    {
        return std::tuple{
            Named<Settings>{"settings", &Campaign::m_settings},
            Named<Faction>{"faction", &Campaign::factions},
            Named<Place>{"place", &Campaign::places},
            Named<Army>{"army", &Campaign::armies},
            Named<Leader>{"leader", &Campaign::leaders},
            Named<Battle>{"battle", &Campaign::battles},
            Named<KeptAftermath>{"aftermath", &Campaign::aftermaths},
            Named<Route>{"route", &Campaign::routes},
            Named<Siege>{"siege", &Campaign::sieges},
            Named<Prisoners>{"prisoners", &Campaign::prisoners},
            Named<Payment>{"payment", &Campaign::ledger},
            Named<Counter>{"counter", &Campaign::counters},
            Named<Appointment>{"appointment", &Campaign::appointments},
            Named<Decision>{"decision", &Campaign::decisions},
            Named<Origin>{"origin", &Campaign::origins},
        };
    }

    Table<Settings> m_settings;

public:
    Campaign() { m_settings.put({}); }

    Table<Faction> factions;
    Table<Place> places;
    Table<Army> armies;
    Table<Leader> leaders;
    Table<Battle> battles;
    Table<KeptAftermath> aftermaths;
    Table<Route> routes;
    Table<Siege> sieges;
    Table<Prisoners> prisoners;
    Table<Payment> ledger;
    Table<Counter> counters;
    Table<Appointment> appointments;
    Table<Decision> decisions;
    Table<Origin> origins;
    qint64 lastId = Settings{}.id.value;

    const Settings& settings() const { return *m_settings.begin(); }
    Settings& editSettings() { return m_settings.edit(settings().id); }
    Day today() const { return settings().day; }
    const Calendar& calendar() const { return settings().calendar; }
    const WarRules& rules() const { return settings().war; }

    /// Calls `visit(name, &Campaign::table)` for each table. The name is that of its table in the file.
    template <class Visit>
    static void forEachTable(Visit visit)
    {
        std::apply([&](auto... table) { (visit(table.first, table.second), ...); }, tables());
    }

    template <class T>
    static const char* tableName()
    {
        return std::get<Named<T>>(tables()).first;
    }

    template <class T>
    const Table<T>& all() const
    {
        return this->*std::get<Named<T>>(tables()).second;
    }

    template <class T>
    Table<T>& all()
    {
        return this->*std::get<Named<T>>(tables()).second;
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
};

/// Those who are with an army, the commander first.
std::vector<const Leader*> leadersOf(const Campaign& campaign, ArmyId army);
/// The open battle that an army is in, if any.
const Battle* openBattleOf(const Campaign& campaign, ArmyId army);
int sizeOf(const Campaign& campaign, const Army& army);
bw::Wounds tally(const std::vector<Wound>& wounds);

} // namespace wt
