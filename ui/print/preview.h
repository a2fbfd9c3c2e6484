#pragma once

#include "ui/paper/booklet.h"

#include <QAbstractScrollArea>
#include <QCache>

namespace wt::paper {

/// A booklet's pages, one under another. Only those in sight are painted.
class Preview : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit Preview(QWidget* parent = nullptr);

    const Booklet& booklet() const { return m_booklet; }
    void setBooklet(Booklet booklet);
    /// As wide as the view, rather than whole.
    void setEnlarged(bool enlarged);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    QPixmap pictureOf(int page);

    Booklet m_booklet;
    bool m_isEnlarged = false;
    QSize m_page;
    int m_pitch = 1;
    QCache<int, QPixmap> m_pictures{6};
};

} // namespace wt::paper
