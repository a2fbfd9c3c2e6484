#pragma once

#include "ui/common/view.h"

class QListView;
class QPushButton;
class QStackedWidget;

namespace wt {

class BattleListModel;
class Label;
class LogView;

/// Every battle, the open ones first and then the newest, beside the log of the one selected.
class BattleList : public View {
    Q_OBJECT

public:
    explicit BattleList(Workspace& workspace);

    void reveal(qint64 id) override;

protected:
    void refresh(const Change* change) override;

private:
    BattleId selected() const;
    void showSelected();

    BattleListModel* m_model;
    QListView* m_list;
    Label* m_title;
    Label* m_progress;
    QPushButton* m_open;
    LogView* m_log;
    QStackedWidget* m_pages;
};

} // namespace wt
