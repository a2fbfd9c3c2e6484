#pragma once

#include "core/campaign/campaign.h"
#include "core/campaign/record.h"
#include "ui/paper/card_pages.h"

namespace wt::paper {

/// What a battle system prints by itself, and what it adds to the paper that all systems share.
class SystemPaper {
public:
    virtual ~SystemPaper() = default;

    virtual void addBlankSheet(Booklet& booklet) const = 0;
    /// Filled in for a battle that has yet to begin.
    virtual void addArmySheet(Booklet& booklet, const Campaign& campaign, ArmyId army) const = 0;
    /// It must show nothing that the other side keeps secret.
    virtual void addBattleSheet(Booklet& booklet, const Battle& battle, const Record& record, int side) const = 0;
    /// What one side needs.
    virtual std::vector<PlayingCard> deck(const Settings& settings) const = 0;

    virtual std::vector<Talent> talents(const Settings& settings, const Leader& leader) const = 0;
    /// Its armies have a disposition, and its leaders a talent for each action.
    virtual bool hasDisposition() const = 0;
    virtual BattleSummary summary(const Record& record) const = 0;
};

} // namespace wt::paper
