#pragma once

#include "core/exchange/imports/intake.h"
#include "core/exchange/imports/parcel.h"

/// How each kind of file goes into a campaign.
namespace wt {

/// `title` names the troops that the file puts in no army.
void takeEntrants(Intake& intake, const Entrants& entrants, const QString& title);
void takeWorld(Intake& intake, const azgaar::World& world, const QSet<int>& statesLeftOut);
/// It stands by itself, with no army of the campaign's. One that is over comes closed.
void takeBattle(Intake& intake, const BattleFile& file, const QString& key, const QString& title);
/// The factions, map, forces and battles of another campaign.
void takeCampaign(Intake& intake, const Draft& other);

/// Lays the picture under the map, unless the GM has another there.
void takeGround(Intake& intake, const QByteArray& picture, Point size);
/// Between factions that the file has just brought, or found again.
void takeRelation(Intake& intake, FactionId one, FactionId other, Relation relation);

} // namespace wt
