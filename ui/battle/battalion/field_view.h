#pragma once

#include "ui/battle/battalion/field_painter.h"
#include "ui/battle/engine/seat.h"

namespace wt::battalion {

/// The field, on which battalions are dragged to a hex or onto an enemy.
class FieldView : public QWidget {
    Q_OBJECT

public:
    explicit FieldView(const Seat& seat);

    int chosen() const { return m_chosen; }
    void choose(int battalion);
    /// Chooses another if the chosen one has no part in the step that is due.
    void refresh();
    FieldPainter painter() const;

signals:
    void choiceChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool hasPart(int battalion) const;
    void drop(const QPointF& point);
    void step(int key);

    const Seat& m_seat;
    int m_chosen = nobody;
    std::optional<QPointF> m_pressed;
    std::optional<QPointF> m_carried;
};

/// Changes the orders on the table by one of the functions that keep them whole.
template <class Change, class Argument>
void order(const Seat& seat, Change change, int battalion, Argument argument)
{
    seat.act([&](Umpire& umpire) {
        const Position now = umpire.fight().now();
        explaining(rulebook(), [&] {
            umpire.editOrders<Orders>([&](Orders& orders) {
                change(now.footing.terms.as<Terms>(), now.state.as<State>(), orders, battalion, argument);
            });
        });
    });
}

} // namespace wt::battalion
