#include "ui/roster/armies_view.h"

#include "ui/roster/outline.h"
#include "ui/roster/page.h"
#include "ui/widgets/empty_state.h"

#include <QAction>
#include <QApplication>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>

namespace wt {

ArmiesView::ArmiesView(Workspace& workspace)
    : View(workspace), m_filter(named(new QLineEdit, "rosterFilter", tr("Find by name"))),
      m_tree(named(new ThingList(workspace), "roster", tr("Factions, armies, leaders and places"))),
      m_stack(new QStackedWidget), m_selected(workspace.recall("armies/selected").toLongLong())
{
    QPushButton* first = primaryButton(tr("Add a faction"), "firstFaction");
    m_stack->addWidget(emptyState("icons/banner", tr("Who is at war?"),
                                  tr("Start with a faction, then give it armies, leaders and places. "
                                     "A name is enough for each: the rest can wait until it matters. "
                                     "Or drop a spreadsheet of troops here, or paste its cells."),
                                  {first}));
    fill(this, row({makeSidebar(), {m_stack, 1}}, 10), 12, 10);
    connect(first, &QPushButton::clicked, findChild<QPushButton*>("addFaction"), &QPushButton::click);
    connect(m_filter, &QLineEdit::textChanged, this, &ArmiesView::showTree);
    connect(m_filter, &QLineEdit::returnPressed, this, [this] {
        if (const qint64 id = firstMatch(campaign(), outlineOf(campaign(), m_filter->text()), m_filter->text()))
            select(id);
        m_tree->setFocus();
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (!m_isSyncing && index.isValid())
            select(m_tree->idAt(index));
    });

    QAction* find = addAction(tr("Find"), QKeySequence::Find);
    connect(find, &QAction::triggered, this, [this] { m_filter->setFocus(Qt::ShortcutFocusReason); });
    QAction* strike = m_tree->addAction(tr("Remove"), QKeySequence::Delete);
    strike->setShortcutContext(Qt::WidgetShortcut);
    connect(strike, &QAction::triggered, this, [this] {
        if (auto* remove = m_stack->currentWidget()->findChild<QPushButton*>("remove"))
            remove->click();
    });
}

QWidget* ArmiesView::makeSidebar()
{
    m_filter->setPlaceholderText(m_filter->accessibleName());
    m_filter->setClearButtonEnabled(true);
    auto* panel = new Panel;
    panel->setFixedWidth(scaled(310));
    fill(panel,
         column({m_filter,
                 {m_tree, 1},
                 Label::caption(tr("Add")),
                 row({addButton(FactionKind, tr("Faction"), "addFaction"), addButton(ArmyKind, tr("Army"), "addArmy"),
                      addButton(LeaderKind, tr("Leader"), "addLeader"), addButton(PlaceKind, tr("Place"), "addPlace")},
                     4)},
                6),
         10, 10);
    return panel;
}

QPushButton* ArmiesView::addButton(Kind kind, const QString& text, const QString& name)
{
    QPushButton* made = button(text, name);
    connect(made, &QPushButton::clicked, this,
            [this, kind] { addAndName(workspace(), this, [&](Draft& draft) { return add(draft, kind); }); });
    return made;
}

qint64 ArmiesView::add(Draft& draft, Kind kind) const
{
    // What is new belongs with what is selected.
    const Leader* leader = draft.leaders.find({m_selected});
    const Army* army = draft.armies.find(leader ? leader->army : ArmyId{m_selected});
    const Place* place = draft.places.find({m_selected});
    const FactionId faction = leader                              ? leader->faction
                              : army                              ? army->faction
                              : place                             ? place->holder
                              : draft.factions.find({m_selected}) ? FactionId{m_selected}
                                                                  : FactionId();
    switch (kind) {
    case ArmyKind:
        return addArmy(draft, faction, place ? place->id : PlaceId()).value;
    case LeaderKind:
        return addLeader(draft, faction, army ? army->id : ArmyId()).value;
    case PlaceKind:
        return addPlace(draft, faction).value;
    default:
        return addFaction(draft).value;
    }
}

std::optional<ArmiesView::Kind> ArmiesView::kindOf(qint64 id) const
{
    const std::array<const void*, Kinds> found{campaign().factions.find({id}), campaign().armies.find({id}),
                                               campaign().leaders.find({id}), campaign().places.find({id})};
    const auto kind = std::ranges::find_if(found, std::identity());
    return kind == found.end() ? std::nullopt : std::optional(static_cast<Kind>(kind - found.begin()));
}

void ArmiesView::reveal(qint64 id)
{
    catchUp();
    if (!m_tree->indexOf(id).isValid())
        m_filter->clear();
    select(id);
    m_tree->scrollTo(m_tree->currentIndex());
}

void ArmiesView::select(qint64 id)
{
    // Typing belongs to the thing that it was begun on.
    if (QWidget* focus = QApplication::focusWidget(); m_stack->isAncestorOf(focus))
        m_tree->setFocus();
    m_selected = id;
    workspace().remember("armies/selected", id);
    markSelected();
    showPage();
    if (auto* area = qobject_cast<QScrollArea*>(m_stack->currentWidget()))
        area->verticalScrollBar()->setValue(0);
}

void ArmiesView::refresh(const Change* change)
{
    if (change && !change->touches<Settings, Faction, Army, Leader, Place, Battle>())
        return;
    // The selection passes from what was removed to what was above it.
    for (QModelIndex above = m_tree->indexOf(m_selected); !kindOf(m_selected) && above.isValid();
         above = above.parent())
        m_selected = m_tree->idAt(above);
    if (!kindOf(m_selected))
        m_selected = firstMatch(campaign(), outlineOf(campaign(), {}), {});
    showTree();
    showPage();
}

void ArmiesView::showTree()
{
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_tree->setLines(outlineOf(campaign(), m_filter->text()));
    markSelected();
}

void ArmiesView::markSelected()
{
    const QScopedValueRollback syncing(m_isSyncing, true);
    if (m_tree->idAt(m_tree->currentIndex()) != m_selected)
        m_tree->setCurrentIndex(m_tree->indexOf(m_selected));
}

void ArmiesView::showPage()
{
    const std::optional<Kind> kind = kindOf(m_selected);
    if (!kind) {
        m_stack->setCurrentIndex(0);
        return;
    }
    if (!m_pages[*kind]) {
        m_pages[*kind] = std::array{factionPage, armyPage, leaderPage, placePage}[*kind](workspace());
        m_areas[*kind] = qobject_cast<QScrollArea*>(scrolling(m_pages[*kind]));
        m_stack->addWidget(m_areas[*kind]);
    }
    m_pages[*kind]->display(m_selected);
    m_stack->setCurrentWidget(m_areas[*kind]);
}

} // namespace wt
