#include "ui/widgets/pictures.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QImageReader>
#include <QMimeData>
#include <QMimeDatabase>

namespace wt {
namespace {

struct Pictures {
    Q_DECLARE_TR_FUNCTIONS(Pictures)
};

constexpr QSize mostOfDrawing(5000, 5000);
constexpr int mostDecodedMiB = 1024;
constexpr qint64 mostFileBytes = qint64{256} << 20;

} // namespace

QString askForPicture(QWidget* parent, const QString& title)
{
    return QFileDialog::getOpenFileName(parent, title, {},
                                        Pictures::tr("Pictures (*.png *.jpg *.jpeg *.webp *.svg);;All files (*)"));
}

bool isPictureFile(const QString& path)
{
    return QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchExtension).name().startsWith(u"image/");
}

QString fileIn(const QDropEvent& event)
{
    const QString path = event.mimeData()->urls().value(0).toLocalFile();
    return isPictureFile(path) ? path : QString();
}

QByteArray readPictureFile(const QString& path)
{
    return readFile(path, mostFileBytes);
}

QImage decodePicture(const QByteArray& bytes, const QString& name, QSize most)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader::setAllocationLimit(mostDecodedMiB);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (!reader.canRead())
        throw Error(Pictures::tr("%1 is not a picture. Choose a PNG, JPEG, WebP or SVG file.").arg(name));
    const QSize size = reader.size();
    const bool isDrawing = reader.format().startsWith("svg");
    if (isDrawing)
        most = most.boundedTo(mostOfDrawing);
    if (isDrawing || size.width() > most.width() || size.height() > most.height())
        reader.setScaledSize(size.scaled(most, Qt::KeepAspectRatio).expandedTo({1, 1}));
    QImage image = reader.read();
    if (image.isNull())
        throw Error(Pictures::tr("The picture %1 is damaged, or too large to be read.").arg(name));
    return image;
}

} // namespace wt
