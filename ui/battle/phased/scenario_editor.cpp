#include "core/rules/common/names.h"
#include "core/systems/phased/customs.h"
#include "ui/battle/engine/seat.h"
#include "ui/battle/phased/phased_screens.h"
#include "ui/battle/phased/scenario_fields.h"
#include "ui/widgets/form_dialog.h"

#include <QListWidget>
#include <QMenu>
#include <QTabBar>

namespace wt::phased {
namespace {

class ScenarioEditor : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ScenarioEditor)

public:
    using Chosen = std::function<void(Draft&, const Scenario&)>;

    ScenarioEditor(Workspace& workspace, QWidget* parent, const Scenario& first, const Chosen& chosen)
        : FormDialog(tr("Phased Assault scenarios"), chosen ? tr("Save and use") : tr("Save"), parent),
          m_customs(customsOf(workspace.campaign().settings()))
    {
        m_current = indexOfName(m_customs.scenarios, first.name);
        if (m_current < 0 && !first.name.empty())
            add(first);
        m_current = std::max(0, m_current);
        for (const QString& title : {tr("Armies"), tr("Approaches"), tr("Modifiers"), tr("The hero"), tr("Reminders"),
                                     tr("Outcomes"), tr("Casualties")})
            m_tabs->addTab(title);
        m_tabs->setDrawBase(false);
        m_tabs->setExpanding(false);
        m_list->setFixedWidth(scaled(200));
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_entries = boxed(column({m_list, row({m_add, m_remove})}));
        QWidget* page = boxed(row({m_entries, {scrolling(m_fields), 1}}, 14));
        page->setMinimumSize(scaled(960), scaled(420));
        form()->addRow(row({{m_choice, 1}, makeNew(), m_delete}));
        form()->addRow(m_tabs);
        form()->addRow(page);
        connectParts();
        onSubmit([=, this, &workspace] {
            workspace.document().edit([&](Draft& draft) {
                if (m_customs != customsOf(draft.settings())) {
                    setCustoms(draft.editSettings(), m_customs);
                    draft.log({"campaign.rules-changed"}, {});
                }
                if (chosen)
                    chosen(draft, scenario() ? *scenario() : Scenario());
            });
        });
        display();
    }

    ~ScenarioEditor() override
    {
        // A field that loses the focus commits, and the scenarios go before it would.
        delete m_fields;
    }

private:
    enum Tab { Armies, Approaches, Modifiers, TheHero, Reminders, Outcomes, Casualties };

    Scenario* scenario()
    {
        return m_current < std::ssize(m_customs.scenarios) ? &m_customs.scenarios[m_current] : nullptr;
    }

    void add(Scenario scenario)
    {
        const auto isTaken = [&](const QString& name) {
            return indexOfName(m_customs.scenarios, name.toStdString()) >= 0;
        };
        scenario.name = unusedName(qs(scenario.name), isTaken).toStdString();
        m_current = static_cast<int>(m_customs.scenarios.size());
        m_customs.scenarios.push_back(scenario);
    }

    QPushButton* makeNew()
    {
        QPushButton* more = button(tr("New"), "newScenario");
        more->setMenu(new QMenu(more));
        const auto offer = [&](const QString& text, const Scenario& start) {
            more->menu()->addAction(noMnemonic(text), this, [=, this] {
                add(start);
                m_tabs->setCurrentIndex(Armies);
                display();
            });
        };
        offer(tr("From nothing"), {.name = tr("New scenario").toStdString()});
        for (const Scenario& each : templates())
            offer(tr("From %1").arg(qs(each.name)), each);
        return more;
    }

    /// Calls `visit` with the member that holds the list of the tab that is showing. False for a tab with none.
    template <class Visit>
    bool withList(const Visit& visit)
    {
        const int tab = scenario() ? m_tabs->currentIndex() : Armies;
        if (tab == Approaches)
            visit(&Scenario::approaches);
        else if (tab == Modifiers)
            visit(&Scenario::modifiers);
        else if (tab == Reminders)
            visit(&Scenario::reminders);
        else if (tab == Outcomes)
            visit(&Scenario::rewards);
        else
            return false;
        return true;
    }

    template <class Entry>
    static std::string& titleOf(Entry& entry)
    {
        if constexpr (std::is_same_v<Entry, Reminder>)
            return entry.text;
        else
            return entry.name;
    }

