#include "core/council/pitched/sand_table.h"

#include "core/council/pitched/dice_sources.h"
#include "core/council/pitched/odds.h"
#include "core/rules/pitched/rule_error.h"
#include "core/rules/pitched/suggestions.h"
#include "core/rules/pitched/volley.h"

#include <bit>

namespace wt::pitched {
namespace {

Opening withStandIns(Opening opening)
{
    opening.setup.standIns = true;
    return opening;
}

} // namespace

SandTable::Camp::Camp(const Setup& setup, const pitched::State& state, int side)
    : lines(setup, side), staffs(setup, state, side), host(hostOf(setup, state.sides[side], side)),
      unrolled(unrolledMuster(setup, side))
{
    if (soldiersOf(setup.sides[side].forces.units) == 0)
        throw RuleError(Fault::NoSoldiers, side);
    if (state.mustered)
        return;
    for (const auto& [roll, gain] : musterGains(setup, side))
        gains.emplace_back(roll, gain);
}

SandTable::SandTable(Opening opening)
    : m_opening(withStandIns(std::move(opening))),
      m_camps{Camp(m_opening.setup, m_opening.state, 0), Camp(m_opening.setup, m_opening.state, 1)}
{
    const auto& [setup, state, revealed] = m_opening;
    m_present.slot = state.slot();
    m_present.verdict = verdictOf(state.outcome);
    for (const int s : bothSides) {
        Lines& lines = m_camps[s].lines;
        const SideState& side = state.sides[s];
        m_present.armies[s] = {side, lines.lineOf(side.units, state.volley), m_camps[s].staffs.first()};
        if (revealed)
            m_afterRevealed[s] = lines.after(*m_present.armies[s].line, fieldedBy(lines.ranks(), side, (*revealed)[s]));
    }
    if (revealed)
        m_revealed = {playFor(setup, state, 0, (*revealed)[0]), playFor(setup, state, 1, (*revealed)[1])};
}

SandTable::State SandTable::open(Generator& generator)
{
    State state = m_present;
    for (int s = 0; s < 2 && !m_opening.state.mustered; ++s) {
        MusterTotal parts = m_camps[s].unrolled;
        for (const auto& [roll, gain] : m_camps[s].gains)
            parts.add(roll, gain.draw(generator));
        state.armies[s].standing = parts.standing();
    }
    if (m_revealed)
        fightRevealed(state, generator);
    return state;
}

SandTable::State SandTable::typical()
{
    State state = m_present;
    for (int s = 0; s < 2 && !m_opening.state.mustered; ++s) {
        MusterTotal parts = m_camps[s].unrolled;
        for (const auto& [roll, gain] : m_camps[s].gains)
            parts.add(roll, gain.scoreAt(1U << 31));
        state.armies[s].standing = parts.standing();
    }
    return state;
}

SandTable::State SandTable::rested(State state)
{
    for (const int s : bothSides) {
        Army& army = state.armies[s];
        army.standing.hesitates = false;
        army.standing.carriedDice = army.standing.carriedOb = 0;
        army.line =
            m_camps[s].lines.lineOf(std::vector<Fatigue>(army.line->fatigue.size()), army.line->volley - state.slot);
    }
    state.slot = 0;
    return state;
}

void SandTable::fightRevealed(State& state, Generator& generator)
{
    const std::array<Play, 2>& plays = *m_revealed;
    RestOfDice dice{*m_opening.revealed, {{generator.next(), generator.next()}}};
    NoReport log;
    Clash clash(m_opening.setup.rules, {&state.armies[0].standing, &state.armies[1].standing}, {&plays[0], &plays[1]},
                dice, log);
    clash.fight();
    for (const int s : bothSides) {
        if (const std::optional<bw::Severity> severity = clash.wound(s)) {
            Army& army = state.armies[s];
            army.staff = m_camps[s].staffs.afterWound(*army.staff, plays[s].effort.leader, *severity);
            army.casualties.add(plays[s].effort.leader, *severity);
        }
    }
    state.verdict = verdictOf(clash.outcome());
    passTime(state, m_afterRevealed[0], m_afterRevealed[1]);
}

Order SandTable::orderFor(int side, const Move& move) const
{
    const Lines& lines = m_camps[side].lines;
    const Army& army = m_present.armies[side];
    Order order = suggestedOrder(m_opening.setup, m_opening.state, side, move.action);
    order.defenceDice = move.defenceDice;
    order.troops = {.all = true};
    if (move.commitment != Commitment::Everyone) {
        const int disposition = std::min(army.standing.disposition, lines.ranks().armySize());
        order.troops = lines.ranks().name(lines.contingents(*army.line, move.action, move.commitment)[disposition]);
    }
    return order;
}

void SandTable::count(const State& state, council::Tally& tally) const
{
    for (const int s : bothSides) {
        const Standing& standing = state.armies[s].standing;
        tally.sides[s].wins += state.verdict == (s == 0 ? Verdict::FirstWins : Verdict::SecondWins) ? 1 : 0;
        tally.sides[s].lost += council::Tally::wholeLoss * standing.loss() / std::max(1, standing.start);
        int firstLeader = 0;
        for (std::uint64_t bits : state.armies[s].casualties.bits) {
            while (bits != 0) {
                const int bit = std::countr_zero(bits);
                tally.sides[s].hurt(firstLeader + bit / 2, (bits >> bit & 2) != 0);
                bits &= ~(std::uint64_t{3} << bit);
            }
            firstLeader += 32;
        }
    }
}

bool SandTable::isFull() const
{
    constexpr std::size_t mostBytes = 32 << 20;
    const auto bytes = [](const Camp& camp) { return camp.lines.remembered() + camp.staffs.remembered(); };
    return bytes(m_camps[0]) + bytes(m_camps[1]) > mostBytes;
}

} // namespace wt::pitched
