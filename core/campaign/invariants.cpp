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
    void check(const Faction&) {}

    void check(const Place& place)
    {
        refersTo(place.name, place.holder);
        if (place.fort > place.fortBuilt)
            problems << tr("The walls of %1 stand stronger than they were built.").arg(place.name);
    }

    void check(const Army& army)
    {
        refersTo(army.name, army.faction, army.commander, army.place);
        for (const Unit& unit : army.units)
            claim(unit.id.value);
        if (const Leader* commander = m_campaign.leaders.find(army.commander); commander && commander->army != army.id)
            problems << tr("%1 commands %2, but is not with it.").arg(commander->name, army.name);
    }

    void check(const Leader& leader) { refersTo(leader.name, leader.faction, leader.army, leader.place); }

    void check(const Battle& battle)
    {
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
};

} // namespace

QStringList brokenInvariants(const Campaign& campaign)
{
    return Invariants(campaign).problems;
}

} // namespace wt
