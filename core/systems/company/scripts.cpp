#include "core/systems/company/scripts.h"

#include "core/base/text.h"
#include "core/council/company/general.h"
#include "core/systems/engine/words.h"
#include "core/systems/war_council.h"

namespace wt::company {
namespace {

struct Scripts {
    Q_DECLARE_TR_FUNCTIONS(Scripts)
};

void editOrder(Umpire& umpire, int company, const std::function<void(Order&)>& edit)
{
    const Course& progress = umpire.fight().progress();
    if (progress.outcome || progress.stage != static_cast<int>(Stage::Script))
        throw Error(Scripts::tr("The exchange has begun, and its scripts can no longer be changed."));
    umpire.editOrders<Orders>([&](Orders& orders) { edit(orders.companies.at(company)); });
}

const Company& companyOf(const Umpire& umpire, int company)
{
    return umpire.fight().now().footing.terms.as<Terms>().companies.at(company);
}

/// From the armies and the battle's seed alone, so it is as good as locked before any other script is laid.
void scriptComputers(Umpire& umpire, Orders& orders)
{
    const Fight& fight = umpire.fight();
    const Setup setup(fight.now().sides(), fight.now().footing.terms.as<Terms>());
    const Tempers tempers = tempersOf(umpire.draft(), umpire.draft().battles[umpire.battle()]);
    council::Commanders commanders;
    for (const int side : bothSides) {
        if (fight.table().habits[side].computer)
            commanders[side] = {council::Commander::Kind::Council, tempers[side]};
    }
    Generator generator = fight.generatorFor({"scripts"});
    explaining(rulebook(), [&] { command(setup, fight.now().state.as<State>(), commanders, orders, generator); });
}

} // namespace

std::vector<int> unscripted(const Fight& fight)
{
    const auto& terms = fight.now().footing.terms.as<Terms>();
    const auto& state = fight.now().state.as<State>();
    std::vector<int> open;
    if (state.stage() != Stage::Script || state.progress.outcome)
        return open;
    const auto& orders = fight.table().orders.as<Orders>();
    const std::vector<int> enemies = pairingsFor(terms, state, orders);
    for (int i = 0; i < std::ssize(enemies); ++i) {
        if (enemies[i] != nobody && !orders.companies[i].locked &&
            !fight.table().habits[terms.companies[i].side].onPaper &&
            !fight.table().habits[terms.companies[i].side].computer)
            open.push_back(i);
    }
    return open;
}

void editScript(Umpire& umpire, int company, const std::function<void(Script&)>& edit)
{
    editOrder(umpire, company, [&](Order& order) {
        if (order.locked)
            throw Error(Scripts::tr("The script of %1 is locked.").arg(qs(companyOf(umpire, company).name)));
        edit(order.script);
    });
    umpire.draft().label = {"step.script"};
}

void lockScript(Umpire& umpire, int company)
{
    const std::string name = companyOf(umpire, company).name;
    editOrder(umpire, company, [&](Order& order) {
        explaining(rulebook(), [&] {
            verifyScript(umpire.fight().now().state.as<State>().companies[company], order.script, name);
        });
        order.locked = true;
    });
    beginIfScripted(umpire);
    umpire.draft().label = {"step.lock", {qs(name)}};
}

void unlockScript(Umpire& umpire, int company)
{
    editOrder(umpire, company, [](Order& order) { order.locked = false; });
    umpire.draft().label = {"step.unlock", {qs(companyOf(umpire, company).name)}};
}

void beginIfScripted(Umpire& umpire)
{
    if (!unscripted(umpire.fight()).empty())
        return;
    umpire.editOrders<Orders>([&](Orders& orders) {
        for (int i = 0; i < std::ssize(orders.companies); ++i) {
            if (Order& order = orders.companies[i]; umpire.fight().table().habits[companyOf(umpire, i).side].onPaper)
                order = {.locked = true, .enemy = order.enemy};
        }
        scriptComputers(umpire, orders);
    });
    umpire.resolve();
}

} // namespace wt::company
