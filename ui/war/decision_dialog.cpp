#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/terms.h"
#include "core/campaign/war/advance.h"
#include "core/campaign/war/decisions.h"
#include "core/campaign/war/meetings.h"
#include "core/campaign/war/relations.h"
#include "core/campaign/war/sieges.h"
#include "core/campaign/war/supply.h"
#include "core/report/phrases.h"
#include "core/systems/engagements.h"
#include "core/systems/war_council.h"
#include "ui/council/aside.h"
#include "ui/council/forecast_strip.h"
#include "ui/war/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/heraldry.h"

#include <QApplication>
#include <QDialog>
#include <QTimer>

namespace wt {
namespace {

/// Who stands against whom, and a button for each thing that can be done about it.
class DecisionDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(DecisionDialog)

public:
    DecisionDialog(Workspace& workspace, QWidget* parent, const Decision& decision)
        : QDialog(parent->window()), m_workspace(workspace), m_campaign(workspace.campaign()), m_id(decision.id),
          m_sides(row({}, 10)), m_forecast(column({})), m_choices(new QGridLayout),
          m_error(Label::paragraph({}, Tone::Bad))
    {
        setObjectName("decision");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(m_campaign.calendar().text(decision.day));
        Label* headline = Label::heading(words(headlineOf(m_campaign, decision)), 1.6);
        headline->setObjectName("headline");
        headline->setWordWrap(true);
        headline->setMinimumWidth(scaled(680));
        m_error->setObjectName("error");
        m_error->hide();
        m_choices->setColumnStretch(1, 1);
        m_choices->setHorizontalSpacing(scaled(14));
        m_choices->setVerticalSpacing(scaled(6));
        QPushButton* later = button(tr("Later"), "later");
        later->setAutoDefault(true);
        connect(later, &QPushButton::clicked, this, &QDialog::reject);
        if (decision.kind == DecisionKind::Yield)
            offerYield(*siegeAt(m_campaign, decision.place));
        else
            offer(encounterOf(m_campaign, decision.army));
        fill(this,
             column({Label::caption(windowTitle()), headline, m_sides, m_forecast, m_choices, m_error,
                     row({stretch, later})},
                    10),
             20, 16);
        m_choices->itemAt(0)->widget()->setFocus();
    }

private:
    static constexpr std::size_t mostShown = 3;

    void showSide(const std::vector<ArmyId>& armies, PlaceId walls = {})
    {
        auto* panel = new Panel;
        QBoxLayout* lines = column({}, 1);
        if (const Place* place = m_campaign.places.find(walls)) {
            panel->setStripe(colourOf(m_campaign, place->holder));
            lines->addWidget(Label::heading(place->name, 1.2));
            lines->addWidget(new Label(
                tr("Walls %1, stores for %n day(s)", nullptr, storesOf(m_campaign, *place)).arg(number(place->fort)),
                Tone::Muted));
        }
        for (const ArmyId id : armies | std::views::take(mostShown)) {
            const Army& army = m_campaign.armies[id];
            if (lines->count() == 0)
                panel->setStripe(colourOf(m_campaign, army.faction));
            const QStringList facts{sizeLabel(m_campaign.settings().sizes, sizeOf(m_campaign, army)),
                                    tr("%1 fit").arg(number(soldiersOf(army.units)))};
            lines->addWidget(Label::heading(army.name, 1.2));
            lines->addWidget(new Label(facts.join(u" · "), Tone::Muted));
            if (army.commander)
                lines->addWidget(new Label(m_campaign.nameOf(army.commander), Tone::Muted));
        }
        if (armies.size() > mostShown)
            lines->addWidget(
                new Label(tr("and %Ln more", nullptr, static_cast<int>(armies.size() - mostShown)), Tone::Muted));
        lines->addStretch();
        fill(panel, lines, 14, 10);
        m_sides->addWidget(panel, 1);
    }

    /// `act` may throw Error, which keeps the dialog open.
    void choice(const QString& name, const QString& text, const QString& meaning, const std::function<void()>& act)
    {
        QPushButton* made = (m_choices->count() == 0 ? primaryButton : button)(noMnemonic(text), name);
        made->setAutoDefault(true);
        made->setMaximumWidth(scaled(260));
        made->setAccessibleDescription(meaning);
        const int line = m_choices->rowCount();
        m_choices->addWidget(made, line, 0);
        m_choices->addWidget(Label::paragraph(meaning), line, 1);
        connect(made, &QPushButton::clicked, this, [=, this] {
            try {
                act();
                accept();
            } catch (const Error& error) {
                m_error->setText(error.message());
                m_error->show();
            }
        });
    }

