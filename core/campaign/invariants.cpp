#include "core/campaign/invariants.h"

#include <QCoreApplication>
#include <QSet>

namespace wt {
namespace {

class Invariants {
    Q_DECLARE_TR_FUNCTIONS(Invariants)

public:
    explicit Invariants(const Campaign& campaign) : m_campaign(campaign)
    {
        Campaign::forEachTable([&](const char*, auto table) {
            for (const auto& thing : campaign.*table) {
                claim(thing.id.value);
                check(thing);
            }
        });
    }

    QStringList problems;

private:
    void claim(qint64 id)
    {
        if (id <= 0 || id > m_campaign.lastId || m_ids.contains(id))
            problems << tr("The number %1 does not name exactly one thing.").arg(id);
        m_ids.insert(id);
    }

    template <class... Ids>
    void refersTo(const QString& owner, Ids... ids)
    {
        if (!(exists(ids) && ...))
            problems << tr("%1 refers to something that the campaign does not hold.").arg(owner);
    }

    template <class T>
    bool exists(Id<T> id) const
    {
        return !id || m_campaign.all<T>().find(id);
    }

    void check(const Settings&) {}
    void check(const Counter&) {}
    void check(const Appointment&) {}
    void check(const Origin&) {}
    void check(const KeptAftermath&) {}
    void check(const Payment& payment) { refersTo(tr("The ledger"), payment.faction); }

    void check(const Decision& decision)
    {
        refersTo(tr("A decision"), decision.army, decision.place, decision.battle, decision.leader);
    }

    void check(const Faction& faction)
    {
        for (const Stance& stance : faction.stances)
            refersTo(faction.name, stance.toward);
    }

    void check(const Route& route)
    {
        refersTo(tr("A route"), route.from, route.to);
        if (!route.from || !route.to || route.from == route.to)
            problems << tr("A route does not join two places.");
    }

    void check(const Siege& siege)
    {
        const QString name = tr("The siege of %1").arg(m_campaign.nameOf(siege.place));
        refersTo(name, siege.place);
        const auto isThere = [&](ArmyId id) {
            const Army* army = m_campaign.armies.find(id);
            return army && army->place == siege.place && !army->inside;
        };
        if (siege.besiegers.empty() || !std::ranges::all_of(siege.besiegers, isThere))
            problems << tr("%1 is kept up by an army that is not before its walls.").arg(name);
        if (m_besieged.contains(siege.place))
            problems << tr("%1 is recorded twice.").arg(name);
        m_besieged.insert(siege.place);
    }

    void check(const Prisoners& prisoners)
    {
        if (prisoners.fate != Fate::Held)
            return;
        refersTo(prisoners.name, prisoners.leader, prisoners.faction, prisoners.captor, prisoners.place);
        if (const Leader* leader = m_campaign.leaders.find(prisoners.leader);
            leader && leader->status != LeaderStatus::Captive)
            problems << tr("%1 is held prisoner, but is not a captive.").arg(leader->name);
    }

    void checkWhereabouts(const Army& army)
    {
        refersTo(army.name, army.cameFrom, army.lastSeen.place);
        for (const PlaceId place : army.way)
            refersTo(army.name, place);
        bool sound = army.place || (!army.inside && (army.leg || army.way.empty()));
        if (army.leg) {
            const Route* route = m_campaign.routes.find(army.leg->route);
            sound = sound && !army.place && route && (army.way.empty() || army.way.front() == army.leg->to) &&
                    std::minmax(route->from, route->to) == std::minmax(army.leg->from, army.leg->to);
        }
        if (!sound)
            problems << tr("It is not clear where %1 is.").arg(army.name);
    }

    void check(const Place& place)
    {
        refersTo(place.name, place.holder);
        if (place.fort > place.fortBuilt)
            problems << tr("The walls of %1 stand stronger than they were built.").arg(place.name);
    }

    void check(const Army& army)
    {
        refersTo(army.name, army.faction, army.commander, army.place);
        checkWhereabouts(army);
        for (const Unit& unit : army.units)
            claim(unit.id.value);
        if (const Leader* commander = m_campaign.leaders.find(army.commander); commander && commander->army != army.id)
            problems << tr("%1 commands %2, but is not with it.").arg(commander->name, army.name);
    }

    void check(const Leader& leader) { refersTo(leader.name, leader.faction, leader.army, leader.place); }

    void check(const Battle& battle)
    {
        refersTo(battle.name, battle.aftermath);
        // A closed battle keeps the ids of what is gone.
        if (!battle.isOpen())
            return;
        refersTo(battle.name, battle.place);
        for (const BattleSide& side : battle.sides) {
            for (const ArmyId army : side.armies) {
                refersTo(battle.name, army);
                if (m_fighting.contains(army))
                    problems << tr("%1 is in two open battles at once.").arg(m_campaign.nameOf(army));
                m_fighting.insert(army);
            }
        }
    }

    const Campaign& m_campaign;
    QSet<qint64> m_ids;
    QSet<ArmyId> m_fighting;
    QSet<PlaceId> m_besieged;
};

} // namespace

QStringList brokenInvariants(const Campaign& campaign)
{
    return Invariants(campaign).problems;
}

} // namespace wt
