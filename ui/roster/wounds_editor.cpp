#include "ui/roster/wounds_editor.h"

#include "core/campaign/terms.h"
#include "core/campaign/war/recovery.h"
#include "ui/roster/page.h"

#include <QMenu>

namespace wt {
namespace {

struct WoundsEditor {
    Q_DECLARE_TR_FUNCTIONS(WoundsEditor)
};

QString titleOf(bw::Severity severity)
{
    const QString name = nameOf(severity);
    return name.left(1).toUpper() + name.mid(1);
}

class WoundLine : public QWidget {
public:
    WoundLine(Binding<Leader>& binding, int index)
        : m_campaign(binding.campaign()), m_severity(new Label({}, Tone::Bad)), m_story(new Label({}, Tone::Muted)),
          m_treated(named(new QCheckBox(WoundsEditor::tr("Treated")), QStringLiteral("treated%1").arg(index), {}))
    {
        m_severity->setFont(bodyFont(1, QFont::DemiBold));
        m_story->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QPushButton* heal = button(WoundsEditor::tr("Heal"), QStringLiteral("heal%1").arg(index));
        fill(this, row({m_severity, {m_story, 1}, m_treated, heal}));
        m_story->setObjectName(QStringLiteral("due%1").arg(index));
        connect(m_treated, &QCheckBox::clicked, this, [&binding, index](bool treated) {
            binding.act([&](Draft& draft) { setTreated(draft, binding.id(), index, treated); });
        });
        connect(heal, &QPushButton::clicked, this, [&binding, index] {
            binding.change([&](Leader& leader) { leader.wounds.erase(leader.wounds.begin() + index); });
        });
    }

    void display(const Wound& wound)
    {
        m_severity->setText(titleOf(wound.severity));
        m_treated->setChecked(!wound.untreated);
        m_treated->setVisible(bw::needsTreatment(wound.severity));
        const auto date = [this](Day day) { return m_campaign.calendar().shortText(day, m_campaign.today()); };
        if (const std::optional<Day> due = dueDayOf(m_campaign, wound))
            m_story->setText((bw::recoveryOb(wound.severity) > 0 ? WoundsEditor::tr("Health test on %1")
                                                                 : WoundsEditor::tr("Heals on %1"))
                                 .arg(date(*due)));
        else
            m_story->setText(wound.untreated ? WoundsEditor::tr("Will not heal untreated")
                                             : WoundsEditor::tr("Heals after the battle"));
        const QString battle = m_campaign.nameOf(wound.battle);
        setToolTip(plainTip(battle.isEmpty() ? WoundsEditor::tr("Taken on %1").arg(date(wound.day))
                                             : WoundsEditor::tr("Taken on %1, in %2").arg(date(wound.day), battle)));
    }

private:
    const Campaign& m_campaign;
    Label* m_severity;
    Label* m_story;
    QCheckBox* m_treated;
};

QString costOf(const Leader& leader)
{
    const bw::Wounds wounds = tally(leader.wounds);
    if (leader.wounds.empty())
        return WoundsEditor::tr("Unhurt.");
    if (wounds[bw::Severity::Mortal] > 0)
        return WoundsEditor::tr("Dying, unless a Persona point is spent to live.");
    return (bw::isIncapacitated(leader.abilities, wounds)
                ? WoundsEditor::tr("Incapacitated: %1 leaves a stat with no dice.")
                : WoundsEditor::tr("Together they cost %1."))
        .arg(describePenalty(wounds));
}

} // namespace

Panel* woundsEditor(Binding<Leader>& binding)
{
    QPushButton* add = button(WoundsEditor::tr("Add a wound"), "addWound");
    add->setMenu(new QMenu(add));
    for (const bw::Severity severity : bw::severities) {
        const auto wound = [&binding, severity] {
            binding.change([&](Leader& leader) { leader.wounds.push_back({severity, binding.campaign().today()}); });
        };
        add->menu()
            ->addAction(titleOf(severity), add, wound)
            ->setObjectName(QStringLiteral("wound%1").arg(static_cast<int>(severity)));
    }
    QBoxLayout* lines = column({}, 4);
    const auto addLine = [lines, &binding](int index) {
        auto* line = new WoundLine(binding, index);
        lines->addWidget(line);
        return line;
    };
    auto* cost = named(new Label, "woundCost", {});
    cost->setMinimumHeight(scaled(24));
    binding.onDisplay([cost, rows = RowPool<WoundLine>(addLine)](const Leader& leader) mutable {
        rows.display(leader.wounds);
        cost->setText(costOf(leader));
        cost->setTone(bw::isIncapacitated(leader.abilities, tally(leader.wounds)) ? Tone::Bad : Tone::Muted);
    });
    return section(WoundsEditor::tr("Wounds"), column({lines, cost}, 4), add);
}

} // namespace wt
