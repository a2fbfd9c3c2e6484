#pragma once

#include "core/campaign/campaign.h"
#include "core/campaign/entry.h"
#include "core/campaign/record.h"

#include <functional>
#include <map>

namespace wt {

/// A change in the making: a copy of the campaign, and all that will be written with it.
/// Committed, it is one undo step. Dropped, it was a preview.
class Draft : public Campaign {
public:
    using RecordSource = std::function<Record(BattleId)>;

    explicit Draft(Campaign campaign = {}, RecordSource source = {});

    /// Adds an entry, dated today, to the chronicle. The reference holds until the next one is added.
    Entry& log(Phrase phrase, std::vector<qint64> subjects);
    /// The same, for what belongs to the story of the war.
    Entry& tell(Phrase phrase, std::vector<qint64> subjects);

    Record record(BattleId battle) const;
    /// As it was before this draft.
    Record storedRecord(BattleId battle) const { return m_source ? m_source(battle) : Record(); }
    /// An empty record removes it.
    void setRecord(BattleId battle, Record record) { records[battle] = std::move(record); }

    /// Returns the key under which the picture's file will be kept.
    QString addPicture(const QByteArray& bytes);

    /// What Undo calls this change. Left empty, it is the first entry.
    Phrase label;
    std::vector<Entry> entries; ///< New or rewritten.
    std::vector<EntryId> removedEntries;
    std::map<BattleId, Record> records;
    std::map<QString, QByteArray> pictures;

private:
    RecordSource m_source;
};

} // namespace wt
