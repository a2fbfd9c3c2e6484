#pragma once

#include "core/rules/pitched/orders.h"
#include "core/rules/pitched/request.h"

#include <QStringList>

/// Pitched Battle's terms and short descriptions, in the user's language.
namespace wt::pitched {

QString nameOf(Action action);
QString nameOf(ActionKind kind);
QString nameOf(Intent intent);
QString nameOf(Occasion occasion);
QString nameOf(Phase phase);
QString nameOf(Scale scale);
QString nameOf(Purpose purpose);
QString nameOf(RulingKind kind);
QString nameOf(Presence presence);
/// As in the matrix: "Versus".
QString nameOf(Meeting meeting);
/// "to capture"
QString aimOf(Intent intent);

/// What a card does, and what playing it costs.
QString effectOf(Action action);
QString catchOf(Action action);
/// What the troops need for their bonus dice.
QString unitBonusOf(Action action, const Tables& tables);
/// One sentence on how two cards meet, with the sides' names.
QString describeMeeting(const Setup& setup, const std::array<Action, 2>& actions);

/// "Afternoon", "Hour 2, morning" or "Days 8–14".
QString timeOf(const Clock& clock, int volley);
QString progressOf(const Setup& setup, const State& state);
/// "300 of Pikes and Lances"
QString describe(const Troops& troops);
QString listedNames(const NameList& names);

/// What is taken for a rating that nobody has given.
QString describeStandIns();

/// Who won, and how.
QString describeOutcome(const Setup& setup, const State& state);
struct Prize {
    QString figure; ///< "58.3%"
    QString label;
    QString working; ///< How the figure was reached.
};
std::vector<Prize> prizesOf(const Setup& setup, const State& state);

} // namespace wt::pitched
