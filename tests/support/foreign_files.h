#pragma once

#include <QJsonObject>

/// Small files in the formats of other programs.
namespace wt::test {

/// Aldmark's Host of 950 under Ysolde at Grey Ford, and Karsk's Garrison of 1,200.
QByteArray rosterCsv();

/// Two states at war on an island with a lake, and a third on an islet. 7 places, 4 armies and 4,310 soldiers.
/// As that version of Azgaar's generator would export it: with routes from 1.99, and troops in points from 1.158.
QJsonObject worldJson(const QString& version);
/// The same world as that version would save it.
QByteArray worldMap(const QString& version);

/// Ysolde, with a grey Will of 5, two skills, a training and a skill that she is learning.
QJsonObject foundryActor(const QString& dataKey = "system");

} // namespace wt::test
