#include "ui/shell/welcome_screen.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/glyphs.h"
#include "ui/widgets/style.h"

#include <QAction>
#include <QPainter>

namespace wt {
namespace {

class Tile : public QPushButton {
public:
    explicit Tile(const WelcomeScreen::Way& way) : QPushButton(way.action->iconText()), m_glyph(way.glyph)
    {
        setObjectName(way.action->objectName() + "Tile");
        setAccessibleDescription(way.description);
        setAttribute(Qt::WA_Hover);
        setAutoDefault(true);
        setFixedHeight(scaled(230));
        setMinimumWidth(scaled(150));
        setMaximumWidth(scaled(220));
        connect(this, &QPushButton::clicked, way.action, &QAction::trigger);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Theme& theme = Theme::of(this);
        QPainter painter(this);
        drawBox(painter, rect(), 12, underMouse() ? theme.raised : theme.panel, hasFocus() ? theme.accent : theme.line,
                hasFocus() ? 2 : 1);
        drawGlyph(painter, QRect(0, scaled(24), width(), scaled(76)), m_glyph, theme.accent);
        painter.setPen(theme.text);
        painter.setFont(displayFont(1.5));
        painter.drawText(QRect(0, scaled(112), width(), scaled(30)), Qt::AlignCenter, text());
        painter.setPen(theme.muted);
        painter.setFont(bodyFont());
        painter.drawText(rect().adjusted(scaled(16), scaled(148), -scaled(16), 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         accessibleDescription());
    }

private:
    QString m_glyph;
};

} // namespace

WelcomeScreen::WelcomeScreen(const QList<Way>& ways, QAction* firstWar)
{
    QBoxLayout* tiles = row({stretch}, 16);
    for (const Way& way : ways)
        tiles->addWidget(new Tile(way), 100);
    tiles->addStretch(1);
    QWidget* title = emptyState(
        "icons/wartable", tr("War Table"),
        tr("Run the wars of your campaign. Every change is saved as you make it, and every one can be undone."), {});
    QPushButton* guide = button(firstWar->iconText(), "firstWarButton");
    guide->setAutoDefault(true);
    connect(guide, &QPushButton::clicked, firstWar, &QAction::trigger);
    fill(this, column({stretch, title, tiles, row({stretch, guide, stretch}), stretch}, 16), 16, 16);
    setFocusProxy(tiles->itemAt(1)->widget());
}

} // namespace wt
