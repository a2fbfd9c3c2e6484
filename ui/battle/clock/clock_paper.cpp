#include "core/base/text.h"
#include "core/systems/engine/words.h"
#include "ui/battle/clock/clock_face.h"
#include "ui/battle/clock/clock_screens.h"
#include "ui/battle/engine/onlooker.h"
#include "ui/paper/tables.h"

#include <QPainter>

namespace wt::clock {
namespace {

using namespace paper;

class ClockPaper : public EnginePaper {
    Q_DECLARE_TR_FUNCTIONS(ClockPaper)

public:
    ClockPaper() : EnginePaper(rulebook()) {}

protected:
    void addSheet(Booklet& booklet, const Position* position, int, const QString& battle) const override
    {
        const State state = position ? position->state.as<State>() : State{.segments = mostSegments};
        Flow flow(booklet, 10);
        flow.masthead(glyph("icons/swords"), rulebook().name(),
                      {battle, position ? QString() : tr("Strike out the segments that you do not need.")});
        flow.add({96, [state](QPainter& painter, const QRectF& rect) { drawClock(painter, rect, state); }, 3});
        Grid outcomes{{tr("Segments")}};
        for (const Result result : every<Result>())
            outcomes[0] << words(rulebook(), result);
        for (const int segments : position ? std::vector{state.segments} : std::vector{3, 6, 9, 12, 15}) {
            outcomes << QStringList{number(segments)};
            for (const Result result : every<Result>())
                outcomes.last() << rangeOf(result, segments);
        }
        addTable(flow, rowsOf(outcomes));
        flow.heading(tr("Encounters"));
        Grid encounters{{tr("Segment"), tr("Who fought"), tr("What happened"), tr("Filled")}};
        for (int i = 0; i < state.segments; ++i) {
            const Segment* played = i < state.progress.turn ? &state.played[i] : nullptr;
            encounters << QStringList{number(i + 1),
                                      played ? qs(state.parties[played->party].name) : QString(),
                                      {},
                                      played ? words(rulebook(), say(played->filled ? "yes" : "no")) : QString()};
        }
        addTable(flow, rowsOf(encounters));
        flow.finish();
    }

private:
    static void drawClock(QPainter& painter, const QRectF& rect, const State& state)
    {
        const qreal radius = rect.height() / 2 - 2;
        for (int i = 0; i < state.segments; ++i) {
            const bool isPlayed = i < state.progress.turn;
            painter.setPen(QPen(Qt::black, thick));
            painter.setBrush(!isPlayed ? QBrush(Qt::NoBrush) : state.played[i].filled ? QBrush(grey) : QBrush(tint));
            painter.drawPath(segmentPath(rect.center(), radius, i, state.segments));
            write(painter, squareAt(segmentMiddle(rect.center(), radius, i, state.segments), 10),
                  isPlayed && !state.played[i].filled ? "×" : number(i + 1), {15, Face::Display}, Qt::AlignHCenter);
        }
        glyph("icons/swords")(painter, squareAt(rect.center(), 24));
    }
};

} // namespace

const SystemPaper& systemPaper()
{
    static const ClockPaper instance;
    return instance;
}

} // namespace wt::clock
