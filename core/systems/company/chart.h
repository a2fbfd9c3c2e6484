#pragma once

#include "core/systems/company/company_system.h"

/// The actions in words, for the table, the cards and the reference.
namespace wt::company {

/// What a success does by itself.
QString effectOf(Action action);
/// "2s: −1 enemy disposition"
QStringList menuTextOf(Action action);
/// How the two meet, in a sentence.
QString meetingOf(Action first, Action second);

Grid matrix();
Grid actionChart();
Grid bonusChart();
QStringList procedure();
CardText cardTextOf(Action action);

} // namespace wt::company
