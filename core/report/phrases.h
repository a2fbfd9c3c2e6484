#pragma once

#include "core/campaign/entry.h"

#include <span>

namespace wt {

/// A phrase in the user's language, without a full stop.
QString words(const Phrase& phrase);

/// The words of one kind of phrase. %1 to %9 are its arguments, and %n or %Ln its count.
struct Wording {
    const char* kind;
    const char* text; ///< Marked for translation in the context "Phrases".
};

// One file of wordings for each topic.
std::span<const Wording> battleWordings();
std::span<const Wording> chronicleWordings();
std::span<const Wording> rosterWordings();
std::span<const Wording> warWordings();

} // namespace wt
