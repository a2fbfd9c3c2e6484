#include "core/rules/engine/referee.h"

#include "core/rules/common/names.h"

namespace wt::engine {
namespace {

Tester testerOf(const Host& host, const force::Leader* leader, bw::Test test, const force::NameList* among,
                const force::NameList* suited)
{
    Tester tester{leader, std::move(test), {}, leader ? host.woundsOf(*leader) : bw::Wounds(), suited, among};
    tester.skill = skillFor(tester.test, leader ? leader->abilities : bw::Abilities());
    if (!tester.skill.known)
        tester.skill.rating.exponent = assumedExponent;
    tester.dice = ownDice(tester.skill, tester.wounds).total();
    tester.obPenalty = tester.skill.feelsWounds ? tester.wounds.obPenalty() : 0;
    return tester;
}

void addDice(Pool& pool, int dice)
{
    if (auto* wheel = std::get_if<bw::Pool>(&pool))
        wheel->dice = std::max(0, wheel->dice + dice);
    else if (auto* eights = std::get_if<fs3::Pool>(&pool))
        eights->dice += dice;
    else if (auto& summed = std::get<sifrp::Pool>(pool); dice < 0)
        summed = summed.lessDice(-dice);
    else
        summed.test += dice;
}

} // namespace

Tester bestTester(const Host& host, const force::NameList& among, const force::NameList& suited)
{
    const std::vector<force::Actor> actors = host.actors(&among);
    if (actors.empty())
        return testerOf(host, nullptr, {.ability = suited.front()}, &among, &suited);
    const bw::Test test = likeliestTest(actors, suited).value_or(testOf(*actors.front().leader, suited.front()));
    return testerOf(host, host.present(test.leader), test, &among, &suited);
}

Referee::Referee(std::vector<Roll> earlier, Roller roller) : m_earlier(std::move(earlier)), m_roller(std::move(roller))
{
}

Referee::Referee(const std::vector<Answer>& answers, Roller roller) : m_roller(std::move(roller)), m_knowsPools(false)
{
    for (const Answer& answer : answers)
        m_earlier.push_back({answer});
}

Referee::Ask Referee::ask(const char* id, int side, int index, int other) const
{
    Ask ask;
    const Call call{id, side, index, other};
    const Roll* earlier = earlierOf(call);
    ask.m_roll.answer = earlier ? earlier->answer : Answer{call};
    return ask;
}

Tester Referee::testerFor(const Ask& ask, const Host& host, const Tester& usual) const
{
    const std::optional<bw::Test>& chosen = ask.m_roll.answer.test;
    if (!chosen)
        return usual;
    const force::Leader* leader = containsName(*usual.among, chosen->leader) ? host.present(chosen->leader) : nullptr;
    require(leader || m_knowsPools, "engine.not-there", chosen->leader, host.name);
    return leader ? testerOf(host, leader, *chosen, usual.among, usual.suited) : usual;
}

int Referee::roll(Ask& ask, Pool pool, std::optional<int> target)
{
    Roll& roll = ask.m_roll;
    Answer& answer = roll.answer;
    addDice(pool, ask.add(answer.dice, "engine.by-ruling"));
    // As it is rolled, which is also how it reads back from its notation.
    if (auto* summed = std::get_if<sifrp::Pool>(&pool))
        *summed = {summed->testDice(), summed->rolled() - summed->testDice(), summed->testDice() - summed->kept(),
                   summed->added()};
    roll.pool = pool;
    roll.target = target;
    if (const Roll* earlier = earlierOf(answer.call);
        m_knowsPools && answer.thrown.byProgram() && earlier->pool != pool)
        answer.thrown = {};
    if (!roll.score() && m_roller) {
        if (std::optional<Generator> generator = m_roller(roll)) {
            answer.thrown = throwOf(pool, *generator);
            roll.lack = Lack::Nothing;
        }
    }
    // A recorded throw has settled what was not known.
    if (answer.thrown.byProgram())
        roll.lack = Lack::Nothing;
    m_unanswered += roll.isAnswered() ? 0 : 1;
    ask.m_place = report.rolls.size();
    report.notes.push_back({{}, answer.call.side, Audience::All, static_cast<int>(ask.m_place)});
    report.rolls.push_back(roll);
    return roll.score().value_or(0);
}

int Referee::roll(Ask& ask, const Tester& tester, int dice, std::optional<int> ob)
{
    Roll& asked = ask.m_roll;
    asked.tested = Tested{tester.test,
                          ownDice(tester.skill, tester.wounds),
                          tester.leader ? tester.leader->source : 0,
                          {},
                          *tester.suited,
                          *tester.among};
    if (!tester.skill.known && tester.leader && asked.lack == Lack::Nothing)
        asked.lack = Lack::Ability;
    const int successes = roll(ask, tester.poolWith(dice), ob);
    if (ob)
        earn(ask, *ob);
    return successes;
}

void Referee::earn(const Ask& ask, int ob)
{
    Roll& roll = report.rolls[ask.m_place];
    if (roll.lack == Lack::Nothing)
        roll.tested->earned = bw::difficultyOf(std::get<bw::Pool>(roll.pool).dice - roll.tested->own.artha(), ob);
}

const Roll* Referee::earlierOf(const Call& call) const
{
    const auto found = std::ranges::find_if(m_earlier, [&](const Roll& roll) { return roll.answer.call == call; });
    return found == m_earlier.end() ? nullptr : &*found;
}

} // namespace wt::engine
