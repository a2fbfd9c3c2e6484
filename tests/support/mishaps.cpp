#include "tests/support/mishaps.h"

#include "core/base/error.h"
#include "core/store/database.h"

#include <QDirIterator>

#include <atomic>
#include <cerrno>
#include <dlfcn.h>
#include <unistd.h>

namespace {

std::atomic<int> failureCause = 0;
std::atomic<int> callsLeft = 0;
std::atomic<bool> failsOnce = false;

template <class Result, class... Arguments>
Result unlessFailing(const char* name, Arguments... arguments)
{
    if (failureCause != 0) {
        if (const int left = callsLeft--; left == 0 || (left < 0 && !failsOnce)) {
            errno = failureCause;
            return -1;
        }
    }
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

// SQLite finds these before the C library's own.
extern "C" {
ssize_t pwrite64(int file, const void* bytes, size_t size, off64_t at)
{
    return unlessFailing<ssize_t>("pwrite64", file, bytes, size, at);
}
int fsync(int file)
{
    return unlessFailing<int>("fsync", file);
}
int fdatasync(int file)
{
    return unlessFailing<int>("fdatasync", file);
}
int ftruncate64(int file, off64_t size) noexcept
{
    return unlessFailing<int>("ftruncate64", file, size);
}
int unlink(const char* path) noexcept
{
    return unlessFailing<int>("unlink", path);
}
}

namespace wt::test {

FailingDisk::FailingDisk(int calls, int cause, For how)
{
    callsLeft = calls;
    failsOnce = how == For::OneCall;
    failureCause = cause;
}

FailingDisk::~FailingDisk()
{
    failureCause = 0;
}

bool FailingDisk::hasFailed() const
{
    return callsLeft < 0;
}

OrdinaryUser::OrdinaryUser(const QString& folder) : m_wasRoot(geteuid() == 0)
{
    constexpr uid_t nobody = 65534;
    if (!m_wasRoot)
        return;
    bool isDone = chown(qPrintable(folder), nobody, nobody) == 0;
    for (QDirIterator within(folder, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         within.hasNext();)
        isDone = chown(qPrintable(within.next()), nobody, nobody) == 0 && isDone;
    if (!isDone || setresuid(nobody, nobody, 0) != 0)
        throw Error("Cannot become an ordinary user");
}

OrdinaryUser::~OrdinaryUser()
{
    if (m_wasRoot && setresuid(0, 0, 0) != 0)
        qFatal("Cannot become root again");
}

void execute(const QString& path, const QString& sql)
{
    Database database(path);
    database.run("PRAGMA foreign_keys = OFF");
    database.run(sql);
}

void overwrite(const QString& path, const QByteArray& bytes, qint64 at)
{
    QFile file(path);
    file.setPermissions(file.permissions() | QFile::WriteOwner);
    if (!file.open(QIODevice::ReadWrite) || !file.seek(at) || file.write(bytes) != bytes.size())
        throw Error("Cannot write over " + path);
}

void spoil(const QString& path, const QString& table)
{
    const QVariant start = Database(path).value(
        "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = ?", {table});
    overwrite(path, QByteArray(200, 'x'), start.toLongLong());
}

} // namespace wt::test
