#pragma once

#include "core/base/error.h"
#include "core/systems/common/test_words.h"
#include "core/systems/engine/rulebook.h"

/// Sayings and rolls, in the reader's language.
namespace wt::engine {

class Fight;

QString words(const Rulebook& rulebook, const Saying& saying);

/// The name of an enum's value.
template <json::HasIds Enum>
QString words(const Rulebook& rulebook, Enum value)
{
    return words(rulebook, Saying{idOf(value)});
}

/// Turns a Refusal into an Error.
template <class Work>
void explaining(const Rulebook& rulebook, const Work& work)
{
    try {
        work();
    } catch (const Refusal& refusal) {
        throw Error(words(rulebook, refusal.why));
    }
}

std::vector<Term> termsOf(const Rulebook& rulebook, const Roll& roll);
/// "5D against Ob 2", "6d8" or "4D+1B against TN 9".
QString describePool(const Roll& roll);
/// "3 successes", "2 hits" or "a total of 14".
QString describeScore(const Roll& roll);
/// What the roll needs to know, as a question.
QString describeLack(const Roll& roll);
/// The ability whose rating is not known.
std::string missingIn(const Hosts& sides, const Roll& roll);

std::vector<LogLine> linesOf(const Rulebook& rulebook, const Report& report);
/// The outcome, or where the battle stands.
QString progressOf(const Rulebook& rulebook, const Position& position);

} // namespace wt::engine
