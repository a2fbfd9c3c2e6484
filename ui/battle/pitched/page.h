#pragma once

#include "ui/battle/pitched/seat.h"

#include <QWidget>

namespace wt::pitched {

/// What the table shows at one moment of the battle. Enter, from anywhere on it, moves the battle on.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(const Seat& seat) : m_seat(seat) {}

    virtual void refresh() = 0;
    /// Puts the focus where the next key belongs.
    virtual void takeFocus() = 0;
    virtual void advance() = 0;

protected:
    const Seat& seat() const { return m_seat; }

private:
    const Seat& m_seat;
};

} // namespace wt::pitched
