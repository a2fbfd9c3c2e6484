#include "ui/battle/battle_table.h"

#include "core/systems/systems.h"
#include "ui/battle/pitched/pitched_screens.h"

namespace wt {

const SystemScreens& screensOf(const QString& system)
{
    static const std::array all{pitched::screens()};
    return *std::ranges::find(all, systemOf(system).id(), &SystemScreens::system);
}

} // namespace wt
