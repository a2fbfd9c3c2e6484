#pragma once

#include "core/rules/battalion/hex.h"
#include "core/rules/engine/referee.h"

/// Battalion Combat: battalions fight under their own sub-commanders, and morale decides the day.
namespace wt::battalion {

using namespace engine;

inline constexpr int mostBattalions = 24; ///< Of both sides together.
inline constexpr int mostRating = 12;
inline constexpr int mostRange = 20;
inline constexpr int mostTraits = 8;

/// Every tick box. The first thirteen are for the planning contests, in their order.
enum class Circumstance {
    Scouting,
    HighMobility,
    LocalKnowledge,
    Supply,
    Fresher,
    BetterTroops,
    BetterGeneral,
    BetterOfficers,
    GoodPlan,
    HigherMorale,
    Home,
    Zeal,
    Gain,
    Larger,
    OwnSuccess,
    GeneralInFront,
    Flanking,
    TacticsWon,
    GoodGround,
    Renown,
    Trust,
    LeadershipWon,
    OfficerSteady,
    AlliesBroken,
    OfficerShaken,
    FallenHero,
};

constexpr auto idsOf(Circumstance)
{
    return std::array{"better-scouting",
                      "high-mobility",
                      "local-knowledge",
                      "better-supply",
                      "fresher-troops",
                      "better-troops",
                      "better-general",
                      "better-sub-commanders",
                      "good-plan",
                      "higher-morale",
                      "home",
                      "zeal",
                      "more-to-gain",
                      "much-larger",
                      "own-success",
                      "general-in-front",
                      "flanking",
                      "tactics-victory",
                      "good-ground",
                      "renown",
                      "trust",
                      "leadership-victory",
                      "sub-commander-steady",
                      "allies-broken",
                      "sub-commander-shaken",
                      "fallen-hero"};
}
using Ticks = Flags<Circumstance>;

/// What a roll is for.
enum class Contest { Deployment, Tactics, Leadership, Choice, Skirmish, Assault, Withdrawal, Pursuit, Morale, Rally };

constexpr auto idsOf(Contest)
{
    return std::array{"deployment", "tactics",    "leadership", "choice", "skirmish",
                      "assault",    "withdrawal", "pursuit",    "morale", "rally"};
}

/// Those that can count in such a roll.
Ticks circumstancesOf(Contest contest);

enum class Modifiers { All, Victories, None };

constexpr auto idsOf(Modifiers)
{
    return std::array{"all-modifiers", "victories-only", "no-modifiers"};
}

using Amounts = std::array<int, idsOf(Circumstance{}).size()>;

constexpr Amounts standardAmounts()
{
    Amounts amounts{};
    for (std::size_t i = 0; i < amounts.size(); ++i)
        amounts[i] = static_cast<Circumstance>(i) >= Circumstance::AlliesBroken ? -1 : 1;
    return amounts;
}

struct Ratings {
    int assault = 0;
    int skirmish = 0;
    int mobility = 0;
    int morale = 0;
    int range = 0;

    bool operator==(const Ratings&) const = default;
};

struct Officer {
    std::string name;
    int command = 2;
    int presence = 2;

    bool operator==(const Officer&) const = default;
};

struct Trait {
    std::string name;
    Contest contest = Contest::Assault;
    int dice = 1;

    bool operator==(const Trait&) const = default;
};

struct Battalion {
    int side = 0;
    std::string name;
    int soldiers = 0;
    Officer officer;
    std::string type; ///< Of its main troops.
    Arm arm = Arm::Infantry;
    Ratings main{2, 2, 2, 2, 0};
    std::string auxiliaries;
    Ratings added; ///< By the auxiliaries.
    bool disciplined = false;
    bool mercenary = false;
    int mauled = 0; ///< The dice that it loses until it has been reorganised.
    std::vector<Trait> traits;
    force::Source unit = 0;

    int rating(int Ratings::* which) const { return std::max(0, main.*which + added.*which); }
    bool operator==(const Battalion&) const = default;
};

struct Side {
    Officer general{{}, 3, 3};
    std::string intent;
    bool noQuarter = false;
    int killed = 30; ///< Per cent of its casualties.

    bool operator==(const Side&) const = default;
};

/// What a campaign settles for all its battles.
struct HouseRules {
    fs3::Edition edition = fs3::Edition::V32;
    Modifiers modifiers = Modifiers::All;
    Amounts amounts = standardAmounts();
    bool usesField = true;
    Field field;
    int minutes = 30; ///< Of a turn.
    int taken = 50;   ///< Per cent of the loser's wounded.

    bool operator==(const HouseRules&) const = default;
};

struct Terms {
    HouseRules rules;
    std::array<Side, 2> sides;
    std::vector<Battalion> battalions;
    bool arranged = false; ///< The GM has changed who is in which battalion, so the armies no longer decide it.

