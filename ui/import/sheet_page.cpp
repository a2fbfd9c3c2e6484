#include "core/base/text.h"
#include "ui/import/pages.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTableWidget>

namespace wt {
namespace {

constexpr int mostRowsShown = 100;
constexpr int mostColumnsShown = 120;
constexpr int mostHeaderChoices = 30;

/// The cells, under a row of boxes that say what each column holds.
class SheetPage : public ParcelPage {
    Q_DECLARE_TR_FUNCTIONS(SheetPage)

public:
    explicit SheetPage(Sheet& sheet) : m_sheet(sheet), m_table(named(new QTableWidget, "cells", tr("Cells")))
    {
        auto* kind = named(new QComboBox, "sheetKind", tr("Each row is"));
        kind->addItems({tr("A unit"), tr("A leader")});
        kind->setCurrentIndex(static_cast<int>(sheet.kind));
        auto* header = named(new QComboBox, "headerRow", tr("Headings"));
        header->addItem(tr("None"));
        for (const SheetRow& each : sheet.rows | std::views::take(mostHeaderChoices))
            header->addItem(tr("In row %1").arg(each.number));
        header->setCurrentIndex(sheet.header.value_or(-1) + 1);
        const auto remap = [=, this] {
            m_sheet.kind = static_cast<SheetKind>(kind->currentIndex());
            m_sheet.header = header->currentIndex() > 0 ? std::optional(header->currentIndex() - 1) : std::nullopt;
            m_sheet.mapByHeadings();
            showCells();
            emit changed();
        };
        connect(kind, &QComboBox::activated, this, remap);
        connect(header, &QComboBox::activated, this, remap);

        m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_table->setSelectionMode(QAbstractItemView::NoSelection);
        m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        m_table->setTabKeyNavigation(false);
        m_table->setShowGrid(false);
        m_table->setWordWrap(false);
        m_table->setCornerButtonEnabled(false);
        m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        m_table->horizontalHeader()->setMaximumSectionSize(scaled(200));
        const qsizetype more = std::ssize(sheet.rows) - mostRowsShown;
        auto* rest =
            new Label(more > 0 ? tr("%Ln more row(s) below these", nullptr, static_cast<int>(more)) : "", Tone::Muted);
        fill(this, column({row({new Label(kind->accessibleName()), kind, new Label(header->accessibleName()), header,
                                stretch, rest}),
                           {m_table, 1}}));
        showCells();
    }

    QSize sizeHint() const override { return {scaled(1100), scaled(340)}; }

private:
    void showCells()
    {
        const int first = m_sheet.header.value_or(-1) + 1;
        const int rows = std::min(mostRowsShown, static_cast<int>(m_sheet.rows.size())) - first;
        m_table->setRowCount(0);
        m_table->setRowCount(rows + 1);
        m_table->setColumnCount(std::min(mostColumnsShown, static_cast<int>(m_sheet.columns.size())));
        m_boxes.clear();
        QStringList numbers{{}};
        for (int i = 0; i < rows; ++i)
            numbers << QString::number(m_sheet.rows[first + i].number);
        m_table->setVerticalHeaderLabels(numbers);
        for (int at = 0; at < m_table->columnCount(); ++at) {
            const QString title = (columnLetters(at) + "  " + m_sheet.heading(at)).trimmed();
            m_table->setHorizontalHeaderItem(at, new QTableWidgetItem(title));
            m_table->setCellWidget(0, at, m_boxes.emplace_back(boxFor(at, title)));
            for (int i = 0; i < rows; ++i)
                m_table->setItem(i + 1, at, new QTableWidgetItem(m_sheet.rows[first + i].cells.value(at).left(200)));
        }
        showMeanings();
        m_table->resizeColumnsToContents();
        m_table->resizeRowToContents(0);
    }

    QComboBox* boxFor(int at, const QString& title)
    {
        auto* box = named(new QComboBox, "column" + columnLetters(at), tr("What column %1 holds").arg(title));
        for (const Column meaning : columnsOf(m_sheet.kind))
            box->addItem(nameOf(meaning));
        box->setMaxVisibleItems(box->count());
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(8);
        connect(box, &QComboBox::activated, this, [this, at](int index) {
            m_sheet.assign(at, columnsOf(m_sheet.kind).at(index));
            showMeanings();
            emit changed();
        });
        return box;
    }

    void showMeanings()
    {
        const std::vector<Column>& offered = columnsOf(m_sheet.kind);
        for (int at = 0; at < std::ssize(m_boxes); ++at) {
            const Column meaning = m_sheet.columns[at];
            m_boxes[at]->setCurrentIndex(static_cast<int>(std::ranges::find(offered, meaning) - offered.begin()));
            const QColor ink =
                meaning == Column::Ignored ? withAlpha(Theme::of(this).muted, 0.7) : Theme::of(this).text;
            for (int i = 1; i < m_table->rowCount(); ++i)
                m_table->item(i, at)->setForeground(ink);
        }
    }

    Sheet& m_sheet;
    QTableWidget* m_table;
    std::vector<QComboBox*> m_boxes;
};

} // namespace

ParcelPage* sheetPage(Sheet& sheet)
{
    return new SheetPage(sheet);
}

} // namespace wt
