#pragma once

#include "core/systems/system.h"

namespace wt {

const std::vector<const System*>& allSystems();
/// Throws Error for an id that this version does not know.
const System& systemOf(const QString& id);
/// With no id, the one that the campaign offers first.
const System& systemOrUsual(const Settings& settings, const QString& id = {});
const Counsel& counselOf(const QString& id);

} // namespace wt
