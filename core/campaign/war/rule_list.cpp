#include "core/campaign/war/rule_list.h"

#include "core/campaign/campaign_json.h"

#include <QCoreApplication>

namespace wt {
namespace {

template <auto Member>
Rule toggle(const char* key, const char* label)
{
    return {json::field<Member>(key).always(), RuleForm::Switch, label};
}

template <auto Member>
Rule whole(const char* key, int least, int most, const char* label)
{
    return {json::field<Member>(key).within(least, most).always(), RuleForm::Whole, label};
}

template <auto Member>
Rule factor(const char* key, const char* label)
{
    return {json::field<Member>(key).within(0, 10).always(), RuleForm::Factor, label};
}

template <auto Member>
Rule share(const char* key, const char* label)
{
    return {json::field<Member>(key).within(0, 1).always(), RuleForm::Share, label};
}

} // namespace

const std::vector<RuleGroup>& allRules()
{
    using R = WarRules;
    static const std::vector<RuleGroup> all{
        {QT_TRANSLATE_NOOP("Phrases", "Time and tests"),
         {
             toggle<&R::strangersAtWar>("strangers_at_war",
                                        QT_TRANSLATE_NOOP("Phrases", "Factions are at war unless you say otherwise")),
             toggle<&R::offScreenBattles>(
                 "off_screen_battles",
                 QT_TRANSLATE_NOOP("Phrases", "Your own factions fight off-screen by themselves")),
             whole<&R::week>("week", 1, 100, QT_TRANSLATE_NOOP("Phrases", "Days in a week")),
             whole<&R::unknownDice>("unknown_dice", 1, 30,
                                    QT_TRANSLATE_NOOP("Phrases", "Dice for an ability that nobody has entered")),
             whole<&R::unknownHesitation>("unknown_hesitation", 0, 30,
                                          QT_TRANSLATE_NOOP("Phrases", "Hesitation where nobody has entered it")),
         }},
        {QT_TRANSLATE_NOOP("Phrases", "Marching"),
         {
             factor<&R::mountedPace>("mounted_pace", QT_TRANSLATE_NOOP("Phrases", "Days taken when all are mounted")),
             factor<&R::trainPace>("train_pace", QT_TRANSLATE_NOOP("Phrases", "With artillery or vehicles")),
             factor<&R::largePace>("large_pace", QT_TRANSLATE_NOOP("Phrases", "For a large army")),
             whole<&R::largeSize>("large_size", 1, 31, QT_TRANSLATE_NOOP("Phrases", "An army is large from size")),
             factor<&R::winterPace>("winter_pace", QT_TRANSLATE_NOOP("Phrases", "Setting out in winter")),
             factor<&R::forcedPace>("forced_pace", QT_TRANSLATE_NOOP("Phrases", "On a forced march")),
             whole<&R::forcedDays>("forced_days", 0, 365,
                                   QT_TRANSLATE_NOOP("Phrases", "Days that a forced march is felt for")),
             whole<&R::forcedPenalty>("forced_penalty", 0, 30,
                                      QT_TRANSLATE_NOOP("Phrases", "Disposition that it costs")),
             factor<&R::trailFactor>("trail_factor",
                                     QT_TRANSLATE_NOOP("Phrases", "Suggested days of a trail, against a road")),
             factor<&R::seaFactor>("sea_factor", QT_TRANSLATE_NOOP("Phrases", "Suggested days by sea, against a road")),
         }},
        {QT_TRANSLATE_NOOP("Phrases", "Supply"),
         {
             toggle<&R::supply>("supply", QT_TRANSLATE_NOOP("Phrases", "Armies and garrisons must eat")),
             whole<&R::carriedDays>("carried_days", 1, 10000,
                                    QT_TRANSLATE_NOOP("Phrases", "Days that an army carries")),
             whole<&R::supplyLineDays>("supply_line_days", 0, 1000,
                                       QT_TRANSLATE_NOOP("Phrases", "Longest supply line, in days")),
             whole<&R::forageOb>("forage_ob", 0, 30, QT_TRANSLATE_NOOP("Phrases", "Ob to forage")),
             whole<&R::winterForageOb>("winter_forage_ob", 0, 30,
                                       QT_TRANSLATE_NOOP("Phrases", "Ob to forage in winter")),
             whole<&R::forageDice>("forage_dice", 0, 30,
                                   QT_TRANSLATE_NOOP("Phrases", "Dice where no leader has Foraging")),
             share<&R::hungerLoss>("hunger_loss", QT_TRANSLATE_NOOP("Phrases", "Soldiers lost in a hungry week")),
             whole<&R::hungerPenalty>("hunger_penalty", 0, 30,
                                      QT_TRANSLATE_NOOP("Phrases", "Disposition that a hungry week costs")),
         }},
        {QT_TRANSLATE_NOOP("Phrases", "Sieges"),
         {
             whole<&R::storesDays>("stores_days", 0, 10000, QT_TRANSLATE_NOOP("Phrases", "Days of stores in a place")),
             whole<&R::storesRegained>("stores_regained", 0, 1000,
                                       QT_TRANSLATE_NOOP("Phrases", "Stores regained in a day of peace")),
             whole<&R::wallMendingDays>("wall_mending_days", 1, 10000,
                                        QT_TRANSLATE_NOOP("Phrases", "Days of peace to mend a point of wall")),
             toggle<&R::disease>("disease", QT_TRANSLATE_NOOP("Phrases", "Disease visits sieges")),
             share<&R::besiegerDisease>("besieger_disease",
                                        QT_TRANSLATE_NOOP("Phrases", "Besiegers that it takes in a week")),
             share<&R::garrisonDisease>("garrison_disease",
                                        QT_TRANSLATE_NOOP("Phrases", "Defenders that it takes in a week")),
             factor<&R::bombardOb>("bombard_ob", QT_TRANSLATE_NOOP("Phrases", "Ob to bombard, for each point of wall")),
             whole<&R::bombardDamage>("bombard_damage", 1, 10,
                                      QT_TRANSLATE_NOOP("Phrases", "Wall that a bombardment brings down")),
             whole<&R::mostRepairOb>("most_repair_ob", 1, 30, QT_TRANSLATE_NOOP("Phrases", "Highest Ob to repair")),
             whole<&R::mostLines>("most_lines", 1, 10, QT_TRANSLATE_NOOP("Phrases", "Strongest siege lines")),
             whole<&R::assaultVolleyDays>("assault_volley_days", 1, 365,
                                          QT_TRANSLATE_NOOP("Phrases", "Days in a volley of a long assault")),
         }},
        {QT_TRANSLATE_NOOP("Phrases", "Casualties"),
         {
             toggle<&R::casualties>("casualties", QT_TRANSLATE_NOOP("Phrases", "The aftermath proposes casualties")),
             factor<&R::driveOffWinner>("drive_off_winner",
                                        QT_TRANSLATE_NOOP("Phrases", "Drive Off: winners hurt, for the share lost")),
             factor<&R::driveOffLoser>("drive_off_loser",
                                       QT_TRANSLATE_NOOP("Phrases", "Drive Off: losers hurt, for the share lost")),
             factor<&R::captureWinner>("capture_winner",
                                       QT_TRANSLATE_NOOP("Phrases", "Capture: winners hurt, for the share lost")),
             factor<&R::captureLoser>("capture_loser",
                                      QT_TRANSLATE_NOOP("Phrases", "Capture: losers hurt, for the share lost")),
             factor<&R::killWinner>("kill_winner",
                                    QT_TRANSLATE_NOOP("Phrases", "Kill: winners hurt, for the share lost")),
             share<&R::killDead>("kill_dead", QT_TRANSLATE_NOOP("Phrases", "Kill: losers who die")),
             share<&R::totalVictory>("total_victory", QT_TRANSLATE_NOOP("Phrases", "Hurt in a total victory")),
             share<&R::pyrrhicVictory>("pyrrhic_victory", QT_TRANSLATE_NOOP("Phrases", "Hurt in a pyrrhic victory")),
             share<&R::defeat>("defeat", QT_TRANSLATE_NOOP("Phrases", "Hurt in a defeat")),
             share<&R::rout>("rout", QT_TRANSLATE_NOOP("Phrases", "Hurt in a rout")),
             share<&R::deadOfHurt>("dead_of_hurt", QT_TRANSLATE_NOOP("Phrases", "The hurt who die")),
         }},
        {QT_TRANSLATE_NOOP("Phrases", "Recovery"),
         {
             whole<&R::recoveryWeeks>("recovery_weeks", 1, 100,
                                      QT_TRANSLATE_NOOP("Phrases", "Supplied weeks for the wounded to return")),
             share<&R::woundedStep>("wounded_step",
                                    QT_TRANSLATE_NOOP("Phrases", "Wounded soldiers tell at the muster for each")),
             whole<&R::woundedPenalty>("wounded_penalty", 0, 30,
                                       QT_TRANSLATE_NOOP("Phrases", "Disposition that each such share costs")),
             whole<&R::superficialDays>("superficial_days", 1, 10000,
                                        QT_TRANSLATE_NOOP("Phrases", "Days to heal a superficial wound")),
             whole<&R::lightDays>("light_days", 1, 10000, QT_TRANSLATE_NOOP("Phrases", "Days to heal a light wound")),
             whole<&R::midiDays>("midi_days", 1, 10000, QT_TRANSLATE_NOOP("Phrases", "Days to heal a midi wound")),
             whole<&R::severeDays>("severe_days", 1, 10000,
                                   QT_TRANSLATE_NOOP("Phrases", "Days to heal a severe wound")),
             whole<&R::traumaticDays>("traumatic_days", 1, 10000,
                                      QT_TRANSLATE_NOOP("Phrases", "Days to heal a traumatic wound")),
             whole<&R::mortalDays>("mortal_days", 1, 10000,
                                   QT_TRANSLATE_NOOP("Phrases", "Days to heal a mortal wound")),
         }},
    };
    return all;
}

QString RuleGroup::title() const
{
    return QCoreApplication::translate("Phrases", untranslated);
}

QString Rule::label() const
{
    return QCoreApplication::translate("Phrases", untranslated);
}

QJsonValue Rule::valueIn(const WarRules& rules) const
{
    return field.write(&rules, true);
}

const json::Fields& json::schema(Tag<WarRules>)
{
    static const Fields all = [] {
        Fields fields;
        for (const RuleGroup& group : allRules()) {
            for (const Rule& rule : group.rules)
                fields.push_back(rule.field);
        }
        return fields;
    }();
    return all;
}

} // namespace wt
