#pragma once

#include "core/campaign/id.h"

#include <algorithm>
#include <memory>
#include <vector>

namespace wt {

[[noreturn]] void throwNoSuchThing(qint64 id);

/// All things of one kind, in the order of their ids.
///
/// Copies share their rows until one is edited. So a copy of a campaign is cheap, and comparing pointers finds what an
/// edit changed. A reference from `edit` must not be written through once the table has been copied again.
template <class T>
class Table {
    using Rows = std::vector<std::shared_ptr<T>>;

public:
    using value_type = T;

    class Iterator {
    public:
        using value_type = T;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        explicit Iterator(typename Rows::const_iterator row) : m_row(row) {}
        const T& operator*() const { return **m_row; }
        const T* operator->() const { return m_row->get(); }
        Iterator& operator++() { return *this = Iterator(m_row + 1); }
        Iterator operator++(int) { return Iterator(m_row++); }
        bool operator==(const Iterator&) const = default;

    private:
        typename Rows::const_iterator m_row;
    };

    Iterator begin() const { return Iterator(m_rows.begin()); }
    Iterator end() const { return Iterator(m_rows.end()); }
    std::size_t size() const { return m_rows.size(); }
    bool empty() const { return m_rows.empty(); }

    const T* find(Id<T> id) const
    {
        const std::size_t at = position(id);
        return at < m_rows.size() && m_rows[at]->id == id ? m_rows[at].get() : nullptr;
    }

    /// Throws Error if there is none.
    const T& operator[](Id<T> id) const
    {
        const T* row = find(id);
        if (!row)
            throwNoSuchThing(id.value);
        return *row;
    }

    T& edit(Id<T> id)
    {
        const T& current = (*this)[id];
        std::shared_ptr<T>& row = m_rows[position(id)];
        if (row.use_count() > 1)
            row = std::make_shared<T>(current);
        return *row;
    }

    /// Adds or replaces.
    void put(T thing)
    {
        const bool replaces = find(thing.id);
        const auto at = m_rows.begin() + position(thing.id);
        auto row = std::make_shared<T>(std::move(thing));
        if (replaces)
            *at = std::move(row);
        else
            m_rows.insert(at, std::move(row));
    }

    void remove(Id<T> id)
    {
        if (find(id))
            m_rows.erase(m_rows.begin() + position(id));
    }

    /// Calls `visit(id, rowNow)` for each row that differs from `before`. A removed row is null.
    template <class Visit>
    void forEachChangeSince(const Table& before, Visit visit) const
    {
        auto was = before.m_rows.begin();
        for (const std::shared_ptr<T>& row : m_rows) {
            for (; was != before.m_rows.end() && *was != row && (*was)->id < row->id; ++was)
                visit((*was)->id, static_cast<const T*>(nullptr));
            const bool existed = was != before.m_rows.end() && (*was == row || (*was)->id == row->id);
            if (!existed || (*was != row && !(**was == *row)))
                visit(row->id, static_cast<const T*>(row.get()));
            was += existed ? 1 : 0;
        }
        for (; was != before.m_rows.end(); ++was)
            visit((*was)->id, static_cast<const T*>(nullptr));
    }

    bool operator==(const Table& other) const { return std::ranges::equal(*this, other); }

private:
    std::size_t position(Id<T> id) const
    {
        return std::ranges::lower_bound(m_rows, id, {}, [](const auto& row) { return row->id; }) - m_rows.begin();
    }

    Rows m_rows;
};

} // namespace wt
