#pragma once

#include "core/report/writing.h"

#include <QTextEdit>
#include <QTimer>

namespace wt {

/// Headings, paragraphs and items, edited as they will be read. All that is typed stays plain text.
/// Leaving it commits, and so does a pause in the typing.
class WritingEditor : public QTextEdit {
    Q_OBJECT

public:
    explicit WritingEditor(QWidget* parent = nullptr);

    /// Shows this, unless the user is in the middle of typing.
    void display(const Writing& writing);
    Writing writing() const;
    void commit();

signals:
    void committed();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void write(const Writing& writing);
    void dress(QTextCursor& cursor, Block::Kind kind) const;

    QTimer m_pause;
    bool m_dark;
};

} // namespace wt
