#pragma once

#include <QJsonValue>

#include <cmath>
#include <optional>

namespace wt {

/// Other programs write some of their numbers as text. Nothing for what is neither, or is beyond all reason.
inline std::optional<double> looseNumber(const QJsonValue& value)
{
    bool isNumber = value.isDouble();
    const double number = isNumber ? value.toDouble() : value.toString().toDouble(&isNumber);
    return isNumber && std::abs(number) <= 1e9 ? std::optional(number) : std::nullopt;
}

/// And their flags as numbers.
inline bool looseFlag(const QJsonValue& value)
{
    return value.toBool() || value.toString() == u"true" || looseNumber(value).value_or(0) != 0;
}

} // namespace wt
