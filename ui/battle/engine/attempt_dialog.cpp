#include "ui/battle/engine/dialogs.h"
#include "ui/widgets/form_dialog.h"

#include <QCheckBox>

namespace wt::engine {
namespace {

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
        throw Error(AttemptDialog::tr("Nobody here has a wound to defy."));
    (new AttemptDialog(seat, parent, std::move(offers)))->open();
}

} // namespace wt::engine
