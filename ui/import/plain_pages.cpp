#include "core/base/text.h"
#include "core/campaign/heraldry.h"
#include "ui/battle/log_view.h"
#include "ui/import/pages.h"
#include "ui/widgets/chips.h"
#include "ui/widgets/controls.h"

#include <QCoreApplication>

namespace wt {
namespace {

struct PlainPages {
    Q_DECLARE_TR_FUNCTIONS(PlainPages)
};

} // namespace

ParcelPage* actorsPage(const Entrants& actors)
{
    constexpr int mostShown = 30;
    QBoxLayout* cards = column({});
    for (const LeaderEntrant& leader : actors.leaders | std::views::take(mostShown)) {
        QList<Chip> chips;
        if (leader.hesitation)
            chips << Chip{PlainPages::tr("Hesitation %1").arg(*leader.hesitation), Tone::Accent};
        for (const bw::Ability& ability : leader.abilities.all())
            chips << Chip{qs(ability.name + ' ' + toString(ability.rating))};
        auto* abilities = named(new ChipBar, "actorAbilities", leader.name);
        abilities->setGrows(true);
        abilities->setChips(chips);
        auto* card = new Panel;
        fill(card, column({Label::heading(leader.name), abilities}), 12, 10);
        cards->addWidget(card);
    }
    cards->addStretch(1);
    auto* page = new ParcelPage;
    fill(page, column({scrolling(boxed(cards))}));
    return page;
}

ParcelPage* battlePage(const BattleFile& battle)
{
    auto* log = named(new LogView, "importedLog", PlainPages::tr("Log"));
    log->setSideColours({QColor(factionColours()[0]), QColor(factionColours()[1])});
    log->setSections({battle.system->log(battle.record)});
    auto* page = new ParcelPage;
    fill(page, column({Label::heading(battle.name.isEmpty() ? battle.system->name() : battle.name),
                       new Label(battle.system->progress(battle.record), Tone::Muted),
                       {log, 1}}));
    return page;
}

} // namespace wt
