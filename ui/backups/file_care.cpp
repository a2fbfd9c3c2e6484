#include "ui/backups/file_care.h"

#include "core/document/recovery.h"
#include "ui/backups/backups_dialog.h"
#include "ui/common/preferences.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/waiting.h"

#include <QFileDialog>

namespace wt {
namespace {

struct FileCare {
    Q_DECLARE_TR_FUNCTIONS(FileCare)
};

} // namespace

void askToSaveCopy(MainWindow& window, AfterCopy after)
{
    Workspace& workspace = *window.workspace();
    const QFileInfo original(workspace.document().path());
    const QDir folder(QFileInfo(original.path()).isWritable() ? original.path() : campaignsFolder());
    // Nothing is overwritten, so there is nothing to confirm.
    QString path = QFileDialog::getSaveFileName(
        &window, FileCare::tr("Save a copy"),
        folder.filePath(FileCare::tr("%1 (copy)").arg(original.completeBaseName()) + ".wartable"),
        FileCare::tr("War Table campaigns (*.wartable)"), nullptr, QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty())
        return;
    if (QFileInfo(path).suffix() != u"wartable")
        path += ".wartable";
    // Only the open connection can still read a file that has been deleted.
    if (!workInSteps(&window, FileCare::tr("Saving a copy…"),
                     [&](const Progress& progress) { workspace.document().store().copyTo(path, progress); }))
        return;
    const QString shown = QDir::toNativeSeparators(path);
    if (after == AfterCopy::GoOnInIt)
        window.openCampaign(path);
    emit window.workspace()->noticed(after == AfterCopy::Stay ? FileCare::tr("A copy is saved as %1.").arg(shown)
                                                              : FileCare::tr("You are now playing in %1.").arg(shown));
}

void checkCampaign(MainWindow& window)
{
    const QString path = window.workspace()->document().path();
    QStringList problems;
    if (!awaitWork(&window, FileCare::tr("Checking the campaign…"),
                   [&](const Progress& progress) { problems = Document(path).check(progress); }))
        return;
    if (problems.isEmpty())
        emit window.workspace()->noticed(FileCare::tr("The campaign is sound."));
    else
        showBackups(window, path, FileError(Fault::Damaged, path, problems.mid(0, 3).join(u' ')).message());
}

bool backUpBeforeImport(QWidget* parent, const Document& document)
{
    return awaitWork(parent, FileCare::tr("Making a backup…"), [&](const Progress& progress) {
        document.store().requireSound();
        backUp(document.path(), Occasion::Import, progress);
    });
}

} // namespace wt
