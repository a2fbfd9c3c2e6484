#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/aftermath/applied.h"
#include "core/campaign/campaign_json.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/meetings.h"
#include "core/campaign/war/news.h"
#include "core/campaign/war/players.h"
#include "core/campaign/war/prisoners.h"
#include "core/campaign/war/relations.h"
#include "core/campaign/war/sieges.h"
#include "core/campaign/war/soldiers.h"
#include "core/campaign/war/tidy.h"
#include "core/campaign/war/treasury.h"

#include <QCoreApplication>

namespace wt {
namespace {

class Applying {
    Q_DECLARE_TR_FUNCTIONS(Applying)

public:
    Applying(Draft& draft, const Result& result, const Aftermath& terms)
        : m_draft(draft), m_result(result), m_battle(result.battle), m_terms(terms)
    {
    }

    void run()
    {
        AppliedAftermath applied = remember();
        const std::size_t olderEntries = m_draft.entries.size();
        tellResult();
        if (m_battle.id) {
            m_draft.label = {"battle.closed", {m_battle.name}};
            Battle& battle = m_draft.battles.edit(m_battle.id);
            battle.stage = Stage::Closed;
            battle.compromise = m_terms.compromise;
        }
        for (const ArmyLot& fate : m_terms.armies)
            takeLosses(fate);
        for (const LeaderLot& fate : m_terms.leaders)
            settle(fate);
        settleSpoils();
        settlePlace();
        for (const ArmyLot& fate : m_terms.armies)
            move(fate);
        tidyWar(m_draft);
        for (const ArmyId army : m_bystanders)
            lookAround(m_draft, army);
        meetWhatIsLeft();
        for (const Entry& entry : m_draft.entries | std::views::drop(olderEntries)) {
            // The compromise outlasts a reopening.
            if (entry.phrase.kind != u"battle.compromise")
                applied.entries.push_back(entry.id);
        }
        if (m_battle.id)
            keepAftermath(m_draft, m_battle.id, applied);
    }

private:
    AppliedAftermath remember()
    {
        AppliedAftermath applied{m_terms, m_draft.today()};
        for (const int side : {0, 1}) {
            for (const ArmyId army : m_battle.sides[side].armies) {
                if (!m_battle.id)
                    requireFree(m_draft, army);
            }
            if (!m_battle.sides[side].armies.empty())
                m_leading[side] = m_draft.armies[m_battle.sides[side].armies.front()];
        }
        if (m_result.yielded)
            m_leading[1].faction = m_draft.places[m_battle.place].holder;
        for (const ArmyLot& fate : m_terms.armies)
            applied.armies.push_back(m_draft.armies[fate.army]);
        for (const LeaderLot& fate : m_terms.leaders) {
            const Leader& leader = m_draft.leaders[fate.leader];
            applied.leaders.push_back({.id = leader.id, .name = leader.name, .army = leader.army});
        }
        for (const Army* other : armiesWith(m_draft, m_leading[0])) {
            if (!wasThere(other->id))
                m_bystanders.push_back(other->id);
        }
        if (const Place* place = m_draft.places.find(m_battle.place)) {
            applied.fort = place->fort;
            applied.holder = place->holder;
        }
        if (const Siege* siege = siegeAt(m_draft, m_battle.place))
            applied.siege = *siege;
        return applied;
    }

    bool wasThere(ArmyId army) const
    {
        return std::ranges::any_of(m_battle.sides,
                                   [&](const BattleSide& side) { return std::ranges::count(side.armies, army) > 0; });
    }

    void tellResult()
    {
        const std::vector<qint64> about = withArmies(
            withArmies(subjects(m_battle.id, m_battle.place), m_battle.sides[0].armies), m_battle.sides[1].armies);
        if (m_result.yielded)
            announce(m_draft, {"siege.yielded", {m_battle.name, m_battle.sides[0].name}}, about);
        else if (m_battle.winner)
            announce(m_draft, {"battle.won", {m_battle.name, m_battle.sides[*m_battle.winner].name}}, about);
        else
            announce(m_draft, {"battle.drawn", {m_battle.name}}, about);
        if (m_terms.compromise.isEmpty() || (m_battle.id && m_terms.compromise == m_battle.compromise))
            return;
        Entry& entry = announce(m_draft, {"battle.compromise", {m_battle.name, m_terms.compromise}}, about);
        entry.playersKnow =
            entry.playersKnow && (isPlayers(m_draft, m_leading[0].faction) || isPlayers(m_draft, m_leading[1].faction));
    }

