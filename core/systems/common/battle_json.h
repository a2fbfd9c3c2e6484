#pragma once

#include "core/campaign/campaign_json.h"
#include "core/rules/common/forces.h"
#include "core/systems/common/habits.h"
#include "core/systems/common/landing.h"

/// The JSON of what the records of all systems hold.
namespace wt::json {

const Fields& schema(Tag<Effects>);
const Fields& schema(Tag<Habits>);
const Fields& schema(Tag<LeaderFate>);
const Fields& schema(Tag<LeaderWound>);
const Fields& schema(Tag<force::Forces>);
const Fields& schema(Tag<force::Leader>);
const Fields& schema(Tag<force::Unit>);

} // namespace wt::json
