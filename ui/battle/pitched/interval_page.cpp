#include "ui/battle/pitched/interval_page.h"

#include "core/base/text.h"
#include "core/rules/common/names.h"
#include "core/rules/pitched/sources.h"
#include "core/rules/pitched/trials.h"
#include "core/systems/pitched/log.h"
#include "core/systems/pitched/words.h"
#include "ui/battle/card_pair.h"
#include "ui/battle/pitched/attempt_dialog.h"
#include "ui/battle/pitched/card_faces.h"
#include "ui/battle/pitched/ending_dialog.h"
#include "ui/battle/pitched/ruling_dialog.h"
#include "ui/battle/pitched/side_summary.h"
#include "ui/battle/text_block.h"

namespace wt::pitched {
namespace {

/// What the GM has to enter after that step, if anything.
std::optional<RulingKind> effectDueAfter(const Step& step)
{
    const Volley* volley = std::get_if<Volley>(&step.orders);
    if (!volley)
        return std::nullopt;
    for (const Event& event : step.report.events) {
        const Order& order = (*volley)[event.side];
        if (event.what == Happening::SpellPassed || event.what == Happening::SpellFailed)
            return RulingKind::Spell;
        if (event.what == Happening::Missed && order.action == Action::Flank && sameName(order.test.ability, "Sorcery"))
            return RulingKind::Mishap;
    }
    return std::nullopt;
}

} // namespace

IntervalPage::IntervalPage(const Seat& seat)
    : Page(seat), m_title(Label::heading({})), m_next(primaryButton({}, "next")), m_cards(new CardPair),
      m_effect(button({}, "effect")), m_wounds(button({}, "wounds")), m_scene(button(tr("Scene…"), "scene")),
      m_end(button(tr("End the battle…"), "endBattle"))
{
    QBoxLayout* sides = row({}, 18);
    QBoxLayout* offers = row({m_effect, m_wounds, m_scene, m_end, stretch});
    for (const int s : bothSides) {
        m_changes[s] = new Label;
        m_changes[s]->setObjectName(QStringLiteral("change%1").arg(s));
        m_stories[s] = new TextBlock(Tone::Text);
        m_stories[s]->setAlignment(Qt::AlignTop);
        m_changes[s]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        sides->addLayout(column({m_changes[s], {m_stories[s], 1}}, 4), 1);
        m_unlock[s] = button(
            tr("Unlock %1").arg(noMnemonic(fontMetrics().elidedText(seat.nameOf(s), Qt::ElideRight, scaled(110)))),
            QStringLiteral("unlock%1").arg(s));
        offers->addWidget(m_unlock[s]);
        connect(m_unlock[s], &QPushButton::clicked, this,
                [this, s] { this->seat().act([&](Umpire& umpire) { umpire.unlock(s); }); });
    }
    sides->insertWidget(1, m_cards);
    fill(this, column({row({{m_title, 1}, m_next}), {sides, 1}, offers}), 14, 10);

    connect(m_next, &QPushButton::clicked, this, &IntervalPage::advance);
    connect(m_effect, &QPushButton::clicked, this, [this] { askForRuling(this->seat(), m_effectKind, this); });
    connect(m_wounds, &QPushButton::clicked, this, [this] { askForAttempt(this->seat(), this); });
    connect(m_scene, &QPushButton::clicked, this, [this] { askForRuling(this->seat(), RulingKind::Scene, this); });
    connect(m_end, &QPushButton::clicked, this, [this] { askForEnding(this->seat(), this); });
}

void IntervalPage::refresh()
{
    const State& state = seat().state();
    m_next->setText(seat().moment() == Moment::Reveal ? tr("Reveal volley %1 (Enter)").arg(state.volley + 1)
                                                      : tr("Script exchange %1 (Enter)").arg(state.exchange() + 1));
    const bool isFreshlyScripted = state.slot() == 0 && exchangeOnTable(seat().fight()) == state.exchange();
    if (const std::optional<int> last = seat().fight().stepOfVolley(state.volley - 1); last && !isFreshlyScripted) {
        showLastVolley(*last);
    } else {
        m_cards->setCards({CardFace{.colour = seat().colourOf(0)}, CardFace{.colour = seat().colourOf(1)}});
        m_title->setText(tr("Exchange %1 is ready").arg(state.exchange() + 1));
        for (const int s : bothSides) {
            m_changes[s]->setText(seat().table().habits[s].onPaper ? tr("%1 scripts on paper").arg(seat().nameOf(s))
                                                                   : tr("%1 is ready").arg(seat().nameOf(s)));
            m_stories[s]->setText(
                openingLines(seat().setup()).at(s + 1).text + u'\n' +
                tr("It stands at %1 of %2.").arg(state.sides[s].disposition).arg(state.sides[s].start));
        }
    }
    for (const int s : bothSides)
        m_changes[s]->setColour(seat().colourOf(s));
    showOffers();
}

void IntervalPage::showLastVolley(int step)
{
    const Fight& fight = seat().fight();
    std::vector<LogLine> lines;
    fight.forEachStep(step, [&](int index, const Setup& setup) {
        if (index == step)
            lines = linesOf(setup, fight.stateBefore(step), fight.step(step));
    });
    const auto card = [&](int s) {
        return faceOf(actionIn(std::get<Volley>(fight.step(step).orders), fight.stateBefore(step), s));
    };
    m_cards->setCards({card(0), card(1)});
    m_title->setText(lines.front().text);
    for (const int s : bothSides) {
        const int change = fight.step(step).state.sides[s].disposition - fight.stateBefore(step).sides[s].disposition;
        const QString pattern = change < 0   ? tr("%1 loses %2")
                                : change > 0 ? tr("%1 regains %2")
                                             : tr("%1 loses nothing");
        m_changes[s]->setText(filled(pattern, {seat().nameOf(s), number(std::abs(change))}));
        QStringList story;
        for (const LogLine& line : lines) {
            if (line.side == s && line.kind != LineKind::Aside)
                story << line.text;
        }
        m_stories[s]->setText(story.join(story.size() > 6 ? u' ' : u'\n'));
    }
}

void IntervalPage::showOffers()
{
    const Fight& fight = seat().fight();
    const State& state = seat().state();
    const std::optional<RulingKind> due = effectDueAfter(fight.step(fight.stepCount() - 1));
    m_effectKind = due.value_or(m_effectKind);
    m_effect->setVisible(due.has_value());
    m_effect->setText(due == RulingKind::Spell ? tr("Enter the spell's effect…") : tr("Enter a mishap…"));

    const auto anyMay = [&](Purpose purpose) {
        return std::ranges::any_of(state.sides, [&](const SideState& side) {
            return std::ranges::any_of(side.leaders,
                                       [&](const LeaderState& leader) { return mayAttempt(leader, purpose); });
        });
    };
    m_wounds->setText(anyMay(Purpose::HealLight)                                ? tr("Heal a light wound…")
                      : anyMay(Purpose::ShrugOff) || anyMay(Purpose::GritTeeth) ? tr("Shrug off a wound…")
                                                                                : tr("Spell or prayer…"));
    m_scene->setVisible(state.slot() == 0);
    m_end->setVisible(state.slot() == 0);
    for (const int s : bothSides)
        m_unlock[s]->setVisible(seat().table().script(state.exchange(), s).locked && !seat().table().habits[s].onPaper);
}

void IntervalPage::takeFocus()
{
    m_next->setFocus();
}

void IntervalPage::advance()
{
    if (seat().moment() == Moment::Reveal)
        seat().act([](Umpire& umpire) { umpire.reveal(); });
    else
        emit scriptingRequested();
}

void IntervalPage::resizeEvent(QResizeEvent*)
{
    const qreal growth = std::clamp(height() / qreal(scaled(280)), 1.0, 1.45);
    m_cards->setFixedWidth(width() * 23 / 100);
    for (const int s : bothSides) {
        m_changes[s]->setFont(bodyFont(1.6 * growth, QFont::Bold));
        m_stories[s]->setFont(bodyFont(growth));
    }
}

} // namespace wt::pitched
