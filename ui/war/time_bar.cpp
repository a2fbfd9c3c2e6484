#include "ui/war/time_bar.h"

#include "core/campaign/war/advance.h"
#include "core/campaign/war/decisions.h"
#include "core/report/phrases.h"
#include "ui/war/dialogs.h"
#include "ui/widgets/controls.h"

namespace wt {

TimeBar::TimeBar(Workspace& workspace)
    : View(workspace), m_date(Label::heading({}, 1.2)), m_advance(button(tr("Advance"), "advance")),
      m_decide(primaryButton({}, "decide")), m_lastId(campaign().lastId), m_day(campaign().today())
{
    m_date->setObjectName("today");
    m_date->setMaximumWidth(scaled(170));
    m_advance->setToolTip(tr("See what the coming days bring, and let them pass"));
    for (QPushButton* each : {m_advance, m_decide}) {
        each->setFocusPolicy(Qt::TabFocus);
        connect(each, &QPushButton::clicked, this, [this, &workspace] {
            const QVariant last = workspace.recall("span");
            const Span span = last.isNull() ? Span::NextEvent
                                            : std::clamp(static_cast<Span>(last.toInt()), Span::Day, Span::NextEvent);
            askToAdvance(workspace, this, span);
        });
    }
    fill(this, row({m_date, m_advance, m_decide}));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
}

void TimeBar::refresh(const Change* change)
{
    const Calendar& calendar = campaign().calendar();
    m_date->setText(calendar.text(campaign().today()));
    m_date->setToolTip(calendar.isWinter(campaign().today()) ? tr("It is winter") : QString());
    const auto waiting = static_cast<int>(
        std::ranges::count_if(campaign().decisions, [](const Decision& each) { return !isNotice(each.kind); }));
    m_decide->setText(tr("Decide (%1)").arg(waiting));
    m_decide->setVisible(waiting > 0);
    m_advance->setVisible(waiting == 0);
    if (change)
        bringUpNews(*change);
    m_lastId = campaign().lastId;
    m_day = campaign().today();
}

// Ids only ever rise, so what undo and redo bring back is no news.
void TimeBar::bringUpNews(const Change& change)
{
    QStringList notices;
    bool asks = false;
    bool pauses = false;
    for (const Decision& decision : campaign().decisions) {
        if (decision.id.value <= m_lastId)
            continue;
        if (isNotice(decision.kind))
            notices << words(headlineOf(campaign(), decision));
        asks = asks || !isNotice(decision.kind);
        pauses = pauses || decision.kind == DecisionKind::Arrival;
    }
    if (!notices.isEmpty())
        emit workspace().noticed(notices.mid(0, 3).join(u" · "));
    // Setting up the map is not to be interrupted: the button is enough for the meetings that come of it.
    asks = asks && (campaign().today() > m_day || !change.touches<Army, Faction>());
    m_deferred = (m_deferred || asks) && nextDecision(campaign());
    if (m_deferred && ((asks && pauses) || !battleInMidExchange(campaign()))) {
        m_deferred = false;
        goOnDeciding(workspace(), this);
    }
}

} // namespace wt
