#pragma once

#include <array>
#include <cstddef>

namespace wt::bw {

enum class Severity { Superficial, Light, Midi, Severe, Traumatic, Mortal };
inline constexpr std::array severities{Severity::Superficial, Severity::Light,     Severity::Midi,
                                       Severity::Severe,      Severity::Traumatic, Severity::Mortal};

/// Of the Health tests to ignore the +1 Ob, and one lost die.
inline constexpr int shrugOffOb = 2;
inline constexpr int gritTeethOb = 4;

/// The Ob of the Health test to recover. A Superficial wound needs none.
constexpr int recoveryOb(Severity severity)
{
    return severity == Severity::Superficial ? 0 : static_cast<int>(severity) + 1;
}

constexpr bool needsTreatment(Severity severity)
{
    return severity >= Severity::Midi;
}

/// Someone's wounds, counted by severity, and what they have done to ignore them until nightfall.
struct Wounds {
    std::array<int, severities.size()> counts{};
    bool shruggedOff = false;
    bool teethGritted = false;

    constexpr int& operator[](Severity severity) { return counts[static_cast<std::size_t>(severity)]; }
    constexpr int operator[](Severity severity) const { return counts[static_cast<std::size_t>(severity)]; }

    constexpr int obPenalty() const { return (*this)[Severity::Superficial] % 3 != 0 && !shruggedOff ? 1 : 0; }

    /// The dice lost from an exponent.
    constexpr int diceLost(int exponent) const
    {
        if ((*this)[Severity::Mortal] > 0)
            return exponent;
        int lost = (*this)[Severity::Superficial] / 3;
        for (std::size_t i = 1; i < counts.size(); ++i)
            lost += counts[i] * static_cast<int>(i);
        lost -= teethGritted && lost > 0 ? 1 : 0;
        return lost < exponent ? lost : exponent;
    }

    constexpr bool mayGritTeeth() const { return !teethGritted && (*this)[Severity::Mortal] == 0 && diceLost(1) > 0; }

    bool operator==(const Wounds&) const = default;
};

} // namespace wt::bw
