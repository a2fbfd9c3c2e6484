#include "core/base/error.h"
#include "core/campaign/war/decisions.h"
#include "core/report/phrases.h"
#include "core/systems/war_council.h"
#include "ui/common/date_field.h"
#include "ui/common/row_list.h"
#include "ui/council/aside.h"
#include "ui/war/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form_dialog.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace wt {
namespace {

class AdvanceDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(AdvanceDialog)

public:
    AdvanceDialog(Workspace& workspace, QWidget* parent, Span span)
        : FormDialog(tr("Advance from %1").arg(workspace.campaign().calendar().text(workspace.campaign().today())),
                     tr("Advance"), parent),
          m_workspace(workspace), m_spans(new QButtonGroup(this)),
          m_date(new DateField(workspace.campaign().calendar(), workspace.campaign().today() + 30, "until")),
          m_reach(Label::heading({}, 1.3, Tone::Accent)), m_why(Label::paragraph({}, Tone::Text)),
          m_preview(named(new RowList(2, 1, tr("Nothing happens.")), "preview", tr("What will happen")))
    {
        m_reach->setObjectName("reach");
        m_why->setObjectName("why");
        QBoxLayout* spans = row({}, 14);
        for (const auto& [name, text] : {std::pair{"aDay", tr("A &day")},
                                         {"aWeek", tr("A &week")},
                                         {"nextEvent", tr("To the &next event")},
                                         {"aDate", tr("&To")}}) {
            auto* choice = new QRadioButton(text);
            choice->setObjectName(name);
            m_spans->addButton(choice, spans->count());
            spans->addWidget(choice);
        }
        spans->addWidget(m_date, 1);
        m_preview->setMinimumSize(scaled(720), scaled(250));
        form()->addRow(spans);
        form()->addRow(column({m_reach, m_why, Label::caption(m_preview->accessibleName()), {m_preview, 1}}, 6));
        m_spans->button(static_cast<int>(span))->setChecked(true);
        (span == Span::Date ? m_date->findChild<QWidget*>("untilDay") : m_spans->checkedButton())
            ->setFocus(Qt::TabFocusReason);
        connect(m_spans, &QButtonGroup::idToggled, this, [this](int, bool on) { on ? preview() : void(); });
        connect(m_date, &DateField::edited, this, [this] {
            QAbstractButton* toDate = m_spans->button(static_cast<int>(Span::Date));
            toDate->isChecked() ? preview() : toDate->setChecked(true);
        });
        onSubmit([this] {
            m_workspace.remember("span", m_spans->checkedId());
            m_workspace.document().commit(m_previewed ? *m_previewed : passed());
        });
        connect(&workspace.document(), &Document::changed, this, [this] { m_previewed.reset(); });
        preview();
    }

    /// A date that is half typed commits as the dialog goes, which may be after the campaign has gone.
    ~AdvanceDialog() override { m_date->disconnect(this); }

private:
    /// Worked out on another thread. Throws Error, also if the GM cancels.
    Draft passed()
    {
        const Campaign& campaign = m_workspace.campaign();
        const auto span = static_cast<Span>(m_spans->checkedId());
        std::optional<int> days;
        if (span == Span::Date)
            days = campaign.calendar().dayOf(m_date->date()) - campaign.today();
        else if (span != Span::NextEvent)
            days = span == Span::Day ? 1 : campaign.rules().week;
        const auto pass = [days](Draft& draft) {
            dismissNotices(draft);
            advanceWar(draft, days);
        };
        std::optional<Draft> draft =
            draftAside(m_workspace, isVisible() ? this : parentWidget(), tr("The days pass…"), pass);
        if (!draft)
            throw Error(tr("Cancelled."));
        return std::move(*draft);
    }

    void preview()
    {
        const Day today = m_workspace.campaign().today();
        const auto draft = std::make_shared<Draft>(m_workspace.document().draft());
        QStringList stops;
        try {
            m_previewed.reset();
            *draft = passed();
            m_previewed = draft;
            for (const Decision& decision : draft->decisions)
                stops << words(headlineOf(*draft, decision));
            m_reach->setText(
                tr("%n day(s), to %1", nullptr, draft->today() - today).arg(draft->calendar().text(draft->today())));
            constexpr int mostNamed = 3;
            if (const auto more = static_cast<int>(stops.size()) - mostNamed; more > 0)
                stops = stops.first(mostNamed) << tr("and %Ln more", nullptr, more);
            m_why->setText(stops.isEmpty() ? tr("Nothing will need a decision.")
                                           : tr("It stops there: %1.").arg(stops.join(u"; ")));
        } catch (const Error& error) {
            draft->entries.clear();
            m_reach->setText(tr("No time passes"));
            m_why->setText(error.message());
        }
        m_preview->display(static_cast<int>(draft->entries.size()), [draft, today](int i) {
            const Entry& entry = draft->entries[i];
            return ListRow{0,
                           {draft->calendar().shortText(entry.day, today), words(entry.phrase)},
                           entry.story ? Tone::Text : Tone::Muted};
        });
    }

    Workspace& m_workspace;
    QButtonGroup* m_spans;
    DateField* m_date;
    Label* m_reach;
    Label* m_why;
    RowList* m_preview;
    std::shared_ptr<const Draft> m_previewed; ///< Until the campaign changes.
};

} // namespace

void askToAdvance(Workspace& workspace, QWidget* parent, Span span)
{
    if (const Decision* decision = nextDecision(workspace.campaign()))
        askToDecide(workspace, parent, decision->id);
    else
        (new AdvanceDialog(workspace, parent, span))->open();
}

} // namespace wt
