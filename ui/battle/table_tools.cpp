#include "ui/battle/table_tools.h"

#include "ui/battle/new_battle.h"
#include "ui/war/dialogs.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace wt {

TableTools::TableTools(Workspace& workspace, BattleTable& table, const Handlers& handlers)
    : BattleHeader(workspace, table), m_space(workspace), m_table(table)
{
    addWhileFighting(tr("Override…"), "overrideAction", tr("Ctrl+R"), handlers.override);
    addWhileFighting(tr("Scene…"), "sceneAction", tr("Ctrl+Shift+R"), handlers.scene);
    m_join = add(tr("Reinforcements…"), "reinforceAction", {},
                 [this] { askForReinforcements(m_space, m_table.battle(), &m_table); });
    m_leave = add(tr("An army leaves or changes sides…"), "leaveAction", {},
                  [this] { askWhoLeaves(m_space, &m_table, m_table.battle()); });
    m_end = add(tr("End the battle…"), "endAction", {}, handlers.end);

    QAction* override = m_whileFighting.first();
    m_override = button(override->text(), "override");
    m_override->setToolTip(tr("Change any number or state, with a reason for the log (%1)")
                               .arg(override->shortcut().toString(QKeySequence::NativeText)));
    connect(m_override, &QPushButton::clicked, override, &QAction::trigger);
    m_retake = button(tr("Retake"), "retake");
    m_retake->setToolTip(
        tr("Go back to an earlier moment. The scripts, and all that was done outside this battle, stay."));
    auto* retakes = new QMenu(m_retake);
    connect(retakes, &QMenu::aboutToShow, this, [retakes, offer = handlers.offerRetakes] {
        retakes->clear();
        offer(retakes);
    });
    m_retake->setMenu(retakes);
    addTool(m_override);
    addTool(m_retake);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void TableTools::addWhileFighting(const QString& text, const char* name, const QString& keys,
                                  const std::function<void()>& run)
{
    m_whileFighting << add(text, name, keys, run);
}

void TableTools::enable(bool hasBegun, bool canRetake)
{
    const Battle& battle = m_space.campaign().battles[m_table.battle()];
    for (QAction* action : std::as_const(m_whileFighting))
        action->setEnabled(battle.isOpen() && hasBegun);
    m_override->setEnabled(battle.isOpen() && hasBegun);
    m_retake->setEnabled(battle.isOpen() && canRetake);
    m_join->setEnabled(battle.stage < Stage::Decided && !battle.standsAlone());
    m_leave->setEnabled(m_join->isEnabled());
    m_end->setEnabled(battle.isOpen());
}

QAction* TableTools::add(const QString& text, const char* name, const QString& keys, const std::function<void()>& run)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, run);
    m_table.addAction(action);
    addToMenu(action);
    return action;
}

} // namespace wt
