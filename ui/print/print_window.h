#pragma once

#include <QString>

class QWidget;

namespace wt {

class MainWindow;

/// Opens the Print window on what suits the view at hand. With no campaign open, it offers the blanks.
void askToPrint(MainWindow& window);
/// Opens it on any text. `title` names the PDF, and heads a text that has no heading of its own.
void askToPrintMarkdown(QWidget* parent, const QString& title, const QString& markdown);

} // namespace wt
