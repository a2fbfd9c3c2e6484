#include "core/systems/pitched/roll_words.h"

#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/rules/common/names.h"
#include "core/rules/pitched/play.h"
#include "core/rules/pitched/rule_error.h"
#include "core/rules/pitched/sources.h"

#include <QCoreApplication>

namespace wt::pitched {
namespace {

struct RollWords {
    Q_DECLARE_TR_FUNCTIONS(RollWords)
};

QString trainingBehind(const Setup& setup, const Order& order, const Request& request)
{
    if (order.action == Action::Counterattack)
        return trainingName(request.roll == Roll::Attack ? "shield" : "armour");
    if (order.action == Action::Attack || order.action == Action::Feint)
        return trainingName(order.action == Action::Attack ? "formation" : "skirmish");
    try {
        if (const int shared = deploy(setup, request.side, order.troops).flankTraining;
            order.action == Action::Flank && shared >= 0)
            return trainingName(qs(setup.tables.flankTrainings[shared]));
    } catch (const RuleError&) {
        // A recorded order need not pass today's rules.
        return RollWords::tr("troops");
    }
    return RollWords::tr("troops");
}

} // namespace

std::vector<Term> termsOf(const Setup& setup, const Orders& orders, const Request& request)
{
    const bw::Test test = testBehind(setup, orders, request);
    const Order order = request.roll < Roll::Steel ? std::get<Volley>(orders)[request.side] : Order();
    const Terms& terms = request.terms;
    std::vector<Term> all =
        ownTermsOf(test, terms.own, request.lack != Lack::Ability, request.untrained, request.baseOb.has_value());
    const auto dice = [&](int amount, const QString& label, const QString& why) {
        if (amount != 0)
            all.push_back({signedNumber(amount) + u' ' + label, why, amount < 0});
    };
    const auto ob = [&](int amount, const QString& label, const QString& why) {
        if (amount != 0)
            all.push_back({RollWords::tr("%1 Ob %2").arg(signedNumber(amount), label), why, amount > 0});
    };

    dice(terms.carried, RollWords::tr("carried"), RollWords::tr("Won earlier, and used up by this action."));
    dice(terms.ruling, RollWords::tr("by ruling"), qs(order.reason));
    if (terms.otherPool != 0)
        all.push_back({RollWords::tr("%1 to the other pool").arg(signedNumber(terms.otherPool)),
                       RollWords::tr("A Counterattack splits its dice before the unit bonus.")});
    if (terms.troops != 0)
        dice(terms.troops, trainingBehind(setup, order, request),
             RollWords::tr(
                 "The deployed size: the least of the troops' size, the army's size and current disposition."));
    dice(terms.flank, RollWords::tr("Flank"), RollWords::tr("Every Flank has +2D."));
    dice(terms.monsters, RollWords::tr("monsters"), RollWords::tr("A unit fielded has massive beasts."));
    dice(terms.fort, RollWords::tr("walls"), RollWords::tr("Roll these apart, and count their 1s."));
    dice(terms.shaken, RollWords::tr("shaken enemy"),
         RollWords::tr("The hesitating side's army size less its disposition."));

    const Penalty& penalty = request.penalty;
    ob(penalty.exhaustion, RollWords::tr("exhausted"),
       RollWords::tr("Some of these soldiers have been fielded earlier in this exchange."));
    ob(penalty.sight, RollWords::tr("poor sight"), RollWords::tr("These troops see badly at this time of day."));
    if (order.sightRelief > 0)
        all.push_back({RollWords::tr("light eased by %1").arg(order.sightRelief), qs(order.reason)});
    ob(penalty.wounds, RollWords::tr("superficial"),
       RollWords::tr("One or two superficial wounds. They can be shrugged off."));
    ob(penalty.carried, RollWords::tr("carried"), RollWords::tr("Suffered earlier, and used up by this action."));
    ob(penalty.ruling, RollWords::tr("by ruling"), qs(order.reason));
    return all;
}

std::vector<Term> termsOf(const Setup& setup, int side, const MusterTotal& parts)
{
    const std::string& reason = setup.sides[side].muster.reason;
    std::vector<Term> all{{RollWords::tr("size %1").arg(parts.size), sizeName(setup.tables.sizes, parts.size)}};
    const auto add = [&](int amount, const QString& text, const QString& why = {}) {
        if (amount != 0)
            all.push_back({filled(text, {number(amount), signedNumber(amount), qs(reason)}), why, amount < 0});
    };
    add(parts.strategy, RollWords::tr("Strategy %1"));
    add(parts.provisions, RollWords::tr("provisions %1"));
    add(parts.fort, RollWords::tr("walls %1"), fortName(parts.fort));
    add(parts.extras, RollWords::tr("extras %1"));
    add(parts.adjustment, reason.empty() ? RollWords::tr("%2 from the GM") : RollWords::tr("%2 for %3"));
    return all;
}

QString describePool(const Request& request)
{
    const QString dice = request.lack == Lack::Ability ? QStringLiteral("?") : number(request.terms.total());
    if (request.baseOb && request.lack != Lack::Hesitation)
        return RollWords::tr("%1D against Ob %2").arg(dice, number(request.ob()));
    if (request.penalty.total() > 0)
        return RollWords::tr("%1D at +%2 Ob").arg(dice, number(request.penalty.total()));
    return RollWords::tr("%1D").arg(dice);
}

QString rollerOf(const Setup& setup, const Request& request)
{
    const Side& side = setup.sides[request.side];
    return qs(request.leader >= 0 ? side.forces.leaders[request.leader].name : side.name);
}

} // namespace wt::pitched
