#pragma once

#include "core/rules/battalion/rolling.h"

namespace wt::battalion {

/// One turn: moves, then every pair's round and every pursuit, then morale, and last the rallies.
template <class AnyReferee>
class Turn {
public:
    Turn(const Setup& setup, State& state, const Orders& orders, AnyReferee& referee)
        : m_setup(setup), m_terms(setup.terms), m_rules(setup.terms.rules), m_state(state), m_orders(orders),
          m_referee(referee)
    {
    }

    void play()
    {
        m_referee.tell(nobody, "turn", m_state.progress.turn + 1);
        checkOrders();
        pairOff();
        for (int i = 0; i < m_pairCount; ++i)
            m_pairs[i].wasFought = fight(m_pairs[i]);
        for (int i = 0; i < count(); ++i) {
            if (standing(i).isQuarry())
                pursue(i);
        }
        if (m_referee.waiting())
            return;
        for (int i = 0; i < count(); ++i)
            takeStock(i);
        testMorale();
        if (m_referee.waiting())
            return;
        rally();
        if (m_referee.waiting())
            return;
        move();
        ++m_state.progress.turn;
        endIfDue(m_terms, m_state);
    }

private:
    struct Pair : Engagement {
        bool wasFought = false;
    };
    /// What the turn has done to a battalion so far.
    struct Mark {
        std::optional<Hex> stands;
        int checks = 0;
        int checked = 0;
        bool engaged = false;
        bool held = false;
        bool won = false;
        bool forcedOut = false;
        bool gotAway = false;
    };

    int count() const { return static_cast<int>(m_state.battalions.size()); }
    const Battalion& battalion(int i) const { return m_terms.battalions[i]; }
    Standing& standing(int i) const { return m_state.battalions[i]; }
    const Order& order(int i) const { return m_orders.battalions[i]; }
    int sideOf(int i) const { return battalion(i).side; }
    PartOf nameOf(int i) const { return {battalion(i).name, m_setup.sides[sideOf(i)].name}; }
    bool isForced(int i) const { return battalion(i).mercenary && standing(i).failures >= 2; }
    bool canHurt(int i, int enemy) const { return reaches(m_terms, m_state, m_orders, i, enemy); }

    void checkOrders()
    {
        for (int i = 0; i < count(); ++i) {
            const Order& own = order(i);
            m_marks[i].stands = standpointOf(m_state, m_orders, i);
            if (!standing(i).fights())
                continue;
            if (own.target != nobody) {
                require(sideOf(own.target) != sideOf(i) && standing(own.target).status < Status::Escaped,
                        "no-such-enemy", nameOf(i));
                require(canHurt(i, own.target) || canHurt(own.target, i), "out-of-reach", nameOf(i),
                        nameOf(own.target));
            }
            if (!own.to || !m_rules.usesField || own.to == standing(i).hex)
                continue;
            const int mobility = battalion(i).rating(&Ratings::mobility);
            require(m_rules.field.holds(*own.to) && distance(*own.to, *standing(i).hex) <= mobility, "too-far",
                    nameOf(i), mobility);
            require(own.wants >= Want::Retreat || !isHeld(m_state, i), "held", nameOf(i));
            for (int other = 0; other < count(); ++other)
                require(other == i || (standpointOf(m_state, m_orders, other) != own.to &&
                                       (!standing(other).fights() || order(other).to != own.to)),
                        "hex-taken", nameOf(i));
        }
    }

    void pairOff()
    {
        for (int i = 0; i < count(); ++i) {
            const int enemy = order(i).target;
            if (!standing(i).fights() || enemy == nobody || !standing(enemy).fights() ||
                (order(enemy).target == i && enemy < i))
                continue;
            Pair& pair = m_pairs[m_pairCount++];
            pair.between = sideOf(i) == 0 ? std::array{i, enemy} : std::array{enemy, i};
            for (const Engagement& old : m_state.engagements) {
                if (old.between[0] == pair.between[0] && old.between[1] == pair.between[1])
                    static_cast<Engagement&>(pair) = old;
            }
            m_marks[i].engaged = m_marks[enemy].engaged = true;
        }
        // Who is larger, and who flanks, is settled before any blow lands.
        for (int i = 0; i < m_pairCount; ++i) {
            for (const int side : bothSides)
                m_pairTicks[i][side] = ticksOf(m_pairs[i].between[side], m_pairs[i].between[enemyOf(side)]);
        }
    }

