#include "ui/battle/company/standings.h"

#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/systems/company/chart.h"
#include "core/systems/engine/words.h"
#include "ui/widgets/heraldry.h"
#include "ui/widgets/style.h"

#include <QPainter>

namespace wt::company {
namespace {

struct Standings {
    Q_DECLARE_TR_FUNCTIONS(Standings)
};

Slot slotOf(const Fight& fight, int company, int volley, const QColor& colour)
{
    const auto& state = fight.now().state.as<State>();
    const Standing& own = state.companies[company];
    const bool isOnPaper = fight.table().habits[fight.now().footing.terms.as<Terms>().companies[company].side].onPaper;
    const std::vector<Order>& orders = fight.table().orders.as<Orders>().companies;
    const bool isScripting = state.stage() == Stage::Script && company < std::ssize(orders) && own.fights();
    Slot slot{.caption = rulebook().turnName(volley + 1)};
    const bool isComputers =
        fight.table().habits[fight.now().footing.terms.as<Terms>().companies[company].side].computer;
    if (isScripting && !isOnPaper && !isComputers && !orders[company].locked) {
        const std::optional<Action> card = orders[company].script[volley];
        slot.open = true;
        slot.card = card ? std::optional(faceOf(*card)) : std::nullopt;
        slot.note = volley == 0 && own.hesitates ? Standings::tr("Will hesitate")
                    : card                       ? QString()
                                                 : Standings::tr("Drop a card");
    } else if (const std::optional<Action> card = own.played[volley]; card && !isScripting) {
        slot.card = faceOf(*card);
        slot.tip = effectOf(*card);
        const bool isNow = volley == state.volley && state.stage() >= Stage::Clash && state.stage() <= Stage::Scene;
        const bool isLast = volley == (state.stage() == Stage::Reveal ? state.volley - 1 : state.volley);
        slot.look = isNow && !state.progress.outcome ? Slot::Look::Current
                    : isLast                         ? Slot::Look::Plain
                                                     : Slot::Look::Past;
    } else if (!state.progress.outcome && (isScripting || (state.isEngaged(company) && state.stage() > Stage::Script &&
                                                           state.stage() < Stage::Fatigue))) {
        slot.card = CardFace{.colour = colour};
        slot.note = isOnPaper ? Standings::tr("On paper") : QString();
    }
    return slot;
}

QList<Chip> chipsOf(const Position& position, int company)
{
    const auto& terms = position.footing.terms.as<Terms>();
    const Standing& own = position.state.as<State>().companies[company];
    QList<Chip> chips;
    const auto add = [&](int amount, const QString& text, Tone tone, const QString& tip = {}) {
        if (amount > 0)
            chips << Chip{filled(text, {number(amount)}), tone, tip};
    };
    add(own.beaten, Standings::tr("Beaten"), Tone::Bad);
    add(own.hesitates, Standings::tr("Hesitates"), Tone::Bad, effectOf(Action::Hesitate));
    add(own.tired, Standings::tr("Tired"), Tone::Bad,
        words(rulebook(), say("too-tired", terms.companies[company].name)));
    add(own.start, Standings::tr("Started at %1"), Tone::Text);
    add(own.bonus, Standings::tr("Position +%1"), Tone::Accent, Standings::tr("Losses come off this first."));
    add(own.fortification, Standings::tr("Fortification %1"), Tone::Text,
        Standings::tr("Added to the Ob of a Charge or a shot against it."));
    add(own.carried.action, Standings::tr("+%1D next action"), Tone::Good);
    add(own.carried.charge, Standings::tr("+%1D next Charge"), Tone::Good);
    add(own.carried.advance, Standings::tr("+%1D next Advance"), Tone::Good);
    add(own.carried.aim, Standings::tr("+%1D next strike or shot"), Tone::Good);
    add(own.carried.ob, Standings::tr("+%1 Ob next action"), Tone::Bad);
    for (const force::Actor& actor :
         position.sides()[terms.companies[company].side].actors(&terms.companies[company].characters)) {
        if (const QString hurts = describe(actor.wounds); !hurts.isEmpty())
            chips << Chip{Standings::tr("%1: %2").arg(qs(actor.leader->name), hurts), Tone::Bad,
                          describePenalty(actor.wounds)};
    }
    return chips;
}

struct Ground {
    Position position;
    std::array<QColor, 2> colours;
    std::array<int, 2> inView;

    void operator()(QPainter& painter, const QRectF& rect, const Theme& theme) const
    {
        const auto& terms = position.footing.terms.as<Terms>();
        const auto count = static_cast<qreal>(terms.positions.size());
        const qreal width = (rect.width() + 6) / (count + 2);
        const auto cellAt = [&](qreal index) {
            return QRectF(rect.left() + index * width, rect.top(), width - 6, rect.height());
        };
        for (const int side : bothSides)
            drawPlace(painter, cellAt(side * (count + 1)), theme, nobody, side);
        for (int i = 0; i < count; ++i)
            drawPlace(painter, cellAt(i + 1), theme, i, nobody);
    }

