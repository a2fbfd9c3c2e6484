#pragma once

#include "core/rules/pitched/actions.h"
#include "ui/common/card_painter.h"

namespace wt::pitched {

CardFace faceOf(Action action, const QString& footer = {});

} // namespace wt::pitched
