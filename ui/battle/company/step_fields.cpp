#include "core/campaign/terms.h"
#include "ui/battle/company/fields.h"
#include "ui/battle/engine/dialogs.h"

namespace wt::company {
namespace {

class VolleyFields {
    Q_DECLARE_TR_FUNCTIONS(VolleyFields)

public:
    explicit VolleyFields(const Seat& seat) : m_seat(seat) {}

    QString shape() const
    {
        const Stage stage = state().stage();
        if (state().progress.outcome || (stage == Stage::Muster && state().progress.begun))
            return {};
        QStringList parts;
        for (const int i : choosers()) {
            parts << QString::number(i) << qs(terms().companies[i].name);
            if (stage == Stage::Spend)
                parts << idOf(actionOf(i))
                      << QString::number(std::ranges::count(orders().companies[i].buys, Option::Shot));
        }
        return parts.isEmpty() && stage > Stage::Muster && stage != Stage::Scene
                   ? QString()
                   : QString::number(state().progress.stage) + parts.join(u'\n');
    }

    QLayout* build(Showings& showings) const
    {
        const Form<Orders> form = m_seat.ordersForm<Orders>(showings);
        if (state().stage() == Stage::Contact)
            return contact(m_seat.termsForm<Terms>(showings));
        if (state().stage() == Stage::Muster)
            return row(
                {form.at(&Orders::declines).flag("declines", tr("The winner of contact offers no battle")), stretch});
        if (state().stage() == Stage::Scene)
            return scene(form);
        if (const std::vector<int> all = choosers(); state().stage() == Stage::Spend && all.size() == 1)
            return menu(form.at(&Orders::companies)[all.front()], all.front(), 2);
        std::array<QBoxLayout*, 2> columns{column({}, 6), column({}, 6)};
        for (const int i : choosers()) {
            const Form<Order> order = form.at(&Orders::companies)[i];
            const Stage stage = state().stage();
            columns[terms().companies[i].side]->addLayout(stage == Stage::Script   ? opponent(order, i)
                                                          : stage == Stage::Reveal ? paperCard(order, i)
                                                          : stage == Stage::Clash  ? goal(order, i)
                                                                                   : menu(order, i, 1));
        }
        QBoxLayout* both = row({}, 22);
        for (QBoxLayout* each : columns) {
            each->addStretch();
            both->addLayout(each, 1);
        }
        return both;
    }

private:
    const Terms& terms() const { return m_seat.fight().now().footing.terms.as<Terms>(); }
    const State& state() const { return m_seat.fight().now().state.as<State>(); }
    const Orders& orders() const { return m_seat.table().orders.as<Orders>(); }
    Action actionOf(int i) const { return *state().companies[i].played[state().volley]; }
    QString nameOf(int i) const { return qs(terms().companies[i].name); }

    /// The companies that have something to choose in this step.
    std::vector<int> choosers() const
    {
        std::vector<int> all;
        std::array<int, 2> spare{};
        for (int i = 0; i < std::ssize(state().companies); ++i)
            spare[terms().companies[i].side] += state().companies[i].fights() && !state().isEngaged(i) ? 1 : 0;
        for (int i = 0; i < std::ssize(state().companies); ++i) {
            const Standing& own = state().companies[i];
            const Stage stage = state().stage();
            if (stage == Stage::Script   ? own.fights() && !state().isEngaged(i) &&
                                               spare[enemyOf(terms().companies[i].side)] > 1 && !m_seat.scripter()
                : !state().isEngaged(i)  ? false
                : stage == Stage::Reveal ? !own.script[state().volley] && !own.hesitates
                : stage == Stage::Clash  ? actionOf(i) == Action::Advance
                                         : stage == Stage::Spend && own.toSpend > 0)
                all.push_back(i);
        }
        return all;
    }

    QLayout* contact(const Form<Terms>& form) const
    {
        QComboBox* how = form.at(&Terms::contact)
                             .pick(
                                 "contact", tr("Contact goes to"),
                                 {tr("The winner of a versus test"), m_seat.nameOf(0), m_seat.nameOf(1)},
                                 [](std::optional<int> side) { return side.value_or(-1) + 1; },
                                 [](std::optional<int>& side, int index) {
                                     side = index > 0 ? std::optional(index - 1) : std::nullopt;
                                 });
        how->setMinimumContentsLength(24);
        return row({prefixed(how), stretch});
    }

    QLayout* scene(const Form<Orders>& form) const
    {
        QPushButton* results = button(tr("Enter its results…"), "sceneResults");
        QObject::connect(results, &QPushButton::clicked, results,
                         [&seat = m_seat, results] { askForRuling(seat, RulingKind::Scene, results->window()); });
        return row({{form.at(&Orders::scene).text("sceneText", tr("What happened, for the log")), 1}, results});
    }

    QLayout* opponent(const Form<Order>& order, int i) const
    {
        QStringList names{tr("Whoever is free")};
        std::vector<int> enemies{nobody};
        for (int other = 0; other < std::ssize(state().companies); ++other) {
            if (terms().companies[other].side != terms().companies[i].side) {
                names << nameOf(other);
                enemies.push_back(other);
            }
        }
        return prefixed(
            order.at(&Order::enemy)
                .pick(
                    QStringLiteral("faces%1").arg(i), tr("%1 faces").arg(nameOf(i)), names,
                    [=](int enemy) { return static_cast<int>(std::ranges::find(enemies, enemy) - enemies.begin()); },
                    [=](int& enemy, int index) { enemy = enemies[index]; }));
    }

