#include "core/rules/phased/figures.h"

namespace wt::phased {
namespace {

constexpr int mostDamage = 100'000'000;

template <class AnyReferee>
class Assault {
public:
    Assault(const Setup& setup, State& state, AnyReferee& referee)
        : m_setup(setup), m_terms(setup.terms), m_state(state), m_referee(referee)
    {
    }

    void muster()
    {
        m_referee.tell(nobody, "muster");
        m_referee.tell(m_terms.attacker, "attacks", nameOf(m_terms.attacker), nameOf(enemyOf(m_terms.attacker)));
        if (const Approach* approach = m_terms.chosen())
            m_referee.tell(m_terms.attacker, "approach", approach->name);
        if (m_state.heroInFront)
            m_referee.tell(m_terms.heroSide(), "hero-leads", m_terms.scenario.hero.name);
        m_state.progress.begun = true;
        m_state.progress.goTo(Stage::Leaders);
    }

    void testLeaders(const Orders& orders)
    {
        m_referee.tell(nobody, "phase", m_state.phase);
        const std::array scores{lead(0, orders.sides[0]), lead(1, orders.sides[1])};
        m_state.buyer = scores[1] > scores[0] ? 1 : 0;
        m_state.points = std::abs(scores[0] - scores[1]);
        if (m_state.points > 0)
            m_referee.tell(m_state.buyer, "points", nameOf(m_state.buyer), m_state.points);
        else
            m_referee.tell(nobody, "no-points");
        m_state.progress.goTo(m_state.points > 0 ? Stage::Boons : Stage::Round);
    }

    void buy(Flags<Boon> boons)
    {
        Flags<Boon>& held = m_state.armies[m_state.buyer].boons;
        boons.bits &= ~held.bits;
        require(priceOf(boons) <= m_state.points, "too-dear", priceOf(boons), m_state.points);
        for (const Boon boon : every<Boon>()) {
            if (boons.has(boon))
                m_referee.tell(m_state.buyer, "buys", nameOf(m_state.buyer), boon);
        }
        held.bits |= boons.bits;
        m_state.points = 0;
        m_state.progress.goTo(Stage::Round);
    }

    void fightRound(const Orders& orders)
    {
        m_referee.tell(nobody, "round", m_state.round());
        if (const Approach* approach = m_terms.chosen(); approach && approach->testsChance && m_state.round() == 1)
            testChance(*approach);
        if (m_referee.waiting())
            return;
        m_state.heroInFront = orders.heroFights && m_terms.heroSide() != nobody;
        m_state.heroLed = m_state.heroLed || (m_state.heroInFront && m_state.round() == 1);
        const std::array figures{Figures(m_setup, m_state, 0), Figures(m_setup, m_state, 1)};
        std::array taken{0, 0};
        for (const int side : bothSides) {
            taken[enemyOf(side)] += attack(side, figures[side], figures[enemyOf(side)]);
            m_state.armies[side].busy.bits |= orders.sides[side].heroic.bits;
        }
        if (const int side = m_terms.heroSide(); m_state.heroInFront)
            taken[enemyOf(side)] += playHero(side, figures[0].heroDamage() + figures[1].heroDamage(), orders);
        if (m_referee.waiting())
            return;
        for (const int side : bothSides) {
            int& damage = m_state.armies[side].damage;
            damage = std::min(mostDamage, damage + taken[side]);
            m_referee.tell(side, taken[side] > 0 ? "takes" : "unhurt", nameOf(side), taken[side], damage);
        }
        wear();
        ++m_state.progress.turn;
        afterRound();
    }

    void annihilate(const Orders& orders)
    {
        for (const int side : bothSides) {
            Army& army = m_state.armies[side];
            if (!facesAnnihilation(blockOf(side), army))
                continue;
            army.spared = !orders.sides[side].annihilated;
            army.exit = army.spared ? Exit::Stays : Exit::Annihilated;
            m_referee.tell(side, army.spared ? "spared" : "is-annihilated", nameOf(side));
        }
        if (!endIfLeft())
            afterRound();
    }

