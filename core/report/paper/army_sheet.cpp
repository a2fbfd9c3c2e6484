#include "core/report/paper/army_sheet.h"

#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/campaign/war/recovery.h"
#include "core/campaign/war/supply.h"

#include <QCoreApplication>

#include <span>

namespace wt {
namespace {

struct ArmyPaper {
    Q_DECLARE_TR_FUNCTIONS(ArmyPaper)
};

QString joined(QStringList parts, const QString& between = ", ")
{
    parts.removeAll(QString());
    return parts.join(between);
}

QString sizeText(const Campaign& campaign, int size)
{
    return size > 0 ? ArmyPaper::tr("%1 (%2)").arg(number(size),
                                                   sizeName(campaign.settings().sizes, size).section(u',', 0, 0))
                    : number(0);
}

QString sizeText(const Campaign& campaign, const Unit& unit)
{
    return sizeText(campaign, sizeOfUnits(campaign.settings().sizes, std::span(&unit, 1)));
}

QString trainingOf(const Unit& unit)
{
    QStringList all;
    for (const QString& training : unit.training)
        all << trainingName(training);
    return joined(all << (unit.monsters ? ArmyPaper::tr("monsters") : QString()));
}

QString whereIs(const Campaign& campaign, const Army& army)
{
    if (army.leg)
        return ArmyPaper::tr("%1 to %2").arg(campaign.nameOf(army.leg->from), campaign.nameOf(army.leg->to));
    return campaign.nameOf(army.place);
}

QString recoveryOf(const Campaign& campaign, const Wound& wound)
{
    const std::optional<Day> due = dueDayOf(campaign, wound);
    if (!due)
        return wound.untreated ? ArmyPaper::tr("Not until it is treated") : ArmyPaper::tr("After the battle");
    const QString date = campaign.calendar().text(*due);
    const int ob = bw::recoveryOb(wound.severity);
    return ob > 0 ? ArmyPaper::tr("Health test at Ob %1 on %2").arg(number(ob), date)
                  : ArmyPaper::tr("Heals on %1").arg(date);
}

Grid recoveryOf(const Campaign& campaign, const Army& army)
{
    Grid grid{{ArmyPaper::tr("Who"), ArmyPaper::tr("Wound"), ArmyPaper::tr("Since"), ArmyPaper::tr("Recovery")}};
    const Calendar& calendar = campaign.calendar();
    for (const Leader* leader : leadersOf(campaign, army.id)) {
        for (const Wound& wound : leader->wounds)
            grid << QStringList{leader->name, nameOf(wound.severity), calendar.text(wound.day),
                                recoveryOf(campaign, wound)};
    }
    if (const std::optional<Convalescence> mending = convalescenceOf(campaign, army)) {
        qint64 wounded = 0;
        for (const Unit& unit : army.units)
            wounded += unit.wounded;
        grid << QStringList{ArmyPaper::tr("Soldiers"),
                            ArmyPaper::tr("%1 wounded").arg(number(wounded)),
                            {},
                            ArmyPaper::tr("If supplied, the next return on %1 and the last on %2")
                                .arg(calendar.text(campaign.today() + mending->daysToNext),
                                     calendar.text(campaign.today() + mending->daysToLast))};
    }
    return grid;
}

void addNotes(std::vector<Fact>& facts, const QString& name, const Notes& notes)
{
    if (!notes.players.isEmpty())
        facts.push_back({name, notes.players});
    if (!notes.gm.isEmpty())
        facts.push_back({ArmyPaper::tr("%1, for the GM").arg(name), notes.gm});
}

void dropEmpty(std::vector<Fact>& facts)
{
    std::erase_if(facts, [](const Fact& fact) { return fact.text.isEmpty(); });
}

} // namespace

ArmySheet sheetOf(const Campaign& campaign, const Army& army)
{
    const int supplies = static_cast<int>(suppliesOf(campaign, army));
    ArmySheet sheet{
        .figures = {{ArmyPaper::tr("Commander"), campaign.nameOf(army.commander)},
                    {ArmyPaper::tr("Fit to fight"), number(soldiersOf(army.units))},
                    {ArmyPaper::tr("Size"), sizeText(campaign, sizeOf(campaign, army))},
                    {ArmyPaper::tr("Supplies"), ArmyPaper::tr("%n day(s)", nullptr, supplies)},
                    {ArmyPaper::tr("Where"), whereIs(campaign, army)}},
        .units = {{ArmyPaper::tr("Unit"), ArmyPaper::tr("Arm"), ArmyPaper::tr("Size"), ArmyPaper::tr("Training"),
                   ArmyPaper::tr("Sight"), ArmyPaper::tr("Fit"), ArmyPaper::tr("Wounded"), ArmyPaper::tr("Losses")}},
        .recovery = recoveryOf(campaign, army)};
    addNotes(sheet.notes, army.name, army.notes);
    for (const Unit& unit : army.units) {
        sheet.units << QStringList{unit.name,
                                   nameOf(unit.arm),
                                   sizeText(campaign, unit),
                                   trainingOf(unit),
                                   nameOf(unit.sight),
                                   number(unit.soldiers),
                                   unit.wounded > 0 ? number(unit.wounded) : QString(),
                                   {}};
        addNotes(sheet.notes, unit.name, unit.notes);
    }
    for (const Leader* leader : leadersOf(campaign, army.id))
        addNotes(sheet.notes, leader->name, leader->notes);
    return sheet;
}

QString standingOf(const Campaign& campaign, const Leader& leader)
{
    const Army* army = campaign.armies.find(leader.army);
    return joined({army && army->commander == leader.id ? ArmyPaper::tr("commander") : QString(),
                   leader.status != LeaderStatus::Active ? nameOf(leader.status) : QString(),
                   leader.player.isEmpty() ? QString() : ArmyPaper::tr("played by %1").arg(leader.player),
                   describePenalty(tally(leader.wounds))});
}

CardText cardTextOf(const Campaign& campaign, const Leader& leader, const std::vector<Talent>& talents)
{
    QStringList abilities;
    for (const bw::Ability& ability : leader.abilities.all())
        abilities << qs(ability.name) + QChar::Nbsp + qs(toString(ability.rating));
    const std::optional<int> hesitation = bw::hesitationOf(leader.hesitation, leader.abilities);
    CardText card{.title = leader.name,
                  .kind = joined({campaign.nameOf(leader.army), standingOf(campaign, leader)}),
                  .facts = {{ArmyPaper::tr("Wounds"), describe(tally(leader.wounds))},
                            {ArmyPaper::tr("Hesitation"), hesitation ? number(*hesitation) : QString()},
                            {ArmyPaper::tr("Abilities"), joined(abilities)}},
                  .listTitle = ArmyPaper::tr("After wounds")};
    dropEmpty(card.facts);
    for (const Talent& talent : talents)
        card.list.push_back({talent.action, talent.rating.isEmpty() ? QStringLiteral("–") : talent.rating});
    return card;
}

CardText cardTextOf(const Campaign& campaign, const Army& army, const Unit& unit)
{
    CardText card{.title = unit.name,
                  .kind = joined({army.name, nameOf(unit.arm)}),
                  .facts = {{ArmyPaper::tr("Size"), sizeText(campaign, unit)},
                            {ArmyPaper::tr("Training"), trainingOf(unit)},
                            {ArmyPaper::tr("Sight"), nameOf(unit.sight)},
                            {{}, unit.notes.players}},
                  .list = {{ArmyPaper::tr("Fit"), number(unit.soldiers)},
                           {ArmyPaper::tr("Wounded"), number(unit.wounded)},
                           {ArmyPaper::tr("Fielded"), {}},
                           {ArmyPaper::tr("Lost"), {}}}};
    dropEmpty(card.facts);
    return card;
}

} // namespace wt
