#include "core/systems/pitched/file.h"

#include "core/base/error.h"
#include "core/rules/pitched/muster.h"
#include "core/rules/pitched/sources.h"
#include "core/rules/pitched/suggestions.h"
#include "core/systems/pitched/faults.h"
#include "core/systems/pitched/pitched_json.h"

#include <QCryptographicHash>

namespace wt::pitched {
namespace {

constexpr int beforeMuster = -1;

/// Any order but the muster and a volley.
struct Interlude {
    int after = 0; ///< How many volleys came before it.
    Orders orders;

    bool operator==(const Interlude&) const = default;
};

struct Recorded {
    QString of; ///< A digest of all the orders up to this step. Once any is edited, the step is resolved afresh.
    Report report;
    State state;

    bool operator==(const Recorded&) const = default;
};

struct File {
    Setup setup;
    bool mustered = true;
    std::vector<Volley> volleys;
    std::vector<Interlude> interludes;
    std::vector<Recorded> results;
    std::optional<Table> table;

    bool operator==(const File&) const = default;
};

} // namespace
} // namespace wt::pitched

namespace wt::json {

static const Fields& schema(Tag<pitched::Interlude>)
{
    using pitched::Interlude;
    static const Fields all =
        Fields{field<&Interlude::after>("after").within(pitched::beforeMuster, pitched::mostVolleys).required()} +
        interludeFields<Interlude>();
    return all;
}

static const Fields& schema(Tag<pitched::Recorded>)
{
    using pitched::Recorded;
    static const Fields all{field<&Recorded::of>("of").required(), field<&Recorded::report>("report"),
                            field<&Recorded::state>("state").required()};
    return all;
}

static const Fields& schema(Tag<pitched::File>)
{
    using pitched::File;
    using pitched::Setup;
    static const Fields all{field<&File::setup, &Setup::rules>("rules").always(),
                            field<&File::setup, &Setup::clock>("time").always(),
                            field<&File::setup, &Setup::occasion>("occasion"),
                            field<&File::setup, &Setup::tables>("tables").always(),
                            field<&File::setup, &Setup::sides>("sides").required(),
                            field<&File::setup, &Setup::standIns>("stand_ins"),
                            field<&File::mustered>("mustered"),
                            field<&File::volleys>("volleys").always(),
                            field<&File::interludes>("interludes"),
                            field<&File::results>("results"),
                            field<&File::table>("table")};
    return all;
}

} // namespace wt::json

namespace wt::pitched {
namespace {

QString digest(const QString& before, const QByteArray& more)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(before.toLatin1() + more, QCryptographicHash::Sha256).toHex().left(12));
}

QString digest(const QString& before, const Orders& orders)
{
    return digest(before, json::encode(Step{orders}));
}

[[noreturn]] void fail(const QString& path, const char* key, const QString& cause)
{
    throw Error((key ? path + u'.' + QLatin1String(key) : path) + ": " + cause);
}

QString indexed(const QString& path, qsizetype index)
{
    return path + u'[' + QString::number(index) + u']';
}

class Reader {
    Q_DECLARE_TR_FUNCTIONS(Reader)

public:
    Reader(File file, qint64 seed)
        : m_file(prepared(std::move(file))), m_fight(m_file.setup, m_file.table.value_or(Table{.seed = seed}))
    {
        if (!m_file.results.empty())
            m_digest = digest({}, json::encode(m_file.setup));
        takeInterludes(beforeMuster);
        if (m_file.mustered)
            take(MusterCall{}, "sides");
        for (int i = 0; i < std::ssize(m_file.volleys); ++i) {
            takeInterludes(i);
            take(m_file.volleys[i], indexed("volleys", i));
        }
        takeInterludes(static_cast<int>(m_file.volleys.size()));
        if (m_interlude < std::ssize(m_file.interludes))
            fail(indexed("interludes", m_interlude), "after",
                 tr("Interludes must be in order, and none can follow more volleys than the file has."));
    }

    const Fight& fight() const { return m_fight; }

private:
    static File prepared(File file)
    {
        if (file.volleys.size() > mostVolleys || file.interludes.size() > mostVolleys)
            fail(file.volleys.size() > mostVolleys ? "volleys" : "interludes", nullptr,
                 tr("The list is longer than the limit of %1 entries.").arg(mostVolleys));
        for (const int s : bothSides) {
            try {
                verifyForces(file.setup.sides[s].forces, s);
            } catch (const RuleError& error) {
                fail(indexed("sides", s), error.fault == Fault::NoSuchLeader ? "commander" : nullptr,
                     explain(file.setup, error));
            }
        }
        for (const int s : bothSides) {
            const auto suggest = [&](std::optional<Trial>& trial, const NameList& abilities) {
                if (trial && !trial->thrown.successes && trial->test.ability.empty())
                    name(trial->test, bestTest(file.setup, openingState(file.setup), s, abilities, trial->test.leader));
            };
            suggest(file.setup.sides[s].muster.provisions, {"Logistics", "Resources"});
            suggest(file.setup.sides[s].muster.works, {"Fortifications", "Rude Carpentry"});
        }
        return file;
    }

