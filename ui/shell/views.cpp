#include "ui/shell/views.h"

#include "ui/battle/battles_view.h"
#include "ui/chronicle/chronicle_view.h"
#include "ui/map/map_view.h"
#include "ui/roster/armies_view.h"
#include "ui/war/ledger_view.h"

namespace wt {
namespace {

struct Views {
    Q_DECLARE_TR_FUNCTIONS(Views)
};

template <class Kind>
View* make(Workspace& workspace)
{
    return new Kind(workspace);
}

template <class... Things>
bool isAmong(const Campaign& campaign, qint64 id)
{
    return (campaign.all<Things>().find({id}) || ...);
}

} // namespace

std::vector<ViewKind> viewKinds()
{
    return {
        {"map", Views::tr("Map"), make<MapView>, isAmong<Army, Place, Route, Siege>},
        {"armies", Views::tr("Armies"), make<ArmiesView>, isAmong<Faction, Army, Leader, Place>},
        {"battles", Views::tr("Battles"), make<BattlesView>, isAmong<Battle>},
        {"ledger", Views::tr("Ledger"), make<LedgerView>, isAmong<Prisoners, Counter, Payment>},
        {"chronicle", Views::tr("Chronicle"), make<ChronicleView>, isAmong<Appointment>},
    };
}

} // namespace wt
