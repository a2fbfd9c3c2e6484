#include "core/base/text.h"
#include "core/campaign/roster.h"
#include "core/campaign/war/decisions.h"
#include "core/campaign/war/trials.h"
#include "core/report/phrases.h"
#include "ui/war/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/form_dialog.h"

#include <QCheckBox>

namespace wt {
namespace {

struct WarTest {
    Q_DECLARE_TR_FUNCTIONS(WarTest)
};

QString describe(const TrialDice& dice)
{
    QStringList parts{
        WarTest::tr("%1 %2 against Ob %3")
            .arg(dice.ability, qs(toString(bw::Rating{dice.pool.shade, dice.pool.dice})), number(dice.ob))};
    if (dice.pool.open)
        parts << WarTest::tr("open-ended");
    if (dice.untrained)
        parts << WarTest::tr("untrained, so the Ob is doubled");
    if (dice.woundDice > 0)
        parts << WarTest::tr("after %1D for wounds").arg(signedNumber(-dice.woundDice));
    return parts.join(u", ");
}

} // namespace

void askForTest(Workspace& workspace, QWidget* parent, DecisionId id)
{
    const Campaign& campaign = workspace.campaign();
    const Decision test = campaign.decisions[id];
    const TrialDice dice = diceFor(campaign, test);
    auto* dialog = new FormDialog(words(headlineOf(campaign, test)), WarTest::tr("Settle the test"), parent);
    Label* pool = Label::paragraph(describe(dice), Tone::Accent);
    pool->setObjectName("pool");
    auto* rating = named(new RatingField(dialog), "rating", WarTest::tr("Rating"));
    auto* successes = named(new NumberField(0, bw::mostSuccesses), "successes", WarTest::tr("Successes"));
    auto* extra = named(new NumberField(0, 100), "extraDice", WarTest::tr("FoRKs and help, in dice"));
    auto* persona = named(new NumberField(0, bw::mostPersona), "persona", WarTest::tr("Persona points"));
    auto* deeds =
        named(new NumberField(0, bw::mostDeeds), "deeds", WarTest::tr("Deeds points, to double the exponent"));
    dialog->explain(WarTest::tr("%1 rolls. Type the successes, or leave them out for the program to roll.")
                        .arg(campaign.leaders[test.leader].player));
    dialog->form()->addRow(pool);
    if (dice.known)
        rating->hide();
    else
        dialog->form()->addRow(new Label(WarTest::tr("%1, to be remembered").arg(dice.ability)), rating);
    for (NumberField* field : {successes, extra, persona, deeds})
        dialog->form()->addRow(field->accessibleName(), field);
    auto* fate = named(new QCheckBox(WarTest::tr("Spend a Fate point")), "fate", WarTest::tr("Spend a Fate point"));
    fate->setToolTip(WarTest::tr("If the program rolls, it is spent only on a failure that it could change."));
    dialog->form()->addRow(QString(), fate);

    const auto learn = [=](Draft& draft) {
        const std::optional<bw::Rating> given = rating->value();
        for (const std::string& ability : bw::partsOf(dice.ability.toStdString())) {
            if (given && !draft.leaders[test.leader].abilities.find(ability))
                amend(draft, test.leader, [&](Leader& leader) { leader.abilities.set(ability, *given); });
        }
    };
    QObject::connect(rating, &TextField::committed, dialog, [=, &workspace] {
        Draft draft = workspace.document().draft();
        learn(draft);
        pool->setText(describe(diceFor(draft, test)));
    });
    dialog->onSubmit([=, &workspace] {
        const auto settle = [&](Draft& draft) {
            learn(draft);
            const std::size_t first = draft.entries.size();
            answerTest(draft, id,
                       {successes->value(), extra->value().value_or(0), persona->value().value_or(0),
                        deeds->value().value_or(0), fate->isChecked()});
            draft.label = draft.entries.at(first).phrase;
        };
        workspace.document().edit(settle);
        emit workspace.noticed(words(*workspace.document().store().nextStep(Direction::Undo)));
        goOnDeciding(workspace, dialog->parentWidget());
    });
    (dice.known ? static_cast<QWidget*>(successes) : rating)->setFocus();
    dialog->open();
}

} // namespace wt
