#pragma once

#include "ui/battle/pitched/seat.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace wt {
class ChipBar;
class Label;
class NumberField;
} // namespace wt

namespace wt::pitched {

class RollRow;

/// One side's half of a revealed volley: who rolls what with whom, the pool term by term, and the dice.
class OrderPanel : public QWidget {
    Q_OBJECT

public:
    OrderPanel(const Seat& seat, int side);

    void refresh();
    QList<RollRow*> rolls() const { return {m_rolls.begin(), m_rolls.end()}; }
    /// Where a script on paper is typed.
    QWidget* cardBox() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const Order& order() const { return (*m_seat.table().revealed)[m_side]; }
    void nameCard(int card);
    void setAmount();
    void showOrder(Action action, const std::vector<TableDice::Asked>& rolls);
    void showAmount(Action action, const std::vector<TableDice::Asked>& rolls);
    /// A pattern, and the name for its %1.
    std::pair<QString, QString> headline(Action action, const std::vector<TableDice::Asked>& rolls) const;
    void fitHeadline();

    const Seat& m_seat;
    int m_side;
    std::pair<QString, QString> m_headlineParts;
    Label* m_headline;
    QPushButton* m_bonus;
    QComboBox* m_card;
    QComboBox* m_leader;
    QComboBox* m_ability;
    QPushButton* m_troops;
    Label* m_amountTitle;
    NumberField* m_amount;
    ChipBar* m_terms;
    std::array<RollRow*, 2> m_rolls;
};

} // namespace wt::pitched
