#include "ui/war/coming_up_panel.h"

#include "core/campaign/war/advance.h"
#include "core/campaign/war/coming_up.h"
#include "core/campaign/war/decisions.h"
#include "core/report/phrases.h"
#include "ui/common/date_field.h"
#include "ui/common/row_list.h"
#include "ui/war/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/form_dialog.h"

#include <QCheckBox>

namespace wt {

ComingUpPanel::ComingUpPanel(Workspace& workspace, QWidget* parent)
    : View(workspace, parent),
      m_list(named(new RowList(2, 1, tr("Nothing is due. Give an army its orders, or date an entry ahead.")),
                   "comingUp", tr("Coming up")))
{
    m_list->setFitting();
    QPushButton* add = button(tr("Add…"), "addAppointment");
    add->setToolTip(tr("An entry of your own, which stops the calendar on its day"));
    connect(add, &QPushButton::clicked, this, [this, &workspace] { askForAppointment(workspace, this); });
    connect(m_list, &RowList::chosen, this, &ComingUpPanel::open);
    auto* panel = new Panel;
    fill(panel, column({row({{Label::caption(m_list->accessibleName()), 1}, add}), m_list}, 4), 14, 10);
    fill(this, column({panel}));
}

void ComingUpPanel::refresh(const Change* change)
{
    constexpr std::size_t mostLines = 8;
    if (change &&
        !change->touches<Settings, Faction, Place, Route, Army, Leader, Siege, Battle, Decision, Appointment>())
        return;
    std::vector<ListRow> rows;
    for (const Decision& decision : campaign().decisions | std::views::take(mostLines))
        rows.push_back({decision.id.value, {tr("Now"), words(headlineOf(campaign(), decision))}, Tone::Accent});
    for (const Upcoming& due : comingUp(campaign(), mostLines)) {
        // The GM's own entries are always listed, since this is where they are changed.
        if (rows.size() < mostLines || (rows.size() < 3 * mostLines && campaign().appointments.find({due.subject})))
            rows.push_back({due.subject,
                            {campaign().calendar().shortText(due.day, campaign().today()), words(due.phrase)},
                            due.stops ? Tone::Text : Tone::Muted});
    }
    m_list->display(rows);
}

void ComingUpPanel::open(qint64 id)
{
    if (campaign().decisions.find({id}))
        askToDecide(workspace(), this, {id});
    else if (campaign().appointments.find({id}))
        askForAppointment(workspace(), this, {id});
    else
        emit workspace().revealRequested(id);
}

void askForAppointment(Workspace& workspace, QWidget* parent, AppointmentId id)
{
    const Campaign& campaign = workspace.campaign();
    const Appointment old =
        id ? campaign.appointments[id] : Appointment{.day = campaign.today() + campaign.rules().week};
    auto* dialog = new FormDialog(ComingUpPanel::tr("An entry dated ahead"), ComingUpPanel::tr("Set it down"), parent);
    dialog->explain(ComingUpPanel::tr("On its day the calendar stops, and it goes into the chronicle."));
    auto* text = named(new TextField, "appointmentText", ComingUpPanel::tr("What happens"));
    auto* date = new DateField(campaign.calendar(), old.day, "appointment");
    auto* known = named(new QCheckBox(ComingUpPanel::tr("The players hear of it then")), "appointmentKnown",
                        ComingUpPanel::tr("The players hear of it"));
    text->display(old.text);
    known->setChecked(old.playersKnow);
    dialog->form()->addRow(text->accessibleName(), text);
    dialog->form()->addRow(ComingUpPanel::tr("On"), date);
    QBoxLayout* last = row({{known, 1}});
    dialog->form()->addRow(last);
    if (id) {
        QPushButton* drop = button(ComingUpPanel::tr("Call it off"), "callOff");
        last->addWidget(drop);
        QObject::connect(drop, &QPushButton::clicked, dialog, [=, &workspace] {
            workspace.edit([&](Draft& draft) { cancelAppointment(draft, id); });
            dialog->reject();
        });
    }
    dialog->onSubmit([=, &workspace] {
        workspace.document().edit([&](Draft& draft) {
            draft.appointments.remove(id);
            writeEntry(draft, draft.calendar().dayOf(date->date()), text->text(), old.subjects, known->isChecked());
        });
    });
    text->setFocus();
    dialog->open();
}

} // namespace wt
