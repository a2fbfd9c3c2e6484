#pragma once

#include "core/campaign/draft.h"
#include "core/campaign/map/roads.h"

#include <QMultiHash>
#include <QSet>

namespace wt {

/// The days of food that an army carries. Armies that merge may be left with part of a day.
double suppliesOf(const Campaign& campaign, const Army& army);
int storesOf(const Campaign& campaign, const Place& place);
int fullStoresOf(const Campaign& campaign, const Place& place);
/// These two keep within what can be held, and log nothing.
void carry(const Campaign& campaign, Army& army, double days);
void stock(const Campaign& campaign, Place& place, int days);

/// The GM's own edits. Stores set above what the place holds make it hold that much.
void setSupplies(Draft& draft, ArmyId army, int days);
void setStores(Draft& draft, PlaceId place, int days);
void setFullStores(Draft& draft, PlaceId place, int days);

enum class Feeding {
    NotNeeded, ///< It is off the map or empty, or supply is switched off.
    Place,
    Line,
    Stores, ///< Those of the place that it is besieged in.
    Baggage,
};

struct Supply {
    Feeding feeding = Feeding::NotNeeded;
    PlaceId source;
};

/// Says what feeds each army today. It must not outlive any move of an army, nor `roads`.
class Quartermaster {
public:
    Quartermaster(const Campaign& campaign, const Roads& roads);

    Supply supplyOf(const Army& army) const;
    /// Friendly, and not besieged.
    bool feeds(PlaceId place, FactionId faction) const;

private:
    PlaceId endOfLine(const Army& army) const;
    bool isBlocked(qint64 placeOrRoute, FactionId faction) const;

    const Campaign& m_campaign;
    const Roads& m_roads;
    QSet<PlaceId> m_besieged;
    QSet<ArmyId> m_fighting;
    QMultiHash<qint64, ArmyId> m_standing; ///< By place or route.
};

/// "Fed by a supply line from Harrow", "Hungry for 9 days".
QString describeSupply(const Campaign& campaign, const Army& army);

/// A day's eating and foraging for all but the besieged, and a day of peace for places.
void feedArmies(Draft& draft, const Roads& roads);
void restPlaces(Draft& draft);
/// Ends the day of an army that lives on its baggage. `foraged` saves the ration of the week that ends today.
void reckonRations(Draft& draft, ArmyId army, bool foraged);
/// Costs soldiers at the end of each full week of hunger.
void sufferHunger(Draft& draft, ArmyId army);

} // namespace wt
