#pragma once

#include "ui/battle/battle_header.h"

class QPushButton;

namespace wt {

/// The header of a table, with the GM's ways to step in.
class TableTools : public BattleHeader {
    Q_OBJECT

public:
    struct Handlers {
        std::function<void()> override;
        std::function<void()> scene;
        std::function<void()> end;
        std::function<void(QMenu*)> offerRetakes;
    };

    TableTools(Workspace& workspace, BattleTable& table, const Handlers& handlers);

    /// A tool of the system's own, for a battle that has begun.
    void addWhileFighting(const QString& text, const char* name, const QString& keys, const std::function<void()>& run);
    void enable(bool hasBegun, bool canRetake);

private:
    QAction* add(const QString& text, const char* name, const QString& keys, const std::function<void()>& run);

    Workspace& m_space;
    BattleTable& m_table;
    QList<QAction*> m_whileFighting;
    QAction* m_join;
    QAction* m_leave;
    QAction* m_end;
    QPushButton* m_override;
    QPushButton* m_retake;
};

} // namespace wt
