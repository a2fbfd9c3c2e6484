#pragma once

#include "ui/widgets/theme.h"

#include <QWidget>

namespace wt {

/// A system's own view of a battle, which the table, the player screen and the replay all draw.
using Picture = std::function<void(QPainter& painter, const QRectF& rect, const Theme& theme)>;

class PictureView : public QWidget {
    Q_OBJECT

public:
    explicit PictureView(QWidget* parent = nullptr);

    /// `spoken` says what it shows.
    void setPicture(Picture picture, const QString& spoken);
    /// In pixels at the usual size of text. Otherwise it takes the room that it is given.
    void setHeight(int height);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Picture m_picture;
};

/// One line, shortened to fit.
void drawCaption(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& colour,
                 Qt::Alignment alignment = Qt::AlignLeft);

} // namespace wt
