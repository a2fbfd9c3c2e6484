#pragma once

#include <QByteArray>
#include <QString>

namespace wt {

/// Throws Error if the file cannot be read, or is larger than `mostBytes`.
QByteArray readFile(const QString& path, qint64 mostBytes = qint64{16} << 20);

/// Replaces the file whole or not at all. Throws Error.
void writeFile(const QString& path, const QByteArray& bytes);

/// A name with dashes for all that some system refuses in the name of a file.
QString fileNameFor(QString name);

} // namespace wt
