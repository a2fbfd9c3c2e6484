#include "ui/battle/engine/engine_table.h"

#include "ui/battle/engine/dialogs.h"
#include "ui/battle/log_panel.h"
#include "ui/battle/table_tools.h"
#include "ui/council/forecast_strip.h"

#include <QMenu>

namespace wt::engine {

Screen::Screen(const Seat& seat) : m_seat(seat), m_step(new StepPanel(seat))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_step, &StepPanel::advanceRequested, this, &Screen::advance);
    connect(m_step, &StepPanel::focusWanted, this, &Screen::takeFocus);
}

EngineTable::EngineTable(Workspace& workspace, const Rulebook& rulebook, BattleId battle, MakeScreen makeScreen)
    : BattleTable(workspace, battle), m_seat(workspace, rulebook, battle),
      m_tools(new TableTools(workspace, *this,
                             {.override = [this] { askForRuling(m_seat, RulingKind::Override, this); },
                              .scene = [this] { askForRuling(m_seat, RulingKind::Scene, this); },
                              .end = [this] { askForEnding(m_seat, this); },
                              .offerRetakes = [this](QMenu* menu) { offerRetakes(menu); }})),
      m_screen(makeScreen(m_seat)),
      m_log(new LogPanel(rulebook.strengthName(), [this](const std::string& text) { return addNote(text); }))
{
    if (rulebook.needs().abilities)
        m_tools->addWhileFighting(tr("Defy a wound…"), "attemptAction", tr("Ctrl+T"),
                                  [this, &workspace] { workspace.attempt([this] { askForAttempt(m_seat, this); }); });
    m_log->setForecast(new ForecastStrip(workspace, battle));
    fill(this, row({{column({m_tools, {m_screen, 1}}), 31}, {m_log, 10}}), 10, 8);
}

EngineTable::~EngineTable()
{
    clearParts();
}

void EngineTable::showBattle()
{
    m_seat.reload();
    const Fight& fight = m_seat.fight();
    const Course progress = fight.progress();
    m_tools->refresh(progressOf(fight.rulebook(), fight.now()));
    m_tools->enable(progress.begun, fight.stepCount() > 0);
    m_screen->refresh();
    m_log->showBattle(m_seat.battle(), fight.history());
    const std::vector<LogLine> terms{{LineKind::Heading, fight.rulebook().name()}};
    m_log->showLog(terms, Record(fight.record().begin() + Fight::partOf(0), fight.record().end()), [&](int first) {
        LogPanel::Sections sections;
        for (int i = first; i < fight.stepCount(); ++i)
            sections.push_back(linesOf(fight.rulebook(), fight.step(i).report));
        return sections;
    });
    if (std::exchange(m_shown, progress) != progress)
        m_screen->takeFocus();
}

void EngineTable::showEvent(QShowEvent* event)
{
    BattleTable::showEvent(event);
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (m_shown && isVisible())
                m_screen->takeFocus();
        },
        Qt::QueuedConnection);
}

void EngineTable::advance()
{
    m_screen->advance();
}

bool EngineTable::addNote(const std::string& text)
{
    const bool added = text.empty() || m_seat.act([&](Umpire& umpire) { umpire.rule({RulingKind::Note, text}); });
    if (added)
        m_screen->takeFocus();
    return added;
}

void EngineTable::offerRetakes(QMenu* menu)
{
    const Fight& fight = m_seat.fight();
    QString offered;
    QAction* above = nullptr;
    for (int i = 0; i < fight.stepCount(); ++i) {
        // A volley's several steps are one moment to go back to.
        if (const QString when = progressOf(fight.rulebook(), fight.before(i));
            !fight.step(i).ruling && std::exchange(offered, when) != when) {
            auto* action = new QAction(noMnemonic(when), menu);
            connect(action, &QAction::triggered, this,
                    [=, this] { m_seat.act([&](Umpire& umpire) { umpire.retake(i); }); });
            menu->insertAction(std::exchange(above, action), action);
        }
    }
}

} // namespace wt::engine
