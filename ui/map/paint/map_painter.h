#pragma once

#include "ui/map/paint/backdrop.h"
#include "ui/map/paint/scene.h"
#include "ui/map/paint/terrain.h"

namespace wt {

/// Draws a campaign's map, on a screen or on paper. It knows nothing but the campaign that it is given, so the
/// players' map is this with `whatPlayersKnow`. Keep one for as long as the map is shown: it remembers what it drew.
class MapPainter {
public:
    void setCampaign(const Campaign& campaign);
    /// The campaign's `ground.picture`, decoded. Without it, a campaign that has one is drawn on bare parchment.
    void setBackdrop(Backdrop backdrop) { m_backdrop = std::move(backdrop); }

    const Scene& scene() const { return m_scene; }
    /// All the places, and the picture if there is one.
    QRectF extent() const;
    Viewport wholeMap(const QSizeF& size) const;

    void paint(QPainter& painter, const Viewport& viewport);

private:
    std::optional<QRectF> pictureArea() const;
    void paintGround(QPainter& painter, const Viewport& viewport);
    void paintPlaces(QPainter& painter, const Plot& plot);
    void paintArmies(QPainter& painter, const Plot& plot);

    Scene m_scene;
    Survey m_survey;
    std::optional<Terrain> m_terrain;
    Backdrop m_backdrop;
    Stamps m_stamps;
};

} // namespace wt
