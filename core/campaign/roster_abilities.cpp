#include "core/campaign/roster_abilities.h"

#include "core/base/error.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <set>

namespace wt {

QStringList abilityNames(const Campaign& campaign)
{
    std::set<std::string_view> names{"Agility",        "Artillerist", "Astrology", "Circles",   "Command",
                                     "Conspicuous",    "Engineering", "Faith",     "Foraging",  "Forte",
                                     "Fortifications", "Health",      "Logistics", "Munitions", "Oratory",
                                     "Perception",     "Power",       "Resources", "Riding",    "Rituals",
                                     "Siege Engineer", "Sorcery",     "Speed",     "Steel",     "Strategy",
                                     "Surgery",        "Survival",    "Tactics",   "Trapper",   "Will"};
    for (const Leader& leader : campaign.leaders) {
        for (const bw::Ability& ability : leader.abilities.all())
            names.insert(ability.name);
    }
    QStringList sorted;
    for (const std::string_view name : names)
        sorted << QString::fromUtf8(QByteArrayView(name));
    sorted.sort(Qt::CaseInsensitive);
    return sorted;
}

std::vector<bw::Ability> parseAbilities(const QString& text, const QStringList& known)
{
    static const QRegularExpression separator("[,;\n]");
    static const QRegularExpression nameAndRating(R"(^(.+?)[ :]+([bgwBGW]? ?\d+!?)$)");
    std::vector<bw::Ability> abilities;
    for (const QString& piece : text.split(separator)) {
        const QString typed = piece.simplified();
        if (typed.isEmpty())
            continue;
        const QRegularExpressionMatch match = nameAndRating.match(typed);
        const std::optional<bw::Rating> rating = bw::parseRating(match.captured(2).toStdString());
        if (!rating)
            throw Error(QCoreApplication::translate("Roster", "“%1” is not a name and a rating, such as Command B4.")
                            .arg(typed));
        const auto spelt = std::ranges::find_if(
            known, [&](const QString& name) { return name.compare(match.captured(1), Qt::CaseInsensitive) == 0; });
        abilities.push_back({(spelt == known.end() ? match.captured(1) : *spelt).toStdString(), *rating});
    }
    return abilities;
}

} // namespace wt
