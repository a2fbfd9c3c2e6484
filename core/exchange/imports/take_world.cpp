#include "core/campaign/heraldry.h"
#include "core/campaign/war/relations.h"
#include "core/exchange/azgaar/links.h"
#include "core/exchange/imports/takings.h"

namespace wt {
namespace {

class Settlement {
    Q_DECLARE_TR_FUNCTIONS(Settlement)

public:
    Settlement(Intake& intake, const azgaar::World& world, const QSet<int>& statesLeftOut)
        : m_intake(intake), m_draft(intake.draft), m_world(world), m_leftOut(statesLeftOut)
    {
        layGround();
        foundFactions();
        foundPlaces();
        layRoutes();
        for (const azgaar::State& state : world.states) {
            for (const azgaar::Regiment& regiment : state.regiments) {
                if (m_factions.value(state.number))
                    raise(state, regiment);
            }
        }
    }

private:
    static QString keyOf(const char* kind, int number) { return kind + QString::number(number); }

    void layGround()
    {
        const bool isFirst = !m_intake.knows("scale");
        m_intake.noteMap();
        if (m_world.chart)
            takeGround(m_intake, encodeChart(*m_world.chart), m_world.size);
        // The GM's own picture is taken to show this world, at any size.
        Ground ground = m_draft.settings().ground;
        if (!ground.picture.isEmpty() && m_world.size != Point{})
            m_stretch = {ground.size.x / m_world.size.x, ground.size.y / m_world.size.y};
        else if (isFirst && ground.picture.isEmpty())
            ground.size = m_world.size;
        if (isFirst && ground.dayLength <= 0)
            ground.dayLength = m_world.dayLength * m_stretch.x;
        m_draft.editSettings().ground = ground;
        m_intake.remember("scale", 0);
    }

    void foundFactions()
    {
        Namesakes<Faction> namesakes(m_draft.factions);
        for (const azgaar::State& state : m_world.states) {
            if (m_leftOut.contains(state.number))
                continue;
            const auto describe = [&](Faction& faction) {
                faction.name = state.name;
                faction.colour = state.colour.isEmpty() ? faction.colour : state.colour;
            };
            const FactionId id = m_factions[state.number] = m_intake.bring(
                keyOf("state/", state.number), namesakes.take(state.name), describe, newFaction(m_draft, state.name));
            for (const azgaar::State& earlier : std::span(m_world.states.data(), &state)) {
                const auto relation = state.relations.find(earlier.number);
                takeRelation(m_intake, m_factions.value(earlier.number), id,
                             relation == state.relations.end() ? Relation::Neutral : relation->second);
            }
        }
    }

    void foundPlaces()
    {
        Namesakes<Place> namesakes(m_draft.places);
        for (const azgaar::Burg& burg : m_world.burgs) {
            if (m_leftOut.contains(burg.state))
                continue;
            const PlaceId unplaced =
                namesakes.take(burg.name, [&](PlaceId id) { return !m_draft.places[id].position; });
            const PlaceId id = m_intake.bring(keyOf("burg/", burg.number), unplaced, [&](Place& place) {
                place.name = burg.name;
                place.holder = m_factions.value(burg.state);
                place.position = Point{burg.at.x * m_stretch.x, burg.at.y * m_stretch.y};
                place.fort = place.fortBuilt = burg.fort;
            });
            if (id) {
                m_burgs.push_back(burg);
                m_places.push_back(id);
            }
        }
    }

    void layRoutes()
    {
        std::map<std::tuple<PlaceId, PlaceId, RouteKind>, RouteId> drawn;
        for (const Route& route : m_draft.routes)
            drawn[{std::min(route.from, route.to), std::max(route.from, route.to), route.kind}] = route.id;
        // Links that would go round a place that the GM has deleted, or has left out this time, are not news.
        const bool hasNewPlaces = std::ranges::any_of(m_places, [&](PlaceId id) { return m_intake.isNew(id.value); });
        const bool isWhole = m_burgs.size() == m_world.burgs.size();
        const bool isFirst = !m_intake.knows("routes");
        m_intake.remember("routes", 0);
        for (const azgaar::Link& link : azgaar::linksBetween(m_burgs, m_world)) {
            const PlaceId from = m_places[link.from];
            const PlaceId to = m_places[link.to];
            const QString key = keyOf(link.kind == RouteKind::Sea ? "sea/" : "land/", m_burgs[link.from].number) +
                                keyOf("-", m_burgs[link.to].number);
            if (!isFirst && !isWhole && !hasNewPlaces && !m_intake.knows(key))
                continue;
            m_intake.bring(key, drawn[{std::min(from, to), std::max(from, to), link.kind}], [&](Route& route) {
                if (!route.from)
                    std::tie(route.from, route.to) = std::tie(from, to);
                route.kind = link.kind;
                route.days = daysToGo(m_draft.rules(), link.kind, link.length / m_world.dayLength);
            });
        }
    }

