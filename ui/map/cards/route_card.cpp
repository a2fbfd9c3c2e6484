#include "core/campaign/map/map_edits.h"
#include "ui/common/sections.h"
#include "ui/map/cards/card.h"
#include "ui/widgets/form.h"

namespace wt {
namespace {

class RouteCard : public CardOf<Route> {
    Q_DECLARE_TR_FUNCTIONS(RouteCard)

public:
    explicit RouteCard(MapCanvas& canvas) : CardOf(canvas)
    {
        Label* title = Label::heading({}, 1.5);
        auto* kind = named(new QComboBox, "routeKind", tr("Kind"));
        for (const RouteKind each : {RouteKind::Road, RouteKind::Trail, RouteKind::Sea})
            kind->addItem(nameOf(each));
        TextField* days = first(m_binding.number(&Route::days, mostRouteDays, "routeDays", tr("Days on foot")));
        days->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        QPushButton* suggestion = button({}, "suggestedDays");
        m_binding.onDisplay([=, this](const Route& route) {
            title->setText(tr("%1 to %2").arg(campaign().nameOf(route.from), campaign().nameOf(route.to)));
            kind->setCurrentIndex(static_cast<int>(route.kind));
            const int byScale = suggested(route).value_or(route.days);
            suggestion->setText(tr("The scale suggests %Ln day(s)", nullptr, byScale));
            suggestion->setVisible(byScale != route.days);
        });
        connect(kind, &QComboBox::activated, this, [this](int index) {
            m_binding.change([&](Route& route) {
                // Days that the GM has typed stay.
                const bool followsScale = suggested(route) == route.days;
                route.kind = static_cast<RouteKind>(index);
                route.days = followsScale ? *suggested(route) : route.days;
            });
        });
        connect(suggestion, &QPushButton::clicked, this,
                [this] { m_binding.change([this](Route& route) { route.days = *suggested(route); }); });
        QPushButton* strike = order(tr("Remove"), "removeRoute", [](Draft& draft, RouteId id) { remove(draft, id); });
        fill(this,
             column({title, row({{captioned(kind), 1}, {captioned(days), 1}}), suggestion,
                     Label::heading(tr("Notes"), 1.1), notesOf(m_binding), row({stretch, strike})}),
             14, 12);
    }

private:
    std::optional<int> suggested(const Route& route) const
    {
        return suggestedDays(campaign(), route.from, route.to, route.kind);
    }
};

} // namespace

Card* routeCard(MapCanvas& canvas)
{
    return new RouteCard(canvas);
}

} // namespace wt
