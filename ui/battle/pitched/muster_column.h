#pragma once

#include "ui/battle/pitched/seat.h"
#include "ui/widgets/controls.h"

#include <map>

class QCheckBox;
class QComboBox;

namespace wt {
class ChipBar;
class DieGrid;
class NumberField;
class TextField;
} // namespace wt

namespace wt::pitched {

class RollRow;
class TrialRow;

/// One side's terms and muster, with its running total.
class MusterColumn : public Panel {
    Q_OBJECT

public:
    MusterColumn(const Seat& seat, int side);

    void refresh();
    QList<RollRow*> rolls() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeForm();
    void edit(const std::function<void(Side&)>& change);
    void addTrial(Roll roll);
    void showTrials(const MusterPreview& preview);

    const Seat& m_seat;
    int m_side;
    DieGrid* m_grid;
    Label* m_name;
    Label* m_army;
    Label* m_total;
    ChipBar* m_parts;
    HabitBoxes* m_habits;
    QComboBox* m_intent;
    TextField* m_stakes;
    QComboBox* m_fort;
    QCheckBox* m_objective;
    QBoxLayout* m_trialList;
    std::map<std::pair<Roll, int>, TrialRow*> m_trials;
    QPushButton* m_addProvisions;
    QPushButton* m_addWorks;
    NumberField* m_adjustment;
    TextField* m_reason;
};

} // namespace wt::pitched
