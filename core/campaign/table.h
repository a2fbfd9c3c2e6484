#pragma once

#include "core/campaign/id.h"

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

namespace wt {

[[noreturn]] void throwNoSuchThing(qint64 id);

/// All things of one kind, in the order of their ids.
///
/// Copies share their list until one is changed, and each row until that is edited. So a copy of a campaign costs next
/// to nothing, and comparing pointers finds what an edit changed. A reference from `edit` must not be written through
/// once the table has been copied again.
template <class T>
class Table {
    /// With the id beside the pointer, a search reads no row but the one that it finds.
    struct Slot {
        Id<T> id;
        std::shared_ptr<T> row;
    };
    using Slots = std::vector<Slot>;

public:
    using value_type = T;

    /// It sees the edits that are made while it goes along.
    class Iterator {
    public:
        using value_type = T;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(const Table* table, std::size_t at) : m_table(table), m_at(at) {}
        const T& operator*() const { return *operator->(); }
        const T* operator->() const { return (*m_table->m_slots)[m_at].row.get(); }
        Iterator& operator++() { return *this = Iterator(m_table, m_at + 1); }
        Iterator operator++(int) { return Iterator(m_table, m_at++); }
        bool operator==(const Iterator&) const = default;

    private:
        const Table* m_table = nullptr;
        std::size_t m_at = 0;
    };

    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size()}; }
    std::size_t size() const { return m_slots ? m_slots->size() : 0; }
    bool empty() const { return size() == 0; }

    const T* find(Id<T> id) const
    {
        const std::size_t at = position(id);
        return at < size() && (*m_slots)[at].id == id ? (*m_slots)[at].row.get() : nullptr;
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
        std::shared_ptr<T>& row = own()[position(id)].row;
        if (row.use_count() > 1)
            row = std::make_shared<T>(current);
        return *row;
    }

    /// Adds or replaces.
    void put(T thing)
    {
        const Id<T> id = thing.id;
        Slots& list = own();
        const auto at = list.begin() + position(id);
        Slot slot{id, std::make_shared<T>(std::move(thing))};
        if (at != list.end() && at->id == id)
            *at = std::move(slot);
        else
            list.insert(at, std::move(slot));
    }

    void remove(Id<T> id)
    {
        if (!find(id))
            return;
        Slots& list = own();
        list.erase(list.begin() + position(id));
    }

    /// Whether neither has been touched since one was copied from the other.
    bool isCopyOf(const Table& other) const { return m_slots == other.m_slots; }

    /// Calls `visit(id, rowNow)` for each row that differs from `before`. A removed row is null.
    template <class Visit>
    void forEachChangeSince(const Table& before, Visit visit) const
    {
        if (isCopyOf(before))
            return;
        const std::span<const Slot> old = before.view();
        auto was = old.begin();
        for (const auto& [id, row] : view()) {
            for (; was != old.end() && was->id < id; ++was)
                visit(was->id, static_cast<const T*>(nullptr));
            const bool existed = was != old.end() && was->id == id;
            if (!existed || (was->row != row && !(*was->row == *row)))
                visit(id, static_cast<const T*>(row.get()));
            was += existed ? 1 : 0;
        }
        for (; was != old.end(); ++was)
            visit(was->id, static_cast<const T*>(nullptr));
    }

    bool operator==(const Table& other) const { return isCopyOf(other) || std::ranges::equal(*this, other); }

private:
    std::span<const Slot> view() const { return m_slots ? std::span<const Slot>(*m_slots) : std::span<const Slot>(); }

    Slots& own()
    {
        if (m_slots.use_count() != 1)
            m_slots = m_slots ? std::make_shared<Slots>(*m_slots) : std::make_shared<Slots>();
        return *m_slots;
    }

    std::size_t position(Id<T> id) const
    {
        // As std::lower_bound, but with no branch for the processor to guess wrong at every other step.
        const std::span<const Slot> list = view();
        std::size_t first = 0;
        for (std::size_t left = list.size(); left > 0; left /= 2)
            first += list[first + left / 2].id.value < id.value ? left - left / 2 : 0;
        return first;
    }

    std::shared_ptr<Slots> m_slots;
};

} // namespace wt
