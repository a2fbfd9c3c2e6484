#include "core/report/phrases.h"

#include "core/base/text.h"

#include <QCoreApplication>
#include <QHash>

namespace wt {
namespace {

const char* textOf(const QString& kind)
{
    static const QHash<QString, const char*> texts = [] {
        QHash<QString, const char*> all;
        for (const std::span<const Wording> topic : {
                 battleWordings(),
                 chronicleWordings(),
                 rosterWordings(),
                 warWordings(),
             }) {
            for (const Wording& wording : topic)
                all.insert(QLatin1String(wording.kind), wording.text);
        }
        return all;
    }();
    return texts.value(kind);
}

/// "The relief of Karsk" loses its capital in the middle of an English sentence. "The Long Night" is a name, and keeps
/// it.
void lowerBattleName(const QString& kind, QStringList& args)
{
    static const QHash<QString, int> places{
        {"battle.changed-sides", 2}, {"battle.closed", 0},         {"battle.compromise", 0},
        {"battle.joined", 2},        {"battle.leader-killed", 1},  {"battle.leader-returned", 1},
        {"battle.leader-taken", 1},  {"battle.leader-wounded", 2}, {"battle.left", 1},
        {"battle.shown", 0},         {"career.fighting", 1}};
    const int place = places.value(kind, -1);
    const QString name = args.value(place);
    if (name.size() > 4 && name.startsWith(u"The ") && name[4].isLower())
        args[place][0] = u't';
}

} // namespace

QString words(const Phrase& phrase)
{
    const char* text = textOf(phrase.kind);
    if (!text) {
        qWarning("No wording for the phrase %s", qPrintable(phrase.kind));
        return (QStringList{phrase.kind} + phrase.args).join(u' ');
    }
    QStringList args = phrase.args;
    for (QString& arg : args) {
        if (arg.startsWith(term({})) && textOf(arg.sliced(1)))
            arg = words({arg.sliced(1)});
    }
    const QString pattern = QCoreApplication::translate("Phrases", text, nullptr, phrase.count.value_or(-1));
    if (pattern == QLatin1String(text))
        lowerBattleName(phrase.kind, args);
    return filled(pattern, args);
}

} // namespace wt
