#include "core/council/pitched/dice_sources.h"
#include "core/council/pitched/sand_table.h"
#include "core/rules/pitched/volley.h"

namespace wt::pitched {

template <Action First, Action Second>
[[gnu::flatten]] void SandTable::fightAs(SandTable& table, State& state, Move first, Move second,
                                         const council::Luck& luck)
{
    const auto field = [&](int side, Action action, const Move& move) -> const Lines::Fielding& {
        Army& army = state.armies[side];
        return table.m_camps[side].lines.fielding(*army.line, action,
                                                  needsTroops(action) ? move.commitment : Commitment::Suggested,
                                                  army.standing.disposition);
    };
    const Lines::Fielding& ours = field(0, First, first);
    const Lines::Fielding& theirs = field(1, Second, second);
    const Play ourPlay = table.playOf(state.armies[0], 0, First, ours, first.defenceDice);
    const Play theirPlay = table.playOf(state.armies[1], 1, Second, theirs, second.defenceDice);
    SandDice dice{luck, table.m_branches};
    NoReport log;
    Clash clash(table.m_opening.setup.rules, {&state.armies[0].standing, &state.armies[1].standing},
                {&ourPlay, &theirPlay}, dice, log);
    clash.fight();

    const auto wound = [&](int side, Action action, const Play& play) {
        if (const std::optional<bw::Severity> severity = clash.wound(side);
            severity && kindOf(action) != ActionKind::Special) {
            Army& army = state.armies[side];
            army.staff = table.m_camps[side].staffs.afterWound(*army.staff, action, *severity);
            army.casualties.add(play.effort.leader, *severity);
        }
    };
    wound(0, First, ourPlay);
    wound(1, Second, theirPlay);
    state.verdict = verdictOf(clash.outcome());
    passTime(state, ours.next, theirs.next);
}

constinit const std::array<SandTable::Pairing, SandTable::actionCount * SandTable::actionCount> SandTable::pairings =
    []<std::size_t... Index>(std::index_sequence<Index...>) {
        return std::array{
            &fightAs<static_cast<Action>(Index / actionCount), static_cast<Action>(Index % actionCount)>...};
    }(std::make_index_sequence<actionCount * actionCount>());

} // namespace wt::pitched
