#pragma once

#include "ui/common/binding.h"
#include "ui/widgets/chips.h"

/// What the pages of the Armies view and the cards beside the map both show of the war.
namespace wt {

/// Where an army is, what feeds it, when its wounded return, and what it would lose at a muster.
QList<Chip> conditionOf(const Campaign& campaign, const Army& army);
QWidget* suppliesField(Binding<Army>& army);
QWidget* knowledgeField(Binding<Army>& army);

QWidget* builtField(Binding<Place>& place);
QWidget* standingField(Binding<Place>& place);
QWidget* wallsMeter(Binding<Place>& place);
QWidget* storesField(Binding<Place>& place);
QWidget* fullStoresField(Binding<Place>& place);
QWidget* storesMeter(Binding<Place>& place);

} // namespace wt
