#pragma once

#include "core/rules/engine/referee.h"

/// Challenge Clock: a run of encounters, each one a segment.
namespace wt::clock {

using namespace engine;

inline constexpr int mostParties = 12;
inline constexpr int mostSegments = 15;
inline constexpr int mostAdvantage = 5;

constexpr int segmentsFor(std::int64_t enemies)
{
    return enemies <= 300 ? 3 : enemies <= 1000 ? 6 : enemies <= 5000 ? 9 : enemies < 10'000 ? 12 : mostSegments;
}

/// On one d6.
constexpr int targetFor(int advantage)
{
    return std::clamp(4 - advantage, 2, 6);
}

struct Party {
    std::string name;
    bool hirelings = false;
    int size = 4;
    int advantage = 0; ///< For an encounter that is rolled, and not played.
    bool out = false;

    bool operator==(const Party&) const = default;
};

enum class Result { TotalVictory, PyrrhicVictory, Defeat, Rout };

constexpr auto idsOf(Result)
{
    return std::array{"total-victory", "pyrrhic-victory", "defeat", "total-rout"};
}

constexpr Result resultOf(int filled, int segments)
{
    return filled >= segments       ? Result::TotalVictory
           : 2 * filled >= segments ? Result::PyrrhicVictory
           : filled > 0             ? Result::Defeat
                                    : Result::Rout;
}

struct Terms {
    int heroes = 0;             ///< The side of the player characters.
    std::optional<int> enemies; ///< In place of the other side's head count.
    std::vector<Party> parties;
    std::array<double, 4> hurt{0.05, 0.3, 0.5, 0.75}; ///< The share of a side that each result costs it.

    bool operator==(const Terms&) const = default;
};

enum class Stage { Muster, Encounter };

struct Segment {
    int party = 0;
    bool filled = false;

    bool operator==(const Segment&) const = default;
};

struct State {
    Course progress;
    int segments = 0;
    std::vector<Segment> played;
    std::vector<Party> parties;
    int rewards = 0;
    bool fled = false;

    int filled() const { return static_cast<int>(std::ranges::count(played, true, &Segment::filled)); }
    int left() const { return segments - static_cast<int>(played.size()); }
    Result result() const { return resultOf(filled(), segments); }
    /// Every party of player characters has fallen.
    bool areHeroesDown() const;
    /// Fewer than half the segments can still be filled.
    bool isLost() const { return 2 * (filled() + left()) < segments; }
    bool isDire() const { return isLost() || (areHeroesDown() && 2 * filled() < segments); }
    bool operator==(const State&) const = default;
};

enum class Deed { Fill, Fail, Roll, Flee, Subvert, Strengthen };

constexpr auto idsOf(Deed)
{
    return std::array{"fill", "fail", "roll", "flee", "subvert", "strengthen"};
}

/// What a deed outside the battle gains.
enum class Gain { FewerSegments, Reward, Hirelings, Ease };

constexpr auto idsOf(Gain)
{
    return std::array{"fewer-segments", "reward", "hirelings", "ease"};
}

constexpr bool canGain(Deed deed, Gain gain)
{
    return gain == Gain::FewerSegments || (gain == Gain::Reward) == (deed == Deed::Subvert);
}

struct Orders {
    Deed deed = Deed::Fill;
    int party = 0;
    std::string text; ///< What happened. For new hirelings, also their name.
    Gain gain = Gain::FewerSegments;
    int amount = 1;

    bool operator==(const Orders&) const = default;
};

struct Setup {
    const Hosts& sides;
    const Terms& terms;

    std::int64_t enemies() const;
    /// -1, 0 or 1, as the enemy is overwhelmingly the smaller army, neither, or overwhelmingly the larger.
    int odds() const;
    /// What walls and hardship add to the advantage of every party.
    int ground() const;
};

/// About as many as the party has, and more or fewer where one army is overwhelming.
int suggestedFoes(const Setup& setup, const Party& party);

struct Rules {
    using Terms = clock::Terms;
    using State = clock::State;
    using Orders = clock::Orders;
    using Setup = clock::Setup;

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

} // namespace wt::clock
