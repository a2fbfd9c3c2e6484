#pragma once

#include "core/campaign/record.h"
#include "core/systems/engine/rulebook.h"

namespace wt::engine {

/// A record, read as values. Cheap to make and to copy.
class Fight {
public:
    /// Throws Error for a record that does not hold together.
    Fight(const Rulebook& rulebook, Record record);
    Fight(const Rulebook& rulebook, const Footing& footing, const Table& table);

    const Rulebook& rulebook() const { return *m_rulebook; }
    const Record& record() const { return m_record; }
    const Footing& opening() const { return m_record[0].as<Footing>(); }
    const Table& table() const { return m_record[1].as<Table>(); }
    int stepCount() const { return static_cast<int>(m_record.size()) - firstStep; }
    const Step& step(int index) const { return m_record[partOf(index)].as<Step>(); }
    static int partOf(int step) { return firstStep + step; }

    const Position& now() const { return m_now; }
    Position before(int step) const;
    const Course& progress() const { return m_rulebook->progress(m_now.state); }
    const Course& progressBefore(int step) const;
    /// How many steps had been taken when that many turns were over. For the last turn, all of them.
    int stepsBy(int turn) const;
    /// Each side's strength at the start, and after each turn.
    std::vector<std::array<int, 2>> history() const;

    void setOpening(const Footing& footing);
    void setTable(const Table& table);
    /// Adds a step with the results that it holds. Throws Error if they do not fit.
    void append(const Step& step);
    void setEffects(const Effects& effects);
    void truncate(int steps);

    /// Resolves the orders as the next step. False, with nothing added, while the referee waits. Throws Refusal.
    bool advance(const Boxed& orders, Referee& referee);
    /// Throws Refusal.
    void rule(const Ruling& ruling);
    /// Puts the orders that are due on the table, and the rolls that they call for. The answers so far stay.
    void lay(Table table, const Referee::Roller& roller = {});
    /// The same after a step, with new orders.
    void layAnew();

    /// The program's dice for a roll in the next step. `throwNumber` tells rerolls from the first throw.
    Generator generatorFor(const Call& call, int throwNumber = 0) const;

private:
    static constexpr int firstStep = 2;

    void derive();
    void absorb(int index);
    void finish(Step step, Position after, Referee& referee);

    const Rulebook* m_rulebook;
    Record m_record;
    Boxed m_openingState;
    Position m_now;
};

} // namespace wt::engine
