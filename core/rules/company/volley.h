#pragma once

#include "core/rules/common/names.h"
#include "core/rules/company/bout.h"

namespace wt::company {

/// A volley's company actions, and then what is bought with them.
template <class AnyReferee>
class Volley : Bout<AnyReferee> {
    using Base = Bout<AnyReferee>;
    using Base::actionOf, Base::lose, Base::nameOf, Base::oppose, Base::referee, Base::setup, Base::sideOf, Base::state,
        Base::test;
    using typename Base::Tried;

public:
    Volley(const Base& bout, const Orders& orders) : Base(bout), m_orders(orders) {}

    void clash()
    {
        this->forEachPair([&](int a, int b) { meet(a, b); });
        if (referee.waiting())
            return;
        for (int i = 0; i < this->count(); ++i) {
            if (state.companies[i].toSpend > 0) {
                state.progress.goTo(Stage::Spend);
                return;
            }
        }
        this->endVolley();
    }

    void spend()
    {
        this->forEachPair([&](int a, int b) {
            // Both sides' purchases land together, so each is made against what stood before either.
            const std::array fortification{state.companies[a].fortification, state.companies[b].fortification};
            const int lostByB = attack(a, b, fortification[1]);
            const std::array first{m_ownLoss, lostByB};
            const int lostByA = attack(b, a, fortification[0]);
            const std::array lost{first[0] + lostByA, first[1] + m_ownLoss};
            if (referee.waiting())
                return;
            provide(a, b);
            provide(b, a);
            lose(a, lost[0]);
            lose(b, lost[1]);
        });
        if (referee.waiting())
            return;
        for (Standing& own : state.companies)
            own.toSpend = 0;
        this->endVolley();
    }

private:
    Tried act(int company, std::optional<int> ob)
    {
        Carried& carried = state.companies[company].carried;
        const Action action = actionOf(company);
        auto ask = referee.ask("action", sideOf(company), company);
        int dice = ask.add(std::exchange(carried.action, 0), "carried");
        if (action == Action::Charge || action == Action::Advance)
            dice += ask.add(std::exchange(action == Action::Charge ? carried.charge : carried.advance, 0),
                            "carried-for", action);
        const int penalty = ask.add(std::exchange(carried.ob, 0), "target.carried");
        return test(std::move(ask), sideOf(company), setup.testers[company]->company[static_cast<int>(action)], dice,
                    penalty, ob, action);
    }

    void meet(int a, int b)
    {
        for (const int company : {a, b}) {
            const int position = m_orders.companies[company].position;
            require(actionOf(company) != Action::Advance || position == nobody || state.isFree(position) ||
                        m_taken.has(position),
                    "position-held", nameOf(company));
        }
        if (isVersus(actionOf(a), actionOf(b)))
            versus(a, b);
        else
            independent(a, b);
    }

    void versus(int a, int b)
    {
        const Tried first = act(a, {});
        const Tried second = act(b, {});
        if (referee.waiting())
            return;
        const int margin = oppose(first, second);
        int lead = margin;
        if (margin == 0 && (moves(actionOf(a)) || moves(actionOf(b)))) {
            referee.tell(nobody, "tie-broken");
            const Tried one = champion(a);
            const Tried other = champion(b);
            if (referee.waiting())
                return;
            lead = oppose(one, other);
        }
        if (lead == 0)
            referee.tell(nobody, "tie");
        conclude(a, lead > 0, margin);
        conclude(b, lead < 0, -margin);
        if (const int winner = lead > 0 ? a : b; lead != 0 && actionOf(winner) == Action::Withdraw) {
            referee.tell(sideOf(winner), "withdrawal-price");
            lose(lead > 0 ? b : a, lead > 0 ? second.net : first.net);
            lose(winner, std::abs(margin));
        }
    }

    Tried champion(int company)
    {
        const Action action = actionOf(company);
        return test(referee.ask("tie", sideOf(company), company), sideOf(company),
                    setup.testers[company]->individual[static_cast<int>(action)], 0, 0, {}, action);
    }

