#include "core/base/text.h"
#include "core/systems/phased/reference.h"
#include "ui/battle/engine/onlooker.h"
#include "ui/battle/phased/phased_screens.h"
#include "ui/paper/tables.h"

namespace wt::phased {
namespace {

using namespace paper;

class PhasedPaper : public EnginePaper {
    Q_DECLARE_TR_FUNCTIONS(PhasedPaper)

public:
    PhasedPaper() : EnginePaper(rulebook()) {}

protected:
    void addSheet(Booklet& booklet, const Position* position, int side, const QString& battle) const override
    {
        constexpr int phases = 5;
        const Terms terms = position ? position->footing.terms.as<Terms>() : Terms();
        const State state = position ? position->state.as<State>() : State();
        const Block& block = terms.sides[side].block;
        const auto given = [&](const QString& text) { return position ? text : QString(); };
        Flow flow(booklet, 9.5);
        flow.masthead(glyph("icons/castle"), position ? qs(position->sides()[side].name) : rulebook().name(),
                      {battle, given(rulebook().name())});
        const auto addFigures = [&](const std::vector<Fact>& figures) {
            flow.add({14, [=](QPainter& painter, const QRectF& rect) { drawFigures(painter, rect, figures); }, 2});
        };
        addFigures({{tr("Attack"), given(qs(toString(block.attack)))},
                    {tr("Damage"), given(number(block.damage))},
                    {tr("CD"), given(number(block.defence))},
                    {tr("AR"), given(number(block.armour))},
                    {tr("Morale"), given(qs(toString(block.morale)))}});
        addFigures({{tr("Command"), given(qs(toString(block.command)))},
                    {tr("Tactics"), given(qs(toString(block.tactics)))},
                    {tr("Tested at"), given(number((block.health + 1) / 2))},
                    {tr("Health"), given(number(block.health))},
                    {tr("Damage taken"), state.progress.turn > 0 ? number(state.armies[side].damage) : QString()}});
        flow.heading(tr("The phases"));
        Grid track{{tr("Phase"), tr("Leaders' score"), tr("Boons"), tr("Damage, round 1"), tr("Round 2"), tr("Round 3"),
                    tr("In all"), tr("Morale TN")}};
        for (int phase = state.phase; phase < state.phase + phases; ++phase)
            track << QStringList{number(phase) + u'\n'} + QStringList(7, QString());
        addTable(flow, rowsOf(track));
        flow.heading(tr("Boons"));
        addTable(flow, rowsOf(boonChart()));
        flow.heading(tr("Condition"));
        addTable(flow, rowsOf(conditionChart(terms.casualties)));
        flow.finish();
    }
};

} // namespace

const SystemPaper& systemPaper()
{
    static const PhasedPaper instance;
    return instance;
}

} // namespace wt::phased
