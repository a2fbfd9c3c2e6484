#include "ui/common/row_list.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/line_writer.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace wt {

namespace {

/// For lines that do not wrap. The style draws all but the text.
class PlainCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
        painter->setFont(option.font);
        painter->setPen(isSelected ? option.palette.highlightedText().color()
                                   : index.data(Qt::ForegroundRole).value<QColor>());
        m_writer.write(*painter, option.rect.adjusted(margin, 0, -margin, 0), index.data().toString());
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {m_writer.widthOf(index.data().toString(), option.font) + 2 * margin, option.fontMetrics.height()};
    }

private:
    static constexpr int margin = 3;

    mutable LineWriter m_writer;
};

} // namespace

class RowList::Model : public QAbstractTableModel {
public:
    Model(int columns, RowList* list) : QAbstractTableModel(list), m_list(list), m_columns(columns) {}

    void reset(int count, std::function<ListRow(int)> rows)
    {
        beginResetModel();
        m_count = count;
        rowAt = std::move(rows);
        endResetModel();
    }

    int rowCount(const QModelIndex& = {}) const override { return m_count; }
    int columnCount(const QModelIndex& = {}) const override { return m_columns; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::DisplayRole)
            return rowAt(index.row()).cells.value(index.column());
        if (role == Qt::ToolTipRole)
            return plainTip(rowAt(index.row()).cells.join(u" · "));
        if (role == Qt::ForegroundRole)
            return Theme::of(m_list).colour(index.column() == 0 ? Tone::Accent : rowAt(index.row()).tone);
        return {};
    }

    std::function<ListRow(int)> rowAt;

private:
    RowList* m_list;
    int m_columns;
    int m_count = 0;
};

RowList::RowList(int columns, int wide, QString advice)
    : m_model(new Model(columns, this)), m_advice(std::move(advice)), m_wide(wide)
{
    setModel(m_model);
    setItemDelegate(new PlainCells(this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setMinimumHeight(scaled(50));
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(scaled(25));
    verticalHeader()->setMinimumSectionSize(scaled(23));
    horizontalHeader()->hide();
    horizontalHeader()->setResizeContentsPrecision(40);
    horizontalHeader()->setSectionResizeMode(wide, QHeaderView::Stretch);
    connect(this, &RowList::clicked, this, [this](const QModelIndex& at) { emit chosen(m_model->rowAt(at.row()).id); });
    // Queued, since the header tells of a stretched column's new width before it has it.
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &RowList::fit, Qt::QueuedConnection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &RowList::currentIdChanged);
}

void RowList::display(int count, std::function<ListRow(int)> rowAt)
{
    m_rows.reset();
    const qint64 id = currentId();
    const int row = currentIndex().row();
    m_model->reset(count, std::move(rowAt));
    if (id != 0 && row >= 0 && row < count && m_model->rowAt(row).id == id)
        selectRow(row);
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (column != m_wide)
            setColumnWidth(column, std::min(sizeHintForColumn(column) + scaled(8), scaled(240)));
    }
    fit();
    emit currentIdChanged();
}

void RowList::display(const std::vector<ListRow>& rows)
{
    if (m_rows == rows) {
        emit currentIdChanged();
        return;
    }
    display(static_cast<int>(rows.size()), [rows](int i) { return rows[i]; });
    m_rows = rows;
}

void RowList::setFitting()
{
    m_fitting = true;
    setItemDelegate(new QStyledItemDelegate(this));
    setWordWrap(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

qint64 RowList::currentId() const
{
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.isEmpty() ? 0 : m_model->rowAt(rows.first().row()).id;
}

void RowList::fit()
{
    if (!m_fitting)
        return;
    // Wrapped lines need air between them, as single ones have.
    for (int row = 0; row < m_model->rowCount(); ++row)
        setRowHeight(row, std::max(verticalHeader()->minimumSectionSize(), sizeHintForRow(row) + scaled(5)));
    setFixedHeight(m_model->rowCount() > 0 ? verticalHeader()->length() : scaled(44));
}

void RowList::paintEvent(QPaintEvent* event)
{
    if (m_model->rowCount() > 0)
        return QTableView::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(Theme::of(this).muted);
    painter.drawText(viewport()->rect(), Qt::AlignTop | Qt::TextWordWrap, m_advice);
}

void RowList::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentId() != 0)
        emit chosen(currentId());
    else
        QTableView::keyPressEvent(event);
}

} // namespace wt
