#include "ui/backups/backups_dialog.h"

#include "core/document/recovery.h"
#include "ui/common/row_list.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/waiting.h"

#include <QDir>
#include <QShortcut>

namespace wt {
namespace {

class BackupsDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(BackupsDialog)

public:
    BackupsDialog(MainWindow& window, const QString& campaign, const QString& damage)
        : FormDialog(tr("Backups of %1").arg(QFileInfo(campaign).completeBaseName()), tr("Restore as a copy"), &window),
          m_window(window), m_campaign(campaign),
          m_list(named(
              new RowList(5, 2, tr("There is none yet. One is made whenever you pause, at most every half hour.")),
              "backupList", tr("Backups")))
    {
        const QString promise = tr("Restoring makes a new campaign beside this one, and changes nothing else.");
        if (damage.isEmpty()) {
            explain(promise);
        } else {
            form()->addRow(Label::paragraph(damage, Tone::Bad));
            form()->addRow(Label::paragraph(pickNewestGood() + u' ' + promise, Tone::Text));
        }
        m_list->setMinimumSize(scaled(820), scaled(270));
        auto* folder = new Label(QDir::toNativeSeparators(backupsFolderOf(campaign)), Tone::Muted);
        QPushButton* now = button(tr("Back up now"), "backUpNow");
        now->setAutoDefault(false);
        form()->addRow(column({Label::caption(tr("The newest first, with the campaign’s date and last action")),
                               {m_list, 1},
                               row({{folder, 1}, now})},
                              6));
        now->setVisible(damage.isEmpty());
        connect(now, &QPushButton::clicked, this, [this] { m_window.attempt([this] { backUpNow(); }); });
        connect(m_list, &QAbstractItemView::doubleClicked, this, &QDialog::accept);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
            new QShortcut(key, m_list, this, &QDialog::accept, Qt::WidgetShortcut);
        onSubmit([this] { restore(); });
        list();
        m_list->setFocus();
    }

private:
    QString pickNewestGood()
    {
        const auto find = [&](const Progress& progress) { m_chosen = newestGoodBackup(m_campaign, progress); };
        if (!awaitWork(&m_window, tr("Checking the backups…"), find))
            return {};
        return m_chosen ? tr("The newest good backup is of %1.").arg(particularsOf(*m_chosen).first())
                        : tr("No backup passes every check.");
    }

    void list()
    {
        m_backups = backupsOf(m_campaign);
        std::vector<ListRow> rows;
        rows.reserve(m_backups.size());
        for (const Backup& backup : m_backups)
            rows.push_back({std::ssize(rows) + 1, particularsOf(backup)});
        m_list->display(rows);
        m_list->selectRow(m_chosen ? static_cast<int>(std::ranges::find(m_backups, *m_chosen) - m_backups.begin()) : 0);
        findChild<QPushButton*>("submit")->setEnabled(!rows.empty());
    }

    void backUpNow()
    {
        awaitWork(this, tr("Making a backup…"),
                  [&](const Progress& progress) { m_chosen = backUp(m_campaign, Occasion::Request, progress); });
        list();
    }

    void restore()
    {
        if (m_list->currentId() == 0)
            throw Error(tr("Choose a backup first."));
        const Backup backup = m_backups[m_list->currentId() - 1];
        QString path;
        if (!awaitWork(this, tr("Restoring…"),
                       [&](const Progress& progress) { path = restoreBackup(m_campaign, backup, {}, progress); }))
            return;
        m_window.openCampaign(path);
        emit m_window.workspace()->noticed(tr("You are now playing in %1.").arg(QDir::toNativeSeparators(path)));
    }

    MainWindow& m_window;
    QString m_campaign;
    RowList* m_list;
    std::vector<Backup> m_backups;
    std::optional<Backup> m_chosen;
};

} // namespace

void showBackups(MainWindow& window, const QString& campaign, const QString& damage)
{
    (new BackupsDialog(window, campaign, damage))->open();
}

void offerBackups(MainWindow& window, const FileError& error)
{
    if (error.callsForBackup() && !backupsOf(error.path()).empty())
        window.attempt([&] { showBackups(window, error.path(), error.message()); });
}

} // namespace wt
