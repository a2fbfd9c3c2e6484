#include "core/base/text.h"
#include "core/campaign/heraldry.h"
#include "ui/roster/page.h"
#include "ui/widgets/glyphs.h"
#include "ui/widgets/heraldry.h"
#include "ui/widgets/style.h"

#include <QColorDialog>
#include <QPainter>

namespace wt {
namespace {

/// One of a row of small pictures, of which one is chosen. The arrow keys move along the row.
class Swatch : public QAbstractButton {
public:
    explicit Swatch(Sketch::Draw draw) : m_draw(std::move(draw))
    {
        setFixedSize(scaled(30), scaled(30));
        setCursor(Qt::PointingHandCursor);
    }

    void setChosen(bool chosen)
    {
        m_isChosen = chosen;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Theme& theme = Theme::of(this);
        QPainter painter(this);
        drawBox(painter, rect(), 6, m_isChosen ? theme.raised : Qt::transparent,
                hasFocus()   ? theme.text
                : m_isChosen ? theme.accent
                             : Qt::transparent,
                2);
        m_draw(painter, rect().adjusted(scaled(5), scaled(5), -scaled(5), -scaled(5)));
    }

private:
    Sketch::Draw m_draw;
    bool m_isChosen = false;
};

class FactionPage : public PageOf<Faction> {
    Q_DECLARE_TR_FUNCTIONS(FactionPage)

public:
    explicit FactionPage(Workspace& workspace) : PageOf(workspace)
    {
        auto* shield = new Sketch(72, 76);
        auto* summary = named(new Label({}, Tone::Muted), "summary", {});
        m_binding.onDisplay([=, this](const Faction& faction) {
            shield->setDrawing([=, colour = colourOf(campaign(), faction.id)](QPainter& painter, const QRectF& rect) {
                drawShield(painter, rect, colour, faction.emblem);
            });
            summary->setText(summaryOf(faction));
        });
        const auto runBy = [](bool players) { return players ? tr("The players") : tr("The GM"); };
        QComboBox* runner = m_binding.choice(&Faction::runByPlayers, true, runBy, "runBy", tr("Run by"));
        assemble(
            {banner(shield, summary, row({captioned(runner), captioned(colours()), captioned(signs()), stretch}, 20)),
             row({{owned(&Army::faction, "armies", tr("Armies"), tr("No armies yet.")), 1},
                  {owned(&Leader::faction, "leaders", tr("Leaders"), tr("No leaders yet.")), 1},
                  {owned(&Place::holder, "places", tr("Places"), tr("No places yet.")), 1}},
                 10),
             battles()});
    }

private:
    QString summaryOf(const Faction& faction) const
    {
        qint64 soldiers = 0;
        int armies = 0;
        for (const Army& army : campaign().armies) {
            soldiers += army.faction == faction.id ? soldiersOf(army.units) : 0;
            armies += army.faction == faction.id ? 1 : 0;
        }
        return armies == 0 ? tr("No army in the field. Add one with the buttons under the list.")
                           : tr("%1 under arms").arg(number(soldiers));
    }

    template <class T>
    Panel* owned(FactionId T::* link, const QString& name, const QString& title, const QString& advice)
    {
        return section(title, links(name, title, advice, [=, this](const Faction& faction) {
                           return idsWhere(campaign().all<T>(), link, faction.id);
                       }));
    }

    void addSwatch(QLayout* layout, QString Faction::* member, const QString& value, const QString& spoken,
                   const Sketch::Draw& draw)
    {
        auto* swatch = named(new Swatch(draw), value, spoken);
        layout->addWidget(swatch);
        m_binding.onDisplay([=](const Faction& faction) { swatch->setChosen(faction.*member == value); });
        connect(swatch, &Swatch::clicked, this, [=, this] { m_binding.set(member, value); });
    }

    QWidget* colours()
    {
        QBoxLayout* line = row({}, 0);
        for (const QString& colour : factionColours()) {
            addSwatch(line, &Faction::colour, colour, tr("Colour %1").arg(line->count() + 1),
                      [colour](QPainter& painter, const QRectF& rect) { drawBox(painter, rect, 4, QColor(colour)); });
        }
        QPushButton* other = button(tr("Other…"), "otherColour");
        line->addSpacing(scaled(4));
        line->addWidget(other);
        connect(other, &QPushButton::clicked, this, [this] {
            if (const QColor colour = QColorDialog::getColor(colourOf(campaign(), m_binding.id()), this);
                colour.isValid())
                m_binding.set(&Faction::colour, colour.name());
        });
        return named(boxed(line), "colours", tr("Colour"));
    }

    QWidget* signs()
    {
        const QStringList spoken{tr("Tower"), tr("Sun"),  tr("Oak"), tr("Crown"), tr("Wave"),
                                 tr("Star"),  tr("Moon"), tr("Key"), tr("Flame"), tr("Arrow")};
        QBoxLayout* line = row({}, 0);
        for (const QString& emblem : emblems()) {
            addSwatch(line, &Faction::emblem, emblem, spoken.value(line->count(), emblem),
                      [=, this](QPainter& painter, const QRectF& rect) {
                          drawGlyph(painter, rect, "emblems/" + emblem, Theme::of(this).text);
                      });
        }
        return named(boxed(line), "emblems", tr("Emblem"));
    }
};

} // namespace

Page* factionPage(Workspace& workspace)
{
    return new FactionPage(workspace);
}

} // namespace wt
