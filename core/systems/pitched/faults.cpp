#include "core/systems/pitched/faults.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QCoreApplication>

namespace wt::pitched {
namespace {

struct Faults {
    Q_DECLARE_TR_FUNCTIONS(Faults)
};

/// %1 is the side, %2 the name at fault, and %3 the limit.
QString patternOf(const RuleError& error)
{
    switch (error.fault) {
    case Fault::BattleOver:
        return Faults::tr("The battle has already ended.");
    case Fault::NotMustered:
        return Faults::tr("The sides have not mustered yet.");
    case Fault::AlreadyMustered:
        return Faults::tr("That is possible only before the muster.");
    case Fault::TooManyVolleys:
        return Faults::tr("A battle can have at most %3 volleys.");
    case Fault::NoAction:
        return Faults::tr("%1 does not have to hesitate, so it needs one of the eight actions.");
    case Fault::NoSuchLeader:
        return error.name.empty() ? Faults::tr("%1 has no leader.") : Faults::tr("%1 has no leader named “%2”.");
    case Fault::LeaderGone:
        return Faults::tr("%2 is no longer there to lead. Give %1 another leader.");
    case Fault::TooManyAids:
        return Faults::tr("A test can have at most %3 FoRKs and %3 helpers.");
    case Fault::NoSuchUnit:
        return Faults::tr("%1 has no unit named “%2”.");
    case Fault::UnitTwice:
        return Faults::tr("“%2” is fielded twice.");
    case Fault::TooFewSoldiers:
        return Faults::tr("“%2” has only %3 soldiers.");
    case Fault::NoTroops:
        return Faults::tr("%1 must field at least one soldier for this action.");
    case Fault::NoSoldiers:
        return Faults::tr("%1 has no soldiers.");
    case Fault::NameTwice:
        return Faults::tr("%1 uses the name “%2” twice.");
    case Fault::TooManyForces:
        return Faults::tr("A side can have at most %1 units and %2 leaders.").arg(mostUnits).arg(mostLeaders);
    case Fault::ForcesShrink:
        return Faults::tr("The new forces of %1 must list every unit and leader that it had.");
    case Fault::ProvisionsTooLarge:
        return Faults::tr("%1 can provision a size from 1 to %3, the size of its army.");
    case Fault::WorksTooStrong:
        return Faults::tr("The works of %1 need a strength from 1 to %3. Only Resources can buy more than 5.");
    case Fault::NoObNamed:
        return Faults::tr("Each extra of %1 needs an Ob: its army's most common Hesitation.");
    case Fault::NothingToRecover:
        return Faults::tr("%2 has no wound that this could help with now.");
    case Fault::PrayerTooGreat:
        return Faults::tr("A small spell or prayer has an Ob from 1 to %3. A greater one takes a Ritual.");
    case Fault::NoSideNamed:
        return Faults::tr("This ending must name a side.");
    case Fault::NoSuchEnding:
        return Faults::tr("Only a volley can end a battle in that way.");
    case Fault::OutOfRange:
        break;
    }
    return Faults::tr("%2 is not between 0 and %3, for %1.");
}

} // namespace

QString explain(const Setup& setup, const RuleError& error)
{
    return filled(patternOf(error), {qs(setup.sides[error.side].name), qs(error.name), number(error.limit)});
}

QString explainLack(const Setup& setup, const Request& request, const bw::Test& test)
{
    const Side& side = setup.sides[request.side];
    if (request.leader < 0 || test.ability.empty())
        return Faults::tr("This roll of %1 needs a leader and an ability.").arg(qs(side.name));
    const QString leader = qs(side.forces.leaders[request.leader].name);
    if (request.lack == Lack::Hesitation)
        return Faults::tr("%1 must test Steel, but has neither a Hesitation nor a Will.").arg(leader);
    if (request.lack == Lack::Ability)
        return Faults::tr("%1 must roll %2, but has no such ability.").arg(leader, qs(test.ability));
    return Faults::tr("The successes of %1 have not been entered.").arg(leader);
}

const char* keyAtFault(Fault fault)
{
    switch (fault) {
    case Fault::NoAction:
        return "action";
    case Fault::NoSuchLeader:
    case Fault::LeaderGone:
        return "leader";
    case Fault::NoSuchUnit:
    case Fault::UnitTwice:
    case Fault::TooFewSoldiers:
    case Fault::NoTroops:
    case Fault::NoSoldiers:
        return "units";
    case Fault::ProvisionsTooLarge:
        return "muster.provisions.size";
    case Fault::WorksTooStrong:
        return "muster.works.size";
    case Fault::NoObNamed:
        return "muster.extras";
    default:
        return nullptr;
    }
}

void explainingFaults(const Setup& setup, const std::function<void()>& work)
{
    try {
        work();
    } catch (const RuleError& error) {
        throw Error(explain(setup, error));
    }
}

} // namespace wt::pitched
