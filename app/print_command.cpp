#include "app/print_command.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "ui/print/print_job.h"

#include <QFileInfo>

namespace wt {
namespace {

using namespace paper;

struct PrintCommand {
    Q_DECLARE_TR_FUNCTIONS(PrintCommand)
};

/// The place of an option's value among `words`.
int choiceOf(const Invocation& invocation, const QString& option, const QStringList& words)
{
    const qsizetype index = words.indexOf(invocation.text(option).toLower());
    if (index < 0)
        throw UsageError{PrintCommand::tr("--%1 takes one of: %2.").arg(option, words.join(", "))};
    return static_cast<int>(index);
}

/// The newest thing of that name, in that letter case if there is one. 0 for none.
template <class T>
qint64 idNamed(const Campaign& campaign, const QString& name)
{
    qint64 id = 0;
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseInsensitive, Qt::CaseSensitive}) {
        for (const T& thing : campaign.all<T>())
            id = thing.name.compare(name, sensitivity) == 0 ? thing.id.value : id;
    }
    return id;
}

qint64 subjectNamed(const Campaign& campaign, Kind kind, const QString& name)
{
    const qint64 army = kind == Kind::Report ? 0 : idNamed<Army>(campaign, name);
    const qint64 battle = kind == Kind::Report || kind == Kind::Sheet ? idNamed<Battle>(campaign, name) : 0;
    if (army == 0 && battle == 0)
        throw Error((kind == Kind::Sheet    ? PrintCommand::tr("No army or battle is named \"%1\".")
                     : kind == Kind::Report ? PrintCommand::tr("No battle is named \"%1\".")
                                            : PrintCommand::tr("No army is named \"%1\"."))
                        .arg(name));
    return battle != 0 ? battle : army;
}

Job jobOf(const Invocation& invocation)
{
    Job job{.kind = static_cast<Kind>(
                choiceOf(invocation, "what", {"sheet", "cards", "army", "reference", "report", "map"})),
            .side = invocation.integer("side", 0, 1),
            .system = invocation.text("system"),
            .backs = invocation.has("backs")};
    if (invocation.text("output").isEmpty())
        throw UsageError{PrintCommand::tr("-o FILE is missing.")};
    if (invocation.operands().isEmpty() && (needsCampaign(job.kind) || invocation.has("name")))
        throw UsageError{PrintCommand::tr("Without a CAMPAIGN there are only blank sheets, cards and references.")};
    if (invocation.has("name") && (job.kind == Kind::Reference || job.kind == Kind::Map))
        throw UsageError{PrintCommand::tr("A reference or a map takes no --name.")};
    return job;
}

void runPrint(const Invocation& invocation)
{
    Job job = jobOf(invocation);
    const QPageSize size = !invocation.has("paper")                               ? usualPaper()
                           : choiceOf(invocation, "paper", {"a4", "letter"}) == 0 ? QPageSize(QPageSize::A4)
                                                                                  : QPageSize(QPageSize::Letter);
    const QString path = invocation.text("output");
    const auto document = invocation.operands().isEmpty() ? nullptr : std::make_unique<Document>(invocation.operand(0));
    if (document && QFileInfo(path) == QFileInfo(document->path()))
        throw Error(PrintCommand::tr("%1 is the campaign itself. Choose another file for the PDF.").arg(path));

    const Sources sources(document.get(), invocation.has("players") ? Reader::Players : Reader::Gm);
    if (invocation.has("name"))
        job.subject = subjectNamed(sources.dossier.campaign(), job.kind, invocation.text("name"));
    const Booklet booklet = compose(job, sources, size);
    writeFile(path, booklet.pdf());
    printLine(PrintCommand::tr("Wrote %n page(s) to %1", nullptr, booklet.pageCount()).arg(path));
}

} // namespace

Command printCommand()
{
    return {"print",
            "[CAMPAIGN]",
            PrintCommand::tr("Writes a play aid as a PDF. Without a campaign: blank sheets, cards and references."),
            {{"what", PrintCommand::tr("What to print."), "sheet|cards|army|reference|report|map"},
             {"system", PrintCommand::tr("The battle system, if not the campaign's usual."), "ID"},
             {"name", PrintCommand::tr("The army or battle."), "NAME"},
             {"side", PrintCommand::tr("Whose sheet of a battle. The players' side unless this is given."), "0|1"},
             {"backs", PrintCommand::tr("Follow each page of cards with their backs.")},
             {"paper", PrintCommand::tr("The locale's unless this is given."), "a4|letter"},
             {"players", PrintCommand::tr("Only what the players may know.")},
             {QStringList{"o", "output"}, PrintCommand::tr("The PDF to write."), "FILE"}},
            runPrint,
            true};
}

} // namespace wt
