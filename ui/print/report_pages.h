#pragma once

#include "ui/paper/system_paper.h"

namespace wt::paper {

/// The outcome, the muster, a graph, the turns and the aftermath, and then the whole log.
void addReport(Booklet& booklet, const Campaign& campaign, const Battle& battle, const Record& record,
               const SystemPaper& system);

} // namespace wt::paper
