#pragma once

#include "ui/common/workspace.h"
#include "ui/widgets/theme.h"

#include <QTreeView>

namespace wt {

/// One line of a list: a faction, army, unit, leader, place or battle, under an earlier line or none.
struct Line {
    qint64 id = 0;
    int parent = -1;

    bool operator==(const Line&) const = default;
};

/// The colour of the faction that any such thing is, or belongs to.
QColor colourOfThing(const Campaign& campaign, qint64 id);
bool hasSign(const Campaign& campaign, qint64 id);
/// Its portrait, shield, counter, tower or crossed swords.
void drawSign(QPainter& painter, const QRectF& rect, const Document& document, qint64 id, const Theme& theme);

/// Things with their signs, their names and one fact each. It reads the campaign as it paints.
class ThingList : public QTreeView {
    Q_OBJECT

public:
    explicit ThingList(Workspace& workspace, QWidget* parent = nullptr);

    /// With the same lines as before, it only repaints. What was folded stays folded.
    void setLines(const std::vector<Line>& lines);
    qint64 idAt(const QModelIndex& index) const;
    QModelIndex indexOf(qint64 id) const;
    virtual int lineHeight() const;

private:
    class Model;
    Model* m_model;
    QSet<qint64> m_folded;
};

/// A short list whose lines lead to their things.
class LinkList : public ThingList {
    Q_OBJECT

public:
    /// `advice` stands in for an empty list.
    LinkList(Workspace& workspace, QString advice);

    void display(const std::vector<qint64>& ids);

protected:
    /// A line has been clicked, or Enter pressed on it.
    virtual void choose(qint64 id);
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Workspace& m_workspace;
    QString m_advice;
};

} // namespace wt
