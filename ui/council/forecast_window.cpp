#include "ui/council/forecast_window.h"

#include "core/base/text.h"
#include "core/systems/systems.h"
#include "ui/council/chance_bar.h"
#include "ui/council/chance_words.h"
#include "ui/council/commander_picker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

#include <QDialog>
#include <QPainter>

#include <numeric>

namespace wt {
namespace {

void drawLengths(QPainter& painter, const QRectF& rect, const council::Tally& tally, const Theme& theme)
{
    const int last = std::max(6, tally.lengthAt(0.995));
    const int median = tally.lengthAt(0.5);
    const double highest = tally.shareOf(std::ranges::max(tally.lengths));
    painter.setFont(bodyFont(0.85));
    const int text = painter.fontMetrics().height();
    const qreal step = rect.width() / last;
    const qreal floor = rect.bottom() - text;
    for (int length = 1; length <= last; ++length) {
        const qreal left = rect.left() + step * (length - 1);
        const qreal tall = std::max(1.0, (floor - rect.top()) * tally.shareOf(tally.lengths[length]) / highest);
        painter.fillRect(QRectF(left + 1, floor - tall, step - 2, tall),
                         length == median ? theme.accentFill : mixed(theme.panel, theme.muted, 0.55));
        painter.setPen(theme.muted);
        if (last <= 20 || length % 5 == 0)
            painter.drawText(QRectF(left - step, floor, 3 * step, text), Qt::AlignCenter, number(length));
    }
}

/// One side's commander, losses and wounds.
class SideForecast : public Panel {
    Q_DECLARE_TR_FUNCTIONS(SideForecast)

public:
    explicit SideForecast(int side)
        : m_side(side), m_commander(new CommanderPicker(side)), m_losses(new Meter(tr("Strength lost")))
    {
        m_losses->setObjectName(QStringLiteral("losses%1").arg(side));
        m_safe->setObjectName(QStringLiteral("safe%1").arg(side));
        QWidget* risks = scrolling(boxed(column({m_risks, m_safe, stretch}, 4)));
        // A long list is scrolled by the keyboard too.
        risks->setFocusPolicy(Qt::TabFocus);
        m_riskArea = named(risks, QStringLiteral("risks%1").arg(side), {});
        fill(this, column({m_name, m_commander, m_losses, m_risksTitle, {m_riskArea, 1}}, 6), 14, 10);
    }

    const CommanderPicker* commander() const { return m_commander; }

    void display(const Forecast& forecast)
    {
        const council::Tally& tally = forecast.tally;
        const council::Tally::Side& own = tally.sides[m_side];
        const double lost = tally.shareOf(own.lost) / council::Tally::wholeLoss;
        setStripe(forecast.battle.sides[m_side].colour);
        m_name->setText(forecast.battle.sides[m_side].name);
        m_commander->setVisible(forecast.prospect.hasChoices[m_side]);
        m_commander->offerCards(forecast.prospect.cardNames);
        m_losses->display(qRound(lost * 100), 100, tr("%1 on average").arg(chanceText(lost)), Tone::Bad);
        showRisks(forecast.prospect.perils, tally);
    }

private:
    /// The likeliest to be hurt come first, and those who never were share a line.
    void showRisks(const Perils& perils, const council::Tally& tally)
    {
        const QStringList& whom = perils.whom[m_side];
        std::vector<council::Tally::Risk> risks = tally.sides[m_side].risks;
        risks.resize(whom.size());
        std::vector<int> order(risks.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](int who) { return risks[who].wounded; });
        clear(m_risks);
        QStringList safe;
        for (const int who : order) {
            if (risks[who].wounded == 0) {
                safe << whom[who];
                continue;
            }
            auto* meter = new Meter(fontMetrics().elidedText(whom[who], Qt::ElideRight, scaled(130)));
            meter->setObjectName(QStringLiteral("risk%1-%2").arg(m_side).arg(who));
            meter->display(risks[who].wounded, tally.battles,
                           perils.reading.arg(chanceText(tally.shareOf(risks[who].wounded)),
                                              chanceText(tally.shareOf(risks[who].gravely))),
                           Tone::Accent);
            meter->setToolTip(plainTip(perils.hint));
            m_risks->addWidget(meter);
        }
        m_safe->setText(whom.isEmpty()   ? tr("These rules put nobody on this side at risk by name.")
                        : safe.isEmpty() ? QString()
                                         : tr("Never hurt: %1").arg(safe.join(u", ")));
        m_risksTitle->setText(perils.title);
        m_risksTitle->setVisible(!whom.isEmpty());
        m_riskArea->setAccessibleName(perils.title);
    }

