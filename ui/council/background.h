#pragma once

#include "core/base/error.h"
#include "core/council/simulation.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <memory>

namespace wt {

inline constexpr std::chrono::milliseconds pauseBeforeForecast{80};

/// One piece of work at a time, off the UI thread. Starting another, or going out of scope, cancels it.
class Background {
public:
    Background() = default;
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() { cancel(); }

    /// `work` takes the flag that tells it to stop, and must own all that it reads. Unless it has been cancelled,
    /// `done` then gets its result on the UI thread, or `failed` its Error's message.
    template <class Work, class Done>
    void start(const Work& work, const Done& done, const std::function<void(const QString&)>& failed = {})
    {
        cancel();
        m_stop = std::make_shared<council::StopFlag>(false);
        QThreadPool::globalInstance()->start([=, stop = m_stop] {
            const auto answer = [stop](const std::function<void()>& tell) {
                QMetaObject::invokeMethod(QCoreApplication::instance(), [=] { *stop ? void() : tell(); });
            };
            try {
                answer([done, result = work(*stop)] { done(result); });
            } catch (const Error& error) {
                answer([failed, message = error.message()] { failed ? failed(message) : void(); });
            }
        });
    }

    void cancel()
    {
        if (m_stop)
            *m_stop = true;
    }

private:
    std::shared_ptr<council::StopFlag> m_stop;
};

} // namespace wt
