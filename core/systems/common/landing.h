#pragma once

#include "core/campaign/draft.h"

namespace wt {

struct LeaderWound {
    LeaderId leader;
    Wound wound;

    bool operator==(const LeaderWound&) const = default;
};

struct LeaderFate {
    LeaderId leader;
    LeaderStatus before = LeaderStatus::Active;

    bool operator==(const LeaderFate&) const = default;
};

/// What a step did to the campaign, so that a retake can take back exactly that.
struct Effects {
    std::vector<LeaderWound> taken;
    std::vector<LeaderWound> healed;
    std::vector<LeaderFate> fates;
    int walls = 0;
    std::vector<EntryId> entries;

    bool operator==(const Effects&) const = default;
};

/// Brings what a step has done to leaders and walls into the campaign.
class Landing {
public:
    Landing(Draft& draft, BattleId battle) : m_draft(draft), m_battle(battle) {}

    void wounds(LeaderId id, const bw::Wounds& before, const bw::Wounds& after);
    void fate(LeaderId id, LeaderStatus status);
    void walls(PlaceId id, int strength);

    Effects effects;

private:
    void record(const Phrase& phrase, qint64 subject, bool story);

    Draft& m_draft;
    BattleId m_battle;
};

void takeBack(Draft& draft, BattleId battle, const Effects& effects);

} // namespace wt
