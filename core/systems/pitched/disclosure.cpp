#include "core/systems/pitched/disclosure.h"

#include "core/base/text.h"
#include "core/rules/common/names.h"
#include "core/systems/common/roll_call.h"

#include <QCoreApplication>

namespace wt::pitched {
namespace {

/// Builds each value anew from what may be told, so that a field added later stays secret until it is named here.
class Disclosure {
    Q_DECLARE_TR_FUNCTIONS(Disclosure)

public:
    Disclosure(const Campaign& campaign, const Fight& fight, std::optional<int> scripter)
        : m_campaign(campaign), m_fight(fight), m_scripter(scripter)
    {
        for (const int s : bothSides) {
            m_own[s] = scripter ? scripter == s : isPlayersSide(campaign, fight.setup().sides[s].forces);
            m_places[s].assign(fight.setup().sides[s].forces.leaders.size(), -1);
            for (int i = 0; m_own[s] && i < std::ssize(m_places[s]); ++i) {
                if (!isHidden(s, i))
                    meet(s, i);
            }
        }
        meetThoseSeen();
    }

    Fight known() const
    {
        Fight told(opening(), table());
        m_fight.forEachStep(0, [&](int index, const Setup& setup) {
            if (std::optional<Step> step = tell(m_fight.step(index), setup, told.setup()))
                told.append(*step);
        });
        return told;
    }

private:
    const Leader& real(int side, int leader) const { return m_fight.setup().sides[side].forces.leaders[leader]; }

    bool isHidden(int side, int leader) const { return isHiddenLeader(m_campaign, real(side, leader).source); }

    bool isOpenBook(int side, int leader) const { return m_own[side] && (leader < 0 || !isHidden(side, leader)); }
    int placeOf(int side, int leader) const
    {
        return leader >= 0 && leader < std::ssize(m_places[side]) ? m_places[side][leader] : -1;
    }

    void meet(int side, int leader)
    {
        if (leader < 0 || leader >= std::ssize(m_places[side]) || m_places[side][leader] >= 0)
            return;
        std::vector<Leader>& leaders = m_leaders[side];
        const Leader& who = real(side, leader);
        const auto isTaken = [&](const QString& name) { return indexOfName(leaders, name.toStdString()) >= 0; };
        Leader told = isOpenBook(side, leader) ? who : Leader{.source = isHidden(side, leader) ? 0 : who.source};
        told.name = unusedName(isHidden(side, leader) ? tr("A stranger") : qs(who.name), isTaken).toStdString();
        m_places[side][leader] = static_cast<int>(leaders.size());
        leaders.push_back(told);
    }

    void meetThoseSeen()
    {
        const auto meetLeading = [&](const Setup& setup, const State& before, const Volley& volley) {
            for (const int s : bothSides) {
                if (volley[s].action && !before.sides[s].hesitates)
                    meet(s, indexOfName(setup.sides[s].forces.leaders, volley[s].test.leader));
            }
        };
        for (const int s : bothSides)
            meet(s, m_fight.stateBefore(0).sides[s].commander);
        m_fight.forEachStep(0, [&](int index, const Setup& setup) {
            const Step& step = m_fight.step(index);
            for (const int s : bothSides)
                meet(s, step.state.mustered ? step.state.sides[s].commander : -1);
            if (const Volley* volley = std::get_if<Volley>(&step.orders))
                meetLeading(setup, m_fight.stateBefore(index), *volley);
        });
        if (m_fight.table().revealed)
            meetLeading(m_fight.setup(), m_fight.state(), *m_fight.table().revealed);
    }

    /// Empty for someone who has not been seen.
    std::string nameOf(const Setup& setup, int side, const std::string& leader) const
    {
        const int place = placeOf(side, indexOfName(setup.sides[side].forces.leaders, leader));
        return place >= 0 ? m_leaders[side][place].name : std::string();
    }

    bw::Test tell(const Setup& setup, int side, const bw::Test& test) const
    {
        const std::vector<Leader>& leaders = setup.sides[side].forces.leaders;
        bw::Test told = isOpenBook(side, indexOfName(leaders, test.leader)) ? test : bw::Test();
        told.leader = nameOf(setup, side, test.leader);
        for (bw::Aid& helper : told.helpers) {
            if (const int index = indexOfName(leaders, helper.name); index >= 0 && isHidden(side, index))
                helper = {Disclosure::tr("a stranger").toStdString(),
                          bw::helpDice(helper.exponent) > 1 ? bw::mostExponent : 0};
        }
        return told;
    }

