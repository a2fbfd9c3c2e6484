#include "core/base/text.h"
#include "core/campaign/heraldry.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/relations.h"
#include "core/exchange/imports/takings.h"
#include "core/systems/systems.h"

namespace wt {
namespace {

class Annexation {
    Q_DECLARE_TR_FUNCTIONS(Annexation)

public:
    Annexation(Intake& intake, const Draft& other) : m_intake(intake), m_draft(intake.draft), m_other(other)
    {
        intake.noteMap();
        if (const Ground& ground = other.settings().ground; !ground.picture.isEmpty())
            takeGround(intake, other.pictures.at(ground.picture), ground.size);
        bringAll<Faction>([](Faction& faction) { faction.stances.clear(); });
        for (const Faction& one : other.factions) {
            for (const Faction& two : other.factions) {
                if (one.id < two.id)
                    takeRelation(intake, here(one.id), here(two.id), relationOf(other, one.id, two.id));
            }
        }
        bringAll<Place>([&](Place& place) { place.holder = here(place.holder); });
        bringRoutes();
        bringArmies();
        bringLeaders();
        for (const Battle& battle : other.battles)
            takeBattle(intake, {&systemOf(battle.system), battle.name, other.record(battle.id)}, keyOf(battle.id), {});
        intake.report.skipped << tr("The chronicle, rules, marches, sieges, prisoners and ledger of “%1” come only "
                                    "into an empty campaign. To keep them, start a new campaign with this file.")
                                     .arg(other.settings().name);
    }

private:
    template <class T>
    static QString keyOf(Id<T> id)
    {
        return QString::number(id.value);
    }

    template <class T>
    Id<T> here(Id<T> there) const
    {
        return {m_ids.value(there.value)};
    }

    /// `relink` makes a copy of each fit this campaign.
    template <class T, class Relink>
    void bringAll(const Relink& relink)
    {
        Namesakes<T> namesakes(m_draft.all<T>());
        for (T copy : m_other.all<T>()) {
            const Id<T> there = copy.id;
            relink(copy);
            m_ids[there.value] = m_intake
                                     .bring(keyOf(there), namesakes.take(copy.name),
                                            [&](T& thing) {
                                                copy.id = thing.id;
                                                if constexpr (std::is_same_v<T, Faction>)
                                                    copy.stances = thing.stances;
                                                thing = copy;
                                            })
                                     .value;
        }
    }

    void bringRoutes()
    {
        std::map<std::tuple<PlaceId, PlaceId, RouteKind>, RouteId> drawn;
        for (const Route& route : m_draft.routes)
            drawn[{route.from, route.to, route.kind}] = drawn[{route.to, route.from, route.kind}] = route.id;
        for (const Route& from : m_other.routes) {
            if (here(from.from) && here(from.to) && here(from.from) != here(from.to))
                m_intake.bring(keyOf(from.id), drawn[{here(from.from), here(from.to), from.kind}], [&](Route& route) {
                    route = {route.id,
                             route.from ? route.from : here(from.from),
                             route.to ? route.to : here(from.to),
                             from.kind,
                             from.days,
                             from.notes};
                });
        }
    }

    void bringArmies()
    {
        Namesakes<Army> namesakes(m_draft.armies);
        for (const Army& from : m_other.armies) {
            const ArmyId namesake =
                namesakes.take(from.name, [&](ArmyId id) { return m_draft.armies[id].faction == here(from.faction); });
            const ArmyId id = m_intake.bring(keyOf(from.id), namesake, [&](Army& army) {
                army.name = from.name;
                army.faction = here(from.faction);
                army.place = army.leg ? army.place : here(nearestPlace(from));
                army.notes = from.notes;
            });
            m_ids[from.id.value] = id.value;
            if (!id)
                continue;
            Namesakes<Unit> units(m_draft.armies[id].units);
            for (Unit copy : from.units)
                m_intake.bring(
                    keyOf(copy.id), units.take(copy.name),
                    [&](Unit& unit) {
                        copy.id = unit.id;
                        unit = copy;
                    },
                    {}, id);
        }
    }

    void bringLeaders()
    {
        bringAll<Leader>([&](Leader& leader) {
            leader.faction = here(leader.faction);
            leader.army = here(leader.army);
            leader.place = here(leader.place);
            for (Wound& wound : leader.wounds)
                wound = {.severity = wound.severity, .day = m_draft.today(), .untreated = wound.untreated};
            if (!leader.portrait.isEmpty())
                m_draft.addPicture(m_other.pictures.at(leader.portrait));
        });
        for (const Army& army : m_other.armies) {
            if (m_intake.isNew(here(army.id).value))
                m_intake.seatCommander(here(army.id), here(army.commander));
        }
    }

    Intake& m_intake;
    Draft& m_draft;
    const Draft& m_other;
    QHash<qint64, qint64> m_ids; ///< From there to here.
};

} // namespace

void takeCampaign(Intake& intake, const Draft& other)
{
    const Annexation annexed(intake, other);
}

void takeBattle(Intake& intake, const BattleFile& file, const QString& key, const QString& title)
{
    Draft& draft = intake.draft;
    const QString name = file.name.isEmpty() ? title : file.name;
    const auto isIt = [&](const Battle& battle) {
        return battle.id.value == intake.recall(key) ||
               (battle.name == name && battle.system == file.system->id() &&
                file.system->results(draft.record(battle.id)) == file.system->results(file.record));
    };
    if (std::ranges::any_of(draft.battles, isIt)) {
        ++intake.report.unchanged.of(Counted::Battles);
        return;
    }
    if (intake.knows(key) && intake.isLeftDeleted(name))
        return;
    const auto isTaken = [&](const QString& each) {
        return std::ranges::count(draft.battles, each, &Battle::name) > 0;
    };
    const BattleId id =
        draft.add(Battle{.name = unusedName(name, isTaken), .system = file.system->id(), .day = draft.today()});
    file.system->adopt(draft, id, file.record);
    Battle& battle = draft.battles.edit(id);
    // As in a quick battle, players who have no faction have no war to be kept from.
    battle.playersKnow = std::ranges::none_of(draft.factions, &Faction::runByPlayers);
    battle.stage = battle.stage == Stage::Decided ? Stage::Closed : battle.stage;
    for (const int side : {0, 1}) {
        const auto faction = std::ranges::find(draft.factions, battle.sides[side].name, &Faction::name);
        battle.sides[side].colour = faction == draft.factions.end() ? factionColours()[side] : faction->colour;
    }
    intake.remember(key, id.value);
    ++intake.report.added.of(Counted::Battles);
}

} // namespace wt