    /// The nearest place of its own state, so that no war starts with a battle. For a fleet, a port.
    PlaceId stationOf(const azgaar::State& state, const azgaar::Regiment& regiment) const
    {
        const auto unfitness = [&](const azgaar::Burg& burg) {
            return std::tuple(burg.state != state.number, regiment.isFleet && !burg.isPort,
                              azgaar::distanceBetween(burg.at, regiment.at));
        };
        return m_burgs.empty() ? PlaceId()
                               : m_places[std::ranges::min_element(m_burgs, {}, unfitness) - m_burgs.begin()];
    }

    void raise(const azgaar::State& state, const azgaar::Regiment& regiment)
    {
        const QString key = keyOf("regiment/", state.number) + keyOf("-", regiment.number);
        const PlaceId station = stationOf(state, regiment);
        const ArmyId id = m_intake.bring(key, ArmyId(), [&](Army& army) {
            army.name = regiment.name;
            army.faction = m_factions.value(state.number);
            army.place = station;
        });
        for (const azgaar::Troops& troops : id ? regiment.troops : std::vector<azgaar::Troops>()) {
            const auto describe = [&](Unit& unit) {
                unit.name = troops.name;
                unit.arm = troops.arm;
                unit.soldiers = troops.soldiers;
            };
            const Unit blank{.training = troops.arm == Arm::Cavalry ? QStringList{"mounted"} : QStringList()};
            m_intake.bring(key + u'/' + troops.name, UnitId(), describe, blank, id);
        }
    }

    Intake& m_intake;
    Draft& m_draft;
    const azgaar::World& m_world;
    const QSet<int>& m_leftOut;
    Point m_stretch{1, 1};
    QHash<int, FactionId> m_factions;
    std::vector<azgaar::Burg> m_burgs; ///< Those that are in the campaign,
    std::vector<PlaceId> m_places;     ///< and what they are there.
};

} // namespace

void takeWorld(Intake& intake, const azgaar::World& world, const QSet<int>& statesLeftOut)
{
    intake.report.skipped += world.skipped;
    const Settlement settled(intake, world, statesLeftOut);
}

void takeGround(Intake& intake, const QByteArray& picture, Point size)
{
    const QString present = intake.draft.settings().ground.picture;
    const QString key = Draft().addPicture(picture);
    if (present == key)
        return;
    const bool isOurs = present.isEmpty() ? !intake.knows("ground") : intake.knows("ground/" + present);
    if (!isOurs && !intake.overrules(Settlement::tr("The map’s picture is not the file’s.")))
        return;
    setMapPicture(intake.draft, picture, size);
    intake.remember("ground", 0);
    intake.remember("ground/" + key, 0);
    (present.isEmpty() ? intake.report.added : intake.report.updated).of(Counted::Ground) = 1;
}

void takeRelation(Intake& intake, FactionId one, FactionId other, Relation relation)
{
    Draft& draft = intake.draft;
    if (!one || !other || one == other)
        return;
    if (intake.isNew(one.value) || intake.isNew(other.value)) {
        draft.factions.edit(std::min(one, other)).stances.push_back({std::max(one, other), relation});
    } else if (relationOf(draft, one, other) != relation &&
               intake.overrules(Settlement::tr("%1 and %2 are on other terms than in the file.")
                                    .arg(draft.nameOf(one), draft.nameOf(other)))) {
        setRelation(draft, one, other, relation);
        ++intake.report.updated.of(Counted::Factions);
    }
}

} // namespace wt
