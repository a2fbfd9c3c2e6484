#include "ui/battle/pitched/roll_row.h"

#include "core/base/text.h"
#include "core/rules/pitched/sources.h"
#include "core/systems/pitched/roll_words.h"
#include "ui/battle/choices.h"
#include "ui/battle/dice_row.h"
#include "ui/battle/pitched/test_dialog.h"
#include "ui/council/odds_strip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"

#include <QKeyEvent>
#include <QMenu>

namespace wt::pitched {
namespace {

bool sameRoll(const Request& a, const Request& b)
{
    return std::tie(a.side, a.roll, a.index) == std::tie(b.side, b.roll, b.index);
}

/// More successes than dice, with nothing to explain them.
bool isDoubtful(const Setup& setup, const Orders& orders, const Request& request)
{
    return request.lack == Lack::Nothing && throwBehind(setup, orders, request).successes > request.terms.total() &&
           !request.pool().open && !fateSpent(setup, orders, request);
}

bool anyDoubtful(const Setup& setup, const Orders& orders, const Questions& questions)
{
    return std::ranges::any_of(questions.rolls,
                               [&](const TableDice::Asked& asked) { return isDoubtful(setup, orders, asked.request); });
}

QWidget* firstWanted(const QList<RollRow*>& rows)
{
    for (const RollRow* row : rows) {
        if (QWidget* field = row->wanted())
            return field;
    }
    return nullptr;
}

} // namespace

RollRow::RollRow(const Seat& seat, const QString& name)
    : m_seat(seat), m_title(new Label({}, Tone::Muted)), m_successes(new NumberField(0, 99)),
      m_onesTitle(new Label(tr("Wall 1s"), Tone::Muted)),
      m_ones(named(new NumberField(0, mostFortStrength), name + "Ones", tr("1s on the wall dice"))),
      m_dice(new DiceRow), m_odds(new OddsStrip), m_roll(button(tr("Roll"), name + "Roll")),
      m_artha(button(tr("Artha"), name + "Artha")), m_aid(new QAction(tr("Help, Persona and Deeds dice…"), this)),
      m_fate(new QAction(this)), m_deeds(new QAction(tr("Deeds: reroll every failure"), this)),
      m_prompt(new Label({}, Tone::Accent)), m_rating(new RatingField),
      m_hesitation(named(new NumberField(0, 30), name + "Hesitation", tr("Hesitation"))),
      m_untrained(button(tr("Untrained"), name + "Untrained"))
{
    m_successes->setObjectName(name);
    m_odds->setObjectName(name + "Odds");
    m_successes->setFont(bodyFont(1.3, QFont::Bold));
    m_ones->setPlaceholderText("0");
    m_rating->setObjectName(name + "Rating");
    m_rating->setPlaceholderText("B4");
    m_roll->setToolTip(tr("Let the program roll this once."));
    m_artha->setToolTip(
        tr("Spend artha on this roll. For dice at the table it is only logged: type the new successes."));
    m_aid->setObjectName(name + "Aid");
    m_fate->setObjectName(name + "Fate");
    m_deeds->setObjectName(name + "Deeds");
    m_artha->setMenu(new QMenu(m_artha));
    m_artha->menu()->addActions({m_aid, m_fate, m_deeds});
    m_title->setMinimumWidth(scaled(66));
    m_answer = boxed(row({m_title, m_successes, m_onesTitle, m_ones, {m_dice, 1}, m_odds, m_roll, m_artha}, 6));
    m_question = boxed(row({m_prompt, m_rating, m_hesitation, m_untrained, stretch}, 6));
    fill(this, column({m_answer, m_question}, 0));
    m_question->hide();
    m_successes->installEventFilter(this);
    m_ones->installEventFilter(this);

    const auto act = [this](const std::function<void(Umpire&, const Request&)>& change) {
        return m_seat.act([&, request = m_asked.request](Umpire& umpire) { change(umpire, request); });
    };
    connect(m_successes, &TextField::committed, this,
            [=, this] { act([&](Umpire& u, const Request& r) { u.enter(r, m_successes->value()); }); });
    connect(m_ones, &TextField::committed, this,
            [=, this] { act([&](Umpire& u, const Request& r) { u.enterOnes(r, m_ones->value().value_or(0)); }); });
    connect(m_fate, &QAction::triggered, this,
            [=] { act([](Umpire& u, const Request& r) { u.spend(r, Artha::Fate); }); });
    connect(m_deeds, &QAction::triggered, this,
            [=] { act([](Umpire& u, const Request& r) { u.spend(r, Artha::Deeds); }); });
    connect(m_aid, &QAction::triggered, this, [this] { askForSteel(m_seat, m_asked.request.side, this); });
    connect(m_roll, &QPushButton::clicked, this, &RollRow::rollNow);
    connect(m_untrained, &QPushButton::clicked, this, &RollRow::goUntrained);
    connect(m_rating, &TextField::committed, this, [=, this] {
        const std::optional<bw::Rating> rating = m_rating->value();
        m_rating->display({});
        if (rating && act([&](Umpire& u, const Request& r) { u.learn(r.side, r.leader, qs(m_missing), *rating); }) &&
            m_wantsRoll)
            rollNow();
    });
    connect(m_hesitation, &TextField::committed, this, [=, this] {
        const std::optional<int> hesitation = m_hesitation->value();
        m_hesitation->display({});
        if (hesitation)
            act([&](Umpire& u, const Request& r) { u.learnHesitation(r.side, r.leader, *hesitation); });
    });
}

void RollRow::showRoll(const TableDice::Asked& asked, const QString& title)
{
    m_asked = asked;
    const Request& request = asked.request;
    const bw::Throw& thrown = throwBehind(m_seat.setup(), m_seat.pending(), request);
    const bw::Test test = testBehind(m_seat.setup(), m_seat.pending(), request);
    const bool byProgram = m_seat.table().habits[request.side].programRolls;
    const bool hasFaces = thrown.byProgram();
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    m_asking = request.lack != Lack::Nothing && request.leader >= 0 && !test.ability.empty() && !asked.answered &&
               (request.roll <= Roll::Steel || byProgram || m_wantsRoll);

    // The part that comes is shown first, so that the focus need not leave the row.
    (m_asking ? m_question : m_answer)->show();
    if (hadFocus && !(m_asking ? m_answer : m_question)->isHidden())
        (m_asking ? static_cast<QWidget*>(m_rating) : m_successes)->setFocus();
    (m_asking ? m_answer : m_question)->hide();
    if (m_asking) {
        showQuestion();
        return;
    }
    m_title->setText(title);
    m_successes->setAccessibleName(
        tr("%1: %2, %3").arg(rollerOf(m_seat.setup(), request), title, describePool(request)));
    m_successes->setValue(thrown.successes);
    m_successes->setReadOnly(hasFaces);
    m_ones->setRange(0, request.terms.fort);
    m_ones->setValue(thrown.ones > 0 ? std::optional(thrown.ones) : std::nullopt);
    m_ones->setReadOnly(hasFaces);
    m_ones->setVisible(request.terms.fort > 0);
    m_onesTitle->setVisible(request.terms.fort > 0);
    m_dice->setDice(shownDice(request.pool(), thrown));
    m_dice->setWarning(isDoubtful(m_seat.setup(), m_seat.pending(), request) ? tr("More than the dice. Was Fate spent?")
                                                                             : QString());
    m_odds->display(m_seat.oddsOf(asked));
    m_roll->setVisible(!thrown.successes);
    // Any other test gets its extra dice from its order.
    m_aid->setVisible(request.roll == Roll::Steel && !hasFaces);
    m_artha->setVisible(thrown.successes || m_aid->isVisible());
    m_fate->setText(request.pool().open ? tr("Fate: reroll one failure") : tr("Fate: open the 6s"));
    m_fate->setEnabled(thrown.successes && !fateSpent(m_seat.setup(), m_seat.pending(), request) &&
                       (!hasFaces || fateHelps(request.pool(), thrown)));
    m_deeds->setEnabled(thrown.successes && deedsSpent(m_seat.setup(), m_seat.pending(), request) < bw::mostDeeds);
}

bool RollRow::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    return (key == Qt::Key_Return || key == Qt::Key_Enter) && resolveWith(static_cast<NumberField*>(watched));
}

