#pragma once

#include "core/rules/pitched/outcome.h"
#include "core/rules/pitched/pools.h"
#include "core/rules/pitched/volley_end.h"

#include <concepts>
#include <cstdlib>

namespace wt::pitched {

/// The only source of chance. While it is `waiting`, a roll has gone unanswered and its score means nothing.
template <class Dice>
concept DiceSource = requires(Dice dice, const Request& request) {
    { dice.roll(request) } -> std::same_as<bw::Score>;
    { dice.waiting() } -> std::same_as<bool>;
};

/// The heart of a volley. Every roll is made from the standings at its start, and both sides' results land together.
/// Whoever keeps the units and the leaders then tires the one and wounds the other.
template <DiceSource Dice, class Log>
class Clash {
public:
    Clash(const HouseRules& rules, std::array<Standing*, 2> standings, std::array<const Play*, 2> plays, Dice& dice,
          Log& log)
        : m_rules(rules), m_standings(standings), m_plays(plays), m_dice(dice), m_log(log)
    {
    }

    /// False, with the standings untouched, where the dice are waiting for an answer.
    bool fight()
    {
        eachSide([this](int s) { throwPools(s); });
        if (m_dice.waiting())
            return false;
        eachSide([this](int s) { reportPools(s); });
        eachSide([this](int s) { act(s); });
        if (m_dice.waiting())
            return false;
        eachSide([this](int s) { performRitual(s); });
        if (m_dice.waiting())
            return false;
        eachSide([this](int s) { land(s); });
        m_outcome = judge(side(0), side(1), m_departures);
        eachSide([this](int s) { hesitate(s); });
        return true;
    }

    const std::optional<Outcome>& outcome() const { return m_outcome; }
    /// Taken by the leader of that side's play.
    std::optional<bw::Severity> wound(int s) const { return woundFor(m_sides[s].struck, m_rules); }

private:
    struct Rolled {
        bool made = false;
        int successes = 0;
        int ones = 0;
        int value = 0; ///< The net, or at a fixed Ob the margin.
    };

    /// A side's rolls, and what will land on it.
    struct Fortunes {
        Rolled guard;  ///< The one that a versus test compares.
        Rolled thrust; ///< A Counterattack's attack pool.
        int lost = 0;
        int struck = 0; ///< The part of that which an Attack or Flank took.
        int restored = 0;
        int dice = 0;
        int ob = 0;
        int walls = 0;
        bool hesitates = false;
    };

    /// Not a loop, so that where the two actions are constants the compiler keeps only their own rules.
    template <class Work>
    static void eachSide(Work work)
    {
        work(0);
        work(1);
    }

    Action action(int s) const { return m_plays[s]->action; }
    Meeting meeting(int s) const { return meetingOf(action(s), action(enemyOf(s))); }
    const Standing& side(int s) const { return *m_standings[s]; }
    int remaining(int s) const { return side(s).disposition - m_sides[s].lost; }
    int lead(int s) const { return m_sides[s].guard.value - m_sides[enemyOf(s)].guard.value; }
    Entrant entrant(int s) const { return {s, side(s), *m_plays[s]}; }
    Request request(int s, Roll roll) const { return requestFor(entrant(s), entrant(enemyOf(s)), roll); }

    Rolled roll(const Request& asked)
    {
        const bw::Score score = m_dice.roll(asked);
        return {true, score.successes, std::min(score.ones, asked.terms.fort),
                asked.baseOb ? score.successes - asked.ob() : asked.net(score.successes)};
    }

    void throwPools(int s)
    {
        const bool isVersus = meeting(s) == Meeting::Versus;
        const bool nothingToRepair =
            action(s) == Action::Defend && !isVersus && (side(s).abandoned || side(s).walls >= side(s).startWalls);
        if (meeting(s) == Meeting::None || meeting(s) == Meeting::Automatic || action(s) == Action::Ritual ||
            nothingToRepair)
            return;
        if (action(s) != Action::Counterattack) {
            m_sides[s].guard = roll(request(s, Roll::Test));
            return;
        }
        m_sides[s].thrust = roll(request(s, Roll::Attack));
        if (isVersus)
            m_sides[s].guard = roll(request(s, Roll::Defence));
    }

