#pragma once

#include <array>
#include <cstddef>

namespace wt::pitched {

inline constexpr int volleysPerExchange = 3;
inline constexpr std::array bothSides{0, 1};

constexpr int enemyOf(int side)
{
    return 1 - side;
}

enum class Action { Attack, Flank, Retreat, Defend, Counterattack, Feint, Coerce, Ritual, Hesitate };

/// The actions that can be scripted.
inline constexpr std::array cards{Action::Attack,        Action::Flank, Action::Retreat, Action::Defend,
                                  Action::Counterattack, Action::Feint, Action::Coerce,  Action::Ritual};

constexpr std::size_t indexOf(Action action)
{
    return static_cast<std::size_t>(action);
}

enum class ActionKind { Aggressive, Defensive, Special };

constexpr ActionKind kindOf(Action action)
{
    return action <= Action::Flank           ? ActionKind::Aggressive
           : action <= Action::Counterattack ? ActionKind::Defensive
                                             : ActionKind::Special;
}

constexpr bool needsTroops(Action action)
{
    return action <= Action::Feint;
}

/// How an action is tested.
enum class Meeting {
    None,     ///< No roll, and no effect.
    Standard, ///< Rolled alone.
    Hampered, ///< Rolled alone, for one success less.
    Versus,
    Automatic, ///< Succeeds without a roll.
};

constexpr Meeting meetingOf(Action own, Action enemy)
{
    constexpr Meeting o = Meeting::None;
    constexpr Meeting S = Meeting::Standard;
    constexpr Meeting H = Meeting::Hampered;
    constexpr Meeting V = Meeting::Versus;
    constexpr Meeting A = Meeting::Automatic;
    constexpr std::array<std::array<Meeting, 9>, 9> matrix{{
        {S, S, V, V, V, S, S, H, S}, // Attack
        {S, S, S, V, V, S, S, H, S}, // Flank
        {V, o, o, V, o, o, V, o, A}, // Retreat
        {V, V, V, S, V, V, V, o, S}, // Defend
        {V, V, o, V, o, o, o, o, H}, // Counterattack
        {o, o, o, V, S, V, V, H, H}, // Feint
        {S, S, V, V, S, V, S, S, S}, // Coerce
        {S, S, S, S, S, S, S, S, S}, // Ritual
        {o, o, o, o, o, o, o, o, o}, // Hesitate
    }};
    return matrix[indexOf(own)][indexOf(enemy)];
}

} // namespace wt::pitched
