#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

class QWidget;

namespace wt {

/// The part that a colour plays, in either theme.
enum class Tone { Text, Muted, Accent, Good, Bad };

/// Every colour in the window. Widgets look it up as they paint, so a change of theme needs no code of theirs.
struct Theme {
    bool dark = false;
    QColor window, panel, raised, field, line;
    QColor text, muted, accent, accentFill, onAccent, good, bad;
    QColor paper, ink; ///< Of cards, dice and the map.

    static const Theme& named(bool dark);
    static const Theme& of(const QPalette& palette);
    static const Theme& of(const QWidget* widget);

    QColor colour(Tone tone) const;
    /// A faction's colour, made light or dark enough to read as text on a panel.
    QColor readable(QColor colour) const;
    QPalette palette() const;
};

/// Where the palette keeps a tone.
QPalette::ColorRole roleOf(Tone tone);

/// Gives the application its style, fonts and colours. `textScale` is 1 for the usual size.
void applyTheme(bool dark, qreal textScale = 1);

/// Sizes are multiples of the application's font, so that everything grows with it.
QFont bodyFont(qreal scale = 1, QFont::Weight weight = QFont::Normal);
QFont displayFont(qreal scale);
/// A length in pixels at the usual size of text.
int scaled(qreal pixels);

QColor mixed(const QColor& from, const QColor& to, qreal share);
QColor withAlpha(QColor colour, qreal alpha);

} // namespace wt
