#include "core/systems/company/chart.h"

#include "core/base/text.h"
#include "core/systems/engine/words.h"

#include <QCoreApplication>

namespace wt::company {
namespace {

struct Chart {
    Q_DECLARE_TR_FUNCTIONS(Chart)
};

std::span<const Action> cards()
{
    static constexpr auto all = every<Action>();
    return std::span(all).first(cardCount);
}

QString cellOf(Action own, Action enemy)
{
    if (isVersus(own, enemy))
        return Chart::tr("Vs");
    if (own == Action::Advance || own == Action::Charge)
        return own == Action::Advance ? Chart::tr("Ob pos.") : Chart::tr("Ob 2+");
    return Chart::tr("Ob %1").arg(independentOb(own, enemy, 0, 0));
}

QString independentObOf(Action action)
{
    switch (action) {
    case Action::Advance:
        return Chart::tr("the position's value, at least 1 §");
    case Action::Charge:
        return Chart::tr("2 + the enemy's fortification");
    case Action::Flank:
        return Chart::tr("2 against Charge §, 3 against Rally");
    case Action::Rally:
        return Chart::tr("2 against Advance, 3 Charge, 4 Flank, otherwise 1");
    case Action::Withdraw:
        return Chart::tr("1 against Withdraw, 2 Hold, 3 Rally or Skirmish §");
    default:
        return number(independentOb(action, Action::Hesitate, 0, 0));
    }
}

QString listedSkills(const force::NameList& skills)
{
    QStringList names;
    std::ranges::transform(skills, std::back_inserter(names), qs);
    return names.join(u", ");
}

} // namespace

QString effectOf(Action action)
{
    return std::array{Chart::tr("Takes a position that nobody holds. A failure leaves the company with none."),
                      Chart::tr("Brings its fighters to blows, and tires the company."),
                      Chart::tr("Works round the enemy. A failure leaves the company with no position."),
                      Chart::tr("Stands fast, and strengthens its ground."),
                      Chart::tr("Puts heart back into the company."),
                      Chart::tr("Earns one special action."),
                      Chart::tr("Harries the enemy from a distance, and tires the company."),
                      Chart::tr("Falls back at a price to both companies, and fights on."),
                      Chart::tr("No roll. The enemy tests alone, at its lowest Ob.")}[static_cast<std::size_t>(action)];
}

QStringList menuTextOf(Action action)
{
    QStringList lines;
    for (const Option option : menuOf(action))
        lines << Chart::tr("%1s: %2").arg(number(priceOf(option)), words(rulebook(), option));
    return lines;
}

QString meetingOf(Action first, Action second)
{
    if (first == Action::Hesitate || second == Action::Hesitate)
        return first == second ? Chart::tr("Both hesitate, and nothing is rolled.") : effectOf(Action::Hesitate);
    return isVersus(first, second) ? Chart::tr("A versus test. The winner has the margin to spend.")
                                   : Chart::tr("Each rolls against its own Ob, and spends what it has over.");
}

Grid matrix()
{
    Grid rows{{Chart::tr("You \\ They")}};
    for (const Action own : cards()) {
        rows[0] << words(rulebook(), own);
        QStringList row{words(rulebook(), own)};
        for (const Action enemy : cards())
            row << cellOf(own, enemy);
        rows << row;
    }
    return rows;
}

Grid actionChart()
{
    Grid rows{{Chart::tr("Action"), Chart::tr("Company skills"), Chart::tr("Ob when alone"),
               Chart::tr("A success, and what it buys"), Chart::tr("Individual skills")}};
    const std::array<QString, cardCount> individual{
        Chart::tr("an instrument, Riding, Stealthy, Soldiering, Links"),
        Chart::tr("a weapon skill"),
        listedSkills(individualSkillsOf(Action::Flank)),
        {},
        {},
        {},
        Chart::tr("a missile, lance or riding skill"),
        Chart::tr("Stealthy, Inconspicuous, an instrument, Soldiering, Riding")};
    for (const Action action : cards()) {
        rows << QStringList{words(rulebook(), action), listedSkills(companySkillsOf(action)), independentObOf(action),
                            (effectOf(action) + u' ' + menuTextOf(action).join(u" · ")).trimmed(),
                            individual[static_cast<std::size_t>(action)]};
    }
    return rows;
}

Grid bonusChart()
{
    Grid rows{{Chart::tr("Bonus"), Chart::tr("Successes")}, {Chart::tr("Won contact"), number(contactBonus)}};
    for (const Bonus bonus : every<Bonus>()) {
        Flags<Bonus> alone;
        alone.set(bonus);
        const int worth = worthOf(bonus, alone);
        rows << QStringList{words(rulebook(), bonus), worth > 1 ? Chart::tr("%1 instead §").arg(worth) : number(worth)};
    }
    return rows;
}

QStringList procedure()
{
    return {Chart::tr("Form companies, each with its own characters, objective, disposition and script. Each faces one "
                      "enemy company. A spare one waits, and takes an opponent at the next exchange §."),
            Chart::tr("The defenders lay out named positions, worth 0 to 3 §."),
            Chart::tr("Contact is a versus test of Observation, with ties rolled again §, or the GM's word. Its winner "
                      "says whether there is a battle."),
            Chart::tr("Each company's leader rolls Command, Tactics or Strategy §. Add the bonuses, and take off "
                      "hardship §: that is its disposition, at least 1 §."),
            Chart::tr("Set fortifications and starting positions. Walls of strength 1 to 3 count as 1, up to 6 as 2, "
                      "and beyond as 3 §."),
            Chart::tr("Script three actions. For each volley reveal, roll, and spend the successes. Both sides' "
                      "purchases land together."),
            Chart::tr("Each leader § tests Forte at Ob 1, +2 for each Charge and +1 for each Skirmish. After a failure "
                      "the company may not open the next exchange with either."),
            Chart::tr("A company is beaten with no disposition, or no character in action. A side with no company "
                      "loses, and both at once is a draw §.")};
}

CardText cardTextOf(Action action)
{
    CardText card{words(rulebook(), action), rulebook().name(), {{Chart::tr("Effect"), effectOf(action)}}};
    if (action == Action::Hesitate)
        return card;
    card.facts.push_back({Chart::tr("Tests"), listedSkills(companySkillsOf(action))});
    if (!menuOf(action).empty())
        card.facts.push_back({Chart::tr("Buys"), menuTextOf(action).join(u" · ")});
    card.listTitle = Chart::tr("Against");
    for (const Action enemy : every<Action>())
        card.list.push_back({words(rulebook(), enemy), cellOf(action, enemy)});
    return card;
}

} // namespace wt::company
