#include "ui/roster/page.h"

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

void addAndName(Workspace& workspace, QWidget* from, const std::function<qint64(Draft&)>& add)
{
    qint64 id = 0;
    if (!workspace.edit([&](Draft& draft) { id = add(draft); }))
        return;
    emit workspace.revealRequested(id);
    for (auto* name : from->window()->findChildren<TitleField*>("name")) {
        if (name->isVisible()) {
            name->setFocus();
            name->selectAll();
        }
    }
}

QLayout* captioned(QWidget* field)
{
    return column({Label::caption(field->accessibleName()), field}, 3);
}

Panel* section(const QString& title, Cell content, QWidget* action)
{
    auto* panel = new Panel;
    Label* heading = Label::heading(title);
    heading->setMinimumHeight(scaled(28));
    QBoxLayout* top = row({{heading, 1}});
    if (action)
        top->addWidget(action);
    fill(panel, column({top, content, stretch}, 6), 18, 10);
    panel->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    return panel;
}

} // namespace wt
