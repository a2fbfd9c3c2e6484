#pragma once

#include "core/rules/phased/phased.h"
#include "core/systems/engine/engine_json.h"

namespace wt::json {

const Fields& schema(Tag<phased::Approach>);
const Fields& schema(Tag<phased::Army>);
const Fields& schema(Tag<phased::Block>);
const Fields& schema(Tag<phased::Change>);
const Fields& schema(Tag<phased::Guard>);
const Fields& schema(Tag<phased::Helper>);
const Fields& schema(Tag<phased::Hero>);
const Fields& schema(Tag<phased::Modifier>);
const Fields& schema(Tag<phased::Order>);
const Fields& schema(Tag<phased::Orders>);
const Fields& schema(Tag<phased::Reminder>);
const Fields& schema(Tag<phased::Reward>);
const Fields& schema(Tag<phased::Scenario>);
const Fields& schema(Tag<phased::Shift>);
const Fields& schema(Tag<phased::Side>);
const Fields& schema(Tag<phased::State>);
const Fields& schema(Tag<phased::Terms>);
const Fields& schema(Tag<phased::When>);

} // namespace wt::json
