#pragma once

#include "ui/council/forecast_view.h"

namespace wt {

class ChanceBar;

/// A forecast in three lines. A click opens the whole of it. It takes no room while there is no call for one.
class ForecastStrip : public ForecastView {
    Q_OBJECT

public:
    ForecastStrip(Workspace& workspace, Matter matter);
    ForecastStrip(Workspace& workspace, BattleId battle);

signals:
    void opened();

protected:
    void refresh(const Change* change) override;
    void display(const Forecast& forecast) override;
    void displayWhyNot(const QString& reason) override;

private:
    BattleId m_battle;
    ChanceBar* m_bar;
};

} // namespace wt
