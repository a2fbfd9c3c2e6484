#include "core/base/text.h"
#include "core/campaign/war/prisoners.h"
#include "ui/common/binding.h"
#include "ui/common/row_list.h"
#include "ui/common/sections.h"
#include "ui/war/ledger_view.h"
#include "ui/widgets/form_dialog.h"

#include <QMenu>

namespace wt {
namespace {

class PrisonersLedger : public View {
    Q_DECLARE_TR_FUNCTIONS(PrisonersLedger)

public:
    explicit PrisonersLedger(Workspace& workspace)
        : View(workspace), m_binding(workspace),
          m_list(named(
              new RowList(3, 2, tr("Nobody has been taken. Prisoners come of the aftermath of a battle or a siege.")),
              "prisoners", tr("Prisoners")))
    {
        QBoxLayout* terms =
            row({{captioned(m_binding.link(&Prisoners::captor, tr("Nobody"), "captor", tr("Held by"))), 1},
                 {captioned(m_binding.link(&Prisoners::place, tr("Nowhere"), "prison", tr("At"))), 1},
                 captioned(m_binding.number(&Prisoners::ransom, mostFunds, "ransom", tr("Ransom"))),
                 column({stretch, row({m_apart, notesButton(m_binding, "prisonerNotes")}, 6)})});
        QBoxLayout* fates =
            row({fate(tr("Ransom"), "ransomThem", Fate::Ransomed), exchange(),
                 fate(tr("Free"), "freeThem", Fate::Freed), fate(tr("Escape"), "theyEscape", Fate::Escaped), stretch,
                 fate(tr("Execute"), "executeThem", Fate::Executed)},
                6);
        m_orders = boxed(column({terms, fates}));
        connect(m_list, &RowList::currentIdChanged, this, [this] {
            const Prisoners* held = campaign().prisoners.find({m_list->currentId()});
            m_orders->setVisible(held);
            m_orders->setEnabled(held && held->fate == Fate::Held);
            m_apart->setVisible(held && !held->leader);
            if (held)
                m_binding.display(*held);
        });
        connect(m_apart, &QPushButton::clicked, this, &PrisonersLedger::askToSetApart);
        fill(this, column({section(m_list->accessibleName(), {column({{m_list, 1}, m_orders}), wholePanel})}));
    }

protected:
    void refresh(const Change* change) override
    {
        if (change && !change->touches<Settings, Faction, Place, Prisoners>())
            return;
        std::vector<const Prisoners*> all;
        for (const Prisoners& each : campaign().prisoners)
            all.push_back(&each);
        std::ranges::reverse(all);
        std::ranges::stable_partition(all, [](const Prisoners* each) { return each->fate == Fate::Held; });
        std::vector<PrisonersId> ids(all.size());
        std::ranges::transform(all, ids.begin(), &Prisoners::id);
        const auto chosen = std::ranges::find(ids, m_list->currentId(), &PrisonersId::value);
        m_list->display(static_cast<int>(ids.size()),
                        [this, ids](int i) { return rowOf(campaign().prisoners.find(ids[i])); });
        // It follows those who have just met their fate, so that a second click cannot settle another's.
        m_list->selectRow(chosen == ids.end() ? 0 : static_cast<int>(chosen - ids.begin()));
    }

private:
    ListRow rowOf(const Prisoners* held) const
    {
        if (!held)
            return {};
        const bool isHeld = held->fate == Fate::Held;
        const QString date = campaign().calendar().shortText(isHeld ? held->since : held->until, campaign().today());
        QStringList facts{campaign().nameOf(held->captor), campaign().nameOf(held->place),
                          isHeld ? tr("since %1").arg(date) : date};
        facts.removeAll(QString());
        return {held->id.value,
                {nameOf(held->fate), describe(*held), facts.join(u" · ")},
                isHeld ? Tone::Text : Tone::Muted};
    }

    void askToSetApart()
    {
        auto* dialog = new FormDialog(describe(*m_binding.find()), tr("Set apart"), this);
        dialog->explain(tr("They get a line of their own, and can be ransomed or freed without the rest."));
        auto* count = named(new NumberField(1, mostSoldiers), "apartCount", tr("How many"));
        dialog->form()->addRow(count->accessibleName(), count);
        dialog->onSubmit([this, count, id = m_binding.id()] {
            workspace().document().edit([&](Draft& draft) { setApart(draft, id, count->value().value_or(0)); });
            m_list->selectRow(0);
        });
        dialog->open();
    }

    QPushButton* fate(const QString& text, const QString& name, Fate fate)
    {
        QPushButton* made = button(text, name);
        connect(made, &QPushButton::clicked, this,
                [=, this] { workspace().edit([&](Draft& draft) { settlePrisoners(draft, m_binding.id(), fate); }); });
        return made;
    }

    QPushButton* exchange()
    {
        QPushButton* made = button(tr("Exchange for"), "exchangeThem");
        auto* menu = new QMenu(made);
        made->setMenu(menu);
        connect(menu, &QMenu::aboutToShow, this, [=, this] {
            menu->clear();
            for (const Prisoners& other : campaign().prisoners) {
                if (other.fate == Fate::Held && other.captor != m_binding.find()->captor)
                    menu->addAction(noMnemonic(describe(other)), this, [this, id = other.id] {
                        workspace().edit([&](Draft& draft) { exchangePrisoners(draft, m_binding.id(), id); });
                    });
            }
            if (menu->isEmpty())
                menu->addAction(tr("No other faction holds any"))->setEnabled(false);
        });
        return made;
    }

    Binding<Prisoners> m_binding;
    RowList* m_list;
    QPushButton* m_apart = button(tr("Some of them…"), "setApart");
    QWidget* m_orders = nullptr;
};

} // namespace

View* prisonersLedger(Workspace& workspace)
{
    return new PrisonersLedger(workspace);
}

} // namespace wt
