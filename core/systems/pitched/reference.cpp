#include "core/systems/pitched/reference.h"

#include "core/base/markdown.h"
#include "core/base/text.h"
#include "core/campaign/terms.h"
#include "core/rules/pitched/volley_end.h"
#include "core/systems/pitched/words.h"

#include <QCoreApplication>

namespace wt::pitched {
namespace {

class Reference {
    Q_DECLARE_TR_FUNCTIONS(Reference)

public:
    explicit Reference(const Customs& customs) : m_customs(customs)
    {
        page.heading(1, tr("Pitched Battle"));
        page.paragraph(tr("Each side musters a disposition, then scripts three volleys at a time in secret, until one "
                          "side has none left or leaves the field. § marks a ruling: War Table's reading where the "
                          "original rules are silent or disagree."));
        matrix();
        actions();
        volley();
        results();
        muster();
        light();
        dice();
        wounds();
        ending();
        houseRules();
    }

    Markdown page;

private:
    void matrix()
    {
        page.heading(2, tr("Who rolls"));
        QList<QStringList> rows{{tr("You \\ They")}};
        for (const Action own : cards) {
            rows[0] << nameOf(own);
            QStringList row{nameOf(own)};
            for (const Action enemy : cards)
                row << nameOf(meetingOf(own, enemy));
            rows << row + QStringList{nameOf(meetingOf(own, Action::Hesitate))};
        }
        rows[0] << nameOf(Action::Hesitate);
        page.table(rows);
        page.paragraph(
            tr("Find your action's row. Std is rolled alone. Ob 1 is rolled alone for one success less. Vs is a versus "
               "test. Auto needs no roll. A dash is no roll and no effect. Ritual is rolled against everything §."));
    }

    void actions()
    {
        page.heading(2, tr("The actions"));
        const Tables& tables = m_customs.tables;
        QList<QStringList> rows{{tr("Action"), tr("Tested with"), tr("Unit bonus"), tr("FoRKs and help"), tr("Suits")}};
        const std::array suits{tr("captains, constables, sergeants"),
                               tr("bannermen, chaplains, war wizards, engineers"),
                               tr("veterans, and anyone with high Steel"),
                               tr("constables, engineers, quartermasters"),
                               tr("captains, thinkers, knights"),
                               tr("veterans and scouts"),
                               tr("nobles, bishops, magnates"),
                               tr("priests, wizards, physicians, musicians")};
        for (const Action action : cards) {
            const std::size_t i = indexOf(action);
            rows << QStringList{tr("%1 (%2)").arg(nameOf(action), nameOf(kindOf(action))),
                                listedNames(tables.abilities[i]), unitBonusOf(action, tables),
                                listedNames(tables.aids[i]), suits[i]};
        }
        page.table(rows);
        page.paragraph(tr("The lists are guides: any ability that fits may be rolled. The unit bonus needs the "
                          "training in every soldier fielded."));
    }

    void volley()
    {
        page.heading(2, tr("A volley"));
        page.steps({tr("Turn both cards over. A side that must hesitate loses its card and fields nobody."),
                    tr("Each leader names troops, ability and bonus dice. All but Coerce and Ritual need at least one "
                       "soldier §. A Counterattack splits its dice now."),
                    tr("Roll. Both results land together, from the state as the volley began. A Ritual waits for the "
                       "enemy's result."),
                    tr("Apply wounds, wear and hesitation, and see whether the battle is over.")});
        page.bullets({tr("Dice: the exponent less wounds, plus bonus and carried dice. Add the deployed size for the "
                         "unit bonus, 2 for a Flank, 1 for monsters in an Attack or Flank, and the walls for a Defend "
                         "in a versus test."),
                      tr("Deployed size: the least of the troops' size, the army's size and current disposition. A "
                         "detachment has the size of its own heads, but never more than its unit's. Fielding every "
                         "soldier counts as the whole army, whatever the cap §."),
                      tr("Penalty: exhaustion, light, superficial wounds and carried Ob. The net is the successes less "
                         "the penalty, and never below 0 §. At a fixed Ob, the penalty raises the Ob instead."),
                      tr("Exhaustion: +1 Ob for each earlier volley of this exchange in which the most tired soldier "
                         "was fielded §. Detachments draw on the freshest."),
                      tr("Carried dice and Ob are used up by the side's next action, rolled or not. They outlast a "
                         "hesitation and the end of an exchange §."),
                      tr("Any test may follow a small spell or prayer, up to Ob 5. The GM may rule that its failure "
                         "makes the side hesitate.")});
    }

