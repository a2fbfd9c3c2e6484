#pragma once

#include <QWidget>

namespace wt {

/// What the window shows with no campaign open: one large tile for each way to begin.
class WelcomeScreen : public QWidget {
    Q_OBJECT

public:
    struct Way {
        QAction* action;
        QString glyph;
        QString description;
    };

    WelcomeScreen(const QList<Way>& ways, QAction* firstWar);
};

} // namespace wt
