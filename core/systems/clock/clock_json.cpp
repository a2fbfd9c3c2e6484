#include "core/systems/clock/clock_json.h"

namespace wt::json {

using namespace clock;

const Fields& schema(Tag<clock::Party>)
{
    using clock::Party;
    static const Fields all{field<&Party::name>("name").required(), field<&Party::hirelings>("hirelings"),
                            field<&Party::size>("size").within(1, 999),
                            field<&Party::advantage>("advantage").within(-mostAdvantage, mostAdvantage),
                            field<&Party::out>("out")};
    return all;
}

const Fields& schema(Tag<clock::Terms>)
{
    using clock::Terms;
    static const Fields all{field<&Terms::heroes>("heroes").within(0, 1),
                            field<&Terms::enemies>("enemies").within(0, 1'000'000'000),
                            field<&Terms::parties>("parties"), field<&Terms::hurt>("hurt").within(0, 1)};
    return all;
}

const Fields& schema(Tag<clock::Segment>)
{
    using clock::Segment;
    static const Fields all{field<&Segment::party>("party").within(0, mostParties), field<&Segment::filled>("filled")};
    return all;
}

const Fields& schema(Tag<clock::State>)
{
    using clock::State;
    static const Fields all{field<&State::progress>("progress"),
                            field<&State::segments>("segments").within(1, 99),
                            field<&State::played>("played"),
                            field<&State::parties>("parties"),
                            field<&State::rewards>("rewards").within(0, 99),
                            field<&State::fled>("fled")};
    return all;
}

const Fields& schema(Tag<clock::Orders>)
{
    using clock::Orders;
    static const Fields all{field<&Orders::deed>("deed").always(),
                            field<&Orders::party>("party").within(0, mostParties).always(),
                            field<&Orders::text>("text").always(), field<&Orders::gain>("gain").always(),
                            field<&Orders::amount>("amount").within(1, mostSegments).always()};
    return all;
}

} // namespace wt::json
