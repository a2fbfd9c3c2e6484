#include "tests/support/foreign_files.h"

#include "core/base/json.h"

#include <QVersionNumber>

namespace wt::test {
namespace {

bool isAtLeast(const QString& version, int minor)
{
    return QVersionNumber::fromString(version).minorVersion() >= minor;
}

QByteArray pictureOf(const QString& version)
{
    const QByteArray island = R"(d="M40,60C200,10,400,20,560,70L580,330Q300,420,30,340Z")";
    const QByteArray islet = R"(d="m660,150 h100 v120 h-100 z")";
    const QByteArray lake = R"(d="M250,260L350,260L350,320L250,320Z")";
    const QByteArray shapes = isAtLeast(version, 106)
                                  ? "<defs><g id=\"featurePaths\"><path " + island + "/><path " + lake + "/><path " +
                                        islet + "/></g></defs>\n<g id=\"coastline\"><use href=\"#feature_2\"/></g>"
                                  : "<g id=\"lakes\"><g id=\"freshwater\"><path " + lake +
                                        "/></g></g>\n<g id=\"coastline\"><g><path " + island + "/><path " + islet +
                                        "/></g></g>";
    return "<svg xmlns=\"http://www.w3.org/2000/svg\" id=\"map\">\n" + shapes + R"(
<g id="statesBody"><path id="state1" d="M30,20L300,20L300,400L30,400Z"/><path id="state-gap1" d="M0,0L9,9"/>
<path id="state2" d="M300,20L590,20L590,400L300,400Z"/></g>
<g id="stateBorders"><path d="M300,30 300,140 300,260"/></g>
<g id="armies"><path d="M1,1L2,2L3,1Z"/></g><g id="markers"><svg><path d="M5,5L6,6L7,5Z"/></svg>
</g></svg>)";
}

} // namespace

QByteArray rosterCsv()
{
    return "Faction,Army,Unit,Soldiers,Wounded,Type,Training,Commander,Location\n"
           "Aldmark,Host,Pikes,900,40,infantry,\"formation, armour\",Ysolde,Grey Ford\n"
           "Aldmark,Host,Lances,50,0,cavalry,mounted,Ysolde,Grey Ford\n"
           "Karsk,Garrison,Wall guard,1200,0,archers,,Oder,Karsk\n";
}

QJsonObject worldJson(const QString& version)
{
    const auto troops = [&](int soldiers) {
        return QString::number(soldiers / (isAtLeast(version, 158) ? 1000.0 : 1));
    };
    const QString text = QStringLiteral(R"({
"info": {"version": "%1", "mapName": "Smallholm", "seed": "77", "width": 800, "height": 420},
"settings": {"distanceUnit": "km", "distanceScale": "1.074", "populationRate": 1000,
  "options": {"military": [{"name": "wolf riders", "type": "mounted"}]}},
"pack": {"states": [{"i": 0, "name": "Neutrals", "diplomacy": []},
  {"i": 1, "name": "Westry", "color": "#66C2A5", "diplomacy": ["x", "x", "Enemy", "Ally"], "military": [
    {"i": 0, "name": "1st Regiment", "x": 390, "y": 100, "n": 0, "u": {"infantry": %2, "wolf riders": %3, "archers": 0}},
    {"i": 1, "name": "1st Fleet", "x": 200, "y": 90, "n": 1, "u": {"fleet": %4}}]},
  {"i": 2, "name": "Ostmark", "color": "#fc8d62", "diplomacy": ["x", "Enemy", "x", "Rival"], "military": [
    {"i": 0, "name": "1st Regiment", "x": 500, "y": 200, "n": 0, "u": {"infantry": %5}}]},
  {"i": 3, "name": "Skerry", "color": "hatched", "diplomacy": ["x", "Ally", "Rival", "x"], "military": [
    {"i": 0, "name": "Watch", "x": 700, "y": 200, "n": 0, "u": {"archers": %3}}]},
  {"i": 4, "name": "Fallen", "removed": true}],
"burgs": [{},
  {"i": 1, "name": "Westgate", "x": 80, "y": 100, "cell": 1, "state": 1, "feature": 2, "port": 1, "walls": 1, "citadel": 1},
  {"i": 2, "name": "Ford", "x": 230, "y": 100, "cell": 2, "state": 1, "feature": 2, "walls": 1},
  {"i": 3, "name": "Ford", "x": 380, "y": 100, "cell": 3, "state": 2, "feature": 2, "citadel": 1},
  {"i": 4, "name": "Osthaven", "x": 540, "y": 220, "cell": 4, "state": 2, "feature": 2, "port": 1},
  {"i": 5, "name": "Skerry", "x": 700, "y": 200, "cell": 5, "state": 3, "feature": 3, "port": 1},
  {"i": 6, "name": "Hermitage", "x": 120, "y": 290, "cell": 6, "state": 0, "feature": 2},
  {"i": 7, "name": "Ruin", "x": 1, "y": 1, "cell": 7, "state": 1, "removed": true},
  {"i": 8, "name": "Mere", "x": 380, "y": 250, "cell": 8, "state": 2, "feature": 2}],
"routes": [{"group": "roads", "points": [[80, 100, 1], [230, 100, 2], [380, 100, 3], [380, 220, 20], [540, 220, 4]]},
  {"group": "trails", "points": [[380, 220, 20], [380, 250, 8]]},
  {"group": "searoutes", "points": [[540, 220, 4], [620, 220, 21], [700, 200, 5]]}]}})")
                             .arg(version, troops(1801), troops(250), troops(9), troops(2000));
    QJsonObject world = json::parse(text.toUtf8()).toObject();
    QJsonObject pack = world.take(u"pack").toObject();
    if (!isAtLeast(version, 99))
        pack.remove(u"routes");
    world.insert(isAtLeast(version, 93) ? "pack" : "cells", pack);
    return world;
}

