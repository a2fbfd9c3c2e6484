#include "ui/map/side_column.h"

#include "ui/map/cards/card.h"
#include "ui/war/coming_up_panel.h"
#include "ui/war/siege_panel.h"
#include "ui/widgets/form.h"

#include <QApplication>

namespace wt {

SideColumn::SideColumn(MapCanvas& canvas) : m_canvas(canvas), m_advice(new Panel), m_cardColumn(column({m_advice}, 0))
{
    fill(
        m_advice,
        column({Label::paragraph(tr("Click an army, a place or a route. Drag an army to a place to march it there."))}),
        14, 12);
    setFixedWidth(scaled(350));
    auto* siege = new SiegePanel(canvas.workspace());
    fill(this,
         column({scrolling(boxed(column({m_cardColumn, siege, new ComingUpPanel(canvas.workspace()), stretch})))}), 8,
         8);
    connect(&canvas, &MapCanvas::selectionChanged, siege, [this, siege] { siege->reveal(m_canvas.selected()); });
    connect(&canvas, &MapCanvas::selectionChanged, this, [this] {
        // Typing belongs to the thing that it was begun on.
        if (m_shown && m_shown->isAncestorOf(QApplication::focusWidget()))
            m_canvas.setFocus();
        refresh();
    });
    connect(&canvas, &MapCanvas::created, this, [this] { m_shown->edit(); });
}

void SideColumn::refresh()
{
    const Campaign& campaign = m_canvas.workspace().campaign();
    const qint64 id = m_canvas.selected();
    const std::array<const void*, 3> found{campaign.armies.find({id}), campaign.places.find({id}),
                                           campaign.routes.find({id})};
    const std::size_t kind = std::ranges::find_if(found, std::identity()) - found.begin();
    if (kind < found.size() && !m_cards[kind]) {
        m_cards[kind] = std::array{armyCard, placeCard, routeCard}[kind](m_canvas);
        m_cardColumn->addWidget(m_cards[kind]);
        mendTabOrder(m_cards[kind]);
    }
    Card* card = kind < found.size() ? m_cards[kind] : nullptr;
    if (m_shown && m_shown != card)
        m_shown->hide();
    m_shown = card;
    m_advice->setVisible(!card);
    if (card) {
        card->display(id);
        card->show();
    }
}

} // namespace wt
