#include "core/rules/battalion/turn.h"

namespace wt::battalion {
namespace {

Stage stageAfterPlanning(const Terms& terms, const State& state)
{
    return deploys(terms, state, 0) || deploys(terms, state, 1) ? Stage::Deploy : Stage::Turn;
}

template <class AnyReferee>
void muster(const Setup& setup, State& state, AnyReferee& referee)
{
    referee.tell(nobody, "muster");
    for (const int side : bothSides) {
        const Side& own = setup.terms.sides[side];
        const std::string& name = setup.sides[side].name;
        referee.tell(side, "fields", name,
                     static_cast<int>(std::ranges::count(setup.terms.battalions, side, &Battalion::side)));
        if (!own.intent.empty())
            referee.confide(side, "intent", name, own.intent);
        if (own.noQuarter)
            referee.confide(side, "no-quarter", name);
    }
    state.progress.begun = true;
    state.progress.goTo(Stage::Planning);
}

template <class AnyReferee>
void plan(const Setup& setup, State& state, const Orders& orders, AnyReferee& referee)
{
    const HouseRules& rules = setup.terms.rules;
    const auto ticksOf = [&](int side) {
        return combined(planningTicks(setup, side), orders.ticks[side], orders.waived[side]);
    };
    const std::array ticks{ticksOf(0), ticksOf(1)};
    referee.tell(nobody, "planning");
    for (const Contest contest : {Contest::Deployment, Contest::Tactics, Contest::Leadership}) {
        std::array<int, 2> hits{};
        for (const int side : bothSides) {
            const Officer& general = setup.terms.sides[side].general;
            auto ask = referee.ask(idOf(contest), side);
            ask.title(setup.sides[side].name);
            ask.term("presence-of", general.presence);
            ask.term("command-of", general.command);
            hits[side] = referee.roll(
                ask, fs3::Pool{general.presence + general.command + diceFor(ask, rules, contest, ticks[side]),
                               rules.edition});
        }
        const int victor = state.victors[static_cast<int>(contest)] = hits[0] == hits[1]  ? nobody
                                                                      : hits[0] > hits[1] ? 0
                                                                                          : 1;
        if (victor == nobody)
            referee.tell(nobody, "contest-drawn", contest);
        else
            referee.tell(victor,
                         std::array{"deploys-last", "wins-tactics", "wins-leadership"}[static_cast<int>(contest)],
                         setup.sides[victor].name);
    }
    // Home and zeal steady every battalion too.
    for (std::size_t i = 0; i < state.battalions.size(); ++i)
        state.battalions[i].ticks = {ticks[setup.terms.battalions[i].side].bits &
                                     circumstancesOf(Contest::Morale).bits};
    state.progress.goTo(stageAfterPlanning(setup.terms, state));
}

template <class AnyReferee>
void deploy(const Setup& setup, State& state, const Orders& orders, AnyReferee& referee)
{
    const Terms& terms = setup.terms;
    const std::array now{deploys(terms, state, 0), deploys(terms, state, 1)};
    for (std::size_t i = 0; i < state.battalions.size(); ++i) {
        const Battalion& battalion = terms.battalions[i];
        if (!now[battalion.side] || state.battalions[i].hex || state.battalions[i].status == Status::Gone)
            continue;
        const std::optional<Hex> hex = orders.battalions[i].to;
        const PartOf name{battalion.name, setup.sides[battalion.side].name};
        require(hex && terms.rules.field.mayDeploy(battalion.side, *hex), "outside-zone", name);
        require(std::ranges::count(state.battalions, hex, &Standing::hex) == 0, "hex-taken", name);
        state.battalions[i].hex = hex;
    }
    for (const int side : bothSides) {
        if (now[side])
            referee.tell(side, "deploys", setup.sides[side].name);
    }
    state.progress.goTo(stageAfterPlanning(terms, state));
}

} // namespace

template <class AnyReferee>
void Rules::step(const Setup& setup, State& state, const Orders& orders, AnyReferee& referee)
{
    switch (state.stage()) {
    case Stage::Muster:
        return muster(setup, state, referee);
    case Stage::Planning:
        return plan(setup, state, orders, referee);
    case Stage::Deploy:
        return deploy(setup, state, orders, referee);
    case Stage::Turn:
        return Turn(setup, state, orders, referee).play();
    }
}

void Rules::settle(const Setup& setup, State& state, Referee& referee)
{
    const Terms& terms = setup.terms;
    state.battalions.resize(terms.battalions.size());
    for (std::size_t i = 0; i < state.battalions.size(); ++i) {
        Standing& own = state.battalions[i];
        const Battalion& battalion = terms.battalions[i];
        const std::vector<force::Unit>& units = setup.sides[battalion.side].forces.units;
        const auto unit = std::ranges::find(units, battalion.unit, &force::Unit::source);
        const bool hasMarchedOff = battalion.unit != 0 && unit != units.end() && unit->soldiers == 0;
        if (own.status != Status::Gone && (own.lost >= 100 || hasMarchedOff)) {
            own.status = Status::Gone;
            referee.tell(battalion.side, hasMarchedOff ? "leaves" : "destroyed",
                         PartOf{battalion.name, setup.sides[battalion.side].name});
        }
        if (own.status == Status::Gone)
            own.hex.reset();
    }
    if (state.stage() >= Stage::Deploy)
        state.progress.goTo(stageAfterPlanning(terms, state));
    if (state.progress.begun)
        endIfDue(terms, state);
}

template void Rules::step(const Setup&, State&, const Orders&, Referee&);
template void Rules::step(const Setup&, State&, const Orders&, QuickReferee&);

} // namespace wt::battalion
