#pragma once

#include "ui/battle/drag_source.h"
#include "ui/battle/flourish.h"
#include "ui/common/card_painter.h"

namespace wt {

struct Slot {
    enum class Look { Plain, Current, Past };

    QString caption;
    std::optional<CardFace> card;
    QString note; ///< In an empty slot, or across a card.
    QString tip;
    Look look = Look::Plain;
    bool open = false; ///< It can be scripted.

    bool operator==(const Slot&) const = default;
};

/// One side's three volleys. With the focus it has a cursor, and turns keys into what a drag would do.
class ScriptRow : public DragSource {
    Q_OBJECT

public:
    static constexpr int slotCount = 3;
    using Slots = std::array<Slot, slotCount>;

    explicit ScriptRow(QWidget* parent = nullptr);

    void setSlots(const Slots& contents);
    const Slot& slot(int index) const { return m_slots.at(index); }
    int cursorSlot() const { return m_cursor; }
    /// The card at the cursor or, since the cursor moves on from a card that is typed, the one before it.
    int slotInQuestion() const;
    /// Moves to that slot if it is open.
    void setCursorSlot(int slot);
    void moveToFirstEmpty();
    int openSlotAt(QPoint point) const;
    void setDropSlot(int slot);

    int itemCount() const override { return slotCount; }
    QRect itemRect(int item) const override;
    /// What the row needs to show its cards at full size.
    static int widthFor(int height);

signals:
    /// `card` counts from 0.
    void cardTyped(int card);
    void leaderStepped(int slot, int step);
    void swapRequested(int slot, int other);
    void clearRequested(int slot);
    void cursorMoved();

protected:
    QPixmap pictureOf(int item) override;
    QString tipOf(int item) const override { return m_slots.at(item).tip; }
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintSlot(QPainter& painter, int index) const;
    void describe();

    Slots m_slots;
    int m_cursor = 0;
    int m_dropSlot = -1;
    int m_turning = -1;
    Flourish m_turn{this, 220};
};

} // namespace wt
