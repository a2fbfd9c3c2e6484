#pragma once

#include "core/systems/battles.h"
#include "core/systems/counsel.h"

/// Forecasts and off-screen battles, whatever the system.
namespace wt {

Tempers tempersOf(const Campaign& campaign, const Battle& battle);
council::Commanders steadyCommanders(Tempers tempers);
void setOddsShown(Draft& draft, OddsShown shown);

/// The computer fights the rest of a battle. The aftermath is left to the GM.
void finishOffScreen(Draft& draft, BattleId battle);
BattleId fightOffScreen(Draft& draft, const BattlePlan& plan);

/// Lets days pass, or with none goes to the next event. Where the campaign's rules say so, meetings between the GM's
/// own factions are fought and closed on the way, and do not stop the calendar.
void advanceWar(Draft& draft, std::optional<int> days);

} // namespace wt
