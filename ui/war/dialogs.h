#pragma once

#include "core/systems/battles.h"
#include "ui/common/workspace.h"

class QComboBox;
class QWidget;

/// The questions that the war asks. Each opens a dialog, and returns at once.
namespace wt {

class FormDialog;

enum class Span { Day, Week, NextEvent, Date };

/// Shows what would happen, and advances on Enter. If a decision is in the way, asks for that instead.
void askToAdvance(Workspace& workspace, QWidget* parent, Span span);
void askForCalendar(Workspace& workspace, QWidget* parent);
void askForWarRules(Workspace& workspace, QWidget* parent);
/// A new entry of the GM's own, dated ahead, or a change to that one.
void askForAppointment(Workspace& workspace, QWidget* parent, AppointmentId appointment = {});

/// The first pending decision that is more than a notice. Null if there is none.
const Decision* nextDecision(const Campaign& campaign);
/// Once it is answered, the next is asked for.
void askToDecide(Workspace& workspace, QWidget* parent, DecisionId decision);
void askForTest(Workspace& workspace, QWidget* parent, DecisionId test);
/// Asks for the next decision, if there is one, as soon as the present dialog has gone.
void goOnDeciding(Workspace& workspace, QWidget* parent);

/// `besieger` lays siege first, if it has not yet.
void askForAssault(Workspace& workspace, QWidget* parent, ArmyId besieger);
void askForLines(Workspace& workspace, QWidget* parent, SiegeId siege);
void askForParley(Workspace& workspace, QWidget* parent, const std::function<void(Draft&, const QString& terms)>& hold);
void askToSplitSiege(Workspace& workspace, QWidget* parent, DecisionId relief);
void askToDeclare(Workspace& workspace, QWidget* parent, const BattlePlan& plan);
/// Asks for the system, starts the battle that `plan` gives, and turns to it. Throws Error.
void goToBattle(Workspace& workspace, QWidget* parent, const std::function<BattlePlan(Draft&)>& plan);
/// Every battle system, with its id as the item's data.
QComboBox* systemChoice(const QString& chosen);
/// The same as a row of a dialog, with what the system suits.
QComboBox* addSystemChoice(FormDialog* dialog, const QString& chosen);

void askForAftermath(Workspace& workspace, QWidget* parent, const Result& result);
/// Proposes the aftermath of a decided battle, or reopens a closed one, first listing any conflicts.
void askToCloseOrReopen(Workspace& workspace, QWidget* parent, BattleId battle);
/// One of a battle's armies leaves it, or changes sides.
void askWhoLeaves(Workspace& workspace, QWidget* parent, BattleId battle);

} // namespace wt
