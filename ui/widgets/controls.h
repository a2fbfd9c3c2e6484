#pragma once

#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

/// The small parts that every view is built from. All of them show text as typed, never as markup.
class QComboBox;

namespace wt {

/// For a tooltip, which would otherwise guess at HTML.
QString plainTip(const QString& text);
/// For a button, tab or menu, where "&" would mark a mnemonic.
QString noMnemonic(QString text);

/// One line that is shortened to fit, with the whole of it in a tooltip. Or, once it wraps, a paragraph.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(const QString& text = {}, Tone tone = Tone::Text, QWidget* parent = nullptr);

    static Label* heading(const QString& text, qreal scale = 1.35, Tone tone = Tone::Text);
    /// Small capitals over a group of fields.
    static Label* caption(const QString& text);
    static Label* paragraph(const QString& text, Tone tone = Tone::Muted);

    void setTone(Tone tone) { setForegroundRole(roleOf(tone)); }
    /// A faction's colour, in place of the tone.
    void setColour(const QColor& colour);
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QColor m_colour;
};

/// A rounded surface, with an optional stripe of colour down its edge or an outline in the accent.
class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(QWidget* parent = nullptr);

    void setStripe(const QColor& colour);
    void setOutlined(bool outlined);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor m_stripe;
    bool m_outlined = false;
};

/// A button that takes the width it is given, and shortens its text to fit.
class ElidingButton : public QPushButton {
    Q_OBJECT

public:
    explicit ElidingButton(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A combo box that can shrink, and whose list is as wide as its entries.
QComboBox* compactCombo(const QString& name, const QString& spoken, int characters = 6);

/// `name` is for tests, and is not shown.
QPushButton* button(const QString& text, const QString& name);
QPushButton* primaryButton(const QString& text, const QString& name);

/// Sets the name that tests find a widget by, and the one that a screen reader speaks.
template <class Widget>
Widget* named(Widget* widget, const QString& name, const QString& spoken)
{
    widget->setObjectName(name);
    widget->setAccessibleName(spoken);
    return widget;
}

/// One item of a row or a column: a widget, a layout, or `stretch`.
struct Cell {
    Cell() = default;
    Cell(QWidget* widget, int stretch = 0) : widget(widget), stretch(stretch) {}
    Cell(QLayout* layout, int stretch = 0) : layout(layout), stretch(stretch) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
};
inline const Cell stretch;

QBoxLayout* row(std::initializer_list<Cell> cells, int spacing = 8);
QBoxLayout* column(std::initializer_list<Cell> cells, int spacing = 8);
/// Gives `widget` the layout, with margins at the sides and at the top and bottom.
void fill(QWidget* widget, QLayout* layout, int sides = 0, int ends = 0);
/// A plain widget around a layout, to be shown and hidden as one.
QWidget* boxed(QLayout* layout);
/// Removes all that a layout holds. Safe from within a signal of one of its widgets.
void clear(QLayout* layout);
/// `content` in a frameless area that scrolls when it must.
QWidget* scrolling(QWidget* content);

} // namespace wt
