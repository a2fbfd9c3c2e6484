#include "core/campaign/aftermath/aftermath.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/meetings.h"
#include "core/campaign/war/relations.h"
#include "core/campaign/war/soldiers.h"

#include <numeric>

namespace wt {
namespace {

bool isOn(const Battle& battle, int side, ArmyId army)
{
    return std::ranges::count(battle.sides[side].armies, army) > 0;
}

/// The share of soldiers hurt, for a side that has lost all its strength.
double rateOf(const WarRules& rules, Aim aim, bool won)
{
    if (aim == Aim::Capture)
        return won ? rules.captureWinner : rules.captureLoser;
    if (aim == Aim::Kill && won)
        return rules.killWinner;
    return won ? rules.driveOffWinner : rules.driveOffLoser;
}

/// Nothing unless the system has told the army's units apart.
std::optional<std::vector<int>> hurtByUnit(const Campaign& campaign, const Verdict& verdict, const Army& army)
{
    if (!campaign.rules().casualties || verdict.hurtOfUnits.empty())
        return std::nullopt;
    std::vector<int> hurt;
    for (const Unit& unit : army.units) {
        const auto known = verdict.hurtOfUnits.find(unit.id);
        hurt.push_back(known == verdict.hurtOfUnits.end() ? 0 : std::min(known->second, unit.soldiers));
    }
    return hurt;
}

class Proposal {
public:
    Proposal(const Campaign& campaign, const Result& result)
        : m_campaign(campaign), m_result(result), m_battle(result.battle), m_verdict(result.verdict),
          m_place(campaign.places.find(m_battle.place))
    {
        aftermath.compromise = m_battle.compromise;
        if (m_battle.winner)
            aftermath.funds[*m_battle.winner] = m_verdict.funds;
        proposePlace();
        for (const int side : {0, 1}) {
            for (const ArmyId army : m_battle.sides[side].armies)
                propose(campaign.armies[army], side, true);
        }
        for (const Stint& stint : m_battle.stints | std::views::reverse) {
            if (campaign.armies.find(stint.army) &&
                std::ranges::count(aftermath.armies, stint.army, &ArmyLot::army) == 0)
                propose(campaign.armies[stint.army], stint.side, false);
        }
        std::ranges::stable_sort(aftermath.armies, {}, &ArmyLot::side);
        takePrisoners();
        for (const auto& [name, by] : m_verdict.counters) {
            if (const auto found = std::ranges::find(campaign.counters, name, &Counter::name);
                found != campaign.counters.end())
                aftermath.counters.push_back({found->id, by});
        }
    }

    Aftermath aftermath;

private:
    bool isBeaten(int side) const { return m_verdict.aim != Aim::None && m_battle.winner == 1 - side; }

    void takePrisoners()
    {
        std::vector<Casualties*> units;
        std::vector<int> wounded;
        for (ArmyLot& lot : aftermath.armies) {
            for (Casualties& unit : lot.units) {
                units.push_back(&unit);
                wounded.push_back(isBeaten(lot.side) ? unit.wounded : 0);
            }
        }
        const qint64 all = std::accumulate(wounded.begin(), wounded.end(), qint64{0});
        const std::vector<int> taken = apportion(std::min<qint64>(m_verdict.prisoners.value_or(0), all), wounded);
        for (std::size_t i = 0; i < units.size(); ++i) {
            units[i]->wounded -= taken[i];
            units[i]->captured += taken[i];
        }
    }

    void proposePlace()
    {
        if (!m_place)
            return;
        aftermath.fort = m_place->fort;
        aftermath.holder = m_place->holder;
        std::optional<int> taker;
        if (const std::optional<int> defender = m_battle.wallsHeldBy) {
            if (isBeaten(*defender) || m_verdict.leftField[*defender])
                taker = 1 - *defender;
            if (isBeaten(*defender) && m_verdict.aim == Aim::Kill)
                aftermath.fort = 0;
        } else if (m_battle.winner && isBeaten(1 - *m_battle.winner) && m_place->fort == 0 && !isStillDefended()) {
            taker = m_battle.winner;
        }
        if (!taker || m_battle.sides[*taker].armies.empty())
            return;
        const FactionId faction = m_campaign.armies[m_battle.sides[*taker].armies.front()].faction;
        m_falls = m_battle.wallsHeldBy || areEnemies(m_campaign, faction, m_place->holder);
        if (m_falls)
            aftermath.holder = faction;
    }

    bool isStillDefended() const
    {
        return std::ranges::any_of(garrisonOf(m_campaign, m_place->id),
                                   [&](ArmyId army) { return !isOn(m_battle, 0, army) && !isOn(m_battle, 1, army); });
    }

    void propose(const Army& army, int side, bool stayed)
    {
        const bool beaten = stayed && isBeaten(side);
        const bool isRelief = !army.inside && siegeAt(m_campaign, army.place);
        const bool taken = (stayed && m_verdict.surrendered[side]) ||
                           (beaten && m_verdict.aim == Aim::Capture && m_falls && m_battle.wallsHeldBy == side &&
                            !m_verdict.leftField[side] && !isRelief);
        ArmyLot fate{army.id, side, casualtiesOf(army, side, beaten)};
        for (std::size_t i = 0; taken && i < army.units.size(); ++i)
            fate.units[i] = {.unit = army.units[i].id,
                             .dead = fate.units[i].dead,
                             .captured = static_cast<int>(mouthsOf(army.units[i])) - fate.units[i].dead};
        if (stayed && !taken && (beaten || m_verdict.leftField[side]))
            fate.fallsBackTo = refugeFor(army, side);
        aftermath.armies.push_back(fate);
        for (const Leader* leader : leadersOf(m_campaign, army.id)) {
            if (leader->status == LeaderStatus::Active)
                aftermath.leaders.push_back(
                    {leader->id, side,
                     taken || (stayed && m_verdict.leadersTaken[side]) ? LeaderStatus::Captive : LeaderStatus::Active});
        }
    }

