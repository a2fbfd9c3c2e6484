#include "ui/battle/battalion/battalion_screens.h"

#include "ui/battle/battalion/field_view.h"
#include "ui/battle/battalion/fields.h"
#include "ui/battle/engine/engine_table.h"

namespace wt::battalion {
namespace {

class BattalionScreen : public Screen {
    Q_DECLARE_TR_FUNCTIONS(BattalionScreen)

public:
    explicit BattalionScreen(const Seat& seat) : Screen(seat), m_field(new FieldView(seat))
    {
        m_ground = boxed(row({{m_field, 13}, {m_casualties, 7}}));
        fill(this, column({{m_musterArea, 1}, {m_ground, 4}, {m_step, 3}}));
        m_step->pinFields();
        connect(m_field, &FieldView::choiceChanged, this, [this] { refresh(); });
    }

    void refresh() override
    {
        const Position now = m_seat.fight().now();
        const auto& state = now.state.as<State>();
        const bool isOver = state.progress.outcome.has_value();
        const bool isMuster = state.stage() == Stage::Muster && !isOver;
        m_muster->display(isMuster ? musterShape(m_seat) : QString(),
                          [this](Showings& showings) { return musterFields(m_seat, showings, this); });
        m_musterArea->setVisible(isMuster);
        m_ground->setVisible(state.stage() >= Stage::Deploy);
        m_field->refresh();
        m_casualties->setPicture(
            [now, colours = m_seat.colours(), chosen = m_field->chosen()](QPainter& painter, const QRectF& rect,
                                                                          const Theme& theme) {
                drawCasualties(painter, rect, theme, now, colours, chosen);
            },
            m_field->accessibleDescription());
        m_step->setHasty(state.stage() == Stage::Turn);
        m_step->setMaximumHeight(state.stage() == Stage::Deploy && !isOver ? scaled(130)
                                 : isOver                                  ? scaled(190)
                                                                           : QWIDGETSIZE_MAX);
        const auto& terms = now.footing.terms.as<Terms>();
        const bool hasTicks = terms.rules.modifiers == Modifiers::All;
        if (isOver) {
            m_step->display({});
        } else if (isMuster) {
            m_step->display({tr("Muster"), tr("What you enter for a unit or a leader is remembered."), tr("Begin")});
        } else if (state.stage() == Stage::Planning) {
            m_step->display({tr("Planning"), tr("Three contests between the generals."), tr("Resolve")},
                            hasTicks ? "planning" + QString::fromUtf8(json::encode(terms.rules)) : QString(),
                            [this](Showings& showings) { return planningFields(m_seat, showings); });
        } else if (state.stage() == Stage::Deploy) {
            const std::array due{deploys(terms, state, 0), deploys(terms, state, 1)};
            const int side = due[0] ? 0 : 1;
            m_step->display({due[0] && due[1] ? tr("Both sides deploy") : tr("%1 deploys").arg(m_seat.nameOf(side)),
                             tr("Drag each battalion, or use Space and the arrows."), tr("Deploy"),
                             due[0] && due[1] ? QColor() : m_seat.colourOf(side)});
        } else {
            m_step->display(
                {rulebook().turnName(state.progress.turn + 1),
                 terms.rules.usesField ? tr("Drag a battalion to a hex, or onto an enemy.")
                                       : tr("Drag a battalion onto an enemy."),
                 tr("Fight the turn")},
                m_field->chosen() == nobody
                    ? QString()
                    : (namesIn(terms.battalions) << QString::fromUtf8(json::encode(terms.rules))).join(u'\n'),
                [this](Showings& showings) { return orderFields(m_seat, *m_field, showings); });
        }
    }

    void takeFocus() override
    {
        if (m_seat.progress().stage == static_cast<int>(Stage::Deploy) && !m_seat.progress().outcome)
            m_field->setFocus();
        else
            Screen::takeFocus();
    }

private:
    FormStack* m_muster = new FormStack;
    QWidget* m_musterArea = scrolling(m_muster);
    FieldView* m_field;
    PictureView* m_casualties = named(new PictureView, "casualties", tr("Casualties"));
    QWidget* m_ground = nullptr;
};

void dressField(const Fight& fight, Board& board)
{
    board.picture = [now = fight.now(), colours = std::array{board.sides[0].colour, board.sides[1].colour}](
                        QPainter& painter, const QRectF& rect, const Theme& theme) {
        const qreal table = rect.width() * 0.32;
        FieldPainter(now, nullptr, colours, rect.adjusted(0, 0, -table - 8, 0)).paint(painter, theme);
        drawCasualties(painter, rect.adjusted(rect.width() - table, 0, 0, 0), theme, now, colours);
    };
    board.spoken = spokenField(fight.now());
    board.hasCards = false;
}

} // namespace

SystemScreens screens()
{
    return screensFor<rulebook, BattalionScreen, dressField>(askForHouseRules, systemPaper);
}

} // namespace wt::battalion
