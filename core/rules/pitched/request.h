#pragma once

#include "core/rules/common/test.h"

namespace wt::pitched {

enum class Roll { Test, Attack, Defence, Steel, Strategy, Provisions, Works, Extra, Attempt };

/// A pool, term by term.
struct Terms {
    bw::OwnDice own;
    int carried = 0;
    int ruling = 0;
    int otherPool = 0; ///< A Counterattack's dice that went to its other pool: zero or less.
    int troops = 0;
    int flank = 0;
    int monsters = 0;
    int fort = 0;
    int shaken = 0; ///< A Coerce's dice against a hesitating side.

    constexpr int total() const
    {
        const int sum = own.total() + carried + ruling + otherPool + troops + flank + monsters + fort + shaken;
        return sum > 0 ? sum : 0;
    }
    bool operator==(const Terms&) const = default;
};

struct Penalty {
    int exhaustion = 0;
    int sight = 0;
    int wounds = 0;
    int carried = 0;
    int ruling = 0;

    constexpr int total() const
    {
        const int sum = exhaustion + sight + wounds + carried + ruling;
        return sum > 0 ? sum : 0;
    }
    bool operator==(const Penalty&) const = default;
};

enum class Lack { Nothing, Ability, Hesitation };

/// A roll that the rules ask their dice source for.
struct Request {
    int side = 0; ///< Who rolls.
    Roll roll = Roll::Test;
    int index = 0; ///< Which extra.
    int leader = -1;
    Terms terms;
    Penalty penalty;
    bool untrained = false;
    std::optional<int> baseOb; ///< Nothing for a roll that uses its net.
    Lack lack = Lack::Nothing;

    constexpr bw::Pool pool() const
    {
        return {terms.total(), terms.own.rating.shade, terms.own.rating.open, terms.fort};
    }
    constexpr int ob() const { return *baseOb * (untrained ? 2 : 1) + penalty.total(); }
    constexpr int net(int successes) const { return bw::netOf(successes, untrained, penalty.total()); }
    bool operator==(const Request&) const = default;
};

} // namespace wt::pitched