    PlaceId refugeFor(const Army& army, int side) const
    {
        // Besiegers who are thrown back from the walls go back to their camp, and the siege goes on.
        const auto isInside = [&](ArmyId enemy) { return m_campaign.armies[enemy].inside; };
        if (m_battle.wallsHeldBy == 1 - side && siegeBy(m_campaign, army) &&
            std::ranges::all_of(m_battle.sides[1 - side].armies, isInside))
            return {};
        const PlaceId refuge = refugeOf(m_campaign, army);
        if (!m_falls || refuge != m_battle.place)
            return refuge;
        const std::vector<PlaceId> ways = waysBack(m_campaign, army);
        return ways.empty() ? PlaceId() : ways.front();
    }

    std::vector<Casualties> casualtiesOf(const Army& army, int side, bool beaten) const
    {
        const WarRules& rules = m_campaign.rules();
        const bool wipedOut = rules.casualties && beaten && m_verdict.aim == Aim::Kill && !m_verdict.hurt;
        std::vector<int> heads = fitOf(army.units);
        if (wipedOut)
            std::ranges::transform(army.units, heads.begin(),
                                   [](const Unit& unit) { return static_cast<int>(mouthsOf(unit)); });
        const qint64 hurtInAll =
            wipedOut ? mouthsOf(army.units) : shareOf(soldiersOf(army.units), shareHurt(m_campaign, m_result, army.id));
        const double deadShare = wipedOut               ? rules.killDead
                                 : m_verdict.deadOfHurt ? (*m_verdict.deadOfHurt)[side]
                                                        : rules.deadOfHurt;
        const std::vector<int> hurt = hurtByUnit(m_campaign, m_verdict, army).value_or(apportion(hurtInAll, heads));
        const std::vector<int> dead = apportion(shareOf(hurtInAll, deadShare), hurt);
        const auto survivors = wipedOut                                  ? &Casualties::scattered
                               : beaten && m_verdict.aim == Aim::Capture ? &Casualties::captured
                                                                         : &Casualties::wounded;
        std::vector<Casualties> all;
        for (std::size_t i = 0; i < army.units.size(); ++i)
            all.emplace_back(Casualties{.unit = army.units[i].id, .dead = dead[i]}).*survivors = hurt[i] - dead[i];
        return all;
    }

    const Campaign& m_campaign;
    const Result& m_result;
    const Battle& m_battle;
    const Verdict& m_verdict;
    const Place* m_place;
    bool m_falls = false;
};

} // namespace

double shareHurt(const Campaign& campaign, const Result& result, ArmyId army)
{
    const auto& [battle, verdict, yielded] = result;
    if (!campaign.rules().casualties)
        return 0;
    if (const std::optional<std::vector<int>> hurt = hurtByUnit(campaign, verdict, campaign.armies[army])) {
        const qint64 fit = std::max<qint64>(1, soldiersOf(campaign.armies[army].units));
        return std::accumulate(hurt->begin(), hurt->end(), 0.0) / static_cast<double>(fit);
    }
    std::vector<Stint> stints;
    std::ranges::copy_if(battle.stints, std::back_inserter(stints),
                         [&](const Stint& stint) { return stint.army == army; });
    if (stints.empty())
        stints.push_back({army, isOn(battle, 0, army) ? 0 : 1});
    double hurt = 0;
    for (const Stint& stint : stints) {
        const double all = verdict.lost[stint.side];
        const double lost = std::max(0.0, stint.lostAfter.value_or(all) - stint.lostBefore);
        if (verdict.hurt)
            hurt += (*verdict.hurt)[stint.side] * (all > 0 ? lost / all : 1);
        else if (stint.lostAfter)
            hurt += lost * campaign.rules().driveOffLoser;
        else
            hurt += lost * rateOf(campaign.rules(), verdict.aim, battle.winner == stint.side);
    }
    return std::min(hurt, 1.0);
}

Result yieldOf(const Campaign& campaign, SiegeId id)
{
    const Siege& siege = campaign.sieges[id];
    Result result{.verdict = {.aim = Aim::Capture}, .yielded = true};
    Battle& battle = result.battle;
    battle = {.name = campaign.nameOf(siege.place),
              .day = campaign.today(),
              .place = siege.place,
              .wallsHeldBy = 1,
              .stage = Stage::Decided,
              .winner = 0};
    const auto sideOf = [&](FactionId of, const std::vector<ArmyId>& armies) {
        const Faction& faction = campaign.factions[of];
        return BattleSide{faction.name, faction.colour, armies};
    };
    battle.sides = {sideOf(campaign.armies[siege.besiegers.front()].faction, siege.besiegers),
                    sideOf(campaign.places[siege.place].holder, garrisonOf(campaign, siege.place))};
    return result;
}

Aftermath proposeAftermath(const Campaign& campaign, const Result& result)
{
    return Proposal(campaign, result).aftermath;
}

} // namespace wt
