#include "ui/battle/pitched/muster_page.h"

#include "core/systems/pitched/words.h"
#include "ui/battle/pitched/ending_dialog.h"
#include "ui/battle/pitched/muster_column.h"
#include "ui/battle/pitched/roll_row.h"
#include "ui/battle/pitched/ruling_dialog.h"
#include "ui/widgets/fields.h"

#include <QComboBox>

namespace wt::pitched {
namespace {

template <class Enum>
QComboBox* comboUpTo(Enum last, const QString& name, const QString& spoken)
{
    auto* combo = named(new QComboBox, name, spoken);
    for (int i = 0; i <= static_cast<int>(last); ++i)
        combo->addItem(nameOf(static_cast<Enum>(i)));
    return combo;
}

} // namespace

MusterPage::MusterPage(const Seat& seat)
    : Page(seat), m_occasion(comboUpTo(Occasion::ChanceMeeting, "occasion", tr("Kind of battle"))),
      m_scale(comboUpTo(Scale::Days, "scale", tr("Length of a volley"))),
      m_phase(comboUpTo(Phase::Night, "phase", tr("First phase"))),
      m_days(named(new NumberField(1, 365), "volleyDays", tr("Days in a volley"))),
      m_timeWord(new Label({}, Tone::Muted)), m_columns{new MusterColumn(seat, 0), new MusterColumn(seat, 1)},
      m_advice(new Label({}, Tone::Muted)), m_begin(primaryButton({}, "begin"))
{
    QPushButton* parley = button(tr("Parley…"), "parley");
    QPushButton* decline = button(tr("Peace or refusal…"), "decline");
    m_advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* terms = new Panel;
    fill(terms,
         row({m_occasion, new Label(tr("Each volley takes"), Tone::Muted), m_scale, m_timeWord, m_phase, m_days,
              stretch}),
         16, 8);
    fill(this, column({terms,
                       {row({{m_columns[0], 1}, {m_columns[1], 1}}), 1},
                       row({parley, decline, {m_advice, 1}, m_begin})}));

    connect(m_occasion, &QComboBox::activated, this,
            [this](int row) { edit([&](Setup& setup) { setup.occasion = static_cast<Occasion>(row); }); });
    connect(m_scale, &QComboBox::activated, this,
            [this](int row) { edit([&](Setup& setup) { setup.clock.scale = static_cast<Scale>(row); }); });
    connect(m_phase, &QComboBox::activated, this,
            [this](int row) { edit([&](Setup& setup) { setup.clock.firstPhase = static_cast<Phase>(row); }); });
    connect(m_days, &TextField::committed, this, [this] {
        edit([&](Setup& setup) { setup.clock.volleyDays = m_days->value().value_or(Clock().volleyDays); });
    });
    connect(parley, &QPushButton::clicked, this, [this] { askForRuling(this->seat(), RulingKind::Parley, this); });
    connect(decline, &QPushButton::clicked, this, [this] { askForEnding(this->seat(), this); });
    connect(m_begin, &QPushButton::clicked, this, &MusterPage::advance);
}

void MusterPage::refresh()
{
    const Setup& setup = seat().setup();
    const bool inDays = setup.clock.scale == Scale::Days;
    m_occasion->setCurrentIndex(static_cast<int>(setup.occasion));
    m_scale->setCurrentIndex(static_cast<int>(setup.clock.scale));
    m_timeWord->setText(inDays ? tr("How many") : tr("First phase"));
    m_phase->setCurrentIndex(static_cast<int>(setup.clock.firstPhase));
    m_phase->setVisible(!inDays);
    m_days->setValue(setup.clock.volleyDays);
    m_days->setVisible(inDays);
    for (MusterColumn* column : m_columns)
        column->refresh();
    const Questions& questions = seat().questions();
    m_advice->setTone(questions.objection.isEmpty() ? Tone::Muted : Tone::Bad);
    m_advice->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_advice->setText(questions.objection.isEmpty() && !questions.ready
                          ? tr("Type each roll's successes, or let the program roll.")
                          : questions.objection);
    m_begin->setText(awaitsProgram(seat()) ? tr("Roll (Enter)") : tr("To battle (Enter)"));
}

void MusterPage::takeFocus()
{
    focusRolls(m_columns[0]->rolls() + m_columns[1]->rolls(), m_begin);
}

void MusterPage::advance()
{
    advanceRolls(seat(), m_columns[0]->rolls() + m_columns[1]->rolls(), m_begin);
}

void MusterPage::edit(const std::function<void(Setup&)>& change)
{
    seat().act([&](Umpire& umpire) { umpire.editSetup(change); });
}

} // namespace wt::pitched