    bool operator==(const Terms&) const = default;
};

enum class Stage { Muster, Planning, Deploy, Turn };

enum class Status {
    Fighting,
    FallingBack, ///< Mercenaries who have been forced to withdraw, and may be pursued.
    Leaving,     ///< Withdrawing off the field, and may be pursued.
    Routing,
    Escaped, ///< Routed, out of reach, and yet to rally.
    Gone,
};

constexpr auto idsOf(Status)
{
    return std::array{"fighting", "falling-back", "leaving", "routing", "escaped", "gone"};
}

struct Standing {
    std::optional<Hex> hex;
    Status status = Status::Fighting;
    int failures = 0;
    int lost = 0; ///< Per cent of its starting strength.
    Ticks ticks;  ///< Those that hold from turn to turn.

    bool fights() const { return status == Status::Fighting; }
    bool isQuarry() const { return status >= Status::FallingBack && status <= Status::Routing; }
    bool operator==(const Standing&) const = default;
};

enum class Want { Skirmish, Assault, Retreat, Leave };

constexpr auto idsOf(Want)
{
    return std::array{"skirmish", "assault", "retreat", "leave"};
}

/// Two battalions that fought in the last turn, the first side's first.
struct Engagement {
    std::array<int, 2> between{};
    bool isAssault = false;
    std::array<bool, 2> hasLost{};

    bool operator==(const Engagement&) const = default;
};

struct State {
    Course progress;
    std::array<int, 3> victors{nobody, nobody, nobody}; ///< Of the planning contests.
    std::vector<Standing> battalions;
    std::vector<Engagement> engagements;

    Stage stage() const { return static_cast<Stage>(progress.stage); }
    bool operator==(const State&) const = default;
};

struct Order {
    std::optional<Hex> to;
    int target = nobody; ///< To fight, or to pursue.
    Want wants = Want::Skirmish;
    bool rallies = true;
    int artillery = 0; ///< The hits that it takes.
    Ticks ticks;
    Ticks waived; ///< Of those that the program would tick.

    bool operator==(const Order&) const = default;
};

struct Orders {
    std::vector<Order> battalions;
    std::array<Ticks, 2> ticks; ///< For the planning contests.
    std::array<Ticks, 2> waived;

    bool operator==(const Orders&) const = default;
};

struct Setup {
    const Hosts& sides;
    const Terms& terms;
};

/// What the battle's own record ticks for a side's planning.
Ticks planningTicks(const Setup& setup, int side);
/// And for a battalion in this turn, against `enemy` if it has one.
Ticks turnTicks(const Terms& terms, const State& state, const Orders& orders, int battalion, int enemy);
/// Whether a side places its battalions in the step that is due.
bool deploys(const Terms& terms, const State& state, int side);
/// In an assault that it can leave only by a withdrawal.
bool isHeld(const State& state, int battalion);
/// Where it fights from in this turn. One that retreats moves afterwards.
inline const std::optional<Hex>& standpointOf(const State& state, const Orders& orders, int battalion)
{
    const Order& order = orders.battalions[battalion];
    const Standing& standing = state.battalions[battalion];
    return order.to && order.wants <= Want::Assault && standing.fights() ? order.to : standing.hex;
}
bool reaches(const Terms& terms, const State& state, const Orders& orders, int battalion, int enemy);

inline int reachOf(const Battalion& battalion)
{
    return std::max(1, battalion.rating(&Ratings::range));
}

constexpr bool isMuchMore(std::int64_t own, std::int64_t other)
{
    return 2 * own >= 3 * other && own > other;
}

/// That share of a head count, to the nearest soldier with halves up.
constexpr int percentOf(std::int64_t soldiers, int percent)
{
    return static_cast<int>((soldiers * percent + 50) / 100);
}

struct Toll {
    int casualties = 0;
    int killed = 0;
    int wounded = 0;
    int taken = 0; ///< Of the wounded.
};
Toll tollOf(const Terms& terms, const State& state, int battalion);

struct Rules {
    using Terms = battalion::Terms;
    using State = battalion::State;
    using Orders = battalion::Orders;
    using Setup = battalion::Setup;

    static void verify(const Hosts& sides, const Terms& terms);
    static bool fits(const Terms& terms, const State& state);
    static bool fits(const Terms& terms, const State& state, const Orders& orders);
    static State opening(const Setup& setup);
    static void suggest(const Setup& setup, const State& state, Orders& orders);
    static void improvise(const Setup& setup, const State& state, Tempers tempers, Orders& orders,
                          Generator& generator);
    template <class AnyReferee>
    static void step(const Setup& setup, State& state, const Orders& orders, AnyReferee& referee);
    static void settle(const Setup& setup, State& state, Referee& referee);
};

} // namespace wt::battalion
