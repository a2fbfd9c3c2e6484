#include "ui/backups/trouble_bar.h"

#include "ui/backups/backups_dialog.h"
#include "ui/backups/file_care.h"
#include "ui/shell/main_window.h"

#include <QAccessible>

namespace wt {
namespace {

struct Remedies {
    QString advice;
    bool reopen = false;
    bool copy = false;
    bool backups = false;
};

Remedies remediesFor(const Trouble& trouble)
{
    using Kind = Trouble::Kind;
    if (trouble.kind == Kind::OpenElsewhere)
        return {.advice = TroubleBar::tr("Play in one place at a time, or in a copy."), .copy = true};
    if (trouble.kind == Kind::NoBackup)
        return {.advice = TroubleBar::tr("Your changes are still saved in the campaign itself."), .copy = true};
    if (trouble.kind == Kind::Flawed)
        return {.advice = TroubleBar::tr("Undo may put it right. If not, restore a backup."), .backups = true};
    switch (*trouble.fault) {
    case Fault::Changed:
    case Fault::Newer:
        return {.advice = TroubleBar::tr("If it then lacks something of yours, look in the backups."),
                .reopen = true,
                .backups = true};
    case Fault::Damaged:
    case Fault::Foreign:
        return {.advice = TroubleBar::tr("Restore a backup to go on."), .copy = true, .backups = true};
    default:
        return {.advice = TroubleBar::tr("All that you see is safe so far. Save a copy elsewhere, and go on in that."),
                .reopen = true,
                .copy = true};
    }
}

} // namespace

TroubleBar::TroubleBar(MainWindow& window, Keeper& keeper)
    : m_panel(new Panel), m_message(Label::paragraph({}, Tone::Text)), m_advice(Label::paragraph({})),
      m_reopen(button(tr("Open again"), "openAgain")), m_copy(button(tr("Save a copy…"), "saveCopyInstead")),
      m_backups(button(tr("Backups…"), "showBackups")), m_goOn(button(tr("Go on here"), "goOnHere")),
      m_dismiss(button(tr("Dismiss"), "dismissTrouble"))
{
    setObjectName("trouble");
    m_message->setObjectName("troubleText");
    m_message->setFont(bodyFont(1, QFont::DemiBold));
    m_panel->setOutlined(true);
    fill(m_panel, row({{column({m_message, m_advice}, 2), 1}, m_reopen, m_copy, m_backups, m_goOn, m_dismiss}), 18, 8);
    fill(this, column({m_panel}), 10, 6);

    Document& document = window.workspace()->document();
    const QString path = document.path();
    const auto onClick = [&](QPushButton* pressed, const std::function<void()>& run) {
        connect(pressed, &QPushButton::clicked, &window, [&window, run] { window.attempt(run); });
    };
    onClick(m_reopen, [&window, path] { window.openCampaign(path); });
    onClick(m_copy, [&window] { askToSaveCopy(window, AfterCopy::GoOnInIt); });
    onClick(m_backups, [this, &window, path] {
        const bool isDamaged = m_trouble.fault == Fault::Damaged || m_trouble.kind == Trouble::Kind::Flawed;
        showBackups(window, path, isDamaged ? m_trouble.message : QString());
    });
    connect(m_goOn, &QPushButton::clicked, &keeper, &Keeper::takeOver);
    for (QPushButton* closer : {m_goOn, m_dismiss})
        connect(closer, &QPushButton::clicked, this, &QWidget::hide);

    const auto endsTroubleOf = [this](Trouble::Kind kind) {
        return [this, kind] { setHidden(isHidden() || m_trouble.kind == kind); };
    };
    connect(&document, &Document::changed, this, endsTroubleOf(Trouble::Kind::File));
    connect(&keeper, &Keeper::backedUp, this, endsTroubleOf(Trouble::Kind::NoBackup));
}

void TroubleBar::present(const Trouble& trouble)
{
    m_trouble = trouble;
    const Remedies remedies = remediesFor(trouble);
    m_message->setText(trouble.message);
    m_advice->setText(remedies.advice);
    m_reopen->setVisible(remedies.reopen);
    m_copy->setVisible(remedies.copy);
    m_backups->setVisible(remedies.backups);
    m_goOn->setVisible(trouble.kind == Trouble::Kind::OpenElsewhere);
    m_dismiss->setVisible(trouble.kind != Trouble::Kind::OpenElsewhere);
    m_panel->setStripe(Theme::of(this).bad);
    setAccessibleName(trouble.message);
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace wt
