#include "core/rules/engine/host.h"

#include "core/rules/common/names.h"

namespace wt::engine {

const force::Leader* Host::present(std::string_view leader) const
{
    const int index = indexOfName(forces.leaders, leader);
    return index < 0 || containsName(away, leader) ? nullptr : &forces.leaders[index];
}

std::vector<force::Actor> Host::actors(const force::NameList* among) const
{
    std::vector<force::Actor> all;
    const auto add = [&](const std::string& leader) {
        if (const force::Leader* there = present(leader);
            there && std::ranges::count(all, there, &force::Actor::leader) == 0)
            all.push_back({there, woundsOf(*there)});
    };
    if (among) {
        std::ranges::for_each(*among, add);
    } else {
        add(forces.commander);
        std::ranges::for_each(forces.leaders, add, &force::Leader::name);
    }
    return all;
}

bw::Wounds woundsOf(const force::Leader& leader)
{
    bw::Wounds wounds;
    for (const bw::Severity severity : leader.wounds)
        ++wounds[severity];
    return wounds;
}

} // namespace wt::engine
