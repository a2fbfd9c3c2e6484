#pragma once

#include "core/council/shortlists.h"
#include "core/council/tournament.h"

/// What a commander works out before it scripts. All of it follows from the state alone, by a fixed number of steps.
namespace wt::council {

inline constexpr int steadyRounds = 10;
inline constexpr float steadySoftness = 0.06F;
inline constexpr int appraisalBattles = 6000;

/// Loose enough to bluff, and tight enough for a habit to show.
inline constexpr float temperSoftness = 0.03F;

/// The shares of a commander who adds a liking for certain cards to each script's merit.
template <Game G>
ByScript tempered(ByScript merits, Temperament temperament, float softness)
{
    for (Script script = 0; script < scriptCount; ++script) {
        for (int slot = 0; slot < scriptLength; ++slot)
            merits[script] += G::liking(temperament, cardOf(script, slot));
    }
    return softened(merits, softness);
}

/// Each side in turn answers the other's mix with a softened best reply, and the scripts' merits are averaged.
template <Game G>
std::array<ByScript, 2> steadyMerits(G& game, const typename G::State& state, int rounds)
{
    constexpr int exchangesPerRound = 16 / G::thrift;
    Tournament<G> tournament(game, game.rested(state), G::prior, false);
    std::array<ByScript, 2> merits{};
    for (int round = 1; round <= rounds; ++round) {
        const std::vector<ExchangeLuck> lucks = evenLuck(exchangesPerRound, round);
        const std::array mixes{mixOf(softened(merits[0], steadySoftness)), mixOf(softened(merits[1], steadySoftness))};
        for (const int side : {0, 1})
            blend(merits[side], tournament.meritsAgainst(side, mixes[1 - side], lucks),
                  2 / static_cast<float>(round + 1));
    }
    return merits;
}

/// The mixes that steady commanders keep to for the rest of the battle.
template <Game G>
std::array<Spread, 2> steadyMixes(G& game, const typename G::State& state, std::array<Temperament, 2> tempers,
                                  int rounds = steadyRounds)
{
    const std::array<ByScript, 2> merits = steadyMerits(game, state, rounds);
    return {mixOf(tempered<G>(merits[0], tempers[0], steadySoftness)),
            mixOf(tempered<G>(merits[1], tempers[1], steadySoftness))};
}

/// Battles played out from a state, as samples for an appraisal. The first is of that state itself.
template <Game G>
std::vector<Sample> samplesFrom(G& game, const typename G::State& root, const std::array<Spread, 2>& mixes, int battles)
{
    std::vector<Sample> samples{{game.featuresOf(root), 0, static_cast<float>(battles) / 8}};
    Generator generator(1);
    for (int battle = 0; battle < battles; ++battle) {
        const std::size_t first = samples.size();
        typename G::State state = root;
        for (int exchange = 0; !state.isOver() && exchange < longestBattle / scriptLength; ++exchange) {
            if (exchange > 0)
                samples.push_back({game.featuresOf(state)});
            playExchange(game, state, {mixes[0].draw(generator), mixes[1].draw(generator)}, nullptr, generator);
        }
        const float score = state.isOver() ? game.scoreOf(state) : 0.5F;
        for (std::size_t i = first; i < samples.size(); ++i)
            samples[i].score = score;
        samples.front().score += score / static_cast<float>(battles);
    }
    return samples;
}

struct Study {
    Appraisal appraisal;
    std::array<ByScript, 2> merits{};
    std::array<ByScript, 2> shares{}; ///< Near equilibrium.
};

/// Fits an appraisal to these very armies, and solves the exchange by double oracle: it finds the equilibrium of a
/// few scripts a side, adds each side's best replies to that, and solves again.
template <Game G>
Study studyOf(G& game, const typename G::State& state)
{
    constexpr int passes = 10;
    constexpr int repliesPerPass = 4;
    constexpr int exchangesPerPass = 32 / G::thrift;
    constexpr int exchangesPerPairing = 128 / G::thrift;
    std::array<Spread, 2> mixes = steadyMixes(game, state, {}, 3);
    Study study{fitted(G::prior, samplesFrom(game, state, mixes, appraisalBattles / G::thrift))};
    Tournament<G> tournament(game, state, study.appraisal, true);
    const std::vector<ExchangeLuck> matrixLuck = evenLuck(exchangesPerPairing, 0);
    Shortlists lists;
    for (int pass = 1; pass <= passes; ++pass) {
        const std::vector<ExchangeLuck> lucks = evenLuck(exchangesPerPass, pass);
        for (const int side : {0, 1}) {
            blend(study.merits[side], tournament.meritsAgainst(side, mixes[1 - side], lucks), pass == 1 ? 1 : 0.7F);
            const std::array<std::vector<Script>, 2> pairings = lists.addBest(
                side, tournament.distinctScripts(side), study.merits[side], repliesPerPass * (pass == 1 ? 2 : 1));
            lists.record(pairings, tournament.allAgainstAll(pairings, matrixLuck));
        }
        study.shares = lists.equilibrium();
        mixes = {mixOf(study.shares[0]), mixOf(study.shares[1])};
    }
    return study;
}

template <Game G>
Spread councilMix(const Study& study, int side, Temperament temperament)
{
    return mixOf(temperament == Temperament::Balanced ? study.shares[side]
                                                      : tempered<G>(study.merits[side], temperament, temperSoftness));
}

template <WholeGame G>
typename G::Move consideredMove(G& game, const typename G::State& state, int side, Cards cards, Temperament temperament)
{
    return game.considered(state, side, cards, temperament, [&] {
        const std::array<Spread, 2> mixes = steadyMixes(game, state, {}, 2);
        return seenBy(side, samplesFrom(game, state, mixes, appraisalBattles / 8).front().score);
    });
}

/// How a commander plays its card once both are face up.
template <WholeGame G>
[[gnu::always_inline]] inline typename G::Move moveOf(G& game, const typename G::State& state, int side, Cards cards,
                                                      const Commander& commander)
{
    if (commander.kind < Commander::Kind::Steady)
        return game.plain(cards[side]);
    if (commander.kind == Commander::Kind::Council)
        return consideredMove(game, state, side, cards, commander.temperament);
    return cards[side] == cardOf(G::flightScript, 0) && game.despairs(state, side, commander.temperament)
               ? G::flight
               : game.shrewd(state, side, cards, nullptr);
}

} // namespace wt::council
