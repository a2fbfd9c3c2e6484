#include "core/exchange/foundry.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/exchange/loose_json.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace wt {
namespace {

/// It was `data` before Foundry 10.
QJsonValue dataOf(const QJsonValue& document)
{
    return document[u"system"].isObject() ? document[u"system"] : document[u"data"];
}

class ActorReader {
    Q_DECLARE_TR_FUNCTIONS(ActorReader)

public:
    ActorReader(const QJsonValue& actor, QStringList& skipped)
        : leader{actor[u"name"].toString().simplified()}, m_skipped(skipped)
    {
        const QJsonValue data = dataOf(actor);
        for (const QString name :
             {"Will", "Perception", "Agility", "Speed", "Power", "Forte", "Health", "Steel", "Circles", "Resources"})
            rate(name, data[name.toLower()]);
        // Faith, Greed and their like.
        for (const QJsonValue& custom : {data[u"custom1"], data[u"custom2"]})
            rate(custom[u"name"].toString().simplified(), custom);
        readSkills(actor[u"items"].toArray());
        const std::optional<double> stored = actor[u"type"] == "npc" ? looseNumber(data[u"hesitation"]) : std::nullopt;
        if (stored) {
            leader.hesitation = std::clamp(static_cast<int>(*stored), 0, bw::mostExponent);
        } else if (const std::optional<bw::Rating> will = leader.abilities.find("Will")) {
            constexpr std::array lessForShade{0, 2, 3};
            leader.hesitation = std::max(0, 10 - will->exponent - lessForShade[static_cast<int>(will->shade)]);
        }
    }

    static QString objectionTo(const QJsonValue& actor)
    {
        const QString name = actor[u"name"].toString().simplified();
        if (name.isEmpty())
            return tr("An actor has no name.");
        if (actor[u"type"] != "character" && actor[u"type"] != "npc")
            return tr("%1 is not a person: its type is “%2”.").arg(name, actor[u"type"].toString());
        if (!dataOf(actor)[u"will"].isObject() || !dataOf(actor)[u"forte"].isObject())
            return tr("%1 is not an actor of Foundry’s Burning Wheel system.").arg(name);
        return {};
    }

    LeaderEntrant leader;

private:
    void readSkills(const QJsonArray& items)
    {
        QStringList trainings;
        QStringList unlearned;
        for (const QJsonValue item : items) {
            if (item[u"type"] != "skill")
                continue;
            const QString name = item[u"name"].toString().simplified();
            const QJsonValue skill = dataOf(item);
            if (looseFlag(skill[u"learning"]))
                unlearned << name;
            else if (looseFlag(skill[u"training"]))
                trainings << name;
            else
                rate(name, skill);
        }
        if (!trainings.isEmpty())
            m_skipped << tr("%1: trainings are not skills: %2.").arg(leader.name, listed(trainings));
        if (!unlearned.isEmpty())
            m_skipped << tr("%1 has yet to learn %2.").arg(leader.name, listed(unlearned));
    }

    void rate(const QString& name, const QJsonValue& ability)
    {
        if (name.isEmpty() || !ability.isObject())
            return;
        if (leader.abilities.all().size() >= mostActorAbilities)
            throw Error(tr("%1 has more than the limit of %2 abilities.").arg(leader.name, number(mostActorAbilities)));
        const std::optional<double> exponent = looseNumber(ability[u"exp"]);
        const QString typed = ability[u"shade"].toString().trimmed().left(1) + QString::number(exponent.value_or(-1));
        std::optional<bw::Rating> rating = bw::parseRating(typed.toStdString());
        if (!rating) {
            m_skipped << tr("%1 has no rating in %2.").arg(leader.name, name);
            return;
        }
        rating->open = looseFlag(ability[u"open"]) && !bw::isAlwaysOpenEnded(name.toStdString());
        leader.abilities.set(name.toStdString(), *rating);
    }

    QStringList& m_skipped;
};

} // namespace

bool isFoundryActor(const QJsonValue& file)
{
    const QJsonValue first = file.isArray() ? file[0] : file;
    return first[u"type"].isString() && dataOf(first).isObject();
}

Entrants readFoundryActors(const QJsonValue& file)
{
    const QJsonArray actors = file.isArray() ? file.toArray() : QJsonArray{file};
    if (actors.size() > mostActors)
        throw Error(ActorReader::tr("It holds more than the limit of %1 actors.").arg(number(mostActors)));
    Entrants found;
    for (const QJsonValue actor : actors) {
        if (const QString objection = ActorReader::objectionTo(actor); !objection.isEmpty())
            found.skipped << objection;
        else
            found.leaders.push_back(ActorReader(actor, found.skipped).leader);
    }
    if (found.leaders.empty())
        throw Error(found.skipped.value(0));
    return found;
}

} // namespace wt
