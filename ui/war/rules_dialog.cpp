#include "core/campaign/war/settings_edits.h"
#include "ui/war/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>

namespace wt {
namespace {

class WarRulesDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(WarRulesDialog)

public:
    WarRulesDialog(Workspace& workspace, QWidget* parent)
        : FormDialog(tr("The numbers of the war"), tr("Apply"), parent)
    {
        const Campaign& campaign = workspace.campaign();
        explain(tr("They hold from today on. Each one’s tooltip gives the standard."));
        const std::array columns{column({}, 16), column({}, 16), column({}, 16)};
        const std::vector<RuleGroup>& groups = allRules();
        for (std::size_t i = 0; i < groups.size(); ++i) {
            QBoxLayout* lines = column({Label::heading(groups[i].title(), 1.3, Tone::Accent)}, 3);
            for (const Rule& rule : groups[i].rules)
                lines->addLayout(lineFor(rule));
            columns[i * columns.size() / groups.size()]->addLayout(lines);
        }
        for (QBoxLayout* each : columns)
            each->addStretch();
        QWidget* content = boxed(row({{columns[0], 1}, {columns[1], 1}, {columns[2], 1}}, 22));
        QWidget* page = scrolling(content);
        page->setMinimumSize(QSize(scaled(1240), content->sizeHint().height())
                                 .boundedTo(parentWidget()->size() - QSize(scaled(70), scaled(230))));
        QComboBox* system =
            named(systemChoice(campaign.settings().system), "usualSystem", tr("New battles are fought as"));
        QPushButton* reset = button(tr("Standard numbers"), "standardRules");
        connect(reset, &QPushButton::clicked, this, [this, &campaign] {
            display({.strangersAtWar = campaign.rules().strangersAtWar,
                     .offScreenBattles = campaign.rules().offScreenBattles});
        });
        form()->addRow(page);
        form()->addRow(row({new Label(system->accessibleName()), system, stretch, reset}));
        display(campaign.rules());
        onSubmit([=, this, &workspace, usual = system->currentIndex()] {
            workspace.document().edit([&](Draft& draft) {
                for (const auto& [rule, editor] : m_editors)
                    setRule(draft, *rule, valueOf(*rule, editor));
                if (system->currentIndex() != usual)
                    setDefaultSystem(draft, system->currentData().toString(), system->currentText());
            });
        });
    }

private:
    static double unitOf(const Rule& rule) { return rule.form == RuleForm::Share ? 100 : 1; }

    QLayout* lineFor(const Rule& rule)
    {
        const bool isSwitch = rule.form == RuleForm::Switch;
        QWidget* editor = isSwitch ? static_cast<QWidget*>(new QCheckBox(rule.label())) : new TextField;
        named(editor, QLatin1String(rule.field.key), rule.label());
        editor->setToolTip(tr("Standard: %1").arg(valueText(rule, rule.valueIn({}))));
        m_editors.emplace_back(&rule, editor);
        if (isSwitch)
            return row({editor});
        editor->setFixedWidth(scaled(56));
        auto* unit = new Label(rule.form == RuleForm::Share    ? QLocale().percent()
                               : rule.form == RuleForm::Factor ? "×"
                                                               : QString(),
                               Tone::Muted);
        unit->setFixedWidth(scaled(14));
        return row({{new Label(rule.label()), 1}, editor, unit}, 4);
    }

    void display(const WarRules& rules)
    {
        for (const auto& [rule, editor] : m_editors) {
            if (auto* box = qobject_cast<QCheckBox*>(editor))
                box->setChecked(rule->valueIn(rules).toBool());
            else
                qobject_cast<TextField*>(editor)->display(
                    QLocale().toString(rule->valueIn(rules).toDouble() * unitOf(*rule)));
        }
    }

    /// What is no number is passed on as typed, for the rule to refuse by name.
    static QJsonValue valueOf(const Rule& rule, QWidget* editor)
    {
        if (const auto* box = qobject_cast<QCheckBox*>(editor))
            return box->isChecked();
        const QString text = qobject_cast<TextField*>(editor)->text();
        bool isNumber = false;
        const double value = QLocale().toDouble(text, &isNumber);
        return isNumber ? QJsonValue(value / unitOf(rule)) : QJsonValue(text);
    }

    std::vector<std::pair<const Rule*, QWidget*>> m_editors;
};

} // namespace

void askForWarRules(Workspace& workspace, QWidget* parent)
{
    (new WarRulesDialog(workspace, parent))->open();
}

} // namespace wt
