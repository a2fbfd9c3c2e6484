#pragma once

#include "ui/battle/pitched/page.h"

class QComboBox;
class QPushButton;

namespace wt {
class Label;
class NumberField;
} // namespace wt

namespace wt::pitched {

class MusterColumn;

/// Terms, time and both musters, on one page.
class MusterPage : public Page {
    Q_OBJECT

public:
    explicit MusterPage(const Seat& seat);

    void refresh() override;
    void takeFocus() override;
    void advance() override;

private:
    void edit(const std::function<void(Setup&)>& change);

    QComboBox* m_occasion;
    QComboBox* m_scale;
    QComboBox* m_phase;
    NumberField* m_days;
    Label* m_timeWord;
    std::array<MusterColumn*, 2> m_columns;
    Label* m_advice;
    QPushButton* m_begin;
};

} // namespace wt::pitched
