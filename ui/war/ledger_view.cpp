#include "ui/war/ledger_view.h"

#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/campaign/war/recovery.h"
#include "core/campaign/war/soldiers.h"
#include "core/campaign/war/treasury.h"
#include "ui/common/binding.h"
#include "ui/common/row_list.h"
#include "ui/common/sections.h"
#include "ui/widgets/form_dialog.h"

namespace wt {
namespace {

class RecoveryLedger : public View {
    Q_DECLARE_TR_FUNCTIONS(RecoveryLedger)

public:
    explicit RecoveryLedger(Workspace& workspace)
        : View(workspace), m_list(named(new RowList(3, 2, tr("Nobody is wounded.")), "recoveries", tr("Recoveries")))
    {
        connect(m_list, &RowList::chosen, this, [&workspace](qint64 id) { emit workspace.revealRequested(id); });
        fill(this, column({section(m_list->accessibleName(), {m_list, wholePanel})}));
    }

protected:
    void refresh(const Change* change) override
    {
        if (change && !change->touches<Settings, Army, Leader, Battle>())
            return;
        const Day today = campaign().today();
        std::vector<Patient> patients;
        for (const Leader& leader : campaign().leaders) {
            for (const Wound& wound : leader.wounds) {
                if (leader.status != LeaderStatus::Dead)
                    patients.push_back({dueDayOf(campaign(), wound), leader.id.value, leader.name, wound});
            }
        }
        for (const Army& army : campaign().armies) {
            if (const std::optional<Convalescence> mending = convalescenceOf(campaign(), army))
                patients.push_back({army.hungryDays > 0 ? std::nullopt : std::optional(today + mending->daysToNext),
                                    army.id.value,
                                    army.name,
                                    {},
                                    static_cast<int>(mouthsOf(army.units) - soldiersOf(army.units)),
                                    today + mending->daysToLast});
        }
        std::ranges::stable_sort(patients, {}, &Patient::due);
        m_list->display(static_cast<int>(patients.size()), [this, patients](int i) { return rowOf(patients[i]); });
    }

private:
    struct Patient {
        std::optional<Day> due;
        qint64 id = 0;
        QString name;
        Wound wound;
        int soldiers = 0; ///< For an army.
        Day last = 0;
    };

    ListRow rowOf(const Patient& patient) const
    {
        const auto dated = [&](Day day) {
            return campaign().calendar().shortText(std::max(day, campaign().today() + 1), campaign().today());
        };
        const bw::Severity severity = patient.wound.severity;
        QString state;
        if (patient.soldiers > 0)
            state = patient.due ? tr("%Ln wounded, all back by %1", nullptr, patient.soldiers).arg(dated(patient.last))
                                : tr("%Ln wounded, too hungry to mend", nullptr, patient.soldiers);
        else if (!patient.due)
            state = (patient.wound.untreated ? tr("%1 wound, untreated") : tr("%1 wound, until the battle ends"))
                        .arg(nameOf(severity));
        else if (bw::recoveryOb(severity) == 0)
            state = tr("%1 wound").arg(nameOf(severity));
        else
            state = tr("%1 wound: Health at Ob %2").arg(nameOf(severity), number(bw::recoveryOb(severity)));
        return {patient.id,
                {patient.due ? dated(*patient.due) : tr("Waiting"), patient.name, state},
                patient.due ? Tone::Text : Tone::Bad};
    }

    RowList* m_list;
};

class CounterRow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(CounterRow)

public:
    CounterRow(Workspace& workspace, int index) : m_binding(workspace)
    {
        const QString suffix = QString::number(index);
        constexpr int most = 1'000'000'000;
        auto* value = named(new NumberField(-most, most), "counterValue" + suffix, tr("Value"));
        value->setFixedWidth(scaled(76));
        m_binding.onDisplay([=](const Counter& counter) { value->setValue(counter.value); });
        connect(value, &TextField::committed, this,
                [=, this] { m_binding.set(&Counter::value, value->value().value_or(0)); });
        QPushButton* drop = button(tr("Remove"), "removeCounter" + suffix);
        connect(drop, &QPushButton::clicked, this,
                [this, &workspace] { workspace.edit([this](Draft& draft) { remove(draft, m_binding.id()); }); });
        name = m_binding.text(new TextField, &Counter::name, "counterName" + suffix, tr("Name"));
        fill(this, row({{name, 1},
                        value,
                        m_binding.flag(&Counter::hidden, "counterHidden" + suffix, tr("Hidden")),
                        notesButton(m_binding, "counterNotes" + suffix),
                        drop}));
    }

    void display(const Counter& counter) { m_binding.display(counter); }

    TextField* name;

private:
    Binding<Counter> m_binding;
};

class CountersLedger : public View {
    Q_DECLARE_TR_FUNCTIONS(CountersLedger)

public:
    explicit CountersLedger(Workspace& workspace)
        : View(workspace),
          m_advice(Label::paragraph(tr("Add one to keep count of Glory, or of standing with a house."))),
          m_lines(column({m_advice}, 4)), m_rows([this, &workspace](int i) {
              auto* line = new CounterRow(workspace, i);
              m_lines->addWidget(line);
              return line;
          })
    {
        QPushButton* add = button(tr("Add"), "addCounter");
        connect(add, &QPushButton::clicked, this, [this, &workspace] {
            if (!workspace.edit(addCounter))
                return;
            TextField* name = m_rows[campaign().counters.size() - 1]->name;
            name->setFocus();
            name->selectAll();
        });
        fill(this, column({section(tr("Counters"), {scrolling(boxed(column({m_lines, stretch}))), wholePanel}, add)}));
    }

protected:
    void refresh(const Change* change) override
    {
        if (change && !change->touches<Counter>())
            return;
        m_advice->setVisible(campaign().counters.empty());
        m_rows.display(std::vector<Counter>(campaign().counters.begin(), campaign().counters.end()));
    }

private:
    Label* m_advice;
    QBoxLayout* m_lines;
    RowPool<CounterRow> m_rows;
};

} // namespace

void askForNotes(QWidget* parent, const QString& about, const Notes& notes,
                 const std::function<void(const Notes&)>& keep)
{
    auto* dialog = new FormDialog(LedgerView::tr("Notes on %1").arg(about), LedgerView::tr("Done"), parent);
    auto* players = named(new NotesField, "playersNotes", NotesField::tr("For the players"));
    auto* gm = named(new NotesField, "gmNotes", NotesField::tr("For the GM alone"));
    players->display(notes.players);
    gm->display(notes.gm);
    dialog->form()->addRow(column({captioned(players), captioned(gm)}));
    dialog->onSubmit([=] { keep({players->toPlainText().trimmed(), gm->toPlainText().trimmed()}); });
    players->setFocus();
    dialog->open();
}

LedgerView::LedgerView(Workspace& workspace) : View(workspace)
{
    QBoxLayout* others = column(
        {{prisonersLedger(workspace), 4}, {new RecoveryLedger(workspace), 3}, {new CountersLedger(workspace), 3}}, 10);
    fill(this, row({{factionLedger(workspace), 1}, {others, 1}}, 10), 10, 10);
}

} // namespace wt
