#include "ui/battle/pitched/sheet_pages.h"

#include "core/base/text.h"
#include "core/systems/pitched/play_aids.h"
#include "core/systems/pitched/words.h"
#include "ui/battle/pitched/card_faces.h"
#include "ui/paper/tables.h"

#include <QPainter>

namespace wt::pitched {
namespace {

using namespace paper;

struct SheetPages {
    Q_DECLARE_TR_FUNCTIONS(SheetPages)
};

constexpr int boxesAcross = 30;
constexpr int leadersAtFoot = 8;
constexpr int leadersForPencil = 5;
constexpr Type bold{leastPoints, Face::Bold};
constexpr Type filledIn{10.5, Face::Display};

void drawTerms(QPainter& painter, QRectF& page, const ScriptingSheet& sheet)
{
    const std::array<std::array<Fact, 3>, 2> terms{{{{{SheetPages::tr("Side"), sheet.side},
                                                      {SheetPages::tr("Commander"), sheet.commander},
                                                      {SheetPages::tr("Against"), sheet.enemy}}},
                                                    {{{SheetPages::tr("Army size"), sheet.size},
                                                      {SheetPages::tr("Fortification"), sheet.fort},
                                                      {SheetPages::tr("Intent"), sheet.intent}}}}};
    for (const auto& facts : terms) {
        const QRectF row = takeTop(page, 7);
        for (int i = 0; i < 3; ++i)
            drawBlank(painter, columnOf(row, i, 3, 4), facts[i]);
    }
}

/// A box for each point, with those that are lost struck out. A huge disposition shows the two rows that matter now.
void drawDisposition(QPainter& painter, QRectF& page, const ScriptingSheet& sheet)
{
    takeTop(page, 2);
    QRectF block = takeTop(page, sheet.start > boxesAcross ? 13 : 7.5);
    const QString standing =
        sheet.start > 0 ? SheetPages::tr("%1 of %2").arg(sheet.disposition).arg(sheet.start) : QString();
    write(painter, takeLeft(block, 19),
          {SheetPages::tr("Disposition"), standing.isEmpty() ? standing : u'\n' + standing});
    const int rows = sheet.start > boxesAcross ? 2 : 1;
    const int last =
        sheet.start == 0 ? boxesAcross : std::min(sheet.start, std::max(2 * boxesAcross, sheet.disposition));
    const int first = std::max(1, last - rows * boxesAcross + 1);
    for (int point = first; point <= last; ++point) {
        const int row = (point - first) / boxesAcross;
        const QRectF box = columnOf(block, (point - first) % boxesAcross, boxesAcross)
                               .adjusted(0, row * block.height() / rows, 0, (row + 1 - rows) * block.height() / rows);
        const bool isLost = sheet.start > 0 && point > sheet.disposition;
        drawFrame(painter, box, thin, 0, isLost ? QBrush(tint) : Qt::NoBrush);
        write(painter, box, number(point), {leastPoints, point % 5 == 0 ? Face::Bold : Face::Body}, Qt::AlignHCenter);
        if (isLost)
            drawLine(painter, box.bottomLeft(), box.topRight(), thin);
    }
    takeTop(page, 2.2);
}

/// One row for each kind of action. Each box has the shape of its kind, as on the cards.
void drawTicks(QPainter& painter, QRectF rect, std::optional<Action> chosen)
{
    std::vector<Action> actions(cards.begin(), cards.end());
    actions.insert(actions.begin() + 2, Action::Hesitate);
    const qreal pitch = rect.height() / 3;
    for (int first = 0; first < std::ssize(actions); first += 3) {
        QRectF row = takeTop(rect, pitch);
        for (int i = first; i < first + 3; ++i) {
            QRectF cell = takeLeft(row, i % 3 == 2 ? row.width() : rect.width() * 0.29);
            const bool isChosen = chosen == actions[i];
            const QRectF box = squareAt(takeLeft(cell, 3.6).center(), 3.3);
            const Pip pip = faceOf(actions[i]).pip;
            painter.setPen(QPen(Qt::black, thin, pip == Pip::None ? Qt::DotLine : Qt::SolidLine));
            painter.setBrush(isChosen ? QBrush(Qt::black) : Qt::NoBrush);
            drawPip(painter, box, pip == Pip::None ? Pip::Square : pip);
            write(painter, cell.adjusted(0.8, 0, 1, 0), nameOf(actions[i]));
        }
    }
}

/// "Carried [ ] D [ ] Ob"
void drawPair(QPainter& painter, QRectF rect, const QString& label, const std::array<Fact, 2>& entries)
{
    write(painter, takeLeft(rect, 11.5), label);
    for (int i = 0; i < 2; ++i) {
        QRectF cell = columnOf(rect, i, 2);
        const QRectF box = inset(takeLeft(cell, 7), 0, 0.55);
        drawFrame(painter, box, hair, 0.6);
        write(painter, box, entries[i].text, filledIn, Qt::AlignHCenter);
        write(painter, cell.adjusted(0.7, 0, 0, 0), entries[i].label);
    }
}

void drawVolley(QPainter& painter, QRectF rect, int index, const SheetVolley& volley)
{
    QRectF head = takeTop(rect, 8.8);
    painter.fillRect(head, tint);
    head = inset(head, 1.6, 0.5);
    write(painter, takeTop(head, 4.3), SheetPages::tr("Volley %1 · %2").arg(number(index + 1), volley.time),
          {11, Face::Display});
    write(painter, head, volley.light, {leastPoints, Face::Italic});

    rect = inset(rect, 1.6, 1);
    const qreal pitch = rect.height() / 6.3;
    drawTicks(painter, takeTop(rect, pitch * 2.3), volley.action);
    drawBlank(painter, takeTop(rect, pitch * 0.9), {SheetPages::tr("Leader"), volley.leader});
    drawBlank(painter, takeTop(rect, std::max(pitch * 1.1, 7.2)), {SheetPages::tr("Units"), volley.units});
    takeTop(rect, 0.7);
    QRectF result = inset(takeRight(rect, 16), 0, 0.55);
    drawFrame(painter, result, thin * 1.4, 1);
    write(painter, takeBottom(result, 4), SheetPages::tr("Successes"), {}, Qt::AlignHCenter);
    write(painter, result, volley.successes, {14, Face::Display}, Qt::AlignHCenter);
    drawPair(painter, takeTop(rect, rect.height() / 2), SheetPages::tr("Split"),
             {{{SheetPages::tr("att."), volley.attackDice}, {SheetPages::tr("def."), volley.defenceDice}}});
    drawPair(painter, rect, SheetPages::tr("Carried"),
             {{{SheetPages::tr("+D"), volley.carriedDice}, {SheetPages::tr("+Ob"), volley.carriedOb}}});
}

void drawExchange(QPainter& painter, const QRectF& frame, int exchange, const ScriptingSheet& sheet)
{
    QRectF rect = frame;
    const QRectF spine = takeLeft(rect, 6);
    painter.fillRect(spine, Qt::black);
    painter.save();
    painter.translate(spine.bottomLeft());
    painter.rotate(-90);
    write(painter, {{}, spine.size().transposed()}, SheetPages::tr("Exchange %1").arg(exchange + 1),
          {12, Face::Display, Qt::white}, Qt::AlignHCenter);
    painter.restore();
    for (int slot = 0; slot < volleysPerExchange; ++slot) {
        const int volley = exchange * volleysPerExchange + slot;
        const QRectF column = columnOf(rect, slot, volleysPerExchange);
        drawVolley(painter, column, volley, sheet.volleys[volley]);
        drawLine(painter, column.topLeft(), column.bottomLeft(), thin * 1.4);
    }
    drawFrame(painter, frame, thick);
}

/// A ruled table with a wide first column. Versus tests are shaded, so that the eye finds them.
void drawRuled(QPainter& painter, const QRectF& frame, const Grid& grid, qreal firstWidth)
{
    const QString versus = nameOf(Meeting::Versus);
    const int columns = static_cast<int>(grid.first().size()) - 1;
    QRectF rect = frame;
    for (int row = 0; row < grid.size(); ++row) {
        QRectF line = takeTop(rect, row == 0 ? 4.4 : rect.height() / static_cast<qreal>(grid.size() - row));
        const QRectF whole = line;
        write(painter, inset(takeLeft(line, firstWidth), 1, 0), grid[row].value(0), bold);
        for (int i = 0; i < columns; ++i) {
            const QRectF cell = columnOf(line, i, columns);
            const QString text = grid[row].value(i + 1);
            if (text == versus)
                painter.fillRect(cell, tint);
            write(painter, cell, text, row == 0 || text == versus ? bold : Type(), Qt::AlignHCenter);
            drawLine(painter, cell.topLeft(), cell.bottomLeft(), hair, grey);
        }
        drawLine(painter, whole.topLeft(), whole.topRight(), row == 1 ? thin : hair, row == 1 ? Qt::black : grey);
    }
    drawFrame(painter, frame, thin);
}

Grid matrix()
{
    Grid grid{{SheetPages::tr("You \\ They")}};
    for (const Action own : cards)
        grid << QStringList{nameOf(own)};
    for (const Action enemy : allActions()) {
        grid[0] << shortNameOf(enemy);
        for (const Action own : cards)
            grid[static_cast<int>(own) + 1] << nameOf(meetingOf(own, enemy));
    }
    return grid;
}

Grid leadersOf(const ScriptingSheet& sheet)
{
    Grid grid{{SheetPages::tr("Leaders")}};
    for (const Action action : cards)
        grid[0] << shortNameOf(action);
    for (const SheetLeader& leader : sheet.leaders) {
        grid << QStringList{leader.name};
        for (const Talent& talent : leader.talents)
            grid.last() << talent.rating;
    }
    return grid;
}

void drawFoot(QPainter& painter, QRectF& page, const ScriptingSheet& sheet)
{
    write(painter, takeBottom(page, 8),
          SheetPages::tr("Std: roll alone. Ob 1: roll alone, for one success less. Vs: a versus test. Auto: no roll is "
                         "needed. A dash: no roll and no effect. Split is for a Counterattack’s dice. Leaders show "
                         "their best ability after wounds; * is untrained."),
          {leastPoints, Face::Italic}, Qt::AlignBottom);
    QRectF foot = takeBottom(page, 35);
    drawRuled(painter, takeLeft(foot, 99), matrix(), 23.5);
    takeLeft(foot, 2.5);
    Grid leaders = leadersOf(sheet);
    leaders.resize(std::clamp<qsizetype>(leaders.size(), leadersForPencil + 1, leadersAtFoot + 1));
    drawRuled(painter, foot, leaders, foot.width() - 56);
}

void drawSheet(QPainter& painter, QRectF page, const ScriptingSheet& sheet, int firstExchange)
{
    drawMasthead(painter, takeTop(page, mastheadHeight), glyph("icons/swords"), SheetPages::tr("Scripting sheet"),
                 {sheet.battle.isEmpty() ? SheetPages::tr("Pitched Battle") : sheet.battle,
                  SheetPages::tr("Script three volleys at a time, in secret")});
    page.setTop(page.top() - 1);
    drawTerms(painter, page, sheet);
    drawDisposition(painter, page, sheet);
    drawFoot(painter, page, sheet);
    const qreal pitch = page.height() / exchangesPerSheet;
    for (int i = 0; i < exchangesPerSheet; ++i)
        drawExchange(painter, takeTop(page, pitch).adjusted(0, 0, 0, -2.2), firstExchange + i, sheet);
}

} // namespace

void addSheets(Booklet& booklet, ScriptingSheet filled)
{
    const auto sheet = std::make_shared<const ScriptingSheet>(std::move(filled));
    for (int first = 0; first * volleysPerExchange < std::ssize(sheet->volleys); first += exchangesPerSheet)
        booklet.addPage([=](QPainter& painter, const QRectF& page) { drawSheet(painter, page, *sheet, first); });
    if (sheet->leaders.size() <= leadersAtFoot)
        return;
    Flow flow(booklet, 10);
    flow.heading(SheetPages::tr("All the leaders of %1").arg(sheet->side));
    addTable(flow, rowsOf(leadersOf(*sheet)));
    flow.finish();
}

} // namespace wt::pitched
