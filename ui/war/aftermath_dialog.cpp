#include "core/base/text.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/terms.h"
#include "core/campaign/war/relations.h"
#include "core/campaign/war/soldiers.h"
#include "ui/war/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/editors.h"
#include "ui/widgets/form_dialog.h"

#include <QCheckBox>

namespace wt {
namespace {

/// Every field writes straight into one Aftermath, which is applied as it then stands.
class AftermathDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(AftermathDialog)

public:
    /// It starts from `former`, or else from what the rules propose.
    AftermathDialog(Workspace& workspace, QWidget* parent, const Result& result, const std::optional<Aftermath>& former)
        : FormDialog(result.yielded ? tr("%1 yields").arg(result.battle.name)
                                    : tr("Aftermath: %1").arg(result.battle.name),
                     tr("Apply"), parent),
          m_campaign(workspace.campaign()), m_result(result),
          m_terms(former ? *former : proposeAftermath(m_campaign, result))
    {
        setObjectName("aftermath");
        const Battle& battle = m_result.battle;
        explain(battle.winner
                    ? tr("%1 wins. This is only a proposal: change anything, then apply it as one step.")
                          .arg(battle.sides[*battle.winner].name)
                    : tr("Nobody wins. This is only a proposal: change anything, then apply it as one step."));
        if (former)
            offerFreshProposal(workspace);
        for (const Counter& counter : m_campaign.counters) {
            if (std::ranges::count(m_terms.counters, counter.id, &CounterChange::counter) == 0)
                m_terms.counters.push_back({counter.id});
        }
        auto* compromise = named(new TextField, "aftermathTerms", tr("The compromise"));
        compromise->setPlaceholderText(tr("What does the winner give the loser?"));
        compromise->display(m_terms.compromise);
        QWidget* content = boxed(column({row({{side(0), 1}, {side(1), 1}}, 24), ground(), stretch}, 14));
        QWidget* page = scrolling(content);
        const QSize room = parentWidget()->size() - QSize(scaled(80), scaled(230));
        page->setMinimumSize(QSize(scaled(1120), content->sizeHint().height() + scaled(4)).boundedTo(room));
        form()->addRow(page);
        form()->addRow(compromise->accessibleName(), compromise);
        onSubmit([=, this, &workspace] {
            Aftermath terms = m_terms;
            terms.compromise = compromise->text();
            std::erase_if(terms.counters, [](const CounterChange& change) { return change.by == 0; });
            workspace.document().edit([&](Draft& draft) { applyAftermath(draft, m_result, terms); });
            goOnDeciding(workspace, parentWidget());
        });
    }

private:
    void offerFreshProposal(Workspace& workspace)
    {
        QPushButton* afresh = button(tr("Propose it afresh"), "proposeAfresh");
        connect(afresh, &QPushButton::clicked, this, [this, &workspace] {
            reject();
            (new AftermathDialog(workspace, parentWidget(), m_result, {}))->open();
        });
        form()->addRow(row({new Label(tr("These are the terms that you applied before you reopened it."), Tone::Accent),
                            afresh, stretch}));
    }

    NumberField* field(int& value, int least, int most, const QString& name, const QString& spoken)
    {
        auto* made = named(new NumberField(least, most), name, spoken);
        made->setFixedWidth(scaled(66));
        made->setPlaceholderText(number(0));
        made->setValue(value != 0 ? std::optional(value) : std::nullopt);
        connect(made, &TextField::committed, this, [made, &value] { value = made->value().value_or(0); });
        return made;
    }

    QLayout* side(int s)
    {
        const BattleSide& side = m_result.battle.sides[s];
        Label* name = Label::heading(side.name, 1.5);
        name->setColour(QColor(side.colour));
        NumberField* funds = field(m_terms.funds[s], -mostFunds, mostFunds, QStringLiteral("funds%1").arg(s),
                                   tr("Funds dice for %1").arg(side.name));
        QBoxLayout* all = column({row({{name, 1}, new Label(tr("Funds dice"), Tone::Muted), funds})}, 6);
        for (ArmyLot& lot : m_terms.armies) {
            if (lot.side == s)
                all->addLayout(army(lot));
        }
        for (LeaderLot& lot : m_terms.leaders) {
            if (lot.side == s)
                all->addLayout(leader(lot));
        }
        all->addStretch();
        return all;
    }

