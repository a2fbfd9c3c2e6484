#include "core/campaign/aftermath/applied.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/roster.h"
#include "core/campaign/war/prisoners.h"
#include "core/campaign/war/soldiers.h"
#include "core/campaign/war/tidy.h"

#include <QCoreApplication>

namespace wt {
namespace {

class TakingBack {
    Q_DECLARE_TR_FUNCTIONS(TakingBack)

public:
    TakingBack(Draft& draft, const Battle& battle, const AppliedAftermath& applied)
        : m_draft(draft), m_battle(battle), m_applied(applied)
    {
        for (std::size_t i = 0; i < applied.armies.size(); ++i)
            restore(applied.armies[i], applied.terms.armies[i]);
        for (std::size_t i = 0; i < applied.leaders.size(); ++i)
            restore(applied.leaders[i], applied.terms.leaders[i]);
        restoreSpoils();
        restorePlace();
        tidyMap(draft);
        draft.removedEntries.insert(draft.removedEntries.end(), applied.entries.begin(), applied.entries.end());
    }

    QStringList conflicts;

private:
    /// Removes the prisoners that this battle made of that leader, or so many soldiers of that army. False if any have
    /// met their fate since.
    bool unmakePrisoners(ArmyId army, LeaderId leader, qint64 soldiers = 0)
    {
        std::vector<PrisonersId> held;
        const Prisoners* gone = nullptr;
        for (const Prisoners& each : m_draft.prisoners) {
            if (each.battle != m_battle.id || each.leader != leader || (!leader && each.army != army))
                continue;
            if (each.fate == Fate::Held) {
                held.push_back(each.id);
                soldiers -= mouthsOf(each.units);
            } else {
                gone = &each;
            }
        }
        if (held.empty() || soldiers != 0) {
            if (gone)
                conflicts << tr("%1: no longer held (%2), and that stands.").arg(describe(*gone), nameOf(gone->fate));
            return false;
        }
        for (const PrisonersId id : held)
            m_draft.prisoners.remove(id);
        return true;
    }

    void restore(const Army& was, const ArmyLot& fate)
    {
        qint64 taken = 0;
        for (const Casualties& losses : fate.units)
            taken += losses.captured;
        const bool freesThem = taken > 0 && unmakePrisoners(was.id, {}, taken);
        qint64 gone = 0;
        for (const Casualties& losses : fate.units)
            gone += losses.gone();
        if (!m_draft.armies.find(was.id) && gone == mouthsOf(was.units))
            raiseAgain(was);
        for (std::size_t i = 0; i < was.units.size(); ++i) {
            Casualties losses = fate.units[i];
            losses.captured = freesThem ? losses.captured : 0;
            restore(was, was.units[i], losses, takenFromWounded(was.units[i], fate.units[i]));
        }
        const auto stayed = [&](const BattleSide& side) { return std::ranges::count(side.armies, was.id) > 0; };
        if (m_draft.armies.find(was.id) && std::ranges::any_of(m_battle.sides, stayed))
            bringBack(was);
    }

    void raiseAgain(Army army)
    {
        army.commander = {};
        army.faction = m_draft.factions.find(army.faction) ? army.faction : FactionId();
        standAt(army, {});
        for (Unit& unit : army.units)
            unit.soldiers = unit.wounded = 0;
        m_draft.armies.put(army);
    }

    void restore(const Army& army, const Unit& was, const Casualties& losses, int fromWounded)
    {
        if (losses.wounded + losses.gone() == 0)
            return;
        const Army* owner = armyOf(m_draft, was.id);
        if (!owner && !m_draft.armies.find(army.id)) {
            conflicts << tr("%1 of %2 is gone, so its losses stand.").arg(was.name, army.name);
            lossesOf(m_draft, army.faction).scattered += losses.captured;
            return;
        }
        std::vector<Unit>& units = m_draft.armies.edit(owner ? owner->id : army.id).units;
        if (!owner) {
            conflicts << tr("%1 of %2 has been merged or removed since. Its losses come back as a unit of their own.")
                             .arg(was.name, army.name);
            units.push_back(was);
            units.back().soldiers = units.back().wounded = 0;
        }
        Unit& unit = *std::ranges::find(units, was.id, &Unit::id);
        const int stillHurt = std::min(losses.wounded, unit.wounded);
        const int wounded = std::min(fromWounded, static_cast<int>(losses.gone()));
        unit.soldiers += stillHurt + static_cast<int>(losses.gone()) - wounded;
        unit.wounded += wounded - stillHurt;
        if (m_draft.today() == m_applied.day)
            unit.mending = was.mending;
        Losses& lost = lossesOf(m_draft, army.faction);
        lost = {std::max<qint64>(0, lost.dead - losses.dead), std::max<qint64>(0, lost.scattered - losses.scattered)};
    }

