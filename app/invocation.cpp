#include "app/invocation.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <cstdio>

namespace wt {

std::optional<qint64> Invocation::integer(const QString& option, qint64 least, qint64 most) const
{
    if (!has(option))
        return std::nullopt;
    const std::optional<qint64> value = parseWholeNumber(text(option));
    if (!value || *value < least || *value > most)
        throw UsageError{tr("--%1 takes a whole number from %2 to %3, not \"%4\".")
                             .arg(option, number(least), number(most), text(option))};
    return value;
}

void print(const QByteArray& bytes)
{
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        throw Error(Invocation::tr("Standard output cannot be written: %1.").arg(qt_error_string()));
}

void printLine(const QString& line)
{
    print(line.toUtf8() + '\n');
}

} // namespace wt
