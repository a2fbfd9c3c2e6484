#pragma once

#include "core/campaign/draft.h"

/// What an army finds where it stands, and what the GM can make of it short of a battle or a siege.
namespace wt {

struct Encounter {
    /// Nothing, where there is nobody and nothing hostile.
    std::optional<DecisionKind> kind;
    PlaceId place;                ///< Nothing on a route.
    std::vector<ArmyId> friends;  ///< The army itself first, then those that would fight beside it.
    std::vector<ArmyId> foes;     ///< One side of enemies in the field, free to fight.
    std::vector<ArmyId> garrison; ///< Enemies behind the walls.
    bool hostilePlace = false;
    SiegeId siege;
    BattleId battle; ///< One that is being fought here by others.
};

Encounter encounterOf(const Campaign& campaign, ArmyId army);
bool isMeeting(DecisionKind kind);

/// Puts what the army finds before the GM, if it finds anything and is not part of a pending meeting already.
void lookAround(Draft& draft, ArmyId army);
/// The same on request, for an army that was left standing beside its enemies. Throws Error if there are none.
DecisionId confront(Draft& draft, ArmyId army);
/// The GM has answered for all who are in it.
void closeMeeting(Draft& draft, const Encounter& encounter);

// Each of these answers a pending meeting.
/// All go on with their orders.
void letPass(Draft& draft, DecisionId meeting);
/// The army stays, and may meet whoever is left when the battle is over.
void waitOut(Draft& draft, DecisionId meeting);
/// Both sides halt.
void parley(Draft& draft, DecisionId meeting, const QString& terms);
/// The army and its friends fall back, or else their foes do: behind their own walls if they stand before them.
void withdraw(Draft& draft, DecisionId meeting, bool foes);
/// Marches into a hostile place that nobody defends.
void occupy(Draft& draft, DecisionId meeting);

/// Where an army would withdraw to, if anywhere.
PlaceId refugeOf(const Campaign& campaign, const Army& army);

} // namespace wt
