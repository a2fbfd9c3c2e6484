#pragma once

#include "ui/common/view.h"

class QStackedLayout;

namespace wt {

class BattleList;
class BattleTable;

/// The list of battles, or the table of one of them.
class BattlesView : public View {
    Q_OBJECT

public:
    explicit BattlesView(Workspace& workspace);

    void reveal(qint64 id) override;

protected:
    void refresh(const Change* change) override;

private:
    /// With no such battle, the list.
    void open(BattleId battle);

    QStackedLayout* m_pages;
    BattleList* m_list = nullptr;
    BattleTable* m_table = nullptr;
};

} // namespace wt
