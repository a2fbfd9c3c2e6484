#include "core/systems/company/company_system.h"

#include "core/base/text.h"
#include "core/council/company/general.h"
#include "core/council/company/generals.h"
#include "core/rules/common/names.h"
#include "core/systems/company/arrangement.h"
#include "core/systems/engine/words.h"

#include <QCoreApplication>

namespace wt::company {
namespace {

class CompanyBattle : public RulebookOf<Rules> {
    Q_DECLARE_TR_FUNCTIONS(CompanyBattle)

public:
    QString id() const override { return "company-battle"; }
    QString name() const override { return tr("Company Battle"); }
    QString suits() const override
    {
        return tr("Small companies that fight for positions, with secret cards. For The Burning Wheel.");
    }
    std::span<const Wording> wordings() const override { return company::wordings(); }
    Needs needs() const override { return {.abilities = true}; }
    QString reference(const Settings& settings) const override { return referenceFor(settings); }

    std::span<const StageSpec> stages() const override
    {
        static constexpr StageSpec all[]{{"contact", true}, {"muster", true}, {"script", false, true, true},
                                         {"reveal", true},  {"clash", true},  {"spend", true},
                                         {"scene", true},   {"fatigue", true}};
        return all;
    }

    void arrange(const Campaign& campaign, const Battle& battle, const Footing* before, bool begun,
                 Footing& now) const override
    {
        if (before)
            now.terms.edit<Terms>([&](Terms& terms) { followSides(before->sides, now.sides, begun, terms); });
        else
            now.terms = Boxed::of(firstTerms(now.sides, campaign.nameOf(battle.place)));
    }

    void complete(Footing& footing) const override
    {
        footing.terms.as<Terms>({.key = "terms"});
        footing.terms.edit<Terms>([&](Terms& terms) {
            addMissingCompanies(footing.sides, terms);
            for (const Company& company : terms.companies) {
                const Host& host = footing.sides[company.side];
                for (const std::string& character : company.characters) {
                    if (indexOfName(host.forces.leaders, character) < 0)
                        json::At{.key = "terms.companies"}.fail(
                            words(*this, say("engine.not-there", character, host.name)));
                }
            }
        });
    }

    void remember(Draft&, const Footing&, const Footing&) const override {}

    void turn(Position& position, Dials& dials) const override
    {
        Terms terms = termsOf(position);
        position.state.edit<State>([&](State& state) {
            for (std::size_t i = 0; i < state.companies.size(); ++i) {
                Standing& own = state.companies[i];
                if (own.start == 0)
                    continue;
                dials.of("company/" + std::to_string(i), terms.companies[i].name, terms.companies[i].side);
                dials.add("disposition", own.disposition, 0, mostPoints);
                dials.add("start", own.start, 1, mostPoints);
                dials.add("position-bonus", own.bonus, 0, mostPositionValue);
                dials.add("position", ++own.position, 0, static_cast<int>(terms.positions.size()));
                --own.position;
                dials.add("fortification", own.fortification, 0, mostFortification);
                dials.add("will-hesitate", own.hesitates);
                dials.add("is-tired", own.tired);
                dials.add("dice-action", own.carried.action, 0, mostPoints);
                dials.add("dice-charge", own.carried.charge, 0, mostPoints);
                dials.add("dice-advance", own.carried.advance, 0, mostPoints);
                dials.add("dice-aim", own.carried.aim, 0, mostPoints);
                dials.add("ob-next", own.carried.ob, 0, mostPoints);
                if (state.stage() == Stage::Spend && own.toSpend > 0)
                    dials.add("to-spend", own.toSpend, 0, mostPoints);
            }
        });
        for (std::size_t i = 0; i < terms.positions.size(); ++i) {
            dials.of("position/" + std::to_string(i), terms.positions[i].name, nobody);
            dials.add("value", terms.positions[i].value, 0, mostPositionValue);
        }
        position.footing.terms = Boxed::of(terms);
    }

    Verdict verdict(const Position& position) const override
    {
        return {.aim = Aim::Capture, .lost = lostIn(termsOf(position), stateOf(position))};
    }

    std::array<double, 2> lostIn(const Terms& terms, const State& state) const override
    {
        const std::array start = sumOf(terms, state, &Standing::start);
        const std::array left = sumOf(terms, state, &Standing::disposition);
        const auto share = [&](int side) {
            return start[side] > 0 ? 1 - static_cast<double>(left[side]) / start[side] : 0;
        };
        return {share(0), share(1)};
    }

    Boxed termsFor(const Veil& veil, const Footing& footing) const override
    {
        const auto& all = footing.terms.as<Terms>();
        Terms told{all.positions};
        for (const Company& company : all.companies) {
            Company& known = told.companies.emplace_back(Company{.side = company.side, .name = company.name});
            if (!veil.own[company.side])
                continue;
            known = company;
            std::erase_if(known.characters,
                          [&](const std::string& who) { return !veil.isOpenBook(footing.sides, company.side, who); });
        }
        return Boxed::of(told);
    }

    Boxed stateFor(const Veil& veil, const Position& position) const override
    {
        const State& all = stateOf(position);
        State told{all.progress, all.contact, all.exchange, all.volley, all.scenes};
        for (std::size_t i = 0; i < all.companies.size(); ++i) {
            const Standing& own = all.companies[i];
            const bool isTheirs = veil.scripter == termsOf(position).companies[i].side;
            told.companies.push_back({own.start, own.disposition, own.bonus, own.position, own.fortification, own.enemy,
                                      own.carried, own.hesitates, own.tired, own.beaten,
                                      isTheirs ? own.script : Script(), own.played, own.toSpend});
        }
        return Boxed::of(told);
    }

