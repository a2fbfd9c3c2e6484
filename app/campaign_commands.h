#pragma once

#include "app/invocation.h"

namespace wt {

void runNew(const Invocation& invocation);
void runAdvance(const Invocation& invocation);
void runUndo(const Invocation& invocation);
void runRedo(const Invocation& invocation);
void runCheck(const Invocation& invocation);

} // namespace wt
