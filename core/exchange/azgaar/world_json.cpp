#include "core/base/error.h"
#include "core/base/text.h"
#include "core/exchange/azgaar/world.h"
#include "core/exchange/entrants.h"
#include "core/exchange/loose_json.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QVersionNumber>

namespace wt::azgaar {
namespace {

constexpr double milesInDay = 20;
constexpr int cityWalls = 7;
constexpr int keep = 8;
constexpr int walledCitadel = 9;

int whole(const QJsonValue& value)
{
    return static_cast<int>(looseNumber(value).value_or(0));
}

std::optional<Point> pointOf(const QJsonValue& x, const QJsonValue& y)
{
    const Point point{looseNumber(x).value_or(NAN), looseNumber(y).value_or(NAN)};
    return std::abs(point.x) < 1e7 && std::abs(point.y) < 1e7 ? std::optional(point) : std::nullopt;
}

/// It was `cells` before 1.93, and still is in the export of cells alone.
QJsonValue packOf(const QJsonValue& file)
{
    return file[u"pack"].isObject() ? file[u"pack"] : file[u"cells"];
}

class WorldReader {
    Q_DECLARE_TR_FUNCTIONS(WorldReader)

public:
    explicit WorldReader(const QJsonValue& file) : m_settings(file[u"settings"])
    {
        const QJsonValue info = file[u"info"];
        const QJsonValue pack = packOf(file);
        if (!pack[u"burgs"].isArray() || !pack[u"states"].isArray())
            throw Error(tr("It holds no states or burgs. In the generator, save a .map file or export Minimal JSON."));
        world.name = info[u"mapName"].toString().simplified();
        world.seed = info[u"seed"].toVariant().toString().trimmed();
        if (const auto size = pointOf(info[u"width"], info[u"height"]); size && size->x >= 1 && size->y >= 1)
            world.size = *size;
        readScale();
        const std::vector<QJsonValue> states = living(pack[u"states"], mostStates, tr("states"));
        readTroopKinds(states, QVersionNumber::fromString(info[u"version"].toVariant().toString().trimmed()));
        for (const QJsonValue& state : states)
            readState(state);
        for (const QJsonValue& burg : living(pack[u"burgs"], mostBurgs, tr("burgs")))
            readBurg(burg);
        for (const QJsonValue route : pack[u"routes"].toArray())
            readTrack(route);
    }

    World world;

private:
    static void requireAtMost(qsizetype count, int most, const QString& what)
    {
        if (count > most)
            throw Error(tr("The world has more %1 than the limit of %2.").arg(what, number(most)));
    }

    /// All but the placeholder at 0, and those that were removed.
    static std::vector<QJsonValue> living(const QJsonValue& list, int most, const QString& what)
    {
        std::vector<QJsonValue> kept;
        QSet<int> seen{0};
        for (const QJsonValue item : list.toArray()) {
            if (looseFlag(item[u"removed"]) || seen.contains(whole(item[u"i"])))
                continue;
            seen.insert(whole(item[u"i"]));
            kept.push_back(item);
            requireAtMost(std::ssize(kept), most, what);
        }
        return kept;
    }

    static QString nameIn(const QJsonValue& thing)
    {
        const QString name = thing[u"name"].toString().simplified().left(200);
        return name.isEmpty() ? tr("Unnamed %1").arg(whole(thing[u"i"])) : name;
    }

    void readScale()
    {
        static const QHash<QString, double> miles{{"mi", 1},     {"km", 0.621},  {"lg", 3},
                                                  {"vr", 0.663}, {"nmi", 1.151}, {"nlg", 3.452}};
        const QString unit = m_settings[u"distanceUnit"].toString().trimmed().toLower();
        const double scale = looseNumber(m_settings[u"distanceScale"]).value_or(0);
        constexpr double usualScale = 3;
        if (scale < 1e-6)
            world.skipped << tr("The file gives no scale, so a pixel is taken as %1 miles.").arg(usualScale);
        else if (!miles.contains(unit))
            world.skipped << tr("The unit of distance “%1” is taken as a mile.").arg(unit.left(40));
        world.dayLength = milesInDay / (scale < 1e-6 ? usualScale : scale * miles.value(unit, 1));
    }

    void readTroopKinds(const std::vector<QJsonValue>& states, const QVersionNumber& version)
    {
        const QJsonValue options = m_settings[u"options"];
        for (const QJsonValue& list : {options[u"military"], options[u"map"][u"military"][u"units"]}) {
            for (const QJsonValue kind : list.toArray())
                m_arms.insert(kind[u"name"].toString(), armCalled(kind[u"type"].toString()).value_or(Arm::Other));
        }
        // Somewhere between these versions, soldiers began to be counted in points of population.
        bool isInPoints = version >= QVersionNumber(1, 158);
        for (const QJsonValue& state : version >= QVersionNumber(1, 148) ? states : std::vector<QJsonValue>()) {
            for (const QJsonValue regiment : state[u"military"].toArray()) {
                for (const QJsonValue count : regiment[u"u"].toObject())
                    isInPoints = isInPoints || looseNumber(count).value_or(0) != whole(count);
            }
        }
        m_soldiersInPoint = isInPoints ? looseNumber(m_settings[u"populationRate"]).value_or(1000) : 1;
    }

