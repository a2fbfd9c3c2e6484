#include "ui/roster/outline.h"

#include "core/base/folding.h"

namespace wt {
namespace {

class Outline {
public:
    Outline(const Campaign& campaign, const QString& filter) : m_filter(folded(filter.trimmed()))
    {
        for (const Faction& faction : campaign.factions)
            file(faction, root);
        for (const Army& army : campaign.armies)
            file(army, army.faction.value);
        for (const Leader& leader : campaign.leaders)
            file(leader, leader.army ? leader.army.value : leader.faction.value);
        for (const Place& place : campaign.places)
            file(place, place.holder.value);
        listUnder(root, -1);
        listUnder(0, -1);
    }

    std::vector<Line> lines;

private:
    static constexpr qint64 root = -1;

    struct Item {
        qint64 id;
        bool matches;
    };

    template <class T>
    void file(const T& thing, qint64 owner)
    {
        m_owned[owner].push_back({thing.id.value, m_filter.isEmpty() || folded(thing.name).contains(m_filter)});
    }

    void listUnder(qint64 owner, int parent)
    {
        const auto owned = m_owned.constFind(owner);
        if (owned == m_owned.constEnd())
            return;
        for (const Item& item : *owned) {
            const int at = static_cast<int>(lines.size());
            lines.push_back({item.id, parent});
            listUnder(item.id, at);
            if (!item.matches && std::ssize(lines) == at + 1)
                lines.pop_back();
        }
    }

    QString m_filter;
    QHash<qint64, std::vector<Item>> m_owned;
};

} // namespace

std::vector<Line> outlineOf(const Campaign& campaign, const QString& filter)
{
    return Outline(campaign, filter).lines;
}

qint64 firstMatch(const Campaign& campaign, const std::vector<Line>& lines, const QString& filter)
{
    const auto found = std::ranges::find_if(lines, [&, wanted = folded(filter.trimmed())](const Line& line) {
        const QString name = campaign.nameOf(FactionId{line.id}) + campaign.nameOf(ArmyId{line.id}) +
                             campaign.nameOf(LeaderId{line.id}) + campaign.nameOf(PlaceId{line.id});
        return folded(name).contains(wanted);
    });
    return found == lines.end() ? 0 : found->id;
}

} // namespace wt
