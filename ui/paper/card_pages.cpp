#include "ui/paper/card_pages.h"

#include <QPainter>

namespace wt::paper {
namespace {

constexpr QSizeF cardSize(63, 88);
constexpr int across = 3;
constexpr int perPage = across * across;
/// The white border, which forgives a crooked cut and a printer's drift between the two sides.
constexpr qreal border = 2.6;

/// The cards lie in the very middle of the sheet, so that a turned sheet puts each back behind its face.
QRectF placeOf(const QRectF& sheet, int column, int row)
{
    return {sheet.center() + QPointF((column - 1.5) * cardSize.width(), (row - 1.5) * cardSize.height()), cardSize};
}

void drawCutMarks(QPainter& painter, const QRectF& sheet)
{
    for (int column = 0; column <= across; ++column) {
        for (int row = 0; row <= across; ++row) {
            const QPointF at = placeOf(sheet, column, row).topLeft();
            const auto reach = [](bool isOutward) { return isOutward ? 6.0 : 1.8; };
            drawLine(painter, at - QPointF(reach(column == 0), 0), at + QPointF(reach(column == across), 0), hair);
            drawLine(painter, at - QPointF(0, reach(row == 0)), at + QPointF(0, reach(row == across)), hair);
        }
    }
}

void drawBanner(QPainter& painter, QRectF rect, const PlayingCard& card)
{
    drawFrame(painter, rect, thick, 2, Qt::black);
    painter.fillRect(rect.adjusted(0, 3, 0, thick / 2), Qt::black);
    rect = inset(rect, 2, 0.4);
    if (card.pip != Pip::None) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        drawPip(painter, squareAt(takeLeft(rect, 5).center(), 4), card.pip);
        drawPip(painter, squareAt(takeRight(rect, 5).center(), 4), card.pip);
    }
    write(painter, rect, card.text.title, {17, Face::Display, Qt::white}, Qt::AlignHCenter);
}

/// Takes its room from the foot of `rect`.
void drawList(QPainter& painter, QRectF& rect, const CardText& text)
{
    std::vector<Fact> entries = text.list;
    const bool hasTitle = !text.listTitle.isEmpty();
    if (hasTitle)
        entries.insert(entries.begin(), 2 - entries.size() % 2, Fact());
    const int rows = static_cast<int>(entries.size() + 1) / 2;
    const qreal pitch = rows > 2 ? 3.8 : 6.5;
    const QRectF list = takeBottom(rect, rows * pitch + 1.2);
    const int titleCells = static_cast<int>(entries.size() - text.list.size());
    for (int i = 0; i < std::ssize(entries); ++i) {
        const int row = i / 2;
        QRectF cell = columnOf({list.left(), list.top() + 0.2 + row * pitch, list.width(), pitch}, i % 2, 2);
        if (i < titleCells)
            painter.fillRect(cell, tint);
        if (i == titleCells - 1)
            write(painter, inset(cell.adjusted(-i * cell.width(), 0, 0, 0), 1.4, 0), text.listTitle,
                  {leastPoints, Face::Bold});
        drawLine(painter, cell.topLeft(), cell.topRight(), i < 2 ? thin : hair, i < 2 ? Qt::black : grey);
        if (i % 2 == 1 && i >= titleCells)
            drawLine(painter, cell.topLeft(), cell.bottomLeft(), hair, grey);
        cell = inset(cell, 1.4, 0);
        const Type figure{leastPoints, Face::Bold};
        const QRectF corner = takeRight(cell, Text::widthOf(entries[i].text, figure));
        write(painter, cell, entries[i].label);
        write(painter, corner, entries[i].text, figure, Qt::AlignRight);
    }
}

/// Takes its room from the foot of `rect`. Where there is too little, each later fact still keeps a line.
void drawFacts(QPainter& painter, QRectF& rect, const std::vector<Fact>& facts)
{
    constexpr qreal gap = 0.6;
    std::vector<Text> texts;
    qreal height = 0;
    for (const Fact& fact : facts) {
        const Type type{leastPoints, fact.label.isEmpty() ? Face::Italic : Face::Body};
        const auto later = static_cast<qreal>(facts.size() - texts.size() - 1);
        const QSizeF room(rect.width(), rect.height() - height - gap - later * (type.pitch() + gap));
        height += texts.emplace_back(Text::fitted(Words(fact), type, room)).height() + gap;
    }
    QRectF block = takeBottom(rect, height);
    for (const Text& text : texts)
        text.draw(painter, takeTop(block, text.height() + gap).topLeft());
}

void drawArt(QPainter& painter, const QRectF& rect, const Drawing& art)
{
    const qreal side = std::min(rect.height(), 30.0);
    if (side < 7)
        return;
    art(painter, squareAt(rect.center(), side));
    for (const int way : {-1, 1}) {
        const QPointF inner = rect.center() + QPointF(way * (side / 2 + 3), 0);
        drawLine(painter, inner, rect.center() + QPointF(way * rect.width() / 2, 0), hair);
        drawDiamond(painter, inner, 0.8);
    }
}

void drawFace(QPainter& painter, const QRectF& place, const PlayingCard& card)
{
    const QRectF frame = inset(place, border, border);
    QRectF rect = frame;
    drawBanner(painter, takeTop(rect, 9), card);
    drawList(painter, rect, card.text);
    rect = inset(rect, 1.8, 0.6);
    const Text kind = Text::fitted(card.text.kind, {leastPoints, Face::Italic}, {rect.width(), 7.1}, Qt::AlignHCenter);
    kind.draw(painter, takeTop(rect, kind.height()).topLeft());
    drawFacts(painter, rect, card.text.facts);
    drawArt(painter, inset(rect, 0, 0.8), card.art);
    drawFrame(painter, frame, thick, 2);
}

void drawBack(QPainter& painter, const QRectF& place, const CardBack& back)
{
    const QRectF field = inset(place, border + 3, border + 3);
    painter.save();
    painter.setClipRect(field);
    for (int step = -16; step <= 16; ++step) {
        const QPointF through = field.center() + QPointF(step * 4.0, 0);
        for (const QPointF slant : {QPointF(30, 42), QPointF(-30, 42)})
            drawLine(painter, through - slant, through + slant, hair * 1.5);
    }
    painter.restore();
    drawFrame(painter, field, thin);
    drawFrame(painter, inset(field, -1.4, -1.4), thick, 1.6);
    const QPointF centre = field.center() - QPointF(0, 5);
    drawFrame(painter, squareAt(centre, 36), thick, 18, Qt::white);
    drawFrame(painter, squareAt(centre, 33), hair, 16.5);
    back.emblem(painter, squareAt(centre, 21));
    const QRectF plate(field.left() + 4, centre.y() + 22, field.width() - 8, 9);
    drawFrame(painter, plate, thin, 1, Qt::white);
    write(painter, inset(plate, 1, 0.5), back.name, {13, Face::Display}, Qt::AlignHCenter);
}

} // namespace

void addCards(Booklet& booklet, const std::vector<PlayingCard>& cards, const std::optional<CardBack>& back)
{
    booklet.isTwoSided = back.has_value();
    for (int first = 0; first < std::ssize(cards); first += perPage) {
        const int count = std::min(perPage, static_cast<int>(cards.size()) - first);
        const std::vector<PlayingCard> faces(cards.begin() + first, cards.begin() + first + count);
        booklet.addBarePage([faces, count](QPainter& painter, const QRectF& sheet) {
            drawCutMarks(painter, sheet);
            for (int i = 0; i < count; ++i)
                drawFace(painter, placeOf(sheet, i % across, i / across), faces[i]);
        });
        if (!back)
            continue;
        booklet.addBarePage([back, count](QPainter& painter, const QRectF& sheet) {
            for (int i = 0; i < count; ++i)
                drawBack(painter, placeOf(sheet, across - 1 - i % across, i / across), *back);
        });
    }
}

} // namespace wt::paper
