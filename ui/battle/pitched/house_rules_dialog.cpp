#include "ui/battle/pitched/house_rules_dialog.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/systems/pitched/house_rules.h"
#include "core/systems/pitched/words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/form_dialog.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QRegularExpression>
#include <QTabWidget>
#include <QTableWidget>

namespace wt::pitched {
namespace {

QStringList splitList(const QString& text)
{
    QStringList items;
    for (const QString& item : text.split(QRegularExpression("[,;]")))
        items << item.simplified();
    items.removeAll(QString());
    return items;
}

NameList namesIn(const QLineEdit* field)
{
    NameList names;
    for (const QString& item : splitList(field->text()))
        names.push_back(item.toStdString());
    return names;
}

class HouseRulesDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(HouseRulesDialog)

public:
    HouseRulesDialog(Workspace& workspace, QWidget* parent)
        : FormDialog(tr("House rules and tables"), tr("Apply"), parent)
    {
        explain(tr("A battle copies these when it starts, so battles that are under way or past keep their own."));
        auto* tabs = named(new QTabWidget, "tables", tr("Tables"));
        tabs->setDocumentMode(true);
        tabs->addTab(makeRules(), tr("House rules"));
        tabs->addTab(makeLists(), tr("Abilities"));
        tabs->addTab(makeSizes(), tr("Sizes"));
        tabs->setMinimumSize(scaled(820), scaled(400));
        QPushButton* standard = button(tr("Standard"), "standardTables");
        QPushButton* naval = button(tr("Naval"), "navalTables");
        connect(standard, &QPushButton::clicked, this, [this] { showTables({}); });
        connect(naval, &QPushButton::clicked, this, [this] { showTables(navalCustoms()); });
        form()->addRow(tabs);
        form()->addRow(tr("Fill the tables from a preset"), row({standard, naval, stretch}));

        const Customs customs = customsOf(workspace.campaign().settings());
        m_mortal->setChecked(customs.rules.mortalWounds);
        m_wear->setChecked(customs.rules.fortWear == FortWear::Each);
        m_escape->setChecked(customs.rules.freeEscape);
        showTables(customs);
        onSubmit([this, &workspace] {
            workspace.document().edit([&](Draft& draft) {
                if (const Customs changed = chosen(); changed != customsOf(draft.settings())) {
                    setCustoms(draft.editSettings(), changed);
                    draft.log({"campaign.rules-changed"}, {});
                }
            });
        });
    }

private:
    enum Column { Symbol, Name, From, Ob, Columns };

    QWidget* makeRules()
    {
        const auto tick = [](const char* name, const QString& text) { return named(new QCheckBox(text), name, text); };
        m_mortal =
            tick("mortalWounds", tr("Mortal wounds: losing 12 or more in one blow is a mortal wound for the leader"));
        m_wear =
            tick("fortWear", tr("Heavy wear: every 1 on the wall dice costs a point of strength, not just the first"));
        m_escape =
            tick("freeEscape",
                 tr("Free escape: a whole-army Retreat also gets away from Counterattack, Feint, Ritual or Retreat"));
        m_trainings = named(new TextField, "trainings", tr("Trainings offered for units"));
        m_flanking = named(new TextField, "flankTrainings", tr("Trainings that give a Flank its unit bonus"));
        auto* page = new QWidget;
        fill(page,
             column({m_mortal, m_wear, m_escape, Label::caption(m_trainings->accessibleName()), m_trainings,
                     Label::caption(m_flanking->accessibleName()), m_flanking, stretch},
                    12),
             0, 14);
        return page;
    }

    QWidget* makeLists()
    {
        auto* grid = new QGridLayout;
        grid->addWidget(Label::caption(tr("Tested with")), 0, 1);
        grid->addWidget(Label::caption(tr("Typical FoRKs and help")), 0, 2);
        for (const Action action : cards) {
            const int i = static_cast<int>(action);
            m_abilities[i] =
                named(new TextField, QStringLiteral("abilities%1").arg(i), tr("%1: tested with").arg(nameOf(action)));
            m_aids[i] =
                named(new TextField, QStringLiteral("aids%1").arg(i), tr("%1: FoRKs and help").arg(nameOf(action)));
            grid->addWidget(new Label(nameOf(action)), i + 1, 0);
            grid->addWidget(m_abilities[i], i + 1, 1);
            grid->addWidget(m_aids[i], i + 1, 2);
        }
        auto* page = new QWidget;
        fill(page, column({grid, stretch}), 0, 14);
        return page;
    }

