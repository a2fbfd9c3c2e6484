#include "core/rules/common/names.h"
#include "core/rules/company/volley.h"

namespace wt::company {
namespace {

constexpr int mostRerolls = 20;

template <class AnyReferee>
void makeContact(Bout<AnyReferee> bout)
{
    auto& [setup, state, referee] = bout;
    referee.tell(nobody, "contact");
    state.contact = setup.terms.contact;
    for (int attempt = 0; !state.contact && attempt < mostRerolls; ++attempt) {
        const auto first = bout.test(referee.ask("contact", 0, attempt), 0, setup.scouts[0], 0, 0, {});
        const auto second = bout.test(referee.ask("contact", 1, attempt), 1, setup.scouts[1], 0, 0, {});
        if (referee.waiting())
            return;
        if (const int margin = bout.oppose(first, second); margin != 0)
            state.contact = margin > 0 ? 0 : 1;
        else
            referee.tell(nobody, "contact-tied");
    }
    if (state.contact)
        referee.tell(*state.contact, "contact-won", setup.sides[*state.contact].name);
    state.progress.goTo(Stage::Muster);
}

template <class AnyReferee>
void musterCompany(Bout<AnyReferee>& bout, int i)
{
    auto& [setup, state, referee] = bout;
    const Company& company = setup.terms.companies[i];
    require(setup.testers[i]->canAct, "no-characters", company.name);
    const bool isLate = state.progress.begun;
    const bool hasPlace = company.position != nobody && state.isFree(company.position);
    if (company.position != nobody)
        require(hasPlace || isLate, "position-shared", setup.terms.positions[company.position].name);
    const auto rolled = bout.test(referee.ask("disposition", company.side, i), company.side,
                                  setup.testers[i]->disposition, 0, 0, {}, company.name);
    int start = rolled.net;
    const auto add = [&](int points, const char* id, const auto&... words) {
        if (points != 0)
            referee.confide(company.side, id, Signed{points}, words...);
        start += points;
    };
    add(state.contact == company.side && !isLate ? contactBonus : 0, "for-contact");
    for (const Bonus bonus : every<Bonus>())
        add(worthOf(bonus, company.bonuses), "for-bonus", bonus);
    add(-setup.sides[company.side].hardship, "for-hardship");
    Standing& own = state.companies[i];
    own.disposition = own.start = std::clamp(start, 1, mostPoints);
    own.position = hasPlace ? company.position : nobody;
    own.bonus = setup.valueOf(own.position);
    own.fortification = company.fortification;
    referee.tell(company.side, own.bonus == 0 ? "musters-unplaced" : "musters", company.name, own.start, own.bonus,
                 own.total());
    if (!company.objective.empty())
        referee.confide(company.side, "objective", company.name, company.objective);
}

template <class AnyReferee>
void muster(Bout<AnyReferee> bout, const Orders& orders)
{
    auto& [setup, state, referee] = bout;
    if (orders.declines && !state.progress.begun) {
        referee.tell(nobody, "declined");
        state.progress.outcome = Outcome();
        return;
    }
    referee.tell(nobody, "muster");
    state.companies.resize(setup.terms.companies.size());
    for (int i = 0; i < bout.count(); ++i) {
        if (state.companies[i].start == 0 && !state.companies[i].beaten)
            musterCompany(bout, i);
    }
    state.progress.begun = true;
    state.progress.goTo(Stage::Script);
}

template <class AnyReferee>
void script(Bout<AnyReferee> bout, const Orders& orders)
{
    auto& [setup, state, referee] = bout;
    const std::vector<int> enemies = pairingsFor(setup.terms, state, orders);
    referee.tell(nobody, "exchange", state.exchange + 1);
    for (int i = 0; i < bout.count(); ++i) {
        Standing& own = state.companies[i];
        const Order& order = orders.companies[i];
        if (enemies[i] != own.enemy && enemies[i] != nobody && bout.sideOf(i) == 0)
            referee.tell(nobody, "faces", bout.nameOf(i), bout.nameOf(enemies[i]));
        own.enemy = enemies[i];
        own.played = {};
        own.script = own.enemy == nobody ? Script() : order.script;
        const bool isOnPaper = order.locked && order.script == Script();
        if (own.enemy != nobody && !isOnPaper)
            verifyScript(own, own.script, bout.nameOf(i));
    }
    state.volley = 0;
    state.progress.goTo(Stage::Reveal);
}

template <class AnyReferee>
void reveal(Bout<AnyReferee> bout, const Orders& orders)
{
    State& state = bout.state;
    bout.forEachPair([&](int a, int b) {
        for (const int i : {a, b}) {
            Standing& own = state.companies[i];
            const std::optional<Action> card =
                orders.companies[i].card ? orders.companies[i].card : own.script[state.volley];
            require(card || own.hesitates, "no-card", bout.nameOf(i));
            require(own.hesitates || mayScript(own, state.volley, *card),
                    card == Action::Hesitate ? "no-hesitating" : "too-tired", bout.nameOf(i));
            own.played[state.volley] = std::exchange(own.hesitates, false) ? Action::Hesitate : *card;
        }
        bout.referee.tell(nobody, "volley", state.progress.turn + 1, bout.actionOf(a), bout.actionOf(b));
        for (const int i : {a, b}) {
            if (bout.actionOf(i) == Action::Hesitate)
                bout.referee.tell(bout.sideOf(i), "hesitates", bout.nameOf(i));
        }
    });
    state.progress.goTo(Stage::Clash);
}

template <class AnyReferee>
void checkFatigue(Bout<AnyReferee> bout)
{
    auto& [setup, state, referee] = bout;
    referee.tell(nobody, "fatigue");
    bool anyLate = false;
    for (int i = 0; i < bout.count(); ++i) {
        Standing& own = state.companies[i];
        anyLate = anyLate || (own.start == 0 && !own.beaten);
        own.tired = false;
        if (!own.fights() || own.enemy == nobody)
            continue;
        int ob = 1;
        for (const std::optional<Action> card : own.played)
            ob += fatigueOf(card.value_or(Action::Hesitate));
        own.tired =
            bout.test(referee.ask("fatigue", bout.sideOf(i), i), bout.sideOf(i), setup.testers[i]->forte, 0, 0, ob)
                .net < 0;
        if (own.tired)
            referee.tell(bout.sideOf(i), "tires", bout.nameOf(i));
    }
    ++state.exchange;
    state.progress.goTo(anyLate ? Stage::Muster : Stage::Script);
}

} // namespace

template <class AnyReferee>
void Rules::step(const Setup& setup, State& state, const Orders& orders, AnyReferee& referee)
{
    Bout<AnyReferee> bout{setup, state, referee};
    for (int i = 0; i < bout.count(); ++i)
        require(!state.companies[i].fights() || setup.testers[i]->canAct, "no-characters", bout.nameOf(i));
    switch (state.stage()) {
    case Stage::Contact:
        return makeContact(bout);
    case Stage::Muster:
        return muster(bout, orders);
    case Stage::Script:
        return script(bout, orders);
    case Stage::Reveal:
        return reveal(bout, orders);
    case Stage::Clash:
        return Volley(bout, orders).clash();
    case Stage::Spend:
        return Volley(bout, orders).spend();
    case Stage::Scene:
        referee.tell(nobody, orders.scene.empty() ? "scene-untold" : "engine.scene", orders.scene);
        state.scenes = 0;
        return bout.goOn();
    case Stage::Fatigue:
        return checkFatigue(bout);
    }
}

void Rules::settle(const Setup& setup, State& state, Referee& referee)
{
    if (!state.progress.begun)
        return;
    state.companies.resize(setup.terms.companies.size());
    for (std::size_t i = 0; i < state.companies.size(); ++i) {
        Standing& own = state.companies[i];
        own.start = std::max(own.start, own.disposition);
        if (own.start == 0)
            own.beaten = !setup.testers[i]->canAct;
        // One that is brought back waits for the next exchange.
        if (own.beaten && own.total() > 0 && setup.testers[i]->canAct) {
            own.beaten = false;
            if (own.enemy != nobody)
                state.companies[std::exchange(own.enemy, nobody)].enemy = nobody;
        }
    }
    Bout<Referee> bout{setup, state, referee};
    bout.countFallen();
    if (!bout.anyEngaged() && state.stage() >= Stage::Reveal && state.stage() <= Stage::Spend)
        state.progress.goTo(Stage::Fatigue);
}

template void Rules::step(const Setup&, State&, const Orders&, Referee&);
template void Rules::step(const Setup&, State&, const Orders&, QuickReferee&);

} // namespace wt::company
