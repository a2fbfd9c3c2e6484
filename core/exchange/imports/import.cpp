#include "core/exchange/imports/import.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/invariants.h"
#include "core/exchange/imports/takings.h"
#include "core/exchange/sheets/roster_sheet.h"

#include <QFileInfo>

namespace wt {
namespace {

class Importer {
    Q_DECLARE_TR_FUNCTIONS(Importer)

public:
    Importer(Draft& draft, bool overwrites, const std::function<std::vector<Entry>()>& chronicle)
        : m_draft(draft), m_overwrites(overwrites), m_chronicle(chronicle)
    {
    }

    void take(const Parcel& parcel)
    {
        const QString title = QFileInfo(parcel.name).completeBaseName();
        if (const auto* world = std::get_if<azgaar::World>(&parcel.contents))
            from("world " + world->seed, [&](Intake& in) { takeWorld(in, *world, parcel.statesLeftOut); });
        else if (const auto* sheet = std::get_if<Sheet>(&parcel.contents))
            from("rosters", [&](Intake& in) { takeEntrants(in, readEntrants(*sheet), title); });
        else if (const auto* actors = std::get_if<Entrants>(&parcel.contents))
            from("actors", [&](Intake& in) { takeEntrants(in, *actors, title); });
        else if (const auto* battle = std::get_if<BattleFile>(&parcel.contents))
            from("battles", [&](Intake& in) { takeBattle(in, *battle, parcel.digest, title); });
        else
            takeExport(std::get<Draft>(parcel.contents));
    }

    ImportReport report;

private:
    void from(const QString& source, const std::function<void(Intake&)>& take)
    {
        Intake intake(m_draft, report, source, m_overwrites);
        take(intake);
        intake.finish();
    }

    void takeExport(const Draft& other)
    {
        const std::vector<Entry> entries = m_chronicle();
        bool isEmpty = !report.changesAnything() && std::ranges::none_of(entries, &Entry::story);
        bool isSame = entries == other.entries;
        Campaign::forEachTable([&]<class T>(const char*, Table<T> Campaign::* table) {
            isEmpty = isEmpty && (std::is_same_v<T, Settings> || (m_draft.*table).empty());
            isSame = isSame && m_draft.*table == other.*table;
        });
        for (const Battle& battle : other.battles)
            isSame = isSame && m_draft.record(battle.id) == other.record(battle.id);

        if (isSame) {
            report.unchanged = countsOf(other);
        } else if (isEmpty) {
            replaceWith(other, entries);
        } else if (other.settings().seed != m_draft.settings().seed) {
            from("campaign " + QString::number(other.settings().seed), [&](Intake& in) { takeCampaign(in, other); });
        } else {
            report.edited << tr("The file is this campaign as it stood at another time. It would replace all of it.");
            if (m_overwrites)
                replaceWith(other, entries);
        }
    }

    /// Every id stays as it is, so that an export made now is the same file.
    void replaceWith(const Draft& other, const std::vector<Entry>& entries)
    {
        m_draft.records = other.records;
        for (const Battle& battle : m_draft.battles)
            m_draft.records.try_emplace(battle.id);
        const qint64 lastId = std::max(m_draft.lastId, other.lastId);
        static_cast<Campaign&>(m_draft) = other;
        m_draft.lastId = lastId;
        m_draft.entries = other.entries;
        m_draft.pictures = other.pictures;
        QSet<EntryId> rewritten;
        for (const Entry& entry : other.entries)
            rewritten.insert(entry.id);
        m_draft.removedEntries.clear();
        for (const Entry& entry : entries) {
            if (!rewritten.contains(entry.id))
                m_draft.removedEntries.push_back(entry.id);
        }
        report.added = countsOf(other);
        report.replacesCampaign = true;
    }

    static Counts countsOf(const Draft& whole)
    {
        Counts counts{};
        counts.of(Counted::Factions) = std::ssize(whole.factions);
        counts.of(Counted::Places) = std::ssize(whole.places);
        counts.of(Counted::Routes) = std::ssize(whole.routes);
        counts.of(Counted::Armies) = std::ssize(whole.armies);
        counts.of(Counted::Leaders) = std::ssize(whole.leaders);
        counts.of(Counted::Battles) = std::ssize(whole.battles);
        counts.of(Counted::Entries) = std::ssize(whole.entries);
        for (const Army& army : whole.armies) {
            counts.of(Counted::Units) += std::ssize(army.units);
            counts.of(Counted::Soldiers) += soldiersOf(army.units);
        }
        return counts;
    }

    Draft& m_draft;
    bool m_overwrites;
    const std::function<std::vector<Entry>()>& m_chronicle;
};

} // namespace

ImportReport takeIn(Draft& draft, const Import& files, const std::function<std::vector<Entry>()>& chronicle)
{
    std::vector<const Parcel*> parcels;
    QStringList names;
    for (const Parcel& parcel : files.parcels) {
        parcels.push_back(&parcel);
        names << parcel.name;
    }
    std::ranges::stable_sort(parcels, {}, [](const Parcel* parcel) {
        const auto* sheet = std::get_if<Sheet>(&parcel->contents);
        return std::pair(parcel->contents.index(), sheet && sheet->kind == SheetKind::Leaders);
    });
    const Draft before = draft;
    Importer importer(draft, files.overwrites, chronicle);
    for (const Parcel* parcel : parcels) {
        try {
            importer.take(*parcel);
            if (const QStringList problems = brokenInvariants(draft); !problems.isEmpty())
                throw Error(problems.first());
        } catch (const Error& error) {
            throw Error(parcel->name + ": " + error.message());
        }
    }
    importer.report.skipped.removeDuplicates();
    if (!importer.report.changesAnything()) {
        draft = before;
        return importer.report;
    }
    draft.label = {"import.done", {listed(names)}};
    if (!importer.report.replacesCampaign)
        draft.log(draft.label, {});
    return importer.report;
}

} // namespace wt
