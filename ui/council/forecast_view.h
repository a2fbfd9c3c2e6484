#pragma once

#include "core/systems/counsel.h"
#include "ui/common/view.h"
#include "ui/council/background.h"

#include <QTimer>

namespace wt {

/// The battle to forecast. One that has not begun is started on the draft, which is thrown away. Throws Error.
using Matter = std::function<BattleId(Draft&)>;

struct Forecast {
    Battle battle;
    council::Commanders commanders;
    Prospect prospect;
    council::Tally tally;
};

/// Follows the campaign with a forecast, which it works out off the UI thread once the edits pause.
class ForecastView : public View {
    Q_OBJECT

public:
    ForecastView(Workspace& workspace, Matter matter, QWidget* parent = nullptr);

    /// For a matter that has changed outside the campaign.
    void reconsider();

protected:
    const Matter& matter() const { return m_matter; }
    void refresh(const Change* change) override;

    /// Steady ones, with the temperaments of the sides' own commanders, unless a subclass knows better.
    virtual council::Commanders commandersFor(const Campaign& campaign, const Battle& battle) const;
    virtual void display(const Forecast& forecast) = 0;
    virtual void displayWhyNot(const QString& reason) = 0;

private:
    void begin();

    Matter m_matter;
    QTimer m_pause;
    Background m_background;
};

} // namespace wt
