#include "ui/chronicle/entry_panel.h"

#include "core/campaign/chronicle_edits.h"
#include "core/campaign/war/players.h"
#include "core/report/annals.h"
#include "core/report/subjects.h"
#include "ui/chronicle/entry_dialog.h"
#include "ui/common/thing_list.h"

#include <QCheckBox>

namespace wt {
namespace {

QCheckBox* flag(const QString& text, const QString& name)
{
    return named(new QCheckBox(text), name, text);
}

} // namespace

EntryPanel::EntryPanel(Workspace& workspace)
    : m_workspace(workspace), m_date(Label::heading({}, 1.45, Tone::Accent)), m_text(Label::paragraph({}, Tone::Text)),
      m_subjects(named(new LinkList(workspace, tr("Nothing in particular.")), "entrySubjects", tr("About"))),
      m_replay(primaryButton(tr("Replay the battle"), "replay")), m_career(named(new ElidingButton, "career", {})),
      m_known(flag(tr("The players may read it"), "playersKnow")),
      m_veto(Label::paragraph(tr("Not while something that it is about is hidden from them."), Tone::Bad)),
      m_story(flag(tr("Part of the story"), "story")), m_edit(button(tr("Edit…"), "editEntry")),
      m_delete(button(tr("Delete"), "deleteEntry"))
{
    m_text->setObjectName("entryWords");
    m_text->setAlignment(Qt::AlignTop);
    m_text->setMaximumHeight(scaled(190));
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_veto->setObjectName("entryVeto");
    m_content = boxed(column({m_date, m_text, row({{m_edit, 1}, {m_delete, 1}}), Label::caption(tr("About")),
                              m_subjects, m_replay, m_career, stretch, m_known, m_veto, m_story},
                             10));
    fill(this, column({m_content}), 14, 12);
    setFixedWidth(scaled(290));
    m_content->hide();

    connect(m_replay, &QPushButton::clicked, this, [this] { emit m_workspace.chronicleRequested(m_battle.value); });
    connect(m_career, &QPushButton::clicked, this, [this] { emit m_workspace.chronicleRequested(m_leader.value); });
    connect(m_edit, &QPushButton::clicked, this, &EntryPanel::open);
    connect(m_delete, &QPushButton::clicked, this, &EntryPanel::remove);
    connect(m_known, &QCheckBox::clicked, this,
            [this](bool on) { change([on](Draft& draft, const Entry& entry) { showEntry(draft, entry, on); }); });
    connect(m_story, &QCheckBox::clicked, this,
            [this](bool on) { change([on](Draft& draft, const Entry& entry) { rankEntry(draft, entry, on); }); });
}

void EntryPanel::display(const Entry* entry)
{
    m_entry = entry ? *entry : Entry();
    m_content->setVisible(entry);
    const Campaign& campaign = m_workspace.campaign();
    const Battle* battle = battleAmong(campaign, m_entry.subjects);
    const auto leader = std::ranges::find_if(m_entry.subjects, [&](qint64 id) { return campaign.leaders.find({id}); });
    m_battle = battle ? battle->id : BattleId();
    m_leader = {leader == m_entry.subjects.end() ? 0 : *leader};
    if (!entry)
        return;
    std::vector<qint64> subjects = entry->subjects;
    std::erase_if(subjects, [&](qint64 id) { return !hasSign(campaign, id); });
    const QString& kind = entry->phrase.kind;
    m_date->setText(campaign.calendar().text(entry->day));
    m_text->setText(sentenceOf(*entry));
    m_subjects->display(subjects);
    m_replay->setVisible(battle);
    m_career->setVisible(static_cast<bool>(m_leader));
    m_career->setText(noMnemonic(tr("The career of %1").arg(campaign.nameOf(m_leader))));
    m_known->setChecked(entry->playersKnow);
    m_veto->setVisible(entry->playersKnow && !playersMayRead(campaign, *entry));
    m_story->setChecked(entry->story);
    m_story->setEnabled(entry->day <= campaign.today());
    m_edit->setVisible(kind == ownEntryKind);
    m_delete->setVisible(isGmsOwn(*entry));
}

void EntryPanel::open()
{
    if (m_entry.phrase.kind == ownEntryKind)
        askForEntry(m_workspace, this, m_entry);
    else if (m_battle || m_leader)
        emit m_workspace.chronicleRequested(m_battle ? m_battle.value : m_leader.value);
}

void EntryPanel::remove()
{
    if (isGmsOwn(m_entry))
        change(removeEntry);
}

void EntryPanel::change(const std::function<void(Draft&, const Entry&)>& edit)
{
    m_workspace.edit([&](Draft& draft) { edit(draft, m_entry); });
}

} // namespace wt
