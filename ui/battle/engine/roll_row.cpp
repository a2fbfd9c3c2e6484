#include "ui/battle/engine/roll_row.h"

#include "ui/battle/choices.h"
#include "ui/battle/engine/dialogs.h"
#include "ui/widgets/chips.h"

#include <QKeyEvent>
#include <QMenu>

#include <numeric>

namespace wt::engine {

std::vector<ShownDie> diceOf(const Roll& roll)
{
    const bw::Throw& thrown = roll.answer.thrown;
    const std::vector<int>& faces = thrown.details.faces;
    if (const auto* wheel = std::get_if<bw::Pool>(&roll.pool))
        return shownDice(roll.lack == Lack::Ability ? bw::Pool{0, wheel->shade} : *wheel, thrown);
    std::vector<ShownDie> dice;
    if (const auto* eights = std::get_if<fs3::Pool>(&roll.pool)) {
        const int count = faces.empty() ? std::max(roll.veiled ? 0 : eights->rolled(), thrown.successes.value_or(0))
                                        : static_cast<int>(faces.size());
        for (int i = 0; i < std::min(count, fs3::mostDice); ++i) {
            const bool hits = faces.empty() ? i < thrown.successes : fs3::isHit(faces[i], eights->edition);
            dice.push_back(
                {faces.empty() ? (hits ? tickedFace : 0) : eightSided + faces[i], hits, !hits && thrown.successes});
        }
        return dice;
    }
    const auto& summed = std::get<sifrp::Pool>(roll.pool);
    std::vector<int> best = faces;
    std::ranges::sort(best, std::greater());
    best.resize(faces.empty() && !roll.veiled ? summed.rolled() : best.size());
    for (int i = 0; i < std::ssize(best); ++i) {
        const bool isKept = roll.veiled || i < summed.kept();
        dice.push_back({best[i], isKept && !faces.empty(), !isKept});
    }
    return dice;
}

bool isDoubtful(const Roll& roll)
{
    if (!roll.score() || roll.answer.thrown.byProgram() || roll.lack != Lack::Nothing ||
        roll.answer.thrown.details.fate)
        return false;
    if (const auto* wheel = std::get_if<bw::Pool>(&roll.pool))
        return roll.score() > wheel->dice && !wheel->open;
    const Spread& spread = spreadOf(roll.pool);
    return roll.score() < spread.least() || roll.score() > spread.most();
}

RollRow::RollRow(const Seat& seat, const QString& name)
    : m_seat(seat), m_title(new Label), m_pool(new Label({}, Tone::Accent)), m_brief(new Label({}, Tone::Muted)),
      m_terms(named(new ChipBar, name + "Terms", tr("What makes the pool"))), m_unit(new Label({}, Tone::Muted)),
      m_score(new NumberField(0, 99)), m_dice(new DiceRow), m_odds(new OddsStrip), m_prompt(new Label({}, Tone::Muted)),
      m_rating(new RatingField), m_hesitation(named(new NumberField(0, 30), name + "Hesitation", tr("Hesitation"))),
      m_untrained(button(tr("Untrained"), name + "Untrained")), m_throw(button(tr("Roll"), name + "Roll")),
      m_fate(new QAction(this)), m_deeds(new QAction(tr("Deeds: reroll every failure"), this))
{
    m_score->setObjectName(name);
    m_odds->setObjectName(name + "Odds");
    m_score->setFont(bodyFont(1.2, QFont::Bold));
    m_score->setFixedWidth(scaled(56));
    m_score->installEventFilter(this);
    m_pool->setObjectName(name + "Pool");
    m_pool->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    m_brief->setFont(bodyFont(0.9));
    for (QWidget* part : std::initializer_list<QWidget*>{m_brief, m_prompt, m_terms})
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_prompt->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_rating->setObjectName(name + "Rating");
    m_rating->setPlaceholderText("B4");
    m_throw->setToolTip(tr("Let the program roll this once."));
    QPushButton* more = button(tr("More"), name + "More");
    more->setMenu(new QMenu(more));
    more->menu()->addAction(tr("Change the pool…"), this, [this] { askToAdjust(m_seat, m_roll, this); });
    more->menu()->addActions({m_fate, m_deeds});
    fill(this, column({row({m_title, m_pool, {m_brief, 1}}), m_terms,
                       row({m_unit,
                            m_score,
                            {m_dice, 1},
                            m_odds,
                            {m_prompt, 1},
                            m_rating,
                            m_hesitation,
                            m_untrained,
                            m_throw,
                            more},
                           6)},
                      3));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connectFields();
}

void RollRow::connectFields()
{
    const auto act = [this](const std::function<void(Umpire&, const Roll&)>& change) {
        m_seat.act([&, roll = m_roll](Umpire& umpire) { change(umpire, roll); });
    };
    connect(m_score, &TextField::committed, this,
            [=, this] { act([&](Umpire& u, const Roll& r) { u.enter(r.answer.call, m_score->value()); }); });
    connect(m_fate, &QAction::triggered, this,
            [=] { act([](Umpire& u, const Roll& r) { u.spend(r.answer.call, Artha::Fate); }); });
    connect(m_deeds, &QAction::triggered, this,
            [=] { act([](Umpire& u, const Roll& r) { u.spend(r.answer.call, Artha::Deeds); }); });
    connect(m_throw, &QPushButton::clicked, this, &RollRow::rollNow);
    connect(m_untrained, &QPushButton::clicked, this, &RollRow::goUntrained);
    connect(m_rating, &TextField::committed, this, [=, this] {
        const std::optional<bw::Rating> rating = m_rating->value();
        m_rating->display({});
        if (rating && m_roll.tested)
            act([&](Umpire& u, const Roll& r) {
                u.learn(r.answer.call.side, r.tested->test.leader, qs(missingIn(m_seat.sides(), r)), *rating);
            });
    });
    connect(m_hesitation, &TextField::committed, this, [=, this] {
        const std::optional<int> hesitation = m_hesitation->value();
        m_hesitation->display({});
        if (hesitation && m_roll.tested)
            act([&](Umpire& u, const Roll& r) {
                u.learnHesitation(r.answer.call.side, r.tested->test.leader, *hesitation);
            });
    });
}

void RollRow::display(const Roll& roll, Room room)
{
    const bw::Throw& thrown = roll.answer.thrown;
    const bool isSummed = std::holds_alternative<sifrp::Pool>(roll.pool);
    const bool isBrief = room == Room::Tight;
    if (roll == m_roll && room == m_room && m_score->value() == roll.score())
        return;
    if (std::exchange(m_room, room) != room) {
        for (Label* label : {m_title, m_pool})
            label->setFont(bodyFont(room == Room::Ample ? 1.25 : 1, QFont::DemiBold));
        m_dice->setMinimumHeight(scaled(room == Room::Ample ? 76 : 28));
        layout()->setSpacing(scaled(room == Room::Ample ? 8 : 3));
    }
    m_roll = roll;
    QList<Chip> chips;
    QStringList terms;
    for (const Term& term : termsOf(m_seat.rulebook(), roll)) {
        chips << Chip{term.text, term.hurts ? Tone::Bad : Tone::Text, term.why};
        terms << term.text;
    }
    m_title->setText(words(m_seat.rulebook(), roll.title));
    m_pool->setText(describePool(roll));
    m_pool->setToolTip(plainTip(terms.join(u'\n')));
    m_brief->setText(isBrief ? terms.join(u", ") : QString());
    m_terms->setChips(chips);
    m_terms->setVisible(!isBrief && !chips.isEmpty());
    m_unit->setText(isSummed                                       ? tr("Total")
                    : std::holds_alternative<fs3::Pool>(roll.pool) ? tr("Hits")
                                                                   : tr("Successes"));
    m_score->setAccessibleName(tr("%1, %2").arg(m_title->text(), m_pool->text()));
    m_score->setAccessibleDescription(terms.join(u", "));
    m_score->setToolTip(isSummed ? tr("The total, with what is added to the dice.") : tr("How many dice succeeded."));
    m_score->setRange(isSummed ? -999 : 0, isSummed ? 999 : 99);
    m_score->setValue(roll.score());
    m_score->setReadOnly(thrown.byProgram());
    m_dice->setDice(diceOf(roll));
    m_dice->setWarning(isDoubtful(roll) ? tr("These dice cannot score that.") : QString());
    m_throw->setVisible(!roll.score() && roll.lack == Lack::Nothing);
    showQuestion();

    const auto* wheel = std::get_if<bw::Pool>(&roll.pool);
    for (QAction* artha : {m_fate, m_deeds})
        artha->setVisible(wheel && roll.tested);
    if (!wheel || !roll.tested)
        return;
    m_fate->setText(wheel->open ? tr("Fate: reroll one failure") : tr("Fate: open the 6s"));
    m_fate->setEnabled(roll.score() && !thrown.details.fate && (!thrown.byProgram() || fateHelps(*wheel, thrown)));
    m_deeds->setEnabled(roll.score() && roll.tested->test.deeds + thrown.details.deedsRerolls < bw::mostDeeds);
}

void RollRow::displayOdds(std::optional<council::RollOdds> odds)
{
    m_odds->display(std::move(odds));
}

void RollRow::showQuestion()
{
    const Lack lack = m_roll.isAnswered() ? Lack::Nothing : m_roll.lack;
    const std::string missing = lack == Lack::Ability ? missingIn(m_seat.sides(), m_roll) : std::string();
    if (lack == Lack::Nothing && (m_rating->hasFocus() || m_hesitation->hasFocus() || m_untrained->hasFocus()))
        m_score->setFocus();
    m_prompt->setText(lack == Lack::Nothing ? QString()
                                            : tr("%1?").arg(lack == Lack::Ability ? qs(missing) : tr("Hesitation")));
    m_prompt->setToolTip(plainTip(describeLack(m_roll)));
    m_rating->setAccessibleName(describeLack(m_roll));
    m_dice->setVisible(lack == Lack::Nothing);
    m_prompt->setVisible(lack != Lack::Nothing);
    m_rating->setVisible(lack == Lack::Ability);
    m_hesitation->setVisible(lack == Lack::Hesitation);
    m_untrained->setVisible(lack == Lack::Ability && !m_roll.tested->test.untrained && !bw::isNeverUntrained(missing) &&
                            !bw::isStat(missing));
}

QWidget* RollRow::wanted() const
{
    if (isHidden() || m_roll.isAnswered())
        return nullptr;
    if (m_roll.lack == Lack::Hesitation)
        return m_hesitation;
    if (!m_seat.table().habits[m_roll.answer.call.side].programRolls)
        return m_score;
    return m_roll.lack == Lack::Ability ? m_rating : nullptr;
}

bool RollRow::eventFilter(QObject*, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const std::optional<int> typed = m_score->value();
    if ((key != Qt::Key_Return && key != Qt::Key_Enter) || !m_score->isModified() || !typed)
        return false;
    m_score->setModified(false);
    emit scored(Call(m_roll.answer.call), *typed);
    return true;
}

void RollRow::rollNow()
{
    m_score->setFocus();
    m_seat.act([call = m_roll.answer.call](Umpire& umpire) {
        umpire.roll([&](const Call& other) { return other == call; }, false);
    });
}

void RollRow::goUntrained()
{
    const auto use = [this](const std::string& root) {
        m_seat.act([&, roll = m_roll](Umpire& umpire) {
            const bw::Test& test = roll.tested->test;
            umpire.adjust(roll.answer.call, bw::Test{test.leader, root, true, test.ability}, roll.answer.dice,
                          roll.answer.reason);
            umpire.learn(roll.answer.call.side, test.leader, qs(test.ability), {});
        });
    };
    offerRoots(m_untrained, m_roll.tested->test.ability, use);
}

} // namespace wt::engine
