#pragma once

#include "app/invocation.h"

namespace wt {

void runSearch(const Invocation& invocation);

} // namespace wt