    Trial tell(const Setup& setup, int side, const Trial& trial) const
    {
        return {tell(setup, side, trial.test), trial.ob, trial.amount, m_own[side] ? trial.what : std::string(),
                trial.thrown};
    }

    Volley tell(const Setup& setup, const State& before, const Volley& volley) const
    {
        Volley told;
        for (const int s : bothSides) {
            const Order& order = volley[s];
            const bw::Test steel = isOpenBook(s, before.sides[s].commander) ? tell(setup, s, order.steel) : bw::Test();
            // The card of a side that hesitates is never turned over.
            if (before.sides[s].hesitates) {
                told[s].steel = steel;
                continue;
            }
            told[s] = m_own[s] ? order : Order{.action = order.action, .ob = order.ob, .rolled = order.rolled};
            told[s].test = tell(setup, s, order.test);
            told[s].steel = steel;
            told[s].reason.clear();
            if (!m_own[s] && order.spell)
                told[s].spell = tr("something unseen").toStdString();
        }
        return told;
    }

    /// Stands for a whole army of which only the size is known.
    static Unit someTroops(int size, std::size_t number)
    {
        return {.name = std::to_string(number), .soldiers = 1, .size = size};
    }

    Setup opening() const
    {
        const Setup& all = m_fight.opening();
        Setup told{all.rules, all.clock, all.occasion, all.tables};
        for (const int s : bothSides) {
            const Side& side = all.sides[s];
            const int commander = placeOf(s, m_fight.stateBefore(0).sides[s].commander);
            Side& known = told.sides[s] = {side.name, side.intent, side.stakes, {}, side.fort, side.fortIsObjective};
            known.forces = {m_own[s] ? side.forces.units : std::vector{someTroops(all.armySize(s), 0)}, m_leaders[s],
                            commander >= 0 ? m_leaders[s][commander].name : std::string()};
            if (!m_own[s])
                continue;
            known.muster = side.muster;
            known.muster.reason.clear();
            known.muster.strategy = tell(all, s, side.muster.strategy);
            for (std::optional<Trial>* trial : {&known.muster.provisions, &known.muster.works}) {
                if (*trial)
                    *trial = tell(all, s, **trial);
            }
            for (Trial& extra : known.muster.extras)
                extra = tell(all, s, extra);
        }
        return told;
    }

    Table table() const
    {
        const Table& all = m_fight.table();
        const int exchange = m_fight.state().exchange();
        Table told;
        for (const int s : bothSides) {
            told.habits[s].onPaper = all.habits[s].onPaper;
            if (m_scripter == s) {
                Script& script = told.editScript(exchange, s) = all.script(exchange, s);
                for (Card& card : script.cards)
                    card.leader = nameOf(m_fight.setup(), s, card.leader);
            } else if (m_scripter || all.script(exchange, s).locked) {
                told.editScript(exchange, s).locked = true;
            }
        }
        if (all.revealed) {
            told.revealed = tell(m_fight.setup(), m_fight.state(), *all.revealed);
            for (const int s : bothSides)
                (*told.revealed)[s].troops.all |= !m_own[s];
        }
        return told;
    }

    /// `places` gets the new place of each setting, or -1.
    std::optional<Ruling> tell(const Ruling& ruling, const Setup& setup, const Setup& toldSoFar,
                               std::vector<int>& places) const
    {
        const bool isSpoken = ruling.kind == RulingKind::Scene || ruling.kind == RulingKind::Parley ||
                              ruling.kind == RulingKind::Spell || ruling.kind == RulingKind::Mishap;
        Ruling told{.kind = ruling.kind, .text = isSpoken ? ruling.text : std::string(), .intents = ruling.intents};
        for (Setting setting : ruling.settings) {
            const int leader = indexOfName(setup.sides[setting.side].forces.leaders, setting.leader);
            const bool isSeen = setting.leader.empty()
                                    ? setting.target != Target::Rested || m_own[setting.side]
                                    : placeOf(setting.side, leader) >= 0 &&
                                          (setting.target != Target::Wounds || isOpenBook(setting.side, leader));
            setting.leader = nameOf(setup, setting.side, setting.leader);
            places.push_back(isSeen ? static_cast<int>(told.settings.size()) : -1);
            if (isSeen)
                told.settings.push_back(setting);
        }
        for (const int s : bothSides) {
            const std::optional<Forces>& forces = ruling.forces[s];
            const Forces& before = toldSoFar.sides[s].forces;
            if (forces && ruling.kind == RulingKind::Reinforcements)
                told.forces[s] =
                    Forces{m_own[s] ? forces->units : std::vector{someTroops(setup.armySize(s), before.units.size())}};
            else if (forces && m_own[s] && forces->units != before.units)
                told.forces[s] = Forces{forces->units, before.leaders, before.commander};
        }
        return told == Ruling{.kind = ruling.kind} ? std::nullopt : std::optional(told);
    }

