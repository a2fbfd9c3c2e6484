#pragma once

#include "ui/common/workspace.h"
#include "ui/map/paint/scene.h"

#include <memory>

class QPainter;

namespace wt {

class MapCanvas;

/// Where the mouse or the keyboard points.
struct Pointer {
    QPointF pixel;
    QPointF at;       ///< In the map's units.
    qint64 thing = 0; ///< What is there, among the tool's `targets`.
    Qt::KeyboardModifiers modifiers;
};

/// What would come of acting now.
struct Promise {
    QString text;
    bool isRefusal = false;
};

/// One gesture on the map. The canvas turns the mouse and the keys into the same few calls.
class MapTool {
public:
    explicit MapTool(MapCanvas& canvas) : m_canvas(canvas) {}
    virtual ~MapTool() = default;
    Q_DISABLE_COPY_MOVE(MapTool)

    /// What to do next, in a sentence or two.
    virtual QString hint() const = 0;
    /// The `Plot::Kind`s that it acts on. The arrow keys jump between them; with none they move the pointer freely.
    virtual int targets() const { return 0; }

    /// A drag begins at `from`. False leaves it to pan the map.
    virtual bool grab(const Pointer& /*from*/) { return false; }
    virtual void hover(const Pointer& /*pointer*/) {}
    /// The arrow keys have come to a thing.
    virtual void visit(const Pointer& /*pointer*/) {}
    /// A click, or the end of a drag.
    virtual void act(const Pointer& pointer) = 0;
    virtual void enter(const Pointer& pointer) { act(pointer); }
    /// False for a key that is not its own.
    virtual bool press(int /*key*/, const Pointer& /*pointer*/) { return false; }
    /// Shown beside the pointer, and spoken.
    virtual Promise promise() const { return {}; }
    virtual void paint(QPainter& /*painter*/, const Plot& /*plot*/, const Pointer& /*pointer*/) const {}

protected:
    MapCanvas& canvas() const { return m_canvas; }
    Workspace& workspace() const;
    const Campaign& campaign() const { return workspace().campaign(); }

private:
    MapCanvas& m_canvas;
};

using Tool = std::shared_ptr<MapTool>;

// The tools of the tool bar, which stay until another is picked.
Tool selectTool(MapCanvas& canvas);
Tool placeTool(MapCanvas& canvas);
Tool routeTool(MapCanvas& canvas);
Tool armyTool(MapCanvas& canvas);
Tool scaleTool(MapCanvas& canvas);

// Those that carry one thing, and are done when it is put down.
/// An army that is not on the map can only be put somewhere.
Tool marchTool(MapCanvas& canvas, ArmyId army, bool simplyPut = false);
/// The fitting tool for a place or an army, or for a unit or leader that is to change armies.
Tool carryTool(MapCanvas& canvas, qint64 id);

/// "Arrives 23 Harvest, in 9 days"
QString arrivalText(const Campaign& campaign, Day arrives);

} // namespace wt
