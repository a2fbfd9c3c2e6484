#pragma once

#include "ui/council/forecast_view.h"

#include <QAbstractButton>

namespace wt {

/// Each side's chance of winning, as the two ends of one bar. Between them lie the battles that give no spoils.
class ChanceBar : public QAbstractButton {
    Q_OBJECT

public:
    /// `growth` is 1 for the size that fits beside a log.
    explicit ChanceBar(qreal growth, QWidget* parent = nullptr);

    void display(const Forecast& forecast);
    /// In place of the bar.
    void displayNote(const QString& note);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct End {
        QString name;
        QColor colour;
        double chance = 0;
    };

    void paintBar(QPainter& painter, const QRectF& rect) const;

    qreal m_growth;
    std::optional<std::array<End, 2>> m_ends;
    QString m_note;
};

} // namespace wt
