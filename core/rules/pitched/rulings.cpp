#include "core/rules/pitched/rulings.h"

#include "core/rules/common/names.h"
#include "core/rules/pitched/muster.h"
#include "core/rules/pitched/outcome.h"
#include "core/rules/pitched/play.h"
#include "core/rules/pitched/rule_error.h"

namespace wt::pitched {
namespace {

template <class T>
void append(std::vector<T>& to, const std::vector<T>& more)
{
    to.insert(to.end(), more.begin(), more.end());
}

int leaderOf(const Setup& setup, const Setting& setting)
{
    const int leader = indexOfName(setup.sides[setting.side].forces.leaders, setting.leader);
    if (leader < 0)
        throw RuleError(Fault::NoSuchLeader, setting.side, setting.leader);
    return leader;
}

void set(const Setup& setup, State& state, const Setting& setting)
{
    SideState& side = state.sides[setting.side];
    const auto upTo = [&](int most) {
        if (setting.value < 0 || setting.value > most)
            throw RuleError(Fault::OutOfRange, setting.side, std::to_string(setting.value), most);
        return setting.value;
    };
    switch (setting.target) {
    case Target::Disposition:
        side.disposition = upTo(side.start);
        break;
    case Target::Start:
        side.start = std::max(1, upTo(mostPoints));
        side.disposition = std::min(side.disposition, side.start);
        break;
    case Target::Walls:
        side.walls = upTo(mostFortStrength);
        side.startWalls = std::max(side.startWalls, side.walls);
        break;
    case Target::Abandoned:
        side.abandoned = upTo(1) == 1;
        break;
    case Target::CarriedDice:
        side.carriedDice = upTo(mostPoints);
        break;
    case Target::CarriedOb:
        side.carriedOb = upTo(mostPoints);
        break;
    case Target::Hesitates:
        side.hesitates = upTo(1) == 1;
        break;
    case Target::Rested:
        std::ranges::fill(side.units, Fatigue{});
        break;
    case Target::Wounds:
        side.leaders[leaderOf(setup, setting)].wounds[setting.severity] = upTo(mostPoints);
        break;
    case Target::Presence:
        side.leaders[leaderOf(setup, setting)].presence = static_cast<Presence>(upTo(static_cast<int>(Presence::Dead)));
        break;
    case Target::Commander:
        side.commander = findLeader(setup, state, setting.side, setting.leader);
    }
}

/// Command passes to the first leader who is left.
void keepCommander(SideState& side, int s, Report& report)
{
    const auto next = std::ranges::find(side.leaders, Presence::Present, &LeaderState::presence);
    if (next == side.leaders.end() || side.leaders[side.commander].presence == Presence::Present)
        return;
    side.commander = static_cast<int>(next - side.leaders.begin());
    report.add({Happening::TookCommand, s, 0, 0, side.commander});
}

Outcome outcomeOf(const Setup& setup, const State& state, const Ending& ending)
{
    const std::optional<int> other = ending.side ? std::optional(enemyOf(*ending.side)) : std::nullopt;
    const bool needsSide =
        ending.cause == Cause::Champions || ending.cause == Cause::SlipAway || ending.cause == Cause::Refusal;
    if (needsSide && !ending.side)
        throw RuleError(Fault::NoSideNamed);
    const bool isBeforeMuster = ending.cause == Cause::Refusal || ending.cause == Cause::Peace;
    if (isBeforeMuster == state.mustered && ending.cause != Cause::Declared)
        throw RuleError(state.mustered ? Fault::AlreadyMustered : Fault::NotMustered);
    switch (ending.cause) {
    case Cause::Refusal:
        return setup.occasion == Occasion::SetPiece ? Outcome{Cause::Refusal} : Outcome{Cause::Concession, other};
    case Cause::Peace:
        return {Cause::Peace};
    case Cause::Concession:
    case Cause::Champions:
        return {ending.cause, other ? other : lessHurt(state), true};
    case Cause::Truce:
        return {ending.cause, lessHurt(state), true};
    case Cause::SlipAway:
        return {ending.cause, lessHurt(state), lessHurt(state) != ending.side};
    case Cause::Declared:
        return {ending.cause, other, true};
    default:
        throw RuleError(Fault::NoSuchEnding);
    }
}

void conclude(State& state, const Outcome& outcome, Report& report)
{
    state.outcome = outcome;
    state.outcome->hasSpoils = outcome.hasSpoils && outcome.winner && state.mustered;
    for (SideState& side : state.sides)
        side.hesitates = false;
    report.add({Happening::Ended});
}

} // namespace

void amend(Setup& setup, const Ruling& ruling)
{
    for (const int s : bothSides) {
        Side& side = setup.sides[s];
        side.intent = ruling.intents[s].value_or(side.intent);
        if (!ruling.forces[s])
            continue;
        const Forces& given = *ruling.forces[s];
        if (ruling.kind == RulingKind::Reinforcements) {
            append(side.forces.units, given.units);
            append(side.forces.leaders, given.leaders);
            append(side.forces.armies, given.armies);
        } else if (given.units.size() < side.forces.units.size() || given.leaders.size() < side.forces.leaders.size()) {
            throw RuleError(Fault::ForcesShrink, s);
        } else {
            side.forces = given;
        }
        verifyForces(side.forces, s);
    }
}

void rule(Setup& setup, State& state, const Ruling& ruling, Report& report)
{
    if (!state.mustered &&
        (!ruling.settings.empty() || ruling.forces[0] || ruling.forces[1] || ruling.intents[0] || ruling.intents[1]))
        throw RuleError(Fault::NotMustered);
    const std::array sizes{setup.armySize(0), setup.armySize(1)};
    amend(setup, ruling);
    for (const int s : bothSides) {
        SideState& side = state.sides[s];
        admit(side, setup.sides[s].forces);
        if (ruling.kind != RulingKind::Reinforcements || !ruling.forces[s])
            continue;
        if (state.outcome)
            throw RuleError(Fault::BattleOver);
        const int restored = std::min(side.loss(), std::max(1, setup.armySize(s) - sizes[s]));
        side.disposition += restored;
        report.add({Happening::Reinforced, s, restored, side.disposition});
    }
    int index = 0;
    for (const Setting& setting : ruling.settings) {
        report.add({Happening::Set, setting.side, index++, valueOf(setup, state, setting)});
        set(setup, state, setting);
    }
    for (const int s : bothSides)
        keepCommander(state.sides[s], s, report);

    // A ruling can beat a side, and can also bring a beaten side back.
    if (state.mustered && (!state.outcome || state.outcome->cause == Cause::Disposition)) {
        const std::optional<Outcome> judged = judge(state.sides[0], state.sides[1]);
        if (!judged)
            state.outcome.reset();
        else if (!state.outcome || state.outcome->winner != judged->winner)
            conclude(state, *judged, report);
    }
}

void end(const Setup& setup, State& state, const Ending& ending, Report& report)
{
    if (state.outcome && ending.cause != Cause::Declared)
        throw RuleError(Fault::BattleOver);
    conclude(state, outcomeOf(setup, state, ending), report);
}

int valueOf(const Setup& setup, const State& state, const Setting& setting)
{
    const SideState& side = state.sides[setting.side];
    switch (setting.target) {
    case Target::Disposition:
        return side.disposition;
    case Target::Start:
        return side.start;
    case Target::Walls:
        return side.walls;
    case Target::Abandoned:
        return side.abandoned ? 1 : 0;
    case Target::CarriedDice:
        return side.carriedDice;
    case Target::CarriedOb:
        return side.carriedOb;
    case Target::Hesitates:
        return side.hesitates ? 1 : 0;
    case Target::Wounds:
        return side.leaders[leaderOf(setup, setting)].wounds[setting.severity];
    case Target::Presence:
        return static_cast<int>(side.leaders[leaderOf(setup, setting)].presence);
    default:
        return 0;
    }
}

} // namespace wt::pitched
