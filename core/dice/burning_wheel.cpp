#include "core/dice/burning_wheel.h"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace wt::bw {
namespace {

constexpr std::string_view shadeLetters = "BGW";

/// Adds a die for each of `sixes`, and again for each 6 that those show.
void explode(std::vector<int>& faces, std::ptrdiff_t sixes, Generator& generator)
{
    while (sixes > 0) {
        faces.push_back(generator.die(6));
        sixes -= faces.back() == 6 ? 0 : 1;
    }
}

void recount(const Pool& pool, Throw& thrown)
{
    const auto isSuccess = [&](int face) { return succeeds(face, pool.shade); };
    thrown.successes = static_cast<int>(std::ranges::count_if(thrown.details.faces, isSuccess));
}

void reroll(const Pool& pool, std::vector<int>& faces, std::size_t most, bool open, Generator& generator)
{
    int sixes = 0;
    for (int& face : faces) {
        if (most > 0 && !succeeds(face, pool.shade)) {
            --most;
            face = generator.die(6);
            sixes += face == 6 ? 1 : 0;
        }
    }
    if (open)
        explode(faces, sixes, generator);
}

} // namespace

std::optional<Rating> parseRating(std::string_view text)
{
    std::string plain;
    for (const unsigned char c : text) {
        if (!std::isspace(c))
            plain += static_cast<char>(std::toupper(c));
    }
    Rating rating;
    rating.open = plain.ends_with('!');
    if (rating.open)
        plain.pop_back();
    if (const std::size_t shade = plain.empty() ? std::string::npos : shadeLetters.find(plain[0]);
        shade != std::string::npos) {
        rating.shade = static_cast<Shade>(shade);
        plain.erase(0, 1);
    }
    const char* end = plain.data() + plain.size();
    const auto [stop, error] = std::from_chars(plain.data(), end, rating.exponent);
    if (error != std::errc() || stop != end || rating.exponent < 0 || rating.exponent > mostExponent)
        return std::nullopt;
    return rating;
}

std::string toString(Rating rating)
{
    std::string text(1, shadeLetters[static_cast<std::size_t>(rating.shade)]);
    text += std::to_string(rating.exponent);
    if (rating.open)
        text += '!';
    return text;
}

Throw roll(const Pool& pool, Generator& generator)
{
    Throw thrown;
    std::vector<int>& faces = thrown.details.faces;
    faces.resize(pool.dice);
    std::ranges::generate(faces, [&] { return generator.die(6); });
    thrown.ones = static_cast<int>(std::count(faces.end() - std::min(pool.watched, pool.dice), faces.end(), 1));
    if (pool.open)
        explode(faces, std::ranges::count(faces, 6), generator);
    recount(pool, thrown);
    return thrown;
}

bool fateHelps(const Pool& pool, const Throw& thrown)
{
    const auto changes = [&](int face) { return pool.open ? !succeeds(face, pool.shade) : face == 6; };
    return !thrown.details.fate && std::ranges::any_of(thrown.details.faces, changes);
}

void spendFate(const Pool& pool, Throw& thrown, Generator& generator)
{
    std::vector<int>& faces = thrown.details.faces;
    thrown.details.fate = true;
    if (faces.empty())
        return;
    if (pool.open)
        reroll(pool, faces, 1, true, generator);
    else
        explode(faces, std::ranges::count(faces, 6), generator);
    recount(pool, thrown);
}

void rerollFailures(const Pool& pool, Throw& thrown, Generator& generator)
{
    std::vector<int>& faces = thrown.details.faces;
    ++thrown.details.deedsRerolls;
    if (faces.empty())
        return;
    reroll(pool, faces, faces.size(), pool.open || thrown.details.fate, generator);
    recount(pool, thrown);
}

} // namespace wt::bw
