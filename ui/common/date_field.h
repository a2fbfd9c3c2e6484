#pragma once

#include "core/campaign/calendar.h"

#include <QWidget>

class QComboBox;

namespace wt {

class NumberField;

/// A day, a month and a year. Its parts are named `name` + "Day", "Month" and "Year".
class DateField : public QWidget {
    Q_OBJECT

public:
    DateField(const Calendar& calendar, Day day, const QString& name);

    /// Keeps the chosen month's place in the list.
    void setMonths(const QStringList& names);
    void setMonth(int month);
    void setDate(const Date& date);
    Date date() const;

signals:
    void edited();

private:
    NumberField* m_day;
    QComboBox* m_month;
    NumberField* m_year;
};

} // namespace wt
