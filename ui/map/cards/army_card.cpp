#include "core/base/text.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/map/regrouping.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/terms.h"
#include "core/campaign/war/meetings.h"
#include "core/campaign/war/sieges.h"
#include "core/campaign/war/soldiers.h"
#include "core/campaign/war/supply.h"
#include "ui/common/war_fields.h"
#include "ui/map/cards/card.h"
#include "ui/map/cards/split_dialog.h"
#include "ui/map/carry_list.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/form.h"

namespace wt {
namespace {

class ArmyCard : public CardOf<Army> {
    Q_DECLARE_TR_FUNCTIONS(ArmyCard)

public:
    explicit ArmyCard(MapCanvas& canvas) : CardOf(canvas)
    {
        auto* summary = new Label({}, Tone::Muted);
        auto* condition = named(new ChipBar, "condition", tr("Condition"));
        auto* members = named(new CarryList(canvas, tr("No units yet.")), "members", tr("Units and leaders"));
        condition->setGrows(true);
        members->setToolTip(tr("Drag a unit or a leader to the counter of an army that stands with this one."));
        m_binding.onDisplay([=, this](const Army& army) {
            summary->setText(summaryOf(army));
            condition->setChips(conditionOf(campaign(), army));
            members->display(membersOf(army));
        });
        TextField* name = first(m_binding.text(new TitleField(1.6), &Army::name, "cardName", tr("Name")));
        QWidget* knowledge = knowledgeField(m_binding);
        fill(this,
             column({column({name, summary}, 0), raising(), condition, members, meters(), encounters(), marchOrders(),
                     regrouping(),
                     row({new Label(knowledge->accessibleName(), Tone::Muted), {knowledge, 1}, more()}, 6)},
                    6),
             14, 10);
    }

    void edit() override
    {
        m_justRaised = m_binding.id();
        display(m_justRaised.value);
        CardOf::edit();
    }

private:
    /// What a new army needs besides a name. One that serves nobody keeps these, since it can meet no enemy.
    QWidget* raising()
    {
        const auto soldiers = [](const Campaign&, const Army& army) {
            return army.units.empty() ? 0 : army.units.front().soldiers;
        };
        const auto setSoldiers = [](Draft& draft, ArmyId id, int count) {
            amend(draft, draft.armies[id].units.at(0).id, [count](Unit& unit) { unit.soldiers = count; });
        };
        NumberField* heads = m_binding.amount(soldiers, setSoldiers, mostSoldiers, "cardSoldiers", tr("Soldiers"));
        heads->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(heads, &TextField::returnPressed, &m_canvas, qOverload<>(&QWidget::setFocus));
        QWidget* both = boxed(
            row({{captioned(heads), 1}, {captioned(factionField(&Army::faction, "cardFaction", tr("Faction"))), 2}}));
        m_binding.onDisplay([=, this](const Army& army) {
            if (army.id != m_justRaised || !army.way.empty())
                m_justRaised = {};
            both->setVisible(m_justRaised || !army.faction);
            heads->setEnabled(army.units.size() == 1);
        });
        return both;
    }

    QString summaryOf(const Army& army) const
    {
        const int size = sizeOf(campaign(), army);
        QStringList parts{campaign().nameOf(army.faction),
                          tr("%1, size %2").arg(sizeLabel(campaign().settings().sizes, size), number(size))};
        parts.removeAll(QString());
        return parts.join(u" · ");
    }

    std::vector<qint64> membersOf(const Army& army) const
    {
        std::vector<qint64> ids(army.units.size());
        std::ranges::transform(army.units, ids.begin(), [](const Unit& unit) { return unit.id.value; });
        for (const Leader* leader : leadersOf(campaign(), army.id))
            ids.push_back(leader->id.value);
        return ids;
    }

    QLayout* meters()
    {
        auto* supplies = named(new Meter({}), "suppliesMeter", tr("Supplies"));
        auto* strength = named(new Meter({}), "strengthMeter", tr("Fit"));
        m_binding.onDisplay([=, this](const Army& army) {
            const int days = static_cast<int>(suppliesOf(campaign(), army));
            supplies->display(days, campaign().rules().carriedDays, tr("%Ln day(s)", nullptr, days),
                              days < campaign().rules().week ? Tone::Bad : Tone::Good);
            supplies->setVisible(campaign().rules().supply);
            const qint64 fit = soldiersOf(army.units);
            const qint64 all = mouthsOf(army.units);
            strength->display(fit, all, fit == all ? number(fit) : tr("%1 of %2").arg(number(fit), number(all)),
                              Tone::Good);
            strength->setToolTip(tr("%1 fit, %2 wounded").arg(number(fit), number(all - fit)));
        });
        return row({{supplies, 1}, {strength, 1}}, 14);
    }

