#include "core/base/error.h"
#include "core/base/json.h"
#include "core/exchange/azgaar/picture.h"
#include "core/exchange/azgaar/world.h"
#include "core/exchange/loose_json.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QRegularExpression>

namespace wt::azgaar {
namespace {

/// A .map file is one record a line, but for its picture, which takes many.
class Records {
    Q_DECLARE_TR_FUNCTIONS(Records)

public:
    enum { Header, Settings, Picture = 5, Grid, Heights, States = 14, Burgs, Routes = 37, Count };

    explicit Records(const QByteArray& bytes)
    {
        const qsizetype start = bytes.indexOf("\n<svg") + 1;
        // Other pictures are nested in it, and stand in later records, but only it is followed by the grid.
        qsizetype end = start;
        do {
            end = start > 0 ? bytes.indexOf("</svg>", end + 1) : -1;
        } while (end >= 0 && !bytes.mid(end + 6, 4).trimmed().startsWith('{'));
        if (end < 0)
            throw Error(tr("The map is cut short or damaged: its picture is not whole."));
        addLines(bytes.first(start), Picture);
        m_records << bytes.sliced(start, end + 6 - start);
        addLines(bytes.sliced(bytes.indexOf('{', end)), Count);
    }

    const QByteArray& operator[](int index) const { return m_records[index]; }

    QJsonValue json(int index) const
    {
        try {
            return json::parse(m_records[index]);
        } catch (const Error&) {
            throw Error(tr("The map is cut short or damaged: its record %1 is not valid JSON in UTF-8.").arg(index));
        }
    }

private:
    void addLines(const QByteArray& bytes, int upTo)
    {
        for (qsizetype from = 0; m_records.size() < upTo && from < bytes.size();) {
            const qsizetype end = bytes.indexOf('\n', from) < 0 ? bytes.size() : bytes.indexOf('\n', from);
            m_records << bytes.sliced(from, end - from).trimmed();
            from = end + 1;
        }
        m_records.resize(upTo);
    }

    QByteArrayList m_records;
};

/// The records in the shape of the generator's JSON export.
QJsonObject asExport(const Records& records)
{
    const QStringList header = QString::fromUtf8(records[Records::Header]).split(u'|');
    QJsonObject info{{"version", header.value(0)},
                     {"seed", header.value(3)},
                     {"width", header.value(4)},
                     {"height", header.value(5)}};
    QJsonObject settings;
    if (const QByteArray& line = records[Records::Settings]; line.startsWith('{')) {
        const QJsonValue all = records.json(Records::Settings);
        info.insert(u"mapName", all[u"lore"][u"name"]);
        settings.insert(u"distanceUnit", all[u"units"][u"distance"][u"unit"]);
        settings.insert(u"distanceScale", all[u"units"][u"distance"][u"scale"]);
        settings.insert(u"populationRate", all[u"units"][u"population"][u"scale"]);
        settings.insert(u"options", QJsonObject{{"map", all}});
    } else {
        const QStringList fields = QString::fromUtf8(line).split(u'|');
        info.insert(u"mapName", fields.value(20));
        settings = {{"distanceUnit", fields.value(0)},
                    {"distanceScale", fields.value(1)},
                    {"populationRate", fields.value(12)},
                    {"options", QJsonDocument::fromJson(fields.value(19).toUtf8()).object()}};
    }
    QJsonObject pack{{"states", records.json(Records::States)}, {"burgs", records.json(Records::Burgs)}};
    if (!records[Records::Routes].isEmpty())
        pack.insert(u"routes", records.json(Records::Routes));
    return {{"info", info}, {"settings", settings}, {"pack", pack}};
}

/// The generator's grid is even but for a slight jitter.
std::vector<std::vector<int>> heightsOf(const Records& records)
{
    constexpr int mostAcross = 1000;
    const QJsonValue grid = records.json(Records::Grid);
    const auto columns = static_cast<qsizetype>(looseNumber(grid[u"cellsX"]).value_or(0));
    const auto rows = static_cast<qsizetype>(looseNumber(grid[u"cellsY"]).value_or(0));
    if (std::min(columns, rows) < 1 || std::max(columns, rows) > mostAcross ||
        records[Records::Heights].count(',') + 1 != columns * rows)
        return {};
    std::vector<std::vector<int>> heights(rows);
    qsizetype index = 0;
    for (const QByteArray& height : records[Records::Heights].split(','))
        heights[index++ / columns].push_back(std::clamp(height.toInt(), 0, 100));
    return heights;
}

} // namespace

bool isMapFile(const QByteArray& bytes)
{
    static const QRegularExpression header(R"(^\d+\.\d[^|\n]{0,12}\|[^\n]*\|)");
    return header.match(QString::fromUtf8(bytes.left(400))).hasMatch();
}

World readMapFile(const QByteArray& bytes)
{
    const Records records(bytes);
    World world = readWorldJson(asExport(records));
    try {
        world.chart = chartOf(records[Records::Picture], world);
        world.chart->heights = heightsOf(records);
        if (world.states.size() > 1 && world.chart->realms.empty() && world.chart->borders.empty())
            world.skipped << Records::tr("The map shows no states. To see their borders here, turn on the States "
                                         "layer in the generator, and save it again.");
    } catch (const Error& error) {
        world.chart.reset();
        world.skipped << Records::tr("The ground is left out. %1").arg(error.message());
    }
    return world;
}

} // namespace wt::azgaar
