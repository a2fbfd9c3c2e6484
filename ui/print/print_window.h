#pragma once

#include <QString>

class QDialog;
class QWidget;

namespace wt {

class Workspace;

/// Opens the Print window on what suits the view at hand. With no workspace, it offers the blanks.
QDialog* askToPrint(Workspace* workspace, QWidget* parent);
/// Opens it on any text. `title` names the PDF, and heads a text that has no heading of its own.
void askToPrintMarkdown(QWidget* parent, const QString& title, const QString& markdown);

} // namespace wt
