#pragma once

#include "core/rules/phased/phased.h"

#include <bit>

namespace wt::phased {

/// One attack of a round.
struct Blow {
    sifrp::Pool pool;
    int damage = 0;
};

enum class Test { Command, Tactics, Stand, Morale };

/// An army's stat block as it stands in this round. Each figure notes its terms in the `ask` that it is given.
class Figures {
public:
    Figures(const Setup& setup, const State& state, int side)
        : m_terms(setup.terms), m_host(setup.sides[side]), m_block(setup.terms.sides[side].block),
          m_army(state.armies[side]), m_side(side)
    {
        const std::vector<Modifier>& all = m_terms.scenario.modifiers;
        for (int i = 0; i < std::ssize(all); ++i)
            m_active.set(i, all[i].role == m_terms.roleOf(side) && holds(all[i].when, m_terms, state, side));
    }

    template <class Ask>
    int defence(Ask& ask) const
    {
        const Condition condition = m_army.condition;
        const int disorder = (condition >= Condition::Disorganized && m_terms.attacker == m_side ? -3 : 0) +
                             (condition == Condition::Routed ? -2 : 0);
        const int walls =
            condition < Condition::Disorganized && m_terms.scenario.name.empty() ? coverOf(m_host.walls) : 0;
        return m_block.defence + ask.add(walls, "target.walls") +
               guard(ask, &Modifier::defence, disorder, "target.defence") +
               ask.add(boon(Boon::Shield3) ? 2 : boon(Boon::Shield1), "target.shield-wall");
    }

    template <class Ask>
    int armour(Ask& ask) const
    {
        return std::max(0, m_block.armour + guard(ask, &Modifier::armour, 0, "armour-from") +
                               ask.add(boon(Boon::Shield4) ? 2 : boon(Boon::Shield2), "armour-shield-wall"));
    }

    int attacks() const
    {
        int count = 1;
        forEach([&](const Modifier& modifier) { count += modifier.attacks; });
        return std::clamp(count, 0, mostAttacks);
    }

    /// The attacks that a modifier reserves for itself come last.
    template <class Ask>
    Blow blow(Ask& ask, int number) const
    {
        int next = 1;
        forEach([&](const Modifier& modifier) { next += modifier.reach == Reach::Extra ? 0 : modifier.attacks; });
        ask.term("attack-dice", Notation{m_block.attack});
        Shift shift;
        int base = m_block.damage;
        int more = 0;
        forEach([&](const Modifier& modifier) {
            const int first = next;
            next += modifier.reach == Reach::Extra ? modifier.attacks : 0;
            if (modifier.reach == Reach::First ? number != 0
                                               : modifier.reach == Reach::Extra && (number < first || number >= next))
                return;
            addShift(ask, shift, modifier.attack, modifier.name);
            more += modifier.damage;
            base = modifier.damageIs != 0 ? modifier.damageIs : base;
        });
        addShift(ask, shift, {0, boon(Boon::Shock2), boon(Boon::Shock1)}, Keyword{"shock-and-awe"});
        const int damage = std::max(0, base + more + boon(Boon::Shock3));
        ask.term("damage-per-degree", damage);
        return {shift.appliedTo(m_block.attack), damage};
    }

    /// `assistance` has been noted already.
    template <class Ask>
    sifrp::Pool pool(Ask& ask, Test test, int assistance = 0) const
    {
        const sifrp::Pool& own = test == Test::Morale    ? m_block.morale
                                 : test == Test::Tactics ? m_block.tactics
                                                         : m_block.command;
        ask.term(test == Test::Morale    ? "morale-dice"
                 : test == Test::Tactics ? "tactics-dice"
                                         : "command-dice",
                 Notation{own});
        Shift shift{.total = assistance};
        forEach([&](const Modifier& modifier) {
            addShift(ask, shift,
                     test == Test::Morale    ? modifier.morale
                     : test == Test::Tactics ? modifier.tactics
                                             : modifier.command,
                     modifier.name);
        });
        if (test == Test::Morale)
            addShift(ask, shift, {.total = -m_host.hardship}, Keyword{"hardship"});
        else
            addShift(ask, shift, {boon(Boon::Momentum3), boon(Boon::Momentum2), boon(Boon::Momentum1)},
                     Keyword{"momentum"});
        // It is a die lost, and does not cancel one that was gained.
        const int lost = -ask.add(m_army.fumbled && test <= Test::Tactics ? -1 : 0, "fumbled");
        return shift.appliedTo(own).lessDice(lost);
    }

    template <class Ask>
    int leadersTn(Ask& ask) const
    {
        int tn = warfareTn + ask.add(3 * m_army.pushes, "target.pushes");
        forEach([&](const Modifier& modifier) { tn += ask.add(modifier.leadersTn, "target.tn", modifier.name); });
        return tn;
    }

    /// What is added to the attacks on the hero.
    int heroDamage() const
    {
        int damage = 0;
        forEach([&](const Modifier& modifier) { damage += modifier.heroDamage; });
        return damage;
    }

    template <class Visit>
    void forEach(const Visit& visit) const
    {
        for (std::uint32_t left = m_active.bits; left != 0; left &= left - 1)
            visit(m_terms.scenario.modifiers[std::countr_zero(left)]);
    }

    /// Dice as a word, put together only if they are said.
    struct Notation {
        const sifrp::Pool& pool;

        operator Word() const { return toString(pool); }
    };

private:
    int boon(Boon which) const { return m_army.boons.has(which) ? 1 : 0; }

    template <class Ask, class Name>
    static void addShift(Ask& ask, Shift& sum, const Shift& shift, const Name& name)
    {
        sum.dice += ask.add(shift.dice, "dice-from", name);
        sum.bonus += ask.add(shift.bonus, "bonus-from", name);
        sum.total += ask.add(shift.total, "total-from", name);
    }

    /// The modifiers to CD or to AR, where some penalties do not add to those of the army's condition.
    template <class Ask>
    int guard(Ask& ask, int Modifier::* figure, int disorder, const char* id) const
    {
        const auto isOfCondition = [&](const Modifier& modifier) {
            return modifier.when.from > Condition::Unscathed && modifier.*figure < 0;
        };
        int ofCondition = disorder;
        int rival = 0;
        forEach([&](const Modifier& modifier) {
            if (modifier.worseCounts)
                rival += modifier.*figure;
            else if (isOfCondition(modifier))
                ofCondition += modifier.*figure;
        });
        const bool conditionCounts = ofCondition <= rival || rival > 0;
        int sum = conditionCounts ? ask.add(disorder, id, m_army.condition) : 0;
        forEach([&](const Modifier& modifier) {
            if (modifier.worseCounts ? !conditionCounts || rival > 0 : conditionCounts || !isOfCondition(modifier))
                sum += ask.add(modifier.*figure, id, modifier.name);
        });
        return sum;
    }

    const Terms& m_terms;
    const Host& m_host;
    const Block& m_block;
    const Army& m_army;
    int m_side;
    Flags<int> m_active;
};

} // namespace wt::phased
