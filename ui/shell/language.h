#pragma once

#include <QStringList>

namespace wt {

/// The codes of the languages that the program speaks: "de".
QStringList languages();
/// In that language itself: "Deutsch".
QString nameOfLanguage(const QString& code);

/// Words, numbers and dates from now on follow that language or, with no code, the system's.
void applyLanguage(const QString& code);

} // namespace wt
