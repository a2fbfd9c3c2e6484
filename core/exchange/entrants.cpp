#include "core/exchange/entrants.h"

#include "core/base/folding.h"
#include "core/campaign/terms.h"

namespace wt {

QString nameKey(const QString& name)
{
    static const QString typeset = "‘’“”–—";
    QString key = name.simplified().toCaseFolded();
    for (QChar& letter : key) {
        if (const qsizetype at = letter.unicode() > 0x2000 ? typeset.indexOf(letter) : -1; at >= 0)
            letter = u"''\"\"--"[at];
    }
    return key;
}

std::optional<Arm> armCalled(const QString& word)
{
    // In the order of Arm.
    static const QList<QStringList> words{
        {"infantry", "foot", "melee", "militia", "spearmen", "pikemen", "infanterie"},
        {"archers", "archer", "ranged", "missile", "bowmen", "crossbowmen"},
        {"cavalry", "horse", "mounted", "knights", "riders", "kavallerie", "cavalerie"},
        {"chariots", "chariot"},
        {"artillery", "siege", "machinery", "artillerie"},
        {"vehicles", "vehicle", "armored", "tanks"},
        {"ships", "ship", "fleet", "naval", "navy"},
        {"other"},
    };
    const QString plain = folded(word);
    // "Mounted archers" are cavalry, and "heavy foot" infantry.
    for (const QString& part : QStringList{plain} + plain.split(u' ')) {
        for (int i = 0; i < words.size(); ++i) {
            if (const auto arm = static_cast<Arm>(i); words[i].contains(part) || part == folded(nameOf(arm)))
                return arm;
        }
    }
    return std::nullopt;
}

} // namespace wt
