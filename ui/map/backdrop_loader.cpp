#include "ui/map/backdrop_loader.h"

#include "core/base/error.h"
#include "core/campaign/map/map_edits.h"
#include "ui/widgets/pictures.h"

#include <QFileInfo>
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace wt {

BackdropLoader::BackdropLoader(Document& document, QObject* parent) : QObject(parent), m_document(document) {}

void BackdropLoader::follow()
{
    const QString key = m_document.campaign().settings().ground.picture;
    if (std::exchange(m_key, key) == key)
        return;
    cancel();
    emit loaded({});
    if (!key.isEmpty())
        start([bytes = m_document.store().picture(key)] { return bytes; }, tr("The map"),
              [this](const Result& result) { emit loaded(result.backdrop); });
}

void BackdropLoader::import(const QString& path)
{
    if (m_isBusy)
        m_key.clear();
    start([path] { return readPictureFile(path); }, QFileInfo(path).fileName(),
          [this](const Result& result) {
              const QSizeF size = result.backdrop.size();
              m_document.edit([&](Draft& draft) {
                  setMapPicture(draft, result.bytes, {size.width(), size.height()});
                  // So that the change does not decode it all over again.
                  m_key = draft.settings().ground.picture;
              });
              emit loaded(result.backdrop);
          });
}

void BackdropLoader::cancel()
{
    ++m_job;
    setBusy(false);
}

void BackdropLoader::start(const std::function<QByteArray()>& read, const QString& name,
                           const std::function<void(const Result&)>& then)
{
    const auto promise = std::make_shared<QPromise<Result>>();
    auto* watcher = new QFutureWatcher<Result>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, then, job = ++m_job] {
        watcher->deleteLater();
        const Result result = watcher->result();
        if (job != m_job)
            return;
        setBusy(false);
        try {
            if (!result.error.isEmpty())
                throw Error(result.error);
            then(result);
        } catch (const Error& error) {
            emit failed(error.message());
        }
    });
    watcher->setFuture(promise->future());
    setBusy(true);
    QThreadPool::globalInstance()->start([promise, read, name] {
        Result result;
        try {
            result.bytes = read();
            result.backdrop = Backdrop(result.bytes, name);
        } catch (const Error& error) {
            result.error = error.message();
        }
        promise->start();
        promise->addResult(result);
        promise->finish();
    });
}

void BackdropLoader::setBusy(bool busy)
{
    if (std::exchange(m_isBusy, busy) != busy)
        emit busyChanged(busy);
}

} // namespace wt
