#include "core/campaign/war/trials.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/campaign_json.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/news.h"
#include "core/campaign/war/recovery.h"
#include "core/campaign/war/sieges.h"
#include "core/campaign/war/supply.h"

#include <QCoreApplication>

#include <cmath>

namespace wt {
namespace {

using Skills = std::initializer_list<const char*>;

/// Gives the test to whoever has the most dice in any of those skills. False if nobody has one.
bool chooseTester(const Campaign& campaign, Decision& test, const std::vector<ArmyId>& armies, Skills skills)
{
    int best = 0;
    for (const Leader& leader : campaign.leaders) {
        if (std::ranges::find(armies, leader.army) == armies.end() || leader.status != LeaderStatus::Active)
            continue;
        for (const char* skill : skills) {
            const int exponent = leader.abilities.find(skill).value_or(bw::Rating()).exponent;
            if (const int dice = exponent - tally(leader.wounds).diceLost(exponent); dice > best) {
                best = dice;
                test.leader = leader.id;
                test.army = leader.army;
                test.text = QLatin1String(skill);
            }
        }
    }
    return best > 0;
}

/// The commander of the first army, or else any of its leaders, or else nobody by name.
void leaveToCommander(const Campaign& campaign, Decision& test, const std::vector<ArmyId>& armies, const char* ability)
{
    test.text = QLatin1String(ability);
    if (armies.empty())
        return;
    test.army = armies.front();
    const std::vector<const Leader*> leaders = leadersOf(campaign, test.army);
    if (const auto active = std::ranges::find(leaders, LeaderStatus::Active, &Leader::status); active != leaders.end())
        test.leader = (*active)->id;
}

bw::Throw rollOf(const Campaign& campaign, const Decision& test, const TrialDice& dice, const TrialAnswer& answer)
{
    const Leader* leader = campaign.leaders.find(test.leader);
    // Two wounds that fall due together must not share their dice.
    const auto wounds = leader && test.trial == Trial::Health ? std::ssize(leader->wounds) : 0;
    Generator generator(campaign.settings().seed,
                        {test.day, static_cast<int>(test.trial), test.army.value, test.place.value, test.leader.value,
                         static_cast<int>(test.severity), wounds});
    bw::Pool pool = dice.pool;
    pool.dice += answer.extraDice + answer.persona + answer.deeds * dice.pool.dice;
    bw::Throw thrown = bw::roll(pool, generator);
    if (answer.fate && thrown.successes < dice.ob && bw::fateHelps(pool, thrown))
        bw::spendFate(pool, thrown, generator);
    return thrown;
}

void settle(Draft& draft, const Decision& test, const TrialAnswer& answer)
{
    const TrialDice dice = diceFor(draft, test);
    const bw::Throw thrown = answer.successes ? bw::Throw{answer.successes} : rollOf(draft, test, dice, answer);
    const int successes = thrown.successes.value_or(0);
    const int fate = (answer.successes ? answer.fate : thrown.details.fate) ? 1 : 0;
    const bool passed = successes >= dice.ob;
    const QString who = test.leader ? draft.nameOf(test.leader)
                        : test.army ? draft.nameOf(test.army)
                                    : draft.nameOf(test.place);
    const bw::Difficulty difficulty = bw::difficultyOf(dice.pool.dice + answer.extraDice, dice.ob);
    confide(draft,
            {passed ? "test.passed" : "test.failed",
             {who, test.text, number(dice.ob), term("test." + json::write(difficulty).toString())},
             successes},
            subjects(test.leader, test.army, test.place))
        .story = false;
    for (const auto& [kind, points] :
         {std::pair{"test.persona", answer.persona}, {"test.deeds", answer.deeds}, {"test.fate", fate}}) {
        if (points > 0)
            confide(draft, {"test.spent", {who, term(kind)}, points}, subjects(test.leader)).story = false;
    }
    if (test.trial == Trial::Forage)
        reckonRations(draft, test.army, passed);
    else if (test.trial == Trial::Health && passed)
        healWound(draft, test.leader, test.severity, test.day);
    else if (const Siege* siege = siegeAt(draft, test.place))
        settleSiegeTest(draft, siege->id, test, passed);
}

void call(Draft& draft, Decision test)
{
    test.kind = DecisionKind::Test;
    test.day = draft.today();
    if (test.leader && !draft.leaders[test.leader].player.isEmpty())
        draft.add(std::move(test));
    else
        settle(draft, test, {});
}

} // namespace

void callForForaging(Draft& draft, ArmyId army)
{
    const WarRules& rules = draft.rules();
    Decision test{.army = army,
                  .trial = Trial::Forage,
                  .text = "Foraging",
                  .ob = draft.calendar().isWinter(draft.today()) ? rules.winterForageOb : rules.forageOb};
    chooseTester(draft, test, {army}, {"Foraging"});
    call(draft, test);
}

void callForSiegeTest(Draft& draft, SiegeId id, Trial trial)
{
    const Siege& siege = draft.sieges[id];
    const WarRules& rules = draft.rules();
    const int walls = draft.places[siege.place].fort;
    Decision test{.place = siege.place, .trial = trial};
    const auto assign = [&](const std::vector<ArmyId>& armies, Skills skills) {
        if (!chooseTester(draft, test, armies, skills))
            leaveToCommander(draft, test, armies, *skills.begin());
    };
    if (trial == Trial::Bombard) {
        assign(siege.besiegers, {"Artillerist", "Siege Engineer"});
        test.ob = std::max(1, static_cast<int>(std::ceil(walls * rules.bombardOb - 1e-6)));
    } else if (trial == Trial::Lines) {
        assign(siege.besiegers, {"Fortifications", "Rude Carpentry"});
        test.ob = siege.building;
    } else if (trial == Trial::Repair) {
        assign(garrisonOf(draft, siege.place),
               {"Fortifications", "Engineering", "Logistics", "Survival", "Bastions of Hatred", "Hallmaster"});
        test.ob = std::min(walls + 1, rules.mostRepairOb);
    } else {
        leaveToCommander(draft, test, garrisonOf(draft, siege.place), "Steel");
        const Leader* leader = draft.leaders.find(test.leader);
        test.ob = (leader ? bw::hesitationOf(leader->hesitation, leader->abilities) : std::nullopt)
                      .value_or(rules.unknownHesitation);
    }
    call(draft, test);
}

void callForHealth(Draft& draft, LeaderId leader, bw::Severity severity)
{
    call(draft, {.leader = leader,
                 .trial = Trial::Health,
                 .text = "Health",
                 .ob = bw::recoveryOb(severity),
                 .severity = severity});
}

TrialDice diceFor(const Campaign& campaign, const Decision& test)
{
    const Leader nobody;
    const Leader& leader = test.leader ? campaign.leaders[test.leader] : nobody;
    bw::Test asked{.ability = test.text.toStdString()};
    if (const std::string_view root = bw::rootOf(asked.ability); !leader.abilities.find(asked.ability) && !root.empty())
        asked = {.ability = std::string(root), .untrained = true};
    bw::Skill skill = bw::skillFor(asked, leader.abilities);
    if (!skill.known)
        skill.rating.exponent =
            test.trial == Trial::Forage ? campaign.rules().forageDice : campaign.rules().unknownDice;
    const bw::Wounds wounds = tally(leader.wounds);
    const bw::OwnDice own = bw::ownDice(skill, wounds);
    const int penalty = skill.feelsWounds && test.trial != Trial::Steel ? wounds.obPenalty() : 0;
    return {qs(asked.ability),
            skill.known,
            skill.untrained,
            -own.wounds,
            {own.total(), skill.rating.shade, skill.rating.open},
            test.ob * (skill.untrained ? 2 : 1) + penalty};
}

void answerTest(Draft& draft, DecisionId id, const TrialAnswer& answer)
{
    constexpr int mostExtraDice = 100;
    const int successes = answer.successes.value_or(0);
    if (successes < 0 || successes > bw::mostSuccesses || answer.extraDice < 0 || answer.extraDice > mostExtraDice)
        throw Error(QCoreApplication::translate("Trials", "Give from 0 to %1 successes, and from 0 to %2 extra dice.")
                        .arg(number(bw::mostSuccesses), number(mostExtraDice)));
    if (answer.persona < 0 || answer.persona > bw::mostPersona || answer.deeds < 0 || answer.deeds > bw::mostDeeds)
        throw Error(
            QCoreApplication::translate("Trials", "A test can take %1 Persona and %2 Deeds points, and no more.")
                .arg(number(bw::mostPersona), number(bw::mostDeeds)));
    const Decision test = draft.decisions[id];
    draft.decisions.remove(id);
    settle(draft, test, answer);
}

} // namespace wt
