#include "core/systems/phased/phased_json.h"

namespace wt::json {

using namespace phased;

const Fields& schema(Tag<phased::Block>)
{
    using phased::Block;
    static const Fields all{field<&Block::troops>("troops"),
                            field<&Block::commander>("commander"),
                            field<&Block::attack>("attack"),
                            field<&Block::damage>("damage").within(0, 999),
                            field<&Block::defence>("cd").within(0, 999),
                            field<&Block::armour>("ar").within(0, 999),
                            field<&Block::health>("health").within(1, mostHealth),
                            field<&Block::morale>("morale"),
                            field<&Block::command>("command"),
                            field<&Block::tactics>("tactics")};
    return all;
}

const Fields& schema(Tag<phased::Shift>)
{
    using phased::Shift;
    static const Fields all{field<&Shift::dice>("dice").within(-9, 9), field<&Shift::bonus>("bonus").within(-9, 9),
                            field<&Shift::total>("total").within(-99, 99)};
    return all;
}

const Fields& schema(Tag<phased::When>)
{
    using phased::When;
    static const Fields all{field<&When::firstRound>("first_round").within(0, mostSteps),
                            field<&When::lastRound>("last_round").within(0, mostSteps),
                            field<&When::firstPhase>("first_phase").within(0, mostSteps),
                            field<&When::lastPhase>("last_phase").within(0, mostSteps),
                            field<&When::from>("from"),
                            field<&When::to>("to"),
                            field<&When::enemyFrom>("enemy_from"),
                            field<&When::enemyTo>("enemy_to"),
                            field<&When::approach>("approach").within(nobody, mostEntries),
                            field<&When::luck>("chance"),
                            field<&When::heroInFront>("hero_in_front")};
    return all;
}

const Fields& schema(Tag<phased::Modifier>)
{
    using phased::Modifier;
    static const Fields all{field<&Modifier::name>("name").required(),
                            field<&Modifier::role>("role").within(0, 1).always(),
                            field<&Modifier::when>("when"),
                            field<&Modifier::attacks>("attacks").within(-mostAttacks, mostAttacks),
                            field<&Modifier::reach>("reach"),
                            field<&Modifier::attack>("attack"),
                            field<&Modifier::damage>("damage").within(-99, 99),
                            field<&Modifier::damageIs>("damage_is").within(0, 999),
                            field<&Modifier::defence>("cd").within(-99, 99),
                            field<&Modifier::armour>("ar").within(-99, 99),
                            field<&Modifier::worseCounts>("worse_counts"),
                            field<&Modifier::command>("command"),
                            field<&Modifier::tactics>("tactics"),
                            field<&Modifier::morale>("morale"),
                            field<&Modifier::leadersTn>("leaders_tn").within(-99, 99),
                            field<&Modifier::heroDamage>("hero_damage").within(-99, 99)};
    return all;
}

const Fields& schema(Tag<phased::Approach>)
{
    using phased::Approach;
    static const Fields all{field<&Approach::name>("name").required(), field<&Approach::mounted>("mounted"),
                            field<&Approach::testsChance>("tests_chance"), field<&Approach::chance>("chance"),
                            field<&Approach::chanceTn>("chance_tn").within(0, 999)};
    return all;
}

const Fields& schema(Tag<phased::Hero>)
{
    using phased::Hero;
    static const Fields all{field<&Hero::name>("name"),
                            field<&Hero::role>("role").within(0, 1),
                            field<&Hero::actions>("actions"),
                            field<&Hero::foeHealth>("foe_health").within(1, 999),
                            field<&Hero::damagePerFoe>("damage_per_foe").within(0, 999),
                            field<&Hero::attack>("attack"),
                            field<&Hero::damage>("damage").within(0, 999),
                            field<&Hero::pierces>("pierces")};
    return all;
}

const Fields& schema(Tag<phased::Reminder>)
{
    using phased::Reminder;
    static const Fields all{field<&Reminder::text>("text").required(), field<&Reminder::role>("role").within(0, 1),
                            field<&Reminder::moment>("moment"), field<&Reminder::when>("when"),
                            field<&Reminder::quality>("quality")};
    return all;
}

const Fields& schema(Tag<phased::Change>)
{
    using phased::Change;
    static const Fields all{field<&Change::counter>("counter").required(),
                            field<&Change::by>("by").within(-9999, 9999).required(),
                            field<&Change::doubles>("doubles")};
    return all;
}

const Fields& schema(Tag<phased::Reward>)
{
    using phased::Reward;
    static const Fields all{field<&Reward::name>("name").required(), field<&Reward::role>("role").within(0, 1),
                            field<&Reward::trigger>("trigger"), field<&Reward::changes>("changes"),
                            field<&Reward::doubledIf>("doubled_if")};
    return all;
}

const Fields& schema(Tag<phased::Scenario>)
{
    using phased::Scenario;
    static const Fields all{field<&Scenario::name>("name"),
                            field<&Scenario::story>("story"),
                            field<&Scenario::hasBlocks>("has_blocks"),
                            field<&Scenario::blocks>("blocks"),
                            field<&Scenario::approaches>("approaches"),
                            field<&Scenario::modifiers>("modifiers"),
                            field<&Scenario::hero>("hero"),
                            field<&Scenario::reminders>("reminders"),
                            field<&Scenario::rewards>("outcomes")};
    return all;
}

const Fields& schema(Tag<phased::Helper>)
{
    using phased::Helper;
    static const Fields all{field<&Helper::name>("name").required(), field<&Helper::rank>("rank").within(0, 12)};
    return all;
}

const Fields& schema(Tag<phased::Side>)
{
    using phased::Side;
    static const Fields all{field<&Side::block>("block"), field<&Side::helpers>("helpers"),
                            field<&Side::momentum>("momentum")};
    return all;
}

const Fields& schema(Tag<phased::Guard>)
{
    using phased::Guard;
    static const Fields all{field<&Guard::defence>("cd").within(0, 999).always(),
                            field<&Guard::armour>("ar").within(0, 999).always()};
    return all;
}

const Fields& schema(Tag<phased::Terms>)
{
    using phased::Terms;
    static const Fields all{field<&Terms::scenario>("scenario"),
                            field<&Terms::attacker>("attacker").within(0, 1),
                            field<&Terms::sides>("sides"),
                            field<&Terms::approach>("approach").within(0, mostEntries),
                            field<&Terms::heroLeads>("hero_leads"),
                            field<&Terms::hero>("hero"),
                            field<&Terms::horse>("horse"),
                            field<&Terms::qualities>("qualities"),
                            field<&Terms::casualties>("casualties").within(0, 100)};
    return all;
}

const Fields& schema(Tag<phased::Army>)
{
    using phased::Army;
    static const Fields all{field<&Army::damage>("damage").within(0, 100'000'000),
                            field<&Army::condition>("condition"),
                            field<&Army::failures>("failures").within(0, mostSteps),
                            field<&Army::pushes>("pushes").within(0, mostSteps),
                            field<&Army::pushedFor>("pushed_for").within(0, 99),
                            field<&Army::fumbled>("fumbled"),
                            field<&Army::spared>("spared"),
                            field<&Army::boons>("boons"),
                            field<&Army::busy>("busy"),
                            field<&Army::exit>("exit")};
    return all;
}

const Fields& schema(Tag<phased::State>)
{
    using phased::State;
    static const Fields all{field<&State::progress>("progress"),
                            field<&State::phase>("phase").within(1, mostSteps),
                            field<&State::armies>("armies"),
                            field<&State::buyer>("buyer").within(0, 1),
                            field<&State::points>("points").within(0, 99),
                            field<&State::luck>("chance"),
                            field<&State::heroInFront>("hero_in_front"),
                            field<&State::heroLed>("hero_led"),
                            field<&State::heroDamage>("hero_damage").within(0, 100'000'000),
                            field<&State::horseDamage>("horse_damage").within(0, 100'000'000),
                            field<&State::rewards>("outcomes"),
                            field<&State::doubled>("doubled")};
    return all;
}

const Fields& schema(Tag<phased::Order>)
{
    using phased::Order;
    static const Fields all{field<&Order::stand>("stand").always(),
                            field<&Order::surrenders>("surrenders").always(),
                            field<&Order::assistCommand>("assist_command").always(),
                            field<&Order::assistTactics>("assist_tactics").always(),
                            field<&Order::heroic>("heroic").always(),
                            field<&Order::annihilated>("annihilated").always()};
    return all;
}

const Fields& schema(Tag<phased::Orders>)
{
    using phased::Orders;
    static const Fields all{field<&Orders::sides>("sides").always(),
                            field<&Orders::boons>("boons").always(),
                            field<&Orders::heroFights>("hero_fights").always(),
                            field<&Orders::defeated>("defeated").within(0, 99).always(),
                            field<&Orders::injury>("injury").always(),
                            field<&Orders::rewards>("outcomes").always(),
                            field<&Orders::doubled>("doubled").always()};
    return all;
}

} // namespace wt::json
