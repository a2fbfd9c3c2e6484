#pragma once

#include "core/systems/battalion/battalion_json.h"
#include "core/systems/engine/rulebook.h"

namespace wt::battalion {

const Rulebook& rulebook();
const System& system();

std::span<const Wording> wordings();
/// As Markdown, with the campaign's own house rules.
QString referenceFor(const Settings& settings);

} // namespace wt::battalion
