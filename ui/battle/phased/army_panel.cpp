#include "ui/battle/phased/army_panel.h"

#include "core/rules/phased/figures.h"
#include "ui/battle/phased/tracks.h"

namespace wt::phased {

ArmyPanel::ArmyPanel(const Seat& seat, int side)
    : m_seat(seat), m_side(side), m_name(Label::heading({}, 1.75)), m_detail(new Label({}, Tone::Muted)),
      m_damage(new Label), m_health(new Label({}, Tone::Muted)),
      m_track(named(new PictureView, QStringLiteral("track%1").arg(side), tr("Damage track"))),
      m_figures(named(new ChipBar, QStringLiteral("figures%1").arg(side), tr("Its figures now")))
{
    m_damage->setObjectName(QStringLiteral("damage%1").arg(side));
    m_damage->setFont(bodyFont(2.6, QFont::Bold));
    m_health->setFont(bodyFont(1.3));
    m_health->setAlignment(Qt::AlignBottom);
    m_health->setContentsMargins(0, 0, 0, scaled(7));
    for (Label* label : {m_name, m_detail})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_figures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    fill(this,
         column({row({{column({m_name, m_detail}, 0), 1}, m_damage, m_health}, 6), {m_track, 5}, {m_figures, 4}}, 6),
         14, 8);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void ArmyPanel::refresh()
{
    const Position& now = m_seat.fight().now();
    const auto& terms = now.footing.terms.as<Terms>();
    const Block& block = terms.sides[m_side].block;
    const Army army = now.state.as<State>().armies[m_side];
    const QColor colour = m_seat.colourOf(m_side);
    QStringList detail{terms.attacker == m_side ? tr("Attacking") : tr("Defending"), qs(block.commander),
                       qs(block.troops)};
    detail.removeAll(QString());
    setStripe(colour);
    m_name->setText(m_seat.nameOf(m_side));
    m_detail->setText(detail.join(u" · "));
    m_damage->setText(number(army.damage));
    m_damage->setColour(colour);
    m_damage->setToolTip(tr("Damage taken, against its Health."));
    m_health->setText(tr("damage of %1").arg(number(block.health)));
    m_track->setPicture(
        [=, health = block.health](QPainter& painter, const QRectF& rect, const Theme& theme) {
            drawDamageTrack(painter, rect, theme, health, army, colour);
        },
        spokenArmy(m_seat.nameOf(m_side), block.health, army));
    m_figures->setChips(figures());
}

QList<Chip> ArmyPanel::figures() const
{
    const Position& now = m_seat.fight().now();
    const auto& terms = now.footing.terms.as<Terms>();
    const auto& state = now.state.as<State>();
    const Block& block = terms.sides[m_side].block;
    const Army& army = state.armies[m_side];
    const Figures figures({now.sides(), terms}, state, m_side);
    QList<Chip> chips;
    Referee::Ask ask;
    const auto add = [&](const QString& text, int change, const QString& base = {}) {
        QStringList parts{base};
        for (const Saying& term : ask.terms())
            parts << words(rulebook(), term);
        parts.removeAll(QString());
        chips << Chip{text, change > 0 ? Tone::Good : change < 0 ? Tone::Bad : Tone::Text, parts.join(u'\n')};
        ask = {};
    };
    const Blow blow = figures.blow(ask, 0);
    add(tr("%1 × attack %2").arg(number(figures.attacks()), qs(toString(blow.pool))), 0);
    QStringList damage{tr("Damage %1").arg(block.damage)};
    figures.forEach([&](const Modifier& modifier) {
        if (modifier.reach != Reach::Extra && (modifier.damage != 0 || modifier.damageIs != 0))
            damage << (modifier.damageIs != 0 ? number(modifier.damageIs) : signedNumber(modifier.damage)) + u' ' +
                          qs(modifier.name);
    });
    if (army.boons.has(Boon::Shock3))
        damage << words(rulebook(), Boon::Shock3);
    add(tr("Damage %1").arg(blow.damage), blow.damage - block.damage, damage.join(u'\n'));
    const int defence = figures.defence(ask);
    add(tr("CD %1").arg(defence), defence - block.defence, tr("CD %1").arg(block.defence));
    const int armour = figures.armour(ask);
    add(tr("AR %1").arg(armour), armour - block.armour, tr("AR %1").arg(block.armour));
    const QString morale = qs(toString(figures.pool(ask, Test::Morale)));
    const std::optional<int> tn = moraleTn(block, army);
    add(tn ? tr("Morale %1 at TN %2").arg(morale, number(*tn)) : tr("Morale %1").arg(morale), tn ? -1 : 0);
    for (const QString& boon : boonsOf(army))
        chips << Chip{boon, Tone::Accent};
    if (terms.heroSide() == m_side && (state.heroInFront || state.heroDamage > 0))
        chips << Chip{tr("%1: %2 damage").arg(qs(terms.scenario.hero.name), number(state.heroDamage)), Tone::Muted,
                      tr("The horse: %1 damage").arg(state.horseDamage)};
    return chips;
}

} // namespace wt::phased
