#include "ui/player/player_screen.h"

#include "ui/battle/battle_table.h"
#include "ui/battle/board_view.h"
#include "ui/battle/log_view.h"
#include "ui/map/paint/map_painter.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStackedLayout>

namespace wt {

class PlayerMap : public QWidget {
public:
    MapPainter map;

protected:
    void paintEvent(QPaintEvent*) override
    {
        // Drawn as if on a smaller screen, so that counters and names are large.
        const qreal growth = std::max(1.0, height() / qreal(scaled(620)));
        QPainter painter(this);
        painter.scale(growth, growth);
        map.paintStill(painter, map.wholeMap(QSizeF(size()) / growth));
    }
};

PlayerScreen::PlayerScreen()
    : m_title(new Label), m_detail(new Label({}, Tone::Muted)), m_date(new Label({}, Tone::Accent)),
      m_pages(new QStackedLayout), m_map(named(new PlayerMap, "playerMap", tr("The map, as the players know it"))),
      m_board(new BoardView), m_log(new LogView)
{
    setObjectName("playerScreen");
    setWindowTitle(tr("Player screen"));
    setAttribute(Qt::WA_QuitOnClose, false);
    setAttribute(Qt::WA_ShowWithoutActivating);
    m_title->setObjectName("playerTitle");
    m_log->setObjectName("playerLog");
    auto* log = new Panel;
    log->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    fill(log, column({m_log}), 14, 12);
    m_battle = boxed(row({{m_board, 7}, {log, 3}}, 10));
    m_pages->addWidget(m_map);
    m_pages->addWidget(m_battle);
    fill(this, column({row({m_title, {m_detail, 1}, m_date}, 20), {m_pages, 1}}), 14, 10);
    setMinimumSize(scaled(640), scaled(400));
}

void PlayerScreen::showMap(const Campaign& known)
{
    showHeading(known, known.settings().name, {});
    m_board->setBoard({});
    m_log->keepSections(0);
    m_map->map.setCampaign(known);
    m_map->update();
    m_pages->setCurrentWidget(m_map);
}

void PlayerScreen::showBattle(const Campaign& known, BattleId battle, const Record& record)
{
    const Battle& head = known.battles[battle];
    const SystemScreens& screens = screensOf(head.system);
    Board board = screens.boardAt(head, record, screens.lastMoment(record));
    if (known.settings().oddsShown != OddsShown::Everyone)
        board.dropOdds();
    // From across a room, the sentences without their small print.
    for (std::vector<LogLine>& section : board.log)
        std::erase_if(section, [](const LogLine& line) { return line.kind == LineKind::Aside; });
    // The last turn's name is a caption for its rolls. Without any, it would pass for the turn at hand.
    if (board.headline == board.turnName && board.sides[0].rolls.empty() && board.sides[1].rolls.empty())
        board.headline = board.progress;
    showHeading(known, head.name, board.progress);
    m_board->setBoard(board);
    m_log->setSideColours({board.sides[0].colour, board.sides[1].colour});
    m_log->setSections(board.log);
    m_pages->setCurrentWidget(m_battle);
}

void PlayerScreen::setBackdrop(const Backdrop& backdrop)
{
    m_map->map.setBackdrop(backdrop);
    m_map->update();
}

void PlayerScreen::showHeading(const Campaign& known, const QString& title, const QString& detail)
{
    m_title->setText(title);
    m_detail->setText(detail);
    m_date->setText(known.settings().calendar.text(known.today()));
}

void PlayerScreen::closeEvent(QCloseEvent*)
{
    emit closed();
}

void PlayerScreen::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::FullScreen) || event->key() == Qt::Key_F11 ||
        (event->key() == Qt::Key_Escape && isFullScreen()))
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    else
        QWidget::keyPressEvent(event);
}

void PlayerScreen::mouseDoubleClickEvent(QMouseEvent*)
{
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void PlayerScreen::resizeEvent(QResizeEvent*)
{
    const qreal growth = std::max(1.0, std::min(width() / qreal(scaled(1000)), height() / qreal(scaled(560))));
    m_title->setFont(displayFont(2 * growth));
    m_detail->setFont(bodyFont(1.1 * growth));
    m_date->setFont(displayFont(1.5 * growth));
    m_log->setTextScale(growth);
}

} // namespace wt