    void results()
    {
        page.heading(2, tr("What a roll does"));
        page.table(
            {{tr("Action"), tr("Result")},
             {tr("Attack, Flank, Feint"),
              tr("Alone, the enemy loses the net. In a versus test it loses the margin, but a Flank that beats a "
                 "Defend deals its whole net. Whoever flanks hesitates in the next volley. A Flank by Sorcery that "
                 "fails may bring a mishap.")},
             {nameOf(Action::Counterattack),
              tr("At least one die goes to defence, before the unit bonus. Wounds come off once, before the split §, "
                 "and the penalty touches both pools. Against Attack or Flank the attack pool always lands. Against "
                 "Defend it lands only if the defence pool wins §.")},
             {nameOf(Action::Defend),
              tr("Ahead or level, it stops the other action. Ahead, the enemy also carries +1 Ob for each 2 of the "
                 "margin, rounded up. Behind, the enemy carries +1D. A 1 on the wall dice wears the walls if the enemy "
                 "rolled any success §. Rolled alone, it repairs 1 strength at Ob = strength + 1, at most 5 §.")},
             {nameOf(Action::Retreat),
              tr("Wins a tie, except against Defend §. A win with the whole army ends the battle, as do two whole-army "
                 "Retreats §. It always gives up the walls, and concedes if they were the objective.")},
             {nameOf(Action::Coerce),
              tr("Alone it needs Ob 4 or more, and against a hesitating side it adds that side's army size less its "
                 "disposition. It wins a tie only with a Feint. Success takes 1, and the enemy's commander tests Steel "
                 "at Hesitation + the margin, or loses the shortfall too and hesitates. Failure gives the enemy the "
                 "margin as dice, on top of its own gains §.")},
             {nameOf(Action::Ritual),
              tr("Ob 3, unless the side is already broken. A pass restores the margin and carries +1D. A failure "
                 "carries its margin as Ob. A spell may take its place, at the GM's Ob and with the GM's effect.")}});
    }

    void muster()
    {
        page.heading(2, tr("Terms and muster"));
        page.paragraph(tr("Each side names an intent and its stakes, and may parley. A set-piece battle can be "
                          "declined. Walking away from any other is a surrender."));
        page.bullets(
            {tr("Starting disposition is the army's size, plus the commander's Strategy successes, provisions, the "
                "fortification held, extras and any adjustment. It is at least 1, and is never exceeded."),
             tr("Size is the highest row reached §. Units together have the size of their summed heads, or of their "
                "largest unit if that is more §."),
             tr("Provisions: one Logistics or Resources test, for a size up to the army's. A pass adds that size. "
                "Failed Resources are taxed 1D if routine, 2D if difficult, and the margin if challenging."),
             tr("Extras, such as a speech or a feast, test at the army's most common Hesitation. Each pass adds 1 and "
                "its margin."),
             tr("A day's works test Fortifications or Rude Carpentry at Ob = their strength, up to 5. With more time, "
                "Resources can buy stronger ones. Only the strongest counts §.")});
        const SizeTable& sizes = m_customs.tables.sizes;
        QList<QStringList> rows{{tr("Size"), tr("Symbol"), tr("Name"), tr("From"), tr("Provisions Ob")}};
        for (int size = 1; size <= std::ssize(sizes); ++size)
            rows << QStringList{number(size), sizeSymbol(sizes, size), sizeName(sizes, size),
                                number(sizes[size - 1].from), number(sizes[size - 1].provisionsOb)};
        page.table(rows);
        rows = {{tr("Strength"), tr("Fortification")}};
        for (int strength = 1; strength <= mostFortStrength; ++strength)
            rows << QStringList{number(strength), fortName(strength)};
        page.table(rows);
    }

    void light()
    {
        page.heading(2, tr("Time and light"));
        page.table({{tr("A volley is"), tr("The phase changes"), tr("Night falls")},
                    {nameOf(Scale::Day), tr("with each volley"), tr("after each exchange")},
                    {nameOf(Scale::Hours), tr("with each exchange"), tr("after every third exchange §")},
                    {nameOf(Scale::Days), tr("never, and light costs nothing §"), tr("after each volley")}});
        QList<QStringList> rows{
            {tr("Ob penalty")}, {tr("Day sight: Attack and Flank")}, {tr("Night sight: every action")}};
        for (const Phase phase : {Phase::Morning, Phase::Afternoon, Phase::Evening, Phase::Night}) {
            rows[0] << nameOf(phase);
            rows[1] << number(sightPenalty(Sight::Day, Action::Attack, phase));
            rows[2] << number(sightPenalty(Sight::Night, Action::Attack, phase));
        }
        page.table(rows);
        page.paragraph(tr("The worst penalty among those fielded counts, or among the whole army if nobody is §. The "
                          "GM may ease it."));
    }

