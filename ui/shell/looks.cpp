#include "ui/shell/looks.h"

#include "ui/common/preferences.h"
#include "ui/widgets/theme.h"

#include <QScreen>

namespace wt {

int mostTextPercent(const QScreen& screen)
{
    // At 100%: the top bar in the longest language, and a battle table whose panels do not overlap.
    constexpr QSize needed(1170, 620);
    const QSize room = screen.availableSize();
    return std::max(100, std::min(100 * room.width() / needed.width(), 100 * room.height() / needed.height()));
}

void applyLooks(const Preferences& preferences, const QScreen& screen)
{
    applyTheme(preferences.dark, std::min(preferences.textPercent, mostTextPercent(screen)) / 100.0);
}

} // namespace wt
