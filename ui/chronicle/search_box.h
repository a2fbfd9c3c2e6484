#pragma once

#include "ui/common/workspace.h"

#include <QLineEdit>
#include <QPointer>

class QListWidget;

namespace wt {

/// Finds anything in the campaign as the GM types, and turns to it. Its hits hang under it, and never take the focus.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    explicit SearchBox(Workspace& workspace);
    ~SearchBox() override;

    /// Takes the focus, which Escape gives back.
    void begin();
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void moveEvent(QMoveEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void search();
    void placeList();
    void follow(int row);
    void finish();

    Workspace& m_workspace;
    std::vector<Hit> m_hits;
    QPointer<QListWidget> m_list; ///< A child of the window, so as to lie over the views.
    QPointer<QWidget> m_before;
};

} // namespace wt
