#include "ui/widgets/controls.h"

#include "ui/widgets/style.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollArea>
#include <QStyleOption>
#include <QStylePainter>
#include <QToolTip>

namespace wt {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Cell> cells, int spacing)
{
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(scaled(spacing));
    for (const Cell& cell : cells) {
        if (cell.widget)
            layout->addWidget(cell.widget, cell.stretch);
        else if (cell.layout)
            layout->addLayout(cell.layout, cell.stretch);
        else
            layout->addStretch(cell.stretch);
    }
    return layout;
}

} // namespace

QString plainTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString noMnemonic(QString text)
{
    return text.replace(u'&', QLatin1String("&&"));
}

Label::Label(const QString& text, Tone tone, QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setTone(tone);
}

Label* Label::heading(const QString& text, qreal scale, Tone tone)
{
    auto* label = new Label(text, tone);
    label->setFont(displayFont(scale));
    return label;
}

Label* Label::caption(const QString& text)
{
    auto* label = new Label(text, Tone::Muted);
    QFont font = bodyFont(0.85, QFont::DemiBold);
    font.setCapitalization(QFont::AllUppercase);
    label->setFont(font);
    return label;
}

Label* Label::paragraph(const QString& text, Tone tone)
{
    auto* label = new Label(text, tone);
    label->setWordWrap(true);
    return label;
}

void Label::setColour(const QColor& colour)
{
    if (std::exchange(m_colour, colour) != colour)
        update();
}

QSize Label::minimumSizeHint() const
{
    const QSize whole = QLabel::minimumSizeHint();
    return wordWrap() ? whole : whole.boundedTo({scaled(30), whole.height()});
}

bool Label::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && toolTip().isEmpty() && !wordWrap() && sizeHint().width() > width()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainTip(text()), this);
        return true;
    }
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent* event)
{
    if (wordWrap() || buddy()) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    painter.setPen(m_colour.isValid() ? Theme::of(this).readable(m_colour) : palette().color(foregroundRole()));
    const QRect area = contentsRect();
    const bool fits = sizeHint().width() <= width();
    painter.drawText(area, static_cast<int>(alignment()),
                     fits ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
}

Panel::Panel(QWidget* parent) : QWidget(parent) {}

void Panel::setStripe(const QColor& colour)
{
    if (std::exchange(m_stripe, colour) != colour)
        update();
}

void Panel::setOutlined(bool outlined)
{
    if (std::exchange(m_outlined, outlined) != outlined)
        update();
}

void Panel::paintEvent(QPaintEvent*)
{
    constexpr int radius = 9;
    const Theme& theme = Theme::of(this);
    QPainter painter(this);
    drawBox(painter, rect(), radius, theme.panel, m_outlined ? theme.accentFill : Qt::transparent);
    if (m_stripe.isValid()) {
        painter.setClipRect(0, 0, 5, height());
        drawBox(painter, QRect(0, 0, 3 * radius, height()), radius, m_stripe);
    }
}

ElidingButton::ElidingButton(QWidget* parent) : QPushButton(parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAutoDefault(false);
}

void ElidingButton::paintEvent(QPaintEvent*)
{
    QStyleOptionButton option;
    initStyleOption(&option);
    option.text = fontMetrics().elidedText(text(), Qt::ElideRight, width() - scaled(14), Qt::TextShowMnemonic);
    QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
}

QPushButton* button(const QString& text, const QString& name)
{
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    made->setAutoDefault(false);
    return made;
}

QPushButton* primaryButton(const QString& text, const QString& name)
{
    QPushButton* made = button(text, name);
    made->setProperty(Style::primaryProperty, true);
    made->setFont(bodyFont(1, QFont::DemiBold));
    return made;
}

QBoxLayout* row(std::initializer_list<Cell> cells, int spacing)
{
    return box(QBoxLayout::LeftToRight, cells, spacing);
}

QBoxLayout* column(std::initializer_list<Cell> cells, int spacing)
{
    return box(QBoxLayout::TopToBottom, cells, spacing);
}

void fill(QWidget* widget, QLayout* layout, int sides, int ends)
{
    layout->setContentsMargins(scaled(sides), scaled(ends), scaled(sides), scaled(ends));
    widget->setLayout(layout);
}

QWidget* boxed(QLayout* layout)
{
    auto* widget = new QWidget;
    fill(widget, layout);
    return widget;
}

void clear(QLayout* layout)
{
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->setParent(nullptr);
            widget->deleteLater();
        } else if (item->layout()) {
            clear(item->layout());
        }
        delete item;
    }
}

QWidget* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

namespace {

class CompactCombo : public QComboBox {
public:
    void showPopup() override
    {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + scaled(24));
        QComboBox::showPopup();
    }
};

} // namespace

QComboBox* compactCombo(const QString& name, const QString& spoken, int characters)
{
    QComboBox* combo = named(new CompactCombo, name, spoken);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(characters);
    combo->setIconSize({0, 0});
    combo->setMaxVisibleItems(16);
    return combo;
}

} // namespace wt