    void dice()
    {
        page.heading(2, tr("Dice"));
        page.bullets(
            {tr("Black dice succeed on 4, grey on 3 and white on 2. In an open-ended test each 6 adds a die. Steel, "
                "Faith, Sorcery and their like always are, and an ability marked ! is too."),
             tr("A FoRK adds 1D, or 2D from exponent 7. Help adds 1D, or 2D from exponent 5."),
             tr("Persona adds 1D a point, up to 3. Each of up to 2 Deeds points adds the exponent, after wounds §, or "
                "rerolls the failures. Fate, once, opens the 6s, or rerolls one failure if they were open."),
             tr("The untrained roll the skill's root stat and take no FoRKs. A fixed Ob doubles; otherwise successes "
                "are halved. A root of two stats is their average, in the darker shade §. A skill entered at 0 is "
                "untrained §."),
             tr("A test earned is challenging if its Ob exceeds the dice, leaving out artha. In a versus test the Ob "
                "is the enemy's successes plus one's penalty, and in a roll with no Ob it is 1 plus the penalty §.")});
    }

    void wounds()
    {
        page.heading(2, tr("Wounds"));
        page.paragraph(tr("An Attack or Flank that takes disposition from an aggressive or defensive action wounds "
                          "that action's leader, by the points really lost §. It counts from the next volley."));
        QList<QStringList> rows{{tr("Lost"), tr("Wound"), tr("Costs"), tr("Health Ob")}};
        for (int lost = 2; lost == 2 || woundFor(lost, m_customs.rules) != woundFor(lost - 1, m_customs.rules);
             lost += 2) {
            const bw::Severity severity = *woundFor(lost, m_customs.rules);
            bw::Wounds one;
            one[severity] = 1;
            const bool isWorst = woundFor(lost + 2, m_customs.rules) == severity;
            rows << QStringList{isWorst ? tr("%1 or more").arg(lost) : tr("%1–%2").arg(lost).arg(lost + 1),
                                wt::nameOf(severity), describePenalty(one),
                                recoveryOb(severity) > 0 ? number(recoveryOb(severity)) : tr("none")};
        }
        page.table(rows);
        page.bullets({tr("Every three superficial wounds cost 1D, and any left over +1 Ob §. Wounds never touch "
                         "Health, Circles or Resources §, and a Steel test against Hesitation ignores the +1 Ob §."),
                      tr("A leader can shrug off the +1 Ob (Health Ob 2, or Fate) or grit their teeth against one lost "
                         "die (Health Ob 4, or Persona), until nightfall §."),
                      tr("At nightfall superficial wounds heal, and each light wound may test Health. No night falls "
                         "on a battle that has just ended §."),
                      tr("A mortal wound kills, unless a Persona point is spent to live."),
                      tr("A stat at 0 incapacitates. The log warns, and the GM decides §. If the commander falls, the "
                         "next leader takes over §.")});
    }

    void ending()
    {
        page.heading(2, tr("The end, and the spoils"));
        page.paragraph(tr("Between exchanges there may be scenes, a truce, a concession, a flight or a duel of "
                          "champions. Reinforcements restore the rise in army size, at least 1, up to the start §."));
        page.steps({tr("If both sides are at 0, nobody wins."), tr("A side at 0 loses."),
                    tr("A side that concedes, or loses the duel, loses."),
                    tr("Otherwise the side that has lost more points loses. Equal losses are a draw §.")});
        page.table({{tr("Intent"), tr("Spoils, with those above")},
                    {nameOf(Intent::DriveOff),
                     tr("The staked land, in the share (winner's final − loser's final) ÷ winner's start §.")},
                    {nameOf(Intent::Capture), tr("Prisoners or the place. Funds of half the loser's loss, and half "
                                                 "that in Cash for each soldier, rounded down §.")},
                    {nameOf(Intent::Kill), tr("Most of the losers die, and their walls are razed. The winner's troops "
                                              "are hurt in the share of its own loss, and a quarter of those die.")}});
        page.paragraph(tr("A winner who escaped or slipped away takes nothing §. Any other owes a compromise that "
                          "grows with its own loss."));
    }

    void houseRules()
    {
        const HouseRules& rules = m_customs.rules;
        page.heading(2, tr("This campaign's house rules"));
        page.bullets(
            {rules.mortalWounds ? tr("A loss of 12 or more is a mortal wound.") : tr("No wound in battle is mortal."),
             rules.fortWear == FortWear::Each ? tr("Each 1 on the wall dice costs a point of strength.")
                                              : tr("Walls lose at most one point in a test."),
             rules.freeEscape ? tr("A whole-army Retreat also escapes a Counterattack, Feint, Ritual or Retreat.")
                              : tr("A Retreat that is not rolled does not escape.")});
    }

    const Customs& m_customs;
};

} // namespace

QString referenceFor(const Customs& customs)
{
    return Reference(customs).page.text();
}

} // namespace wt::pitched
