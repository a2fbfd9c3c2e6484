#include "core/report/career.h"

#include "core/base/text.h"
#include "core/campaign/roster.h"
#include "core/report/phrases.h"
#include "core/systems/systems.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct Careers {
    Q_DECLARE_TR_FUNCTIONS(Careers)
};

QString counted(const std::map<QString, int>& counts)
{
    QStringList parts;
    for (const auto& [kind, count] : counts)
        parts << Careers::tr("%1 %2", "a count of tests or points, and their kind").arg(number(count), kind);
    return parts.join(", ");
}

bool isAmong(const Entry& entry, std::initializer_list<const char*> kinds)
{
    return std::ranges::any_of(kinds, [&](const char* kind) { return entry.phrase.kind == QLatin1String(kind); });
}

void addBattle(Career& career, const Annals& annals, const Leader& leader, const Battle& battle)
{
    Phrase fought{battle.stage < Stage::Decided ? "career.fighting" : "career.drew", {leader.name, battle.name}};
    if (battle.winner)
        fought = {"career.won", {leader.name, battle.name, battle.sides[*battle.winner].name}};
    Tally tally;
    for (const Mark& mark : systemOf(battle.system).marks(annals.record(battle.id))) {
        if (mark.leader == leader.id) {
            tally.add(mark);
            career.tally.add(mark);
        }
    }
    ++career.battles;
    // A career is read from its end, so the tests come out under their battle.
    if (!tally.empty())
        career.events.push_back(
            {{}, battle.day, {"career.marks", {tally.lines().join(" · ")}}, subjects(battle.id), false, true});
    career.events.push_back({{}, battle.day, fought, subjects(battle.id), true, true});
}

} // namespace

void Tally::add(const Mark& mark)
{
    m_counts[mark.ability][mark.kind] += mark.count;
}

QList<std::pair<QString, QString>> Tally::tests() const
{
    QList<std::pair<QString, QString>> all;
    for (const auto& [ability, counts] : m_counts) {
        if (!ability.isEmpty())
            all.emplaceBack(ability, counted(counts));
    }
    return all;
}

QString Tally::spent() const
{
    const auto points = m_counts.find({});
    return points == m_counts.end() ? QString() : counted(points->second);
}

QStringList Tally::lines() const
{
    QStringList lines;
    for (const auto& [ability, counts] : tests())
        lines << Careers::tr("%1: %2").arg(ability, counts);
    if (!spent().isEmpty())
        lines << Careers::tr("Spent: %1").arg(spent());
    return lines;
}

std::optional<Mark> markIn(const Entry& entry)
{
    if (!isAmong(entry, {"test.passed", "test.failed", "test.spent"}) || entry.subjects.empty())
        return std::nullopt;
    const QStringList& args = entry.phrase.args;
    if (isAmong(entry, {"test.spent"}))
        return Mark{
            {entry.subjects.front()}, 0, {}, words({"career.marks", {args.value(1)}}), entry.phrase.count.value_or(1)};
    return Mark{{entry.subjects.front()}, 0, args.value(1), words({"career.marks", {args.value(3)}})};
}

Career careerOf(const Annals& annals, LeaderId id)
{
    Career career;
    const Leader& leader = annals.campaign.leaders[id];
    std::vector<qint64> battles = battlesOf(annals.campaign, id.value);
    // Each battle goes in where it began: ids follow the order in which things happened on one day.
    const auto addBattlesBefore = [&](Day day, qint64 next) {
        for (; !battles.empty(); battles.pop_back()) {
            const Battle& battle = annals.campaign.battles[{battles.back()}];
            if (std::pair(battle.day, battle.id.value) > std::pair(day, next))
                return;
            addBattle(career, annals, leader, battle);
        }
    };
    for (const Entry& entry : annals.entries) {
        if (std::ranges::count(entry.subjects, id.value) == 0)
            continue;
        addBattlesBefore(entry.day, entry.id.value);
        const std::optional<Mark> mark = markIn(entry);
        if (mark && mark->leader == id)
            career.tally.add(*mark);
        const bool isWound = isAmong(entry, {"leader.wounded", "battle.leader-wounded"});
        career.wounds += isWound ? 1 : 0;
        career.captures += isAmong(entry, {"leader.captive", "battle.leader-taken", "captive.held"}) ? 1 : 0;
        if (entry.story || mark || isWound ||
            isAmong(entry,
                    {"leader.added", "leader.army", "leader.army.none", "battle.leader-healed", "roster.renamed"}))
            career.events.push_back(entry);
    }
    addBattlesBefore(mostDay + 1, 0);
    return career;
}

} // namespace wt