QByteArray worldMap(const QString& version)
{
    const QJsonValue world = worldJson(version);
    const QJsonValue pack = world[isAtLeast(version, 93) ? u"pack" : u"cells"];
    const QByteArray kinds = json::compact(world[u"settings"][u"options"][u"military"]);
    QByteArrayList records(isAtLeast(version, 99) ? 40 : 33);
    records[0] = version.toLatin1() + "|A map|2024-1-1|77|800|420|1";
    records[1] = isAtLeast(version, 158)
                     ? R"({"units":{"distance":{"unit":"km","scale":1.074},"population":{"scale":1000}},)"
                       R"("military":{"units":)" +
                           kinds + "}}"
                     : "km|1.074|square|m|2|C|||||||1000|1||||||{\"military\":" + kinds + "}|Smallholm";
    records[4] = R"([{"legend":"<svg></svg>"}])";
    records[5] = pictureOf(version);
    records[6] = R"({"spacing":100,"cellsX":8,"cellsY":2})";
    records[7] = "30,30,30,80,30,30,0,30,30,30,30,30,30,30,0,0";
    records[14] = json::compact(pack[u"states"]);
    records[15] = json::compact(pack[u"burgs"]);
    if (isAtLeast(version, 99)) {
        records[37] = json::compact(pack[u"routes"]);
        records[39] = "<svg id=\"icon\"></svg>";
    }
    return records.join("\r\n");
}

QJsonObject foundryActor(const QString& dataKey)
{
    const QString text = QStringLiteral(R"({"name": "Ysolde", "type": "character",
"%1": {"will": {"exp": 5, "shade": "G"}, "forte": {"exp": "4", "shade": "B"}, "hesitation": 9,
  "steel": {"exp": 6, "shade": "B", "open": true}, "circles": {"exp": null, "shade": "B"},
  "custom1": {"name": "Greed", "exp": 3, "shade": "B", "open": true}, "custom2": {"name": "", "exp": 1}},
"items": [{"name": "Command", "type": "skill", "%1": {"exp": 5, "shade": "W"}},
  {"name": "Ditch Digging", "type": "skill", "%1": {"exp": 1, "shade": "B"}},
  {"name": "Armour Training", "type": "skill", "%1": {"exp": 1, "shade": "B", "training": true}},
  {"name": "Strategy", "type": "skill", "%1": {"exp": 1, "shade": "B", "learning": true}},
  {"name": "Sword", "type": "melee weapon", "%1": {}}]})");
    return json::parse(text.arg(dataKey).toUtf8()).toObject();
}

} // namespace wt::test
