#pragma once

#include "core/dice/burning_wheel.h"
#include "ui/battle/dice_painter.h"

#include <QWidget>

namespace wt {

struct ShownDie {
    int face = 0; ///< As `drawDie` takes it.
    bool counts = false;
    bool failed = false;
    bool marked = false; ///< One of a fortification's.

    bool operator==(const ShownDie&) const = default;
};

std::vector<ShownDie> shownDice(const bw::Pool& pool, const bw::Throw& thrown);

/// A pool: blank dice until it is rolled, then its faces, with those that count bright and the failures smaller.
class DiceRow : public QWidget {
    Q_OBJECT

public:
    explicit DiceRow(QWidget* parent = nullptr);

    void setDice(const std::vector<ShownDie>& dice);
    /// In place of the dice.
    void setWarning(const QString& warning);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<ShownDie> m_dice;
    QString m_warning;
};

} // namespace wt
