#include "app/exchange_commands.h"

#include "core/base/error.h"
#include "core/document/importing.h"
#include "core/exchange/chronicle_export.h"
#include "core/exchange/sheets/roster_sheet.h"

#include <QFileInfo>

namespace wt {
namespace {

struct ExchangeCommands {
    Q_DECLARE_TR_FUNCTIONS(ExchangeCommands)
};

/// "Soldiers=Head count", or "Soldiers=D".
void mapColumn(Sheet& sheet, const QString& mapping)
{
    const Column meaning = columnHeaded(mapping.section(u'=', 0, 0), sheet.kind);
    if (meaning == Column::Ignored || !mapping.contains(u'='))
        throw UsageError{ExchangeCommands::tr("--column takes the likes of Soldiers=Size, not \"%1\".").arg(mapping)};
    const QString sought = mapping.section(u'=', 1);
    for (const bool byLetter : {false, true}) {
        for (qsizetype i = 0; i < std::ssize(sheet.columns); ++i) {
            if (nameKey(byLetter ? columnLetters(i) : sheet.heading(i)) == nameKey(sought))
                return sheet.assign(i, meaning);
        }
    }
    throw Error(ExchangeCommands::tr("The sheet has no column \"%1\".").arg(sought));
}

QSet<int> statesLeftOut(const azgaar::World& world, const QStringList& wanted)
{
    QSet<int> leftOut{0};
    for (const azgaar::State& state : world.states)
        leftOut.insert(state.number);
    for (const QString& name : wanted) {
        const auto state = std::ranges::find(world.states, nameKey(name),
                                             [](const azgaar::State& each) { return nameKey(each.name); });
        if (state == world.states.end())
            throw Error(ExchangeCommands::tr("The world has no state \"%1\".").arg(name));
        leftOut.remove(state->number);
    }
    return leftOut;
}

void runImport(const Invocation& invocation)
{
    Document document(invocation.operand(0));
    Import files{.overwrites = invocation.has("overwrite")};
    for (const QString& path : invocation.operands().mid(1)) {
        Parcel& parcel = files.parcels.emplace_back(readParcel(path));
        if (const auto* world = std::get_if<azgaar::World>(&parcel.contents); world && invocation.has("state"))
            parcel.statesLeftOut = statesLeftOut(*world, invocation.texts("state"));
        if (auto* sheet = std::get_if<Sheet>(&parcel.contents)) {
            for (const QString& mapping : invocation.texts("column"))
                mapColumn(*sheet, mapping);
        }
    }
    const ImportReport report =
        invocation.has("dry-run") ? previewOfImport(&document, files)().report : importInto(document, files);
    QStringList lines = report.summary() + report.notes(files.overwrites);
    if (!files.overwrites && !report.edited.isEmpty())
        lines << ExchangeCommands::tr("With --overwrite, the file would replace what was kept.");
    printLine(lines.join(u'\n'));
}

/// The first is the usual one.
QStringList formatsOf(const QString& what)
{
    const QMap<QString, QStringList> formats{
        {"campaign", {"json"}}, {"battle", {"json", "md", "html"}}, {"roster", {"csv"}}, {"chronicle", {"md", "html"}}};
    if (!formats.contains(what))
        throw UsageError{
            ExchangeCommands::tr("--what takes one of %1, not \"%2\".").arg(formats.keys().join(", "), what)};
    return formats[what];
}

QByteArray exportAnnals(const Invocation& invocation, const Document& document, Reader reader, bool isBattle,
                        const QString& format)
{
    const Annals annals =
        annalsOf(document, reader,
                 isBattle ? std::nullopt : std::optional(EntryFilter{.bookkeeping = invocation.has("bookkeeping")}));
    BattleId battle;
    if (invocation.has("name"))
        battle = battleNamed(annals.campaign, invocation.text("name"));
    else if (isBattle && annals.campaign.battles.empty())
        throw Error(ExchangeCommands::tr("%1 has no battle to export.").arg(invocation.operand(0)));
    else if (isBattle)
        battle = latestBattleOf(annals.campaign)->id;
    return exported(annals, battle, static_cast<ExportFormat>(QStringList{"md", "html", "json"}.indexOf(format)));
}

void runExport(const Invocation& invocation)
{
    const QString suffix = QFileInfo(invocation.text("output")).suffix().toLower();
    const QString hinted = invocation.has("format") ? invocation.text("format") : suffix;
    const QString what = invocation.has("what")   ? invocation.text("what")
                         : hinted == u"csv"       ? "roster"
                         : hinted != u"json"      ? "chronicle"
                         : invocation.has("name") ? "battle"
                                                  : "campaign";
    const QStringList offered = formatsOf(what);
    if (invocation.has("format") && !offered.contains(hinted))
        throw UsageError{
            ExchangeCommands::tr("--format takes one of %1 here, not \"%2\".").arg(offered.join(", "), hinted)};

    const Document document(invocation.operand(0));
    const Reader reader = invocation.has("players") ? Reader::Players : Reader::Gm;
    QByteArray bytes;
    if (what == u"campaign")
        bytes = exportCampaign(document, reader);
    else if (what == u"roster")
        bytes = exportRoster(annalsOf(document, reader, std::nullopt).campaign);
    else
        bytes = exportAnnals(invocation, document, reader, what == u"battle" || invocation.has("name"),
                             offered.contains(hinted) ? hinted : offered.first());
    if (invocation.has("output"))
        writeExport(document, invocation.text("output"), bytes);
    else
        print(bytes);
}

} // namespace

Command importCommand()
{
    return {
        "import",
        "CAMPAIGN FILE...",
        ExchangeCommands::tr("Adds rosters, maps, characters, battle files or a campaign export, as one undo step."),
        {{"column", ExchangeCommands::tr("Says which column of a sheet holds what: Soldiers=Size."), "WHAT=HEADING"},
         {"state", ExchangeCommands::tr("Brings only this state of a world. May be repeated."), "NAME"},
         {"overwrite", ExchangeCommands::tr("Lets the files replace your own edits.")},
         {"dry-run", ExchangeCommands::tr("Says what would happen, and changes nothing.")}},
        runImport};
}

Command exportCommand()
{
    return {
        "export",
        "CAMPAIGN",
        ExchangeCommands::tr(
            "Writes the campaign, a battle, the roster or the chronicle to standard output, or to a file."),
        {{"what", ExchangeCommands::tr("campaign, battle, roster or chronicle."), "WHAT"},
         {"format", ExchangeCommands::tr("json for a campaign or a battle, csv for a roster, md or html for words."),
          "FORMAT"},
         {"name", ExchangeCommands::tr("The one battle to write."), "NAME"},
         {"players", ExchangeCommands::tr("Only what the players may know.")},
         {"bookkeeping", ExchangeCommands::tr("Every entry of the chronicle, and not only the story.")},
         {{"o", "output"}, ExchangeCommands::tr("The file to write."), "FILE"}},
        runExport};
}

} // namespace wt