/// A volley's last number and its result are one step: one write, and one Undo to take back a slip.
bool RollRow::resolveWith(NumberField* field)
{
    const Request request = m_asked.request;
    const std::optional<int> typed = field->value();
    if (!field->isModified() || !typed || request.roll > Roll::Steel || (field == m_successes && m_ones->isVisible()))
        return false;
    Orders orders = m_seat.pending();
    bw::Throw& thrown = throwFor(std::get<Volley>(orders), request);
    if (field == m_successes)
        thrown.successes = typed;
    else
        thrown.ones = *typed;
    const Questions questions = questionsFor(m_seat.fight(), orders);
    if (!questions.ready || anyDoubtful(m_seat.setup(), orders, questions))
        return false;
    field->setModified(false);
    m_seat.act([&](Umpire& umpire) {
        if (field == m_successes)
            umpire.enter(request, typed);
        else
            umpire.enterOnes(request, *typed);
        umpire.resolve();
    });
    return true;
}

void RollRow::showQuestion()
{
    const Request& request = m_asked.request;
    const bw::Test test = testBehind(m_seat.setup(), m_seat.pending(), request);
    const Leader& leader = m_seat.setup().sides[request.side].forces.leaders[request.leader];
    const std::vector<std::string> parts = bw::partsOf(test.ability);
    m_missing = leader.abilities.find(parts.front()) ? parts.back() : parts.front();
    const bool wantsRating = request.lack == Lack::Ability;
    m_prompt->setText(tr("What is %1's %2?").arg(qs(leader.name), wantsRating ? qs(m_missing) : tr("Hesitation")));
    m_rating->setAccessibleName(m_prompt->text());
    m_hesitation->setVisible(!wantsRating);
    if (m_rating->hasFocus() && !wantsRating)
        m_hesitation->setFocus();
    m_rating->setVisible(wantsRating);
    m_untrained->setVisible(wantsRating && !test.untrained && !bw::isNeverUntrained(m_missing) &&
                            !bw::isStat(m_missing) && !bw::ignoresWounds(m_missing));
}

