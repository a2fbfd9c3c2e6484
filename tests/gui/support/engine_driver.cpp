#include "tests/gui/support/engine_driver.h"

#include "ui/battle/script_row.h"

#include <QApplication>
#include <QLineEdit>
#include <QTextEdit>

namespace wt::test {

const Battle& EngineDriver::battle() const
{
    return *std::next(m_desk.campaign().battles.begin(), std::ssize(m_desk.campaign().battles) - 1);
}

engine::Fight EngineDriver::fight() const
{
    return {m_rulebook, m_desk.document().record(battle().id)};
}

QString EngineDriver::log() const
{
    return m_desk.find<QTextEdit>("log")->toPlainText();
}

void EngineDriver::score(const QList<int>& scores)
{
    for (const int each : scores) {
        m_desk.type(QString::number(each));
        m_desk.press(Qt::Key_Return);
    }
}

Qt::Key EngineDriver::prepareKey()
{
    QWidget* focus = QApplication::focusWidget();
    const QString name = focus ? focus->objectName() : QString();
    if (const auto* row = qobject_cast<ScriptRow*>(focus); row && !row->slot(ScriptRow::slotCount - 1).card)
        return std::array{
            Qt::Key_3, Qt::Key_7, Qt::Key_2, Qt::Key_1, Qt::Key_4, Qt::Key_7}[row->cursorSlot() +
                                                                              (name == u"script0" ? 0 : 3)];
    if (name.endsWith(u"Rating") || name.endsWith(u"Hesitation")) {
        m_desk.type("4");
    } else if (name.startsWith(u"score")) {
        const std::vector<engine::Roll> rolls = fight().table().rolls;
        const auto roll = std::ranges::find_if(rolls, [&](const engine::Roll& each) {
            return !each.score() && each.answer.call.side == name[5].digitValue();
        });
        m_desk.type(QString::number(engine::spreadOf(roll->pool).scoreAt(m_luck[name[5] == u'0' ? 0 : 1])));
    }
    return Qt::Key_Return;
}

void EngineDriver::fightUntil(const std::function<bool()>& isDone)
{
    for (int keys = 0; !isDone(); ++keys) {
        if (keys > 900 || !m_desk.notice().isEmpty())
            throw Error("The battle is stuck: " + m_desk.notice());
        m_desk.press(prepareKey());
    }
}

void EngineDriver::fightToTheEnd()
{
    fightUntil([this] { return battle().stage == Stage::Decided; });
}

} // namespace wt::test
