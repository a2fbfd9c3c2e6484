#include "core/base/text.h"
#include "core/systems/engine/words.h"
#include "ui/battle/battalion/battalion_screens.h"
#include "ui/battle/battalion/field_painter.h"
#include "ui/battle/engine/onlooker.h"
#include "ui/paper/tables.h"

#include <QPainter>

namespace wt::battalion {
namespace {

using namespace paper;

class BattalionPaper : public EnginePaper {
    Q_DECLARE_TR_FUNCTIONS(BattalionPaper)

public:
    BattalionPaper() : EnginePaper(rulebook()) {}

protected:
    void addSheet(Booklet& booklet, const Position* position, int side, const QString& battle) const override
    {
        constexpr int turns = 6;
        const Terms terms =
            position ? position->footing.terms.as<Terms>() : Terms{.battalions = std::vector<Battalion>(5)};
        const State state = position ? position->state.as<State>() : State{.battalions = std::vector<Standing>(5)};
        const auto given = [&](qint64 figure) { return position ? number(figure) : QString(); };
        const auto word = [](const char* id) { return words(rulebook(), say(id)); };
        Grid ratings{{tr("Battalion"), tr("Sub-commander"), word("command"), word("presence"), tr("Soldiers"),
                      word("assault"), word("skirmish"), word("mobility"), word("morale"), word("range")}};
        Grid record{{tr("Battalion"), tr("Morale failures"), tr("Lost so far")}};
        for (int turn = 1; turn <= turns; ++turn)
            record[0] << rulebook().turnName(state.progress.turn + turn);
        std::vector<std::pair<Hex, QString>> places;
        for (std::size_t i = 0; i < terms.battalions.size(); ++i) {
            const Battalion& own = terms.battalions[i];
            const Standing& now = state.battalions[i];
            if (own.side != side)
                continue;
            ratings << QStringList{qs(own.name), qs(own.officer.name), given(own.officer.command),
                                   given(own.officer.presence), given(own.soldiers)};
            for (const auto rating :
                 {&Ratings::assault, &Ratings::skirmish, &Ratings::mobility, &Ratings::morale, &Ratings::range})
                ratings.last() << given(own.rating(rating));
            record << QStringList{qs(own.name) + u'\n', now.failures > 0 ? number(now.failures) : QString(),
                                  now.lost > 0 ? percent(now.lost / 100.0) : QString()} +
                          QStringList(turns, QString());
            if (now.hex)
                places.emplace_back(*now.hex, qs(own.name).left(2));
        }
        const Side& own = terms.sides[side];
        Flow flow(booklet, leastPoints);
        flow.masthead(glyph("icons/banner"), position ? qs(position->sides()[side].name) : rulebook().name(),
                      {battle, position ? rulebook().name() : QString()});
        for (const Fact& fact :
             {Fact{tr("General"),
                   position ? tr("%1 Command %2, Presence %3")
                                  .arg(qs(own.general.name), number(own.general.command), number(own.general.presence))
                            : QString()},
              Fact{tr("Intent"), qs(own.intent)}})
            flow.add({7, [=](QPainter& painter, const QRectF& rect) { drawBlank(painter, rect, fact); }, 1});
        flow.heading(tr("The battalions"));
        addTable(flow, rowsOf(ratings));
        flow.heading(tr("Casualties, per cent"));
        flow.paragraph(tr("2 for each round · 2, 5 or 10 for a marginal, solid or crushing loss · 10 for a rout · 10 "
                          "if caught withdrawing, 20 if caught routing"));
        addTable(flow, rowsOf(record));
        if (terms.rules.usesField)
            flow.add({104,
                      [field = terms.rules.field, places](QPainter& painter, const QRectF& rect) {
                          drawField(painter, rect, field, places);
                      },
                      4});
        flow.finish();
    }

private:
    static void drawField(QPainter& painter, const QRectF& rect, const Field& field,
                          const std::vector<std::pair<Hex, QString>>& places)
    {
        const HexLayout layout(field, rect);
        painter.setPen(QPen(grey, hair));
        painter.setBrush(Qt::NoBrush);
        layout.forEach([&](Hex hex) { painter.drawPolygon(layout.outlineOf(hex, 0)); });
        for (const auto& [hex, name] : places)
            write(painter, squareAt(layout.centreOf(hex), 9), name, {leastPoints, Face::Bold}, Qt::AlignHCenter);
    }
};

} // namespace

const SystemPaper& systemPaper()
{
    static const BattalionPaper instance;
    return instance;
}

} // namespace wt::battalion
