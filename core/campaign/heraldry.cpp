#include "core/campaign/heraldry.h"

namespace wt {
namespace {

QString leastUsed(const Campaign& campaign, const QStringList& choices, QString Faction::* member)
{
    const auto uses = [&](const QString& choice) { return std::ranges::count(campaign.factions, choice, member); };
    return *std::ranges::min_element(choices, {}, uses);
}

} // namespace

const QStringList& factionColours()
{
    static const QStringList colours{"#5b9bd5", "#e07b4f", "#6db58a", "#b086d6", "#d9667f",
                                     "#4fb8bd", "#b8a94a", "#8f9bb3", "#b5835a", "#8a8ee8"};
    return colours;
}

const QStringList& emblems()
{
    static const QStringList names{"tower", "sun", "oak", "crown", "wave", "star", "moon", "key", "flame", "arrow"};
    return names;
}

Faction newFaction(const Campaign& campaign, const QString& name)
{
    return {.name = name,
            .colour = leastUsed(campaign, factionColours(), &Faction::colour),
            .emblem = leastUsed(campaign, emblems(), &Faction::emblem)};
}

} // namespace wt
