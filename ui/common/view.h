#pragma once

#include "ui/common/workspace.h"

#include <QWidget>

namespace wt {

/// A part of the window that follows the campaign. While hidden it does no work, and it catches up when shown.
class View : public QWidget {
    Q_OBJECT

public:
    explicit View(Workspace& workspace, QWidget* parent = nullptr);

    /// Turns to the thing with this id.
    virtual void reveal(qint64 id);
    void setVisible(bool visible) override;

protected:
    Workspace& workspace() const { return m_workspace; }
    const Campaign& campaign() const { return m_workspace.campaign(); }

    /// Shows the campaign as it now is. `change` is null when anything may have changed.
    virtual void refresh(const Change* change) = 0;
    /// For `reveal`, which may come before the view is shown.
    void catchUp();
    void showEvent(QShowEvent* event) override;

private:
    Workspace& m_workspace;
    bool m_stale = true;
};

} // namespace wt
