#include "core/campaign/war/prisoners.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/campaign_json.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/news.h"
#include "core/campaign/war/players.h"
#include "core/campaign/war/soldiers.h"
#include "core/campaign/war/treasury.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct Captives {
    Q_DECLARE_TR_FUNCTIONS(Captives)
};

/// Only captor and captive hear of it. Soldiers go by their faction, so that the entry tells of no army.
void tell(Draft& draft, const Prisoners& held, const QString& what)
{
    const QStringList names{held.leader ? held.name : draft.nameOf(held.faction), draft.nameOf(held.captor),
                            number(held.ransom)};
    const Phrase phrase = held.leader ? Phrase{"captive." + what, names}
                                      : Phrase{"prisoners." + what, names, static_cast<int>(mouthsOf(held.units))};
    Entry& entry = announce(draft, phrase, subjects(held.leader, held.faction, held.captor));
    entry.playersKnow = entry.playersKnow && (isPlayers(draft, held.faction) || isPlayers(draft, held.captor));
    entry.subjects.push_back(held.id.value);
}

PlaceId havenOf(const Campaign& campaign, const Prisoners& held)
{
    const auto isHaven = [&](const Place& place) {
        return held.faction && place.holder == held.faction && !siegeAt(campaign, place.id);
    };
    const auto haven = std::ranges::find_if(campaign.places, isHaven);
    return haven == campaign.places.end() ? PlaceId() : haven->id;
}

void comeHome(Draft& draft, const Prisoners& held, ArmyId joins)
{
    if (held.leader) {
        Leader& leader = draft.leaders.edit(held.leader);
        leader.status = LeaderStatus::Active;
        leader.army = joins;
        leader.place = joins ? PlaceId() : havenOf(draft, held);
        return;
    }
    if (!joins)
        joins = draft.add(Army{.name = Captives::tr("Survivors of %1").arg(held.name),
                               .faction = held.faction,
                               .place = havenOf(draft, held)});
    for (Unit unit : held.units) {
        unit.id = draft.newId<Unit>();
        enrol(draft.armies.edit(joins), unit);
    }
}

const Prisoners& stillHeld(const Campaign& campaign, PrisonersId id)
{
    const Prisoners& held = campaign.prisoners[id];
    if (held.fate != Fate::Held)
        throw Error(Captives::tr("%1: no longer held.").arg(describe(held)));
    return held;
}

/// The army that they were taken from or that it became part of, if it still serves their faction and is not shut in.
ArmyId homeOf(const Campaign& campaign, const Prisoners& prisoners)
{
    for (const Army& army : campaign.armies) {
        if ((army.id == prisoners.army || std::ranges::count(army.merged, prisoners.army) > 0) &&
            army.faction == prisoners.faction && !isShutIn(campaign, army))
            return army.id;
    }
    return {};
}

} // namespace

void captureLeader(Draft& draft, LeaderId id, Prisoners held)
{
    Leader& leader = draft.leaders.edit(id);
    held.name = leader.name;
    held.leader = id;
    held.army = leader.army;
    held.faction = leader.faction;
    held.since = draft.today();
    if (leader.army && draft.armies[leader.army].commander == id)
        draft.armies.edit(leader.army).commander = {};
    leader.status = LeaderStatus::Captive;
    leader.army = {};
    leader.place = held.place;
    tell(draft, draft.prisoners[draft.add(held)], "held");
}

void captureSoldiers(Draft& draft, const Army& from, std::vector<Unit> units, Prisoners held)
{
    held.name = from.name;
    held.units = std::move(units);
    held.army = from.id;
    held.faction = from.faction;
    held.since = draft.today();
    tell(draft, draft.prisoners[draft.add(held)], "held");
}

