#include "core/council/pitched/sand_table.h"
#include "core/rules/pitched/outcome.h"

/// The sand table's judgement: what a state is worth, and how a card is best played.
namespace wt::pitched {
namespace {

/// Between equal results, a side would rather keep its soldiers.
constexpr float worthOfSoldiers = 0.03F;

float keptShare(const Standing& standing)
{
    return static_cast<float>(standing.disposition) / static_cast<float>(standing.start);
}

/// How much worse than its prospects an escape may be, for a commander still to take it.
float readinessToFlee(Temperament temperament)
{
    return temperament == Temperament::Cautious ? 0.1F : temperament == Temperament::Rash ? -1 : 0;
}

} // namespace

constinit const council::Appraisal SandTable::prior{
    {0, 0, 0.3F, 0, 0.45F, -1.8F, 0.3F, 0.08F, -0.8F, 0, -0.45F, 1.8F, -0.3F, -0.08F, 0.8F, 0}};

council::Features SandTable::featuresOf(const State& state) const
{
    const auto real = [](int value) { return static_cast<float>(value); };
    const int first = state.armies[0].standing.disposition;
    const int second = state.armies[1].standing.disposition;
    // A point counts for less, the longer the battle has to run.
    const float scale = 1 / std::sqrt(real(first + second));
    council::Features features{1, scale, real(first - second) * scale * scale};
    for (const int s : bothSides) {
        const Standing& own = state.armies[s].standing;
        float* part = &features[4 + 6 * s];
        part[0] = real(own.disposition) * scale;
        part[1] = own.hesitates ? scale : 0;
        part[2] = real(own.carriedDice - 2 * own.carriedOb) * scale;
        part[3] = real(own.fort()) * scale;
        part[4] = state.armies[s].staff->diceLost * scale;
        part[5] = real(std::max(0, m_camps[s].host.armySize - own.disposition)) * scale;
    }
    return features;
}

float SandTable::scoreOf(const State& state)
{
    const float result = state.verdict == Verdict::FirstWins ? 0.5F : state.verdict == Verdict::SecondWins ? -0.5F : 0;
    const float kept = keptShare(state.armies[0].standing) - keptShare(state.armies[1].standing);
    return 0.5F + result * (1 - 2 * worthOfSoldiers) + kept * worthOfSoldiers;
}

float SandTable::liking(Temperament temperament, int card)
{
    // In hundredths of a win: Attack, Flank, Retreat, Defend, Counterattack, Feint, Coerce, Ritual.
    constexpr std::array<std::array<float, cards.size()>, temperaments.size()> likings{{
        {0, 0, 0, 0, 0, 0, 0, 0},
        {7, 3, -9, -4, -2, -2, -2, -4},
        {-3, -7, 0, 6, 5, -2, 0, 4},
        {-4, -2, 0, -1, -1, 9, 8, 0},
    }};
    return likings[static_cast<std::size_t>(temperament)][card] / 100;
}

float SandTable::scoreOfFlight(const State& state, int side, bool concedes)
{
    Departures left;
    left.escaped[side] = true;
    left.conceded[side] = concedes;
    State fled = state;
    fled.verdict = verdictOf(judge(state.armies[0].standing, state.armies[1].standing, left));
    return council::seenBy(side, scoreOf(fled));
}

SandTable::Move SandTable::shrewd(const State& state, int side, council::Cards played,
                                  const council::Appraisal* appraisal) const
{
    Move move = plain(played[side]);
    const Action enemy = state.losesCard(enemyOf(side)) ? Action::Hesitate : cards[played[enemyOf(side)]];
    if (meetingOf(move.action, enemy) == Meeting::None)
        move.commitment = Commitment::Token;
    if (move.action == Action::Counterattack && enemy == Action::Defend)
        move.defenceDice =
            static_cast<std::int16_t>(state.armies[side].staff->efforts[played[side]].own.total() * 2 / 3);
    if (move.action == Action::Retreat && appraisal && !state.losesCard(side) &&
        scoreOfFlight(state, side, m_camps[side].host.fortIsObjective) >
            council::seenBy(side, appraisal->scoreOf(featuresOf(state))))
        move.commitment = Commitment::Everyone;
    return move;
}

SandTable::Move SandTable::considered(const State& state, int side, council::Cards played, Temperament temperament,
                                      const std::function<float()>& prospect)
{
    Move move = shrewd(state, side, played, nullptr);
    if (state.losesCard(side))
        return move;
    if (move.action == Action::Counterattack)
        move.defenceDice = bestSplit(state, side, plain(played[side]), shrewd(state, enemyOf(side), played, nullptr));
    if (move.action == Action::Retreat &&
        scoreOfFlight(state, side, m_camps[side].host.fortIsObjective) + readinessToFlee(temperament) > prospect())
        move.commitment = Commitment::Everyone;
    return move;
}

std::int16_t SandTable::bestSplit(const State& state, int side, const Move& own, const Move& enemy)
{
    constexpr int mostSplits = 12;
    if (state.losesCard(enemyOf(side)) || meetingOf(own.action, enemy.action) != Meeting::Versus)
        return 1;
    const Army& army = state.armies[side];
    const int dice = army.staff->efforts[indexOf(own.action)].own.total() + army.standing.carriedDice;
    std::pair<double, std::int16_t> best{-1, 1};
    for (int split = 1; split <= dice; split += 1 + dice / mostSplits) {
        const Move move{own.action, own.commitment, static_cast<std::int16_t>(split)};
        double expected = 0;
        forEachResult(state, side == 0 ? move : enemy, side == 0 ? enemy : move, 1e-6,
                      [&](const State& next, double chance) {
                          expected += chance * council::seenBy(side, council::appraised(*this, prior, next));
                      });
        if (expected > best.first)
            best = {expected, move.defenceDice};
    }
    return best.second;
}

} // namespace wt::pitched