    QLayout* army(ArmyLot& lot)
    {
        const Army& army = m_campaign.armies[lot.army];
        auto* grid = new QGridLayout;
        grid->setVerticalSpacing(scaled(4));
        grid->setHorizontalSpacing(scaled(8));
        grid->setColumnStretch(0, 1);
        const std::array columns{std::tuple{&Casualties::wounded, "wounded", tr("Wounded")},
                                 std::tuple{&Casualties::dead, "dead", tr("Dead")},
                                 std::tuple{&Casualties::captured, "captured", tr("Captured")},
                                 std::tuple{&Casualties::scattered, "scattered", tr("Scattered")}};
        const auto heading = [&](const QString& text, int at) {
            auto* label = new Label(text, Tone::Muted);
            label->setFont(bodyFont(0.88));
            grid->addWidget(label, 0, at);
        };
        for (int c = 0; c < std::ssize(columns); ++c)
            heading(std::get<QString>(columns[c]), c + 1);
        heading(tr("Fit afterwards"), 5);
        grid->setColumnMinimumWidth(5, scaled(96));
        for (int i = 0; i < std::ssize(army.units); ++i) {
            const Unit& unit = army.units[i];
            Casualties& losses = lot.units[i];
            auto* left = new Label;
            const auto recount = [left, &losses, fit = unit.soldiers, all = mouthsOf(unit)] {
                const qint64 lost = losses.wounded + losses.gone();
                left->setText(lost > all ? tr("too many")
                                         : tr("%1 of %2").arg(number(std::max<qint64>(0, fit - lost)), number(fit)));
                left->setTone(lost > all ? Tone::Bad : Tone::Text);
            };
            grid->addWidget(new Label(unit.name), i + 1, 0);
            for (int c = 0; c < std::ssize(columns); ++c) {
                const auto& [member, key, title] = columns[c];
                NumberField* count = field(losses.*member, 0, 2 * mostSoldiers, key + QString::number(unit.id.value),
                                           tr("%1: %2").arg(unit.name, title));
                connect(count, &TextField::committed, left, recount);
                grid->addWidget(count, i + 1, c + 1);
            }
            grid->addWidget(left, i + 1, 5);
            recount();
        }
        auto* share = new Label(tr("%1 hurt").arg(percent(shareHurt(m_campaign, m_result, army.id))), Tone::Muted);
        share->setToolTip(
            m_result.verdict.hurt
                ? tr("As the battle’s own rules give it.")
                : tr("The share of its strength that its side lost while it was there, times the rate for this "
                     "kind of battle."));
        QBoxLayout* top = row({{Label::heading(army.name, 1.2), 1}, share});
        if (isOnMap(army))
            top->addWidget(wayBack(army, lot));
        return column({top, grid}, 2);
    }

    QWidget* wayBack(const Army& army, ArmyLot& lot)
    {
        Picker::Choices ways{{tr("Stays")}, {0}};
        if (army.place)
            ways.add(tr("Goes within the walls"), army.place.value);
        for (const PlaceId place : waysBack(m_campaign, army))
            ways.add((areEnemies(m_campaign, army.faction, m_campaign.places[place].holder) ? tr("Flees to hostile %1")
                                                                                            : tr("Falls back to %1"))
                         .arg(m_campaign.nameOf(place)),
                     place.value);
        auto* picker =
            named(new Picker, QStringLiteral("fallsBack%1").arg(army.id.value), tr("Where %1 goes").arg(army.name));
        picker->display(ways, lot.fallsBackTo.value);
        picker->setFixedWidth(scaled(230));
        connect(picker, &Picker::picked, this, [&lot](qint64 id) { lot.fallsBackTo = {id}; });
        return picker;
    }

