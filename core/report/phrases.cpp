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
    return filled(QCoreApplication::translate("Phrases", text, nullptr, phrase.count.value_or(-1)), args);
}

} // namespace wt
