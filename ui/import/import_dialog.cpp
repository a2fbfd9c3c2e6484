#include "ui/import/import_dialog.h"
#include "ui/backups/file_care.h"

#include "core/base/error.h"
#include "core/document/importing.h"
#include "ui/import/pages.h"
#include "ui/shell/campaign_screen.h"
#include "ui/shell/file_commands.h"
#include "ui/widgets/chips.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/waiting.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QTabBar>
#include <QTabWidget>

namespace wt {
namespace {

ParcelPage* pageFor(Parcel& parcel)
{
    if (auto* sheet = std::get_if<Sheet>(&parcel.contents))
        return sheetPage(*sheet);
    if (const auto* actors = std::get_if<Entrants>(&parcel.contents))
        return actorsPage(*actors);
    if (const auto* battle = std::get_if<BattleFile>(&parcel.contents))
        return battlePage(*battle);
    return mapPage(std::get_if<azgaar::World>(&parcel.contents), parcel.statesLeftOut);
}

class ImportDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ImportDialog)

public:
    ImportDialog(MainWindow& window, Import files)
        : FormDialog(files.parcels.size() == 1 ? tr("Import: %1").arg(files.parcels[0].name) : tr("Import"),
                     tr("Import"), &window),
          m_window(window), m_files(std::move(files)),
          m_counts(named(new ChipBar, "importCounts", tr("What it brings"))),
          m_problem(named(Label::paragraph({}, Tone::Bad), "importProblem", {})),
          m_notes(named(new QPlainTextEdit, "importNotes", tr("What is left out"))),
          m_overwrite(named(new QCheckBox(tr("Let the file replace my edits")), "overwrite", {})),
          m_apart(named(new QCheckBox(tr("Start a new campaign with it")), "intoNewCampaign", {}))
    {
        setObjectName("importDialog");
        auto* tabs = named(new QTabWidget, "importFiles", tr("Files"));
        tabs->setDocumentMode(true);
        tabs->setTabBarAutoHide(true);
        tabs->tabBar()->setDrawBase(false);
        QSize room;
        for (Parcel& parcel : m_files.parcels) {
            tabs->addTab(m_pages.emplace_back(pageFor(parcel)), noMnemonic(parcel.name));
            connect(m_pages.back(), &ParcelPage::changed, this, &ImportDialog::preview);
            room = room.expandedTo(m_pages.back()->sizeHint());
        }
        m_counts->setGrows(true);
        m_notes->setReadOnly(true);
        m_notes->setTabChangesFocus(true);
        m_notes->setFixedHeight(scaled(76));
        form()->addRow(column({{tabs, 1}, m_counts, m_problem, m_notes, row({m_overwrite, m_apart, stretch}, 20)}, 10));
        resize((room + QSize(scaled(40), scaled(240))).boundedTo(window.size() * 0.94));
        m_apart->setChecked(!window.workspace());
        m_apart->hide();
        connect(m_overwrite, &QCheckBox::clicked, this, &ImportDialog::preview);
        connect(m_apart, &QCheckBox::clicked, this, &ImportDialog::preview);
        onSubmit([this] { submit(); });
    }

    /// False if the GM would not wait.
    bool preview()
    {
        m_files.overwrites = m_overwrite->isChecked();
        const Document* into =
            m_apart->isChecked() || !m_window.workspace() ? nullptr : &m_window.workspace()->document();
        std::optional<ImportPreview> outcome;
        QString problem;
        try {
            outcome = awaitOrAbandon<ImportPreview>(isVisible() ? static_cast<QWidget*>(this) : &m_window,
                                                    tr("Making the preview…"), previewOfImport(into, m_files));
        } catch (const Error& error) {
            problem = error.message();
        }
        if (outcome && outcome->report.bringsAnotherMap && m_apart->isHidden()) {
            m_apart->show();
            m_apart->setChecked(true);
            return preview();
        }
        m_isWhole = outcome && outcome->report.replacesCampaign;
        m_problem->setText(problem);
        m_problem->setVisible(!problem.isEmpty());
        showReport(outcome ? outcome->report : ImportReport(), outcome.has_value());
        for (ParcelPage* page : outcome ? m_pages : std::vector<ParcelPage*>())
            page->showOutcome(outcome->draft);
        return outcome || !problem.isEmpty();
    }

private:
    void showReport(const ImportReport& report, bool isKnown)
    {
        QList<Chip> chips;
        const auto count = [&](const QString& pattern, const Counts& counts, Tone tone) {
            for (const QString& phrase : counts.phrases())
                chips << Chip{pattern.arg(phrase), tone};
        };
        count("+ %1", report.added, Tone::Good);
        count(tr("%1 updated"), report.updated, Tone::Accent);
        count(tr("%1 here already"), report.unchanged, Tone::Muted);
        if (isKnown && !report.changesAnything())
            chips << Chip{tr("Nothing new")};
        m_counts->setChips(chips);
        m_counts->setVisible(!chips.isEmpty());
        const QStringList notes = report.notes(m_files.overwrites);
        m_notes->setPlainText(notes.join(u'\n'));
        m_notes->setVisible(!notes.isEmpty());
        m_overwrite->setVisible(m_files.overwrites || !report.edited.isEmpty());
        explain(m_apart->isChecked() ? tr("This makes a new campaign, “%1”.").arg(title())
                                     : tr("Nothing has changed yet. One Undo takes the whole import back."));
        findChild<QPushButton*>("submit")->setEnabled(report.changesAnything());
    }