    QWidget* makeSizes()
    {
        m_sizes = named(new QTableWidget(mostSize, Columns), "sizes", tr("Sizes"));
        m_sizes->setHorizontalHeaderLabels({tr("Symbol"), tr("Name"), tr("From soldiers"), tr("Provisions Ob")});
        m_sizes->horizontalHeader()->setSectionResizeMode(Name, QHeaderView::Stretch);
        m_sizes->setTabKeyNavigation(false);
        auto* page = new QWidget;
        fill(page,
             column({m_sizes, new Label(tr("Fill an empty row to add a size, and empty its head count to remove one."),
                                        Tone::Muted)}),
             0, 8);
        return page;
    }

    void showTables(const Customs& customs)
    {
        const Tables& tables = customs.tables;
        m_trainings->display(customs.trainings.join(", "));
        m_flanking->display(listedNames(tables.flankTrainings));
        for (std::size_t i = 0; i < cards.size(); ++i) {
            m_abilities[i]->display(listedNames(tables.abilities[i]));
            m_aids[i]->display(listedNames(tables.aids[i]));
        }
        m_sizes->clearContents();
        for (int i = 0; i < std::ssize(tables.sizes); ++i) {
            const QStringList cells{qs(tables.sizes[i].symbol), sizeName(tables.sizes, i + 1),
                                    number(tables.sizes[i].from), number(tables.sizes[i].provisionsOb)};
            for (int column = 0; column < Columns; ++column)
                m_sizes->setItem(i, column, new QTableWidgetItem(cells[column]));
        }
    }

    SizeTable chosenSizes() const
    {
        SizeTable sizes;
        for (int i = 0; i < m_sizes->rowCount(); ++i) {
            const auto cell = [&](Column column) {
                return m_sizes->item(i, column) ? m_sizes->item(i, column)->text().trimmed() : QString();
            };
            const auto whole = [&](Column column, int least, int most) {
                const qint64 value = parseWholeNumber(cell(column)).value_or(-1);
                if (value < least || value > most)
                    throw Error(tr("Sizes, row %1: “%2” needs a whole number from %3 to %4.")
                                    .arg(number(i + 1), m_sizes->horizontalHeaderItem(column)->text(), number(least),
                                         number(most)));
                return static_cast<int>(value);
            };
            if (cell(From).isEmpty())
                continue;
            const bool isStandard = cell(Name) == sizeName({}, static_cast<int>(sizes.size()) + 1);
            sizes.push_back({whole(From, sizes.empty() ? 1 : sizes.back().from + 1, mostSoldiers), whole(Ob, 1, 99),
                             cell(Symbol).toStdString(), isStandard ? std::string() : cell(Name).toStdString()});
        }
        return sizes;
    }

    Customs chosen() const
    {
        Customs customs{.rules = {m_mortal->isChecked(), m_wear->isChecked() ? FortWear::Each : FortWear::One,
                                  m_escape->isChecked()},
                        .tables = {.sizes = chosenSizes(), .flankTrainings = namesIn(m_flanking)},
                        .trainings = splitList(m_trainings->text() + u',' + m_flanking->text())};
        customs.trainings.removeDuplicates();
        for (std::size_t i = 0; i < cards.size(); ++i) {
            customs.tables.abilities[i] = namesIn(m_abilities[i]);
            customs.tables.aids[i] = namesIn(m_aids[i]);
            if (customs.tables.abilities[i].empty())
                throw Error(tr("%1 needs at least one ability to be tested with.").arg(nameOf(cards[i])));
        }
        return customs;
    }

    QCheckBox* m_mortal = nullptr;
    QCheckBox* m_wear = nullptr;
    QCheckBox* m_escape = nullptr;
    TextField* m_trainings = nullptr;
    TextField* m_flanking = nullptr;
    std::array<TextField*, cards.size()> m_abilities{};
    std::array<TextField*, cards.size()> m_aids{};
    QTableWidget* m_sizes = nullptr;
};

} // namespace

void askForHouseRules(Workspace& workspace, QWidget* parent)
{
    (new HouseRulesDialog(workspace, parent))->open();
}

} // namespace wt::pitched
