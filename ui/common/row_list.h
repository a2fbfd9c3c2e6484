#pragma once

#include "ui/widgets/theme.h"

#include <QTableView>

#include <functional>
#include <optional>

namespace wt {

struct ListRow {
    qint64 id = 0;
    QStringList cells;
    Tone tone = Tone::Text; ///< Of all but the first cell.

    bool operator==(const ListRow&) const = default;
};

/// Lines of plain text in columns, the first in the accent. Only those in sight are ever worded.
class RowList : public QTableView {
    Q_OBJECT

public:
    /// The column `wide` takes the room that is left. `advice` stands in for an empty list.
    RowList(int columns, int wide, QString advice);

    void display(int count, std::function<ListRow(int)> rowAt);
    void display(const std::vector<ListRow>& rows);
    /// For a few lines: they wrap, and the list is as tall as they are.
    void setFitting();
    /// 0 if no line is selected.
    qint64 currentId() const;

signals:
    /// By a click or by Enter.
    void chosen(qint64 id);
    void currentIdChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    void fit();

    Model* m_model;
    std::optional<std::vector<ListRow>> m_rows; ///< If they were given whole.
    QString m_advice;
    int m_wide;
    bool m_fitting = false;
};

} // namespace wt
