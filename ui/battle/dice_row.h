#pragma once

#include "core/dice/burning_wheel.h"

#include <QWidget>

namespace wt {

/// A pool: blank dice until it is rolled, then its faces, with the successes bright and the failures smaller.
class DiceRow : public QWidget {
    Q_OBJECT

public:
    explicit DiceRow(QWidget* parent = nullptr);

    void setRoll(const bw::Pool& pool, const bw::Throw& thrown);
    /// In place of the dice.
    void setWarning(const QString& warning);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bw::Pool m_pool;
    bw::Throw m_thrown;
    QString m_warning;
};

} // namespace wt
