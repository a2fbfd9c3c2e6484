#include "ui/battle/pitched/ending_dialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/form_dialog.h"

#include <QComboBox>

namespace wt::pitched {
namespace {

struct EndingDialog {
    Q_DECLARE_TR_FUNCTIONS(EndingDialog)
};

using Choices = std::vector<std::pair<QString, Ending>>;

Choices choicesFor(const Seat& seat)
{
    Choices choices;
    // An ending names its loser, where the words may name the winner.
    const auto addEach = [&](Cause cause, const QString& pattern, bool namesWinner = false) {
        for (const int s : bothSides)
            choices.push_back({pattern.arg(seat.nameOf(s)), {cause, namesWinner ? enemyOf(s) : s}});
    };
    if (seat.moment() == Moment::Muster) {
        choices.push_back({EndingDialog::tr("The sides make peace"), {Cause::Peace}});
        addEach(Cause::Refusal, seat.setup().occasion == Occasion::SetPiece
                                    ? EndingDialog::tr("%1 declines to fight")
                                    : EndingDialog::tr("%1 walks away, which is a surrender"));
    } else if (seat.moment() != Moment::Over) {
        choices.push_back({EndingDialog::tr("A truce: the sides stop fighting"), {Cause::Truce}});
        addEach(Cause::Concession, EndingDialog::tr("%1 concedes"));
        choices.push_back({EndingDialog::tr("Both concede"), {Cause::Concession}});
        addEach(Cause::SlipAway, EndingDialog::tr("%1 slips away"));
        addEach(Cause::Champions, EndingDialog::tr("The champion of %1 wins a duel"), true);
    }
    addEach(Cause::Declared, EndingDialog::tr("Override: %1 wins"), true);
    choices.push_back({EndingDialog::tr("Override: a draw"), {Cause::Declared}});
    return choices;
}

} // namespace

void askForEnding(const Seat& seat, QWidget* parent)
{
    const Choices choices = choicesFor(seat);
    auto* dialog = new FormDialog(EndingDialog::tr("End the battle"), EndingDialog::tr("End it"), parent);
    if (seat.state().mustered)
        dialog->explain(EndingDialog::tr("After a truce or a flight, the side that has lost fewer points wins."));
    QComboBox* how = compactCombo("ending", EndingDialog::tr("How it ends"), 36);
    for (const auto& [text, ending] : choices)
        how->addItem(text);
    auto* words = named(new TextField, "endingText", EndingDialog::tr("For the log"));
    words->setPlaceholderText(EndingDialog::tr("The terms, or what happened"));
    dialog->form()->addRow(EndingDialog::tr("How"), how);
    dialog->form()->addRow(EndingDialog::tr("For the log"), words);
    dialog->onSubmit([=, &seat] {
        Ending ending = choices.at(how->currentIndex()).second;
        ending.text = words->text().toStdString();
        seat.submit([&](Umpire& umpire) { umpire.end(ending); });
    });
    dialog->open();
}

} // namespace wt::pitched
