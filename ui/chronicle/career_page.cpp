#include "core/campaign/terms.h"
#include "core/document/annals_of.h"
#include "core/report/career.h"
#include "core/report/subjects.h"
#include "ui/chronicle/pages.h"
#include "ui/chronicle/timeline.h"
#include "ui/common/exporting.h"
#include "ui/common/thing_list.h"
#include "ui/widgets/chips.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/portrait.h"

#include <QStackedWidget>

namespace wt {
namespace {

class CareerPage : public ChroniclePage {
    Q_DECLARE_TR_FUNCTIONS(CareerPage)

public:
    CareerPage(Workspace& workspace, LeaderId leader)
        : ChroniclePage(workspace), m_leader(leader),
          m_timeline(named(new Timeline(workspace.document()), "careerTimeline", tr("Career")))
    {
        m_title->setObjectName("careerTitle");
        m_tally->setObjectName("careerTests");
        m_name->setWordWrap(true);
        m_standing->setGrows(true);
        m_portrait->setDrawing([this](QPainter& painter, const QRectF& rect) {
            if (const Leader* who = campaign().leaders.find(m_leader))
                drawPortrait(painter, rect, this->workspace().document(), *who);
        });
        QPushButton* page = button(tr("Open in Armies"), "toLeader");
        m_card->setFixedWidth(scaled(340));
        fill(m_card,
             column({row({m_portrait, {column({stretch, m_name, m_player, stretch}, 2), 1}}, 14),
                     m_standing,
                     Label::heading(tr("Tests earned"), 1.3, Tone::Accent),
                     {scrolling(m_tally), 1}},
                    12),
             18, 16);
        m_pages->addWidget(m_timeline);
        m_pages->addWidget(emptyState("icons/quill", tr("No deeds yet"),
                                      tr("Commands, battles, wounds and captivity will be set down here."), {}));
        fill(this, column({row({backButton(), {m_title, 1}, page}, 12), {row({m_card, {m_pages, 1}}, 10), 1}}, 10), 14,
             12);
        setFocusProxy(m_timeline);

        connect(page, &QPushButton::clicked, this, [this] { this->workspace().reveal(m_leader); });
        connect(m_timeline, &Timeline::activated, this, [this] {
            if (const Battle* battle = battleAmong(campaign(), m_timeline->current()->entry.subjects))
                emit this->workspace().chronicleRequested(battle->id.value);
        });
    }

protected:
    void refresh(const Change*) override
    {
        const Leader* leader = campaign().leaders.find(m_leader);
        if (!leader) {
            emit closed();
            return;
        }
        const EntryFilter about{.circles = {{m_leader.value}}, .bookkeeping = true};
        Career career;
        if (!readAnnals(this, annalsOf(workspace().document(), Reader::Gm, about),
                        [&](const Annals& annals) { career = careerOf(annals, m_leader); })) {
            emit closed();
            return;
        }
        m_title->setText(tr("The career of %1").arg(leader->name));
        m_name->setText(leader->name);
        m_player->setText(leader->player.isEmpty() ? campaign().nameOf(leader->faction)
                                                   : tr("Played by %1").arg(leader->player));
        m_portrait->update();
        m_card->setStripe(colourOfThing(campaign(), m_leader.value));
        m_standing->setChips(standingOf(*leader, career));
        m_timeline->lines().setEntries(career.events);
        m_pages->setCurrentIndex(career.events.empty() ? 1 : 0);
        showTally(career.tally);
    }

private:
    QList<Chip> standingOf(const Leader& leader, const Career& career) const
    {
        QList<Chip> chips;
        if (leader.status != LeaderStatus::Active)
            chips.push_back({nameOf(leader.status), Tone::Bad});
        if (const Army* army = campaign().armies.find(leader.army))
            chips.push_back(
                {(army->commander == leader.id ? tr("Commands %1") : tr("With %1")).arg(army->name), Tone::Accent});
        chips.push_back({tr("%Ln battle(s)", nullptr, career.battles)});
        if (career.wounds > 0)
            chips.push_back({tr("%Ln wound(s)", nullptr, career.wounds), Tone::Bad});
        if (career.captures > 0)
            chips.push_back({tr("Captured %Ln time(s)", nullptr, career.captures), Tone::Bad});
        return chips;
    }

    void showTally(const Tally& tally)
    {
        clear(m_tests);
        for (const auto& [ability, counts] : tally.tests())
            m_tests->addLayout(column({Label::heading(ability, 1.12), Label::paragraph(counts)}, 0));
        if (tally.tests().isEmpty())
            m_tests->addWidget(
                Label::paragraph(tr("None yet. Each roll in a battle or on the march is counted here.")));
        if (!tally.spent().isEmpty())
            m_tests->addLayout(column(
                {Label::heading(tr("Artha spent"), 1.3, Tone::Accent), Label::paragraph(tally.spent(), Tone::Text)},
                4));
        m_tests->addStretch(1);
    }

    LeaderId m_leader;
    Timeline* m_timeline;
    Label* m_title = Label::heading({}, 1.7);
    Panel* m_card = new Panel;
    Sketch* m_portrait = new Sketch(84, 84);
    Label* m_name = Label::heading({}, 1.6);
    Label* m_player = new Label({}, Tone::Muted);
    ChipBar* m_standing = named(new ChipBar, "careerStanding", tr("Standing"));
    QBoxLayout* m_tests = column({}, 10);
    QWidget* m_tally = boxed(m_tests);
    QStackedWidget* m_pages = new QStackedWidget;
};

} // namespace

ChroniclePage* careerPage(Workspace& workspace, LeaderId leader)
{
    return new CareerPage(workspace, leader);
}

} // namespace wt
