#include "core/campaign/roster.h"
#include "core/campaign/war/relations.h"
#include "core/campaign/war/treasury.h"
#include "tests/bench/bench.h"
#include "ui/shell/campaign_screen.h"

namespace wt::test {
namespace {

const Timings viewTimings("views", [](Bench& bench) {
    const auto show = [&](const ViewKind& kind) { bench.window().campaignScreen()->showView(kind.id); };
    const std::vector<ViewKind> kinds = viewKinds();
    for (const ViewKind& kind : kinds) {
        const ViewKind& other = kinds[kind.id == u"ledger" ? 0 : 3];
        for (int i = 0; i < 3; ++i) {
            show(other);
            bench.restart();
            bench.document().store().requireSound();
            bench.note("First opening " + kind.title, firstOpening, {bench.timeOf([&] { show(kind); })});
        }
        for (int i = 0; i < 21; ++i) {
            bench.timeOf([&] {
                show(other);
                bench.document().edit([&](Draft& draft) { addUnit(draft, nth(draft.armies, i)); });
            });
            bench.note("Turning to " + kind.title + " after an edit", ordinary, {bench.timeOf([&] { show(kind); })});
        }
    }
    bench.timeDialog("Opening the calendar", "calendar");
    bench.timeDialog("Opening the numbers of the war", "warRules");
    bench.timeDialog("Opening the backups", "backups");
});

template <class T>
void timePages(Bench& bench, const QString& what, const Table<T>& things)
{
    const auto turnTo = [&](int i) {
        emit bench.window().workspace()->revealRequested(nth(things, i).value, "armies");
    };
    bench.timeOf([&] { turnTo(1); });
    bench.time("Turning to " + what, ordinary, 21, [&](int i) { turnTo(20 - i); });
}

const Timings rosterTimings("roster", [](Bench& bench) {
    const Campaign war = bench.campaign();
    const Army& army = *war.armies.begin();
    timePages(bench, "an army", war.armies);
    bench.timeEdit("Changing a head count", [&](Draft& draft, int i) {
        amend(draft, army.units[0].id, [i](Unit& unit) { unit.soldiers = 100 + i; });
    });
    bench.timeEdit("Renaming an army",
                   [&](Draft& draft, int) { amend(draft, army.id, [](Army& it) { it.name += u'x'; }); });
    bench.timeEdit("Adding and removing a unit", [&](Draft& draft, int i) {
        i % 2 == 0 ? void(addUnit(draft, army.id)) : remove(draft, draft.armies[army.id].units.back().id);
    });
    bench.timeEdit("Adding a leader", [&](Draft& draft, int) { addLeader(draft, army.faction, army.id); });
    bench.timeEdit("Adding an army", [&](Draft& draft, int) { addArmy(draft, army.faction); });

    timePages(bench, "a leader", war.leaders);
    bench.timeEdit("Changing an ability", [&](Draft& draft, int i) {
        amend(draft, war.leaders.begin()->id,
              [i](Leader& leader) { leader.abilities.set("Command", {.exponent = 2 + i % 6}); });
    });
    bench.timeEdit("Removing a leader", [&](Draft& draft, int i) { remove(draft, nth(war.leaders, i + 1)); });

    timePages(bench, "a place", war.places);
    bench.timeEdit("Writing a place's notes", [&](Draft& draft, int) {
        amend(draft, war.places.begin()->id, [](Place& place) { place.notes.gm += "The postern floods. "; });
    });

    timePages(bench, "a faction", war.factions);
    const FactionId faction = war.factions.begin()->id;
    bench.timeEdit("Renaming a faction",
                   [&](Draft& draft, int) { amend(draft, faction, [](Faction& it) { it.name += u'x'; }); });

    bench.trigger("ledgerView");
    bench.timeEdit("Entering Funds", [&](Draft& draft, int) { enterFunds(draft, faction, 2, "Tolls"); });
    bench.timeEdit("Making peace and war", [&](Draft& draft, int i) {
        setRelation(draft, faction, nth(war.factions, 1), i % 2 == 0 ? Relation::Allied : Relation::AtWar);
    });
});

} // namespace
} // namespace wt::test
