#include "core/base/text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace wt {

std::optional<qint64> parseWholeNumber(const QString& text)
{
    static const QRegularExpression whole(QStringLiteral(
        R"(^([-+\x{2212}]?)(\d{1,15}|[1-9]\d{0,2}([,.' \x{a0}\x{202f}\x{2019}])\d{3}(?:\3\d{3}){0,3})(?:[.,]00?)?$)"));
    const QRegularExpressionMatch match = whole.match(text.trimmed());
    if (!match.hasMatch())
        return std::nullopt;
    const qint64 value = match.captured(2).removeIf([](QChar c) { return !c.isDigit(); }).toLongLong();
    return match.captured(1).isEmpty() || match.captured(1) == u'+' ? value : -value;
}

QString languageOfWords()
{
    //: The code of the language of this translation, as in its file's name: de or fr.
    return QCoreApplication::translate("Language", "en");
}

QString number(qint64 value)
{
    return QLocale().toString(value);
}

QString signedNumber(int value)
{
    return (value < 0 ? QChar(0x2212) : QChar(u'+')) + number(std::abs(value));
}

QString percent(double share)
{
    const QLocale locale;
    const bool isWhole = std::lround(share * 1000) % 10 == 0;
    return locale.toString(share * 100, 'f', isWhole ? 0 : 1) + locale.percent();
}

QString listed(const QStringList& items)
{
    return QLocale().createSeparatedList(items);
}

QString unusedName(const QString& name, const std::function<bool(const QString&)>& isTaken)
{
    QString candidate = name;
    for (int copy = 2; isTaken(candidate); ++copy)
        candidate = name + u' ' + QString::number(copy);
    return candidate;
}

QString filled(const QString& pattern, const QStringList& args)
{
    QString text;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int slot = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : -1;
        if (slot >= 1) {
            text += args.value(slot - 1);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

} // namespace wt
