#include "core/campaign/calendar.h"

#include "core/base/error.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct Dates {
    Q_DECLARE_TR_FUNCTIONS(Dates)
};

qint64 floorDivide(qint64 value, qint64 by)
{
    return value / by - (value % by < 0 ? 1 : 0);
}

int daysIntoYear(const std::vector<Month>& months, const Date& date)
{
    const int month = std::clamp(date.month, 0, static_cast<int>(months.size()) - 1);
    int days = std::clamp(date.day, 1, months[month].days) - 1;
    for (int i = 0; i < month; ++i)
        days += months[i].days;
    return days;
}

} // namespace

std::vector<Month> standardMonths()
{
    return {{Dates::tr("Thaw")},
            {Dates::tr("Sowing")},
            {Dates::tr("Blossom")},
            {Dates::tr("Haymaking")},
            {Dates::tr("Highsun")},
            {Dates::tr("Harvest")},
            {Dates::tr("Vintage")},
            {Dates::tr("Leaffall")},
            {Dates::tr("Mist")},
            {Dates::tr("Frost"), 30, true},
            {Dates::tr("Midwinter"), 30, true},
            {Dates::tr("Snows"), 30, true}};
}

int Calendar::daysInYear() const
{
    int days = 0;
    for (const Month& month : months)
        days += month.days;
    return days;
}

Date Calendar::dateOf(Day day) const
{
    const qint64 count = qint64{day} + firstDay;
    const int length = daysInYear();
    const qint64 years = floorDivide(count, length);
    Date date{static_cast<int>(firstYear + years), 0, static_cast<int>(count - years * length) + 1};
    while (date.day > months[date.month].days)
        date.day -= months[date.month++].days;
    return date;
}

Day Calendar::dayOf(const Date& date) const
{
    const qint64 day = (qint64{date.year} - firstYear) * daysInYear() + daysIntoYear(months, date) - firstDay;
    if (std::abs(day) > mostDay)
        throw Error(Dates::tr("The year %1 is too far from this campaign.").arg(date.year));
    return static_cast<Day>(day);
}

void Calendar::pin(Day day, const Date& date)
{
    const qint64 count = qint64{daysIntoYear(months, date)} - day;
    const qint64 years = floorDivide(count, daysInYear());
    firstYear = static_cast<int>(date.year + years);
    firstDay = static_cast<int>(count - years * daysInYear());
}

QString Calendar::text(Day day) const
{
    const Date date = dateOf(day);
    //: Day, month, year and era.
    return Dates::tr("%1 %2 %3 %4")
        .arg(QString::number(date.day), months[date.month].name, QString::number(date.year), era)
        .trimmed();
}

QString Calendar::shortText(Day day, Day today) const
{
    const Date date = dateOf(day);
    if (date.year != dateOf(today).year)
        return text(day);
    //: Day and month.
    return Dates::tr("%1 %2").arg(QString::number(date.day), months[date.month].name);
}

} // namespace wt
