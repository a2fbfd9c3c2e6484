#include "ui/common/exporting.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/waiting.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>

namespace wt {
namespace {

struct Exporting {
    Q_DECLARE_TR_FUNCTIONS(Exporting)
};

Annals annalsOfBattle(const Document& document, Reader reader, BattleId battle)
{
    Annals annals = annalsOf(document, reader, std::nullopt);
    if (!annals.campaign.battles.find(battle))
        throw Error(Exporting::tr("The players do not know of “%1”.").arg(document.campaign().nameOf(battle)));
    return annals;
}

/// Each battle that is read counts as a step.
Annals watched(Annals annals, const Progress& progress)
{
    const auto battles = static_cast<double>(annals.campaign.battles.size());
    annals.record = [=, read = annals.record, done = 0.0](BattleId battle) mutable {
        progress(done++ / battles);
        return read(battle);
    };
    return annals;
}

/// Nothing if the GM cancels. The dialog is modal, so no edit waits on the reader meanwhile.
std::optional<QByteArray> writeChronicle(const Document& document, QWidget* parent, Reader reader, ExportFormat format,
                                         bool bookkeeping)
{
    std::optional<QByteArray> bytes;
    const bool isDone = awaitWork(parent, Exporting::tr("Writing the chronicle…"), [&](const Progress& progress) {
        const Document own(document.path());
        bytes = exported(watched(annalsOf(own, reader, EntryFilter{.bookkeeping = bookkeeping}), progress), {}, format);
    });
    return isDone ? bytes : std::nullopt;
}

} // namespace

bool readAnnals(QWidget* parent, Annals annals, const std::function<void(const Annals&)>& use)
{
    return workInSteps(parent, Exporting::tr("Reading the battles…"),
                       [&](const Progress& progress) { use(watched(std::move(annals), progress)); });
}

QPushButton* exportButton(const std::function<void(Reader, ExportFormat)>& run)
{
    QPushButton* opener = button(Exporting::tr("Export"), "export");
    auto* menu = new QMenu(opener);
    const auto add = [&](const QString& text, Reader reader, ExportFormat format) {
        menu->addAction(text, opener, [=] { run(reader, format); });
    };
    add(Exporting::tr("A web page for the players…"), Reader::Players, ExportFormat::Html);
    add(Exporting::tr("Markdown for the players…"), Reader::Players, ExportFormat::Markdown);
    menu->addSeparator();
    add(Exporting::tr("A web page for the GM…"), Reader::Gm, ExportFormat::Html);
    add(Exporting::tr("Markdown for the GM…"), Reader::Gm, ExportFormat::Markdown);
    opener->setMenu(menu);
    return opener;
}

void askToExport(Workspace& workspace, QWidget* parent, const QString& title, Reader reader, ExportFormat format,
                 const std::function<std::optional<QByteArray>()>& make)
{
    const std::array suffixes{".md", ".html", ".json", ".csv"};
    const std::array filters{Exporting::tr("Markdown (*.md)"), Exporting::tr("Web pages (*.html)"),
                             Exporting::tr("JSON (*.json)"), Exporting::tr("Spreadsheets (*.csv)")};
    const QString name = fileNameFor(reader == Reader::Gm ? Exporting::tr("%1 (GM only)").arg(title) : title);
    const QString path = QFileDialog::getSaveFileName(
        parent, Exporting::tr("Export"),
        QFileInfo(workspace.document().path()).dir().filePath(name + suffixes.at(static_cast<int>(format))),
        filters.at(static_cast<int>(format)));
    workspace.attempt([&] {
        const std::optional<QByteArray> bytes = path.isEmpty() ? std::nullopt : make();
        if (!bytes)
            return;
        writeExport(workspace.document(), path, *bytes);
        emit workspace.noticed((reader == Reader::Gm ? Exporting::tr("Exported to %1. It holds your secrets.")
                                                     : Exporting::tr("Exported to %1."))
                                   .arg(path));
    });
}

void askToExportChronicle(Workspace& workspace, QWidget* parent, Reader reader, ExportFormat format, bool bookkeeping)
{
    askToExport(workspace, parent, workspace.campaign().settings().name, reader, format,
                [&] { return writeChronicle(workspace.document(), parent, reader, format, bookkeeping); });
}

void askToExportBattle(Workspace& workspace, QWidget* parent, Reader reader, ExportFormat format, BattleId battle)
{
    workspace.attempt([&] {
        const Annals annals = annalsOfBattle(workspace.document(), reader, battle);
        askToExport(workspace, parent, annals.campaign.nameOf(battle), reader, format,
                    [&] { return exported(annals, battle, format); });
    });
}

void copyLog(Workspace& workspace, Reader reader, BattleId battle)
{
    workspace.attempt([&] {
        QApplication::clipboard()->setText(
            toPlainText(reportOf(annalsOfBattle(workspace.document(), reader, battle), battle)));
        emit workspace.noticed(reader == Reader::Gm ? Exporting::tr("The log is on the clipboard, secrets and all.")
                                                    : Exporting::tr("The players’ log is on the clipboard."));
    });
}

} // namespace wt