    void answer(const QString& name, const QString& text, const QString& meaning,
                const std::function<void(Draft&, DecisionId)>& edit)
    {
        choice(name, text, meaning, [=, this] {
            m_workspace.document().edit([&](Draft& draft) { edit(draft, m_id); });
            goOnDeciding(m_workspace, parentWidget());
        });
    }

    /// By name, since to the GM neither side is the enemy.
    QString withdrawalOf(const std::vector<ArmyId>& armies) const
    {
        const QString name = m_campaign.nameOf(armies.front());
        return tr("%1 withdraws").arg(fontMetrics().elidedText(name, Qt::ElideRight, scaled(150)));
    }

    QString wayOfWithdrawal(const std::vector<ArmyId>& armies) const
    {
        QStringList ways;
        for (const ArmyId id : armies | std::views::take(mostShown)) {
            const Army& army = m_campaign.armies[id];
            const PlaceId refuge = refugeOf(m_campaign, army);
            ways << (!refuge                ? tr("%1 has no route to withdraw by.").arg(army.name)
                     : refuge == army.place ? tr("%1 goes within the walls.").arg(army.name)
                                            : tr("%1 falls back to %2.").arg(army.name, m_campaign.nameOf(refuge)));
        }
        return ways.join(u' ');
    }

    void offerYield(const Siege& siege)
    {
        showSide(siege.besiegers);
        showSide(garrisonOf(m_campaign, siege.place), siege.place);
        if (const Battle* battle = battleAt(m_campaign, siege.place))
            choice("toOpenBattle", tr("Go to the battle"), tr("It is still open. Let the garrison concede there."),
                   [this, id = battle->id] { m_workspace.reveal(id); });
        else
            choice("acceptYield", tr("Take the surrender…"), tr("Its commander’s Steel has failed. Settle the terms."),
                   [this, id = siege.id] { askForAftermath(m_workspace, parentWidget(), yieldOf(m_campaign, id)); });
        answer("holdOut", tr("It holds out anyway"), tr("Steel is tested again in a week."), dismiss);
    }

    void offer(const Encounter& met)
    {
        showSide(met.friends);
        if (met.battle)
            offerSides(met);
        else
            offerFight(met);
        answer("withdraw", withdrawalOf(met.friends), wayOfWithdrawal(met.friends),
               [](Draft& draft, DecisionId id) { withdraw(draft, id, false); });
        answer("letPass", tr("Let them pass"), tr("Nothing comes of it, and all keep their orders."), letPass);
    }

    void offerSides(const Encounter& met)
    {
        const Battle& battle = m_campaign.battles[met.battle];
        const ArmyId army = met.friends.front();
        const auto isEnemy = [&](ArmyId other) {
            return areEnemies(m_campaign, m_campaign.armies[army].faction, m_campaign.armies[other].faction);
        };
        const int likelier = std::ranges::any_of(battle.sides[0].armies, isEnemy) ? 1 : 0;
        const auto offerWait = [&] {
            answer("wait", tr("Wait"), tr("It may meet whoever is left when the battle ends."), waitOut);
        };
        const bool hatesBoth = std::ranges::any_of(battle.sides[likelier].armies, isEnemy);
        if (hatesBoth)
            offerWait();
        for (const int side : {likelier, 1 - likelier}) {
            showSide(battle.sides[side].armies);
            if (battle.stage < Stage::Decided)
                answer(QStringLiteral("join%1").arg(side), tr("Join %1").arg(battle.sides[side].name),
                       tr("As reinforcements, from the next volley."),
                       [=](Draft& draft, DecisionId) { joinBattle(draft, met.battle, army, side); });
        }
        if (!hatesBoth)
            offerWait();
    }

    void offerCouncil(ArmyId army)
    {
        const auto plan = [army](const Draft& draft) {
            const Encounter met = encounterOf(draft, army);
            if (met.foes.empty() && met.garrison.empty())
                throw Error(tr("These armies no longer face each other."));
            return planFor(draft, met);
        };
        auto* forecast =
            new ForecastStrip(m_workspace, [plan](Draft& draft) { return startBattle(draft, plan(draft)); });
        // The whole forecast follows edits, which this dialog would be in the way of.
        connect(forecast, &ForecastStrip::opened, this, &QDialog::reject);
        m_forecast->addWidget(forecast);
        choice("offScreen", tr("Fight it off-screen"), tr("The computer plays both sides, and you can replay it."),
               [=, this] {
                   const auto battle = std::make_shared<BattleId>();
                   if (!editAside(m_workspace, this, tr("The battle is being fought…"),
                                  [=](Draft& draft) { *battle = fightOffScreen(draft, plan(draft)); }))
                       throw Error(tr("Cancelled."));
                   askToCloseOrReopen(m_workspace, parentWidget(), *battle);
               });
    }

