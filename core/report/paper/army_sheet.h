#pragma once

#include "core/campaign/campaign.h"
#include "core/systems/play_aids.h"

/// An army's sheet and cards, in words.
namespace wt {

struct ArmySheet {
    std::vector<Fact> figures;
    Grid units;    ///< Its last column is for the pencil.
    Grid recovery; ///< Only its header while nobody is hurt.
    std::vector<Fact> notes;
};

ArmySheet sheetOf(const Campaign& campaign, const Army& army);
/// "Commander, played by Ana", "−1D".
QString standingOf(const Campaign& campaign, const Leader& leader);

CardText cardTextOf(const Campaign& campaign, const Leader& leader, const std::vector<Talent>& talents);
CardText cardTextOf(const Campaign& campaign, const Army& army, const Unit& unit);

} // namespace wt
