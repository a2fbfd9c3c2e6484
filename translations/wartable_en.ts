<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
</TS>
