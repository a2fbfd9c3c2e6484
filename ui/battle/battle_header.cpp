#include "ui/battle/battle_header.h"

#include "core/base/error.h"
#include "core/systems/battles.h"
#include "core/systems/war_council.h"
#include "ui/common/exporting.h"
#include "ui/council/aside.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/form_dialog.h"

#include <QMenu>

namespace wt {

BattleHeader::BattleHeader(Workspace& workspace, BattleTable& table)
    : m_workspace(workspace), m_battle(table.battle()), m_name(Label::heading({}, 1.7)),
      m_progress(new Label({}, Tone::Muted)), m_tools(row({}, 6)), m_menu(new QMenu(this)),
      m_separator(m_menu->addSeparator()), m_known(m_menu->addAction(tr("Players know of it")))
{
    m_name->setObjectName("battleTitle");
    m_progress->setObjectName("progress");
    QPushButton* back = button(tr("‹ Battles"), "allBattles");
    QPushButton* more = button(tr("More"), "more");
    more->setMenu(m_menu);
    connect(back, &QPushButton::clicked, &table, &BattleTable::listRequested);
    m_menu->addAction(tr("Replay"), this, [this] { emit m_workspace.chronicleRequested(m_battle.value); })
        ->setObjectName("replayBattle");
    m_menu->addAction(tr("Copy the log"), this, [this] { copyLog(m_workspace, Reader::Gm, m_battle); })
        ->setObjectName("copyBattleLog");
    m_finish = m_menu->addAction(tr("Let the computer finish it"), this, [this] {
        m_workspace.attempt([&] {
            editAside(m_workspace, this, tr("The battle is being fought…"),
                      [battle = m_battle](Draft& draft) { finishOffScreen(draft, battle); });
        });
    });
    m_finish->setObjectName("finishOffScreen");
    m_known->setObjectName("playersKnowBattle");
    m_known->setCheckable(true);
    connect(m_known, &QAction::triggered, this,
            [this](bool known) { m_workspace.edit([&](Draft& draft) { setPlayersKnow(draft, m_battle, known); }); });
    m_menu->addAction(tr("Rename…"), this, &BattleHeader::askToRename)->setObjectName("renameBattle");
    m_menu
        ->addAction(tr("Export as a battle file…"), this,
                    [this] { askToExportBattle(m_workspace, this, Reader::Gm, ExportFormat::Json, m_battle); })
        ->setObjectName("exportThisBattle");
    m_menu
        ->addAction(tr("Delete the battle"), this,
                    [this] { m_workspace.edit([&](Draft& draft) { removeBattle(draft, m_battle); }); })
        ->setObjectName("deleteBattle");
    m_tools->addWidget(more);
    fill(this, row({back, m_name, {m_progress, 1}, m_tools}, 12));
}

void BattleHeader::addTool(QWidget* tool)
{
    m_tools->insertWidget(m_tools->count() - 1, tool);
}

void BattleHeader::addToMenu(QAction* action)
{
    m_menu->insertAction(m_separator, action);
}

void BattleHeader::refresh(const QString& progress)
{
    m_name->setText(m_workspace.campaign().nameOf(m_battle));
    m_progress->setText(progress);
    m_finish->setEnabled(m_workspace.campaign().battles[m_battle].stage < Stage::Decided);
    m_known->setChecked(m_workspace.campaign().battles[m_battle].playersKnow);
}

void BattleHeader::askToRename()
{
    auto* dialog = new FormDialog(tr("Rename the battle"), tr("Rename"), this);
    auto* name = named(new TextField, "battleName", tr("Name"));
    name->display(m_name->text());
    dialog->form()->addRow(tr("Name"), name);
    dialog->onSubmit([this, name] {
        if (name->text().isEmpty())
            throw Error(tr("The battle needs a name."));
        m_workspace.document().edit([&](Draft& draft) {
            if (const QString old = std::exchange(draft.battles.edit(m_battle).name, name->text()); old != name->text())
                draft.log({"battle.renamed", {old, name->text()}}, subjects(m_battle));
        });
    });
    name->setFocus();
    name->selectAll();
    dialog->open();
}

} // namespace wt
