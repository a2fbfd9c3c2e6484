#pragma once

#include <algorithm>
#include <string_view>

namespace wt {

/// Whether two names differ at most in the case of their Latin letters.
constexpr bool sameName(std::string_view a, std::string_view b)
{
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

template <class Names>
constexpr bool containsName(const Names& names, std::string_view name)
{
    return std::ranges::any_of(names, [&](std::string_view other) { return sameName(name, other); });
}

/// The position of the item whose `name` this is, or -1.
template <class Items>
constexpr int indexOfName(const Items& items, std::string_view name)
{
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return sameName(item.name, name); });
    return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

} // namespace wt
