#pragma once

#include "core/base/json.h"

#include <any>
#include <memory>

namespace wt::engine {

/// A value whose type only its system knows. It is encoded and decoded at most once, and is cheap to copy.
class Boxed {
public:
    Boxed() = default;
    explicit Boxed(QJsonObject json) : m_json(std::move(json)) {}

    template <class T>
    static Boxed of(T value)
    {
        Boxed boxed(json::write(value).toObject());
        *boxed.m_value = std::move(value);
        return boxed;
    }

    /// Lives as long as any copy of this box. Throws Error if the JSON is not a T.
    template <class T>
    const T& as(const json::At& at = {}) const
    {
        if (!m_value->has_value())
            *m_value = json::read<T>(m_json, at);
        return std::any_cast<const T&>(*m_value);
    }

    template <class T, class Edit>
    void edit(const Edit& change)
    {
        T value = as<T>();
        change(value);
        *this = of(std::move(value));
    }

    const QJsonObject& json() const { return m_json; }
    bool operator==(const Boxed& other) const { return m_json == other.m_json; }

private:
    QJsonObject m_json;
    std::shared_ptr<std::any> m_value = std::make_shared<std::any>();
};

} // namespace wt::engine
