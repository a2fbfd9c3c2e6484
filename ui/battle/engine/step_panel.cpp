#include "ui/battle/engine/step_panel.h"

#include "core/systems/engine/engine_counsel.h"
#include "ui/battle/engine/outcome_page.h"
#include "ui/battle/engine/roll_row.h"
#include "ui/battle/habit_boxes.h"
#include "ui/battle/text_block.h"

#include <QScrollArea>

namespace wt::engine {
namespace {

constexpr std::size_t usualMostRows = 9;

bool isReady(const Table& table)
{
    return !table.objection && std::ranges::all_of(table.rolls, &Roll::isAnswered) &&
           std::ranges::none_of(table.rolls, isDoubtful);
}

} // namespace

StepPanel::StepPanel(const Seat& seat)
    : m_seat(seat), m_title(Label::heading({})), m_hint(new Label({}, Tone::Muted)), m_tools(row({}, 6)),
      m_rollAll(button(tr("Roll the rest"), "rollAll")), m_next(primaryButton({}, "next")),
      m_objection(new Label({}, Tone::Bad)), m_fields(new FormStack), m_news(new TextBlock(Tone::Text))
{
    m_title->setObjectName("stepTitle");
    m_hint->setObjectName("stepHint");
    m_objection->setObjectName("objection");
    m_news->setObjectName("news");
    m_news->setFont(bodyFont(1.15));
    m_news->setAlignment(Qt::AlignCenter);
    m_rollAll->setToolTip(tr("The program makes every roll that is left in this step, for both sides."));
    for (Label* line : {m_hint, m_objection})
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const int side : bothSides) {
        Column& part = m_columns[side];
        part.name = Label::caption({});
        part.habits = new HabitBoxes(
            side, [=, this](Habits habits) { m_seat.act([&](Umpire& umpire) { umpire.setHabits(side, habits); }); });
        part.habits->leaveOutPaper();
        part.rows = column({}, 8);
        part.box = boxed(column({row({{part.name, 1}, part.habits}), part.rows, stretch}, 4));
        part.box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_top = boxed(row({m_title, {m_hint, 1}, m_tools, m_rollAll, m_next}, 10));
    m_body = scrolling(boxed(column({m_fields, {row({{m_columns[0].box, 1}, {m_columns[1].box, 1}}, 22), 1}}, 10)));
    m_body->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    fill(this, column({m_top, m_objection, {m_body, 1}, {m_news, 1}}), 14, 10);
    setOutlined(true);
    connect(m_next, &QPushButton::clicked, this, &StepPanel::advanceRequested);
    connect(m_rollAll, &QPushButton::clicked, this, [this] { rollFor({true, true}); });
}

void StepPanel::display(const Heading& heading, const QString& shape, const FormStack::Build& build)
{
    const Table& table = m_seat.table();
    const bool isOver = m_seat.progress().outcome.has_value();
    const bool isStaged = m_stage && !m_stage->isHidden();
    const auto awaitsProgram = [&](const Roll& roll) {
        return !roll.isAnswered() && table.habits[roll.answer.call.side].programRolls;
    };
    if (isOver && !m_outcome)
        static_cast<QBoxLayout*>(layout())->insertWidget(0, m_outcome = new OutcomePage(m_seat), 3);
    if (m_outcome)
        m_outcome->refresh();
    m_top->setVisible(!isOver);
    m_title->setText(heading.title);
    m_title->setColour(heading.colour);
    m_hint->setText(heading.hint);
    m_next->setText(tr("%1 (Enter)")
                        .arg(std::ranges::any_of(table.rolls, awaitsProgram) && !m_isHasty ? tr("Roll")
                                                                                           : noMnemonic(heading.verb)));
    m_rollAll->setVisible(
        std::ranges::any_of(table.rolls, [&](const Roll& roll) { return !roll.isAnswered() && !awaitsProgram(roll); }));
    m_objection->setText(table.objection && !isStaged ? words(m_seat.rulebook(), *table.objection) : QString());
    m_objection->setVisible(!m_objection->text().isEmpty());
    m_fields->display(shape, build);
    showRolls();
    const bool hasBody = !shape.isEmpty() || !table.rolls.empty();
    m_body->setVisible(hasBody);
    showNews(!hasBody && !isOver && !isStaged && m_seat.progress().begun);
    const bool isBare = !hasBody && !isOver && !isStaged && m_news->isHidden();
    setSizePolicy(QSizePolicy::Ignored, isBare ? QSizePolicy::Fixed : QSizePolicy::Ignored);
}

void StepPanel::setStage(QWidget* stage)
{
    static_cast<QBoxLayout*>(layout())->addWidget(m_stage = stage, 3);
}

void StepPanel::pinFields()
{
    auto* parts = static_cast<QBoxLayout*>(layout());
    parts->insertWidget(parts->indexOf(m_body), m_fields);
}

void StepPanel::addTool(QWidget* tool)
{
    m_tools->addWidget(tool);
}

void StepPanel::showRolls()
{
    const std::vector<Roll>& rolls = m_seat.table().rolls;
    std::array<std::size_t, 2> counts{};
    const bool showsOdds = m_seat.workspace().campaign().settings().oddsShown != OddsShown::Nobody;
    m_rows.clear();
    // Otherwise each part of a row that is shown would lay the whole table out again.
    for (const Column& part : m_columns)
        part.box->layout()->setEnabled(false);
    for (const Roll& roll : rolls) {
        RollRow* row = m_rows.emplace_back(rowAt(roll.answer.call.side, counts[roll.answer.call.side]++));
        row->display(roll, rolls.size() > 4                            ? Room::Tight
                           : rolls.size() > 2 || !m_fields->isHidden() ? Room::Usual
                                                                       : Room::Ample);
        row->displayOdds(showsOdds ? oddsOf(m_seat.rulebook(), rolls, &roll - rolls.data()) : std::nullopt);
        row->show();
    }
    for (const int side : bothSides) {
        const Column& part = m_columns[side];
        // Making a row takes long, so a step with no rolls makes a few for the busy steps to come.
        const std::size_t stock = rolls.empty() ? std::min(part.pool.size() + 3, usualMostRows) : 0;
        while (part.pool.size() < stock)
            rowAt(side, part.pool.size())->ensurePolished();
        for (std::size_t i = counts[side]; i < part.pool.size(); ++i)
            part.pool[i]->hide();
        part.name->setText(m_seat.nameOf(side));
        part.name->setColour(m_seat.colourOf(side));
        part.habits->display(m_seat.table().habits[side]);
        part.habits->setVisible(m_showsHabits || !m_seat.progress().begun);
        part.box->layout()->setEnabled(true);
        part.box->setVisible(counts[side] > 0);
    }
}

void StepPanel::showNews(bool isWanted)
{
    constexpr int mostLines = 6;
    const Fight& fight = m_seat.fight();
    QStringList lines;
    for (int i = fight.stepCount() - 1; isWanted && i >= 0 && lines.isEmpty(); --i) {
        Report told = fight.step(i).report;
        std::erase_if(told.notes, [](const Note& note) { return note.roll || note.audience == Audience::Gm; });
        for (const LogLine& line : linesOf(m_seat.rulebook(), told)) {
            if (line.kind == LineKind::Plain || line.kind == LineKind::Ruling)
                lines << line.text;
        }
    }
    m_news->setText(lines.last(std::min<qsizetype>(lines.size(), mostLines)).join(u'\n'));
    m_news->setVisible(isWanted);
}

RollRow* StepPanel::rowAt(int side, std::size_t index)
{
    Column& part = m_columns[side];
    if (index == part.pool.size()) {
        auto* row = part.pool.emplace_back(new RollRow(m_seat, QStringLiteral("score%1_%2").arg(side).arg(index)));
        part.rows->addWidget(row);
        mendTabOrder(row);
        connect(row, &RollRow::scored, this, &StepPanel::score);
    }
    return part.pool[index];
}

QWidget* StepPanel::firstWanted() const
{
    const auto row = std::ranges::find_if(m_rows, &RollRow::wanted);
    return row == m_rows.end() ? nullptr : (*row)->wanted();
}

void StepPanel::takeFocus()
{
    QWidget* field = firstWanted();
    if (m_seat.progress().outcome && m_outcome)
        return m_outcome->takeFocus();
    (field ? field : m_next)->setFocus(Qt::TabFocusReason);
    if (auto* area = qobject_cast<QScrollArea*>(m_body); field && area)
        QMetaObject::invokeMethod(field, [=] { area->ensureWidgetVisible(field); }, Qt::QueuedConnection);
}

void StepPanel::advance()
{
    const Table& table = m_seat.table();
    if (m_seat.progress().outcome)
        return m_outcome->advance();
    const bool isAnswered = std::ranges::all_of(table.rolls, &Roll::isAnswered);
    const bool needsSecondLook = isAnswered && std::ranges::any_of(table.rolls, isDoubtful) && !m_next->hasFocus();
    if (table.objection || (isAnswered && !needsSecondLook))
        m_seat.act([](Umpire& umpire) { umpire.resolve(); });
    else if (!isAnswered && !firstWanted())
        rollFor({table.habits[0].programRolls, table.habits[1].programRolls});
    else
        takeFocus();
}

/// A step's last number and its result are one write, and one Undo takes back a slip.
void StepPanel::score(const Call& call, int score)
{
    m_seat.act([&](Umpire& umpire) {
        umpire.enter(call, score);
        if (isReady(umpire.fight().table()))
            umpire.resolve();
    });
    emit focusWanted();
}

void StepPanel::rollFor(const std::array<bool, 2>& sides)
{
    // Artha is spent after seeing a roll, so nothing that follows from one is rolled with it.
    const bool waitsForArtha =
        std::ranges::any_of(m_seat.table().rolls, [](const Roll& roll) { return roll.tested.has_value(); });
    m_seat.act([&](Umpire& umpire) {
        umpire.roll([&](const Call& call) { return sides[call.side]; }, !waitsForArtha);
        if (m_isHasty && isReady(umpire.fight().table()))
            umpire.resolve();
    });
    emit focusWanted();
}

} // namespace wt::engine
