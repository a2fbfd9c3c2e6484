#pragma once

#include "core/rules/pitched/orders.h"
#include "core/rules/pitched/request.h"

#include <functional>

namespace wt::pitched {

/// The dice source of real play. It replays the throws that the orders already hold, rolls those that the program is
/// asked to, and keeps the rest as questions. Whoever answers them then runs the step again.
class TableDice {
public:
    struct Asked {
        Request request;
        bool answered = false;
    };
    /// Gives the generator for a roll that the program should make now, and nothing for any other.
    using Roller = std::function<std::optional<Generator>(const Request&)>;

    explicit TableDice(Roller roller = {}) : m_roller(std::move(roller)) {}

    /// A roll in the muster needs no rating once its successes are known. One in a volley does.
    bw::Score take(const Request& request, bw::Throw& thrown);
    bool waiting() const { return m_waiting; }
    /// Every roll that the step has called for so far.
    const std::vector<Asked>& asked() const { return m_asked; }

private:
    Roller m_roller;
    std::vector<Asked> m_asked;
    bool m_waiting = false;
};

/// Where a volley keeps the answer to a request.
bw::Throw& throwFor(Volley& volley, const Request& request);
const bw::Throw& throwFor(const Volley& volley, const Request& request);

} // namespace wt::pitched
