#pragma once

#include "core/campaign/record.h"
#include "core/campaign/settings.h"
#include "core/rules/pitched/events.h"
#include "core/rules/pitched/setup.h"
#include "core/systems/play_aids.h"

/// Pitched Battle's words for paper.
namespace wt::pitched {

/// "Atk", for the head of a narrow column.
QString shortNameOf(Action action);
/// The cards, and then Hesitate.
std::vector<Action> allActions();

/// Enough for one side to script anything: each action for every volley of an exchange, and one Hesitate.
std::vector<Action> deck();
CardText cardTextOf(Action action, const Tables& tables);

/// One for each card.
std::vector<Talent> talentsOf(const Tables& tables, const Leader& leader, const bw::Wounds& wounds);
std::vector<Talent> talentsOf(const Settings& settings, const wt::Leader& leader);

/// What a side rolled for its own action: "5", or "4 / 3" for a Counterattack. Empty if it did not roll.
QString successesOf(const Report& report, int side);
BattleSummary summaryOf(const Record& record);

} // namespace wt::pitched
