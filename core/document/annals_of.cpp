#include "core/document/annals_of.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <QFileInfo>

namespace wt {

Annals annalsOf(const Document& document, Reader reader, const std::optional<EntryFilter>& filter)
{
    Annals annals{document.campaign(), filter ? document.store().chronicle().entries(*filter) : std::vector<Entry>(),
                  [&document](BattleId battle) { return document.record(battle); }};
    if (reader == Reader::Players)
        return forPlayers(annals);
    return annals;
}

void writeExport(const Document& document, const QString& path, const QByteArray& bytes)
{
    if (QFileInfo(path) == QFileInfo(document.path()))
        throw Error(Document::tr("%1 is the campaign itself. Choose another name.").arg(path));
    writeFile(path, bytes);
}

} // namespace wt
