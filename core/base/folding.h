#pragma once

#include <QStringList>

/// Text as a search compares it.
namespace wt {

/// Its words without case, accents or punctuation, one space apart: "O'Brién" is "o brien".
/// In a script that is written without spaces, each character is a word.
QString folded(const QString& text);

/// The line of `text` that holds most of what was `sought`, cut so that the first such word comes early.
QString excerpt(const QString& text, const QString& sought);

} // namespace wt
