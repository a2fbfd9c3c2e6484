#include "ui/player/player_feed.h"

#include "core/campaign/war/players.h"
#include "core/systems/systems.h"
#include "ui/map/backdrop_loader.h"

#include <QGuiApplication>
#include <QScreen>

namespace wt {
namespace {

/// The screen shows nothing of the past, which is most of an old campaign.
Campaign presentOf(const Campaign& campaign, BattleId onTable)
{
    Campaign present = campaign;
    present.ledger = {};
    present.battles = {};
    for (const Battle& battle : campaign.battles) {
        if (battle.isOpen() || battle.id == onTable)
            present.battles.put(battle);
    }
    return present;
}

} // namespace

PlayerFeed::PlayerFeed(Workspace& workspace, const QWidget& gmWindow)
    : QObject(&workspace), m_workspace(workspace), m_backdrop(new BackdropLoader(workspace.document(), this))
{
    // After the GM's own window has answered.
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, [this] { m_workspace.attempt([this] { feed(); }); });
    connect(&workspace.document(), &Document::changed, &m_soon, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::turned, &m_soon, qOverload<>(&QTimer::start));
    connect(m_backdrop, &BackdropLoader::loaded, &m_screen, &PlayerScreen::setBackdrop);
    connect(&m_screen, &PlayerScreen::closed, this, &QObject::deleteLater);
    feed();
    if (workspace.recall("view") != "battles" && !workspace.campaign().armies.empty() &&
        std::ranges::none_of(workspace.campaign().factions, &Faction::runByPlayers))
        emit workspace.noticed(
            tr("The players run no faction. To show them their own armies, set “Run by” on a faction’s page."));

    QList<QScreen*> others = QGuiApplication::screens();
    others.removeAll(gmWindow.screen());
    if (others.isEmpty()) {
        m_screen.resize(gmWindow.screen()->availableSize() * 2 / 3);
        m_screen.show();
    } else {
        m_screen.setScreen(others.first());
        m_screen.setGeometry(others.first()->geometry());
        m_screen.showFullScreen();
    }
}

void PlayerFeed::feed()
{
    const BattleId onTable{m_workspace.recall("view") == "battles" ? m_workspace.recall("battle").toLongLong() : 0};
    const Campaign known = whatPlayersKnow(presentOf(m_workspace.campaign(), onTable));
    if (const Battle* battle = known.battles.find(onTable)) {
        m_screen.showBattle(
            known, onTable,
            systemOf(battle->system).forPlayers(m_workspace.campaign(), m_workspace.document().record(onTable)));
    } else {
        m_backdrop->follow();
        m_screen.showMap(known);
    }
}

} // namespace wt