    /// How those taken from a side are held.
    Prisoners captivityFor(int side) const
    {
        const Army& captor = m_leading.at(1 - side);
        return {.captor = captor.faction,
                .place = m_battle.place ? m_battle.place : nearestPlace(captor),
                .battle = m_battle.id};
    }

    static void requireSound(const Unit& unit, const Casualties& losses)
    {
        if (std::min({losses.wounded, losses.dead, losses.captured, losses.scattered}) < 0)
            throw Error(tr("%1 cannot lose fewer than no soldiers.").arg(unit.name));
        if (losses.wounded > unit.soldiers || losses.wounded + losses.gone() > mouthsOf(unit))
            throw Error(tr("%1 has only %2 fit and %3 wounded to lose.")
                            .arg(unit.name, number(unit.soldiers), number(unit.wounded)));
    }

    void takeLosses(const ArmyLot& fate)
    {
        Army& army = m_draft.armies.edit(fate.army);
        if (!std::ranges::equal(fate.units, army.units, {}, &Casualties::unit, &Unit::id))
            throw Error(tr("The units of %1 have changed since this was proposed.").arg(army.name));
        std::vector<Unit> captured;
        std::array<qint64, 4> total{};
        for (std::size_t i = 0; i < fate.units.size(); ++i) {
            Unit& unit = army.units[i];
            const Casualties& losses = fate.units[i];
            requireSound(unit, losses);
            const int fromWounded = takenFromWounded(unit, losses);
            if (losses.captured > 0) {
                Unit& taken = captured.emplace_back(unit);
                taken.wounded = std::min(fromWounded, losses.captured);
                taken.soldiers = losses.captured - taken.wounded;
                taken.mending.clear();
            }
            if (fromWounded > 0)
                takeWounded(unit, fromWounded);
            unit.soldiers -= static_cast<int>(losses.wounded + losses.gone() - fromWounded);
            unit.wounded += losses.wounded;
            total = {total[0] + losses.dead, total[1] + losses.wounded, total[2] + losses.captured,
                     total[3] + losses.scattered};
        }
        if (total == std::array<qint64, 4>{})
            return;
        lossesOf(m_draft, army.faction).dead += total[0];
        lossesOf(m_draft, army.faction).scattered += total[3];
        confide(m_draft,
                {total[2] + total[3] > 0 ? "aftermath.losses" : "aftermath.casualties",
                 {army.name, number(total[0]), number(total[1]), number(total[2]), number(total[3])}},
                subjects(army.id, m_battle.id));
        if (!captured.empty())
            captureSoldiers(m_draft, army, captured, captivityFor(fate.side));
    }

    void settle(const LeaderLot& fate)
    {
        Leader& leader = m_draft.leaders.edit(fate.leader);
        const std::size_t older = leader.wounds.size();
        const auto tell = [&](const Phrase& phrase) {
            announce(m_draft, phrase, subjects(leader.id, leader.army, m_battle.id, m_battle.place));
        };
        if (fate.wound) {
            leader.wounds.push_back({*fate.wound, m_draft.today(), m_battle.id});
            tell({"battle.leader-wounded",
                  {leader.name, term("wound." + json::write(*fate.wound).toString()), m_battle.name}});
        }
        for (std::size_t i = 0; i < leader.wounds.size(); ++i) {
            Wound& wound = leader.wounds[i];
            if (bw::needsTreatment(wound.severity) && (i >= older || (m_battle.id && wound.battle == m_battle.id))) {
                wound.untreated = !fate.treated;
                wound.mendingSince = m_draft.today();
            }
        }
        if (fate.status == LeaderStatus::Captive) {
            captureLeader(m_draft, leader.id, captivityFor(fate.side));
        } else if (fate.status == LeaderStatus::Dead) {
            tell({"battle.leader-killed", {leader.name, m_battle.name}});
            leader.status = LeaderStatus::Dead;
            if (leader.army && m_draft.armies[leader.army].commander == leader.id)
                m_draft.armies.edit(leader.army).commander = {};
        }
    }

