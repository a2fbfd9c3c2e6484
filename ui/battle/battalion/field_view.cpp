#include "ui/battle/battalion/field_view.h"

#include "core/systems/battalion/orders.h"
#include "ui/widgets/style.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace wt::battalion {

FieldView::FieldView(const Seat& seat) : m_seat(seat)
{
    setObjectName("field");
    setAccessibleName(tr("The field. Space chooses a battalion, and the arrows move it"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

FieldPainter FieldView::painter() const
{
    return {m_seat.fight().now(), m_seat.progress().outcome ? nullptr : &m_seat.table().orders.as<Orders>(),
            m_seat.colours(), rect()};
}

bool FieldView::hasPart(int battalion) const
{
    const auto& terms = m_seat.fight().now().footing.terms.as<Terms>();
    const auto& state = m_seat.fight().now().state.as<State>();
    if (battalion == nobody || battalion >= std::ssize(state.battalions) || state.progress.outcome ||
        state.battalions[battalion].status == Status::Gone)
        return false;
    return state.stage() == Stage::Turn || (state.stage() == Stage::Deploy && !state.battalions[battalion].hex &&
                                            deploys(terms, state, terms.battalions[battalion].side));
}

void FieldView::choose(int battalion)
{
    if (hasPart(battalion) && std::exchange(m_chosen, battalion) != battalion)
        emit choiceChanged();
}

void FieldView::refresh()
{
    for (int i = 0; i <= mostBattalions && !hasPart(m_chosen); ++i)
        m_chosen = i < mostBattalions ? i : nobody;
    setAccessibleDescription(spokenField(m_seat.fight().now()));
    update();
}

void FieldView::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::of(this);
    const FieldPainter field = painter();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    field.paint(painter, theme, m_chosen);
    if (m_carried && m_chosen != nobody) {
        painter.setOpacity(0.8);
        field.paintCounter(painter, theme, m_chosen, *m_carried);
    }
    if (hasFocus())
        drawBox(painter, rect(), 9, Qt::transparent, theme.accent);
}

void FieldView::mousePressEvent(QMouseEvent* event)
{
    const int pressed = painter().battalionAt(event->position());
    if (event->button() != Qt::LeftButton || !hasPart(pressed))
        return;
    m_pressed = event->position();
    choose(pressed);
}

void FieldView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressed ||
        (!m_carried && (event->position() - *m_pressed).manhattanLength() < QApplication::startDragDistance()))
        return;
    m_carried = event->position();
    update();
}

void FieldView::mouseReleaseEvent(QMouseEvent* event)
{
    m_pressed.reset();
    if (std::exchange(m_carried, std::nullopt) && hasPart(m_chosen))
        drop(event->position());
    update();
}

void FieldView::drop(const QPointF& point)
{
    const auto& terms = m_seat.fight().now().footing.terms.as<Terms>();
    const int other = painter().battalionAt(point);
    const bool isTurn = m_seat.progress().stage == static_cast<int>(Stage::Turn);
    if (other != nobody && isTurn && terms.battalions[other].side != terms.battalions[m_chosen].side)
        order(m_seat, setOn, m_chosen, other);
    else if (const std::optional<Hex> hex = painter().hexes.hexAt(point); hex && terms.rules.usesField)
        order(m_seat, send, m_chosen, *hex);
    else if (!terms.rules.usesField && other == nobody)
        order(m_seat, setOn, m_chosen, nobody);
}

void FieldView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Space && m_chosen != nobody) {
        const int by = event->modifiers().testFlag(Qt::ShiftModifier) ? mostBattalions - 1 : 1;
        int next = (m_chosen + by) % mostBattalions;
        while (!hasPart(next))
            next = (next + by) % mostBattalions;
        choose(next);
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down && m_chosen != nobody) {
        step(key);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void FieldView::step(int key)
{
    const auto& terms = m_seat.fight().now().footing.terms.as<Terms>();
    const auto& state = m_seat.fight().now().state.as<State>();
    const auto& orders = m_seat.table().orders.as<Orders>();
    const std::optional<Hex> at =
        orders.battalions[m_chosen].to ? orders.battalions[m_chosen].to : state.battalions[m_chosen].hex;
    if (!at)
        return;
    const auto onward = [&](Hex hex) {
        return Hex{hex.column + (key == Qt::Key_Right) - (key == Qt::Key_Left),
                   hex.row + (key == Qt::Key_Down) - (key == Qt::Key_Up)};
    };
    // It steps over whoever is in the way.
    Hex to = onward(*at);
    while (terms.rules.field.holds(to) && !mayGoTo(terms, state, orders, m_chosen, to))
        to = onward(to);
    order(m_seat, send, m_chosen, terms.rules.field.holds(to) ? to : onward(*at));
}

} // namespace wt::battalion
