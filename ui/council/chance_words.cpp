#include "ui/council/chance_words.h"

#include <QCoreApplication>
#include <QLocale>

namespace wt {

QString chanceText(double chance)
{
    constexpr double rounding = 1e-8;
    const int points = qRound(chance * 100);
    const QString amount = points == 0 && chance > rounding         ? "<1"
                           : points == 100 && chance < 1 - rounding ? ">99"
                                                                    : QLocale().toString(points);
    return QCoreApplication::translate("Chances", "%1%").arg(amount);
}

QString tenths(double value)
{
    return QLocale().toString(qRound(value * 10) / 10.0, 'f', 1).replace(u'-', u'−');
}

} // namespace wt