    /// Fills in who rolls what, where the file leaves that out.
    static void name(bw::Test& test, const bw::Test& suggested)
    {
        if (test.leader.empty())
            test.leader = suggested.leader;
        if (test.ability.empty() && !test.untrained)
            std::tie(test.ability, test.untrained, test.skill) =
                std::tie(suggested.ability, suggested.untrained, suggested.skill);
    }

    void complete(Volley& volley, const QString& path) const
    {
        for (const int s : bothSides) {
            Order& order = volley[s];
            if (actionIn(volley, m_fight.state(), s) == Action::Hesitate)
                continue;
            if (order.rolled.test.ones > 0 && !order.rolled.test.successes)
                fail(indexed(path, s), "rolled.fort_ones",
                     tr("The 1s belong to a roll at the table, so \"test\" must be given too."));
            if (order.test.leader.empty() || order.test.ability.empty()) {
                const NameList abilities = order.test.ability.empty()
                                               ? m_fight.setup().tables.abilities[indexOf(*order.action)]
                                               : NameList{order.test.ability};
                name(order.test, bestTest(m_fight.setup(), m_fight.state(), s, abilities, order.test.leader));
            }
        }
    }

    void takeInterludes(int after)
    {
        for (; m_interlude < std::ssize(m_file.interludes) && m_file.interludes[m_interlude].after == after;
             ++m_interlude) {
            const Orders& orders = m_file.interludes[m_interlude].orders;
            if (std::holds_alternative<MusterCall>(orders))
                fail(indexed("interludes", m_interlude), nullptr,
                     tr("It needs an \"attempt\", a \"ruling\" or an \"ending\"."));
            take(orders, indexed("interludes", m_interlude));
        }
    }

    bool takeRecorded(const Orders& orders)
    {
        const int index = m_fight.stepCount();
        if (index >= std::ssize(m_file.results))
            return false;
        m_digest = digest(m_digest, orders);
        const Recorded& recorded = m_file.results[index];
        if (recorded.of != m_digest)
            return false;
        try {
            m_fight.append({orders, recorded.report, recorded.state});
        } catch (const Error& error) {
            fail(indexed("results", index), nullptr, error.message());
        }
        return true;
    }

    void take(Orders orders, const QString& path)
    {
        if (takeRecorded(orders))
            return;
        Volley* volley = std::get_if<Volley>(&orders);
        const bool isBySide = volley || std::holds_alternative<MusterCall>(orders);
        if (volley && !m_fight.state().outcome)
            complete(*volley, path);
        TableDice dice([this](const Request& request) { return m_fight.generatorFor(request); });
        try {
            if (m_fight.advance(orders, dice))
                return;
        } catch (const RuleError& error) {
            const bool isOneSides = isBySide && error.fault > Fault::TooManyVolleys;
            const char* key = !volley && error.fault == Fault::NoSuchLeader ? "muster" : keyAtFault(error.fault);
            fail(isOneSides ? indexed(path, error.side) : path, isOneSides ? key : nullptr,
                 explain(m_fight.setup(), error));
        }
        const Request& request = std::ranges::find(dice.asked(), false, &TableDice::Asked::answered)->request;
        const QString cause = explainLack(m_fight.setup(), request, testBehind(m_fight.setup(), orders, request));
        if (request.roll == Roll::Steel)
            fail(indexed(path, enemyOf(request.side)), nullptr, cause);
        fail(isBySide ? indexed(path, request.side) : path, volley ? "ability" : isBySide ? "muster" : nullptr, cause);
    }

    File m_file;
    Fight m_fight;
    QString m_digest;
    qsizetype m_interlude = 0;
};

} // namespace

Fight readFight(const QJsonObject& body, qint64 seed)
{
    return Reader(json::read<File>(body), seed).fight();
}

QJsonObject writeFight(const Fight& fight)
{
    File file{.setup = fight.opening(), .mustered = fight.state().mustered, .table = fight.table()};
    QString chain = digest({}, json::encode(file.setup));
    for (int i = 0; i < fight.stepCount(); ++i) {
        const Step& step = fight.step(i);
        if (const Volley* volley = std::get_if<Volley>(&step.orders))
            file.volleys.push_back(*volley);
        else if (!std::holds_alternative<MusterCall>(step.orders))
            file.interludes.push_back({step.state.mustered ? step.state.volley : beforeMuster, step.orders});
        chain = digest(chain, step.orders);
        file.results.push_back({chain, step.report, step.state});
    }
    return json::write(file).toObject();
}

} // namespace wt::pitched
