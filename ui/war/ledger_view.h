#pragma once

#include "ui/common/binding.h"
#include "ui/common/view.h"

namespace wt {

/// What is kept count of between battles: relations, Funds, prisoners, the wounded and counters.
class LedgerView : public View {
    Q_OBJECT

public:
    explicit LedgerView(Workspace& workspace);

protected:
    void refresh(const Change*) override {}
};

/// The stretch with which a list takes all the spare room of its section.
inline constexpr int wholePanel = 100;

void askForNotes(QWidget* parent, const QString& about, const Notes& notes,
                 const std::function<void(const Notes&)>& keep);

/// For a thing that has no page of its own. The tooltip gives the notes.
template <class T>
QPushButton* notesButton(Binding<T>& binding, const QString& name)
{
    QPushButton* made = button(LedgerView::tr("Notes…"), name);
    binding.onDisplay(
        [=](const T& thing) { made->setToolTip(plainTip((thing.notes.players + u'\n' + thing.notes.gm).trimmed())); });
    QObject::connect(made, &QPushButton::clicked, made, [made, &binding] {
        askForNotes(made, binding.find()->name, binding.find()->notes,
                    [&binding](const Notes& notes) { binding.set(&T::notes, notes); });
    });
    return made;
}

// Its larger panels, each of which follows the campaign by itself.
View* factionLedger(Workspace& workspace);
View* prisonersLedger(Workspace& workspace);

} // namespace wt
