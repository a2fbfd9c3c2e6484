#pragma once

#include "core/rules/pitched/orders.h"

#include <span>

namespace wt::pitched {

/// Some soldiers of one unit.
struct Contingent {
    int unit = 0;
    int soldiers = 0;
    int ofSoldiers = 0;

    bool operator==(const Contingent&) const = default;
};
using Contingents = std::vector<Contingent>;

/// All about some troops that stays the same from volley to volley.
struct Turnout {
    int size = 0; ///< Before the cap of current disposition.
    bool wholeArmy = false;
    bool monsters = false;
    // Of those fielded, or of the whole army where nobody is.
    bool daySight = false;
    bool nightSight = false;
    // What every soldier fielded has.
    bool formation = false;
    bool skirmish = false;
    bool shield = false;
    bool armour = false;
    int flankTraining = -1; ///< Its place in the table.
};

/// The Ob that troops add to an action.
struct Strain {
    int exhaustion = 0;
    int sight = 0;
};

/// A side's units with their trainings looked up, so that many ways to field them can be weighed quickly.
/// It refers to the setup.
class Ranks {
public:
    Ranks(const Setup& setup, int side);

    int armySize() const { return m_armySize; }

    /// Throws RuleError.
    Contingents find(const Troops& troops) const;
    Troops name(const Contingents& fielded) const;

    Turnout turnoutOf(const Contingents& fielded) const;
    Strain strainOf(const Contingents& fielded, const Turnout& turnout, std::span<const Fatigue> fatigue, int volley,
                    Action action) const;

    /// For each disposition from 0 to the army's size: the troops that roll best and, among equals, leave the most
    /// soldiers fresh. For a Retreat they are less than the whole army, if there is more than one soldier.
    std::vector<Contingents> bestByDisposition(std::span<const Fatigue> fatigue, int volley, Action action) const;
    /// The one soldier who can best be spared, for a card that will not be rolled.
    Contingents token(std::span<const Fatigue> fatigue) const;

private:
    using Group = std::vector<int>;

    std::vector<Group> groupsFor(Action action) const;

    const Setup* m_setup;
    const std::vector<Unit>* m_units;
    int m_side;
    int m_armySize;
    std::int64_t m_soldiers;
    std::vector<Turnout> m_alone;            ///< By unit.
    std::vector<std::vector<bool>> m_flanks; ///< By flank training, then by unit.
    Turnout m_nobody;
};

void tire(std::span<Fatigue> units, const Contingents& fielded);

} // namespace wt::pitched
