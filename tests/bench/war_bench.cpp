// A year of war with 500 armies that never stop marching over 2,000 places, as one durable undo step.

#include "core/campaign/map/marching.h"
#include "core/campaign/war/advance.h"
#include "core/campaign/war/decisions.h"
#include "core/campaign/war/forecast.h"
#include "core/campaign/war/players.h"
#include "tests/gui/support/measure.h"
#include "tests/support/scratch.h"
#include "tests/support/wars.h"

#include <QCoreApplication>

#include <cstdio>

using namespace wt;
using namespace wt::test;

namespace {

constexpr int days = 365;

/// Each army is sent round the places of its own faction for longer than the year lasts.
void addMarchingWar(Draft& draft)
{
    Generator generator(1);
    addGridWar(draft, 50, 40, 4, 500, generator);
    const Roads roads(draft);
    QHash<FactionId, std::vector<PlaceId>> lands;
    for (const Place& place : draft.places)
        lands[place.holder].push_back(place.id);
    for (const Army& army : Table(draft.armies)) {
        const std::vector<PlaceId>& land = lands[army.faction];
        MarchOrder order;
        Way way;
        while (way.empty() || way.back().arrives <= days) {
            for (int i = 0; i < 4; ++i)
                order.stops.push_back(land[generator.below(static_cast<int>(land.size()))]);
            way = roads.find(draft, army, order);
        }
        follow(draft, army.id, way, false);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const ScratchCampaign file(addMarchingWar);
    Document document(file.path());
    const Campaign& war = document.campaign();
    int stops = 0;
    const auto passYear = [&](Draft& draft) {
        for (; draft.today() < days; ++stops) {
            decideAllByDefault(draft);
            advance(draft, days - draft.today());
        }
    };
    measure("Coming up", 16, 1, [&](int) { comingUp(war); });
    measure("What the players know", 16, 1, [&](int) { whatPlayersKnow(war); });
    measure("One order, with its commit", 16, 1,
            [&](int) { document.edit([&](Draft& draft) { setForced(draft, war.armies.begin()->id, true); }); });
    measure("365 days, with their commit", 1000, 1, [&](int) { document.edit(passYear); });
    const auto marching = std::ranges::count_if(war.armies, [](const Army& army) { return !army.way.empty(); });
    std::printf("%d advances, %d armies still marching\n", stops, static_cast<int>(marching));
    return allTargetsMet() && document.check().isEmpty() ? 0 : 1;
}
