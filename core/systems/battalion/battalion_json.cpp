#include "core/systems/battalion/battalion_json.h"

namespace wt::json {

using namespace battalion;

const Fields& schema(Tag<battalion::Hex>)
{
    using battalion::Hex;
    static const Fields all{field<&Hex::column>("column").within(0, mostColumns - 1).always(),
                            field<&Hex::row>("row").within(0, mostRows - 1).always()};
    return all;
}

const Fields& schema(Tag<battalion::Field>)
{
    using Ground = battalion::Field;
    static const Fields all{field<&Ground::columns>("columns").within(3, mostColumns),
                            field<&Ground::rows>("rows").within(1, mostRows),
                            field<&Ground::gap>("gap").within(1, mostColumns)};
    return all;
}

const Fields& schema(Tag<battalion::Ratings>)
{
    using battalion::Ratings;
    static const Fields all{field<&Ratings::assault>("assault").within(-mostRating, mostRating).always(),
                            field<&Ratings::skirmish>("skirmish").within(-mostRating, mostRating).always(),
                            field<&Ratings::mobility>("mobility").within(-mostRating, mostRating).always(),
                            field<&Ratings::morale>("morale").within(-mostRating, mostRating).always(),
                            field<&Ratings::range>("range").within(-mostRange, mostRange).always()};
    return all;
}

const Fields& schema(Tag<battalion::Officer>)
{
    using battalion::Officer;
    static const Fields all{field<&Officer::name>("name"),
                            field<&Officer::command>("command").within(0, mostRating).always(),
                            field<&Officer::presence>("presence").within(0, mostRating).always()};
    return all;
}

const Fields& schema(Tag<battalion::Trait>)
{
    using battalion::Trait;
    static const Fields all{field<&Trait::name>("name").required(), field<&Trait::contest>("in").required(),
                            field<&Trait::dice>("dice").within(-9, 9)};
    return all;
}

const Fields& schema(Tag<battalion::Battalion>)
{
    using battalion::Battalion;
    static const Fields all{field<&Battalion::side>("side").within(0, 1).required(),
                            field<&Battalion::name>("name").required(),
                            field<&Battalion::soldiers>("soldiers").within(0, mostSoldiers).required(),
                            field<&Battalion::officer>("sub_commander"),
                            field<&Battalion::type>("type"),
                            field<&Battalion::arm>("arm"),
                            field<&Battalion::main>("ratings"),
                            field<&Battalion::auxiliaries>("auxiliaries"),
                            field<&Battalion::added>("auxiliaries_add"),
                            field<&Battalion::disciplined>("disciplined"),
                            field<&Battalion::mercenary>("mercenary"),
                            field<&Battalion::mauled>("mauled").within(0, 9),
                            field<&Battalion::traits>("traits"),
                            field<&Battalion::unit>("unit").within(0, mostId)};
    return all;
}

const Fields& schema(Tag<battalion::Side>)
{
    using battalion::Side;
    static const Fields all{field<&Side::general>("general"), field<&Side::intent>("intent"),
                            field<&Side::noQuarter>("no_quarter"), field<&Side::killed>("killed").within(0, 100)};
    return all;
}

const Fields& schema(Tag<battalion::HouseRules>)
{
    using battalion::HouseRules;
    static const Fields all{field<&HouseRules::edition>("edition"),
                            field<&HouseRules::modifiers>("modifiers"),
                            field<&HouseRules::amounts>("amounts").within(-9, 9),
                            field<&HouseRules::usesField>("uses_field"),
                            field<&HouseRules::field>("field"),
                            field<&HouseRules::minutes>("minutes").within(1, 1440),
                            field<&HouseRules::taken>("taken").within(0, 100)};
    return all;
}

const Fields& schema(Tag<battalion::Terms>)
{
    using battalion::Terms;
    static const Fields all{field<&Terms::rules>("rules"), field<&Terms::sides>("sides"),
                            field<&Terms::battalions>("battalions"), field<&Terms::arranged>("arranged")};
    return all;
}

const Fields& schema(Tag<battalion::Standing>)
{
    using battalion::Standing;
    static const Fields all{field<&Standing::hex>("hex"), field<&Standing::status>("status"),
                            field<&Standing::failures>("failures").within(0, 9),
                            field<&Standing::lost>("lost").within(0, 100), field<&Standing::ticks>("ticks")};
    return all;
}

const Fields& schema(Tag<battalion::Engagement>)
{
    using battalion::Engagement;
    static const Fields all{field<&Engagement::between>("between").within(0, mostBattalions).always(),
                            field<&Engagement::isAssault>("assault"), field<&Engagement::hasLost>("has_lost")};
    return all;
}

const Fields& schema(Tag<battalion::State>)
{
    using battalion::State;
    static const Fields all{field<&State::progress>("progress"), field<&State::victors>("victors").within(nobody, 1),
                            field<&State::battalions>("battalions"), field<&State::engagements>("engagements")};
    return all;
}

const Fields& schema(Tag<battalion::Order>)
{
    using battalion::Order;
    static const Fields all{field<&Order::to>("to"),
                            field<&Order::target>("target").within(nobody, mostBattalions),
                            field<&Order::wants>("wants"),
                            field<&Order::rallies>("rallies"),
                            field<&Order::artillery>("artillery").within(0, 9),
                            field<&Order::ticks>("ticks"),
                            field<&Order::waived>("waived")};
    return all;
}

const Fields& schema(Tag<battalion::Orders>)
{
    using battalion::Orders;
    static const Fields all{field<&Orders::battalions>("battalions").always(), field<&Orders::ticks>("ticks").always(),
                            field<&Orders::waived>("waived").always()};
    return all;
}

} // namespace wt::json
