#pragma once

#include "core/base/error.h"

namespace wt {

/// What can be the matter with a campaign's file. Each has its own way to go on.
enum class Fault {
    Busy,     ///< Another program is in the middle of using it.
    ReadOnly, ///< It, or its folder.
    Full,
    Disk,    ///< Any other failure to read or write.
    Missing, ///< There is nothing to open.
    Moved,   ///< Or deleted, or replaced, while open. What was opened can still be read.
    Changed, ///< By another program, while open.
    Damaged,
    Foreign, ///< It is not a campaign, or not one that we can trust.
    Newer,
};

class FileError : public Error {
public:
    /// `detail` follows the sentence that says what the fault is.
    FileError(Fault fault, const QString& path, const QString& detail = {});

    Fault fault() const { return m_fault; }
    const QString& path() const { return m_path; }
    /// Whether the way to go on is an earlier state of the file.
    bool callsForBackup() const;

private:
    Fault m_fault;
    QString m_path;
};

} // namespace wt
