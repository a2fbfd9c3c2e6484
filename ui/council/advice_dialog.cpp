#include "ui/council/advice_dialog.h"

#include "core/base/text.h"
#include "ui/council/background.h"
#include "ui/council/chance_words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/style.h"

#include <QDialog>
#include <QPainter>

namespace wt {
namespace {

class AdviceDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(AdviceDialog)

public:
    AdviceDialog(AdviceRequest request, QWidget* parent) : QDialog(parent->window()), m_request(std::move(request))
    {
        setObjectName("advice");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("The council advises %1").arg(m_request.side));
        QPushButton* close = button(tr("Close"), "closeAdvice");
        close->setAutoDefault(false);
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        fill(this, column({Label::heading(windowTitle(), 1.6), m_note, m_list, stretch, row({stretch, close})}, 10), 20,
             16);
        setMinimumSize(scaled(760), scaled(500));
        m_background.start([work = m_request.work](const council::StopFlag&) { return work(); },
                           [this](const std::vector<council::Advice>& all) { display(all); },
                           [this](const QString& reason) { m_note->setText(reason); });
    }

private:
    void display(const std::vector<council::Advice>& all)
    {
        m_note->setText(tr("It has not seen the enemy's script. Every script has an answer, so vary your choice."));
        for (const council::Advice& advice : all) {
            const QString index = QString::number(m_list->count());
            QPushButton* use = (m_list->count() == 0 ? primaryButton : button)(tr("Use it"), "useAdvice" + index);
            connect(use, &QPushButton::clicked, this, [this, advice] {
                accept();
                m_request.use(advice);
            });
            QStringList names;
            for (const std::optional<int>& card : advice.cards) {
                if (card)
                    names << m_request.cards[*card].title;
            }
            Label* reason = Label::paragraph(reasonFor(advice), Tone::Text);
            reason->setObjectName("reason" + index);
            use->setAccessibleDescription(names.join(", ") + ". " + reason->text());
            auto* panel = new Panel;
            fill(panel,
                 row({pictureOf(advice), {column({Label::heading(names.join(", "), 1.2), reason, stretch}, 2), 1}, use},
                     14),
                 12, 10);
            m_list->addWidget(panel);
            if (m_list->count() == 1)
                use->setFocus();
        }
    }

    QString reasonFor(const council::Advice& advice) const
    {
        const auto fill = [&](const QString& pattern, const council::EnemyCard& card) {
            return filled(pattern, {m_request.cards[card.card].title, number(card.slot + 1), chanceText(card.score)});
        };
        QStringList sentences{tr("It leaves you a %1 chance, and the council plays it %2 of the time.")
                                  .arg(chanceText(advice.score), chanceText(advice.share))};
        if (advice.punishes.score - advice.fears.score >= 0.02)
            sentences << fill(tr("It punishes their %1 in volley %2, which lifts you to %3."), advice.punishes)
                      << fill(tr("It fears their %1 in volley %2, which drops you to %3."), advice.fears);
        if (m_request.remark)
            sentences << m_request.remark(advice);
        return sentences.join(u' ').trimmed();
    }

    QWidget* pictureOf(const council::Advice& advice) const
    {
        auto* sketch = new Sketch(231, 100);
        const int step = sketch->width() / council::scriptLength;
        const QSize size = cardSizeIn({step - scaled(5), sketch->height()});
        sketch->setDrawing([=, cards = m_request.cards](QPainter& painter, const QRectF&) {
            for (int slot = 0; slot < council::scriptLength; ++slot) {
                const QRect place(QPoint(step * slot, 0), size);
                if (const std::optional<int> card = advice.cards[slot])
                    painter.drawPixmap(place.topLeft(), cardPixmap(cards[*card], size, sketch->devicePixelRatio()));
                else
                    drawBox(painter, place, cardRadius(size), Qt::transparent, Theme::of(sketch).line);
            }
        });
        return sketch;
    }

    AdviceRequest m_request;
    Label* m_note = Label::paragraph(AdviceDialog::tr("The council is thinking…"));
    QBoxLayout* m_list = column({}, 8);
    Background m_background;
};

} // namespace

void showAdvice(const AdviceRequest& request, QWidget* parent)
{
    (new AdviceDialog(request, parent))->open();
}

} // namespace wt
