#pragma once

#include "core/systems/pitched/house_rules.h"

namespace wt::pitched {

/// The rules as Markdown, with tables drawn from the rules that are played.
QString referenceFor(const Customs& customs);

} // namespace wt::pitched
