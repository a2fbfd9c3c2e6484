#pragma once

#include <QString>

class QWidget;

namespace wt {

/// Shows Markdown in a window that can stay open beside the table, with its headings as an index.
void showReference(QWidget* parent, const QString& markdown);

} // namespace wt
