#include "app/campaign_commands.h"

#include "app/backup_commands.h"
#include "core/campaign/war/advance.h"
#include "core/campaign/war/decisions.h"
#include "core/document/document.h"
#include "core/exchange/sample.h"
#include "core/report/phrases.h"
#include "core/systems/war_council.h"

namespace wt {
namespace {

struct CampaignCommands {
    Q_DECLARE_TR_FUNCTIONS(CampaignCommands)
};

QString travel(const QString& path, Direction direction)
{
    Document document(path);
    backUpIfDue(document);
    const std::optional<Phrase> step = document.store().nextStep(direction);
    document.travel(direction);
    return words(*step);
}

} // namespace

void runNew(const Invocation& invocation)
{
    Document::create(invocation.operand(0), invocation.has("sample") ? addSample : Document::Edit());
    printLine(CampaignCommands::tr("Made %1").arg(invocation.operand(0)));
}

void runAdvance(const Invocation& invocation)
{
    const std::optional<qint64> days = invocation.integer("days", 1, mostDaysAtOnce);
    Document document(invocation.operand(0));
    backUpIfDue(document);
    const Campaign& campaign = document.campaign();
    const Day start = campaign.today();
    QStringList lines;
    document.edit([&](Draft& draft) {
        if (invocation.has("decide"))
            decideAllByDefault(draft);
        if (whyTimeStands(draft).isEmpty())
            advanceWar(draft, days ? std::optional(static_cast<int>(*days)) : std::nullopt);
        for (const Entry& entry : draft.entries)
            lines << draft.calendar().text(entry.day) + ": " + words(entry.phrase);
    });
    lines << CampaignCommands::tr("Advanced %n day(s), to %1.", nullptr, campaign.today() - start)
                 .arg(campaign.calendar().text(campaign.today()));
    for (const Decision& decision : campaign.decisions)
        lines << CampaignCommands::tr("Stopped: %1.").arg(words(headlineOf(campaign, decision)));
    if (battleInMidExchange(campaign))
        lines << whyTimeStands(campaign);
    else if (!campaign.decisions.empty())
        lines << CampaignCommands::tr("Decide in the window, or go on with --decide.");
    printLine(lines.join(u'\n'));
}

void runUndo(const Invocation& invocation)
{
    printLine(CampaignCommands::tr("Undone: %1").arg(travel(invocation.operand(0), Direction::Undo)));
}

void runRedo(const Invocation& invocation)
{
    printLine(CampaignCommands::tr("Redone: %1").arg(travel(invocation.operand(0), Direction::Redo)));
}

void runCheck(const Invocation& invocation)
{
    const QString path = invocation.operand(0);
    if (const QStringList problems = Document(path).check(); !problems.isEmpty())
        throw FileError(Fault::Damaged, path, u'\n' + problems.join(u'\n'));
    printLine(CampaignCommands::tr("%1 is sound.").arg(path));
}

} // namespace wt
