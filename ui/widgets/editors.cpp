#include "ui/widgets/editors.h"

#include "ui/widgets/style.h"
#include "ui/widgets/theme.h"

#include <QListView>
#include <QPainter>
#include <QStringListModel>

namespace wt {

TitleField::TitleField(qreal scale, QWidget* parent) : TextField(parent)
{
    setFont(displayFont(scale));
    setFrame(false);
    setAttribute(Qt::WA_Hover);
    setTextMargins(2, 0, 2, 0);
    QPalette clear;
    clear.setColor(QPalette::Base, Qt::transparent);
    setPalette(clear);
}

void TitleField::paintEvent(QPaintEvent* event)
{
    if (hasFocus() || underMouse()) {
        const Theme& theme = Theme::of(this);
        QPainter painter(this);
        drawBox(painter, rect(), 5, theme.field, hasFocus() ? theme.accent : theme.line, hasFocus() ? 2 : 1);
    }
    TextField::paintEvent(event);
}

NotesField::NotesField(QWidget* parent) : Committing(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void NotesField::display(const QString& text)
{
    if (!isBeingTyped() && toPlainText() != text)
        setPlainText(text);
}

QSize NotesField::sizeHint() const
{
    return {scaled(200), scaled(84)};
}

Picker::Picker(QWidget* parent) : QComboBox(parent), m_names(new QStringListModel(this))
{
    setModel(m_names);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    setMaxVisibleItems(16);
    qobject_cast<QListView*>(view())->setUniformItemSizes(true);
    connect(this, &QComboBox::activated, this, [this] { emit picked(currentId()); });
}

void Picker::display(const Choices& choices, qint64 current)
{
    m_ids = choices.ids;
    if (m_names->stringList() != choices.names)
        m_names->setStringList(choices.names);
    setCurrentIndex(static_cast<int>(std::max<qsizetype>(0, m_ids.indexOf(current))));
}

bool Picker::select(qint64 id)
{
    if (m_ids.contains(id))
        setCurrentIndex(static_cast<int>(m_ids.indexOf(id)));
    return m_ids.contains(id);
}

} // namespace wt
