#include "ui/roster/unit_card.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "ui/roster/page.h"
#include "ui/roster/ratings_editor.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/heraldry.h"

#include <QMenu>
#include <QPainter>

namespace wt {

UnitCard::UnitCard(Workspace& workspace, int index)
    : m_binding(workspace), m_suffix(QString::number(index)),
      m_name(m_binding.text(new TitleField(1.25), &Unit::name, "unitName" + m_suffix, tr("Name of the unit")))
{
    auto* counter = new Sketch(58, 40);
    QWidget* notes = boxed(notesOf(m_binding, m_suffix));
    m_binding.onDisplay([=, this, shown = UnitId()](const Unit& unit) mutable {
        const QColor colour = colourOf(m_binding.campaign(), armyOf(m_binding.campaign(), unit.id)->faction);
        counter->setDrawing([colour, arm = unit.arm](QPainter& painter, const QRectF& rect) {
            drawCounter(painter, rect, colour, arm);
        });
        if (std::exchange(shown, unit.id) != unit.id || unit.notes != Notes())
            notes->setVisible(unit.notes != Notes());
    });
    const auto words = [](auto value) { return nameOf(value); };
    QLayout* top = row({{m_name, 1},
                        m_binding.choice(&Unit::arm, Arm::Other, words, "arm" + m_suffix, tr("Type")),
                        prefixed(m_binding.number(&Unit::soldiers, mostSoldiers, "soldiers" + m_suffix, tr("Fit"))),
                        prefixed(m_binding.number(&Unit::wounded, mostSoldiers, "wounded" + m_suffix, tr("Wounded"))),
                        makeMore(notes)},
                       10);
    QWidget* nature =
        boxed(row({prefixed(m_binding.choice(&Unit::sight, Sight::Any, words, "sight" + m_suffix, tr("Sight"))),
                   m_binding.flag(&Unit::monsters, "monsters" + m_suffix, tr("Monsters"))},
                  10));
    showIfNeeded<Unit>(m_binding, nature, &Needs::troops,
                       [](const Unit& unit) { return unit.monsters || unit.sight != Sight::Day; });
    QLayout* bottom = row({makeSize(), {makeTraining(), 1}, nature}, 10);
    fill(this, column({row({counter, {column({top, bottom, ratingsEditor(m_binding, m_suffix)}, 5), 1}}, 12), notes}),
         0, 8);
}

void UnitCard::editName()
{
    m_name->setFocus();
    m_name->selectAll();
}

void UnitCard::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(0, 0, width(), 1, Theme::of(this).raised);
}

QLayout* UnitCard::makeSize()
{
    auto* size = named(new Picker, "size" + m_suffix, tr("Size"));
    size->setFixedWidth(scaled(230));
    QPushButton* suggestion = button({}, "suggestion" + m_suffix);
    suggestion->setToolTip(tr("Heavy arms count for more than their heads."));
    const auto suggested = [this](const Unit& unit) {
        return suggestedSize(m_binding.campaign().settings().sizes, unit.arm, unit.soldiers);
    };
    m_binding.onDisplay([=, this](const Unit& unit) {
        const SizeTable& table = m_binding.campaign().settings().sizes;
        Picker::Choices choices{{tr("%1, by head count").arg(sizeLabel(table, sizeOfHeads(table, unit.soldiers)))},
                                {0}};
        for (int each = 1; each <= std::max<qsizetype>(std::ssize(table), unit.size); ++each)
            choices.add(tr("%1, size %2").arg(sizeLabel(table, each), number(each)), each);
        size->display(choices, unit.size);
        suggestion->setText(noMnemonic(tr("Count as %1").arg(sizeLabel(table, suggested(unit)))));
        suggestion->setVisible(suggested(unit) > 0 && unit.size == 0);
    });
    connect(size, &Picker::picked, this,
            [this](qint64 picked) { m_binding.set(&Unit::size, static_cast<int>(picked)); });
    connect(suggestion, &QPushButton::clicked, this, [=, this] {
        size->setFocus();
        m_binding.change([&](Unit& unit) { unit.size = suggested(unit); });
    });
    return row({size, suggestion});
}

