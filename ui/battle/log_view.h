#pragma once

#include "core/systems/system.h"

#include <QTextEdit>

namespace wt {

/// A battle's log, in sections, so that a new step costs only its own lines.
class LogView : public QTextEdit {
    Q_OBJECT

public:
    explicit LogView(QWidget* parent = nullptr);

    void setSideColours(const std::array<QColor, 2>& colours);
    /// 1 is the usual size.
    void setTextScale(qreal scale);
    /// Shows these, keeping what is already there of them.
    void setSections(const std::vector<std::vector<LogLine>>& sections);
    int sectionCount() const { return static_cast<int>(m_sections.size()); }
    void keepSections(int count);
    /// Adds the sections, and scrolls to the end.
    void addSections(const std::vector<std::vector<LogLine>>& sections);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Section {
        int position;
        std::vector<LogLine> lines;
    };
    void write(QTextCursor& cursor, const LogLine& line) const;
    void rewrite();

    std::vector<Section> m_sections;
    std::array<QColor, 2> m_colours;
    qreal m_scale = 1;
    bool m_dark = true;
    bool m_followsEnd = true;
};

} // namespace wt