    void readState(const QJsonValue& from)
    {
        static const QRegularExpression plainColour("^#[0-9a-f]{6}$");
        static const QHash<QString, Relation> relations{{"enemy", Relation::AtWar},
                                                        {"ally", Relation::Allied},
                                                        {"vassal", Relation::Allied},
                                                        {"suzerain", Relation::Allied}};
        State state{whole(from[u"i"]), nameIn(from), plainColour.match(from[u"color"].toString().toLower()).captured()};
        const QJsonArray diplomacy = from[u"diplomacy"].toArray();
        for (int other = 1; other < diplomacy.size(); ++other) {
            if (const auto known = relations.find(nameKey(diplomacy[other].toString())); known != relations.end())
                state.relations[other] = *known;
        }
        QSet<int> numbers;
        for (const QJsonValue each : from[u"military"].toArray()) {
            requireAtMost(++m_regiments, mostRegiments, tr("regiments"));
            Regiment regiment{whole(each[u"i"]), nameIn(each), pointOf(each[u"x"], each[u"y"]).value_or(Point{}),
                              looseFlag(each[u"n"]), troopsOf(each[u"u"].toObject())};
            while (numbers.contains(regiment.number))
                regiment.number += mostRegiments;
            numbers.insert(regiment.number);
            state.regiments.push_back(regiment);
        }
        m_states.insert(state.number);
        world.states.push_back(state);
    }

    std::vector<Troops> troopsOf(const QJsonObject& counts) const
    {
        requireAtMost(counts.size(), 100, tr("kinds of troops"));
        std::vector<Troops> troops;
        for (auto count = counts.begin(); count != counts.end(); ++count) {
            const double soldiers = std::round(looseNumber(*count).value_or(0) * m_soldiersInPoint);
            const QString name = count.key().simplified().left(200);
            if (soldiers > mostSoldiers)
                throw Error(tr("A regiment has more than the limit of %1 soldiers.").arg(number(mostSoldiers)));
            if (soldiers >= 1 && !name.isEmpty())
                troops.push_back({name.left(1).toUpper() + name.sliced(1),
                                  m_arms.value(count.key(), armCalled(name).value_or(Arm::Other)),
                                  static_cast<int>(soldiers)});
        }
        std::ranges::stable_sort(troops, std::greater(), &Troops::soldiers);
        return troops;
    }

    void readBurg(const QJsonValue& from)
    {
        const std::optional<Point> at = pointOf(from[u"x"], from[u"y"]);
        if (!at) {
            world.skipped << tr("%1 has no position.").arg(nameIn(from));
            return;
        }
        const bool hasWalls = looseFlag(from[u"walls"]);
        world.burgs.push_back(
            {.number = whole(from[u"i"]),
             .name = nameIn(from),
             .at = *at,
             .state = m_states.contains(whole(from[u"state"])) ? whole(from[u"state"]) : 0,
             .cell = whole(from[u"cell"]),
             .landmass = whole(from[u"feature"]),
             .fort = looseFlag(from[u"citadel"]) ? (hasWalls ? walledCitadel : keep) : (hasWalls ? cityWalls : 0),
             .isCapital = looseFlag(from[u"capital"]),
             .isPort = looseFlag(from[u"port"])});
    }

    void readTrack(const QJsonValue& route)
    {
        const QString group = nameKey(route[u"group"].toString());
        Track track{group == u"roads" ? RouteKind::Road : group.contains(u"sea") ? RouteKind::Sea : RouteKind::Trail};
        for (const QJsonValue point : route[u"points"].toArray()) {
            requireAtMost(++m_routePoints, mostRoutePoints, tr("bends in its routes"));
            if (const std::optional<Point> at = pointOf(point[0], point[1]); at && looseNumber(point[2]))
                track.cells.emplace_back(whole(point[2]), *at);
        }
        if (track.cells.size() > 1)
            world.tracks.push_back(std::move(track));
    }

    const QJsonValue m_settings;
    QHash<QString, Arm> m_arms;
    QSet<int> m_states;
    double m_soldiersInPoint = 1;
    int m_regiments = 0;
    int m_routePoints = 0;
};

} // namespace

bool isWorldJson(const QJsonValue& file)
{
    return packOf(file)[u"burgs"].isArray() || file[u"info"][u"description"].toString().contains(u"Azgaar");
}

World readWorldJson(const QJsonValue& file)
{
    return WorldReader(file).world;
}

} // namespace wt::azgaar
