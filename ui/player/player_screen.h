#pragma once

#include "core/campaign/campaign.h"
#include "core/campaign/record.h"
#include "ui/map/paint/backdrop.h"

#include <QWidget>

class QStackedLayout;

namespace wt {

class BoardView;
class Label;
class LogView;
class PlayerMap;

/// The second window, for a television across the room. It is handed only what the players know, and can reach
/// nothing else.
class PlayerScreen : public QWidget {
    Q_OBJECT

public:
    PlayerScreen();

    void showMap(const Campaign& known);
    void showBattle(const Campaign& known, BattleId battle, const Record& record);
    void setBackdrop(const Backdrop& backdrop);

signals:
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showHeading(const Campaign& known, const QString& title, const QString& detail);

    Label* m_title;
    Label* m_detail;
    Label* m_date;
    QStackedLayout* m_pages;
    PlayerMap* m_map;
    QWidget* m_battle;
    BoardView* m_board;
    LogView* m_log;
};

} // namespace wt
