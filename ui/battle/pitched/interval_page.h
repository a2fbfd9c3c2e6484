#pragma once

#include "ui/battle/pitched/page.h"

class QPushButton;

namespace wt {
class CardPair;
class Label;
} // namespace wt

namespace wt::pitched {

/// Between volleys: what the last one did, what may be done now, and the way on.
class IntervalPage : public Page {
    Q_OBJECT

public:
    explicit IntervalPage(const Seat& seat);

    void refresh() override;
    void takeFocus() override;
    /// Reveals the next volley, or goes on to the next exchange's scripts.
    void advance() override;

signals:
    void scriptingRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showLastVolley(int step);
    void showOffers();

    Label* m_title;
    QPushButton* m_next;
    CardPair* m_cards;
    std::array<Label*, 2> m_changes;
    std::array<Label*, 2> m_stories;
    QPushButton* m_effect;
    QPushButton* m_wounds;
    QPushButton* m_scene;
    QPushButton* m_end;
    std::array<QPushButton*, 2> m_unlock;
    RulingKind m_effectKind = RulingKind::Spell;
};

} // namespace wt::pitched
