#include "ui/chronicle/search_box.h"

#include "core/campaign/roster.h"
#include "ui/common/thing_list.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/glyphs.h"
#include "ui/widgets/style.h"

#include <QApplication>
#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace wt {
namespace {

constexpr int mostOfEachKind = 8;
constexpr int hitHeight = 44;

/// What has a page to turn to: a unit is shown with its army.
qint64 targetOf(const Campaign& campaign, const Hit& hit)
{
    const Army* army = hit.kind == Hit::Kind::Thing ? armyOf(campaign, {hit.id}) : nullptr;
    return army ? army->id.value : hit.id;
}

class HitPainter : public QStyledItemDelegate {
public:
    HitPainter(const Document& document, const std::vector<Hit>& hits, QObject* parent)
        : QStyledItemDelegate(parent), m_document(document), m_hits(hits)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {0, scaled(hitHeight)}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = Theme::of(option.palette);
        QRect text = option.rect.adjusted(scaled(48), scaled(5), -scaled(12), -scaled(5));
        if (m_hits.empty()) {
            painter->setPen(theme.muted);
            painter->drawText(option.rect, Qt::AlignCenter, index.data().toString());
            return;
        }
        const Hit& hit = m_hits[index.row()];
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        if (isSelected || option.state.testFlag(QStyle::State_MouseOver))
            drawBox(*painter, option.rect.adjusted(2, 1, -2, -1), 6, theme.raised,
                    isSelected ? theme.accentFill : Qt::transparent);
        const QRect sign(option.rect.left() + scaled(11), option.rect.center().y() - scaled(12), scaled(26),
                         scaled(26));
        if (const qint64 id = targetOf(m_document.campaign(), hit); hasSign(m_document.campaign(), id))
            drawSign(*painter, sign, m_document, id, theme);
        else
            drawGlyph(*painter, sign.adjusted(2, 2, -2, -2), "icons/quill", theme.muted);

        const auto write = [&](const QString& words, const QFont& font, const QColor& colour, Qt::Alignment where) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(text, static_cast<int>(where),
                              painter->fontMetrics().elidedText(words, Qt::ElideRight, text.width()));
        };
        write(hit.label, bodyFont(0.85, QFont::DemiBold), theme.accent, Qt::AlignRight | Qt::AlignVCenter);
        text.setWidth(text.width() - painter->fontMetrics().horizontalAdvance(hit.label) - scaled(12));
        write(hit.detail, bodyFont(0.88), theme.muted, Qt::AlignBottom);
        write(hit.title, bodyFont(1.04), theme.text, hit.detail.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop);
    }

private:
    const Document& m_document;
    const std::vector<Hit>& m_hits;
};

} // namespace

SearchBox::SearchBox(Workspace& workspace) : m_workspace(workspace)
{
    named(this, "search", tr("Search the campaign"));
    setPlaceholderText(tr("Search"));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    // Otherwise it would take the focus whenever a page that had it goes away.
    setFocusPolicy(Qt::ClickFocus);
    connect(this, &QLineEdit::textEdited, this, &SearchBox::search);
    connect(&workspace.document(), &Document::changed, this, [this] {
        if (m_list && m_list->isVisible())
            search();
    });
}

SearchBox::~SearchBox()
{
    delete m_list;
}

void SearchBox::begin()
{
    if (!hasFocus())
        m_before = QApplication::focusWidget();
    setFocus(Qt::ShortcutFocusReason);
    selectAll();
    search();
}

QSize SearchBox::sizeHint() const
{
    return {scaled(170), QLineEdit::sizeHint().height()};
}

QSize SearchBox::minimumSizeHint() const
{
    return {scaled(80), QLineEdit::minimumSizeHint().height()};
}

void SearchBox::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool isListing = m_list && m_list->isVisible();
    if (key == Qt::Key_Escape)
        finish();
    else if (!isListing && (key == Qt::Key_Down || key == Qt::Key_Return || key == Qt::Key_Enter))
        search();
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        follow(m_list->currentRow());
    else if (isListing &&
             (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown))
        QApplication::sendEvent(m_list, event);
    else
        QLineEdit::keyPressEvent(event);
}

void SearchBox::focusOutEvent(QFocusEvent* event)
{
    if (m_list)
        m_list->hide();
    QLineEdit::focusOutEvent(event);
}

void SearchBox::moveEvent(QMoveEvent*)
{
    if (m_list)
        placeList();
}

void SearchBox::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    const QString keys = QKeySequence(tr("Ctrl+K")).toString(QKeySequence::NativeText);
    if (!text().isEmpty() || width() < fontMetrics().horizontalAdvance(placeholderText() + keys) + scaled(24))
        return;
    QPainter painter(this);
    painter.setFont(bodyFont(0.85));
    painter.setPen(Theme::of(this).muted);
    painter.drawText(rect().adjusted(0, 0, -scaled(8), 0), Qt::AlignRight | Qt::AlignVCenter, keys);
}

void SearchBox::search()
{
    if (!m_list) {
        m_list = named(new QListWidget(window()), "searchHits", tr("Hits"));
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->setMouseTracking(true);
        m_list->setUniformItemSizes(true);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setItemDelegate(new HitPainter(m_workspace.document(), m_hits, m_list));
        connect(m_list, &QListWidget::clicked, this, [this](const QModelIndex& index) { follow(index.row()); });
    }
    m_list->clear();
    m_hits.clear();
    m_workspace.attempt([this] {
        m_hits = m_workspace.document().store().chronicle().search(m_workspace.campaign(), text(), mostOfEachKind);
    });
    for (const Hit& hit : m_hits)
        m_list->addItem(QStringList{hit.label, hit.title, hit.detail}.join(" · "));
    if (m_hits.empty())
        m_list->addItem(tr("No name, note, entry or log has those words."));
    m_list->setCurrentRow(0);
    placeList();
    m_list->raise();
    m_list->setVisible(!text().trimmed().isEmpty());
}

void SearchBox::placeList()
{
    const QPoint corner = mapTo(window(), rect().bottomRight()) + QPoint(1, scaled(6));
    const int rows =
        std::clamp((window()->height() - corner.y() - scaled(40)) / scaled(hitHeight), 1, std::max(1, m_list->count()));
    const int width = std::min(scaled(620), window()->width());
    m_list->setGeometry(std::max(0, corner.x() - width), corner.y(), width,
                        rows * scaled(hitHeight) + 2 * m_list->frameWidth());
}

void SearchBox::follow(int row)
{
    if (row < 0 || row >= std::ssize(m_hits))
        return;
    const Hit hit = m_hits[row];
    finish();
    const Campaign& campaign = m_workspace.campaign();
    const qint64 id = targetOf(campaign, hit);
    const Battle* battle = campaign.battles.find({id});
    if (hit.kind == Hit::Kind::Thing &&
        (battle ? battle->isOpen() : hasSign(campaign, id) || campaign.routes.find({id})))
        emit m_workspace.revealRequested(id, m_workspace.recall("view") == "map" ? "map" : "armies");
    else
        emit m_workspace.chronicleRequested(id, hit.part);
}

void SearchBox::finish()
{
    clear();
    if (QWidget* before = std::exchange(m_before, nullptr); before && before->isVisible())
        before->setFocus();
    else
        clearFocus();
}

} // namespace wt