    Ticks ticksOf(int i, int enemy) const
    {
        return combined(turnTicks(m_terms, m_state, m_orders, i, enemy), order(i).ticks, order(i).waived);
    }

    int roll(const char* id, Contest contest, int i, int other, int Ratings::* rating, Ticks ticks,
             std::optional<int> target = {})
    {
        const Battalion& own = battalion(i);
        auto ask = m_referee.ask(id, own.side, i, other);
        if (target)
            ask.title(nameOf(i));
        else
            ask.title(nameOf(i), battalion(other).name);
        const int skill = target ? own.officer.presence : own.officer.command;
        ask.term(target ? "presence-of" : "command-of", skill);
        ask.term(rating == &Ratings::assault    ? "assault-of"
                 : rating == &Ratings::skirmish ? "skirmish-of"
                 : rating == &Ratings::mobility ? "mobility-of"
                                                : "morale-of",
                 own.rating(rating));
        int dice =
            skill + own.rating(rating) + diceFor(ask, m_rules, contest, ticks) + ask.add(-own.mauled, "mauled-by");
        for (const Trait& trait : own.traits)
            dice += trait.contest == contest && m_rules.modifiers == Modifiers::All
                        ? ask.add(trait.dice, "dice-for", trait.name)
                        : 0;
        return m_referee.roll(ask, fs3::Pool{dice, m_rules.edition}, target);
    }

    /// The first side's lead, or nothing while the dice wait.
    std::optional<int> contest(const char* id, Contest kind, const Pair& pair, int Ratings::* rating)
    {
        const auto& [a, b] = pair.between;
        const std::array<Ticks, 2>& ticks = m_pairTicks[&pair - m_pairs.data()];
        const int unanswered = m_referee.unanswered();
        const int first = roll(id, kind, a, b, rating, ticks[0]);
        const int second = roll(id, kind, b, a, rating, ticks[1]);
        return m_referee.unanswered() > unanswered ? std::nullopt : std::optional(first - second);
    }

    /// False if the two part without fighting.
    bool fight(Pair& pair)
    {
        const auto& [a, b] = pair.between;
        const bool areClose = !m_rules.usesField || distance(*m_marks[a].stands, *m_marks[b].stands) == 1;
        const bool wasAssault = pair.isAssault && areClose;
        const auto wants = [&](int i) {
            return order(i).wants == Want::Assault && !areClose ? Want::Skirmish : order(i).wants;
        };
        const std::array leaves{wants(a) >= Want::Retreat, wants(b) >= Want::Retreat};
        if (isForced(a) || isForced(b)) {
            for (const int i : pair.between) {
                if (isForced(i))
                    m_referee.tell(sideOf(i), wasAssault ? "gives-ground" : "falls-back", nameOf(i));
                m_marks[i].forcedOut = m_marks[i].forcedOut || (isForced(i) && !wasAssault);
            }
            pair.isAssault = false;
            return wasAssault && exchangeBlows(pair);
        }
        if (leaves[0] && leaves[1]) {
            m_referee.tell(nobody, "part", nameOf(a), nameOf(b));
            return false;
        }
        pair.isAssault = wants(leaves[0] ? b : a) == Want::Assault;
        if (leaves[0] || leaves[1]) {
            const int leaver = leaves[0] ? a : b;
            const std::optional<int> lead = contest("withdrawal", Contest::Withdrawal, pair, &Ratings::mobility);
            const bool breaksOff = (leaves[0] ? lead.value_or(0) : -lead.value_or(0)) > 0;
            m_referee.tell(sideOf(leaver), breaksOff ? "breaks-contact" : "cannot-break", nameOf(leaver));
            if (!lead || breaksOff)
                return false;
        } else if (wants(a) != wants(b)) {
            const std::optional<int> lead = contest("choice", Contest::Choice, pair, &Ratings::mobility);
            if (!lead)
                return false;
            pair.isAssault = *lead == 0 ? wasAssault : wants(*lead > 0 ? a : b) == Want::Assault;
            const Contest chosen = pair.isAssault ? Contest::Assault : Contest::Skirmish;
            if (*lead == 0)
                m_referee.tell(nobody, "stays-as", chosen);
            else
                m_referee.tell(*lead > 0 ? 0 : 1, "chooses", nameOf(*lead > 0 ? a : b), chosen);
        }
        return exchangeBlows(pair);
    }

