#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/campaign_json.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/roster.h"
#include "core/campaign/roster_guards.h"
#include "core/campaign/war/news.h"
#include "core/campaign/war/tidy.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct Revisions {
    Q_DECLARE_TR_FUNCTIONS(Revisions)
};

void requireWithin(int value, int most)
{
    if (value < 0 || value > most)
        throw Error(Revisions::tr("%1 is not a number from 0 to %2.").arg(number(value), number(most)));
}

/// Logs how a thing differs from what it was. A field's entry has the name, the new value and the old.
template <class T>
class Revision {
public:
    Revision(Draft& draft, const T& now, ArmyId within = {}) : m_draft(draft), m_now(now), m_within(within)
    {
        const T* found = lookUp(draft, now.id);
        if (!found)
            throwNoSuchThing(now.id.value);
        was = *found;
        if (now.name.trimmed().isEmpty())
            throw Error(Revisions::tr("%1 needs a name.").arg(was.name));
        field(&T::name, "roster.renamed");
        if (now.notes.players != was.notes.players)
            log("roster.players-notes");
        if (now.notes.gm != was.notes.gm)
            log("roster.gm-notes");
        if constexpr (requires { now.ratings; }) {
            if (now.ratings != was.ratings)
                log("roster.ratings");
        }
    }

    Entry& log(const QString& kind, const QStringList& args = {})
    {
        return m_draft.log({kind, QStringList{m_now.name} + args}, subjects(m_now.id, m_within));
    }

    template <class Value>
    void field(Value T::* member, const QString& kind)
    {
        if (m_now.*member != was.*member)
            log(kind, {text(m_now.*member), text(was.*member)});
    }

    /// Takes the kind with ".none" added for a value that is now false, zero or empty.
    template <class Value>
    void option(Value T::* member, const QString& kind)
    {
        field(member, m_now.*member == Value{} ? kind + ".none" : kind);
    }

    template <class Linked>
    void link(Id<Linked> T::* member, const QString& kind, bool isStory = false)
    {
        if (m_now.*member == was.*member)
            return;
        if (m_now.*member && !m_draft.all<Linked>().find(m_now.*member))
            throwNoSuchThing((m_now.*member).value);
        option(member, kind);
        Entry& entry = m_draft.entries.back();
        entry.subjects = subjects(m_now.id, m_now.*member, was.*member);
        entry.story = isStory;
        entry.playersKnow = isStory && playersSee(m_draft, entry.subjects);
    }

    T was;

private:
    static QString text(const QString& value) { return value; }
    static QString text(const QStringList& values) { return values.join(u", "); }
    static QString text(int value) { return number(value); }
    static QString text(std::optional<int> value) { return value ? number(*value) : QString(); }
    static QString text(Arm arm) { return term("arm." + json::write(arm).toString()); }
    static QString text(Sight sight) { return term("sight." + json::write(sight).toString()); }

    template <class Linked>
    QString text(Id<Linked> id) const
    {
        return m_draft.nameOf(id);
    }

    Draft& m_draft;
    const T& m_now;
    ArmyId m_within;
};

void logAbilities(Revision<Leader>& revision, const bw::Abilities& now)
{
    for (const bw::Ability& ability : now.all()) {
        if (revision.was.abilities.find(ability.name) != ability.rating)
            revision.log("leader.ability", {qs(ability.name), qs(toString(ability.rating))});
    }
    for (const bw::Ability& ability : revision.was.abilities.all()) {
        if (std::ranges::count(now.all(), ability.name, &bw::Ability::name) == 0)
            revision.log("leader.ability.none", {qs(ability.name)});
    }
}

void logWounds(Revision<Leader>& revision, const bw::Wounds& now)
{
    const bw::Wounds was = tally(revision.was.wounds);
    for (const bw::Severity severity : bw::severities) {
        for (int i = 0; i < std::abs(now[severity] - was[severity]); ++i)
            revision.log(now[severity] > was[severity] ? "leader.wounded" : "battle.leader-healed",
                         {term("wound." + json::write(severity).toString())});
    }
}

} // namespace

