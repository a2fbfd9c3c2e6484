#include "ui/widgets/empty_state.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/glyphs.h"

#include <QPainter>

namespace wt {
namespace {

class Picture : public QWidget {
public:
    explicit Picture(QString glyph) : m_glyph(std::move(glyph)) { setFixedHeight(scaled(88)); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        drawGlyph(painter, rect(), m_glyph, Theme::of(this).accentFill);
    }

private:
    QString m_glyph;
};

} // namespace

QWidget* emptyState(const QString& glyph, const QString& title, const QString& advice,
                    const QList<QPushButton*>& actions)
{
    Label* heading = Label::heading(title, 1.9);
    Label* text = Label::paragraph(advice);
    heading->setAlignment(Qt::AlignCenter);
    text->setAlignment(Qt::AlignCenter);
    QBoxLayout* buttons = row({stretch});
    for (QPushButton* action : actions)
        buttons->addWidget(action);
    buttons->addStretch(1);
    QWidget* content = boxed(column({stretch, new Picture(glyph), heading, text, buttons, stretch}, 12));
    content->setMaximumWidth(scaled(520));
    return boxed(row({stretch, {content, 8}, stretch}));
}

} // namespace wt
