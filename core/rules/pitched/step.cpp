#include "core/rules/pitched/step.h"

#include "core/rules/pitched/muster.h"
#include "core/rules/pitched/rule_error.h"
#include "core/rules/pitched/rulings.h"
#include "core/rules/pitched/trials.h"
#include "core/rules/pitched/volley.h"

namespace wt::pitched {
namespace {

struct VolleyDice {
    TableDice& table;
    Volley& volley;

    bw::Score roll(const Request& request) { return table.take(request, throwFor(volley, request)); }
    bool waiting() const { return table.waiting(); }
};

struct Stepper {
    Setup& setup;
    State& state;
    TableDice& dice;
    Report& report;

    void require(bool mustered) const
    {
        if (state.outcome)
            throw RuleError(Fault::BattleOver);
        if (state.mustered != mustered)
            throw RuleError(mustered ? Fault::NotMustered : Fault::AlreadyMustered);
    }

    void operator()(MusterCall&) const
    {
        require(false);
        muster(setup, state, dice, report);
    }

    void operator()(Volley& volley) const
    {
        require(true);
        if (state.volley >= mostVolleys)
            throw RuleError(Fault::TooManyVolleys, 0, {}, mostVolleys);
        const std::array plays{playFor(setup, state, 0, volley[0]), playFor(setup, state, 1, volley[1])};
        VolleyDice source{dice, volley};
        const State before = state;
        Clash clash(setup.rules, {&state.sides[0], &state.sides[1]}, {&plays[0], &plays[1]}, source, report);
        if (!clash.fight())
            return;
        for (const int s : bothSides) {
            SideState& side = state.sides[s];
            tire(side.units, fieldedBy(Ranks(setup, s), before.sides[s], volley[s]));
            if (const std::optional<bw::Severity> wound = clash.wound(s))
                ++side.leaders[plays[s].effort.leader].wounds[*wound];
        }
        state.outcome = clash.outcome();
        endVolley(setup, state, report);
    }

    void operator()(Attempt& order) const
    {
        require(true);
        attempt(setup, state, order, dice, report);
    }

    void operator()(const Ruling& ruling) const { rule(setup, state, ruling, report); }
    void operator()(const Ending& ending) const { end(setup, state, ending, report); }
};

} // namespace

std::optional<Report> step(Setup& setup, State& state, Orders& orders, TableDice& dice)
{
    State next = state;
    Report report;
    std::visit(Stepper{setup, next, dice, report}, orders);
    if (dice.waiting())
        return std::nullopt;
    state = std::move(next);
    return report;
}

} // namespace wt::pitched
