#pragma once

#include "core/document/document.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace wt {

/// Something about the file that the GM must hear of, though no action of theirs may have failed.
struct Trouble {
    enum class Kind { File, OpenElsewhere, Flawed, NoBackup };

    Kind kind = Kind::File;
    QString message;
    std::optional<Fault> fault; ///< Of a File.
};

/// Looks after the file of a campaign that stays open: marks it as in use, inspects it, notices what other programs
/// do to it, and backs it up whenever one is due and the GM pauses. It lasts no longer than its document.
class Keeper : public QObject {
    Q_OBJECT

public:
    explicit Keeper(Document& document, std::chrono::milliseconds pause = std::chrono::seconds(2));
    ~Keeper() override;

    /// The GM knows that the campaign is open elsewhere, and marks it as in use here.
    void takeOver();

signals:
    void troubled(const wt::Trouble& trouble);
    void backedUp();

private:
    void begin();
    void look();
    void backUpInBackground();
    /// `failed` runs on this thread.
    void work(const std::function<void()>& job, const std::function<void(const Error&)>& failed);
    void report(const FileError& error);

    Document& m_document;
    QLockFile m_lock;
    QTimer m_pause;
    std::pair<QDateTime, qint64> m_stamp; ///< Of the file, as last seen.
    QDeadlineTimer m_nextTry;
    bool m_isWorking = false;
    bool m_needsBackup = true;
    bool m_isLost = false; ///< What stands at its path is not the campaign that is open, or is damaged.
    std::atomic<bool> m_mustGiveWay = false;
    QThreadPool m_thread;
};

} // namespace wt
