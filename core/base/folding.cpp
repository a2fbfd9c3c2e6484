#include "core/base/folding.h"

#include <algorithm>

namespace wt {
namespace {

/// For the letters that Unicode does not take apart.
const char* plainSpelling(char32_t letter)
{
    switch (letter) {
    case U'ß':
        return "ss";
    case U'æ':
        return "ae";
    case U'œ':
        return "oe";
    case U'þ':
        return "th";
    case U'ø':
        return "o";
    case U'ł':
        return "l";
    case U'đ':
    case U'ð':
        return "d";
    case U'ı':
        return "i";
    default:
        return nullptr;
    }
}

bool standsAlone(char32_t character)
{
    switch (QChar::script(character)) {
    case QChar::Script_Han:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
    case QChar::Script_Thai:
    case QChar::Script_Lao:
    case QChar::Script_Khmer:
    case QChar::Script_Myanmar:
        return true;
    default:
        return QChar::category(character) == QChar::Symbol_Other;
    }
}

} // namespace

QString folded(const QString& text)
{
    QString words;
    words.reserve(text.size());
    for (const char32_t character : text.normalized(QString::NormalizationForm_KD).toCaseFolded().toUcs4()) {
        if (QChar::isMark(character))
            continue;
        if (const char* spelling = plainSpelling(character))
            words += QLatin1String(spelling);
        else if (standsAlone(character))
            words.append(u' ').append(QStringView(QChar::fromUcs4(character))).append(u' ');
        else if (QChar::isLetterOrNumber(character))
            words += QStringView(QChar::fromUcs4(character));
        else
            words += u' ';
    }
    return words.simplified();
}

QString excerpt(const QString& text, const QString& sought)
{
    constexpr int mostWordsBefore = 8;
    constexpr int shortLine = 80;
    const QStringList wanted = folded(sought).split(u' ', Qt::SkipEmptyParts);
    const auto score = [&](const QString& part) {
        const QString words = u' ' + folded(part);
        return std::ranges::count_if(wanted, [&](const QString& word) { return words.contains(u' ' + word); });
    };
    QString best;
    qsizetype bestScore = -1;
    for (const QString& line : text.split(u'\n')) {
        if (const qsizetype found = score(line); found > bestScore) {
            best = line.simplified();
            bestScore = found;
        }
        if (bestScore == wanted.size())
            break;
    }
    if (best.size() <= shortLine)
        return best;
    const QStringList words = best.split(u' ');
    const qsizetype first = std::ranges::find_if(words, score) - words.begin();
    return first <= mostWordsBefore || first == words.size() ? best : "…" + words.mid(first - 3).join(u' ');
}

} // namespace wt
