#pragma once

#include "ui/common/card_painter.h"
#include "ui/paper/booklet.h"

namespace wt::paper {

struct PlayingCard {
    CardText text;
    Drawing art; ///< It is given a square.
    Pip pip = Pip::None;
};

/// The same for every card of a deck, so that it gives nothing away.
struct CardBack {
    QString name;
    Drawing emblem;
};

/// Nine a page, with cut marks. With a back, each page is followed by its backs, for a turn on the long edge.
void addCards(Booklet& booklet, const std::vector<PlayingCard>& cards, const std::optional<CardBack>& back);

} // namespace wt::paper
