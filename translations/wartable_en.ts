<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
    <name>wt::ChipBar</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
</TS>
