#pragma once

#include "core/campaign/draft.h"
#include "core/campaign/war/rule_list.h"

/// The GM's edits of the calendar and of the campaign's numbers. Each logs what it changed, or throws Error.
namespace wt {

/// Takes those months and that era, and calls today `today`. All that has happened stays as many days ago as it was.
void setCalendar(Draft& draft, Calendar calendar, const Date& today);

void setRule(Draft& draft, const Rule& rule, const QJsonValue& value);
void setDefaultSystem(Draft& draft, const QString& id, const QString& name);

/// A rule's value as the GM reads it: "28", "×0.75", "2%".
QString valueText(const Rule& rule, const QJsonValue& value);

} // namespace wt
