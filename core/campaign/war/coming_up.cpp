#include "core/campaign/war/coming_up.h"

#include "core/campaign/campaign_json.h"
#include "core/campaign/map/whereabouts.h"
#include "core/campaign/war/recovery.h"
#include "core/campaign/war/relations.h"
#include "core/campaign/war/supply.h"

#include <cmath>

namespace wt {
namespace {

class Outlook {
public:
    Outlook(const Campaign& campaign, std::size_t most)
        : m_most(most), m_campaign(campaign), m_roads(campaign), m_quartermaster(campaign, m_roads),
          m_fighting(fightingArmies(campaign))
    {
        for (const Army& army : campaign.armies) {
            if (army.place && army.way.empty())
                m_standing.insert(army.place, army.faction);
        }
        for (const Army& army : campaign.armies) {
            if (horizon() > campaign.today())
                foresee(army);
        }
        for (const Siege& siege : campaign.sieges)
            foresee(siege);
        for (const Leader& leader : campaign.leaders)
            foresee(leader);
        for (const Appointment& due : campaign.appointments)
            all.push_back({due.day, {"gm.entry", {due.text}}, due.id.value, true});
        std::ranges::stable_sort(all, {}, &Upcoming::day);
    }

    std::vector<Upcoming> all;

private:
    template <class T>
    void add(int days, const char* kind, const T& subject, bool stops, const QString& detail = {})
    {
        const Day day = m_campaign.today() + std::max(1, days);
        if (day > horizon())
            return;
        all.insert(std::ranges::upper_bound(all, day, {}, &Upcoming::day),
                   {day, {kind, {subject.name, detail}}, subject.id.value, stops});
        all.resize(std::min(all.size(), m_most));
    }

    /// The last day on which anything more could make the list.
    Day horizon() const { return all.size() < m_most ? std::numeric_limits<Day>::max() : all.back().day - 1; }

    bool isHostile(PlaceId place, FactionId faction) const
    {
        const auto isEnemy = [&](FactionId other) { return areEnemies(m_campaign, faction, other); };
        const auto [first, last] = m_standing.equal_range(place);
        return isEnemy(m_campaign.places[place].holder) || std::any_of(first, last, isEnemy);
    }

    void foresee(const Army& army)
    {
        const Day today = m_campaign.today();
        const Way way = m_fighting.contains(army.id) ? Way() : m_roads.ahead(m_campaign, army, horizon());
        for (const Step& step : way) {
            const bool stops = isHostile(step.place, army.faction);
            if (stops || &step == &way.back() || &step == &way.front())
                add(step.arrives - today, "march.arrived", army, stops, m_campaign.nameOf(step.place));
        }
        if (const int days = static_cast<int>(std::ceil(suppliesOf(m_campaign, army)));
            days > 0 && today + days <= horizon() && m_quartermaster.supplyOf(army).feeding == Feeding::Baggage) {
            const auto relieves = [&](const Step& step) {
                return step.arrives <= today + days &&
                       (&step == &way.back() || m_quartermaster.feeds(step.place, army.faction));
            };
            if (std::ranges::none_of(way, relieves))
                add(days, "soon.supplies", army, true);
        }
        if (const std::optional<Convalescence> mending = convalescenceOf(m_campaign, army);
            mending && army.hungryDays == 0)
            add(mending->daysToNext, "soon.wounded", army, false);
    }

    void foresee(const Siege& siege)
    {
        const WarRules& rules = m_campaign.rules();
        const Place& place = m_campaign.places[siege.place];
        const int toNextWeek = rules.week - (m_campaign.today() - siege.began) % rules.week;
        if (siege.building > 0)
            add(1, "soon.lines", place, false);
        if (siege.bombarding && place.fort > 0)
            add(toNextWeek, "soon.bombard", place, false);
        else if (rules.disease)
            add(toNextWeek, "soon.disease", place, false);
        if (const int stores = storesOf(m_campaign, place); rules.supply && stores > 0)
            add(stores, "stores.out", place, true);
        else if (rules.supply)
            add(rules.week - siege.starvedDays % rules.week, "soon.steel", place, false);
    }

    void foresee(const Leader& leader)
    {
        for (const Wound& wound : leader.wounds) {
            const std::optional<Day> due = dueDayOf(m_campaign, wound);
            if (due && leader.status != LeaderStatus::Dead && bw::recoveryOb(wound.severity) > 0)
                add(*due - m_campaign.today(), "soon.health", leader, !leader.player.isEmpty(),
                    term("wound." + json::write(wound.severity).toString()));
        }
    }

    std::size_t m_most;
    const Campaign& m_campaign;
    Roads m_roads;
    Quartermaster m_quartermaster;
    QSet<ArmyId> m_fighting;
    QMultiHash<PlaceId, FactionId> m_standing;
};

} // namespace

std::vector<Upcoming> comingUp(const Campaign& campaign, std::size_t most)
{
    return Outlook(campaign, most).all;
}

} // namespace wt
