#pragma once

#include "core/rules/common/forces.h"

#include <exception>
#include <utility>
#include <variant>

/// What the systems that go step by step have in common: all but Pitched Battle.
namespace wt::engine {

struct Signed {
    int number = 0;

    bool operator==(const Signed&) const = default;
};

/// Stands for the wording of that id, so that it too is translated only when it is shown.
struct Keyword {
    std::string id;

    bool operator==(const Keyword&) const = default;
};

/// A name that the players may not be allowed to hear.
struct Person {
    std::string name;
    force::Source source = 0;

    bool operator==(const Person&) const = default;
};

using Word = std::variant<int, std::string, Signed, Keyword, Person>;

/// A sentence as data: the id of its wording, and what goes in its blanks.
struct Saying {
    std::string id;
    std::vector<Word> words;

    bool operator==(const Saying&) const = default;
};

/// A part of a side: "Left (Karsk)". It is put together only if it is said.
struct PartOf {
    const std::string& part;
    const std::string& side;
};

/// The id of an enum's value. Its namespace lists them in `idsOf`.
template <class Enum>
constexpr const char* idOf(Enum value)
{
    return idsOf(value)[static_cast<std::size_t>(value)];
}

template <class T>
Word wordOf(const T& value)
{
    if constexpr (std::is_enum_v<T>)
        return Keyword{idOf(value)};
    else if constexpr (std::is_same_v<T, force::Leader>)
        return Person{value.name, value.source};
    else if constexpr (std::is_same_v<T, PartOf>)
        return value.part + " (" + value.side + ")";
    else
        return value;
}

template <class... Words>
Saying say(const char* id, const Words&... words)
{
    return {id, {wordOf(words)...}};
}

/// Orders that the rules do not allow.
struct Refusal : std::exception {
    explicit Refusal(Saying why) : why(std::move(why)) {}

    Saying why;
};

template <class... Words>
void require(bool holds, const char* id, const Words&... words)
{
    if (!holds) [[unlikely]]
        throw Refusal(say(id, words...));
}

/// A set of an enum's values, or of places in a list. There are at most 32.
template <class Enum>
struct Flags {
    std::uint32_t bits = 0;

    constexpr bool has(Enum value) const { return (bits >> static_cast<int>(value) & 1) != 0; }
    constexpr void set(Enum value, bool on = true)
    {
        const std::uint32_t bit = 1U << static_cast<int>(value);
        bits = on ? bits | bit : bits & ~bit;
    }
    bool operator==(const Flags&) const = default;
};

/// Every value of an enum that has `idsOf`.
template <class Enum>
constexpr auto every()
{
    std::array<Enum, idsOf(Enum{}).size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = static_cast<Enum>(i);
    return values;
}

} // namespace wt::engine
