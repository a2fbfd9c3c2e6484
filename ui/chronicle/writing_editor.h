#pragma once

#include "core/report/writing.h"
#include "ui/widgets/committing.h"

#include <QTextEdit>

namespace wt {

/// Headings, paragraphs and items, edited as they will be read. All that is typed stays plain text.
class WritingEditor : public Committing<QTextEdit> {
    Q_OBJECT

public:
    explicit WritingEditor(QWidget* parent = nullptr);

    /// Shows this, unless the user is in the middle of typing.
    void display(const Writing& writing);
    Writing writing() const;

signals:
    void committed();

protected:
    void announce() override { emit committed(); }
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void write(const Writing& writing);
    void dress(QTextCursor& cursor, Block::Kind kind) const;

    bool m_dark;
};

} // namespace wt
