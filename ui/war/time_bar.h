#pragma once

#include "ui/common/view.h"

class QPushButton;

namespace wt {

class Label;

/// Today's date, and the one button that moves it: Advance, or Decide while something is in the way.
class TimeBar : public View {
    Q_OBJECT

public:
    explicit TimeBar(Workspace& workspace);

protected:
    void refresh(const Change* change) override;

private:
    void bringUpNews(const Change& change);

    Label* m_date;
    QPushButton* m_advance;
    QPushButton* m_decide;
    // As they were at the last change.
    qint64 m_lastId;
    Day m_day;
    bool m_deferred = false;
};

} // namespace wt
