#include "ui/widgets/form.h"

#include <QApplication>
#include <QGridLayout>

namespace wt {
namespace {

void collectStops(const QLayout* layout, QWidgetList& stops)
{
    for (int i = 0; layout && i < layout->count(); ++i) {
        QWidget* widget = layout->itemAt(i)->widget();
        if (widget && (widget->focusPolicy() & Qt::TabFocus))
            stops << widget;
        else
            collectStops(widget ? widget->layout() : layout->itemAt(i)->layout(), stops);
    }
}

} // namespace

void mendTabOrder(QWidget* added)
{
    const QWidget* page = added;
    while (page->parentWidget() && page->parentWidget()->layout())
        page = page->parentWidget();
    QWidgetList stops;
    collectStops(page->layout(), stops);
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops[i - 1], stops[i]);
}

FormStack::FormStack(QWidget* parent) : QWidget(parent)
{
    fill(this, column({}, 0));
}

void FormStack::display(const QString& shape, const Build& build)
{
    constexpr std::size_t mostKept = 10;
    if (shape.isEmpty()) {
        hide();
        return;
    }
    if (m_sheets.empty() || m_sheets.back()->shape != shape) {
        Sheet* old = m_sheets.empty() ? nullptr : m_sheets.back();
        const QWidget* focus =
            old && old->isAncestorOf(QApplication::focusWidget()) ? QApplication::focusWidget() : nullptr;
        if (old)
            old->hide();
        const auto kept = std::ranges::find(m_sheets, shape, &Sheet::shape);
        Sheet* sheet = kept == m_sheets.end() ? new Sheet : *kept;
        if (kept == m_sheets.end()) {
            sheet->shape = shape;
            fill(sheet, build(sheet->showings));
            layout()->addWidget(sheet);
            mendTabOrder(sheet);
        }
        std::erase(m_sheets, sheet);
        m_sheets.push_back(sheet);
        sheet->show();
        // The keyboard stays where it was, in the sheet that takes the old one's place.
        if (auto* heir =
                focus && !focus->objectName().isEmpty() ? sheet->findChild<QWidget*>(focus->objectName()) : nullptr)
            heir->setFocus();
        if (m_sheets.size() > mostKept) {
            m_sheets.front()->deleteLater();
            m_sheets.erase(m_sheets.begin());
        }
    }
    for (const auto& show : m_sheets.back()->showings)
        show();
    show();
}

QLayout* captioned(QWidget* field)
{
    return column({Label::caption(field->accessibleName()), field}, 3);
}

QLayout* prefixed(QWidget* field)
{
    return row({new Label(field->accessibleName(), Tone::Muted), field}, 5);
}

QLayout* gridOf(const QList<QWidget*>& widgets, int columns)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(scaled(8));
    grid->setVerticalSpacing(scaled(3));
    for (int i = 0; i < widgets.size(); ++i)
        grid->addWidget(widgets[i], i / columns, i % columns);
    for (int i = 0; i < columns; ++i)
        grid->setColumnStretch(i, 1);
    return grid;
}

} // namespace wt
