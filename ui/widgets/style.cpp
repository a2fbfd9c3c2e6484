#include "ui/widgets/style.h"

#include "ui/widgets/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace wt {
namespace {

constexpr qreal controlRadius = 5;

bool isPrimary(const QStyleOption* option, const QWidget* widget)
{
    return widget && widget->property(Style::primaryProperty).toBool() && option->state.testFlag(QStyle::State_Enabled);
}

void drawButton(const QStyleOption* option, QPainter* painter, const QWidget* widget)
{
    const Theme& theme = Theme::of(option->palette);
    const bool primary = isPrimary(option, widget);
    const bool on = option->state.testFlag(QStyle::State_On);
    QColor fill = primary ? theme.accentFill : on ? option->palette.highlight().color() : theme.raised;
    if (!option->state.testFlag(QStyle::State_Enabled))
        fill = mixed(fill, theme.panel, 0.6);
    else if (option->state.testFlag(QStyle::State_Sunken))
        fill = mixed(fill, Qt::black, 0.15);
    else if (option->state.testFlag(QStyle::State_MouseOver))
        fill = mixed(fill, Qt::white, theme.dark ? 0.08 : 0.35);
    const bool focused = option->state.testFlag(QStyle::State_HasFocus);
    const QColor focus = primary ? theme.text : theme.accent;
    drawBox(*painter, option->rect, controlRadius, fill,
            focused   ? focus
            : primary ? fill
                      : theme.line,
            focused ? 2 : 1);
}

void drawField(const QStyleOption* option, QPainter* painter)
{
    const Theme& theme = Theme::of(option->palette);
    const bool focused = option->state.testFlag(QStyle::State_HasFocus);
    drawBox(*painter, option->rect, controlRadius,
            option->state.testFlag(QStyle::State_Enabled) ? theme.field : theme.panel,
            focused ? theme.accent : theme.line, focused ? 2 : 1);
}

void drawStroke(QPainter* painter, const QPointF& centre, const QPolygonF& points, const QColor& colour, qreal width)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(centre);
    painter->scale(scaled(100) / 100.0, scaled(100) / 100.0);
    painter->setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(points);
    painter->restore();
}

void drawChevron(QPainter* painter, const QRectF& rect, const QPalette& palette, qreal down = 1)
{
    drawStroke(painter, rect.center(), QPolygonF({{-3.5, -1.5 * down}, {0, 2 * down}, {3.5, -1.5 * down}}),
               Theme::of(palette).muted, 1.5);
}

void drawTick(const QStyleOption* option, QPainter* painter, bool round)
{
    const Theme& theme = Theme::of(option->palette);
    const bool on = option->state.testFlag(QStyle::State_On);
    const bool focused = option->state.testFlag(QStyle::State_HasFocus);
    const QColor fill = on ? theme.accentFill : theme.field;
    drawBox(*painter, option->rect, round ? option->rect.width() / 2.0 : 3,
            option->state.testFlag(QStyle::State_Enabled) ? fill : mixed(fill, theme.panel, 0.6),
            focused ? theme.text
            : on    ? fill
                    : mixed(theme.line, theme.muted, 0.4),
            focused ? 2 : 1);
    if (on)
        drawStroke(painter, QRectF(option->rect).center(), QPolygonF({{-3.5, 0}, {-1, 2.8}, {3.5, -2.8}}),
                   theme.onAccent, 2);
}

void drawSlider(QPainter& painter, const QRectF& rect, const QRectF& handle, const Theme& theme, bool hasFocus)
{
    QRectF groove(rect.left(), handle.center().y() - 3, rect.width(), 6);
    drawBox(painter, groove, 3, theme.line);
    groove.setRight(handle.center().x());
    drawBox(painter, groove, 3, theme.accentFill);
    drawBox(painter, handle, handle.height() / 2, theme.accentFill, hasFocus ? theme.text : theme.panel, 2);
}

} // namespace

