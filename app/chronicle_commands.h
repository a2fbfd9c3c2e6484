#pragma once

#include "app/invocation.h"

namespace wt {

void runSearch(const Invocation& invocation);
void runExport(const Invocation& invocation);

} // namespace wt
