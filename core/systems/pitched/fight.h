#pragma once

#include "core/campaign/record.h"
#include "core/rules/pitched/table_dice.h"
#include "core/systems/pitched/table.h"

namespace wt::pitched {

/// A Pitched Battle's record, read as values: its first setup, its table, and its steps. Cheap to make and to copy.
class Fight {
public:
    /// Throws Error for a record that does not hold together.
    explicit Fight(Record record);
    Fight(const Setup& setup, const Table& table);

    const Record& record() const { return m_record; }
    const Setup& opening() const;
    const Table& table() const;
    int stepCount() const { return static_cast<int>(m_record.size()) - firstStep; }
    const Step& step(int index) const;
    /// The same for as long as that step stands as it is.
    const Part& partOf(int step) const { return m_record[firstStep + step]; }

    /// As they are now.
    const Setup& setup() const { return m_amended ? *m_amended : opening(); }
    const State& state() const { return stateBefore(stepCount()); }
    const State& stateBefore(int step) const;
    /// The step in which that volley was fought.
    std::optional<int> stepOfVolley(int volley) const;
    /// Visits the steps from `first` on, each with the setup that it left.
    void forEachStep(int first, const std::function<void(int index, const Setup& setup)>& visit) const;

    void setOpening(const Setup& setup);
    void setTable(const Table& table);
    void setStep(int index, const Step& step);
    /// Every copy of that side's forces: the first, and those that rulings brought.
    void editForces(int side, const std::function<void(Forces&)>& edit);
    /// Adds a step with the results that it holds. Throws Error if they do not fit.
    void append(const Step& step);
    /// Resolves the orders as the next step. False, with nothing added, while the dice wait. Throws RuleError.
    bool advance(Orders orders, TableDice& dice);
    void truncate(int steps);

    /// The program's dice for a roll in the next step. `throwNumber` tells rerolls from the first throw.
    Generator generatorFor(const Request& request, int throwNumber = 0) const;

private:
    static constexpr int firstStep = 2;

    void derive();
    void absorb(int index);

    Record m_record;
    std::shared_ptr<const Setup> m_amended;
    std::shared_ptr<const State> m_openingState;
};

} // namespace wt::pitched
