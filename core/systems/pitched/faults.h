#pragma once

#include "core/rules/pitched/orders.h"
#include "core/rules/pitched/request.h"
#include "core/rules/pitched/rule_error.h"

#include <QString>

#include <functional>

/// What the rules refuse, in words.
namespace wt::pitched {

QString explain(const Setup& setup, const RuleError& error);
/// Why a roll cannot be made. `test` is the one that called for it.
QString explainLack(const Setup& setup, const Request& request, const bw::Test& test);
/// The key of an order, or of a side, that is at fault. Null where it is the whole.
const char* keyAtFault(Fault fault);

/// Runs `work`, turning a RuleError into an Error.
void explainingFaults(const Setup& setup, const std::function<void()>& work);

/// The same, for work that gives something.
template <class Work>
auto explained(const Setup& setup, Work work)
{
    std::optional<decltype(work())> result;
    explainingFaults(setup, [&] { result.emplace(work()); });
    return std::move(*result);
}

} // namespace wt::pitched