Style::Style() : QProxyStyle("Fusion") {}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        drawButton(option, painter, widget);
        break;
    case PE_PanelLineEdit:
        if (frame && frame->lineWidth > 0)
            drawField(option, painter);
        else if (!widget || !widget->parentWidget() || !widget->parentWidget()->inherits("QComboBox"))
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        break;
    case PE_Frame:
        drawBox(*painter, option->rect, 2, Qt::transparent,
                option->state.testFlag(State_HasFocus) ? Theme::of(option->palette).accent
                                                       : Theme::of(option->palette).line);
        break;
    case PE_FrameFocusRect:
        if (!widget || !widget->inherits("QAbstractButton"))
            drawBox(*painter, option->rect, 3, Qt::transparent, Theme::of(option->palette).accent);
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        drawTick(option, painter, element == PE_IndicatorRadioButton);
        break;
    case PE_IndicatorArrowDown:
        drawChevron(painter, option->rect, option->palette);
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    const Theme& theme = Theme::of(option->palette);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (element == CE_PushButtonLabel && button && isPrimary(option, widget)) {
        QStyleOptionButton label = *button;
        label.palette.setColor(QPalette::ButtonText, theme.onAccent);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option); combo && !combo->editable) {
        QStyleOptionComboBox label = *combo;
        const int room = subControlRect(CC_ComboBox, combo, SC_ComboBoxEditField, widget).width() - 2;
        label.currentText = option->fontMetrics.elidedText(
            combo->currentText, Qt::ElideRight, room - (combo->currentIcon.isNull() ? 0 : combo->iconSize.width() + 4));
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, theme.panel);
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), theme.line);
    } else if (element == CE_TabBarTabShape) {
        if (option->state.testFlag(State_Selected))
            painter->fillRect(option->rect.adjusted(4, option->rect.height() - 3, -4, 0), theme.accentFill);
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, theme.window);
    } else if (element != CE_Splitter) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const
{
    const Theme& theme = Theme::of(option->palette);
    if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option); combo && control == CC_ComboBox) {
        QStyleOption closed = *option;
        closed.state &= ~State_On;
        if (combo->editable)
            drawField(option, painter);
        else
            drawButton(&closed, painter, widget);
        drawChevron(painter, subControlRect(control, option, SC_ComboBoxArrow, widget), option->palette);
    } else if (control == CC_SpinBox) {
        drawField(option, painter);
        drawChevron(painter, subControlRect(control, option, SC_SpinBoxUp, widget), option->palette, -1);
        drawChevron(painter, subControlRect(control, option, SC_SpinBoxDown, widget), option->palette);
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, theme.panel);
        if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option); bar && bar->maximum == bar->minimum)
            return;
        drawBox(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2), 3,
                option->state.testFlag(State_MouseOver) ? theme.muted : theme.line);
    } else if (control == CC_Slider && option->state.testFlag(State_Horizontal)) {
        drawSlider(*painter, option->rect, subControlRect(control, option, SC_SliderHandle, widget), theme,
                   option->state.testFlag(State_HasFocus));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int height = std::max(scaled(28), contents.height() + 6);
    switch (type) {
    case CT_PushButton:
        return {contents.width() + scaled(22), height};
    case CT_ToolButton:
        return {std::max(height, size.width()), height};
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return {size.width() + scaled(8), height};
    case CT_TabBarTab:
        return size.expandedTo({0, scaled(38)});
    case CT_ItemViewItem:
        return size.expandedTo({0, scaled(24)});
    default:
        return size;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame && frame->lineWidth > 0 ? rect.adjusted(4, 0, -4, 0) : rect;
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const
{
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? rect.adjusted(3, 0, 0, 0) : rect;
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return scaled(11);
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return scaled(16);
    case PM_SliderLength:
    case PM_SliderThickness:
        return scaled(20);
    case PM_ToolTipLabelFrameWidth:
        return 5;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget, QStyleHintReturn* data) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_ComboBox_AllowWheelScrolling:
    case SH_EtchDisabledText:
    case SH_Widget_Animation_Duration:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

} // namespace wt
