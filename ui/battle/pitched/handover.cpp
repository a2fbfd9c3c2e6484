#include "ui/battle/pitched/handover.h"

#include "ui/battle/pitched/script_page.h"
#include "ui/battle/pitched/side_panel.h"
#include "ui/widgets/curtain.h"

#include <QKeyEvent>

namespace wt::pitched {
namespace {

class Handover : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Handover)

public:
    Handover(const Seat& gm, int side, Curtain& curtain)
        : m_seat(gm.workspace(), gm.battle().id, side), m_sides{new SidePanel(m_seat, 0), new SidePanel(m_seat, 1)},
          m_page(new ScriptPage(m_seat, {m_sides[0]->script(), m_sides[1]->script()}))
    {
        auto* middle = new Panel;
        middle->setOutlined(true);
        middle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        fill(middle, column({m_page}));
        fill(this, column({{m_sides[0], 4}, {middle, 7}, {m_sides[1], 4}}));
        connect(&gm.workspace(), &Workspace::failed, &curtain, &Curtain::showFailure);
        connect(&gm.workspace(), &Workspace::noticed, &curtain, &Curtain::showFailure);
        connect(&gm.workspace().document(), &Document::changed, this, [this, side, &curtain] {
            curtain.showFailure({});
            refresh();
            if (m_seat.moment() != Moment::Script)
                curtain.askForReturn(tr("The script of %1 is locked").arg(m_seat.nameOf(side)));
        });
        refresh();
        m_page->takeFocus();
    }

    ~Handover() override
    {
        // The parts refer to the seat, which goes before they would.
        qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    }

protected:
    void showEvent(QShowEvent*) override { m_page->takeFocus(); }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            m_page->advance();
        else
            QWidget::keyPressEvent(event);
    }

private:
    void refresh()
    {
        m_seat.reload();
        for (SidePanel* side : m_sides)
            side->refresh(m_seat.state().exchange());
        m_page->refresh();
    }

    Seat m_seat;
    std::array<SidePanel*, 2> m_sides;
    ScriptPage* m_page;
};

} // namespace

void handOver(const Seat& seat, int side, QWidget* parent)
{
    auto* curtain = new Curtain(parent, Handover::tr("Your turn, %1").arg(seat.nameOf(side)));
    curtain->lower(new Handover(seat, side, *curtain));
}

} // namespace wt::pitched
