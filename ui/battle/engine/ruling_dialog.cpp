#include "core/campaign/terms.h"
#include "core/systems/engine/rulings.h"
#include "ui/battle/engine/dialogs.h"
#include "ui/widgets/form_dialog.h"

namespace wt::engine {
namespace {

class RulingDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(engine::RulingDialog)

public:
    RulingDialog(const Seat& seat, RulingKind kind, QWidget* parent)
        : FormDialog(kind == RulingKind::Scene ? tr("A scene") : tr("Override"), tr("Apply"), parent), m_seat(seat),
          m_before(dialsOf(seat.rulebook(), seat.fight().now())), m_dials(m_before)
    {
        explain(kind == RulingKind::Scene ? tr("The players will read what you write here. Set whatever came of it.")
                                          : tr("Set any number or state. The reason is for your eyes only."));
        auto* text = named(new TextField, "rulingText", kind == RulingKind::Scene ? tr("What happened") : tr("Reason"));
        form()->addRow(text->accessibleName(), text);
        for (const Dial& dial : m_dials) {
            if (!m_groups.contains(groupOf(dial))) {
                m_groups << groupOf(dial);
                m_owner->addItem(qs(dial.owner));
            }
        }
        form()->addRow(m_owner->accessibleName(), m_owner);
        m_fields->setMinimumWidth(scaled(780));
        form()->addRow(m_fields);
        addHarm();
        connect(m_owner, &QComboBox::currentIndexChanged, this, &RulingDialog::showDials);
        showDials();
        text->setFocus();
        onSubmit([=, this] {
            Ruling ruling{kind, text->text().toStdString()};
            for (std::size_t i = 0; i < m_dials.size(); ++i) {
                if (m_dials[i].value != m_before[i].value)
                    ruling.settings.push_back({m_dials[i].key, m_dials[i].value});
            }
            if (const int who = m_leader->currentIndex(); who > 0)
                ruling.harms.push_back(harmTo(m_harms[who - 1], m_fate->currentIndex()));
            m_seat.submit([&](Umpire& umpire) { umpire.rule(ruling); });
        });
    }

private:
    static QString groupOf(const Dial& dial) { return qs(dial.key).section(u'/', 0, -2); }

    static Harm harmTo(Harm harm, int fate)
    {
        const int wounds = static_cast<int>(bw::severities.size());
        harm.fate = fate < wounds ? Fate::Wounded : fate == wounds ? Fate::Taken : Fate::Killed;
        harm.severity = bw::severities[std::min(fate, wounds - 1)];
        return harm;
    }

    void addHarm()
    {
        m_leader->addItem(tr("Nobody"));
        for (const int side : bothSides) {
            for (const force::Actor& actor : m_seat.sides()[side].actors()) {
                m_harms.push_back({side, actor.leader->name});
                m_leader->addItem(tr("%1 (%2)").arg(qs(actor.leader->name), m_seat.nameOf(side)));
            }
        }
        for (const bw::Severity severity : bw::severities)
            m_fate->addItem(tr("is wounded: %1").arg(nameOf(severity)));
        m_fate->addItems({tr("is taken captive"), tr("is killed")});
        m_fate->setEnabled(false);
        connect(m_leader, &QComboBox::currentIndexChanged, m_fate, [this](int who) { m_fate->setEnabled(who > 0); });
        form()->addRow(m_leader->accessibleName(), row({{m_leader, 1}, {m_fate, 1}}));
    }

    void showDials()
    {
        const QString group = m_groups.value(m_owner->currentIndex());
        m_fields->display(group, [&](Showings& showings) {
            QList<QWidget*> fields;
            for (Dial& dial : m_dials) {
                if (groupOf(dial) != group)
                    continue;
                const Form<int> value(
                    showings, [&dial] { return &dial.value; }, [&dial](const auto& edit) { edit(dial.value); });
                const QString label = words(m_seat.rulebook(), Saying{dial.label});
                QStringList choices;
                for (const char* choice : dial.choices)
                    choices << words(m_seat.rulebook(), Saying{choice});
                QWidget* field = choices.isEmpty()
                                     ? static_cast<QWidget*>(value.number(dial.label, label, dial.least, dial.most))
                                     : value.choice(dial.label, label, choices, dial.least);
                field->setFixedWidth(scaled(130));
                fields << boxed(row({{new Label(label, Tone::Muted), 1}, field}));
            }
            return gridOf(fields, 2);
        });
    }

    const Seat& m_seat;
    std::vector<Dial> m_before;
    std::vector<Dial> m_dials;
    QStringList m_groups;
    std::vector<Harm> m_harms;
    QComboBox* m_owner = compactCombo("dialOwner", tr("Change"), 24);
    FormStack* m_fields = new FormStack;
    QComboBox* m_leader = compactCombo("harmed", tr("A leader"), 16);
    QComboBox* m_fate = compactCombo("harm", tr("What befalls them"), 16);
};

} // namespace

void askForRuling(const Seat& seat, RulingKind kind, QWidget* parent)
{
    (new RulingDialog(seat, kind, parent))->open();
}

} // namespace wt::engine
