#include "core/systems/phased/ratings.h"

#include "core/base/text.h"
#include "core/campaign/roster.h"
#include "core/systems/engine/hosts.h"
#include "core/systems/engine/words.h"

#include <QCoreApplication>

#include <cmath>

namespace wt::phased {
namespace {

struct PhasedRatings {
    Q_DECLARE_TR_FUNCTIONS(PhasedRatings)
};

using Owner = RatingSpec::Owner;
using Kind = RatingSpec::Kind;

/// One entry of a stat block.
struct Stat {
    Owner owner;
    const char* key;
    const char* label;
    sifrp::Pool Block::* dice;
    int Block::* number;

    RatingSpec spec() const
    {
        const Block usual;
        const bool isHealth = number == &Block::health;
        return {owner,
                key,
                PhasedRatings::tr(label),
                dice       ? qs(toString(usual.*dice))
                : isHealth ? QString()
                           : QString::number(usual.*number),
                dice ? Kind::Dice : Kind::Number,
                isHealth ? 1 : 0,
                isHealth ? mostHealth : 999};
    }
};

constexpr Stat stats[]{
    {Owner::Army, "attack", QT_TRANSLATE_NOOP("PhasedRatings", "Attack"), &Block::attack, nullptr},
    {Owner::Army, "damage", QT_TRANSLATE_NOOP("PhasedRatings", "Damage"), nullptr, &Block::damage},
    {Owner::Army, "cd", QT_TRANSLATE_NOOP("PhasedRatings", "CD"), nullptr, &Block::defence},
    {Owner::Army, "ar", QT_TRANSLATE_NOOP("PhasedRatings", "AR"), nullptr, &Block::armour},
    {Owner::Army, "morale", QT_TRANSLATE_NOOP("PhasedRatings", "Morale"), &Block::morale, nullptr},
    {Owner::Leader, "warfare_command", QT_TRANSLATE_NOOP("PhasedRatings", "Warfare (Command)"), &Block::command,
     nullptr},
    {Owner::Leader, "warfare_tactics", QT_TRANSLATE_NOOP("PhasedRatings", "Warfare (Tactics)"), &Block::tactics,
     nullptr},
};
constexpr Stat health{Owner::Army, "health", QT_TRANSLATE_NOOP("PhasedRatings", "Health"), nullptr, &Block::health};

RatingSpec rankSpec()
{
    return {Owner::Leader, "warfare_rank", PhasedRatings::tr("Rank, to assist"), "0", Kind::Number, 0, 12};
}

int healthOf(const Campaign& campaign, force::Source id)
{
    const wt::Army* real = campaign.armies.find({id});
    if (!real)
        return 0;
    // 20 for a thousand soldiers, and 43 for ten thousand: with the usual stat block, a battle of a few phases.
    const int usual = std::max(10, qRound(2 * std::cbrt(static_cast<double>(soldiersOf(real->units)))));
    return ratingIn(real->ratings, health.spec(), usual);
}

const wt::Army* firstArmyOf(const Campaign& campaign, const Host& host)
{
    return host.forces.armies.empty() ? nullptr : campaign.armies.find({host.forces.armies.front()});
}

void addHelpers(const Campaign& campaign, const Host& host, Side& side)
{
    for (const force::Actor& actor : host.actors()) {
        const std::string& name = actor.leader->name;
        const Leader* leader = leaderBehind(campaign, host, name);
        if (leader && name != host.forces.commander && std::ranges::count(side.helpers, name, &Helper::name) == 0 &&
            std::ssize(side.helpers) < mostEntries)
            side.helpers.push_back({name, ratingIn(leader->ratings, rankSpec())});
    }
}

} // namespace

std::vector<RatingSpec> ratingSpecs()
{
    std::vector<RatingSpec> all{health.spec()};
    std::ranges::transform(stats, std::back_inserter(all), &Stat::spec);
    all.push_back(rankSpec());
    for (const Boon boon : {Boon::Momentum1, Boon::Momentum2, Boon::Momentum3})
        all.push_back({Owner::Army, idOf(boon), words(rulebook(), boon), {}, Kind::Flag});
    return all;
}

void readSide(const Campaign& campaign, const Host& host, bool keepsBlock, Side& side)
{
    const wt::Army* army = firstArmyOf(campaign, host);
    const Leader* commander = leaderBehind(campaign, host, host.forces.commander);
    if (!army)
        return;
    side.helpers.clear();
    addHelpers(campaign, host, side);
    side.momentum = carriedBy(campaign, host);
    if (keepsBlock)
        return;
    // A name that the GM has typed stays, and a leader's follows the command.
    const bool isTyped = !side.block.commander.empty() && !leaderBehind(campaign, host, side.block.commander);
    Block& block = side.block = {
        .troops = side.block.troops, .commander = isTyped ? side.block.commander : host.forces.commander, .health = 0};
    for (const force::Source each : host.forces.armies)
        block.health = std::clamp(block.health + healthOf(campaign, each), 1, mostHealth);
    for (const Stat& stat : stats) {
        const wt::Ratings ratings = stat.owner == Owner::Army ? army->ratings
                                    : commander               ? commander->ratings
                                                              : wt::Ratings();
        if (stat.dice)
            block.*stat.dice =
                sifrp::parsePool(ratings.value(stat.key).toString().toStdString()).value_or(block.*stat.dice);
        else
            block.*stat.number = ratingIn(ratings, stat.spec());
    }
}

void followSide(const Campaign& campaign, const Host& before, const Host& now, Side& side)
{
    const auto healthOnlyIn = [&](const Host& one, const Host& other) {
        int sum = 0;
        for (const force::Source army : one.forces.armies)
            sum += std::ranges::count(other.forces.armies, army) == 0 ? healthOf(campaign, army) : 0;
        return sum;
    };
    side.block.health =
        std::clamp(side.block.health + healthOnlyIn(now, before) - healthOnlyIn(before, now), 1, mostHealth);
    for (Helper& helper : side.helpers)
        helper.name = renamed(before, now, helper.name);
    addHelpers(campaign, now, side);
}

void rememberSide(Draft& draft, const Host& host, const Side& before, const Side& now, bool keepsBlock)
{
    const wt::Army* army = firstArmyOf(draft, host);
    if (!army)
        return;
    const ArmyId id = army->id;
    const auto rate = [&](const std::string& name, const QString& key, const QJsonValue& value) {
        if (const Leader* leader = leaderBehind(draft, host, name))
            draft.leaders.edit(leader->id).ratings.insert(key, value);
    };
    for (std::size_t i = 0; i < std::min(before.helpers.size(), now.helpers.size()); ++i) {
        if (before.helpers[i].rank != now.helpers[i].rank)
            rate(now.helpers[i].name, rankSpec().key, now.helpers[i].rank);
    }
    if (before.momentum != now.momentum)
        carryOn(draft, host, now.momentum);
    if (keepsBlock)
        return;
    if (const int more = now.block.health - before.block.health; more != 0)
        draft.armies.edit(id).ratings.insert(health.key, std::max(1, healthOf(draft, id.value) + more));
    for (const Stat& stat : stats) {
        const auto valueIn = [&](const Block& block) {
            return stat.dice ? json::write(block.*stat.dice) : QJsonValue(block.*stat.number);
        };
        if (valueIn(before.block) == valueIn(now.block))
            continue;
        if (stat.owner == Owner::Army)
            draft.armies.edit(id).ratings.insert(stat.key, valueIn(now.block));
        else
            rate(host.forces.commander, stat.key, valueIn(now.block));
    }
}

Flags<Boon> carriedBy(const Campaign& campaign, const Host& host)
{
    const wt::Army* army = firstArmyOf(campaign, host);
    Flags<Boon> boons;
    for (const Boon boon : every<Boon>())
        boons.set(boon, army && army->ratings.value(idOf(boon)).toBool());
    return momentumOf(boons);
}

void carryOn(Draft& draft, const Host& host, Flags<Boon> momentum)
{
    const wt::Army* army = firstArmyOf(draft, host);
    if (!army)
        return;
    amend(draft, army->id, [&](wt::Army& carrier) {
        for (const Boon boon : every<Boon>())
            carrier.ratings.insert(idOf(boon), momentumOf(momentum).has(boon) ? QJsonValue(true)
                                                                              : QJsonValue(QJsonValue::Undefined));
    });
}

} // namespace wt::phased
