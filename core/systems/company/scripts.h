#pragma once

#include "core/systems/company/company_system.h"
#include "core/systems/engine/umpire.h"

/// Scripting an exchange, company by company.
namespace wt::company {

/// The companies whose scripts are still to be laid and locked at the table.
std::vector<int> unscripted(const Fight& fight);

/// Throws Error if the script is locked.
void editScript(Umpire& umpire, int company, const std::function<void(Script&)>& edit);
/// Throws Error for a script that cannot be played.
void lockScript(Umpire& umpire, int company);
void unlockScript(Umpire& umpire, int company);
/// Begins the exchange, if every script is locked or on paper.
void beginIfScripted(Umpire& umpire);

} // namespace wt::company
