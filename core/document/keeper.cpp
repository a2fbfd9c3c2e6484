#include "core/document/keeper.h"

#include "core/campaign/invariants.h"
#include "core/store/backups.h"

#include <QDir>
#include <QSysInfo>

namespace wt {
namespace {

bool canBeWritten(const QFileInfo& file)
{
    // SQLite keeps its journal beside the file.
    return file.isWritable() && QFileInfo(file.canonicalPath()).isWritable();
}

} // namespace

Keeper::Keeper(Document& document, std::chrono::milliseconds pause)
    : m_document(document), m_lock(QFileInfo(document.path()).canonicalFilePath() + ".lock")
{
    // A lock is stale when its program has gone, however long a game night lasts.
    m_lock.setStaleLockTime(0);
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(QThread::LowPriority);
    connect(&m_pause, &QTimer::timeout, this, &Keeper::look);
    connect(&document, &Document::faulted, this, &Keeper::report);
    connect(&document, &Document::aboutToWrite, this, [this] {
        m_mustGiveWay = true;
        m_pause.start();
    });
    connect(&document, &Document::changed, this, [this] {
        m_needsBackup = true;
        m_isLost = false;
    });
    m_pause.start(pause);
    QTimer::singleShot(0, this, &Keeper::begin);
}

Keeper::~Keeper()
{
    m_mustGiveWay = true;
    m_thread.waitForDone();
}

void Keeper::takeOver()
{
    m_lock.removeStaleLockFile();
    m_lock.tryLock();
}

void Keeper::begin()
{
    const QString path = QDir::toNativeSeparators(m_document.path());
    if (!canBeWritten(QFileInfo(path))) {
        m_needsBackup = false;
        report({Fault::ReadOnly, path});
    } else if (!m_lock.tryLock() && m_lock.error() == QLockFile::LockFailedError) {
        QString computer;
        m_lock.getLockInfo(nullptr, &computer, nullptr);
        emit troubled({Trouble::Kind::OpenElsewhere,
                       computer.isEmpty() || computer == QSysInfo::machineHostName()
                           ? tr("%1 is open in another War Table window too.").arg(path)
                           : tr("%1 is open on the computer %2, or was not closed there.").arg(path, computer)});
    }
    if (const QStringList flaws = brokenInvariants(m_document.campaign()); !flaws.isEmpty())
        emit troubled({Trouble::Kind::Flawed, tr("%1 does not hold together. %2").arg(path, flaws.first())});
    work([this] { m_document.store().requireSound(); },
         [this](const Error& error) {
             m_isLost = true;
             emit troubled({Trouble::Kind::File, error.message(), Fault::Damaged});
         });
}

void Keeper::look()
{
    const QFileInfo file(m_document.path());
    const std::pair stamp{file.lastModified(), file.size()};
    try {
        if (std::exchange(m_stamp, stamp) != stamp)
            m_document.store().requireUnchanged();
    } catch (const FileError& error) {
        if (error.fault() == Fault::Busy)
            m_stamp = {};
        else
            report(error);
        return;
    }
    if (m_needsBackup && !m_isLost && !m_isWorking && m_nextTry.hasExpired())
        backUpInBackground();
}

void Keeper::backUpInBackground()
{
    using namespace std::chrono_literals;
    m_nextTry.setRemainingTime(1min);
    if (!isBackupDue(backupsOf(m_document.path()), QDateTime::currentDateTime()))
        return;
    m_mustGiveWay = m_needsBackup = false;
    const auto giveWay = [this](double) {
        if (m_mustGiveWay)
            throw Cancelled();
    };
    work(
        [this, giveWay, path = m_document.path()] {
            try {
                backUp(path, Occasion::Routine, giveWay);
                QMetaObject::invokeMethod(this, &Keeper::backedUp);
            } catch (const Cancelled&) {
                QMetaObject::invokeMethod(this, [this] {
                    m_needsBackup = true;
                    m_nextTry = {};
                });
            }
        },
        [this](const Error& error) {
            m_needsBackup = true;
            m_nextTry.setRemainingTime(10min);
            emit troubled({Trouble::Kind::NoBackup, tr("No backup could be made. %1").arg(error.message())});
        });
}

void Keeper::work(const std::function<void()>& job, const std::function<void(const Error&)>& failed)
{
    m_isWorking = true;
    m_thread.start([=, this] {
        std::optional<Error> failure;
        try {
            job();
        } catch (const Error& error) {
            failure = error;
        }
        QMetaObject::invokeMethod(this, [=, this] {
            m_isWorking = false;
            if (failure)
                failed(*failure);
        });
    });
}

void Keeper::report(const FileError& error)
{
    const bool wasLost = m_isLost;
    m_isLost = m_isLost || error.callsForBackup() || error.fault() == Fault::Moved;
    // Closing a deleted file would be the end of it.
    if (!wasLost && error.fault() == Fault::Moved) {
        try {
            m_document.store().rescue();
        } catch (const Error& failure) {
            emit troubled({Trouble::Kind::File,
                           error.message() + u' ' + tr("No backup could be made. %1").arg(failure.message()),
                           Fault::Moved});
            return;
        }
    }
    emit troubled({Trouble::Kind::File, error.message(), error.fault()});
}

} // namespace wt
