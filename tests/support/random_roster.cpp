#include "tests/support/random_roster.h"

#include "core/base/error.h"
#include "core/campaign/heraldry.h"
#include "core/campaign/roster.h"

namespace wt::test {
namespace {

template <class Things>
auto anyOf(const Things& things, Generator& generator)
{
    using Thing = std::ranges::range_value_t<Things>;
    return things.empty() ? Id<Thing>()
                          : std::next(things.begin(), generator.below(static_cast<int>(things.size())))->id;
}

} // namespace

void randomRosterEdit(Draft& draft, Generator& generator)
{
    Draft next = draft;
    const FactionId faction = anyOf(next.factions, generator);
    const PlaceId place = anyOf(next.places, generator);
    const ArmyId army = anyOf(next.armies, generator);
    const ArmyId other = anyOf(next.armies, generator);
    const LeaderId leader = anyOf(next.leaders, generator);
    const UnitId unit = army ? anyOf(next.armies[army].units, generator) : UnitId();
    const int n = generator.below(1000);
    const QString text = QStringLiteral("Éo <b>&%1 ") + QString::number(n);
    const auto set = [&](auto id, auto member, auto value) -> std::function<void()> {
        return [=, &next] { amend(next, id, [&](auto& thing) { thing.*member = value; }); };
    };
    const std::vector<std::function<void()>> edits{
        [&] { addFaction(next); },
        [&] { addPlace(next, faction); },
        [&] { addArmy(next, faction, place); },
        [&] { addUnit(next, army); },
        [&] { addLeader(next, faction, army); },
        [&] { moveUnit(next, unit, other); },
        [&] { moveLeader(next, leader, n % 3 == 0 ? ArmyId() : other); },
        [&] { n % 2 == 0 ? remove(next, faction) : remove(next, place); },
        [&] { n % 3 == 0   ? remove(next, army)
              : n % 3 == 1 ? remove(next, unit)
                           : remove(next, leader); },
        [&] { amend(next, leader, [&](Leader& l) { l.abilities.set("Command", {bw::Shade::Black, 1 + n % 8}); }); },
        set(faction, &Faction::name, text),
        set(faction, &Faction::colour, factionColours()[n % factionColours().size()]),
        set(faction, &Faction::emblem, emblems()[n % emblems().size()]),
        set(faction, &Faction::runByPlayers, n % 2 == 0),
        set(place, &Place::holder, faction),
        set(place, &Place::fortBuilt, n % 11),
        set(place, &Place::fort, n % 11),
        set(place, &Place::hidden, n % 2 == 0),
        set(army, &Army::name, text),
        set(army, &Army::notes, Notes{text, text}),
        set(army, &Army::faction, faction),
        set(army, &Army::commander, leader),
        set(army, &Army::place, place),
        set(unit, &Unit::arm, static_cast<Arm>(n % 8)),
        set(unit, &Unit::soldiers, 1 + n),
        set(unit, &Unit::wounded, n / 10),
        set(unit, &Unit::size, n % 8),
        set(unit, &Unit::training, next.settings().trainings.mid(n % 7, n % 3)),
        set(unit, &Unit::sight, static_cast<Sight>(n % 3)),
        set(unit, &Unit::monsters, n % 2 == 0),
        set(leader, &Leader::name, text),
        set(leader, &Leader::player, n % 2 == 0 ? text : QString()),
        set(leader, &Leader::hesitation, n % 2 == 0 ? std::optional(n % 9) : std::nullopt),
        set(leader, &Leader::status, static_cast<LeaderStatus>(n % 3)),
        set(leader, &Leader::wounds, std::vector<Wound>(n % 3, {bw::severities[n % 4], next.today()})),
    };
    try {
        edits[generator.below(static_cast<int>(edits.size()))]();
    } catch (const Error&) {
        return;
    }
    draft = next;
}

} // namespace wt::test
