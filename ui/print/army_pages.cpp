#include "ui/print/army_pages.h"

#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/report/paper/army_sheet.h"
#include "ui/paper/ink_saver.h"
#include "ui/paper/tables.h"
#include "ui/widgets/heraldry.h"
#include "ui/widgets/pictures.h"

#include <QPainter>
#include <QPainterPath>

#include <span>

namespace wt::paper {
namespace {

struct ArmyPages {
    Q_DECLARE_TR_FUNCTIONS(ArmyPages)
};

/// A 16 mm die, and room to pick it up.
constexpr qreal dieCell = 17.5;
constexpr int diceAcross = 10;
constexpr int diceDown = 3;

Drawing fromScreen(const Drawing& drawing)
{
    return [drawing](QPainter& painter, const QRectF& rect) { drawSavingInk(painter, rect, {100, 100}, drawing); };
}

Drawing counterOf(Arm arm, const QString& symbol)
{
    const Drawing counter = fromScreen([arm](QPainter& painter, const QRectF& rect) {
        drawCounter(painter, rect.adjusted(4, 32, -4, -8), Qt::white, arm);
    });
    return [=](QPainter& painter, QRectF rect) {
        counter(painter, rect);
        write(painter, takeTop(rect, rect.height() * 0.3), symbol, {20, Face::Bold},
              Qt::AlignHCenter | Qt::AlignBottom);
    };
}

Drawing portraitOf(const QImage& picture)
{
    return [picture = picture.convertToFormat(QImage::Format_Grayscale8)](QPainter& painter, const QRectF& rect) {
        QPainterPath round;
        round.addEllipse(rect);
        painter.save();
        painter.setClipPath(round);
        painter.drawImage(rect, picture);
        painter.restore();
        drawFrame(painter, rect, thin, rect.width() / 2);
    };
}

void drawDiceGrid(QPainter& painter, const QRectF& rect)
{
    const qreal pitch = (rect.width() - dieCell) / (diceAcross - 1);
    for (int i = 0; i < diceAcross * diceDown; ++i) {
        const int row = i / diceAcross;
        const QRectF cell(rect.left() + i % diceAcross * pitch, rect.top() + row * (dieCell + 1.5), dieCell, dieCell);
        drawFrame(painter, cell, (i + 1) % 5 == 0 ? thick : thin, 2);
        write(painter, cell, number(i + 1), {16, Face::Display, Qt::darkGray}, Qt::AlignHCenter);
    }
}

void drawPencilLines(QPainter& painter, QRectF rect)
{
    constexpr qreal pitch = 8;
    for (takeTop(rect, pitch + 2); rect.height() > 0; takeTop(rect, pitch))
        drawLine(painter, rect.topLeft(), rect.topRight(), hair, grey);
}

Rows talentsOf(const Campaign& campaign, const Army& army, const SystemPaper& system)
{
    Rows rows{{ArmyPages::tr("Leader")}};
    for (const Leader* leader : leadersOf(campaign, army.id)) {
        const QString standing = standingOf(campaign, *leader);
        std::vector<Words> row{{leader->name, standing.isEmpty() ? QString() : u'\n' + standing}};
        for (const Talent& talent : system.talents(campaign.settings(), *leader)) {
            if (rows.size() == 1)
                rows.front().emplace_back(talent.action);
            row.push_back(talent.rating.isEmpty() ? Words("–") : Words(talent.rating, u'\n' + talent.ability));
        }
        rows.push_back(row);
    }
    return rows;
}

} // namespace

Drawing shieldOf(const Campaign& campaign, FactionId id)
{
    const Faction* faction = campaign.factions.find(id);
    return fromScreen([emblem = faction ? faction->emblem : QString()](QPainter& painter, const QRectF& rect) {
        drawShield(painter, rect, Qt::white, emblem);
    });
}

void addArmy(Booklet& booklet, const Campaign& campaign, const Army& army, const SystemPaper& system)
{
    const ArmySheet sheet = sheetOf(campaign, army);
    Flow flow(booklet, 10);
    flow.masthead(shieldOf(campaign, army.faction), army.name,
                  {campaign.nameOf(army.faction), campaign.calendar().text(campaign.today())});
    flow.add({15,
              [figures = sheet.figures](QPainter& painter, const QRectF& rect) { drawFigures(painter, rect, figures); },
              2});
    const auto addSection = [&](const QString& heading, const Rows& rows) {
        if (rows.size() < 2)
            return;
        flow.heading(heading);
        addTable(flow, rows);
    };
    addSection(ArmyPages::tr("Units"), rowsOf(sheet.units));
    addSection(system.hasDisposition() ? ArmyPages::tr("Leaders: the best for each action, after wounds")
                                       : ArmyPages::tr("Leaders"),
               talentsOf(campaign, army, system));
    addSection(ArmyPages::tr("Wounds and recovery"), rowsOf(sheet.recovery));
    if (system.hasDisposition()) {
        flow.heading(ArmyPages::tr("Disposition: one die for each point"));
        flow.add({diceDown * (dieCell + 1.5) - 1.5, drawDiceGrid, 2});
    }
    if (!sheet.notes.empty())
        flow.heading(ArmyPages::tr("Notes"));
    for (const Fact& note : sheet.notes)
        flow.paragraph(Words(note));
    flow.finish(drawPencilLines);
}

std::vector<PlayingCard> cardsOf(const Campaign& campaign, const Army& army, const SystemPaper& system,
                                 const PictureSource& pictures)
{
    std::vector<PlayingCard> cards;
    for (const Leader* leader : leadersOf(campaign, army.id)) {
        cards.push_back({cardTextOf(campaign, *leader, system.talents(campaign.settings(), *leader)),
                         leader->portrait.isEmpty()
                             ? shieldOf(campaign, leader->faction)
                             : portraitOf(decodePicture(pictures(leader->portrait), leader->name, {400, 400}))});
    }
    for (const Unit& unit : army.units) {
        const SizeTable& sizes = campaign.settings().sizes;
        const int size = sizeOfUnits(sizes, std::span(&unit, 1));
        cards.push_back(
            {cardTextOf(campaign, army, unit), counterOf(unit.arm, size > 0 ? sizeSymbol(sizes, size) : QString())});
    }
    return cards;
}

} // namespace wt::paper
