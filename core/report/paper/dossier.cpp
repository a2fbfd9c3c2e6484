#include "core/report/paper/dossier.h"

#include "core/base/error.h"
#include "core/campaign/war/players.h"
#include "core/systems/systems.h"

namespace wt {

Dossier::Dossier(const Campaign& campaign, Draft::RecordSource records, Reader reader)
    : m_campaign(reader == Reader::Players ? whatPlayersKnow(campaign) : campaign), m_records(std::move(records)),
      m_reader(reader)
{
    if (reader == Reader::Players) {
        m_records = [campaign, all = m_records](BattleId battle) {
            return systemOf(campaign.battles[battle].system).forPlayers(campaign, all(battle));
        };
    }
}

Record Dossier::record(BattleId battle) const
{
    return m_records(m_campaign.battles[battle].id);
}

bool Dossier::opens(const Army& army) const
{
    return m_reader == Reader::Gm || isPlayers(m_campaign, army.faction);
}

bool Dossier::opens(const BattleSide& side) const
{
    return m_reader == Reader::Gm || isPlayersSide(side);
}

const Army& Dossier::army(ArmyId id) const
{
    if (const Army* army = m_campaign.armies.find(id); m_reader == Reader::Players && (!army || !opens(*army)))
        throw Error(tr("This army is not the players’ own, so they may not see its units and leaders."));
    return m_campaign.armies[id];
}

std::optional<int> Dossier::playersSide(const Battle& battle) const
{
    for (const int side : {0, 1}) {
        if (isPlayersSide(battle.sides[side]))
            return side;
    }
    return std::nullopt;
}

bool Dossier::isPlayersSide(const BattleSide& side) const
{
    return !side.armies.empty() && std::ranges::all_of(side.armies, [this](ArmyId id) {
        const Army* army = m_campaign.armies.find(id);
        return army && isPlayers(m_campaign, army->faction);
    });
}

const Battle* latestBattleOf(const Campaign& campaign)
{
    const Battle* latest = nullptr;
    for (const Battle& battle : campaign.battles) {
        if (!latest || battle.stage != Stage::Muster || latest->stage == Stage::Muster)
            latest = &battle;
    }
    return latest;
}

} // namespace wt
