#include "ui/paper/ink_saver.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <cmath>

namespace wt::paper {
namespace {

/// Dots to a pixel, so that a picture is chosen fine enough for a printer.
constexpr qreal sharpness = 3;

/// Dark stays dark, and light gets lighter.
int lightened(int value)
{
    constexpr std::array<std::pair<int, int>, 6> curve{
        {{45, 0}, {112, 100}, {150, 180}, {180, 228}, {216, 255}, {256, 255}}};
    const auto above = std::ranges::upper_bound(curve, value, {}, &std::pair<int, int>::first);
    if (above == curve.begin())
        return 0;
    const auto [from, to] = *(above - 1);
    return to + (above->second - to) * (value - from) / (above->first - from);
}

/// A grey was meant for paper already.
QColor inkFor(const QColor& colour, qreal opacity)
{
    const int value = colour.saturation() < 15 ? qGray(colour.rgb()) : lightened(qGray(colour.rgb()));
    const int faded = 255 - qRound((255 - value) * opacity * colour.alphaF());
    return {faded, faded, faded};
}

/// Passes each stroke on to another painter.
class InkSaver : public QPaintEngine {
public:
    InkSaver(QPainter& out, const QTransform& toPage)
        : QPaintEngine(AllFeatures), m_out(out), m_toPage(toPage), m_page(out.transform())
    {
    }

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}

    void drawPath(const QPainterPath& path) override
    {
        takeState();
        m_out.drawPath(path);
    }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        takeState();
        if (mode == PolylineMode)
            m_out.drawPolyline(points, count);
        else
            m_out.drawPolygon(points, count, mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
    }

    void drawPixmap(const QRectF& rect, const QPixmap& pixmap, const QRectF& part) override
    {
        drawImage(rect, pixmap.toImage(), part, {});
    }

    void drawImage(const QRectF& rect, const QImage& image, const QRectF& part, Qt::ImageConversionFlags) override
    {
        QImage pale(part.toAlignedRect().size(), QImage::Format_RGB32);
        pale.fill(Qt::white);
        QPainter onto(&pale);
        onto.setOpacity(0.65);
        onto.drawImage(QPoint(), image, part.toAlignedRect());
        onto.end();
        takeState();
        m_out.drawImage(rect, pale.convertToFormat(QImage::Format_Grayscale8));
    }

    void drawTextItem(const QPointF& at, const QTextItem& item) override
    {
        takeState();
        const QFont font = plainlySet(item.font(), std::max(item.font().pixelSize(), qCeil(leastHeight / scale())));
        const QPointF start = at + QPointF((item.width() - QFontMetricsF(font).horizontalAdvance(item.text())) / 2, 0);
        const bool isDark = m_out.pen().color().lightness() < 160;
        if (isDark) {
            QPainterPath letters;
            letters.addText(start, font, item.text());
            m_out.strokePath(letters, QPen(Qt::white, 1.1 / scale(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        }
        m_out.setPen(isDark ? Qt::black : Qt::white);
        m_out.setFont(font);
        m_out.drawText(start, item.text());
    }

private:
    /// Millimetres to a unit of the drawing.
    qreal scale() const { return std::sqrt(std::abs((painter()->transform() * m_toPage).determinant())); }

    void takeState()
    {
        const QPainter& in = *painter();
        m_out.setTransform(in.transform() * m_toPage * m_page);
        QPen pen = in.pen();
        pen.setColor(inkFor(pen.color(), in.opacity()));
        if (pen.style() != Qt::NoPen && pen.isCosmetic()) {
            pen.setWidthF(hair * 1.5 / scale());
            pen.setCosmetic(false);
        }
        m_out.setPen(pen);
        m_out.setBrush(in.brush().style() == Qt::NoBrush ? QBrush() : QBrush(inkFor(in.brush().color(), in.opacity())));
    }

    QPainter& m_out;
    QTransform m_toPage;
    QTransform m_page;
};

class InkSaverDevice : public QPaintDevice {
public:
    InkSaverDevice(QPaintEngine& engine, const QSize& size) : m_engine(engine), m_size(size) {}

    QPaintEngine* paintEngine() const override { return &m_engine; }

protected:
    int metric(PaintDeviceMetric metric) const override
    {
        if (metric == PdmWidth || metric == PdmHeight)
            return metric == PdmWidth ? m_size.width() : m_size.height();
        if (metric == PdmDevicePixelRatio || metric == PdmDevicePixelRatioScaled)
            return metric == PdmDevicePixelRatio ? 1 : qRound(devicePixelRatioFScale());
        return metric == PdmDepth ? 32 : 96;
    }

private:
    QPaintEngine& m_engine;
    QSize m_size;
};

} // namespace

void drawSavingInk(QPainter& painter, const QRectF& rect, const QSizeF& pixels, const Drawing& drawing)
{
    const QSizeF dots = pixels * sharpness;
    painter.save();
    painter.setClipRect(rect, Qt::IntersectClip);
    InkSaver engine(painter, {rect.width() / dots.width(), 0, 0, rect.height() / dots.height(), rect.x(), rect.y()});
    InkSaverDevice device(engine, dots.toSize());
    QPainter screen(&device);
    screen.scale(sharpness, sharpness);
    drawing(screen, {{}, pixels});
    screen.end();
    painter.restore();
}

} // namespace wt::paper