    void drawPlace(QPainter& painter, const QRectF& cell, const Theme& theme, int place, int side) const
    {
        const auto& terms = position.footing.terms.as<Terms>();
        const std::vector<Standing>& companies = position.state.as<State>().companies;
        const qreal growth = std::clamp(std::min(cell.height() / scaled(58), cell.width() / scaled(160)), 0.8, 2.0);
        const qreal line = scaled(22) * growth;
        drawBox(painter, cell, 8, place == nobody ? theme.window : theme.panel, theme.line);
        QRectF title(cell.left() + 8, cell.top() + 3, cell.width() - 16, line);
        // A hill for each point that the ground is worth.
        for (int point = 0; place != nobody && point < terms.positions[place].value; ++point) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.accent);
            const QPointF foot(title.right(), title.center().y() + line * 0.22);
            painter.drawPolygon(QPolygonF({foot, foot - QPointF(0.27, 0.48) * line, foot - QPointF(0.54, 0) * line}));
            title.setRight(title.right() - line * 0.56);
        }
        drawCaption(painter, title, place == nobody ? Standings::tr("In the open") : qs(terms.positions[place].name),
                    place == nobody ? bodyFont(0.9 * growth) : displayFont(1.15 * growth),
                    place == nobody ? theme.muted : theme.text);
        std::vector<int> here;
        for (int i = 0; i < std::ssize(companies); ++i) {
            if (!companies[i].beaten && companies[i].position == place &&
                (place != nobody || terms.companies[i].side == side))
                here.push_back(i);
        }
        const qreal share = (cell.width() - 10) / static_cast<qreal>(std::max<std::size_t>(1, here.size()));
        for (std::size_t n = 0; n < here.size(); ++n) {
            const Company& company = terms.companies[here[n]];
            const QRectF token(cell.left() + 6 + static_cast<qreal>(n) * share, cell.bottom() - line * 1.1 - 5,
                               share - 2, line * 1.1);
            const QColor& colour = colours[company.side];
            drawBox(painter, token, 5, colour,
                    inView[company.side] == here[n] && companies.size() > 2 ? theme.text : colour, 2);
            const QFont font = bodyFont(0.95 * growth, QFont::DemiBold);
            drawCaption(painter, token.adjusted(6, 0, -line, 0), qs(company.name), font, inkOn(colour));
            drawCaption(painter, token.adjusted(0, 0, -6, 0), number(companies[here[n]].total()), font, inkOn(colour),
                        Qt::AlignRight);
        }
    }
};

} // namespace

CardFace faceOf(Action action)
{
    constexpr std::array<QRgb, 4> colours{0xa5322a, 0x2b5c8f, 0x3f7249, 0x62605a};
    constexpr std::array pips{Pip::Triangle, Pip::Square, Pip::Circle, Pip::None};
    // Those that fight, those that stand, those that move, and Hesitate.
    const int kind = std::array{2, 0, 2, 1, 1, 1, 0, 2, 3}[static_cast<std::size_t>(action)];
    const char* art = action == Action::Withdraw ? "retreat" : action == Action::Hold ? "defend" : idOf(action);
    return {.title = words(rulebook(), action),
            .glyph = QStringLiteral("cards/") + art,
            .colour = colours[kind],
            .pip = pips[kind]};
}

std::array<int, 2> pairInView(const Fight& fight, int wanted)
{
    const auto& terms = fight.now().footing.terms.as<Terms>();
    const auto& state = fight.now().state.as<State>();
    const auto& orders = fight.table().orders.as<Orders>();
    std::vector<int> enemies;
    std::ranges::transform(state.companies, std::back_inserter(enemies), &Standing::enemy);
    if (state.stage() == Stage::Script && orders.companies.size() == enemies.size())
        enemies = pairingsFor(terms, state, orders);
    const auto rank = [&](int i) {
        return std::tuple(i == wanted,
                          enemies[i] != nobody && state.companies[i].fights() && state.companies[enemies[i]].fights(),
                          enemies[i] != nobody);
    };
    std::array<int, 2> pair{nobody, nobody};
    for (int i = 0; i < std::ssize(enemies); ++i) {
        if (int& best = pair[terms.companies[i].side]; best == nobody || rank(i) > rank(best))
            best = i;
    }
    const int side = wanted != nobody && wanted == pair[1] ? 1 : 0;
    if (pair[side] != nobody && enemies[pair[side]] != nobody)
        pair[enemyOf(side)] = enemies[pair[side]];
    return pair;
}

Board::Side sideOf(const Fight& fight, int index, const QColor& colour)
{
    const Position& now = fight.now();
    const auto& terms = now.footing.terms.as<Terms>();
    const Company& company = terms.companies[index];
    const Standing& own = now.state.as<State>().companies[index];
    QStringList detail{company.characters.empty() ? QString() : qs(company.characters.front()),
                       own.position == nobody ? Standings::tr("In the open") : qs(terms.positions[own.position].name),
                       qs(company.objective)};
    detail.removeAll(QString());
    return {qs(company.name),
            detail.join(u" · "),
            colour,
            own.total(),
            own.start + own.bonus,
            chipsOf(now, index),
            {slotOf(fight, index, 0, colour), slotOf(fight, index, 1, colour), slotOf(fight, index, 2, colour)}};
}

Picture groundPicture(const Position& position, const std::array<QColor, 2>& colours, std::array<int, 2> inView)
{
    return Ground{position, colours, inView};
}

QString spokenGround(const Position& position)
{
    const auto& terms = position.footing.terms.as<Terms>();
    const std::vector<Standing>& companies = position.state.as<State>().companies;
    QStringList all;
    for (std::size_t i = 0; i < companies.size(); ++i) {
        const QString where = companies[i].position == nobody ? Standings::tr("In the open")
                                                              : qs(terms.positions[companies[i].position].name);
        all << Standings::tr("%1: %2").arg(qs(terms.companies[i].name),
                                           companies[i].beaten ? Standings::tr("Beaten") : where);
    }
    return all.join(u". ");
}

} // namespace wt::company
