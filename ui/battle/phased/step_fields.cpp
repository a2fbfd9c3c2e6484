#include "core/systems/phased/ratings.h"
#include "ui/battle/phased/fields.h"

namespace wt::phased {
namespace {

class StepFields {
    Q_DECLARE_TR_FUNCTIONS(StepFields)

public:
    explicit StepFields(const Seat& seat) : m_seat(seat) {}

    QString shape() const
    {
        const QString helpers =
            (namesIn(terms().sides[0].helpers) + QStringList{{}} + namesIn(terms().sides[1].helpers)).join(u'\n');
        const QString stage = QString::number(state().progress.stage);
        if (state().progress.outcome)
            return anySide([&](int side) { return canCarry(side); })
                       ? "over" + QString::number(momentumOf(army(0).boons).bits * 8 + momentumOf(army(1).boons).bits)
                       : QString();
        if (isLeaving())
            return "stand" + QString::number(state().stage() == Stage::Stand);
        const bool hasHelpers =
            anySide([&](int side) { return std::ranges::any_of(terms().sides[side].helpers, &Helper::rank); });
        const bool hasHero = terms().heroSide() != nobody && terms().heroLeads;
        const bool isBare = state().stage() == Stage::Morale || (state().stage() == Stage::Leaders && !hasHelpers) ||
                            (state().stage() == Stage::Round && !hasHelpers && !hasHero);
        return isBare ? QString() : stage + helpers + qs(terms().scenario.name);
    }

    QLayout* build(Showings& showings) const
    {
        const Form<Orders> form = m_seat.ordersForm<Orders>(showings);
        if (state().progress.outcome)
            return bySide([&](int side) { return momentum(showings, side); });
        if (isLeaving())
            return bySide([&](int side) { return stand(form.at(&Orders::sides)[side], side); });
        switch (state().stage()) {
        case Stage::Leaders:
            return bySide([&](int side) { return assistance(form.at(&Orders::sides)[side], side); });
        case Stage::Boons:
            return shop(form);
        case Stage::Round:
            return round(form);
        case Stage::Annihilation:
            return bySide([&](int side) { return annihilation(form.at(&Orders::sides)[side], side); });
        default:
            return reckoning(form);
        }
    }

private:
    const Terms& terms() const { return m_seat.fight().now().footing.terms.as<Terms>(); }
    const State& state() const { return m_seat.fight().now().state.as<State>(); }
    const Army& army(int side) const { return state().armies[side]; }
    static bool anySide(const std::function<bool(int)>& test) { return test(0) || test(1); }
    static QLayout* bySide(const std::function<QLayout*(int)>& make) { return row({{make(0), 1}, {make(1), 1}}, 22); }
    bool canCarry(int side) const
    {
        return momentumOf(army(side).boons).bits != 0 && !m_seat.sides()[side].forces.armies.empty();
    }

    bool isLeaving() const
    {
        return state().stage() == Stage::Stand ||
               anySide([&](int side) { return m_seat.table().orders.as<Orders>().sides[side].stand != Stand::Fight; });
    }

    QLayout* momentum(Showings& showings, int side) const
    {
        if (!canCarry(side))
            return row({stretch});
        auto* box = new QCheckBox(noMnemonic(tr("%1 carries its Momentum on").arg(m_seat.nameOf(side))));
        box->setObjectName(QStringLiteral("carry%1").arg(side));
        showings.push_back([=, *this] {
            box->setChecked(carriedBy(m_seat.workspace().campaign(), m_seat.sides()[side]) ==
                            momentumOf(army(side).boons));
        });
        QObject::connect(box, &QCheckBox::clicked, box, [=, *this](bool on) {
            m_seat.workspace().edit(
                [&](Draft& draft) { carryOn(draft, m_seat.sides()[side], on ? army(side).boons : Flags<Boon>()); });
        });
        return row({box});
    }

    QLayout* stand(const Form<Order>& order, int side) const
    {
        const QString suffix = QString::number(side);
        QComboBox* choice =
            order.at(&Order::stand).choice("stand" + suffix, m_seat.nameOf(side), namesOf<Stand>(rulebook()));
        choice->setMinimumContentsLength(18);
        return column(
            {prefixed(choice), order.at(&Order::surrenders)
                                   .flag("surrenders" + suffix, tr("It surrenders, rather than leave the field"))},
            4);
    }

    QLayout* assistance(const Form<Order>& order, int side) const
    {
        QBoxLayout* all = column({}, 2);
        const std::vector<Helper>& helpers = terms().sides[side].helpers;
        for (int i = 0; i < std::ssize(helpers); ++i) {
            if (helpers[i].rank == 0)
                continue;
            const QString suffix = QStringLiteral("%1_%2").arg(side).arg(i);
            QCheckBox* command = order.at(&Order::assistCommand).flag("assistCommand" + suffix, tr("Command"), i);
            QCheckBox* tactics = order.at(&Order::assistTactics).flag("assistTactics" + suffix, tr("Tactics"), i);
            order.onShow([=, *this](const Order&) {
                command->setEnabled(!army(side).busy.has(i));
                tactics->setEnabled(state().phase == 1);
            });
            all->addLayout(
                row({{new Label(tr("%1 assists").arg(qs(helpers[i].name)), Tone::Muted), 1}, command, tactics}));
        }
        all->addStretch();
        return all;
    }