QWidget* RollRow::wanted() const
{
    if (isHidden() || m_asked.answered)
        return nullptr;
    if (m_asking)
        return m_asked.request.lack == Lack::Ability ? static_cast<QWidget*>(m_rating) : m_hesitation;
    return m_seat.table().habits[m_asked.request.side].programRolls && m_asked.request.lack == Lack::Nothing
               ? nullptr
               : m_successes;
}

QWidget* RollRow::followUp() const
{
    if (m_asking && m_question->isAncestorOf(window()->focusWidget()))
        return wanted();
    return m_successes->hasFocus() && m_asked.answered && m_ones->isVisible() && !m_ones->isReadOnly() ? m_ones
                                                                                                       : nullptr;
}

void RollRow::rollNow()
{
    m_wantsRoll = m_asked.request.lack != Lack::Nothing;
    if (m_wantsRoll) {
        showRoll(TableDice::Asked(m_asked), m_title->text());
        m_rating->setFocus();
        return;
    }
    m_successes->setFocus();
    m_seat.act([request = m_asked.request](Umpire& umpire) {
        umpire.roll([&](const Request& other) { return sameRoll(request, other); });
    });
}

void RollRow::goUntrained()
{
    const auto use = [this](const std::string& root) {
        if (m_seat.act([&, request = m_asked.request](Umpire& umpire) { umpire.learnUntrained(request, root); }) &&
            wanted())
            wanted()->setFocus();
    };
    offerRoots(m_untrained, m_missing, use);
}

bool awaitsProgram(const Seat& seat)
{
    return std::ranges::any_of(seat.questions().rolls, [&](const TableDice::Asked& asked) {
        return !asked.answered && seat.table().habits[asked.request.side].programRolls;
    });
}

void focusRolls(const QList<RollRow*>& rows, QPushButton* resolve)
{
    QWidget* field = firstWanted(rows);
    (field ? field : resolve)->setFocus(Qt::TabFocusReason);
}

void advanceRolls(const Seat& seat, const QList<RollRow*>& rows, QPushButton* resolve)
{
    for (const RollRow* row : rows) {
        if (QWidget* field = row->followUp()) {
            field->setFocus(Qt::TabFocusReason);
            return;
        }
    }
    const bool isWanted = firstWanted(rows) != nullptr;
    if (!isWanted && awaitsProgram(seat)) {
        const std::array habits = seat.table().habits;
        seat.act([&](Umpire& umpire) {
            umpire.roll([&](const Request& request) { return habits[request.side].programRolls; });
        });
    } else if (!isWanted && (resolve->hasFocus() || !anyDoubtful(seat.setup(), seat.pending(), seat.questions()))) {
        seat.act([](Umpire& umpire) { umpire.resolve(); });
        return;
    }
    focusRolls(rows, resolve);
}

} // namespace wt::pitched
