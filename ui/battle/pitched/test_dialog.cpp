#include "ui/battle/pitched/test_dialog.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/rules/common/names.h"
#include "core/rules/pitched/play.h"
#include "core/rules/pitched/sources.h"
#include "core/systems/pitched/words.h"
#include "ui/battle/test_editor.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/form_dialog.h"

namespace wt::pitched {
namespace {

struct TestDialog {
    Q_DECLARE_TR_FUNCTIONS(TestDialog)
};

NumberField* addNumber(QBoxLayout* line, const QString& title, const char* name, int least, int most, int value)
{
    auto* field = named(new NumberField(least, most), name, title);
    field->setValue(value);
    line->addWidget(new Label(title, Tone::Muted));
    line->addWidget(field);
    return field;
}

TestEditor* editorFor(const Seat& seat, int side, bw::Test test, const NameList& suited, const NameList& aids)
{
    const std::vector<Leader>& leaders = seat.setup().sides[side].forces.leaders;
    if (test.leader.empty() && !leaders.empty())
        test.leader = leaders[seat.state().sides[side].commander].name;
    return new TestEditor(seat.actors(side), test, suited, aids);
}

bw::Test settle(const TestEditor& editor, Umpire& umpire, int side)
{
    return editor.settle([&](const std::string& leader, const QString& ability, bw::Rating rating) {
        umpire.learn(side, indexOfName(umpire.fight().setup().sides[side].forces.leaders, leader), ability, rating);
    });
}

} // namespace

void askForOrder(const Seat& seat, int side, QWidget* parent)
{
    const Order order = (*seat.table().revealed)[side];
    const std::size_t action = indexOf(*order.action);
    auto* dialog = new FormDialog(TestDialog::tr("%1: %2").arg(seat.nameOf(side), nameOf(*order.action)),
                                  TestDialog::tr("Done"), parent);
    auto* test =
        editorFor(seat, side, order.test, seat.setup().tables.abilities[action], seat.setup().tables.aids[action]);
    dialog->form()->addRow(test);

    auto* spell = named(new TextField(dialog), "spell", TestDialog::tr("Spell"));
    spell->setPlaceholderText(TestDialog::tr("Name a spell, summoning or miracle to cast in place of the Ritual"));
    spell->display(qs(order.spell.value_or("")));
    QBoxLayout* casting = row({{spell, 1}});
    const NumberField* spellOb =
        addNumber(casting, TestDialog::tr("Ob"), "spellOb", 1, 99, std::max(1, order.ob.value_or(ritualOb)));
    dialog->form()->addRow(TestDialog::tr("Spell"), casting);
    dialog->form()->setRowVisible(casting, order.action == Action::Ritual);

    QBoxLayout* ruling = row({});
    const NumberField* dice = addNumber(ruling, TestDialog::tr("± dice"), "rulingDice", -99, 99, order.rulingDice);
    const NumberField* ob = addNumber(ruling, TestDialog::tr("± Ob"), "rulingOb", -99, 99, order.rulingOb);
    const NumberField* relief =
        addNumber(ruling, TestDialog::tr("Ease the light by"), "sightRelief", 0, 4, order.sightRelief);
    auto* reason = named(new TextField, "rulingReason", TestDialog::tr("Reason"));
    reason->setPlaceholderText(TestDialog::tr("The reason, for the log"));
    reason->display(qs(order.reason));
    ruling->addWidget(reason, 1);
    dialog->form()->addRow(TestDialog::tr("Override"), ruling);

    dialog->onSubmit([=, &seat] {
        seat.submit([&](Umpire& umpire) {
            const bw::Test chosen = settle(*test, umpire, side);
            umpire.editOrder(side, [&](Order& changed) {
                changed.test = chosen;
                changed.rulingDice = dice->value().value_or(0);
                changed.rulingOb = ob->value().value_or(0);
                changed.sightRelief = relief->value().value_or(0);
                changed.reason = reason->text().toStdString();
                if (changed.reason.empty() &&
                    (changed.rulingDice != 0 || changed.rulingOb != 0 || changed.sightRelief != 0))
                    throw Error(TestDialog::tr("An override needs a reason, for the log."));
                if (changed.action != Action::Ritual)
                    return;
                changed.spell = spell->text().isEmpty() ? std::nullopt : std::optional(spell->text().toStdString());
                changed.ob = changed.spell ? spellOb->value() : std::nullopt;
            });
        });
    });
    dialog->open();
}

void askForSteel(const Seat& seat, int side, QWidget* parent)
{
    auto* dialog =
        new FormDialog(TestDialog::tr("%1 tests Steel").arg(seat.nameOf(side)), TestDialog::tr("Done"), parent);
    auto* test = editorFor(seat, side, steelTestOf((*seat.table().revealed)[side]), {"Steel"}, {});
    test->fixTester();
    dialog->form()->addRow(test);
    dialog->onSubmit(
        [=, &seat] { seat.submit([&](Umpire& umpire) { umpire.aidSteel(side, settle(*test, umpire, side)); }); });
    dialog->open();
}

void askForMusterTest(const Seat& seat, const Request& request, const QString& title, const NameList& suited,
                      QWidget* parent)
{
    auto* dialog =
        new FormDialog(TestDialog::tr("%1: %2").arg(seat.nameOf(request.side), title), TestDialog::tr("Done"), parent);
    auto* test = editorFor(seat, request.side, testBehind(seat.setup(), seat.pending(), request), suited, {});
    dialog->form()->addRow(test);
    dialog->onSubmit([=, &seat] {
        seat.submit([&](Umpire& umpire) {
            const bw::Test chosen = settle(*test, umpire, request.side);
            umpire.editSetup([&](Setup& setup) {
                Trial& trial = trialFor(setup.sides[request.side].muster, request);
                trial.test = chosen;
                if (request.roll == Roll::Works && !sameName(chosen.ability, "Resources"))
                    trial.amount = std::min(trial.amount, strongestDayWorks);
            });
        });
    });
    dialog->open();
}

} // namespace wt::pitched