QWidget* UnitCard::makeTraining()
{
    QPushButton* training = named(button({}, {}), "training" + m_suffix, tr("Training"));
    training->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    training->setMinimumWidth(scaled(120));
    auto* menu = new QMenu(training);
    training->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [=, this] { offerTrainings(menu); });
    m_binding.onDisplay([=](const Unit& unit) {
        constexpr int mostNamed = 3;
        QStringList names;
        std::ranges::transform(unit.training, std::back_inserter(names), trainingName);
        training->setToolTip(plainTip(listed(names)));
        const QString first = names.mid(0, mostNamed).join(u", ");
        training->setText(noMnemonic(names.isEmpty() ? tr("No training")
                                     : names.size() > mostNamed
                                         ? tr("%1 +%2").arg(first, number(names.size() - mostNamed))
                                         : first));
    });
    return training;
}

void UnitCard::offerTrainings(QMenu* menu)
{
    menu->clear();
    const QStringList held = m_binding.find()->training;
    QStringList offered = m_binding.campaign().settings().trainings + held;
    offered.removeDuplicates();
    for (const QString& training : std::as_const(offered)) {
        QAction* action = menu->addAction(noMnemonic(trainingName(training)), this, [=, this] {
            m_binding.change([&](Unit& unit) {
                if (unit.training.removeAll(training) == 0)
                    unit.training << training;
            });
        });
        action->setCheckable(true);
        action->setChecked(held.contains(training));
    }
    menu->addSeparator();
    menu->addAction(tr("Another…"), this, &UnitCard::askForTraining);
}

void UnitCard::askForTraining()
{
    auto* dialog = new FormDialog(tr("Another training"), tr("Add"), this);
    dialog->explain(tr("It will be offered for every unit of this campaign."));
    auto* name = named(new TextField, "trainingName", tr("Name"));
    dialog->form()->addRow(name->accessibleName(), name);
    dialog->onSubmit([=, this] {
        if (name->text().isEmpty())
            throw Error(tr("The training needs a name."));
        m_binding.workspace().document().edit([&](Draft& draft) {
            const auto learn = [&](QStringList& trainings) {
                trainings << name->text();
                trainings.removeDuplicates();
            };
            learn(draft.editSettings().trainings);
            amend(draft, m_binding.id(), [&](Unit& unit) { learn(unit.training); });
        });
    });
    name->setFocus();
    dialog->open();
}

QWidget* UnitCard::makeMore(QWidget* notes)
{
    QPushButton* more = button(tr("More"), "more" + m_suffix);
    auto* menu = new QMenu(more);
    more->setMenu(menu);
    const auto offer = [&](const QString& text, const QString& name, const std::function<void()>& run) {
        menu->addAction(text, this, run)->setObjectName(name + m_suffix);
    };
    offer(tr("Write notes"), "unitNotes", [notes] {
        notes->show();
        notes->findChild<NotesField*>()->setFocus();
    });
    offer(tr("Move to another army…"), "moveUnit", [this] { askForArmy(); });
    offer(tr("Remove"), "removeUnit",
          [this] { m_binding.workspace().edit([&](Draft& draft) { remove(draft, m_binding.id()); }); });
    return more;
}

void UnitCard::askForArmy()
{
    const Campaign& campaign = m_binding.campaign();
    auto* dialog = new FormDialog(tr("Move %1").arg(m_binding.find()->name), tr("Move"), this);
    auto* army = named(new Picker, "toArmy", tr("To"));
    army->display(Picker::Choices::among(campaign.armies, tr("Choose an army")), 0);
    dialog->form()->addRow(army->accessibleName(), army);
    dialog->onSubmit([=, this] {
        if (army->currentId() == 0)
            throw Error(tr("Choose the army that takes the unit."));
        m_binding.workspace().document().edit(
            [&](Draft& draft) { moveUnit(draft, m_binding.id(), {army->currentId()}); });
    });
    army->setFocus();
    dialog->open();
}

} // namespace wt
