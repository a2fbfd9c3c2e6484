#include "ui/battle/pitched/pitched_screens.h"

#include "core/systems/pitched/house_rules.h"
#include "ui/battle/pitched/house_rules_dialog.h"
#include "ui/battle/pitched/pitched_board.h"
#include "ui/battle/pitched/pitched_paper.h"
#include "ui/battle/pitched/pitched_table.h"

namespace wt::pitched {

SystemScreens screens()
{
    return {systemId,
            [](Workspace& workspace, BattleId battle) -> BattleTable* { return new PitchedTable(workspace, battle); },
            askForHouseRules,
            lastMoment,
            boardAt,
            systemPaper};
}

} // namespace wt::pitched
