#include "core/document/importing.h"

#include "core/exchange/campaign_export.h"

namespace wt {

ImportReport previewImport(const Document& document, const Import& files)
{
    Draft draft = document.draft();
    return takeIn(draft, files, [&] { return document.store().entries(); });
}

ImportReport importInto(Document& document, const Import& files)
{
    ImportReport report;
    document.edit([&](Draft& draft) { report = takeIn(draft, files, [&] { return document.store().entries(); }); });
    return report;
}

QByteArray exportCampaign(const Document& document, Reader reader)
{
    const Annals all{document.campaign(), document.store().entries(),
                     [&](BattleId battle) { return document.record(battle); }};
    return exportCampaign(reader == Reader::Players ? forPlayers(all) : all,
                          [&](const QString& key) { return document.store().picture(key); });
}

} // namespace wt
