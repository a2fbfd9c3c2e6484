#pragma once

#include "ui/battle/pitched/seat.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QListWidget;

namespace wt {
class NumberField;
class RatingField;
class TextField;
} // namespace wt

namespace wt::pitched {

/// Who tests what, with which FoRKs, helpers and artha.
class TestEditor : public QWidget {
    Q_OBJECT

public:
    TestEditor(const Seat& seat, int side, const bw::Test& test, NameList suited, NameList aids);

    /// Has the umpire remember any rating that was typed, and gives the test. Throws Error.
    bw::Test settle(Umpire& umpire) const;

private:
    const Leader* leader() const;
    /// What is really rolled: the skill, or its root.
    std::string rolled() const;
    void showLeader(const bw::Test& test);
    void showAbility(const bw::Test& test);
    void showRating();

    const Seat& m_seat;
    int m_side;
    NameList m_suited;
    NameList m_aids;
    QComboBox* m_leader;
    QComboBox* m_ability;
    RatingField* m_rating;
    QCheckBox* m_untrained;
    QComboBox* m_root;
    QListWidget* m_forks;
    QListWidget* m_helpers;
    TextField* m_stranger;
    NumberField* m_strangerExponent;
    NumberField* m_persona;
    NumberField* m_deeds;
    NumberField* m_other;
};

} // namespace wt::pitched
