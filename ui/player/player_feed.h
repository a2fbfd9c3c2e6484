#pragma once

#include "ui/common/workspace.h"
#include "ui/player/player_screen.h"

#include <QTimer>

namespace wt {

class BackdropLoader;

/// Opens the player screen, and keeps it supplied with what the players know: the battle that the GM has on the
/// table if they know of it, and otherwise the map. It goes with the workspace, or when its window is closed.
class PlayerFeed : public QObject {
    Q_OBJECT

public:
    /// Fills another monitor than the GM's, if there is one.
    PlayerFeed(Workspace& workspace, const QWidget& gmWindow);

private:
    void feed();

    Workspace& m_workspace;
    PlayerScreen m_screen;
    BackdropLoader* m_backdrop;
    QTimer m_soon;
};

} // namespace wt
