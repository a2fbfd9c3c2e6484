#pragma once

#include "core/rules/battalion/lineup.h"
#include "core/rules/battalion/rolling.h"

namespace wt::battalion {

/// One turn: moves, then every pair's round and every pursuit, then morale, and last the rallies.
template <class AnyReferee>
class Turn {
public:
    Turn(const Setup& setup, State& state, const Orders& orders, AnyReferee& referee)
        : m_setup(setup), m_terms(setup.terms), m_rules(setup.terms.rules), m_state(state), m_orders(orders),
          m_referee(referee), m_lineup(setup.terms, state, orders)
    {
    }

    void play()
    {
        m_referee.tell(nobody, "turn", m_state.progress.turn + 1);
        // A simulation has only the orders of automatic play, which are checked whenever they are really played.
        if constexpr (std::is_same_v<AnyReferee, Referee>)
            checkOrders();
        pairOff();
        for (int i = 0; i < m_pairCount; ++i)
            m_pairs[i].wasFought = fight(m_pairs[i]);
        for (const int i : m_lineup.quarries)
            pursue(i);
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
        std::array<Ticks, 2> ticks;
    };

    int count() const { return static_cast<int>(m_state.battalions.size()); }
    const Battalion& battalion(int i) const { return m_terms.battalions[i]; }
    Standing& standing(int i) const { return m_state.battalions[i]; }
    const Order& order(int i) const { return m_orders.battalions[i]; }
    int sideOf(int i) const { return battalion(i).side; }
    PartOf nameOf(int i) const { return {battalion(i).name, m_setup.sides[sideOf(i)].name}; }
    bool isForced(int i) const { return battalion(i).mercenary && standing(i).failures >= 2; }
    bool canHurt(int i, int enemy) const { return m_lineup.reaches(i, enemy); }

    void setStatus(int i, Status status)
    {
        standing(i).status = status;
        m_lineup.fighting = m_lineup.fighting.without(i);
        m_lineup.fighting.add(i, standing(i).fights());
    }

    void callForChecks(int i, int checks)
    {
        m_checks[i] += checks;
        m_toCheck.add(i);
    }

    void checkOrders()
    {
        for (const int i : m_lineup.fighting) {
            const Order& own = order(i);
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
                require(other == i || (m_lineup.standpoint(other) != own.to &&
                                       (!standing(other).fights() || order(other).to != own.to)),
                        "hex-taken", nameOf(i));
        }
    }

    void pairOff()
    {
        for (const int i : m_lineup.fighting) {
            const int enemy = order(i).target;
            if (enemy == nobody || !m_lineup.fighting.has(enemy) || (order(enemy).target == i && enemy < i))
                continue;
            Pair& pair = m_pairs[m_pairCount++];
            pair.between = sideOf(i) == 0 ? std::array{i, enemy} : std::array{enemy, i};
            for (const Engagement& old : m_state.engagements) {
                if (old.between[0] == pair.between[0] && old.between[1] == pair.between[1])
                    static_cast<Engagement&>(pair) = old;
            }
            m_engaged.add(i);
            m_engaged.add(enemy);
            // Who is larger, and who flanks, is settled before any blow lands.
            pair.ticks = {ticksOf(pair.between[0], pair.between[1]), ticksOf(pair.between[1], pair.between[0])};
        }
    }

    Ticks ticksOf(int i, int enemy) const
    {
        return combined(m_lineup.ticks(i, enemy), order(i).ticks, order(i).waived);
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
        const int unanswered = m_referee.unanswered();
        const int first = roll(id, kind, a, b, rating, pair.ticks[0]);
        const int second = roll(id, kind, b, a, rating, pair.ticks[1]);
        return m_referee.unanswered() > unanswered ? std::nullopt : std::optional(first - second);
    }

