#include "core/systems/clock/clock_system.h"

namespace wt::clock {
namespace {

constexpr Wording allWordings[]{
    {"total-victory", QT_TRANSLATE_NOOP("Sayings", "Total victory")},
    {"pyrrhic-victory", QT_TRANSLATE_NOOP("Sayings", "Pyrrhic victory")},
    {"defeat", QT_TRANSLATE_NOOP("Sayings", "Defeat")},
    {"total-rout", QT_TRANSLATE_NOOP("Sayings", "Total rout")},
    {"fill", QT_TRANSLATE_NOOP("Sayings", "Every enemy is down")},
    {"fail", QT_TRANSLATE_NOOP("Sayings", "The whole party is down")},
    {"roll", QT_TRANSLATE_NOOP("Sayings", "Roll for it")},
    {"flee", QT_TRANSLATE_NOOP("Sayings", "Flee")},
    {"subvert", QT_TRANSLATE_NOOP("Sayings", "Subverting the enemy")},
    {"strengthen", QT_TRANSLATE_NOOP("Sayings", "Strengthening their own side")},
    {"fewer-segments", QT_TRANSLATE_NOOP("Sayings", "Takes segments off the clock")},
    {"reward", QT_TRANSLATE_NOOP("Sayings", "Adds to the reward")},
    {"hirelings", QT_TRANSLATE_NOOP("Sayings", "Adds a party of hirelings")},
    {"ease", QT_TRANSLATE_NOOP("Sayings", "Eases the hirelings’ roll")},
    {"muster", QT_TRANSLATE_NOOP("Sayings", "The clock is set"), LineKind::Heading},
    {"set", QT_TRANSLATE_N_NOOP("Sayings", "%1 must get through %2: a clock of %n segment(s).")},
    {"encounter", QT_TRANSLATE_NOOP("Sayings", "Encounter %1 of %2"), LineKind::Heading},
    {"told", QT_TRANSLATE_NOOP("Sayings", "%1")},
    {"roll.encounter", QT_TRANSLATE_NOOP("Sayings", "%1, off-screen")},
    {"advantage-term", QT_TRANSLATE_NOOP("Sayings", "%1 advantage")},
    {"ground", QT_TRANSLATE_NOOP("Sayings", "%1 for walls and hardship")},
    {"filled", QT_TRANSLATE_NOOP("Sayings", "The encounter goes to %1: %2 of %3 filled.")},
    {"party-falls", QT_TRANSLATE_NOOP("Sayings", "%1: all are down. The segment is used up, with %2 of %3 filled."),
     LineKind::Ruling},
    {"hirelings-fail",
     QT_TRANSLATE_NOOP("Sayings", "%1: beaten, and out. The segment is used up, with %2 of %3 filled."),
     LineKind::Ruling},
    {"tide", QT_TRANSLATE_NOOP("Sayings", "%1: %2")},
    {"cut", QT_TRANSLATE_N_NOOP("Sayings", "The clock now has %n segment(s)."), LineKind::Ruling},
    {"rewarded", QT_TRANSLATE_NOOP("Sayings", "The reward grows: %1.")},
    {"hired", QT_TRANSLATE_NOOP("Sayings", "They join as a party of hirelings."), LineKind::Ruling},
    {"eased", QT_TRANSLATE_NOOP("Sayings", "The hirelings’ advantage: %1."), LineKind::Ruling},
    {"flees", QT_TRANSLATE_NOOP("Sayings", "The characters flee, and the clock is scored as it stands."),
     LineKind::Ruling},
    {"warn-lost", QT_TRANSLATE_NOOP("Sayings", "Half the clock can no longer be filled. It may be time to flee.")},
    {"warn-down",
     QT_TRANSLATE_NOOP("Sayings", "The party is down with less than half the clock filled. It may be time to flee.")},
    {"result", QT_TRANSLATE_NOOP("Sayings", "%1, with %2 of %3 filled.")},
    {"party-out", QT_TRANSLATE_NOOP("Sayings", "%1 is out of the battle.")},
    {"one-die", QT_TRANSLATE_NOOP("Sayings", "A d6 shows from 1 to 6.")},
    {"no-deed", QT_TRANSLATE_NOOP("Sayings", "Say what the deed was, for the log.")},
    {"no-such-gain", QT_TRANSLATE_NOOP("Sayings", "“%1” cannot have the effect “%2”.")},
    {"no-party", QT_TRANSLATE_NOOP("Sayings", "The battle needs at least one party.")},
    {"too-many-parties", QT_TRANSLATE_NOOP("Sayings", "A battle can have at most %1 parties.")},
    {"segments", QT_TRANSLATE_NOOP("Sayings", "Segments")},
    {"rewards", QT_TRANSLATE_NOOP("Sayings", "Reward")},
    {"advantage", QT_TRANSLATE_NOOP("Sayings", "Advantage")},
    {"out", QT_TRANSLATE_NOOP("Sayings", "Out of the battle")},
    {"is-filled", QT_TRANSLATE_NOOP("Sayings", "Filled")},
    {"fled", QT_TRANSLATE_NOOP("Sayings", "They have fled")},
};

} // namespace

std::span<const Wording> wordings()
{
    return allWordings;
}

} // namespace wt::clock
