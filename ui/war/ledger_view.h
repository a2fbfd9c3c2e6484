#pragma once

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

// Its larger panels, each of which follows the campaign by itself.
View* factionLedger(Workspace& workspace);
View* prisonersLedger(Workspace& workspace);

} // namespace wt
