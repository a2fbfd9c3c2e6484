#pragma once

#include "core/base/progress.h"

#include <QString>
#include <QThreadPool>

#include <future>
#include <optional>

class QWidget;

/// Work that can outlast a blink. If it does, a modal dialog shows its progress, with Cancel, and the window goes on
/// painting. Each returns false if the user cancels, and passes on what the work throws.
namespace wt {

/// On another thread. Nothing is edited meanwhile, but the work must not use a Document of this thread.
bool awaitWork(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work);

/// On this thread, for work that needs the open Document and reports its progress every few milliseconds.
bool workInSteps(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work);

/// For work that cannot stop halfway, such as parsing. Cancel returns nothing at once, and leaves the work to run out,
/// so it must own all that it uses.
template <class Result>
std::optional<Result> awaitOrAbandon(QWidget* parent, const QString& title, std::function<Result()> work)
{
    const auto task = std::make_shared<std::packaged_task<Result()>>(std::move(work));
    std::future<Result> result = task->get_future();
    QThreadPool::globalInstance()->start([task] { (*task)(); });
    const bool isDone = workInSteps(parent, title, [&](const Progress& show) {
        // Nobody knows how long it will take, so the bar only nears its end.
        for (double waits = 0; result.wait_for(std::chrono::milliseconds(8)) != std::future_status::ready; ++waits)
            show(waits / (waits + 150));
    });
    return isDone ? std::optional(result.get()) : std::nullopt;
}

} // namespace wt