    void reportPools(int s)
    {
        const Fortunes& own = m_sides[s];
        if (action(s) == Action::Hesitate)
            m_log.add({Happening::Hesitated, s});
        if (own.thrust.made)
            m_log.rolled(request(s, Roll::Attack), own.thrust.successes);
        if (own.guard.made) {
            const int opposed = meeting(s) == Meeting::Versus ? m_sides[enemyOf(s)].guard.successes : 1;
            m_log.rolled(request(s, own.thrust.made ? Roll::Defence : Roll::Test), own.guard.successes, opposed);
        }
    }

    void act(int s)
    {
        m_sides[s].hesitates |= action(s) == Action::Flank;
        if (action(s) == Action::Retreat)
            retreat(s);
        else if (action(s) == Action::Ritual || action(s) == Action::Hesitate)
            return;
        else if (meeting(s) == Meeting::None)
            m_log.add({Happening::Unrolled, s});
        else if (action(s) == Action::Defend)
            meeting(s) == Meeting::Versus ? defend(s) : repair(s);
        else if (action(s) == Action::Coerce)
            coerce(s);
        else
            strike(s, action(s) == Action::Counterattack ? counterattackDamage(s) : damage(s));
    }

    int damage(int s) const
    {
        const int net = m_sides[s].guard.value;
        if (meeting(s) != Meeting::Versus)
            return meeting(s) == Meeting::Hampered ? net - 1 : net;
        const bool turnsTheWalls = action(s) == Action::Flank && action(enemyOf(s)) == Action::Defend && lead(s) > 0;
        return turnsTheWalls ? net : lead(s);
    }

    int counterattackDamage(int s) const
    {
        const int net = m_sides[s].thrust.value;
        if (action(enemyOf(s)) == Action::Defend)
            return lead(s) > 0 ? net : 0;
        return meeting(s) == Meeting::Hampered ? net - 1 : net;
    }

    int lose(int s, int amount)
    {
        const int lost = std::min(amount, remaining(s));
        m_sides[s].lost += lost;
        return lost;
    }

    void strike(int s, int amount)
    {
        const int enemy = enemyOf(s);
        if (amount <= 0) {
            m_log.add({Happening::Missed, s});
            return;
        }
        const int lost = lose(enemy, amount);
        m_log.add({Happening::Struck, enemy, amount, remaining(enemy)});
        if (kindOf(action(s)) == ActionKind::Aggressive && kindOf(action(enemy)) != ActionKind::Special)
            m_sides[enemy].struck = lost;
    }

    void defend(int s)
    {
        const int enemy = enemyOf(s);
        if (lead(s) >= 0)
            m_log.add({Happening::Held, s, lead(s)});
        if (lead(s) > 0)
            m_sides[enemy].ob += (lead(s) + 1) / 2;
        else if (lead(s) < 0)
            m_sides[enemy].dice += 1;

        const int ones = m_sides[s].guard.ones;
        if (ones > 0 && m_sides[enemy].guard.successes + m_sides[enemy].thrust.successes > 0)
            m_sides[s].walls = m_rules.fortWear == FortWear::Each ? -ones : -1;
    }

    void repair(int s)
    {
        const Rolled& test = m_sides[s].guard;
        if (!test.made || test.value < 0)
            m_log.add({test.made ? Happening::RepairFailed : Happening::NothingToRepair, s});
        else
            m_sides[s].walls = 1;
    }

    void retreat(int s)
    {
        const Action enemy = action(enemyOf(s));
        const bool wholeArmy = m_plays[s]->troops.wholeArmy;
        bool wins = meeting(s) == Meeting::Automatic;
        if (meeting(s) == Meeting::Versus)
            wins = enemy == Action::Defend ? lead(s) > 0 : lead(s) >= 0;
        else if (meeting(s) == Meeting::None && wholeArmy && enemy != Action::Flank)
            wins = m_rules.freeEscape || (enemy == Action::Retreat && m_plays[enemyOf(s)]->troops.wholeArmy);
        m_departures.escaped[s] = wins && wholeArmy;
        m_departures.conceded[s] = m_plays[s]->host.fortIsObjective;
        if (wins)
            m_log.add({wholeArmy ? Happening::Escaped : Happening::FellBack, s});
        else
            m_log.add({meeting(s) == Meeting::None ? Happening::Unrolled : Happening::RetreatFailed, s});
    }

