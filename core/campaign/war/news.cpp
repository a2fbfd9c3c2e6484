#include "core/campaign/war/news.h"

#include "core/campaign/war/players.h"

namespace wt {
namespace {

bool isSeen(const Campaign& campaign, qint64 id)
{
    if (const Army* army = campaign.armies.find({id}))
        return knowledgeOf(campaign, *army) == Knowledge::Known;
    if (const Place* place = campaign.places.find({id}))
        return !place->hidden;
    if (const Leader* leader = campaign.leaders.find({id}))
        return !leader->hidden;
    if (const Battle* battle = campaign.battles.find({id}))
        return battle->playersKnow;
    if (const Counter* counter = campaign.counters.find({id}))
        return !counter->hidden;
    return campaign.factions.find({id});
}

bool isTheirs(const Campaign& campaign, qint64 id)
{
    if (const Army* army = campaign.armies.find({id}))
        return isPlayers(campaign, army->faction);
    if (const Place* place = campaign.places.find({id}))
        return isPlayers(campaign, place->holder);
    if (const Leader* leader = campaign.leaders.find({id}))
        return isPlayers(campaign, *leader);
    return isPlayers(campaign, FactionId{id});
}

} // namespace

bool playersSee(const Campaign& campaign, const std::vector<qint64>& subjects)
{
    return std::ranges::all_of(subjects, [&](qint64 id) { return isSeen(campaign, id); });
}

Entry& announce(Draft& draft, Phrase phrase, std::vector<qint64> subjects)
{
    Entry& entry = draft.tell(std::move(phrase), std::move(subjects));
    entry.playersKnow = playersSee(draft, entry.subjects);
    return entry;
}

Entry& confide(Draft& draft, Phrase phrase, std::vector<qint64> subjects)
{
    Entry& entry = announce(draft, std::move(phrase), std::move(subjects));
    entry.playersKnow = entry.playersKnow && !entry.subjects.empty() && isTheirs(draft, entry.subjects.front());
    return entry;
}

} // namespace wt
