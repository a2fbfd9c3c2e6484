#include "ui/chronicle/entry_dialog.h"

#include "core/campaign/chronicle_edits.h"
#include "core/campaign/war/advance.h"
#include "ui/chronicle/day_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/editors.h"
#include "ui/widgets/form_dialog.h"

#include <QCheckBox>
#include <QShortcut>

namespace wt {
namespace {

class EntryDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(EntryDialog)

public:
    EntryDialog(Workspace& workspace, QWidget* parent, const Entry& entry)
        : FormDialog(entry.id ? tr("Edit the entry") : tr("A new entry"), entry.id ? tr("Keep") : tr("Add"), parent),
          m_campaign(workspace.campaign()), m_entry(entry), m_text(named(new QPlainTextEdit, "entryText", tr("Words"))),
          m_date(new DayField("entry", tr("Date"))),
          m_known(named(new QCheckBox(tr("The players may read it")), "entryKnown", tr("The players may read it")))
    {
        explain(tr("Dated ahead, it waits, and stops the calendar on its day."));
        m_text->setPlainText(entry.phrase.args.value(0));
        m_text->setPlaceholderText(tr("What happened?"));
        m_text->setTabChangesFocus(true);
        m_text->setMinimumSize(scaled(480), scaled(110));
        m_text->moveCursor(QTextCursor::End);
        m_date->display(m_campaign.calendar(), entry.day);
        m_known->setChecked(entry.playersKnow);
        form()->addRow(m_text);
        form()->addRow(tr("Date"), m_date);
        form()->addRow(tr("About"), row({picker<Faction>("aboutFaction", tr("No faction")),
                                         picker<Army>("aboutArmy", tr("No army"))}));
        form()->addRow(QString(), row({picker<Leader>("aboutLeader", tr("No leader")),
                                       picker<Place>("aboutPlace", tr("No place"))}));
        form()->addRow(QString(), row({picker<Battle>("aboutBattle", tr("No battle")), {m_known, 1}}));
        new QShortcut(Qt::CTRL | Qt::Key_Return, this, this, [this] { accept(); });
        onSubmit([this, &workspace] { workspace.document().edit([this](Draft& draft) { write(draft); }); });
        m_text->setFocus();
    }

private:
    /// Takes over the entry's first subject of that kind. Any others stay as they are.
    template <class T>
    Cell picker(const QString& name, const QString& none)
    {
        auto* choice = named(new Picker, name, tr("About"));
        const auto mine =
            std::ranges::find_if(m_entry.subjects, [&](qint64 id) { return m_campaign.all<T>().find({id}); });
        choice->display(Picker::Choices::among(m_campaign.all<T>(), none), mine == m_entry.subjects.end() ? 0 : *mine);
        std::erase(m_entry.subjects, choice->currentId());
        m_pickers << choice;
        return {choice, 1};
    }

    void write(Draft& draft) const
    {
        Entry entry = m_entry;
        entry.day = m_date->day();
        entry.phrase = {ownEntryKind, {m_text->toPlainText().trimmed()}};
        entry.playersKnow = m_known->isChecked();
        for (const Picker* choice : m_pickers) {
            if (choice->currentId())
                entry.subjects.push_back(choice->currentId());
        }
        if (entry.id)
            rewriteEntry(draft, entry);
        else
            writeEntry(draft, entry.day, entry.phrase.args[0], entry.subjects, entry.playersKnow);
    }

    Campaign m_campaign;
    Entry m_entry;
    QPlainTextEdit* m_text;
    DayField* m_date;
    QCheckBox* m_known;
    QList<Picker*> m_pickers;
};

} // namespace

void askForEntry(Workspace& workspace, QWidget* parent, const Entry& entry)
{
    (new EntryDialog(workspace, parent, entry))->open();
}

} // namespace wt
