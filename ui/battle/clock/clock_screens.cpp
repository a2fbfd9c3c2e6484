#include "ui/battle/clock/clock_screens.h"

#include "ui/battle/clock/clock_face.h"
#include "ui/battle/engine/engine_table.h"
#include "ui/widgets/form_dialog.h"

namespace wt::clock {
namespace {

class ClockScreen : public Screen {
    Q_DECLARE_TR_FUNCTIONS(ClockScreen)

public:
    explicit ClockScreen(const Seat& seat) : Screen(seat)
    {
        m_step->addTool(m_tide);
        m_step->addTool(m_flee);
        connect(m_tide, &QPushButton::clicked, this, [this] { askForTide(); });
        connect(m_flee, &QPushButton::clicked, this,
                [this] { m_seat.act([](Umpire& umpire) { play(umpire, {.deed = Deed::Flee}); }); });
        fill(this, column({{m_face, 3}, {m_step, 2}}));
    }

    void refresh() override
    {
        const State& state = this->state();
        const bool isFighting = state.progress.begun && !state.progress.outcome;
        m_face->setPicture(
            clockPicture(state, m_seat.colourOf(terms().heroes), m_seat.colourOf(enemyOf(terms().heroes))),
            spokenClock(state));
        m_tide->setVisible(isFighting);
        m_flee->setVisible(isFighting);
        m_step->setMaximumHeight(isFighting ? scaled(235) : state.progress.outcome ? scaled(190) : QWIDGETSIZE_MAX);
        if (state.progress.outcome)
            return m_step->display({});
        const QString parties = namesIn(state.parties).join(u'\n');
        if (!isFighting)
            return m_step->display(
                {tr("Set the clock"), tr("Deeds done before the battle are logged once it has begun."), tr("Begin")},
                "terms" + QString::number(state.parties.size()),
                [this](Showings& showings) { return termsFields(showings); });
        const auto& orders = m_seat.table().orders.as<Orders>();
        const Setup setup{m_seat.sides(), terms()};
        const QString foes = tr("Field about %n foe(s).", nullptr, suggestedFoes(setup, state.parties[orders.party]));
        const QString hint = setup.odds() == 0
                                 ? foes
                                 : (setup.odds() > 0 ? tr("%1 The enemy is overwhelming, so make them strong.")
                                                     : tr("%1 The enemy is heavily outnumbered."))
                                       .arg(foes);
        m_step->display({rulebook().describe(m_seat.fight().now()), hint,
                         orders.deed == Deed::Fill   ? tr("Fill the segment")
                         : orders.deed == Deed::Fail ? tr("Fail the segment")
                                                     : tr("Resolve")},
                        parties, [this](Showings& showings) { return encounterFields(showings); });
    }

private:
    const Terms& terms() const { return m_seat.fight().now().footing.terms.as<Terms>(); }
    const State& state() const { return m_seat.fight().now().state.as<State>(); }

    static void play(Umpire& umpire, const Orders& orders)
    {
        umpire.setOrders(Boxed::of(orders));
        umpire.resolve();
    }

