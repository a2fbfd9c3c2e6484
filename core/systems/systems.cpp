#include "core/systems/systems.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/systems/pitched/pitched_system.h"

#include <QCoreApplication>

namespace wt {

const std::vector<const System*>& allSystems()
{
    static const std::vector<const System*> systems{&pitched::system()};
    return systems;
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

const Counsel& counselOf(const QString& id)
{
    const Counsel* counsel = systemOf(id).counsel();
    if (!counsel)
        throw Error(systemOf(id).name());
    return *counsel;
}

} // namespace wt
