#include "ui/battle/flourish.h"

#include "ui/common/preferences.h"

#include <QWidget>

namespace wt {

Flourish::Flourish(QWidget* widget, int milliseconds) : m_widget(widget)
{
    m_animation.setDuration(milliseconds);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setEasingCurve(QEasingCurve::OutQuad);
    QObject::connect(&m_animation, &QVariantAnimation::valueChanged, widget, [widget] { widget->update(); });
}

void Flourish::start()
{
    m_animation.stop();
    if (m_widget->isVisible() && Preferences::load().animations)
        m_animation.start();
}

qreal Flourish::progress() const
{
    return m_animation.state() == QAbstractAnimation::Running ? m_animation.currentValue().toReal() : 1;
}

} // namespace wt
