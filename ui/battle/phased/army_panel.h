#pragma once

#include "core/systems/phased/phased_system.h"
#include "ui/battle/engine/seat.h"
#include "ui/battle/picture.h"
#include "ui/widgets/chips.h"

namespace wt::phased {

/// One army's stat block as it stands in this round, and its damage track.
class ArmyPanel : public Panel {
    Q_OBJECT

public:
    ArmyPanel(const Seat& seat, int side);

    void refresh();

private:
    QList<Chip> figures() const;

    const Seat& m_seat;
    int m_side;
    Label* m_name;
    Label* m_detail;
    Label* m_damage;
    Label* m_health;
    PictureView* m_track;
    ChipBar* m_figures;
};

} // namespace wt::phased