    void testMorale()
    {
        m_referee.tell(nobody, "morale");
        for (const int side : bothSides) {
            Army& army = m_state.armies[side];
            const std::optional<int> tn = moraleTn(blockOf(side), army);
            if (!tn)
                continue;
            auto ask = m_referee.ask("morale", side);
            ask.title(nameOf(side));
            const sifrp::Pool pool = Figures(m_setup, m_state, side).pool(ask, Test::Morale);
            ask.add(3 * army.failures, "target.failures");
            const int total = m_referee.roll(ask, pool, tn);
            if (sifrp::isCriticalFailure(total, *tn)) {
                army.condition = army.condition == Condition::Bloodied ? Condition::Disorganized : Condition::Routed;
                army.failures = 0;
                m_referee.tell(side, "breaks", nameOf(side), army.condition);
            } else {
                army.failures += total < *tn ? 1 : 0;
                m_referee.tell(side, total < *tn ? "wavers" : "holds", nameOf(side));
            }
        }
        afterMorale();
    }

    /// Pushing on, withdrawing and fleeing.
    void stand(const Orders& orders)
    {
        for (const int side : bothSides) {
            const Order& order = orders.sides[side];
            const bool isDue = m_state.stage() == Stage::Stand && m_state.armies[side].mustStand();
            require(order.stand != Stand::Fight || !isDue, "must-stand", nameOf(side));
            require(order.stand != Stand::Push || isDue, "not-routed", nameOf(side));
        }
        m_referee.tell(nobody, "stand");
        for (const int side : bothSides) {
            const Order& order = orders.sides[side];
            if (order.stand == Stand::Flee)
                leave(side, order, false);
            else if (order.stand != Stand::Fight)
                command(side, order);
        }
        if (!m_referee.waiting() && !endIfLeft())
            nextPhase();
    }

    void reckon(const Orders& orders)
    {
        m_state.rewards = orders.rewards;
        m_state.doubled = orders.doubled;
        for (int i = 0; i < std::ssize(m_terms.scenario.rewards); ++i) {
            if (isEarned(m_terms, m_state, i))
                m_referee.tell(nobody, "earned", m_terms.scenario.rewards[i].name);
        }
        decide();
    }

    /// Damage alone takes an army as far as bloodied.
    void wear()
    {
        for (const int side : bothSides) {
            Army& army = m_state.armies[side];
            const int health = blockOf(side).health;
            const Condition due = army.damage >= health       ? Condition::Bloodied
                                  : 2 * army.damage >= health ? Condition::Tested
                                                              : Condition::Unscathed;
            if (due > army.condition && army.exit == Exit::Stays) {
                army.condition = due;
                m_referee.tell(side, "now", nameOf(side), due);
            }
        }
    }

private:
    const std::string& nameOf(int side) const { return m_setup.sides[side].name; }
    const Block& blockOf(int side) const { return m_terms.sides[side].block; }

    int lead(int side, const Order& order)
    {
        Army& army = m_state.armies[side];
        const Figures figures(m_setup, m_state, side);
        const std::vector<Helper>& helpers = m_terms.sides[side].helpers;
        int score = 0;
        int passes = 0;
        bool fumbled = false;
        for (const Test test : {Test::Command, Test::Tactics}) {
            auto ask = m_referee.ask(test == Test::Command ? "command" : "tactics", side);
            ask.title(nameOf(side));
            int assistance = 0;
            for (int i = 0; i < std::ssize(helpers); ++i) {
                if (!(test == Test::Command ? order.assistCommand : order.assistTactics).has(i))
                    continue;
                require(test == Test::Command ? !army.busy.has(i) : m_state.phase == 1,
                        test == Test::Command ? "helper-busy" : "too-late-to-assist", helpers[i].name);
                const force::Leader* leader = m_setup.sides[side].present(helpers[i].name);
                const int help = sifrp::assistanceOf(helpers[i].rank);
                assistance += leader ? ask.add(help, "total-from", *leader) : 0;
            }
            const sifrp::Pool pool = figures.pool(ask, test, assistance);
            const int tn = figures.leadersTn(ask);
            const int total = m_referee.roll(ask, pool, tn);
            score += sifrp::isCriticalFailure(total, tn) ? -3 : sifrp::degreesOf(total, tn);
            passes += total >= tn ? 1 : 0;
            fumbled = fumbled || sifrp::isCriticalFailure(total, tn);
        }
        score += passes == 2 ? 2 : 0;
        army.fumbled = fumbled;
        army.busy = {};
        m_referee.tell(side, fumbled ? "scores-fumbling" : passes == 2 ? "scores-both" : "scores", nameOf(side), score);
        return score;
    }