    void independent(int a, int b)
    {
        const auto marginOf = [&](int own, int enemy) {
            if (actionOf(own) == Action::Hesitate)
                return -1;
            return act(own,
                       independentOb(actionOf(own), actionOf(enemy), setup.valueOf(m_orders.companies[own].position),
                                     state.companies[enemy].fortification))
                .net;
        };
        const int first = marginOf(a, b);
        const int second = marginOf(b, a);
        if (referee.waiting())
            return;
        conclude(a, first >= 0, first);
        conclude(b, second >= 0, second);
        const auto priceFor = [&](int company, int margin) {
            return actionOf(company) == Action::Withdraw ? std::max(0, margin) : 0;
        };
        if (const int price = priceFor(a, first) + priceFor(b, second); price > 0) {
            referee.tell(nobody, "withdrawal-shared");
            lose(a, price);
            lose(b, price);
        }
    }

    void conclude(int company, bool succeeds, int margin)
    {
        const Action action = actionOf(company);
        Standing& own = state.companies[company];
        if (action == Action::Hesitate)
            return;
        own.toSpend = succeeds && !menuOf(action).empty() && margin >= (action == Action::Advance ? 2 : 1)
                          ? std::min(margin, mostPoints)
                          : 0;
        if (own.toSpend > 0)
            referee.tell(sideOf(company), "succeeds-with", nameOf(company), action, own.toSpend);
        else
            referee.tell(sideOf(company), succeeds ? "succeeds" : "fails", nameOf(company), action);
        if (succeeds && action == Action::Scout) {
            ++state.scenes;
            referee.tell(sideOf(company), "scouted");
        }
        if (moves(action))
            move(company, succeeds);
    }

    void move(int company, bool succeeds)
    {
        const Action action = actionOf(company);
        Standing& own = state.companies[company];
        if (own.bonus > 0)
            referee.tell(sideOf(company), "bonus-gone", nameOf(company), own.bonus);
        own.bonus = 0;
        if (action == Action::Withdraw && !succeeds)
            return;
        own.fortification = 0;
        const int wanted = m_orders.companies[company].position;
        if (action == Action::Advance && succeeds && wanted != nobody && !m_taken.has(wanted)) {
            m_taken.set(wanted);
            own.position = wanted;
            own.bonus = setup.valueOf(wanted);
            referee.tell(sideOf(company), "takes", nameOf(company), this->placeName(wanted), Signed{own.bonus});
        } else if ((!succeeds || action == Action::Withdraw) && own.position != nobody) {
            referee.tell(sideOf(company), "leaves", nameOf(company),
                         this->placeName(std::exchange(own.position, nobody)));
        }
    }

    int bought(int company, Option option) const
    {
        return static_cast<int>(std::ranges::count(m_orders.companies[company].buys, option));
    }

    /// What a company's purchases cost its enemy. `m_ownLoss` gets what its lost strikes cost itself.
    int attack(int company, int enemy, int fortification)
    {
        Standing& own = state.companies[company];
        const std::vector<Option>& buys = m_orders.companies[company].buys;
        m_ownLoss = 0;
        if (buys.empty())
            return 0;
        require(priceOf(buys) <= own.toSpend, "too-dear", nameOf(company), priceOf(buys), own.toSpend);
        for (const Option option : buys)
            require(std::ranges::count(menuOf(actionOf(company)), option) > 0, "not-on-menu", actionOf(company),
                    option);
        for (const Option option : menuOf(actionOf(company))) {
            if (const int times = bought(company, option); times > 0)
                referee.tell(sideOf(company), times == 1 ? "buys-one" : "buys", nameOf(company), option, times,
                             times * priceOf(option));
        }
        own.carried.aim += bought(company, Option::StrikeDie);
        int loss = bought(company, Option::Loss);
        for (int i = 0, strikes = bought(company, Option::Strike); i < strikes; ++i)
            loss += strike(company, enemy, i);
        for (int i = 0, shots = bought(company, Option::Shot); i < shots; ++i)
            shoot(company, enemy, i, fortification);
        for (int i = 0, tests = bought(company, Option::Steel); i < tests; ++i)
            shake(enemy, i);
        return loss;
    }

