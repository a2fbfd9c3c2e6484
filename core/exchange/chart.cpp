#include "core/exchange/chart.h"

#include "core/campaign/campaign_json.h"

namespace wt::json {

static const Fields& schema(Tag<Realm>)
{
    static const Fields all{field<&Realm::colour>("colour"), field<&Realm::loops>("loops")};
    return all;
}

static const Fields& schema(Tag<Chart>)
{
    static const Fields all{
        field<&Chart::size, &Point::x>("width").within(1, 10'000'000).required(),
        field<&Chart::size, &Point::y>("height").within(1, 10'000'000).required(),
        field<&Chart::shores>("shores"),
        field<&Chart::rivers>("rivers"),
        field<&Chart::borders>("borders"),
        field<&Chart::realms>("realms"),
        field<&Chart::heights>("heights").within(0, 100),
    };
    return all;
}

} // namespace wt::json

namespace wt {

std::optional<int> Chart::heightAt(Point point) const
{
    const auto pick = [](const auto& items, double share) -> const auto& {
        return items[static_cast<std::size_t>(std::clamp(share * items.size(), 0.0, items.size() - 1.0))];
    };
    if (heights.empty() || pick(heights, point.y / size.y).empty())
        return std::nullopt;
    return pick(pick(heights, point.y / size.y), point.x / size.x);
}

QByteArray encodeChart(const Chart& chart)
{
    return json::encode(chart);
}

bool isChart(const QByteArray& picture)
{
    return picture.startsWith('{');
}

Chart decodeChart(const QByteArray& picture)
{
    return json::decode<Chart>(picture);
}

} // namespace wt
