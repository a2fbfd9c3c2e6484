#include "core/report/annals.h"

#include "core/campaign/chronicle_edits.h"
#include "core/campaign/war/players.h"
#include "core/report/paper/dossier.h"
#include "core/report/phrases.h"
#include "core/report/subjects.h"
#include "core/systems/systems.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct AnnalWords {
    Q_DECLARE_TR_FUNCTIONS(AnnalWords)
};

void append(Writing& writing, Writing more)
{
    std::ranges::move(more, std::back_inserter(writing));
}

void addParagraphs(Writing& writing, const QString& text)
{
    for (const QString& line : text.split(u'\n')) {
        if (!line.trimmed().isEmpty())
            writing.push_back({Block::Paragraph, line});
    }
}

Block graphOf(const Battle& battle, const std::vector<Passage>& passages)
{
    Block graph{Block::Graph, AnnalWords::tr("Disposition, from the muster on")};
    for (const int side : {0, 1}) {
        Curve curve{battle.sides[side].name, battle.sides[side].colour};
        for (const Passage& passage : passages) {
            if (!passage.standing)
                continue;
            curve.values.resize(passage.volley + 1);
            curve.values.back() = (*passage.standing)[side];
        }
        if (curve.values.size() > 1)
            graph.curves.push_back(std::move(curve));
    }
    return graph;
}

template <class T>
void addNotes(Writing& writing, const Campaign& campaign, const T& thing)
{
    if (thing.notes != Notes()) {
        const Subject subject = subjectOf(campaign, thing.id.value).value_or(Subject());
        writing.push_back({Block::Subheading, AnnalWords::tr("%1: %2").arg(subject.kind, subject.name)});
        addParagraphs(writing, thing.notes.players);
        if (!thing.notes.gm.isEmpty())
            addParagraphs(writing, AnnalWords::tr("For the GM alone: %1").arg(thing.notes.gm));
    }
    if constexpr (requires { thing.units; }) {
        for (const Unit& unit : thing.units)
            addNotes(writing, campaign, unit);
    }
}

Writing notesOf(const Campaign& campaign)
{
    Writing writing;
    Campaign::forEachTable([&]<class T>(const char*, Table<T> Campaign::* table) {
        if constexpr (requires { T::notes; }) {
            for (const T& thing : campaign.*table)
                addNotes(writing, campaign, thing);
        }
    });
    return writing;
}

Writing appointmentsOf(const Campaign& campaign)
{
    std::vector<Appointment> ahead(campaign.appointments.begin(), campaign.appointments.end());
    std::ranges::stable_sort(ahead, {}, &Appointment::day);
    Writing writing;
    for (const Appointment& due : ahead)
        writing.push_back({Block::Item, AnnalWords::tr("%1: %2").arg(campaign.calendar().text(due.day), due.text)});
    return writing;
}

} // namespace

Annals forPlayers(const Annals& annals)
{
    const Dossier dossier(annals.campaign, annals.record, Reader::Players);
    Annals known{dossier.campaign(), {}, [dossier](BattleId battle) { return dossier.record(battle); }};
    std::ranges::copy_if(annals.entries, std::back_inserter(known.entries),
                         [&](const Entry& entry) { return playersMayRead(annals.campaign, entry); });
    return known;
}

QString sentenceOf(const Entry& entry)
{
    const QString text = words(entry.phrase);
    const bool isWhole = entry.phrase.kind == ownEntryKind || entry.phrase.kind == gameNightKind || text.isEmpty() ||
                         QStringView(u".!?…。").contains(text.back());
    return isWhole ? text : AnnalWords::tr("%1.").arg(text);
}

QString outcomeOf(const Battle& battle)
{
    if (battle.stage < Stage::Decided)
        return battle.stage == Stage::Muster ? AnnalWords::tr("At the muster") : AnnalWords::tr("Under way");
    return battle.winner ? AnnalWords::tr("Won by %1").arg(battle.sides[*battle.winner].name)
                         : AnnalWords::tr("No winner");
}

Writing daysOf(const Annals& annals, const QHash<BattleId, int>& anchors)
{
    Writing writing;
    std::optional<Day> day;
    for (const Entry& entry : annals.entries) {
        if (std::exchange(day, entry.day) != entry.day)
            writing.push_back({Block::Subheading, annals.campaign.calendar().text(entry.day)});
        const Battle* battle = battleAmong(annals.campaign, entry.subjects);
        if (entry.phrase.kind == ownEntryKind)
            addParagraphs(writing, sentenceOf(entry));
        else
            writing.push_back({Block::Item, sentenceOf(entry), {}, battle ? anchors.value(battle->id) : 0});
    }
    return writing;
}

Writing reportOf(const Annals& annals, BattleId id)
{
    const Battle& battle = annals.campaign.battles[id];
    const System& system = systemOf(battle.system);
    QStringList particulars{annals.campaign.calendar().text(battle.day), annals.campaign.nameOf(battle.place),
                            AnnalWords::tr("%1 against %2").arg(battle.sides[0].name, battle.sides[1].name),
                            outcomeOf(battle), system.name()};
    particulars.removeAll(QString());
    Writing writing{{Block::Title, battle.name}, {Block::Paragraph, particulars.join(" · ")}};
    const std::vector<Passage> passages = system.passages(annals.record(id), [](int) { return true; });
    if (Block graph = graphOf(battle, passages); !graph.curves.empty())
        writing.push_back(std::move(graph));
    for (const Passage& passage : passages) {
        for (const LogLine& line : passage.lines) {
            constexpr std::array kinds{Block::Subheading, Block::Item, Block::Ruling, Block::Aside};
            writing.push_back({kinds[static_cast<std::size_t>(line.kind)], line.text,
                               line.side ? battle.sides[*line.side].colour : QString()});
        }
    }
    if (!battle.compromise.isEmpty()) {
        writing.push_back({Block::Subheading, AnnalWords::tr("The compromise")});
        addParagraphs(writing, battle.compromise);
    }
    return writing;
}

Writing chronicleOf(const Annals& annals)
{
    const Campaign& campaign = annals.campaign;
    Writing writing{
        {Block::Title, campaign.settings().name},
        {Block::Paragraph, AnnalWords::tr("The war until %1.").arg(campaign.calendar().text(campaign.today()))}};
    const auto addChapter = [&](const QString& heading, Writing chapter) {
        if (!chapter.empty())
            writing.push_back({Block::Heading, heading});
        append(writing, std::move(chapter));
    };
    // Counted, since an id would tell the players how much had happened unseen.
    QHash<BattleId, int> anchors;
    for (const Battle& battle : campaign.battles)
        anchors.insert(battle.id, static_cast<int>(anchors.size()) + 1);
    addChapter(AnnalWords::tr("Chronicle"), daysOf(annals, anchors));
    addChapter(AnnalWords::tr("Still to come"), appointmentsOf(campaign));
    for (const Battle& battle : campaign.battles) {
        Writing report = reportOf(annals, battle.id);
        report.front() = {Block::Heading, battle.name, {}, anchors[battle.id]};
        append(writing, std::move(report));
    }
    addChapter(AnnalWords::tr("Notes"), notesOf(campaign));
    return writing;
}

} // namespace wt
