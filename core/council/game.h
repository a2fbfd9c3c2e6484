#pragma once

#include "core/council/appraisal.h"
#include "core/council/commander.h"
#include "core/council/simulation.h"

#include <concepts>

namespace wt::council {

/// All the chance of one volley, by side. Scripts that are tried on the same luck differ by little but their merit.
using Luck = std::array<std::uint64_t, 2>;
using Cards = std::array<int, 2>;

/// A battle in which both sides script three of eight cards in secret. A game may remember what it has worked out,
/// so it belongs to one thread. It is never told a script, only the cards of the volley being fought.
template <class G>
concept Game =
    requires(G game, typename G::State state, typename G::Move move, int side, Cards cards, Temperament temperament) {
        /// How many times fewer samples the search takes, where a volley is dear.
        { G::thrift } -> std::convertible_to<int>;
        /// The same armies at the start of an exchange in which both sides can play every volley.
        { game.rested(state) } -> std::same_as<typename G::State>;
        { state.slot } -> std::convertible_to<int>;
        { state.isOver() } -> std::same_as<bool>;
        { state.losesCard(side) } -> std::same_as<bool>;
        { G::costsNextCard(cards[side]) } -> std::same_as<bool>;

        /// A card with the choices that a rule of thumb makes for it. Given no appraisal, it does not flee.
        { game.shrewd(state, side, cards, &G::prior) } -> std::same_as<typename G::Move>;
        { G::isFlight(move) } -> std::same_as<bool>;
        game.fight(state, move, move, Luck());

        /// The first side's score in a battle that is over.
        { game.scoreOf(state) } -> std::same_as<float>;
        { game.featuresOf(state) } -> std::same_as<Features>;
        /// What a temperament thinks a card is worth, beyond its true worth.
        { G::liking(temperament, cards[side]) } -> std::same_as<float>;
    };

/// A game that is a whole battle, so that commanders can play it from end to end.
template <class G>
concept WholeGame = Game<G> && requires(G game, typename G::State state, int side, Cards cards, Generator generator,
                                        Tally tally, Temperament temperament, std::function<float()> prospect) {
    /// Where a battle starts, with whatever is still to be rolled rolled, or else taken at its median.
    { game.open(generator) } -> std::same_as<typename G::State>;
    { game.typical() } -> std::same_as<typename G::State>;
    /// A card with the suggested choices, and with those that take thought. `prospect` works out the side's score.
    { game.plain(cards[side]) } -> std::same_as<typename G::Move>;
    { game.considered(state, side, cards, temperament, prospect) } -> std::same_as<typename G::Move>;
    /// Whether a steady commander gives the battle up, and the card with which it then leaves.
    { game.despairs(state, side, temperament) } -> std::same_as<bool>;
    { G::flight } -> std::convertible_to<typename G::Move>;
    { G::flightScript } -> std::convertible_to<Script>;
    /// Counts the winner, the losses and the wounds.
    game.count(state, tally);
    /// Whether it has remembered so much that it should be made anew.
    { game.isFull() } -> std::same_as<bool>;
};

constexpr float seenBy(int side, float score)
{
    return side == 0 ? score : 1 - score;
}

constexpr Script anyScript(Generator& generator)
{
    return static_cast<Script>(generator.next() % scriptCount);
}

template <Game G>
float appraised(G& game, const Appraisal& appraisal, const typename G::State& state)
{
    return state.isOver() ? game.scoreOf(state) : appraisal.scoreOf(game.featuresOf(state));
}

template <Game G>
void fightShrewdly(G& game, typename G::State& state, Cards cards, const Appraisal* appraisal, const Luck& luck)
{
    game.fight(state, game.shrewd(state, 0, cards, appraisal), game.shrewd(state, 1, cards, appraisal), luck);
}

/// To the end of the exchange or of the battle.
template <Game G>
void playExchange(G& game, typename G::State& state, std::array<Script, 2> scripts, const Appraisal* appraisal,
                  Generator& generator)
{
    do {
        fightShrewdly(game, state, {cardOf(scripts[0], state.slot), cardOf(scripts[1], state.slot)}, appraisal,
                      {generator.next(), generator.next()});
    } while (state.slot != 0 && !state.isOver());
}

} // namespace wt::council