    void connectParts()
    {
        const auto then = [this](const std::function<void()>& change) {
            return [=, this] {
                change();
                display();
            };
        };
        connect(m_tabs, &QTabBar::currentChanged, this, then([this] { m_entry = 0; }));
        connect(m_choice, &QComboBox::activated, this, then([this] { m_current = m_choice->currentIndex(); }));
        connect(m_list, &QListWidget::currentRowChanged, this, then([this] { m_entry = m_list->currentRow(); }));
        connect(m_delete, &QPushButton::clicked, this,
                then([this] { m_customs.scenarios.erase(m_customs.scenarios.begin() + std::exchange(m_current, 0)); }));
        connect(m_add, &QPushButton::clicked, this, then([this] {
                    withList([&](auto list) {
                        m_entry = static_cast<int>((scenario()->*list).size());
                        titleOf((scenario()->*list).emplace_back()) = tr("New").toStdString();
                    });
                }));
        connect(m_remove, &QPushButton::clicked, this, then([this] {
                    if (m_tabs->currentIndex() == Approaches)
                        removeApproach(m_entry, *scenario());
                    else
                        withList([&](auto list) { (scenario()->*list).erase((scenario()->*list).begin() + m_entry); });
                }));
    }

    void display()
    {
        const QSignalBlocker quiet(m_list);
        QStringList titles;
        const bool hasList = withList([&](auto list) {
            for (auto& entry : scenario()->*list)
                titles << qs(titleOf(entry));
        });
        m_entry = std::clamp<int>(m_entry, 0, std::max<qsizetype>(0, titles.size() - 1));
        m_choice->clear();
        m_choice->addItems(namesIn(m_customs.scenarios));
        m_choice->setCurrentIndex(m_current);
        m_delete->setEnabled(scenario());
        m_entries->setVisible(hasList);
        while (m_list->count() > titles.size())
            delete m_list->takeItem(m_list->count() - 1);
        for (int i = 0; i < titles.size(); ++i)
            (i < m_list->count() ? m_list->item(i) : new QListWidgetItem(m_list))->setText(titles[i]);
        m_list->setCurrentRow(m_entry);
        m_remove->setEnabled(!titles.isEmpty());
        QStringList shape{QString::number(m_tabs->currentIndex()), QString::number(scenario() ? m_current : -1),
                          QString::number(titles.isEmpty() ? -1 : m_entry)};
        if (m_tabs->currentIndex() == Outcomes && !titles.isEmpty())
            shape << QString::number(scenario()->rewards[m_entry].changes.size());
        else if (scenario() && m_tabs->currentIndex() != Approaches)
            shape << namesIn(scenario()->approaches);
        m_fields->display(shape.join(u'\n'),
                          [&](Showings& showings) { return fields(showings, hasList && titles.isEmpty()); });
    }

    QLayout* fields(Showings& showings, bool isEmptyList)
    {
        const Form<Customs> customs(
            showings, [this] { return &m_customs; },
            [this](const auto& edit) {
                edit(m_customs);
                // Later, since a click on the list may be what has ended the typing.
                QMetaObject::invokeMethod(this, [this] { display(); }, Qt::QueuedConnection);
            });
        if (m_tabs->currentIndex() == Casualties) {
            QBoxLayout* shares = row({}, 14);
            for (const Condition condition : every<Condition>())
                shares->addLayout(
                    captioned(customs.at(&Customs::casualties)[static_cast<std::size_t>(condition)].number(
                        idOf(condition), words(rulebook(), condition), 0, 100)));
            shares->addStretch();
            return column({Label::paragraph(tr("The share of its soldiers that an army loses, in per cent, by its "
                                               "condition at the end. It holds for every scenario.")),
                           shares, stretch});
        }
        if (!scenario() || isEmptyList)
            return column({Label::paragraph(scenario() ? tr("There are none yet. Add one.")
                                                       : tr("This campaign has no scenario yet. Start one with New, "
                                                            "from nothing or from a template.")),
                           stretch});
        const Form<Scenario> form = customs.at(&Customs::scenarios)[m_current];
        QLayout* made = nullptr;
        if (withList([&](auto list) { made = entryFields(form.at(list)[m_entry], *scenario(), m_entry); }))
            return made;
        return m_tabs->currentIndex() == Armies ? armiesFields(form) : heroFields(form.at(&Scenario::hero));
    }

    Customs m_customs;
    int m_current = 0;
    int m_entry = 0;
    QComboBox* m_choice = compactCombo("scenarios", tr("Scenario"), 20);
    QPushButton* m_delete = button(tr("Delete"), "deleteScenario");
    QTabBar* m_tabs = named(new QTabBar, "scenarioTabs", tr("Parts of the scenario"));
    QListWidget* m_list = named(new QListWidget, "entries", tr("Entries"));
    QPushButton* m_add = button(tr("Add"), "addEntry");
    QPushButton* m_remove = button(tr("Remove"), "removeEntry");
    QWidget* m_entries = nullptr;
    FormStack* m_fields = new FormStack;
};

} // namespace

void askForScenarios(Workspace& workspace, QWidget* parent, const Scenario& first,
                     const std::function<void(Draft&, const Scenario&)>& chosen)
{
    (new ScenarioEditor(workspace, parent, first, chosen))->open();
}

} // namespace wt::phased
