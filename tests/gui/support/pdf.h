#pragma once

#include <QImage>
#include <QStringList>

namespace wt::test {

/// A PDF file, as Poppler reads it back. Pages count from 1. Throws Error if it cannot be read.
class Pdf {
public:
    explicit Pdf(QString path) : m_path(std::move(path)) {}

    int pageCount() const;
    /// In whole millimetres.
    QSize pageSize() const;
    /// In the order in which it was drawn, with single spaces. Page 0 is all of them.
    QString text(int page = 0) const;
    qreal smallestPoints() const;
    /// How many words reach to within so many millimetres of the edge of the paper.
    int wordsNearEdge(qreal millimetres) const;
    QImage picture(int page, int dotsPerMillimetre) const;

private:
    QString m_path;
};

/// The middles of the dark stretches along a line of a picture with ten dots to the millimetre, in millimetres.
QList<qreal> inkAlong(const QImage& picture, QPoint at, const QPoint& step);
bool isGreyAndMostlyWhite(const QImage& picture);

} // namespace wt::test
