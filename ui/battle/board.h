#pragma once

#include "core/council/roll_odds.h"
#include "core/dice/burning_wheel.h"
#include "core/systems/system.h"
#include "ui/battle/dice_row.h"
#include "ui/battle/disposition_graph.h"
#include "ui/battle/picture.h"
#include "ui/battle/script_row.h"
#include "ui/widgets/chips.h"

namespace wt {

/// One moment of a battle, to look at: for the player screen and for replays.
struct Board {
    struct Roll {
        QString text;
        std::vector<ShownDie> dice;
        std::optional<council::RollOdds> odds; ///< Until it is rolled.
    };

    struct Side {
        QString name;
        QString detail;
        QColor colour;
        int left = 0;
        int of = 0; ///< 0 before the muster.
        QList<Chip> chips;
        ScriptRow::Slots cards;
        std::vector<Roll> rolls;
    };

    QString progress;
    QString headline;
    std::array<Side, 2> sides;
    std::vector<DispositionGraph::Point> history;
    std::vector<std::vector<LogLine>> log; ///< Up to this moment, in sections for a LogView.
    QString strengthName;                  ///< What the history is of: "Disposition".
    QString turnName;                      ///< The last that is over: "Volley 3".
    Picture picture;
    QString spoken;       ///< What the picture shows.
    bool hasCards = true; ///< Otherwise the picture has the room of the sides' grids and cards.

    void dropOdds()
    {
        for (Side& side : sides) {
            for (Roll& roll : side.rolls)
                roll.odds.reset();
        }
    }
};

} // namespace wt