void revise(Draft& draft, const Prisoners& prisoners)
{
    if (prisoners.ransom < 0 || prisoners.ransom > mostFunds)
        throw Error(Captives::tr("A ransom is from 0 to %1 Funds dice.").arg(number(mostFunds)));
    Prisoners held = stillHeld(draft, prisoners.id);
    held.captor = prisoners.captor ? draft.factions[prisoners.captor].id : FactionId();
    held.place = prisoners.place ? draft.places[prisoners.place].id : PlaceId();
    held.ransom = prisoners.ransom;
    held.notes = prisoners.notes;
    if (held == draft.prisoners[held.id])
        return;
    draft.prisoners.put(held);
    if (held.leader && !draft.leaders[held.leader].army)
        draft.leaders.edit(held.leader).place = held.place;
    draft.log({"prisoners.revised", {held.name, number(held.ransom)}},
              subjects(held.id, held.leader, held.captor, held.place));
}

PrisonersId setApart(Draft& draft, PrisonersId id, int soldiers)
{
    Prisoners rest = stillHeld(draft, id);
    if (soldiers < 1 || soldiers >= mouthsOf(rest.units))
        throw Error(Captives::tr("Set apart at least one of them, and fewer than all."));
    std::vector<int> heads;
    for (const Unit& unit : rest.units)
        heads.insert(heads.end(), {unit.soldiers, unit.wounded});
    const std::vector<int> shares = apportion(soldiers, heads);
    Prisoners part = rest;
    part.ransom = 0;
    for (std::size_t i = 0; i < rest.units.size(); ++i) {
        Unit& unit = part.units[i];
        unit.id = draft.newId<Unit>();
        rest.units[i].soldiers -= unit.soldiers = shares[2 * i];
        unit.mending = takeWounded(rest.units[i], unit.wounded = shares[2 * i + 1]);
        countWounded(unit);
    }
    for (Prisoners* group : {&rest, &part})
        std::erase_if(group->units, [](const Unit& unit) { return mouthsOf(unit) == 0; });
    draft.prisoners.put(rest);
    part.id = draft.add(part);
    draft.log({"prisoners.apart", {part.name}, soldiers}, subjects(part.id, part.captor, part.place));
    return part.id;
}

void settlePrisoners(Draft& draft, PrisonersId id, Fate fate, ArmyId joins)
{
    const Prisoners held = stillHeld(draft, id);
    if (fate == Fate::Held)
        return;
    draft.prisoners.edit(id).fate = fate;
    draft.prisoners.edit(id).until = draft.today();
    tell(draft, held, json::write(fate).toString());
    if (fate == Fate::Ransomed) {
        const bool isSecret = held.leader && draft.leaders[held.leader].hidden;
        const Phrase reason =
            held.leader && !isSecret ? Phrase{"funds.ransom-of", {held.name}} : Phrase{"funds.ransom"};
        pay(draft, held.faction, -held.ransom, reason);
        pay(draft, held.captor, held.ransom, reason);
    }
    if (fate != Fate::Executed)
        comeHome(draft, held, joins ? draft.armies[joins].id : homeOf(draft, held));
    else if (held.leader)
        draft.leaders.edit(held.leader).status = LeaderStatus::Dead;
    else
        lossesOf(draft, held.faction).dead += mouthsOf(held.units);
}

void exchangePrisoners(Draft& draft, PrisonersId one, PrisonersId other)
{
    if (stillHeld(draft, one).captor == stillHeld(draft, other).captor)
        throw Error(Captives::tr("An exchange needs prisoners who are held by two different factions."));
    settlePrisoners(draft, one, Fate::Exchanged);
    settlePrisoners(draft, other, Fate::Exchanged);
}

QString describe(const Prisoners& prisoners)
{
    return prisoners.leader ? prisoners.name
                            : Captives::tr("%Ln soldier(s) of %1", nullptr, static_cast<int>(mouthsOf(prisoners.units)))
                                  .arg(prisoners.name);
}

QString nameOf(Fate fate)
{
    const std::array names{Captives::tr("Held"),     Captives::tr("Freed"),   Captives::tr("Exchanged"),
                           Captives::tr("Ransomed"), Captives::tr("Escaped"), Captives::tr("Executed")};
    return names[static_cast<std::size_t>(fate)];
}

} // namespace wt
