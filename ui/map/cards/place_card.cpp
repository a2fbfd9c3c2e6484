#include "core/campaign/map/map_edits.h"
#include "ui/common/war_fields.h"
#include "ui/map/cards/card.h"
#include "ui/widgets/form.h"

namespace wt {
namespace {

class PlaceCard : public CardOf<Place> {
    Q_DECLARE_TR_FUNCTIONS(PlaceCard)

public:
    explicit PlaceCard(MapCanvas& canvas) : CardOf(canvas)
    {
        TextField* name = first(m_binding.text(new TitleField(1.6), &Place::name, "cardName", tr("Name")));
        Label* notes = Label::paragraph({});
        auto* armies = named(new LinkList(canvas.workspace(), {}), "armiesHere", tr("Armies here"));
        m_binding.onDisplay([=, this](const Place& place) {
            constexpr int mostLetters = 280;
            const QString all = (place.notes.players + u'\n' + place.notes.gm).trimmed();
            notes->setText(all.size() > mostLetters ? all.left(mostLetters) + u'…' : all);
            notes->setVisible(!all.isEmpty());
            const std::vector<qint64> here = idsWhere(campaign().armies, &Army::place, place.id);
            armies->display(here);
            armies->setVisible(!here.empty());
        });
        QPushButton* more = menuButton(tr("More"), "more", [this](QMenu& menu) {
            menu.addAction(tr("Move it"), this, [this] { m_canvas.carry(carryTool(m_canvas, m_binding.id().value)); });
            menu.addAction(tr("Back to the tray"), this,
                           [this] { run([](Draft& draft, PlaceId id) { movePlace(draft, id, {}); }); });
            offerPageAndRemoval(menu);
        });
        fill(this,
             column({name, notes,
                     row({{captioned(factionField(&Place::holder, "holder", tr("Held by"))), 1},
                          {captioned(storesField(m_binding)), 1}}),
                     row({{captioned(builtField(m_binding)), 1}, {captioned(standingField(m_binding)), 1}}), armies,
                     row({{m_binding.flag(&Place::hidden, "hidden", tr("Hidden from the players")), 1}, more})}),
             14, 10);
    }
};

} // namespace

Card* placeCard(MapCanvas& canvas)
{
    return new PlaceCard(canvas);
}

} // namespace wt
