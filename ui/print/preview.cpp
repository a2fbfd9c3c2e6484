#include "ui/print/preview.h"

#include "ui/widgets/style.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QScrollBar>

namespace wt::paper {
namespace {
constexpr int margin = 14;
}

Preview::Preview(QWidget* parent) : QAbstractScrollArea(parent)
{
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void Preview::setBooklet(Booklet booklet)
{
    m_booklet = std::move(booklet);
    setAccessibleDescription(m_booklet.title);
    arrange();
    verticalScrollBar()->setValue(0);
}

void Preview::setEnlarged(bool enlarged)
{
    m_isEnlarged = enlarged;
    arrange();
}

void Preview::resizeEvent(QResizeEvent*)
{
    arrange();
}

void Preview::arrange()
{
    QScrollBar* bar = verticalScrollBar();
    const qreal pagesAbove = static_cast<qreal>(bar->value()) / m_pitch;
    const QSize room = viewport()->size().shrunkBy({margin, margin, margin, margin}).expandedTo({margin, margin});
    m_page = m_booklet.sheet()
                 .size()
                 .scaled(room.width(), m_isEnlarged ? room.width() * 2 : room.height(), Qt::KeepAspectRatio)
                 .toSize();
    m_pitch = m_page.height() + margin;
    m_pictures.clear();
    bar->setRange(0, std::max(0, m_booklet.pageCount() * m_pitch + margin - viewport()->height()));
    bar->setPageStep(std::min(m_pitch, viewport()->height()));
    bar->setSingleStep(scaled(40));
    bar->setValue(qRound(pagesAbove * m_pitch));
    viewport()->update();
}

QPixmap Preview::pictureOf(int page)
{
    const qreal ratio = devicePixelRatio();
    if (const QPixmap* known = m_pictures.object(page); known && known->devicePixelRatio() == ratio)
        return *known;
    QPixmap picture(m_page * ratio);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    const qreal zoom = picture.width() / m_booklet.sheet().width();
    painter.scale(zoom, zoom);
    m_booklet.paint(painter, page);
    painter.end();
    picture.setDevicePixelRatio(ratio);
    m_pictures.insert(page, new QPixmap(picture));
    return picture;
}

void Preview::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::of(this);
    const QRect view = viewport()->rect();
    QPainter painter(viewport());
    painter.fillRect(view, theme.window);
    drawBox(painter, view, 8, mixed(theme.window, Qt::black, theme.dark ? 0.35 : 0.14));
    const int scrolled = verticalScrollBar()->value();
    const int first = std::max(margin, (view.height() - m_booklet.pageCount() * m_pitch + margin) / 2) - scrolled;
    for (int page = scrolled / m_pitch; page < m_booklet.pageCount(); ++page) {
        const QRect rect({(view.width() - m_page.width()) / 2, first + page * m_pitch}, m_page);
        if (rect.top() > view.bottom())
            break;
        painter.fillRect(rect.translated(2, 3), withAlpha(Qt::black, 0.3));
        painter.drawPixmap(rect.topLeft(), pictureOf(page));
    }
    if (hasFocus())
        drawBox(painter, view, 8, Qt::transparent, theme.accent);
}

} // namespace wt::paper
