#include "ui/battle/battles_view.h"

#include "ui/battle/battle_list.h"
#include "ui/battle/battle_table.h"

#include <QStackedLayout>

namespace wt {

BattlesView::BattlesView(Workspace& workspace) : View(workspace), m_pages(new QStackedLayout(this)) {}

void BattlesView::reveal(qint64 id)
{
    workspace().attempt([&] { open({id}); });
}

void BattlesView::refresh(const Change* change)
{
    // An undo may have changed a battle that is not the one on the table.
    if (change && m_table && change->ids<Battle>().size() == 1 && !change->touches(m_table->battle()) &&
        !change->touches<Leader, Army, Place, Settings>())
        open(change->ids<Battle>().front());
    else if (m_pages->count() == 0)
        open({workspace().recall("battle").toLongLong()});
    else if (m_table && !campaign().battles.find(m_table->battle()))
        open({});
}

void BattlesView::open(BattleId battle)
{
    const Battle* head = campaign().battles.find(battle);
    if (head && m_table && m_table->battle() == battle)
        return;
    BattleTable* old = std::exchange(m_table, head ? screensOf(head->system).makeTable(workspace(), battle) : nullptr);
    if (m_table)
        connect(m_table, &BattleTable::listRequested, this, [this] { reveal(0); });
    else if (!m_list)
        m_list = new BattleList(workspace());

    QWidget* page = m_table ? static_cast<QWidget*>(m_table) : m_list;
    if (m_pages->indexOf(page) < 0)
        m_pages->addWidget(page);
    m_pages->setCurrentWidget(page);
    if (old) {
        m_pages->removeWidget(old);
        old->deleteLater();
    }
    if (!m_table) {
        m_list->reveal(old ? old->battle().value : 0);
        m_list->setFocus();
    }
    workspace().remember("battle", head ? battle.value : 0);
}

} // namespace wt
