#include "ui/common/date_field.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"

#include <QComboBox>

namespace wt {

DateField::DateField(const Calendar& calendar, Day day, const QString& name)
    : m_day(named(new NumberField(1, Calendar::mostDaysInMonth), name + "Day", tr("Day"))),
      m_month(named(new QComboBox, name + "Month", tr("Month"))),
      m_year(named(new NumberField(-Calendar::mostYear, Calendar::mostYear), name + "Year", tr("Year")))
{
    for (const Month& month : calendar.months)
        m_month->addItem(month.name);
    setDate(calendar.dateOf(day));
    m_month->setMaxVisibleItems(16);
    fill(this, row({m_day, {m_month, 1}, m_year}, 6));
    connect(m_day, &TextField::committed, this, &DateField::edited);
    connect(m_month, &QComboBox::activated, this, &DateField::edited);
    connect(m_year, &TextField::committed, this, &DateField::edited);
}

void DateField::setMonths(const QStringList& names)
{
    const int chosen = m_month->currentIndex();
    m_month->clear();
    m_month->addItems(names);
    setMonth(chosen);
}

void DateField::setMonth(int month)
{
    m_month->setCurrentIndex(std::min(std::max(month, 0), m_month->count() - 1));
}

void DateField::setDate(const Date& date)
{
    m_day->setValue(date.day);
    m_month->setCurrentIndex(date.month);
    m_year->display(QString::number(date.year));
}

Date DateField::date() const
{
    return {m_year->value().value_or(1), m_month->currentIndex(), m_day->value().value_or(1)};
}

} // namespace wt
