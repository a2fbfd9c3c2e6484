#pragma once

#include "core/campaign/war_things.h"
#include "core/exchange/chart.h"

#include <QJsonValue>

#include <map>

/// The files of Azgaar's Fantasy Map Generator. States, burgs and regiments keep the numbers that they have there.
namespace wt::azgaar {

inline constexpr int mostStates = 500;
inline constexpr int mostBurgs = 10'000;
inline constexpr int mostRegiments = 10'000;
inline constexpr int mostRoutePoints = 1'000'000;

struct Troops {
    QString name;
    Arm arm = Arm::Other;
    int soldiers = 0;
};

struct Regiment {
    int number = 0;
    QString name;
    Point at;
    bool isFleet = false;
    std::vector<Troops> troops;
};

struct State {
    int number = 0;
    QString name;
    QString colour; ///< Empty if it has a pattern.
    std::map<int, Relation> relations;
    std::vector<Regiment> regiments;
};

struct Burg {
    int number = 0;
    QString name;
    Point at;
    int state = 0; ///< 0 for none.
    int cell = 0;
    int landmass = 0;
    int fort = 0;
    bool isCapital = false;
    bool isPort = false;
};

/// A road, trail or sea lane as it winds from cell to cell.
struct Track {
    RouteKind kind = RouteKind::Road;
    std::vector<std::pair<int, Point>> cells;
};

struct World {
    QString name;
    QString seed;         ///< The same in every file of one world.
    Point size;           ///< 0, 0 if the file does not say.
    double dayLength = 1; ///< A day's march, in pixels.
    std::vector<State> states;
    std::vector<Burg> burgs;
    std::vector<Track> tracks;
    std::optional<Chart> chart;
    QStringList skipped;
};

bool isMapFile(const QByteArray& bytes);
bool isWorldJson(const QJsonValue& file);
// These throw Error.
World readMapFile(const QByteArray& bytes);
World readWorldJson(const QJsonValue& file);

} // namespace wt::azgaar
