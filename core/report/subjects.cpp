#include "core/report/subjects.h"

#include "core/campaign/roster.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct Subjects {
    Q_DECLARE_TR_FUNCTIONS(Subjects)
};

} // namespace

std::optional<Subject> subjectOf(const Campaign& campaign, qint64 id)
{
    std::optional<Subject> subject;
    const auto lookFor = [&]<class T>(Id<T> typed, const char* kind) {
        if (const T* thing = subject ? nullptr : lookUp(campaign, typed))
            subject = {Subjects::tr(kind), thing->name};
    };
    lookFor(ArmyId{id}, QT_TRANSLATE_NOOP("Subjects", "Army"));
    lookFor(LeaderId{id}, QT_TRANSLATE_NOOP("Subjects", "Leader"));
    lookFor(PlaceId{id}, QT_TRANSLATE_NOOP("Subjects", "Place"));
    lookFor(BattleId{id}, QT_TRANSLATE_NOOP("Subjects", "Battle"));
    lookFor(FactionId{id}, QT_TRANSLATE_NOOP("Subjects", "Faction"));
    lookFor(CounterId{id}, QT_TRANSLATE_NOOP("Subjects", "Counter"));
    lookFor(PrisonersId{id}, QT_TRANSLATE_NOOP("Subjects", "Prisoners"));
    lookFor(UnitId{id}, QT_TRANSLATE_NOOP("Subjects", "Unit"));
    if (const Route* route = campaign.routes.find({id}))
        subject = {Subjects::tr("Route"),
                   Subjects::tr("%1 to %2").arg(campaign.nameOf(route->from), campaign.nameOf(route->to))};
    return subject;
}

qint64 heirOf(const Campaign& campaign, qint64 id)
{
    for (const Army& army : campaign.armies) {
        if (std::ranges::count(army.merged, ArmyId{id}) > 0)
            return army.id.value;
    }
    return id;
}

std::vector<qint64> circleOf(const Campaign& campaign, qint64 id)
{
    std::vector<qint64> ids = battlesOf(campaign, id);
    ids.push_back(id);
    const auto addAll = [&](const std::vector<qint64>& more) { ids.insert(ids.end(), more.begin(), more.end()); };
    for (const Army& army : campaign.armies) {
        if (army.id.value != id && army.faction.value != id)
            continue;
        ids.push_back(army.id.value);
        for (const ArmyId merged : army.merged)
            ids.push_back(merged.value);
    }
    addAll(idsWhere(campaign.leaders, &Leader::faction, FactionId{id}));
    addAll(idsWhere(campaign.places, &Place::holder, FactionId{id}));
    return ids;
}

const Battle* battleAmong(const Campaign& campaign, const std::vector<qint64>& subjects)
{
    for (const qint64 id : subjects) {
        if (const Battle* battle = campaign.battles.find({id}))
            return battle;
    }
    return nullptr;
}

} // namespace wt
