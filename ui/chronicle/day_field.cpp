#include "ui/chronicle/day_field.h"

#include "core/base/error.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QLineEdit>

namespace wt {

DayField::DayField(const QString& name, const QString& spoken) : DateField({}, 0, name)
{
    setAccessibleName(spoken);
    findChild<QLineEdit*>(name + "Day")->setFixedWidth(scaled(36));
    findChild<QLineEdit*>(name + "Year")->setFixedWidth(scaled(54));
    connect(this, &DateField::edited, this, &DayField::read);
}

void DayField::display(const Calendar& calendar, Day day)
{
    if (calendar.months != m_calendar.months) {
        QStringList names;
        for (const Month& month : calendar.months)
            names << month.name;
        setMonths(names);
    }
    m_calendar = calendar;
    m_shown = day;
    setDate(calendar.dateOf(day));
}

void DayField::read()
{
    const Day before = m_shown;
    try {
        m_shown = m_calendar.dayOf(date());
    } catch (const Error&) {
        QApplication::beep();
    }
    setDate(m_calendar.dateOf(m_shown));
    if (m_shown != before)
        emit picked(m_shown);
}

} // namespace wt
