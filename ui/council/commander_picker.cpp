#include "ui/council/commander_picker.h"

#include "core/campaign/terms.h"
#include "ui/widgets/controls.h"

#include <QComboBox>

namespace wt {
namespace {
constexpr int randomRow = 1 + std::ssize(temperaments);
constexpr int scriptRow = randomRow + 1;
} // namespace

CommanderPicker::CommanderPicker(int side)
    : m_kind(named(new QComboBox, QStringLiteral("assumed%1").arg(side), tr("Commander")))
{
    m_kind->addItem({});
    for (const Temperament temperament : temperaments)
        m_kind->addItem(nameOf(temperament));
    QBoxLayout* cards = row({}, 4);
    for (int slot = 0; slot < council::scriptLength; ++slot) {
        m_cards[slot] =
            compactCombo(QStringLiteral("assumedCard%1_%2").arg(side).arg(slot), tr("Volley %1").arg(slot + 1), 3);
        cards->addWidget(m_cards[slot], 1);
        connect(m_cards[slot], &QComboBox::activated, this, &CommanderPicker::picked);
    }
    m_script = boxed(cards);
    fill(this, column({m_kind, m_script}, 4));
    m_script->hide();
    connect(m_kind, &QComboBox::activated, this, [this](int chosen) {
        m_script->setVisible(chosen == scriptRow);
        emit picked();
    });
}

void CommanderPicker::offerCards(const QStringList& names)
{
    if (names.isEmpty() || m_kind->count() > randomRow)
        return;
    m_kind->addItems({tr("At random"), tr("The same three cards every time")});
    for (QComboBox* card : m_cards)
        card->addItems(names);
}

council::Commander CommanderPicker::chosenOr(council::Commander own) const
{
    using Kind = council::Commander::Kind;
    const int chosen = m_kind->currentIndex();
    m_kind->setItemText(0, tr("Its own commander: %1").arg(nameOf(own.temperament)));
    if (chosen == scriptRow)
        return {.kind = Kind::Fixed,
                .script = council::scriptOf(m_cards[0]->currentIndex(), m_cards[1]->currentIndex(),
                                            m_cards[2]->currentIndex())};
    if (chosen == randomRow)
        return {Kind::Random};
    return chosen == 0 ? own : council::Commander{.temperament = temperaments[chosen - 1]};
}

} // namespace wt
