#include "ui/print/job_form.h"

#include "core/systems/systems.h"
#include "ui/map/backdrop_loader.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/editors.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QListWidget>

namespace wt::paper {
namespace {

constexpr std::array kinds{Kind::Sheet, Kind::Cards, Kind::Army, Kind::Reference, Kind::Report, Kind::Map};

QString aboutOf(Kind kind)
{
    return std::array{JobForm::tr("One for each side. It never shows the enemy’s secrets."),
                      JobForm::tr("Nine a page, at the size of playing cards. Print a set of actions for each side."),
                      JobForm::tr("Units, leaders, wounds and supplies, and a grid for real dice."),
                      JobForm::tr("The whole system on one leaf, with this campaign’s tables and house rules."),
                      JobForm::tr("The muster, every volley, the outcome and the log."),
                      JobForm::tr("The whole map on one page.")}[static_cast<std::size_t>(kind)];
}

auto subjectsOf(Kind kind, const Dossier& dossier)
{
    Picker::Choices choices;
    if (kind <= Kind::Cards)
        choices.add(kind == Kind::Sheet ? JobForm::tr("Blank") : JobForm::tr("The actions"), 0);
    for (const Battle& battle : dossier.campaign().battles) {
        if (kind == Kind::Report || (kind == Kind::Sheet && battle.isOpen()))
            choices.add(battle.name, battle.id.value);
    }
    for (const Army& army : dossier.campaign().armies) {
        if (kind <= Kind::Army && dossier.opens(army))
            choices.add(army.name, army.id.value);
    }
    return choices;
}

/// The others are the same for everyone, or belong to one side, whoever plays it.
bool hasTwoCopies(const Job& job)
{
    return needsCampaign(job.kind) || (job.kind == Kind::Cards && job.subject != 0);
}

} // namespace

JobForm::JobForm(Document* document, const Job& job, QWidget* parent)
    : QWidget(parent), m_gm(document, Reader::Gm), m_players(document, Reader::Players), m_job(job),
      m_kinds(named(new QListWidget, "printKind", tr("What to print"))), m_about(Label::paragraph({})),
      m_form(new QFormLayout), m_subject(named(new Picker, "printSubject", tr("Which"))),
      m_side(named(new Picker, "printSide", tr("Side"))), m_system(named(new QComboBox, "printSystem", tr("System"))),
      m_readers(named(new QComboBox, "printReader", tr("For"))),
      m_backs(named(new QCheckBox(tr("With backs")), "printBacks", tr("With backs")))
{
    m_kinds->setFont(displayFont(1.25));
    m_kinds->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_kinds->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Kind kind : kinds) {
        auto* item = new QListWidgetItem(nameOf(kind), m_kinds);
        item->setSizeHint({0, scaled(30)});
        if (!document && needsCampaign(kind)) {
            item->setFlags(Qt::NoItemFlags);
            item->setToolTip(tr("Open a campaign to print this."));
        }
    }
    m_kinds->setFixedHeight(m_kinds->count() * scaled(30) + 2 * m_kinds->frameWidth());
    m_kinds->setCurrentRow(static_cast<int>(job.kind));
    for (const System* system : allSystems())
        m_system->addItem(system->name(), system->id());
    m_system->setCurrentIndex(std::max(0, m_system->findData(m_gm.dossier.campaign().settings().system)));
    m_readers->addItems({tr("The GM, secrets and all"), tr("The players")});
    for (QWidget* field : std::initializer_list<QWidget*>{m_subject, m_side, m_system, m_readers})
        m_form->addRow(field->accessibleName(), field);
    m_form->addRow(QString(), m_backs);
    fill(this, column({m_kinds, m_about, m_form}, 10));
    setFocusProxy(m_kinds);

