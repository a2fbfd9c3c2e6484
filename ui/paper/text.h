#pragma once

#include "core/systems/play_aids.h"

#include <QTextLayout>

#include <memory>

/// Everything on paper is measured in millimetres, and type in points.
namespace wt::paper {

inline constexpr qreal leastPoints = 9;
inline constexpr qreal leastHeight = leastPoints * 25.4 / 72;

enum class Face { Body, Bold, Italic, Display };

struct Type {
    qreal points = leastPoints;
    Face face = Face::Body;
    Qt::GlobalColor ink = Qt::black;

    /// From one line to the next.
    qreal pitch() const { return points * 0.39; }
};

/// Plain text, with stretches of emphasis. Nothing in it is ever read as markup.
struct Words {
    Words(QString plain = {}) : text(std::move(plain)) {}
    /// `lead` is bold.
    Words(const QString& lead, const QString& rest);
    explicit Words(const Fact& fact);

    QString text;
    QList<QTextLayout::FormatRange> emphasis;
};

/// Words broken into lines. They break alike on the screen, in a PDF and on a printer. Cheap to copy.
class Text {
public:
    Text(const Words& words, const Type& type, qreal width, Qt::Alignment alignment = Qt::AlignLeft);

    /// Shrinks down to `leastPoints`, and cuts short only what does not fit even then.
    static Text fitted(Words words, Type type, const QSizeF& room, Qt::Alignment alignment = Qt::AlignLeft);
    /// On one line.
    static qreal widthOf(const QString& text, const Type& type);

    int lineCount() const { return m_layout->lineCount(); }
    qreal height() const { return lineCount() * m_type.pitch(); }
    void draw(QPainter& painter, const QPointF& topLeft) const;
    void drawLine(QPainter& painter, int line, const QPointF& topLeft) const;

private:
    std::shared_ptr<QTextLayout> m_layout;
    Type m_type;
};

/// At that size, with the same widths at any zoom, and no ligature that could not be copied out of a PDF.
QFont plainlySet(QFont font, int pixels);

/// Fitted to `rect`, and centred in its height unless `alignment` says otherwise.
void write(QPainter& painter, const QRectF& rect, const Words& words, const Type& type = {},
           Qt::Alignment alignment = Qt::AlignLeft);

} // namespace wt::paper
