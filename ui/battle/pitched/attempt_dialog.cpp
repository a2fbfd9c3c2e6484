#include "ui/battle/pitched/attempt_dialog.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/rules/pitched/suggestions.h"
#include "core/rules/pitched/trials.h"
#include "core/systems/pitched/words.h"
#include "ui/battle/choices.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/form.h"
#include "ui/widgets/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>

namespace wt::pitched {
namespace {

class AttemptDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(AttemptDialog)

public:
    AttemptDialog(const Seat& seat, QWidget* parent)
        : FormDialog(tr("Wounds, spells and prayers"), tr("Test"), parent), m_seat(seat),
          m_choice(compactCombo("attempt", tr("What is tried"), 44)),
          m_ability(compactCombo("attemptAbility", tr("Ability"), 12)),
          m_rating(named(new RatingField, "attemptRating", tr("Rating"))),
          m_ob(named(new NumberField(1, greatestPrayerOb), "attemptOb", tr("Ob"))),
          m_bonus(named(new NumberField(0, 99), "attemptBonus", tr("Bonus dice"))),
          m_persona(named(new NumberField(0, bw::mostPersona), "attemptPersona", tr("Persona"))),
          m_deeds(named(new NumberField(0, bw::mostDeeds), "attemptDeeds", tr("Deeds, to double the exponent"))),
          m_what(named(new TextField, "attemptWhat", tr("What is asked for"))),
          m_successes(named(new NumberField(0, 99), "attemptSuccesses", tr("Successes"))), m_option(new QCheckBox)
    {
        for (const Purpose purpose : {Purpose::HealLight, Purpose::ShrugOff, Purpose::GritTeeth, Purpose::Prayer}) {
            for (const int side : bothSides)
                addOffers(purpose, side);
        }
        m_ability->setEditable(true);
        m_ability->setInsertPolicy(QComboBox::NoInsert);
        m_rating->setPlaceholderText("?");
        for (NumberField* field : {m_bonus, m_persona, m_deeds})
            field->setPlaceholderText("0");
        m_option->setObjectName("attemptOption");
        form()->addRow(m_choice);
        form()->addRow(tr("Test"), row({{m_ability, 1},
                                        m_rating,
                                        new Label(tr("Ob"), Tone::Muted),
                                        m_ob,
                                        new Label(tr("Bonus dice"), Tone::Muted),
                                        m_bonus}));
        form()->addRow(tr("Artha"), row({prefixed(m_persona), prefixed(m_deeds), stretch}));
        form()->addRow(tr("For"), m_what);
        form()->addRow(tr("Successes"),
                       row({m_successes, {new Label(tr("Leave it empty, and the program rolls."), Tone::Muted), 1}}));
        form()->addRow(m_option);
        connect(m_choice, &QComboBox::activated, this, [this] { showOffer(); });
        connect(m_ability, &QComboBox::editTextChanged, this,
                [this] { m_rating->setValue(leader().abilities.find(ability())); });
        if (!m_offers.empty())
            showOffer();
        onSubmit([this] { m_seat.submit([this](Umpire& umpire) { make(umpire); }); });
    }

private:
    struct Offer {
        Purpose purpose;
        int side;
        int leader;
    };

    const Offer& offered() const { return m_offers.at(m_choice->currentIndex()); }
    const Leader& leader() const { return m_seat.setup().sides[offered().side].forces.leaders[offered().leader]; }
    std::string ability() const { return m_ability->currentText().trimmed().toStdString(); }

    void addOffers(Purpose purpose, int side)
    {
        for (const int i : m_seat.presentLeaders(side)) {
            if (!mayAttempt(m_seat.state().sides[side].leaders[i], purpose))
                continue;
            m_offers.push_back({purpose, side, i});
            m_choice->addItem(tr("%1: %2").arg(qs(m_seat.setup().sides[side].forces.leaders[i].name), nameOf(purpose)));
        }
    }

    void showOffer()
    {
        const Purpose purpose = offered().purpose;
        const bool isPrayer = purpose == Purpose::Prayer;
        const NameList suited = isPrayer ? NameList{"Faith", "Sorcery"} : NameList{"Health"};
        offer(m_ability, abilityNames(m_seat.actors(offered().side), leader().name, suited),
              skillOf(bestTest(m_seat.setup(), m_seat.state(), offered().side, suited, leader().name)));
        m_rating->setValue(leader().abilities.find(ability()));
        m_ability->setEnabled(isPrayer);
        m_ob->setValue(fixedOb(purpose).value_or(3));
        m_ob->setEnabled(isPrayer);
        form()->setRowVisible(m_what, isPrayer);
        m_option->setChecked(false);
        m_option->setVisible(purpose != Purpose::HealLight);
        m_option->setText(isPrayer                       ? tr("A failure makes the side hesitate")
                          : purpose == Purpose::ShrugOff ? tr("Spend a Fate point instead of testing")
                                                         : tr("Spend a Persona point instead of testing"));
    }

    void make(Umpire& umpire) const
    {
        if (m_offers.empty())
            throw Error(tr("No leader is left to make a test."));
        const auto [purpose, side, index] = offered();
        const bool isPrayer = purpose == Purpose::Prayer;
        if (const std::optional<bw::Rating> rating = m_rating->value();
            rating && rating != leader().abilities.find(ability()))
            umpire.learn(side, index, qs(ability()), *rating);
        umpire.attempt({.purpose = purpose,
                        .side = side,
                        .trial = {.test = {.leader = leader().name,
                                           .ability = ability(),
                                           .persona = m_persona->value().value_or(0),
                                           .deeds = m_deeds->value().value_or(0),
                                           .bonusDice = m_bonus->value().value_or(0)},
                                  .ob = m_ob->value().value_or(0),
                                  .what = isPrayer ? m_what->text().toStdString() : std::string(),
                                  .thrown = {m_successes->value()}},
                        .artha = !isPrayer && m_option->isChecked(),
                        .failureHesitates = isPrayer && m_option->isChecked()});
    }

    const Seat& m_seat;
    std::vector<Offer> m_offers;
    QComboBox* m_choice;
    QComboBox* m_ability;
    RatingField* m_rating;
    NumberField* m_ob;
    NumberField* m_bonus;
    NumberField* m_persona;
    NumberField* m_deeds;
    TextField* m_what;
    NumberField* m_successes;
    QCheckBox* m_option;
};

} // namespace

void askForAttempt(const Seat& seat, QWidget* parent)
{
    (new AttemptDialog(seat, parent))->open();
}

} // namespace wt::pitched
