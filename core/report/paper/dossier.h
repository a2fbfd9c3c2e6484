#pragma once

#include "core/campaign/draft.h"

#include <QCoreApplication>

namespace wt {

enum class Reader { Gm, Players };

/// All that one reader may be shown. Paper is made from a dossier alone, so the players' never meets a secret.
class Dossier {
    Q_DECLARE_TR_FUNCTIONS(Dossier)

public:
    /// With no campaign: the standard rules.
    Dossier() = default;
    Dossier(const Campaign& campaign, Draft::RecordSource records, Reader reader);

    Reader reader() const { return m_reader; }
    const Campaign& campaign() const { return m_campaign; }
    /// Throws Error for a battle that the reader does not know.
    Record record(BattleId battle) const;
    /// Whether the reader may see its units and leaders.
    bool opens(const Army& army) const;
    bool opens(const BattleSide& side) const;
    /// Throws Error for an army that the reader may not see into.
    const Army& army(ArmyId id) const;
    /// The side that the players fight on, if they do.
    std::optional<int> playersSide(const Battle& battle) const;

private:
    bool isPlayersSide(const BattleSide& side) const;

    Campaign m_campaign;
    Draft::RecordSource m_records;
    Reader m_reader = Reader::Gm;
};

/// The newest that has got past its muster, or else the newest. Null if there is none.
const Battle* latestBattleOf(const Campaign& campaign);

} // namespace wt
