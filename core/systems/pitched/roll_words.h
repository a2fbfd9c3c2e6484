#pragma once

#include "core/rules/pitched/muster.h"
#include "core/systems/common/test_words.h"

#include <QString>

/// A roll in words, term by term, for the table and for the log.
namespace wt::pitched {

/// Every part of a pool and of its penalty. `orders` are those that called for the roll.
std::vector<Term> termsOf(const Setup& setup, const Orders& orders, const Request& request);

/// Every part of a starting disposition.
std::vector<Term> termsOf(const Setup& setup, int side, const MusterTotal& parts);

/// "11D", "7D at +2 Ob" or "5D against Ob 4".
QString describePool(const Request& request);
/// The leader, or failing that the side.
QString rollerOf(const Setup& setup, const Request& request);

} // namespace wt::pitched
