#pragma once

#include "core/systems/battles.h"
#include "ui/common/workspace.h"

class QWidget;

namespace wt {

/// Asks for two sides from the campaign, starting from `plan`, and opens their battle.
void askForBattle(Workspace& workspace, QWidget* parent, const BattlePlan& plan = {});

/// Asks which armies join a battle, and on which side.
void askForReinforcements(Workspace& workspace, BattleId battle, QWidget* parent);

/// Asks for two names and two head counts. `workspace` is called once they are given, and may throw Error.
void askForQuickBattle(QWidget* parent, const std::function<Workspace&()>& workspace);

} // namespace wt
