#pragma once

#include "core/campaign/campaign.h"
#include "core/campaign/entry.h"
#include "core/store/row.h"

namespace wt {

/// What an edit, an undo or a redo touched. A battle counts as touched when its record is.
class Change {
public:
    explicit Change(const Rows& rows)
    {
        for (const Row& row : rows)
            m_ids[row.table == battlePartTable ? tableOf<Battle>() : row.table].push_back(row.id);
    }

    /// Whether any thing of these kinds was added, changed or removed.
    template <class... Kinds>
    bool touches() const
    {
        return (m_ids.contains(tableOf<Kinds>()) || ...);
    }

    template <class T>
    bool touches(Id<T> id) const
    {
        return m_ids.value(tableOf<T>()).contains(id.value);
    }

    template <class T>
    std::vector<Id<T>> ids() const
    {
        std::vector<Id<T>> touched;
        for (const qint64 id : m_ids.value(tableOf<T>())) {
            if (touched.empty() || touched.back().value != id)
                touched.push_back({id});
        }
        return touched;
    }

private:
    template <class T>
    static QString tableOf()
    {
        if constexpr (std::is_same_v<T, Entry>)
            return entryTable;
        else
            return QLatin1String(Campaign::tableName<T>());
    }

    QHash<QString, QList<qint64>> m_ids;
};

} // namespace wt