    QLayout* shop(const Form<Orders>& form) const
    {
        const std::array<std::pair<QString, Boon>, 3> shelves{{{tr("Warfare tests, for the battle"), Boon::Momentum3},
                                                               {tr("Defence, for this phase"), Boon::Shield4},
                                                               {tr("Attacks, for this phase"), Boon::Shock3}}};
        QBoxLayout* all = row({}, 14);
        int next = 0;
        for (const auto& [title, last] : shelves) {
            QBoxLayout* shelf = column({Label::caption(title)}, 5);
            for (; next <= static_cast<int>(last); ++next) {
                const auto boon = static_cast<Boon>(next);
                QCheckBox* box = form.at(&Orders::boons).flag(idOf(boon), words(rulebook(), boon), boon);
                auto* price = new Label(tr("%n point(s)", nullptr, priceOf(boon)), Tone::Accent);
                form.onShow([=, *this](const Orders& orders) {
                    const bool isHeld = army(state().buyer).boons.has(boon);
                    box->setChecked(isHeld || orders.boons.has(boon));
                    box->setEnabled(
                        !isHeld && (orders.boons.has(boon) || priceOf(orders.boons) + priceOf(boon) <= state().points));
                    price->setTone(box->isEnabled() ? Tone::Accent : Tone::Muted);
                });
                shelf->addLayout(row({{box, 1}, price}));
            }
            shelf->addStretch();
            all->addLayout(shelf, 1);
        }
        return all;
    }

    QLayout* round(const Form<Orders>& form) const
    {
        QBoxLayout* all = column({}, 4);
        if (const Hero& hero = terms().scenario.hero; terms().heroSide() != nobody && terms().heroLeads) {
            QCheckBox* fights =
                form.at(&Orders::heroFights).flag("heroFights", tr("%1 fights in front").arg(qs(hero.name)));
            NumberField* defeated = form.at(&Orders::defeated).number("defeated", tr("Foes defeated"), 0, 99);
            const Block& foe = terms().sides[enemyOf(terms().heroSide())].block;
            fights->setToolTip(plainTip(qs(hero.actions)));
            auto* foes = new Label(tr("A foe has Health %1, CD %2 and AR %3, before the ground.")
                                           .arg(hero.foeHealth)
                                           .arg(foe.defence)
                                           .arg(foe.armour) +
                                       u' ' + qs(hero.actions),
                                   Tone::Muted);
            foes->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            all->addLayout(row({fights,
                                prefixed(defeated),
                                {form.at(&Orders::injury).text("injury", tr("Any injury, for the log")), 1}},
                               12));
            all->addWidget(foes);
        }
        all->addLayout(bySide([&](int side) {
            QList<QWidget*> boxes;
            const std::vector<Helper>& helpers = terms().sides[side].helpers;
            for (int i = 0; i < std::ssize(helpers); ++i) {
                if (helpers[i].rank > 0)
                    boxes << form.at(&Orders::sides)[side]
                                 .at(&Order::heroic)
                                 .flag(QStringLiteral("heroic%1_%2").arg(side).arg(i),
                                       tr("%1 takes a hero action").arg(qs(helpers[i].name)), i);
            }
            return gridOf(boxes, 1);
        }));
        return all;
    }

    QLayout* annihilation(const Form<Order>& order, int side) const
    {
        QCheckBox* box =
            order.at(&Order::annihilated)
                .flag(QStringLiteral("annihilated%1").arg(side), tr("%1 is annihilated").arg(m_seat.nameOf(side)));
        order.onShow(
            [=, *this](const Order&) { box->setVisible(facesAnnihilation(terms().sides[side].block, army(side))); });
        return row({box, stretch});
    }

    QLayout* reckoning(const Form<Orders>& form) const
    {
        QBoxLayout* all = column({}, 4);
        const std::vector<Reward>& rewards = terms().scenario.rewards;
        for (int i = 0; i < std::ssize(rewards); ++i) {
            const Reward& reward = rewards[i];
            QStringList changes;
            for (const Change& change : reward.changes)
                changes << signedNumber(change.by) + u' ' + qs(change.counter);
            QCheckBox* box = form.at(&Orders::rewards).flag(QStringLiteral("outcome%1").arg(i), qs(reward.name), i);
            auto* moves = new Label(changes.join(u", "), Tone::Muted);
            moves->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            if (reward.trigger != Trigger::ByGm) {
                box->setEnabled(false);
                form.onShow([=, *this](const Orders&) { box->setChecked(isEarned(terms(), state(), i)); });
            }
            QBoxLayout* line = row({box, {moves, 1}}, 12);
            if (!reward.doubledIf.empty())
                line->addWidget(
                    form.at(&Orders::doubled).flag(QStringLiteral("doubled%1").arg(i), qs(reward.doubledIf), i));
            all->addLayout(line);
        }
        return all;
    }

    const Seat& m_seat;
};

} // namespace

QString stepShape(const Seat& seat)
{
    return StepFields(seat).shape();
}

QLayout* stepFields(const Seat& seat, Showings& showings)
{
    return StepFields(seat).build(showings);
}

} // namespace wt::phased