    QString title() const
    {
        for (const Parcel& parcel : m_files.parcels) {
            if (const auto* world = std::get_if<azgaar::World>(&parcel.contents); world && !world->name.isEmpty())
                return world->name;
            if (const auto* whole = std::get_if<Draft>(&parcel.contents); whole && !whole->settings().name.isEmpty())
                return whole->settings().name;
        }
        return QFileInfo(m_files.parcels[0].name).completeBaseName();
    }

    std::optional<ImportReport> importInPlace()
    {
        Document& document = m_window.workspace()->document();
        // Here it has progress and Cancel, and the import then finds it made.
        return backUpBeforeImport(this, document) ? std::optional(importInto(document, m_files)) : std::nullopt;
    }

    /// A long war takes seconds to write. Another thread can do that only while the window has let go of the file.
    std::optional<ImportReport> importWhileClosed()
    {
        const QString path = m_window.workspace()->document().path();
        m_window.closeCampaign();
        const auto reopen = qScopeGuard([&] { m_window.start(path); });
        std::optional<ImportReport> report;
        awaitWork(this, tr("Importing…"), [&](const Progress& progress) {
            Document own(path);
            report = importInto(own, m_files, progress);
        });
        return report;
    }

    void submit()
    {
        if (m_apart->isChecked() || !m_window.workspace()) {
            openNewCampaign(m_window, title());
            m_apart->setChecked(false);
        }
        const qint64 lastId = m_window.workspace()->campaign().lastId;
        const std::optional<ImportReport> done = m_isWhole ? importWhileClosed() : importInPlace();
        if (!done || !m_window.workspace())
            throw Error(tr("Nothing was imported."));
        const ImportReport& report = *done;
        Workspace& workspace = *m_window.workspace();
        const auto isNew = [&](const auto& thing) { return thing.id.value > lastId; };
        const Campaign& campaign = workspace.campaign();
        if (report.replacesCampaign || report.added.of(Counted::Routes) > 0)
            m_window.campaignScreen()->showView("map");
        else if (const auto battle = std::ranges::find_if(campaign.battles, isNew); battle != campaign.battles.end())
            workspace.reveal(battle->id);
        else if (const auto army = std::ranges::find_if(campaign.armies, isNew); army != campaign.armies.end())
            emit workspace.revealRequested(army->id.value, "armies");
        else if (const auto leader = std::ranges::find_if(campaign.leaders, isNew); leader != campaign.leaders.end())
            emit workspace.revealRequested(leader->id.value, "armies");
        QStringList news = report.summary();
        if (!report.skipped.isEmpty())
            news << report.notes(true).first();
        if (report.skipped.size() > 1)
            news << tr("%Ln more thing(s) skipped.", nullptr, static_cast<int>(report.skipped.size()) - 1);
        emit workspace.noticed(news.join(u' '));
    }

    MainWindow& m_window;
    Import m_files;
    bool m_isWhole = false;
    std::vector<ParcelPage*> m_pages;
    ChipBar* m_counts;
    Label* m_problem;
    QPlainTextEdit* m_notes;
    QCheckBox* m_overwrite;
    QCheckBox* m_apart;
};

} // namespace

void previewAndImport(MainWindow& window, Import files)
{
    auto* dialog = new ImportDialog(window, std::move(files));
    if (dialog->preview())
        dialog->open();
    else
        delete dialog;
}

} // namespace wt
