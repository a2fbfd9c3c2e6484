#include "tests/support/random_battle.h"

#include "core/base/text.h"
#include "core/rules/pitched/sources.h"
#include "core/systems/battles.h"
#include "core/systems/pitched/questions.h"
#include "core/systems/pitched/umpire.h"

namespace wt::test {
namespace {

using namespace pitched;

class Mover {
public:
    Mover(Draft& draft, BattleId battle, Generator& random)
        : m_draft(draft), m_battle(battle), m_umpire(draft, battle), m_random(random), m_side(random.below(2))
    {
    }

    void move()
    {
        const Moment moment = momentOf(fight());
        if (moment != Moment::Muster && oneIn(7))
            interrupt();
        else if (moment == Moment::Muster && oneIn(2))
            prepare();
        else if (moment == Moment::Script)
            script();
        else if (moment == Moment::Reveal)
            m_umpire.reveal();
        else if (moment == Moment::Over)
            m_umpire.retake(m_random.below(std::max(1, fight().state().volley)));
        else
            answer();
    }

private:
    const Fight& fight() const { return m_umpire.fight(); }
    bool oneIn(int chances) { return m_random.below(chances) == 0; }
    Action card()
    {
        return oneIn(8) ? Action::Retreat
                        : std::array{Action::Attack, Action::Flank,  Action::Defend, Action::Counterattack,
                                     Action::Feint,  Action::Coerce, Action::Ritual}[m_random.below(7)];
    }

    std::string leader()
    {
        const std::vector<pitched::Leader>& leaders = fight().setup().sides[m_side].forces.leaders;
        return leaders.empty() ? std::string() : leaders[m_random.below(static_cast<int>(leaders.size()))].name;
    }

    void prepare()
    {
        m_umpire.editSetup([&](Setup& setup) {
            Muster& muster = setup.sides[m_side].muster;
            setup.clock.firstPhase = static_cast<Phase>(m_random.below(4));
            setup.clock.scale = oneIn(2) ? Scale::Day : Scale::Hours;
            setup.sides[m_side].intent = static_cast<Intent>(m_random.below(3));
            setup.sides[m_side].fortIsObjective = false;
            muster.provisions = {.test = {leader(), "Logistics"}, .amount = 1};
            muster.works = {.test = {leader(), "Fortifications"}, .amount = m_random.die(3)};
            muster.extras = {{.test = {leader(), "Oratory"}, .ob = 2, .what = "A speech"}};
            muster.adjustment = m_random.below(12);
        });
    }

    void script()
    {
        const State state = fight().state();
        if (fight().table().script(state.exchange(), m_side).locked)
            m_side = enemyOf(m_side);
        for (int slot = state.slot(); slot < volleysPerExchange; ++slot)
            m_umpire.setCard(m_side, slot, {card(), oneIn(2) ? leader() : std::string()});
        m_umpire.lock(m_side);
    }

    void embellish()
    {
        m_umpire.editOrder(m_side, [&](Order& order) {
            order.test.forks = {{"Tactics", m_random.below(9)}};
            order.test.helpers = {{leader(), m_random.below(9)}};
            order.test.persona = m_random.below(3);
            order.defenceDice = m_random.die(4);
            order.fortDice = m_random.below(8);
            order.rulingOb = m_random.below(2);
            order.reason = "Mud";
            if (order.action == Action::Ritual)
                order.spell = "Fog";
        });
    }

    void answer()
    {
        for (const int side : bothSides) {
            if (awaitsCard(fight(), side))
                m_umpire.nameCard(side, card());
        }
        const Questions questions = questionsFor(fight(), pendingOrders(fight()));
        const auto open = std::ranges::find(questions.rolls, false, &TableDice::Asked::answered);
        if (open == questions.rolls.end()) {
            if (!questions.rolls.empty() && oneIn(4))
                m_umpire.spend(questions.rolls[0].request, oneIn(2) ? Artha::Fate : Artha::Deeds);
            else
                m_umpire.resolve();
            return;
        }
        const Request& request = open->request;
        if (request.lack == Lack::Hesitation) {
            m_umpire.learnHesitation(request.side, request.leader, m_random.die(7));
        } else if (request.lack == Lack::Ability && request.leader >= 0) {
            for (const std::string& ability :
                 bw::partsOf(testBehind(fight().setup(), pendingOrders(fight()), request).ability))
                m_umpire.learn(request.side, request.leader, qs(ability), {.exponent = m_random.die(6)});
        } else if (fight().table().revealed && oneIn(4)) {
            embellish();
        } else if (oneIn(2)) {
            m_umpire.roll([](const Request&) { return true; });
        } else {
            m_umpire.enter(request, m_random.below(7));
            m_umpire.enterOnes(request, m_random.below(std::min(2, request.terms.fort + 1)));
        }
    }

    void interrupt()
    {
        const int choice = m_random.below(12);
        const auto severity = static_cast<bw::Severity>(m_random.below(3));
        if (choice < 2)
            m_umpire.rule({RulingKind::Override, "Because", {{static_cast<Target>(m_random.below(8)), m_side, 1}}});
        else if (choice < 4)
            m_umpire.rule(
                {RulingKind::Scene, "By night", {{Target::Wounds, m_side, m_random.below(3), leader(), severity}}});
        else if (choice < 5)
            m_umpire.rule({RulingKind::Scene, "An arrow", {{Target::Presence, m_side, m_random.below(3), leader()}}});
        else if (choice < 6)
            m_umpire.rule({RulingKind::Note, "A note"});
        else if (choice < 8)
            m_umpire.attempt({static_cast<Purpose>(m_random.below(4)),
                              m_side,
                              {.test = {leader(), "Faith"}, .ob = 2, .thrown = {m_random.below(5)}}});
        else if (choice < 9)
            m_umpire.retake(oneIn(4) ? std::nullopt
                                     : std::optional(m_random.below(std::max(1, fight().state().volley))));
        else if (choice < 10)
            m_umpire.setHabits(m_side, {oneIn(3), oneIn(2)});
        else if (choice < 11)
            joinBattle(m_draft, m_battle,
                       std::next(m_draft.armies.begin(), m_random.below(static_cast<int>(m_draft.armies.size())))->id,
                       m_side);
        else if (oneIn(3))
            m_umpire.end({static_cast<Cause>(3 + m_random.below(3)), m_side, "Enough"});
    }

    Draft& m_draft;
    BattleId m_battle;
    Umpire m_umpire;
    Generator& m_random;
    int m_side;
};

} // namespace

void randomBattleMove(Draft& draft, BattleId battle, Generator& random)
{
    Mover(draft, battle, random).move();
}

} // namespace wt::test
