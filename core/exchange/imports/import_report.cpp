#include "core/exchange/imports/import_report.h"

#include "core/base/text.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct ImportReports {
    Q_DECLARE_TR_FUNCTIONS(ImportReports)
};

QString countOf(Counted kind, qint64 count)
{
    const int n = static_cast<int>(std::min<qint64>(count, std::numeric_limits<int>::max()));
    switch (kind) {
    case Counted::Factions:
        return ImportReports::tr("%Ln faction(s)", nullptr, n);
    case Counted::Places:
        return ImportReports::tr("%Ln place(s)", nullptr, n);
    case Counted::Routes:
        return ImportReports::tr("%Ln route(s)", nullptr, n);
    case Counted::Armies:
        return ImportReports::tr("%Ln army(s)", nullptr, n);
    case Counted::Units:
        return ImportReports::tr("%Ln unit(s)", nullptr, n);
    case Counted::Soldiers:
        return ImportReports::tr("%Ln soldier(s)", nullptr, n);
    case Counted::Leaders:
        return ImportReports::tr("%Ln leader(s)", nullptr, n);
    case Counted::Battles:
        return ImportReports::tr("%Ln battle(s)", nullptr, n);
    case Counted::Entries:
        return ImportReports::tr("%Ln chronicle entry(s)", nullptr, n);
    case Counted::Ground:
        break;
    }
    return ImportReports::tr("the map’s ground");
}

} // namespace

QStringList Counts::phrases() const
{
    QStringList all;
    for (int kind = 0; kind < countedKinds; ++kind) {
        if (at(kind) > 0)
            all << countOf(static_cast<Counted>(kind), at(kind));
    }
    return all;
}

bool ImportReport::changesAnything() const
{
    return replacesCampaign || added != Counts{} || updated != Counts{};
}

QStringList ImportReport::summary() const
{
    QStringList lines;
    const auto tell = [&](const QString& pattern, const Counts& counts) {
        if (counts != Counts{})
            lines << pattern.arg(listed(counts.phrases()));
    };
    tell(ImportReports::tr("Added: %1."), added);
    tell(ImportReports::tr("Updated: %1."), updated);
    tell(ImportReports::tr("Here already: %1."), unchanged);
    if (bringsAnotherMap)
        lines << ImportReports::tr("The new places lie among those that the map had already.");
    if (!changesAnything())
        lines << ImportReports::tr("There is nothing new to import.");
    return lines;
}

QStringList ImportReport::notes(bool overwrites) const
{
    QStringList lines;
    for (const QString& line : skipped)
        lines << ImportReports::tr("Skipped: %1").arg(line);
    for (const QString& line : edited)
        lines << (overwrites ? ImportReports::tr("Overwritten: %1") : ImportReports::tr("Kept as it is: %1")).arg(line);
    return lines;
}

} // namespace wt
