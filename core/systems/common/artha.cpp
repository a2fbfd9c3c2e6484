#include "core/systems/common/artha.h"

#include "core/base/error.h"
#include "core/rules/common/test.h"

#include <QCoreApplication>

namespace wt {

void spendArtha(Artha artha, ArthaSpent spent, const bw::Pool& pool, bw::Throw& thrown,
                const std::function<Generator(int)>& generatorFor)
{
    const bool isFate = artha == Artha::Fate;
    if (isFate ? spent.fate : spent.deeds >= bw::mostDeeds)
        throw Error(
            QCoreApplication::translate("Artha", "A test can take one Fate point and two Deeds points, and no more."));
    Generator generator = generatorFor(isFate ? 1 : 2 + thrown.details.deedsRerolls);
    (isFate ? bw::spendFate : bw::rerollFailures)(pool, thrown, generator);
}

} // namespace wt
