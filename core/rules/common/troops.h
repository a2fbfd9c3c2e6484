#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace wt {

inline constexpr int mostSoldiers = 100'000'000;
inline constexpr int mostSize = 30;
inline constexpr int mostFortStrength = 10;

enum class Sight { Day, Night, Any };

/// One row of the size table. The first row is size 1.
struct SizeRow {
    int from = 1;
    int provisionsOb = 1;
    std::string symbol;
    std::string name; ///< Empty for the standard name of that size, which is translated.

    bool operator==(const SizeRow&) const = default;
};
using SizeTable = std::vector<SizeRow>;

const SizeTable& standardSizes();

/// The highest row whose minimum is met; 1 for a handful, and 0 for nobody.
int sizeOfHeads(const SizeTable& table, std::int64_t soldiers);

/// Works out the size of troops that stand together.
class SizeTally {
public:
    explicit SizeTally(const SizeTable& table) : m_table(&table) {}

    /// Adds `fielded` of a unit's `soldiers`. A `sizeByHand` of 0 leaves the unit's size to its head count.
    void add(int fielded, int soldiers, int sizeByHand);
    int size() const;
    std::int64_t soldiers() const { return m_soldiers; }

private:
    const SizeTable* m_table;
    std::int64_t m_soldiers = 0;
    int m_parts = 0;
    int m_largest = 0;
};

/// The size of whole units together. Each has `soldiers` and `size`.
template <class Units>
int sizeOfUnits(const SizeTable& table, const Units& units)
{
    SizeTally tally(table);
    for (const auto& unit : units)
        tally.add(unit.soldiers, unit.soldiers, unit.size);
    return tally.size();
}

template <class Units>
std::int64_t soldiersOf(const Units& units)
{
    std::int64_t soldiers = 0;
    for (const auto& unit : units)
        soldiers += unit.soldiers;
    return soldiers;
}

enum class Arm { Infantry, Archers, Cavalry, Chariots, Artillery, Vehicles, Ships, Other };

/// The size to suggest for a unit of heavy arms, or 0 where its head count already does it justice.
int suggestedSize(const SizeTable& table, Arm arm, int soldiers);

} // namespace wt