    void testChance(const Approach& approach)
    {
        auto ask = m_referee.ask("chance", m_terms.attacker);
        ask.title(approach.name);
        const int total = m_referee.roll(ask, approach.chance, approach.chanceTn);
        m_state.luck = total >= approach.chanceTn                           ? Luck::Passed
                       : sifrp::isCriticalFailure(total, approach.chanceTn) ? Luck::Critical
                                                                            : Luck::Failed;
        m_referee.tell(m_terms.attacker, "luck", m_state.luck);
    }

    int attack(int side, const Figures& own, const Figures& enemy)
    {
        // What makes up the enemy's CD and AR is its own affair.
        QuickReferee::Ask unsaid;
        const int defence = enemy.defence(unsaid);
        const int armour = enemy.armour(unsaid);
        int dealt = 0;
        for (int number = 0, count = own.attacks(); number < count; ++number) {
            auto ask = m_referee.ask("attack", side, number);
            ask.title(nameOf(side), number + 1);
            const Blow blow = own.blow(ask, number);
            const int degrees = sifrp::degreesOf(m_referee.roll(ask, blow.pool, defence), defence);
            const int damage = sifrp::damageDealt(blow.damage, degrees, armour);
            if (degrees > 0)
                m_referee.tell(side, "hit", degrees, blow.damage, armour, damage);
            dealt += damage;
        }
        return dealt;
    }

    /// The damage that the hero deals to the army.
    int playHero(int side, int extraDamage, const Orders& orders)
    {
        const Hero& hero = m_terms.scenario.hero;
        const auto suffer = [&](const char* id, const Guard& guard, int& sum) {
            auto ask = m_referee.ask(id, enemyOf(side));
            ask.title(hero.name);
            const int perDegree = std::max(0, hero.damage + extraDamage);
            ask.term("damage-per-degree", perDegree);
            const int degrees = sifrp::degreesOf(m_referee.roll(ask, hero.attack, guard.defence), guard.defence);
            const int piercing = hero.pierces ? degrees : 0;
            const int damage = sifrp::damageDealt(perDegree, degrees, guard.armour, piercing);
            if (degrees > 0)
                m_referee.tell(enemyOf(side), "hit", degrees, perDegree, std::max(0, guard.armour - piercing), damage);
            sum = std::min(mostDamage, sum + damage);
        };
        suffer("hero", m_terms.hero, m_state.heroDamage);
        if (const Approach* approach = m_terms.chosen(); approach && approach->mounted)
            suffer("horse", m_terms.horse, m_state.horseDamage);
        const std::vector<Helper>& helpers = m_terms.sides[side].helpers;
        if (const auto self = std::ranges::find(helpers, hero.name, &Helper::name); self != helpers.end())
            m_state.armies[side].busy.set(static_cast<int>(self - helpers.begin()));
        if (orders.defeated > 0)
            m_referee.tell(side, "hero-defeats", hero.name, orders.defeated * hero.damagePerFoe, orders.defeated);
        if (!orders.injury.empty())
            m_referee.tell(side, "hero-injury", hero.name, orders.injury);
        return orders.defeated * hero.damagePerFoe;
    }

    void command(int side, const Order& order)
    {
        Army& army = m_state.armies[side];
        const Figures figures(m_setup, m_state, side);
        const bool pushes = order.stand == Stand::Push;
        const int tn = standTn(army, order.stand);
        const auto roll = [&](const char* id, Test test) {
            auto ask = m_referee.ask(id, side);
            ask.title(nameOf(side));
            const sifrp::Pool pool = figures.pool(ask, test);
            ask.add(3 * army.pushes, "target.pushes");
            return m_referee.roll(ask, pool, tn);
        };
        const int commanded = roll(pushes ? "push" : "withdraw", Test::Stand);
        const int steadied =
            pushes && commanded >= tn && !m_referee.waiting() ? roll("push-morale", Test::Morale) : commanded;
        army.pushes += pushes ? 1 : 0;
        if (steadied < tn) {
            if (sifrp::isCriticalFailure(steadied, tn) && army.condition < Condition::Routed)
                worsen(side, 1);
            leave(side, order, false);
        } else if (pushes) {
            army.pushedFor = sifrp::degreesOf(std::max(commanded, steadied), tn);
            m_referee.tell(side, "pushed", nameOf(side), army.pushedFor);
        } else {
            leave(side, order, true);
            if (army.condition > Condition::Unscathed)
                worsen(side, -1);
        }
    }

