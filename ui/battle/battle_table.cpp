#include "ui/battle/battle_table.h"

#include "core/systems/systems.h"
#include "ui/battle/battalion/battalion_screens.h"
#include "ui/battle/clock/clock_screens.h"
#include "ui/battle/company/company_screens.h"
#include "ui/battle/phased/phased_screens.h"
#include "ui/battle/pitched/pitched_screens.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace wt {

void BattleTable::clearParts()
{
    hide();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void BattleTable::refresh(const Change* change)
{
    if (!campaign().battles.find(m_battle) || (change && !change->touches(m_battle) && !change->touches<Settings>()))
        return;
    showBattle();
    // Each layout asks the one around it in a later round, and the table would be painted between the rounds.
    constexpr int deepestLayout = 6;
    for (int round = 0; change && round < deepestLayout; ++round)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

void BattleTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        View::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        advance();
}

const SystemScreens& screensOf(const QString& system)
{
    static const std::array all{pitched::screens(), company::screens(), battalion::screens(), phased::screens(),
                                clock::screens()};
    return *std::ranges::find(all, systemOf(system).id(), &SystemScreens::system);
}

} // namespace wt
