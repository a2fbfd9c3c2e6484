#pragma once

#include <QList>
#include <QString>

class QPushButton;
class QWidget;

namespace wt {

/// What an empty view shows: a picture from the resources, and what to do first.
QWidget* emptyState(const QString& glyph, const QString& title, const QString& advice,
                    const QList<QPushButton*>& actions);

} // namespace wt
