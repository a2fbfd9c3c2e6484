#pragma once

#include "core/base/progress.h"

#include <QString>

class QWidget;

/// Work that can outlast a blink. If it does, a modal dialog shows its progress, with Cancel, and the window goes on
/// painting. Each returns false if the user cancels, and passes on what the work throws.
namespace wt {

/// On another thread. Nothing is edited meanwhile, but the work must not use a Document of this thread.
bool awaitWork(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work);

/// On this thread, for work that needs the open Document and reports its progress every few milliseconds.
bool workInSteps(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work);

} // namespace wt
