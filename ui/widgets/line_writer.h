#pragma once

#include <QCache>
#include <QFont>
#include <QStaticText>

class QPainter;

namespace wt {

/// Draws single lines of plain text, shortened to fit. Setting a line takes far longer than drawing it, and a list
/// draws the same ones again and again, so it keeps those that it has set.
class LineWriter {
public:
    /// In the painter's font and pen, half way down `rect`. Returns the width that it took.
    int write(QPainter& painter, const QRect& rect, const QString& text, Qt::Alignment side = Qt::AlignLeft);
    int widthOf(const QString& text, const QFont& font);

private:
    struct Key {
        QString text;
        QFont font;
        int room;

        bool operator==(const Key&) const = default;
        friend std::size_t qHash(const Key& key, std::size_t seed = 0) { return qHashMulti(seed, key.text, key.room); }
    };

    const QStaticText& lineFor(const Key& key);

    QCache<Key, QStaticText> m_lines{600};
};

} // namespace wt
