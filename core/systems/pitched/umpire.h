#pragma once

#include "core/campaign/draft.h"
#include "core/dice/spread.h"
#include "core/systems/common/artha.h"
#include "core/systems/pitched/fight.h"

#include <QCoreApplication>

namespace wt::pitched {

class Forethought;

/// All that the GM can do to one battle of a campaign. Each throws Error where the rules or the moment refuse it.
class Umpire {
    Q_DECLARE_TR_FUNCTIONS(Umpire)

public:
    /// With `forethought`, the computer need not think on this thread.
    Umpire(Draft& draft, BattleId battle, const Forethought* forethought = nullptr);

    const Fight& fight() const { return m_fight; }

    /// Terms, time and muster rolls, before the muster.
    void editSetup(const std::function<void(Setup&)>& edit);
    void setHabits(int side, Habits habits);

    void setCard(int side, int slot, const Card& card);
    void swapCards(int side, int slot, int other);
    void lock(int side);
    void unlock(int side);
    /// Turns both cards over, with the suggested leader, ability and troops.
    void reveal();
    /// The card of a side whose script is on paper, or a correction of any revealed card.
    void nameCard(int side, Action action);
    void nameLeader(int side, const std::string& leader);
    void editOrder(int side, const std::function<void(Order&)>& edit);
    /// FoRKs, help and artha for the Steel test that a Coerce has forced on that side's commander.
    void aidSteel(int side, bw::Test test);

    // Rolls of the muster or of the revealed volley.
    void enter(const Request& request, std::optional<int> successes);
    void enterOnes(const Request& request, int ones);
    /// The program makes each of those rolls that has not been made.
    void roll(const std::function<bool(const Request&)>& wanted);
    void spend(const Request& request, Artha artha);
    /// Closes the muster, or resolves the revealed volley.
    void resolve();

    /// Remembers in the campaign what a leader's rating or Hesitation is.
    void learn(int side, int leader, const QString& ability, bw::Rating rating);
    /// Remembers that the roller lacks the skill, and tests its root instead.
    void learnUntrained(const Request& request, const std::string& root);
    void learnHesitation(int side, int leader, int hesitation);

    /// The program rolls unless the attempt holds its successes.
    void attempt(const Attempt& attempt);
    void rule(const Ruling& ruling);
    void end(const Ending& ending);
    /// Goes back to just before that volley, or with none to before the muster.
    void retake(std::optional<int> volley);
    /// Steady commanders fight the rest of the battle, and the program rolls.
    void playOut(std::array<Temperament, 2> tempers);

private:
    /// Comes before any card of an exchange is placed or turned.
    void lockComputers();
    /// Gives the computer's cards their leaders and troops, once both cards are face up.
    void commandComputers(Table& table) const;
    void playVolley(const std::array<Spread, 2>& mixes, std::array<Temperament, 2> tempers);
    void advance(const Orders& orders, bool programRolls = false);
    void editTable(const Phrase& label, const std::function<void(Table&)>& edit);
    void editThrows(const std::function<void(Setup&, Orders&)>& edit);
    void editLeader(int side, int leader, const QString& what, const std::function<void(wt::Leader&)>& edit);
    Script& openScript(Table& table, int side, int slot) const;
    QString nameOf(int side) const;
    void finish(const Phrase& label);

    Draft& m_draft;
    BattleId m_battle;
    Fight m_fight;
    const Forethought* m_forethought;
};

} // namespace wt::pitched
