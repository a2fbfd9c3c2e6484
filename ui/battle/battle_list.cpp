#include "ui/battle/battle_list.h"

#include "core/systems/systems.h"
#include "ui/battle/battle_list_model.h"
#include "ui/battle/log_view.h"
#include "ui/battle/new_battle.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"

#include <QListView>
#include <QStackedWidget>

namespace wt {

BattleList::BattleList(Workspace& workspace)
    : View(workspace), m_model(new BattleListModel(this)), m_list(named(new QListView, "battleList", tr("Battles"))),
      m_title(Label::heading({}, 1.7)), m_progress(new Label({}, Tone::Muted)),
      m_open(primaryButton(tr("To the table"), "openBattle")), m_log(new LogView), m_pages(new QStackedWidget)
{
    m_list->setModel(m_model);
    m_list->setItemDelegate(new BattleDelegate(m_list));
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setMouseTracking(true);
    m_list->viewport()->setBackgroundRole(QPalette::Window);
    setFocusProxy(m_list);

    const auto starters = [this] {
        QPushButton* full = primaryButton(tr("New battle…"), "startBattle");
        QPushButton* quick = button(tr("Quick battle…"), "startQuickBattle");
        connect(full, &QPushButton::clicked, this, [this] { askForBattle(this->workspace(), this); });
        connect(quick, &QPushButton::clicked, this,
                [this] { askForQuickBattle(this, [this]() -> Workspace& { return this->workspace(); }); });
        return QList{quick, full};
    };
    const QList<QPushButton*> start = starters();
    auto* preview = new Panel;
    fill(preview, column({row({{column({m_title, m_progress}, 0), 1}, m_open}), {m_log, 1}}), 18, 14);
    auto* page = new QWidget;
    fill(page,
         row({{column({row({Label::heading(tr("Battles"), 1.7), stretch, start[0], start[1]}), {m_list, 1}}, 10), 1},
              {preview, 1}},
             14),
         14, 12);
    m_pages->addWidget(page);
    m_pages->addWidget(
        emptyState("icons/swords", tr("No battle yet"),
                   tr("Pick two armies from the campaign, or start a quick battle from two names and two head counts."),
                   starters()));
    fill(this, column({m_pages}));

    const auto open = [this] { this->workspace().reveal(selected()); };
    connect(m_list, &QListView::activated, this, open);
    connect(m_open, &QPushButton::clicked, this, open);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this] { this->workspace().attempt([this] { showSelected(); }); });
}

void BattleList::reveal(qint64 id)
{
    catchUp();
    m_list->setCurrentIndex(m_model->indexOf({id}));
}

void BattleList::refresh(const Change* change)
{
    if (change && !change->touches<Battle, Place>())
        return;
    const BattleId before = selected();
    m_model->setCampaign(campaign());
    m_pages->setCurrentIndex(campaign().battles.empty() ? 1 : 0);
    m_list->setCurrentIndex(m_model->indexOf(before));
}

BattleId BattleList::selected() const
{
    return m_list->currentIndex().isValid() ? m_model->battleAt(m_list->currentIndex()).id : BattleId();
}

void BattleList::showSelected()
{
    m_log->keepSections(0);
    const Battle* battle = campaign().battles.find(selected());
    if (!battle)
        return;
    workspace().remember("battles/selected", battle->id.value);
    const System& system = systemOf(battle->system);
    const Record record = workspace().document().record(battle->id);
    m_title->setText(battle->name);
    m_progress->setText(system.name() + " · " + system.progress(record));
    m_log->setSideColours({QColor(battle->sides[0].colour), QColor(battle->sides[1].colour)});
    m_log->addSections({system.log(record)});
}

} // namespace wt
