#pragma once

#include "ui/common/view.h"

#include <array>

class QLineEdit;
class QScrollArea;
class QStackedWidget;

namespace wt {

class Page;
class ThingList;

/// The roster: a tree of factions, armies, leaders and places, and the page of the one that is selected.
class ArmiesView : public View {
    Q_OBJECT

public:
    explicit ArmiesView(Workspace& workspace);

    void reveal(qint64 id) override;

protected:
    void refresh(const Change* change) override;

private:
    enum Kind { FactionKind, ArmyKind, LeaderKind, PlaceKind, Kinds };

    QWidget* makeSidebar();
    QPushButton* addButton(Kind kind, const QString& text, const QString& name);
    qint64 add(Draft& draft, Kind kind) const;
    std::optional<Kind> kindOf(qint64 id) const;
    void select(qint64 id);
    void showTree();
    void markSelected();
    void showPage();

    QLineEdit* m_filter;
    ThingList* m_tree;
    QStackedWidget* m_stack;
    std::array<QScrollArea*, Kinds> m_areas{};
    std::array<Page*, Kinds> m_pages{};
    qint64 m_selected;
    bool m_isSyncing = false;
};

} // namespace wt
