#include "ui/battle/pitched/troops_dialog.h"

#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/rules/common/names.h"
#include "core/rules/pitched/pools.h"
#include "core/rules/pitched/suggestions.h"
#include "core/systems/pitched/faults.h"
#include "core/systems/pitched/roll_words.h"
#include "core/systems/pitched/words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/form_dialog.h"

#include <QCheckBox>
#include <QGridLayout>

namespace wt::pitched {
namespace {

class TroopsDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(TroopsDialog)

public:
    TroopsDialog(const Seat& seat, int side, QWidget* parent)
        : FormDialog(tr("The troops of %1").arg(seat.nameOf(side)), tr("Field them"), parent), m_seat(seat),
          m_side(side), m_order((*seat.table().revealed)[side]), m_result(new Label({}, Tone::Accent))
    {
        explain(tr("Unit bonus: %1. Type fewer soldiers for a detachment, and keep the rest fresh.")
                    .arg(unitBonusOf(*m_order.action, seat.setup().tables)));
        auto* grid = new QGridLayout;
        grid->setColumnStretch(2, 1);
        grid->setHorizontalSpacing(scaled(10));
        for (int i = 0; i < std::ssize(units()); ++i)
            addUnit(grid, i);
        QWidget* list = scrolling(boxed(column({grid, stretch})));
        list->setMinimumSize(scaled(600), scaled(std::min<int>(340, 38 * static_cast<int>(units().size()))));
        form()->addRow(list);

        QPushButton* all = button(tr("Whole army"), "wholeArmy");
        QPushButton* best = button(tr("Suggest"), "suggestTroops");
        connect(all, &QPushButton::clicked, this, [this] { display({.all = true}); });
        connect(best, &QPushButton::clicked, this,
                [this] { display(bestTroops(m_seat.setup(), m_seat.state(), m_side, *m_order.action)); });
        m_result->setObjectName("troopsResult");
        form()->addRow(row({all, best, {m_result, 1}}));
        display(m_order.troops);

        onSubmit([this] {
            m_order.troops = chosen();
            explainingFaults(m_seat.setup(), [&] { playFor(m_seat.setup(), m_seat.state(), m_side, m_order); });
            m_seat.submit([&](Umpire& umpire) {
                umpire.editOrder(m_side, [&](Order& order) { order.troops = m_order.troops; });
            });
        });
    }

private:
    const std::vector<Unit>& units() const { return m_seat.setup().sides[m_side].forces.units; }

    void addUnit(QGridLayout* grid, int index)
    {
        const Unit& unit = units()[index];
        auto* tick = new QCheckBox(noMnemonic(fontMetrics().elidedText(qs(unit.name), Qt::ElideRight, scaled(200))));
        tick->setObjectName(QStringLiteral("unit%1").arg(index));
        tick->setEnabled(unit.soldiers > 0);
        auto* heads = named(new NumberField(1, std::max(1, unit.soldiers)), QStringLiteral("heads%1").arg(index),
                            tr("Soldiers from %1").arg(qs(unit.name)));
        QStringList facts{
            tr("of %1, %2 fresh")
                .arg(number(unit.soldiers), number(m_seat.state().sides[m_side].units[index].fresh(unit.soldiers)))};
        for (const std::string& training : unit.training)
            facts << trainingName(qs(training));
        if (unit.monsters)
            facts << tr("monsters");
        if (unit.sight != Sight::Day)
            facts << tr("sight: %1").arg(wt::nameOf(unit.sight));
        grid->addWidget(tick, index, 0);
        grid->addWidget(heads, index, 1, Qt::AlignRight);
        grid->addWidget(new Label(facts.join(" · "), Tone::Muted), index, 2);
        m_rows.emplace_back(tick, heads);
        connect(tick, &QCheckBox::clicked, this, [this] { showResult(); });
        connect(heads, &QLineEdit::textEdited, this, [tick] { tick->setChecked(true); });
        connect(heads, &QLineEdit::textChanged, this, [this] { showResult(); });
    }

    void display(const Troops& troops)
    {
        for (std::size_t i = 0; i < m_rows.size(); ++i) {
            const Unit& unit = units()[i];
            const int part = indexOfName(troops.parts, unit.name);
            const QSignalBlocker quiet(m_rows[i].second);
            m_rows[i].first->setChecked(unit.soldiers > 0 && (troops.all || part >= 0));
            m_rows[i].second->setValue(part >= 0 ? troops.parts[part].soldiers.value_or(unit.soldiers) : unit.soldiers);
        }
        showResult();
    }

    Troops chosen() const
    {
        Troops troops;
        qint64 fielded = 0;
        for (std::size_t i = 0; i < m_rows.size(); ++i) {
            const Unit& unit = units()[i];
            const int heads = m_rows[i].first->isChecked() ? m_rows[i].second->value().value_or(unit.soldiers) : 0;
            if (heads > 0)
                troops.parts.push_back({unit.name, heads < unit.soldiers ? std::optional(heads) : std::nullopt});
            fielded += heads;
        }
        return fielded == soldiersOf(units()) ? Troops{.all = true} : troops;
    }

    void showResult()
    {
        Volley volley = *m_seat.table().revealed;
        volley[m_side].troops = chosen();
        const Questions questions = questionsFor(m_seat.fight(), volley);
        QStringList pools;
        for (const auto& [request, answered] : questions.rolls) {
            if (request.side == m_side && request.roll != Roll::Steel)
                pools << describePool(request);
        }
        const QString size = tr("Size %1").arg(deploy(m_seat.setup(), m_side, volley[m_side].troops).size);
        m_result->setText(pools.isEmpty() ? size : tr("%1: rolls %2").arg(size, listed(pools)));
    }

    const Seat& m_seat;
    int m_side;
    Order m_order;
    Label* m_result;
    std::vector<std::pair<QCheckBox*, NumberField*>> m_rows;
};

} // namespace

void askForTroops(const Seat& seat, int side, QWidget* parent)
{
    (new TroopsDialog(seat, side, parent))->open();
}

} // namespace wt::pitched
