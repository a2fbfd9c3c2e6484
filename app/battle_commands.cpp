#include "app/battle_commands.h"

#include "core/campaign/common_json.h"
#include "core/exchange/battle_file.h"

#include <QRandomGenerator>

namespace wt {

void runResolve(const Invocation& invocation)
{
    const qint64 seed = invocation.integer("seed", 0, json::mostId).value_or(QRandomGenerator::system()->generate());
    const BattleFile battle = readBattleFile(invocation.operand(0), seed);
    print(json::indented(battle.system->results(battle.record)));
}

} // namespace wt
