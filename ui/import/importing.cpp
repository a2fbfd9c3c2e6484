#include "ui/import/importing.h"

#include "core/base/error.h"
#include "core/campaign/war/players.h"
#include "core/document/importing.h"
#include "core/exchange/sheets/roster_sheet.h"
#include "ui/common/exporting.h"
#include "ui/import/import_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/editors.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/waiting.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

namespace wt {
namespace {

struct Importing {
    Q_DECLARE_TR_FUNCTIONS(Importing)
};

QStringList pathsIn(const QMimeData* data)
{
    QStringList paths;
    for (const QUrl& url : data ? data->urls() : QList<QUrl>())
        paths << url.toLocalFile();
    paths.removeAll(QString());
    return paths;
}

void readAndPreview(MainWindow& window, std::function<Import()> read)
{
    if (std::optional<Import> files = awaitOrAbandon(&window, Importing::tr("Reading…"), std::move(read)))
        previewAndImport(window, std::move(*files));
}

void importFiles(MainWindow& window, const QStringList& paths)
{
    if (paths.size() == 1 && paths[0].endsWith(u".wartable", Qt::CaseInsensitive))
        return window.openCampaign(paths[0]);
    if (std::ranges::any_of(paths, isPictureFile))
        throw Error(Importing::tr("Drop a picture on the map, or on a leader’s portrait."));
    readAndPreview(window, [paths] {
        Import files;
        std::ranges::transform(paths, std::back_inserter(files.parcels), readParcel);
        return files;
    });
}

class DropWatcher : public QObject {
public:
    explicit DropWatcher(MainWindow& window) : QObject(&window), m_window(window) {}

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const QStringList paths = pathsIn(drop->mimeData());
        // Never a move, which would let the file manager delete the file.
        drop->setDropAction(Qt::CopyAction);
        drop->setAccepted(!paths.isEmpty());
        // Later, so that the file manager is not kept waiting.
        if (event->type() == QEvent::Drop && !paths.isEmpty())
            QTimer::singleShot(0, this, [this, paths] { m_window.attempt([&] { importFiles(m_window, paths); }); });
        return true;
    }

private:
    MainWindow& m_window;
};

Campaign campaignFor(const Workspace& workspace, Reader reader)
{
    return reader == Reader::Gm ? workspace.campaign() : whatPlayersKnow(workspace.campaign());
}

} // namespace

void askToImport(MainWindow& window)
{
    const QStringList paths = QFileDialog::getOpenFileNames(
        &window, Importing::tr("Import"), {},
        Importing::tr(
            "Rosters, maps, characters, battles and exports (*.csv *.tsv *.txt *.map *.gz *.json);;All files (*)"));
    if (!paths.isEmpty())
        importFiles(window, paths);
}

void importClipboard(MainWindow& window)
{
    if (const QStringList paths = pathsIn(QApplication::clipboard()->mimeData()); !paths.isEmpty())
        return importFiles(window, paths);
    const QByteArray text = QApplication::clipboard()->text().toUtf8();
    if (text.trimmed().isEmpty())
        throw Error(Importing::tr("There is nothing to paste. Copy the cells of a roster in your spreadsheet first."));
    readAndPreview(window, [text, name = Importing::tr("Pasted cells")] { return Import{{parseParcel(text, name)}}; });
}

void acceptDroppedFiles(MainWindow& window)
{
    window.setAcceptDrops(true);
    window.installEventFilter(new DropWatcher(window));
}

void askToExportCampaign(Workspace& workspace, QWidget* parent, Reader reader)
{
    askToExport(workspace, parent, workspace.campaign().settings().name, reader, ExportFormat::Json, [&] {
        return awaitOrAbandon<QByteArray>(
            parent, Importing::tr("Writing the campaign…"),
            [reader, path = workspace.document().path()] { return exportCampaign(Document(path), reader); });
    });
}

void askToExportRoster(Workspace& workspace, QWidget* parent, Reader reader)
{
    askToExport(workspace, parent, workspace.campaign().settings().name, reader, ExportFormat::Csv,
                [&] { return exportRoster(campaignFor(workspace, reader)); });
}

void askForBattleToExport(Workspace& workspace, QWidget* parent, Reader reader)
{
    const Campaign campaign = campaignFor(workspace, reader);
    if (campaign.battles.empty())
        throw Error(Importing::tr("There is no battle to export yet."));
    auto* dialog = new FormDialog(Importing::tr("Export a battle"), Importing::tr("Export"), parent);
    Picker::Choices choices;
    for (const Battle& battle : campaign.battles)
        choices.add(battle.name, battle.id.value);
    auto* picker = named(new Picker, "battleToExport", Importing::tr("Battle"));
    picker->display(choices, latestBattleOf(campaign)->id.value);
    dialog->form()->addRow(picker->accessibleName(), picker);
    dialog->onSubmit(
        [=, &workspace] { askToExportBattle(workspace, dialog, reader, ExportFormat::Json, {picker->currentId()}); });
    dialog->open();
}

} // namespace wt
