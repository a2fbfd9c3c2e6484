#pragma once

#include "ui/paper/flow.h"

namespace wt::paper {

/// The first row is the header, and all are equally long.
using Rows = std::vector<std::vector<Words>>;

Rows rowsOf(const Grid& grid);
/// The width at which no cell would wrap.
qreal fullWidthOf(const Rows& rows);
/// As wide as the column. It runs on over pages with its header, and a column with nothing in it gets room for a
/// pencil.
void addTable(Flow& flow, const Rows& rows);

} // namespace wt::paper
