#include "core/report/recap.h"

#include "core/base/text.h"
#include "core/campaign/chronicle_edits.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/terms.h"
#include "core/campaign/war/players.h"
#include "core/campaign/war/prisoners.h"
#include "core/report/career.h"
#include "core/systems/systems.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct Recap {
    Q_DECLARE_TR_FUNCTIONS(Recap)
};

/// The first part of a battle's record that belongs in the recap, if any does.
std::optional<int> firstPartSince(const Battle& battle, const Since& since)
{
    if (since.night)
        return partsByGameNight(*since.night, battle.id);
    const bool reaches = battle.isOpen() || battle.day + battle.days + battle.daysRested >= since.day;
    return reaches ? std::optional(0) : std::nullopt;
}

std::map<LeaderId, Tally> talliesOf(const Annals& annals, const Since& since)
{
    std::map<LeaderId, Tally> tallies;
    const auto isPlayed = [&](qint64 id) {
        const Leader* leader = annals.campaign.leaders.find({id});
        return leader && !leader->player.isEmpty();
    };
    for (const Battle& battle : annals.campaign.battles) {
        const std::optional<int> first = firstPartSince(battle, since);
        if (!first || std::ranges::none_of(battle.present, isPlayed))
            continue;
        for (const Mark& mark : systemOf(battle.system).marks(annals.record(battle.id))) {
            if (mark.part >= *first && isPlayed(mark.leader.value))
                tallies[mark.leader].add(mark);
        }
    }
    for (const Entry& entry : annals.entries) {
        if (const std::optional<Mark> mark = markIn(entry); mark && isPlayed(mark->leader.value))
            tallies[mark->leader].add(*mark);
    }
    return tallies;
}

QStringList standingOf(const Campaign& campaign)
{
    QStringList lines{Recap::tr("It is %1.").arg(campaign.calendar().text(campaign.today()))};
    for (const Siege& siege : campaign.sieges)
        lines << Recap::tr("%1 has been besieged since %2.")
                     .arg(campaign.nameOf(siege.place), campaign.calendar().text(siege.began));
    for (const Battle& battle : campaign.battles) {
        if (battle.isOpen())
            lines << Recap::tr("%1: %2.").arg(battle.name, outcomeOf(battle));
    }
    for (const Army& army : campaign.armies) {
        if (isPlayers(campaign, army.faction) && isOnMap(army))
            lines << Recap::tr("%1: %2 fit. %3.")
                         .arg(army.name, number(soldiersOf(army.units)), describeWhereabouts(campaign, army));
    }
    for (const Leader& leader : campaign.leaders) {
        if (!leader.player.isEmpty() && !leader.wounds.empty() && leader.status != LeaderStatus::Dead)
            lines << Recap::tr("%1 is wounded: %2.").arg(leader.name, describe(tally(leader.wounds)));
    }
    for (const Prisoners& held : campaign.prisoners) {
        if (held.fate == Fate::Held && held.captor)
            lines << Recap::tr("Held by %1: %2.").arg(campaign.nameOf(held.captor), describe(held));
    }
    return lines;
}

} // namespace

Writing recapOf(const Annals& annals, const Since& since)
{
    const Campaign& campaign = annals.campaign;
    Annals story{campaign};
    std::ranges::copy_if(annals.entries, std::back_inserter(story.entries),
                         [](const Entry& entry) { return entry.story && entry.phrase.kind != gameNightKind; });
    Writing writing = daysOf(story);
    if (writing.empty())
        writing.push_back({Block::Paragraph, Recap::tr("All has been quiet.")});
    writing.insert(writing.begin(), {Block::Title, Recap::tr("Previously, in %1").arg(campaign.settings().name)});

    writing.push_back({Block::Heading, Recap::tr("Where we stand")});
    for (const QString& line : standingOf(campaign))
        writing.push_back({Block::Item, line});

    const std::map<LeaderId, Tally> tallies = talliesOf(annals, since);
    if (!tallies.empty())
        writing.push_back({Block::Heading, Recap::tr("Tests earned and artha spent")});
    for (const auto& [id, tally] : tallies) {
        const Leader& leader = campaign.leaders[id];
        writing.push_back({Block::Subheading, Recap::tr("%1, as %2").arg(leader.player, leader.name)});
        for (const QString& line : tally.lines())
            writing.push_back({Block::Item, line});
    }
    return writing;
}

QString recapKey(const Since& since, bool forPlayers)
{
    return QStringLiteral("%1/%2/%3")
        .arg(since.day)
        .arg(since.night ? since.night->id.value : 0)
        .arg(forPlayers ? "players" : "gm");
}

// The entry's arguments are the key, and then each block: a digit for its kind, and its text.
void keepRecap(Draft& draft, EntryId earlier, const QString& key, const Writing& writing)
{
    QStringList args{key};
    for (const Block& block : writing)
        args << QString::number(block.kind) + block.text;
    Entry& entry = draft.log({recapKind, args}, {});
    if (earlier)
        entry.id = earlier;
}

void dropRecap(Draft& draft, EntryId kept)
{
    draft.removedEntries.push_back(kept);
    draft.label = {"step.recap-reset"};
}

QString keyOfKeptRecap(const Entry& kept)
{
    return kept.phrase.args.value(0);
}

Writing keptRecap(const Entry& kept)
{
    Writing writing;
    for (const QString& block : kept.phrase.args.mid(1))
        writing.push_back({static_cast<Block::Kind>(std::min<int>(block.left(1).toInt(), Block::Item)), block.mid(1)});
    return writing;
}

} // namespace wt
