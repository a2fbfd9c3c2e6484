#pragma once

#include "core/rules/company/company.h"
#include "core/systems/engine/engine_json.h"

namespace wt::json {

const Fields& schema(Tag<company::Carried>);
const Fields& schema(Tag<company::Company>);
const Fields& schema(Tag<company::Hit>);
const Fields& schema(Tag<company::Order>);
const Fields& schema(Tag<company::Orders>);
const Fields& schema(Tag<company::Place>);
const Fields& schema(Tag<company::Standing>);
const Fields& schema(Tag<company::State>);
const Fields& schema(Tag<company::Terms>);

} // namespace wt::json
