#pragma once

#include "core/council/roll_odds.h"

#include <QWidget>

namespace wt {

/// The exact odds of a roll: its chance of passing over the spread of its scores. The tooltip gives every figure.
class OddsStrip : public QWidget {
    Q_OBJECT

public:
    explicit OddsStrip(QWidget* parent = nullptr);

    /// With nothing, it hides.
    void display(std::optional<council::RollOdds> odds);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString reading() const;
    QString details() const;

    std::optional<council::RollOdds> m_odds;
};

} // namespace wt
