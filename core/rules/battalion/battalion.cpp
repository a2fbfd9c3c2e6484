#include "core/rules/battalion/lineup.h"

namespace wt::battalion {
namespace {

constexpr Ticks ticksOf(std::initializer_list<Circumstance> circumstances)
{
    Ticks ticks;
    for (const Circumstance each : circumstances)
        ticks.set(each);
    return ticks;
}

} // namespace

Ticks circumstancesOf(Contest contest)
{
    using enum Circumstance;
    constexpr Ticks fight = ticksOf({Larger, OwnSuccess, GeneralInFront, Flanking, TacticsWon});
    static constexpr std::array all{
        ticksOf({Scouting, HighMobility, LocalKnowledge, Supply, Fresher}),
        ticksOf({BetterTroops, BetterGeneral, BetterOfficers, GoodPlan}),
        ticksOf({HigherMorale, Home, Zeal, Gain}),
        Ticks(),
        fight,
        fight,
        ticksOf({GoodGround, TacticsWon}),
        Ticks(),
        ticksOf({Renown, Trust, LeadershipWon, OfficerSteady, Home, Zeal, AlliesBroken, OfficerShaken, FallenHero}),
        Ticks()};
    return all[static_cast<std::size_t>(contest)];
}

Ticks planningTicks(const Setup& setup, int side)
{
    const Terms& terms = setup.terms;
    const auto isBetter = [&](const auto& figure) {
        std::array<int, 2> sums{};
        std::array<int, 2> counts{};
        for (const Battalion& battalion : terms.battalions) {
            sums[battalion.side] += figure(battalion);
            ++counts[battalion.side];
        }
        return sums[side] * counts[enemyOf(side)] > sums[enemyOf(side)] * counts[side];
    };
    const auto diceOf = [](const Officer& officer) { return officer.command + officer.presence; };
    Ticks ticks;
    ticks.set(Circumstance::HighMobility,
              isBetter([](const Battalion& each) { return each.rating(&Ratings::mobility); }));
    ticks.set(Circumstance::Fresher, setup.sides[side].hardship < setup.sides[enemyOf(side)].hardship);
    ticks.set(Circumstance::BetterTroops, isBetter([](const Battalion& each) {
                  return each.rating(&Ratings::assault) + each.rating(&Ratings::skirmish);
              }));
    ticks.set(Circumstance::BetterGeneral,
              isMuchMore(diceOf(terms.sides[side].general), diceOf(terms.sides[enemyOf(side)].general)));
    ticks.set(Circumstance::BetterOfficers, isBetter([&](const Battalion& each) { return diceOf(each.officer); }));
    ticks.set(Circumstance::HigherMorale,
              isBetter([](const Battalion& each) { return each.rating(&Ratings::morale); }));
    return ticks;
}

Ticks turnTicks(const Terms& terms, const State& state, const Orders& orders, int battalion, int enemy)
{
    return Lineup(terms, state, orders).ticks(battalion, enemy);
}

bool deploys(const Terms& terms, const State& state, int side)
{
    const auto isWaiting = [&](int whose) {
        for (std::size_t i = 0; i < state.battalions.size(); ++i) {
            if (terms.battalions[i].side == whose && !state.battalions[i].hex &&
                state.battalions[i].status != Status::Gone)
                return true;
        }
        return false;
    };
    return terms.rules.usesField && isWaiting(side) &&
           (state.victors[static_cast<int>(Contest::Deployment)] != side || !isWaiting(enemyOf(side)));
}

bool isHeld(const State& state, int battalion)
{
    return std::ranges::any_of(state.engagements, [&](const Engagement& each) {
        return each.isAssault && (each.between[0] == battalion || each.between[1] == battalion) &&
               state.battalions[each.between[0]].fights() && state.battalions[each.between[1]].fights();
    });
}

bool reaches(const Terms& terms, const State& state, const Orders& orders, int battalion, int enemy)
{
    return Lineup(terms, state, orders).reaches(battalion, enemy);
}

Toll tollOf(const Terms& terms, const State& state, int battalion)
{
    const int side = terms.battalions[battalion].side;
    Toll toll{percentOf(terms.battalions[battalion].soldiers, state.battalions[battalion].lost)};
    toll.killed = percentOf(toll.casualties, terms.sides[side].killed);
    toll.wounded = toll.casualties - toll.killed;
    if (state.progress.outcome && state.progress.outcome->winner == enemyOf(side) &&
        !terms.sides[enemyOf(side)].noQuarter)
        toll.taken = percentOf(toll.wounded, terms.rules.taken);
    return toll;
}

void Rules::verify(const Hosts&, const Terms& terms)
{
    require(std::ssize(terms.battalions) <= mostBattalions, "too-many", mostBattalions);
    const Field& field = terms.rules.field;
    for (const int side : bothSides) {
        const auto count = std::ranges::count(terms.battalions, side, &Battalion::side);
        require(count > 0, "no-battalion");
        require(!terms.rules.usesField || (field.gap < field.columns && count <= (field.frontOf(0) + 1) * field.rows),
                "field-too-small");
    }
    for (const Battalion& battalion : terms.battalions)
        require(std::ssize(battalion.traits) <= mostTraits, "too-many-traits", mostTraits);
}

bool Rules::fits(const Terms& terms, const State& state)
{
    const auto count = std::ssize(state.battalions);
    const auto isPair = [&](const Engagement& each) {
        return std::ranges::all_of(bothSides, [&](int side) {
            return each.between[side] < count && terms.battalions[each.between[side]].side == side;
        });
    };
    const auto isPlaced = [&](const Standing& each) {
        return each.hex ? terms.rules.field.holds(*each.hex)
                        : !terms.rules.usesField || state.stage() < Stage::Turn || each.status == Status::Gone;
    };
    return count == std::ssize(terms.battalions) && std::ranges::all_of(state.engagements, isPair) &&
           std::ranges::all_of(state.battalions, isPlaced) && state.progress.begun == (state.stage() != Stage::Muster);
}

bool Rules::fits(const Terms&, const State& state, const Orders& orders)
{
    const auto isKnown = [&](const Order& order) { return order.target < std::ssize(state.battalions); };
    return orders.battalions.size() == state.battalions.size() && std::ranges::all_of(orders.battalions, isKnown);
}

State Rules::opening(const Setup& setup)
{
    return {.battalions = std::vector<Standing>(setup.terms.battalions.size())};
}

} // namespace wt::battalion
