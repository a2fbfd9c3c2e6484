#include "tests/support/commander_trials.h"

#include "core/council/pitched/counsel.h"
#include "core/council/pitched/sand_table.h"
#include "core/council/study.h"
#include "tests/support/openings.h"

#include <thread>

namespace wt::test {

using council::Commander;

double scoreOf(const pitched::Opening& opening, int side, const Commander& commander, const Commander& enemy,
               int battles, std::uint64_t seed)
{
    council::Commanders both{enemy, enemy};
    both[side] = commander;
    const int threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    return council::simulate(scenarioOf(opening, both), {battles, seed, threads}).scoreOf(side);
}

double scoreOnRandomArmies(const Commander& enemy)
{
    constexpr int battles = 40;
    double sum = 0;
    int seats = 0;
    for (const Quirk quirk : quirks) {
        for (const int seed : {1, 2, 3}) {
            for (const int side : pitched::bothSides)
                sum += scoreOf(randomOpening(seed, quirk), side, {Commander::Kind::Council}, enemy, battles, ++seats);
        }
    }
    return sum / seats;
}

council::Script hardestScript(const pitched::Opening& opening)
{
    constexpr int perScreen = 8;
    pitched::SandTable table(opening);
    const council::Study study = council::studyOf(table, table.present());
    const Spread mix = council::mixOf(study.shares[0]);
    council::Tournament tournament(table, table.present(), study.appraisal, false);
    const council::ByScript inFirstExchange = tournament.meritsAgainst(1, mix, council::evenLuck(2000, 99));
    council::ByScript whenRepeated{};
    for (const council::Script script : tournament.distinctScripts(1)) {
        Generator generator(99);
        for (int battle = 0; battle < 2000; ++battle) {
            pitched::SandTable::State state = table.present();
            for (int exchange = 0; exchange < 20 && !state.isOver(); ++exchange)
                council::playExchange(table, state, {mix.draw(generator), script}, nullptr, generator);
            whenRepeated[script] += council::seenBy(1, council::appraised(table, study.appraisal, state));
        }
    }
    council::Shortlists screened;
    std::vector<council::Script> field;
    for (const council::ByScript& merits : {inFirstExchange, whenRepeated})
        std::ranges::copy(screened.addBest(1, tournament.distinctScripts(1), merits, perScreen)[1],
                          std::back_inserter(field));

    council::ByScript councilScores{};
    for (int battles = 60; field.size() > 1; battles *= 2) {
        for (const council::Script script : field)
            councilScores[script] +=
                static_cast<float>(battles * scoreOf(opening, 0, {Commander::Kind::Council},
                                                     {Commander::Kind::Fixed, {}, script}, battles, battles));
        std::ranges::stable_sort(field, {}, [&](council::Script script) { return councilScores[script]; });
        field.resize(field.size() / 2);
    }
    return field.front();
}

} // namespace wt::test
