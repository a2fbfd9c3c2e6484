#pragma once

#include "ui/widgets/theme.h"

#include <QWidget>

namespace wt {

struct Chip {
    QString text;
    Tone tone = Tone::Text;
    QString tip; ///< Where the number came from.

    bool operator==(const Chip&) const = default;
};

/// Short facts in pills, which wrap. What does not fit is counted in a last pill, and listed in its tooltip.
/// With the focus, Left and Right show each chip's tip.
class ChipBar : public QWidget {
    Q_OBJECT

public:
    explicit ChipBar(QWidget* parent = nullptr);

    void setChips(const QList<Chip>& chips);
    const QList<Chip>& chips() const { return m_chips; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;
    /// Asks its layout for as many lines as the chips need. Otherwise it makes do with the room it is given.
    void setGrows(bool grows);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Placed {
        Chip chip;
        QRect rect;
    };
    int chipHeight() const;
    QList<Placed> place(QSize room) const;

    QList<Chip> m_chips;
    int m_current = -1;
};

} // namespace wt