    /// False if the two part without fighting.
    bool fight(Pair& pair)
    {
        const auto& [a, b] = pair.between;
        const bool areClose = m_lineup.areClose(a, b);
        const bool wasAssault = pair.isAssault && areClose;
        const auto wants = [&](int i) {
            return order(i).wants == Want::Assault && !areClose ? Want::Skirmish : order(i).wants;
        };
        const std::array leaves{wants(a) >= Want::Retreat, wants(b) >= Want::Retreat};
        if (isForced(a) || isForced(b)) {
            for (const int i : pair.between) {
                if (isForced(i))
                    m_referee.tell(sideOf(i), wasAssault ? "gives-ground" : "falls-back", nameOf(i));
                m_forcedOut.add(i, isForced(i) && !wasAssault);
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
            m_held.add(i);
            const int round = canHurt(i == winner ? loser : winner, i) ? 2 : 0;
            lose(i, round + (tells && i == loser ? std::array{0, 2, 5, 10}[static_cast<int>(victory)] : 0));
        }
        m_won.add(winner, *lead != 0);
        if (!tells)
            return true;
        if (!std::exchange(pair.hasLost[enemyOf(side)], true) && battalion(loser).disciplined)
            m_referee.tell(enemyOf(side), "discipline", nameOf(loser));
        else
            callForChecks(loser, 1);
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
        for (const int i : m_lineup.fighting & m_lineup.staying & m_lineup.sides[enemyOf(sideOf(quarry))]) {
            if (order(i).target != quarry || !canHurt(i, quarry))
                continue;
            m_engaged.add(i);
            const int chase = roll("pursuit", Contest::Pursuit, i, quarry, &Ratings::skirmish, {});
            const int flight = roll("flight", Contest::Pursuit, quarry, i, &Ratings::mobility, {});
            if (chase <= flight)
                continue;
            isCaught = true;
            m_referee.tell(sideOf(i), "catches", nameOf(i), nameOf(quarry));
            lose(quarry, standing(quarry).status == Status::Routing ? 20 : 10);
            m_chases[m_chaseCount++].between = sideOf(i) == 0 ? std::array{i, quarry} : std::array{quarry, i};
        }
        m_gotAway.add(quarry, !isCaught);
    }

    void takeStock(int i)
    {
        const Standing& own = standing(i);
        if (own.status == Status::Gone)
            return;
        if (own.lost >= 100) {
            setStatus(i, Status::Gone);
            m_referee.tell(sideOf(i), "destroyed", nameOf(i));
        } else if (m_gotAway.has(i)) {
            m_referee.tell(sideOf(i), own.status == Status::Leaving ? "leaves" : "gets-away", nameOf(i));
            setStatus(i, own.status == Status::Routing   ? Status::Escaped
                         : own.status == Status::Leaving ? Status::Gone
                                                         : Status::Fighting);
        } else if (m_forcedOut.has(i) && own.fights() && !m_held.has(i)) {
            setStatus(i, Status::FallingBack);
        } else if (order(i).wants == Want::Leave && own.fights() && !m_held.has(i)) {
            setStatus(i, m_engaged.has(i) ? Status::Leaving : Status::Gone);
            m_referee.tell(sideOf(i), m_engaged.has(i) ? "starts-leaving" : "leaves", nameOf(i));
        }
        if (order(i).artillery > 0 && own.status <= Status::FallingBack) {
            m_referee.tell(sideOf(i), "bombarded", nameOf(i), order(i).artillery);
            callForChecks(i, order(i).artillery);
        }
    }

    /// In waves, since a rout calls for more checks.
    void testMorale()
    {
        const int needed = hitsFor(fs3::Grade::Good, m_rules.edition);
        while (!m_toCheck.isEmpty() && !m_referee.waiting()) {
            Group failed;
            for (const int i : std::exchange(m_toCheck, {})) {
                if (standing(i).status > Status::FallingBack)
                    continue;
                failed.add(i, roll("morale", Contest::Morale, i, m_checked[i]++, &Ratings::morale, ticksOf(i, nobody),
                                   needed) < needed);
                m_toCheck.add(i, m_checked[i] < m_checks[i]);
            }
            for (const int i : failed)
                waver(i);
        }
    }

    void waver(int i)
    {
        Standing& own = standing(i);
        if (++own.failures < (battalion(i).mercenary ? 3 : 2))
            return m_referee.tell(sideOf(i), own.failures == 1 ? "is-shaken" : "will-withdraw", nameOf(i));
        m_referee.tell(sideOf(i), "routs", nameOf(i));
        lose(i, 10);
        setStatus(i, own.lost >= 100 ? Status::Gone : Status::Routing);
        for (const int ally : m_lineup.sides[sideOf(i)])
            callForChecks(ally, 1);
    }

    void rally()
    {
        Group steady;
        Group broken;
        Group shaken;
        Group troubled = m_held;
        for (int i = 0; i < count(); ++i) {
            steady.add(i, standing(i).status <= Status::FallingBack);
            broken.add(i, standing(i).status == Status::Escaped);
            shaken.add(i, standing(i).failures > 0);
            troubled.add(i, order(i).artillery + m_checked[i] > 0);
        }
        if ((steady & m_lineup.sides[0]).isEmpty() || (steady & m_lineup.sides[1]).isEmpty())
            return;
        for (const int i : broken | ((m_lineup.fighting & shaken) - (troubled - m_won))) {
            if (!order(i).rallies)
                continue;
            const bool isBroken = broken.has(i);
            const bool passes = roll("rally", Contest::Rally, i, 0, &Ratings::morale, {}, 1) >= 1;
            m_referee.tell(sideOf(i),
                           isBroken ? (passes ? "re-forms" : "scatters")
                           : passes ? "steadies"
                                    : "stays-shaken",
                           nameOf(i));
            if (passes)
                standing(i).failures = isBroken ? 1 : 0;
            setStatus(i, isBroken && !passes ? Status::Gone : Status::Fighting);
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
            standing(i).hex = standing(i).status == Status::Gone ? std::nullopt : m_lineup.standpoint(i);
            standing(i).ticks = {order(i).ticks.bits & ~passing.bits};
        }
        for (const int i : m_rules.usesField ? m_gotAway | (m_lineup.fighting - m_lineup.staying) : Group()) {
            Standing& own = standing(i);
            if (own.fights() && order(i).wants == Want::Retreat && !m_held.has(i) && order(i).to &&
                isFree(*order(i).to))
                own.hex = order(i).to;
            // Whoever gets away makes for their own edge.
            for (int left = m_gotAway.has(i) && own.hex ? battalion(i).rating(&Ratings::mobility) : 0; left > 0;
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
    Lineup m_lineup;
    // What the turn has done to the battalions so far.
    Group m_engaged;
    Group m_held;
    Group m_won;
    Group m_forcedOut;
    Group m_gotAway;
    Group m_toCheck;
    std::array<int, mostBattalions> m_checks{};
    std::array<int, mostBattalions> m_checked{};
    std::array<Pair, mostBattalions> m_pairs{};
    std::array<Engagement, mostBattalions> m_chases{};
    int m_pairCount = 0;
    int m_chaseCount = 0;
};

} // namespace wt::battalion
