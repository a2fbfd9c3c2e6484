#include "app/campaign_commands.h"

#include "core/base/error.h"
#include "core/document/document.h"
#include "core/exchange/sample.h"
#include "core/report/phrases.h"

namespace wt {
namespace {

struct CampaignCommands {
    Q_DECLARE_TR_FUNCTIONS(CampaignCommands)
};

QString travel(const QString& path, Direction direction)
{
    Document document(path);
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
        throw Error(path + ": " + problems.join(u'\n' + path + ": "));
    printLine(CampaignCommands::tr("%1 is sound.").arg(path));
}

} // namespace wt