    bool exchangeBlows(Pair& pair)
    {
        const std::optional<int> lead = pair.isAssault
                                            ? contest("assault", Contest::Assault, pair, &Ratings::assault)
                                            : contest("skirmish", Contest::Skirmish, pair, &Ratings::skirmish);
        if (!lead)
            return false;
        const int side = *lead > 0 ? 0 : 1;
        const int winner = pair.between[side];
        const int loser = pair.between[enemyOf(side)];
        const bool tells = *lead != 0 && canHurt(winner, loser);
        const fs3::Victory victory = victoryOf(*lead, m_rules.edition);
        if (*lead == 0)
            m_referee.tell(nobody, "draw", nameOf(pair.between[0]), nameOf(pair.between[1]));
        else
            m_referee.tell(
                side,
                tells ? std::array{"", "wins-marginally", "wins-solidly", "wins-crushingly"}[static_cast<int>(victory)]
                      : "wins-out-of-reach",
                nameOf(winner), nameOf(loser));
        for (const int i : pair.between) {
            m_marks[i].held = true;
            const int round = canHurt(i == winner ? loser : winner, i) ? 2 : 0;
            lose(i, round + (tells && i == loser ? std::array{0, 2, 5, 10}[static_cast<int>(victory)] : 0));
        }
        m_marks[winner].won = m_marks[winner].won || *lead != 0;
        if (!tells)
            return true;
        if (!std::exchange(pair.hasLost[enemyOf(side)], true) && battalion(loser).disciplined)
            m_referee.tell(enemyOf(side), "discipline", nameOf(loser));
        else
            ++m_marks[loser].checks;
        return true;
    }

    void lose(int i, int percent)
    {
        if (percent == 0)
            return;
        standing(i).lost = std::min(100, standing(i).lost + percent);
        m_referee.tell(sideOf(i), "loses", nameOf(i), percent, standing(i).lost);
    }

    void pursue(int quarry)
    {
        bool isCaught = false;
        for (int i = 0; i < count(); ++i) {
            if (order(i).target != quarry || !standing(i).fights() || order(i).wants > Want::Assault ||
                !canHurt(i, quarry))
                continue;
            m_marks[i].engaged = true;
            const int chase = roll("pursuit", Contest::Pursuit, i, quarry, &Ratings::skirmish, {});
            const int flight = roll("flight", Contest::Pursuit, quarry, i, &Ratings::mobility, {});
            if (chase <= flight)
                continue;
            isCaught = true;
            m_referee.tell(sideOf(i), "catches", nameOf(i), nameOf(quarry));
            lose(quarry, standing(quarry).status == Status::Routing ? 20 : 10);
            m_chases[m_chaseCount++].between = sideOf(i) == 0 ? std::array{i, quarry} : std::array{quarry, i};
        }
        m_marks[quarry].gotAway = !isCaught;
    }

    void takeStock(int i)
    {
        Standing& own = standing(i);
        const Mark& mark = m_marks[i];
        if (own.status == Status::Gone)
            return;
        if (own.lost >= 100) {
            own.status = Status::Gone;
            m_referee.tell(sideOf(i), "destroyed", nameOf(i));
        } else if (mark.gotAway) {
            m_referee.tell(sideOf(i), own.status == Status::Leaving ? "leaves" : "gets-away", nameOf(i));
            own.status = own.status == Status::Routing   ? Status::Escaped
                         : own.status == Status::Leaving ? Status::Gone
                                                         : Status::Fighting;
        } else if (own.fights() && mark.forcedOut && !mark.held) {
            own.status = Status::FallingBack;
        } else if (own.fights() && order(i).wants == Want::Leave && !mark.held) {
            own.status = mark.engaged ? Status::Leaving : Status::Gone;
            m_referee.tell(sideOf(i), mark.engaged ? "starts-leaving" : "leaves", nameOf(i));
        }
        if (order(i).artillery > 0 && own.status <= Status::FallingBack) {
            m_referee.tell(sideOf(i), "bombarded", nameOf(i), order(i).artillery);
            m_marks[i].checks += order(i).artillery;
        }
    }

