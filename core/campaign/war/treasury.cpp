#include "core/campaign/war/treasury.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/war/news.h"

#include <QCoreApplication>

namespace wt {
namespace {
struct Treasury {
    Q_DECLARE_TR_FUNCTIONS(Treasury)
};
} // namespace

qint64 fundsOf(const Campaign& campaign, FactionId faction)
{
    qint64 funds = 0;
    for (const Payment& payment : campaign.ledger)
        funds += payment.faction == faction ? payment.dice : 0;
    return funds;
}

void pay(Draft& draft, FactionId faction, int dice, const Phrase& reason, BattleId battle)
{
    if (dice < -mostFunds || dice > mostFunds)
        throw Error(Treasury::tr("One line of the ledger holds at most %1 dice.").arg(number(mostFunds)));
    if (dice == 0 || !faction)
        return;
    confide(draft, {dice > 0 ? "funds.gained" : "funds.spent", {draft.factions[faction].name, number(std::abs(dice))}},
            subjects(faction));
    draft.add(Payment{.faction = faction, .day = draft.today(), .dice = dice, .reason = reason, .battle = battle});
}

void enterFunds(Draft& draft, FactionId faction, int dice, const QString& reason)
{
    if (dice == 0)
        throw Error(Treasury::tr("Give the Funds dice that were gained, or with a minus those that were spent."));
    pay(draft, faction, dice, {"gm.entry", {reason}});
}

void remove(Draft& draft, PaymentId id)
{
    const Payment& payment = draft.ledger[id];
    draft.log({"funds.struck", {draft.nameOf(payment.faction), signedNumber(payment.dice)}}, subjects(payment.faction));
    draft.ledger.remove(id);
}

CounterId addCounter(Draft& draft)
{
    const auto isTaken = [&](const QString& name) {
        return std::ranges::count(draft.counters, name, &Counter::name) > 0;
    };
    const CounterId id = draft.add(Counter{.name = unusedName(Treasury::tr("New counter"), isTaken)});
    draft.log({"place.added", {draft.nameOf(id)}}, subjects(id));
    return id;
}

void revise(Draft& draft, const Counter& counter)
{
    const Counter was = draft.counters[counter.id];
    if (counter.name.trimmed().isEmpty())
        throw Error(Treasury::tr("%1 needs a name.").arg(was.name));
    draft.counters.put(counter);
    const auto log = [&](bool differs, const char* kind) {
        if (differs)
            draft.log({kind, {counter.name, counter.name, was.name}}, subjects(counter.id));
    };
    log(counter.name != was.name, "roster.renamed");
    log(counter.hidden != was.hidden, counter.hidden ? "roster.hidden" : "roster.hidden.none");
    log(counter.notes.players != was.notes.players, "roster.players-notes");
    log(counter.notes.gm != was.notes.gm, "roster.gm-notes");
    if (counter.value != was.value)
        announce(draft, {"counter.changed", {counter.name, number(was.value), number(counter.value)}},
                 subjects(counter.id));
}

void remove(Draft& draft, CounterId id)
{
    draft.log({"roster.removed", {draft.counters[id].name}}, subjects(id));
    draft.counters.remove(id);
}

} // namespace wt
