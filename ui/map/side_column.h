#pragma once

#include <QWidget>

#include <array>

class QBoxLayout;

namespace wt {

class Card;
class MapCanvas;

/// Beside the map: the card of what is selected, the sieges, and what is coming up.
class SideColumn : public QWidget {
    Q_OBJECT

public:
    explicit SideColumn(MapCanvas& canvas);

    void refresh();

private:
    MapCanvas& m_canvas;
    QWidget* m_advice;
    QBoxLayout* m_cardColumn;
    std::array<Card*, 3> m_cards{}; ///< Each is made when it is first needed.
    Card* m_shown = nullptr;
};

} // namespace wt
