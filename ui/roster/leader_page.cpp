#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "ui/roster/abilities_editor.h"
#include "ui/roster/page.h"
#include "ui/roster/portrait_button.h"
#include "ui/roster/ratings_editor.h"
#include "ui/roster/wounds_editor.h"
#include "ui/widgets/chips.h"

namespace wt {
namespace {

class LeaderPage : public PageOf<Leader> {
    Q_DECLARE_TR_FUNCTIONS(LeaderPage)

public:
    explicit LeaderPage(Workspace& workspace) : PageOf(workspace)
    {
        auto* standing = named(new ChipBar, "standing", tr("Standing"));
        m_binding.onDisplay([=, this](const Leader& leader) { standing->setChips(standingOf(leader)); });
        TextField* player = m_binding.text(new TextField, &Leader::player, "player", tr("Played by"));
        player->setPlaceholderText(tr("The GM"));
        const auto words = [](auto value) { return nameOf(value); };
        QComboBox* temperament =
            m_binding.choice(&Leader::temperament, Temperament::Cunning, words, "temperament", tr("Temperament"));
        temperament->setToolTip(tr("How the computer leans when it commands for this leader."));
        QWidget* nerve = boxed(captioned(hesitation()));
        QLayout* fields =
            row({{captioned(m_binding.link(&Leader::faction, tr("Nobody"), "faction", tr("Faction"))), 3},
                 {captioned(whereabouts()), 4},
                 {captioned(player), 2},
                 {captioned(m_binding.choice(&Leader::status, LeaderStatus::Dead, words, "status", tr("Status"))), 2},
                 {captioned(temperament), 2},
                 nerve},
                12);
        QCheckBox* hidden = m_binding.flag(&Leader::hidden, "hidden", tr("Hidden from the players"));
        QPushButton* career = button(tr("Career"), "showCareer");
        connect(career, &QPushButton::clicked, this,
                [this] { emit this->workspace().chronicleRequested(m_binding.id().value); });
        Panel* abilities = section(tr("Abilities"), abilitiesEditor(m_binding),
                                   new Label(tr("Empty a rating to remove the ability."), Tone::Muted));
        for (QWidget* part : {nerve, static_cast<QWidget*>(abilities)})
            showIfNeeded<Leader>(m_binding, part, &Needs::abilities, [](const Leader& leader) {
                return !leader.abilities.all().empty() || leader.hesitation;
            });
        assemble({banner(new PortraitButton(m_binding), standing, column({fields, ratingsEditor(m_binding)}),
                         boxed(row({hidden, career}))),
                  abilities, row({{woundsEditor(m_binding), 1}, {battles(), 1}}, 10)});
    }

private:
    QList<Chip> standingOf(const Leader& leader) const
    {
        QList<Chip> chips;
        if (const Army* army = campaign().armies.find(leader.army))
            chips.push_back(
                {(army->commander == leader.id ? tr("Commands %1") : tr("With %1")).arg(army->name), Tone::Accent});
        else
            chips.push_back(
                {leader.place ? tr("At %1").arg(campaign().nameOf(leader.place)) : tr("With no army"), Tone::Muted});
        if (leader.status != LeaderStatus::Active)
            chips.push_back({nameOf(leader.status), Tone::Bad, tr("Only an active leader can lead.")});
        const bw::Wounds wounds = tally(leader.wounds);
        if (const QString penalty = describePenalty(wounds); !penalty.isEmpty())
            chips.push_back({tr("Wounded: %1").arg(penalty), Tone::Bad, describe(wounds)});
        return chips;
    }

    QWidget* whereabouts()
    {
        auto* picker = named(new Picker, "whereabouts", tr("Whereabouts"));
        m_binding.onDisplay([=, this](const Leader& leader) {
            Picker::Choices choices = Picker::Choices::among(campaign().armies, tr("Elsewhere"));
            for (const Place& place : campaign().places)
                choices.add(place.name, place.id.value);
            picker->display(choices, leader.army ? leader.army.value : leader.place.value);
        });
        connect(picker, &Picker::picked, this, [this](qint64 id) {
            m_binding.change([&](Leader& leader) {
                leader.army = {campaign().armies.find({id}) ? id : 0};
                leader.place = {leader.army ? 0 : id};
            });
        });
        return picker;
    }

    QWidget* hesitation()
    {
        NumberField* field = m_binding.number(&Leader::hesitation, bw::mostExponent, "hesitation", tr("Hesitation"));
        field->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        field->setToolTip(tr("Left empty, it is 10 less Will."));
        m_binding.onDisplay([=](const Leader& leader) {
            const std::optional<int> ofWill = bw::hesitationOf({}, leader.abilities);
            field->setPlaceholderText(ofWill ? number(*ofWill) : QString());
        });
        return field;
    }
};

} // namespace

Page* leaderPage(Workspace& workspace)
{
    return new LeaderPage(workspace);
}

} // namespace wt