void revise(Draft& draft, const Faction& faction)
{
    Revision revision(draft, faction);
    revision.field(&Faction::colour, "faction.colour");
    revision.field(&Faction::emblem, "faction.emblem");
    revision.option(&Faction::runByPlayers, "faction.players");
    draft.factions.put(faction);
}

void revise(Draft& draft, Place place)
{
    requireWithin(place.fortBuilt, mostFortStrength);
    requireWithin(place.fort, mostFortStrength);
    Revision revision(draft, place);
    if (place.fort != revision.was.fort)
        place.fortBuilt = std::max(place.fortBuilt, place.fort);
    else if (place.fort == revision.was.fortBuilt || place.fort > place.fortBuilt)
        place.fort = place.fortBuilt;
    revision.link(&Place::holder, "place.holder", true);
    revision.field(&Place::fortBuilt, "place.built");
    revision.field(&Place::fort, "place.walls");
    revision.option(&Place::hidden, "roster.hidden");
    draft.places.put(place);
}

void revise(Draft& draft, const Army& army)
{
    Revision revision(draft, army);
    const bool isNewCommander = army.commander && army.commander != revision.was.commander;
    if (isNewCommander && draft.leaders[army.commander].status != LeaderStatus::Active)
        throw Error(Revisions::tr("%1 is captive or dead, and cannot command.").arg(draft.nameOf(army.commander)));
    revision.link(&Army::faction, "roster.faction", true);
    revision.link(&Army::commander, "army.commander", true);

    if (isNewCommander)
        moveLeader(draft, army.commander, army.id);
    for (const Leader* leader : leadersOf(draft, army.id)) {
        if (army.faction != revision.was.faction && leader->faction == revision.was.faction)
            amend(draft, leader->id, [&](Leader& follower) { follower.faction = army.faction; });
    }
    Army revised = army;
    revised.units = revision.was.units;
    revised.place = revision.was.place;
    draft.armies.put(revised);
    if (army.place != revised.place)
        placeArmy(draft, army.id, army.place);
}

void revise(Draft& draft, const Unit& unit)
{
    requireWithin(unit.soldiers, mostSoldiers);
    requireWithin(unit.wounded, mostSoldiers);
    requireWithin(unit.size, mostSize);
    const Army* army = armyOf(draft, unit.id);
    Revision revision(draft, unit, army ? army->id : ArmyId());
    revision.field(&Unit::arm, "unit.arm");
    revision.field(&Unit::soldiers, "unit.soldiers");
    revision.field(&Unit::wounded, "unit.wounded");
    revision.option(&Unit::size, "unit.size");
    revision.option(&Unit::training, "unit.training");
    revision.field(&Unit::sight, "unit.sight");
    revision.option(&Unit::monsters, "unit.monsters");
    *std::ranges::find(draft.armies.edit(army->id).units, unit.id, &Unit::id) = unit;
}

void revise(Draft& draft, Leader leader)
{
    requireWithin(leader.hesitation.value_or(0), bw::mostExponent);
    Revision revision(draft, leader);
    const Leader& was = revision.was;
    if (leader.army != was.army)
        requireSpare(draft, was);
    if (leader.army)
        leader.place = {};
    revision.link(&Leader::faction, "roster.faction", true);
    revision.link(&Leader::army, "leader.army");
    if (!leader.army)
        revision.link(&Leader::place, "roster.place");
    revision.option(&Leader::portrait, "leader.portrait");
    revision.option(&Leader::player, "leader.player");
    revision.option(&Leader::hesitation, "leader.hesitation");
    revision.option(&Leader::hidden, "roster.hidden");
    if (leader.temperament != was.temperament)
        revision.log("leader." + json::write(leader.temperament).toString());
    logAbilities(revision, leader.abilities);
    logWounds(revision, tally(leader.wounds));
    if (leader.status != was.status)
        revision.log("leader." + json::write(leader.status).toString()).story = true;
    const bool stepsDown =
        leader.army != was.army || (leader.status != was.status && leader.status != LeaderStatus::Active);
    draft.leaders.put(leader);
    if (was.army && stepsDown && draft.armies[was.army].commander == leader.id)
        amend(draft, was.army, [](Army& army) { army.commander = {}; });
    if (leader.status != was.status)
        tidyWar(draft);
}

} // namespace wt
