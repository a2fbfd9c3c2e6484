#pragma once

#include "core/systems/engine/fight.h"
#include "ui/battle/board.h"
#include "ui/paper/system_paper.h"

/// A battle for those who only look: on the player screen, in a replay and on paper.
namespace wt::engine {

/// The battle as it was when that many turns were over.
Fight fightAt(const Rulebook& rulebook, const Record& record, int moment);
/// All of a board but the system's own picture.
Board boardOf(const Battle& battle, const Fight& fight);

class EnginePaper : public paper::SystemPaper {
public:
    explicit EnginePaper(const Rulebook& rulebook) : m_rulebook(rulebook) {}

    void addBlankSheet(paper::Booklet& booklet) const final;
    void addArmySheet(paper::Booklet& booklet, const Campaign& campaign, ArmyId army) const final;
    void addBattleSheet(paper::Booklet& booklet, const Battle& battle, const Record& record, int side) const final;
    std::vector<paper::PlayingCard> deck(const Settings&) const override { return {}; }
    std::vector<Talent> talents(const Settings& settings, const Leader& leader) const override;
    bool hasDisposition() const override { return false; }
    BattleSummary summary(const Record& record) const final;

protected:
    /// With no position, a blank one. It must show nothing that the other side keeps secret.
    virtual void addSheet(paper::Booklet& booklet, const Position* position, int side, const QString& battle) const = 0;

private:
    const Rulebook& m_rulebook;
};

} // namespace wt::engine
