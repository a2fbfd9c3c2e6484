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

bool Host::defies(const force::Leader& leader, Mettle mettle) const
{
    return std::ranges::any_of(defiances, [&](const Defiance& each) {
        return each.leader == &leader - forces.leaders.data() && each.mettle == mettle;
    });
}

bool Host::mayDefy(const force::Leader& leader, Mettle mettle) const
{
    const bw::Wounds wounds = woundsOf(leader);
    if (mettle == Mettle::GoOn)
        return isDown(leader);
    if (mettle == Mettle::ShrugOff)
        return wounds.obPenalty() > 0;
    return wounds.mayGritTeeth();
}

bool Host::isDown(const force::Leader& leader) const
{
    return isIncapacitated(leader.abilities, woundsOf(leader)) && !defies(leader, Mettle::GoOn);
}

bw::Wounds Host::woundsOf(const force::Leader& leader) const
{
    bw::Wounds wounds{.shruggedOff = defies(leader, Mettle::ShrugOff),
                      .teethGritted = defies(leader, Mettle::GritTeeth)};
    for (const bw::Severity severity : leader.wounds)
        ++wounds[severity];
    return wounds;
}

} // namespace wt::engine
