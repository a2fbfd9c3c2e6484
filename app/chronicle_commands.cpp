#include "app/chronicle_commands.h"

#include "core/base/error.h"
#include "core/document/annals_of.h"
#include "core/exchange/chronicle_export.h"

#include <QFileInfo>

namespace wt {
namespace {

struct ChronicleCommands {
    Q_DECLARE_TR_FUNCTIONS(ChronicleCommands)
};

ExportFormat formatOf(const Invocation& invocation, bool isBattle)
{
    QStringList offered{"md", "html"};
    if (isBattle)
        offered << "json";
    QString format = invocation.text("format");
    if (!invocation.has("format")) {
        const QString suffix = QFileInfo(invocation.text("output")).suffix().toLower();
        format = offered.contains(suffix) ? suffix : isBattle ? "json" : "md";
    }
    if (!offered.contains(format))
        throw UsageError{
            ChronicleCommands::tr("--format takes one of %1 here, not \"%2\".").arg(offered.join(", "), format)};
    return static_cast<ExportFormat>(offered.indexOf(format));
}

BattleId chosenBattle(const Invocation& invocation, const Campaign& campaign)
{
    if (invocation.has("name"))
        return battleNamed(campaign, invocation.text("name"));
    if (campaign.battles.empty())
        throw Error(ChronicleCommands::tr("%1 has no battle to export.").arg(invocation.operand(0)));
    return latestBattleOf(campaign)->id;
}

} // namespace

void runSearch(const Invocation& invocation)
{
    const auto most = static_cast<int>(invocation.integer("limit", 1, Chronicle::all).value_or(Chronicle::all));
    const Document document(invocation.operand(0));
    const QString sought = invocation.operands().mid(1).join(u' ');
    QString lines;
    for (const Hit& hit : document.store().chronicle().search(document.campaign(), sought, most))
        lines += hit.label + u'\t' + hit.title.simplified() + u'\t' + hit.detail.simplified() + u'\n';
    print(lines.toUtf8());
}

void runExport(const Invocation& invocation)
{
    const QString what = invocation.text("what");
    if (what != u"chronicle" && what != u"battle")
        throw UsageError{ChronicleCommands::tr("--what takes chronicle or battle, not \"%1\".").arg(what)};
    const ExportFormat format = formatOf(invocation, what == u"battle");
    const Document document(invocation.operand(0));
    const bool isBattle = what == u"battle" || invocation.has("name");
    const Annals annals =
        annalsOf(document, invocation.has("players") ? Reader::Players : Reader::Gm,
                 isBattle ? std::nullopt : std::optional(EntryFilter{.bookkeeping = invocation.has("bookkeeping")}));
    const QByteArray bytes =
        exported(annals, isBattle ? chosenBattle(invocation, annals.campaign) : BattleId(), format);
    if (invocation.has("output"))
        writeExport(document, invocation.text("output"), bytes);
    else
        print(bytes);
}

} // namespace wt
