#include "ui/council/aside.h"

#include "ui/widgets/waiting.h"

namespace wt {

std::optional<Draft> draftAside(Workspace& workspace, QWidget* parent, const QString& title, Document::Edit change)
{
    const auto work = [campaign = workspace.campaign(), path = workspace.document().path(),
                       change = std::move(change)] {
        // A connection belongs to one thread, and so does a record's decoding. Few records are ever read.
        Draft draft(campaign, [path](BattleId battle) { return Store(path).record(battle); });
        change(draft);
        return draft;
    };
    return awaitOrAbandon<Draft>(parent, title, work);
}

bool editAside(Workspace& workspace, QWidget* parent, const QString& title, Document::Edit change)
{
    std::optional<Draft> draft = draftAside(workspace, parent, title, std::move(change));
    if (draft)
        workspace.document().commit(std::move(*draft));
    return draft.has_value();
}

} // namespace wt
