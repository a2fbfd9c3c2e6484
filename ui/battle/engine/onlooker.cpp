#include "ui/battle/engine/onlooker.h"

#include "core/systems/engine/engine_counsel.h"
#include "core/systems/engine/hosts.h"
#include "ui/battle/engine/roll_row.h"

namespace wt::engine {
namespace {

struct Onlooker {
    Q_DECLARE_TR_FUNCTIONS(Onlooker)
};

} // namespace

Fight fightAt(const Rulebook& rulebook, const Record& record, int moment)
{
    Fight fight(rulebook, record);
    if (const int steps = fight.stepsBy(moment); steps < fight.stepCount()) {
        fight.truncate(steps);
        fight.setTable({});
    }
    return fight;
}

Board boardOf(const Battle& battle, const Fight& fight)
{
    const Rulebook& rulebook = fight.rulebook();
    Board board{.progress = progressOf(rulebook, fight.now()),
                .history = fight.history(),
                .strengthName = rulebook.strengthName(),
                .turnName = rulebook.turnName(fight.progress().turn)};
    const bool isPast = fight.table() == Table() && !fight.progress().outcome && fight.progress().turn > 0;
    board.headline = isPast ? board.turnName : board.progress;
    for (const int side : bothSides)
        board.sides[side] = {.name = qs(fight.now().sides()[side].name), .colour = QColor(battle.sides[side].colour)};
    const std::vector<Roll>* rolls = &fight.table().rolls;
    for (int i = 0; i < fight.stepCount(); ++i) {
        board.log.push_back(linesOf(rulebook, fight.step(i).report));
        if (fight.table().rolls.empty() && fight.progressBefore(i).turn + 1 >= fight.progress().turn &&
            !fight.step(i).report.rolls.empty())
            rolls = &fight.step(i).report.rolls;
    }
    // A board shows each side's last two, so a long list ends at the roll that is due.
    std::array<bool, 2> isDue{};
    for (const Roll& roll : *rolls) {
        const int side = roll.answer.call.side;
        if (isDue[side] && board.sides[side].rolls.size() >= 2)
            continue;
        isDue[side] = !roll.score();
        const QString result = roll.score()                  ? describeScore(roll)
                               : roll.veiled && !roll.target ? Onlooker::tr("to roll")
                                                             : describePool(roll);
        board.sides[side].rolls.push_back({Onlooker::tr("%1: %2").arg(words(rulebook, roll.title), result),
                                           diceOf(roll), oddsOf(rulebook, *rolls, &roll - rolls->data())});
    }
    return board;
}

void EnginePaper::addBlankSheet(paper::Booklet& booklet) const
{
    addSheet(booklet, nullptr, 0, {});
}

void EnginePaper::addArmySheet(paper::Booklet& booklet, const Campaign& campaign, ArmyId army) const
{
    // As it would stand against its own like, so that nothing is ticked for it.
    Footing footing;
    for (Host& host : footing.sides)
        host = {campaign.nameOf(army).toStdString(), {.armies = {army.value}}};
    updateHosts(campaign, {}, false, footing.sides);
    m_rulebook.arrange(campaign, {}, nullptr, false, footing);
    const Position position{footing, m_rulebook.opening(footing)};
    addSheet(booklet, &position, 0, {});
}

void EnginePaper::addBattleSheet(paper::Booklet& booklet, const Battle& battle, const Record& record, int side) const
{
    const Fight fight(m_rulebook, record);
    addSheet(booklet, &fight.now(), side, battle.name);
}

std::vector<Talent> EnginePaper::talents(const Settings&, const Leader& leader) const
{
    std::vector<Talent> all;
    for (const RatingSpec& spec : m_rulebook.needs().ratings) {
        if (spec.owner == RatingSpec::Owner::Leader)
            all.push_back({spec.label, leader.ratings.value(spec.key).toVariant().toString()});
    }
    return all;
}

BattleSummary EnginePaper::summary(const Record& record) const
{
    const Fight fight(m_rulebook, record);
    const Position& now = fight.now();
    BattleSummary summary{.outcome = progressOf(m_rulebook, now),
                          .muster = m_rulebook.muster(now),
                          .turns = {{{}, qs(now.sides()[0].name), qs(now.sides()[1].name)}},
                          .turnsName = Onlooker::tr("As it went"),
                          .strengthName = m_rulebook.strengthName(),
                          .strength = fight.history()};
    summary.turns[0][0] = Onlooker::tr("After");
    if (fight.progress().outcome)
        summary.spoils = m_rulebook.figures(now);
    for (int turn = 1; turn < std::ssize(summary.strength); ++turn)
        summary.turns << QStringList{m_rulebook.turnName(turn), number(summary.strength[turn][0]),
                                     number(summary.strength[turn][1])};
    return summary;
}

} // namespace wt::engine
