#pragma once

#include <QVariantAnimation>

class QWidget;

namespace wt {

/// A brief run from 0 to 1 that repaints a widget. It rests at 1, and never leaves it while animations are off.
class Flourish {
public:
    Flourish(QWidget* widget, int milliseconds);

    void start();
    qreal progress() const;

private:
    QWidget* m_widget;
    QVariantAnimation m_animation;
};

} // namespace wt
