#pragma once

#include "core/document/keeper.h"
#include "ui/widgets/controls.h"

namespace wt {

class MainWindow;

/// Says what is the matter with the open campaign's file, and offers the ways to go on. It stays until that is over.
class TroubleBar : public QWidget {
    Q_OBJECT

public:
    TroubleBar(MainWindow& window, Keeper& keeper);

    void present(const Trouble& trouble);
    bool isShowing(const QString& message) const { return isVisible() && m_trouble.message == message; }

private:
    Trouble m_trouble;
    Panel* m_panel;
    Label* m_message;
    Label* m_advice;
    QPushButton* m_reopen;
    QPushButton* m_copy;
    QPushButton* m_backups;
    QPushButton* m_goOn;
    QPushButton* m_dismiss;
};

} // namespace wt
