#pragma once

#include <QImage>

class QDropEvent;
class QWidget;

namespace wt {

/// Asks for a picture file. Empty if the user thinks better of it.
QString askForPicture(QWidget* parent, const QString& title);
/// By its name alone.
bool isPictureFile(const QString& path);
/// The path of the picture that is being dragged or dropped, or nothing. Other files are the window's to import.
QString fileIn(const QDropEvent& event);
/// The bytes of a picture file. Throws Error.
QByteArray readPictureFile(const QString& path);
/// Upright, and scaled down to fit `most`. A drawing is made large. Throws an Error that calls it `name`.
QImage decodePicture(const QByteArray& bytes, const QString& name, QSize most);

} // namespace wt
