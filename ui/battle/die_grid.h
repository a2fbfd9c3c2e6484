#pragma once

#include "ui/battle/flourish.h"

#include <QWidget>

namespace wt {

/// A disposition, as a near-square tray of dice with a gap for each that is lost.
class DieGrid : public QWidget {
    Q_OBJECT

public:
    explicit DieGrid(QWidget* parent = nullptr);

    void setDice(int left, int of, const QColor& colour);
    int left() const { return m_left; }
    int total() const { return m_total; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_left = 0;
    int m_before = 0;
    int m_total = 0;
    QColor m_colour;
    Flourish m_change{this, 450};
};

} // namespace wt
