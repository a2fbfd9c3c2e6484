#include "ui/council/forecast_strip.h"

#include "core/campaign/terms.h"
#include "ui/council/chance_bar.h"
#include "ui/council/forecast_window.h"
#include "ui/widgets/controls.h"

namespace wt {

ForecastStrip::ForecastStrip(Workspace& workspace, Matter matter)
    : ForecastView(workspace, std::move(matter)), m_bar(new ChanceBar(1))
{
    setObjectName("forecast");
    m_bar->setFocusPolicy(Qt::TabFocus);
    m_bar->setCursor(Qt::PointingHandCursor);
    fill(this, column({m_bar}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(m_bar, &ChanceBar::clicked, this, [this] {
        showForecast(this->workspace(), this, this->matter());
        emit opened();
    });
}

ForecastStrip::ForecastStrip(Workspace& workspace, BattleId battle)
    : ForecastStrip(workspace, [battle](Draft&) { return battle; })
{
    m_battle = battle;
}

void ForecastStrip::refresh(const Change* change)
{
    const Battle* battle = campaign().battles.find(m_battle);
    const bool isWanted =
        campaign().settings().oddsShown != OddsShown::Nobody && (!battle || battle->stage < Stage::Decided);
    m_bar->setVisible(isWanted);
    if (isWanted)
        ForecastView::refresh(change);
}

void ForecastStrip::display(const Forecast& forecast)
{
    m_bar->display(forecast);
    QStringList lines{forecast.prospect.assumption, tr("Click for the whole forecast.")};
    if (forecast.prospect.hasChoices[0] && forecast.prospect.hasChoices[1])
        lines.prepend(tr("Commanders: %1 against %2")
                          .arg(nameOf(forecast.commanders[0].temperament), nameOf(forecast.commanders[1].temperament)));
    m_bar->setToolTip(plainTip(lines.join(u'\n')));
}

void ForecastStrip::displayWhyNot(const QString& reason)
{
    m_bar->displayNote(reason);
    m_bar->setToolTip(plainTip(reason));
}

} // namespace wt
