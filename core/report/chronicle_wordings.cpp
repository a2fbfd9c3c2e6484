#include "core/report/phrases.h"

namespace wt {

std::span<const Wording> chronicleWordings()
{
    static constexpr Wording all[]{
        {"career.drew", QT_TRANSLATE_NOOP("Phrases", "%1 fights in %2, which nobody wins")},
        {"career.fighting", QT_TRANSLATE_NOOP("Phrases", "%1 is fighting in %2")},
        {"career.marks", QT_TRANSLATE_NOOP("Phrases", "%1")},
        {"career.won", QT_TRANSLATE_NOOP("Phrases", "%1 fights in %2, which %3 wins")},
        {"gm.game-night", QT_TRANSLATE_NOOP("Phrases", "Game night, %1")},
        {"gm.recap", QT_TRANSLATE_NOOP("Phrases", "A recap is put in the GM’s own words")},
        {"import.done", QT_TRANSLATE_NOOP("Phrases", "Import of %1")},
        {"step.entry-bookkeeping", QT_TRANSLATE_NOOP("Phrases", "Count an entry as bookkeeping")},
        {"step.entry-edited", QT_TRANSLATE_NOOP("Phrases", "Edit an entry")},
        {"step.entry-hidden", QT_TRANSLATE_NOOP("Phrases", "Hide an entry from the players")},
        {"step.entry-removed", QT_TRANSLATE_NOOP("Phrases", "Delete an entry")},
        {"step.entry-shown", QT_TRANSLATE_NOOP("Phrases", "Show an entry to the players")},
        {"step.entry-story", QT_TRANSLATE_NOOP("Phrases", "Count an entry as story")},
        {"step.recap-reset", QT_TRANSLATE_NOOP("Phrases", "Write the recap afresh")},
    };
    return all;
}

} // namespace wt
