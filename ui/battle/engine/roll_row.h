#pragma once

#include "ui/battle/dice_row.h"
#include "ui/battle/engine/seat.h"
#include "ui/council/odds_strip.h"

class QAction;

namespace wt {
class ChipBar;
}

namespace wt::engine {

std::vector<ShownDie> diceOf(const Roll& roll);
/// A score that those dice could not have made.
bool isDoubtful(const Roll& roll);

enum class Room { Tight, Usual, Ample };

/// One roll: its pool term by term, and its score to type or to have rolled.
class RollRow : public QWidget {
    Q_OBJECT

public:
    RollRow(const Seat& seat, const QString& name);

    void display(const Roll& roll, Room room);
    void displayOdds(std::optional<council::RollOdds> odds);
    /// Where the GM must type something for it, if anywhere.
    QWidget* wanted() const;

signals:
    /// A score was typed, and ended with Enter.
    void scored(const wt::engine::Call& call, int score);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectFields();
    void showQuestion();
    void goUntrained();
    void rollNow();

    const Seat& m_seat;
    Roll m_roll;
    std::optional<Room> m_room;
    Label* m_title;
    Label* m_pool;
    Label* m_brief;
    ChipBar* m_terms;
    Label* m_unit;
    NumberField* m_score;
    DiceRow* m_dice;
    OddsStrip* m_odds;
    Label* m_prompt;
    RatingField* m_rating;
    NumberField* m_hesitation;
    QPushButton* m_untrained;
    QPushButton* m_throw;
    QAction* m_fate;
    QAction* m_deeds;
};

} // namespace wt::engine
