#pragma once

#include <QString>
#include <QStringList>

#include <functional>
#include <optional>
#include <string>

namespace wt {

/// The rules keep their text as UTF-8.
inline QString qs(const std::string& text)
{
    return QString::fromStdString(text);
}

/// Reads "1200", "1,200", "1.200", "1 200" and "1'200" alike. A fraction such as "1.5" is no whole number.
std::optional<qint64> parseWholeNumber(const QString& text);

/// The code of the language that words are shown in: "en".
QString languageOfWords();

/// With the user's digit grouping.
QString number(qint64 value);
/// "+2", "−1".
QString signedNumber(int value);
/// A share of 1, to one decimal: "58.3%".
QString percent(double share);
/// "a, b and c", in the user's language.
QString listed(const QStringList& items);

/// `name`, or the first of "name 2", "name 3"... that is not taken.
QString unusedName(const QString& name, const std::function<bool(const QString&)>& isTaken);

/// Puts `args` in place of %1 to %9 in one pass, so that a "%2" inside someone's name stays as typed.
QString filled(const QString& pattern, const QStringList& args);

} // namespace wt
