#include "core/campaign/heraldry.h"
#include "core/campaign/war/meetings.h"
#include "core/exchange/imports/takings.h"

namespace wt {
namespace {

class Enrolment {
    Q_DECLARE_TR_FUNCTIONS(Enrolment)

public:
    explicit Enrolment(Intake& intake)
        : m_intake(intake), m_draft(intake.draft), m_factions(m_draft.factions), m_places(m_draft.places),
          m_armies(m_draft.armies), m_leaders(m_draft.leaders)
    {
    }

    void enrol(const ArmyEntrant& told, const QString& title)
    {
        const QString name = !told.name.isEmpty() ? told.name : !told.faction.isEmpty() ? told.faction : title;
        const QString key = counted("army/" + nameKey(told.faction) + u'/' + nameKey(name));
        const FactionId side = faction(told.faction);
        const PlaceId stands = place(told.location, side);
        const ArmyId namesake = m_armies.take(name, [&](ArmyId id) {
            return !side || !m_draft.armies[id].faction || m_draft.armies[id].faction == side;
        });
        const ArmyId known = m_draft.armies.find({m_intake.recall(key)}) ? ArmyId{m_intake.recall(key)} : namesake;
        const LeaderId leads = commander(told.commander, side, known);
        const ArmyId id = m_intake.bring(key, namesake, [&](Army& army) {
            rename(army, name);
            army.faction = side ? side : army.faction;
            army.commander = leads ? leads : army.commander;
            rate(army.ratings, told.ratings);
            // A sheet knows only the end of a route, and only the name of a place.
            if (stands && !army.leg && nameKey(m_draft.nameOf(army.place)) != nameKey(m_draft.nameOf(stands)))
                army.place = stands;
        });
        if (!id)
            return;
        if (m_intake.isNew(id.value) && leads) {
            m_draft.leaders.edit(leads).army = id;
            m_draft.leaders.edit(leads).place = {};
        }
        Namesakes<Unit> units(m_draft.armies[id].units);
        for (const UnitEntrant& unit : told.units)
            m_intake.bring(
                counted(key + u'/' + nameKey(unit.name)), units.take(unit.name),
                [&](Unit& into) { describe(into, unit); }, {}, id);
        if (m_intake.isNew(id.value) && stands)
            lookAround(m_draft, id);
    }

    void enrol(const LeaderEntrant& told)
    {
        FactionId side = faction(told.faction);
        const ArmyId with = armyCalled(told.army, side);
        if (!told.army.isEmpty() && !with)
            m_intake.report.skipped << tr("%1 cannot join %2: there is no such army.").arg(told.name, told.army);
        side = side || !with ? side : m_draft.armies[with].faction;
        const PlaceId stays = with ? PlaceId() : place(told.location, side);
        const LeaderId id =
            m_intake.bring(counted("leader/" + nameKey(told.name)), m_leaders.take(told.name), [&](Leader& leader) {
                rename(leader, told.name);
                leader.faction = side ? side : leader.faction;
                leader.army = with ? with : leader.army;
                leader.place = stays && !leader.army ? stays : leader.place;
                leader.player = told.player.isEmpty() ? leader.player : told.player;
                leader.hesitation = told.hesitation ? told.hesitation : leader.hesitation;
                leader.notes.gm = told.notes.isEmpty() ? leader.notes.gm : told.notes;
                rate(leader.ratings, told.ratings);
                for (const bw::Ability& ability : told.abilities.all())
                    leader.abilities.set(ability.name, ability.rating);
            });
        if (m_intake.isNew(id.value))
            m_intake.seatCommander(with, id);
    }

private:
    /// Namesakes within one file are told apart by their order.
    QString counted(const QString& key) { return key + u'#' + QString::number(++m_occurrences[key]); }

    template <class T>
    static void rename(T& thing, const QString& name)
    {
        if (nameKey(thing.name) != nameKey(name))
            thing.name = name;
    }

