#pragma once

#include "core/rules/pitched/request.h"

namespace wt::pitched {

/// Each happens to the event's side. `amount` is how much, and `now` what that left.
enum class Happening {
    Rolled, ///< `amount` is the roll's place in the report.
    Hesitated,
    Unrolled,
    Struck,
    Missed,
    Held,
    CarriesDice,
    CarriesOb,
    Worn,
    Repaired,
    RepairFailed,
    NothingToRepair,
    Abandoned,
    Escaped,
    FellBack,
    RetreatFailed,
    Coerced,
    CoerceFailed,
    SteelHeld,
    SteelBroke,
    WillHesitate,
    RitualPassed,
    RitualFailed,
    RitualLost,
    SpellPassed,
    SpellFailed,
    Wounded, ///< `amount` is the severity.
    Nightfall,
    SuperficialHealed,
    Provisioned,
    WorksBuilt,
    ExtraPassed,
    Taxed,
    Mustered,
    MusteredUnseen, ///< In what the players know, where only the total was seen.
    AttemptPassed,
    AttemptFailed,
    Set, ///< `amount` is the setting's place in its ruling, and `now` the value it replaced.
    TookCommand,
    Reinforced,
    Ended,
};

struct Event {
    Happening what = Happening::Rolled;
    int side = 0;
    int amount = 0;
    int now = 0;
    int leader = -1;

    bool operator==(const Event&) const = default;
};

struct RollReport {
    Request request;
    int successes = 0;
    std::optional<bw::Difficulty> earned; ///< Nothing where the pool is not known.

    bool operator==(const RollReport&) const = default;
};

/// What happened in one step, as data.
struct Report {
    std::vector<Event> events;
    std::vector<RollReport> rolls;

    void add(const Event& event) { events.push_back(event); }

    /// `opposed` is the opponent's successes in a versus test.
    void rolled(const Request& request, int successes, std::optional<int> opposed = {})
    {
        const int ob = request.baseOb ? request.ob() : opposed.value_or(1) + request.penalty.total();
        const bw::Difficulty earned = bw::difficultyOf(request.terms.total() - request.terms.own.artha(), ob);
        add({Happening::Rolled, request.side, static_cast<int>(rolls.size())});
        rolls.push_back({request, successes, request.lack == Lack::Nothing ? std::optional(earned) : std::nullopt});
    }

    bool operator==(const Report&) const = default;
};

/// In place of a Report where nobody will read it. It compiles to nothing.
struct NoReport {
    void add(const Event&) {}
    void rolled(const Request&, int, std::optional<int> = {}) {}
};

} // namespace wt::pitched
