#include "core/systems/engine/hosts.h"

#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/recovery.h"
#include "core/rules/common/names.h"
#include "core/systems/common/roll_call.h"

namespace wt::engine {
namespace {

void callNames(const Campaign& campaign, Host& host)
{
    const force::NameList wereAway = std::exchange(host.away, {});
    for (force::Leader& leader : host.forces.leaders) {
        const Leader* real = campaign.leaders.find({leader.source});
        const bool isThere = real && real->status == LeaderStatus::Active &&
                             std::ranges::count(host.forces.armies, real->army.value) > 0;
        if (isThere) {
            leader.wounds.clear();
            std::ranges::transform(real->wounds, std::back_inserter(leader.wounds), &Wound::severity);
        } else if (leader.source != 0 || containsName(wereAway, leader.name)) {
            host.away.push_back(leader.name);
        }
    }
}

void untie(Footing& footing)
{
    for (Host& host : footing.sides)
        wt::untie(host.forces);
}

void untie(Saying& saying)
{
    for (Word& word : saying.words) {
        if (auto* person = std::get_if<Person>(&word))
            person->source = 0;
    }
}

void untie(Roll& roll)
{
    untie(roll.title);
    for (Saying& term : roll.terms)
        untie(term);
    if (roll.tested)
        roll.tested->source = 0;
}

} // namespace

void updateHosts(const Campaign& campaign, const Battle& battle, bool begun, Hosts& sides)
{
    for (const int side : bothSides) {
        Host& host = sides[side];
        if (host.forces.armies.empty())
            continue;
        host.forces = forcesFrom(campaign, host.forces);
        callNames(campaign, host);
        std::erase_if(host.defiances, [&](const Defiance& each) {
            return each.mettle != Mettle::GoOn && each.day != campaign.today();
        });
        if (begun)
            continue;
        const Place* place = campaign.places.find(battle.place);
        const Siege* siege = siegeAt(campaign, battle.place);
        host.walls = place && battle.wallsHeldBy == side   ? place->fort
                     : siege && battle.linesHeldBy == side ? siege->lines
                                                           : 0;
        std::vector<ArmyId> armies;
        armies.reserve(host.forces.armies.size());
        for (const force::Source army : host.forces.armies)
            armies.push_back({army});
        host.hardship = 0;
        for (const Hardship& hardship : hardshipsOf(campaign, armies))
            host.hardship = std::min(host.hardship - hardship.disposition, 99);
    }
}

void describeIn(Battle& battle, const Fight& fight)
{
    const Course& progress = fight.progress();
    if (battle.isOpen())
        battle.stage = progress.outcome ? Stage::Decided : progress.begun ? Stage::Fighting : Stage::Muster;
    battle.winner = progress.outcome ? progress.outcome->winner : std::nullopt;
    battle.days = progress.turn * battle.volleyDays;
    battle.midExchange = progress.begun && !progress.outcome && !fight.rulebook().stages()[progress.stage].isRestful;
    for (const int side : bothSides) {
        battle.sides[side].armies.clear();
        for (const force::Source army : fight.now().sides()[side].forces.armies)
            battle.sides[side].armies.push_back({army});
    }
}

Fight untied(const Fight& fight)
{
    Footing opening = fight.opening();
    untie(opening);
    Fight alone(fight.rulebook(), opening, fight.table());
    for (int i = 0; i < fight.stepCount(); ++i) {
        Step step = fight.step(i);
        step.effects = {};
        if (step.footing)
            untie(*step.footing);
        if (step.ruling && step.ruling->footing)
            untie(*step.ruling->footing);
        for (Note& note : step.report.notes)
            untie(note.saying);
        for (Roll& roll : step.report.rolls)
            untie(roll);
        alone.append(step);
    }
    alone.lay(alone.table());
    return alone;
}

std::string renamed(const Host& before, const Host& now, const std::string& leader)
{
    const int index = indexOfName(before.forces.leaders, leader);
    return index >= 0 && index < std::ssize(now.forces.leaders) ? now.forces.leaders[index].name : leader;
}

const Leader* leaderBehind(const Campaign& campaign, const Host& host, const std::string& name)
{
    const int index = indexOfName(host.forces.leaders, name);
    return index < 0 ? nullptr : campaign.leaders.find({host.forces.leaders[index].source});
}

int ratingIn(const Ratings& ratings, const RatingSpec& spec, std::optional<int> usual)
{
    return std::clamp(ratings.value(spec.key).toInt(usual.value_or(spec.usual.toInt())), spec.least, spec.most);
}

} // namespace wt::engine