    QLayout* termsFields(Showings& showings) const
    {
        const Form<Terms> form = m_seat.termsForm<Terms>(showings);
        NumberField* enemies = form.at(&Terms::enemies).number("enemies", tr("Enemy combatants"), 0, 1'000'000'000);
        form.onShow([=, this](const Terms& terms) {
            enemies->setPlaceholderText(number(soldiersOf(m_seat.sides()[enemyOf(terms.heroes)].forces.units)));
        });
        const auto add = [&](const char* name, const QString& text, const QString& party, bool hirelings) {
            return form.action(name, text, [=](Terms& terms) {
                terms.parties.push_back(
                    {.name = party.toStdString(), .hirelings = hirelings, .advantage = hirelings ? 0 : 2});
            });
        };
        QBoxLayout* all = column(
            {row({prefixed(form.at(&Terms::heroes)
                               .choice("heroes", tr("The characters fight for"), {m_seat.nameOf(0), m_seat.nameOf(1)})),
                  prefixed(enemies), stretch, add("addParty", tr("Add a party"), tr("Another party"), false),
                  add("addHirelings", tr("Add hirelings"), tr("Hirelings"), true)},
                 12)},
            6);
        for (std::size_t i = 0; i < terms().parties.size(); ++i) {
            const Form<Party> party = form.at(&Terms::parties)[i];
            const QString n = QString::number(i);
            NumberField* advantage =
                party.at(&Party::advantage).number("advantage" + n, tr("Advantage"), -mostAdvantage, mostAdvantage);
            advantage->setToolTip(tr("For an encounter that is rolled and not played: a d6 against 4, less this."));
            QPushButton* remove = form.action("removeParty" + n, tr("Remove"), [=](Terms& terms) {
                terms.parties.erase(terms.parties.begin() + static_cast<std::ptrdiff_t>(i));
            });
            remove->setEnabled(terms().parties.size() > 1);
            all->addLayout(row({{party.at(&Party::name).text("party" + n, tr("Name")), 1},
                                party.at(&Party::hirelings).flag("hirelings" + n, tr("Hirelings")),
                                prefixed(party.at(&Party::size).number("size" + n, tr("How many"), 1, 999)),
                                prefixed(advantage),
                                remove},
                               12));
        }
        return all;
    }

    QLayout* encounterFields(Showings& showings) const
    {
        const Form<Orders> form = m_seat.ordersForm<Orders>(showings);
        auto* warning = named(new Label({}, Tone::Bad), "warning", tr("Warning"));
        form.onShow([=, this](const Orders&) {
            warning->setText(state().isDire() ? words(rulebook(), say(state().isLost() ? "warn-lost" : "warn-down"))
                                              : QString());
            warning->setVisible(state().isDire());
        });
        QComboBox* party = form.pick(
            "party", tr("Who fights"), namesIn(state().parties), [](const Orders& orders) { return orders.party; },
            [this](Orders& orders, int chosen) {
                orders = {state().parties[chosen].hirelings ? Deed::Roll : Deed::Fill, chosen, orders.text};
            });
        QComboBox* deed = form.at(&Orders::deed).choice("deed", tr("How it ends"), namesOf<Deed>(rulebook()).first(3));
        for (QComboBox* box : {party, deed})
            box->setMinimumContentsLength(18);
        return column({warning, row({prefixed(party),
                                     prefixed(deed),
                                     {form.at(&Orders::text).text("told", tr("What happened, for the log")), 1}},
                                    12)},
                      6);
    }

    void askForTide()
    {
        auto* dialog = new FormDialog(tr("The tide of battle"), tr("Log it"), this);
        dialog->explain(tr("A deed done away from the fighting. New hirelings take their name from it."));
        auto* text = named(new TextField, "tideText", tr("The deed"));
        QComboBox* effect = compactCombo("tideEffect", tr("Its effect"), 48);
        std::vector<Orders> offers;
        for (const Deed deed : {Deed::Subvert, Deed::Strengthen}) {
            for (const Gain gain : every<Gain>()) {
                if (canGain(deed, gain)) {
                    effect->addItem(words(rulebook(), say("tide", deed, gain)));
                    offers.push_back({.deed = deed, .gain = gain});
                }
            }
        }
        auto* amount = named(new NumberField(1, mostSegments), "tideAmount", tr("By"));
        amount->setValue(1);
        connect(effect, &QComboBox::currentIndexChanged, amount,
                [=](int index) { amount->setEnabled(offers[index].gain != Gain::Hirelings); });
        dialog->form()->addRow(text->accessibleName(), text);
        dialog->form()->addRow(effect->accessibleName(), row({{effect, 1}, prefixed(amount)}));
        dialog->onSubmit([=, this] {
            Orders orders = offers[effect->currentIndex()];
            orders.text = text->text().toStdString();
            orders.amount = amount->value().value_or(1);
            m_seat.submit([&](Umpire& umpire) { play(umpire, orders); });
        });
        text->setFocus();
        dialog->open();
    }

    PictureView* m_face = named(new PictureView, "clock", tr("The clock"));
    QPushButton* m_tide = button(tr("Tide of battle…"), "tide");
    QPushButton* m_flee = button(tr("Flee"), "flee");
};

void dressClock(const Fight& fight, Board& board)
{
    const auto& state = fight.now().state.as<State>();
    const int heroes = fight.now().footing.terms.as<Terms>().heroes;
    board.picture = clockPicture(state, board.sides[heroes].colour, board.sides[enemyOf(heroes)].colour);
    board.spoken = spokenClock(state);
    board.hasCards = false;
}

} // namespace

SystemScreens screens()
{
    return screensFor<rulebook, ClockScreen, dressClock>(nullptr, systemPaper);
}

} // namespace wt::clock
