#pragma once

#include "core/campaign/things.h"

namespace wt {

struct Month {
    QString name;
    int days = 30;
    bool winter = false;

    bool operator==(const Month&) const = default;
};

struct Date {
    int year = 1;
    int month = 0; ///< Its place in the calendar's list.
    int day = 1;

    bool operator==(const Date&) const = default;
};

std::vector<Month> standardMonths();

/// Gives names to days. Editing it renames dates, and never moves anything in time.
struct Calendar {
    static constexpr int mostMonths = 100;
    static constexpr int mostDaysInMonth = 1000;
    static constexpr int mostYear = 1'000'000;

    std::vector<Month> months = standardMonths();
    QString era;
    int firstYear = 1; ///< The year of day 0.
    int firstDay = 0;  ///< How many days of that year had gone by on day 0.

    int daysInYear() const;
    Date dateOf(Day day) const;
    /// A day past the end of its month counts as the last. Throws Error for a date too far off to count to.
    Day dayOf(const Date& date) const;
    bool isWinter(Day day) const { return months[dateOf(day).month].winter; }
    /// Shifts the calendar so that `day` falls on `date`.
    void pin(Day day, const Date& date);

    /// "14 Harvest 1204 AR"
    QString text(Day day) const;
    /// "14 Harvest", with the year only if it is not that of `today`.
    QString shortText(Day day, Day today) const;

    bool operator==(const Calendar&) const = default;
};

} // namespace wt
