#include "ui/battle/pitched/order_panel.h"

#include "core/base/text.h"
#include "core/rules/pitched/play.h"
#include "core/rules/pitched/sources.h"
#include "core/rules/pitched/suggestions.h"
#include "core/systems/pitched/roll_words.h"
#include "core/systems/pitched/words.h"
#include "ui/battle/choices.h"
#include "ui/battle/pitched/roll_row.h"
#include "ui/battle/pitched/test_dialog.h"
#include "ui/battle/pitched/troops_dialog.h"
#include "ui/widgets/chips.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"

#include <QComboBox>
#include <QKeyEvent>

namespace wt::pitched {
namespace {

QString suffixed(const char* name, int side)
{
    return QLatin1String(name) + QString::number(side);
}

} // namespace

OrderPanel::OrderPanel(const Seat& seat, int side)
    : m_seat(seat), m_side(side), m_headline(new Label),
      m_bonus(button(tr("FoRKs, help, artha…"), suffixed("bonus", side))),
      m_card(compactCombo(suffixed("card", side), tr("Card"))),
      m_leader(compactCombo(suffixed("leader", side), tr("Leader"))),
      m_ability(compactCombo(suffixed("ability", side), tr("Ability"))), m_troops(new ElidingButton),
      m_amountTitle(new Label({}, Tone::Muted)), m_amount(new NumberField(0, 99)),
      m_terms(named(new ChipBar, suffixed("terms", side), tr("The pool, term by term"))),
      m_rolls{new RollRow(seat, suffixed("roll", side)), new RollRow(seat, suffixed("secondRoll", side))}
{
    m_headline->setObjectName(suffixed("headline", side));
    m_headline->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_troops->setObjectName(suffixed("troops", side));
    m_amount->setObjectName(suffixed("amount", side));
    for (const Action action : cards)
        m_card->addItem(QString::number(m_card->count() + 1) + u' ' + nameOf(action));
    m_card->setPlaceholderText(tr("Type 1–8"));
    m_card->installEventFilter(this);
    m_headline->installEventFilter(this);
    m_terms->setFixedHeight(scaled(46));
    for (RollRow* roll : m_rolls)
        roll->setMaximumHeight(scaled(110));
    fill(this, column({row({{m_headline, 1}, m_bonus}),
                       row({{m_card, 4}, {m_leader, 4}, {m_ability, 4}, {m_troops, 5}}, 6),
                       row({{m_terms, 1}, m_amountTitle, m_amount}, 6),
                       {m_rolls[0], 20},
                       {m_rolls[1], 20},
                       stretch},
                      5));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    connect(m_card, &QComboBox::activated, this, &OrderPanel::nameCard);
    connect(m_leader, &QComboBox::textActivated, this, [this](const QString& name) {
        m_seat.act([&](Umpire& umpire) { umpire.nameLeader(m_side, name.toStdString()); });
    });
    connect(m_ability, &QComboBox::textActivated, this, [this](const QString& ability) {
        const bw::Test test =
            bestTest(m_seat.setup(), m_seat.state(), m_side, {ability.toStdString()}, order().test.leader);
        m_seat.act([&](Umpire& umpire) { umpire.editOrder(m_side, [&](Order& changed) { changed.test = test; }); });
    });
    connect(m_amount, &TextField::committed, this, &OrderPanel::setAmount);
    connect(m_troops, &QPushButton::clicked, this, [this] { askForTroops(m_seat, m_side, this); });
    connect(m_bonus, &QPushButton::clicked, this, [this] { askForOrder(m_seat, m_side, this); });
}

QWidget* OrderPanel::cardBox() const
{
    return m_card;
}

void OrderPanel::refresh()
{
    const Action action = actionIn(*m_seat.table().revealed, m_seat.state(), m_side);
    std::vector<TableDice::Asked> rolls = m_seat.questions().rolls;
    std::erase_if(rolls, [&](const TableDice::Asked& asked) { return asked.request.side != m_side; });

    m_headlineParts = headline(action, rolls);
    fitHeadline();
    m_headline->setColour(m_seat.colourOf(m_side));
    showOrder(action, rolls);
    showAmount(action, rolls);

    // A Counterattack's two pools share most of their terms.
    QList<Chip> chips;
    for (const TableDice::Asked& asked : rolls) {
        Request whole = asked.request;
        whole.terms.otherPool = 0;
        for (const Term& term : termsOf(m_seat.setup(), m_seat.pending(), whole)) {
            if (const Chip chip{term.text, term.hurts ? Tone::Bad : Tone::Text, term.why}; !chips.contains(chip))
                chips << chip;
        }
    }
    m_terms->setChips(chips);

    for (std::size_t i = 0; i < m_rolls.size(); ++i) {
        if (i < rolls.size()) {
            const Roll roll = rolls[i].request.roll;
            m_rolls[i]->showRoll(rolls[i], roll == Roll::Attack    ? tr("Attack")
                                           : roll == Roll::Defence ? tr("Defence")
                                           : roll == Roll::Steel   ? tr("Steel")
                                                                   : tr("Successes"));
        }
        m_rolls[i]->setVisible(i < rolls.size());
    }
}

void OrderPanel::showOrder(Action action, const std::vector<TableDice::Asked>& rolls)
{
    const bool acts = action != Action::Hesitate;
    const bool awaits = awaitsCard(m_seat.fight(), m_side);
    const auto hasFaces = [&](const TableDice::Asked& asked) {
        return asked.request.roll != Roll::Steel &&
               throwBehind(m_seat.setup(), m_seat.pending(), asked.request).byProgram();
    };
    const bool isRolled = std::ranges::any_of(rolls, hasFaces);
    m_card->setCurrentIndex(acts ? static_cast<int>(action) : -1);
    m_card->setVisible(awaits || (acts && m_seat.table().habits[m_side].onPaper));
    for (QWidget* control : std::initializer_list<QWidget*>{m_leader, m_ability, m_troops, m_bonus})
        control->setVisible(acts || awaits);
    for (QWidget* control : std::initializer_list<QWidget*>{m_leader, m_ability, m_troops, m_bonus, m_amount})
        control->setEnabled(acts && !isRolled);
    m_card->setEnabled(!isRolled);

    const bw::Test test = acts ? order().test : bw::Test();
    QStringList abilities =
        acts ? abilityNames(m_seat.actors(m_side), test.leader, m_seat.setup().tables.abilities[indexOf(action)])
             : QStringList();
    if (acts && !abilities.contains(skillOf(test)))
        abilities.prepend(skillOf(test));
    offer(m_leader, leaderNames(m_seat.actors(m_side)), qs(test.leader));
    offer(m_ability, abilities, skillOf(test));
    m_troops->setText(acts ? noMnemonic(describe(action == Action::Coerce ? Troops() : order().troops)) : QString());
    m_troops->setToolTip(plainTip(acts ? tr("Troops: %1").arg(describe(order().troops)) : QString()));
    if (action == Action::Coerce)
        m_troops->setEnabled(false);
}

/// The one number that some actions choose before they roll.
void OrderPanel::showAmount(Action action, const std::vector<TableDice::Asked>& rolls)
{
    const Request* request = rolls.empty() || rolls[0].request.roll == Roll::Steel ? nullptr : &rolls[0].request;
    QString title;
    if (request && action == Action::Counterattack && rolls.size() > 1) {
        title = tr("In defence");
        m_amount->setRange(1, 99);
        m_amount->setValue(std::max(1, -request->terms.otherPool));
    } else if (request && action == Action::Defend && !request->baseOb && m_seat.state().sides[m_side].fort() > 0) {
        title = tr("Wall dice");
        m_amount->setRange(0, m_seat.state().sides[m_side].fort());
        m_amount->setValue(request->terms.fort);
    } else if (request && request->baseOb &&
               (action == Action::Coerce || (action == Action::Ritual && order().spell))) {
        title = tr("Ob");
        m_amount->setRange(action == Action::Coerce ? leastCoerceOb : 1, 99);
        m_amount->setValue(request->baseOb);
    }
    m_amountTitle->setText(title);
    m_amount->setAccessibleName(title);
    m_amountTitle->setVisible(!title.isEmpty());
    m_amount->setVisible(!title.isEmpty());
}

std::pair<QString, QString> OrderPanel::headline(Action action, const std::vector<TableDice::Asked>& rolls) const
{
    const QString side = m_seat.nameOf(m_side);
    if (awaitsCard(m_seat.fight(), m_side))
        return {tr("What did %1 script?"), side};
    if (rolls.empty()) {
        if (action == Action::Hesitate)
            return {tr("%1 hesitates"), side};
        if (!m_seat.questions().objection.isEmpty())
            return {"%1", side};
        return {action == Action::Ritual && !m_seat.questions().ready ? tr("%1 rolls last") : tr("%1 does not roll"),
                side};
    }
    const Request& last = rolls.back().request;
    const QString roller = rollerOf(m_seat.setup(), last);
    if (last.lack != Lack::Nothing)
        return {tr("%1 rolls"), roller};
    if (last.roll == Roll::Defence)
        return {tr("Attack %1D, defence %2").arg(number(rolls[0].request.terms.total()), describePool(last)), {}};
    return {filled(last.roll == Roll::Steel ? tr("%1 tests Steel, %2") : tr("%1 rolls %2"), {"%1", describePool(last)}),
            roller};
}

/// The name gives way, so that the pool is always there to read.
void OrderPanel::fitHeadline()
{
    const auto& [pattern, name] = m_headlineParts;
    const QFontMetrics metrics = m_headline->fontMetrics();
    const int room = m_headline->width() - metrics.horizontalAdvance(filled(pattern, {})) - 2;
    m_headline->setText(filled(pattern, {metrics.elidedText(name, Qt::ElideRight, room)}));
}

void OrderPanel::nameCard(int card)
{
    if (order().action != cards.at(card))
        m_seat.act([&](Umpire& umpire) { umpire.nameCard(m_side, cards.at(card)); });
}

void OrderPanel::setAmount()
{
    m_seat.act([&](Umpire& umpire) {
        umpire.editOrder(m_side, [&](Order& changed) {
            if (changed.action == Action::Counterattack)
                changed.defenceDice = m_amount->value().value_or(1);
            else
                (changed.action == Action::Defend ? changed.fortDice : changed.ob) = m_amount->value();
        });
    });
}

bool OrderPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_headline && (event->type() == QEvent::Resize || event->type() == QEvent::FontChange))
        fitHeadline();
    const int card = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() - Qt::Key_1 : -1;
    if (card < 0 || card >= std::ssize(cards))
        return false;
    nameCard(card);
    m_leader->setFocus(Qt::TabFocusReason);
    return true;
}

void OrderPanel::resizeEvent(QResizeEvent*)
{
    const bool isRoomy = height() > scaled(300);
    m_headline->setFont(bodyFont(width() > scaled(600) ? 1.7 : 1.2, QFont::Bold));
    layout()->setSpacing(scaled(isRoomy ? 12 : 5));
}

} // namespace wt::pitched
