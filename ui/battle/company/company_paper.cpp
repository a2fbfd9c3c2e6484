#include "core/base/text.h"
#include "core/systems/company/chart.h"
#include "core/systems/engine/words.h"
#include "ui/battle/company/company_screens.h"
#include "ui/battle/company/standings.h"
#include "ui/battle/engine/onlooker.h"
#include "ui/paper/tables.h"

#include <QPainter>

namespace wt::company {
namespace {

using namespace paper;

class CompanyPaper : public EnginePaper {
    Q_DECLARE_TR_FUNCTIONS(CompanyPaper)

public:
    CompanyPaper() : EnginePaper(rulebook()) {}

    bool hasDisposition() const override { return true; }

    std::vector<PlayingCard> deck(const Settings&) const override
    {
        std::vector<PlayingCard> all;
        for (const Action action : every<Action>())
            all.insert(all.end(), action == Action::Hesitate ? 1 : volleysPerExchange,
                       {cardTextOf(action), glyph(faceOf(action).glyph), faceOf(action).pip});
        return all;
    }

    std::vector<Talent> talents(const Settings&, const Leader& leader) const override
    {
        const force::Leader copy{.abilities = leader.abilities};
        const force::Actor actor{&copy, tally(leader.wounds)};
        std::vector<Talent> all;
        for (int card = 0; card < cardCount; ++card) {
            Talent& talent = all.emplace_back(Talent{words(rulebook(), static_cast<Action>(card))});
            const std::optional<bw::Test> test =
                likeliestTest(std::span(&actor, 1), companySkillsOf(static_cast<Action>(card)));
            if (std::optional<bw::Rating> rating = test ? leader.abilities.find(test->ability) : std::nullopt) {
                rating->exponent -= actor.wounds.diceLost(rating->exponent);
                talent = {talent.action, qs(toString(*rating)), abilityOf(*test)};
            }
        }
        return all;
    }

protected:
    void addSheet(Booklet& booklet, const Position* position, int side, const QString& battle) const override
    {
        if (!position)
            return addPages(booklet, {}, {}, 0, {});
        const auto& state = position->state.as<State>();
        const std::vector<Company>& companies = position->footing.terms.as<Terms>().companies;
        for (std::size_t i = 0; i < companies.size(); ++i) {
            if (companies[i].side == side)
                addPages(booklet, companies[i], i < state.companies.size() ? state.companies[i] : Standing(),
                         state.exchange, battle);
        }
    }

private:
    static void addPages(Booklet& booklet, const Company& company, const Standing& own, int exchange,
                         const QString& battle)
    {
        const auto known = [&](int figure) { return own.start > 0 ? number(figure) : QString(); };
        Flow front(booklet, 10);
        front.masthead(glyph("icons/banner"), rulebook().name(), {battle, {}});
        for (const Fact& fact : {Fact{tr("Company"), qs(company.name)}, Fact{tr("Objective"), qs(company.objective)}})
            front.add({8, [=](QPainter& painter, const QRectF& rect) { drawBlank(painter, rect, fact); }, 1});
        const std::vector<Fact> figures{{tr("Starting disposition"), known(own.start)},
                                        {tr("Position bonus"), known(own.bonus)},
                                        {tr("Current total"), known(own.total())},
                                        {tr("Fortification"), known(own.fortification)}};
        front.add({15, [=](QPainter& painter, const QRectF& rect) { drawFigures(painter, rect, figures); }, 2.5});
        for (int i = 1; i <= 3; ++i)
            front.add(
                {62, [=](QPainter& painter, const QRectF& rect) { drawExchange(painter, rect, exchange + i); }, 3});
        front.finish();

        Flow back(booklet, leastPoints);
        back.heading(tr("The order of play"));
        const QStringList steps = procedure();
        for (int i = 0; i < steps.size(); ++i)
            back.item(number(i + 1), steps[i], back.type(), 4);
        back.heading(tr("Who rolls what"));
        addTable(back, rowsOf(matrix()));
        back.heading(tr("The actions"));
        addTable(back, rowsOf(actionChart()));
        QStringList bonuses;
        for (const QStringList& row : bonusChart().sliced(1))
            bonuses << row.join(u' ');
        back.paragraph({tr("Bonuses to disposition. "), bonuses.join(u" · ")});
        back.finish();
        booklet.isTwoSided = true;
    }

    static void drawExchange(QPainter& painter, QRectF rect, int exchange)
    {
        drawFrame(painter, rect, thick, 1.5);
        rect = inset(rect, 3, 1.5);
        write(painter, takeTop(rect, 6), tr("Exchange %1").arg(exchange), {13, Face::Display});
        QRectF foot = takeBottom(rect, 6.5);
        drawFrame(painter, squareAt(takeRight(foot, 6).center(), 3.6), thin);
        write(painter, takeRight(foot, 22), tr("Tired"), {}, Qt::AlignRight);
        drawBlank(painter, foot, {tr("Fatigue: Forte at Ob 1, +2 a Charge, +1 a Skirmish"), {}});
        for (int volley = 0; volley < volleysPerExchange; ++volley) {
            QRectF column = columnOf(rect, volley, volleysPerExchange, 4);
            const QRectF head = takeTop(column, 4.8);
            painter.fillRect(head, tint);
            write(painter, inset(head, 1.5, 0), rulebook().turnName(volley + 1), {leastPoints, Face::Bold});
            const qreal pitch = column.height() / (cardCount + 1);
            for (const Action action : every<Action>()) {
                QRectF line = takeTop(column, pitch);
                drawFrame(painter, squareAt(takeLeft(line, 6).center(), 3.2), thin);
                write(painter, line, words(rulebook(), action));
            }
        }
    }
};

} // namespace

const SystemPaper& systemPaper()
{
    static const CompanyPaper instance;
    return instance;
}

} // namespace wt::company
