#include "core/store/fault.h"

#include <QCoreApplication>
#include <QDir>

namespace wt {
namespace {

struct Faults {
    Q_DECLARE_TR_FUNCTIONS(Faults)
};

QString sentenceFor(Fault fault)
{
    switch (fault) {
    case Fault::Busy:
        return Faults::tr("%1 is being used by another program. Try again in a moment.");
    case Fault::ReadOnly:
        return Faults::tr("%1 cannot be written, because it or its folder is read-only.");
    case Fault::Full:
        return Faults::tr("%1 cannot be written, because the disk is full.");
    case Fault::Disk:
        return Faults::tr("%1 cannot be read or written.");
    case Fault::Missing:
        return Faults::tr("%1: there is no such file.");
    case Fault::Moved:
        return Faults::tr("%1 has been moved, deleted or replaced since it was opened.");
    case Fault::Changed:
        return Faults::tr("%1 was changed by another program. Open it again to go on.");
    case Fault::Damaged:
        return Faults::tr("%1 is damaged, and has been left as it is.");
    case Fault::Foreign:
        return Faults::tr("%1 is not a War Table campaign.");
    case Fault::Newer:
        return Faults::tr("%1 was made by a newer War Table. Update the program to open it.");
    }
    Q_UNREACHABLE();
}

} // namespace

FileError::FileError(Fault fault, const QString& path, const QString& detail)
    : Error((sentenceFor(fault).arg(QDir::toNativeSeparators(path)) + u' ' + detail).trimmed()), m_fault(fault),
      m_path(path)
{
}

bool FileError::callsForBackup() const
{
    return m_fault == Fault::Missing || m_fault == Fault::Damaged || m_fault == Fault::Foreign;
}

} // namespace wt
