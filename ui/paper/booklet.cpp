#include "ui/paper/booklet.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace wt::paper {

QPageSize usualPaper(const QLocale& locale)
{
    // As the Unicode locale data has it.
    constexpr std::array letter{QLocale::Belize,       QLocale::Canada,     QLocale::Chile,      QLocale::Colombia,
                                QLocale::CostaRica,    QLocale::ElSalvador, QLocale::Guatemala,  QLocale::Mexico,
                                QLocale::Nicaragua,    QLocale::Panama,     QLocale::PuertoRico, QLocale::Philippines,
                                QLocale::UnitedStates, QLocale::Venezuela};
    return QPageSize(std::ranges::count(letter, locale.territory()) > 0 ? QPageSize::Letter : QPageSize::A4);
}

Booklet::Booklet(const QPageSize& size) : m_layout(size, QPageLayout::Portrait, {}, QPageLayout::Millimeter)
{
    m_layout.setMode(QPageLayout::FullPageMode);
}

void Booklet::paint(QPainter& painter, int index) const
{
    const Page& page = m_pages[index];
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    page.drawing(painter, page.hasFoot ? body() : sheet());
    if (page.hasFoot) {
        QRectF foot(body().bottomLeft() + QPointF(0, 1.8), QSizeF(body().width(), 4));
        const Type type{leastPoints, Face::Italic};
        const QRectF corner = takeRight(foot, 30);
        if (pageCount() > 1)
            write(painter, corner, tr("%1 of %2").arg(number(index + 1), number(pageCount())), type, Qt::AlignRight);
        write(painter, foot, imprint, type);
    }
    painter.restore();
}

void Booklet::print(QPagedPaintDevice& device, const QPageRanges& ranges) const
{
    QPainter painter;
    if (!painter.begin(&device))
        throw Error(tr("The printer cannot be reached. Nothing was printed."));
    const QSizeF room = device.pageLayout().fullRect(QPageLayout::Millimeter).size();
    const qreal fit = std::min({1.0, room.width() / sheet().width(), room.height() / sheet().height()});
    bool isFirst = true;
    for (int page = 0; page < pageCount(); ++page) {
        if (!ranges.isEmpty() && !ranges.contains(page + 1))
            continue;
        if (!std::exchange(isFirst, false) && !device.newPage())
            throw Error(tr("The printer stopped at page %1.").arg(page + 1));
        painter.setTransform(
            QTransform::fromScale(fit * device.logicalDpiX() / 25.4, fit * device.logicalDpiY() / 25.4));
        paint(painter, page);
    }
}

QByteArray Booklet::pdf(const QPageRanges& ranges) const
{
    // Given a file, the writer would empty it at once, and say nothing of a failure.
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("War Table");
    writer.setResolution(720);
    writer.setPageLayout(m_layout);
    print(writer, ranges);
    return buffer.data();
}

} // namespace wt::paper
