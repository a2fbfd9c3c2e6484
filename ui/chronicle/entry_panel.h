#pragma once

#include "ui/common/workspace.h"
#include "ui/widgets/controls.h"

class QCheckBox;

namespace wt {

class LinkList;

/// The selected entry: what it is about, where it leads, and what the GM can do with it.
class EntryPanel : public Panel {
    Q_OBJECT

public:
    explicit EntryPanel(Workspace& workspace);

    /// Null for none.
    void display(const Entry* entry);
    /// Edits the GM's own entry. Of any other, opens the replay or the career that it leads to.
    void open();
    void remove();

private:
    void change(const std::function<void(Draft&, const Entry&)>& edit);

    Workspace& m_workspace;
    Entry m_entry;
    BattleId m_battle;
    LeaderId m_leader;
    QWidget* m_content;
    Label* m_date;
    Label* m_text;
    LinkList* m_subjects;
    QPushButton* m_replay;
    QPushButton* m_career;
    QCheckBox* m_known;
    Label* m_veto;
    QCheckBox* m_story;
    QPushButton* m_edit;
    QPushButton* m_delete;
};

} // namespace wt
