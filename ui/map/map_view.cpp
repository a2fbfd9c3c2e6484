#include "ui/map/map_view.h"

#include "core/campaign/map/map_edits.h"
#include "core/campaign/map/whereabouts.h"
#include "ui/map/backdrop_loader.h"
#include "ui/map/carry_list.h"
#include "ui/map/map_canvas.h"
#include "ui/map/side_column.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pictures.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QMenu>
#include <QProgressBar>

namespace wt {
namespace {

/// A panel that lies over the map, and keeps its clicks from it.
QWidget* floating(QLayout* layout, int margin = 5)
{
    auto* panel = new Panel;
    panel->setAttribute(Qt::WA_NoMousePropagation);
    panel->setCursor(Qt::ArrowCursor);
    fill(panel, layout, margin, margin);
    return panel;
}

} // namespace

MapView::MapView(Workspace& workspace)
    : View(workspace), m_canvas(new MapCanvas(workspace)), m_loader(new BackdropLoader(workspace.document(), this)),
      m_side(new SideColumn(*m_canvas)), m_tools(makeTools()),
      m_waiting(named(new CarryList(*m_canvas, {}), "tray", tr("Not on the map yet")))
{
    m_tray = floating(column({Label::caption(m_waiting->accessibleName()), m_waiting}, 4), 9);
    m_tray->setFixedWidth(scaled(220));
    fill(m_canvas,
         column({row({m_tools, stretch, makeViewBar()}), row({m_tray, stretch}),
                 row({stretch, makeProgress(), stretch}), stretch}),
         10, 10);
    // What lies over the map must not decide how large the window is.
    m_canvas->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    fill(this, row({{m_canvas, 1}, m_side}, 0));
    setFocusProxy(m_canvas);

    m_canvas->select(workspace.recall("map/selected").toLongLong());
    connect(m_canvas, &MapCanvas::selectionChanged, this,
            [&workspace](qint64 id) { workspace.remember("map/selected", id); });
    connect(m_canvas, &MapCanvas::fileDropped, m_loader, &BackdropLoader::import);
    connect(m_loader, &BackdropLoader::loaded, m_canvas, &MapCanvas::setBackdrop);
    connect(m_loader, &BackdropLoader::failed, &workspace, &Workspace::failed);
}

QWidget* MapView::makeTools()
{
    struct Entry {
        QString text;
        const char* name;
        QKeySequence key;
    };
    auto* modes = new QButtonGroup(this);
    QBoxLayout* line = row({}, 4);
    for (const Entry& entry : {Entry{tr("Select"), "selectTool", tr("S")}, Entry{tr("Place"), "placeTool", tr("P")},
                               Entry{tr("Route"), "routeTool", tr("R")}, Entry{tr("Army"), "armyTool", tr("A")},
                               Entry{tr("Scale"), "scaleTool", tr("D")}}) {
        QPushButton* tool = button(entry.text, entry.name);
        tool->setCheckable(true);
        tool->setToolTip(tr("%1 (%2)").arg(entry.text, entry.key.toString(QKeySequence::NativeText)));
        modes->addButton(tool, line->count());
        line->addWidget(tool);
        QAction* shortcut = m_canvas->addAction(entry.text, entry.key, tool, &QPushButton::click);
        shortcut->setShortcutContext(Qt::WidgetShortcut);
    }
    modes->button(0)->setChecked(true);
    connect(modes, &QButtonGroup::idClicked, this, [this](int mode) {
        m_canvas->setMode(static_cast<MapMode>(mode));
        m_canvas->setFocus();
    });
    connect(m_canvas, &MapCanvas::modeChanged, modes,
            [modes](MapMode mode) { modes->button(static_cast<int>(mode))->setChecked(true); });
    line->addWidget(makePictureButton());
    return floating(line);
}

QWidget* MapView::makePictureButton()
{
    QPushButton* picture = button(tr("Picture"), "picture");
    auto* menu = new QMenu(picture);
    picture->setMenu(menu);
    menu->addAction(tr("Choose a picture…"), this, [this] {
        if (const QString path = askForPicture(this, tr("Choose a picture of the map")); !path.isEmpty())
            m_loader->import(path);
    });
    QAction* clear = menu->addAction(tr("Remove the picture"), this,
                                     [this] { workspace().edit([](Draft& draft) { setMapPicture(draft, {}, {}); }); });
    connect(menu, &QMenu::aboutToShow, this,
            [=, this] { clear->setEnabled(!campaign().settings().ground.picture.isEmpty()); });
    return picture;
}

QWidget* MapView::makeViewBar()
{
    constexpr qreal step = 1.5;
    auto* players = named(new QCheckBox(tr("Players’ view")), "playersView", tr("Show only what the players know"));
    connect(players, &QCheckBox::toggled, this, [this](bool on) {
        m_canvas->setPlayersView(on);
        m_tools->setEnabled(!on);
        m_tools->setVisible(!on);
        m_side->setVisible(!on);
        showTray();
    });
    QBoxLayout* line = row({players}, 4);
    line->insertSpacing(0, scaled(5));
    const auto add = [&](const QString& text, const QString& name, const QString& spoken,
                         const std::function<void()>& run) {
        QPushButton* made = named(button(text, {}), name, spoken);
        made->setToolTip(spoken);
        line->addWidget(made);
        connect(made, &QPushButton::clicked, this, run);
    };
    add("−", "zoomOut", tr("Zoom out"), [=, this] { m_canvas->zoomBy(1 / step); });
    add("+", "zoomIn", tr("Zoom in"), [=, this] { m_canvas->zoomBy(step); });
    add(tr("Fit"), "wholeMap", tr("Show the whole map (Home)"), [this] { m_canvas->showWholeMap(); });
    return floating(line);
}

QWidget* MapView::makeProgress()
{
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setFixedSize(scaled(120), scaled(10));
    QPushButton* cancel = button(tr("Cancel"), "cancelPicture");
    QWidget* progress = floating(row({new Label(tr("Reading the picture")), bar, cancel}, 12), 12);
    progress->setObjectName("readingPicture");
    progress->hide();
    connect(cancel, &QPushButton::clicked, m_loader, &BackdropLoader::cancel);
    connect(m_loader, &BackdropLoader::busyChanged, progress, &QWidget::setVisible);
    return progress;
}

void MapView::reveal(qint64 id)
{
    catchUp();
    const Siege* siege = campaign().sieges.find({id});
    m_canvas->select(siege ? siege->place.value : id);
    m_canvas->turnTo(m_canvas->selected());
    m_canvas->setFocus();
}

void MapView::refresh(const Change* change)
{
    if (change && !change->touches<Settings, Faction, Place, Route, Army, Leader, Siege, Battle, Decision>())
        return;
    m_canvas->refresh();
    m_side->refresh();
    showTray();
    m_loader->follow();
}

void MapView::showTray()
{
    std::vector<qint64> ids;
    for (const Place& place : campaign().places) {
        if (!place.position)
            ids.push_back(place.id.value);
    }
    for (const Army& army : campaign().armies) {
        if (!isOnMap(army))
            ids.push_back(army.id.value);
    }
    m_waiting->display(ids);
    m_tray->setVisible(!ids.empty() && !m_canvas->isPlayersView());
}

} // namespace wt
