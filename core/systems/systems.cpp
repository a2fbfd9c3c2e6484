#include "core/systems/systems.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/systems/battalion/battalion_system.h"
#include "core/systems/clock/clock_system.h"
#include "core/systems/company/company_system.h"
#include "core/systems/phased/phased_system.h"
#include "core/systems/pitched/pitched_system.h"

#include <QCoreApplication>

namespace wt {

const std::vector<const System*>& allSystems()
{
    static const std::vector<const System*> systems{&pitched::system(), &company::system(), &battalion::system(),
                                                    &phased::system(), &clock::system()};
    return systems;
}

std::vector<const System*> systemsUsedBy(const Campaign& campaign)
{
    const QString& usual = campaign.settings().system;
    std::vector<const System*> used;
    for (const System* system : allSystems()) {
        const QString id = system->id();
        if ((usual.isEmpty() ? system == allSystems().front() : id == usual) ||
            std::ranges::find(campaign.battles, id, &Battle::system) != campaign.battles.end())
            used.push_back(system);
    }
    return used;
}

const System& systemOf(const QString& id)
{
    QStringList known;
    for (const System* system : allSystems()) {
        if (system->id() == id || json::sameKeyword(id, qPrintable(system->id())))
            return *system;
        known << system->id();
    }
    throw Error(QCoreApplication::translate("Systems", "\"%1\" is not a battle system. The systems are: %2")
                    .arg(id, known.join(u", ")));
}

const System& systemOrUsual(const Settings& settings, const QString& id)
{
    const QString& named = id.isEmpty() ? settings.system : id;
    return named.isEmpty() ? *allSystems().front() : systemOf(named);
}

const Counsel& counselOf(const QString& id)
{
    return systemOf(id).counsel();
}

} // namespace wt
