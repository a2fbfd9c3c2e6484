#include "core/systems/company/company_json.h"

namespace wt::json {

using namespace company;

const Fields& schema(Tag<company::Place>)
{
    using company::Place;
    static const Fields all{field<&Place::name>("name").required(),
                            field<&Place::value>("value").within(0, mostPositionValue)};
    return all;
}

const Fields& schema(Tag<company::Company>)
{
    using company::Company;
    static const Fields all{field<&Company::side>("side").within(0, 1).required(),
                            field<&Company::name>("name").required(),
                            field<&Company::characters>("characters"),
                            field<&Company::objective>("objective"),
                            field<&Company::bonuses>("bonuses"),
                            field<&Company::position>("position").within(nobody, mostPositions),
                            field<&Company::fortification>("fortification").within(0, mostFortification)};
    return all;
}

const Fields& schema(Tag<company::Terms>)
{
    using company::Terms;
    static const Fields all{field<&Terms::positions>("positions"), field<&Terms::companies>("companies"),
                            field<&Terms::contact>("contact").within(0, 1)};
    return all;
}

const Fields& schema(Tag<company::Carried>)
{
    using company::Carried;
    static const Fields all{field<&Carried::action>("action").within(0, mostPoints),
                            field<&Carried::charge>("charge").within(0, mostPoints),
                            field<&Carried::advance>("advance").within(0, mostPoints),
                            field<&Carried::aim>("aim").within(0, 2 * mostPoints),
                            field<&Carried::ob>("ob").within(0, mostPoints)};
    return all;
}

const Fields& schema(Tag<company::Standing>)
{
    using company::Standing;
    static const Fields all{field<&Standing::start>("start").within(0, mostPoints),
                            field<&Standing::disposition>("disposition").within(0, mostPoints),
                            field<&Standing::bonus>("bonus").within(0, mostPoints),
                            field<&Standing::position>("position").within(nobody, mostPositions),
                            field<&Standing::fortification>("fortification").within(0, mostFortification),
                            field<&Standing::enemy>("enemy").within(nobody, mostCompanies),
                            field<&Standing::carried>("carried"),
                            field<&Standing::hesitates>("hesitates"),
                            field<&Standing::tired>("tired"),
                            field<&Standing::beaten>("beaten"),
                            field<&Standing::script>("script"),
                            field<&Standing::played>("played"),
                            field<&Standing::toSpend>("to_spend").within(0, mostPoints)};
    return all;
}

const Fields& schema(Tag<company::State>)
{
    using company::State;
    static const Fields all{field<&State::progress>("progress"),
                            field<&State::contact>("contact").within(0, 1),
                            field<&State::exchange>("exchange").within(0, mostSteps),
                            field<&State::volley>("volley").within(0, volleysPerExchange - 1),
                            field<&State::scenes>("scenes").within(0, 2 * mostPoints),
                            field<&State::companies>("companies")};
    return all;
}

const Fields& schema(Tag<company::Hit>)
{
    using company::Hit;
    static const Fields all{field<&Hit::target>("target"), field<&Hit::wound>("wound"),
                            field<&Hit::harmless>("harmless")};
    return all;
}

const Fields& schema(Tag<company::Order>)
{
    using company::Order;
    static const Fields all{field<&Order::script>("script"),
                            field<&Order::locked>("locked"),
                            field<&Order::card>("card"),
                            field<&Order::enemy>("enemy").within(nobody, mostCompanies),
                            field<&Order::position>("position").within(nobody, mostPositions),
                            field<&Order::buys>("buys"),
                            field<&Order::hits>("hits")};
    return all;
}

const Fields& schema(Tag<company::Orders>)
{
    using company::Orders;
    static const Fields all{field<&Orders::companies>("companies").always(),
                            field<&Orders::declines>("declines").always(), field<&Orders::scene>("scene").always()};
    return all;
}

} // namespace wt::json
