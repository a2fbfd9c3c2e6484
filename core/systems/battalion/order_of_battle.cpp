#include "core/systems/battalion/order_of_battle.h"

#include "core/base/text.h"
#include "core/campaign/roster.h"
#include "core/rules/common/names.h"
#include "core/systems/engine/hosts.h"

#include <QCoreApplication>

namespace wt::battalion {
namespace {

struct OrderOfBattle {
    Q_DECLARE_TR_FUNCTIONS(OrderOfBattle)
};
using Owner = RatingSpec::Owner;
using Kind = RatingSpec::Kind;

constexpr int usualCount = 5;
/// Leaves room for reinforcements.
constexpr int mostAtMuster = 9;

struct UnitRating {
    const char* key;
    const char* label;
    int Ratings::* member;

    RatingSpec spec() const
    {
        return {Owner::Unit,
                key,
                OrderOfBattle::tr(label),
                {},
                Kind::Number,
                0,
                member == &Ratings::range ? mostRange : mostRating};
    }
};

constexpr UnitRating unitRatings[]{{"assault", QT_TRANSLATE_NOOP("OrderOfBattle", "Assault"), &Ratings::assault},
                                   {"skirmish", QT_TRANSLATE_NOOP("OrderOfBattle", "Skirmish"), &Ratings::skirmish},
                                   {"mobility", QT_TRANSLATE_NOOP("OrderOfBattle", "Mobility"), &Ratings::mobility},
                                   {"morale", QT_TRANSLATE_NOOP("OrderOfBattle", "Morale"), &Ratings::morale},
                                   {"range", QT_TRANSLATE_NOOP("OrderOfBattle", "Range"), &Ratings::range}};

RatingSpec mauledSpec()
{
    return {Owner::Unit, "mauled", OrderOfBattle::tr("Mauled"), "0", Kind::Number, 0, 9};
}

std::array<RatingSpec, 2> officerSpecs()
{
    return {{{Owner::Leader, "command", OrderOfBattle::tr("Command"), {}, Kind::Number, 0, mostRating},
             {Owner::Leader, "presence", OrderOfBattle::tr("Presence"), {}, Kind::Number, 0, mostRating}}};
}

Battalion battalionOf(const Campaign& campaign, const std::vector<TroopType>& types, const Host& host, int side,
                      const force::Unit& unit)
{
    const wt::Unit* real = lookUp(campaign, UnitId{unit.source});
    const wt::Ratings ratings = real ? real->ratings : wt::Ratings();
    Battalion battalion{
        .side = side, .soldiers = unit.soldiers, .arm = real ? real->arm : Arm::Infantry, .unit = unit.source};
    if (battalion.arm == Arm::Infantry && containsName(unit.training, "mounted"))
        battalion.arm = Arm::Cavalry;
    if (const auto type = std::ranges::find(types, battalion.arm, &TroopType::arm);
        type != types.end() || !types.empty()) {
        battalion.type = (type != types.end() ? *type : types.front()).name;
        battalion.main = (type != types.end() ? *type : types.front()).ratings;
    }
    for (const UnitRating& rating : unitRatings)
        battalion.main.*rating.member = ratingIn(ratings, rating.spec(), battalion.main.*rating.member);
    battalion.disciplined = ratings.value("disciplined").toBool();
    battalion.mercenary = ratings.value("mercenary").toBool();
    battalion.mauled = ratingIn(ratings, mauledSpec());
    for (const Contest contest : {Contest::Assault, Contest::Skirmish}) {
        if (host.walls > 0)
            battalion.traits.push_back({OrderOfBattle::tr("Walls").toStdString(), contest, coverOf(host.walls)});
    }
    return battalion;
}

std::string nameFor(const Battalion& battalion, const std::vector<Battalion>& all)
{
    const auto isTaken = [&](const QString& name) {
        return std::ranges::any_of(
            all, [&](const Battalion& each) { return each.side == battalion.side && qs(each.name) == name; });
    };
    if (battalion.arm == Arm::Cavalry)
        return unusedName(OrderOfBattle::tr("Cavalry"), isTaken).toStdString();
    for (const QString& post : {OrderOfBattle::tr("Centre"), OrderOfBattle::tr("Left"), OrderOfBattle::tr("Right"),
                                OrderOfBattle::tr("Reserve"), OrderOfBattle::tr("Vanguard")}) {
        if (!isTaken(post))
            return post.toStdString();
    }
    return unusedName(OrderOfBattle::tr("Reserve"), isTaken).toStdString();
}

/// The units' battalions, with the smallest joined or the largest split until there are from `least` to `most`.
std::vector<Battalion> formed(const Campaign& campaign, const Host& host, int side, std::span<const force::Unit> units,
                              int least, int most)
{
    const std::vector<TroopType> types = customsOf(campaign.settings()).types;
    std::vector<Battalion> whole;
    for (const force::Unit& unit : units) {
        if (unit.soldiers > 0)
            whole.push_back(battalionOf(campaign, types, host, side, unit));
    }
    std::ranges::stable_sort(whole, std::greater(), &Battalion::soldiers);
    for (; std::ssize(whole) > most; whole.pop_back()) {
        if (most > 0)
            whole[whole.size() % most].soldiers =
                std::min(mostSoldiers, whole[whole.size() % most].soldiers + whole.back().soldiers);
    }
    std::vector<int> parts(whole.size(), 1);
    for (auto count = std::ssize(whole); count > 0 && count < least; ++count) {
        std::size_t largest = 0;
        for (std::size_t i = 1; i < whole.size(); ++i)
            largest = whole[i].soldiers / parts[i] > whole[largest].soldiers / parts[largest] ? i : largest;
        parts[largest] += whole[largest].soldiers > parts[largest] ? 1 : 0;
    }
    std::vector<Battalion> all;
    for (std::size_t i = 0; i < whole.size(); ++i) {
        for (int part = 0; part < parts[i]; ++part)
            all.emplace_back(whole[i]).soldiers =
                whole[i].soldiers / parts[i] + (part < whole[i].soldiers % parts[i] ? 1 : 0);
    }
    return all;
}

void enlist(const Campaign& campaign, const Host& host, std::vector<Battalion> battalions, Terms& terms)
{
    for (Battalion& battalion : battalions) {
        battalion.name = nameFor(battalion, terms.battalions);
        for (const force::Actor& actor : host.actors()) {
            const std::string& name = actor.leader->name;
            const auto leads = [&](const Battalion& each) {
                return each.side == battalion.side && each.officer.name == name;
            };
            if (battalion.officer.name.empty() && name != terms.sides[battalion.side].general.name &&
                std::ranges::none_of(terms.battalions, leads))
                battalion.officer = officerFor(campaign, host, name);
        }
        terms.battalions.push_back(battalion);
    }
}

void rememberOfficer(Draft& draft, const Host& host, const Officer& before, const Officer& now)
{
    const Leader* leader = leaderBehind(draft, host, now.name);
    if (!leader || before == now || before.name != now.name)
        return;
    wt::Ratings& ratings = draft.leaders.edit(leader->id).ratings;
    ratings.insert(officerSpecs()[0].key, now.command);
    ratings.insert(officerSpecs()[1].key, now.presence);
}

} // namespace

std::vector<RatingSpec> ratingSpecs()
{
    std::vector<RatingSpec> all;
    std::ranges::transform(unitRatings, std::back_inserter(all), &UnitRating::spec);
    all.push_back(mauledSpec());
    all.push_back({Owner::Unit, "disciplined", OrderOfBattle::tr("Disciplined"), {}, Kind::Flag});
    all.push_back({Owner::Unit, "mercenary", OrderOfBattle::tr("Mercenary"), {}, Kind::Flag});
    std::ranges::copy(officerSpecs(), std::back_inserter(all));
    return all;
}

Officer officerFor(const Campaign& campaign, const Host& host, const std::string& name, const Officer& usual)
{
    const Leader* leader = leaderBehind(campaign, host, name);
    const wt::Ratings ratings = leader ? leader->ratings : wt::Ratings();
    return {name, ratingIn(ratings, officerSpecs()[0], usual.command),
            ratingIn(ratings, officerSpecs()[1], usual.presence)};
}

void formMissingSides(const Campaign& campaign, const Hosts& sides, Terms& terms)
{
    for (const int side : bothSides) {
        if (std::ranges::count(terms.battalions, side, &Battalion::side) > 0)
            continue;
        const Host& host = sides[side];
        Officer& general = terms.sides[side].general;
        if (const std::vector<force::Actor> actors = host.actors(); !actors.empty() && general.name.empty())
            general = officerFor(campaign, host, actors.front().leader->name, general);
        std::vector<Battalion> battalions = formed(campaign, host, side, host.forces.units, usualCount, mostAtMuster);
        enlist(campaign, host, battalions.empty() ? std::vector{Battalion{.side = side}} : battalions, terms);
    }
}

void followSides(const Campaign& campaign, const Hosts& before, const Hosts& now, bool begun, Terms& terms)
{
    const auto follow = [&](int side, Officer& officer) {
        officer.name = renamed(before[side], now[side], officer.name);
        if (!officer.name.empty() && !now[side].present(officer.name))
            officer = {};
        else if (!begun)
            officer = officerFor(campaign, now[side], officer.name, officer);
    };
    for (const int side : bothSides)
        follow(side, terms.sides[side].general);
    if (!begun && !terms.arranged) {
        terms.battalions.clear();
        formMissingSides(campaign, now, terms);
        return;
    }
    for (Battalion& battalion : terms.battalions) {
        follow(battalion.side, battalion.officer);
        const std::vector<force::Unit>& was = before[battalion.side].forces.units;
        const auto unit = std::ranges::find(was, battalion.unit, &force::Unit::source);
        const int soldiers = unit == was.end() ? 0 : now[battalion.side].forces.units[unit - was.begin()].soldiers;
        // Once it has begun, one whose unit has gone keeps its count, for the casualties that it has had.
        if (unit != was.end() && unit->soldiers > 0 && (soldiers > 0 || !begun))
            battalion.soldiers = static_cast<int>(
                std::min<std::int64_t>(mostSoldiers, std::int64_t{battalion.soldiers} * soldiers / unit->soldiers));
    }
    for (const int side : bothSides) {
        const auto newcomers = std::span(now[side].forces.units).subspan(before[side].forces.units.size());
        const int room =
            std::min<int>(mostBattalions - std::ssize(terms.battalions),
                          mostBattalions / 2 - std::ranges::count(terms.battalions, side, &Battalion::side));
        enlist(campaign, now[side], formed(campaign, now[side], side, newcomers, 1, std::max(0, room)), terms);
    }
}

void rememberRatings(Draft& draft, const Hosts& sides, const Terms& before, const Terms& now)
{
    for (const int side : bothSides)
        rememberOfficer(draft, sides[side], before.sides[side].general, now.sides[side].general);
    for (std::size_t i = 0; i < now.battalions.size() && now.battalions.size() == before.battalions.size(); ++i) {
        const Battalion& was = before.battalions[i];
        const Battalion& own = now.battalions[i];
        rememberOfficer(draft, sides[own.side], was.officer, own.officer);
        const bool isOurs = std::ranges::count(sides[own.side].forces.units, own.unit, &force::Unit::source) > 0;
        if (!isOurs || !lookUp(draft, UnitId{own.unit}) ||
            std::tie(was.main, was.disciplined, was.mercenary, was.mauled) ==
                std::tie(own.main, own.disciplined, own.mercenary, own.mauled))
            continue;
        amend(draft, UnitId{own.unit}, [&](wt::Unit& unit) {
            for (const UnitRating& rating : unitRatings)
                unit.ratings.insert(rating.key, own.main.*rating.member);
            unit.ratings.insert("disciplined", own.disciplined);
            unit.ratings.insert("mercenary", own.mercenary);
            unit.ratings.insert(mauledSpec().key, own.mauled);
        });
    }
}

void addBattalion(int side, Terms& terms)
{
    const auto largest = std::ranges::max_element(
        terms.battalions, {}, [&](const Battalion& each) { return each.side == side ? each.soldiers : -1; });
    Battalion half = *largest;
    half.soldiers /= 2;
    largest->soldiers -= half.soldiers;
    half.officer = {};
    half.name = nameFor(half, terms.battalions);
    terms.battalions.push_back(half);
    terms.arranged = true;
}

void removeBattalion(int battalion, Terms& terms)
{
    const Battalion gone = terms.battalions.at(battalion);
    terms.battalions.erase(terms.battalions.begin() + battalion);
    const auto heir = std::ranges::max_element(terms.battalions, {}, [&](const Battalion& each) {
        return std::pair(each.side == gone.side, each.unit == gone.unit);
    });
    heir->soldiers = std::min(mostSoldiers, heir->soldiers + gone.soldiers);
    terms.arranged = true;
}

} // namespace wt::battalion
