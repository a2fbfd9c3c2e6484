#include "core/campaign/terms.h"

#include "core/base/text.h"

#include <QCoreApplication>

#include <ranges>

namespace wt {
namespace {

struct Terms {
    Q_DECLARE_TR_FUNCTIONS(Terms)
};

template <class Index>
QString pick(Index index, std::initializer_list<const char*> words)
{
    const auto at = static_cast<std::size_t>(index);
    return at < words.size() ? Terms::tr(words.begin()[at]) : QString();
}

const SizeRow* rowOf(const SizeTable& table, int size)
{
    return size >= 1 && size <= std::ssize(table) ? &table[size - 1] : nullptr;
}

} // namespace

QString sizeName(const SizeTable& table, int size)
{
    if (const SizeRow* row = rowOf(table, size); row && !row->name.empty())
        return qs(row->name);
    const QString name =
        pick(size, {QT_TRANSLATE_NOOP("Terms", "Nobody"), QT_TRANSLATE_NOOP("Terms", "Cadre, cell"),
                    QT_TRANSLATE_NOOP("Terms", "Squad, crew"), QT_TRANSLATE_NOOP("Terms", "Section, patrol"),
                    QT_TRANSLATE_NOOP("Terms", "Platoon, troop"), QT_TRANSLATE_NOOP("Terms", "Company, battery"),
                    QT_TRANSLATE_NOOP("Terms", "Battalion, cohort"), QT_TRANSLATE_NOOP("Terms", "Regiment, host"),
                    QT_TRANSLATE_NOOP("Terms", "Brigade, contingent"), QT_TRANSLATE_NOOP("Terms", "Division, legion"),
                    QT_TRANSLATE_NOOP("Terms", "Field army, corps"), QT_TRANSLATE_NOOP("Terms", "Army, flight"),
                    QT_TRANSLATE_NOOP("Terms", "Army group, front"), QT_TRANSLATE_NOOP("Terms", "Region, theatre")});
    return name.isEmpty() ? Terms::tr("Size %1").arg(size) : name;
}

QString sizeSymbol(const SizeTable& table, int size)
{
    const SizeRow* row = rowOf(table, size);
    return row ? qs(row->symbol) : QString();
}

QString sizeLabel(const SizeTable& table, int size)
{
    return (sizeSymbol(table, size) + u' ' + sizeName(table, size).section(u',', 0, 0)).trimmed();
}

QString fortName(int strength)
{
    return pick(strength,
                {QT_TRANSLATE_NOOP("Terms", "Open ground"), QT_TRANSLATE_NOOP("Terms", "Fences, barricades"),
                 QT_TRANSLATE_NOOP("Terms", "Dry-stone walls, abatis"),
                 QT_TRANSLATE_NOOP("Terms", "Palisades, stockades"), QT_TRANSLATE_NOOP("Terms", "Dugouts, trenches"),
                 QT_TRANSLATE_NOOP("Terms", "Hewn-brick walls"),
                 QT_TRANSLATE_NOOP("Terms", "Watchtower, turret, blockhouse"),
                 QT_TRANSLATE_NOOP("Terms", "Bastion, bulwark, city walls"),
                 QT_TRANSLATE_NOOP("Terms", "Keep, motte and bailey, moat"),
                 QT_TRANSLATE_NOOP("Terms", "Citadel, fortress, redoubt"),
                 QT_TRANSLATE_NOOP("Terms", "Promontory fort, castle, donjon")});
}

QString shortFortName(int strength)
{
    return fortName(strength).section(u',', 0, 0);
}

QString nameOf(Arm arm)
{
    return pick(arm, {QT_TRANSLATE_NOOP("Terms", "Infantry"), QT_TRANSLATE_NOOP("Terms", "Archers"),
                      QT_TRANSLATE_NOOP("Terms", "Cavalry"), QT_TRANSLATE_NOOP("Terms", "Chariots"),
                      QT_TRANSLATE_NOOP("Terms", "Artillery"), QT_TRANSLATE_NOOP("Terms", "Vehicles"),
                      QT_TRANSLATE_NOOP("Terms", "Ships"), QT_TRANSLATE_NOOP("Terms", "Other")});
}

QString nameOf(Sight sight)
{
    return pick(sight, {QT_TRANSLATE_NOOP("Terms", "Day"), QT_TRANSLATE_NOOP("Terms", "Night"),
                        QT_TRANSLATE_NOOP("Terms", "Any light")});
}

QString nameOf(LeaderStatus status)
{
    return pick(status, {QT_TRANSLATE_NOOP("Terms", "Active"), QT_TRANSLATE_NOOP("Terms", "Captive"),
                         QT_TRANSLATE_NOOP("Terms", "Dead")});
}

QString nameOf(Temperament temperament)
{
    return pick(temperament, {QT_TRANSLATE_NOOP("Terms", "Balanced"), QT_TRANSLATE_NOOP("Terms", "Rash"),
                              QT_TRANSLATE_NOOP("Terms", "Cautious"), QT_TRANSLATE_NOOP("Terms", "Cunning")});
}

QString nameOf(bw::Severity severity)
{
    return pick(severity, {QT_TRANSLATE_NOOP("Terms", "superficial"), QT_TRANSLATE_NOOP("Terms", "light"),
                           QT_TRANSLATE_NOOP("Terms", "midi"), QT_TRANSLATE_NOOP("Terms", "severe"),
                           QT_TRANSLATE_NOOP("Terms", "traumatic"), QT_TRANSLATE_NOOP("Terms", "mortal")});
}

QString nameOf(bw::Difficulty difficulty)
{
    return pick(difficulty, {QT_TRANSLATE_NOOP("Terms", "routine"), QT_TRANSLATE_NOOP("Terms", "difficult"),
                             QT_TRANSLATE_NOOP("Terms", "challenging")});
}

QString trainingName(const QString& training)
{
    for (const char* standard : {QT_TRANSLATE_NOOP("Terms", "formation"), QT_TRANSLATE_NOOP("Terms", "mounted"),
                                 QT_TRANSLATE_NOOP("Terms", "explosives"), QT_TRANSLATE_NOOP("Terms", "war-sorcery"),
                                 QT_TRANSLATE_NOOP("Terms", "shield"), QT_TRANSLATE_NOOP("Terms", "armour"),
                                 QT_TRANSLATE_NOOP("Terms", "skirmish")}) {
        if (training == QLatin1String(standard))
            return Terms::tr(standard);
    }
    return training;
}

QString describe(const bw::Wounds& wounds)
{
    QStringList parts;
    for (const bw::Severity severity : bw::severities | std::views::reverse) {
        if (const int count = wounds[severity]; count > 0)
            parts << (count > 1 ? Terms::tr("%1 ×%2").arg(nameOf(severity)).arg(count) : nameOf(severity));
    }
    return parts.join(u", ");
}

QString describePenalty(const bw::Wounds& wounds)
{
    if (wounds[bw::Severity::Mortal] > 0)
        return Terms::tr("no dice");
    QStringList parts;
    if (const int lost = wounds.diceLost(bw::mostExponent); lost > 0)
        parts << Terms::tr("%1D").arg(signedNumber(-lost));
    if (wounds.obPenalty() > 0)
        parts << Terms::tr("%1 Ob").arg(signedNumber(wounds.obPenalty()));
    return parts.join(u", ");
}

} // namespace wt
