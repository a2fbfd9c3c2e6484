#include "core/base/text.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/terms.h"
#include "ui/battle/new_battle.h"
#include "ui/common/war_fields.h"
#include "ui/roster/page.h"
#include "ui/roster/ratings_editor.h"
#include "ui/roster/unit_card.h"
#include "ui/widgets/chips.h"
#include "ui/widgets/heraldry.h"

#include <QPainter>

namespace wt {
namespace {

class ArmyPage : public PageOf<Army> {
    Q_DECLARE_TR_FUNCTIONS(ArmyPage)

public:
    explicit ArmyPage(Workspace& workspace)
        : PageOf(workspace), m_unitColumn(column({}, 0)), m_units([this](int index) {
              auto* card = new UnitCard(this->workspace(), index);
              m_unitColumn->addWidget(card);
              return card;
          })
    {
        auto* counter = new Sketch(84, 76);
        auto* strength = named(new ChipBar, "strength", tr("Strength"));
        strength->setGrows(true);
        m_binding.onDisplay([=, this](const Army& army) {
            counter->setDrawing([=, this, colour = colourOf(campaign(), army.faction), arm = mainArmOf(army),
                                 symbol = sizeSymbol(campaign().settings().sizes, sizeOf(campaign(), army))](
                                    QPainter& painter, const QRectF& rect) {
                painter.setFont(bodyFont(1.2, QFont::Bold));
                painter.setPen(Theme::of(this).text);
                painter.drawText(rect, Qt::AlignHCenter | Qt::AlignTop, symbol);
                drawCounter(painter, rect.adjusted(0, rect.height() * 0.28, 0, 0), colour, arm);
            });
            strength->setChips(strengthOf(army));
        });
        QLayout* fields = row({{captioned(m_binding.link(&Army::faction, tr("Nobody"), "faction", tr("Faction"))), 3},
                               {captioned(commander()), 3},
                               {captioned(whereabouts()), 3},
                               captioned(suppliesField(m_binding)),
                               {captioned(knowledgeField(m_binding)), 2}},
                              12);
        QWidget* actions = boxed(row({mapButton(), battleButton()}));
        assemble({banner(counter, strength, column({fields, ratingsEditor(m_binding)}), actions), units(),
                  row({{leaders(), 1}, {battles(), 1}}, 10)});
    }

private:
    QList<Chip> strengthOf(const Army& army) const
    {
        const SizeTable& table = campaign().settings().sizes;
        const qint64 soldiers = soldiersOf(army.units);
        QStringList heads;
        QStringList hurt;
        QStringList sizes{
            tr("%1 soldiers together: size %2").arg(number(soldiers), number(sizeOfHeads(table, soldiers)))};
        qint64 wounded = 0;
        for (const Unit& unit : army.units) {
            heads << tr("%1: %2").arg(unit.name, number(unit.soldiers));
            if (unit.wounded > 0)
                hurt << tr("%1: %2").arg(unit.name, number(unit.wounded));
            if (unit.size > 0)
                sizes << tr("%1: size %2, set by hand").arg(unit.name, number(unit.size));
            wounded += unit.wounded;
        }
        const int size = sizeOf(campaign(), army);
        QList<Chip> chips{
            {tr("%1 fit to fight").arg(number(soldiers)), soldiers > 0 ? Tone::Good : Tone::Bad, heads.join(u'\n')},
            {tr("%1, size %2").arg(sizeLabel(table, size), number(size)), Tone::Accent, sizes.join(u'\n')}};
        if (wounded > 0)
            chips.push_back({tr("%1 wounded").arg(number(wounded)), Tone::Bad, hurt.join(u'\n')});
        return chips + conditionOf(campaign(), army);
    }

    QWidget* whereabouts()
    {
        auto* picker = named(new Picker, "place", tr("Stands at"));
        m_binding.onDisplay([=, this](const Army& army) {
            Picker::Choices choices = Picker::Choices::among(campaign().places, tr("Not on the map"));
            if (army.leg)
                choices.add(describeWhereabouts(campaign(), army), army.id.value);
            picker->display(choices, army.leg ? army.id.value : army.place.value);
        });
        connect(picker, &Picker::picked, this, [this](qint64 id) {
            if (id != m_binding.id().value)
                m_binding.act([&](Draft& draft) { placeArmy(draft, m_binding.id(), {id}); });
        });
        return picker;
    }

    QWidget* commander()
    {
        auto* picker = named(new Picker, "commander", tr("Commander"));
        m_binding.onDisplay([=, this](const Army& army) {
            Picker::Choices choices{{tr("Nobody")}, {0}};
            for (const Leader& leader : campaign().leaders) {
                const bool isFree = !leader.army && leader.faction == army.faction;
                if (leader.id == army.commander ||
                    (leader.status == LeaderStatus::Active && (leader.army == army.id || isFree)))
                    choices.add(leader.name, leader.id.value);
            }
            picker->display(choices, army.commander.value);
        });
        connect(picker, &Picker::picked, this, [this](qint64 id) { m_binding.set(&Army::commander, LeaderId{id}); });
        return picker;
    }

    QWidget* battleButton()
    {
        QPushButton* fight = primaryButton({}, "startBattle");
        m_binding.onDisplay([=, this](const Army& army) {
            fight->setText(openBattleOf(campaign(), army.id) ? tr("Go to its battle") : tr("Start a battle"));
        });
        connect(fight, &QPushButton::clicked, this, [this] {
            if (const Battle* battle = openBattleOf(campaign(), m_binding.id()))
                workspace().reveal(battle->id);
            else
                askForBattle(workspace(), this, {.armies = {{{m_binding.id()}, {}}}, .place = m_binding.find()->place});
        });
        return fight;
    }

    Panel* units()
    {
        Label* advice = Label::paragraph(tr("An army needs a unit before it can fight."));
        m_unitColumn->addWidget(advice);
        m_binding.onDisplay([=, this](const Army& army) {
            m_units.display(army.units);
            advice->setVisible(army.units.empty());
        });
        QPushButton* add = button(tr("Add a unit"), "addUnit");
        connect(add, &QPushButton::clicked, this, [this] {
            if (workspace().edit([&](Draft& draft) { addUnit(draft, m_binding.id()); }))
                m_units[m_binding.find()->units.size() - 1]->editName();
        });
        return section(tr("Units"), m_unitColumn, add);
    }

    Panel* leaders()
    {
        QPushButton* add = button(tr("Add a leader"), "addArmyLeader");
        connect(add, &QPushButton::clicked, this, [this] {
            addAndName(workspace(), this,
                       [&](Draft& draft) { return addLeader(draft, m_binding.find()->faction, m_binding.id()).value; });
        });
        const auto with = [this](const Army& army) { return idsWhere(campaign().leaders, &Leader::army, army.id); };
        return section(tr("Leaders"), links("leaders", tr("Leaders"), tr("Nobody leads it yet."), with), add);
    }

    QBoxLayout* m_unitColumn;
    RowPool<UnitCard> m_units;
};

} // namespace

Page* armyPage(Workspace& workspace)
{
    return new ArmyPage(workspace);
}

} // namespace wt
