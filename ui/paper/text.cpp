#include "ui/paper/text.h"

#include <QCoreApplication>
#include <QPainter>

namespace wt::paper {
namespace {

/// Text is laid out in tenths of a point, because a font's size in pixels is a whole number.
constexpr qreal unitsPerMillimetre = 720 / 25.4;
/// As a share of the pitch.
constexpr qreal baseline = 0.77;

QFont fontOf(const Type& type)
{
    QFont font;
    font.setFamilies({type.face == Face::Display ? "Linux Libertine O" : "Linux Biolinum O", "DejaVu Sans"});
    font.setBold(type.face == Face::Bold || type.face == Face::Display);
    font.setItalic(type.face == Face::Italic);
    return plainlySet(font, qRound(type.points * 10));
}

} // namespace

QFont plainlySet(QFont font, int pixels)
{
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::StyleStrategy(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
    return font;
}

Words::Words(const QString& lead, const QString& rest) : text(lead + rest)
{
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    emphasis << QTextLayout::FormatRange{0, static_cast<int>(lead.size()), bold};
}

Words::Words(const Fact& fact)
    : Words(fact.label.isEmpty() ? QString() : QCoreApplication::translate("Paper", "%1: ").arg(fact.label), fact.text)
{
}

Text::Text(const Words& words, const Type& type, qreal width, Qt::Alignment alignment)
    : m_layout(std::make_shared<QTextLayout>(QString(words.text).replace(u'\n', QChar::LineSeparator), fontOf(type))),
      m_type(type)
{
    QTextOption option(alignment & Qt::AlignHorizontal_Mask);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    m_layout->setTextOption(option);
    m_layout->setFormats(words.emphasis);
    m_layout->setCacheEnabled(true);
    m_layout->beginLayout();
    for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine())
        line.setLineWidth(width * unitsPerMillimetre);
    m_layout->endLayout();
}

Text Text::fitted(Words words, Type type, const QSizeF& room, Qt::Alignment alignment)
{
    const auto fits = [&](const Text& text) { return text.lineCount() <= 1 || text.height() <= room.height() + 0.01; };
    Text text(words, type, room.width(), alignment);
    while (!fits(text) && type.points > leastPoints) {
        type.points = std::max(leastPoints, type.points - 1);
        text = Text(words, type, room.width(), alignment);
    }
    if (fits(text))
        return text;
    const int lines = std::max(1, static_cast<int>((room.height() + 0.01) / type.pitch()));
    words.text.truncate(text.m_layout->lineAt(lines).textStart());
    do {
        words.text.chop(words.text.back().isLowSurrogate() ? 2 : 1);
        Words cut = words;
        cut.text += u'…';
        text = Text(cut, type, room.width(), alignment);
    } while (!fits(text) && !words.text.isEmpty());
    return text;
}

qreal Text::widthOf(const QString& text, const Type& type)
{
    // A little over, so that rounding never breaks a line that was measured to fit.
    return QFontMetricsF(fontOf(type)).horizontalAdvance(text) / unitsPerMillimetre + 0.15;
}

void Text::draw(QPainter& painter, const QPointF& topLeft) const
{
    for (int line = 0; line < lineCount(); ++line)
        drawLine(painter, line, topLeft + QPointF(0, line * m_type.pitch()));
}

void Text::drawLine(QPainter& painter, int index, const QPointF& topLeft) const
{
    const QTextLine line = m_layout->lineAt(index);
    if (line.textLength() == 0)
        return;
    const QTransform page = painter.transform();
    painter.translate(topLeft + QPointF(0, m_type.pitch() * baseline));
    painter.scale(1 / unitsPerMillimetre, 1 / unitsPerMillimetre);
    painter.setPen(m_type.ink);
    line.draw(&painter, {0, -line.ascent()});
    painter.setTransform(page);
}

void write(QPainter& painter, const QRectF& rect, const Words& words, const Type& type, Qt::Alignment alignment)
{
    if (words.text.isEmpty())
        return;
    const Text text = Text::fitted(words, type, rect.size(), alignment);
    const qreal share = alignment & Qt::AlignTop ? 0 : alignment & Qt::AlignBottom ? 1 : 0.5;
    text.draw(painter, rect.topLeft() + QPointF(0, (rect.height() - text.height()) * share));
}

} // namespace wt::paper
