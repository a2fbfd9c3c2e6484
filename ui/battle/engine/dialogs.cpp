#include "ui/battle/engine/dialogs.h"

#include "ui/battle/test_editor.h"
#include "ui/widgets/form_dialog.h"

namespace wt::engine {
namespace {

struct EngineDialogs {
    Q_DECLARE_TR_FUNCTIONS(EngineDialogs)
};

} // namespace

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
