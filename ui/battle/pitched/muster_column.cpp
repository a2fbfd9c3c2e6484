#include "ui/battle/pitched/muster_column.h"

#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/rules/pitched/suggestions.h"
#include "core/systems/pitched/roll_words.h"
#include "core/systems/pitched/words.h"
#include "ui/battle/die_grid.h"
#include "ui/battle/habit_boxes.h"
#include "ui/battle/pitched/trial_row.h"
#include "ui/widgets/chips.h"
#include "ui/widgets/fields.h"

#include <QCheckBox>
#include <QComboBox>

namespace wt::pitched {
namespace {

QBoxLayout* titled(const QString& title, std::initializer_list<Cell> cells)
{
    auto* label = new Label(title);
    label->setFont(bodyFont(1, QFont::DemiBold));
    label->setFixedWidth(scaled(84));
    return row({label, {row(cells, 6), 1}}, 6);
}

} // namespace

MusterColumn::MusterColumn(const Seat& seat, int side)
    : m_seat(seat), m_side(side), m_grid(new DieGrid), m_name(Label::heading({}, 1.75)),
      m_army(new Label({}, Tone::Muted)), m_total(new Label), m_parts(new ChipBar), m_habits(seat.habitBoxes(side))
{
    m_total->setObjectName(QStringLiteral("total%1").arg(side));
    named(m_parts, QStringLiteral("parts%1").arg(side), tr("Starting disposition, part by part"));
    for (Label* label : {m_name, m_army})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QWidget* head =
        boxed(row({m_grid, {column({row({{column({m_name, m_army}, 0), 1}, m_total}), {m_parts, 1}}, 6), 1}}, 12));
    head->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    fill(this, column({head, {scrolling(makeForm()), 1}}, 10), 16, 12);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
}

void MusterColumn::resizeEvent(QResizeEvent*)
{
    // The dice take whatever room the form can spare.
    const int side = std::max(scaled(104), std::min(height() - scaled(560), width() * 2 / 5));
    const qreal growth = std::clamp(side / qreal(scaled(150)), 1.0, 1.6);
    m_grid->setFixedSize(side, side);
    m_name->setFont(displayFont(1.75 * growth));
    m_army->setFont(bodyFont((1 + growth) / 2));
    m_total->setFont(bodyFont(2.9 * growth, QFont::Bold));
    m_parts->setFont(bodyFont(0.92 * (1 + growth) / 2));
}

QWidget* MusterColumn::makeForm()
{
    const QString suffix = QString::number(m_side);
    m_intent = named(new QComboBox, "intent" + suffix, tr("Intent"));
    for (const Intent intent : {Intent::DriveOff, Intent::Capture, Intent::Kill})
        m_intent->addItem(nameOf(intent));
    m_stakes = named(new TextField, "stakes" + suffix, tr("Stakes"));
    m_stakes->setPlaceholderText(tr("What is at stake?"));
    m_fort = compactCombo("fort" + suffix, tr("Fortification held"));
    for (int strength = 0; strength <= mostFortStrength; ++strength)
        m_fort->addItem(tr("%1: %2").arg(strength).arg(fortName(strength)));
    m_objective =
        named(new QCheckBox(tr("The objective")), "objective" + suffix, tr("The walls are the enemy's objective"));
    m_objective->setToolTip(tr("If the walls are what the enemy came for, a Retreat concedes the battle."));
    m_trialList = column({}, 10);
    m_addProvisions = button(tr("+ Provisions"), "addProvisions" + suffix);
    m_addWorks = button(tr("+ Works"), "addWorks" + suffix);
    QPushButton* addExtra = button(tr("+ Extra"), "addExtra" + suffix);
    addExtra->setToolTip(tr("A speech, a feast or a spell."));
    m_adjustment = named(new NumberField(-99, 99), "adjustment" + suffix, tr("Adjustment"));
    m_adjustment->setPlaceholderText("0");
    m_reason = named(new TextField, "reason" + suffix, tr("Reason for the adjustment"));
    m_reason->setPlaceholderText(tr("The reason, for the log"));

    connect(m_intent, &QComboBox::activated, this,
            [this](int row) { edit([&](Side& side) { side.intent = static_cast<Intent>(row); }); });
    connect(m_stakes, &TextField::committed, this,
            [this](const QString& text) { edit([&](Side& side) { side.stakes = text.toStdString(); }); });
    connect(m_fort, &QComboBox::activated, this,
            [this](int strength) { edit([&](Side& side) { side.fort = strength; }); });
    connect(m_objective, &QCheckBox::clicked, this,
            [this](bool on) { edit([&](Side& side) { side.fortIsObjective = on; }); });
    connect(m_adjustment, &TextField::committed, this,
            [this] { edit([&](Side& side) { side.muster.adjustment = m_adjustment->value().value_or(0); }); });
    connect(m_reason, &TextField::committed, this,
            [this](const QString& text) { edit([&](Side& side) { side.muster.reason = text.toStdString(); }); });
    connect(m_addProvisions, &QPushButton::clicked, this, [this] { addTrial(Roll::Provisions); });
    connect(m_addWorks, &QPushButton::clicked, this, [this] { addTrial(Roll::Works); });
    connect(addExtra, &QPushButton::clicked, this, [this] { addTrial(Roll::Extra); });

    return boxed(
        column({titled(tr("Intent"), {m_intent, {m_stakes, 1}}), titled(tr("Walls"), {{m_fort, 1}, m_objective}),
                m_trialList, titled({}, {m_addProvisions, m_addWorks, addExtra, stretch}),
                titled(tr("Adjust"), {m_adjustment, {m_reason, 1}}), titled(tr("Play"), {m_habits, stretch}), stretch},
               10));
}

void MusterColumn::refresh()
{
    const Side& side = m_seat.setup().sides[m_side];
    const MusterPreview preview = previewMuster(m_seat.fight(), m_side);
    const MusterTotal& parts = preview.parts;
    const QColor colour = m_seat.colourOf(m_side);
    setStripe(colour);
    m_grid->setDice(parts.total(), parts.total(), colour);
    m_name->setText(m_seat.nameOf(m_side));
    m_army->setText(m_seat.armyOf(m_side));
    m_total->setText(number(parts.total()));
    m_total->setColour(colour);
    QList<Chip> chips;
    for (const Term& part : termsOf(m_seat.setup(), m_side, parts))
        chips << Chip{part.text, part.hurts ? Tone::Bad : Tone::Text, part.why};
    m_parts->setChips(chips);

    m_habits->display(m_seat.table().habits[m_side]);
    m_intent->setCurrentIndex(static_cast<int>(side.intent));
    m_stakes->display(qs(side.stakes));
    const bool isAPlaces = m_seat.battle().place && m_seat.battle().wallsHeldBy == m_side;
    m_fort->setCurrentIndex(side.fort);
    m_fort->setEnabled(!isAPlaces);
    m_fort->setToolTip(isAPlaces ? tr("These are the place's own walls. Change them in Armies.") : QString());
    m_objective->setChecked(side.fortIsObjective);
    m_addProvisions->setVisible(!side.muster.provisions);
    m_addWorks->setVisible(!side.muster.works);
    m_adjustment->setValue(side.muster.adjustment != 0 ? std::optional(side.muster.adjustment) : std::nullopt);
    m_reason->display(qs(side.muster.reason));
    showTrials(preview);
}

void MusterColumn::showTrials(const MusterPreview& preview)
{
    auto unused = std::exchange(m_trials, {});
    int position = 0;
    for (const auto& [asked, gain] : preview.rolls) {
        const std::pair key{asked.request.roll, asked.request.index};
        auto kept = unused.extract(key);
        TrialRow* trial = m_trials[key] = kept ? kept.mapped() : new TrialRow(m_seat, m_side, key.first, key.second);
        if (!kept)
            m_trialList->insertWidget(position, trial);
        trial->refresh(asked, gain);
        trial->show();
        ++position;
    }
    for (const auto& [key, trial] : unused) {
        m_trialList->removeWidget(trial);
        trial->hide();
        trial->deleteLater();
    }
}

QList<RollRow*> MusterColumn::rolls() const
{
    QList<RollRow*> rows;
    for (const auto& [key, trial] : m_trials)
        rows << trial->rollRow();
    return rows;
}

void MusterColumn::edit(const std::function<void(Side&)>& change)
{
    m_seat.act([&](Umpire& umpire) { umpire.editSetup([&](Setup& setup) { change(setup.sides[m_side]); }); });
}

void MusterColumn::addTrial(Roll roll)
{
    NameList abilities = TrialRow::suited(roll);
    if (roll == Roll::Works)
        std::erase(abilities, "Resources");
    const bw::Test test = bestTest(m_seat.setup(), m_seat.state(), m_side, abilities);
    edit([&](Side& side) {
        if (roll == Roll::Extra)
            side.muster.extras.push_back({.test = test, .ob = commonHesitation(side.forces)});
        else
            (roll == Roll::Works ? side.muster.works : side.muster.provisions) = Trial{.test = test, .amount = 1};
    });
}

} // namespace wt::pitched
