#include "ui/council/forecast_view.h"

#include "core/systems/systems.h"
#include "core/systems/war_council.h"

#include <QThread>

namespace wt {

ForecastView::ForecastView(Workspace& workspace, Matter matter, QWidget* parent)
    : View(workspace, parent), m_matter(std::move(matter))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseBeforeForecast);
    connect(&m_pause, &QTimer::timeout, this, &ForecastView::begin);
}

void ForecastView::reconsider()
{
    m_background.cancel();
    m_pause.start();
}

void ForecastView::refresh(const Change*)
{
    reconsider();
}

council::Commanders ForecastView::commandersFor(const Campaign& campaign, const Battle& battle) const
{
    return steadyCommanders(tempersOf(campaign, battle));
}

void ForecastView::begin()
{
    Forecast forecast;
    try {
        if (campaign().settings().oddsShown == OddsShown::Nobody)
            throw Error(tr("Odds and forecasts are switched off."));
        Draft draft = workspace().document().draft();
        forecast.battle = draft.battles[m_matter(draft)];
        if (forecast.battle.stage >= Stage::Decided)
            throw Error(tr("The battle is over."));
        forecast.commanders = commandersFor(draft, forecast.battle);
        forecast.prospect =
            counselOf(forecast.battle.system).prospect(draft.record(forecast.battle.id), forecast.commanders, {});
    } catch (const Error& error) {
        displayWhyNot(error.message());
        return;
    }
    m_background.start(
        [scenario = forecast.prospect.scenario](const council::StopFlag& stop) {
            return council::simulate(scenario,
                                     {.threads = std::clamp(QThread::idealThreadCount(), 1, 4), .stop = &stop});
        },
        [this, forecast](const council::Tally& tally) {
            display({forecast.battle, forecast.commanders, forecast.prospect, tally});
        },
        [this](const QString& reason) { displayWhyNot(reason); });
}

} // namespace wt
