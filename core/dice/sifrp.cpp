#include "core/dice/sifrp.h"

#include <cctype>
#include <charconv>
#include <functional>
#include <numeric>

namespace wt::sifrp {
namespace {

/// Takes a term such as "+1B" off the front of `text`, into `pool`.
bool takeTerm(std::string_view& text, Pool& pool)
{
    const bool adds = text.starts_with('+');
    if (!adds && !text.starts_with('-'))
        return false;
    int amount = 0;
    const auto [stop, error] = std::from_chars(text.data() + 1, text.data() + text.size(), amount);
    if (error != std::errc() || amount < 0 || amount > mostModifier)
        return false;
    text.remove_prefix(stop - text.data());
    if (text.starts_with('D')) {
        (adds ? pool.test : pool.lostDice) += amount;
    } else if (text.starts_with('B')) {
        pool = pool.lessBonus(adds ? 0 : amount);
        pool.bonus += adds ? amount : 0;
    } else {
        pool.modifier += adds ? amount : -amount;
        return true;
    }
    text.remove_prefix(1);
    return true;
}

/// Hands out the faces from 6 down, so that the dice placed first are the ones kept.
Chances bestOf(int rolled, int kept)
{
    using Sums = std::vector<double>;
    std::vector<Sums> byPlaced(rolled + 1, Sums(6 * kept + 1));
    byPlaced[0][0] = 1;
    for (int face = 6; face >= 1; --face) {
        std::vector<Sums> next(rolled + 1, Sums(6 * kept + 1));
        const Chances oneShowsIt(0, {(face - 1.0) / face, 1.0 / face});
        for (int placed = 0; placed <= rolled; ++placed) {
            const Chances showing = (rolled - placed) * oneShowsIt;
            for (int count = showing.least(); count <= showing.most(); ++count) {
                const int gain = face * std::clamp(kept - placed, 0, count);
                for (int sum = 0; sum + gain <= 6 * kept; ++sum)
                    next[placed + count][sum + gain] += byPlaced[placed][sum] * showing.chanceOf(count);
            }
        }
        byPlaced = std::move(next);
    }
    return {0, byPlaced.back()};
}

} // namespace

std::optional<Pool> parsePool(std::string_view text)
{
    std::string plain = "+";
    for (const unsigned char c : text) {
        if (!std::isspace(c))
            plain += static_cast<char>(std::toupper(c));
    }
    if (plain.find_first_not_of("0123456789", 1) == std::string::npos)
        plain += 'D';
    Pool pool;
    for (std::string_view rest = plain; !rest.empty();) {
        if (!takeTerm(rest, pool) || pool.test < 1 || std::max({pool.test, pool.bonus, pool.lostDice}) > mostTestDice ||
            pool.modifier != pool.added())
            return std::nullopt;
    }
    return pool;
}

std::string toString(const Pool& pool)
{
    std::string text = std::to_string(pool.test) + 'D';
    const auto append = [&](int amount, std::string_view unit) {
        if (amount != 0)
            text.append(amount > 0 ? "+" : "").append(std::to_string(amount)).append(unit);
    };
    append(pool.bonus, "B");
    append(-pool.lostDice, "D");
    append(pool.modifier, "");
    return text;
}

std::vector<int> roll(const Pool& pool, Generator& generator)
{
    std::vector<int> faces(pool.rolled());
    std::ranges::generate(faces, [&] { return generator.die(6); });
    return faces;
}

int scoreOf(const Pool& pool, std::span<const int> faces)
{
    std::vector<int> best(std::min<std::size_t>(pool.kept(), faces.size()));
    std::ranges::partial_sort_copy(faces, best, std::greater());
    return std::accumulate(best.begin(), best.end(), pool.added());
}

const Spread& spreadOf(const Pool& pool)
{
    static constinit SpreadCache spreads;
    const int packed = (pool.added() + mostModifier) << 16 | pool.rolled() << 8 | pool.kept();
    return spreads.find(packed, [](std::uint32_t key) {
        const Chances modifier(static_cast<int>(key >> 16) - mostModifier, {1});
        return bestOf(static_cast<int>(key >> 8 & 0xff), static_cast<int>(key & 0xff)) + modifier;
    });
}

} // namespace wt::sifrp
