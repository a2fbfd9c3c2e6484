#pragma once

#include "tests/gui/support/desk.h"
#include "ui/map/map_canvas.h"

/// A user's hands on the map. Things are found by their names.
namespace wt::test {

MapCanvas* mapOf(Desk& desk);
/// Where the mark of a place or an army is. Throws if it has none.
QPoint pixelOf(Desk& desk, const QString& name);
void clickOnMap(Desk& desk, const QString& name);
void dragOnMap(Desk& desk, const QString& from, const QString& to);
/// From a line of the tray, or of an army's card.
void dragFromList(Desk& desk, const QString& list, const QString& line, QPoint to);

/// A jittered grid of places joined by roads, 10,000 by 7,000 large, with armies of which most are marching.
void addCrowdedMap(Draft& draft, int places, int armies);

} // namespace wt::test
