#include "core/base/error.h"
#include "core/base/text.h"
#include "ui/import/pages.h"
#include "ui/map/paint/map_painter.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/heraldry.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace wt {
namespace {

/// The states to choose from, beside the map that they would make.
class ImportMapPage : public ParcelPage {
    Q_DECLARE_TR_FUNCTIONS(ImportMapPage)

public:
    ImportMapPage(const azgaar::World* world, QSet<int>& leftOut)
        : m_leftOut(leftOut), m_sketch(named(new Sketch(0, 0), "previewMap", tr("The map as it would be")))
    {
        m_sketch->setMinimumSize(scaled(200), scaled(120));
        m_sketch->setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
        QBoxLayout* layout = row({{m_sketch, 1}}, 12);
        if (world)
            layout->insertLayout(0, chooser(*world));
        fill(this, layout);
    }

    QSize sizeHint() const override { return {scaled(1200), scaled(540)}; }

    void showOutcome(const Draft& draft) override
    {
        // At this size, counters would hide the land.
        Campaign shown = draft;
        shown.armies = {};
        shown.sieges = {};
        m_painter.setCampaign(shown);
        const auto picture = draft.pictures.find(draft.settings().ground.picture);
        if (picture != draft.pictures.end() && isChart(picture->second) &&
            std::exchange(m_key, picture->first) != picture->first) {
            try {
                m_painter.setBackdrop(Backdrop(picture->second, {}));
            } catch (const Error&) {
                m_painter.setBackdrop({}); // The Map view says what is wrong with it.
            }
        }
        m_sketch->setDrawing([this](QPainter& painter, const QRectF& rect) {
            m_painter.paint(painter, m_painter.wholeMap(rect.size()));
        });
    }

private:
    QLayout* chooser(const azgaar::World& world)
    {
        m_states = named(new QTreeWidget, "states", tr("States to bring"));
        m_states->setHeaderLabels({tr("State"), tr("Places"), tr("Soldiers")});
        m_states->setRootIsDecorated(false);
        m_states->setFixedWidth(scaled(320));
        m_states->header()->setStretchLastSection(false);
        m_states->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_states->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        for (const azgaar::State& state : world.states)
            addState(world, state);
        m_states->sortItems(0, Qt::AscendingOrder);
        if (std::ranges::count(world.burgs, 0, &azgaar::Burg::state) > 0)
            addState(world, {.name = tr("Places of no state")});
        m_states->setCurrentItem(m_states->topLevelItem(0));
        connect(m_states, &QTreeWidget::itemChanged, this, &ImportMapPage::takeTicks);

        const auto ticker = [&](const QString& text, const char* name, Qt::CheckState tick) {
            QPushButton* every = button(text, name);
            every->setAutoDefault(false);
            connect(every, &QPushButton::clicked, this, [this, tick] {
                {
                    const QSignalBlocker quiet(m_states);
                    for (int i = 0; i < m_states->topLevelItemCount(); ++i)
                        m_states->topLevelItem(i)->setCheckState(0, tick);
                }
                takeTicks();
            });
            return every;
        };
        return column({{m_states, 1},
                       row({ticker(tr("All"), "allStates", Qt::Checked), ticker(tr("None"), "noStates", Qt::Unchecked),
                            stretch})});
    }

    void addState(const azgaar::World& world, const azgaar::State& state)
    {
        qint64 soldiers = 0;
        for (const azgaar::Regiment& regiment : state.regiments)
            soldiers += soldiersOf(regiment.troops);
        auto* item = new QTreeWidgetItem(
            m_states, {state.name, number(std::ranges::count(world.burgs, state.number, &azgaar::Burg::state)),
                       number(soldiers)});
        item->setData(0, Qt::UserRole, state.number);
        item->setData(0, Qt::DecorationRole, state.colour.isEmpty() ? colourOf({}, {}) : QColor(state.colour));
        item->setCheckState(0, Qt::Checked);
        for (const int at : {1, 2})
            item->setData(at, Qt::TextAlignmentRole, static_cast<int>(Qt::AlignRight | Qt::AlignVCenter));
    }

    void takeTicks()
    {
        m_leftOut.clear();
        for (int i = 0; i < m_states->topLevelItemCount(); ++i) {
            if (const QTreeWidgetItem* item = m_states->topLevelItem(i); item->checkState(0) != Qt::Checked)
                m_leftOut.insert(item->data(0, Qt::UserRole).toInt());
        }
        emit changed();
    }

    QSet<int>& m_leftOut;
    Sketch* m_sketch;
    QTreeWidget* m_states = nullptr;
    MapPainter m_painter;
    QString m_key; ///< Of the ground that the painter has.
};

} // namespace

ParcelPage* mapPage(const azgaar::World* world, QSet<int>& statesLeftOut)
{
    return new ImportMapPage(world, statesLeftOut);
}

} // namespace wt
