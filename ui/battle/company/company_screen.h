#pragma once

#include "core/systems/company/company_system.h"
#include "ui/battle/engine/engine_table.h"

namespace wt {
class Hand;
class PictureView;
class SideBanner;
} // namespace wt

namespace wt::company {

/// A pair of companies, the ground between them, and the step that is due.
class CompanyScreen : public Screen {
    Q_OBJECT

public:
    explicit CompanyScreen(const Seat& seat);

    void refresh() override;
    void takeFocus() override;
    void advance() override;

private:
    const Terms& terms() const { return m_seat.fight().now().footing.terms.as<Terms>(); }
    const State& state() const { return m_seat.fight().now().state.as<State>(); }
    bool isScripting() const { return state().stage() == Stage::Script && !state().progress.outcome; }
    StepPanel::Heading heading() const;
    void showCompanies();
    void makeHand();
    void follow(int side);
    /// The computer scripts its companies once the last of the others is locked.
    void lockOrBegin();
    void turnTo(int company);
    void place(int side, int slot, int card);
    void advise();
    void explain(int card);

    FormStack* m_muster;
    QWidget* m_musterArea;
    std::array<HabitBoxes*, 2> m_habits{};
    std::array<SideBanner*, 2> m_banners{};
    PictureView* m_ground;
    Hand* m_hand = nullptr;
    Label* m_effect;
    QWidget* m_cards = nullptr;
    QComboBox* m_choice;
    QPushButton* m_unlock;
    QPushButton* m_lend;
    QPushButton* m_advice;
    int m_company = nobody; ///< The one being scripted, or looked at.
    std::array<int, 2> m_pair{nobody, nobody};
};

/// Lets a player script their side on the GM's laptop.
void handOver(const Seat& seat, int side, QWidget* parent);

} // namespace wt::company
