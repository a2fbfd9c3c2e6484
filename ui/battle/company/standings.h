#pragma once

#include "core/systems/company/company_system.h"
#include "core/systems/engine/fight.h"
#include "ui/battle/board.h"

/// How companies and their ground are shown, at the table and to those who only look.
namespace wt::company {

CardFace faceOf(Action action);

/// The company of each side that is in view: `wanted` with its enemy, or else the first pair that fights.
std::array<int, 2> pairInView(const Fight& fight, int wanted = nobody);
Board::Side sideOf(const Fight& fight, int company, const QColor& colour);

/// The positions in a row, each with whoever holds it, between those who hold none.
Picture groundPicture(const Position& position, const std::array<QColor, 2>& colours, std::array<int, 2> inView);
QString spokenGround(const Position& position);

} // namespace wt::company
