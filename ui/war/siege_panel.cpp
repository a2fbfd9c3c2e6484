#include "ui/war/siege_panel.h"

#include "core/base/text.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/supply.h"
#include "core/systems/engagements.h"
#include "ui/war/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/heraldry.h"

#include <QCheckBox>

namespace wt {

SiegePanel::SiegePanel(Workspace& workspace, QWidget* parent)
    : View(workspace, parent), m_panel(new Panel), m_title(Label::heading({}, 1.35)), m_age(new Label({}, Tone::Muted)),
      m_next(button(tr("Next"), "nextSiege")), m_stores(new Meter(tr("Stores"))), m_walls(new Meter(tr("Walls"))),
      m_approaches(Label::paragraph({}))
{
    m_title->setObjectName("siegeTitle");
    m_stores->setObjectName("siegeStores");
    m_walls->setObjectName("siegeWalls");
    m_approaches->setObjectName("siegeApproaches");
    connect(m_next, &QPushButton::clicked, this, &SiegePanel::turnToNext);
    fill(m_panel,
         column({row({{m_title, 1}, m_age, m_next}), row({{m_stores, 5}, {m_walls, 3}}, 14), m_approaches,
                 besiegersOrders(), garrisonsOrders()},
                6),
         14, 10);
    fill(this, column({m_panel}));
}

QPushButton* SiegePanel::order(const QString& text, const QString& name, const std::function<void()>& act)
{
    QPushButton* made = (name == u"assault" ? primaryButton : button)(text, name);
    made->setMinimumWidth(scaled(52));
    connect(made, &QPushButton::clicked, this, [=, this] { workspace().attempt(act); });
    return made;
}

QLayout* SiegePanel::besiegersOrders()
{
    m_bombard = named(new QCheckBox(tr("Bombard")), "bombard", tr("Bombard each week"));
    m_bombard->setToolTip(tr("Once a week, to bring the walls down. Otherwise the besiegers only blockade."));
    connect(m_bombard, &QCheckBox::clicked, this,
            [this](bool on) { workspace().edit([&](Draft& draft) { setBombarding(draft, m_siege, on); }); });
    m_assault = order({}, "assault", [this] {
        const Siege& siege = campaign().sieges[m_siege];
        if (const Battle* battle = battleAt(campaign(), siege.place))
            workspace().reveal(battle->id);
        else
            askForAssault(workspace(), this, siege.besiegers.front());
    });
    m_lines = order({}, "lines", [this] { askForLines(workspace(), this, m_siege); });
    QPushButton* parley = order(tr("Parley…"), "siegeParley", [this] {
        askForParley(workspace(), this,
                     [id = m_siege](Draft& draft, const QString& terms) { parleyAtSiege(draft, id, terms); });
    });
    QPushButton* lift = order(tr("Lift"), "lift", [this] {
        workspace().document().edit([this](Draft& draft) { liftSiege(draft, m_siege); });
    });
    m_betweenBattles << lift;
    return column({row({{m_assault, 1}, parley}, 6), row({{m_bombard, 1}, m_lines, lift}, 6)}, 6);
}

QLayout* SiegePanel::garrisonsOrders()
{
    m_repair = named(new QCheckBox(tr("Garrison repairs")), "repair", tr("The garrison repairs its walls each week"));
    connect(m_repair, &QCheckBox::clicked, this,
            [this](bool on) { workspace().edit([&](Draft& draft) { setRepairing(draft, m_siege, on); }); });
    QPushButton* sally = order(tr("Sally"), "sally", [this] {
        goToBattle(workspace(), this, [id = m_siege](Draft& draft) { return sallyPlan(draft, id); });
    });
    QPushButton* yield =
        order(tr("Yield…"), "yield", [this] { askForAftermath(workspace(), this, yieldOf(campaign(), m_siege)); });
    m_betweenBattles << sally << yield;
    return row({{m_repair, 1}, sally, yield}, 6);
}

void SiegePanel::reveal(qint64 id)
{
    const Army* army = campaign().armies.find({id});
    const PlaceId place = !army ? PlaceId{id} : army->way.empty() ? army->place : army->way.back();
    const Siege* siege = campaign().sieges.find({id});
    siege = siege ? siege : siegeAt(campaign(), place);
    if (siege && std::exchange(m_siege, siege->id) != siege->id)
        refresh(nullptr);
}

void SiegePanel::turnToNext()
{
    const auto next =
        std::ranges::find_if(campaign().sieges, [this](const Siege& siege) { return siege.id > m_siege; });
    m_siege = next == campaign().sieges.end() ? SiegeId() : next->id;
    refresh(nullptr);
}

void SiegePanel::refresh(const Change* change)
{
    if (change && !change->touches<Settings, Faction, Place, Route, Army, Siege, Battle>())
        return;
    m_panel->setVisible(!campaign().sieges.empty());
    if (campaign().sieges.empty())
        return;
    if (!campaign().sieges.find(m_siege))
        m_siege = campaign().sieges.begin()->id;
    const Siege& siege = campaign().sieges[m_siege];
    const Place& place = campaign().places[siege.place];
    const Battle* battle = battleAt(campaign(), siege.place);
    m_panel->setStripe(colourOf(campaign(), place.holder));
    m_title->setText(tr("Siege of %1").arg(place.name));
    m_age->setText(tr("day %1").arg(number(campaign().today() - siege.began + 1)));
    m_next->setVisible(campaign().sieges.size() > 1);
    m_walls->display(place.fort, place.fortBuilt, tr("%1 of %2").arg(number(place.fort), number(place.fortBuilt)),
                     Tone::Muted);
    showStores(siege);
    m_bombard->setChecked(siege.bombarding);
    m_repair->setChecked(siege.repairing);
    m_lines->setText(siege.building > 0 ? tr("Digging %1…").arg(number(siege.building))
                     : siege.lines > 0  ? tr("Lines %1…").arg(number(siege.lines))
                                        : tr("Lines…"));
    m_assault->setText(!battle               ? tr("Assault…")
                       : battle->wallsHeldBy ? tr("Resume the assault")
                                             : tr("Go to the battle"));
    for (QPushButton* each : std::as_const(m_betweenBattles))
        each->setEnabled(!battle);
}

void SiegePanel::showStores(const Siege& siege)
{
    constexpr int mostListed = 3;
    const Place& place = campaign().places[siege.place];
    const Day today = campaign().today();
    const int stores = storesOf(campaign(), place);
    const std::vector<Approach> approaches = approachesTo(campaign(), Roads(campaign()), siege);
    const auto relief = std::ranges::find(approaches, true, &Approach::isRelief);
    QString reading = !campaign().rules().supply ? tr("not counted")
                      : stores > 0               ? tr("%n day(s)", nullptr, stores)
                                                 : tr("gone");
    if (relief != approaches.end())
        reading = tr("%1; relief in %2").arg(reading, number(relief->arrives - today));
    m_stores->display(stores, fullStoresOf(campaign(), place), reading,
                      stores <= 2 * campaign().rules().week ? Tone::Bad : Tone::Good);

    QStringList lines;
    for (const Approach& approach : approaches | std::views::take(mostListed)) {
        const QString army = campaign().nameOf(approach.army);
        const QString date = campaign().calendar().shortText(approach.arrives, today);
        const int spare = today + stores - approach.arrives;
        lines << (!approach.isRelief || !campaign().rules().supply ? tr("%1 arrives on %2.")
                  : spare >= 0
                      ? tr("%1 arrives on %2, with %n day(s) of stores to spare.", nullptr, spare)
                      : tr("%1 arrives on %2, %n day(s) after the stores run out.", nullptr, siege.starvedDays - spare))
                     .arg(army, date);
    }
    m_approaches->setText(lines.isEmpty() ? tr("No other army is on the way.") : lines.join(u'\n'));
}

} // namespace wt
