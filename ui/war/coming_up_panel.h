#pragma once

#include "ui/common/view.h"

namespace wt {

class RowList;

/// What waits for the GM now, and what is due next. A line leads to its decision, or to what it is about.
class ComingUpPanel : public View {
    Q_OBJECT

public:
    explicit ComingUpPanel(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void refresh(const Change* change) override;

private:
    void open(qint64 id);

    RowList* m_list;
};

} // namespace wt
