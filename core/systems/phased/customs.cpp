#include "core/systems/phased/customs.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/rules/common/names.h"
#include "core/systems/engine/words.h"

#include <QCoreApplication>
#include <QDir>

namespace wt::json {

static const Fields& schema(Tag<phased::Customs>)
{
    using phased::Customs;
    static const Fields all{field<&Customs::scenarios>("scenarios"),
                            field<&Customs::casualties>("casualties").within(0, 100)};
    return all;
}

} // namespace wt::json

namespace wt::phased {

Customs customsOf(const Settings& settings)
{
    return json::read<Customs>(settings.systems.value(systemId).toObject());
}

void setCustoms(Settings& settings, const Customs& customs)
{
    for (int i = 0; i < std::ssize(customs.scenarios); ++i) {
        const Scenario& scenario = customs.scenarios[i];
        if (scenario.name.empty() || indexOfName(customs.scenarios, scenario.name) != i)
            throw Error(QCoreApplication::translate("PhasedAssault", "Each scenario needs a name of its own."));
        explaining(rulebook(), [&] { Rules::verify({}, {.scenario = scenario}); });
    }
    settings.systems.insert(systemId, json::write(customs));
    customsOf(settings);
}

const std::vector<Scenario>& templates()
{
    static const std::vector<Scenario> all = [] {
        std::vector<Scenario> found;
        for (const QFileInfo& file : QDir(":/scenarios").entryInfoList(QDir::Files, QDir::Name))
            found.push_back(json::decode<Scenario>(readFile(file.filePath())));
        return found;
    }();
    return all;
}

void adopt(const Scenario& scenario, Terms& terms)
{
    const bool hadBlocks = std::exchange(terms.scenario, scenario).hasBlocks;
    terms.approach = 0;
    terms.heroLeads = false;
    terms.qualities.clear();
    for (const int side : bothSides) {
        if (scenario.hasBlocks)
            terms.sides[side].block = scenario.blocks[terms.roleOf(side)];
        else if (hadBlocks)
            terms.sides[side].block = {};
    }
}

void removeApproach(int approach, Scenario& scenario)
{
    scenario.approaches.erase(scenario.approaches.begin() + approach);
    const auto mend = [&](auto& entries) {
        std::erase_if(entries, [&](const auto& entry) { return entry.when.approach == approach; });
        for (auto& entry : entries)
            entry.when.approach -= entry.when.approach > approach ? 1 : 0;
    };
    mend(scenario.modifiers);
    mend(scenario.reminders);
}

QStringList remindersFor(const Terms& terms, const State& state)
{
    const Moment now = !state.progress.begun                                         ? Moment::Muster
                       : state.progress.outcome || state.stage() == Stage::Reckoning ? Moment::End
                                                                                     : Moment::Fighting;
    QStringList texts;
    for (const Reminder& reminder : terms.scenario.reminders) {
        if (reminder.moment == now && holds(reminder.when, terms, state, reminder.role ^ terms.attacker) &&
            (reminder.quality.empty() || containsName(terms.qualities, reminder.quality)))
            texts << qs(reminder.text);
    }
    return texts;
}

} // namespace wt::phased
