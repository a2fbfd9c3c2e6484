#pragma once

#include "core/systems/pitched/scripting_sheet.h"
#include "ui/paper/booklet.h"

namespace wt::pitched {

/// A page for each three exchanges. Leaders who do not fit at its foot run on to one more.
void addSheets(paper::Booklet& booklet, ScriptingSheet sheet);

} // namespace wt::pitched
