#include "core/base/text.h"
#include "core/systems/systems.h"
#include "ui/battle/battle_table.h"
#include "ui/battle/board_view.h"
#include "ui/battle/log_view.h"
#include "ui/chronicle/pages.h"
#include "ui/common/exporting.h"
#include "ui/council/chance_graph.h"
#include "ui/widgets/controls.h"

#include <QMenu>
#include <QSlider>
#include <QTimer>

namespace wt {
namespace {

using namespace std::chrono_literals;

class ReplayPage : public ChroniclePage {
    Q_DECLARE_TR_FUNCTIONS(ReplayPage)

public:
    ReplayPage(Workspace& workspace, BattleId battle, int part) : ChroniclePage(workspace), m_battle(battle)
    {
        const std::vector<Passage> found =
            systemOf(campaign().battles[battle].system).passages(workspace.document().record(battle), [&](int i) {
                return i == part;
            });
        m_slider->setMaximum(found.empty() ? 0 : found.front().volley);
        m_slider->setValue(m_slider->maximum());
        m_slider->setPageStep(1);
        m_title->setObjectName("replayTitle");
        m_moment->setObjectName("replayMoment");
        m_moment->setFixedWidth(scaled(160));
        m_play->setMinimumWidth(scaled(80));
        m_graph->setMaximumHeight(scaled(160));
        m_chances->setMaximumHeight(scaled(160));
        m_pace.setInterval(1600ms);

        auto* controls = new Panel;
        fill(controls,
             row({m_play,
                  stepper(tr("‹"), "earlier", tr("A step back"), -1),
                  {m_slider, 1},
                  stepper(tr("›"), "later", tr("A step on"), 1),
                  m_moment},
                 10),
             14, 10);
        auto* side = new Panel;
        fill(side, column({m_strength, {m_graph, 1}, {m_swing, 1}, {m_log, 4}}, 6), 12, 12);
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        fill(this, column({header(), {row({{column({{m_board, 1}, controls}, 10), 7}, {side, 3}}, 12), 1}}, 10), 14,
             12);
        setFocusProxy(m_slider);

        connect(m_slider, &QSlider::valueChanged, this,
                [this] { this->workspace().attempt([this] { showMoment(); }); });
        connect(m_slider, &QSlider::actionTriggered, this, [this] { setPlaying(false); });
        connect(m_play, &QPushButton::clicked, this, [this] { setPlaying(!m_pace.isActive()); });
        connect(&m_pace, &QTimer::timeout, this, [this] {
            m_slider->setValue(m_slider->value() + 1);
            if (m_slider->value() == m_slider->maximum() || !isVisible())
                setPlaying(false);
        });
    }

protected:
    void refresh(const Change* change) override
    {
        const Battle* battle = campaign().battles.find(m_battle);
        if (!battle) {
            emit closed();
            return;
        }
        if (change && !change->touches(m_battle) && !change->touches<Settings>())
            return;
        m_title->setText(battle->name);
        m_particulars->setText(campaign().calendar().text(battle->day) + " · " + outcomeOf(*battle));
        const int last = screensOf(battle->system).lastMoment(workspace().document().record(m_battle));
        const Board end = boardAt(last);
        const std::array colours{end.sides[0].colour, end.sides[1].colour};
        m_strength->setText(end.strengthName);
        m_graph->setHistory(end.history, colours);
        m_swing->setVisible(showsOdds());
        if (showsOdds())
            m_chances->follow(campaign(), *battle, workspace().document().record(m_battle), last);
        m_log->setSideColours(colours);
        m_slider->setMaximum(last);
        m_play->setEnabled(last > 0);
        showMoment();
    }

private:
    QLayout* header()
    {
        QPushButton* table = button(tr("To the table"), "toTable");
        QPushButton* copy = button(tr("Copy the log"), "copyLog");
        auto* readers = new QMenu(copy);
        readers->addAction(tr("For the players"), this, [this] { copyLog(workspace(), Reader::Players, m_battle); });
        readers->addAction(tr("For the GM"), this, [this] { copyLog(workspace(), Reader::Gm, m_battle); });
        copy->setMenu(readers);
        QPushButton* exports = exportButton([this](Reader reader, ExportFormat format) {
            askToExportBattle(workspace(), this, reader, format, m_battle);
        });
        connect(table, &QPushButton::clicked, this, [this] { workspace().reveal(m_battle); });
        return row({backButton(), m_title, {m_particulars, 1}, row({table, copy, exports}, 6)}, 12);
    }

    QPushButton* stepper(const QString& text, const QString& name, const QString& spoken, int by)
    {
        QPushButton* step = named(button(text, name), name, spoken);
        step->setToolTip(spoken);
        step->setFixedWidth(scaled(36));
        connect(step, &QPushButton::clicked, this, [this, by] {
            m_slider->triggerAction(by > 0 ? QSlider::SliderSingleStepAdd : QSlider::SliderSingleStepSub);
        });
        return step;
    }

    bool showsOdds() const { return campaign().settings().oddsShown != OddsShown::Nobody; }

    Board boardAt(int moment) const
    {
        const Battle& battle = campaign().battles[m_battle];
        return screensOf(battle.system).boardAt(battle, workspace().document().record(m_battle), moment);
    }

    void showMoment()
    {
        const int moment = m_slider->value();
        Board board = boardAt(moment);
        board.dropOdds();
        m_chances->setMoment(moment);
        m_board->setBoard(board);
        m_log->setSections(board.log);
        m_graph->setMoment(moment);
        m_moment->setText(moment == 0 ? tr("The muster")
                                      : tr("%1 of %2").arg(board.turnName, number(m_slider->maximum())));
    }

    void setPlaying(bool isPlaying)
    {
        m_play->setText(isPlaying ? tr("Pause") : tr("Play"));
        if (!isPlaying) {
            m_pace.stop();
            return;
        }
        m_slider->setValue(m_slider->value() == m_slider->maximum() ? 0 : m_slider->value() + 1);
        m_pace.start();
    }

    BattleId m_battle;
    Label* m_title = Label::heading({}, 1.7);
    Label* m_particulars = new Label({}, Tone::Muted);
    BoardView* m_board = new BoardView;
    QPushButton* m_play = primaryButton(tr("Play"), "play");
    QSlider* m_slider = named(new QSlider(Qt::Horizontal), "volleys", tr("Moment"));
    Label* m_moment = Label::heading({}, 1.2, Tone::Accent);
    Label* m_strength = Label::caption({});
    DispositionGraph* m_graph = new DispositionGraph;
    ChanceGraph* m_chances = new ChanceGraph;
    QWidget* m_swing = boxed(column({Label::caption(tr("Chance of winning")), {m_chances, 1}}, 4));
    LogView* m_log = new LogView;
    QTimer m_pace;
};

} // namespace

ChroniclePage* replayPage(Workspace& workspace, BattleId battle, int part)
{
    return new ReplayPage(workspace, battle, part);
}

} // namespace wt