    QLayout* leader(LeaderLot& lot)
    {
        const Leader& leader = m_campaign.leaders[lot.leader];
        const QString id = QString::number(leader.id.value);
        auto* status = named(new QComboBox, "status" + id, tr("The fate of %1").arg(leader.name));
        for (const LeaderStatus each : {LeaderStatus::Active, LeaderStatus::Captive, LeaderStatus::Dead})
            status->addItem(nameOf(each));
        status->setCurrentIndex(static_cast<int>(lot.status));
        auto* wound = named(new QComboBox, "wound" + id, tr("A further wound for %1").arg(leader.name));
        wound->addItem(tr("No new wound"));
        for (const bw::Severity severity : bw::severities)
            wound->addItem(nameOf(severity));
        wound->setCurrentIndex(lot.wound ? wound->findText(nameOf(*lot.wound)) : 0);
        auto* treated = named(new QCheckBox(tr("Treated")), "treated" + id, tr("%1 is treated").arg(leader.name));
        treated->setChecked(lot.treated);
        const bool isBadlyHurt = std::ranges::any_of(leader.wounds, bw::needsTreatment, &Wound::severity);
        QSizePolicy keepsItsRoom = treated->sizePolicy();
        keepsItsRoom.setRetainSizeWhenHidden(true);
        treated->setSizePolicy(keepsItsRoom);
        if (!isBadlyHurt && !(lot.wound && bw::needsTreatment(*lot.wound)))
            treated->hide();
        connect(status, &QComboBox::currentIndexChanged, this,
                [&lot](int i) { lot.status = static_cast<LeaderStatus>(i); });
        connect(wound, &QComboBox::currentIndexChanged, this, [=, &lot](int i) {
            lot.wound = i > 0 ? std::optional(bw::severities[i - 1]) : std::nullopt;
            treated->setVisible(isBadlyHurt || (lot.wound && bw::needsTreatment(*lot.wound)));
        });
        connect(treated, &QCheckBox::toggled, this, [&lot](bool on) { lot.treated = on; });
        const QString wounds = describe(tally(leader.wounds));
        return row({{new Label(wounds.isEmpty() ? leader.name : tr("%1 (%2)").arg(leader.name, wounds)), 1},
                    status,
                    wound,
                    treated},
                   6);
    }

    QLayout* ground()
    {
        auto* grid = new QGridLayout;
        grid->setHorizontalSpacing(scaled(18));
        constexpr int perLine = 4;
        const auto add = [&](const QString& label, QWidget* editor) {
            const int at = grid->count();
            grid->addLayout(row({new Label(label, Tone::Muted), editor, stretch}, 6), at / perLine, at % perLine);
        };
        if (const Place* place = m_campaign.places.find(m_result.battle.place)) {
            auto* holder = named(new Picker, "aftermathHolder", tr("%1 is held by").arg(place->name));
            holder->display(Picker::Choices::among(m_campaign.factions, tr("Nobody")), m_terms.holder.value);
            connect(holder, &Picker::picked, this, [this](qint64 id) { m_terms.holder = {id}; });
            add(holder->accessibleName(), holder);
            add(tr("Its walls stand at"), field(m_terms.fort, 0, mostFortStrength, "aftermathWalls", tr("Walls")));
        }
        for (CounterChange& change : m_terms.counters) {
            const Counter& counter = m_campaign.counters[change.counter];
            const QString label = tr("%1 (%2) gains").arg(counter.name, number(counter.value));
            add(label,
                field(change.by, -mostFunds, mostFunds, QStringLiteral("counter%1").arg(counter.id.value), label));
        }
        return grid;
    }

    const Campaign& m_campaign;
    Result m_result;
    Aftermath m_terms;
};

} // namespace

void askForAftermath(Workspace& workspace, QWidget* parent, const Result& result)
{
    (new AftermathDialog(workspace, parent, result, formerAftermath(workspace.campaign(), result)))->open();
}

} // namespace wt
