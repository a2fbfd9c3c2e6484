#pragma once

#include "core/campaign/draft.h"
#include "core/systems/common/artha.h"
#include "core/systems/engine/fight.h"

#include <QCoreApplication>

namespace wt::engine {

/// All that the GM can do to one battle of a campaign. Each throws Error where the rules or the moment refuse it.
class Umpire {
    Q_DECLARE_TR_FUNCTIONS(engine::Umpire)

public:
    Umpire(const Rulebook& rulebook, Draft& draft, BattleId battle);

    /// Writes the first record of a battle that has just been added to the campaign.
    static void begin(const Rulebook& rulebook, Draft& draft, BattleId battle);

    const Fight& fight() const { return m_fight; }
    BattleId battle() const { return m_battle; }
    Draft& draft() { return m_draft; }

    /// Before the battle has begun.
    void setTerms(const Boxed& terms);
    void setOrders(const Boxed& orders);
    void setHabits(int side, Habits habits);

    template <class Terms, class Edit>
    void editTerms(const Edit& edit)
    {
        Boxed terms = m_fight.now().footing.terms;
        terms.edit<Terms>(edit);
        setTerms(terms);
    }

    template <class Orders, class Edit>
    void editOrders(const Edit& edit)
    {
        Boxed orders = m_fight.table().orders;
        orders.edit<Orders>(edit);
        setOrders(orders);
    }

    void enter(const Call& call, std::optional<int> score);
    /// Who makes a test, and the GM's own dice for it.
    void adjust(const Call& call, const std::optional<bw::Test>& test, int dice, const std::string& reason);
    /// The program makes each of those rolls that has not been made, and with `onward` those that they lead to.
    void roll(const std::function<bool(const Call&)>& isWanted, bool onward);
    void spend(const Call& call, Artha artha);
    /// Carries out the orders on the table.
    void resolve();
    /// Automatic play, with the program's dice, to the end or for as many turns as are played unattended.
    void playOut(Tempers tempers = {});

    /// Remembers in the campaign what a leader's rating or Hesitation is.
    void learn(int side, const std::string& leader, const QString& ability, bw::Rating rating);
    void learnHesitation(int side, const std::string& leader, int hesitation);

    void rule(const Ruling& ruling);
    /// Goes back to just before that step.
    void retake(int step);

    /// Takes in what the campaign has done to the sides, after adding an army to one or taking it from both.
    void follow(ArmyId joining = {}, int side = 0, ArmyId leaving = {});

private:
    void editAnswer(const Call& call, const std::function<void(Roll&)>& edit);
    void editLeader(int side, const std::string& name, const QString& what, const std::function<void(Leader&)>& edit);
    void impose(const Ruling& ruling);
    void land();
    void save();
    void finish(const Phrase& label);

    const Rulebook& m_rulebook;
    Draft& m_draft;
    BattleId m_battle;
    Fight m_fight;
};

} // namespace wt::engine
