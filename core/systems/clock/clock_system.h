#pragma once

#include "core/systems/clock/clock_json.h"
#include "core/systems/engine/rulebook.h"

namespace wt::clock {

const Rulebook& rulebook();
const System& system();

std::span<const Wording> wordings();
/// As Markdown, with the campaign's own house rules.
QString referenceFor(const Settings& settings);

} // namespace wt::clock
