#include "tests/gui/support/battle_driver.h"

#include "core/systems/pitched/questions.h"
#include "ui/battle/battle_table.h"
#include "ui/battle/hand.h"
#include "ui/battle/script_row.h"

#include <QLineEdit>
#include <QTextEdit>

namespace wt::test {

using namespace pitched;

BattleId BattleDriver::battle() const
{
    for (const BattleTable* table : m_desk.window().findChildren<BattleTable*>()) {
        if (table->isVisible())
            return table->battle();
    }
    throw Error("No battle is on the table");
}

Fight BattleDriver::fight() const
{
    return Fight(m_desk.document().record(battle()));
}

QString BattleDriver::log() const
{
    return m_desk.find<QTextEdit>("log")->toPlainText();
}

void BattleDriver::answer(std::array<int, 2> successes)
{
    const Moment moment = momentOf(fight());
    for (int presses = 0; momentOf(fight()) == moment; ++presses) {
        if (presses > 30)
            throw Error("The table does not move on: " + m_desk.notice());
        const auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
        const QString name = field && field->text().isEmpty() ? field->objectName() : QString();
        if (name.endsWith("Rating") || name.endsWith("Hesitation"))
            m_desk.type("4");
        else if (!name.isEmpty() && !name.endsWith("Ones"))
            m_desk.type(QString::number(successes[name.section(u'-', 0, 0).endsWith(u'1') ? 1 : 0]));
        m_desk.press(Qt::Key_Return);
    }
}

void BattleDriver::script(const std::array<QString, 2>& cards)
{
    if (m_desk.visible("next"))
        m_desk.click("next");
    for (const int side : bothSides) {
        if (fight().table().habits[side].onPaper)
            continue;
        m_desk.type(cards[side]);
        m_desk.press(Qt::Key_Return);
    }
}

void BattleDriver::fightToTheEnd(int winner)
{
    m_desk.settle();
    for (Moment moment = momentOf(fight()); moment != Moment::Over; moment = momentOf(fight())) {
        if (moment == Moment::Script)
            script({"111", "111"});
        else if (moment == Moment::Reveal)
            m_desk.click("next");
        else if (moment == Moment::Muster)
            answer({2, 2});
        else
            answer({winner == 0 ? 20 : 0, winner == 1 ? 20 : 0});
    }
}

void BattleDriver::dragCard(Action action, int side, int slot)
{
    auto* hand = m_desk.find<Hand>("hand");
    auto* row = m_desk.find<ScriptRow>(QStringLiteral("script%1").arg(side));
    m_desk.drag(hand, hand->itemRect(static_cast<int>(action)).center(), row, row->itemRect(slot).center());
}

void BattleDriver::dragLeader(const QString& name, int side, int slot)
{
    auto* tray = m_desk.find<LeaderTray>("leaders");
    auto* row = m_desk.find<ScriptRow>(QStringLiteral("script%1").arg(side));
    const auto token = std::ranges::find(tray->tokens(), name, &LeaderTray::Token::name) - tray->tokens().begin();
    m_desk.drag(tray, tray->itemRect(static_cast<int>(token)).center(), row, row->itemRect(slot).center());
}

void BattleDriver::dragSlot(int side, int from, int to)
{
    auto* row = m_desk.find<ScriptRow>(QStringLiteral("script%1").arg(side));
    m_desk.drag(row, row->itemRect(from).center(), row, row->itemRect(to).center());
}

} // namespace wt::test
