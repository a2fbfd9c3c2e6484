#pragma once

#include "core/campaign/campaign.h"
#include "ui/map/paint/backdrop.h"
#include "ui/paper/booklet.h"

namespace wt::paper {

/// One page, turned to suit the map, with a key. Throws Error while there is nothing on the map.
void addMap(Booklet& booklet, const Campaign& campaign, const Backdrop& backdrop);

} // namespace wt::paper
