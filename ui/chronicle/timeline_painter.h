#pragma once

#include <QStyledItemDelegate>

namespace wt {

class Timeline;

class TimelinePainter : public QStyledItemDelegate {
    Q_OBJECT

public:
    explicit TimelinePainter(Timeline* timeline);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    bool opensDay(int row) const;
    void paintDate(QPainter& painter, const QRect& rect, int row) const;
    void paintSign(QPainter& painter, const QRect& rect, int row) const;
    void paintCard(QPainter& painter, const QRect& card, int row) const;

    Timeline* m_timeline;
};

} // namespace wt
