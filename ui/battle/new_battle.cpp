#include "ui/battle/new_battle.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/terms.h"
#include "ui/war/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/form_dialog.h"

#include <QComboBox>
#include <QListWidget>

namespace wt {
namespace {

struct NewBattle {
    Q_DECLARE_TR_FUNCTIONS(NewBattle)
};

QListWidget* armyList(const Campaign& campaign, int side, const std::vector<ArmyId>& chosen)
{
    auto* list = named(new QListWidget, QStringLiteral("armies%1").arg(side),
                       side == 0 ? NewBattle::tr("Attackers") : NewBattle::tr("Defenders"));
    list->setMinimumSize(scaled(320), scaled(220));
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const QSet<ArmyId> fighting = fightingArmies(campaign);
    for (const Army& army : campaign.armies) {
        const bool isFree = !fighting.contains(army.id);
        QStringList facts{campaign.nameOf(army.faction),
                          isFree ? NewBattle::tr("%Ln soldier(s)", nullptr,
                                                 static_cast<int>(std::min<qint64>(soldiersOf(army.units), INT_MAX)))
                                 : NewBattle::tr("in battle"),
                          campaign.nameOf(army.place)};
        facts.removeAll(QString());
        auto* item = new QListWidgetItem(army.name + QChar(QChar::LineSeparator) + facts.join(u" · "), list);
        item->setData(Qt::UserRole, army.id.value);
        item->setSizeHint({0, scaled(44)});
        item->setCheckState(std::ranges::count(chosen, army.id) > 0 ? Qt::Checked : Qt::Unchecked);
        item->setFlags(item->flags().setFlag(Qt::ItemIsEnabled, isFree));
    }
    return list;
}

std::vector<ArmyId> ticked(const QListWidget* list)
{
    std::vector<ArmyId> armies;
    for (int i = 0; i < list->count(); ++i) {
        if (list->item(i)->checkState() == Qt::Checked)
            armies.push_back({list->item(i)->data(Qt::UserRole).toLongLong()});
    }
    return armies;
}

} // namespace

void askForBattle(Workspace& workspace, QWidget* parent, const BattlePlan& plan)
{
    const Campaign& campaign = workspace.campaign();
    auto* dialog = new FormDialog(NewBattle::tr("New battle"), NewBattle::tr("To the muster"), parent);
    dialog->explain(NewBattle::tr("Tick one army or more for each side. The first one's commander leads it."));
    const std::array lists{armyList(campaign, 0, plan.armies[0]), armyList(campaign, 1, plan.armies[1])};
    dialog->form()->addRow(row({column({Label::caption(lists[0]->accessibleName()), lists[0]}, 4),
                                column({Label::caption(lists[1]->accessibleName()), lists[1]}, 4)},
                               12));

    QComboBox* place = compactCombo("place", NewBattle::tr("Place"), 40);
    place->addItem(NewBattle::tr("Open country"), 0);
    for (const Place& each : campaign.places)
        place->addItem(
            each.fort > 0
                ? NewBattle::tr("%1 (%2, strength %3)").arg(each.name, shortFortName(each.fort), number(each.fort))
                : each.name,
            each.id.value);
    place->setCurrentIndex(std::max(0, place->findData(plan.place.value)));
    auto* walls = named(new QComboBox, "walls", NewBattle::tr("Who holds the walls"));
    walls->addItems({NewBattle::tr("Nobody: the battle is in the open"), NewBattle::tr("The attackers"),
                     NewBattle::tr("The defenders")});
    walls->setCurrentIndex(plan.wallsHeldBy.value_or(-1) + 1);
    walls->setEnabled(static_cast<bool>(plan.place));
    auto* name = named(new TextField, "battleName", NewBattle::tr("Name"));
    name->setPlaceholderText(NewBattle::tr("Named after the place or the sides"));
    name->display(plan.name);
    dialog->form()->addRow(NewBattle::tr("Place"), place);
    dialog->form()->addRow(NewBattle::tr("Walls held by"), walls);
    dialog->form()->addRow(NewBattle::tr("Name"), name);
    const QComboBox* system = addSystemChoice(dialog, plan.system.isEmpty() ? campaign.settings().system : plan.system);

    const auto suggestWalls = [=, &campaign] {
        const Place* at = campaign.places.find({place->currentData().toLongLong()});
        walls->setEnabled(at);
        walls->setCurrentIndex(0);
        for (const int side : {0, 1}) {
            const std::vector<ArmyId> armies = ticked(lists[side]);
            if (at && at->fort > 0 && !armies.empty() && campaign.armies[armies[0]].faction == at->holder)
                walls->setCurrentIndex(side + 1);
        }
    };
    QObject::connect(place, &QComboBox::currentIndexChanged, dialog, suggestWalls);
    QObject::connect(lists[1], &QListWidget::itemChanged, dialog, [=, &campaign] {
        if (const std::vector<ArmyId> defenders = ticked(lists[1]); defenders.size() == 1)
            place->setCurrentIndex(std::max(0, place->findData(campaign.armies[defenders[0]].place.value)));
        suggestWalls();
    });

    dialog->onSubmit([=, &workspace] {
        const BattlePlan chosen{.name = name->text(),
                                .system = system->currentData().toString(),
                                .armies = {ticked(lists[0]), ticked(lists[1])},
                                .place = {place->currentData().toLongLong()},
                                .wallsHeldBy = walls->currentIndex() > 0 ? std::optional(walls->currentIndex() - 1)
                                                                         : std::nullopt};
        BattleId battle;
        workspace.document().edit([&](Draft& draft) { battle = startBattle(draft, chosen); });
        workspace.reveal(battle);
    });
    lists[0]->setFocus();
    dialog->open();
}

void askForReinforcements(Workspace& workspace, BattleId battle, QWidget* parent)
{
    const Campaign& campaign = workspace.campaign();
    auto* dialog = new FormDialog(NewBattle::tr("Reinforcements"), NewBattle::tr("Join the battle"), parent);
    dialog->explain(NewBattle::tr(
        "Tick the armies that arrive. To bring troops that are not in the campaign yet, raise them in Armies first."));
    QListWidget* armies = armyList(campaign, 0, {});
    armies->setAccessibleName(NewBattle::tr("Armies"));
    auto* side = named(new QComboBox, "side", NewBattle::tr("Side"));
    for (const BattleSide& each : campaign.battles[battle].sides)
        side->addItem(each.name);
    dialog->form()->addRow(armies);
    dialog->form()->addRow(NewBattle::tr("They join"), side);
    dialog->onSubmit([=, &workspace] {
        if (ticked(armies).empty())
            throw Error(NewBattle::tr("Tick at least one army."));
        workspace.document().edit([&](Draft& draft) {
            for (const ArmyId army : ticked(armies))
                joinBattle(draft, battle, army, side->currentIndex());
        });
    });
    dialog->open();
}

void askForQuickBattle(QWidget* parent, const std::function<Workspace&()>& workspace)
{
    auto* dialog = new FormDialog(NewBattle::tr("Quick battle"), NewBattle::tr("To the muster"), parent);
    dialog->explain(
        NewBattle::tr("Two names and two head counts are enough. Abilities are asked for when they are first rolled."));
    std::array<TextField*, 2> names{};
    std::array<NumberField*, 2> heads{};
    for (const int side : {0, 1}) {
        const QString role = side == 0 ? NewBattle::tr("Attackers") : NewBattle::tr("Defenders");
        names[side] = named(new TextField, QStringLiteral("name%1").arg(side), role);
        names[side]->setPlaceholderText(NewBattle::tr("Name"));
        heads[side] = named(new NumberField(1, mostSoldiers), QStringLiteral("soldiers%1").arg(side),
                            NewBattle::tr("%1: soldiers").arg(role));
        heads[side]->setPlaceholderText(NewBattle::tr("Soldiers"));
        dialog->form()->addRow(role, row({{names[side], 1}, heads[side]}));
    }
    const QComboBox* system = addSystemChoice(dialog, {});
    dialog->onSubmit([=] {
        const auto side = [&](int i) { return QuickSide{names[i]->text(), heads[i]->value().value_or(0)}; };
        BattleId battle;
        const auto start = [&](Draft& draft) {
            battle = startQuickBattle(draft, system->currentData().toString(), {side(0), side(1)});
        };
        // Tried on nothing first, so that a slip makes no file.
        Draft trial;
        start(trial);
        Workspace& home = workspace();
        home.document().edit(start);
        home.reveal(battle);
    });
    names[0]->setFocus();
    dialog->open();
}

} // namespace wt
