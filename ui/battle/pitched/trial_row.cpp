#include "ui/battle/pitched/trial_row.h"

#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/rules/common/names.h"
#include "core/rules/pitched/muster.h"
#include "core/rules/pitched/sources.h"
#include "core/systems/pitched/pitched_json.h"
#include "core/systems/pitched/roll_words.h"
#include "ui/battle/choices.h"
#include "ui/battle/pitched/roll_row.h"
#include "ui/battle/pitched/test_dialog.h"
#include "ui/council/chance_words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"

#include <QComboBox>

namespace wt::pitched {

NameList TrialRow::suited(Roll roll)
{
    switch (roll) {
    case Roll::Provisions:
        return {"Logistics", "Resources"};
    case Roll::Works:
        return {"Fortifications", "Rude Carpentry", "Resources"};
    case Roll::Extra:
        return {"Oratory", "Command", "Cooking", "Faith", "Sorcery"};
    default:
        return {"Strategy"};
    }
}

TrialRow::TrialRow(const Seat& seat, int side, Roll roll, int index)
    : m_seat(seat), m_request{.side = side, .roll = roll, .index = index}, m_what(new TextField),
      m_ob(new NumberField(1, 99)), m_test(new ElidingButton), m_gain(new Label)
{
    const QString name = json::write(roll).toString() + QString::number(side) +
                         (index > 0 ? QStringLiteral("-%1").arg(index) : QString());
    const QString title = roll == Roll::Strategy     ? tr("Strategy")
                          : roll == Roll::Provisions ? tr("Provisions")
                          : roll == Roll::Works      ? tr("Works")
                                                     : tr("Extra");
    m_amount = compactCombo(name + "Amount", roll == Roll::Works ? tr("Strength to build") : tr("Size to provision"));
    named(m_what, name + "What", tr("What is tried"))->setPlaceholderText(tr("A speech, a feast, a spell"));
    named(m_ob, name + "Ob", tr("Ob"));
    m_test->setObjectName(name + "Test");
    m_gain->setObjectName(name + "Gain");
    m_gain->setFont(bodyFont(1.15, QFont::Bold));
    m_gain->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_gain->setFixedWidth(scaled(32));
    m_rollRow = new RollRow(seat, name);
    m_rollRow->setFixedHeight(scaled(32));

    auto* heading = new Label(title);
    heading->setFont(bodyFont(1, QFont::DemiBold));
    heading->setFixedWidth(scaled(76));
    QPushButton* drop = named(button("×", {}), name + "Remove", tr("Remove"));
    QWidget* plan = boxed(row({{m_amount, 1}, {m_what, 1}, new Label(tr("Ob"), Tone::Muted), m_ob, drop}, 6));
    QBoxLayout* lines = column({plan, m_test, m_rollRow}, 4);
    fill(this, row({column({heading, stretch}), {lines, 1}, column({m_gain, stretch})}, 6));
    for (QWidget* first : {static_cast<QWidget*>(heading), static_cast<QWidget*>(m_gain)})
        first->setFixedHeight(scaled(28));
    plan->setVisible(roll != Roll::Strategy);
    m_amount->setVisible(roll != Roll::Extra);
    m_what->setVisible(roll == Roll::Extra);

    connect(drop, &QPushButton::clicked, this, &TrialRow::remove);
    connect(m_amount, &QComboBox::activated, this, [this](int row) {
        edit([&](Trial& trial) {
            trial.amount = row + 1;
            trial.ob = 0;
        });
    });
    connect(m_what, &TextField::committed, this,
            [this](const QString& what) { edit([&](Trial& trial) { trial.what = what.toStdString(); }); });
    connect(m_ob, &TextField::committed, this,
            [this] { edit([&](Trial& trial) { trial.ob = m_ob->value().value_or(trial.ob); }); });
    connect(m_test, &QPushButton::clicked, this,
            [this, title] { askForMusterTest(m_seat, m_request, title, suited(m_request.roll), this); });
}

void TrialRow::refresh(const TableDice::Asked& asked, int gain)
{
    m_request = asked.request;
    const Trial& trial = trialFor(m_seat.setup().sides[m_request.side].muster, m_request);
    const bw::Test test = testBehind(m_seat.setup(), m_seat.pending(), m_request);
    const bool isRolled = trial.thrown.byProgram();
    showAmounts(trial);
    m_what->display(qs(trial.what));
    m_ob->setValue(m_request.baseOb);

    QStringList parts{rollerOf(m_seat.setup(), m_request), abilityOf(test)};
    if (m_request.lack == Lack::Nothing)
        parts << describePool(m_request);
    m_test->setText(noMnemonic(parts.join(" · ")));
    QStringList terms;
    for (const Term& term : termsOf(m_seat.setup(), m_seat.pending(), m_request))
        terms << term.text;
    m_test->setToolTip(
        plainTip((terms << tr("Click for another leader or ability, FoRKs, help and artha.")).join(u'\n')));
    m_test->setEnabled(!isRolled);
    m_amount->setEnabled(!isRolled);
    m_ob->setEnabled(!isRolled && (m_request.roll != Roll::Works || sameName(test.ability, "Resources")));

    m_gain->setText(asked.answered ? signedNumber(gain) : "…");
    m_gain->setTone(asked.answered && gain > 0 ? Tone::Good : Tone::Muted);
    m_rollRow->showRoll(asked, tr("Successes"));
}

void TrialRow::showAmounts(const Trial& trial)
{
    const SizeTable& sizes = m_seat.setup().tables.sizes;
    QStringList choices;
    if (m_request.roll == Roll::Provisions) {
        for (int size = 1;
             size <= std::min<int>(m_seat.setup().armySize(m_request.side), static_cast<int>(sizes.size())); ++size)
            choices << tr("+%1 at Ob %2: %3").arg(size).arg(sizes[size - 1].provisionsOb).arg(sizeLabel(sizes, size));
    } else if (m_request.roll == Roll::Works) {
        for (int strength = 1;
             strength <= (sameName(trial.test.ability, "Resources") ? mostFortStrength : strongestDayWorks); ++strength)
            choices << tr("%1: %2").arg(strength).arg(shortFortName(strength));
    }
    addOdds(choices);
    offer(m_amount, choices, choices.value(trial.amount - 1));
}

void TrialRow::addOdds(QStringList& choices) const
{
    if (!m_seat.showsOdds() || m_request.lack != Lack::Nothing || choices.isEmpty())
        return;
    const std::vector<Chances> gains = gainsByAmount(m_seat.setup(), m_request, static_cast<int>(choices.size()));
    const auto best = std::ranges::max_element(gains, {}, &Chances::mean);
    for (int i = 0; i < choices.size(); ++i)
        choices[i] = filled(&gains[i] == &*best ? tr("%1 · %2, the best bet") : tr("%1 · %2"),
                            {choices[i], chanceText(gains[i].atLeast(1))});
}

void TrialRow::edit(const std::function<void(Trial&)>& change)
{
    m_seat.act([&, request = m_request](Umpire& umpire) {
        umpire.editSetup([&](Setup& setup) { change(trialFor(setup.sides[request.side].muster, request)); });
    });
}

void TrialRow::remove()
{
    m_seat.act([request = m_request](Umpire& umpire) {
        umpire.editSetup([&](Setup& setup) {
            Muster& muster = setup.sides[request.side].muster;
            if (request.roll == Roll::Extra)
                muster.extras.erase(muster.extras.begin() + request.index);
            else
                (request.roll == Roll::Works ? muster.works : muster.provisions).reset();
        });
    });
}

} // namespace wt::pitched
