#pragma once

#include "core/base/error.h"
#include "core/rules/engine/referee.h"

namespace wt::test {

/// A system's rules alone, with every roll's score dictated.
template <class Rules>
struct Tabletop {
    engine::Hosts sides{{{"North"}, {"South"}}};
    typename Rules::Terms terms;
    typename Rules::State state;
    engine::Report report; ///< Of the last step.

    void open() { state = Rules::opening({sides, terms}); }

    /// Takes the step that is due, with the suggested orders as `edit` leaves them. The scores go to its rolls in the
    /// order in which they are asked for, and must all be used.
    void play(const std::vector<int>& scores = {}, const std::function<void(typename Rules::Orders&)>& edit = {})
    {
        const typename Rules::Setup setup{sides, terms};
        typename Rules::Orders orders;
        Rules::suggest(setup, state, orders);
        if (edit)
            edit(orders);
        for (std::vector<engine::Answer> answers;;) {
            engine::Referee referee(answers, {});
            typename Rules::State next = state;
            Rules::step(setup, next, orders, referee);
            if (referee.waiting() != (answers.size() < scores.size()))
                throw Error(QStringLiteral("%1 rolls were asked for, and %2 given")
                                .arg(referee.report.rolls.size())
                                .arg(scores.size()));
            if (!referee.waiting()) {
                state = next;
                report = referee.report;
                return;
            }
            const engine::Call call =
                std::ranges::find_if_not(referee.report.rolls, &engine::Roll::isAnswered)->answer.call;
            answers.push_back({call, {scores[answers.size()]}});
        }
    }

    /// The id of the refusal that those orders meet, or nothing.
    std::string refusalOf(const std::vector<int>& scores,
                          const std::function<void(typename Rules::Orders&)>& edit) const
    {
        try {
            Tabletop(*this).play(scores, edit);
        } catch (const engine::Refusal& refusal) {
            return refusal.why.id;
        }
        return {};
    }

    int targetOf(std::size_t roll) const { return report.rolls.at(roll).target.value_or(-1); }
    template <class Pool>
    Pool poolOf(std::size_t roll) const
    {
        return std::get<Pool>(report.rolls.at(roll).pool);
    }
};

} // namespace wt::test
