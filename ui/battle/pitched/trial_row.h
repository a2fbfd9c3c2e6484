#pragma once

#include "ui/battle/pitched/seat.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace wt {
class Label;
class NumberField;
class TextField;
} // namespace wt

namespace wt::pitched {

class RollRow;

/// One roll of a side's muster: what is tried, by whom, and what it adds.
class TrialRow : public QWidget {
    Q_OBJECT

public:
    TrialRow(const Seat& seat, int side, Roll roll, int index = 0);

    void refresh(const TableDice::Asked& asked, int gain);
    RollRow* rollRow() const { return m_rollRow; }

    /// The abilities that suit that roll.
    static NameList suited(Roll roll);

private:
    void edit(const std::function<void(Trial&)>& change);
    void remove();
    void showAmounts(const Trial& trial);
    /// Says which of the sizes or strengths is worth trying for.
    void addOdds(QStringList& choices) const;

    const Seat& m_seat;
    Request m_request;
    QComboBox* m_amount;
    TextField* m_what;
    NumberField* m_ob;
    QPushButton* m_test;
    Label* m_gain;
    RollRow* m_rollRow;
};

} // namespace wt::pitched
