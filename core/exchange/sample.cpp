#include "core/exchange/sample.h"

#include "core/base/files.h"
#include "core/campaign/campaign_json.h"
#include "core/campaign/map/marching.h"
#include "core/campaign/war/advance.h"
#include "core/campaign/war/decisions.h"
#include "core/campaign/war/players.h"
#include "core/campaign/war/prisoners.h"
#include "core/campaign/war/relations.h"
#include "core/campaign/war/sieges.h"
#include "core/campaign/war/treasury.h"
#include "core/systems/engagements.h"
#include "core/systems/sample_battles.h"

namespace wt {
namespace {

/// The first months of the war, played by the same rules as the GM's own.
class History {
public:
    explicit History(Draft& draft) : m_draft(draft)
    {
        outbreak();
        heronFord();
        kestrelGate();
    }

private:
    template <class T>
    Id<T> the(const char* name) const
    {
        return std::ranges::find(m_draft.all<T>(), name, &T::name)->id;
    }

    void march(const char* army, const char* to) { orderMarch(m_draft, the<Army>(army), {{the<Place>(to)}}); }
    void write(const char* text, bool playersKnow, int daysAhead = 0)
    {
        writeEntry(m_draft, m_draft.today() + daysAhead, text, {}, playersKnow);
    }

    void pass(int days)
    {
        while (days > 0) {
            days -= advance(m_draft, days);
            decideAllByDefault(m_draft);
        }
    }

    void outbreak()
    {
        write("The river towns burn the toll-house at Heron Ford, and send the Margrave its key.", true);
        setRelation(m_draft, the<Faction>("Cindral"), the<Faction>("Thornwold"), Relation::Allied);
        enterFunds(m_draft, the<Faction>("Merrowmark"), 6, "The guilds' war chest");
        enterFunds(m_draft, the<Faction>("Cindral"), 4, "Last year's tolls");
        march("The Margrave's Van", "Heron Ford");
        pass(5);
        march("The River Host", "Heron Ford");
        pass(4);
        advanceToNextEvent(m_draft);
    }

    void heronFord()
    {
        const BattleId battle = fightHeronFord(m_draft, the<Army>("The Margrave's Van"), the<Army>("The River Host"),
                                               the<Place>("Heron Ford"));
        passBattleDays(m_draft);
        const Result result = resultOf(m_draft, battle);
        Aftermath aftermath = proposeAftermath(m_draft, result);
        std::ranges::find(aftermath.leaders, the<Leader>("Brannoch the Red"), &LeaderLot::leader)->status =
            LeaderStatus::Captive;
        aftermath.counters = {{the<Counter>("Glory"), 2}};
        applyAftermath(m_draft, result, aftermath);
        Prisoners brannoch = *m_draft.prisoners.begin();
        brannoch.ransom = 3;
        revise(m_draft, brannoch);
        decideAllByDefault(m_draft);
        pass(4);
        march("The Margrave's Van", "Emberhall");
        march("The Ford Wardens", "Stag Ford");
        pass(18);
    }

    void kestrelGate()
    {
        march("The River Host", "Kestrel Gate");
        pass(4);
        const SiegeId siege = m_draft.sieges.begin()->id;
        parleyAtSiege(m_draft, siege, "Dorrec will open the gate when the Margrave tells him to, and not before.");
        buildLines(m_draft, siege, 2);
        pass(49);
        enterFunds(m_draft, the<Faction>("Merrowmark"), -2, "Timber and rope for a trebuchet");
        setBombarding(m_draft, siege, true);
        pass(14);
        write("Lady Thorne gives in to her husband's family, and calls out the Wold.", false);
        pass(6);
        march("The Green Muster", "Kestrel Gate");
        pass(3);
        setKnowledge(m_draft, the<Army>("The Green Muster"), Knowledge::LastSeen);
        write("A charcoal burner has seen green banners on the Oakenshaw road. Isaude will not wait for them.", true);
        write("The Margrave's hillmen are due their pay.", false, 16);
        prepareKestrelGate(m_draft, startBattle(m_draft, assaultPlan(m_draft, siege, false)));
    }

    Draft& m_draft;
};

} // namespace

void addSample(Draft& draft)
{
    const QJsonObject source = json::parse(readFile(":/sample/campaign.json")).toObject();
    Campaign::forEachTable([&]<class T>(const char* name, Table<T> Campaign::* table) {
        for (T& thing : json::read<std::vector<T>>(source[QLatin1String(name)].toArray(), {.key = name}))
            (draft.*table).put(std::move(thing));
    });
    draft.lastId = source[u"last_id"].toInteger();
    const History played(draft);
}

} // namespace wt
