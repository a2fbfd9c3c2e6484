#include "ui/battle/company/company_screens.h"

#include "core/systems/company/scripts.h"
#include "ui/battle/company/company_screen.h"
#include "ui/battle/company/standings.h"
#include "ui/widgets/curtain.h"

#include <QKeyEvent>

namespace wt::company {
namespace {

/// The table as one side's player may see it.
class Lending : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Handover)

public:
    Lending(const Seat& gm, int side, Curtain& curtain)
        : m_seat(gm.workspace(), rulebook(), gm.battle().id, side), m_screen(new CompanyScreen(m_seat))
    {
        fill(this, column({m_screen}));
        connect(&gm.workspace(), &Workspace::failed, &curtain, &Curtain::showFailure);
        connect(&gm.workspace().document(), &Document::changed, this, [this, side, &curtain] {
            curtain.showFailure({});
            m_seat.reload();
            if (unscripted(m_seat.fight()).empty())
                curtain.askForReturn(tr("The script of %1 is locked").arg(m_seat.nameOf(side)));
            else
                m_screen->refresh();
        });
        m_screen->refresh();
    }

    ~Lending() override
    {
        // The screen refers to the seat, which goes before it would.
        delete m_screen;
    }

protected:
    void showEvent(QShowEvent*) override { m_screen->takeFocus(); }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            m_screen->advance();
        else
            QWidget::keyPressEvent(event);
    }

private:
    Seat m_seat;
    CompanyScreen* m_screen;
};

void dressCompanies(const Fight& fight, Board& board)
{
    const std::array pair = pairInView(fight);
    if (!fight.progress().begun)
        return;
    for (const int side : bothSides) {
        Board::Side shown = sideOf(fight, pair[side], board.sides[side].colour);
        shown.rolls = std::move(board.sides[side].rolls);
        for (Slot& slot : shown.cards) {
            if (slot.open)
                slot = {slot.caption};
        }
        board.sides[side] = std::move(shown);
    }
    board.picture = groundPicture(fight.now(), {board.sides[0].colour, board.sides[1].colour}, pair);
    board.spoken = spokenGround(fight.now());
}

} // namespace

void handOver(const Seat& seat, int side, QWidget* parent)
{
    auto* curtain = new Curtain(parent, Lending::tr("Your turn, %1").arg(seat.nameOf(side)));
    curtain->lower(new Lending(seat, side, *curtain));
}

SystemScreens screens()
{
    return screensFor<rulebook, CompanyScreen, dressCompanies>(nullptr, systemPaper);
}

} // namespace wt::company
