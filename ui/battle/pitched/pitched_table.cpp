#include "ui/battle/pitched/pitched_table.h"

#include "core/base/text.h"
#include "core/rules/pitched/sources.h"
#include "core/systems/pitched/log.h"
#include "core/systems/pitched/words.h"
#include "ui/battle/log_panel.h"
#include "ui/battle/pitched/attempt_dialog.h"
#include "ui/battle/pitched/clash_page.h"
#include "ui/battle/pitched/ending_dialog.h"
#include "ui/battle/pitched/interval_page.h"
#include "ui/battle/pitched/muster_page.h"
#include "ui/battle/pitched/ruling_dialog.h"
#include "ui/battle/pitched/script_page.h"
#include "ui/battle/pitched/side_panel.h"
#include "ui/battle/pitched/side_summary.h"
#include "ui/battle/pitched/spoils_page.h"
#include "ui/battle/table_tools.h"
#include "ui/council/forecast_strip.h"

#include <QMenu>
#include <QStackedLayout>

namespace wt::pitched {

PitchedTable::PitchedTable(Workspace& workspace, BattleId battle)
    : BattleTable(workspace, battle), m_seat(workspace, battle),
      m_header(new TableTools(workspace, *this,
                              {.override = [this] { askForRuling(m_seat, RulingKind::Override, this); },
                               .scene = [this] { askForRuling(m_seat, RulingKind::Scene, this); },
                               .end = [this] { askForEnding(m_seat, this); },
                               .offerRetakes = [this](QMenu* menu) { offerRetakes(menu); }})),
      m_log(new LogPanel(tr("Disposition"), [this](const std::string& text) {
          const bool added = text.empty() ||
                             m_seat.act([&](Umpire& umpire) { umpire.rule({.kind = RulingKind::Note, .text = text}); });
          if (added)
              m_page->takeFocus();
          return added;
      }))
{
    auto* main = new QWidget;
    main->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_main = new QStackedLayout(main);
    fill(this, row({{column({m_header, {main, 1}}), 31}, {m_log, 10}}), 10, 8);
    m_header->addWhileFighting(tr("Wounds, spells and prayers…"), "attemptAction", tr("Ctrl+T"),
                               [this] { askForAttempt(m_seat, this); });
    m_log->setForecast(new ForecastStrip(workspace, battle));
}

PitchedTable::~PitchedTable()
{
    clearParts();
}

void PitchedTable::showBattle()
{
    m_seat.reload();
    const State& state = m_seat.state();
    const Kind kind = pageDue();
    Page* due = page(kind);
    m_header->refresh(progressOf(m_seat.setup(), state));
    m_header->enable(state.mustered, m_seat.moment() != Moment::Muster);
    if (kind != Kind::Muster) {
        for (SidePanel* side : m_sides) {
            side->setVisible(state.mustered);
            side->refresh(kind == Kind::Script ? state.exchange() : exchangeOnTable(m_seat.fight()));
        }
    }
    due->refresh();
    showLog();

    const bool turned = std::exchange(m_page, due) != due || m_pageVolley != state.volley;
    m_pageVolley = state.volley;
    if (!turned)
        return;
    m_main->setCurrentWidget(kind == Kind::Muster ? due : m_field);
    if (kind != Kind::Muster)
        m_middle->setCurrentWidget(due);
    due->takeFocus();
}

void PitchedTable::showLog()
{
    const Fight& fight = m_seat.fight();
    const Record steps(fight.record().end() - fight.stepCount(), fight.record().end());
    m_log->showBattle(m_seat.battle(), historyOf(fight));
    m_log->showLog(openingLines(fight.opening()), steps, [&](int first) {
        LogPanel::Sections sections;
        fight.forEachStep(first, [&](int index, const Setup& setup) {
            sections.push_back(linesOf(setup, fight.stateBefore(index), fight.step(index)));
        });
        return sections;
    });
}

void PitchedTable::showEvent(QShowEvent* event)
{
    BattleTable::showEvent(event);
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (m_page && isVisible() && !m_page->isAncestorOf(window()->focusWidget()))
                m_page->takeFocus();
        },
        Qt::QueuedConnection);
}

void PitchedTable::advance()
{
    if (m_page)
        m_page->advance();
}

PitchedTable::Kind PitchedTable::pageDue() const
{
    const State& state = m_seat.state();
    switch (m_seat.moment()) {
    case Moment::Muster:
        return Kind::Muster;
    case Moment::Script: {
        // The last volley of an exchange is shown before the cards are cleared.
        const bool isUnscripted = state.exchange() >= std::ssize(m_seat.table().scripts);
        return state.volley > 0 && state.slot() == 0 && isUnscripted && m_scriptingFrom != state.volley ? Kind::Interval
                                                                                                        : Kind::Script;
    }
    case Moment::Reveal:
        return Kind::Interval;
    case Moment::Roll:
        return Kind::Clash;
    case Moment::Over:
        break;
    }
    return Kind::Spoils;
}

Page* PitchedTable::page(Kind kind)
{
    Page*& made = m_pages[kind];
    if (made)
        return made;
    if (kind == Kind::Muster) {
        m_main->addWidget(made = new MusterPage(m_seat));
        return made;
    }
    if (!m_field)
        makeField();
    if (kind == Kind::Script) {
        made = new ScriptPage(m_seat, {m_sides[0]->script(), m_sides[1]->script()});
    } else if (kind == Kind::Interval) {
        auto* interval = new IntervalPage(m_seat);
        connect(interval, &IntervalPage::scriptingRequested, this, [this] {
            m_scriptingFrom = m_seat.state().volley;
            refresh(nullptr);
        });
        made = interval;
    } else {
        made = kind == Kind::Clash ? static_cast<Page*>(new ClashPage(m_seat)) : new SpoilsPage(m_seat);
    }
    m_middle->addWidget(made);
    return made;
}

void PitchedTable::makeField()
{
    m_sides = {new SidePanel(m_seat, 0), new SidePanel(m_seat, 1)};
    auto* middle = new Panel;
    middle->setOutlined(true);
    middle->setMinimumHeight(scaled(250));
    middle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_middle = new QStackedLayout(middle);
    m_field = boxed(column({{m_sides[0], 4}, {middle, 7}, {m_sides[1], 4}}));
    m_main->addWidget(m_field);
}

void PitchedTable::offerRetakes(QMenu* menu)
{
    const Fight& fight = m_seat.fight();
    const auto offer = [&](const QString& text, std::optional<int> volley) {
        menu->addAction(text, this, [this, volley] { m_seat.act([&](Umpire& umpire) { umpire.retake(volley); }); });
    };
    for (int i = fight.stepCount() - 1; i >= 0; --i) {
        const State& before = fight.stateBefore(i);
        if (const Volley* volley = std::get_if<Volley>(&fight.step(i).orders))
            offer(tr("Volley %1: %2 against %3")
                      .arg(number(before.volley + 1), nameOf(actionIn(*volley, before, 0)),
                           nameOf(actionIn(*volley, before, 1))),
                  before.volley);
    }
    offer(tr("The muster"), std::nullopt);
}

} // namespace wt::pitched
