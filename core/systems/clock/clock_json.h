#pragma once

#include "core/rules/clock/clock.h"
#include "core/systems/engine/engine_json.h"

namespace wt::json {

const Fields& schema(Tag<clock::Orders>);
const Fields& schema(Tag<clock::Party>);
const Fields& schema(Tag<clock::Segment>);
const Fields& schema(Tag<clock::State>);
const Fields& schema(Tag<clock::Terms>);

} // namespace wt::json
