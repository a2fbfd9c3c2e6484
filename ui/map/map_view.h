#pragma once

#include "ui/common/view.h"

namespace wt {

class BackdropLoader;
class CarryList;
class MapCanvas;
class SideColumn;

/// The Map tab: the canvas with its tool bars and its tray, and the column beside it.
class MapView : public View {
    Q_OBJECT

public:
    explicit MapView(Workspace& workspace);

    void reveal(qint64 id) override;

protected:
    void refresh(const Change* change) override;

private:
    QWidget* makeTools();
    QWidget* makePictureButton();
    QWidget* makeViewBar();
    QWidget* makeProgress();
    void showTray();

    MapCanvas* m_canvas;
    BackdropLoader* m_loader;
    SideColumn* m_side;
    QWidget* m_tools;
    QWidget* m_tray;
    CarryList* m_waiting;
};

} // namespace wt