    const auto update = [this](auto& member, auto value) {
        member = std::move(value);
        showJob();
    };
    connect(m_kinds, &QListWidget::currentRowChanged, this, [this](int row) { turnTo(kinds.at(row)); });
    connect(m_subject, &Picker::picked, this, [this](qint64 id) {
        const bool wasAsked = hasTwoCopies(m_job);
        m_job.subject = id;
        m_job.side.reset();
        wasAsked ? showJob() : turnTo(m_job.kind);
    });
    connect(m_side, &Picker::picked, this, [=, this](qint64 side) { update(m_job.side, static_cast<int>(side)); });
    connect(m_system, &QComboBox::activated, this,
            [=, this] { update(m_job.system, m_system->currentData().toString()); });
    connect(m_readers, &QComboBox::activated, this, [=, this](int row) { update(m_reader, static_cast<Reader>(row)); });
    connect(m_backs, &QCheckBox::toggled, this, [=, this](bool on) { update(m_job.backs, on); });
    if (document)
        decodeBackdropAside(*document);
    turnTo(job.kind);
}

void JobForm::decodeBackdropAside(Document& document)
{
    auto* loader = new BackdropLoader(document, this);
    connect(loader, &BackdropLoader::loaded, this, [this](const Backdrop& backdrop) {
        m_backdrop = backdrop;
        if (!backdrop.isNull() && m_job.kind == Kind::Map)
            emit changed();
    });
    connect(loader, &BackdropLoader::failed, this, [this](const QString& message) {
        m_backdropFault = message;
        emit changed();
    });
    m_gm.backdrop = m_players.backdrop = [this, loader] {
        loader->follow();
        if (!m_backdropFault.isEmpty())
            throw Error(m_backdropFault);
        if (m_backdrop.isNull())
            throw NotReady(tr("Reading the map’s picture…"));
        return m_backdrop;
    };
}

void JobForm::turnTo(Kind kind)
{
    const Campaign& campaign = m_gm.dossier.campaign();
    const QList<qint64> theirs = subjectsOf(kind, m_players.dossier).ids;
    const QList<qint64> all = subjectsOf(kind, m_gm.dossier).ids;
    m_job.kind = kind;
    if (!all.contains(m_job.subject) && !all.isEmpty()) {
        const Battle* latest = latestBattleOf((theirs.isEmpty() ? m_gm : m_players).dossier.campaign());
        m_job.subject = kind == Kind::Report ? latest->id.value : (theirs + all).first();
    }
    const bool hasPlayers = std::ranges::any_of(campaign.factions, &Faction::runByPlayers);
    const bool isTheirs = kind == Kind::Map ? hasPlayers : theirs.contains(m_job.subject);
    m_reader = hasTwoCopies(m_job) && isTheirs ? Reader::Players : Reader::Gm;
    showJob();
}

void JobForm::showJob()
{
    const Dossier& all = m_gm.dossier;
    const Picker::Choices subjects = subjectsOf(m_job.kind, all);
    if (subjects.ids.isEmpty() && m_job.kind != Kind::Reference && m_job.kind != Kind::Map)
        m_job.subject = 0;
    m_subject->display(subjects, m_job.subject);
    const Battle* battle = subjects.ids.isEmpty() ? nullptr : all.campaign().battles.find({m_job.subject});
    if (battle) {
        m_side->display({{battle->sides[0].name, battle->sides[1].name}, {0, 1}},
                        m_job.side.value_or(all.playersSide(*battle).value_or(0)));
    }
    m_readers->setCurrentIndex(static_cast<int>(m_reader));
    m_about->setText(aboutOf(m_job.kind));
    m_form->setRowVisible(m_subject, subjects.ids.size() > (m_job.kind <= Kind::Cards ? 1 : 0));
    m_form->setRowVisible(m_side, battle && m_job.kind == Kind::Sheet);
    m_form->setRowVisible(m_system, m_system->count() > 1 && !battle && m_job.kind < Kind::Report);
    m_form->setRowVisible(m_readers, hasTwoCopies(m_job));
    m_form->setRowVisible(m_backs, m_job.kind == Kind::Cards);
    emit changed();
}

} // namespace wt::paper
