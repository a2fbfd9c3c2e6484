#pragma once

#include "core/systems/engine/rulebook.h"
#include "core/systems/phased/phased_json.h"

namespace wt::phased {

const Rulebook& rulebook();
const System& system();

std::span<const Wording> wordings();
/// As Markdown, with the campaign's own house rules.
QString referenceFor(const Settings& settings);

} // namespace wt::phased
