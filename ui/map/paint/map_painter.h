#pragma once

#include "ui/map/paint/backdrop.h"
#include "ui/map/paint/labels.h"
#include "ui/map/paint/terrain.h"

#include <future>

namespace wt {

/// Draws a campaign's map, on a screen or on paper. It knows nothing but the campaign that it is given, so the
/// players' map is this with `whatPlayersKnow`. Keep one for as long as the map is shown: it remembers what it drew.
class MapPainter {
public:
    /// After a place or a route has changed, the ground is made again on another thread.
    enum class Meanwhile { Wait, ShowOldGround };

    void setCampaign(const Campaign& campaign, Meanwhile meanwhile = Meanwhile::Wait);
    /// Whether there is newer ground to come.
    bool isBehind() const;
    /// Starts on that ground, or takes it if it is ready. Then everything must be painted again, so an edit does not.
    void catchUp();
    /// The campaign's `ground.picture`, decoded. Without it, a campaign that has one is drawn on bare parchment.
    void setBackdrop(Backdrop backdrop);

    const Scene& scene() const { return m_scene; }
    /// All the places, and the picture if there is one.
    QRectF extent() const;
    Viewport wholeMap(const QSizeF& size) const;

    void paint(QPainter& painter, const Viewport& viewport);
    /// The same for a widget, which is painted again and again. It paints only what has changed.
    void paintStill(QPainter& painter, const Viewport& viewport);
    /// For a map that may be moving.
    void paintFrame(QPainter& painter, const Viewport& viewport);

private:
    /// Whether that is another view than the last.
    bool turnTo(const QPainter& painter, const Viewport& viewport);
    std::optional<QRectF> pictureArea() const;
    void paintGround(QPainter& painter, const Viewport& viewport);
    void paintMarks(QPainter& painter, const Plot& plot, const MapLabels& labels);
    /// From where each army is to its counter.
    void paintTethers(QPainter& painter, const Plot& plot);
    void paintPlaces(QPainter& painter, const Plot& plot);
    void paintArmies(QPainter& painter, const Plot& plot);

    Scene m_scene;
    Survey m_survey;
    std::optional<Terrain> m_terrain;
    std::future<Terrain> m_nextTerrain;
    bool m_needsTerrain = true; ///< Not even the next is of this survey.
    Backdrop m_backdrop;
    Stamps m_stamps;

    std::pair<Viewport, qreal> m_lastFrame; ///< With its pixel ratio.
    bool m_isSceneNew = true;
    QPixmap m_groundPicture;
    QPixmap m_wholePicture; ///< It counts only while there is one of the ground.
};

} // namespace wt
