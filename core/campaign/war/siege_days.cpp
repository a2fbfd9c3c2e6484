#include "core/base/text.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/news.h"
#include "core/campaign/war/sieges.h"
#include "core/campaign/war/soldiers.h"
#include "core/campaign/war/supply.h"
#include "core/campaign/war/trials.h"

namespace wt {
namespace {

void eatStores(Draft& draft, SiegeId id, const std::vector<ArmyId>& garrison)
{
    const PlaceId place = draft.sieges[id].place;
    const int stores = storesOf(draft, draft.places[place]);
    const int starved = draft.sieges.edit(id).starvedDays = stores > 0 ? 0 : draft.sieges[id].starvedDays + 1;
    stock(draft, draft.places.edit(place), stores - 1);
    for (const ArmyId army : garrison) {
        int& hungryDays = draft.armies.edit(army).hungryDays;
        hungryDays = stores > 0 ? 0 : hungryDays + 1;
        if (stores == 0)
            sufferHunger(draft, army);
    }
    if (stores == 1) {
        confide(draft, {"stores.out", {draft.nameOf(place)}}, subjects(place));
        draft.add(Decision{.kind = DecisionKind::StoresOut, .day = draft.today(), .place = place});
    }
    if (starved > 0 && starved % draft.rules().week == 0)
        callForSiegeTest(draft, id, Trial::Steel);
}

void sicken(Draft& draft, PlaceId place, const std::vector<ArmyId>& armies, double share)
{
    for (const ArmyId army : armies) {
        if (const int lost = loseShare(draft, army, share, &Losses::dead))
            confide(draft, {"siege.disease", {draft.nameOf(army), draft.nameOf(place)}, lost}, subjects(army, place))
                .story = false;
    }
}

} // namespace

void pressSieges(Draft& draft)
{
    const WarRules rules = draft.rules();
    for (const Siege& siege : Table(draft.sieges)) {
        const std::vector<ArmyId> garrison = garrisonOf(draft, siege.place);
        const auto walls = [&]() -> const Place& { return draft.places[siege.place]; };
        if (rules.supply)
            eatStores(draft, siege.id, garrison);
        if (siege.building > 0) {
            callForSiegeTest(draft, siege.id, Trial::Lines);
            draft.sieges.edit(siege.id).building = 0;
        }
        if ((draft.today() - siege.began) % rules.week != 0)
            continue;
        if (rules.disease) {
            sicken(draft, siege.place, siege.besiegers, rules.besiegerDisease);
            sicken(draft, siege.place, garrison, rules.garrisonDisease);
        }
        // The garrison mends last week's breach before this week's stones fall.
        if (siege.repairing && !garrison.empty() && walls().fort < walls().fortBuilt)
            callForSiegeTest(draft, siege.id, Trial::Repair);
        if (siege.bombarding && walls().fort > 0)
            callForSiegeTest(draft, siege.id, Trial::Bombard);
    }
}

void settleSiegeTest(Draft& draft, SiegeId id, const Decision& test, bool passed)
{
    const Place place = draft.places[test.place];
    const ArmyId besieger = draft.sieges[id].besiegers.front();
    const auto tell = [&](const char* kind, int strength) {
        announce(draft, {kind, {place.name, number(strength)}}, subjects(place.id, besieger));
    };
    const auto setWalls = [&](const char* kind, int strength) {
        tell(kind, draft.places.edit(place.id).fort = std::clamp(strength, 0, place.fortBuilt));
    };
    const auto isYielding = [&](const Decision& other) {
        return other.kind == DecisionKind::Yield && other.place == place.id;
    };
    if (test.trial == Trial::Steel && passed)
        tell("siege.holds", 0);
    else if (test.trial == Trial::Steel && std::ranges::none_of(draft.decisions, isYielding))
        draft.add(Decision{.kind = DecisionKind::Yield, .day = draft.today(), .place = place.id});
    else if (test.trial == Trial::Bombard && passed)
        setWalls("siege.breached", place.fort - draft.rules().bombardDamage);
    else if (test.trial == Trial::Repair && passed)
        setWalls("walls.mended", place.fort + 1);
    else if (test.trial == Trial::Lines && passed)
        setLines(draft, id, std::max(draft.sieges[id].lines, test.ob));
}

} // namespace wt
