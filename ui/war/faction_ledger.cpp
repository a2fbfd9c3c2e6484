#include "core/base/text.h"
#include "core/campaign/war/relations.h"
#include "core/campaign/war/soldiers.h"
#include "core/campaign/war/treasury.h"
#include "core/report/phrases.h"
#include "ui/common/binding.h"
#include "ui/common/row_list.h"
#include "ui/common/sections.h"
#include "ui/common/thing_list.h"
#include "ui/war/ledger_view.h"
#include "ui/widgets/chips.h"
#include "ui/widgets/figures.h"

namespace wt {
namespace {

/// One faction at a time: its soldiers, how it stands with each other faction, and its Funds.
class FactionLedger : public View {
    Q_DECLARE_TR_FUNCTIONS(FactionLedger)

public:
    explicit FactionLedger(Workspace& workspace)
        : View(workspace), m_panel(new Panel), m_picker(named(new Picker, "ledgerFaction", tr("Faction"))),
          m_funds(Label::heading({}, 1.5, Tone::Accent)), m_census(named(new ChipBar, "census", tr("Soldiers"))),
          m_relations(named(new RowList(2, 1, tr("Add two factions in Armies, and they are at war.")), "relations",
                            tr("Relations"))),
          m_stance(named(new QComboBox, "relation", tr("Relation with the selected faction"))),
          m_lines(named(new RowList(3, 2, tr("No Funds yet. Spoils and ransoms are entered here. Add your own below.")),
                        "payments", tr("Funds"))),
          m_strike(button(tr("Strike out"), "strikePayment"))
    {
        m_funds->setObjectName("funds");
        m_picker->setFont(displayFont(1.35));
        m_census->setGrows(true);
        for (const Relation relation : {Relation::Allied, Relation::Neutral, Relation::AtWar})
            m_stance->addItem(nameOf(relation));
        connect(m_picker, &Picker::picked, this, [this](qint64 id) {
            m_faction = {id};
            refresh(nullptr);
        });
        connect(m_relations, &RowList::currentIdChanged, this, [this] {
            m_stance->setEnabled(m_relations->currentId() != 0);
            m_stance->setCurrentIndex(static_cast<int>(relationOf(campaign(), m_faction, {m_relations->currentId()})));
        });
        connect(m_stance, &QComboBox::activated, this, [this, &workspace](int i) {
            workspace.edit([&](Draft& draft) {
                setRelation(draft, m_faction, {m_relations->currentId()}, static_cast<Relation>(i));
            });
        });
        connect(m_lines, &RowList::currentIdChanged, this, [this] { m_strike->setEnabled(m_lines->currentId() != 0); });
        connect(m_strike, &QPushButton::clicked, this, [this, &workspace] {
            workspace.edit([this](Draft& draft) { remove(draft, PaymentId{m_lines->currentId()}); });
        });
        fill(m_panel,
             column({row({{m_picker, 1}, m_funds}, 16),
                     m_census,
                     row({{Label::caption(m_relations->accessibleName()), 1}, m_stance}),
                     {m_relations, 2},
                     row({{Label::caption(m_lines->accessibleName()), 1}, m_strike}),
                     {m_lines, 3},
                     entry()},
                    6),
             16, 12);
        fill(this, column({m_panel}));
    }

protected:
    void refresh(const Change* change) override
    {
        if (change && !change->touches<Settings, Faction, Army, Prisoners, Payment>())
            return;
        Picker::Choices factions;
        for (const Faction& faction : campaign().factions)
            factions.add(faction.name, faction.id.value);
        if (!campaign().factions.find(m_faction))
            m_faction = {factions.ids.value(0)};
        m_picker->display(factions, m_faction.value);
        m_panel->setEnabled(static_cast<bool>(m_faction));
        m_panel->setStripe(colourOfThing(campaign(), m_faction.value));
        const qint64 funds = fundsOf(campaign(), m_faction);
        m_funds->setText((funds < 0 ? tr("%1D in debt") : tr("%1D of Funds")).arg(number(std::abs(funds))));
        m_funds->setTone(funds < 0 ? Tone::Bad : Tone::Accent);
        showCensus();

        std::vector<ListRow> relations;
        for (const Faction& other : campaign().factions) {
            if (other.id != m_faction)
                relations.push_back(
                    {other.id.value, {nameOf(relationOf(campaign(), m_faction, other.id)), other.name}});
        }
        m_relations->display(relations);
        if (m_relations->currentId() == 0)
            m_relations->selectRow(0);
        std::vector<Payment> lines;
        std::ranges::copy_if(campaign().ledger, std::back_inserter(lines),
                             [this](const Payment& line) { return line.faction == m_faction; });
        m_lines->display(static_cast<int>(lines.size()), [this, lines](int i) {
            const Payment& line = lines[lines.size() - 1 - i];
            return ListRow{line.id.value,
                           {campaign().calendar().shortText(line.day, campaign().today()),
                            tr("%1D").arg(signedNumber(line.dice)), words(line.reason)}};
        });
    }

private:
    QLayout* entry()
    {
        auto* dice = named(new NumberField(-mostFunds, mostFunds), "paymentDice",
                           tr("Funds dice gained, or with a minus spent"));
        auto* reason = named(new TextField, "paymentReason", tr("What for"));
        dice->setPlaceholderText(tr("+3 or −2"));
        reason->setPlaceholderText(reason->accessibleName());
        QPushButton* enter = button(tr("Enter"), "enterPayment");
        const auto pay = [=, this] {
            if (!workspace().edit(
                    [&](Draft& draft) { enterFunds(draft, m_faction, dice->value().value_or(0), reason->text()); }))
                return;
            dice->setValue({});
            reason->display({});
        };
        connect(enter, &QPushButton::clicked, this, pay);
        connect(reason, &TextField::returnPressed, this, pay);
        return row({dice, {reason, 1}, enter});
    }

    void showCensus()
    {
        const Census census = censusOf(campaign(), m_faction);
        m_census->setChips(
            {{tr("%1 raised").arg(number(census.raised())), Tone::Muted, tr("All of the others together")},
             {tr("%1 fit").arg(number(census.fit)), Tone::Good},
             {tr("%1 wounded").arg(number(census.wounded)), Tone::Accent},
             {tr("%1 captured").arg(number(census.captured))},
             {tr("%1 dead").arg(number(census.lost.dead)), Tone::Bad},
             {tr("%1 scattered").arg(number(census.lost.scattered))}});
    }

    FactionId m_faction;
    Panel* m_panel;
    Picker* m_picker;
    Label* m_funds;
    ChipBar* m_census;
    RowList* m_relations;
    QComboBox* m_stance;
    RowList* m_lines;
    QPushButton* m_strike;
};

} // namespace

View* factionLedger(Workspace& workspace)
{
    return new FactionLedger(workspace);
}

} // namespace wt
