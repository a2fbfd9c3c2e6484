#include "ui/battle/phased/phased_screens.h"

#include "core/systems/phased/customs.h"
#include "ui/battle/engine/engine_table.h"
#include "ui/battle/phased/army_panel.h"
#include "ui/battle/phased/fields.h"
#include "ui/battle/phased/tracks.h"

#include <QMenu>

namespace wt::phased {
namespace {

class PhasedScreen : public Screen {
    Q_DECLARE_TR_FUNCTIONS(PhasedScreen)

public:
    explicit PhasedScreen(const Seat& seat) : Screen(seat), m_armies{new ArmyPanel(seat, 0), new ArmyPanel(seat, 1)}
    {
        m_phase->setHeight(30);
        m_reminders->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_field = boxed(column({m_phase, {row({{m_armies[0], 1}, {m_armies[1], 1}}), 1}}));
        m_field->setMinimumHeight(scaled(262));
        m_field->setMaximumHeight(scaled(340));
        m_leave->setMenu(new QMenu(m_leave));
        for (const int side : bothSides) {
            const auto offer = [&](const QString& text, bool surrenders) {
                m_leave->menu()->addAction(noMnemonic(text.arg(seat.nameOf(side))), this, [=, this] {
                    m_seat.act([&](Umpire& umpire) {
                        umpire.editOrders<Orders>(
                            [&](Orders& orders) { orders.sides[side] = {Stand::Withdraw, surrenders}; });
                    });
                    takeFocus();
                });
            };
            offer(tr("%1 withdraws in good order"), false);
            offer(tr("%1 surrenders in good order"), true);
        }
        m_step->addTool(m_leave);
        m_step->pinFields();
        fill(this, column({{m_musterArea, 1}, {m_field, 4}, m_reminders, {m_step, 5}}));
    }

    void refresh() override
    {
        const Position& now = m_seat.fight().now();
        const auto state = now.state.as<State>();
        const bool isMuster = !state.progress.begun && !state.progress.outcome;
        m_muster->display(isMuster ? musterShape(m_seat) : QString(),
                          [this](Showings& showings) { return musterFields(m_seat, showings, this); });
        m_musterArea->setVisible(isMuster);
        m_field->setVisible(!isMuster);
        m_leave->setVisible(state.stage() >= Stage::Leaders && state.stage() <= Stage::Morale);
        m_reminders->setText(remindersFor(now.footing.terms.as<Terms>(), state).join(u"   "));
        m_reminders->setVisible(!m_reminders->text().isEmpty());
        if (isMuster)
            return m_step->display(
                {tr("Muster"), tr("What you enter is remembered. For a shorter battle, lower Health or raise Damage."),
                 tr("Begin")});
        m_phase->setPicture([state](QPainter& painter, const QRectF& rect,
                                    const Theme& theme) { drawPhaseTrack(painter, rect, theme, state); },
                            rulebook().describe(now));
        for (ArmyPanel* army : m_armies)
            army->refresh();
        m_step->display(state.progress.outcome ? Heading() : heading(state), stepShape(m_seat),
                        [this](Showings& showings) { return stepFields(m_seat, showings); });
    }

private:
    Heading heading(const State& state) const
    {
        const auto& orders = m_seat.table().orders.as<Orders>();
        if (state.stage() == Stage::Stand || orders.sides[0].stand != Stand::Fight ||
            orders.sides[1].stand != Stand::Fight)
            return {tr("Stand or go"), tr("After any failure the army flees or surrenders."), tr("Resolve")};
        switch (state.stage()) {
        case Stage::Leaders:
            return {tr("The leaders"), tr("The better score buys boons with the difference."), tr("Resolve")};
        case Stage::Boons:
            return {tr("Boons for %1").arg(m_seat.nameOf(state.buyer)),
                    tr("%1 of %n point(s) spent. The rest are lost.", nullptr, state.points).arg(priceOf(orders.boons)),
                    tr("Buy"), m_seat.colourOf(state.buyer)};
        case Stage::Round:
            return {rulebook().turnName(state.round()), tr("Type each total."), tr("Resolve")};
        case Stage::Annihilation:
            return {tr("Three times its Health"), tr("Is anyone left to fight?"), tr("Go on")};
        case Stage::Morale:
            return {tr("Morale"), tr("Missing by 5 or more is a step worse."), tr("Resolve")};
        default:
            return {tr("The reckoning"), tr("These move the campaign's counters in the aftermath."),
                    tr("End the battle")};
        }
    }

    FormStack* m_muster = new FormStack;
    QWidget* m_musterArea = scrolling(m_muster);
    PictureView* m_phase = named(new PictureView, "phaseTrack", tr("The phase"));
    std::array<ArmyPanel*, 2> m_armies;
    QWidget* m_field = nullptr;
    Label* m_reminders = named(new Label({}, Tone::Accent), "reminders", tr("Reminders"));
    QPushButton* m_leave = button(tr("Withdraw"), "leaveField");
};

void dressAssault(const Fight& fight, Board& board)
{
    board.picture = assaultPicture(fight.now(), {board.sides[0].colour, board.sides[1].colour});
    board.hasCards = false;
    for (const int side : bothSides)
        board.spoken +=
            spokenArmy(board.sides[side].name, fight.now().footing.terms.as<Terms>().sides[side].block.health,
                       fight.now().state.as<State>().armies[side]) +
            u' ';
}

} // namespace

SystemScreens screens()
{
    return screensFor<rulebook, PhasedScreen, dressAssault>(
        [](Workspace& workspace, QWidget* parent) { askForScenarios(workspace, parent, {}, {}); }, systemPaper);
}

} // namespace wt::phased
