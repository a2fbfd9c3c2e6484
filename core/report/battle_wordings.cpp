#include "core/report/phrases.h"

namespace wt {

std::span<const Wording> battleWordings()
{
    static constexpr Wording all[]{
        {"battle.begun", QT_TRANSLATE_NOOP("Phrases", "%1 begins, between %2 and %3")},
        {"battle.closed", QT_TRANSLATE_NOOP("Phrases", "Close %1")},
        {"battle.drawn", QT_TRANSLATE_NOOP("Phrases", "%1 ends with no winner")},
        {"battle.joined", QT_TRANSLATE_NOOP("Phrases", "%1 joins %2 in %3")},
        {"battle.removed", QT_TRANSLATE_NOOP("Phrases", "%1 is struck from the record")},
        {"battle.renamed", QT_TRANSLATE_NOOP("Phrases", "%1 is renamed %2")},
        {"battle.reopened", QT_TRANSLATE_NOOP("Phrases", "%1 is reopened")},
        {"battle.compromise", QT_TRANSLATE_NOOP("Phrases", "The compromise of %1 is set down: %2")},
        {"battle.shown", QT_TRANSLATE_NOOP("Phrases", "The players learn of %1")},
        {"battle.concealed", QT_TRANSLATE_NOOP("Phrases", "%1 is kept from the players")},
        {"battle.won", QT_TRANSLATE_NOOP("Phrases", "%1 is won by %2")},
        {"battle.leader-wounded", QT_TRANSLATE_NOOP("Phrases", "%1 takes a %2 wound in %3")},
        {"battle.leader-healed", QT_TRANSLATE_NOOP("Phrases", "%1 recovers from a %2 wound")},
        {"battle.leader-killed", QT_TRANSLATE_NOOP("Phrases", "%1 is killed in %2")},
        {"battle.leader-taken", QT_TRANSLATE_NOOP("Phrases", "%1 is taken captive in %2")},
        {"battle.leader-returned", QT_TRANSLATE_NOOP("Phrases", "%1 returns to %2")},
        {"battle.walls-changed", QT_TRANSLATE_NOOP("Phrases", "The walls of %1 stand at %2")},
        {"battle.remustered", QT_TRANSLATE_NOOP("Phrases", "%1 goes back to the muster")},
        {"battle.retaken", QT_TRANSLATE_NOOP("Phrases", "%1 goes back to volley %2")},
        {"battle.gone-back", QT_TRANSLATE_NOOP("Phrases", "%1 goes back to step %2")},
        {"step.orders", QT_TRANSLATE_NOOP("Phrases", "Change the orders")},
        {"step.resolve", QT_TRANSLATE_NOOP("Phrases", "Take the next step")},
        {"battle.ability-learned", QT_TRANSLATE_NOOP("Phrases", "%1 has %2")},
        {"campaign.renamed", QT_TRANSLATE_NOOP("Phrases", "%1 is renamed %2")},
        {"campaign.rules-changed", QT_TRANSLATE_NOOP("Phrases", "The house rules and tables are changed")},
        {"step.setup", QT_TRANSLATE_NOOP("Phrases", "Change the terms or the muster")},
        {"step.muster", QT_TRANSLATE_NOOP("Phrases", "Muster")},
        {"step.script", QT_TRANSLATE_NOOP("Phrases", "Script a volley")},
        {"step.lock", QT_TRANSLATE_NOOP("Phrases", "Lock the script of %1")},
        {"step.unlock", QT_TRANSLATE_NOOP("Phrases", "Unlock the script of %1")},
        {"step.reveal", QT_TRANSLATE_NOOP("Phrases", "Reveal volley %1")},
        {"step.order", QT_TRANSLATE_NOOP("Phrases", "Change the order of %1")},
        {"step.dice", QT_TRANSLATE_NOOP("Phrases", "Enter or roll dice")},
        {"step.volley", QT_TRANSLATE_NOOP("Phrases", "Resolve volley %1")},
        {"step.ruling", QT_TRANSLATE_NOOP("Phrases", "Make a ruling")},
        {"step.note", QT_TRANSLATE_NOOP("Phrases", "Add a note")},
        {"step.test", QT_TRANSLATE_NOOP("Phrases", "Make a test")},
        {"step.ending", QT_TRANSLATE_NOOP("Phrases", "End the battle")},
        {"step.odds", QT_TRANSLATE_NOOP("Phrases", "Change who sees the odds")},
        {"battle.off-screen", QT_TRANSLATE_NOOP("Phrases", "%1 is fought out by the computer")},
        {"step.habit", QT_TRANSLATE_NOOP("Phrases", "Change how %1 plays")},
        {"wound.superficial", QT_TRANSLATE_NOOP("Phrases", "superficial")},
        {"wound.light", QT_TRANSLATE_NOOP("Phrases", "light")},
        {"wound.midi", QT_TRANSLATE_NOOP("Phrases", "midi")},
        {"wound.severe", QT_TRANSLATE_NOOP("Phrases", "severe")},
        {"wound.traumatic", QT_TRANSLATE_NOOP("Phrases", "traumatic")},
        {"wound.mortal", QT_TRANSLATE_NOOP("Phrases", "mortal")},
    };
    return all;
}

} // namespace wt
