#include "ui/common/thing_list.h"

#include "core/base/text.h"
#include "core/campaign/roster.h"
#include "core/campaign/terms.h"
#include "ui/widgets/glyphs.h"
#include "ui/widgets/heraldry.h"
#include "ui/widgets/line_writer.h"
#include "ui/widgets/portrait.h"
#include "ui/widgets/style.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace wt {
namespace {

constexpr int usualLineHeight = 30;
constexpr int mostLinksShown = 8;

struct Summary {
    QString name;
    QString fact;
    Tone tone = Tone::Muted;
};

Summary summaryOf(const Campaign& campaign, const Leader& leader)
{
    if (leader.status != LeaderStatus::Active)
        return {leader.name, nameOf(leader.status), Tone::Bad};
    if (!leader.wounds.empty())
        return {leader.name, ThingList::tr("Wounded"), Tone::Bad};
    const Army* army = campaign.armies.find(leader.army);
    return {leader.name, army && army->commander == leader.id ? ThingList::tr("Commander") : leader.player};
}

Summary summaryOf(const Campaign& campaign, qint64 id)
{
    if (const Leader* leader = campaign.leaders.find({id}))
        return summaryOf(campaign, *leader);
    if (const Faction* faction = campaign.factions.find({id}))
        return {faction->name, faction->runByPlayers ? ThingList::tr("Players") : QString(), Tone::Accent};
    if (const Army* army = campaign.armies.find({id}))
        return {army->name, number(soldiersOf(army->units))};
    if (const Place* place = campaign.places.find({id}))
        return {place->name, place->hidden ? ThingList::tr("Hidden") : QString()};
    const Battle* battle = campaign.battles.find({id});
    if (!battle) {
        const Unit* unit = lookUp(campaign, UnitId{id});
        return unit ? Summary{unit->name, number(unit->soldiers)} : Summary();
    }
    if (battle->isOpen())
        return {battle->name, ThingList::tr("Under way"), Tone::Accent};
    return {battle->name, battle->winner ? ThingList::tr("%1 won").arg(battle->sides[*battle->winner].name)
                                         : ThingList::tr("No winner")};
}

class LinePainter : public QStyledItemDelegate {
public:
    LinePainter(const Document& document, ThingList* list)
        : QStyledItemDelegate(list), m_document(document), m_list(list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {0, m_list->lineHeight()}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = Theme::of(m_list);
        const qint64 id = m_list->idAt(index);
        const Summary summary = summaryOf(m_document.campaign(), id);
        const bool isFaction = m_document.campaign().factions.find({id});
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        drawBox(*painter, option.rect, 5,
                selected  ? theme.palette().highlight().color()
                : hovered ? theme.raised
                          : Qt::transparent,
                option.state.testFlag(QStyle::State_HasFocus) ? theme.accent : Qt::transparent);
        const int margin = scaled(3);
        const int side = option.rect.height() - 2 * margin;
        drawSign(*painter, QRect(option.rect.x() + 2 * margin, option.rect.y() + margin, side, side), m_document, id,
                 theme);

        QRect text = option.rect.adjusted(side + 5 * margin, 0, -2 * margin, 0);
        painter->setFont(bodyFont(0.9));
        painter->setPen(selected ? theme.text : theme.colour(summary.tone));
        const QRect right = text.adjusted(text.width() * 3 / 5, 0, 0, 0);
        text.setWidth(text.width() - m_writer.write(*painter, right, summary.fact, Qt::AlignRight) - 2 * margin);
        painter->setFont(isFaction ? displayFont(1.3) : bodyFont());
        painter->setPen(theme.text);
        m_writer.write(*painter, text, summary.name);
    }

private:
    const Document& m_document;
    const ThingList* m_list;
    mutable LineWriter m_writer;
};

} // namespace

bool hasSign(const Campaign& campaign, qint64 id)
{
    return campaign.armies.find({id}) || campaign.leaders.find({id}) || campaign.places.find({id}) ||
           campaign.battles.find({id}) || campaign.factions.find({id});
}

void drawSign(QPainter& painter, const QRectF& rect, const Document& document, qint64 id, const Theme& theme)
{
    const Campaign& campaign = document.campaign();
    const QColor colour = colourOfThing(campaign, id);
    const qreal inset = rect.height() / 6;
    if (const Leader* leader = campaign.leaders.find({id}))
        drawPortrait(painter, rect, document, *leader);
    else if (const Faction* faction = campaign.factions.find({id}))
        drawShield(painter, rect, colour, faction->emblem);
    else if (const Army* army = campaign.armies.find({id}))
        drawCounter(painter, rect.adjusted(0, inset, 0, -inset), colour, mainArmOf(*army));
    else if (const Place* place = campaign.places.find({id}))
        drawStronghold(painter, rect.adjusted(1, 1, -1, -1), colour, place->fort, place->fortBuilt);
    else if (const Army* owner = armyOf(campaign, {id}))
        drawCounter(painter, rect.adjusted(0, inset, 0, -inset), colourOf(campaign, owner->faction),
                    lookUp(campaign, UnitId{id})->arm);
    else
        drawGlyph(painter, rect.adjusted(2, 2, -2, -2), "icons/swords", theme.accent);
}

