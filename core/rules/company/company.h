#pragma once

#include "core/rules/company/actions.h"
#include "core/rules/engine/referee.h"

#include <memory>

/// Company Battle: companies script three actions an exchange, and spend their extra successes from a menu.
namespace wt::company {

inline constexpr int mostCompanies = 12;
inline constexpr int mostPositions = 12;
inline constexpr int mostPoints = 999;

struct Place {
    std::string name;
    int value = 0;

    bool operator==(const Place&) const = default;
};

struct Company {
    int side = 0;
    std::string name;
    force::NameList characters; ///< The first leads.
    std::string objective;
    Flags<Bonus> bonuses;
    int position = nobody;
    int fortification = 0;

    bool operator==(const Company&) const = default;
};

struct Terms {
    std::vector<Place> positions;
    std::vector<Company> companies;
    std::optional<int> contact; ///< The side that the GM gives it to, in place of a test.

    bool operator==(const Terms&) const = default;
};

enum class Stage { Contact, Muster, Script, Reveal, Clash, Spend, Scene, Fatigue };

using Script = std::array<std::optional<Action>, volleysPerExchange>;

/// What has been bought for later, and is used up by one roll.
struct Carried {
    int action = 0;
    int charge = 0;
    int advance = 0;
    int aim = 0; ///< For a strike or a shot.
    int ob = 0;

    bool operator==(const Carried&) const = default;
};

/// How a company stands.
struct Standing {
    int start = 0; ///< 0 until it has mustered.
    int disposition = 0;
    int bonus = 0; ///< What is left of its position's.
    int position = nobody;
    int fortification = 0;
    int enemy = nobody;
    Carried carried;
    bool hesitates = false;
    bool tired = false;
    bool beaten = false;
    Script script; ///< Secret until each card is played.
    Script played;
    int toSpend = 0;

    int total() const { return disposition + bonus; }
    bool fights() const { return start > 0 && !beaten; }
    bool operator==(const Standing&) const = default;
};

struct State {
    Course progress;
    std::optional<int> contact;
    int exchange = 0;
    int volley = 0; ///< Within the exchange.
    int scenes = 0; ///< That have been bought, and not yet told.
    std::vector<Standing> companies;

    Stage stage() const { return static_cast<Stage>(progress.stage); }
    /// It has an opponent, and both still fight.
    bool isEngaged(int company) const
    {
        const Standing& own = companies[company];
        return own.fights() && own.enemy != nobody && companies[own.enemy].fights();
    }
    bool isFree(int position) const { return std::ranges::count(companies, position, &Standing::position) == 0; }
    bool operator==(const State&) const = default;
};

/// What a shot does if it hits.
struct Hit {
    std::string target; ///< Left empty, the enemy's leader.
    std::optional<bw::Severity> wound;
    bool harmless = false;

    bool operator==(const Hit&) const = default;
};

/// What the computer takes a hit to do, where there is no GM to say.
inline constexpr bw::Severity assumedWound = bw::Severity::Light;

struct Order {
    Script script;
    bool locked = false;        ///< With no cards, the script is on paper.
    std::optional<Action> card; ///< From a script on paper.
    int enemy = nobody;         ///< For a company that has none.
    int position = nobody;      ///< That an Advance is for.
    std::vector<Option> buys;
    std::vector<Hit> hits;

    /// It keeps its room, since a simulation gives orders millions of times.
    void clear()
    {
        script = {};
        locked = false;
        card.reset();
        enemy = position = nobody;
        buys.clear();
        hits.clear();
    }
    bool operator==(const Order&) const = default;
};

struct Orders {
    std::vector<Order> companies;
    bool declines = false; ///< The winner of contact offers no battle.
    std::string scene;

    bool operator==(const Orders&) const = default;
};

/// Who makes each of a company's tests, unless the table says otherwise.
struct Testers {
    Testers(const Host& host, const force::NameList& characters);
    Testers(const Testers&) = delete;
    Testers& operator=(const Testers&) = delete;

    force::NameList inAction;
    force::NameList leader; ///< The first of them, if there is one.
    std::array<Tester, cardCount> company;
    std::array<Tester, cardCount> individual;
    Tester shot;
    Tester disposition;
    Tester steel;
    Tester forte;
    bool canAct = false; ///< One of its characters is still in action.
};

struct Setup {
    Setup(const Hosts& sides, const Terms& terms);

    const Hosts& sides;
    const Terms& terms;
    std::vector<std::shared_ptr<const Testers>> testers;
    std::array<Tester, 2> scouts;
    std::shared_ptr<const std::array<force::NameList, 2>> inAction; ///< That the scouts point into.

    int valueOf(int position) const { return position == nobody ? 0 : terms.positions[position].value; }
};

/// Who would face whom in the next exchange under these orders.
std::vector<int> pairingsFor(const Terms& terms, const State& state, const Orders& orders);
/// Throws Refusal.
void verifyScript(const Standing& company, const Script& script, const std::string& name);
int priceOf(std::span<const Option> buys);
/// A tired company may not open with a Charge or a Skirmish.
constexpr bool mayScript(const Standing& company, int volley, Action action)
{
    return action != Action::Hesitate && !(company.tired && volley == 0 && fatigueOf(action) > 0);
}

struct Rules {
    using Terms = company::Terms;
    using State = company::State;
    using Orders = company::Orders;
    using Setup = company::Setup;

    static void verify(const Hosts& sides, const Terms& terms);
    static bool fits(const Terms& terms, const State& state);
    static bool fits(const Terms& terms, const State& state, const Orders& orders);
    static State opening(const Setup& setup);
    static void suggest(const Setup& setup, const State& state, Orders& orders);
    static void improvise(const Setup& setup, const State& state, Tempers tempers, Orders& orders,
                          Generator& generator);
    template <class AnyReferee>
    static void step(const Setup& setup, State& state, const Orders& orders, AnyReferee& referee);
    static void settle(const Setup& setup, State& state, Referee& referee);
};

} // namespace wt::company
