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

QString namesOf(const std::vector<bw::Aid>& aids)
{
    QStringList names;
    for (const bw::Aid& aid : aids)
        names << qs(aid.name);
    return listed(names);
}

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
    const bw::OwnDice& own = terms.own;
    std::vector<Term> all;
    const auto dice = [&](int amount, const QString& label, const QString& why) {
        if (amount != 0)
            all.push_back({signedNumber(amount) + u' ' + label, why, amount < 0});
    };
    const auto ob = [&](int amount, const QString& label, const QString& why) {
        if (amount != 0)
            all.push_back({RollWords::tr("%1 Ob %2").arg(signedNumber(amount), label), why, amount > 0});
    };

    if (request.lack != Lack::Ability) {
        const QString succeeds =
            RollWords::tr("A die succeeds on %1 or more.").arg(4 - static_cast<int>(own.rating.shade));
        const QString rating =
            qs(test.ability) + u' ' + qs(toString(bw::Rating{own.rating.shade, own.rating.exponent}));
        all.push_back(own.rating.open ? Term{RollWords::tr("%1, open-ended").arg(rating),
                                             succeeds + u' ' + RollWords::tr("Each 6 adds a die.")}
                                      : Term{rating, succeeds});
    }
    if (request.untrained)
        all.push_back({RollWords::tr("untrained"),
                       request.baseOb ? RollWords::tr("The base Ob is doubled.")
                                      : RollWords::tr("Successes are halved, rounding down."),
                       true});
    dice(own.wounds, RollWords::tr("wounds"), RollWords::tr("Wounds come off the exponent."));
    dice(own.forks, RollWords::tr("FoRK (%1)").arg(namesOf(test.forks)),
         RollWords::tr("+1D each, or +2D from exponent 7."));
    dice(own.help, RollWords::tr("help (%1)").arg(namesOf(test.helpers)),
         RollWords::tr("+1D each, or +2D from exponent 5."));
    dice(own.persona, RollWords::tr("Persona"), RollWords::tr("+1D for each point."));
    dice(own.deeds, RollWords::tr("Deeds"), RollWords::tr("Each point adds the exponent again."));
    dice(own.bonus, RollWords::tr("bonus"), RollWords::tr("Other FoRKs, help and artha."));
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
    ob(penalty.sight, RollWords::tr("light"), RollWords::tr("These troops see badly at this time of day."));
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

QString abilityOf(const bw::Test& test)
{
    return test.untrained ? RollWords::tr("%1 (untrained)").arg(qs(test.skill.empty() ? test.ability : test.skill))
                          : qs(test.ability);
}

} // namespace wt::pitched
