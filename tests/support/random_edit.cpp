#include "tests/support/random_edit.h"

#include "core/systems/battles.h"
#include "tests/support/random_battle.h"
#include "tests/support/random_roster.h"
#include "tests/support/scratch.h"

namespace wt::test {

void randomEdit(Document& document, Generator& random)
{
    std::vector<BattleId> open;
    for (const Battle& battle : document.campaign().battles) {
        if (battle.isOpen())
            open.push_back(battle.id);
    }
    errorOf([&] {
        document.edit([&](Draft& draft) {
            if (random.below(6) == 0)
                randomRosterEdit(draft, random);
            else if (open.size() < 2 && random.below(open.empty() ? 1 : 20) == 0)
                startQuickBattle(draft, "pitched-battle", {{{"North", random.die(5000)}, {"South", random.die(5000)}}});
            else
                randomBattleMove(draft, open[random.below(static_cast<int>(open.size()))], random);
        });
    });
}

} // namespace wt::test
