// A year of war with 500 armies that never stop marching over 2,000 places, as one durable undo step.

#include "core/campaign/map/marching.h"
#include "core/campaign/war/advance.h"
#include "core/campaign/war/decisions.h"
#include "core/campaign/war/forecast.h"
#include "core/campaign/war/players.h"
#include "tests/support/scratch.h"
#include "tests/support/wars.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <cstdio>
#include <ctime>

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

/// Prints the time on the clock, and the processor's, which other programs do not add to.
bool measure(const char* what, double target, const std::function<void()>& run)
{
    QElapsedTimer timer;
    timer.start();
    const std::clock_t start = std::clock();
    run();
    const double taken = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    std::printf("%-34s %7.1f ms (at most %g), processor %.1f ms%s\n", what, taken, target,
                1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, taken <= target ? "" : "  MISSED");
    return taken <= target;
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
    const std::array met{
        measure("Coming up", 16, [&] { comingUp(war); }),
        measure("What the players know", 16, [&] { whatPlayersKnow(war); }),
        measure("One order, with its commit", 16,
                [&] { document.edit([&](Draft& draft) { setForced(draft, war.armies.begin()->id, true); }); }),
        measure("365 days, with their commit", 1000, [&] { document.edit(passYear); })};
    const auto marching = std::ranges::count_if(war.armies, [](const Army& army) { return !army.way.empty(); });
    std::printf("%d advances, %d armies still marching\n", stops, static_cast<int>(marching));
    return std::ranges::all_of(met, std::identity()) && document.check().isEmpty() ? 0 : 1;
}
