#include "ui/shell/file_commands.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/exchange/sample.h"
#include "ui/battle/new_battle.h"
#include "ui/common/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/form_dialog.h"

#include <QFileDialog>

namespace wt {
namespace {

struct FileCommands {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)
};

QString fileFor(const QString& folder, const QString& name)
{
    return QDir(folder).filePath(fileNameFor(name) + ".wartable");
}

void openOrCreate(MainWindow& window, const QString& name, const Document::Edit& fill)
{
    const QString path = fileFor(campaignsFolder(), name);
    if (!QFileInfo::exists(path))
        Document::create(path, fill);
    window.openCampaign(path);
}

TextField* addNameField(FormDialog* dialog)
{
    auto* name = named(new TextField, "campaignName", FileCommands::tr("Name"));
    dialog->form()->addRow(FileCommands::tr("Name"), name);
    name->setFocus();
    return name;
}

QString requiredName(const TextField* field)
{
    if (field->text().isEmpty())
        throw Error(FileCommands::tr("The campaign needs a name."));
    return field->text();
}

} // namespace

void askForNewCampaign(MainWindow& window)
{
    auto* dialog = new FormDialog(FileCommands::tr("New campaign"), FileCommands::tr("Create"), &window);
    dialog->explain(FileCommands::tr("A campaign is one file, which you can copy or send at any time."));
    const TextField* name = addNameField(dialog);
    auto* folder = named(new TextField, "folder", FileCommands::tr("Folder"));
    folder->display(QDir::toNativeSeparators(campaignsFolder()));
    QPushButton* choose = button(FileCommands::tr("Choose…"), "chooseFolder");
    dialog->form()->addRow(FileCommands::tr("Folder"), row({{folder, 1}, choose}));
    QObject::connect(choose, &QPushButton::clicked, dialog, [=] {
        if (const QString chosen = QFileDialog::getExistingDirectory(dialog, {}, folder->text()); !chosen.isEmpty())
            folder->display(QDir::toNativeSeparators(chosen));
    });
    dialog->onSubmit([=, &window] {
        const QString path = fileFor(folder->text(), requiredName(name));
        Document::create(path, [&](Draft& draft) { draft.editSettings().name = name->text(); });
        window.openCampaign(path);
    });
    dialog->open();
}

void openNewCampaign(MainWindow& window, const QString& name)
{
    const auto isTaken = [](const QString& each) { return QFileInfo::exists(fileFor(campaignsFolder(), each)); };
    openOrCreate(window, unusedName(name.left(60), isTaken), {});
}

void askToOpenCampaign(MainWindow& window)
{
    const QString path =
        QFileDialog::getOpenFileName(&window, FileCommands::tr("Open a campaign"), campaignsFolder(),
                                     FileCommands::tr("War Table campaigns (*.wartable);;All files (*)"));
    if (!path.isEmpty())
        window.attempt([&] { window.openCampaign(path); });
}

void openSample(MainWindow& window)
{
    window.attempt([&] { openOrCreate(window, "Sample campaign", addSample); });
}

void beginQuickBattle(MainWindow& window)
{
    askForQuickBattle(&window, [&window]() -> Workspace& {
        if (!window.workspace())
            openOrCreate(window, "Quick battles",
                         [](Draft& draft) { draft.editSettings().name = FileCommands::tr("Quick battles"); });
        return *window.workspace();
    });
}

void askToRenameCampaign(MainWindow& window)
{
    auto* dialog = new FormDialog(FileCommands::tr("Rename the campaign"), FileCommands::tr("Rename"), &window);
    TextField* name = addNameField(dialog);
    name->display(window.workspace()->campaign().settings().name);
    name->selectAll();
    dialog->onSubmit([=, &window] {
        window.workspace()->document().edit([&](Draft& draft) {
            const QString old = std::exchange(draft.editSettings().name, requiredName(name));
            if (old != name->text())
                draft.log({"campaign.renamed", {old, name->text()}}, {});
        });
    });
    dialog->open();
}

} // namespace wt
