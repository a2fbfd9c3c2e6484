#include "core/rules/common/troops.h"

#include <algorithm>

namespace wt {

const SizeTable& standardSizes()
{
    static const SizeTable table{
        {3, 2, "Ø"},        {8, 3, "•"},         {12, 4, "••"},          {24, 5, "•••"},    {60, 6, "I"},
        {300, 8, "II"},     {1'000, 10, "III"},  {3'000, 11, "X"},       {6'000, 13, "XX"}, {20'000, 15, "XXX"},
        {100'000, 16, "☆"}, {400'000, 19, "☆☆"}, {1'000'000, 22, "☆☆☆"},
    };
    return table;
}

int sizeOfHeads(const SizeTable& table, std::int64_t soldiers)
{
    if (soldiers <= 0)
        return 0;
    const auto above =
        std::ranges::upper_bound(table, soldiers, {}, [](const SizeRow& row) { return std::int64_t{row.from}; });
    return std::max(1, static_cast<int>(above - table.begin()));
}

void SizeTally::add(int fielded, int soldiers, int sizeByHand)
{
    if (fielded <= 0)
        return;
    const int ofUnit = sizeByHand > 0 ? sizeByHand : sizeOfHeads(*m_table, soldiers);
    m_largest = std::max(m_largest, fielded < soldiers ? std::min(ofUnit, sizeOfHeads(*m_table, fielded)) : ofUnit);
    m_soldiers += fielded;
    ++m_parts;
}

int SizeTally::size() const
{
    return m_parts > 1 ? std::max(m_largest, sizeOfHeads(*m_table, m_soldiers)) : m_largest;
}

int suggestedSize(const SizeTable& table, Arm arm, int soldiers)
{
    // A troop, battery, cohort or regiment of these arms counts one size above its heads.
    int least = 0;
    int promoted = 0;
    switch (arm) {
    case Arm::Cavalry:
        least = 3;
        promoted = 4;
        break;
    case Arm::Artillery:
        least = 4;
        promoted = 5;
        break;
    case Arm::Chariots:
        least = 3;
        promoted = 6;
        break;
    case Arm::Vehicles:
        least = 4;
        promoted = 7;
        break;
    default:
        return 0;
    }
    const int ofHeads = sizeOfHeads(table, soldiers);
    if (ofHeads == promoted)
        return promoted + 1;
    return ofHeads > 0 && ofHeads < least ? least : 0;
}

} // namespace wt