    /// A no that the campaign has written out is the same as none, and stays.
    static void rate(Ratings& ratings, const Ratings& told)
    {
        for (auto rating = told.begin(); rating != told.end(); ++rating) {
            if (!rating->isNull())
                ratings.insert(rating.key(), *rating);
            else if (ratings.value(rating.key()) != QJsonValue(false))
                ratings.remove(rating.key());
        }
    }

    static void describe(Unit& unit, const UnitEntrant& told)
    {
        rename(unit, told.name);
        unit.soldiers = told.soldiers;
        unit.wounded = told.wounded.value_or(unit.wounded);
        unit.arm = told.arm.value_or(unit.arm);
        unit.training = told.training.value_or(unit.training);
        unit.size = told.size.value_or(unit.size);
        unit.sight = told.sight.value_or(unit.sight);
        unit.monsters = told.monsters.value_or(unit.monsters);
        unit.notes.gm = told.notes.isEmpty() ? unit.notes.gm : told.notes;
        rate(unit.ratings, told.ratings);
    }

    /// What a sheet only mentions is found or made once, and never changed.
    template <class T, class Make>
    Id<T> mentioned(const QString& kind, const QString& name, Id<T> namesake, const Make& make)
    {
        if (name.isEmpty())
            return {};
        const QString key = kind + nameKey(name);
        if (!m_mentioned.contains(key))
            m_mentioned.insert(
                key,
                m_intake
                    .bring(
                        key, namesake, [&](T& thing) { thing.name = thing.name.isEmpty() ? name : thing.name; }, make())
                    .value);
        return {m_mentioned.value(key)};
    }

    FactionId faction(const QString& name)
    {
        return mentioned("faction/", name, m_factions.find(name), [&] { return newFaction(m_draft, name); });
    }

    PlaceId place(const QString& name, FactionId side)
    {
        const PlaceId held = m_places.find(name, [&](PlaceId id) { return m_draft.places[id].holder == side; });
        return held && side ? held
                            : mentioned("place/", name, m_places.find(name), [&] { return Place{.holder = side}; });
    }

    LeaderId commander(const QString& name, FactionId side, ArmyId army)
    {
        const LeaderId own =
            m_leaders.find(name, [&](LeaderId id) { return army && m_draft.leaders[id].army == army; });
        // A namesake in another faction is somebody else.
        const LeaderId namesake = m_leaders.find(name, [&](LeaderId id) {
            return !side || !m_draft.leaders[id].faction || m_draft.leaders[id].faction == side;
        });
        const LeaderId id = own ? own
                                : mentioned("commander/" + QString::number(side.value) + u'/', name, namesake,
                                            [&] { return Leader{.faction = side}; });
        const Leader* leader = m_draft.leaders.find(id);
        if (leader && (leader->status != LeaderStatus::Active || (leader->army && leader->army != army))) {
            m_intake.report.skipped << tr("%1 is not free to take another command.").arg(leader->name);
            return {};
        }
        if (leader && !leader->faction && side)
            m_draft.leaders.edit(id).faction = side;
        return id;
    }

    ArmyId armyCalled(const QString& name, FactionId side) const
    {
        const ArmyId own = m_armies.find(name, [&](ArmyId id) { return m_draft.armies[id].faction == side; });
        return name.isEmpty() ? ArmyId() : own ? own : m_armies.find(name);
    }

    Intake& m_intake;
    Draft& m_draft;
    Namesakes<Faction> m_factions;
    Namesakes<Place> m_places;
    Namesakes<Army> m_armies;
    Namesakes<Leader> m_leaders;
    QHash<QString, int> m_occurrences;
    QHash<QString, qint64> m_mentioned;
};

} // namespace

void takeEntrants(Intake& intake, const Entrants& entrants, const QString& title)
{
    intake.report.skipped += entrants.skipped;
    Enrolment enrolment(intake);
    for (const ArmyEntrant& army : entrants.armies)
        enrolment.enrol(army, title);
    for (const LeaderEntrant& leader : entrants.leaders)
        enrolment.enrol(leader);
}

} // namespace wt
