#include "core/exchange/chronicle_export.h"

#include "core/base/error.h"
#include "core/base/folding.h"
#include "core/exchange/battle_file.h"
#include "core/systems/systems.h"

#include <QCoreApplication>

namespace wt {

QByteArray exported(const Writing& writing, ExportFormat format)
{
    return (format == ExportFormat::Html ? toHtml(writing) : toMarkdown(writing)).toUtf8();
}

QByteArray exported(const Annals& annals, BattleId battle, ExportFormat format)
{
    if (!battle)
        return exported(chronicleOf(annals), format);
    if (format != ExportFormat::Json)
        return exported(reportOf(annals, battle), format);
    const Battle& head = annals.campaign.battles[battle];
    return toJson({&systemOf(head.system), head.name, annals.record(battle)});
}

BattleId battleNamed(const Campaign& campaign, const QString& name)
{
    BattleId exact;
    BattleId alike;
    for (const Battle& battle : campaign.battles) {
        if (battle.name == name)
            exact = battle.id;
        else if (folded(battle.name) == folded(name))
            alike = battle.id;
    }
    if (!exact && !alike)
        throw Error(QCoreApplication::translate("Exports", "There is no battle named “%1”.").arg(name));
    return exact ? exact : alike;
}

} // namespace wt
