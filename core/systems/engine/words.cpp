#include "core/systems/engine/words.h"

#include "core/base/text.h"
#include "core/campaign/terms.h"

#include <QCoreApplication>

namespace wt::engine {
namespace {

struct EngineWords {
    Q_DECLARE_TR_FUNCTIONS(EngineWords)
};

constexpr Wording commonWordings[]{
    {"no", QT_TRANSLATE_NOOP("Sayings", "No")},
    {"yes", QT_TRANSLATE_NOOP("Sayings", "Yes")},
    {"engine.by-ruling", QT_TRANSLATE_NOOP("Sayings", "%1 by ruling")},
    {"engine.note", QT_TRANSLATE_NOOP("Sayings", "Note: %1"), LineKind::Aside},
    {"engine.reason", QT_TRANSLATE_NOOP("Sayings", "The GM rules: %1"), LineKind::Ruling},
    {"engine.scene", QT_TRANSLATE_NOOP("Sayings", "Scene: %1")},
    {"engine.set", QT_TRANSLATE_NOOP("Sayings", "%1, by the GM’s word. %2: %3."), LineKind::Ruling},
    {"engine.reinforced", QT_TRANSLATE_NOOP("Sayings", "Reinforcements come up for %1.")},
    {"engine.soldiers", QT_TRANSLATE_N_NOOP("Sayings", "%1 now has %n soldier(s).")},
    {"engine.gone", QT_TRANSLATE_NOOP("Sayings", "%1 is out of the battle.")},
    {"engine.returned", QT_TRANSLATE_NOOP("Sayings", "%1 is back in the battle.")},
    {"engine.wounds-changed", QT_TRANSLATE_NOOP("Sayings", "The wounds of %1 have changed.")},
    {"engine.wounded", QT_TRANSLATE_NOOP("Sayings", "%1 is wounded: %2.")},
    {"engine.killed", QT_TRANSLATE_NOOP("Sayings", "%1 is killed.")},
    {"engine.taken", QT_TRANSLATE_NOOP("Sayings", "%1 is taken captive.")},
    {"roll.health", QT_TRANSLATE_NOOP("Sayings", "%1 tests Health")},
    {"engine.shrugs", QT_TRANSLATE_NOOP("Sayings", "%1 shrugs off the +1 Ob until nightfall."), LineKind::Ruling},
    {"engine.grits", QT_TRANSLATE_NOOP("Sayings", "%1 ignores one lost die until nightfall."), LineKind::Ruling},
    {"engine.fate-shrugs", QT_TRANSLATE_NOOP("Sayings", "%1 spends Fate to shrug off the +1 Ob until nightfall."),
     LineKind::Ruling},
    {"engine.persona-grits", QT_TRANSLATE_NOOP("Sayings", "%1 spends Persona to ignore one lost die until nightfall."),
     LineKind::Ruling},
    {"engine.too-painful", QT_TRANSLATE_NOOP("Sayings", "The pain is too much for %1.")},
    {"engine.incapacitated",
     QT_TRANSLATE_NOOP("Sayings", "%1 is incapacitated, and out of action unless the GM lets them go on."),
     LineKind::Ruling},
    {"engine.dying", QT_TRANSLATE_NOOP("Sayings", "%1 is dying, and lives only by spending a Persona point.")},
    {"engine.let-go-on", QT_TRANSLATE_NOOP("Sayings", "%1 goes on, though incapacitated."), LineKind::Ruling},
    {"engine.nothing-to-defy", QT_TRANSLATE_NOOP("Sayings", "%1 has no wound that this could help with now.")},
    {"engine.concedes", QT_TRANSLATE_NOOP("Sayings", "%1 concedes.")},
    {"engine.wins", QT_TRANSLATE_NOOP("Sayings", "%1 wins"), LineKind::Heading},
    {"engine.drawn", QT_TRANSLATE_NOOP("Sayings", "Neither side wins"), LineKind::Heading},
    {"engine.goes-on", QT_TRANSLATE_NOOP("Sayings", "The fighting goes on."), LineKind::Ruling},
    {"engine.over", QT_TRANSLATE_NOOP("Sayings", "The battle is over.")},
    {"engine.not-begun", QT_TRANSLATE_NOOP("Sayings", "The battle has not begun. Edit its terms instead.")},
    {"engine.too-long", QT_TRANSLATE_NOOP("Sayings", "A battle can have at most %1 steps.")},
    {"engine.orders-unfit",
     QT_TRANSLATE_NOOP("Sayings", "The orders do not have one entry for each of those who take part.")},
    {"engine.not-there", QT_TRANSLATE_NOOP("Sayings", "%2 has nobody named “%1” who can take part in this.")},
    {"engine.no-reason", QT_TRANSLATE_NOOP("Sayings", "An override needs a reason, for the log.")},
    {"engine.no-such-dial", QT_TRANSLATE_NOOP("Sayings", "“%1” is nothing that an override can set.")},
    {"engine.out-of-range", QT_TRANSLATE_NOOP("Sayings", "%1 must be from %2 to %3.")},
};

const Wording* wordingOf(const Rulebook& rulebook, const std::string& id)
{
    for (const std::span<const Wording> table : {rulebook.wordings(), std::span<const Wording>(commonWordings)}) {
        if (const auto found = std::ranges::find_if(table, [&](const Wording& each) { return id == each.id; });
            found != table.end())
            return &*found;
    }
    return nullptr;
}

QString spell(const Rulebook& rulebook, const Word& word)
{
    if (const int* plain = std::get_if<int>(&word))
        return number(*plain);
    if (const auto* text = std::get_if<std::string>(&word))
        return qs(*text);
    if (const auto* withSign = std::get_if<Signed>(&word))
        return signedNumber(withSign->number);
    if (const auto* person = std::get_if<Person>(&word))
        return qs(person->name);
    const std::string& id = std::get<Keyword>(word).id;
    for (const bw::Severity severity : bw::severities) {
        if (id.starts_with("wound.") && qs(id.substr(6)) == json::write(severity).toString())
            return nameOf(severity);
    }
    return words(rulebook, Saying{id});
}

QString smallPrintOf(const Rulebook& rulebook, const Roll& roll)
{
    QStringList terms;
    for (const Term& term : termsOf(rulebook, roll))
        terms << term.text;
    QStringList faces;
    const bw::Details& details = roll.answer.thrown.details;
    for (const int face : details.faces)
        faces << QString::number(face);
    QStringList parts{terms.join(u", "),
                      faces.isEmpty() ? QString() : EngineWords::tr("rolled %1").arg(faces.join(u' ')),
                      details.fate ? EngineWords::tr("Fate spent") : QString(),
                      details.deedsRerolls > 0 ? EngineWords::tr("Deeds spent on a reroll") : QString(),
                      qs(roll.answer.reason),
                      roll.tested && roll.tested->earned
                          ? EngineWords::tr("test earned: %1").arg(nameOf(*roll.tested->earned))
                          : QString()};
    parts.removeAll(QString());
    return parts.join(u" · ");
}

QString needing(const Roll& roll)
{
    return roll.target ? EngineWords::tr("needing %1").arg(number(*roll.target)) : QString();
}

} // namespace

QString words(const Rulebook& rulebook, const Saying& saying)
{
    QStringList blanks;
    for (const Word& word : saying.words)
        blanks << spell(rulebook, word);
    const Wording* wording = wordingOf(rulebook, saying.id);
    if (!wording)
        return (QStringList{u'[' + qs(saying.id) + u']'} + blanks).join(u' ');
    const int* count = saying.words.empty() ? nullptr : std::get_if<int>(&saying.words.back());
    const bool counts = count && std::string_view(wording->text).find("%n") != std::string_view::npos;
    return filled(QCoreApplication::translate("Sayings", wording->text, nullptr, counts ? *count : -1), blanks);
}

std::vector<Term> termsOf(const Rulebook& rulebook, const Roll& roll)
{
    std::vector<Term> terms;
    if (const std::optional<Tested>& tested = roll.tested)
        terms = ownTermsOf(tested->test, tested->own, roll.lack != Lack::Ability, tested->test.untrained,
                           roll.target.has_value());
    for (const Saying& term : roll.terms) {
        const auto* amount = term.words.empty() ? nullptr : std::get_if<Signed>(&term.words.front());
        // What raises a target hurts as much as what takes dice away.
        terms.push_back({words(rulebook, term), {}, amount && (amount->number < 0) != term.id.starts_with("target.")});
    }
    return terms;
}

QString describePool(const Roll& roll)
{
    const bool isKnown = !roll.veiled && roll.lack != Lack::Ability;
    const QString target = number(roll.target.value_or(0));
    if (roll.veiled && roll.target)
        return needing(roll);
    if (const auto* wheel = std::get_if<bw::Pool>(&roll.pool)) {
        const QString dice = isKnown ? number(wheel->dice) : "?";
        return roll.target && roll.lack != Lack::Hesitation ? EngineWords::tr("%1D against Ob %2").arg(dice, target)
                                                            : EngineWords::tr("%1D").arg(dice);
    }
    if (const auto* eights = std::get_if<fs3::Pool>(&roll.pool)) {
        const QString dice = isKnown ? number(eights->rolled()) : "?";
        return roll.target ? EngineWords::tr("%1d8, needing %2").arg(dice, target) : EngineWords::tr("%1d8").arg(dice);
    }
    const QString dice = isKnown ? qs(toString(std::get<sifrp::Pool>(roll.pool))) : EngineWords::tr("%1D").arg("?");
    return roll.target ? EngineWords::tr("%1 against %2").arg(dice, target) : dice;
}

QString describeScore(const Roll& roll)
{
    const int score = roll.score().value_or(0);
    if (std::holds_alternative<sifrp::Pool>(roll.pool))
        return EngineWords::tr("a total of %1").arg(number(score));
    return std::holds_alternative<bw::Pool>(roll.pool) ? EngineWords::tr("%n success(es)", nullptr, score)
                                                       : EngineWords::tr("%n hit(s)", nullptr, score);
}

QString describeLack(const Roll& roll)
{
    const bw::Test test = roll.tested.value_or(Tested()).test;
    return EngineWords::tr("What is %1's %2?")
        .arg(qs(test.leader), roll.lack == Lack::Hesitation ? EngineWords::tr("Hesitation") : qs(test.ability));
}

std::string missingIn(const Hosts& sides, const Roll& roll)
{
    const bw::Test test = roll.tested.value_or(Tested()).test;
    const force::Leader* leader = sides[roll.answer.call.side].present(test.leader);
    const std::vector<std::string> parts = bw::partsOf(test.ability);
    return leader && leader->abilities.find(parts.front()) ? parts.back() : parts.front();
}

std::vector<LogLine> linesOf(const Rulebook& rulebook, const Report& report)
{
    std::vector<LogLine> lines;
    for (const Note& note : report.notes) {
        const std::optional<int> side = note.side == nobody ? std::nullopt : std::optional(note.side);
        if (!note.roll) {
            const Wording* wording = wordingOf(rulebook, note.saying.id);
            lines.push_back({wording ? wording->kind : LineKind::Plain, words(rulebook, note.saying), side});
            continue;
        }
        const Roll& roll = report.rolls[*note.roll];
        const QString title = words(rulebook, roll.title);
        const bool hasPool = !roll.veiled && roll.lack != Lack::Ability;
        const QString pool = hasPool ? describePool(roll) : needing(roll);
        lines.push_back({LineKind::Plain,
                         pool.isEmpty() ? EngineWords::tr("%1: %2.").arg(title, describeScore(roll))
                                        : EngineWords::tr("%1, %2: %3.").arg(title, pool, describeScore(roll)),
                         side});
        if (const QString small = smallPrintOf(rulebook, roll); !small.isEmpty())
            lines.push_back({LineKind::Aside, small, side});
    }
    return lines;
}

QString progressOf(const Rulebook& rulebook, const Position& position)
{
    const std::optional<Outcome>& outcome = rulebook.progress(position.state).outcome;
    if (!outcome)
        return rulebook.describe(position);
    return words(rulebook,
                 outcome->winner ? say("engine.wins", position.sides()[*outcome->winner].name) : say("engine.drawn"));
}

} // namespace wt::engine
