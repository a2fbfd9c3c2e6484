#pragma once

class QScreen;

namespace wt {

struct Preferences;

/// The largest size of text, in per cent, at which the whole window still fits on that screen.
int mostTextPercent(const QScreen& screen);

/// The theme, and the size of text as far as the screen has room for it.
void applyLooks(const Preferences& preferences, const QScreen& screen);

} // namespace wt