    /// In waves, since a rout calls for more checks.
    void testMorale()
    {
        const int needed = hitsFor(fs3::Grade::Good, m_rules.edition);
        for (bool isDue = true; isDue && !m_referee.waiting();) {
            Flags<int> failed;
            isDue = false;
            for (int i = 0; i < count(); ++i) {
                Mark& mark = m_marks[i];
                if (mark.checked >= mark.checks || standing(i).status > Status::FallingBack)
                    continue;
                isDue = true;
                failed.set(i, roll("morale", Contest::Morale, i, mark.checked++, &Ratings::morale, ticksOf(i, nobody),
                                   needed) < needed);
            }
            for (int i = 0; i < count() && failed.bits != 0; ++i) {
                if (failed.has(i))
                    waver(i);
            }
        }
    }

    void waver(int i)
    {
        Standing& own = standing(i);
        if (++own.failures < (battalion(i).mercenary ? 3 : 2))
            return m_referee.tell(sideOf(i), own.failures == 1 ? "is-shaken" : "will-withdraw", nameOf(i));
        own.status = Status::Routing;
        m_referee.tell(sideOf(i), "routs", nameOf(i));
        lose(i, 10);
        if (own.lost >= 100)
            own.status = Status::Gone;
        for (int ally = 0; ally < count(); ++ally)
            m_marks[ally].checks += sideOf(ally) == sideOf(i) ? 1 : 0;
    }

    void rally()
    {
        std::array<bool, 2> stands{};
        for (int i = 0; i < count(); ++i)
            stands[sideOf(i)] = stands[sideOf(i)] || standing(i).status <= Status::FallingBack;
        for (int i = 0; i < count() && stands[0] && stands[1]; ++i) {
            Standing& own = standing(i);
            const Mark& mark = m_marks[i];
            const bool isSafe = !mark.held && order(i).artillery == 0 && mark.checked == 0;
            const bool isBroken = own.status == Status::Escaped;
            if (!order(i).rallies || !(isBroken || (own.fights() && own.failures > 0 && (mark.won || isSafe))))
                continue;
            const bool passes = roll("rally", Contest::Rally, i, 0, &Ratings::morale, {}, 1) >= 1;
            m_referee.tell(sideOf(i),
                           isBroken ? (passes ? "re-forms" : "scatters")
                           : passes ? "steadies"
                                    : "stays-shaken",
                           nameOf(i));
            if (passes)
                own.failures = isBroken ? 1 : 0;
            own.status = isBroken && !passes ? Status::Gone : Status::Fighting;
        }
    }

    bool isFree(Hex hex) const
    {
        return m_rules.field.holds(hex) &&
               std::ranges::count(m_state.battalions, std::optional(hex), &Standing::hex) == 0;
    }

    void move()
    {
        using enum Circumstance;
        Ticks passing;
        for (const Circumstance each : {OwnSuccess, OfficerSteady, OfficerShaken, Flanking, Larger, AlliesBroken})
            passing.set(each);
        for (int i = 0; i < count(); ++i) {
            standing(i).hex = standing(i).status == Status::Gone ? std::nullopt : m_marks[i].stands;
            standing(i).ticks = {order(i).ticks.bits & ~passing.bits};
        }
        for (int i = 0; i < count() && m_rules.usesField; ++i) {
            Standing& own = standing(i);
            if (own.fights() && order(i).wants == Want::Retreat && !m_marks[i].held && order(i).to &&
                isFree(*order(i).to))
                own.hex = order(i).to;
            // Whoever gets away makes for their own edge.
            for (int left = m_marks[i].gotAway && own.hex ? battalion(i).rating(&Ratings::mobility) : 0; left > 0;
                 --left) {
                const Hex back{own.hex->column + (sideOf(i) == 0 ? -1 : 1), own.hex->row};
                own.hex = isFree(back) ? back : own.hex;
            }
        }
        m_state.engagements.assign(m_chases.begin(), m_chases.begin() + m_chaseCount);
        for (int i = 0; i < m_pairCount; ++i) {
            const auto& [a, b] = m_pairs[i].between;
            if (m_pairs[i].wasFought || standing(a).isQuarry() || standing(b).isQuarry())
                m_state.engagements.push_back(m_pairs[i]);
        }
    }

    const Setup& m_setup;
    const Terms& m_terms;
    const HouseRules& m_rules;
    State& m_state;
    const Orders& m_orders;
    AnyReferee& m_referee;
    std::array<Mark, mostBattalions> m_marks{};
    std::array<Pair, mostBattalions> m_pairs{};
    std::array<std::array<Ticks, 2>, mostBattalions> m_pairTicks{};
    std::array<Engagement, mostBattalions> m_chases{};
    int m_pairCount = 0;
    int m_chaseCount = 0;
};

} // namespace wt::battalion
