#include "ui/battle/engine/dialogs.h"

#include "core/campaign/terms.h"
#include "core/systems/engine/rulings.h"
#include "ui/battle/test_editor.h"
#include "ui/widgets/form_dialog.h"
#include <QCheckBox>

namespace wt::engine {
namespace {

struct EngineDialogs {
    Q_DECLARE_TR_FUNCTIONS(EngineDialogs)
};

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

class AttemptDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(engine::AttemptDialog)

public:
    AttemptDialog(const Seat& seat, QWidget* parent, std::vector<Attempt> offers)
        : FormDialog(tr("Defy a wound"), tr("Apply"), parent), m_seat(seat), m_offers(std::move(offers))
    {
        const std::array patterns{tr("%1: shrug off the +1 Ob, at Health Ob 2"),
                                  tr("%1: grit teeth against a lost die, at Health Ob 4"),
                                  tr("%1: go on, though incapacitated")};
        for (const Attempt& offer : m_offers)
            m_choice->addItem(patterns[static_cast<std::size_t>(offer.mettle)].arg(qs(offer.leader)));
        m_rating->setPlaceholderText("?");
        m_test = boxed(column({row({prefixed(m_rating),
                                    prefixed(m_successes),
                                    {new Label(tr("Leave it empty, and the program rolls."), Tone::Muted), 1}}),
                               m_artha}));
        form()->addRow(m_choice);
        form()->addRow(m_test);
        connect(m_choice, &QComboBox::currentIndexChanged, this, [this] { showOffer(); });
        showOffer();
        m_successes->setFocus();
        onSubmit([this] { m_seat.submit([this](Umpire& umpire) { make(umpire); }); });
    }

private:
    const Attempt& offered() const { return m_offers.at(m_choice->currentIndex()); }

    std::optional<bw::Rating> health() const
    {
        const force::Leader* leader = m_seat.sides()[offered().side].present(offered().leader);
        return leader ? leader->abilities.find("Health") : std::nullopt;
    }

    void showOffer()
    {
        m_test->setEnabled(offered().mettle != Mettle::GoOn);
        m_rating->setValue(health());
        m_artha->setText(offered().mettle == Mettle::ShrugOff ? tr("Spend a Fate point instead of testing")
                                                              : tr("Spend a Persona point instead of testing"));
    }

    void make(Umpire& umpire) const
    {
        Attempt attempt = offered();
        attempt.day = umpire.draft().today();
        if (attempt.mettle != Mettle::GoOn) {
            attempt.artha = m_artha->isChecked();
            attempt.successes = m_successes->value();
            const std::optional<bw::Rating> rating = m_rating->value();
            if (!rating && !attempt.artha && !attempt.successes)
                throw Error(tr("Give the Health of %1, or type the successes.").arg(qs(attempt.leader)));
            if (rating && rating != health())
                umpire.learn(attempt.side, attempt.leader, "Health", *rating);
        }
        umpire.rule({.kind = RulingKind::Attempt, .attempt = attempt});
    }

    const Seat& m_seat;
    std::vector<Attempt> m_offers;
    QComboBox* m_choice = compactCombo("attempt", tr("What is tried"), 48);
    RatingField* m_rating = named(new RatingField, "attemptRating", tr("Health"));
    NumberField* m_successes = named(new NumberField(0, 99), "attemptSuccesses", tr("Successes"));
    QCheckBox* m_artha = named(new QCheckBox, "attemptOption", {});
    QWidget* m_test = nullptr;
};

} // namespace

void askForAttempt(const Seat& seat, QWidget* parent)
{
    std::vector<Attempt> offers;
    for (const Mettle mettle : every<Mettle>()) {
        for (const int side : bothSides) {
            for (const force::Actor& actor : seat.sides()[side].actors()) {
                if (seat.sides()[side].mayDefy(*actor.leader, mettle))
                    offers.push_back({side, actor.leader->name, mettle});
            }
        }
    }
    if (offers.empty())
        throw Error(EngineDialogs::tr("Nobody here has a wound to defy."));
    (new AttemptDialog(seat, parent, std::move(offers)))->open();
}

void askToAdjust(const Seat& seat, const Roll& roll, QWidget* parent)
{
    auto* dialog = new FormDialog(words(seat.rulebook(), roll.title), EngineDialogs::tr("Done"), parent);
    const Call call = roll.answer.call;
    TestEditor* editor = nullptr;
    if (const std::optional<Tested>& tested = roll.tested)
        dialog->form()->addRow(editor = new TestEditor(seat.sides()[call.side].actors(&tested->among), tested->test,
                                                       tested->suited, tested->suited));
    auto* dice = named(new NumberField(-99, 99), "rulingDice", EngineDialogs::tr("± dice"));
    dice->setValue(roll.answer.dice);
    auto* reason = named(new TextField, "rulingReason", EngineDialogs::tr("Reason"));
    reason->setPlaceholderText(EngineDialogs::tr("The reason, for the log"));
    reason->display(qs(roll.answer.reason));
    dialog->form()->addRow(EngineDialogs::tr("Override"), row({prefixed(dice), {reason, 1}}));
    dialog->onSubmit([=, &seat] {
        seat.submit([&](Umpire& umpire) {
            const auto learn = [&](const std::string& leader, const QString& ability, bw::Rating rating) {
                umpire.learn(call.side, leader, ability, rating);
            };
            umpire.adjust(call, editor ? std::optional(editor->settle(learn)) : std::nullopt, dice->value().value_or(0),
                          reason->text().toStdString());
        });
    });
    dialog->open();
}

void askForRuling(const Seat& seat, RulingKind kind, QWidget* parent)
{
    (new RulingDialog(seat, kind, parent))->open();
}

void askForEnding(const Seat& seat, QWidget* parent)
{
    auto* dialog = new FormDialog(EngineDialogs::tr("End the battle"), EngineDialogs::tr("Apply"), parent);
    QComboBox* how = compactCombo("ending", EngineDialogs::tr("How it ends"), 36);
    std::vector<std::optional<Outcome>> outcomes;
    const auto offer = [&](const QString& text, const std::optional<Outcome>& outcome) {
        how->addItem(text);
        outcomes.push_back(outcome);
    };
    if (seat.progress().outcome)
        offer(EngineDialogs::tr("Override: it is not over"), {});
    for (const int side : bothSides)
        offer(EngineDialogs::tr("%1 concedes").arg(seat.nameOf(side)), Outcome{enemyOf(side), Cause::Conceded});
    offer(EngineDialogs::tr("A truce, with no winner"), Outcome{{}, Cause::Conceded});
    for (const int side : bothSides)
        offer(EngineDialogs::tr("Override: %1 wins").arg(seat.nameOf(side)), Outcome{side, Cause::Declared});
    auto* text = named(new TextField, "endingText", EngineDialogs::tr("For the log"));
    text->setPlaceholderText(EngineDialogs::tr("The terms, or what happened"));
    dialog->form()->addRow(EngineDialogs::tr("How"), how);
    dialog->form()->addRow(text->accessibleName(), text);
    dialog->onSubmit([=, &seat] {
        seat.submit([&](Umpire& umpire) {
            umpire.rule({.kind = RulingKind::Ending,
                         .text = text->text().toStdString(),
                         .outcome = outcomes.at(how->currentIndex())});
        });
    });
    dialog->open();
}

} // namespace wt::engine
