#pragma once

#include "ui/map/paint/map_painter.h"
#include "ui/map/tools/map_tool.h"

#include <QTimer>
#include <QWidget>

namespace wt {

/// In the order of the tool bar.
enum class MapMode { Select, Place, Route, Army, Scale };

/// The map that the GM works on. It pans and zooms, keeps the selection, and leaves every gesture to a MapTool.
class MapCanvas : public QWidget {
    Q_OBJECT

public:
    explicit MapCanvas(Workspace& workspace);
    ~MapCanvas() override;

    Workspace& workspace() const { return m_workspace; }
    const Scene& scene() const { return m_painter.scene(); }
    Plot plot() const { return {scene(), m_viewport}; }

    /// Shows the campaign as it now is.
    void refresh();
    void setBackdrop(const Backdrop& backdrop);
    bool isPlayersView() const { return m_isPlayersView; }
    void setPlayersView(bool on);

    qint64 selected() const { return m_selected; }
    void select(qint64 id);
    /// Pans only if its mark is out of sight, and puts the keyboard's pointer on it.
    void turnTo(qint64 id);
    void showWholeMap();
    void zoomBy(qreal factor, std::optional<QPointF> aboutPixel = {});
    void panBy(const QPointF& pixels);

    void setMode(MapMode mode);
    /// This tool has the pointer until `putDown`, Escape, or any change to the campaign.
    void carry(Tool tool);
    void putDown();
    /// For a drag that began in another widget.
    void point(const QPointF& pixel, Qt::KeyboardModifiers modifiers);
    void drop(const QPointF& pixel, Qt::KeyboardModifiers modifiers);

signals:
    void selectionChanged(qint64 id);
    /// The selection is new, and wants its name or its days.
    void created();
    void modeChanged(wt::MapMode mode);
    void fileDropped(const QString& path);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    // In map_canvas_input.cpp.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Drag { None, Pressed, Panning, WithTool };

    /// A copy, so that a tool may replace itself.
    Tool tool() const { return m_carrying ? m_carrying : m_modeTool; }
    Pointer pointerAt(const QPointF& pixel, Qt::KeyboardModifiers modifiers) const;
    void setPointer(const Pointer& pointer);
    void step(const QPointF& direction);
    void escape();
    void setViewport(Viewport viewport);
    void fitToSize();
    void bringIntoView(const QPointF& pixel);
    /// Repaints, and tells a screen reader what is now shown.
    void announce();
    QString describe(qint64 id) const;
    void paintSelection(QPainter& painter, const Plot& plot) const;
    void paintHint(QPainter& painter) const;

    Workspace& m_workspace;
    MapPainter m_painter;
    Viewport m_viewport;
    QTimer m_settling;
    bool m_isFitted = true; ///< It shows the whole map whatever its size, until the GM pans, zooms or edits.
    bool m_hasCampaign = false;
    bool m_isPlayersView = false;
    qint64 m_selected = 0;
    QString m_arrival; ///< Of the selected army.

    Tool m_modeTool;
    Tool m_carrying;
    Pointer m_pointer;
    bool m_isKeyboardPointing = false;
    Drag m_drag = Drag::None;
    QPointF m_pressed;
};

} // namespace wt
