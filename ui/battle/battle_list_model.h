#pragma once

#include "core/campaign/campaign.h"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

namespace wt {

class BattleListModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setCampaign(const Campaign& campaign);
    const Campaign& campaign() const { return m_campaign; }
    const Battle& battleAt(const QModelIndex& index) const { return *m_order.at(index.row()); }
    /// The first row, for a battle that is not there.
    QModelIndex indexOf(BattleId battle) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    Campaign m_campaign;
    std::vector<const Battle*> m_order;
};

/// Paints a row of a BattleListModel as a card.
class BattleDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace wt
