#pragma once

#include "core/exchange/imports/parcel.h"
#include "ui/widgets/theme.h"

#include <QWidget>

namespace wt {

/// One file's part of the preview. It makes the GM's choices in the parcel that it is given, which must outlive it.
class ParcelPage : public QWidget {
    Q_OBJECT

public:
    /// The campaign as it would be.
    virtual void showOutcome(const Draft&) {}

    QSize sizeHint() const override { return {scaled(680), scaled(280)}; }

signals:
    void changed();
};

ParcelPage* sheetPage(Sheet& sheet);
/// With no `world`, only the map.
ParcelPage* mapPage(const azgaar::World* world, QSet<int>& statesLeftOut);
ParcelPage* actorsPage(const Entrants& actors);
ParcelPage* battlePage(const BattleFile& battle);

} // namespace wt
