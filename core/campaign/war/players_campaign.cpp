#include "core/campaign/war/players.h"

namespace wt {
namespace {

/// Builds each thing anew from what may be told, so that a field added later stays secret until it is named here.
class Disclosure {
public:
    explicit Disclosure(const Campaign& all) : m_all(all)
    {
        Settings& settings = known.editSettings() = all.settings();
        settings.seed = 0;
        settings.strayLosses = {};
        discloseAll<Faction, Place, Route, Army, Leader, Battle, Siege, Prisoners, Payment, Counter>();
    }

    Campaign known;

private:
    template <class... Kinds>
    void discloseAll()
    {
        (std::ranges::for_each(m_all.all<Kinds>(), [this](const Kinds& thing) { disclose(thing); }), ...);
        // A table with no secret in it is shared, so that whoever draws it can tell that it has not changed.
        const auto share = [](auto& told, const auto& whole) { told = told == whole ? whole : told; };
        (share(known.all<Kinds>(), m_all.all<Kinds>()), ...);
    }

    template <class T>
    void put(T thing)
    {
        if constexpr (requires { thing.notes; })
            thing.notes.gm.clear();
        known.lastId = std::max(known.lastId, thing.id.value);
        known.all<T>().put(std::move(thing));
    }

    template <class T>
    Id<T> ifKnown(Id<T> id) const
    {
        return known.all<T>().find(id) ? id : Id<T>();
    }

    bool isTheirs(FactionId faction) const { return isPlayers(m_all, faction); }
    bool isInSight(ArmyId id) const
    {
        const Army* army = m_all.armies.find(id);
        return army && knowledgeOf(m_all, *army) == Knowledge::Known;
    }

    void discloseUnits(std::vector<Unit>& units)
    {
        for (Unit& unit : units) {
            unit.notes.gm.clear();
            known.lastId = std::max(known.lastId, unit.id.value);
        }
    }

    void disclose(const Faction& faction)
    {
        put(faction.runByPlayers ? faction
                                 : Faction{faction.id, faction.name, faction.colour, faction.emblem, false,
                                           faction.notes, faction.stances});
    }

    void disclose(const Place& place)
    {
        if (!place.hidden)
            put(isTheirs(place.holder) ? place
                                       : Place{place.id, place.name, place.holder, place.fortBuilt, place.fort, false,
                                               place.notes, place.position});
    }

    void disclose(const Route& route)
    {
        if (ifKnown(route.from) && ifKnown(route.to))
            put(route);
    }

    void disclose(const Army& army)
    {
        const Knowledge knowledge = knowledgeOf(m_all, army);
        if (knowledge == Knowledge::Hidden)
            return;
        Army told{.id = army.id, .name = army.name, .faction = army.faction, .notes = army.notes};
        if (isTheirs(army.faction)) {
            told = army;
            told.lastSeen = {};
        } else if (knowledge == Knowledge::LastSeen) {
            told.lastSeen = army.lastSeen;
            told.place = told.lastSeen.place = ifKnown(army.lastSeen.place);
            told.sizeSeen = army.lastSeen.size;
        } else {
            told.commander = army.commander;
            told.place = army.place;
            told.inside = army.inside;
            told.sizeSeen = sizeOf(m_all, army);
            // Which way it faces, and how fast it goes, would tell of its orders.
            if (const Route* route = army.leg ? m_all.routes.find(army.leg->route) : nullptr)
                told.leg = Leg{route->id, route->from, route->to,
                               army.leg->from == route->from ? army.leg->along : 1 - army.leg->along, route->days};
        }
        told.knowledge = knowledge;
        leaveOutHidden(told);
        put(told);
    }

    void leaveOutHidden(Army& army)
    {
        if (army.commander && m_all.leaders[army.commander].hidden)
            army.commander = {};
        discloseUnits(army.units);
        army.place = ifKnown(army.place);
        army.cameFrom = ifKnown(army.cameFrom);
        army.inside = army.inside && army.place;
        if (army.leg && !ifKnown(army.leg->route))
            army.leg.reset();
        const auto isHidden = [&](PlaceId place) { return !ifKnown(place) || (!army.place && !army.leg); };
        army.way.erase(std::ranges::find_if(army.way, isHidden), army.way.end());
    }

    void disclose(const Leader& leader)
    {
        if (leader.hidden)
            return;
        Leader told{.id = leader.id,
                    .name = leader.name,
                    .portrait = leader.portrait,
                    .faction = leader.faction,
                    .status = leader.status,
                    .notes = leader.notes};
        const Army* army = known.armies.find(leader.army);
        if (isPlayers(m_all, leader)) {
            told = leader;
            told.place = ifKnown(leader.place);
            told.army = isInSight(leader.army) ? leader.army : ArmyId();
        } else if (army && (army->commander == leader.id || isTheirs(army->faction))) {
            told.army = leader.army;
        }
        put(told);
    }

    void disclose(const Battle& battle)
    {
        if (!battle.playersKnow || (m_all.places.find(battle.place) && !ifKnown(battle.place)))
            return;
        Battle told = battle;
        told.stints.clear();
        told.aftermath = {};
        for (BattleSide& side : told.sides)
            std::erase_if(side.armies, [&](ArmyId army) { return !ifKnown(army); });
        std::erase_if(told.present, [&](qint64 id) {
            const Leader* leader = known.leaders.find({id});
            return !known.factions.find({id}) && !(leader && isPlayers(m_all, *leader));
        });
        put(told);
    }

    void disclose(const Siege& siege)
    {
        Siege told{.id = siege.id, .place = siege.place, .began = siege.began, .lines = siege.lines};
        std::ranges::copy_if(siege.besiegers, std::back_inserter(told.besiegers),
                             [&](ArmyId id) { return isInSight(id); });
        if (!ifKnown(siege.place) || told.besiegers.empty())
            return;
        if (std::ranges::any_of(told.besiegers, [&](ArmyId id) { return isTheirs(m_all.armies[id].faction); })) {
            told.bombarding = siege.bombarding;
            told.building = siege.building;
        }
        if (isTheirs(m_all.places[siege.place].holder)) {
            told.repairing = siege.repairing;
            told.starvedDays = siege.starvedDays;
        }
        put(told);
    }

    void disclose(const Prisoners& prisoners)
    {
        if ((!isTheirs(prisoners.captor) && !isTheirs(prisoners.faction)) ||
            (prisoners.leader && !ifKnown(prisoners.leader)))
            return;
        Prisoners told = prisoners;
        discloseUnits(told.units);
        told.place = isTheirs(prisoners.captor) ? ifKnown(prisoners.place) : PlaceId();
        told.battle = ifKnown(prisoners.battle);
        told.army = ifKnown(prisoners.army);
        if (!told.leader && !told.army && m_all.armies.find(prisoners.army))
            told.name = m_all.nameOf(prisoners.faction);
        put(told);
    }

    void disclose(const Payment& payment)
    {
        if (isTheirs(payment.faction))
            put(payment);
    }

    void disclose(const Counter& counter)
    {
        if (!counter.hidden)
            put(counter);
    }

    const Campaign& m_all;
};

} // namespace

Campaign whatPlayersKnow(const Campaign& campaign)
{
    return Disclosure(campaign).known;
}

} // namespace wt
