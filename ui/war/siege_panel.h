#pragma once

#include "core/campaign/war/sieges.h"
#include "ui/common/view.h"

class QCheckBox;
class QPushButton;

namespace wt {

class Label;
class Meter;
class Panel;

/// One siege, and the orders of both its sides. It takes no room while the campaign has none.
class SiegePanel : public View {
    Q_OBJECT

public:
    explicit SiegePanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Turns to the siege of that place or army, or with that id. For anything else it stays as it is.
    void reveal(qint64 id) override;

protected:
    void refresh(const Change* change) override;

private:
    QLayout* besiegersOrders();
    QLayout* garrisonsOrders();
    QPushButton* order(const QString& text, const QString& name, const std::function<void()>& act);
    void showStores(const Siege& siege);
    void turnToNext();

    SiegeId m_siege;
    Panel* m_panel;
    Label* m_title;
    Label* m_age;
    QPushButton* m_next;
    Meter* m_stores;
    Meter* m_walls;
    Label* m_approaches;
    QCheckBox* m_bombard = nullptr;
    QCheckBox* m_repair = nullptr;
    QPushButton* m_lines = nullptr;
    QPushButton* m_assault = nullptr;
    QList<QPushButton*> m_betweenBattles;
};

} // namespace wt
