#pragma once

#include "core/rules/common/test.h"
#include "core/rules/common/troops.h"

#include <cstdint>
#include <span>

/// A battle's own copy of those who fight it, in any system.
namespace wt::force {

inline constexpr int mostUnits = 500;
inline constexpr int mostLeaders = 100;
inline constexpr int mostAids = 20;

using NameList = std::vector<std::string>;

/// The campaign's id for something, or 0. It means nothing to the rules.
using Source = std::int64_t;

struct Unit {
    std::string name;
    int soldiers = 0;
    int size = 0; ///< Set by hand, or 0.
    NameList training;
    Sight sight = Sight::Day;
    bool monsters = false;
    Source source = 0;

    bool operator==(const Unit&) const = default;
};

struct Leader {
    std::string name;
    bw::Abilities abilities;
    std::optional<int> hesitation;
    std::vector<bw::Severity> wounds; ///< Those brought to the battle.
    Source source = 0;

    bool operator==(const Leader&) const = default;
};

/// Who is on a side. Once a battle is mustered these lists only grow, so that a position names someone for good.
struct Forces {
    std::vector<Unit> units;
    std::vector<Leader> leaders;
    std::string commander; ///< Left empty, the first leader.
    std::vector<Source> armies;

    bool operator==(const Forces&) const = default;
};

/// A leader who can act, with the wounds that they have now.
struct Actor {
    const Leader* leader = nullptr;
    bw::Wounds wounds;
};

/// The successes that a test can expect, less the Ob of wounds.
double expectedNet(const bw::Skill& skill, const bw::Wounds& wounds);
/// A skill entered at 0 means untrained, and is tested from its root.
bw::Test testOf(const Leader& leader, const std::string& skill);
/// The likeliest test that any of them can make of any of those abilities, if one of them has one.
std::optional<bw::Test> likeliestTest(std::span<const Actor> actors, const NameList& abilities);

} // namespace wt::force