QColor colourOfThing(const Campaign& campaign, qint64 id)
{
    if (const Leader* leader = campaign.leaders.find({id}))
        return colourOf(campaign, leader->faction);
    if (const Army* army = campaign.armies.find({id}))
        return colourOf(campaign, army->faction);
    const Place* place = campaign.places.find({id});
    return colourOf(campaign, place ? place->holder : FactionId{id});
}

/// An index's internal id is the position of its line.
class ThingList::Model : public QAbstractItemModel {
public:
    Model(const Campaign& campaign, QObject* parent) : QAbstractItemModel(parent), m_campaign(campaign) {}

    const std::vector<Line>& lines() const { return m_lines; }

    void setLines(const std::vector<Line>& lines)
    {
        beginResetModel();
        m_lines = lines;
        m_children.assign(lines.size() + 1, {});
        m_rows.clear();
        for (const Line& line : lines) {
            std::vector<int>& siblings = m_children[line.parent + 1];
            siblings.push_back(static_cast<int>(m_rows.size()));
            m_rows.push_back(static_cast<int>(siblings.size()) - 1);
        }
        endResetModel();
    }

    QModelIndex indexAt(qsizetype line) const
    {
        return line < 0 || line >= std::ssize(m_lines) ? QModelIndex() : createIndex(m_rows[line], 0, line);
    }

    QModelIndex index(int row, int column, const QModelIndex& parent) const override
    {
        return hasIndex(row, column, parent) ? indexAt(childrenOf(parent)[row]) : QModelIndex();
    }

    QModelIndex parent(const QModelIndex& child) const override
    {
        return child.isValid() ? indexAt(m_lines[child.internalId()].parent) : QModelIndex();
    }

    int rowCount(const QModelIndex& parent) const override { return static_cast<int>(childrenOf(parent).size()); }
    int columnCount(const QModelIndex&) const override { return 1; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleDescriptionRole))
            return {};
        const Summary summary = summaryOf(m_campaign, m_lines[index.internalId()].id);
        return role == Qt::DisplayRole ? summary.name : summary.fact;
    }

private:
    const std::vector<int>& childrenOf(const QModelIndex& parent) const
    {
        return m_children[parent.isValid() ? parent.internalId() + 1 : 0];
    }

    const Campaign& m_campaign;
    std::vector<Line> m_lines;
    std::vector<int> m_rows;
    std::vector<std::vector<int>> m_children{{}}; ///< Those of the root come first.
};

ThingList::ThingList(Workspace& workspace, QWidget* parent)
    : QTreeView(parent), m_model(new Model(workspace.campaign(), this))
{
    setModel(m_model);
    setItemDelegate(new LinePainter(workspace.document(), this));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(scaled(14));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    // The lines draw their own, rounded, selection.
    QPalette plain;
    plain.setColor(QPalette::Highlight, Qt::transparent);
    setPalette(plain);
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& index) { m_folded.insert(idAt(index)); });
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex& index) { m_folded.remove(idAt(index)); });
}

void ThingList::setLines(const std::vector<Line>& lines)
{
    viewport()->update();
    if (lines == m_model->lines())
        return;
    m_model->setLines(lines);
    // The reset has put off the layout, so these only take note.
    int lastParent = -1;
    for (const Line& line : lines) {
        if (line.parent > lastParent && !m_folded.contains(lines[line.parent].id))
            expand(m_model->indexAt(line.parent));
        lastParent = std::max(lastParent, line.parent);
    }
}

qint64 ThingList::idAt(const QModelIndex& index) const
{
    return index.isValid() ? m_model->lines()[index.internalId()].id : 0;
}

QModelIndex ThingList::indexOf(qint64 id) const
{
    return m_model->indexAt(std::ranges::find(m_model->lines(), id, &Line::id) - m_model->lines().begin());
}

int ThingList::lineHeight() const
{
    return scaled(usualLineHeight);
}

LinkList::LinkList(Workspace& workspace, QString advice)
    : ThingList(workspace), m_workspace(workspace), m_advice(std::move(advice))
{
    setRootIsDecorated(false);
    setSelectionMode(NoSelection);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) { choose(idAt(index)); });
}

void LinkList::choose(qint64 id)
{
    emit m_workspace.revealRequested(id);
}

void LinkList::display(const std::vector<qint64>& ids)
{
    std::vector<Line> lines(ids.size());
    std::ranges::transform(ids, lines.begin(), [](qint64 id) { return Line{id}; });
    setLines(lines);
    setFixedHeight(lineHeight() * std::clamp(static_cast<int>(ids.size()), 1, mostLinksShown));
    setFocusPolicy(ids.empty() ? Qt::NoFocus : Qt::StrongFocus);
    viewport()->setCursor(ids.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

void LinkList::paintEvent(QPaintEvent* event)
{
    ThingList::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(Theme::of(this).muted);
        painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(m_advice, Qt::ElideRight, width()));
    }
}

void LinkList::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (currentIndex().isValid() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        choose(idAt(currentIndex()));
    else
        ThingList::keyPressEvent(event);
}

} // namespace wt
