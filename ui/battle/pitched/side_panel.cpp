#include "ui/battle/pitched/side_panel.h"

#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/rules/pitched/sources.h"
#include "core/rules/pitched/suggestions.h"
#include "core/systems/pitched/words.h"
#include "ui/battle/die_grid.h"
#include "ui/battle/pitched/card_faces.h"
#include "ui/battle/pitched/habit_boxes.h"

namespace wt::pitched {
namespace {

constexpr int edge = 8;

/// The worst that the light will cost any of a side's troops in a volley.
int lightPenalty(const Setup& setup, int side, int volley, Action action)
{
    int worst = 0;
    for (const Unit& unit : setup.sides[side].forces.units)
        worst = std::max(worst, unit.soldiers > 0 ? sightPenalty(unit.sight, action, setup.clock.phaseOf(volley)) : 0);
    return worst;
}

} // namespace

QString describeArmy(const Seat& seat, int side)
{
    const Forces& forces = seat.setup().sides[side].forces;
    const QString size = SidePanel::tr("%1, %2").arg(sizeLabel(seat.setup().tables.sizes, seat.setup().armySize(side)),
                                                     number(soldiersOf(forces.units)));
    return forces.leaders.empty() ? size : qs(forces.leaders[seat.state().sides[side].commander].name) + " · " + size;
}

SidePanel::SidePanel(const Seat& seat, int side)
    : m_seat(seat), m_side(side), m_grid(new DieGrid), m_name(Label::heading({}, 1.75)),
      m_army(new Label({}, Tone::Muted)), m_disposition(new Label), m_start(new Label({}, Tone::Muted)),
      m_habits(new HabitBoxes(seat, side)), m_chips(new ChipBar), m_script(new ScriptRow)
{
    const QString suffix = QString::number(side);
    m_grid->setObjectName("grid" + suffix);
    m_disposition->setObjectName("disposition" + suffix);
    named(m_chips, "chips" + suffix, tr("What %1 carries").arg(seat.nameOf(side)));
    named(m_script, "script" + suffix, tr("Script of %1").arg(seat.nameOf(side)));
    m_start->setFont(bodyFont(1.4));
    m_start->setAlignment(Qt::AlignBottom);
    m_start->setContentsMargins(0, 0, 0, scaled(5));
    for (Label* label : {m_name, m_army})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_chips->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    QBoxLayout* title = row({{column({m_name, m_army}, 0), 1}, m_disposition, m_start}, 6);
    QBoxLayout* facts = column({title, {row({{m_chips, 1}, column({stretch, m_habits})}), 1}}, 8);
    fill(this, row({m_grid, {facts, 1}, m_script}, 14), 14, edge);
    setMinimumHeight(scaled(118));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void SidePanel::refresh(int exchange)
{
    const SideState& side = m_seat.state().sides[m_side];
    const QColor colour = m_seat.colourOf(m_side);
    setStripe(colour);
    m_grid->setDice(side.disposition, side.start, colour);
    m_name->setText(m_seat.nameOf(m_side));
    m_army->setText(describeArmy(m_seat, m_side) + " · " + aimOf(m_seat.setup().sides[m_side].intent));
    m_disposition->setText(number(side.disposition));
    m_disposition->setColour(colour);
    m_disposition->setToolTip(tr("Disposition: a start of %1, less %2 lost").arg(side.start).arg(side.loss()));
    m_start->setText(tr("/ %1").arg(side.start));
    m_habits->setVisible(m_seat.moment() != Moment::Over);
    m_habits->refresh();
    m_chips->setChips(chips());
    const int first = exchange * volleysPerExchange;
    m_script->setSlots({slotFor(first), slotFor(first + 1), slotFor(first + 2)});
}

void SidePanel::resizeEvent(QResizeEvent*)
{
    const int inner = std::min(height() - 2 * scaled(edge), width() / 6);
    const qreal growth = std::clamp(inner / qreal(scaled(150)), 1.0, 1.5);
    m_grid->setFixedWidth(inner);
    m_script->setFixedWidth(ScriptRow::widthFor(inner));
    m_name->setFont(displayFont(1.75 * growth));
    m_disposition->setFont(bodyFont(2.9 * growth, QFont::Bold));
    m_army->setFont(bodyFont((1 + growth) / 2));
}

QList<Chip> SidePanel::chips() const
{
    const SideState& side = m_seat.state().sides[m_side];
    const Side& setup = m_seat.setup().sides[m_side];
    QList<Chip> all;
    if (side.hesitates)
        all << Chip{tr("Hesitates"), Tone::Bad, effectOf(Action::Hesitate)};
    if (side.carriedDice > 0)
        all << Chip{tr("+%1D next action").arg(side.carriedDice), Tone::Good,
                    tr("Used up by the next action, rolled or not.")};
    if (side.carriedOb > 0)
        all << Chip{tr("+%1 Ob next action").arg(side.carriedOb), Tone::Bad,
                    tr("Used up by the next action, rolled or not.")};
    if (side.startWalls > 0 || setup.fortIsObjective) {
        const QString objective =
            setup.fortIsObjective ? u'\n' + tr("The enemy's objective: a Retreat concedes the battle.") : QString();
        all << Chip{side.abandoned ? tr("Walls abandoned") : tr("Walls %1/%2").arg(side.walls).arg(side.startWalls),
                    Tone::Text, fortName(side.startWalls) + objective};
    }
    for (std::size_t i = 0; i < side.leaders.size(); ++i) {
        const Leader& leader = setup.forces.leaders[i];
        const bw::Wounds& wounds = side.leaders[i].wounds;
        const QString cost = isIncapacitated(leader.abilities, wounds) ? tr("Incapacitated. The GM may let them go on.")
                                                                       : describePenalty(wounds);
        if (side.leaders[i].presence != Presence::Present)
            all << Chip{tr("%1: %2").arg(qs(leader.name), nameOf(side.leaders[i].presence)), Tone::Muted};
        else if (const QString hurts = wt::describe(wounds); !hurts.isEmpty())
            all << Chip{tr("%1: %2").arg(qs(leader.name), hurts), Tone::Bad,
                        cost.isEmpty() ? tr("Ignored until nightfall.") : cost};
    }
    for (std::size_t i = 0; i < side.units.size() && !m_seat.state().outcome; ++i) {
        const Unit& unit = setup.forces.units[i];
        const int fresh = side.units[i].fresh(unit.soldiers);
        if (fresh < unit.soldiers) {
            all << Chip{fresh > 0 ? tr("%1: %2 fresh").arg(qs(unit.name), number(fresh))
                                  : tr("%1: tired").arg(qs(unit.name)),
                        Tone::Muted,
                        tr("%1 fielded once in this exchange (+1 Ob), and %2 twice (+2 Ob).")
                            .arg(number(side.units[i].once), number(side.units[i].twice))};
        }
    }
    return all;
}

Slot SidePanel::slotFor(int volley) const
{
    const Fight& fight = m_seat.fight();
    const State& state = m_seat.state();
    const Setup& setup = m_seat.setup();
    const int light = lightPenalty(setup, m_side, volley, Action::Attack);
    const QString time = timeOf(setup.clock, volley);
    Slot slot{.caption = light > 0 && setup.clock.scale == Scale::Day ? tr("%1 +%2 Ob").arg(time).arg(light) : time};
    const auto turnOver = [&](const Volley& orders, const State& before) {
        const Action action = actionIn(orders, before, m_side);
        slot.card = faceOf(action, action == Action::Hesitate ? QString() : qs(orders[m_side].test.leader));
        slot.tip = effectOf(action);
    };

    if (const std::optional<int> step = volley < state.volley ? fight.stepOfVolley(volley) : std::nullopt) {
        turnOver(std::get<Volley>(fight.step(*step).orders), fight.stateBefore(*step));
        slot.look =
            volley == state.volley - 1 && m_seat.moment() != Moment::Roll ? Slot::Look::Plain : Slot::Look::Past;
        return slot;
    }
    if (state.outcome)
        return slot;
    const bool isNext = volley == state.volley;
    if (isNext && m_seat.moment() == Moment::Roll) {
        slot.look = Slot::Look::Current;
        if (!awaitsCard(fight, m_side)) {
            turnOver(*m_seat.table().revealed, state);
            return slot;
        }
    }
    const Script script = m_seat.table().script(state.exchange(), m_side);
    if (m_seat.table().habits[m_side].onPaper || script.locked || slot.look == Slot::Look::Current) {
        slot.card = CardFace{.colour = m_seat.colourOf(m_side)};
        slot.note = m_seat.table().habits[m_side].onPaper ? tr("On paper") : QString();
        return slot;
    }

    const Card& card = script.cards[volley % volleysPerExchange];
    slot.open = true;
    slot.note = losesCard(script, state, m_side, volley % volleysPerExchange) ? tr("Will hesitate")
                : card.action                                                 ? QString()
                                                                              : tr("Drop a card");
    if (card.action && card.action != Action::Hesitate) {
        const bw::Test test =
            bestTest(setup, state, m_side, setup.tables.abilities[indexOf(*card.action)], card.leader);
        slot.card = faceOf(*card.action, qs(test.leader));
        slot.tip = tr("%1, with %2").arg(qs(test.leader), qs(test.ability)) + u'\n' +
                   tr("Drag it to another volley to swap, or away to take it back.");
    }
    return slot;
}

} // namespace wt::pitched