    QLayout* paperCard(const Form<Order>& order, int i) const
    {
        QStringList cards = namesOf<Action>(rulebook()).first(cardCount);
        for (int card = 0; card < cardCount; ++card)
            cards[card] = tr("%1  %2").arg(number(card + 1), cards[card]);
        return prefixed(order.at(&Order::card)
                            .pick(
                                QStringLiteral("card%1").arg(i), tr("The card of %1").arg(nameOf(i)), cards,
                                [](std::optional<Action> card) { return card ? static_cast<int>(*card) : -1; },
                                [](std::optional<Action>& card, int index) { card = static_cast<Action>(index); }));
    }

    QLayout* goal(const Form<Order>& order, int i) const
    {
        QStringList names{tr("No position")};
        for (const Place& place : terms().positions)
            names << tr("%1 (%2)").arg(qs(place.name), number(place.value));
        return prefixed(
            order.at(&Order::position)
                .choice(QStringLiteral("goal%1").arg(i), tr("%1 advances on").arg(nameOf(i)), names, nobody));
    }

    QLayout* menu(const Form<Order>& order, int i, int across) const
    {
        Label* purse = Label::heading({}, 1.15);
        purse->setObjectName(QStringLiteral("purse%1").arg(i));
        purse->setColour(m_seat.colourOf(terms().companies[i].side));
        const auto leftOf = [=, *this](const Order& now) { return state().companies[i].toSpend - priceOf(now.buys); };
        order.onShow([=, *this](const Order& now) {
            purse->setText(tr("%1: %2 of %n success(es) left", nullptr, state().companies[i].toSpend)
                               .arg(nameOf(i), number(leftOf(now))));
        });
        QBoxLayout* all =
            column({row({{purse, 1},
                         order.action(QStringLiteral("clear%1").arg(i), tr("Clear"), [](Order& now) { now = {}; })})},
                   3);
        QList<QWidget*> lines;
        for (const Option option : menuOf(actionOf(i))) {
            const QString name = idOf(option) + QString::number(i);
            const QString text = words(rulebook(), option);
            QPushButton* less =
                named(order.action({}, "−",
                                   [=](Order& now) {
                                       if (const auto one = std::ranges::find(now.buys, option); one != now.buys.end())
                                           now.buys.erase(one);
                                   }),
                      "less-" + name, tr("One fewer: %1").arg(text));
            QPushButton* more = named(order.action({}, "+",
                                                   [=](Order& now) {
                                                       now.buys.push_back(option);
                                                       now.hits.resize(std::ranges::count(now.buys, Option::Shot));
                                                   }),
                                      "more-" + name, tr("One more: %1").arg(text));
            auto* count = new Label;
            auto* what = new Label(text);
            count->setAlignment(Qt::AlignCenter);
            count->setFont(bodyFont(1.1, QFont::Bold));
            for (QWidget* part : std::initializer_list<QWidget*>{less, count, more})
                part->setFixedSize(scaled(30), scaled(26));
            order.onShow([=](const Order& now) {
                const auto times = std::ranges::count(now.buys, option);
                count->setText(number(times));
                count->setTone(times > 0 ? Tone::Accent : Tone::Muted);
                what->setTone(times > 0 || leftOf(now) >= priceOf(option) ? Tone::Text : Tone::Muted);
                less->setEnabled(times > 0);
                more->setEnabled(leftOf(now) >= priceOf(option));
            });
            lines << boxed(
                row({less, count, more, new Label(tr("%1s").arg(priceOf(option)), Tone::Accent), {what, 1}}, 6));
        }
        for (int shot = 0; shot < std::ranges::count(orders().companies[i].buys, Option::Shot); ++shot)
            lines << boxed(hit(order.at(&Order::hits)[shot], i, shot));
        all->addLayout(gridOf(lines, across));
        return all;
    }

    QLayout* hit(const Form<Hit>& form, int i, int shot) const
    {
        const Company& enemy = terms().companies[state().companies[i].enemy];
        QStringList targets;
        for (const force::Actor& actor : m_seat.sides()[enemy.side].actors(&enemy.characters))
            targets << qs(actor.leader->name);
        QStringList wounds{tr("No wound")};
        for (const bw::Severity severity : bw::severities)
            wounds << wt::nameOf(severity);
        const QString suffix = QStringLiteral("%1_%2").arg(i).arg(shot);
        QComboBox* wound = form.pick(
            "wound" + suffix, tr("Its wound"), wounds,
            [](const Hit& now) { return now.wound      ? static_cast<int>(*now.wound) + 1
                                        : now.harmless ? 0
                                                       : -1; },
            [](Hit& now, int index) {
                now = {now.target, index > 0 ? std::optional(bw::severities[index - 1]) : std::nullopt, index == 0};
            });
        wound->setPlaceholderText(tr("If it hits…"));
        return row({prefixed(form.at(&Hit::target)
                                 .pick(
                                     "target" + suffix, tr("Shot %1 at").arg(shot + 1), targets,
                                     [=](const std::string& who) { return std::max<int>(0, targets.indexOf(qs(who))); },
                                     [=](std::string& who, int index) { who = targets[index].toStdString(); })),
                    wound});
    }

    const Seat& m_seat;
};

} // namespace

QString stepShape(const Seat& seat)
{
    return VolleyFields(seat).shape();
}

QLayout* stepFields(const Seat& seat, Showings& showings)
{
    return VolleyFields(seat).build(showings);
}

} // namespace wt::company
