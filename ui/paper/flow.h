#pragma once

#include "ui/paper/booklet.h"

namespace wt::paper {

/// A piece of a column that is never split: a line, a table's row, a figure.
struct Strip {
    qreal height = 0;
    Drawing draw;
    qreal gap = 0; ///< Above it, unless it heads a column.
    bool holdsNext = false;
    std::shared_ptr<const Strip> header; ///< Repeated above it, if it heads a column.
};

/// Pours headings, text, tables and figures into columns, on as many new pages as they need.
class Flow {
public:
    Flow(Booklet& booklet, qreal points) : m_booklet(booklet), m_type{points} { setColumns(1); }

    /// For what follows.
    void setColumns(int count) { m_runs.push_back({count}); }
    qreal width() const { return widthOf(m_runs.back().columns); }
    qreal widthOf(int columns) const { return (m_booklet.body().width() + gutter) / columns - gutter; }
    const Type& type() const { return m_type; }
    /// Between paragraphs. It grows with the type, so the smallest is set tight.
    qreal gap() const { return 0.7 + (m_type.points - leastPoints) * 1.1; }

    void add(Strip strip) { m_runs.back().strips.push_back(std::move(strip)); }
    void masthead(const Drawing& emblem, const QString& title, const Fact& aside);
    void heading(const QString& text);
    void subheading(const QString& text);
    void paragraph(const Words& words);
    /// With `mark` hanging in the indent.
    void item(const QString& mark, const Words& words, const Type& type, qreal indent);

    /// Adds the pages to the booklet. `filler` is given what is left of the last.
    void finish(const Drawing& filler = {});

private:
    static constexpr qreal gutter = 5;

    struct Run {
        int columns = 1;
        std::vector<Strip> strips;
    };

    Booklet& m_booklet;
    Type m_type;
    std::vector<Run> m_runs;
};

} // namespace wt::paper
