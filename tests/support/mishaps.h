#pragma once

#include <QString>

/// What can befall a campaign's file.
namespace wt::test {

/// While it lasts, this process's writes, syncs, truncations and removals of files fail as it says.
class FailingDisk {
public:
    enum class For { OneCall, Good };

    /// The first `calls` succeed. `cause` is an errno.
    FailingDisk(int calls, int cause, For how = For::Good);
    ~FailingDisk();
    Q_DISABLE_COPY_MOVE(FailingDisk)

    bool hasFailed() const;
};

/// Root ignores permissions, so while this lasts root is nobody. It is given `folder`.
class OrdinaryUser {
public:
    explicit OrdinaryUser(const QString& folder);
    ~OrdinaryUser();
    Q_DISABLE_COPY_MOVE(OrdinaryUser)

private:
    bool m_wasRoot;
};

/// As another program would.
void execute(const QString& path, const QString& sql);
/// Writes over the file's own bytes, where `writeFile` would put another file in its place.
void overwrite(const QString& path, const QByteArray& bytes, qint64 at = 0);
/// Spoils the first page of a table.
void spoil(const QString& path, const QString& table);

} // namespace wt::test
