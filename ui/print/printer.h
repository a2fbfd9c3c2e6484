#pragma once

#include "ui/paper/booklet.h"

class QPrinter;
class QWidget;

namespace wt::paper {

/// Lays the same thing out on any paper. Throws Error.
using Composition = std::function<Booklet(const QPageSize& size)>;

/// Opens the system's print dialog, set up for that booklet. `then` is not called if the user thinks better of it.
void askForPrinter(QWidget* parent, const Booklet& booklet, const std::function<void(QPrinter&)>& then);
/// Prints `shown`, laid out anew if the printer has the other paper, and says what was done. Throws Error.
QString printOn(QPrinter& printer, const Composition& compose, const Booklet& shown);

} // namespace wt::paper
