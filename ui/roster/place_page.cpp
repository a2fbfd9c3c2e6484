#include "core/base/text.h"
#include "core/campaign/terms.h"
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
            {banner(tower, summary, row({{holder, 1}, {hidden, 2}}, 16)), walls(),
             row({{section(here, links("here", here, tr("Nobody."), [this](const Place& p) { return whoIsAt(p); })), 1},
                  {battles(), 1}},
                 10)});
    }

private:
    Panel* walls()
    {
        const auto words = [](int strength) { return tr("%1 · %2").arg(number(strength), fortName(strength)); };
        auto* meter = new Meter(tr("Walls"));
        m_binding.onDisplay([=](const Place& place) {
            meter->setVisible(place.fortBuilt > 0);
            meter->display(place.fort, place.fortBuilt,
                           place.fort == place.fortBuilt
                               ? tr("Whole, at strength %1").arg(place.fort)
                               : tr("Damaged: strength %1 of %2").arg(place.fort).arg(place.fortBuilt),
                           place.fort == place.fortBuilt ? Tone::Good : Tone::Bad);
        });
        QWidget* built = m_binding.choice(&Place::fortBuilt, mostFortStrength, words, "fortBuilt", tr("As built"));
        QWidget* stands = m_binding.choice(&Place::fort, mostFortStrength, words, "fort", tr("As it stands"));
        return section(tr("Fortification"), column({row({captioned(built), captioned(stands)}, 12), meter}, 12));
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
