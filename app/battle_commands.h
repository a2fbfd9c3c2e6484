#pragma once

#include "app/invocation.h"

namespace wt {

void runResolve(const Invocation& invocation);

} // namespace wt
