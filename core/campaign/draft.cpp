#include "core/campaign/draft.h"

#include <QCryptographicHash>

namespace wt {

Draft::Draft(Campaign campaign, RecordSource source) : Campaign(std::move(campaign)), m_source(std::move(source)) {}

Entry& Draft::log(Phrase phrase, std::vector<qint64> subjects)
{
    entries.push_back(
        {.id = newId<Entry>(), .day = today(), .phrase = std::move(phrase), .subjects = std::move(subjects)});
    return entries.back();
}

Entry& Draft::tell(Phrase phrase, std::vector<qint64> subjects)
{
    Entry& entry = log(std::move(phrase), std::move(subjects));
    entry.story = true;
    return entry;
}

Record Draft::record(BattleId battle) const
{
    if (const auto changed = records.find(battle); changed != records.end())
        return changed->second;
    return storedRecord(battle);
}

QString Draft::addPicture(const QByteArray& bytes)
{
    QString key = QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
    pictures[key] = bytes;
    return key;
}

} // namespace wt
