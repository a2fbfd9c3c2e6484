#include "core/campaign/war/settings_edits.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QCoreApplication>
#include <QLocale>

namespace wt {
namespace {
struct SettingsEdits {
    Q_DECLARE_TR_FUNCTIONS(SettingsEdits)
};
} // namespace

void setCalendar(Draft& draft, Calendar calendar, const Date& today)
{
    if (calendar.months.empty() || std::ssize(calendar.months) > Calendar::mostMonths)
        throw Error(SettingsEdits::tr("A calendar needs from 1 to %1 months.").arg(number(Calendar::mostMonths)));
    for (const Month& month : calendar.months) {
        if (month.name.trimmed().isEmpty())
            throw Error(SettingsEdits::tr("Every month needs a name."));
        if (month.days < 1 || month.days > Calendar::mostDaysInMonth)
            throw Error(
                SettingsEdits::tr("%1 needs from 1 to %2 days.").arg(month.name, number(Calendar::mostDaysInMonth)));
    }
    if (today.year < -Calendar::mostYear || today.year > Calendar::mostYear)
        throw Error(SettingsEdits::tr("A year is at most %1.").arg(number(Calendar::mostYear)));
    calendar.pin(draft.today(), today);
    if (calendar == draft.calendar())
        return;
    draft.log({"calendar.changed", {calendar.text(draft.today())}}, {});
    draft.editSettings().calendar = std::move(calendar);
}

void setRule(Draft& draft, const Rule& rule, const QJsonValue& value)
{
    WarRules rules = draft.rules();
    try {
        rule.field.read(value, &rules, {.range = rule.field.range});
    } catch (const Error&) {
        throw Error(
            SettingsEdits::tr("%1: give a number from %2 to %3.")
                .arg(rule.label(), valueText(rule, rule.field.range.least), valueText(rule, rule.field.range.most)));
    }
    if (rules == draft.rules())
        return;
    draft.editSettings().war = rules;
    if (rule.form == RuleForm::Switch)
        draft.log({rule.valueIn(rules).toBool() ? "rule.on" : "rule.off", {rule.label()}}, {});
    else
        draft.log({"rule.changed", {rule.label(), valueText(rule, rule.valueIn(rules))}}, {});
}

void setDefaultSystem(Draft& draft, const QString& id, const QString& name)
{
    if (std::exchange(draft.editSettings().system, id) != id)
        draft.log({"rule.system", {name}}, {});
}

QString valueText(const Rule& rule, const QJsonValue& value)
{
    const QLocale locale;
    if (rule.form == RuleForm::Switch)
        return value.toBool() ? SettingsEdits::tr("on") : SettingsEdits::tr("off");
    if (rule.form == RuleForm::Share)
        return locale.toString(value.toDouble() * 100) + locale.percent();
    return rule.form == RuleForm::Factor ? u'×' + locale.toString(value.toDouble()) : number(value.toInteger());
}

} // namespace wt
