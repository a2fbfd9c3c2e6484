#pragma once

#include "core/systems/company/company_system.h"

namespace wt::company {

/// One company for each side that has none, with all its leaders.
void addMissingCompanies(const Hosts& sides, Terms& terms);
/// Terms for a battle that has just been made.
Terms firstTerms(const Hosts& sides, const QString& place);
/// Follows renamed leaders, and finds a company for those who have come. Once it has begun, they form their own.
void followSides(const Hosts& before, const Hosts& now, bool begun, Terms& terms);

/// The GM's own changes to the terms.
void addCompany(const Hosts& sides, int side, Terms& terms);
/// Its characters join another company of its side.
void removeCompany(int company, Terms& terms);
/// As its leader, or as its last member.
void assign(const std::string& character, int company, bool leads, Terms& terms);
void addPosition(Terms& terms);
void removePosition(int position, Terms& terms);
/// Whoever stood there takes the position that this company leaves.
void place(int company, int position, Terms& terms);

} // namespace wt::company
