#include "ui/battle/pitched/card_faces.h"

#include "core/systems/pitched/pitched_json.h"
#include "core/systems/pitched/words.h"

namespace wt::pitched {

CardFace faceOf(Action action, const QString& footer)
{
    constexpr std::array<QRgb, 3> colours{0xa5322a, 0x2b5c8f, 0x66468f};
    constexpr std::array pips{Pip::Triangle, Pip::Square, Pip::Circle};
    constexpr QRgb grey = 0x62605a;
    const auto kind = static_cast<std::size_t>(kindOf(action));
    const bool hesitates = action == Action::Hesitate;
    return {.title = nameOf(action),
            .glyph = "cards/" + json::write(action).toString(),
            .colour = hesitates ? grey : colours[kind],
            .pip = hesitates ? Pip::None : pips[kind],
            .footer = footer};
}

} // namespace wt::pitched
