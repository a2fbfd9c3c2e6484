<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Advance</name>
    <message numerus="yes">
        <source>The calendar waits for you to settle %n matter(s).</source>
        <translation>
            <numerusform>The calendar waits for you to settle %n matter.</numerusform>
            <numerusform>The calendar waits for you to settle %n matters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing will need you in the next %n day(s). Give an army its orders, or advance to a date.</source>
        <translation>
            <numerusform>Nothing will need you in the next %n day. Give an army its orders, or advance to a date.</numerusform>
            <numerusform>Nothing will need you in the next %n days. Give an army its orders, or advance to a date.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AdvanceDialog</name>
    <message numerus="yes">
        <source>%n day(s), to %1</source>
        <translation>
            <numerusform>%n day, to %1</numerusform>
            <numerusform>%n days, to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ArmyCard</name>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln day</numerusform>
            <numerusform>%Ln days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ArmyPaper</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BattalionReference</name>
    <message numerus="yes">
        <source>Needs %n hit(s)</source>
        <translation>
            <numerusform>Needs %n hit</numerusform>
            <numerusform>Needs %n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A turn takes %n minute(s), and holds three turns of personal combat.</source>
        <translation>
            <numerusform>A turn takes %n minute, and holds three turns of personal combat.</numerusform>
            <numerusform>A turn takes %n minutes, and holds three turns of personal combat.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message numerus="yes">
        <source>A year has %Ln day(s).</source>
        <translation>
            <numerusform>A year has %Ln day.</numerusform>
            <numerusform>A year has %Ln days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CampaignCommands</name>
    <message numerus="yes">
        <source>Advanced %n day(s), to %1.</source>
        <translation>
            <numerusform>Advanced %n day, to %1.</numerusform>
            <numerusform>Advanced %n days, to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Captives</name>
    <message numerus="yes">
        <source>%Ln soldier(s) of %1</source>
        <translation>
            <numerusform>%Ln soldier of %1</numerusform>
            <numerusform>%Ln soldiers of %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CareerPage</name>
    <message numerus="yes">
        <source>%Ln battle(s)</source>
        <translation>
            <numerusform>%Ln battle</numerusform>
            <numerusform>%Ln battles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wound(s)</source>
        <translation>
            <numerusform>%Ln wound</numerusform>
            <numerusform>%Ln wounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captured %Ln time(s)</source>
        <translation>
            <numerusform>Captured %Ln time</numerusform>
            <numerusform>Captured %Ln times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClockScreen</name>
    <message numerus="yes">
        <source>Field about %n foe(s).</source>
        <translation>
            <numerusform>Field about %n foe.</numerusform>
            <numerusform>Field about %n foes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DecisionDialog</name>
    <message numerus="yes">
        <source>Walls %1, stores for %n day(s)</source>
        <translation>
            <numerusform>Walls %1, stores for %n day</numerusform>
            <numerusform>Walls %1, stores for %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Engage</name>
    <message numerus="yes">
        <source>Those who stay are drawn evenly from its %Ln soldier(s), and keep the garrison out of the battle.</source>
        <translation>
            <numerusform>Those who stay are drawn evenly from its %Ln soldier, and keep the garrison out of the battle.</numerusform>
            <numerusform>Those who stay are drawn evenly from its %Ln soldiers, and keep the garrison out of the battle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fight it out over weeks: a volley or turn takes %n day(s)</source>
        <translation>
            <numerusform>Fight it out over weeks: a volley or turn takes %n day</numerusform>
            <numerusform>Fight it out over weeks: a volley or turn takes %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EngineWords</name>
    <message numerus="yes">
        <source>%n success(es)</source>
        <translation>
            <numerusform>%n success</numerusform>
            <numerusform>%n successes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n hit</numerusform>
            <numerusform>%n hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message numerus="yes">
        <source>%Ln more thing(s) skipped.</source>
        <translation>
            <numerusform>%Ln more thing skipped.</numerusform>
            <numerusform>%Ln more things skipped.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportReports</name>
    <message numerus="yes">
        <source>%Ln faction(s)</source>
        <translation>
            <numerusform>%Ln faction</numerusform>
            <numerusform>%Ln factions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln place</numerusform>
            <numerusform>%Ln places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln route(s)</source>
        <translation>
            <numerusform>%Ln route</numerusform>
            <numerusform>%Ln routes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln army(s)</source>
        <translation>
            <numerusform>%Ln army</numerusform>
            <numerusform>%Ln armies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unit(s)</source>
        <translation>
            <numerusform>%Ln unit</numerusform>
            <numerusform>%Ln units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln soldier(s)</source>
        <translation>
            <numerusform>%Ln soldier</numerusform>
            <numerusform>%Ln soldiers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln leader(s)</source>
        <translation>
            <numerusform>%Ln leader</numerusform>
            <numerusform>%Ln leaders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln battle(s)</source>
        <translation>
            <numerusform>%Ln battle</numerusform>
            <numerusform>%Ln battles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chronicle entry(s)</source>
        <translation>
            <numerusform>%Ln chronicle entry</numerusform>
            <numerusform>%Ln chronicle entries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message numerus="yes">
        <source>%n success(es)</source>
        <translation>
            <numerusform>%n success</numerusform>
            <numerusform>%n successes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Deeds reroll(s)</source>
        <translation>
            <numerusform>%n Deeds reroll</numerusform>
            <numerusform>%n Deeds rerolls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapPainter</name>
    <message numerus="yes">
        <source>%Ln day(s) by road</source>
        <translation>
            <numerusform>%Ln day by road</numerusform>
            <numerusform>%Ln days by road</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MarchTool</name>
    <message numerus="yes">
        <source>Its stores last %Ln day(s)</source>
        <translation>
            <numerusform>Its stores last %Ln day</numerusform>
            <numerusform>Its stores last %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Arrives %1, in %Ln day(s)</source>
        <translation>
            <numerusform>Arrives %1, in %Ln day</numerusform>
            <numerusform>Arrives %1, in %Ln days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewBattle</name>
    <message numerus="yes">
        <source>%Ln soldier(s)</source>
        <translation>
            <numerusform>%Ln soldier</numerusform>
            <numerusform>%Ln soldiers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PhasedScreen</name>
    <message numerus="yes">
        <source>%1 of %n point(s) spent. The rest are lost.</source>
        <translation>
            <numerusform>%1 of %n point spent. The rest are lost.</numerusform>
            <numerusform>%1 of %n points spent. The rest are lost.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message numerus="yes">
        <source>%1 hands %Ln soldier(s) of %3 over to %2</source>
        <translation>
            <numerusform>%1 hands %Ln soldier of %3 over to %2</numerusform>
            <numerusform>%1 hands %Ln soldiers of %3 over to %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 is formed from %1, with %Ln soldier(s)</source>
        <translation>
            <numerusform>%2 is formed from %1, with %Ln soldier</numerusform>
            <numerusform>%2 is formed from %1, with %Ln soldiers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A route of %n day(s) joins %1 and %2</source>
        <translation>
            <numerusform>A route of %n day joins %1 and %2</numerusform>
            <numerusform>A route of %n days joins %1 and %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The route between %1 and %2 is changed, and takes %n day(s)</source>
        <translation>
            <numerusform>The route between %1 and %2 is changed, and takes %n day</numerusform>
            <numerusform>The route between %1 and %2 is changed, and takes %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The route of %n day(s) between %1 and %2 is removed</source>
        <translation>
            <numerusform>The route of %n day between %1 and %2 is removed</numerusform>
            <numerusform>The route of %n days between %1 and %2 is removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scale sets the days of %Ln route(s)</source>
        <translation>
            <numerusform>The scale sets the days of %Ln route</numerusform>
            <numerusform>The scale sets the days of %Ln routes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 sets out on a forced march to %2, %n day(s) away</source>
        <translation>
            <numerusform>%1 sets out on a forced march to %2, %n day away</numerusform>
            <numerusform>%1 sets out on a forced march to %2, %n days away</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 sets out for %2, %n day(s) away</source>
        <translation>
            <numerusform>%1 sets out for %2, %n day away</numerusform>
            <numerusform>%1 sets out for %2, %n days away</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln prisoner(s) from %1 got away</source>
        <translation>
            <numerusform>%Ln prisoner from %1 got away</numerusform>
            <numerusform>%Ln prisoners from %1 got away</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An exchange frees %Ln prisoner(s) from %1</source>
        <translation>
            <numerusform>An exchange frees %Ln prisoner from %1</numerusform>
            <numerusform>An exchange frees %Ln prisoners from %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Death is the fate of %Ln prisoner(s) from %1</source>
        <translation>
            <numerusform>Death is the fate of %Ln prisoner from %1</numerusform>
            <numerusform>Death is the fate of %Ln prisoners from %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Freedom comes to %Ln prisoner(s) from %1</source>
        <translation>
            <numerusform>Freedom comes to %Ln prisoner from %1</numerusform>
            <numerusform>Freedom comes to %Ln prisoners from %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %Ln soldier(s) to captivity</source>
        <translation>
            <numerusform>%1 loses %Ln soldier to captivity</numerusform>
            <numerusform>%1 loses %Ln soldiers to captivity</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%3D of Funds buy back %Ln prisoner(s) from %1</source>
        <translation>
            <numerusform>%3D of Funds buy back %Ln prisoner from %1</numerusform>
            <numerusform>%3D of Funds buy back %Ln prisoners from %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln soldier(s) back from their wounds</source>
        <translation>
            <numerusform>%1 has %Ln soldier back from their wounds</numerusform>
            <numerusform>%1 has %Ln soldiers back from their wounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Disease takes %Ln soldier(s) of %1 at %2</source>
        <translation>
            <numerusform>Disease takes %Ln soldier of %1 at %2</numerusform>
            <numerusform>Disease takes %Ln soldiers of %1 at %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The siege of %1 is lifted after %n day(s)</source>
        <translation>
            <numerusform>The siege of %1 is lifted after %n day</numerusform>
            <numerusform>The siege of %1 is lifted after %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Advance %n day(s)</source>
        <translation>
            <numerusform>Advance %n day</numerusform>
            <numerusform>Advance %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 can hold %n day(s) of stores</source>
        <translation>
            <numerusform>%1 can hold %n day of stores</numerusform>
            <numerusform>%1 can hold %n days of stores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n day(s) of stores</source>
        <translation>
            <numerusform>%1 has %n day of stores</numerusform>
            <numerusform>%1 has %n days of stores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hunger costs %1 %Ln soldier(s)</source>
        <translation>
            <numerusform>Hunger costs %1 %Ln soldier</numerusform>
            <numerusform>Hunger costs %1 %Ln soldiers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 carries %n day(s) of supplies</source>
        <translation>
            <numerusform>%1 carries %n day of supplies</numerusform>
            <numerusform>%1 carries %n days of supplies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 fails a %4 test of %2, with %n success(es) against Ob %3</source>
        <translation>
            <numerusform>%1 fails a %4 test of %2, with %n success against Ob %3</numerusform>
            <numerusform>%1 fails a %4 test of %2, with %n successes against Ob %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 passes a %4 test of %2, with %n success(es) against Ob %3</source>
        <translation>
            <numerusform>%1 passes a %4 test of %2, with %n success against Ob %3</numerusform>
            <numerusform>%1 passes a %4 test of %2, with %n successes against Ob %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 spends %n point(s) of %2 on the test</source>
        <translation>
            <numerusform>%1 spends %n point of %2 on the test</numerusform>
            <numerusform>%1 spends %n points of %2 on the test</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln prisoner(s) from %1 will be held apart</source>
        <translation>
            <numerusform>%Ln prisoner from %1 will be held apart</numerusform>
            <numerusform>%Ln prisoners from %1 will be held apart</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PitchedBoard</name>
    <message numerus="yes">
        <source>%n success(es)</source>
        <translation>
            <numerusform>%n success</numerusform>
            <numerusform>%n successes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintCommand</name>
    <message numerus="yes">
        <source>Wrote %n page(s) to %1</source>
        <translation>
            <numerusform>Wrote %n page to %1</numerusform>
            <numerusform>Wrote %n pages to %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrintWindow</name>
    <message numerus="yes">
        <source>%n page(s).</source>
        <translation>
            <numerusform>%n page.</numerusform>
            <numerusform>%n pages.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message numerus="yes">
        <source>%n week(s) of hunger</source>
        <translation>
            <numerusform>%n week of hunger</numerusform>
            <numerusform>%n weeks of hunger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wounded</source>
        <translation>
            <numerusform>%Ln wounded</numerusform>
            <numerusform>%Ln wounded</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecoveryLedger</name>
    <message numerus="yes">
        <source>%Ln wounded, all back by %1</source>
        <translation>
            <numerusform>%Ln wounded, all back by %1</numerusform>
            <numerusform>%Ln wounded, all back by %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wounded, too hungry to mend</source>
        <translation>
            <numerusform>%Ln wounded, too hungry to mend</numerusform>
            <numerusform>%Ln wounded, too hungry to mend</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteCard</name>
    <message numerus="yes">
        <source>The scale suggests %Ln day(s)</source>
        <translation>
            <numerusform>The scale suggests %Ln day</numerusform>
            <numerusform>The scale suggests %Ln days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RouteTool</name>
    <message numerus="yes">
        <source>%Ln day(s) by road</source>
        <translation>
            <numerusform>%Ln day by road</numerusform>
            <numerusform>%Ln days by road</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sayings</name>
    <message numerus="yes">
        <source>%1 fields %n battalion(s).</source>
        <translation>
            <numerusform>%1 fields %n battalion.</numerusform>
            <numerusform>%1 fields %n battalions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n artillery hit(s).</source>
        <translation>
            <numerusform>%1 takes %n artillery hit.</numerusform>
            <numerusform>%1 takes %n artillery hits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 must get through %2: a clock of %n segment(s).</source>
        <translation>
            <numerusform>%1 must get through %2: a clock of %n segment.</numerusform>
            <numerusform>%1 must get through %2: a clock of %n segments.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clock now has %n segment(s).</source>
        <translation>
            <numerusform>The clock now has %n segment.</numerusform>
            <numerusform>The clock now has %n segments.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %2 of %1 succeeds, with %n success(es) to spend.</source>
        <translation>
            <numerusform>The %2 of %1 succeeds, with %n success to spend.</numerusform>
            <numerusform>The %2 of %1 succeeds, with %n successes to spend.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n soldier(s).</source>
        <translation>
            <numerusform>%1 now has %n soldier.</numerusform>
            <numerusform>%1 now has %n soldiers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n point(s) to spend on boons.</source>
        <translation>
            <numerusform>%1 has %n point to spend on boons.</numerusform>
            <numerusform>%1 has %n points to spend on boons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 defeats %n foe(s), for %2 damage.</source>
        <translation>
            <numerusform>%1 defeats %n foe, for %2 damage.</numerusform>
            <numerusform>%1 defeats %n foes, for %2 damage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 fights on for %n phase(s), without Morale tests.</source>
        <translation>
            <numerusform>%1 fights on for %n phase, without Morale tests.</numerusform>
            <numerusform>%1 fights on for %n phases, without Morale tests.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SheetPage</name>
    <message numerus="yes">
        <source>%Ln more row(s) below these</source>
        <translation>
            <numerusform>%Ln more row below these</numerusform>
            <numerusform>%Ln more rows below these</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StepFields</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Supplies</name>
    <message numerus="yes">
        <source>Hungry for %n day(s)</source>
        <translation>
            <numerusform>Hungry for %n day</numerusform>
            <numerusform>Hungry for %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tracks</name>
    <message numerus="yes">
        <source>Pushed on for %n phase(s)</source>
        <translation>
            <numerusform>Pushed on for %n phase</numerusform>
            <numerusform>Pushed on for %n phases</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VolleyFields</name>
    <message numerus="yes">
        <source>%1: %2 of %n success(es) left</source>
        <translation>
            <numerusform>%1: %2 of %n success left</numerusform>
            <numerusform>%1: %2 of %n successes left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WarFields</name>
    <message numerus="yes">
        <source>%1 of %Ln day(s)</source>
        <translation>
            <numerusform>%1 of %Ln day</numerusform>
            <numerusform>%1 of %Ln days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>Ended after %n volley(s)</source>
        <translation>
            <numerusform>Ended after %n volley</numerusform>
            <numerusform>Ended after %n volleys</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wt::ChipBar</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wt::DiceRow</name>
    <message numerus="yes">
        <source>%nD, not rolled</source>
        <translation>
            <numerusform>%nD, not rolled</numerusform>
            <numerusform>%nD, not rolled</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wt::MapCanvas</name>
    <message numerus="yes">
        <source>%1 to %2
%3, %Ln day(s)</source>
        <translation>
            <numerusform>%1 to %2
%3, %Ln day</numerusform>
            <numerusform>%1 to %2
%3, %Ln days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wt::SiegePanel</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 arrives on %2, with %n day(s) of stores to spare.</source>
        <translation>
            <numerusform>%1 arrives on %2, with %n day of stores to spare.</numerusform>
            <numerusform>%1 arrives on %2, with %n days of stores to spare.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 arrives on %2, %n day(s) after the stores run out.</source>
        <translation>
            <numerusform>%1 arrives on %2, %n day after the stores run out.</numerusform>
            <numerusform>%1 arrives on %2, %n days after the stores run out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wt::TimelinePainter</name>
    <message numerus="yes">
        <source>in %n day(s)</source>
        <translation>
            <numerusform>in %n day</numerusform>
            <numerusform>in %n days</numerusform>
        </translation>
    </message>
</context>
</TS>
