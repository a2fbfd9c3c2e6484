#include "core/campaign/chronicle_edits.h"
#include "core/report/recap.h"
#include "ui/chronicle/day_field.h"
#include "ui/chronicle/pages.h"
#include "ui/chronicle/writing_editor.h"
#include "ui/common/exporting.h"
#include "ui/print/print_window.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/editors.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QMenu>

namespace wt {
namespace {

/// With no game night to go by: far enough back for an evening's story, however long ago that was.
Day usualStartOfRecap(const Document& document)
{
    constexpr int mostEntries = 100;
    const Chronicle chronicle = document.store().chronicle();
    const std::vector<EntryId> story = chronicle.latest({}, mostEntries);
    const std::optional<Entry> first = story.empty() ? std::nullopt : chronicle.entry(story.back());
    return first ? first->day : document.campaign().today();
}

class RecapPage : public ChroniclePage {
    Q_DECLARE_TR_FUNCTIONS(RecapPage)

public:
    explicit RecapPage(Workspace& workspace) : ChroniclePage(workspace)
    {
        m_date->display(campaign().calendar(), usualStartOfRecap(workspace.document()));
        m_advice->setObjectName("recapAdvice");
        auto* options = new Panel;
        options->setFixedWidth(scaled(290));
        fill(options,
             column({Label::caption(tr("Since")), m_since, m_date, m_secrets, m_advice, m_afresh, stretch}, 10), 14,
             12);
        auto* sheet = new Panel;
        m_editor->setMaximumWidth(scaled(860));
        fill(sheet, row({stretch, {m_editor, 100}, stretch}), 10, 10);
        fill(this, column({header(), {row({options, {sheet, 1}}, 10), 1}}, 10), 14, 12);
        setFocusProxy(m_editor);

        const auto rewrite = [this] {
            m_editor->commit();
            this->workspace().attempt([this] { showRecap(); });
        };
        connect(m_since, &Picker::picked, this, rewrite);
        connect(m_date, &DayField::picked, this, rewrite);
        connect(m_secrets, &QCheckBox::clicked, this, rewrite);
        connect(m_editor, &WritingEditor::committed, this, [this] {
            this->workspace().edit([this](Draft& draft) { keepRecap(draft, m_kept, m_key, m_editor->writing()); });
        });
        connect(m_afresh, &QPushButton::clicked, this, [this] {
            m_editor->commit();
            this->workspace().edit([this](Draft& draft) { dropRecap(draft, m_kept); });
        });
    }

protected:
    void refresh(const Change*) override
    {
        // Where the GM runs every faction, the players know of next to nothing.
        const bool gmRunsAll = std::ranges::none_of(campaign().factions, &Faction::runByPlayers);
        if (std::exchange(m_gmRunsAll, gmRunsAll) != gmRunsAll)
            m_secrets->setChecked(gmRunsAll);
        const Chronicle chronicle = workspace().document().store().chronicle();
        m_nights = chronicle.gameNights();
        Picker::Choices choices;
        for (const Entry& night : m_nights)
            choices.add(sentenceOf(night), night.id.value);
        choices.add(tr("A date of the war"), 0);
        // A night that was marked as the evening ended, or just now, has nothing after it yet.
        const auto isFollowed = [&](const Entry& night) {
            return &night == &m_nights.back() || !chronicle.latest({.from = night.day, .after = night.id}, 1).empty();
        };
        const auto usual = std::ranges::find_if(m_nights, isFollowed);
        m_since->display(choices,
                         m_since->count() > 0 || usual == m_nights.end() ? m_since->currentId() : usual->id.value);
        m_date->display(campaign().calendar(), m_date->day());
        showRecap();
    }

private:
    QLayout* header()
    {
        QPushButton* copy = button(tr("Copy"), "copyRecap");
        QPushButton* print = primaryButton(tr("Print…"), "printRecap");
        QPushButton* exports = button(tr("Export"), "export");
        auto* formats = new QMenu(exports);
        for (const ExportFormat format : {ExportFormat::Html, ExportFormat::Markdown}) {
            formats->addAction(format == ExportFormat::Html ? tr("A web page…") : tr("Markdown…"), this,
                               [this, format] {
                                   askToExport(workspace(), this, tr("Previously"), reader(), format,
                                               [&] { return exported(m_editor->writing(), format); });
                               });
        }
        exports->setMenu(formats);
        connect(copy, &QPushButton::clicked, this, [this] {
            QApplication::clipboard()->setText(toPlainText(m_editor->writing()));
            emit workspace().noticed(tr("The recap is on the clipboard."));
        });
        connect(print, &QPushButton::clicked, this,
                [this] { askToPrintMarkdown(this, tr("Previously"), toMarkdown(m_editor->writing())); });
        return row({backButton(), {Label::heading(tr("Previously"), 1.7), 1}, row({copy, exports, print}, 6)}, 12);
    }

    Reader reader() const { return m_secrets->isChecked() ? Reader::Gm : Reader::Players; }

    void showRecap()
    {
        const auto night = std::ranges::find(m_nights, EntryId{m_since->currentId()}, &Entry::id);
        const Since since = night == m_nights.end() ? Since{m_date->day()} : Since{night->day, *night};
        m_date->setVisible(!since.night);
        m_key = recapKey(since, reader() == Reader::Players);
        const std::vector<Entry> edited = workspace().document().store().chronicle().recaps();
        const auto kept = std::ranges::find(edited, m_key, keyOfKeptRecap);
        m_kept = kept == edited.end() ? EntryId() : kept->id;
        const EntryFilter filter{
            .from = since.day, .after = since.night ? since.night->id : EntryId(), .bookkeeping = true};
        Writing recap = m_kept ? keptRecap(*kept) : Writing();
        if (!m_kept)
            readAnnals(this, annalsOf(workspace().document(), reader(), filter),
                       [&](const Annals& annals) { recap = recapOf(annals, since); });
        m_editor->display(recap);
        m_afresh->setVisible(static_cast<bool>(m_kept));
        m_advice->setText(m_kept ? tr("These are your own words, and they stay as they are while the war goes on.")
                                 : tr("Change any of it before you read it out. Your words are kept in the campaign."));
    }

    bool m_gmRunsAll = false;
    Picker* m_since = named(new Picker, "recapSince", tr("Since"));
    DayField* m_date = new DayField("recap", tr("Since"));
    QCheckBox* m_secrets =
        named(new QCheckBox(tr("With the GM’s secrets")), "recapSecrets", tr("With the GM’s secrets"));
    Label* m_advice = Label::paragraph({});
    QPushButton* m_afresh = button(tr("Write it afresh"), "recapAfresh");
    WritingEditor* m_editor = named(new WritingEditor, "recapText", tr("The recap"));
    std::vector<Entry> m_nights;
    QString m_key;
    EntryId m_kept;
};

} // namespace

ChroniclePage* recapPage(Workspace& workspace)
{
    return new RecapPage(workspace);
}

} // namespace wt
