#pragma once

#include "ui/common/binding.h"
#include "ui/common/sections.h"
#include "ui/common/thing_list.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/form.h"

namespace wt {

/// The page of one kind of thing in the Armies view. It is built once, and turned from one subject to another.
class Page : public QWidget {
    Q_OBJECT

public:
    virtual void display(qint64 id) = 0;
};

Page* factionPage(Workspace& workspace);
Page* armyPage(Workspace& workspace);
Page* leaderPage(Workspace& workspace);
Page* placePage(Workspace& workspace);

/// What all pages have: a banner with the name, lists of related things, battles and notes.
template <class T>
class PageOf : public Page {
public:
    explicit PageOf(Workspace& workspace) : m_binding(workspace) {}

    void display(qint64 id) override { m_binding.display(campaign().template all<T>()[{id}]); }

protected:
    Workspace& workspace() const { return m_binding.workspace(); }
    const Campaign& campaign() const { return m_binding.campaign(); }

    /// `summary` goes under the name, and `fields` under both.
    Panel* banner(QWidget* picture, Cell summary, QLayout* fields, QWidget* action = nullptr)
    {
        auto* panel = new Panel;
        QPushButton* strike = button(Page::tr("Remove"), "remove");
        connect(strike, &QPushButton::clicked, this,
                [this] { workspace().edit([&](Draft& draft) { remove(draft, m_binding.id()); }); });
        QBoxLayout* top = row({{m_binding.text(new TitleField(2.1), &T::name, "name", Page::tr("Name")), 1}, strike});
        if (action)
            top->insertWidget(1, action);
        fill(panel, column({row({picture, {column({top, summary}, 2), 1}}, 14), fields}, 12), 18, 14);
        m_binding.onDisplay([=, this](const T& thing) { panel->setStripe(colourOfThing(campaign(), thing.id.value)); });
        return panel;
    }

    QPushButton* mapButton()
    {
        QPushButton* show = button(Page::tr("Show on the map"), "showOnMap");
        connect(show, &QPushButton::clicked, this,
                [this] { emit workspace().revealRequested(m_binding.id().value, "map"); });
        return show;
    }

    /// A list of the things that `ids` finds for the subject, or else `advice`.
    QWidget* links(const QString& name, const QString& spoken, const QString& advice,
                   const std::function<std::vector<qint64>(const T&)>& ids)
    {
        auto* list = named(new LinkList(workspace(), advice), name, spoken);
        m_binding.onDisplay([=](const T& thing) { list->display(ids(thing)); });
        return list;
    }

    Panel* battles()
    {
        const QString title = Page::tr("Battles");
        return section(title, links("battles", title, Page::tr("No battles yet."),
                                    [this](const T& thing) { return battlesOf(campaign(), thing.id.value); }));
    }

    /// Lays the page out, with the notes last.
    void assemble(std::initializer_list<Cell> parts)
    {
        QBoxLayout* all = column(parts, 10);
        all->addWidget(section(Page::tr("Notes"), notesOf(m_binding)));
        all->addStretch(1);
        fill(this, all);
    }

    Binding<T> m_binding;
};

} // namespace wt
