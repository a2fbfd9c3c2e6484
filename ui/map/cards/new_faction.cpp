#include "ui/map/cards/card.h"
#include "ui/widgets/form_dialog.h"

namespace wt {

void askForNewFaction(Workspace& workspace, QWidget* parent, const std::function<void(Draft&, FactionId)>& give)
{
    auto* dialog = new FormDialog(Card::tr("A new faction"), Card::tr("Add it"), parent);
    dialog->explain(Card::tr("Its colour and emblem can be changed in Armies."));
    auto* name = named(new TextField, "factionName", Card::tr("Name"));
    const QString byPlayers = Card::tr("The players run it");
    auto* isPlayers = named(new QCheckBox(byPlayers), "factionIsPlayers", byPlayers);
    dialog->form()->addRow(name->accessibleName(), name);
    dialog->form()->addRow(isPlayers);
    dialog->onSubmit([=, &workspace] {
        workspace.document().edit([&](Draft& draft) {
            const FactionId made = addFaction(draft);
            amend(draft, made, [&](Faction& faction) {
                faction.name = name->text();
                faction.runByPlayers = isPlayers->isChecked();
            });
            give(draft, made);
        });
    });
    dialog->open();
}

} // namespace wt
