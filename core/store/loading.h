#pragma once

#include "core/campaign/campaign.h"

namespace wt {

class Database;

/// Every thing in the file, with each value checked. Throws FileError.
Campaign readCampaign(Database& database);

} // namespace wt