    void coerce(int s)
    {
        const int enemy = enemyOf(s);
        const bool isVersus = meeting(s) == Meeting::Versus;
        const int margin = isVersus ? lead(s) : m_sides[s].guard.value;
        if (margin < 0 || (margin == 0 && isVersus && action(enemy) != Action::Feint)) {
            m_log.add({Happening::CoerceFailed, s, -margin});
            m_sides[enemy].dice -= margin;
            return;
        }
        lose(enemy, 1);
        m_log.add({Happening::Coerced, enemy, margin, remaining(enemy)});
        if (remaining(enemy) == 0)
            return;
        const Request steel = steelRequest(enemy, m_plays[enemy]->host, margin);
        const Rolled test = roll(steel);
        m_log.rolled(steel, test.successes);
        if (test.value < 0) {
            lose(enemy, -test.value);
            m_sides[enemy].hesitates = true;
        }
        m_log.add({test.value < 0 ? Happening::SteelBroke : Happening::SteelHeld, enemy, std::abs(test.value),
                   remaining(enemy), steel.leader});
    }

    void performRitual(int s)
    {
        if (action(s) != Action::Ritual)
            return;
        if (remaining(s) == 0) {
            m_log.add({Happening::RitualLost, s});
            return;
        }
        const Request asked = request(s, Roll::Test);
        const Rolled test = roll(asked);
        Fortunes& own = m_sides[s];
        m_log.rolled(asked, test.successes);
        if (m_plays[s]->isSpell) {
            m_log.add({test.value >= 0 ? Happening::SpellPassed : Happening::SpellFailed, s, std::abs(test.value)});
        } else if (test.value >= 0) {
            own.dice += 1;
            own.restored = std::min(test.value, side(s).start - remaining(s));
            m_log.add({Happening::RitualPassed, s, own.restored, remaining(s) + own.restored});
        } else {
            own.ob -= test.value;
            m_log.add({Happening::RitualFailed, s, -test.value});
        }
    }

    void land(int s)
    {
        Standing& own = *m_standings[s];
        const Fortunes& fortunes = m_sides[s];
        own.disposition += fortunes.restored - fortunes.lost;
        if (const std::optional<bw::Severity> taken = wound(s))
            m_log.add({Happening::Wounded, s, static_cast<int>(*taken), 0, m_plays[s]->effort.leader});

        own.walls += fortunes.walls;
        if (fortunes.walls != 0)
            m_log.add({fortunes.walls < 0 ? Happening::Worn : Happening::Repaired, s, fortunes.guard.ones, own.walls});
        if (action(s) == Action::Retreat && !std::exchange(own.abandoned, true) &&
            (own.startWalls > 0 || m_departures.conceded[s]))
            m_log.add({Happening::Abandoned, s});

        if (action(s) != Action::Hesitate)
            own.carriedDice = own.carriedOb = 0;
        own.carriedDice = std::min(own.carriedDice + fortunes.dice, mostPoints);
        own.carriedOb = std::min(own.carriedOb + fortunes.ob, mostPoints);
        if (fortunes.dice > 0)
            m_log.add({Happening::CarriesDice, s, fortunes.dice, own.carriedDice});
        if (fortunes.ob > 0)
            m_log.add({Happening::CarriesOb, s, fortunes.ob, own.carriedOb});
    }

    void hesitate(int s)
    {
        m_standings[s]->hesitates = m_sides[s].hesitates && !m_outcome;
        if (side(s).hesitates)
            m_log.add({Happening::WillHesitate, s});
    }

    const HouseRules& m_rules;
    std::array<Standing*, 2> m_standings;
    std::array<const Play*, 2> m_plays;
    Dice& m_dice;
    Log& m_log;
    std::array<Fortunes, 2> m_sides{};
    Departures m_departures;
    std::optional<Outcome> m_outcome;
};

} // namespace wt::pitched
