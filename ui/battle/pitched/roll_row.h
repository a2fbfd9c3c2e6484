#pragma once

#include "ui/battle/pitched/seat.h"

#include <QWidget>

class QPushButton;

namespace wt {
class DiceRow;
class Label;
class NumberField;
class OddsStrip;
class RatingField;
} // namespace wt

namespace wt::pitched {

/// One roll of the muster or of a volley: its successes typed or rolled, and artha spent afterwards.
/// Where nobody has said what the leader's rating is, it asks for that first.
class RollRow : public QWidget {
    Q_OBJECT

public:
    RollRow(const Seat& seat, const QString& name);

    void showRoll(const TableDice::Asked& asked, const QString& title);

    /// The field that the GM must fill before the battle can go on, if any.
    QWidget* wanted() const;
    /// Where the row that has the focus goes on: its next question, or the count of 1s beside its successes.
    QWidget* followUp() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool resolveWith(NumberField* field);
    void showQuestion();
    void rollNow();
    void goUntrained();

    const Seat& m_seat;
    TableDice::Asked m_asked;
    std::string m_missing;
    bool m_wantsRoll = false;
    bool m_asking = false;

    QWidget* m_answer;
    Label* m_title;
    NumberField* m_successes;
    Label* m_onesTitle;
    NumberField* m_ones;
    DiceRow* m_dice;
    OddsStrip* m_odds;
    QPushButton* m_roll;
    QPushButton* m_artha;
    QAction* m_aid;
    QAction* m_fate;
    QAction* m_deeds;

    QWidget* m_question;
    Label* m_prompt;
    RatingField* m_rating;
    NumberField* m_hesitation;
    QPushButton* m_untrained;
};

/// What Enter does on a page of rolls: goes to the next number to type, or rolls the program's dice, or resolves.
void advanceRolls(const Seat& seat, const QList<RollRow*>& rows, QPushButton* resolve);
/// Where typing should go.
void focusRolls(const QList<RollRow*>& rows, QPushButton* resolve);
/// Whether Enter would roll the program's dice.
bool awaitsProgram(const Seat& seat);

} // namespace wt::pitched
