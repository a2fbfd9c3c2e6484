#include "ui/battle/board_view.h"

#include "core/base/text.h"
#include "ui/battle/dice_row.h"
#include "ui/battle/die_grid.h"
#include "ui/council/odds_strip.h"
#include "ui/widgets/controls.h"

namespace wt {

class BoardSide : public Panel {
public:
    explicit BoardSide(int side)
        : m_name(new Label), m_detail(new Label({}, Tone::Muted)), m_grid(new DieGrid), m_left(new Label),
          m_of(new Label({}, Tone::Muted)), m_chips(new ChipBar), m_cards(new ScriptRow)
    {
        m_grid->setObjectName(QStringLiteral("boardGrid%1").arg(side));
        m_cards->setObjectName(QStringLiteral("boardCards%1").arg(side));
        m_left->setObjectName(QStringLiteral("boardDisposition%1").arg(side));
        m_of->setAlignment(Qt::AlignBottom);
        m_chips->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        QBoxLayout* rolls = column({}, 2);
        for (auto& [text, dice, odds] : m_rolls) {
            odds = new OddsStrip;
            text = Label::paragraph({}, Tone::Text);
            dice = new DiceRow;
            rolls->addLayout(row({{text, 2}, {dice, 1}, odds}), 1);
            text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        }
        for (Label* label : {m_name, m_detail})
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_forces = boxed(column({column({m_name, m_detail}, 0),
                                 row({m_grid, {column({row({m_left, m_of, stretch}), {m_chips, 1}}, 2), 1}}, 14),
                                 {m_cards, 1}}));
        fill(this, column({{m_forces, 9}, {rolls, 2}}), 16, 10);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    void display(const Board::Side& side, bool hasCards)
    {
        m_forces->setVisible(hasCards);
        setStripe(side.colour);
        m_name->setText(side.name);
        m_name->setColour(side.colour);
        m_detail->setText(side.detail);
        m_grid->setDice(side.left, side.of, side.colour);
        m_left->setText(side.of > 0 ? number(side.left) : "?");
        m_left->setColour(side.colour);
        m_of->setText(side.of > 0 ? BoardView::tr("/ %1").arg(side.of) : QString());
        m_chips->setChips(side.chips);
        m_cards->setSlots(side.cards);
        const std::size_t first = side.rolls.size() - std::min(side.rolls.size(), m_rolls.size());
        for (std::size_t i = 0; i < m_rolls.size(); ++i) {
            const Board::Roll roll = first + i < side.rolls.size() ? side.rolls[first + i] : Board::Roll();
            m_rolls[i].text->setText(roll.text);
            m_rolls[i].dice->setDice(roll.dice);
            m_rolls[i].dice->setVisible(!roll.dice.empty());
            m_rolls[i].odds->display(roll.odds);
        }
    }

    void grow(qreal growth)
    {
        m_name->setFont(displayFont(2 * growth));
        m_detail->setFont(bodyFont(growth));
        m_left->setFont(bodyFont(3.4 * growth, QFont::Bold));
        m_of->setFont(bodyFont(1.6 * growth));
        m_of->setContentsMargins(0, 0, 0, scaled(6 * growth));
        m_chips->setFont(bodyFont(0.92 * growth));
        m_grid->setFixedSize(scaled(140 * growth), scaled(140 * growth));
        for (const auto& [text, dice, odds] : m_rolls) {
            text->setFont(bodyFont(growth, QFont::DemiBold));
            odds->setFont(bodyFont(0.88 * growth, QFont::DemiBold));
        }
    }

private:
    QWidget* m_forces = nullptr;
    Label* m_name;
    Label* m_detail;
    DieGrid* m_grid;
    Label* m_left;
    Label* m_of;
    ChipBar* m_chips;
    ScriptRow* m_cards;
    struct RollLine {
        Label* text;
        DiceRow* dice;
        OddsStrip* odds;
    };
    std::array<RollLine, 2> m_rolls{};
};

BoardView::BoardView(QWidget* parent)
    : QWidget(parent), m_headline(new Label({}, Tone::Accent)),
      m_picture(named(new PictureView, "boardPicture", tr("The battle"))), m_sides{new BoardSide(0), new BoardSide(1)}
{
    m_headline->setObjectName("boardHeadline");
    m_headline->setAlignment(Qt::AlignCenter);
    m_headline->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    fill(this, column({{m_picture, 1}, {row({{m_sides[0], 1}, {m_sides[1], 1}}, 10), 10}, m_headline}));
}

void BoardView::setBoard(const Board& board)
{
    m_headline->setText(board.headline);
    m_picture->setPicture(board.picture, board.spoken);
    m_picture->setVisible(board.picture != nullptr);
    static_cast<QBoxLayout*>(layout())->setStretch(0, board.hasCards ? 2 : 48);
    for (const int side : {0, 1}) {
        m_sides[side]->display(board.sides[side], board.hasCards);
        m_sides[side]->setVisible(board.hasCards || !board.sides[0].rolls.empty() || !board.sides[1].rolls.empty());
    }
}

void BoardView::resizeEvent(QResizeEvent*)
{
    const qreal growth = std::max(0.75, std::min(width() / qreal(scaled(780)), height() / qreal(scaled(520))));
    m_headline->setFont(displayFont(1.7 * growth));
    for (BoardSide* side : m_sides)
        side->grow(growth);
}

} // namespace wt
