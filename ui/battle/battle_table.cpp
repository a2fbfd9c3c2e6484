#include "ui/battle/battle_table.h"

#include "core/systems/systems.h"
#include "ui/battle/battalion/battalion_screens.h"
#include "ui/battle/clock/clock_screens.h"
#include "ui/battle/company/company_screens.h"
#include "ui/battle/phased/phased_screens.h"
#include "ui/battle/pitched/pitched_screens.h"

namespace wt {

const SystemScreens& screensOf(const QString& system)
{
    static const std::array all{pitched::screens(), company::screens(), battalion::screens(), phased::screens(),
                                clock::screens()};
    return *std::ranges::find(all, systemOf(system).id(), &SystemScreens::system);
}

} // namespace wt
