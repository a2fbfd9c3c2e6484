#include "core/council/simulation.h"

#include <algorithm>
#include <cmath>
#include <future>

namespace wt::council {

void Tally::Side::hurt(int leader, bool gravely)
{
    if (leader >= std::ssize(risks))
        risks.resize(leader + 1);
    ++risks[leader].wounded;
    risks[leader].gravely += gravely ? 1 : 0;
}

Tally::Count Tally::volleys() const
{
    Count sum = 0;
    for (int length = 0; length <= longestBattle; ++length)
        sum += length * lengths[length];
    return sum;
}

double Tally::shareOf(Count count) const
{
    return battles == 0 ? 0 : static_cast<double>(count) / static_cast<double>(battles);
}

double Tally::scoreOf(int side) const
{
    return shareOf(sides[side].wins) + shareOf(draws()) / 2;
}

double Tally::margin() const
{
    const auto variance = [&](const Side& side) { return shareOf(side.wins) * (1 - shareOf(side.wins)); };
    return 1.96 * std::sqrt(std::max(variance(sides[0]), variance(sides[1])) * shareOf(1));
}

int Tally::lengthAt(double share) const
{
    int length = 0;
    for (Count within = lengths[0]; length < longestBattle && shareOf(within) < share;)
        within += lengths[++length];
    return length;
}

Tally& Tally::operator+=(const Tally& other)
{
    battles += other.battles;
    unfinished += other.unfinished;
    std::ranges::transform(lengths, other.lengths, lengths.begin(), std::plus());
    for (std::size_t s = 0; s < sides.size(); ++s) {
        Side& side = sides[s];
        const Side& more = other.sides[s];
        side.wins += more.wins;
        side.lost += more.lost;
        side.risks.resize(std::max(side.risks.size(), more.risks.size()));
        for (std::size_t i = 0; i < more.risks.size(); ++i) {
            side.risks[i].wounded += more.risks[i].wounded;
            side.risks[i].gravely += more.risks[i].gravely;
        }
    }
    return *this;
}

Tally simulate(const Scenario& scenario, const Run& run)
{
    // Small enough for the threads to finish together, large enough for them seldom to meet at the counter.
    const std::int64_t batch = std::clamp<std::int64_t>(run.battles / run.threads / 64, 1, 4096);
    std::atomic<std::int64_t> handedOut = 0;
    const auto work = [&] {
        Tally tally;
        const Playout playout = scenario();
        for (std::int64_t first = 0; (first = handedOut.fetch_add(batch)) < run.battles;) {
            for (std::int64_t battle = first; battle < std::min(first + batch, run.battles); ++battle) {
                if (run.stop && run.stop->load(std::memory_order_relaxed))
                    return tally;
                Generator generator(run.seed, {battle});
                playout(generator, tally);
                ++tally.battles;
            }
        }
        return tally;
    };
    std::vector<std::future<Tally>> others(std::clamp<std::int64_t>(run.battles, 1, run.threads) - 1);
    std::ranges::generate(others, [&] { return std::async(std::launch::async, work); });
    Tally all = work();
    for (std::future<Tally>& other : others)
        all += other.get();
    return all;
}

} // namespace wt::council
