#include "tests/gui/support/pdf.h"

#include "core/base/error.h"

#include <QProcess>
#include <QRegularExpression>

namespace wt::test {
namespace {

constexpr qreal pointsPerMillimetre = 72 / 25.4;

QByteArray run(const QString& tool, const QStringList& arguments)
{
    QProcess process;
    process.start(tool, arguments);
    if (!process.waitForFinished(60'000) || process.exitCode() != 0)
        throw Error(tool + " failed: " + QString::fromUtf8(process.readAllStandardError()));
    return process.readAllStandardOutput();
}

QStringList only(int page)
{
    return page == 0 ? QStringList() : QStringList{"-f", QString::number(page), "-l", QString::number(page)};
}

/// The numbers that each match captures.
QList<QList<qreal>> numbersIn(const QByteArray& text, const QString& pattern)
{
    QList<QList<qreal>> all;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(QString::fromUtf8(text))) {
        QList<qreal>& numbers = all.emplace_back();
        for (const QString& captured : match.capturedTexts().mid(1))
            numbers << captured.toDouble();
    }
    if (all.isEmpty())
        throw Error("Nothing in the PDF matches " + pattern);
    return all;
}

} // namespace

int Pdf::pageCount() const
{
    return qRound(numbersIn(run("pdfinfo", {m_path}), R"(Pages: +(\d+))")[0][0]);
}

QSize Pdf::pageSize() const
{
    const QList<qreal> points = numbersIn(run("pdfinfo", {m_path}), R"(Page size: +(\S+) x (\S+))")[0];
    return (QSizeF(points[0], points[1]) / pointsPerMillimetre).toSize();
}

QString Pdf::text(int page) const
{
    return QString::fromUtf8(run("pdftotext", only(page) << "-raw" << m_path << "-")).simplified();
}

qreal Pdf::smallestPoints() const
{
    const QByteArray xml = run("pdftohtml", {"-xml", "-i", "-stdout", "-zoom", "3", m_path});
    return std::ranges::min(numbersIn(xml, R"(<fontspec id="\d+" size="(\d+))"))[0] / 3;
}

int Pdf::wordsNearEdge(qreal millimetres) const
{
    const QRectF safe = QRectF({}, pageSize()).adjusted(millimetres, millimetres, -millimetres, -millimetres);
    const auto words = numbersIn(run("pdftotext", {"-bbox", m_path, "-"}),
                                 R"re(xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)")re");
    return static_cast<int>(std::ranges::count_if(words, [&](const QList<qreal>& box) {
        return !safe.contains(QPointF(box[0], box[1]) / pointsPerMillimetre) ||
               !safe.contains(QPointF(box[2], box[3]) / pointsPerMillimetre);
    }));
}

QImage Pdf::picture(int page, int dotsPerMillimetre) const
{
    return QImage::fromData(run("pdftoppm", only(page) << "-r" << QString::number(dotsPerMillimetre * 25.4) << m_path));
}

QList<qreal> inkAlong(const QImage& picture, QPoint at, const QPoint& step)
{
    QList<qreal> middles;
    for (int i = 0, dark = 0; picture.valid(at); ++i, at += step) {
        const bool isDark = qGray(picture.pixel(at)) < 200;
        if (!isDark && dark > 0)
            middles << (i - dark / 2.0) / 10;
        dark = isDark ? dark + 1 : 0;
    }
    return middles;
}

bool isGreyAndMostlyWhite(const QImage& picture)
{
    qint64 light = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            light += qGray(picture.pixel(x, y));
    }
    return picture.allGray() && light / (picture.width() * picture.height()) > 190;
}

} // namespace wt::test