    std::optional<Step> tell(const Step& step, const Setup& setup, const Setup& toldSoFar) const
    {
        Step told;
        std::vector<int> places;
        std::array units{toldSoFar.sides[0].forces.units.size(), toldSoFar.sides[1].forces.units.size()};
        if (const Volley* volley = std::get_if<Volley>(&step.orders)) {
            told.orders = tell(setup, m_fight.stateBefore(*m_fight.stepOfVolley(step.state.volley - 1)), *volley);
        } else if (const Attempt* attempt = std::get_if<Attempt>(&step.orders)) {
            if (!isOpenBook(attempt->side,
                            indexOfName(setup.sides[attempt->side].forces.leaders, attempt->trial.test.leader)))
                return std::nullopt;
            std::get<Attempt>(told.orders = *attempt).trial = tell(setup, attempt->side, attempt->trial);
        } else if (const Ruling* ruling = std::get_if<Ruling>(&step.orders)) {
            const std::optional<Ruling> seen = tell(*ruling, setup, toldSoFar, places);
            if (!seen)
                return std::nullopt;
            told.orders = *seen;
            for (const int s : bothSides)
                units[s] += !m_own[s] && seen->forces[s] ? 1 : 0;
        } else if (const Ending* ending = std::get_if<Ending>(&step.orders)) {
            told.orders =
                Ending{ending->cause, ending->side, ending->cause == Cause::Declared ? std::string() : ending->text};
        }
        told.report = tell(step.report, std::holds_alternative<MusterCall>(step.orders), places);
        told.state = tell(step.state, units);
        return told;
    }

    Report tell(const Report& report, bool isMuster, const std::vector<int>& settingPlaces) const
    {
        Report told;
        for (Event event : report.events) {
            const bool isOpen = isOpenBook(event.side, event.leader);
            if (isMuster && !m_own[event.side]) {
                if (event.what == Happening::Mustered)
                    told.add({Happening::MusteredUnseen, event.side, 0, event.now});
                continue;
            }
            if (event.what == Happening::Rolled) {
                told.rolls.push_back(tell(report.rolls[event.amount]));
                event.amount = static_cast<int>(told.rolls.size()) - 1;
            } else if (event.what == Happening::Set) {
                event.amount = settingPlaces[event.amount];
            }
            const bool isPrivate =
                !isOpen && (event.what == Happening::SuperficialHealed || event.what == Happening::Taxed);
            event.leader = placeOf(event.side, event.leader);
            if (event.amount >= 0 && !isPrivate)
                told.add(event);
        }
        return told;
    }

    RollReport tell(const RollReport& roll) const
    {
        const Request& all = roll.request;
        RollReport told = roll;
        if (!isOpenBook(all.side, all.leader)) {
            // Enough to explain the result, and nothing of how the pool was made.
            told = {{.side = all.side, .roll = all.roll, .index = all.index, .lack = Lack::Ability}, roll.successes};
            told.request.terms.own.rating.shade = all.terms.own.rating.shade;
            if (all.baseOb)
                told.request.baseOb = all.ob();
            else
                told.request.penalty.carried = roll.successes - all.net(roll.successes);
        }
        told.request.leader = placeOf(all.side, all.leader);
        return told;
    }

    State tell(const State& state, const std::array<std::size_t, 2>& units) const
    {
        State told = state;
        for (const int s : bothSides) {
            const SideState& all = state.sides[s];
            SideState& side = told.sides[s];
            side.commander = std::max(0, placeOf(s, all.commander));
            side.units = m_own[s] ? all.units : std::vector<Fatigue>(units[s]);
            side.leaders.assign(m_leaders[s].size(), {});
            for (int i = 0; i < std::ssize(all.leaders); ++i) {
                if (placeOf(s, i) >= 0)
                    side.leaders[placeOf(s, i)] =
                        isOpenBook(s, i) ? all.leaders[i] : LeaderState{.presence = all.leaders[i].presence};
            }
        }
        return told;
    }

    const Campaign& m_campaign;
    const Fight& m_fight;
    std::optional<int> m_scripter;
    std::array<bool, 2> m_own{};
    std::array<std::vector<int>, 2> m_places; ///< Where each leader stands among those seen, or -1.
    std::array<std::vector<Leader>, 2> m_leaders;
};

} // namespace

Fight disclose(const Campaign& campaign, const Fight& fight, std::optional<int> scripter)
{
    return Disclosure(campaign, fight, scripter).known();
}

} // namespace wt::pitched