    void bringBack(const Army& was)
    {
        Army& army = m_draft.armies.edit(was.id);
        if (was.place ? !m_draft.places.find(was.place) : was.leg && !m_draft.routes.find(was.leg->route)) {
            conflicts
                << tr("The ground that %1 fought on is gone from the map, so it stays where it is.").arg(army.name);
            return;
        }
        const bool hasMoved = isOnMap(army) && !standTogether(army, was);
        if (hasMoved && m_draft.today() != m_applied.day)
            conflicts << tr("%1 has marched since, and is brought back to the field.").arg(army.name);
        std::tie(army.place, army.inside, army.leg, army.way, army.forced) =
            std::tie(was.place, was.inside, was.leg, was.way, was.forced);
    }

    void restore(const Leader& was, const LeaderLot& fate)
    {
        const bool changed = fate.status != LeaderStatus::Active;
        if (!m_draft.leaders.find(was.id)) {
            if (changed || fate.wound)
                conflicts << tr("%1 has been removed from the campaign.").arg(was.name);
            return;
        }
        Leader& leader = m_draft.leaders.edit(was.id);
        if (fate.wound) {
            const auto isIt = [&](const Wound& wound) {
                return wound.battle == m_battle.id && wound.severity == fate.wound;
            };
            if (const auto wound = std::ranges::find_if(leader.wounds, isIt); wound != leader.wounds.end())
                leader.wounds.erase(wound);
        }
        if (fate.status == LeaderStatus::Captive && !unmakePrisoners({}, was.id))
            return;
        if (changed)
            leader.status = LeaderStatus::Active;
        if (leader.status != LeaderStatus::Active || !m_draft.armies.find(was.army))
            return;
        if (leader.army && leader.army != was.army) {
            conflicts << tr("%1 has joined %2 since, and stays there.").arg(leader.name, m_draft.nameOf(leader.army));
            return;
        }
        leader.army = was.army;
        leader.place = {};
        if (std::ranges::count(m_applied.armies, was.id, &Army::commander) > 0 && !m_draft.armies[was.army].commander)
            m_draft.armies.edit(was.army).commander = was.id;
    }

    void restoreSpoils()
    {
        for (const Payment& payment : Table(m_draft.ledger)) {
            if (payment.battle == m_battle.id)
                m_draft.ledger.remove(payment.id);
        }
        for (const CounterChange& change : m_applied.terms.counters) {
            if (m_draft.counters.find(change.counter))
                m_draft.counters.edit(change.counter).value -= change.by;
        }
    }

    void restorePlace()
    {
        if (!m_draft.places.find(m_battle.place))
            return;
        Place& place = m_draft.places.edit(m_battle.place);
        const Aftermath& terms = m_applied.terms;
        if (place.holder != terms.holder)
            conflicts << tr("%1 has changed hands again since, and keeps its present holder.").arg(place.name);
        else if (m_draft.factions.find(m_applied.holder) || !m_applied.holder)
            place.holder = m_applied.holder;
        if (place.fort == terms.fort)
            place.fort = std::min(m_applied.fort, place.fortBuilt);
        else
            conflicts << tr("The walls of %1 have changed since, and stay as they are.").arg(place.name);
        const Siege* siege = siegeAt(m_draft, place.id);
        if (m_applied.siege && (!siege || (siege->id == m_applied.siege->id && m_draft.today() == m_applied.day)))
            m_draft.sieges.put(*m_applied.siege);
        for (const Prisoners& freed : m_draft.prisoners) {
            if (terms.holder != m_applied.holder && freed.place == place.id && freed.fate == Fate::Freed &&
                freed.until == m_applied.day && freed.battle != m_battle.id)
                conflicts << tr("%1: freed when %2 fell, and that stands.").arg(describe(freed), place.name);
        }
    }

    Draft& m_draft;
    const Battle& m_battle;
    const AppliedAftermath& m_applied;
};

} // namespace

QStringList takeBackAftermath(Draft& draft, BattleId id)
{
    const Battle battle = draft.battles[id];
    const std::optional<AppliedAftermath> applied = appliedAftermathOf(draft, battle);
    if (!applied)
        return {};
    QStringList conflicts = TakingBack(draft, battle, *applied).conflicts;
    // Where the war has moved on, the old terms would undo what it has done.
    if (!conflicts.isEmpty())
        forgetAftermath(draft, id);
    return conflicts;
}

} // namespace wt
