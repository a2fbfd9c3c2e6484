#include "core/document/importing.h"

#include "core/exchange/campaign_export.h"
#include "core/store/backups.h"

namespace wt {

std::function<ImportPreview()> previewOfImport(const Document* document, const Import& files)
{
    return [files, campaign = document ? document->campaign() : Campaign(),
            path = document ? document->path() : QString()] {
        std::optional<Store> own;
        const auto store = [&]() -> const Store& { return own ? *own : own.emplace(path); };
        Draft draft(campaign, [&](BattleId battle) { return store().record(battle); });
        const ImportReport report =
            takeIn(draft, files, [&] { return path.isEmpty() ? std::vector<Entry>() : store().entries(); });
        ImportPreview preview{report, Draft(static_cast<const Campaign&>(draft))};
        preview.draft.pictures = draft.pictures;
        return preview;
    };
}

ImportReport importInto(Document& document, const Import& files, const Progress& progress)
{
    document.store().requireSound();
    backUp(document.path(), Occasion::Import, stageOf(progress, 0, 0.1));
    Draft draft = document.draft();
    ImportReport report = takeIn(draft, files, [&] { return document.store().entries(); });
    document.commit(std::move(draft), stageOf(progress, 0.1, 1));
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
