#include "core/base/files.h"

#include "core/base/error.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocale>
#include <QRegularExpression>
#include <QSaveFile>

namespace wt {
namespace {
struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};
} // namespace

QByteArray readFile(const QString& path, qint64 mostBytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Files::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    // A pipe has no size, so the read is bounded as well.
    constexpr qint64 piece = qint64{1} << 16;
    QByteArray bytes = file.size() > mostBytes ? QByteArray() : file.read(file.size());
    for (qsizetype had = -1; had < bytes.size() && std::max<qint64>(bytes.size(), file.size()) <= mostBytes;) {
        had = bytes.size();
        bytes += file.read(piece);
    }
    if (file.size() > mostBytes || bytes.size() > mostBytes)
        throw Error(
            Files::tr("%1 is larger than the limit of %2.").arg(path, QLocale().formattedDataSize(mostBytes, 0)));
    if (file.error() != QFile::NoError)
        throw Error(Files::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    bytes.squeeze();
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // commit() alone can report success after a short write.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        throw Error(Files::tr("%1 cannot be written: %2.").arg(path, file.errorString()));
}

QString fileNameFor(QString name)
{
    static const QRegularExpression unsafe(R"([/\\:*?"<>|])");
    return name.replace(unsafe, "-");
}

} // namespace wt
