#include "ui/battle/pitched/script_page.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/council/pitched/counsel.h"
#include "core/rules/common/names.h"
#include "core/rules/pitched/suggestions.h"
#include "core/systems/pitched/faults.h"
#include "core/systems/pitched/roll_words.h"
#include "core/systems/pitched/words.h"
#include "ui/battle/hand.h"
#include "ui/battle/pitched/card_faces.h"
#include "ui/battle/pitched/handover.h"
#include "ui/battle/script_row.h"
#include "ui/council/advice_dialog.h"
#include "ui/council/trade_grid.h"
#include "ui/widgets/controls.h"

#include <QStackedLayout>

namespace wt::pitched {
namespace {

QList<CardFace> handOfCards()
{
    QList<CardFace> faces;
    for (const Action action : cards) {
        faces << faceOf(action);
        faces.last().corner = QString::number(faces.size());
    }
    return faces;
}

} // namespace

ScriptPage::ScriptPage(const Seat& seat, const std::array<ScriptRow*, 2>& rows)
    : Page(seat), m_rows(rows), m_title(Label::heading({})), m_switch(button({}, "switchSide")),
      m_lock(primaryButton(tr("Lock the script (Enter)"), "lock")), m_odds(button({}, "showTrades")),
      m_advice(button(tr("Advice…"), "askAdvice")), m_hand(named(new Hand(handOfCards()), "hand", tr("Hand"))),
      m_trades(new TradeGrid(handOfCards())), m_cards(new QStackedLayout),
      m_leaders(named(new LeaderTray, "leaders", tr("Leaders"))), m_effect(new Label),
      m_detail(new Label({}, Tone::Muted))
{
    m_effect->setObjectName("cardEffect");
    for (Label* line : {m_effect, m_detail})
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QPushButton* lend = button(tr("Hand over…"), "handOver");
    lend->setToolTip(tr("Let a player script this side on your laptop, with all else behind a curtain."));
    connect(lend, &QPushButton::clicked, this, [this] { handOver(this->seat(), m_side, this); });
    m_odds->setToolTip(tr("What each card can expect to deal and to take against each of the enemy's."));
    m_advice->setToolTip(tr("Ask the council for a few scripts, and its reasons."));
    m_cards->addWidget(m_hand);
    m_cards->addWidget(m_trades);
    QWidget* tray = scrolling(m_leaders);
    tray->setMinimumWidth(scaled(150));
    tray->setMaximumWidth(scaled(230));
    tray->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    fill(this,
         column({row({{m_title, 1}, m_odds, m_advice, m_switch, lend, m_lock}),
                 {row({{column({{m_cards, 1}, m_effect, m_detail}, 3), 11}, {tray, 2}}, 12), 1}}),
         14, 10);

    lend->setVisible(!seat.scripter());
    m_advice->setVisible(!seat.scripter());

    connect(m_odds, &QPushButton::clicked, this, [this] {
        m_cards->setCurrentIndex(1 - m_cards->currentIndex());
        turnTo(m_side);
    });
    connect(m_advice, &QPushButton::clicked, this, &ScriptPage::advise);
    connect(m_trades, &TradeGrid::clicked, m_hand, &Hand::clicked);
    connect(m_lock, &QPushButton::clicked, this, &ScriptPage::advance);
    connect(m_switch, &QPushButton::clicked, this, [this] {
        const int other = enemyOf(m_side);
        if (isOpen(other) || this->seat().act([&](Umpire& umpire) { umpire.unlock(other); }))
            turnTo(other);
    });
    connect(m_hand, &Hand::hovered, this, &ScriptPage::explain);
    connect(m_hand, &Hand::clicked, this, [this](int card) { place(m_side, m_rows[m_side]->cursorSlot(), card); });
    connect(m_hand, &Hand::dropped, this, [this](int card, ScriptRow* row, int slot) {
        if (row)
            place(row == m_rows[0] ? 0 : 1, slot, card);
    });
    connect(m_leaders, &LeaderTray::clicked, this,
            [this](int token) { assign(m_rows[m_side]->slotInQuestion(), token); });
    connect(m_leaders, &LeaderTray::dropped, this, [this](int token, ScriptRow* row, int slot) {
        if (row == m_rows[m_side])
            assign(slot, token);
    });
    for (const int side : bothSides)
        follow(side);
    explain(-1);
}

void ScriptPage::follow(int side)
{
    const ScriptRow* row = m_rows[side];
    connect(row, &ScriptRow::cardTyped, this, [=, this](int card) { place(side, row->cursorSlot(), card); });
    connect(row, &ScriptRow::clicked, this, [=, this] { turnTo(side); });
    connect(row, &ScriptRow::cursorMoved, this, [=, this] {
        if (row->hasFocus())
            turnTo(side);
    });
    connect(row, &ScriptRow::leaderStepped, this, [=, this](int slot, int step) {
        turnTo(side);
        stepLeader(slot, step);
    });
    connect(row, &ScriptRow::swapRequested, this, [=, this](int slot, int other) {
        seat().act([&](Umpire& umpire) { umpire.swapCards(side, slot, other); });
    });
    connect(row, &ScriptRow::clearRequested, this,
            [=, this](int slot) { seat().act([&](Umpire& umpire) { umpire.setCard(side, slot, {}); }); });
}

void ScriptPage::refresh()
{
    const int other = enemyOf(m_side);
    if (!isOpen(m_side) && isOpen(other)) {
        turnTo(other);
        return;
    }
    const State& state = seat().state();
    m_title->setText(tr("%1 scripts exchange %2").arg(seat().nameOf(m_side), number(state.exchange() + 1)));
    m_title->setColour(seat().colourOf(m_side));
    const QString name = noMnemonic(fontMetrics().elidedText(seat().nameOf(other), Qt::ElideRight, scaled(160)));
    m_switch->setText(isOpen(other) ? tr("Script %1 first").arg(name) : tr("Unlock %1").arg(name));
    m_switch->setVisible(!seat().table().habits[other].onPaper && !seat().table().habits[other].computer &&
                         !seat().scripter());
    m_lock->setEnabled(isComplete(seat().table().script(state.exchange(), m_side), state, m_side));
    showLeaders();
    showTrades();
}

void ScriptPage::takeFocus()
{
    m_side = isOpen(0) ? 0 : 1;
    m_rows[m_side]->moveToFirstEmpty();
    turnTo(m_side);
}

void ScriptPage::advance()
{
    if (m_rows[enemyOf(m_side)]->hasFocus())
        turnTo(enemyOf(m_side));
    const int side = m_side;
    seat().act([&](Umpire& umpire) { umpire.lock(side); });
}

bool ScriptPage::isOpen(int side) const
{
    const Habits& habits = seat().table().habits[side];
    return !habits.onPaper && !habits.computer && !seat().table().script(seat().state().exchange(), side).locked;
}

Card ScriptPage::cardAt(int side, int slot) const
{
    return seat().table().script(seat().state().exchange(), side).cards.at(slot);
}

void ScriptPage::turnTo(int side)
{
    if (!isOpen(side) || seat().moment() != Moment::Script)
        return;
    m_side = side;
    m_rows[side]->setFocus();
    refresh();
}

void ScriptPage::place(int side, int slot, int card)
{
    if (card >= std::ssize(cards) || !seat().act([&](Umpire& umpire) { umpire.setCard(side, slot, {cards[card]}); }))
        return;
    m_rows[side]->setCursorSlot(std::min(slot + 1, volleysPerExchange - 1));
    turnTo(side);
}

void ScriptPage::assign(int slot, int token)
{
    const std::string leader =
        seat().setup().sides[m_side].forces.leaders[seat().presentLeaders(m_side).at(token)].name;
    const Card card{cardAt(m_side, slot).action, leader};
    if (card.action)
        seat().act([&](Umpire& umpire) { umpire.setCard(m_side, slot, card); });
    else
        emit seat().workspace().noticed(tr("Put a card on that volley first, and then its leader."));
}

void ScriptPage::stepLeader(int slot, int step)
{
    const QList<LeaderTray::Token>& tokens = m_leaders->tokens();
    const auto chosen = std::ranges::find(tokens, true, &LeaderTray::Token::chosen);
    if (chosen != tokens.end())
        assign(slot, static_cast<int>((chosen - tokens.begin() + tokens.size() + step) % tokens.size()));
}

void ScriptPage::showLeaders()
{
    const Setup& setup = seat().setup();
    const State& state = seat().state();
    const Card card = cardAt(m_side, m_rows[m_side]->slotInQuestion());
    const NameList& abilities =
        setup.tables.abilities[indexOf(std::min(card.action.value_or(Action::Attack), Action::Ritual))];
    const std::string chosen =
        card.action ? bestTest(setup, state, m_side, abilities, card.leader).leader : std::string();
    QList<LeaderTray::Token> tokens;
    for (const int i : seat().presentLeaders(m_side)) {
        const Leader& leader = setup.sides[m_side].forces.leaders[i];
        const bw::Test test = bestTest(setup, state, m_side, abilities, leader.name);
        const std::optional<bw::Rating> rating = leader.abilities.find(test.ability);
        QStringList detail{abilityOf(test) + u' ' + (rating ? qs(toString(*rating)) : "?"),
                           bw::ignoresWounds(test.ability) ? QString()
                                                           : describePenalty(state.sides[m_side].leaders[i].wounds)};
        detail.removeAll(QString());
        tokens << LeaderTray::Token{qs(leader.name), detail.join(", "), leader.name == chosen};
    }
    m_leaders->setTokens(tokens, seat().colourOf(m_side));
}

void ScriptPage::showTrades()
{
    m_odds->setVisible(seat().showsOdds());
    if (!seat().showsOdds())
        m_cards->setCurrentWidget(m_hand);
    const bool isShown = m_cards->currentWidget() == m_trades;
    m_odds->setText(isShown ? tr("Cards") : tr("Odds"));
    m_detail->setVisible(!isShown);
    if (!isShown) {
        explain(-1);
        return;
    }
    const int slot = std::max(m_rows[m_side]->cursorSlot(), seat().state().slot());
    const Opening opening = openingOf(seat().fight());
    try {
        m_trades->display(explained(opening.setup, [&] { return tradesOf(opening, m_side, slot); }));
        m_effect->setText(tr("Volley %1: your card down the side, theirs along the top.").arg(slot + 1) +
                          (needsStandIns(opening) ? u' ' + describeStandIns() : QString()));
    } catch (const Error& error) {
        m_trades->display({});
        m_effect->setText(error.message());
    }
}

void ScriptPage::advise()
{
    constexpr std::size_t mostScripts = 3;
    const int side = m_side;
    QList<CardFace> faces;
    for (const Action action : cards)
        faces << faceOf(action);
    const auto work = [side, opening = openingOf(seat().fight())] {
        return explained(opening.setup, [&] { return adviceFor(opening, side, mostScripts); });
    };
    const auto use = [this, side](const council::Advice& advice) {
        seat().act([&, first = seat().state().slot()](Umpire& umpire) {
            for (int slot = first; slot < volleysPerExchange; ++slot)
                umpire.setCard(side, slot, advice.cards[slot] ? Card{cards[*advice.cards[slot]]} : Card());
        });
        turnTo(side);
    };
    const auto remark = [](const council::Advice& advice) {
        if (std::ranges::count(advice.cards, static_cast<int>(Action::Retreat)) == 0)
            return QString();
        return advice.flees ? tr("You are outmatched: Retreat with the whole army.")
                            : tr("Retreat with only part of the army, so that the battle goes on.");
    };
    showAdvice({seat().nameOf(side), faces, work, use, remark}, this);
}

void ScriptPage::explain(int card)
{
    if (card < 0) {
        m_effect->setText(tr("Drag a card to each volley, and a leader onto the card. The best leader is suggested."));
        m_detail->setText(
            tr("Keys: 1–8 place a card · ↑ ↓ change its leader · ← → move · Shift+← → swap · Delete takes it back"));
        return;
    }
    const Tables& tables = seat().setup().tables;
    m_effect->setText(tr("%1: %2 %3").arg(nameOf(cards[card]), effectOf(cards[card]), catchOf(cards[card])));
    m_detail->setText(
        tr("Unit bonus: %1 · Tests %2").arg(unitBonusOf(cards[card], tables), listedNames(tables.abilities[card])));
}

} // namespace wt::pitched