    void offerFight(const Encounter& met)
    {
        const ArmyId army = met.friends.front();
        const bool inField = !met.foes.empty();
        const bool isRelief = met.kind == DecisionKind::Relief;
        const bool canInvest = met.hostilePlace && m_campaign.places[met.place].fort > 0 && !met.siege;
        showSide(inField ? met.foes : met.garrison, inField ? PlaceId() : met.place);
        if (isRelief)
            showSide(garrisonOf(m_campaign, met.place), met.place);
        if (inField || (!met.garrison.empty() && !canInvest))
            choice("fight", tr("Battle"),
                   isRelief ? tr("The besiegers turn to fight, and the garrison sallies against them.")
                            : tr("To the muster, with both sides and the ground filled in."),
                   [=, this] {
                       goToBattle(m_workspace, parentWidget(), [met](Draft& draft) { return planFor(draft, met); });
                   });
        if (canInvest)
            answer("laySiege", tr("Lay siege"),
                   inField || !met.garrison.empty() ? tr("The defenders stay behind the walls, and live on the stores.")
                                                    : tr("The townsfolk bar the gates, and live on the stores."),
                   [=](Draft& draft, DecisionId) { laySiege(draft, army); });
        if (canInvest && (inField || !met.garrison.empty()))
            choice("storm", tr("Assault…"), tr("Lay siege, and go against the walls at once."),
                   [=, this] { askForAssault(m_workspace, parentWidget(), army); });
        if (!inField && met.garrison.empty())
            answer("occupy", tr("March in"), tr("No army defends it, so it changes hands."), occupy);
        if (isRelief)
            choice("splitSiege", tr("Split, and do both…"),
                   tr("Some besiegers hold the garrison in, and the rest fight."),
                   [this] { askToSplitSiege(m_workspace, parentWidget(), m_id); });
        if (inField || !met.garrison.empty())
            offerCouncil(army);
        if (inField || !met.garrison.empty())
            choice("declare", tr("Declare a result…"), tr("Say who wins, and go straight to the aftermath."),
                   [=, this] { askToDeclare(m_workspace, parentWidget(), planFor(m_campaign, met)); });
        choice("holdParley", tr("Parley…"), tr("Both halt, and the terms go in the chronicle."), [this] {
            askForParley(m_workspace, parentWidget(),
                         [id = m_id](Draft& draft, const QString& terms) { parley(draft, id, terms); });
        });
        if (inField)
            answer("foesWithdraw", isRelief ? tr("Lift the siege") : withdrawalOf(met.foes), wayOfWithdrawal(met.foes),
                   [](Draft& draft, DecisionId id) { withdraw(draft, id, true); });
    }

    Workspace& m_workspace;
    const Campaign& m_campaign;
    DecisionId m_id;
    QBoxLayout* m_sides;
    QBoxLayout* m_forecast;
    QGridLayout* m_choices;
    Label* m_error;
};

} // namespace

const Decision* nextDecision(const Campaign& campaign)
{
    // An army at a battle holds up its days, so it comes first.
    auto next = std::ranges::find(campaign.decisions, DecisionKind::Arrival, &Decision::kind);
    if (next == campaign.decisions.end())
        next = std::ranges::find_if_not(campaign.decisions, isNotice, &Decision::kind);
    return next == campaign.decisions.end() ? nullptr : &*next;
}

void askToDecide(Workspace& workspace, QWidget* parent, DecisionId id)
{
    workspace.attempt([&] {
        const Decision decision = workspace.campaign().decisions[id];
        if (isNotice(decision.kind))
            workspace.document().edit([&](Draft& draft) { dismiss(draft, id); });
        else if (decision.kind == DecisionKind::Test)
            askForTest(workspace, parent, id);
        else
            (new DecisionDialog(workspace, parent, decision))->open();
    });
}

void goOnDeciding(Workspace& workspace, QWidget* parent)
{
    QTimer::singleShot(0, &workspace, [&workspace, window = parent->window()] {
        const Decision* next = nextDecision(workspace.campaign());
        if (next && !QApplication::activeModalWidget() &&
            (next->kind == DecisionKind::Arrival || !battleInMidExchange(workspace.campaign())))
            askToDecide(workspace, window, next->id);
    });
}

} // namespace wt
