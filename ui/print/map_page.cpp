#include "ui/print/map_page.h"

#include "core/base/error.h"
#include "ui/map/paint/map_painter.h"
#include "ui/paper/ink_saver.h"
#include "ui/widgets/heraldry.h"
#include "ui/widgets/theme.h"

namespace wt::paper {
namespace {

struct MapPage {
    Q_DECLARE_TR_FUNCTIONS(MapPage)
};

struct KeyEntry {
    QString name;
    Drawing sign;
    QRectF rect; ///< From the corner of the key.
};

constexpr qreal keyRow = 6;
constexpr int mostKeyRows = 4;
constexpr QSizeF signSize(8, 4.6);

/// Colours of one lightness would print alike, so each faction is given a grey of its own.
Campaign inGreys(Campaign campaign)
{
    constexpr std::array greys{255, 20, 125, 225, 75, 160};
    const Table<Faction> factions = campaign.factions;
    std::size_t next = 0;
    for (const Faction& faction : factions) {
        const int value = greys[next++ % greys.size()];
        campaign.factions.edit(faction.id).colour = QColor(value, value, value).name();
    }
    return campaign;
}

Drawing swatchOf(const QColor& colour)
{
    return [colour](QPainter& painter, const QRectF& rect) { drawFrame(painter, rect, thin, 0.4, colour); };
}

Drawing lineOf(Qt::PenStyle style)
{
    return [style](QPainter& painter, const QRectF& rect) {
        painter.setPen(QPen(Qt::darkGray, thick, style, Qt::FlatCap));
        painter.drawLine(QLineF(rect.left(), rect.center().y(), rect.right(), rect.center().y()));
    };
}

std::vector<KeyEntry> keyOf(const Campaign& campaign, qreal width)
{
    std::vector<KeyEntry> key;
    const std::array names{MapPage::tr("Road"), MapPage::tr("Trail"), MapPage::tr("Sea lane")};
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    for (std::size_t kind = 0; kind < names.size(); ++kind) {
        if (std::ranges::count(campaign.routes, static_cast<RouteKind>(kind), &Route::kind) > 0)
            key.push_back({names[kind], lineOf(styles[kind])});
    }
    for (const Faction& faction : campaign.factions)
        key.push_back({faction.name, swatchOf(colourOf(campaign, faction.id))});
    QPointF at;
    for (KeyEntry& entry : key) {
        const qreal length = signSize.width() + std::min(Text::widthOf(entry.name, {}), 60.0) + 7;
        if (at.x() + length > width)
            at = {0, at.y() + keyRow};
        entry.rect = {at, QSizeF(length, keyRow)};
        at.rx() += length;
    }
    std::erase_if(key, [](const KeyEntry& entry) { return entry.rect.top() >= mostKeyRows * keyRow; });
    return key;
}

void drawKey(QPainter& painter, QRectF& page, const std::vector<KeyEntry>& key)
{
    const QRectF area = takeBottom(page, key.empty() ? 0 : key.back().rect.bottom() + 1.5);
    for (const KeyEntry& entry : key) {
        QRectF rect = entry.rect.translated(area.topLeft() + QPointF(0, 1.5));
        entry.sign(painter, inset(takeLeft(rect, signSize.width()), 0.2, (keyRow - signSize.height()) / 2));
        write(painter, rect.adjusted(1.5, 0, 0, 0), entry.name);
    }
}

} // namespace

void addMap(Booklet& booklet, const Campaign& campaign, const Backdrop& backdrop)
{
    const auto map = std::make_shared<MapPainter>();
    map->setCampaign(inGreys(campaign));
    map->setBackdrop(backdrop);
    if (map->scene().places.empty() && backdrop.isNull())
        throw Error(MapPage::tr("There is nothing on the map yet. Put places on it in the Map view."));
    if (map->extent().width() > map->extent().height())
        booklet.turnSideways();
    booklet.addPage([map](QPainter& painter, QRectF page) {
        const Campaign& shown = map->scene().campaign;
        drawMasthead(painter, takeTop(page, mastheadHeight), glyph("icons/castle"), shown.settings().name,
                     {shown.calendar().text(shown.today())});
        takeTop(page, 1);
        drawKey(painter, page, keyOf(shown, page.width()));
        // The map's smallest lettering, 11 pixels, comes to 9 points.
        const qreal pixelsPerMillimetre = scaled(11) / leastHeight * 0.999;
        drawSavingInk(painter, page, page.size() * pixelsPerMillimetre, [&](QPainter& screen, const QRectF& rect) {
            const bool hasPicture = !shown.settings().ground.picture.isEmpty();
            // Names lie beside their places, so they need more room at the sides.
            const QSizeF margins = hasPicture ? QSizeF(0, 0) : QSizeF(scaled(240), scaled(205));
            Viewport viewport = Viewport::fitting(map->extent(), rect.size() - margins);
            viewport.size = rect.size();
            map->paint(screen, viewport);
        });
        drawFrame(painter, page, thick);
    });
}

} // namespace wt::paper
