#include "ui/common/sections.h"

#include "ui/widgets/editors.h"

namespace wt {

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
