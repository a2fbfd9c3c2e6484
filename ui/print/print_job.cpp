#include "ui/print/print_job.h"

#include "core/base/error.h"
#include "core/systems/systems.h"
#include "ui/battle/battle_table.h"
#include "ui/print/map_page.h"
#include "ui/print/markdown_pages.h"
#include "ui/print/report_pages.h"

namespace wt::paper {
namespace {

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

class Composer {
    Q_DECLARE_TR_FUNCTIONS(Composer)

public:
    Composer(const Job& job, const Sources& sources, const QPageSize& size)
        : booklet(size), m_job(job), m_sources(sources), m_dossier(sources.dossier), m_campaign(m_dossier.campaign())
    {
        constexpr std::array steps{&Composer::sheet,     &Composer::cards,  &Composer::armies,
                                   &Composer::reference, &Composer::report, &Composer::map};
        (this->*steps[static_cast<std::size_t>(job.kind)])();
        booklet.title = dotted({nameOf(job.kind), m_about});
        const bool mayHoldSecrets = needsCampaign(job.kind);
        booklet.imprint =
            dotted({"War Table", m_campaign.settings().name, m_about,
                    mayHoldSecrets && m_dossier.reader() == Reader::Gm ? tr("The GM’s copy") : QString()});
    }

    Booklet booklet;

private:
    const System& system() const { return systemOrUsual(m_campaign.settings(), m_job.system); }

    static const SystemPaper& paperOf(const QString& system) { return screensOf(system).systemPaper(); }
    const SystemPaper& systemPaper() const { return paperOf(system().id()); }

    const Army& army()
    {
        const Army& army = m_dossier.army({m_job.subject});
        m_about = army.name;
        return army;
    }

    void sheet()
    {
        if (m_job.subject == 0) {
            systemPaper().addBlankSheet(booklet);
        } else if (const Battle* battle = m_campaign.battles.find({m_job.subject})) {
            sideSheet(*battle, m_job.side.value_or(m_dossier.playersSide(*battle).value_or(0)));
        } else if (const Battle* open = openBattleOf(m_campaign, army().id)) {
            sideSheet(*open, std::ranges::count(open->sides[0].armies, army().id) > 0 ? 0 : 1);
        } else {
            systemPaper().addArmySheet(booklet, m_campaign, army().id);
        }
    }

    void sideSheet(const Battle& battle, int side)
    {
        m_about = battle.sides[side].name;
        if (!m_dossier.opens(battle.sides[side]))
            throw Error(tr("The players do not fight for %1, so they may not see its sheet.").arg(m_about));
        paperOf(battle.system).addBattleSheet(booklet, battle, m_dossier.record(battle.id), side);
    }

    void cards()
    {
        const bool isDeck = m_job.subject == 0;
        const std::vector<PlayingCard> cards = isDeck ? systemPaper().deck(m_campaign.settings())
                                                      : cardsOf(m_campaign, army(), systemPaper(), m_sources.pictures);
        if (cards.empty() && isDeck)
            throw Error(tr("%1 is played without cards.").arg(system().name()));
        if (cards.empty())
            throw Error(tr("%1 has no leaders and no units, so it has no cards.").arg(army().name));
        const CardBack back = isDeck ? CardBack{system().name(), glyph("icons/swords")}
                                     : CardBack{army().name, shieldOf(m_campaign, army().faction)};
        addCards(booklet, cards, m_job.backs ? std::optional(back) : std::nullopt);
    }

    void armies()
    {
        if (m_job.subject != 0)
            return addArmy(booklet, m_campaign, army(), systemPaper());
        for (const Army& each : m_campaign.armies) {
            if (m_dossier.opens(each))
                addArmy(booklet, m_campaign, each, systemPaper());
        }
        if (booklet.pageCount() == 0)
            throw Error(m_dossier.reader() == Reader::Gm
                            ? tr("There is no army yet. Raise one in the Armies view.")
                            : tr("The players have no army. Mark their faction as theirs in the Armies view."));
    }

    void reference()
    {
        addReference(booklet, system().reference(m_campaign.settings()),
                     {tr("Rules reference"), m_campaign.settings().name});
    }

    void report()
    {
        const Table<Battle>& battles = m_campaign.battles;
        if (battles.empty())
            throw Error(m_dossier.reader() == Reader::Gm ? tr("There is no battle to report yet.")
                                                         : tr("The players know of no battle yet."));
        if (m_job.subject != 0 && !battles.find({m_job.subject}))
            throw Error(tr("The players do not know of this battle."));
        const Battle& battle = m_job.subject != 0 ? battles[{m_job.subject}] : *latestBattleOf(m_campaign);
        m_about = battle.name;
        addReport(booklet, m_campaign, battle, m_dossier.record(battle.id), paperOf(battle.system));
    }

    void map()
    {
        addMap(booklet, m_campaign, m_campaign.settings().ground.picture.isEmpty() ? Backdrop() : m_sources.backdrop());
    }

    const Job& m_job;
    const Sources& m_sources;
    const Dossier& m_dossier;
    const Campaign& m_campaign;
    QString m_about;
};

} // namespace

Sources::Sources(const Document* document, Reader reader)
{
    if (!document)
        return;
    dossier = Dossier(document->campaign(), [document](BattleId battle) { return document->record(battle); }, reader);
    pictures = [document](const QString& key) { return document->store().picture(key); };
    backdrop = [document] {
        return Backdrop(document->store().picture(document->campaign().settings().ground.picture), nameOf(Kind::Map));
    };
}

QString nameOf(Kind kind)
{
    return std::array{
        Composer::tr("Scripting sheet"), Composer::tr("Cards"),         Composer::tr("Army sheet"),
        Composer::tr("Rules reference"), Composer::tr("Battle report"), Composer::tr("Map")}[static_cast<std::size_t>(
        kind)];
}

bool needsCampaign(Kind kind)
{
    return kind == Kind::Army || kind >= Kind::Report;
}

Booklet compose(const Job& job, const Sources& sources, const QPageSize& size)
{
    return Composer(job, sources, size).booklet;
}

Booklet composeText(const QString& title, const QString& markdown, const QPageSize& size)
{
    Booklet booklet(size);
    booklet.title = title;
    booklet.imprint = dotted({"War Table", title});
    addProse(booklet, markdown, {});
    return booklet;
}

} // namespace wt::paper