    int strike(int company, int enemy, int number)
    {
        const auto swing = [&](const char* id, int who) {
            auto ask = referee.ask(id, sideOf(who), who, number);
            const int dice = ask.add(std::exchange(state.companies[who].carried.aim, 0), "carried");
            return test(std::move(ask), sideOf(who), setup.testers[who]->individual[static_cast<int>(Action::Charge)],
                        dice, 0, {}, number + 1);
        };
        const Tried blow = swing("strike", company);
        const Tried parry = swing("parry", enemy);
        if (referee.waiting())
            return 0;
        const int margin = oppose(blow, parry);
        if (margin == 0)
            referee.tell(nobody, "strike-tied");
        else
            referee.tell(sideOf(margin > 0 ? company : enemy), "strike-won", nameOf(margin > 0 ? company : enemy));
        m_ownLoss += margin < 0 ? 1 : 0;
        return margin > 0 ? 1 : 0;
    }

    void shoot(int company, int enemy, int number, int fortification)
    {
        auto ask = referee.ask("shot", sideOf(company), company, number);
        const int dice = ask.add(std::exchange(state.companies[company].carried.aim, 0), "carried");
        const Tried shot = test(std::move(ask), sideOf(company), setup.testers[company]->shot, dice, 0,
                                shotOb(fortification), number + 1);
        if (referee.waiting())
            return;
        if (shot.net < 0)
            return referee.tell(sideOf(company), "shot-misses");
        const std::vector<Hit>& hits = m_orders.companies[company].hits;
        require(number < std::ssize(hits) && (hits[number].wound || hits[number].harmless), "no-wound", nameOf(company),
                number + 1);
        referee.tell(sideOf(company), hits[number].harmless ? "shot-harmless" : "shot-hits");
        if (hits[number].harmless)
            return;
        const force::NameList& there = *setup.testers[enemy]->shot.among;
        const std::string& target = hits[number].target.empty() ? there.front() : hits[number].target;
        require(containsName(there, target), "engine.not-there", target, nameOf(enemy));
        referee.harm({sideOf(enemy), target, Fate::Wounded, *hits[number].wound});
    }

    void shake(int company, int number)
    {
        auto ask = referee.ask("steel", sideOf(company), company, number);
        const Tester& tester = referee.testerFor(ask, setup.sides[sideOf(company)], setup.testers[company]->steel);
        const std::optional<int> hesitation = hesitationOf(tester.leader->hesitation, tester.leader->abilities);
        ask.title(*tester.leader);
        if (!hesitation)
            ask.lacks(Lack::Hesitation);
        const int ob = hesitation.value_or(assumedHesitation);
        const bool holds = referee.roll(ask, tester, 0, ob) >= ob;
        state.companies[company].hesitates = state.companies[company].hesitates || !holds;
        referee.tell(sideOf(company), holds ? "steel-holds" : "steel-fails", nameOf(company));
    }

    void provide(int company, int enemy)
    {
        if (m_orders.companies[company].buys.empty())
            return;
        Standing& own = state.companies[company];
        const auto add = [&](int& to, Option option, int most = mostPoints) {
            to = std::max(to, std::min(most, to + bought(company, option)));
        };
        add(own.fortification, Option::Fortify, mostFortification);
        add(own.disposition, Option::DigIn, own.start);
        add(own.carried.action, Option::ActionDie);
        add(own.carried.charge, Option::ChargeDie);
        add(own.carried.advance, Option::AdvanceDie);
        add(own.carried.aim, Option::AimDie);
        add(state.companies[enemy].carried.ob, Option::Hinder);
        add(state.scenes, Option::Special);
        add(state.scenes, Option::Fight);
        if (bought(company, Option::Fortify) > 0)
            referee.tell(sideOf(company), "fortified", nameOf(company), own.fortification);
        if (bought(company, Option::DigIn) > 0)
            referee.tell(sideOf(company), "dug-in", nameOf(company), own.total());
    }

    const Orders& m_orders;
    Flags<int> m_taken; ///< The positions that an Advance has won in this volley.
    int m_ownLoss = 0;
};

} // namespace wt::company
