#pragma once

#include "core/base/json.h"

#include <any>
#include <memory>
#include <vector>

namespace wt {

/// One piece of a battle's record: JSON to the store, and a value to the system that wrote it.
/// It is encoded and decoded at most once, so a long battle costs no more for each step than a short one.
class Part {
public:
    explicit Part(QByteArray json) : m_data(std::make_shared<Data>(Data{std::move(json), {}})) {}

    template <class T>
    static Part of(T value)
    {
        Part part(json::encode(value));
        part.m_data->value = std::move(value);
        return part;
    }

    /// Lives as long as any copy of this part. Throws Error if the JSON is not a T.
    template <class T>
    const T& as() const
    {
        if (!m_data->value.has_value())
            m_data->value = json::decode<T>(m_data->json);
        return std::any_cast<const T&>(m_data->value);
    }

    const QByteArray& json() const { return m_data->json; }
    bool operator==(const Part& other) const { return m_data == other.m_data || json() == other.json(); }

private:
    struct Data {
        QByteArray json;
        std::any value;
    };
    std::shared_ptr<Data> m_data;
};

/// A battle's orders, dice and results. Only its system knows what each part means.
using Record = std::vector<Part>;

} // namespace wt