    Boxed ordersFor(const Veil& veil, const Position& position, const Boxed& orders) const override
    {
        Orders told;
        for (const Order& order : orders.as<Orders>().companies) {
            const bool isTheirs = veil.scripter == termsOf(position).companies.at(told.companies.size()).side;
            told.companies.push_back({.script = isTheirs ? order.script : Script(),
                                      .locked = order.locked || (veil.scripter && !isTheirs),
                                      .enemy = order.enemy});
        }
        return Boxed::of(told);
    }

    bool mayBeContested(const Call& call) const override { return call.id != "disposition"; }

    QStringList cards() const override
    {
        QStringList ids;
        for (int card = 0; card < cardCount; ++card)
            ids << idOf(static_cast<Action>(card));
        return ids;
    }

    Prospect outlook(const Position& position) const override
    {
        Perils perils{.title = tr("Risk of wounds"),
                      .reading = tr("%1, twice or more %2"),
                      .hint = tr("The chance of being hit by a shot, and of being hit more than once.")};
        for (const int side : bothSides) {
            for (const force::Leader& leader : position.sides()[side].forces.leaders)
                perils.whom[side] << qs(leader.name);
        }
        QStringList cardNames;
        for (int card = 0; card < cardCount; ++card)
            cardNames << words(*this, static_cast<Action>(card));
        return {.perils = perils,
                .assumption = tr("Each company draws its cards by its commander's temperament, and buys no scene. "
                                 "Shots are aimed at leaders, and a hit counts as a Light wound."),
                .cardNames = cardNames};
    }

    council::Scenario scenario(const Position& position, const council::Commanders& commanders) const override
    {
        return Unattended<Rules, CompanyBattle, Generals>::scenario(
            *this, {position.sides(), termsOf(position), stateOf(position), commanders});
    }

    QJsonObject advice(const Position& position, int side, Temperament temperament, Generator& generator) const override
    {
        const State& state = stateOf(position);
        if (state.stage() != Stage::Script || state.progress.outcome)
            throw Error("steps: " + tr("Advice is given between exchanges, after the muster."));
        council::Commanders commanders;
        commanders[side] = {council::Commander::Kind::Council, temperament};
        Orders orders{std::vector<Order>(state.companies.size())};
        explaining(*this, [&] { command(setupOf(position.footing), state, commanders, orders, generator); });
        QJsonArray scripts;
        for (std::size_t i = 0; i < orders.companies.size(); ++i) {
            if (const Script& script = orders.companies[i].script; script != Script())
                scripts << QJsonObject{{"company", qs(termsOf(position).companies[i].name)},
                                       {"script", json::write(script)}};
        }
        return {{"scripts", scripts}};
    }

    QString strengthName() const override { return tr("Disposition"); }
    std::array<int, 2> strength(const Position& position) const override
    {
        return sumOf(termsOf(position), stateOf(position),
                     [](const Standing& own) { return own.beaten ? 0 : own.total(); });
    }
    QString turnName(int turn) const override { return tr("Volley %1").arg(turn); }
    QString turnsName() const override { return tr("Volleys"); }

    QString describe(const Position& position) const override
    {
        const State& state = stateOf(position);
        if (state.stage() <= Stage::Muster)
            return words(*this, Saying{stages()[state.progress.stage].id});
        if (state.stage() == Stage::Script || state.stage() == Stage::Fatigue)
            return (state.stage() == Stage::Script ? tr("Exchange %1 · scripting") : tr("Exchange %1 · fatigue"))
                .arg(state.exchange + 1);
        return tr("Exchange %1 · volley %2").arg(state.exchange + 1).arg(state.volley + 1);
    }

    std::vector<Fact> figures(const Position& position) const override
    {
        std::vector<Fact> all{{tr("Volleys"), number(stateOf(position).progress.turn)}};
        for (const int side : bothSides)
            all.push_back({tr("Disposition lost by %1").arg(qs(position.sides()[side].name)),
                           percent(verdict(position).lost[side])});
        return all;
    }

    Grid muster(const Position& position) const override
    {
        Grid grid{{tr("Company"), tr("Side"), tr("Objective"), tr("Start"), tr("Now")}};
        const State& state = stateOf(position);
        for (std::size_t i = 0; i < state.companies.size(); ++i) {
            const Company& company = termsOf(position).companies[i];
            grid << QStringList{qs(company.name), qs(position.sides()[company.side].name), qs(company.objective),
                                number(state.companies[i].start), number(state.companies[i].total())};
        }
        return grid;
    }

    QJsonObject results(const Position& position) const override
    {
        QJsonArray companies;
        for (const Standing& own : stateOf(position).companies) {
            companies.append(QJsonObject{{"name", qs(termsOf(position).companies[companies.size()].name)},
                                         {"start", own.start},
                                         {"position_bonus", own.bonus},
                                         {"total", own.total()},
                                         {"position", own.position},
                                         {"fortification", own.fortification},
                                         {"beaten", own.beaten}});
        }
        return {{"companies", companies}};
    }

private:
    template <class Figure>
    static std::array<int, 2> sumOf(const Terms& terms, const State& state, Figure figure)
    {
        std::array<int, 2> sums{};
        for (std::size_t i = 0; i < state.companies.size(); ++i)
            sums[terms.companies[i].side] += std::invoke(figure, state.companies[i]);
        return sums;
    }
};

} // namespace

const Rulebook& rulebook()
{
    static const CompanyBattle instance;
    return instance;
}

const System& system()
{
    static const std::unique_ptr<System> instance = systemFor(rulebook());
    return *instance;
}

} // namespace wt::company