    /// What the army could do about the enemy where it stands.
    QWidget* encounters()
    {
        QPushButton* battle = primaryButton(tr("Go to its battle"), "toBattle");
        QPushButton* besiege = order(tr("Lay siege"), "besiege", laySiege);
        QPushButton* meet = order(tr("Face the enemy"), "confront", confront);
        connect(battle, &QPushButton::clicked, this,
                [this] { m_binding.workspace().reveal(openBattleOf(campaign(), m_binding.id())->id); });
        QWidget* all = boxed(row({battle, besiege, meet}, 6));
        m_binding.onDisplay([=, this](const Army& army) {
            const bool isFighting = openBattleOf(campaign(), army.id);
            const bool isFree =
                isOnMap(army) && !isFighting && !siegeBy(campaign(), army) && !isShutIn(campaign(), army);
            const Encounter found = isFree ? encounterOf(campaign(), army.id) : Encounter();
            battle->setVisible(isFighting);
            besiege->setVisible(found.hostilePlace && campaign().places[found.place].fort > 0);
            meet->setVisible(found.kind.has_value());
            all->setVisible(isFighting || found.kind || found.hostilePlace);
        });
        return all;
    }

    QLayout* marchOrders()
    {
        QPushButton* march = button(tr("March"), "march");
        QPushButton* stop = order(tr("Halt"), "halt", halt);
        QPushButton* back = order(tr("Turn back"), "turnBack", turnBack);
        auto* forced = named(new QCheckBox(tr("Forced")), "forced", tr("Forced march"));
        connect(march, &QPushButton::clicked, this, [this] { m_canvas.carry(marchTool(m_canvas, m_binding.id())); });
        connect(forced, &QCheckBox::clicked, this,
                [this](bool on) { run([on](Draft& draft, ArmyId id) { setForced(draft, id, on); }); });
        m_binding.onDisplay([=](const Army& army) {
            stop->setEnabled(!army.way.empty());
            back->setEnabled(army.leg || army.cameFrom);
            forced->setEnabled(!army.way.empty());
            forced->setChecked(army.forced);
        });
        return row({{march, 1}, {stop, 1}, {back, 1}, forced}, 6);
    }

    QLayout* regrouping()
    {
        QPushButton* split = button(tr("Split…"), "split");
        connect(split, &QPushButton::clicked, this, [this] { askToSplit(m_canvas, m_binding.id(), false); });
        QPushButton* merge = menuButton(tr("Merge"), "merge", [this](QMenu& menu) {
            for (const ArmyId partner : partnersOf(campaign(), m_binding.id())) {
                menu.addAction(noMnemonic(tr("Take in %1").arg(campaign().nameOf(partner))), this, [=, this] {
                    run([partner](Draft& draft, ArmyId id) { mergeArmies(draft, partner, id); });
                });
            }
            if (menu.isEmpty())
                menu.addAction(tr("No friendly army stands with it"))->setEnabled(false);
        });
        QPushButton* garrison = menuButton(tr("Garrison"), "garrison", [this](QMenu& menu) {
            const bool inside = m_binding.find()->inside;
            menu.addAction(inside ? tr("March out of the walls") : tr("Move into the walls"), this,
                           [=, this] { run([inside](Draft& draft, ArmyId id) { setInside(draft, id, !inside); }); });
            menu.addAction(tr("Leave a part as the garrison…"), this,
                           [this] { askToSplit(m_canvas, m_binding.id(), true); });
        });
        m_binding.onDisplay([=](const Army& army) { garrison->setEnabled(static_cast<bool>(army.place)); });
        return row({{split, 1}, {merge, 1}, {garrison, 1}}, 6);
    }

    QWidget* more()
    {
        return menuButton(tr("More"), "more", [this](QMenu& menu) {
            menu.addAction(tr("Put it somewhere, at once"), this,
                           [this] { m_canvas.carry(marchTool(m_canvas, m_binding.id(), true)); });
            menu.addAction(tr("Take it off the map"), this,
                           [this] { run([](Draft& draft, ArmyId id) { placeArmy(draft, id, {}); }); });
            offerPageAndRemoval(menu);
        });
    }

    ArmyId m_justRaised;
};

} // namespace

Card* armyCard(MapCanvas& canvas)
{
    return new ArmyCard(canvas);
}

} // namespace wt