    void settleSpoils()
    {
        for (const int side : {0, 1})
            pay(m_draft, m_leading[side].faction, m_terms.funds[side], {"funds.spoils", {m_battle.name}}, m_battle.id);
        for (const CounterChange& change : m_terms.counters) {
            Counter counter = m_draft.counters[change.counter];
            counter.value += change.by;
            revise(m_draft, counter);
        }
    }

    void settlePlace()
    {
        if (!m_battle.place)
            return;
        if (m_terms.fort < 0 || m_terms.fort > mostFortStrength)
            throw Error(tr("Walls have a strength from 0 to %1.").arg(number(mostFortStrength)));
        if (m_draft.places[m_battle.place].fort != m_terms.fort) {
            Place& place = m_draft.places.edit(m_battle.place);
            place.fort = m_terms.fort;
            place.fortBuilt = std::max(place.fortBuilt, place.fort);
            announce(m_draft, {"battle.walls-changed", {place.name, number(place.fort)}},
                     subjects(place.id, m_leading[0].id));
        }
        if (const Siege* siege = siegeAt(m_draft, m_battle.place); siege && m_battle.id && m_battle.linesHeldBy)
            setLines(m_draft, siege->id, std::min(siege->lines, m_result.verdict.walls[*m_battle.linesHeldBy]));
        const BattleSide& taker = m_battle.sides[areFriends(m_draft, m_terms.holder, m_leading[1].faction) ? 1 : 0];
        std::vector<ArmyId> by = taker.armies;
        std::erase_if(by, [&](ArmyId army) { return soldiersOf(m_draft.armies[army].units) == 0; });
        takePlace(m_draft, m_battle.place, m_terms.holder ? m_draft.factions[m_terms.holder].id : FactionId(), by);
    }

    void move(const ArmyLot& fate)
    {
        const Army army = m_draft.armies[fate.army];
        if (openBattleOf(m_draft, army.id))
            return;
        if (mouthsOf(army.units) == 0) {
            announce(m_draft, {"aftermath.destroyed", {army.name}}, subjects(army.id, m_battle.id));
            for (const Leader* leader : leadersOf(m_draft, army.id)) {
                Leader& stray = m_draft.leaders.edit(leader->id);
                stray.army = {};
                stray.place = fate.fallsBackTo ? fate.fallsBackTo : nearestPlace(army);
            }
            leaveSiege(m_draft, army.id);
            m_draft.armies.remove(army.id);
        } else if (fate.fallsBackTo && !(army.inside && fate.fallsBackTo == army.place)) {
            fallBack(m_draft, army.id, fate.fallsBackTo);
        }
    }

    /// The meeting that this answers is over, but those who hold the field may still stand before a hostile place.
    void meetWhatIsLeft()
    {
        for (const Decision& decision : Table(m_draft.decisions)) {
            if (isMeeting(decision.kind) && wasThere(decision.army))
                m_draft.decisions.remove(decision.id);
        }
        if (!m_battle.winner)
            return;
        for (const ArmyId army : m_battle.sides[*m_battle.winner].armies) {
            if (m_draft.armies.find(army) && encounterOf(m_draft, army).kind == DecisionKind::HostilePlace)
                lookAround(m_draft, army);
        }
    }

    Draft& m_draft;
    const Result& m_result;
    const Battle& m_battle;
    const Aftermath& m_terms;
    std::array<Army, 2> m_leading;
    std::vector<ArmyId> m_bystanders;
};

} // namespace

void applyAftermath(Draft& draft, const Result& result, const Aftermath& aftermath)
{
    Applying(draft, result, aftermath).run();
}

} // namespace wt
