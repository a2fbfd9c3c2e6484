#include "core/council/company/general.h"

#include "core/council/advising.h"

namespace wt::company {
namespace {

Action playableCard(const Standing& company, int volley, int card)
{
    const auto action = static_cast<Action>(card);
    return mayScript(company, volley, action) ? action : Action::Flank;
}

/// Two companies by themselves, played through the rules' own steps with the suggested purchases.
class Skirmish {
public:
    /// Flat, since the search copies it for every volley.
    struct State {
        std::array<Standing, 2> companies;
        std::optional<Outcome> outcome;
        int slot = 0;

        bool isOver() const { return outcome.has_value(); }
        bool losesCard(int side) const { return companies[side].hesitates; }
    };
    using Move = int;

    /// A volley here costs several times one of Pitched Battle.
    static constexpr int thrift = 4;
    static const council::Appraisal prior;

    Skirmish(const Setup& setup, const company::State& state, std::array<int, 2> pair)
        : m_terms{setup.terms.positions, {setup.terms.companies[pair[0]], setup.terms.companies[pair[1]]}},
          m_setup(setup.sides, m_terms)
    {
        m_battle.companies = {state.companies[pair[0]], state.companies[pair[1]]};
        conceal(m_battle);
        for (const int side : bothSides) {
            m_present.companies[side] = m_battle.companies[side];
            m_present.companies[side].enemy = enemyOf(side);
        }
    }

    const State& present() const { return m_present; }

    static State rested(State state)
    {
        for (Standing& own : state.companies)
            own.hesitates = false;
        return state;
    }

    static Move shrewd(const State& state, int side, council::Cards cards, const council::Appraisal*)
    {
        return static_cast<int>(playableCard(state.companies[side], state.slot, cards[side]));
    }

    void fight(State& state, Move first, Move second, const council::Luck& luck)
    {
        company::State& battle = m_battle;
        battle.progress = {static_cast<int>(state.slot == 0 ? Stage::Script : Stage::Reveal), true};
        battle.volley = state.slot;
        battle.scenes = 0;
        std::ranges::copy(state.companies, battle.companies.begin());
        Generator generator(luck[0] ^ luck[1]);
        QuickReferee referee(generator);
        bool isRevealed = false;
        while (!battle.progress.outcome && !(isRevealed && battle.stage() <= Stage::Reveal)) {
            Rules::suggest(m_setup, battle, m_orders);
            // As for scripts on paper: locked with no cards, and named at each reveal.
            for (const int side : bothSides) {
                m_orders.companies[side].locked = true;
                m_orders.companies[side].card = static_cast<Action>(side == 0 ? first : second);
            }
            isRevealed = isRevealed || battle.stage() == Stage::Reveal;
            Rules::step(m_setup, battle, m_orders, referee);
        }
        std::ranges::copy(battle.companies, state.companies.begin());
        state.outcome = battle.progress.outcome;
        state.slot = battle.stage() == Stage::Reveal ? battle.volley : 0;
    }

    static bool isFlight(Move) { return false; }
    static bool costsNextCard(int) { return false; }

    static float liking(Temperament temperament, int card)
    {
        // In hundredths of a win: Advance, Charge, Flank, Hold, Rally, Scout, Skirmish, Withdraw.
        constexpr std::array<std::array<float, cardCount>, temperaments.size()> likings{{
            {0, 0, 0, 0, 0, 0, 0, 0},
            {6, 9, 0, -5, -4, -5, 0, -6},
            {-3, -7, -3, 8, 8, 0, 0, 4},
            {-2, -4, 7, -2, -2, 3, 5, 2},
        }};
        return likings[static_cast<std::size_t>(temperament)][card] / 100;
    }

    static float scoreOf(const State& state)
    {
        const std::optional<int> winner = state.outcome->winner;
        return !winner ? 0.5F : winner == 0 ? 1.0F : 0.0F;
    }

    static council::Features featuresOf(const State& state)
    {
        const auto real = [](int value) { return static_cast<float>(value); };
        const std::array<Standing, 2>& both = state.companies;
        const float scale = 1 / std::sqrt(real(std::max(1, both[0].total() + both[1].total())));
        council::Features features{1, scale, real(both[0].total() - both[1].total()) * scale * scale};
        for (const int side : bothSides) {
            const Standing& own = both[side];
            float* part = &features[4 + 6 * side];
            part[0] = real(own.disposition) * scale;
            part[1] = real(own.bonus) * scale;
            part[2] = own.hesitates ? scale : 0;
            part[3] = own.tired ? scale : 0;
            part[4] = real(own.carried.action - 2 * own.carried.ob) * scale;
            part[5] = real(own.fortification) * scale;
        }
        return features;
    }

private:
    Terms m_terms;
    Setup m_setup;
    State m_present;
    company::State m_battle; ///< Room for the rules to work in.
    Orders m_orders;
};

constinit const council::Appraisal Skirmish::prior{
    {0, 0, 0.3F, 0, 0.8F, 0.4F, -0.6F, -0.2F, 0.15F, 0.05F, -0.8F, -0.4F, 0.6F, 0.2F, -0.15F, -0.05F}};

std::array<int, 2> pairOf(const Setup& setup, int company, int enemy)
{
    return setup.terms.companies[company].side == 0 ? std::array{company, enemy} : std::array{enemy, company};
}

/// With a Flank for an opening that a tired company may not play.
Script playable(const Standing& company, council::Script script)
{
    Script cards;
    for (int volley = 0; volley < volleysPerExchange; ++volley)
        cards[volley] = playableCard(company, volley, council::cardOf(script, volley));
    return cards;
}

} // namespace

void conceal(State& state)
{
    for (Standing& own : state.companies)
        own.script = {};
}

Spread councilMix(const Setup& setup, const State& state, int company, int enemy, Temperament temperament)
{
    Skirmish game(setup, state, pairOf(setup, company, enemy));
    return council::councilMix<Skirmish>(council::studyOf(game, game.present()), setup.terms.companies[company].side,
                                         temperament);
}

std::vector<council::Advice> adviceFor(const Setup& setup, const State& state, int company, int enemy, std::size_t most)
{
    Skirmish game(setup, state, pairOf(setup, company, enemy));
    std::vector<council::Advice> all =
        council::Adviser(game, game.present(), setup.terms.companies[company].side).best(most);
    for (council::Advice& advice : all) {
        if (std::optional<int>& first = advice.cards[0])
            first = static_cast<int>(playableCard(state.companies[company], 0, *first));
    }
    return all;
}

void command(const Setup& setup, const State& state, const council::Commanders& commanders, Orders& orders,
             Generator& generator)
{
    using Kind = council::Commander::Kind;
    if (state.stage() != Stage::Script || (commanders[0].kind == Kind::Steady && commanders[1].kind == Kind::Steady))
        return;
    const std::vector<int> enemies = pairingsFor(setup.terms, state, orders);
    for (int i = 0; i < std::ssize(enemies); ++i) {
        const council::Commander& commander = commanders[setup.terms.companies[i].side];
        if (enemies[i] == nobody || commander.kind == Kind::Steady)
            continue;
        const council::Script script =
            commander.kind == Kind::Fixed ? commander.script
            : commander.kind == Kind::Random
                ? council::anyScript(generator)
                : councilMix(setup, state, i, enemies[i], commander.temperament).draw(generator);
        orders.companies[i].script = playable(state.companies[i], script);
    }
}

} // namespace wt::company
