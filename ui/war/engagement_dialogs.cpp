#include "core/base/text.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/terms.h"
#include "core/campaign/war/sieges.h"
#include "core/systems/engagements.h"
#include "core/systems/systems.h"
#include "ui/war/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/editors.h"
#include "ui/widgets/form_dialog.h"

#include <QRadioButton>

namespace wt {
namespace {

struct Engage {
    Q_DECLARE_TR_FUNCTIONS(Engage)
};

template <class Field>
Field* addRow(FormDialog* dialog, Field* field, const QString& name, const QString& label)
{
    dialog->form()->addRow(new Label(label), named(field, name, label));
    return field;
}

void startAndShow(Workspace& workspace, const std::function<BattlePlan(Draft&)>& plan, const QString& system)
{
    BattleId battle;
    workspace.document().edit([&](Draft& draft) {
        BattlePlan chosen = plan(draft);
        chosen.system = system;
        battle = startBattle(draft, chosen);
    });
    workspace.reveal(battle);
}

} // namespace

void goToBattle(Workspace& workspace, QWidget* parent, const std::function<BattlePlan(Draft&)>& plan)
{
    // Tried first, so that a refusal is shown where it can be mended.
    Draft trial = workspace.document().draft();
    startBattle(trial, plan(trial));
    auto* dialog = new FormDialog(Engage::tr("How is it fought?"), Engage::tr("To the muster"), parent);
    const QComboBox* system = addSystemChoice(dialog, workspace.campaign().settings().system);
    dialog->onSubmit([=, &workspace] { startAndShow(workspace, plan, system->currentData().toString()); });
    dialog->open();
}

QComboBox* systemChoice(const QString& chosen)
{
    auto* systems = new QComboBox;
    for (const System* system : allSystems()) {
        systems->addItem(system->name(), system->id());
        systems->setItemData(systems->count() - 1, system->suits(), Qt::ToolTipRole);
    }
    systems->setCurrentIndex(std::max(0, systems->findData(chosen)));
    return systems;
}

QComboBox* addSystemChoice(FormDialog* dialog, const QString& chosen)
{
    QComboBox* systems = addRow(dialog, systemChoice(chosen), "system", Engage::tr("System"));
    Label* suits = Label::paragraph({});
    suits->setObjectName("systemSuits");
    // Two lines, so that the dialog does not jump.
    suits->setMinimumHeight(2 * suits->fontMetrics().lineSpacing());
    suits->setAlignment(Qt::AlignTop);
    dialog->form()->addRow(QString(), suits);
    const auto explain = [=] { suits->setText(systems->currentData(Qt::ToolTipRole).toString()); };
    QObject::connect(systems, &QComboBox::currentIndexChanged, suits, explain);
    explain();
    return systems;
}

void askForAssault(Workspace& workspace, QWidget* parent, ArmyId besieger)
{
    const Campaign& campaign = workspace.campaign();
    const Place& place = campaign.places[campaign.armies[besieger].place];
    auto* dialog = new FormDialog(Engage::tr("Assault on %1").arg(place.name), Engage::tr("To the muster"), parent);
    dialog->explain(
        Engage::tr(
            "The garrison holds walls of strength %1. Between exchanges the assault can rest while the calendar runs.")
            .arg(number(place.fort)));
    const auto scale = [&](const QString& name, const QString& text) {
        auto* choice = named(new QRadioButton(text), name, text);
        dialog->form()->addRow(choice);
        return choice;
    };
    scale("stormToday", Engage::tr("Storm it today: an exchange takes a day"))->setChecked(true);
    const QRadioButton* weeks =
        scale("overWeeks", Engage::tr("Fight it out over weeks: a volley or turn takes %n day(s)", nullptr,
                                      campaign.rules().assaultVolleyDays));
    const QComboBox* system = addSystemChoice(dialog, campaign.settings().system);
    dialog->onSubmit([=, &workspace] {
        const auto plan = [&](Draft& draft) {
            const Siege* siege = siegeBy(draft, draft.armies[besieger]);
            const SiegeId id = siege ? siege->id : laySiege(draft, besieger);
            return assaultPlan(draft, id, weeks->isChecked());
        };
        startAndShow(workspace, plan, system->currentData().toString());
    });
    dialog->open();
}

void askForLines(Workspace& workspace, QWidget* parent, SiegeId id)
{
    const Campaign& campaign = workspace.campaign();
    const Siege siege = campaign.sieges[id];
    auto* dialog = new FormDialog(Engage::tr("Siege lines around %1").arg(campaign.nameOf(siege.place)),
                                  Engage::tr("Give the order"), parent);
    dialog->explain(Engage::tr("They take a day, and a test of Fortifications or Rude Carpentry. The besiegers hold "
                               "them in any battle here."));
    QComboBox* build = addRow(dialog, new QComboBox, "linesToBuild", Engage::tr("Build tomorrow"));
    build->addItem(Engage::tr("Nothing"), 0);
    for (int strength = siege.lines + 1; strength <= campaign.rules().mostLines; ++strength)
        build->addItem(Engage::tr("%1: strength %2, at Ob %2").arg(fortName(strength), number(strength)), strength);
    build->setCurrentIndex(std::max(0, build->findData(siege.building > 0 ? siege.building : siege.lines + 1)));
    NumberField* standing =
        addRow(dialog, new NumberField(0, mostFortStrength), "linesStanding", Engage::tr("As they stand"));
    standing->setValue(siege.lines);
    dialog->onSubmit([=, &workspace] {
        workspace.document().edit([&](Draft& draft) {
            const int lines = standing->value().value_or(0);
            setLines(draft, id, lines);
            buildLines(draft, id, build->currentData().toInt() > lines ? build->currentData().toInt() : 0);
        });
    });
    dialog->open();
}

void askForParley(Workspace& workspace, QWidget* parent, const std::function<void(Draft&, const QString&)>& hold)
{
    auto* dialog = new FormDialog(Engage::tr("Parley"), Engage::tr("Set it down"), parent);
    dialog->explain(Engage::tr("What was said, or agreed? A peace or an alliance is made in the Ledger."));
    const TextField* terms = addRow(dialog, new TextField, "terms", Engage::tr("Terms"));
    dialog->onSubmit([=, &workspace] {
        workspace.document().edit([&](Draft& draft) { hold(draft, terms->text()); });
        goOnDeciding(workspace, dialog->parentWidget());
    });
    dialog->open();
}

void askToSplitSiege(Workspace& workspace, QWidget* parent, DecisionId relief)
{
    const Campaign& campaign = workspace.campaign();
    const Encounter met = encounterOf(campaign, campaign.decisions[relief].army);
    const Army& besieger = campaign.armies[campaign.sieges[met.siege].besiegers.front()];
    const auto fit = static_cast<int>(std::min<qint64>(soldiersOf(besieger.units), mostSoldiers));
    auto* dialog = new FormDialog(Engage::tr("Split %1").arg(besieger.name), Engage::tr("To the muster"), parent);
    dialog->explain(
        Engage::tr("Those who stay are drawn evenly from its %Ln soldier(s), and keep the garrison out of the battle.",
                   nullptr, fit));
    NumberField* staying =
        addRow(dialog, new NumberField(1, std::max(1, fit - 1)), "staying", Engage::tr("Stay before the walls"));
    staying->setValue(std::max(1, fit / 4));
    dialog->onSubmit([=, &workspace] {
        goToBattle(workspace, dialog->parentWidget(), [met, left = staying->value().value_or(0)](Draft& draft) {
            return splitToMeetRelief(draft, met, left);
        });
    });
    dialog->open();
}

void askToDeclare(Workspace& workspace, QWidget* parent, const BattlePlan& plan)
{
    const Battle battle = declaredResult(workspace.campaign(), plan, {}, {}).battle;
    auto* dialog = new FormDialog(battle.name, Engage::tr("To the aftermath"), parent);
    dialog->explain(Engage::tr("Say how it went. Casualties are proposed from this, and you can edit them next."));
    QComboBox* winner = addRow(dialog, new QComboBox, "winner", Engage::tr("Winner"));
    winner->addItems({battle.sides[0].name, battle.sides[1].name, Engage::tr("Nobody")});
    QComboBox* aim = addRow(dialog, new QComboBox, "aim", Engage::tr("The winner’s intent"));
    aim->addItems({Engage::tr("Drive Off"), Engage::tr("Capture"), Engage::tr("Kill")});
    std::array<NumberField*, 2> lost{};
    for (const int side : {0, 1})
        lost[side] = addRow(dialog, new NumberField(0, 100), QStringLiteral("lost%1").arg(side),
                            Engage::tr("Strength that %1 lost, in %").arg(battle.sides[side].name));
    const auto suggest = [=] {
        for (const int side : {0, 1})
            lost[side]->setValue(winner->currentIndex() == 1 - side ? 100 : 50);
        aim->setEnabled(winner->currentIndex() < 2);
    };
    QObject::connect(winner, &QComboBox::currentIndexChanged, dialog, suggest);
    suggest();
    dialog->onSubmit([=, &workspace] {
        const Verdict verdict{static_cast<Aim>(aim->currentIndex() + 1),
                              {lost[0]->value().value_or(0) / 100.0, lost[1]->value().value_or(0) / 100.0}};
        const std::optional<int> won =
            winner->currentIndex() < 2 ? std::optional(winner->currentIndex()) : std::nullopt;
        askForAftermath(workspace, dialog->parentWidget(), declaredResult(workspace.campaign(), plan, won, verdict));
    });
    dialog->open();
}

void askToCloseOrReopen(Workspace& workspace, QWidget* parent, BattleId battle)
{
    workspace.attempt([&] {
        Draft trial = workspace.document().draft();
        if (trial.battles[battle].isOpen())
            return askForAftermath(workspace, parent, resultOf(trial, battle));
        const auto reopen = [=, &workspace] {
            workspace.document().edit([&](Draft& draft) { reopenBattle(draft, battle); });
        };
        const QStringList conflicts = reopenBattle(trial, battle);
        if (conflicts.isEmpty())
            return reopen();
        auto* dialog = new FormDialog(Engage::tr("Reopen %1").arg(trial.nameOf(battle)), Engage::tr("Reopen"), parent);
        dialog->explain(Engage::tr("Its aftermath is taken back, but the war has moved on:"));
        dialog->form()->addRow(
            named(Label::paragraph("• " + conflicts.join(u"\n• "), Tone::Text), "conflicts", Engage::tr("Conflicts")));
        dialog->onSubmit(reopen);
        dialog->open();
    });
}

void askWhoLeaves(Workspace& workspace, QWidget* parent, BattleId battle)
{
    const Campaign& campaign = workspace.campaign();
    auto* dialog = new FormDialog(Engage::tr("An army leaves or changes sides"), Engage::tr("Make it so"), parent);
    dialog->explain(Engage::tr("It keeps its share of the losses so far, and has its own line in the aftermath."));
    Picker::Choices armies;
    for (const BattleSide& side : campaign.battles[battle].sides) {
        for (const ArmyId army : side.armies)
            armies.add(Engage::tr("%1 (%2)").arg(campaign.nameOf(army), side.name), army.value);
    }
    Picker* army = addRow(dialog, new Picker, "leaver", Engage::tr("Army"));
    army->display(armies, armies.ids.value(0));
    QComboBox* deed = addRow(dialog, new QComboBox, "deed", Engage::tr("It"));
    deed->addItems({Engage::tr("Leaves the battle"), Engage::tr("Changes sides")});
    dialog->onSubmit([=, &workspace] {
        workspace.document().edit([&](Draft& draft) {
            (deed->currentIndex() == 0 ? leaveBattle : changeSides)(draft, battle, {army->currentId()});
        });
    });
    dialog->open();
}

} // namespace wt
