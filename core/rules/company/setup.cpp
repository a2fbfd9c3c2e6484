#include "core/rules/common/names.h"
#include "core/rules/company/company.h"

namespace wt::company {
namespace {

force::NameList namesInAction(const Host& host, const force::NameList* among)
{
    force::NameList names;
    for (const force::Actor& actor : host.actors(among)) {
        if (!host.isDown(*actor.leader))
            names.push_back(actor.leader->name);
    }
    return names;
}

} // namespace

Testers::Testers(const Host& host, const force::NameList& characters)
    : inAction(namesInAction(host, &characters)),
      leader(inAction.begin(), inAction.begin() + (inAction.empty() ? 0 : 1)), canAct(!inAction.empty())
{
    static const force::NameList commandSkills{"Command", "Tactics", "Strategy"};
    static const force::NameList steelAlone{"Steel"};
    static const force::NameList forteAlone{"Forte"};
    for (int card = 0; card < cardCount; ++card) {
        company[card] = bestTester(host, inAction, companySkillsOf(static_cast<Action>(card)));
        individual[card] = bestTester(host, inAction, individualSkillsOf(static_cast<Action>(card)));
    }
    shot = bestTester(host, inAction, missileSkills());
    disposition = bestTester(host, leader, commandSkills);
    steel = bestTester(host, leader, steelAlone);
    forte = bestTester(host, leader, forteAlone);
}

Setup::Setup(const Hosts& sides, const Terms& terms)
    : sides(sides), terms(terms), inAction(std::make_shared<std::array<force::NameList, 2>>(
                                      std::array{namesInAction(sides[0], nullptr), namesInAction(sides[1], nullptr)}))
{
    static const force::NameList observation{"Observation"};
    for (const int side : bothSides)
        scouts[side] = bestTester(sides[side], (*inAction)[side], observation);
    for (const Company& company : terms.companies)
        testers.push_back(std::make_shared<Testers>(sides[company.side], company.characters));
}

void Rules::verify(const Hosts&, const Terms& terms)
{
    require(std::ssize(terms.companies) <= mostCompanies, "too-many-companies", mostCompanies);
    require(std::ssize(terms.positions) <= mostPositions, "too-many-positions", mostPositions);
    for (const int side : bothSides)
        require(std::ranges::count(terms.companies, side, &Company::side) > 0, "no-company");
    for (const Company& company : terms.companies)
        require(company.position < std::ssize(terms.positions), "no-such-position");
}

bool Rules::fits(const Terms& terms, const State& state)
{
    const auto count = std::ssize(state.companies);
    for (int i = 0; i < count; ++i) {
        const Standing& own = state.companies[i];
        if (count != std::ssize(terms.companies) || own.position >= std::ssize(terms.positions) || own.enemy >= count ||
            (own.enemy != nobody &&
             (state.companies[own.enemy].enemy != i || terms.companies[own.enemy].side == terms.companies[i].side)))
            return false;
        if (state.stage() >= Stage::Clash && state.stage() <= Stage::Spend && state.isEngaged(i) &&
            !own.played[state.volley])
            return false;
    }
    return state.progress.begun ? count > 0 : count == 0 && state.stage() <= Stage::Muster;
}

bool Rules::fits(const Terms& terms, const State& state, const Orders& orders)
{
    const auto isKnown = [&](const Order& order) {
        return order.enemy < std::ssize(terms.companies) && order.position < std::ssize(terms.positions);
    };
    return orders.companies.size() == state.companies.size() && std::ranges::all_of(orders.companies, isKnown);
}

State Rules::opening(const Setup&)
{
    return {};
}

std::vector<int> pairingsFor(const Terms& terms, const State& state, const Orders& orders)
{
    const int count = static_cast<int>(state.companies.size());
    std::vector<int> enemies(count);
    for (int i = 0; i < count; ++i)
        enemies[i] = state.isEngaged(i) ? state.companies[i].enemy : nobody;
    const auto isSpare = [&](int i) { return state.companies[i].fights() && enemies[i] == nobody; };
    const auto pair = [&](int a, int b) {
        if (b != nobody && isSpare(a) && isSpare(b) && terms.companies[a].side != terms.companies[b].side) {
            enemies[a] = b;
            enemies[b] = a;
        }
    };
    for (int i = 0; i < count; ++i)
        pair(i, orders.companies[i].enemy);
    for (int i = 0; i < count; ++i) {
        for (int j = 0; j < count; ++j)
            pair(i, j);
    }
    return enemies;
}

void verifyScript(const Standing& company, const Script& script, const std::string& name)
{
    for (int volley = 0; volley < volleysPerExchange; ++volley) {
        const std::optional<Action> card = script[volley];
        require(card || (volley == 0 && company.hesitates), "script-short", name);
        require(!card || mayScript(company, volley, *card), card == Action::Hesitate ? "no-hesitating" : "too-tired",
                name);
    }
}

int priceOf(std::span<const Option> buys)
{
    int price = 0;
    for (const Option option : buys)
        price += priceOf(option);
    return price;
}

} // namespace wt::company
