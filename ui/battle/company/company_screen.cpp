#include "ui/battle/company/company_screen.h"

#include "core/council/company/general.h"
#include "core/systems/company/chart.h"
#include "core/systems/company/scripts.h"
#include "ui/battle/choices.h"
#include "ui/battle/company/fields.h"
#include "ui/battle/company/standings.h"
#include "ui/battle/habit_boxes.h"
#include "ui/battle/hand.h"
#include "ui/battle/side_banner.h"
#include "ui/council/advice_dialog.h"
#include "ui/council/aside.h"

namespace wt::company {

CompanyScreen::CompanyScreen(const Seat& seat)
    : Screen(seat), m_muster(new FormStack), m_musterArea(scrolling(m_muster)),
      m_ground(named(new PictureView, "ground", tr("The ground"))), m_effect(new Label({}, Tone::Muted)),
      m_choice(compactCombo("inView", tr("The company in view"), 14)), m_unlock(button({}, "unlock")),
      m_lend(button(tr("Hand over…"), "handOver")), m_advice(button(tr("Advice…"), "askAdvice"))
{
    for (const int side : bothSides) {
        m_habits[side] = new HabitBoxes(
            side, [=, this](Habits habits) { m_seat.act([&](Umpire& umpire) { umpire.setHabits(side, habits); }); });
        m_banners[side] = new SideBanner(side, m_habits[side]);
        follow(side);
    }
    m_ground->setHeight(54);
    m_lend->setToolTip(tr("Let a player script this side on your laptop, with all else behind a curtain."));
    makeHand();
    m_step->leaveOutHabits();
    m_step->setMinimumHeight(scaled(200));
    for (QWidget* tool : std::initializer_list<QWidget*>{m_choice, m_advice, m_unlock, m_lend})
        m_step->addTool(tool);
    fill(this, column({{m_musterArea, 13}, {m_banners[0], 4}, m_ground, {m_step, 8}, {m_banners[1], 4}}, 6));
    connect(m_choice, &QComboBox::activated, this, &CompanyScreen::turnTo);
    connect(m_advice, &QPushButton::clicked, this, &CompanyScreen::advise);
    connect(m_lend, &QPushButton::clicked, this,
            [this] { handOver(m_seat, terms().companies.at(m_company).side, this); });
    connect(m_unlock, &QPushButton::clicked, this, [this] {
        const int other = m_pair[m_pair[0] == m_company ? 1 : 0];
        if (!m_seat.table().orders.as<Orders>().companies.at(other).locked ||
            m_seat.act([&](Umpire& umpire) { unlockScript(umpire, other); }))
            turnTo(other);
    });
}

void CompanyScreen::makeHand()
{
    QList<CardFace> faces;
    for (int card = 0; card < cardCount; ++card) {
        faces << faceOf(static_cast<Action>(card));
        faces.last().corner = QString::number(card + 1);
    }
    m_hand = named(new Hand(faces), "hand", tr("Hand"));
    m_effect->setObjectName("cardEffect");
    m_effect->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_step->setStage(m_cards = boxed(column({{m_hand, 1}, m_effect}, 3)));
    connect(m_hand, &Hand::hovered, this, &CompanyScreen::explain);
    connect(m_hand, &Hand::clicked, this, [this](int card) {
        const int side = terms().companies.at(m_company).side;
        place(side, m_banners[side]->script()->cursorSlot(), card);
    });
    connect(m_hand, &Hand::dropped, this, [this](int card, ScriptRow* row, int slot) {
        if (row)
            place(row == m_banners[0]->script() ? 0 : 1, slot, card);
    });
    explain(-1);
}

void CompanyScreen::follow(int side)
{
    const ScriptRow* row = m_banners[side]->script();
    const auto edit = [=, this](const std::function<void(Script&)>& change) {
        m_seat.act([&](Umpire& umpire) { editScript(umpire, m_pair[side], change); });
    };
    connect(row, &ScriptRow::cardTyped, this, [=, this](int card) { place(side, row->cursorSlot(), card); });
    connect(row, &ScriptRow::clicked, this, [=, this] { turnTo(m_pair[side]); });
    connect(row, &ScriptRow::swapRequested, this,
            [=](int slot, int other) { edit([&](Script& script) { std::swap(script.at(slot), script.at(other)); }); });
    connect(row, &ScriptRow::clearRequested, this,
            [=](int slot) { edit([&](Script& script) { script.at(slot).reset(); }); });
}

void CompanyScreen::refresh()
{
    const bool begun = state().progress.begun;
    const bool isMuster = !begun && !state().progress.outcome;
    m_muster->display(isMuster ? musterShape(m_seat) : QString(),
                      [this](Showings& showings) { return musterFields(m_seat, showings); });
    m_musterArea->setVisible(isMuster);
    const std::vector<int> open = unscripted(m_seat.fight());
    if (!open.empty() && std::ranges::count(open, m_company) == 0)
        m_company = open.front();
    m_cards->setVisible(!open.empty());
    m_lend->setVisible(!open.empty() && !m_seat.scripter());
    m_advice->setVisible(!open.empty() && !m_seat.scripter());
    m_choice->setVisible(state().companies.size() > 2);
    for (QWidget* part : std::initializer_list<QWidget*>{m_banners[0], m_banners[1], m_ground})
        part->setVisible(begun);
    if (begun)
        showCompanies();
    const int other = open.empty() ? nobody : m_pair[m_pair[0] == m_company ? 1 : 0];
    m_unlock->setVisible(other != nobody && !m_seat.scripter() &&
                         !m_seat.table().habits[terms().companies[other].side].onPaper &&
                         !m_seat.table().habits[terms().companies[other].side].computer);
    if (other != nobody) {
        const QString name =
            noMnemonic(fontMetrics().elidedText(qs(terms().companies[other].name), Qt::ElideRight, scaled(140)));
        m_unlock->setText(std::ranges::count(open, other) > 0 ? tr("Script %1 first").arg(name)
                                                              : tr("Unlock %1").arg(name));
    }
    m_step->display(heading(), stepShape(m_seat), [this](Showings& showings) { return stepFields(m_seat, showings); });
}

void CompanyScreen::showCompanies()
{
    m_pair = pairInView(m_seat.fight(), m_company);
    for (const int side : bothSides) {
        const Standing& own = state().companies[m_pair[side]];
        m_banners[side]->display(sideOf(m_seat.fight(), m_pair[side], m_seat.colourOf(side)),
                                 tr("A start of %1, less %2 lost, and %3 from its position")
                                     .arg(own.start)
                                     .arg(own.start - own.disposition)
                                     .arg(own.bonus));
        m_habits[side]->display(m_seat.table().habits[side]);
        m_habits[side]->setVisible(!m_seat.scripter() && !state().progress.outcome);
    }
    m_ground->setPicture(groundPicture(m_seat.fight().now(), m_seat.colours(), m_pair),
                         spokenGround(m_seat.fight().now()));
    offer(m_choice, namesIn(terms().companies), {});
    m_choice->setCurrentIndex(m_company == m_pair[1] ? m_company : m_pair[0]);
}

StepPanel::Heading CompanyScreen::heading() const
{
    if (state().progress.outcome)
        return {};
    const auto cardOf = [this](int side) {
        return state().companies[m_pair[side]].played[state().volley].value_or(Action::Hesitate);
    };
    switch (state().stage()) {
    case Stage::Contact:
        return {tr("Contact"),
                m_seat.table().rolls.size() > 2
                    ? words(rulebook(), say("contact-tied"))
                    : tr("Its winner has +2 disposition, and says whether there is a battle."),
                tr("Make contact")};
    case Stage::Muster:
        return {tr("Disposition"),
                state().contact ? words(rulebook(), say("contact-won", m_seat.sides()[*state().contact].name))
                                : QString(),
                tr("Muster")};
    case Stage::Script:
        if (m_cards->isHidden())
            return {tr("Exchange %1").arg(state().exchange + 1), tr("Wait until the scripts on paper are written."),
                    tr("Begin")};
        return {tr("%1 scripts exchange %2").arg(qs(terms().companies[m_company].name), number(state().exchange + 1)),
                {},
                tr("Lock"),
                m_seat.colourOf(terms().companies[m_company].side)};
    case Stage::Reveal:
        return {rulebook().turnName(state().volley + 1), {}, tr("Reveal")};
    case Stage::Clash:
        return {tr("%1 against %2").arg(words(rulebook(), cardOf(0)), words(rulebook(), cardOf(1))),
                meetingOf(cardOf(0), cardOf(1)), tr("Resolve")};
    case Stage::Spend:
        return {tr("Spend the successes"), tr("What is left over is lost."), tr("Buy")};
    case Stage::Scene:
        return {tr("A scene"), tr("The battle waits while you play the special action, or the Fight."), tr("Go on")};
    case Stage::Fatigue:
        break;
    }
    return {tr("Fatigue"), tr("Forte at Ob 1, +2 for each Charge and +1 for each Skirmish."), tr("Resolve")};
}

void CompanyScreen::takeFocus()
{
    if (!m_cards->isHidden()) {
        ScriptRow* row = m_banners[terms().companies[m_company].side]->script();
        row->moveToFirstEmpty();
        return row->setFocus();
    }
    for (QComboBox* card : m_step->findChildren<QComboBox*>(QRegularExpression("^card"))) {
        if (card->isVisible() && card->currentIndex() < 0)
            return card->setFocus();
    }
    Screen::takeFocus();
}

void CompanyScreen::advance()
{
    // With one card on paper named, Enter goes on to the next.
    const auto* named = qobject_cast<QComboBox*>(focusWidget());
    if (isScripting())
        lockOrBegin();
    else if (state().stage() != Stage::Reveal || !m_seat.table().objection || !named || named->currentIndex() < 0)
        return Screen::advance();
    takeFocus();
}

void CompanyScreen::lockOrBegin()
{
    const auto act = [company = m_company, locks = !m_cards->isHidden()](Umpire& umpire) {
        locks ? lockScript(umpire, company) : beginIfScripted(umpire);
    };
    if (std::ranges::none_of(m_seat.table().habits, &Habits::computer)) {
        m_seat.act(act);
        return;
    }
    m_seat.workspace().attempt([&] {
        editAside(m_seat.workspace(), this, tr("The computer is thinking…"),
                  [act, battle = m_seat.battle().id](Draft& draft) {
                      Umpire umpire(rulebook(), draft, battle);
                      act(umpire);
                  });
    });
}

void CompanyScreen::turnTo(int company)
{
    m_company = company;
    refresh();
    if (!m_cards->isHidden())
        m_banners[terms().companies[m_company].side]->script()->setFocus();
}

void CompanyScreen::place(int side, int slot, int card)
{
    const int company = m_pair[side];
    if (card >= cardCount || !m_seat.act([&](Umpire& umpire) {
            editScript(umpire, company, [&](Script& script) { script.at(slot) = static_cast<Action>(card); });
        }))
        return;
    m_banners[side]->script()->setCursorSlot(std::min(slot + 1, volleysPerExchange - 1));
    if (m_company != company || !m_banners[side]->script()->hasFocus())
        turnTo(company);
}

void CompanyScreen::advise()
{
    constexpr std::size_t mostScripts = 3;
    const int company = m_company;
    const int enemy = pairingsFor(terms(), state(), m_seat.table().orders.as<Orders>()).at(company);
    QList<CardFace> faces;
    for (int card = 0; card < cardCount; ++card)
        faces << faceOf(static_cast<Action>(card));
    const auto work = [company, enemy, sides = m_seat.sides(), terms = terms(), state = state()] {
        std::vector<council::Advice> all;
        explaining(rulebook(), [&] { all = adviceFor(Setup(sides, terms), state, company, enemy, mostScripts); });
        return all;
    };
    const auto use = [this, company](const council::Advice& advice) {
        m_seat.act([&](Umpire& umpire) {
            editScript(umpire, company, [&](Script& script) {
                std::ranges::transform(advice.cards, script.begin(), [](std::optional<int> card) {
                    return card ? std::optional(static_cast<Action>(*card)) : std::nullopt;
                });
            });
        });
        turnTo(company);
    };
    showAdvice({qs(terms().companies[company].name), faces, work, use}, this);
}

void CompanyScreen::explain(int card)
{
    const auto action = static_cast<Action>(card);
    m_effect->setText(card < 0 ? tr("Drag a card to each volley. Keys: 1–8 place a card · ← → move · Shift+← → swap · "
                                    "Delete takes it back")
                               : effectOf(action) + u' ' + menuTextOf(action).join(u" · "));
}

} // namespace wt::company
