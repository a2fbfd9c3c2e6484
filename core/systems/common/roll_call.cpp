#include "core/systems/common/roll_call.h"

#include "core/base/text.h"
#include "core/rules/common/names.h"

namespace wt {
namespace {

using force::Forces;
using force::Source;

/// The item that stands for this thing of the campaign's, added if need be, under a name of its own.
template <class Item>
Item& itemFor(std::vector<Item>& items, Source source, const QString& name)
{
    auto item = std::ranges::find(items, source, &Item::source);
    if (item == items.end())
        item = items.insert(item, Item{.source = source});
    const auto isTaken = [&](const QString& candidate) {
        const std::string wanted = candidate.toStdString();
        return std::ranges::any_of(
            items, [&](const Item& other) { return other.source != source && sameName(other.name, wanted); });
    };
    item->name = unusedName(name, isTaken).toStdString();
    return *item;
}

void copyUnit(Forces& forces, const Unit& from)
{
    force::Unit& unit = itemFor(forces.units, from.id.value, from.name);
    unit = {unit.name, from.soldiers, from.size, {}, from.sight, from.monsters, unit.source};
    for (const QString& training : from.training)
        unit.training.push_back(training.toStdString());
}

const force::Leader& copyLeader(Forces& forces, const Leader& from)
{
    const std::size_t known = forces.leaders.size();
    force::Leader& leader = itemFor(forces.leaders, from.id.value, from.name);
    leader.abilities = from.abilities;
    leader.hesitation = from.hesitation;
    if (forces.leaders.size() > known)
        std::ranges::transform(from.wounds, std::back_inserter(leader.wounds), &Wound::severity);
    return leader;
}

} // namespace

Forces forcesFrom(const Campaign& campaign, Forces known)
{
    for (force::Unit& unit : known.units)
        unit.soldiers = unit.source == 0 ? unit.soldiers : 0;
    if (known.armies.empty())
        return known;
    known.commander.clear();
    for (const Source id : known.armies) {
        const Army* army = campaign.armies.find({id});
        if (!army)
            continue;
        for (const Unit& unit : army->units)
            copyUnit(known, unit);
        for (const Leader* leader : leadersOf(campaign, army->id)) {
            if (leader->status != LeaderStatus::Active)
                continue;
            const force::Leader& copy = copyLeader(known, *leader);
            if (known.commander.empty())
                known.commander = copy.name;
        }
    }
    return known;
}

void untie(Forces& forces)
{
    forces.armies.clear();
    for (force::Unit& unit : forces.units)
        unit.source = 0;
    for (force::Leader& leader : forces.leaders)
        leader.source = 0;
}

bool isPlayersSide(const Campaign& campaign, const Forces& forces)
{
    const auto isTheirs = [&](Source id) {
        const Army* army = campaign.armies.find({id});
        const Faction* faction = army ? campaign.factions.find(army->faction) : nullptr;
        return faction && faction->runByPlayers;
    };
    return !forces.armies.empty() && std::ranges::all_of(forces.armies, isTheirs);
}

bool isHiddenLeader(const Campaign& campaign, Source leader)
{
    const Leader* known = campaign.leaders.find({leader});
    return known ? known->hidden : leader != 0;
}

} // namespace wt
