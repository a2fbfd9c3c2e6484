#include "core/exchange/azgaar/picture.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/text.h"

#include <QCoreApplication>
#include <QLineF>
#include <QXmlStreamReader>

#include <cmath>

namespace wt::azgaar {
namespace {

/// Turns SVG path data into straight lines. It stops at anything that the generator does not write.
class Tracer {
    Q_DECLARE_TR_FUNCTIONS(Tracer)

public:
    /// A curve is cut into pieces of about `step`.
    explicit Tracer(double step) : m_step(step) {}

    void trace(QStringView path, std::vector<Outline>& into)
    {
        m_rest = path;
        m_at = {};
        char command = 0;
        for (skipGaps(); !m_rest.isEmpty(); skipGaps()) {
            if (m_rest[0].isLetter()) {
                command = m_rest[0].toLatin1();
                m_rest = m_rest.sliced(1);
            }
            if (!follow(command, into))
                break;
        }
        finish(into);
    }

private:
    bool follow(char& command, std::vector<Outline>& into)
    {
        const bool isRelative = command >= 'a';
        const QPointF origin = isRelative ? m_at : QPointF();
        const auto point = [&] {
            const double x = nextNumber();
            return origin + QPointF(x, nextNumber());
        };
        m_isSound = true;
        switch (isRelative ? command - 'a' + 'A' : command) {
        case 'M':
            finish(into);
            lineTo(m_start = point());
            command = isRelative ? 'l' : 'L';
            break;
        case 'L':
            lineTo(point());
            break;
        case 'H':
            lineTo({origin.x() + nextNumber(), m_at.y()});
            break;
        case 'V':
            lineTo({m_at.x(), origin.y() + nextNumber()});
            break;
        case 'Q': {
            const std::array points{point(), point()};
            curveTo({(m_at + 2 * points[0]) / 3, (points[1] + 2 * points[0]) / 3, points[1]});
            break;
        }
        case 'C':
            curveTo({point(), point(), point()});
            break;
        case 'Z':
            lineTo(m_start);
            command = 0;
            break;
        default:
            return false;
        }
        return m_isSound;
    }

    void skipGaps()
    {
        while (!m_rest.isEmpty() && (m_rest[0] == u',' || m_rest[0].isSpace()))
            m_rest = m_rest.sliced(1);
    }

    double nextNumber()
    {
        skipGaps();
        qsizetype length = 0;
        for (bool hasPoint = false; length < m_rest.size(); ++length) {
            const QChar c = m_rest[length];
            const bool isSign = (c == u'-' || c == u'+') && (length == 0 || m_rest[length - 1] == u'e');
            if (!c.isDigit() && !isSign && c != u'e' && (c != u'.' || std::exchange(hasPoint, true)))
                break;
        }
        bool isNumber = false;
        const double value = m_rest.first(length).toDouble(&isNumber);
        m_rest = m_rest.sliced(length);
        m_isSound = m_isSound && isNumber;
        return m_isSound ? std::clamp(value, -1e7, 1e7) : 0;
    }

    void curveTo(const std::array<QPointF, 3>& points)
    {
        const QPointF from = m_at;
        const int pieces = static_cast<int>(std::clamp(QLineF(from, points[2]).length() / m_step, 1.0, 8.0));
        for (int i = 1; i <= pieces; ++i) {
            const double t = static_cast<double>(i) / pieces;
            const double s = 1 - t;
            lineTo(s * s * s * from + 3 * s * t * (s * points[0] + t * points[1]) + t * t * t * points[2]);
        }
    }

    void lineTo(QPointF to)
    {
        if (!m_isSound)
            return;
        m_at = {std::clamp(to.x(), -1e7, 1e7), std::clamp(to.y(), -1e7, 1e7)};
        const QPoint grains = (m_at * outlineGrain).toPoint();
        if (!m_line.empty() && grains == QPoint(m_line[m_line.size() - 2], m_line.back()))
            return;
        if (++m_points > mostChartPoints)
            throw Error(tr("Its outlines have more than the limit of %1 points.").arg(number(mostChartPoints)));
        m_line.insert(m_line.end(), {grains.x(), grains.y()});
    }

    void finish(std::vector<Outline>& into)
    {
        while (std::ssize(m_line) > json::mostItems) {
            for (std::size_t i = 0; i < m_line.size() / 4 * 2; ++i)
                m_line[i] = m_line[i / 2 * 4 + i % 2];
            m_line.resize(m_line.size() / 4 * 2);
        }
        if (m_line.size() >= 4 && std::ssize(into) < json::mostItems)
            into.push_back(m_line);
        m_line.clear();
    }

    double m_step;
    QStringView m_rest;
    QPointF m_at;
    QPointF m_start;
    Outline m_line;
    bool m_isSound = true;
    int m_points = 0;
};

} // namespace

Chart chartOf(const QByteArray& svg, const World& world)
{
    // Newer files keep the shapes of land and lakes in one place, and their layers only refer to them.
    static const QStringList layers{"featurePaths", "coastline", "lakes", "rivers", "stateBorders", "statesBody"};
    Chart chart{world.size};
    std::map<QString, std::vector<Outline>> found;
    Tracer tracer(std::max({world.size.x, world.size.y, 1.0}) / 1200);
    QXmlStreamReader xml(svg);
    xml.setNamespaceProcessing(false);
    QString layer;
    int depth = 0;
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isEndElement() && depth > 0)
            --depth;
        if (!xml.isStartElement())
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        const QStringView id = attributes.value(QLatin1String("id"));
        if (depth == 0 && !layers.contains(id))
            continue;
        if (depth++ == 0)
            layer = id.toString();
        if (attributes.hasAttribute(QLatin1String("d")))
            tracer.trace(attributes.value(QLatin1String("d")), found[layer == u"statesBody" ? id.toString() : layer]);
    }
    if (xml.hasError())
        throw Error(Tracer::tr("The picture is damaged: %1").arg(xml.errorString()));

    chart.shores = found["featurePaths"];
    if (chart.shores.empty()) {
        chart.shores = found["coastline"];
        std::ranges::copy(found["lakes"], std::back_inserter(chart.shores));
    }
    if (chart.shores.empty() || chart.size == Point{})
        throw Error(Tracer::tr("The picture shows no coast."));
    chart.rivers = found["rivers"];
    chart.borders = found["stateBorders"];
    for (const State& state : world.states) {
        if (const std::vector<Outline>& loops = found["state" + QString::number(state.number)]; !loops.empty())
            chart.realms.push_back({state.colour, loops});
    }
    return chart;
}

} // namespace wt::azgaar
