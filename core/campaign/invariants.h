#pragma once

#include "core/campaign/campaign.h"

namespace wt {

/// One sentence for each way in which the campaign contradicts itself. No edit may leave any.
QStringList brokenInvariants(const Campaign& campaign);

} // namespace wt
