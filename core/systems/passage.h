#pragma once

#include "core/campaign/id.h"

#include <QString>

#include <array>
#include <optional>
#include <vector>

/// A battle as the chronicle reads it, in any system.
namespace wt {

enum class LineKind { Heading, Plain, Ruling, Aside };

/// One sentence of a battle's log.
struct LogLine {
    LineKind kind = LineKind::Plain;
    QString text;
    std::optional<int> side;

    bool operator==(const LogLine&) const = default;
};

/// What one part of a battle's record adds to its log. Its words rest on that part and those before it.
struct Passage {
    int part = 0;
    int volley = 0; ///< How many had been fought by its end.
    std::vector<LogLine> lines;
    std::optional<std::array<int, 2>> standing; ///< Each side's disposition afterwards, once it has one.
};

/// What a player writes on a character sheet: a test earned, or a point spent.
struct Mark {
    LeaderId leader;
    int part = 0;
    QString ability; ///< Empty for points that were spent.
    QString kind;    ///< "routine", or "Persona".
    int count = 1;
};

} // namespace wt
