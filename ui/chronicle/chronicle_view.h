#pragma once

#include "ui/common/view.h"

class QStackedLayout;

namespace wt {

class TimelinePage;

/// A page that opens over the timeline.
class ChroniclePage : public View {
    Q_OBJECT

public:
    using View::View;

signals:
    void closed();

protected:
    QWidget* backButton();
};

/// The Chronicle tab: the timeline, or over it a replay, a career or the recap.
class ChronicleView : public View {
    Q_OBJECT

public:
    explicit ChronicleView(Workspace& workspace);

    void reveal(qint64 id) override { turnTo(id, 0); }
    /// A battle's replay at that part of its record, a leader's career, or else the timeline.
    void turnTo(qint64 id, int part);

protected:
    void refresh(const Change* change) override;

private:
    void open(ChroniclePage* page, qint64 subject = 0);

    QStackedLayout* m_pages;
    TimelinePage* m_timeline;
    ChroniclePage* m_over = nullptr;
    bool m_isNew = true;
};

} // namespace wt
