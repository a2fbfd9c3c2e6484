#pragma once

#include "ui/paper/marks.h"

#include <QCoreApplication>
#include <QPageLayout>
#include <QPageRanges>

class QPagedPaintDevice;

namespace wt::paper {

/// A4, or Letter in the countries that use it.
QPageSize usualPaper(const QLocale& locale = QLocale::system());

/// Pages that have been laid out, and can be painted on anything. They hold copies of all that they show.
class Booklet {
    Q_DECLARE_TR_FUNCTIONS(Booklet)

public:
    explicit Booklet(const QPageSize& size = usualPaper());

    QString title;
    /// Stands at the foot of each page.
    QString imprint;
    /// Each second page belongs on the back of the one before.
    bool isTwoSided = false;

    const QPageLayout& layout() const { return m_layout; }
    void turnSideways() { m_layout.setOrientation(QPageLayout::Landscape); }
    QRectF sheet() const { return m_layout.fullRect(); }
    /// Within the margins, and above the foot.
    QRectF body() const { return sheet().adjusted(10, 10, -10, -13); }

    /// It is given the body.
    void addPage(Drawing drawing) { m_pages.push_back({std::move(drawing), true}); }
    /// It is given the whole sheet, and has no foot.
    void addBarePage(Drawing drawing) { m_pages.push_back({std::move(drawing), false}); }
    int pageCount() const { return static_cast<int>(m_pages.size()); }

    /// `painter` counts in millimetres from the corner of the sheet.
    void paint(QPainter& painter, int page) const;
    /// At its true size, unless the device's paper is smaller. With no ranges, all of it. Throws Error.
    void print(QPagedPaintDevice& device, const QPageRanges& ranges) const;
    QByteArray pdf(const QPageRanges& ranges = {}) const;

private:
    struct Page {
        Drawing drawing;
        bool hasFoot = true;
    };

    QPageLayout m_layout;
    std::vector<Page> m_pages;
};

} // namespace wt::paper
