#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/rules/common/names.h"
#include "core/systems/engine/disclosure.h"
#include "core/systems/engine/engine_counsel.h"
#include "core/systems/engine/file.h"
#include "core/systems/engine/hosts.h"
#include "core/systems/engine/umpire.h"
#include "core/systems/engine/words.h"

namespace wt::engine {
namespace {

class EngineSystem : public System {
    Q_DECLARE_TR_FUNCTIONS(Marker)

public:
    explicit EngineSystem(const Rulebook& rulebook) : m_rulebook(rulebook) {}

    QString id() const override { return m_rulebook.id(); }
    QString name() const override { return m_rulebook.name(); }
    QString suits() const override { return m_rulebook.suits(); }
    Needs needs() const override { return m_rulebook.needs(); }

    void begin(Draft& draft, BattleId battle) const override { Umpire::begin(m_rulebook, draft, battle); }
    void adopt(Draft& draft, BattleId id, const Record& record) const override
    {
        const Fight fight = untied(Fight(m_rulebook, record));
        Battle& battle = draft.battles.edit(id);
        for (const int side : bothSides)
            battle.sides[side].name = qs(fight.opening().sides[side].name);
        describeIn(battle, fight);
        draft.setRecord(id, fight.record());
    }

    void follow(Draft& draft, BattleId battle) const override { Umpire(m_rulebook, draft, battle).follow(); }
    void join(Draft& draft, BattleId battle, ArmyId army, int side) const override
    {
        Umpire(m_rulebook, draft, battle).follow(army, side);
    }
    void leave(Draft& draft, BattleId battle, ArmyId army) const override
    {
        Umpire(m_rulebook, draft, battle).follow({}, 0, army);
    }

    Verdict verdict(const Record& record) const override
    {
        const Fight fight(m_rulebook, record);
        Verdict verdict = m_rulebook.verdict(fight.now());
        if (!fight.progress().outcome || !fight.progress().outcome->winner)
            verdict.aim = Aim::None;
        for (const int side : bothSides)
            verdict.walls[side] = fight.now().sides()[side].walls;
        return verdict;
    }

    Record forPlayers(const Campaign& campaign, const Record& record) const override
    {
        return disclose(campaign, Fight(m_rulebook, record)).record();
    }

    std::vector<LogLine> log(const Record& record) const override
    {
        std::vector<LogLine> lines;
        for (Passage& passage : passages(record, [](int) { return true; }))
            std::ranges::move(passage.lines, std::back_inserter(lines));
        return lines;
    }

    std::vector<Passage> passages(const Record& record, const std::function<bool(int)>& isWanted) const override
    {
        const Fight fight(m_rulebook, record);
        std::vector<Passage> all;
        for (int i = 0; i < fight.stepCount(); ++i) {
            if (!isWanted(Fight::partOf(i)))
                continue;
            const Course& after = fight.progressBefore(i + 1);
            all.push_back({Fight::partOf(i), after.turn, linesOf(m_rulebook, fight.step(i).report)});
            if (after.begun)
                all.back().standing = m_rulebook.strength(fight.before(i + 1));
        }
        return all;
    }

    std::vector<Mark> marks(const Record& record) const override
    {
        const Fight fight(m_rulebook, record);
        std::vector<Mark> all;
        for (int i = 0; i < fight.stepCount(); ++i) {
            const auto add = [&](force::Source leader, const QString& ability, const QString& kind, int count) {
                if (leader != 0 && count > 0)
                    all.push_back({{leader}, Fight::partOf(i), ability, kind, count});
            };
            for (const Roll& roll : fight.step(i).report.rolls) {
                if (!roll.tested)
                    continue;
                const auto& [test, own, leader, earned, suited, among] = *roll.tested;
                const bw::Details& details = roll.answer.thrown.details;
                add(leader, abilityOf(test), earned ? nameOf(*earned) : QString(), earned ? 1 : 0);
                add(leader, {}, tr("Fate"), details.fate ? 1 : 0);
                add(leader, {}, tr("Persona"), test.persona);
                add(leader, {}, tr("Deeds"), test.deeds + details.deedsRerolls);
            }
            // By the name that they had then.
            const auto sourceOf = [&](int side, const std::string& name) {
                const Position then = fight.before(i);
                const force::Leader* leader = then.sides()[side].present(name);
                return leader ? leader->source : 0;
            };
            for (const Harm& harm : fight.step(i).report.harms) {
                if (needs().abilities && harm.fate == Fate::Wounded && harm.severity > bw::Severity::Superficial)
                    add(sourceOf(harm.side, harm.leader), "Steel", tr("for a wound"), 1);
            }
            if (const std::optional<Ruling>& ruling = fight.step(i).ruling;
                ruling && ruling->attempt && ruling->attempt->artha) {
                const Attempt& attempt = *ruling->attempt;
                add(sourceOf(attempt.side, attempt.leader), {},
                    attempt.mettle == Mettle::ShrugOff ? tr("Fate") : tr("Persona"), 1);
            }
        }
        return all;
    }

    QString progress(const Record& record) const override
    {
        return progressOf(m_rulebook, Fight(m_rulebook, record).now());
    }
    void verify(const Record& record) const override { Fight(m_rulebook, record).table(); }
    Record readFile(const QJsonObject& file, qint64 seed, ReadTo stop) const override
    {
        return readFight(m_rulebook, file, seed, stop).record();
    }
    QJsonObject writeFile(const Record& record) const override { return writeFight(Fight(m_rulebook, record)); }
    QJsonObject results(const Record& record) const override { return resultsOf(Fight(m_rulebook, record)); }
    QString reference(const Settings& settings) const override { return m_rulebook.reference(settings); }
    const Counsel& counsel() const override { return *m_counsel; }

private:
    const Rulebook& m_rulebook;
    std::unique_ptr<Counsel> m_counsel = counselFor(m_rulebook);
};

} // namespace

std::unique_ptr<System> systemFor(const Rulebook& rulebook)
{
    return std::make_unique<EngineSystem>(rulebook);
}

} // namespace wt::engine
