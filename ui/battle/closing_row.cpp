#include "ui/battle/closing_row.h"

#include "core/campaign/map/whereabouts.h"
#include "ui/war/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"

namespace wt {

ClosingRow::ClosingRow(Workspace& workspace)
    : m_workspace(workspace), m_compromise(named(new TextField, "compromise", tr("The compromise"))),
      m_reopen(button(tr("Reopen"), "reopenBattle")), m_close(primaryButton(tr("Aftermath…"), "closeBattle")),
      m_toMap(primaryButton(tr("Back to the map"), "backToMap"))
{
    m_compromise->setPlaceholderText(tr("The compromise: what does the winner give the loser?"));
    m_reopen->setToolTip(tr("Takes the aftermath back, so that it or the battle can be changed."));
    fill(this, row({{m_compromise, 1}, m_reopen, m_close, m_toMap}));
    // Not a button: one Enter too many after the last roll must not close the battle unread.
    setFocusProxy(m_compromise);
    for (QPushButton* each : {m_reopen, m_close})
        connect(each, &QPushButton::clicked, this, [this] { askToCloseOrReopen(m_workspace, this, m_battle); });
    connect(m_toMap, &QPushButton::clicked, this,
            [this] { emit m_workspace.revealRequested(markOf(m_workspace.campaign().battles[m_battle]), "map"); });
    connect(m_compromise, &TextField::committed, this, [this](const QString& terms) {
        m_workspace.edit([&](Draft& draft) { setCompromise(draft, m_battle, terms); });
    });
}

void ClosingRow::display(const Battle& battle)
{
    const QWidget* focused = window()->focusWidget();
    m_battle = battle.id;
    m_compromise->display(battle.compromise);
    m_close->setVisible(battle.isOpen());
    m_reopen->setVisible(!battle.isOpen());
    m_toMap->setVisible(!battle.isOpen() && markOf(battle) != 0);
    if (!isAncestorOf(focused) || !focused->isHidden())
        return;
    if (battle.isOpen())
        m_close->setFocus();
    else if (!m_toMap->isHidden())
        m_toMap->setFocus();
    else
        m_compromise->setFocus();
}

void ClosingRow::advance()
{
    QPushButton* next = m_reopen->hasFocus() ? m_reopen : m_close->isHidden() ? m_toMap : m_close;
    if (next->hasFocus())
        next->click();
    else if (!next->isHidden())
        next->setFocus();
}

qint64 ClosingRow::markOf(const Battle& battle) const
{
    const Campaign& campaign = m_workspace.campaign();
    for (const int side : {battle.winner.value_or(0), 1 - battle.winner.value_or(0)}) {
        for (const ArmyId id : battle.sides[side].armies) {
            if (const Army* army = campaign.armies.find(id); army && isOnMap(*army))
                return id.value;
        }
    }
    return 0;
}

} // namespace wt
