#pragma once

#include "core/dice/burning_wheel.h"
#include "core/rules/common/wounds.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wt::bw {

inline constexpr std::array stats{"Will", "Perception", "Agility", "Speed", "Power", "Forte"};

struct Ability {
    std::string name;
    Rating rating;

    bool operator==(const Ability&) const = default;
};

/// Someone's abilities, in alphabetical order. Names match in any letter case.
class Abilities {
public:
    Abilities() = default;
    Abilities(std::initializer_list<Ability> abilities);

    /// Also takes a root of two stats, "Will/Perception": their average, in the darker shade.
    std::optional<Rating> find(std::string_view name) const;
    void set(std::string_view name, Rating rating);
    void remove(std::string_view name);
    const std::vector<Ability>& all() const { return m_all; }

    bool operator==(const Abilities&) const = default;

private:
    std::vector<Ability> m_all;
};

/// "Will/Perception" as its two stats; any other name as itself.
std::vector<std::string> partsOf(std::string_view ability);

bool isStat(std::string_view ability);
bool isAlwaysOpenEnded(std::string_view ability);
/// Health, Circles and Resources.
bool ignoresWounds(std::string_view ability);
/// Steel and Circles.
bool isNeverUntrained(std::string_view ability);
/// What the untrained roll for a skill: "Will", "Will/Perception", or nothing where the GM must say.
std::string_view rootOf(std::string_view skill);

/// As entered, or else 10 - Will.
std::optional<int> hesitationOf(std::optional<int> entered, const Abilities& abilities);
/// Whether wounds have taken any stat to 0.
bool isIncapacitated(const Abilities& abilities, const Wounds& wounds);

} // namespace wt::bw
