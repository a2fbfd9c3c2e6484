#include "core/campaign/aftermath/applied.h"

#include "core/base/error.h"
#include "core/campaign/campaign_json.h"

#include <QCoreApplication>

namespace wt {
namespace json {

static const Fields& schema(Tag<Casualties>)
{
    static const Fields all{
        field<&Casualties::unit>("unit").required(),
        field<&Casualties::wounded>("wounded").within(0, 2 * mostSoldiers),
        field<&Casualties::dead>("dead").within(0, 2 * mostSoldiers),
        field<&Casualties::captured>("captured").within(0, 2 * mostSoldiers),
        field<&Casualties::scattered>("scattered").within(0, 2 * mostSoldiers),
    };
    return all;
}

static const Fields& schema(Tag<ArmyLot>)
{
    static const Fields all{
        field<&ArmyLot::army>("army").required(),
        field<&ArmyLot::side>("side").within(0, 1),
        field<&ArmyLot::units>("units"),
        field<&ArmyLot::fallsBackTo>("falls_back_to"),
    };
    return all;
}

static const Fields& schema(Tag<LeaderLot>)
{
    static const Fields all{
        field<&LeaderLot::leader>("leader").required(),
        field<&LeaderLot::side>("side").within(0, 1),
        field<&LeaderLot::status>("status"),
        field<&LeaderLot::wound>("wound"),
        field<&LeaderLot::treated>("treated").always(),
    };
    return all;
}

static const Fields& schema(Tag<CounterChange>)
{
    static const Fields all{
        field<&CounterChange::counter>("counter").required(),
        field<&CounterChange::by>("by"),
    };
    return all;
}

static const Fields& schema(Tag<Aftermath>)
{
    static const Fields all{
        field<&Aftermath::armies>("armies"),         field<&Aftermath::leaders>("leaders"),
        field<&Aftermath::funds>("funds"),           field<&Aftermath::fort>("fort").within(0, mostFortStrength),
        field<&Aftermath::holder>("holder"),         field<&Aftermath::counters>("counters"),
        field<&Aftermath::compromise>("compromise"),
    };
    return all;
}

static const Fields& schema(Tag<AppliedAftermath>)
{
    static const Fields all{
        field<&AppliedAftermath::id>("id"),
        field<&AppliedAftermath::terms>("terms"),
        field<&AppliedAftermath::day>("day"),
        field<&AppliedAftermath::armies>("armies"),
        field<&AppliedAftermath::leaders>("leaders"),
        field<&AppliedAftermath::fort>("fort").within(0, mostFortStrength),
        field<&AppliedAftermath::holder>("holder"),
        field<&AppliedAftermath::siege>("siege"),
        field<&AppliedAftermath::entries>("entries"),
    };
    return all;
}

} // namespace json

namespace {

std::optional<AppliedAftermath> keptFor(const Campaign& campaign, const Battle& battle)
{
    if (!battle.aftermath)
        return std::nullopt;
    auto applied =
        json::read<AppliedAftermath>(json::parse(campaign.aftermaths[battle.aftermath].json), {.key = "aftermath"});
    const auto fits = [](const ArmyLot& fate, const Army& army) {
        return fate.army == army.id && std::ranges::equal(fate.units, army.units, {}, &Casualties::unit, &Unit::id);
    };
    if (!std::ranges::equal(applied.terms.armies, applied.armies, fits) ||
        !std::ranges::equal(applied.terms.leaders, applied.leaders, {}, &LeaderLot::leader, &Leader::id))
        throw Error(QCoreApplication::translate("Aftermath", "The aftermath of “%1” is damaged.").arg(battle.name));
    return applied;
}

} // namespace

std::optional<AppliedAftermath> appliedAftermathOf(const Campaign& campaign, const Battle& battle)
{
    return battle.isOpen() ? std::nullopt : keptFor(campaign, battle);
}

std::optional<Aftermath> formerAftermath(const Campaign& campaign, const Result& result)
{
    std::optional<AppliedAftermath> applied = keptFor(campaign, result.battle);
    if (!applied)
        return std::nullopt;
    Aftermath& terms = applied->terms;
    const Aftermath fresh = proposeAftermath(campaign, result);
    const auto hasSameUnits = [](const ArmyLot& one, const ArmyLot& other) {
        return one.army == other.army &&
               std::ranges::equal(one.units, other.units, {}, &Casualties::unit, &Casualties::unit);
    };
    if (!std::ranges::equal(terms.armies, fresh.armies, hasSameUnits) ||
        !std::ranges::is_permutation(terms.leaders, fresh.leaders, {}, &LeaderLot::leader, &LeaderLot::leader) ||
        (terms.holder && !campaign.factions.find(terms.holder)))
        return std::nullopt;
    std::erase_if(terms.counters, [&](const CounterChange& change) { return !campaign.counters.find(change.counter); });
    terms.compromise = fresh.compromise;
    return terms;
}

void keepAftermath(Campaign& campaign, BattleId battle, AppliedAftermath applied)
{
    forgetAftermath(campaign, battle);
    campaign.battles.edit(battle).aftermath = applied.id = campaign.newId<KeptAftermath>();
    campaign.aftermaths.put({applied.id, json::encode(applied)});
}

void forgetAftermath(Campaign& campaign, BattleId battle)
{
    campaign.aftermaths.remove(std::exchange(campaign.battles.edit(battle).aftermath, {}));
}

int takenFromWounded(const Unit& before, const Casualties& casualties)
{
    return static_cast<int>(std::max<qint64>(0, casualties.gone() + casualties.wounded - before.soldiers));
}

} // namespace wt