    int m_side;
    Label* m_name = Label::heading({}, 1.3);
    CommanderPicker* m_commander;
    Meter* m_losses;
    Label* m_risksTitle = Label::caption({});
    QWidget* m_riskArea = nullptr;
    Label* m_safe = Label::paragraph({});
    QBoxLayout* m_risks = column({}, 4);
};

class WholeForecast : public ForecastView {
    Q_DECLARE_TR_FUNCTIONS(WholeForecast)

public:
    WholeForecast(Workspace& workspace, const Matter& matter) : ForecastView(workspace, matter)
    {
        m_lengths->setMinimumWidth(0);
        m_lengths->setMaximumWidth(QWIDGETSIZE_MAX);
        m_lengths->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        m_basis->setObjectName("basis");
        m_span->setObjectName("length");
        auto* length = new Panel;
        fill(length, column({m_span, m_lengths}, 6), 14, 10);
        m_details = boxed(column({{row({{m_sides[0], 1}, {m_sides[1], 1}}, 10), 1}, length, m_basis}, 10));
        fill(this, column({m_title, m_bar, {m_details, 1}}, 10), 18, 14);
        for (const SideForecast* side : m_sides)
            connect(side->commander(), &CommanderPicker::picked, this, &ForecastView::reconsider);
    }

protected:
    council::Commanders commandersFor(const Campaign& campaign, const Battle& battle) const override
    {
        const council::Commanders own = ForecastView::commandersFor(campaign, battle);
        return {m_sides[0]->commander()->chosenOr(own[0]), m_sides[1]->commander()->chosenOr(own[1])};
    }

    void display(const Forecast& forecast) override
    {
        const council::Tally& tally = forecast.tally;
        m_title->setText(forecast.battle.name);
        m_bar->display(forecast);
        for (SideForecast* side : m_sides)
            side->display(forecast);
        m_span->setText(tr("%1: usually %2, and from %3 to %4 in nine battles of ten")
                            .arg(forecast.prospect.steps, number(tally.lengthAt(0.5)), number(tally.lengthAt(0.05)),
                                 number(tally.lengthAt(0.95))));
        m_lengths->setAccessibleName(m_span->text());
        m_lengths->setDrawing([this, tally](QPainter& painter, const QRectF& rect) {
            drawLengths(painter, rect, tally, Theme::of(this));
        });
        QStringList basis{
            tr("%1 battles of %2, so each chance of winning is within %3 points, 19 times in 20.")
                .arg(number(tally.battles), systemOf(forecast.battle.system).name(), tenths(tally.margin() * 100)),
            forecast.prospect.assumption};
        if (tally.unfinished > 0)
            basis << tr("Stopped unfinished: %1.").arg(chanceText(tally.shareOf(tally.unfinished)));
        m_basis->setText(basis.join(u' '));
        m_details->show();
    }

    void displayWhyNot(const QString& reason) override
    {
        m_bar->displayNote(reason);
        m_details->hide();
    }

private:
    Label* m_title = Label::heading({}, 1.6);
    ChanceBar* m_bar = new ChanceBar(1.7);
    std::array<SideForecast*, 2> m_sides{new SideForecast(0), new SideForecast(1)};
    Label* m_span = new Label;
    Sketch* m_lengths = new Sketch(200, 76);
    Label* m_basis = Label::paragraph({});
    QWidget* m_details = nullptr;
};

} // namespace

void showForecast(Workspace& workspace, QWidget* from, const Matter& matter)
{
    QWidget* main = from->window();
    while (main->parentWidget())
        main = main->parentWidget()->window();
    delete main->findChild<QDialog*>("forecastWindow");
    auto* window = new QDialog(main);
    window->setObjectName("forecastWindow");
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(WholeForecast::tr("Forecast"));
    QObject::connect(&workspace, &QObject::destroyed, window, [window] { delete window; });
    fill(window, column({new WholeForecast(workspace, matter)}));
    window->resize(scaled(680), std::min(scaled(660), main->height()));
    window->show();
}

} // namespace wt
