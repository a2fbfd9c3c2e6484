#pragma once

#include "core/rules/company/company.h"

namespace wt::company {

/// What every step of a Company Battle works with.
template <class AnyReferee>
struct Bout {
    using Ask = typename AnyReferee::Ask;

    /// A test that has been rolled.
    struct Tried {
        Ask ask;
        int successes = 0;
        int penalty = 0;
        int net = 0; ///< In a versus test. Against an Ob, the margin, which is below 0 for a failure.
    };

    const Setup& setup;
    State& state;
    AnyReferee& referee;

    int count() const { return static_cast<int>(state.companies.size()); }
    int sideOf(int company) const { return setup.terms.companies[company].side; }
    const std::string& nameOf(int company) const { return setup.terms.companies[company].name; }
    const std::string& placeName(int position) const { return setup.terms.positions[position].name; }
    Action actionOf(int company) const { return *state.companies[company].played[state.volley]; }

    /// Calls `visit(a, b)` once for each pair that fights.
    template <class Visit>
    void forEachPair(const Visit& visit) const
    {
        for (int i = 0; i < count(); ++i) {
            if (state.isEngaged(i) && sideOf(i) == 0)
                visit(i, state.companies[i].enemy);
        }
    }

    /// `ask` holds the terms of `dice` and `penalty` already.
    template <class... Words>
    Tried test(Ask ask, int side, const Tester& usual, int dice, int penalty, std::optional<int> baseOb,
               const Words&... words)
    {
        const Tester& tester = referee.testerFor(ask, setup.sides[side], usual);
        if (tester.leader)
            ask.title(*tester.leader, words...);
        else
            ask.title(setup.sides[side].name, words...);
        penalty += ask.add(tester.obPenalty, "target.wounds");
        const bool untrained = tester.skill.untrained;
        const std::optional<int> ob = baseOb ? std::optional(*baseOb * (untrained ? 2 : 1) + penalty) : std::nullopt;
        const int successes = referee.roll(ask, tester, dice, ob);
        return {std::move(ask), successes, penalty, ob ? successes - *ob : bw::netOf(successes, untrained, penalty)};
    }

    /// The first one's margin over the second.
    int oppose(const Tried& a, const Tried& b)
    {
        referee.earn(a.ask, b.successes + a.penalty);
        referee.earn(b.ask, a.successes + b.penalty);
        return a.net - b.net;
    }

    void lose(int company, int points)
    {
        if (points <= 0)
            return;
        Standing& own = state.companies[company];
        const int covered = std::min(points, own.bonus);
        own.bonus -= covered;
        own.disposition = std::max(0, own.disposition - (points - covered));
        referee.tell(sideOf(company), "loses", nameOf(company), points, own.total());
    }

    /// Takes beaten companies off the field, and ends the battle if a side has none left.
    void countFallen()
    {
        std::array<bool, 2> stands{};
        for (int i = 0; i < count(); ++i) {
            Standing& own = state.companies[i];
            if (own.fights() && (own.total() <= 0 || !setup.testers[i]->canAct)) {
                own.beaten = true;
                own.position = nobody;
                own.toSpend = own.bonus = 0;
                referee.tell(sideOf(i), own.total() <= 0 ? "beaten" : "leaderless", nameOf(i));
            }
            stands[sideOf(i)] = stands[sideOf(i)] || !own.beaten;
        }
        if (!state.progress.outcome && (!stands[0] || !stands[1]))
            state.progress.outcome = Outcome{stands[0]   ? std::optional(0)
                                             : stands[1] ? std::optional(1)
                                                         : std::nullopt};
    }

    bool anyEngaged() const
    {
        bool any = false;
        forEachPair([&](int, int) { any = true; });
        return any;
    }

    /// After a volley's purchases, and again after its scenes.
    void goOn()
    {
        if (state.scenes > 0) {
            state.progress.goTo(Stage::Scene);
        } else if (state.volley + 1 < volleysPerExchange && anyEngaged()) {
            ++state.volley;
            state.progress.goTo(Stage::Reveal);
        } else {
            state.progress.goTo(Stage::Fatigue);
        }
    }

    void endVolley()
    {
        ++state.progress.turn;
        countFallen();
        goOn();
    }
};

} // namespace wt::company