    void worsen(int side, int steps)
    {
        Condition& condition = m_state.armies[side].condition;
        condition = static_cast<Condition>(static_cast<int>(condition) + steps);
        m_referee.tell(side, "counts-as", nameOf(side), condition);
    }

    void leave(int side, const Order& order, bool inOrder)
    {
        m_state.armies[side].exit = order.surrenders ? Exit::Surrendered : inOrder ? Exit::Withdrew : Exit::Fled;
        m_referee.tell(side,
                       order.surrenders ? (inOrder ? "yields-in-order" : "yields")
                       : inOrder        ? "withdraws"
                                        : "flees",
                       nameOf(side));
    }

    bool endIfLeft()
    {
        if (m_state.armies[0].exit == Exit::Stays && m_state.armies[1].exit == Exit::Stays)
            return false;
        m_state.progress.goTo(Stage::Reckoning);
        if (m_terms.scenario.rewards.empty())
            decide();
        return true;
    }

    void decide()
    {
        const auto stays = [&](int side) { return m_state.armies[side].exit == Exit::Stays; };
        if (!stays(0) && !stays(1))
            m_referee.tell(enemyOf(m_terms.attacker), "both-gone", nameOf(enemyOf(m_terms.attacker)));
        m_state.progress.outcome = Outcome{stays(0) == stays(1) ? std::nullopt : std::optional(stays(0) ? 0 : 1)};
    }

    void afterRound()
    {
        const auto either = [&](const auto& test) {
            return test(blockOf(0), m_state.armies[0]) || test(blockOf(1), m_state.armies[1]);
        };
        if (either(facesAnnihilation))
            m_state.progress.goTo(Stage::Annihilation);
        else if (m_state.progress.turn % roundsPerPhase != 0)
            m_state.progress.goTo(Stage::Round);
        else if (either(moraleTn))
            m_state.progress.goTo(Stage::Morale);
        else
            afterMorale();
    }

    void afterMorale()
    {
        for (Army& army : m_state.armies)
            army.pushedFor = std::max(0, army.pushedFor - 1);
        if (std::ranges::any_of(m_state.armies, &Army::mustStand))
            m_state.progress.goTo(Stage::Stand);
        else
            nextPhase();
    }

    void nextPhase()
    {
        ++m_state.phase;
        for (Army& army : m_state.armies)
            army.boons = momentumOf(army.boons);
        m_state.progress.goTo(Stage::Leaders);
    }

    const Setup& m_setup;
    const Terms& m_terms;
    State& m_state;
    AnyReferee& m_referee;
};

} // namespace

template <class AnyReferee>
void Rules::step(const Setup& setup, State& state, const Orders& orders, AnyReferee& referee)
{
    Assault assault(setup, state, referee);
    const Stage stage = state.stage();
    const bool leaves = orders.sides[0].stand != Stand::Fight || orders.sides[1].stand != Stand::Fight;
    if (stage == Stage::Muster)
        assault.muster();
    else if (stage == Stage::Reckoning)
        assault.reckon(orders);
    else if (stage == Stage::Stand || leaves)
        assault.stand(orders);
    else if (stage == Stage::Leaders)
        assault.testLeaders(orders);
    else if (stage == Stage::Boons)
        assault.buy(orders.boons);
    else if (stage == Stage::Round)
        assault.fightRound(orders);
    else if (stage == Stage::Annihilation)
        assault.annihilate(orders);
    else
        assault.testMorale();
}

void Rules::settle(const Setup& setup, State& state, Referee& referee)
{
    Assault(setup, state, referee).wear();
    // An override may have brought back an army that had left.
    const auto stays = [](const Army& army) { return army.exit == Exit::Stays; };
    if (state.stage() == Stage::Reckoning && std::ranges::all_of(state.armies, stays))
        state.progress.goTo(state.progress.turn % roundsPerPhase == 0 ? Stage::Stand : Stage::Round);
    else if (!std::ranges::all_of(state.armies, stays))
        state.progress.goTo(Stage::Reckoning);
}

template void Rules::step(const Setup&, State&, const Orders&, Referee&);
template void Rules::step(const Setup&, State&, const Orders&, QuickReferee&);

} // namespace wt::phased
