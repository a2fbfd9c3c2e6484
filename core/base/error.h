#pragma once

#include <QString>

#include <stdexcept>

namespace wt {

/// A failure that the user should hear of, in a translated sentence that names its cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace wt
