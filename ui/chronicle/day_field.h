#pragma once

#include "ui/common/date_field.h"

namespace wt {

/// A narrow DateField that stays up while the calendar changes, and always holds a day that exists.
class DayField : public DateField {
    Q_OBJECT

public:
    DayField(const QString& name, const QString& spoken);

    void display(const Calendar& calendar, Day day);
    Day day() const { return m_shown; }

signals:
    /// Only by the user.
    void picked(wt::Day day);

private:
    void read();

    Calendar m_calendar;
    Day m_shown = 0;
};

} // namespace wt
