#pragma once

#include "ui/battle/board.h"

namespace wt {

class BoardSide;
class Label;

/// Shows a Board's two sides, as large as the room allows. Its log and history are for a LogView and a graph.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    void setBoard(const Board& board);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Label* m_headline;
    PictureView* m_picture;
    std::array<BoardSide*, 2> m_sides;
};

} // namespace wt
