#include "core/campaign/terms.h"
#include "ui/common/war_fields.h"
#include "ui/roster/page.h"
#include "ui/widgets/heraldry.h"

namespace wt {
namespace {

class PlacePage : public PageOf<Place> {
    Q_DECLARE_TR_FUNCTIONS(PlacePage)

public:
    explicit PlacePage(Workspace& workspace) : PageOf(workspace)
    {
        auto* tower = new Sketch(72, 72);
        auto* summary = named(new Label({}, Tone::Muted), "summary", {});
        m_binding.onDisplay([=, this](const Place& place) {
            tower->setDrawing([=, colour = colourOf(campaign(), place.holder)](QPainter& painter, const QRectF& rect) {
                drawStronghold(painter, rect, colour, place.fort, place.fortBuilt);
            });
            summary->setText(
                place.holder ? tr("%1, held by %2").arg(shortFortName(place.fortBuilt), campaign().nameOf(place.holder))
                             : tr("%1, held by nobody").arg(shortFortName(place.fortBuilt)));
        });
        QLayout* holder = captioned(m_binding.link(&Place::holder, tr("Nobody"), "holder", tr("Held by")));
        QLayout* hidden = column({stretch, m_binding.flag(&Place::hidden, "hidden", tr("Hidden from the players"))});
        const QString here = tr("Who is here");
        assemble(
            {banner(tower, summary, row({{holder, 1}, {hidden, 2}}, 16), mapButton()), walls(),
             row({{section(here, links("here", here, tr("Nobody."), [this](const Place& p) { return whoIsAt(p); })), 1},
                  {battles(), 1}},
                 10)});
    }

private:
    Panel* walls()
    {
        return section(
            tr("Walls and stores"),
            row({{column({row({{captioned(builtField(m_binding)), 1}, {captioned(standingField(m_binding)), 1}}, 12),
                          wallsMeter(m_binding), stretch},
                         12),
                  2},
                 {column({row({captioned(storesField(m_binding)), captioned(fullStoresField(m_binding))}, 12),
                          storesMeter(m_binding), stretch},
                         12),
                  1}},
                24));
    }

    std::vector<qint64> whoIsAt(const Place& place) const
    {
        std::vector<qint64> ids = idsWhere(campaign().armies, &Army::place, place.id);
        std::ranges::copy(idsWhere(campaign().leaders, &Leader::place, place.id), std::back_inserter(ids));
        return ids;
    }
};

} // namespace

Page* placePage(Workspace& workspace)
{
    return new PlacePage(workspace);
}

} // namespace wt
