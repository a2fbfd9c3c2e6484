#include "ui/battle/battle_list_model.h"

#include "ui/widgets/glyphs.h"
#include "ui/widgets/style.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace wt {
namespace {

QString standingOf(const Battle& battle)
{
    switch (battle.stage) {
    case Stage::Muster:
        return BattleListModel::tr("At the muster");
    case Stage::Fighting:
        return BattleListModel::tr("Under way");
    case Stage::Decided:
        return BattleListModel::tr("Decided, and still open");
    case Stage::Closed:
        break;
    }
    return battle.winner ? BattleListModel::tr("Won by %1").arg(battle.sides[*battle.winner].name)
                         : BattleListModel::tr("No winner");
}

QString particularsOf(const Campaign& campaign, const Battle& battle)
{
    QStringList parts{campaign.calendar().text(battle.day),
                      BattleListModel::tr("%1 against %2").arg(battle.sides[0].name, battle.sides[1].name),
                      campaign.nameOf(battle.place)};
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace

void BattleListModel::setCampaign(const Campaign& campaign)
{
    beginResetModel();
    m_campaign = campaign;
    m_order.clear();
    for (const Battle& battle : m_campaign.battles)
        m_order.push_back(&battle);
    std::ranges::sort(m_order, std::greater(),
                      [](const Battle* battle) { return std::tuple(battle->isOpen(), battle->day, battle->id); });
    endResetModel();
}

QModelIndex BattleListModel::indexOf(BattleId battle) const
{
    const auto found = std::ranges::find(m_order, battle, &Battle::id);
    return index(found == m_order.end() ? 0 : static_cast<int>(found - m_order.begin()));
}

int BattleListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

QVariant BattleListModel::data(const QModelIndex& index, int role) const
{
    const Battle& battle = battleAt(index);
    if (role == Qt::AccessibleDescriptionRole)
        return particularsOf(m_campaign, battle) + ". " + standingOf(battle);
    return role == Qt::DisplayRole ? battle.name : QVariant();
}

QSize BattleDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const
{
    return {scaled(200), scaled(72)};
}

void BattleDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const auto* model = static_cast<const BattleListModel*>(index.model());
    const Battle& battle = model->battleAt(index);
    const Theme& theme = Theme::of(option.palette);
    const QRect card = option.rect.adjusted(0, 0, 0, -scaled(6));
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    drawBox(*painter, card, 9, option.state.testFlag(QStyle::State_MouseOver) ? theme.raised : theme.panel,
            selected ? theme.accentFill : Qt::transparent, option.state.testFlag(QStyle::State_HasFocus) ? 2 : 1);
    for (const int side : {0, 1}) {
        const QRect banner(card.left() + scaled(8 + side * 24), card.top() + scaled(13), scaled(40), scaled(40));
        drawGlyph(*painter, banner, "icons/banner", QColor(battle.sides[side].colour));
    }

    QRect text = card.adjusted(scaled(80), scaled(10), -scaled(14), -scaled(11));
    painter->setFont(bodyFont(1, QFont::DemiBold));
    painter->setPen(battle.isOpen() ? theme.accent : theme.muted);
    const QString standing = painter->fontMetrics().elidedText(standingOf(battle), Qt::ElideRight, text.width() / 3);
    painter->drawText(text, Qt::AlignRight | Qt::AlignVCenter, standing);
    text.setWidth(text.width() - painter->fontMetrics().horizontalAdvance(standing) - scaled(10));
    painter->setFont(displayFont(1.4));
    painter->setPen(theme.text);
    painter->drawText(text, Qt::AlignTop, painter->fontMetrics().elidedText(battle.name, Qt::ElideRight, text.width()));
    painter->setFont(bodyFont());
    painter->setPen(theme.muted);
    painter->drawText(
        text, Qt::AlignBottom,
        painter->fontMetrics().elidedText(particularsOf(model->campaign(), battle), Qt::ElideRight, text.width()));
}

} // namespace wt
