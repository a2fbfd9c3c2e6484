#pragma once

#include "core/rules/battalion/battalion.h"
#include "core/systems/engine/engine_json.h"

namespace wt::json {

const Fields& schema(Tag<battalion::Battalion>);
const Fields& schema(Tag<battalion::Engagement>);
const Fields& schema(Tag<battalion::Field>);
const Fields& schema(Tag<battalion::Hex>);
const Fields& schema(Tag<battalion::HouseRules>);
const Fields& schema(Tag<battalion::Officer>);
const Fields& schema(Tag<battalion::Order>);
const Fields& schema(Tag<battalion::Orders>);
const Fields& schema(Tag<battalion::Ratings>);
const Fields& schema(Tag<battalion::Side>);
const Fields& schema(Tag<battalion::Standing>);
const Fields& schema(Tag<battalion::State>);
const Fields& schema(Tag<battalion::Terms>);
const Fields& schema(Tag<battalion::Trait>);

} // namespace wt::json
