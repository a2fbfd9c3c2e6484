#include "ui/widgets/theme.h"

#include "ui/widgets/style.h"

#include <QApplication>
#include <QToolTip>
#include <QWidget>

namespace wt {
namespace {
constexpr int usualTextPixels = 13;
}

const Theme& Theme::named(bool dark)
{
    static const Theme night{.dark = true,
                             .window = 0x191c22,
                             .panel = 0x232831,
                             .raised = 0x323946,
                             .field = 0x171a20,
                             .line = 0x424a59,
                             .text = 0xece7dc,
                             .muted = 0xa0a8b6,
                             .accent = 0xe6bb5f,
                             .accentFill = 0xe0b455,
                             .onAccent = 0x231c0c,
                             .good = 0x7cc79b,
                             .bad = 0xf08f78,
                             .paper = 0xf1e6ca,
                             .ink = 0x2a2419};
    static const Theme day{.dark = false,
                           .window = 0xe6dfd0,
                           .panel = 0xf8f4ea,
                           .raised = 0xebe4d4,
                           .field = 0xffffff,
                           .line = 0xc2b8a2,
                           .text = 0x26221b,
                           .muted = 0x665f52,
                           .accent = 0x855a08,
                           .accentFill = 0xe0b044,
                           .onAccent = 0x231c0c,
                           .good = 0x226e43,
                           .bad = 0xad3620,
                           .paper = 0xfdf6e1,
                           .ink = 0x2a2419};
    return dark ? night : day;
}

const Theme& Theme::of(const QPalette& palette)
{
    return named(palette.color(QPalette::Window).lightness() < 128);
}

const Theme& Theme::of(const QWidget* widget)
{
    return of(widget->palette());
}

QColor Theme::colour(Tone tone) const
{
    return std::array{text, muted, accent, good, bad}[static_cast<std::size_t>(tone)];
}

QColor Theme::readable(QColor colour) const
{
    const auto brightness = [&] { return (colour.red() * 299 + colour.green() * 587 + colour.blue() * 114) / 1000; };
    while (dark ? brightness() < 145 : brightness() > 100)
        colour = mixed(colour, dark ? Qt::white : Qt::black, 0.08);
    return colour;
}

QPalette Theme::palette() const
{
    QPalette palette(text, raised, line, line, line, text, bad, field, window);
    palette.setColor(QPalette::ButtonText, text);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::Highlight, mixed(panel, accentFill, dark ? 0.3 : 0.45));
    palette.setColor(QPalette::HighlightedText, text);
    palette.setColor(QPalette::ToolTipBase, raised);
    palette.setColor(QPalette::ToolTipText, text);
    for (const Tone tone : {Tone::Muted, Tone::Accent, Tone::Good})
        palette.setColor(roleOf(tone), colour(tone));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, mixed(muted, panel, 0.35));
    return palette;
}

QPalette::ColorRole roleOf(Tone tone)
{
    return std::array{QPalette::WindowText, QPalette::PlaceholderText, QPalette::Link, QPalette::LinkVisited,
                      QPalette::BrightText}[static_cast<std::size_t>(tone)];
}

void applyTheme(bool dark, qreal textScale)
{
    if (!qobject_cast<Style*>(QApplication::style()))
        QApplication::setStyle(new Style);
    QFont font("Inter");
    // Shaping was a fifth of the time of a repaint, and at this size only kerns. Scripts that need it still get it.
    font.setStyleHint(QFont::SansSerif, QFont::PreferNoShaping);
    font.setPixelSize(qRound(usualTextPixels * textScale));
    if (QApplication::font() != font)
        QApplication::setFont(font);
    const QPalette palette = Theme::named(dark).palette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QFont bodyFont(qreal scale, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPixelSize(scaled(usualTextPixels * scale));
    font.setWeight(weight);
    return font;
}

QFont displayFont(qreal scale)
{
    QFont font = bodyFont(scale, QFont::Bold);
    font.setFamily("Linux Libertine O");
    font.setStyleHint(QFont::Serif);
    return font;
}

int scaled(qreal pixels)
{
    const int text = QApplication::font().pixelSize();
    return qRound(text > 0 ? pixels * text / usualTextPixels : pixels);
}

QColor mixed(const QColor& from, const QColor& to, qreal share)
{
    const auto between = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

QColor withAlpha(QColor colour, qreal alpha)
{
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

} // namespace wt
