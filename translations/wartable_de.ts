<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AbilitiesEditor</name>
    <message>
        <source>After wounds</source>
        <translation>Nach Wunden</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>jetzt %1</translation>
    </message>
    <message>
        <source>Type abilities and press Enter: Command B4, Will 5, Steel G6</source>
        <translation>Fähigkeiten eintippen, dann Enter: Command B4, Will 5, Steel G6</translation>
    </message>
    <message>
        <source>New abilities</source>
        <translation>Neue Fähigkeiten</translation>
    </message>
</context>
<context>
    <name>ActorReader</name>
    <message>
        <source>An actor has no name.</source>
        <translation>Ein Akteur hat keinen Namen.</translation>
    </message>
    <message>
        <source>%1 is not a person: its type is “%2”.</source>
        <translation>%1 ist keine Person: Der Typ ist „%2“.</translation>
    </message>
    <message>
        <source>%1 is not an actor of Foundry’s Burning Wheel system.</source>
        <translation>%1 ist kein Akteur aus Foundrys Burning-Wheel-System.</translation>
    </message>
    <message>
        <source>%1: trainings are not skills: %2.</source>
        <translation>%1: Ausbildungen sind keine Fertigkeiten: %2.</translation>
    </message>
    <message>
        <source>%1 has yet to learn %2.</source>
        <translation>%1 muss %2 erst noch lernen.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 abilities.</source>
        <translation>%1 hat mehr als die erlaubten %2 Fähigkeiten.</translation>
    </message>
    <message>
        <source>%1 has no rating in %2.</source>
        <translation>%1 hat keinen Wert in %2.</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 actors.</source>
        <translation>Sie enthält mehr als die erlaubten %1 Akteure.</translation>
    </message>
</context>
<context>
    <name>Advance</name>
    <message>
        <source>The calendar can count no further.</source>
        <translation>Weiter kann der Kalender nicht zählen.</translation>
    </message>
    <message>
        <source>“%1” is in the middle of an exchange. Fight that out, and it can rest while days pass.</source>
        <translation>„%1“ ist mitten in einem Waffengang. Ficht ihn aus, dann kann die Schlacht ruhen, während Tage vergehen.</translation>
    </message>
    <message numerus="yes">
        <source>The calendar waits for you to settle %n matter(s).</source>
        <translation>
            <numerusform>Der Kalender wartet, bis du %n Sache entschieden hast.</numerusform>
            <numerusform>Der Kalender wartet, bis du %n Sachen entschieden hast.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time only goes forward, by 1 to %1 days at once. Undo takes it back.</source>
        <translation>Die Zeit läuft nur vorwärts, um 1 bis %1 Tage auf einmal. „Rückgängig“ dreht sie zurück.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing will need you in the next %n day(s). Give an army its orders, or advance to a date.</source>
        <translation>
            <numerusform>%n Tag lang braucht dich nichts. Gib einem Heer Befehle oder rücke zu einem Datum vor.</numerusform>
            <numerusform>%n Tage lang braucht dich nichts. Gib einem Heer Befehle oder rücke zu einem Datum vor.</numerusform>
        </translation>
    </message>
    <message>
        <source>An entry needs some words.</source>
        <translation>Ein Eintrag braucht Text.</translation>
    </message>
</context>
<context>
    <name>AdvanceDialog</name>
    <message>
        <source>Advance from %1</source>
        <translation>Vorrücken ab %1</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Vorrücken</translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>Nichts geschieht.</translation>
    </message>
    <message>
        <source>What will happen</source>
        <translation>Was geschehen wird</translation>
    </message>
    <message>
        <source>A &amp;day</source>
        <translation>Ein &amp;Tag</translation>
    </message>
    <message>
        <source>A &amp;week</source>
        <translation>Eine &amp;Woche</translation>
    </message>
    <message>
        <source>To the &amp;next event</source>
        <translation>Zum &amp;nächsten Ereignis</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Bis</translation>
    </message>
    <message>
        <source>The days pass…</source>
        <translation>Die Tage vergehen…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s), to %1</source>
        <translation>
            <numerusform>%n Tag, bis %1</numerusform>
            <numerusform>%n Tage, bis %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weiteres</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing will need a decision.</source>
        <translation>Es ist nichts zu entscheiden.</translation>
    </message>
    <message>
        <source>It stops there: %1.</source>
        <translation>Dort hält die Zeit an: %1.</translation>
    </message>
    <message>
        <source>No time passes</source>
        <translation>Es vergeht keine Zeit</translation>
    </message>
</context>
<context>
    <name>AdviceDialog</name>
    <message>
        <source>The council advises %1</source>
        <translation>Der Kriegsrat berät %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>It has not seen the enemy&apos;s script. Every script has an answer, so vary your choice.</source>
        <translation>Er kennt den Plan des Feindes nicht. Auf jeden Plan gibt es eine Antwort, also wechsle ab.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>It leaves you a %1 chance, and the council plays it %2 of the time.</source>
        <translation>Er lässt dir eine Chance von %1, und der Kriegsrat spielt ihn in %2 der Fälle.</translation>
    </message>
    <message>
        <source>It punishes their %1 in volley %2, which lifts you to %3.</source>
        <translation>Er bestraft %1 in Salve %2, was dich auf %3 hebt.</translation>
    </message>
    <message>
        <source>It fears their %1 in volley %2, which drops you to %3.</source>
        <translation>Er fürchtet %1 in Salve %2, was dich auf %3 drückt.</translation>
    </message>
    <message>
        <source>The council is thinking…</source>
        <translation>Der Kriegsrat überlegt…</translation>
    </message>
</context>
<context>
    <name>Aftermath</name>
    <message>
        <source>The aftermath of “%1” is damaged.</source>
        <translation>Das Nachspiel von „%1“ ist beschädigt.</translation>
    </message>
</context>
<context>
    <name>AftermathDialog</name>
    <message>
        <source>%1 yields</source>
        <translation>%1 ergibt sich</translation>
    </message>
    <message>
        <source>Aftermath: %1</source>
        <translation>Nachspiel: %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>%1 wins. This is only a proposal: change anything, then apply it as one step.</source>
        <translation>%1 siegt. Dies ist nur ein Vorschlag: Ändere, was du willst, und wende ihn in einem Schritt an.</translation>
    </message>
    <message>
        <source>Nobody wins. This is only a proposal: change anything, then apply it as one step.</source>
        <translation>Niemand siegt. Dies ist nur ein Vorschlag: Ändere, was du willst, und wende ihn in einem Schritt an.</translation>
    </message>
    <message>
        <source>The compromise</source>
        <translation>Der Kompromiss</translation>
    </message>
    <message>
        <source>What does the winner give the loser?</source>
        <translation>Was gesteht der Sieger dem Verlierer zu?</translation>
    </message>
    <message>
        <source>Funds dice for %1</source>
        <translation>Geldwürfel für %1</translation>
    </message>
    <message>
        <source>Funds dice</source>
        <translation>Geldwürfel</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Verwundet</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Tot</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Gefangen</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>Versprengt</translation>
    </message>
    <message>
        <source>Fit afterwards</source>
        <translation>Danach kampffähig</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>zu viele</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 hurt</source>
        <translation>%1 Ausfälle</translation>
    </message>
    <message>
        <source>The share of its strength that its side lost while it was there, times the rate for this kind of battle.</source>
        <translation>Der Anteil an Stärke, den seine Seite in seinem Beisein verlor, mal der Quote für diese Art von Schlacht.</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Bleibt</translation>
    </message>
    <message>
        <source>Goes within the walls</source>
        <translation>Zieht hinter die Mauern</translation>
    </message>
    <message>
        <source>Falls back to %1</source>
        <translation>Weicht nach %1 zurück</translation>
    </message>
    <message>
        <source>Where %1 goes</source>
        <translation>Wohin %1 zieht</translation>
    </message>
    <message>
        <source>The fate of %1</source>
        <translation>Das Schicksal von %1</translation>
    </message>
    <message>
        <source>A further wound for %1</source>
        <translation>Eine weitere Wunde für %1</translation>
    </message>
    <message>
        <source>No new wound</source>
        <translation>Keine neue Wunde</translation>
    </message>
    <message>
        <source>Treated</source>
        <translation>Behandelt</translation>
    </message>
    <message>
        <source>%1 is treated</source>
        <translation>%1 ist behandelt</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 is held by</source>
        <translation>%1 wird gehalten von</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Its walls stand at</source>
        <translation>Stärke der Mauern</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>%1 (%2) gains</source>
        <translation>%1 (%2) steigt um</translation>
    </message>
    <message>
        <source>Propose it afresh</source>
        <translation>Neu vorschlagen</translation>
    </message>
    <message>
        <source>These are the terms that you applied before you reopened it.</source>
        <translation>Das sind die Bedingungen, die du vor dem Wiederöffnen angewendet hast.</translation>
    </message>
    <message>
        <source>As the battle’s own rules give it.</source>
        <translation>So, wie es die Regeln dieser Schlacht ergeben.</translation>
    </message>
    <message>
        <source>Flees to hostile %1</source>
        <translation>Flieht ins feindliche %1</translation>
    </message>
</context>
<context>
    <name>AftermathPaper</name>
    <message>
        <source>falls back to %1</source>
        <translation>weicht nach %1 zurück</translation>
    </message>
    <message>
        <source>a %1 wound</source>
        <translation>eine Wunde (%1)</translation>
    </message>
    <message>
        <source>passes to %1</source>
        <translation>fällt an %1</translation>
    </message>
    <message>
        <source>its walls go from %1 to %2</source>
        <translation>die Mauern gehen von %1 auf %2</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Heer</translation>
    </message>
    <message>
        <source>Fought</source>
        <translation>Im Kampf</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Verwundet</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Tot</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Gefangen</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>Versprengt</translation>
    </message>
    <message>
        <source>Compromise</source>
        <translation>Kompromiss</translation>
    </message>
    <message>
        <source>Funds %1D</source>
        <translation>Geld %1D</translation>
    </message>
</context>
<context>
    <name>AnnalWords</name>
    <message>
        <source>Disposition, from the muster on</source>
        <translation>Disposition, ab der Musterung</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>For the GM alone: %1</source>
        <translation>Nur für die SL: %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>At the muster</source>
        <translation>Bei der Musterung</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Im Gange</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Sieg für %1</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Kein Sieger</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>The compromise</source>
        <translation>Der Kompromiss</translation>
    </message>
    <message>
        <source>The war until %1.</source>
        <translation>Der Krieg bis %1.</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Chronik</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Was noch kommt</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
</context>
<context>
    <name>Annexation</name>
    <message>
        <source>The chronicle, rules, marches, sieges, prisoners and ledger of “%1” come only into an empty campaign. To keep them, start a new campaign with this file.</source>
        <translation>Chronik, Regeln, Märsche, Belagerungen, Gefangene und Geld von „%1“ kommen nur in eine leere Kampagne. Um sie zu behalten, beginne mit dieser Datei eine neue Kampagne.</translation>
    </message>
</context>
<context>
    <name>Applying</name>
    <message>
        <source>%1 cannot lose fewer than no soldiers.</source>
        <translation>%1 kann nicht weniger als null Soldaten verlieren.</translation>
    </message>
    <message>
        <source>%1 has only %2 fit and %3 wounded to lose.</source>
        <translation>%1 hat nur %2 Kampffähige und %3 Verwundete zu verlieren.</translation>
    </message>
    <message>
        <source>The units of %1 have changed since this was proposed.</source>
        <translation>Die Einheiten von %1 haben sich seit diesem Vorschlag geändert.</translation>
    </message>
    <message>
        <source>Walls have a strength from 0 to %1.</source>
        <translation>Mauern haben eine Stärke von 0 bis %1.</translation>
    </message>
</context>
<context>
    <name>ArmyCard</name>
    <message>
        <source>Condition</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>No units yet.</source>
        <translation>Noch keine Einheiten.</translation>
    </message>
    <message>
        <source>Units and leaders</source>
        <translation>Einheiten und Anführer</translation>
    </message>
    <message>
        <source>Drag a unit or a leader to the counter of an army that stands with this one.</source>
        <translation>Zieh eine Einheit oder einen Anführer auf den Marker eines Heeres am selben Ort.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>%1, size %2</source>
        <translation>%1, Größe %2</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>Proviant</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Kampffähig</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln Tag</numerusform>
            <numerusform>%Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 fit, %2 wounded</source>
        <translation>%1 kampffähig, %2 verwundet</translation>
    </message>
    <message>
        <source>Go to its battle</source>
        <translation>Zur Schlacht</translation>
    </message>
    <message>
        <source>Lay siege</source>
        <translation>Belagern</translation>
    </message>
    <message>
        <source>Face the enemy</source>
        <translation>Den Feind stellen</translation>
    </message>
    <message>
        <source>March</source>
        <translation>Marsch</translation>
    </message>
    <message>
        <source>Halt</source>
        <translation>Halt</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>Eilmarsch</translation>
    </message>
    <message>
        <source>Forced march</source>
        <translation>Eilmarsch</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>Teilen…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Take in %1</source>
        <translation>%1 aufnehmen</translation>
    </message>
    <message>
        <source>No friendly army stands with it</source>
        <translation>Kein befreundetes Heer steht dabei</translation>
    </message>
    <message>
        <source>Garrison</source>
        <translation>Garnison</translation>
    </message>
    <message>
        <source>March out of the walls</source>
        <translation>Aus den Mauern ausrücken</translation>
    </message>
    <message>
        <source>Move into the walls</source>
        <translation>Hinter die Mauern ziehen</translation>
    </message>
    <message>
        <source>Leave a part as the garrison…</source>
        <translation>Einen Teil als Garnison lassen…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Put it somewhere, at once</source>
        <translation>Sofort an einen Ort versetzen</translation>
    </message>
    <message>
        <source>Take it off the map</source>
        <translation>Von der Karte nehmen</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldaten</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
</context>
<context>
    <name>ArmyPage</name>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>%1 soldiers together: size %2</source>
        <translation>Zusammen %1 Soldaten: Größe %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: size %2, set by hand</source>
        <translation>%1: Größe %2, von Hand gesetzt</translation>
    </message>
    <message>
        <source>%1 fit to fight</source>
        <translation>%1 kampffähig</translation>
    </message>
    <message>
        <source>%1, size %2</source>
        <translation>%1, Größe %2</translation>
    </message>
    <message>
        <source>%1 wounded</source>
        <translation>%1 verwundet</translation>
    </message>
    <message>
        <source>Stands at</source>
        <translation>Steht bei</translation>
    </message>
    <message>
        <source>Not on the map</source>
        <translation>Nicht auf der Karte</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>Go to its battle</source>
        <translation>Zur Schlacht</translation>
    </message>
    <message>
        <source>Start a battle</source>
        <translation>Schlacht beginnen</translation>
    </message>
    <message>
        <source>An army needs a unit before it can fight.</source>
        <translation>Ein Heer braucht eine Einheit, um zu kämpfen.</translation>
    </message>
    <message>
        <source>Add a unit</source>
        <translation>Neue Einheit</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Add a leader</source>
        <translation>Neuer Anführer</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Nobody leads it yet.</source>
        <translation>Noch führt es niemand.</translation>
    </message>
</context>
<context>
    <name>ArmyPages</name>
    <message>
        <source>Leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Leaders: the best for each action, after wounds</source>
        <translation>Anführer: die besten je Aktion, nach Wunden</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Wounds and recovery</source>
        <translation>Wunden und Genesung</translation>
    </message>
    <message>
        <source>Disposition: one die for each point</source>
        <translation>Disposition: ein Würfel je Punkt</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
</context>
<context>
    <name>ArmyPaper</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Not until it is treated</source>
        <translation>Erst nach Behandlung</translation>
    </message>
    <message>
        <source>After the battle</source>
        <translation>Nach der Schlacht</translation>
    </message>
    <message>
        <source>Health test at Ob %1 on %2</source>
        <translation>Health-Probe gegen Ob %1 am %2</translation>
    </message>
    <message>
        <source>Heals on %1</source>
        <translation>Heilt am %1</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>Wunde</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Genesung</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldaten</translation>
    </message>
    <message>
        <source>%1 wounded</source>
        <translation>%1 verwundet</translation>
    </message>
    <message>
        <source>If supplied, the next return on %1 and the last on %2</source>
        <translation>Bei Versorgung kehren die nächsten am %1 zurück, die letzten am %2</translation>
    </message>
    <message>
        <source>%1, for the GM</source>
        <translation>%1, für die SL</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>Fit to fight</source>
        <translation>Kampffähig</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>Proviant</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Gattung</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Ausbildung</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Kampffähig</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Verwundet</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>commander</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>played by %1</source>
        <translation>gespielt von %1</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Wunden</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Zögern</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>After wounds</source>
        <translation>Nach Wunden</translation>
    </message>
    <message>
        <source>Fielded</source>
        <translation>Eingesetzt</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
</context>
<context>
    <name>ArmyTool</name>
    <message>
        <source>Click the place where the army is raised. It serves whoever holds that place.</source>
        <translation>Klicke auf den Ort, an dem das Heer ausgehoben wird. Es dient dem, der den Ort hält.</translation>
    </message>
</context>
<context>
    <name>Artha</name>
    <message>
        <source>A test can take one Fate point and two Deeds points, and no more.</source>
        <translation>Eine Probe verträgt höchstens einen Fate-Punkt und zwei Deeds-Punkte.</translation>
    </message>
</context>
<context>
    <name>AttemptDialog</name>
    <message>
        <source>Wounds, spells and prayers</source>
        <translation>Wunden, Zauber und Gebete</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>What is tried</source>
        <translation>Was versucht wird</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Fähigkeit</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Ob</source>
        <translation>Ob</translation>
    </message>
    <message>
        <source>Bonus dice</source>
        <translation>Bonuswürfel</translation>
    </message>
    <message>
        <source>What is asked for</source>
        <translation>Worum gebeten wird</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Leave it empty, and the program rolls.</source>
        <translation>Lass es leer, dann würfelt das Programm.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A failure makes the side hesitate</source>
        <translation>Bei Fehlschlag zögert die Seite</translation>
    </message>
    <message>
        <source>Spend a Fate point instead of testing</source>
        <translation>Statt der Probe einen Fate-Punkt ausgeben</translation>
    </message>
    <message>
        <source>Spend a Persona point instead of testing</source>
        <translation>Statt der Probe einen Persona-Punkt ausgeben</translation>
    </message>
    <message>
        <source>No leader is left to make a test.</source>
        <translation>Kein Anführer ist mehr für eine Probe übrig.</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Deeds, to double the exponent</source>
        <translation>Deeds, um den Exponenten zu verdoppeln</translation>
    </message>
    <message>
        <source>Artha</source>
        <translation>Artha</translation>
    </message>
</context>
<context>
    <name>BackupCommands</name>
    <message>
        <source>Made %1</source>
        <translation>%1 erstellt</translation>
    </message>
    <message>
        <source>%1 has no good backup in %2.</source>
        <translation>%1 hat keine intakte Sicherung in %2.</translation>
    </message>
    <message>
        <source>Makes a backup that is never thinned away.</source>
        <translation>Erstellt eine Sicherung, die nie ausgedünnt wird.</translation>
    </message>
    <message>
        <source>Lists the backups instead, the newest first.</source>
        <translation>Listet stattdessen die Sicherungen auf, die neueste zuerst.</translation>
    </message>
    <message>
        <source>Saves a copy there instead. Never overwrites.</source>
        <translation>Speichert stattdessen dort eine Kopie. Überschreibt nie.</translation>
    </message>
    <message>
        <source>Makes a new campaign from the newest good backup. Never overwrites.</source>
        <translation>Erstellt eine neue Kampagne aus der neuesten intakten Sicherung. Überschreibt nie.</translation>
    </message>
    <message>
        <source>Another backup, by its number in the list.</source>
        <translation>Eine andere Sicherung, nach ihrer Nummer in der Liste.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>No backup could be made. %1</source>
        <translation>Es konnte keine Sicherung erstellt werden. %1</translation>
    </message>
    <message>
        <source>The newest good backup is of %1. &quot;wartable restore&quot; makes a new campaign from it.</source>
        <translation>Die neueste intakte Sicherung ist vom %1. „wartable restore“ macht daraus eine neue Kampagne.</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>The folder for backups, %1, cannot be created.</source>
        <translation>Der Ordner für Sicherungen, %1, lässt sich nicht anlegen.</translation>
    </message>
</context>
<context>
    <name>BackupsDialog</name>
    <message>
        <source>Backups of %1</source>
        <translation>Sicherungen von %1</translation>
    </message>
    <message>
        <source>Restore as a copy</source>
        <translation>Als Kopie wiederherstellen</translation>
    </message>
    <message>
        <source>There is none yet. One is made whenever you pause, at most every half hour.</source>
        <translation>Es gibt noch keine. In jeder Pause entsteht eine, höchstens alle halbe Stunde.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Restoring makes a new campaign beside this one, and changes nothing else.</source>
        <translation>Das Wiederherstellen legt neben dieser Kampagne eine neue an und ändert sonst nichts.</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Jetzt sichern</translation>
    </message>
    <message>
        <source>The newest first, with the campaign’s date and last action</source>
        <translation>Die neueste zuerst, mit Kampagnendatum und letzter Aktion</translation>
    </message>
    <message>
        <source>Checking the backups…</source>
        <translation>Sicherungen werden geprüft…</translation>
    </message>
    <message>
        <source>The newest good backup is of %1.</source>
        <translation>Die neueste intakte Sicherung ist vom %1.</translation>
    </message>
    <message>
        <source>No backup passes every check.</source>
        <translation>Keine Sicherung besteht alle Prüfungen.</translation>
    </message>
    <message>
        <source>Making a backup…</source>
        <translation>Sicherung wird erstellt…</translation>
    </message>
    <message>
        <source>Choose a backup first.</source>
        <translation>Wähle zuerst eine Sicherung.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>You are now playing in %1.</source>
        <translation>Du spielst jetzt in %1.</translation>
    </message>
</context>
<context>
    <name>BattalionCombat</name>
    <message>
        <source>Battalion Combat</source>
        <translation>Bataillonskampf</translation>
    </message>
    <message>
        <source>Still fighting, per cent</source>
        <translation>Noch im Kampf, in Prozent</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Turn %1 · %2:%3 since the first blow</source>
        <translation>Zug %1 · %2:%3 seit dem ersten Schlag</translation>
    </message>
    <message>
        <source>Casualties of %1</source>
        <translation>Verluste von %1</translation>
    </message>
    <message>
        <source>Taken from %1</source>
        <translation>Gefangene von %1</translation>
    </message>
    <message>
        <source>Battalion</source>
        <translation>Bataillon</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldaten</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Gefallen</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Verwundet</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Gefangen</translation>
    </message>
    <message>
        <source>Each battalion closes with the nearest enemy, and a side that is badly outmatched leaves the field. These rules wound no leader.</source>
        <translation>Jedes Bataillon rückt gegen den nächsten Feind vor, und eine weit unterlegene Seite räumt das Feld. Diese Regeln verwunden keine Anführer.</translation>
    </message>
    <message>
        <source>Battalions that move and fight on a field of hexes. For FS3.</source>
        <translation>Bataillone, die auf einem Hexfeld ziehen und kämpfen. Für FS3.</translation>
    </message>
</context>
<context>
    <name>BattalionDialogs</name>
    <message>
        <source>Arm</source>
        <translation>Gattung</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Main troops</source>
        <translation>Haupttruppe</translation>
    </message>
    <message>
        <source>Auxiliaries, and what they add or take</source>
        <translation>Hilfstruppen und was sie geben oder nehmen</translation>
    </message>
    <message>
        <source>Auxiliaries</source>
        <translation>Hilfstruppen</translation>
    </message>
    <message>
        <source>Disciplined</source>
        <translation>Diszipliniert</translation>
    </message>
    <message>
        <source>Mercenary</source>
        <translation>Söldner</translation>
    </message>
    <message>
        <source>Dice lost until it is reorganised</source>
        <translation>Würfelabzug bis zur Neuordnung</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>± dice</source>
        <translation>± Würfel</translation>
    </message>
    <message>
        <source>Counts in</source>
        <translation>Gilt bei</translation>
    </message>
    <message>
        <source>Add a trait</source>
        <translation>Neues Merkmal</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Disband it, and give its soldiers to another</source>
        <translation>Auflösen und die Soldaten einem anderen geben</translation>
    </message>
    <message>
        <source>Disband</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>What each modifier is worth</source>
        <translation>Was jeder Modifikator wert ist</translation>
    </message>
    <message>
        <source>Troop types. A unit with no ratings of its own has the first of its arm</source>
        <translation>Truppentypen. Eine Einheit ohne eigene Werte hat den ersten ihrer Gattung</translation>
    </message>
    <message>
        <source>Add a type</source>
        <translation>Neuer Typ</translation>
    </message>
    <message>
        <source>New type</source>
        <translation>Neuer Typ</translation>
    </message>
    <message>
        <source>Battalion Combat: house rules</source>
        <translation>Bataillonskampf: Hausregeln</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>For battles that have yet to be made.</source>
        <translation>Für künftig angelegte Schlachten.</translation>
    </message>
</context>
<context>
    <name>BattalionMuster</name>
    <message>
        <source>Amounts…</source>
        <translation>Werte…</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Namenlos</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Command</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>Presence</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Add a battalion</source>
        <translation>Neues Bataillon</translation>
    </message>
    <message>
        <source>Killed, % of casualties</source>
        <translation>Gefallene, % der Verluste</translation>
    </message>
    <message>
        <source>The general&apos;s intent</source>
        <translation>Die Absicht des Generals</translation>
    </message>
    <message>
        <source>No quarter</source>
        <translation>Kein Pardon</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldaten</translation>
    </message>
    <message>
        <source>Battalion</source>
        <translation>Bataillon</translation>
    </message>
    <message>
        <source>Sub-commander</source>
        <translation>Unterführer</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Apart at the start</source>
        <translation>Abstand zu Beginn</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modifikatoren</translation>
    </message>
    <message>
        <source>Edition</source>
        <translation>Edition</translation>
    </message>
    <message>
        <source>Minutes a turn</source>
        <translation>Minuten je Zug</translation>
    </message>
    <message>
        <source>Wounded taken, %</source>
        <translation>Verwundete gefangen, %</translation>
    </message>
    <message>
        <source>On a hex field</source>
        <translation>Auf Hexfeldern</translation>
    </message>
</context>
<context>
    <name>BattalionPaper</name>
    <message>
        <source>Battalion</source>
        <translation>Bataillon</translation>
    </message>
    <message>
        <source>Sub-commander</source>
        <translation>Unterführer</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldaten</translation>
    </message>
    <message>
        <source>Morale failures</source>
        <translation>Moral-Fehlschläge</translation>
    </message>
    <message>
        <source>Lost so far</source>
        <translation>Bisher verloren</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>%1 Command %2, Presence %3</source>
        <translation>%1 Command %2, Presence %3</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Absicht</translation>
    </message>
    <message>
        <source>The battalions</source>
        <translation>Die Bataillone</translation>
    </message>
    <message>
        <source>Casualties, per cent</source>
        <translation>Verluste in Prozent</translation>
    </message>
    <message>
        <source>2 for each round · 2, 5 or 10 for a marginal, solid or crushing loss · 10 for a rout · 10 if caught withdrawing, 20 if caught routing</source>
        <translation>2 je Runde · 2, 5 oder 10 für eine knappe, klare oder vernichtende Niederlage · 10 bei Flucht · 10, wenn beim Abzug gestellt, 20 auf der Flucht</translation>
    </message>
</context>
<context>
    <name>BattalionReference</name>
    <message>
        <source>the general&apos;s Presence + Command §</source>
        <translation>Presence + Command des Generals §</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Modifiers §</source>
        <translation>Modifikatoren §</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The winner deploys second</source>
        <translation>Der Sieger stellt als Zweiter auf</translation>
    </message>
    <message>
        <source>The tactics victory</source>
        <translation>Der Taktiksieg</translation>
    </message>
    <message>
        <source>The leadership victory</source>
        <translation>Der Führungssieg</translation>
    </message>
    <message>
        <source>Command + Mobility</source>
        <translation>Command + Mobilität</translation>
    </message>
    <message>
        <source>The winner picks skirmish or assault. A draw leaves it as it was §</source>
        <translation>Der Sieger wählt Geplänkel oder Sturm. Bei Gleichstand bleibt es, wie es war §</translation>
    </message>
    <message>
        <source>Command + Skirmish</source>
        <translation>Command + Geplänkel</translation>
    </message>
    <message>
        <source>The loser takes casualties, and checks morale</source>
        <translation>Der Verlierer erleidet Verluste und prüft die Moral</translation>
    </message>
    <message>
        <source>Command + Assault</source>
        <translation>Command + Sturm</translation>
    </message>
    <message>
        <source>A win breaks contact. Otherwise the enemy&apos;s choice is fought §</source>
        <translation>Ein Sieg löst vom Feind. Sonst wird gekämpft, wie der Feind es wählt §</translation>
    </message>
    <message>
        <source>Command + Skirmish, against Command + Mobility</source>
        <translation>Command + Geplänkel gegen Command + Mobilität</translation>
    </message>
    <message>
        <source>It goes on until the quarry wins or draws §</source>
        <translation>Es geht weiter, bis der Verfolgte siegt oder gleichzieht §</translation>
    </message>
    <message>
        <source>Presence + Morale</source>
        <translation>Presence + Moral</translation>
    </message>
    <message numerus="yes">
        <source>Needs %n hit(s)</source>
        <translation>
            <numerusform>Braucht %n Treffer</numerusform>
            <numerusform>Braucht %n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>Needs one hit §</source>
        <translation>Braucht einen Treffer §</translation>
    </message>
    <message>
        <source>Battalions fight under their own sub-commanders, on FS3&apos;s dice, until one side&apos;s morale gives way. § marks a ruling.</source>
        <translation>Bataillone kämpfen unter eigenen Unterführern mit den Würfeln von FS3, bis die Moral einer Seite bricht. § kennzeichnet eine Auslegung.</translation>
    </message>
    <message>
        <source>The rolls</source>
        <translation>Die Würfe</translation>
    </message>
    <message>
        <source>Edition 3.2: roll from 1 to 20 d8, and count each 7 or 8. A lead of 1 is marginal, 2 or 3 solid, and more crushing.</source>
        <translation>Edition 3.2: Wirf 1 bis 20 d8 und zähle jede 7 oder 8. Ein Vorsprung von 1 ist knapp, 2 oder 3 klar, mehr vernichtend.</translation>
    </message>
    <message>
        <source>Edition 3.3: roll from 1 to 20 d8, and count each 6, 7 or 8. A lead of 1 is marginal, 2 solid, and more crushing.</source>
        <translation>Edition 3.3: Wirf 1 bis 20 d8 und zähle jede 6, 7 oder 8. Ein Vorsprung von 1 ist knapp, 2 klar, mehr vernichtend.</translation>
    </message>
    <message>
        <source>The program ticks what its record shows §: the better averages, a general with half as many dice again, half as many heads again, an ally assaulting the same enemy, and two or more allies broken or retreating. Walls are a trait, worth 1 die at strength 1 to 3, 2 up to 6 and 3 beyond §.</source>
        <translation>Das Programm hakt an, was es aus dem Verlauf weiß §: die besseren Durchschnitte, einen General mit anderthalbmal so vielen Würfeln, anderthalbmal so viele Köpfe, einen Verbündeten im Sturm auf denselben Feind und zwei oder mehr gebrochene oder weichende Verbündete. Mauern sind ein Merkmal: 1 Würfel bei Stärke 1 bis 3, 2 bis Stärke 6, darüber 3 §.</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Ein Zug</translation>
    </message>
    <message>
        <source>Each battalion moves up to its Mobility. One in an assault can move only by a retreat, and a retreat moves after the fighting §.</source>
        <translation>Jedes Bataillon zieht bis zu seiner Mobilität weit. Aus einem Sturm kommt es nur per Rückzug, und ein Rückzug zieht nach dem Kampf §.</translation>
    </message>
    <message>
        <source>Each names an enemy, and asks for skirmish, assault or retreat. It can skirmish within its range, and assault a neighbour. Two that both retreat part without a roll §.</source>
        <translation>Jedes nennt einen Feind und wählt Geplänkel, Sturm oder Rückzug. Plänkeln kann es in seiner Reichweite, stürmen gegen einen Nachbarn. Ziehen sich beide zurück, trennen sie sich ohne Wurf §.</translation>
    </message>
    <message>
        <source>Each pair fights a round. After a draw both pay and neither checks §. One that cannot reach its enemy cannot hurt it, and pays for the round alone §.</source>
        <translation>Jedes Paar kämpft eine Runde. Bei Gleichstand zahlen beide, und keiner prüft §. Wer seinen Feind nicht erreicht, kann ihm nicht schaden und zahlt die Runde allein §.</translation>
    </message>
    <message>
        <source>Those who began the turn routing, falling back or leaving the field may be pursued §.</source>
        <translation>Wer zu Beginn des Zuges floh, zurückwich oder das Feld verließ, kann verfolgt werden §.</translation>
    </message>
    <message>
        <source>Check morale for each lost round, each artillery hit and each ally that routs. The disciplined skip their first lost round of an engagement.</source>
        <translation>Prüfe die Moral für jede verlorene Runde, jeden Artillerietreffer und jeden fliehenden Verbündeten. Disziplinierte übergehen ihre erste verlorene Runde eines Gefechts.</translation>
    </message>
    <message>
        <source>Rally, once a turn: the shaken after a win or in safety, and the routed once they have got away.</source>
        <translation>Sammeln, einmal je Zug: Erschütterte nach einem Sieg oder in Sicherheit, Fliehende, sobald sie entkommen sind.</translation>
    </message>
    <message>
        <source>A side with no battalion fighting has lost §. Its last pursuits are played out, and it rallies no more §.</source>
        <translation>Eine Seite ohne kämpfendes Bataillon hat verloren §. Die letzten Verfolgungen werden ausgespielt, und sie sammelt sich nicht mehr §.</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehlschläge</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Regulär</translation>
    </message>
    <message>
        <source>Mercenary</source>
        <translation>Söldner</translation>
    </message>
    <message>
        <source>shaken</source>
        <translation>erschüttert</translation>
    </message>
    <message>
        <source>routs</source>
        <translation>flieht</translation>
    </message>
    <message>
        <source>gives way a step a round, without rolls §</source>
        <translation>weicht je Runde einen Schritt, ohne Würfe §</translation>
    </message>
    <message>
        <source>A rally clears the failures of the shaken. It leaves the routed with one, and those who fail it quit the field.</source>
        <translation>Sammeln löscht die Fehlschläge der Erschütterten. Fliehende behalten einen, und wem es misslingt, der verlässt das Feld.</translation>
    </message>
    <message>
        <source>Casualties</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Each round, for each enemy</source>
        <translation>Jede Runde, je Feind</translation>
    </message>
    <message>
        <source>A marginal, solid or crushing loss</source>
        <translation>Knappe, klare oder vernichtende Niederlage</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Flucht</translation>
    </message>
    <message>
        <source>Caught while withdrawing §</source>
        <translation>Beim Abzug gestellt §</translation>
    </message>
    <message>
        <source>Caught while routing §</source>
        <translation>Auf der Flucht gestellt §</translation>
    </message>
    <message>
        <source>They are shares of the starting strength, to the nearest soldier §. Unless the GM shifts it, 30% are killed or maimed and the rest wounded. The victor takes %1% of the loser&apos;s wounded §, or none after giving no quarter.</source>
        <translation>Es sind Anteile der Anfangsstärke, auf ganze Soldaten gerundet §. Ändert die SL nichts, sind 30% tot oder verstümmelt und der Rest verwundet. Der Sieger nimmt %1% der Verwundeten des Verlierers gefangen §, oder keine, wenn er kein Pardon gibt.</translation>
    </message>
    <message>
        <source>Troop types</source>
        <translation>Truppentypen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message numerus="yes">
        <source>A turn takes %n minute(s), and holds three turns of personal combat.</source>
        <translation>
            <numerusform>Eine Runde dauert %n Minute und umfasst drei Runden Einzelkampf.</numerusform>
            <numerusform>Eine Runde dauert %n Minuten und umfasst drei Runden Einzelkampf.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the aftermath each battalion&apos;s casualties fall on the unit that it was formed from §. A mauled battalion may lose dice until it is reorganised: enter them for its unit in Armies.</source>
        <translation>Nach der Schlacht treffen die Verluste jedes Bataillons die Einheit, aus der es gebildet wurde §. Ein aufgeriebenes Bataillon kann Würfel verlieren, bis es neu geordnet ist: Trage sie unter Heere bei seiner Einheit ein.</translation>
    </message>
</context>
<context>
    <name>BattalionScreen</name>
    <message>
        <source>Muster</source>
        <translation>Musterung</translation>
    </message>
    <message>
        <source>What you enter for a unit or a leader is remembered.</source>
        <translation>Was du für eine Einheit oder einen Anführer einträgst, bleibt gespeichert.</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Planung</translation>
    </message>
    <message>
        <source>Three contests between the generals.</source>
        <translation>Drei Wettstreite der Generäle.</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Both sides deploy</source>
        <translation>Beide Seiten stellen auf</translation>
    </message>
    <message>
        <source>%1 deploys</source>
        <translation>%1 stellt auf</translation>
    </message>
    <message>
        <source>Drag each battalion, or use Space and the arrows.</source>
        <translation>Zieh jedes Bataillon oder nutze Leertaste und Pfeile.</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>Drag a battalion to a hex, or onto an enemy.</source>
        <translation>Zieh ein Bataillon auf ein Hexfeld oder einen Feind.</translation>
    </message>
    <message>
        <source>Drag a battalion onto an enemy.</source>
        <translation>Zieh ein Bataillon auf einen Feind.</translation>
    </message>
    <message>
        <source>Fight the turn</source>
        <translation>Zug ausfechten</translation>
    </message>
    <message>
        <source>Casualties</source>
        <translation>Verluste</translation>
    </message>
</context>
<context>
    <name>BattleEndings</name>
    <message>
        <source>“%1” has not been decided yet.</source>
        <translation>„%1“ ist noch nicht entschieden.</translation>
    </message>
    <message>
        <source>“%1” cannot be reopened: one of its armies no longer exists.</source>
        <translation>„%1“ lässt sich nicht wieder öffnen: Eines der Heere gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>“%1” cannot be reopened: its place no longer exists.</source>
        <translation>„%1“ lässt sich nicht wieder öffnen: Den Ort gibt es nicht mehr.</translation>
    </message>
</context>
<context>
    <name>Battles</name>
    <message>
        <source>%1 has no soldiers fit to fight. Give it a unit first.</source>
        <translation>%1 hat keine kampffähigen Soldaten. Füge zuerst eine Einheit hinzu.</translation>
    </message>
    <message>
        <source>%1 commander</source>
        <translation>Befehlshaber von %1</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>The storming of %1</source>
        <translation>Der Sturm auf %1</translation>
    </message>
    <message>
        <source>The battle of %1</source>
        <translation>Die Schlacht bei %1</translation>
    </message>
    <message>
        <source>Each side needs an army.</source>
        <translation>Jede Seite braucht ein Heer.</translation>
    </message>
    <message>
        <source>%1 is not in “%2”.</source>
        <translation>%1 nimmt an „%2“ nicht teil.</translation>
    </message>
    <message>
        <source>“%1” is over.</source>
        <translation>„%1“ ist vorbei.</translation>
    </message>
    <message>
        <source>“%1” came from a file, so no army of this campaign can join it.</source>
        <translation>„%1“ stammt aus einer Datei, daher kann kein Heer dieser Kampagne eingreifen.</translation>
    </message>
    <message>
        <source>%1 is all that is left of its side. End the battle instead.</source>
        <translation>Außer %1 ist von dieser Seite nichts übrig. Beende stattdessen die Schlacht.</translation>
    </message>
    <message>
        <source>%1 has left for another battle, and cannot be called back. Close that one first.</source>
        <translation>%1 ist in eine andere Schlacht gezogen und lässt sich nicht zurückrufen. Schließe jene zuerst ab.</translation>
    </message>
    <message>
        <source>%1 cannot fight itself.</source>
        <translation>%1 kann nicht gegen sich selbst kämpfen.</translation>
    </message>
    <message>
        <source>Each side needs a name, and from 1 to %1 soldiers.</source>
        <translation>Jede Seite braucht einen Namen und 1 bis %1 Soldaten.</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
</context>
<context>
    <name>Booklet</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The printer cannot be reached. Nothing was printed.</source>
        <translation>Der Drucker ist nicht erreichbar. Es wurde nichts gedruckt.</translation>
    </message>
    <message>
        <source>The printer stopped at page %1.</source>
        <translation>Der Drucker hat bei Seite %1 angehalten.</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>The calendar</source>
        <translation>Der Kalender</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>This only renames days. No time passes, and all that has happened stays as many days ago as it was.</source>
        <translation>Dies benennt nur Tage um. Es vergeht keine Zeit, und alles Geschehene liegt so viele Tage zurück wie zuvor.</translation>
    </message>
    <message>
        <source>Era</source>
        <translation>Ära</translation>
    </message>
    <message>
        <source>Written after the year</source>
        <translation>Steht nach der Jahreszahl</translation>
    </message>
    <message>
        <source>Add a month</source>
        <translation>Neuer Monat</translation>
    </message>
    <message>
        <source>Month %1</source>
        <translation>Monat %1</translation>
    </message>
    <message>
        <source>Today is</source>
        <translation>Heute ist</translation>
    </message>
    <message>
        <source>Name of month %1</source>
        <translation>Name von Monat %1</translation>
    </message>
    <message>
        <source>Days in month %1</source>
        <translation>Tage in Monat %1</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Winter</translation>
    </message>
    <message>
        <source>Month %1 is winter</source>
        <translation>Monat %1 ist Winter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message numerus="yes">
        <source>A year has %Ln day(s).</source>
        <translation>
            <numerusform>Ein Jahr hat %Ln Tag.</numerusform>
            <numerusform>Ein Jahr hat %Ln Tage.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>The campaign no longer holds this (number %1).</source>
        <translation>Die Kampagne enthält dies nicht mehr (Nummer %1).</translation>
    </message>
</context>
<context>
    <name>CampaignCommands</name>
    <message>
        <source>Made %1</source>
        <translation>%1 erstellt</translation>
    </message>
    <message numerus="yes">
        <source>Advanced %n day(s), to %1.</source>
        <translation>
            <numerusform>Um %n Tag vorgerückt, bis %1.</numerusform>
            <numerusform>Um %n Tage vorgerückt, bis %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped: %1.</source>
        <translation>Angehalten: %1.</translation>
    </message>
    <message>
        <source>Decide in the window, or go on with --decide.</source>
        <translation>Entscheide im Fenster oder fahre mit --decide fort.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>%1 is sound.</source>
        <translation>%1 ist intakt.</translation>
    </message>
</context>
<context>
    <name>Captives</name>
    <message>
        <source>Survivors of %1</source>
        <translation>Überlebende von %1</translation>
    </message>
    <message>
        <source>%1: no longer held.</source>
        <translation>%1: nicht mehr in Gefangenschaft.</translation>
    </message>
    <message>
        <source>A ransom is from 0 to %1 Funds dice.</source>
        <translation>Ein Lösegeld beträgt 0 bis %1 Geldwürfel.</translation>
    </message>
    <message>
        <source>An exchange needs prisoners who are held by two different factions.</source>
        <translation>Ein Austausch braucht Gefangene in der Hand zweier verschiedener Fraktionen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln soldier(s) of %1</source>
        <translation>
            <numerusform>%Ln Soldat von %1</numerusform>
            <numerusform>%Ln Soldaten von %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Held</source>
        <translation>In Haft</translation>
    </message>
    <message>
        <source>Freed</source>
        <translation>Freigelassen</translation>
    </message>
    <message>
        <source>Exchanged</source>
        <translation>Ausgetauscht</translation>
    </message>
    <message>
        <source>Ransomed</source>
        <translation>Freigekauft</translation>
    </message>
    <message>
        <source>Escaped</source>
        <translation>Entkommen</translation>
    </message>
    <message>
        <source>Executed</source>
        <translation>Hingerichtet</translation>
    </message>
    <message>
        <source>Set apart at least one of them, and fewer than all.</source>
        <translation>Sondere mindestens einen ab, und weniger als alle.</translation>
    </message>
</context>
<context>
    <name>CareerPage</name>
    <message>
        <source>Career</source>
        <translation>Laufbahn</translation>
    </message>
    <message>
        <source>Open in Armies</source>
        <translation>In „Heere“ öffnen</translation>
    </message>
    <message>
        <source>Tests earned</source>
        <translation>Verdiente Proben</translation>
    </message>
    <message>
        <source>No deeds yet</source>
        <translation>Noch keine Taten</translation>
    </message>
    <message>
        <source>Commands, battles, wounds and captivity will be set down here.</source>
        <translation>Hier werden Kommandos, Schlachten, Wunden und Gefangenschaft verzeichnet.</translation>
    </message>
    <message>
        <source>The career of %1</source>
        <translation>Die Laufbahn von %1</translation>
    </message>
    <message>
        <source>Played by %1</source>
        <translation>Gespielt von %1</translation>
    </message>
    <message>
        <source>Commands %1</source>
        <translation>Befehligt %1</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Bei %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln battle(s)</source>
        <translation>
            <numerusform>%Ln Schlacht</numerusform>
            <numerusform>%Ln Schlachten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wound(s)</source>
        <translation>
            <numerusform>%Ln Wunde</numerusform>
            <numerusform>%Ln Wunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captured %Ln time(s)</source>
        <translation>
            <numerusform>%Ln-mal gefangen</numerusform>
            <numerusform>%Ln-mal gefangen</numerusform>
        </translation>
    </message>
    <message>
        <source>None yet. Each roll in a battle or on the march is counted here.</source>
        <translation>Noch keine. Jeder Wurf in der Schlacht oder auf dem Marsch wird hier gezählt.</translation>
    </message>
    <message>
        <source>Artha spent</source>
        <translation>Ausgegebenes Artha</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
</context>
<context>
    <name>Careers</name>
    <message>
        <source>%1 %2</source>
        <comment>a count of tests or points, and their kind</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Spent: %1</source>
        <translation>Ausgegeben: %1</translation>
    </message>
</context>
<context>
    <name>CasualtyTable</name>
    <message>
        <source>Giving way</source>
        <translation>Weicht</translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>Erschüttert</translation>
    </message>
    <message>
        <source>Casualties</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Tot</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>Verletzt</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>ChallengeClock</name>
    <message>
        <source>Challenge Clock</source>
        <translation>Schlachtenuhr</translation>
    </message>
    <message>
        <source>Segments won</source>
        <translation>Gewonnene Segmente</translation>
    </message>
    <message>
        <source>Encounter %1</source>
        <translation>Begegnung %1</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Begegnungen</translation>
    </message>
    <message>
        <source>Encounter %1 of %2</source>
        <translation>Begegnung %1 von %2</translation>
    </message>
    <message>
        <source>Setting the clock</source>
        <translation>Die Uhr wird gestellt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Added to the reward</source>
        <translation>Zur Belohnung addiert</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Who they are</source>
        <translation>Wer sie sind</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>Hirelings</source>
        <translation>Mietlinge</translation>
    </message>
    <message>
        <source>Player characters</source>
        <translation>Spielercharaktere</translation>
    </message>
    <message>
        <source>The party</source>
        <translation>Die Gruppe</translation>
    </message>
    <message>
        <source>Risk of falling</source>
        <translation>Risiko zu fallen</translation>
    </message>
    <message>
        <source>The chance of falling in an encounter, and of then being taken.</source>
        <translation>Die Chance, in einer Begegnung zu fallen, und danach gefangen zu werden.</translation>
    </message>
    <message>
        <source>Every encounter is rolled, as it is for hirelings.</source>
        <translation>Jede Begegnung wird ausgewürfelt, wie bei Mietlingen.</translation>
    </message>
    <message>
        <source>The heroes’ own encounters decide the battle around them. For any game.</source>
        <translation>Die Begegnungen der Helden entscheiden die Schlacht um sie herum. Für jedes Spiel.</translation>
    </message>
    <message>
        <source>%1, captured too %2</source>
        <translation>%1, auch gefangen %2</translation>
    </message>
</context>
<context>
    <name>Chances</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Vs</source>
        <translation>Vs</translation>
    </message>
    <message>
        <source>Ob pos.</source>
        <translation>Ob Pos.</translation>
    </message>
    <message>
        <source>Ob 2+</source>
        <translation>Ob 2+</translation>
    </message>
    <message>
        <source>Ob %1</source>
        <translation>Ob %1</translation>
    </message>
    <message>
        <source>Takes a position that nobody holds. A failure leaves the company with none.</source>
        <translation>Nimmt eine freie Position ein. Bei Fehlschlag steht die Kompanie ohne da.</translation>
    </message>
    <message>
        <source>Brings its fighters to blows, and tires the company.</source>
        <translation>Bringt die Kämpfer ins Handgemenge und ermüdet die Kompanie.</translation>
    </message>
    <message>
        <source>Works round the enemy. A failure leaves the company with no position.</source>
        <translation>Umgeht den Feind. Bei Fehlschlag steht die Kompanie ohne Position da.</translation>
    </message>
    <message>
        <source>Stands fast, and strengthens its ground.</source>
        <translation>Hält stand und befestigt die Stellung.</translation>
    </message>
    <message>
        <source>Puts heart back into the company.</source>
        <translation>Macht der Kompanie neuen Mut.</translation>
    </message>
    <message>
        <source>Earns one special action.</source>
        <translation>Bringt eine Sonderaktion.</translation>
    </message>
    <message>
        <source>Harries the enemy from a distance, and tires the company.</source>
        <translation>Setzt dem Feind aus der Ferne zu und ermüdet die Kompanie.</translation>
    </message>
    <message>
        <source>Falls back at a price to both companies, and fights on.</source>
        <translation>Weicht auf Kosten beider Kompanien zurück und kämpft weiter.</translation>
    </message>
    <message>
        <source>No roll. The enemy tests alone, at its lowest Ob.</source>
        <translation>Kein Wurf. Der Feind würfelt allein, gegen sein niedrigstes Ob.</translation>
    </message>
    <message>
        <source>the position&apos;s value, at least 1 §</source>
        <translation>der Wert der Position, mindestens 1 §</translation>
    </message>
    <message>
        <source>2 + the enemy&apos;s fortification</source>
        <translation>2 + Befestigung des Feindes</translation>
    </message>
    <message>
        <source>2 against Charge §, 3 against Rally</source>
        <translation>2 gegen Ansturm §, 3 gegen Sammeln</translation>
    </message>
    <message>
        <source>2 against Advance, 3 Charge, 4 Flank, otherwise 1</source>
        <translation>2 gegen Vorrücken, 3 Ansturm, 4 Flanke, sonst 1</translation>
    </message>
    <message>
        <source>1 against Withdraw, 2 Hold, 3 Rally or Skirmish §</source>
        <translation>1 gegen Abzug, 2 Halten, 3 Sammeln oder Geplänkel §</translation>
    </message>
    <message>
        <source>%1s: %2</source>
        <translation>%1E: %2</translation>
    </message>
    <message>
        <source>Both hesitate, and nothing is rolled.</source>
        <translation>Beide zögern, und niemand würfelt.</translation>
    </message>
    <message>
        <source>A versus test. The winner has the margin to spend.</source>
        <translation>Eine vergleichende Probe. Der Sieger darf die Differenz ausgeben.</translation>
    </message>
    <message>
        <source>Each rolls against its own Ob, and spends what it has over.</source>
        <translation>Jeder würfelt gegen sein eigenes Ob und gibt den Überschuss aus.</translation>
    </message>
    <message>
        <source>You \ They</source>
        <translation>Du \ Feind</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Company skills</source>
        <translation>Kompaniefertigkeiten</translation>
    </message>
    <message>
        <source>Ob when alone</source>
        <translation>Ob allein</translation>
    </message>
    <message>
        <source>A success, and what it buys</source>
        <translation>Ein Erfolg und was er bringt</translation>
    </message>
    <message>
        <source>Individual skills</source>
        <translation>Einzelfertigkeiten</translation>
    </message>
    <message>
        <source>an instrument, Riding, Stealthy, Soldiering, Links</source>
        <translation>ein Instrument, Riding, Stealthy, Soldiering, Links</translation>
    </message>
    <message>
        <source>a weapon skill</source>
        <translation>eine Waffenfertigkeit</translation>
    </message>
    <message>
        <source>a missile, lance or riding skill</source>
        <translation>eine Fernkampf-, Lanzen- oder Reitfertigkeit</translation>
    </message>
    <message>
        <source>Stealthy, Inconspicuous, an instrument, Soldiering, Riding</source>
        <translation>Stealthy, Inconspicuous, ein Instrument, Soldiering, Riding</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Won contact</source>
        <translation>Kontakt gewonnen</translation>
    </message>
    <message>
        <source>%1 instead §</source>
        <translation>stattdessen %1 §</translation>
    </message>
    <message>
        <source>Form companies, each with its own characters, objective, disposition and script. Each faces one enemy company. A spare one waits, and takes an opponent at the next exchange §.</source>
        <translation>Bildet Kompanien, jede mit eigenen Charakteren, Ziel, Disposition und Plan. Jede steht einer feindlichen Kompanie gegenüber. Eine überzählige wartet und nimmt sich im nächsten Waffengang einen Gegner §.</translation>
    </message>
    <message>
        <source>The defenders lay out named positions, worth 0 to 3 §.</source>
        <translation>Die Verteidiger legen benannte Positionen im Wert von 0 bis 3 fest §.</translation>
    </message>
    <message>
        <source>Contact is a versus test of Observation, with ties rolled again §, or the GM&apos;s word. Its winner says whether there is a battle.</source>
        <translation>Über den Kontakt entscheidet eine vergleichende Probe auf Observation, bei Gleichstand wiederholt §, oder die SL. Der Sieger bestimmt, ob es zur Schlacht kommt.</translation>
    </message>
    <message>
        <source>Each company&apos;s leader rolls Command, Tactics or Strategy §. Add the bonuses, and take off hardship §: that is its disposition, at least 1 §.</source>
        <translation>Der Anführer jeder Kompanie würfelt Command, Tactics oder Strategy §. Plus Boni, minus Entbehrungen §: Das ist ihre Disposition, mindestens 1 §.</translation>
    </message>
    <message>
        <source>Set fortifications and starting positions. Walls of strength 1 to 3 count as 1, up to 6 as 2, and beyond as 3 §.</source>
        <translation>Legt Befestigungen und Startpositionen fest. Mauern der Stärke 1 bis 3 zählen als 1, bis 6 als 2, darüber als 3 §.</translation>
    </message>
    <message>
        <source>Script three actions. For each volley reveal, roll, and spend the successes. Both sides&apos; purchases land together.</source>
        <translation>Plant drei Aktionen. In jeder Salve: aufdecken, würfeln, Erfolge ausgeben. Die Käufe beider Seiten wirken gleichzeitig.</translation>
    </message>
    <message>
        <source>Each leader § tests Forte at Ob 1, +2 for each Charge and +1 for each Skirmish. After a failure the company may not open the next exchange with either.</source>
        <translation>Jeder Anführer § würfelt Forte gegen Ob 1, +2 je Ansturm und +1 je Geplänkel. Nach einem Fehlschlag darf die Kompanie den nächsten Waffengang mit keinem von beiden eröffnen.</translation>
    </message>
    <message>
        <source>A company is beaten with no disposition, or no character in action. A side with no company loses, and both at once is a draw §.</source>
        <translation>Eine Kompanie ohne Disposition oder ohne einsatzfähigen Charakter ist geschlagen. Eine Seite ohne Kompanie verliert; trifft es beide zugleich, ist es unentschieden §.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Buys</source>
        <translation>Kauft</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Which stat is its root?</source>
        <translation>Welches Attribut ist die Wurzel?</translation>
    </message>
</context>
<context>
    <name>Chronicle</name>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>No longer in the campaign</source>
        <translation>Nicht mehr in der Kampagne</translation>
    </message>
    <message>
        <source>Formerly %1</source>
        <translation>Früher %1</translation>
    </message>
    <message>
        <source>Took in %1</source>
        <translation>Nahm %1 auf</translation>
    </message>
    <message>
        <source>Notes: %1</source>
        <translation>Notizen: %1</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
</context>
<context>
    <name>ClockFace</name>
    <message>
        <source>of %1 filled</source>
        <translation>von %1 gefüllt</translation>
    </message>
    <message>
        <source>Who fights</source>
        <translation>Wer kämpft</translation>
    </message>
    <message>
        <source>Hirelings</source>
        <translation>Mietlinge</translation>
    </message>
    <message>
        <source>Player characters</source>
        <translation>Spielercharaktere</translation>
    </message>
    <message>
        <source>✕ %1</source>
        <translation>✕ %1</translation>
    </message>
    <message>
        <source>%1 · out</source>
        <translation>%1 · raus</translation>
    </message>
    <message>
        <source>%1 · %2 filled</source>
        <translation>%1 · %2 gefüllt</translation>
    </message>
    <message>
        <source>The outcome</source>
        <translation>Der Ausgang</translation>
    </message>
    <message>
        <source>As it stands</source>
        <translation>Derzeit</translation>
    </message>
    <message>
        <source>%1 filled</source>
        <translation>%1 gefüllt</translation>
    </message>
    <message>
        <source>▸ %1</source>
        <translation>▸ %1</translation>
    </message>
    <message>
        <source>%1 · out of reach</source>
        <translation>%1 · unerreichbar</translation>
    </message>
</context>
<context>
    <name>ClockPaper</name>
    <message>
        <source>Strike out the segments that you do not need.</source>
        <translation>Streiche die Segmente, die du nicht brauchst.</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Begegnungen</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>Who fought</source>
        <translation>Wer kämpfte</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Gefüllt</translation>
    </message>
</context>
<context>
    <name>ClockReference</name>
    <message>
        <source>The player characters cut their way through a battle in ordinary fights, played by your own game&apos;s rules. Each fight is one segment of a clock. § marks a ruling.</source>
        <translation>Die Spielercharaktere schlagen sich in gewöhnlichen Kämpfen nach den Regeln eures Spiels durch eine Schlacht. Jeder Kampf ist ein Segment einer Uhr. § kennzeichnet eine Auslegung.</translation>
    </message>
    <message>
        <source>The size of the clock</source>
        <translation>Die Größe der Uhr</translation>
    </message>
    <message>
        <source>Enemy combatants §</source>
        <translation>Feindliche Kämpfer §</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Begegnungen</translation>
    </message>
    <message>
        <source>There is no rest between them §. Field about one enemy for each character: half as many again against an army three times the size, and half as many against one a third of it §.</source>
        <translation>Dazwischen gibt es keine Rast §. Stelle etwa einen Gegner je Charakter auf: anderthalbmal so viele gegen ein dreimal so großes Heer, halb so viele gegen eines von einem Drittel der Größe §.</translation>
    </message>
    <message>
        <source>When every enemy is down, the segment is filled. When every character is down, it is used up and that party is out §. Other parties and hirelings may take the rest.</source>
        <translation>Sind alle Gegner besiegt, ist das Segment gefüllt. Sind alle Charaktere besiegt, ist es verbraucht und die Gruppe raus §. Andere Gruppen und Mietlinge können den Rest übernehmen.</translation>
    </message>
    <message>
        <source>Hirelings fight out of sight, at any time. Mark their segment yourself, or roll a d6 against 4 less their advantage, never below 2 or above 6. Those who fail use up the segment and are out §.</source>
        <translation>Mietlinge kämpfen jederzeit im Hintergrund. Markiere ihr Segment selbst oder wirf einen d6 gegen 4 minus ihren Vorteil, nie unter 2 oder über 6. Wer scheitert, verbraucht das Segment und ist raus §.</translation>
    </message>
    <message>
        <source>Walls give the side that holds them 1 advantage, and hardship costs a side 1 §.</source>
        <translation>Mauern geben der Seite, die sie hält, 1 Vorteil, und Entbehrungen kosten eine Seite 1 §.</translation>
    </message>
    <message>
        <source>The characters may flee at any time. The clock is scored as it stands, and they are not captured §.</source>
        <translation>Die Charaktere können jederzeit fliehen. Die Uhr wird gewertet, wie sie steht, und sie werden nicht gefangen §.</translation>
    </message>
    <message>
        <source>It ends when no segment is left, or nobody can fight.</source>
        <translation>Es endet, wenn kein Segment übrig ist oder niemand mehr kämpfen kann.</translation>
    </message>
    <message>
        <source>The outcome</source>
        <translation>Der Ausgang</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>The characters</source>
        <translation>Die Charaktere</translation>
    </message>
    <message>
        <source>Their side hurt</source>
        <translation>Eigene Ausfälle</translation>
    </message>
    <message>
        <source>The enemy hurt §</source>
        <translation>Ausfälle des Feindes §</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>win</source>
        <translation>siegen</translation>
    </message>
    <message>
        <source>half or more</source>
        <translation>mindestens die Hälfte</translation>
    </message>
    <message>
        <source>win, at a cost</source>
        <translation>siegen unter Opfern</translation>
    </message>
    <message>
        <source>at least one</source>
        <translation>mindestens eines</translation>
    </message>
    <message>
        <source>flee or are taken, and may die</source>
        <translation>fliehen oder werden gefangen, und können sterben</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>are taken or die</source>
        <translation>werden gefangen oder sterben</translation>
    </message>
    <message>
        <source>The tide of battle</source>
        <translation>Das Schlachtenglück</translation>
    </message>
    <message>
        <source>Subverting the enemy, by securing a flank, shaking a commander or spoiling supplies, takes segments off or adds to the reward.</source>
        <translation>Wer den Feind schwächt, etwa eine Flanke sichert, einen Befehlshaber verunsichert oder Vorräte verdirbt, streicht Segmente oder erhöht die Belohnung.</translation>
    </message>
    <message>
        <source>Strengthening one&apos;s own side, with allies, works or good heart, takes segments off, brings a party of hirelings or eases their roll §.</source>
        <translation>Wer die eigene Seite mit Verbündeten, Schanzen oder Mut stärkt, streicht Segmente, gewinnt eine Gruppe Mietlinge oder erleichtert deren Wurf §.</translation>
    </message>
    <message>
        <source>The clock keeps at least one segment, and all that have been played §.</source>
        <translation>Die Uhr behält mindestens ein Segment und alle schon gespielten §.</translation>
    </message>
</context>
<context>
    <name>ClockScreen</name>
    <message>
        <source>Set the clock</source>
        <translation>Uhr stellen</translation>
    </message>
    <message>
        <source>Deeds done before the battle are logged once it has begun.</source>
        <translation>Taten vor der Schlacht werden eingetragen, sobald sie begonnen hat.</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Beginnen</translation>
    </message>
    <message numerus="yes">
        <source>Field about %n foe(s).</source>
        <translation>
            <numerusform>Etwa %n Gegner.</numerusform>
            <numerusform>Etwa %n Gegner.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 The enemy is overwhelming, so make them strong.</source>
        <translation>%1 Mach sie stark.</translation>
    </message>
    <message>
        <source>%1 The enemy is heavily outnumbered.</source>
        <translation>%1 Der Feind ist schwach.</translation>
    </message>
    <message>
        <source>Fill the segment</source>
        <translation>Segment gefüllt</translation>
    </message>
    <message>
        <source>Fail the segment</source>
        <translation>Segment verloren</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Enemy combatants</source>
        <translation>Feindliche Kämpfer</translation>
    </message>
    <message>
        <source>The characters fight for</source>
        <translation>Die Charaktere kämpfen für</translation>
    </message>
    <message>
        <source>Add a party</source>
        <translation>Neue Gruppe</translation>
    </message>
    <message>
        <source>Another party</source>
        <translation>Weitere Gruppe</translation>
    </message>
    <message>
        <source>Add hirelings</source>
        <translation>Neue Mietlinge</translation>
    </message>
    <message>
        <source>Hirelings</source>
        <translation>Mietlinge</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>For an encounter that is rolled and not played: a d6 against 4, less this.</source>
        <translation>Für eine Begegnung, die gewürfelt statt gespielt wird: ein d6 gegen 4 minus diesen Wert.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Who fights</source>
        <translation>Wer kämpft</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>Wie es endet</translation>
    </message>
    <message>
        <source>What happened, for the log</source>
        <translation>Was geschah, fürs Protokoll</translation>
    </message>
    <message>
        <source>The tide of battle</source>
        <translation>Das Schlachtenglück</translation>
    </message>
    <message>
        <source>Log it</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>A deed done away from the fighting. New hirelings take their name from it.</source>
        <translation>Eine Tat abseits des Kampfes. Neue Mietlinge werden nach ihr benannt.</translation>
    </message>
    <message>
        <source>The deed</source>
        <translation>Die Tat</translation>
    </message>
    <message>
        <source>Its effect</source>
        <translation>Ihre Wirkung</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>Die Uhr</translation>
    </message>
    <message>
        <source>Tide of battle…</source>
        <translation>Schlachtenglück…</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Fliehen</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Heer</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldaten</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Verwundete</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Ausbildung</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Size by hand</source>
        <translation>Größe von Hand</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Zögern</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>An ability</source>
        <translation>Eine Fähigkeit</translation>
    </message>
    <message>
        <source>A rating</source>
        <translation>Ein Wert</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Usage: wartable %1</source>
        <translation>Aufruf: wartable %1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>Makes a campaign. Never overwrites.</source>
        <translation>Erstellt eine Kampagne. Überschreibt nie.</translation>
    </message>
    <message>
        <source>Fill it with the sample war.</source>
        <translation>Füllt sie mit dem Beispielkrieg.</translation>
    </message>
    <message>
        <source>Plays a battle file, and prints each volley&apos;s result as JSON.</source>
        <translation>Spielt eine Schlachtdatei ab und gibt das Ergebnis jeder Salve als JSON aus.</translation>
    </message>
    <message>
        <source>Makes the program&apos;s rolls repeatable.</source>
        <translation>Macht die Würfe des Programms wiederholbar.</translation>
    </message>
    <message>
        <source>Lets days pass. Stops early, and says why, where the GM must decide.</source>
        <translation>Lässt Tage vergehen. Hält an und nennt den Grund, wo die SL entscheiden muss.</translation>
    </message>
    <message>
        <source>How many. Without it, up to the next event.</source>
        <translation>Wie viele. Ohne Angabe bis zum nächsten Ereignis.</translation>
    </message>
    <message>
        <source>First settles what is pending in the least drastic way.</source>
        <translation>Entscheidet zuerst Offenes auf die mildeste Weise.</translation>
    </message>
    <message>
        <source>Finds names, notes, entries and battle logs. Prints one hit a line.</source>
        <translation>Findet Namen, Notizen, Einträge und Schlachtprotokolle. Ein Treffer je Zeile.</translation>
    </message>
    <message>
        <source>At most so many hits of each kind.</source>
        <translation>Höchstens so viele Treffer je Art.</translation>
    </message>
    <message>
        <source>Undoes one step.</source>
        <translation>Macht einen Schritt rückgängig.</translation>
    </message>
    <message>
        <source>Redoes one step.</source>
        <translation>Wiederholt einen Schritt.</translation>
    </message>
    <message>
        <source>Verifies the file and the campaign in it.</source>
        <translation>Prüft die Datei und die Kampagne darin.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>Usage: wartable [CAMPAIGN]
      Opens the window.</source>
        <translation>Aufruf: wartable [CAMPAIGN]
      Öffnet das Fenster.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Es gibt keinen Bildschirm, auf dem sich das Fenster öffnen ließe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a campaign file.</source>
        <translation>„%1“ ist weder ein Befehl noch eine Kampagnendatei.</translation>
    </message>
</context>
<context>
    <name>CommonJson</name>
    <message>
        <source>&quot;%1&quot; is not a shade (B, G or W) and an exponent up to %2, such as B4</source>
        <translation>„%1“ ist keine Schattierung (B, G oder W) mit Exponent bis %2, wie etwa B4</translation>
    </message>
    <message>
        <source>more than the limit of %1 abilities</source>
        <translation>mehr als die erlaubten %1 Fähigkeiten</translation>
    </message>
    <message>
        <source>given twice</source>
        <translation>doppelt angegeben</translation>
    </message>
    <message>
        <source>the size table needs from 1 to %1 rows</source>
        <translation>die Größentabelle braucht 1 bis %1 Zeilen</translation>
    </message>
    <message>
        <source>each size must start from more soldiers than the one before</source>
        <translation>jede Größe muss bei mehr Soldaten beginnen als die vorige</translation>
    </message>
</context>
<context>
    <name>CompanyBattle</name>
    <message>
        <source>Company Battle</source>
        <translation>Kompaniegefecht</translation>
    </message>
    <message>
        <source>Advice is given between exchanges, after the muster.</source>
        <translation>Rat gibt es zwischen den Waffengängen, nach der Musterung.</translation>
    </message>
    <message>
        <source>Disposition</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Volley %1</source>
        <translation>Salve %1</translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation>Salven</translation>
    </message>
    <message>
        <source>Exchange %1 · scripting</source>
        <translation>Waffengang %1 · Planung</translation>
    </message>
    <message>
        <source>Exchange %1 · fatigue</source>
        <translation>Waffengang %1 · Ermüdung</translation>
    </message>
    <message>
        <source>Exchange %1 · volley %2</source>
        <translation>Waffengang %1 · Salve %2</translation>
    </message>
    <message>
        <source>Disposition lost by %1</source>
        <translation>Dispositionsverlust von %1</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Kompanie</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Risk of wounds</source>
        <translation>Wundrisiko</translation>
    </message>
    <message>
        <source>The chance of being hit by a shot, and of being hit more than once.</source>
        <translation>Die Chance, von einem Schuss getroffen zu werden, und mehr als einmal.</translation>
    </message>
    <message>
        <source>Each company draws its cards by its commander&apos;s temperament, and buys no scene. Shots are aimed at leaders, and a hit counts as a Light wound.</source>
        <translation>Jede Kompanie zieht ihre Karten nach dem Temperament ihres Befehlshabers und kauft keine Szene. Schüsse zielen auf Anführer, und ein Treffer zählt als leichte Wunde.</translation>
    </message>
    <message>
        <source>Small companies that fight for positions, with secret cards. For The Burning Wheel.</source>
        <translation>Kleine Kompanien, die mit verdeckten Karten um Stellungen kämpfen. Für The Burning Wheel.</translation>
    </message>
    <message>
        <source>%1, twice or more %2</source>
        <translation>%1, mehrfach %2</translation>
    </message>
</context>
<context>
    <name>CompanyMuster</name>
    <message>
        <source>Its value, from 0 to 3</source>
        <translation>Ihr Wert, von 0 bis 3</translation>
    </message>
    <message>
        <source>Remove the position</source>
        <translation>Position entfernen</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>The ground, and what each position is worth</source>
        <translation>Das Gelände und der Wert jeder Position</translation>
    </message>
    <message>
        <source>Add a position</source>
        <translation>Neue Position</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>In the open</source>
        <translation>Im Freien</translation>
    </message>
    <message>
        <source>Fortification</source>
        <translation>Befestigung</translation>
    </message>
    <message>
        <source>Its objective</source>
        <translation>Ihr Ziel</translation>
    </message>
    <message>
        <source>Its characters. The first leads</source>
        <translation>Ihre Charaktere. Der erste führt</translation>
    </message>
    <message>
        <source>Choose its characters</source>
        <translation>Charaktere wählen</translation>
    </message>
    <message>
        <source>%1 joins it</source>
        <translation>%1 schließt sich an</translation>
    </message>
    <message>
        <source>%1 leads it</source>
        <translation>%1 führt sie</translation>
    </message>
    <message>
        <source>Add another company</source>
        <translation>Weitere Kompanie hinzufügen</translation>
    </message>
    <message>
        <source>Remove this company</source>
        <translation>Diese Kompanie entfernen</translation>
    </message>
</context>
<context>
    <name>CompanyNames</name>
    <message>
        <source>The hedgerow</source>
        <translation>Die Hecke</translation>
    </message>
    <message>
        <source>The rise</source>
        <translation>Die Anhöhe</translation>
    </message>
    <message>
        <source>The copse</source>
        <translation>Das Wäldchen</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
</context>
<context>
    <name>CompanyPaper</name>
    <message>
        <source>Company</source>
        <translation>Kompanie</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Starting disposition</source>
        <translation>Anfangsdisposition</translation>
    </message>
    <message>
        <source>Position bonus</source>
        <translation>Positionsbonus</translation>
    </message>
    <message>
        <source>Current total</source>
        <translation>Aktuelle Summe</translation>
    </message>
    <message>
        <source>Fortification</source>
        <translation>Befestigung</translation>
    </message>
    <message>
        <source>The order of play</source>
        <translation>Der Ablauf</translation>
    </message>
    <message>
        <source>Who rolls what</source>
        <translation>Wer was würfelt</translation>
    </message>
    <message>
        <source>The actions</source>
        <translation>Die Aktionen</translation>
    </message>
    <message>
        <source>Bonuses to disposition. </source>
        <translation>Boni auf die Disposition. </translation>
    </message>
    <message>
        <source>Exchange %1</source>
        <translation>Waffengang %1</translation>
    </message>
    <message>
        <source>Tired</source>
        <translation>Ermüdet</translation>
    </message>
    <message>
        <source>Fatigue: Forte at Ob 1, +2 a Charge, +1 a Skirmish</source>
        <translation>Ermüdung: Forte gegen Ob 1, +2 je Ansturm, +1 je Geplänkel</translation>
    </message>
</context>
<context>
    <name>CompanyReference</name>
    <message>
        <source>Companies script three actions at a time, and spend what they win from a menu. It follows Battle!, by Matt Weber and Jonathan White, on Burning Wheel&apos;s dice. “s” is one success, and § marks a ruling.</source>
        <translation>Kompanien planen je drei Aktionen und geben ihren Gewinn nach einer Liste aus. Das System folgt Battle! von Matt Weber und Jonathan White, mit den Würfeln von Burning Wheel. „E“ ist ein Erfolg, und § kennzeichnet eine Auslegung.</translation>
    </message>
    <message>
        <source>Who rolls what</source>
        <translation>Wer was würfelt</translation>
    </message>
    <message>
        <source>Find your action&apos;s row. In a versus test the winner spends the margin. Against an Ob, a pass spends what is over. “pos.” is the value of the position wanted, and Charge adds the enemy&apos;s fortification.</source>
        <translation>Suche die Zeile deiner Aktion. In einer vergleichenden Probe gibt der Sieger die Differenz aus, gegen ein Ob den Überschuss. „Pos.“ ist der Wert der angestrebten Position, und beim Ansturm kommt die Befestigung des Feindes hinzu.</translation>
    </message>
    <message>
        <source>The actions</source>
        <translation>Die Aktionen</translation>
    </message>
    <message>
        <source>The order of play</source>
        <translation>Der Ablauf</translation>
    </message>
    <message>
        <source>Bonuses to disposition</source>
        <translation>Boni auf die Disposition</translation>
    </message>
    <message>
        <source>Outnumber is ticked for you at five to four, and vastly at three to one §.</source>
        <translation>Überzahl wird ab fünf zu vier für dich angehakt, große Überzahl ab drei zu eins §.</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <source>A position adds its value, and losses come off that first. Advance, Flank and Withdraw give up what is left §.</source>
        <translation>Eine Position addiert ihren Wert, und Verluste gehen zuerst davon ab. Vorrücken, Flanke und Abzug geben den Rest auf §.</translation>
    </message>
    <message>
        <source>An Advance names its position at the reveal §. A failed Advance or Flank, and a Withdraw that succeeds, leave the company with none §.</source>
        <translation>Beim Vorrücken wird die Position beim Aufdecken genannt §. Misslingen Vorrücken oder Flanke oder gelingt ein Abzug, hat die Kompanie keine mehr §.</translation>
    </message>
    <message>
        <source>Fortification stops at 3. It is lost with any Advance or Flank, and with a Withdraw that succeeds §.</source>
        <translation>Die Befestigung steigt bis 3. Sie geht mit jedem Vorrücken, jeder Flanke und einem gelungenen Abzug verloren §.</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>A tie involving Advance, Flank or Withdraw is settled by one character from each company, with an individual skill. The winner succeeds with nothing to spend. Any other tie, or a second one, comes to nothing §.</source>
        <translation>Einen Gleichstand mit Vorrücken, Flanke oder Abzug entscheidet je ein Charakter beider Kompanien mit einer Einzelfertigkeit. Der Sieger hat Erfolg, aber nichts auszugeben. Jeder andere oder ein zweiter Gleichstand bleibt folgenlos §.</translation>
    </message>
    <message>
        <source>A Withdraw that wins a versus test costs the enemy its own successes, and the company its margin §. Passed alone, it costs both the margin.</source>
        <translation>Gewinnt ein Abzug eine vergleichende Probe, verliert der Feind so viel, wie er Erfolge hatte, und die Kompanie die Differenz §. Allein bestanden, kostet er beide die Differenz.</translation>
    </message>
    <message>
        <source>Ob penalties raise an Ob, and come off the successes in a versus test.</source>
        <translation>Ob-Mali erhöhen ein Ob und gehen in einer vergleichenden Probe von den Erfolgen ab.</translation>
    </message>
    <message>
        <source>A company that hesitates does not roll. Its enemy tests alone, at its lowest Ob §.</source>
        <translation>Eine zögernde Kompanie würfelt nicht. Ihr Feind würfelt allein, gegen sein niedrigstes Ob §.</translation>
    </message>
    <message>
        <source>What successes buy</source>
        <translation>Was Erfolge kaufen</translation>
    </message>
    <message>
        <source>Anything may be bought more than once, and what is not spent is lost. Dice add up, and last until they are used §.</source>
        <translation>Alles darf mehrfach gekauft werden, und der Rest verfällt. Würfel summieren sich und bleiben, bis sie genutzt werden §.</translation>
    </message>
    <message>
        <source>A strike is a versus test of weapon skills, between a fighter from each side. The loser&apos;s company loses 1, and a tie costs nothing §.</source>
        <translation>Ein Hieb ist eine vergleichende Probe auf Waffenfertigkeiten zwischen je einem Kämpfer beider Seiten. Die Kompanie des Verlierers verliert 1, ein Gleichstand kostet nichts §.</translation>
    </message>
    <message>
        <source>A shot is tested at Ob 2 + the target&apos;s fortification. The GM enters its wound §.</source>
        <translation>Ein Schuss geht gegen Ob 2 + Befestigung des Ziels. Die SL trägt die Wunde ein §.</translation>
    </message>
    <message>
        <source>The enemy&apos;s leader makes a forced Steel test against their Hesitation. On a failure the company hesitates next volley §.</source>
        <translation>Der feindliche Anführer muss eine Steel-Probe gegen sein Zögern ablegen. Bei Fehlschlag zögert die Kompanie in der nächsten Salve §.</translation>
    </message>
    <message>
        <source>Digging in cannot lift disposition above its start §.</source>
        <translation>Eingraben hebt die Disposition nicht über ihren Anfangswert §.</translation>
    </message>
    <message>
        <source>A special action, or closing to Fight, stops the battle for a scene. Log it, and enter what came of it.</source>
        <translation>Eine Sonderaktion oder der Übergang zum Fight unterbricht die Schlacht für eine Szene. Trage sie und ihre Folgen ein.</translation>
    </message>
    <message>
        <source>A character can shrug off the +1 Ob of wounds (Health Ob 2, or Fate) or grit their teeth against one lost die (Health Ob 4, or Persona), until the date changes §.</source>
        <translation>Eine Figur kann das +1 Ob ihrer Wunden abschütteln (Health Ob 2 oder Fate) oder gegen einen verlorenen Würfel die Zähne zusammenbeißen (Health Ob 4 oder Persona), bis das Datum wechselt §.</translation>
    </message>
    <message>
        <source>One with a stat at 0 is out of action, unless the GM lets them go on §.</source>
        <translation>Wer ein Attribut auf 0 hat, ist außer Gefecht, sofern die SL nicht das Weitermachen erlaubt §.</translation>
    </message>
</context>
<context>
    <name>Composer</name>
    <message>
        <source>The GM’s copy</source>
        <translation>Exemplar der SL</translation>
    </message>
    <message>
        <source>The players do not fight for %1, so they may not see its sheet.</source>
        <translation>Die Spieler kämpfen nicht für %1 und dürfen den Bogen daher nicht sehen.</translation>
    </message>
    <message>
        <source>%1 is played without cards.</source>
        <translation>%1 wird ohne Karten gespielt.</translation>
    </message>
    <message>
        <source>%1 has no leaders and no units, so it has no cards.</source>
        <translation>%1 hat weder Anführer noch Einheiten, also auch keine Karten.</translation>
    </message>
    <message>
        <source>There is no army yet. Raise one in the Armies view.</source>
        <translation>Es gibt noch kein Heer. Hebe in der Ansicht „Heere“ eines aus.</translation>
    </message>
    <message>
        <source>The players have no army. Mark their faction as theirs in the Armies view.</source>
        <translation>Die Spieler haben kein Heer. Weise ihnen in der Ansicht „Heere“ ihre Fraktion zu.</translation>
    </message>
    <message>
        <source>Rules reference</source>
        <translation>Regelübersicht</translation>
    </message>
    <message>
        <source>There is no battle to report yet.</source>
        <translation>Es gibt noch keine Schlacht zu berichten.</translation>
    </message>
    <message>
        <source>The players know of no battle yet.</source>
        <translation>Die Spieler wissen noch von keiner Schlacht.</translation>
    </message>
    <message>
        <source>The players do not know of this battle.</source>
        <translation>Die Spieler wissen nichts von dieser Schlacht.</translation>
    </message>
    <message>
        <source>Scripting sheet</source>
        <translation>Planungsbogen</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Spielkarten</translation>
    </message>
    <message>
        <source>Army sheet</source>
        <translation>Heeresbogen</translation>
    </message>
    <message>
        <source>Battle report</source>
        <translation>Schlachtbericht</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>Copying</name>
    <message>
        <source>%1 already exists. Choose another name.</source>
        <translation>%1 gibt es schon. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 cannot be created: %2.</source>
        <translation>%1 lässt sich nicht anlegen: %2.</translation>
    </message>
</context>
<context>
    <name>CouncilCommands</name>
    <message>
        <source>Makes the result repeatable, on any machine.</source>
        <translation>Macht das Ergebnis auf jedem Rechner wiederholbar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no commander.</source>
        <translation>„%1“ ist kein Befehlshaber.</translation>
    </message>
    <message>
        <source>This battle&apos;s system has no scripts.</source>
        <translation>Das System dieser Schlacht kennt keine Pläne.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no script. It needs three of these, with / between them: %2.</source>
        <translation>„%1“ ist kein Plan. Er braucht drei hiervon, getrennt durch /: %2.</translation>
    </message>
    <message>
        <source>--commanders takes two, with a comma between them.</source>
        <translation>--commanders erwartet zwei, durch ein Komma getrennt.</translation>
    </message>
    <message>
        <source>--side is missing.</source>
        <translation>--side fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no temperament.</source>
        <translation>„%1“ ist kein Temperament.</translation>
    </message>
    <message>
        <source>Prints the exact chance of each result of a battle file&apos;s last volley, as JSON.</source>
        <translation>Gibt die genaue Chance jedes Ergebnisses der letzten Salve einer Schlachtdatei als JSON aus.</translation>
    </message>
    <message>
        <source>Plays a battle on many times from where its file ends, and prints the count as JSON.</source>
        <translation>Spielt eine Schlacht ab dem Ende ihrer Datei viele Male weiter und gibt die Zählung als JSON aus.</translation>
    </message>
    <message>
        <source>How many. 10,000 unless you say.</source>
        <translation>Wie viele. Ohne Angabe 10.000.</translation>
    </message>
    <message>
        <source>Two of: steady, random, council, rash, cautious, cunning, script:attack/defend/flank.</source>
        <translation>Zwei von: steady, random, council, rash, cautious, cunning, script:attack/defend/flank.</translation>
    </message>
    <message>
        <source>How many cores to use. The result is the same.</source>
        <translation>Wie viele Kerne genutzt werden. Das Ergebnis bleibt gleich.</translation>
    </message>
    <message>
        <source>Prints the council&apos;s script for the next exchange, as JSON.</source>
        <translation>Gibt den Plan des Kriegsrats für den nächsten Waffengang als JSON aus.</translation>
    </message>
    <message>
        <source>Whose script: 0 or 1.</source>
        <translation>Wessen Plan: 0 oder 1.</translation>
    </message>
    <message>
        <source>balanced, rash, cautious or cunning.</source>
        <translation>balanced, rash, cautious oder cunning.</translation>
    </message>
</context>
<context>
    <name>CounterRow</name>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
</context>
<context>
    <name>CountersLedger</name>
    <message>
        <source>Add one to keep count of Glory, or of standing with a house.</source>
        <translation>Lege einen an, um Ruhm oder das Ansehen bei einem Haus zu zählen.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>Thaw</source>
        <translation>Taumond</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Saatmond</translation>
    </message>
    <message>
        <source>Blossom</source>
        <translation>Blütenmond</translation>
    </message>
    <message>
        <source>Haymaking</source>
        <translation>Heumond</translation>
    </message>
    <message>
        <source>Highsun</source>
        <translation>Sonnmond</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Erntemond</translation>
    </message>
    <message>
        <source>Vintage</source>
        <translation>Weinmond</translation>
    </message>
    <message>
        <source>Leaffall</source>
        <translation>Laubmond</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Nebelmond</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Frostmond</translation>
    </message>
    <message>
        <source>Midwinter</source>
        <translation>Mittwinter</translation>
    </message>
    <message>
        <source>Snows</source>
        <translation>Schneemond</translation>
    </message>
    <message>
        <source>The year %1 is too far from this campaign.</source>
        <translation>Das Jahr %1 liegt zu weit von dieser Kampagne entfernt.</translation>
    </message>
    <message>
        <source>%1 %2 %3 %4</source>
        <extracomment>Day, month, year and era.</extracomment>
        <translation>%1. %2 %3 %4</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Day and month.</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>a calendar needs from 1 to %1 months</source>
        <translation>ein Kalender braucht 1 bis %1 Monate</translation>
    </message>
</context>
<context>
    <name>DecisionDialog</name>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message numerus="yes">
        <source>Walls %1, stores for %n day(s)</source>
        <translation>
            <numerusform>Mauern %1, Vorräte für %n Tag</numerusform>
            <numerusform>Mauern %1, Vorräte für %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 fit</source>
        <translation>%1 kampffähig</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>und %Ln weiteres</numerusform>
            <numerusform>und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to the battle</source>
        <translation>Zur Schlacht</translation>
    </message>
    <message>
        <source>It is still open. Let the garrison concede there.</source>
        <translation>Sie läuft noch. Lass die Garnison dort aufgeben.</translation>
    </message>
    <message>
        <source>Take the surrender…</source>
        <translation>Kapitulation annehmen…</translation>
    </message>
    <message>
        <source>Its commander’s Steel has failed. Settle the terms.</source>
        <translation>Die Steel-Probe des Befehlshabers ist misslungen. Lege die Bedingungen fest.</translation>
    </message>
    <message>
        <source>It holds out anyway</source>
        <translation>Sie hält trotzdem aus</translation>
    </message>
    <message>
        <source>Steel is tested again in a week.</source>
        <translation>In einer Woche folgt die nächste Steel-Probe.</translation>
    </message>
    <message>
        <source>Let them pass</source>
        <translation>Ziehen lassen</translation>
    </message>
    <message>
        <source>Nothing comes of it, and all keep their orders.</source>
        <translation>Nichts geschieht, und alle behalten ihre Befehle.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>It may meet whoever is left when the battle ends.</source>
        <translation>Es kann auf den treffen, der nach der Schlacht übrig ist.</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>Zu %1 stoßen</translation>
    </message>
    <message>
        <source>As reinforcements, from the next volley.</source>
        <translation>Als Verstärkung, ab der nächsten Salve.</translation>
    </message>
    <message>
        <source>These armies no longer face each other.</source>
        <translation>Diese Heere stehen einander nicht mehr gegenüber.</translation>
    </message>
    <message>
        <source>Fight it off-screen</source>
        <translation>Im Hintergrund ausfechten</translation>
    </message>
    <message>
        <source>The computer plays both sides, and you can replay it.</source>
        <translation>Der Computer spielt beide Seiten, und du kannst es dir danach ansehen.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>The besiegers turn to fight, and the garrison sallies against them.</source>
        <translation>Die Belagerer stellen sich zum Kampf, und die Garnison macht einen Ausfall.</translation>
    </message>
    <message>
        <source>To the muster, with both sides and the ground filled in.</source>
        <translation>Zur Musterung; beide Seiten und das Gelände sind schon eingetragen.</translation>
    </message>
    <message>
        <source>Lay siege</source>
        <translation>Belagern</translation>
    </message>
    <message>
        <source>The defenders stay behind the walls, and live on the stores.</source>
        <translation>Die Verteidiger bleiben hinter den Mauern und leben von den Vorräten.</translation>
    </message>
    <message>
        <source>Assault…</source>
        <translation>Stürmen…</translation>
    </message>
    <message>
        <source>Lay siege, and go against the walls at once.</source>
        <translation>Belagern und sofort gegen die Mauern anrennen.</translation>
    </message>
    <message>
        <source>March in</source>
        <translation>Einmarschieren</translation>
    </message>
    <message>
        <source>Split, and do both…</source>
        <translation>Teilen und beides tun…</translation>
    </message>
    <message>
        <source>Some besiegers hold the garrison in, and the rest fight.</source>
        <translation>Ein Teil der Belagerer schließt die Garnison ein, der Rest kämpft.</translation>
    </message>
    <message>
        <source>Declare a result…</source>
        <translation>Ergebnis festlegen…</translation>
    </message>
    <message>
        <source>Say who wins, and go straight to the aftermath.</source>
        <translation>Bestimme den Sieger und geh direkt zum Nachspiel.</translation>
    </message>
    <message>
        <source>Parley…</source>
        <translation>Verhandeln…</translation>
    </message>
    <message>
        <source>Both halt, and the terms go in the chronicle.</source>
        <translation>Beide halten an, und die Bedingungen kommen in die Chronik.</translation>
    </message>
    <message>
        <source>Lift the siege</source>
        <translation>Belagerung aufheben</translation>
    </message>
    <message>
        <source>The battle is being fought…</source>
        <translation>Die Schlacht wird geschlagen…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>%1 withdraws</source>
        <translation>%1 zieht ab</translation>
    </message>
    <message>
        <source>%1 has no route to withdraw by.</source>
        <translation>%1 hat keine Route für den Abzug.</translation>
    </message>
    <message>
        <source>%1 goes within the walls.</source>
        <translation>%1 zieht sich hinter die Mauern zurück.</translation>
    </message>
    <message>
        <source>%1 falls back to %2.</source>
        <translation>%1 weicht nach %2 zurück.</translation>
    </message>
    <message>
        <source>The townsfolk bar the gates, and live on the stores.</source>
        <translation>Die Bürger verriegeln die Tore und leben von den Vorräten.</translation>
    </message>
    <message>
        <source>No army defends it, so it changes hands.</source>
        <translation>Kein Heer verteidigt den Ort, also wechselt er den Besitzer.</translation>
    </message>
</context>
<context>
    <name>Disclosure</name>
    <message>
        <source>A stranger</source>
        <translation>Jemand Unbekanntes</translation>
    </message>
    <message>
        <source>a stranger</source>
        <translation>jemand Unbekanntes</translation>
    </message>
    <message>
        <source>something unseen</source>
        <translation>etwas Ungesehenes</translation>
    </message>
</context>
<context>
    <name>Dossier</name>
    <message>
        <source>This army is not the players’ own, so they may not see its units and leaders.</source>
        <translation>Dieses Heer gehört nicht den Spielern, daher dürfen sie seine Einheiten und Anführer nicht sehen.</translation>
    </message>
</context>
<context>
    <name>EndingDialog</name>
    <message>
        <source>The sides make peace</source>
        <translation>Die Seiten schließen Frieden</translation>
    </message>
    <message>
        <source>%1 declines to fight</source>
        <translation>%1 verweigert den Kampf</translation>
    </message>
    <message>
        <source>%1 walks away, which is a surrender</source>
        <translation>%1 zieht ab und ergibt sich damit</translation>
    </message>
    <message>
        <source>A truce: the sides stop fighting</source>
        <translation>Waffenruhe: Die Seiten stellen den Kampf ein</translation>
    </message>
    <message>
        <source>%1 concedes</source>
        <translation>%1 gibt auf</translation>
    </message>
    <message>
        <source>Both concede</source>
        <translation>Beide geben auf</translation>
    </message>
    <message>
        <source>%1 slips away</source>
        <translation>%1 stiehlt sich davon</translation>
    </message>
    <message>
        <source>The champion of %1 wins a duel</source>
        <translation>Der Streiter von %1 gewinnt ein Duell</translation>
    </message>
    <message>
        <source>Override: %1 wins</source>
        <translation>Eingriff: %1 siegt</translation>
    </message>
    <message>
        <source>Override: a draw</source>
        <translation>Eingriff: unentschieden</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Schlacht beenden</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>After a truce or a flight, the side that has lost fewer points wins.</source>
        <translation>Nach Waffenruhe oder Flucht siegt die Seite, die weniger Punkte verloren hat.</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>Wie es endet</translation>
    </message>
    <message>
        <source>For the log</source>
        <translation>Fürs Protokoll</translation>
    </message>
    <message>
        <source>The terms, or what happened</source>
        <translation>Die Bedingungen, oder was geschah</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Wie</translation>
    </message>
</context>
<context>
    <name>Engage</name>
    <message>
        <source>How is it fought?</source>
        <translation>Wie wird gekämpft?</translation>
    </message>
    <message>
        <source>To the muster</source>
        <translation>Zur Musterung</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Assault on %1</source>
        <translation>Sturm auf %1</translation>
    </message>
    <message>
        <source>The garrison holds walls of strength %1. Between exchanges the assault can rest while the calendar runs.</source>
        <translation>Die Garnison hält Mauern der Stärke %1. Zwischen den Waffengängen kann der Sturm ruhen, während der Kalender weiterläuft.</translation>
    </message>
    <message>
        <source>Storm it today: an exchange takes a day</source>
        <translation>Heute stürmen: Ein Waffengang dauert einen Tag</translation>
    </message>
    <message>
        <source>Siege lines around %1</source>
        <translation>Belagerungsring um %1</translation>
    </message>
    <message>
        <source>Give the order</source>
        <translation>Befehl geben</translation>
    </message>
    <message>
        <source>They take a day, and a test of Fortifications or Rude Carpentry. The besiegers hold them in any battle here.</source>
        <translation>Er braucht einen Tag und eine Probe auf Fortifications oder Rude Carpentry. Die Belagerer halten ihn in jeder Schlacht hier.</translation>
    </message>
    <message>
        <source>Build tomorrow</source>
        <translation>Morgen bauen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>%1: strength %2, at Ob %2</source>
        <translation>%1: Stärke %2, gegen Ob %2</translation>
    </message>
    <message>
        <source>As they stand</source>
        <translation>Derzeit</translation>
    </message>
    <message>
        <source>Parley</source>
        <translation>Verhandlung</translation>
    </message>
    <message>
        <source>Set it down</source>
        <translation>Festhalten</translation>
    </message>
    <message>
        <source>What was said, or agreed? A peace or an alliance is made in the Ledger.</source>
        <translation>Was wurde gesagt oder vereinbart? Frieden und Bündnisse schließt du im Register.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>%1 teilen</translation>
    </message>
    <message numerus="yes">
        <source>Those who stay are drawn evenly from its %Ln soldier(s), and keep the garrison out of the battle.</source>
        <translation>
            <numerusform>Wer bleibt, wird von %Ln Soldaten abgezogen und hält die Garnison aus der Schlacht heraus.</numerusform>
            <numerusform>Wer bleibt, wird gleichmäßig aus den %Ln Soldaten gezogen und hält die Garnison aus der Schlacht heraus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay before the walls</source>
        <translation>Vor den Mauern bleiben</translation>
    </message>
    <message>
        <source>To the aftermath</source>
        <translation>Zum Nachspiel</translation>
    </message>
    <message>
        <source>Say how it went. Casualties are proposed from this, and you can edit them next.</source>
        <translation>Sag, wie es ausging. Daraus werden die Verluste vorgeschlagen, die du danach ändern kannst.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>The winner’s intent</source>
        <translation>Die Absicht des Siegers</translation>
    </message>
    <message>
        <source>Drive Off</source>
        <translation>Vertreiben</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Gefangennehmen</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Töten</translation>
    </message>
    <message>
        <source>Strength that %1 lost, in %</source>
        <translation>Stärkeverlust von %1, in %</translation>
    </message>
    <message>
        <source>Reopen %1</source>
        <translation>%1 wieder öffnen</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>Its aftermath is taken back, but the war has moved on:</source>
        <translation>Das Nachspiel wird zurückgenommen, doch der Krieg ist weitergegangen:</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>An army leaves or changes sides</source>
        <translation>Ein Heer geht oder wechselt die Seite</translation>
    </message>
    <message>
        <source>Make it so</source>
        <translation>So sei es</translation>
    </message>
    <message>
        <source>It keeps its share of the losses so far, and has its own line in the aftermath.</source>
        <translation>Es behält seinen Anteil an den bisherigen Verlusten und hat im Nachspiel eine eigene Zeile.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Heer</translation>
    </message>
    <message>
        <source>It</source>
        <translation>Es</translation>
    </message>
    <message>
        <source>Leaves the battle</source>
        <translation>Verlässt die Schlacht</translation>
    </message>
    <message>
        <source>Changes sides</source>
        <translation>Wechselt die Seite</translation>
    </message>
    <message numerus="yes">
        <source>Fight it out over weeks: a volley or turn takes %n day(s)</source>
        <translation>
            <numerusform>Über Wochen ausfechten: Eine Salve oder Runde dauert %n Tag</numerusform>
            <numerusform>Über Wochen ausfechten: Eine Salve oder Runde dauert %n Tage</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Engagements</name>
    <message>
        <source>Nobody mans the walls of %1, so it can only yield.</source>
        <translation>Niemand bemannt die Mauern von %1, also bleibt nur die Übergabe.</translation>
    </message>
    <message>
        <source>The relief of %1</source>
        <translation>Der Entsatz von %1</translation>
    </message>
    <message>
        <source>The battle on the way to %1</source>
        <translation>Die Schlacht auf dem Weg nach %1</translation>
    </message>
    <message>
        <source>The sally from %1</source>
        <translation>Der Ausfall aus %1</translation>
    </message>
</context>
<context>
    <name>EngineCounsel</name>
    <message>
        <source>A rating that was never given counts as B%1.</source>
        <translation>Ein nie angegebener Wert zählt als B%1.</translation>
    </message>
    <message>
        <source>There is no roll to give the odds of.</source>
        <translation>Es gibt keinen Wurf, dessen Chancen sich angeben ließen.</translation>
    </message>
    <message>
        <source>%1 has no scripts to advise on.</source>
        <translation>%1 hat keine Pläne, zu denen sich raten ließe.</translation>
    </message>
    <message>
        <source>It is played on from the last step that was resolved.</source>
        <translation>Gespielt wird ab dem letzten ausgewerteten Schritt.</translation>
    </message>
</context>
<context>
    <name>EngineDialogs</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>± dice</source>
        <translation>± Würfel</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>The reason, for the log</source>
        <translation>Der Grund, fürs Protokoll</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Eingriff</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Schlacht beenden</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>Wie es endet</translation>
    </message>
    <message>
        <source>Override: it is not over</source>
        <translation>Eingriff: Es ist nicht vorbei</translation>
    </message>
    <message>
        <source>%1 concedes</source>
        <translation>%1 gibt auf</translation>
    </message>
    <message>
        <source>A truce, with no winner</source>
        <translation>Waffenruhe ohne Sieger</translation>
    </message>
    <message>
        <source>Override: %1 wins</source>
        <translation>Eingriff: %1 siegt</translation>
    </message>
    <message>
        <source>For the log</source>
        <translation>Fürs Protokoll</translation>
    </message>
    <message>
        <source>The terms, or what happened</source>
        <translation>Die Bedingungen, oder was geschah</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Wie</translation>
    </message>
</context>
<context>
    <name>EngineWords</name>
    <message>
        <source>rolled %1</source>
        <translation>gewürfelt: %1</translation>
    </message>
    <message>
        <source>Fate spent</source>
        <translation>Fate ausgegeben</translation>
    </message>
    <message>
        <source>Deeds spent on a reroll</source>
        <translation>Deeds für Neuwurf ausgegeben</translation>
    </message>
    <message>
        <source>test earned: %1</source>
        <translation>verdiente Probe: %1</translation>
    </message>
    <message>
        <source>needing %1</source>
        <translation>braucht %1</translation>
    </message>
    <message>
        <source>%1D against Ob %2</source>
        <translation>%1D gegen Ob %2</translation>
    </message>
    <message>
        <source>%1D</source>
        <translation>%1D</translation>
    </message>
    <message>
        <source>%1d8, needing %2</source>
        <translation>%1d8, nötig: %2</translation>
    </message>
    <message>
        <source>%1d8</source>
        <translation>%1d8</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>a total of %1</source>
        <translation>Summe %1</translation>
    </message>
    <message numerus="yes">
        <source>%n success(es)</source>
        <translation>
            <numerusform>%n Erfolg</numerusform>
            <numerusform>%n Erfolge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>What is %1&apos;s %2?</source>
        <translation>Welchen Wert hat %1 in %2?</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Zögern</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1, %2: %3.</source>
        <translation>%1, %2: %3.</translation>
    </message>
</context>
<context>
    <name>Enrolment</name>
    <message>
        <source>%1 cannot join %2: there is no such army.</source>
        <translation>%1 kann nicht zu %2 stoßen: Dieses Heer gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 is not free to take another command.</source>
        <translation>%1 ist für kein weiteres Kommando frei.</translation>
    </message>
</context>
<context>
    <name>EntryDialog</name>
    <message>
        <source>Edit the entry</source>
        <translation>Eintrag bearbeiten</translation>
    </message>
    <message>
        <source>A new entry</source>
        <translation>Neuer Eintrag</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>The players may read it</source>
        <translation>Die Spieler dürfen ihn lesen</translation>
    </message>
    <message>
        <source>Dated ahead, it waits, and stops the calendar on its day.</source>
        <translation>Vordatiert wartet er und hält den Kalender an seinem Tag an.</translation>
    </message>
    <message>
        <source>What happened?</source>
        <translation>Was ist geschehen?</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>No faction</source>
        <translation>Keine Fraktion</translation>
    </message>
    <message>
        <source>No army</source>
        <translation>Kein Heer</translation>
    </message>
    <message>
        <source>No leader</source>
        <translation>Kein Anführer</translation>
    </message>
    <message>
        <source>No place</source>
        <translation>Kein Ort</translation>
    </message>
    <message>
        <source>No battle</source>
        <translation>Keine Schlacht</translation>
    </message>
</context>
<context>
    <name>Envelope</name>
    <message>
        <source>missing. A battle file begins {&quot;wartable&quot;: 1, &quot;system&quot;: &quot;pitched-battle&quot;, …</source>
        <translation>fehlt. Eine Schlachtdatei beginnt mit {&quot;wartable&quot;: 1, &quot;system&quot;: &quot;pitched-battle&quot;, …</translation>
    </message>
    <message>
        <source>this War Table reads format %1, not %2</source>
        <translation>dieses War Table liest Format %1, nicht %2</translation>
    </message>
</context>
<context>
    <name>ExchangeCommands</name>
    <message>
        <source>--column takes the likes of Soldiers=Size, not &quot;%1&quot;.</source>
        <translation>--column erwartet etwas wie Soldiers=Size, nicht „%1“.</translation>
    </message>
    <message>
        <source>The sheet has no column &quot;%1&quot;.</source>
        <translation>Die Tabelle hat keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>The world has no state &quot;%1&quot;.</source>
        <translation>Die Welt hat keinen Staat „%1“.</translation>
    </message>
    <message>
        <source>With --overwrite, the file would replace what was kept.</source>
        <translation>Mit --overwrite würde die Datei das Behaltene ersetzen.</translation>
    </message>
    <message>
        <source>--what takes one of %1, not &quot;%2&quot;.</source>
        <translation>--what erwartet eines von %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 has no battle to export.</source>
        <translation>%1 hat keine Schlacht zum Exportieren.</translation>
    </message>
    <message>
        <source>--format takes one of %1 here, not &quot;%2&quot;.</source>
        <translation>--format erwartet hier eines von %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>Adds rosters, maps, characters, battle files or a campaign export, as one undo step.</source>
        <translation>Fügt Heereslisten, Karten, Charaktere, Schlachtdateien oder einen Kampagnenexport in einem umkehrbaren Schritt hinzu.</translation>
    </message>
    <message>
        <source>Says which column of a sheet holds what: Soldiers=Size.</source>
        <translation>Gibt an, welche Spalte einer Tabelle was enthält: Soldiers=Size.</translation>
    </message>
    <message>
        <source>Brings only this state of a world. May be repeated.</source>
        <translation>Übernimmt nur diesen Staat einer Welt. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Lets the files replace your own edits.</source>
        <translation>Lässt die Dateien deine eigenen Änderungen ersetzen.</translation>
    </message>
    <message>
        <source>Says what would happen, and changes nothing.</source>
        <translation>Sagt, was geschähe, und ändert nichts.</translation>
    </message>
    <message>
        <source>Writes the campaign, a battle, the roster or the chronicle to standard output, or to a file.</source>
        <translation>Schreibt die Kampagne, eine Schlacht, die Heeresliste oder die Chronik in die Standardausgabe oder eine Datei.</translation>
    </message>
    <message>
        <source>campaign, battle, roster or chronicle.</source>
        <translation>campaign, battle, roster oder chronicle.</translation>
    </message>
    <message>
        <source>json for a campaign or a battle, csv for a roster, md or html for words.</source>
        <translation>json für Kampagne oder Schlacht, csv für eine Heeresliste, md oder html für Text.</translation>
    </message>
    <message>
        <source>The one battle to write.</source>
        <translation>Die eine Schlacht, die geschrieben wird.</translation>
    </message>
    <message>
        <source>Only what the players may know.</source>
        <translation>Nur was die Spieler wissen dürfen.</translation>
    </message>
    <message>
        <source>Every entry of the chronicle, and not only the story.</source>
        <translation>Jeder Eintrag der Chronik, nicht nur die Geschichte.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
</context>
<context>
    <name>ExportReader</name>
    <message>
        <source>This War Table reads campaign exports of format %1, not %2.</source>
        <translation>Dieses War Table liest Kampagnenexporte im Format %1, nicht %2.</translation>
    </message>
    <message>
        <source>its day is beyond the calendar</source>
        <translation>der Tag liegt außerhalb des Kalenders</translation>
    </message>
    <message>
        <source>The key “%1” is not known. A newer War Table may have written this file.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt. Vielleicht stammt die Datei aus einem neueren War Table.</translation>
    </message>
    <message>
        <source>%1 is missing or damaged</source>
        <translation>%1 fehlt oder ist beschädigt</translation>
    </message>
    <message>
        <source>its id is taken</source>
        <translation>die ID ist vergeben</translation>
    </message>
</context>
<context>
    <name>Exporting</name>
    <message>
        <source>The players do not know of “%1”.</source>
        <translation>Die Spieler wissen nichts von „%1“.</translation>
    </message>
    <message>
        <source>Writing the chronicle…</source>
        <translation>Die Chronik wird geschrieben…</translation>
    </message>
    <message>
        <source>Reading the battles…</source>
        <translation>Die Schlachten werden gelesen…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>A web page for the players…</source>
        <translation>Webseite für die Spieler…</translation>
    </message>
    <message>
        <source>Markdown for the players…</source>
        <translation>Markdown für die Spieler…</translation>
    </message>
    <message>
        <source>A web page for the GM…</source>
        <translation>Webseite für die SL…</translation>
    </message>
    <message>
        <source>Markdown for the GM…</source>
        <translation>Markdown für die SL…</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>%1 (GM only)</source>
        <translation>%1 (nur SL)</translation>
    </message>
    <message>
        <source>Exported to %1. It holds your secrets.</source>
        <translation>Nach %1 exportiert. Die Datei enthält deine Geheimnisse.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <source>The log is on the clipboard, secrets and all.</source>
        <translation>Das Protokoll liegt in der Zwischenablage, samt Geheimnissen.</translation>
    </message>
    <message>
        <source>The players’ log is on the clipboard.</source>
        <translation>Das Protokoll für die Spieler liegt in der Zwischenablage.</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>There is no battle named “%1”.</source>
        <translation>Es gibt keine Schlacht namens „%1“.</translation>
    </message>
</context>
<context>
    <name>FactionLedger</name>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldaten</translation>
    </message>
    <message>
        <source>Add two factions in Armies, and they are at war.</source>
        <translation>Lege unter „Heere“ zwei Fraktionen an, und sie sind im Krieg.</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Beziehungen</translation>
    </message>
    <message>
        <source>Relation with the selected faction</source>
        <translation>Beziehung zur gewählten Fraktion</translation>
    </message>
    <message>
        <source>Funds</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>%1D in debt</source>
        <translation>%1D Schulden</translation>
    </message>
    <message>
        <source>%1D of Funds</source>
        <translation>%1D Geld</translation>
    </message>
    <message>
        <source>%1D</source>
        <translation>%1D</translation>
    </message>
    <message>
        <source>Funds dice gained, or with a minus spent</source>
        <translation>Erhaltene Geldwürfel, mit Minus ausgegebene</translation>
    </message>
    <message>
        <source>What for</source>
        <translation>Wofür</translation>
    </message>
    <message>
        <source>+3 or −2</source>
        <translation>+3 oder −2</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Buchen</translation>
    </message>
    <message>
        <source>%1 raised</source>
        <translation>%1 ausgehoben</translation>
    </message>
    <message>
        <source>All of the others together</source>
        <translation>Alle anderen zusammen</translation>
    </message>
    <message>
        <source>%1 fit</source>
        <translation>%1 kampffähig</translation>
    </message>
    <message>
        <source>%1 wounded</source>
        <translation>%1 verwundet</translation>
    </message>
    <message>
        <source>%1 captured</source>
        <translation>%1 gefangen</translation>
    </message>
    <message>
        <source>%1 dead</source>
        <translation>%1 tot</translation>
    </message>
    <message>
        <source>%1 scattered</source>
        <translation>%1 versprengt</translation>
    </message>
    <message>
        <source>No Funds yet. Spoils and ransoms are entered here. Add your own below.</source>
        <translation>Noch kein Geld. Beute und Lösegeld werden hier gebucht. Eigenes trägst du unten ein.</translation>
    </message>
</context>
<context>
    <name>FactionPage</name>
    <message>
        <source>The players</source>
        <translation>Die Spieler</translation>
    </message>
    <message>
        <source>The GM</source>
        <translation>Die SL</translation>
    </message>
    <message>
        <source>Run by</source>
        <translation>Geführt von</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Heere</translation>
    </message>
    <message>
        <source>No armies yet.</source>
        <translation>Noch keine Heere.</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>No leaders yet.</source>
        <translation>Noch keine Anführer.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>No places yet.</source>
        <translation>Noch keine Orte.</translation>
    </message>
    <message>
        <source>No army in the field. Add one with the buttons under the list.</source>
        <translation>Kein Heer im Feld. Lege mit den Knöpfen unter der Liste eines an.</translation>
    </message>
    <message>
        <source>%1 under arms</source>
        <translation>%1 unter Waffen</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>Eiche</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Flamme</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Wappen</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Check its permissions, and its folder’s.</source>
        <translation>Prüfe die Zugriffsrechte der Datei und ihres Ordners.</translation>
    </message>
    <message>
        <source>%1 is being used by another program. Try again in a moment.</source>
        <translation>%1 wird von einem anderen Programm benutzt. Versuch es gleich noch einmal.</translation>
    </message>
    <message>
        <source>%1 cannot be written, because it or its folder is read-only.</source>
        <translation>%1 lässt sich nicht schreiben, weil die Datei oder ihr Ordner schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>%1 cannot be written, because the disk is full.</source>
        <translation>%1 lässt sich nicht schreiben, weil der Datenträger voll ist.</translation>
    </message>
    <message>
        <source>%1 cannot be read or written.</source>
        <translation>%1 lässt sich nicht lesen oder schreiben.</translation>
    </message>
    <message>
        <source>%1: there is no such file.</source>
        <translation>%1: Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 has been moved, deleted or replaced since it was opened.</source>
        <translation>%1 wurde seit dem Öffnen verschoben, gelöscht oder ersetzt.</translation>
    </message>
    <message>
        <source>%1 was changed by another program. Open it again to go on.</source>
        <translation>%1 wurde von einem anderen Programm geändert. Öffne die Datei erneut, um weiterzumachen.</translation>
    </message>
    <message>
        <source>%1 is damaged, and has been left as it is.</source>
        <translation>%1 ist beschädigt und wurde nicht angerührt.</translation>
    </message>
    <message>
        <source>%1 is not a War Table campaign.</source>
        <translation>%1 ist keine War-Table-Kampagne.</translation>
    </message>
    <message>
        <source>%1 was made by a newer War Table. Update the program to open it.</source>
        <translation>%1 stammt aus einem neueren War Table. Aktualisiere das Programm, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>Its tables have been altered by another program.</source>
        <translation>Ihre Tabellen wurden von einem anderen Programm verändert.</translation>
    </message>
    <message>
        <source>The battle has already ended.</source>
        <translation>Die Schlacht ist schon vorbei.</translation>
    </message>
    <message>
        <source>The sides have not mustered yet.</source>
        <translation>Die Seiten sind noch nicht gemustert.</translation>
    </message>
    <message>
        <source>That is possible only before the muster.</source>
        <translation>Das geht nur vor der Musterung.</translation>
    </message>
    <message>
        <source>A battle can have at most %3 volleys.</source>
        <translation>Eine Schlacht kann höchstens %3 Salven haben.</translation>
    </message>
    <message>
        <source>%1 does not have to hesitate, so it needs one of the eight actions.</source>
        <translation>%1 muss nicht zögern und braucht daher eine der acht Aktionen.</translation>
    </message>
    <message>
        <source>%1 has no leader.</source>
        <translation>%1 hat keinen Anführer.</translation>
    </message>
    <message>
        <source>%1 has no leader named “%2”.</source>
        <translation>%1 hat keinen Anführer namens „%2“.</translation>
    </message>
    <message>
        <source>%2 is no longer there to lead. Give %1 another leader.</source>
        <translation>%2 kann nicht mehr führen. Gib %1 einen anderen Anführer.</translation>
    </message>
    <message>
        <source>A test can have at most %3 FoRKs and %3 helpers.</source>
        <translation>Eine Probe kann höchstens %3 FoRKs und %3 Helfer haben.</translation>
    </message>
    <message>
        <source>%1 has no unit named “%2”.</source>
        <translation>%1 hat keine Einheit namens „%2“.</translation>
    </message>
    <message>
        <source>“%2” is fielded twice.</source>
        <translation>„%2“ ist doppelt eingesetzt.</translation>
    </message>
    <message>
        <source>“%2” has only %3 soldiers.</source>
        <translation>„%2“ hat nur %3 Soldaten.</translation>
    </message>
    <message>
        <source>%1 must field at least one soldier for this action.</source>
        <translation>%1 muss für diese Aktion mindestens einen Soldaten einsetzen.</translation>
    </message>
    <message>
        <source>%1 has no soldiers.</source>
        <translation>%1 hat keine Soldaten.</translation>
    </message>
    <message>
        <source>%1 uses the name “%2” twice.</source>
        <translation>%1 verwendet den Namen „%2“ doppelt.</translation>
    </message>
    <message>
        <source>A side can have at most %1 units and %2 leaders.</source>
        <translation>Eine Seite kann höchstens %1 Einheiten und %2 Anführer haben.</translation>
    </message>
    <message>
        <source>The new forces of %1 must list every unit and leader that it had.</source>
        <translation>Die neuen Streitkräfte von %1 müssen alle bisherigen Einheiten und Anführer enthalten.</translation>
    </message>
    <message>
        <source>%1 can provision a size from 1 to %3, the size of its army.</source>
        <translation>%1 kann eine Größe von 1 bis %3 verpflegen, der Größe des Heeres.</translation>
    </message>
    <message>
        <source>The works of %1 need a strength from 1 to %3. Only Resources can buy more than 5.</source>
        <translation>Die Schanzen von %1 brauchen eine Stärke von 1 bis %3. Mehr als 5 gibt es nur mit Resources.</translation>
    </message>
    <message>
        <source>Each extra of %1 needs an Ob: its army&apos;s most common Hesitation.</source>
        <translation>Jedes Extra von %1 braucht ein Ob: das häufigste Zögern im Heer.</translation>
    </message>
    <message>
        <source>%2 has no wound that this could help with now.</source>
        <translation>%2 hat keine Wunde, bei der das jetzt helfen könnte.</translation>
    </message>
    <message>
        <source>A small spell or prayer has an Ob from 1 to %3. A greater one takes a Ritual.</source>
        <translation>Ein kleiner Zauber oder ein Gebet hat ein Ob von 1 bis %3. Größeres braucht ein Ritual.</translation>
    </message>
    <message>
        <source>This ending must name a side.</source>
        <translation>Dieses Ende muss eine Seite nennen.</translation>
    </message>
    <message>
        <source>Only a volley can end a battle in that way.</source>
        <translation>So kann nur eine Salve die Schlacht beenden.</translation>
    </message>
    <message>
        <source>%2 is not between 0 and %3, for %1.</source>
        <translation>%2 liegt nicht zwischen 0 und %3, bei %1.</translation>
    </message>
    <message>
        <source>This roll of %1 needs a leader and an ability.</source>
        <translation>Dieser Wurf von %1 braucht einen Anführer und eine Fähigkeit.</translation>
    </message>
    <message>
        <source>%1 must test Steel, but has neither a Hesitation nor a Will.</source>
        <translation>%1 muss Steel würfeln, hat aber weder Zögern noch Will.</translation>
    </message>
    <message>
        <source>%1 must roll %2, but has no such ability.</source>
        <translation>%1 muss %2 würfeln, hat diese Fähigkeit aber nicht.</translation>
    </message>
    <message>
        <source>The successes of %1 have not been entered.</source>
        <translation>Die Erfolge von %1 sind noch nicht eingetragen.</translation>
    </message>
</context>
<context>
    <name>Fight</name>
    <message>
        <source>The battle&apos;s recorded results do not fit its orders.</source>
        <translation>Die aufgezeichneten Ergebnisse der Schlacht passen nicht zu ihren Befehlen.</translation>
    </message>
</context>
<context>
    <name>FileCare</name>
    <message>
        <source>Save a copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>War Table campaigns (*.wartable)</source>
        <translation>War-Table-Kampagnen (*.wartable)</translation>
    </message>
    <message>
        <source>Saving a copy…</source>
        <translation>Kopie wird gespeichert…</translation>
    </message>
    <message>
        <source>A copy is saved as %1.</source>
        <translation>Eine Kopie ist als %1 gespeichert.</translation>
    </message>
    <message>
        <source>You are now playing in %1.</source>
        <translation>Du spielst jetzt in %1.</translation>
    </message>
    <message>
        <source>Checking the campaign…</source>
        <translation>Kampagne wird geprüft…</translation>
    </message>
    <message>
        <source>The campaign is sound.</source>
        <translation>Die Kampagne ist intakt.</translation>
    </message>
    <message>
        <source>Making a backup…</source>
        <translation>Sicherung wird erstellt…</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The campaign needs a name.</source>
        <translation>Die Kampagne braucht einen Namen.</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Neue Kampagne</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>A campaign is one file, which you can copy or send at any time.</source>
        <translation>Eine Kampagne ist eine einzige Datei, die du jederzeit kopieren oder verschicken kannst.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Open a campaign</source>
        <translation>Kampagne öffnen</translation>
    </message>
    <message>
        <source>War Table campaigns (*.wartable);;All files (*)</source>
        <translation>War-Table-Kampagnen (*.wartable);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Quick battles</source>
        <translation>Schnelle Schlachten</translation>
    </message>
    <message>
        <source>Rename the campaign</source>
        <translation>Kampagne umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>FileReader</name>
    <message>
        <source>a side can have at most %1 units and %2 leaders</source>
        <translation>eine Seite kann höchstens %1 Einheiten und %2 Anführer haben</translation>
    </message>
    <message>
        <source>two leaders are named “%1”</source>
        <translation>zwei Anführer heißen „%1“</translation>
    </message>
    <message>
        <source>the battle is waiting for a step &quot;%1&quot;, not &quot;%2&quot;</source>
        <translation>die Schlacht erwartet einen Schritt &quot;%1&quot;, nicht &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 The file does not say.</source>
        <translation>%1 In der Datei steht es nicht.</translation>
    </message>
    <message>
        <source>this step calls for no roll &quot;%1&quot; of side %2 with index %3</source>
        <translation>dieser Schritt verlangt keinen Wurf &quot;%1&quot; von Seite %2 mit Index %3</translation>
    </message>
    <message>
        <source>the score of &quot;%1&quot; is below 0</source>
        <translation>das Ergebnis von &quot;%1&quot; liegt unter 0</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 ist größer als die erlaubten %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
</context>
<context>
    <name>HandOverTool</name>
    <message>
        <source>No friendly army stands with this one. Split makes one.</source>
        <translation>Kein befreundetes Heer steht bei diesem. Mit „Teilen“ entsteht eines.</translation>
    </message>
    <message>
        <source>Choose the army that takes %1. Escape leaves it.</source>
        <translation>Wähle das Heer, das %1 aufnimmt. Esc bricht ab.</translation>
    </message>
    <message>
        <source>%1 joins %2</source>
        <translation>%1 stößt zu %2</translation>
    </message>
</context>
<context>
    <name>Handover</name>
    <message>
        <source>The script of %1 is locked</source>
        <translation>Der Plan von %1 steht fest</translation>
    </message>
    <message>
        <source>Your turn, %1</source>
        <translation>Du bist dran, %1</translation>
    </message>
</context>
<context>
    <name>HelpCommands</name>
    <message>
        <source>War Table %1 runs the wars of a tabletop role-playing campaign. It is free software under the MIT licence.</source>
        <translation>War Table %1 führt die Kriege einer Pen-and-Paper-Kampagne. Es ist freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Its battle systems are fan-made additions to published games. Pitched Battle and Company Battle are for The Burning Wheel, Battalion Combat is for FS3, Phased Assault is for A Song of Ice and Fire Roleplaying, and Challenge Clock is for any game. Company Battle follows Battle!, Matt Weber and Jonathan White&apos;s adaptation of Firefight on the Burning Wiki.</source>
        <translation>Seine Schlachtsysteme sind Fan-Ergänzungen zu veröffentlichten Spielen. Feldschlacht und Kompaniegefecht sind für The Burning Wheel, Bataillonskampf ist für FS3, Sturm in Phasen für A Song of Ice and Fire Roleplaying und Schlachtenuhr für jedes Spiel. Kompaniegefecht folgt Battle!, der Firefight-Bearbeitung von Matt Weber und Jonathan White im Burning Wiki.</translation>
    </message>
    <message>
        <source>War Table is unofficial. The makers of those games and rules have no part in it, and have not endorsed it.</source>
        <translation>War Table ist inoffiziell. Die Urheber dieser Spiele und Regeln sind nicht daran beteiligt und haben es nicht gebilligt.</translation>
    </message>
    <message>
        <source>About War Table</source>
        <translation>Über War Table</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>House rules and tables</source>
        <translation>Hausregeln und Tabellen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>A battle copies these when it starts, so battles that are under way or past keep their own.</source>
        <translation>Eine Schlacht kopiert sie bei ihrem Beginn; laufende und vergangene Schlachten behalten also ihre eigenen.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Naval</source>
        <translation>Seekrieg</translation>
    </message>
    <message>
        <source>Fill the tables from a preset</source>
        <translation>Tabellen aus einer Vorlage füllen</translation>
    </message>
    <message>
        <source>Mortal wounds: losing 12 or more in one blow is a mortal wound for the leader</source>
        <translation>Tödliche Wunden: Ein Verlust von 12 oder mehr auf einen Schlag verwundet den Anführer tödlich</translation>
    </message>
    <message>
        <source>Heavy wear: every 1 on the wall dice costs a point of strength, not just the first</source>
        <translation>Starker Verschleiß: Jede 1 auf den Mauerwürfeln kostet einen Punkt Stärke, nicht nur die erste</translation>
    </message>
    <message>
        <source>Free escape: a whole-army Retreat also gets away from Counterattack, Feint, Ritual or Retreat</source>
        <translation>Freie Flucht: Ein Rückzug des ganzen Heeres entkommt auch Konter, Finte, Ritual und Rückzug</translation>
    </message>
    <message>
        <source>Trainings offered for units</source>
        <translation>Ausbildungen, die für Einheiten angeboten werden</translation>
    </message>
    <message>
        <source>Trainings that give a Flank its unit bonus</source>
        <translation>Ausbildungen, die der Flanke den Einheitenbonus geben</translation>
    </message>
    <message>
        <source>Tested with</source>
        <translation>Probe auf</translation>
    </message>
    <message>
        <source>Typical FoRKs and help</source>
        <translation>Übliche FoRKs und Hilfe</translation>
    </message>
    <message>
        <source>%1: tested with</source>
        <translation>%1: Probe auf</translation>
    </message>
    <message>
        <source>%1: FoRKs and help</source>
        <translation>%1: FoRKs und Hilfe</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>From soldiers</source>
        <translation>Ab Soldaten</translation>
    </message>
    <message>
        <source>Provisions Ob</source>
        <translation>Verpflegungs-Ob</translation>
    </message>
    <message>
        <source>Fill an empty row to add a size, and empty its head count to remove one.</source>
        <translation>Fülle eine leere Zeile, um eine Größe hinzuzufügen; leere ihre Kopfzahl, um sie zu entfernen.</translation>
    </message>
    <message>
        <source>Sizes, row %1: “%2” needs a whole number from %3 to %4.</source>
        <translation>Größen, Zeile %1: „%2“ braucht eine ganze Zahl von %3 bis %4.</translation>
    </message>
    <message>
        <source>%1 needs at least one ability to be tested with.</source>
        <translation>%1 braucht mindestens eine Fähigkeit für die Probe.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import: %1</source>
        <translation>Import: %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>What it brings</source>
        <translation>Was hinzukommt</translation>
    </message>
    <message>
        <source>What is left out</source>
        <translation>Was wegfällt</translation>
    </message>
    <message>
        <source>Let the file replace my edits</source>
        <translation>Die Datei darf meine Änderungen ersetzen</translation>
    </message>
    <message>
        <source>Start a new campaign with it</source>
        <translation>Damit eine neue Kampagne beginnen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>Vorschau wird erstellt…</translation>
    </message>
    <message>
        <source>%1 updated</source>
        <translation>%1 aktualisiert</translation>
    </message>
    <message>
        <source>%1 here already</source>
        <translation>%1 schon vorhanden</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Nichts Neues</translation>
    </message>
    <message>
        <source>This makes a new campaign, “%1”.</source>
        <translation>Das legt eine neue Kampagne an: „%1“.</translation>
    </message>
    <message>
        <source>Nothing has changed yet. One Undo takes the whole import back.</source>
        <translation>Noch ist nichts geändert. Einmal „Rückgängig“ nimmt den ganzen Import zurück.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more thing(s) skipped.</source>
        <translation>
            <numerusform>%Ln weiterer Eintrag übersprungen.</numerusform>
            <numerusform>%Ln weitere Einträge übersprungen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportMapPage</name>
    <message>
        <source>The map as it would be</source>
        <translation>So sähe die Karte aus</translation>
    </message>
    <message>
        <source>States to bring</source>
        <translation>Staaten übernehmen</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Staat</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldaten</translation>
    </message>
    <message>
        <source>Places of no state</source>
        <translation>Orte ohne Staat</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>ImportReports</name>
    <message numerus="yes">
        <source>%Ln faction(s)</source>
        <translation>
            <numerusform>%Ln Fraktion</numerusform>
            <numerusform>%Ln Fraktionen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln Ort</numerusform>
            <numerusform>%Ln Orte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln route(s)</source>
        <translation>
            <numerusform>%Ln Route</numerusform>
            <numerusform>%Ln Routen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln army(s)</source>
        <translation>
            <numerusform>%Ln Heer</numerusform>
            <numerusform>%Ln Heere</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unit(s)</source>
        <translation>
            <numerusform>%Ln Einheit</numerusform>
            <numerusform>%Ln Einheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln soldier(s)</source>
        <translation>
            <numerusform>%Ln Soldat</numerusform>
            <numerusform>%Ln Soldaten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln leader(s)</source>
        <translation>
            <numerusform>%Ln Anführer</numerusform>
            <numerusform>%Ln Anführer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln battle(s)</source>
        <translation>
            <numerusform>%Ln Schlacht</numerusform>
            <numerusform>%Ln Schlachten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chronicle entry(s)</source>
        <translation>
            <numerusform>%Ln Chronikeintrag</numerusform>
            <numerusform>%Ln Chronikeinträge</numerusform>
        </translation>
    </message>
    <message>
        <source>the map’s ground</source>
        <translation>der Kartenhintergrund</translation>
    </message>
    <message>
        <source>Added: %1.</source>
        <translation>Hinzugefügt: %1.</translation>
    </message>
    <message>
        <source>Updated: %1.</source>
        <translation>Aktualisiert: %1.</translation>
    </message>
    <message>
        <source>Here already: %1.</source>
        <translation>Schon vorhanden: %1.</translation>
    </message>
    <message>
        <source>The new places lie among those that the map had already.</source>
        <translation>Die neuen Orte liegen zwischen denen, die schon auf der Karte waren.</translation>
    </message>
    <message>
        <source>There is nothing new to import.</source>
        <translation>Es gibt nichts Neues zu importieren.</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Übersprungen: %1</translation>
    </message>
    <message>
        <source>Overwritten: %1</source>
        <translation>Überschrieben: %1</translation>
    </message>
    <message>
        <source>Kept as it is: %1</source>
        <translation>Unverändert: %1</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>The file is this campaign as it stood at another time. It would replace all of it.</source>
        <translation>Die Datei ist diese Kampagne zu einem anderen Zeitpunkt. Sie würde sie vollständig ersetzen.</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Drop a picture on the map, or on a leader’s portrait.</source>
        <translation>Zieh ein Bild auf die Karte oder auf das Porträt eines Anführers.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Rosters, maps, characters, battles and exports (*.csv *.tsv *.txt *.map *.gz *.json);;All files (*)</source>
        <translation>Heereslisten, Karten, Charaktere, Schlachten und Exporte (*.csv *.tsv *.txt *.map *.gz *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy the cells of a roster in your spreadsheet first.</source>
        <translation>Es gibt nichts einzufügen. Kopiere zuerst die Zellen einer Heeresliste in deiner Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>Eingefügte Zellen</translation>
    </message>
    <message>
        <source>Writing the campaign…</source>
        <translation>Die Kampagne wird geschrieben…</translation>
    </message>
    <message>
        <source>There is no battle to export yet.</source>
        <translation>Es gibt noch keine Schlacht zum Exportieren.</translation>
    </message>
    <message>
        <source>Export a battle</source>
        <translation>Schlacht exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
</context>
<context>
    <name>Intake</name>
    <message>
        <source>%1 was imported before, and is gone.</source>
        <translation>%1 wurde schon einmal importiert und ist nicht mehr da.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 differs from the file.</source>
        <translation>%1 weicht von der Datei ab.</translation>
    </message>
</context>
<context>
    <name>Invariants</name>
    <message>
        <source>The number %1 does not name exactly one thing.</source>
        <translation>Die Nummer %1 bezeichnet nicht genau eine Sache.</translation>
    </message>
    <message>
        <source>%1 refers to something that the campaign does not hold.</source>
        <translation>%1 verweist auf etwas, das die Kampagne nicht enthält.</translation>
    </message>
    <message>
        <source>The ledger</source>
        <translation>Das Register</translation>
    </message>
    <message>
        <source>A decision</source>
        <translation>Eine Entscheidung</translation>
    </message>
    <message>
        <source>A route</source>
        <translation>Eine Route</translation>
    </message>
    <message>
        <source>A route does not join two places.</source>
        <translation>Eine Route verbindet keine zwei Orte.</translation>
    </message>
    <message>
        <source>The siege of %1</source>
        <translation>Die Belagerung von %1</translation>
    </message>
    <message>
        <source>%1 is kept up by an army that is not before its walls.</source>
        <translation>%1 wird von einem Heer geführt, das nicht vor den Mauern steht.</translation>
    </message>
    <message>
        <source>%1 is recorded twice.</source>
        <translation>%1 ist doppelt verzeichnet.</translation>
    </message>
    <message>
        <source>%1 is held prisoner, but is not a captive.</source>
        <translation>%1 wird gefangen gehalten, gilt aber nicht als gefangen.</translation>
    </message>
    <message>
        <source>It is not clear where %1 is.</source>
        <translation>Es ist unklar, wo %1 ist.</translation>
    </message>
    <message>
        <source>The walls of %1 stand stronger than they were built.</source>
        <translation>Die Mauern von %1 sind stärker, als sie gebaut wurden.</translation>
    </message>
    <message>
        <source>%1 commands %2, but is not with it.</source>
        <translation>%1 befehligt %2, ist aber nicht dort.</translation>
    </message>
    <message>
        <source>%1 is in two open battles at once.</source>
        <translation>%1 steht in zwei offenen Schlachten zugleich.</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>Standard output cannot be written: %1.</source>
        <translation>Die Standardausgabe lässt sich nicht schreiben: %1.</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>unknown key %1. The keys here are: %2</source>
        <translation>unbekannter Schlüssel %1. Hier gibt es: %2</translation>
    </message>
    <message>
        <source>line %1: not valid JSON in UTF-8 (%2)</source>
        <translation>Zeile %1: kein gültiges JSON in UTF-8 (%2)</translation>
    </message>
    <message>
        <source>expected true or false, found %1</source>
        <translation>true oder false erwartet, gefunden: %1</translation>
    </message>
    <message>
        <source>expected a whole number, found %1</source>
        <translation>ganze Zahl erwartet, gefunden: %1</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3</source>
        <translation>%1 liegt nicht zwischen %2 und %3</translation>
    </message>
    <message>
        <source>expected a number, found %1</source>
        <translation>Zahl erwartet, gefunden: %1</translation>
    </message>
    <message>
        <source>expected text in quotes, found %1</source>
        <translation>Text in Anführungszeichen erwartet, gefunden: %1</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 characters</source>
        <translation>der Text ist länger als die erlaubten %1 Zeichen</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 ist keines von: %2</translation>
    </message>
    <message>
        <source>expected a list, found %1</source>
        <translation>Liste erwartet, gefunden: %1</translation>
    </message>
    <message>
        <source>expected %1 entries, found %2</source>
        <translation>%1 Einträge erwartet, gefunden: %2</translation>
    </message>
    <message>
        <source>the list is longer than the limit of %1 entries</source>
        <translation>die Liste ist länger als die erlaubten %1 Einträge</translation>
    </message>
    <message>
        <source>expected an object, found %1</source>
        <translation>Objekt erwartet, gefunden: %1</translation>
    </message>
    <message>
        <source>given twice</source>
        <translation>doppelt angegeben</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>expected dice such as 4D+1B+2, found &quot;%1&quot;</source>
        <translation>Würfel wie 4D+1B+2 erwartet, gefunden: „%1“</translation>
    </message>
    <message>
        <source>each entry can hold only one kind of order</source>
        <translation>jeder Eintrag kann nur eine Art von Befehl enthalten</translation>
    </message>
</context>
<context>
    <name>Labeller</name>
    <message>
        <source>%1d</source>
        <comment>a route&apos;s days</comment>
        <translation>%1 T</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language of this translation, as in its file&apos;s name: de or fr.</extracomment>
        <translation>de</translation>
    </message>
</context>
<context>
    <name>LeaderPage</name>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Gespielt von</translation>
    </message>
    <message>
        <source>The GM</source>
        <translation>Die SL</translation>
    </message>
    <message>
        <source>Temperament</source>
        <translation>Temperament</translation>
    </message>
    <message>
        <source>How the computer leans when it commands for this leader.</source>
        <translation>Wozu der Computer neigt, wenn er für diesen Anführer befiehlt.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Hidden from the players</source>
        <translation>Vor den Spielern verborgen</translation>
    </message>
    <message>
        <source>Career</source>
        <translation>Laufbahn</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>Empty a rating to remove the ability.</source>
        <translation>Leere einen Wert, um die Fähigkeit zu entfernen.</translation>
    </message>
    <message>
        <source>Commands %1</source>
        <translation>Befehligt %1</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Bei %1</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>With no army</source>
        <translation>Bei keinem Heer</translation>
    </message>
    <message>
        <source>Only an active leader can lead.</source>
        <translation>Nur ein aktiver Anführer kann führen.</translation>
    </message>
    <message>
        <source>Wounded: %1</source>
        <translation>Verwundet: %1</translation>
    </message>
    <message>
        <source>Whereabouts</source>
        <translation>Aufenthalt</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Anderswo</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Zögern</translation>
    </message>
    <message>
        <source>Left empty, it is 10 less Will.</source>
        <translation>Bleibt es leer, gilt 10 minus Will.</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>Muster</source>
        <translation>Musterung</translation>
    </message>
    <message>
        <source>%1. %2: %3 against %4</source>
        <translation>%1. %2: %3 gegen %4</translation>
    </message>
    <message>
        <source>%1 gives the volley to a spell: %2</source>
        <translation>%1 nutzt die Salve für einen Zauber: %2</translation>
    </message>
    <message>
        <source>The GM changes %1&apos;s test: %2</source>
        <translation>Die SL ändert die Probe von %1: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The aim of %1 is now %2.</source>
        <translation>Das Ziel von %1 ist jetzt: %2.</translation>
    </message>
    <message>
        <source>The roster of %1 has changed. It has %2 soldiers, of size %3.</source>
        <translation>Die Heeresliste von %1 hat sich geändert: %2 Soldaten, Größe %3.</translation>
    </message>
    <message>
        <source>%1 slips away.</source>
        <translation>%1 stiehlt sich davon.</translation>
    </message>
    <message>
        <source>%1 will not fight.</source>
        <translation>%1 verweigert den Kampf.</translation>
    </message>
    <message>
        <source>%1 rolls %4.</source>
        <translation>%1 würfelt %4.</translation>
    </message>
    <message>
        <source>%1 strikes back with %4.</source>
        <translation>%1 schlägt zurück: %4.</translation>
    </message>
    <message>
        <source>%1 guards with %4.</source>
        <translation>%1 deckt sich: %4.</translation>
    </message>
    <message>
        <source>%1 strikes back with %2, %3: %4.</source>
        <translation>%1 schlägt zurück mit %2, %3: %4.</translation>
    </message>
    <message>
        <source>%1 guards with %3: %4.</source>
        <translation>%1 deckt sich mit %3: %4.</translation>
    </message>
    <message>
        <source>%1 leads %2, %3: %4.</source>
        <translation>%1 führt %2, %3: %4.</translation>
    </message>
    <message>
        <source>%1 tests against Ob %6: %4.</source>
        <translation>%1 würfelt gegen Ob %6: %4.</translation>
    </message>
    <message>
        <source>%1 tests %5: %4.</source>
        <translation>%1 würfelt %5: %4.</translation>
    </message>
    <message>
        <source>%1 tests %5, %3: %4.</source>
        <translation>%1 würfelt %5, %3: %4.</translation>
    </message>
    <message numerus="yes">
        <source>%n success(es)</source>
        <translation>
            <numerusform>%n Erfolg</numerusform>
            <numerusform>%n Erfolge</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, for a net of %2</source>
        <translation>%1, netto %2</translation>
    </message>
    <message>
        <source>rolled %1</source>
        <translation>gewürfelt: %1</translation>
    </message>
    <message>
        <source>Fate spent</source>
        <translation>Fate ausgegeben</translation>
    </message>
    <message numerus="yes">
        <source>%n Deeds reroll(s)</source>
        <translation>
            <numerusform>%n Deeds-Neuwurf</numerusform>
            <numerusform>%n Deeds-Neuwürfe</numerusform>
        </translation>
    </message>
    <message>
        <source>a %1 test</source>
        <translation>Probe: %1</translation>
    </message>
    <message>
        <source>%1 takes a %2 wound.</source>
        <translation>%1 wird %2 verwundet.</translation>
    </message>
    <message>
        <source>%1 takes a %2 wound, which earns a Steel test.</source>
        <translation>%1 wird %2 verwundet und verdient damit eine Steel-Probe.</translation>
    </message>
    <message>
        <source>%4 is incapacitated, but may go on if the GM allows it.</source>
        <translation>%4 ist außer Gefecht, darf aber weitermachen, wenn die SL es erlaubt.</translation>
    </message>
    <message>
        <source>%1 musters %2: %3.</source>
        <translation>%1 mustert %2: %3.</translation>
    </message>
    <message>
        <source>The effort</source>
        <translation>Der Versuch</translation>
    </message>
    <message>
        <source>%1 adds %2.</source>
        <translation>%1 bringt %2.</translation>
    </message>
    <message>
        <source>%1 falls flat.</source>
        <translation>%1 verpufft.</translation>
    </message>
    <message>
        <source>%4 spends Fate to shrug off the +1 Ob until nightfall.</source>
        <translation>%4 gibt Fate aus und schüttelt das +1 Ob bis zur Nacht ab.</translation>
    </message>
    <message>
        <source>%4 shrugs off the +1 Ob until nightfall.</source>
        <translation>%4 schüttelt das +1 Ob bis zur Nacht ab.</translation>
    </message>
    <message>
        <source>%4 spends Persona to ignore one lost die until nightfall.</source>
        <translation>%4 gibt Persona aus und ignoriert bis zur Nacht einen verlorenen Würfel.</translation>
    </message>
    <message>
        <source>%4 ignores one lost die until nightfall.</source>
        <translation>%4 ignoriert bis zur Nacht einen verlorenen Würfel.</translation>
    </message>
    <message>
        <source>%4 recovers from a light wound.</source>
        <translation>%4 erholt sich von einer leichten Wunde.</translation>
    </message>
    <message>
        <source>The spell or prayer of %4 works.</source>
        <translation>Der Zauber oder das Gebet von %4 wirkt.</translation>
    </message>
    <message>
        <source>%4 cannot shrug it off.</source>
        <translation>%4 kann es nicht abschütteln.</translation>
    </message>
    <message>
        <source>The pain is too much for %4.</source>
        <translation>Der Schmerz ist zu viel für %4.</translation>
    </message>
    <message>
        <source>%4&apos;s light wound stays for another night.</source>
        <translation>Die leichte Wunde von %4 bleibt eine weitere Nacht.</translation>
    </message>
    <message>
        <source>The spell or prayer of %4 fails.</source>
        <translation>Der Zauber oder das Gebet von %4 misslingt.</translation>
    </message>
    <message>
        <source>%1&apos;s disposition goes from %2 to %3.</source>
        <translation>Die Disposition von %1 geht von %2 auf %3.</translation>
    </message>
    <message>
        <source>%1&apos;s starting disposition goes from %2 to %3.</source>
        <translation>Die Anfangsdisposition von %1 geht von %2 auf %3.</translation>
    </message>
    <message>
        <source>%1&apos;s walls go from %2 to %3.</source>
        <translation>Die Mauern von %1 gehen von %2 auf %3.</translation>
    </message>
    <message>
        <source>%1 has left its walls.</source>
        <translation>%1 hat die Mauern verlassen.</translation>
    </message>
    <message>
        <source>%1 holds its walls again.</source>
        <translation>%1 hält die Mauern wieder.</translation>
    </message>
    <message>
        <source>%1 now carries +%3D.</source>
        <translation>%1 hat jetzt +%3D Übertrag.</translation>
    </message>
    <message>
        <source>%1 now carries +%3 Ob.</source>
        <translation>%1 hat jetzt +%3 Ob Übertrag.</translation>
    </message>
    <message>
        <source>%1 will hesitate.</source>
        <translation>%1 wird zögern.</translation>
    </message>
    <message>
        <source>%1 will not hesitate.</source>
        <translation>%1 wird nicht zögern.</translation>
    </message>
    <message>
        <source>Every soldier of %1 is fresh again.</source>
        <translation>Alle Soldaten von %1 sind wieder frisch.</translation>
    </message>
    <message>
        <source>%4&apos;s %5 wounds go from %2 to %3.</source>
        <translation>Die Wunden (%5) von %4 gehen von %2 auf %3.</translation>
    </message>
    <message>
        <source>%4 is %6.</source>
        <translation>%4 ist %6.</translation>
    </message>
    <message>
        <source>%4 takes command of %1.</source>
        <translation>%4 übernimmt den Befehl über %1.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>Spoils: %1.</source>
        <translation>Beute: %1.</translation>
    </message>
    <message>
        <source>A winner who leaves the field takes no spoils.</source>
        <translation>Ein Sieger, der das Feld verlässt, macht keine Beute.</translation>
    </message>
    <message>
        <source>Each 1 on the wall dice costs a point: %1&apos;s walls crumble to %3.</source>
        <translation>Jede 1 auf den Mauerwürfeln kostet einen Punkt: Die Mauern von %1 bröckeln auf %3.</translation>
    </message>
    <message>
        <source>The wall dice show a 1: %1&apos;s walls crumble to %3.</source>
        <translation>Die Mauerwürfel zeigen eine 1: Die Mauern von %1 bröckeln auf %3.</translation>
    </message>
    <message>
        <source>%1 repairs its walls to %3.</source>
        <translation>%1 bessert die Mauern auf %3 aus.</translation>
    </message>
    <message>
        <source>%1 regains %2, and stands at %3.</source>
        <translation>%1 gewinnt %2 zurück und steht bei %3.</translation>
    </message>
    <message>
        <source>%1 does not beat the Defend, and cannot break away.</source>
        <translation>%1 überwindet die Abwehr nicht und kommt nicht los.</translation>
    </message>
    <message>
        <source>%1 marches away with its whole army.</source>
        <translation>%1 zieht mit dem ganzen Heer ab.</translation>
    </message>
    <message>
        <source>%1 hesitates, and loses its card.</source>
        <translation>%1 zögert und verliert die Karte.</translation>
    </message>
    <message>
        <source>%1&apos;s %5 comes to nothing against %6.</source>
        <translation>%5 von %1 richtet gegen %6 nichts aus.</translation>
    </message>
    <message>
        <source>The %6 strikes for %2. %1 falls to %3.</source>
        <translation>%6 trifft mit %2. %1 fällt auf %3.</translation>
    </message>
    <message>
        <source>%1&apos;s %5 does no harm.</source>
        <translation>%5 von %1 richtet keinen Schaden an.</translation>
    </message>
    <message>
        <source>%1 holds by %2.</source>
        <translation>%1 hält mit %2 Vorsprung stand.</translation>
    </message>
    <message>
        <source>%1 holds on a tie.</source>
        <translation>%1 hält bei Gleichstand stand.</translation>
    </message>
    <message>
        <source>%1 carries +%2D into its next action.</source>
        <translation>%1 nimmt +%2D in die nächste Aktion mit.</translation>
    </message>
    <message>
        <source>%1 carries +%2 Ob into its next action.</source>
        <translation>%1 nimmt +%2 Ob in die nächste Aktion mit.</translation>
    </message>
    <message>
        <source>%1 fails to repair its walls.</source>
        <translation>%1 kann die Mauern nicht ausbessern.</translation>
    </message>
    <message>
        <source>%1 has nothing to repair.</source>
        <translation>%1 hat nichts auszubessern.</translation>
    </message>
    <message>
        <source>%1 abandons its fortification for good.</source>
        <translation>%1 gibt die Befestigung endgültig auf.</translation>
    </message>
    <message>
        <source>%1 escapes with its whole army.</source>
        <translation>%1 entkommt mit dem ganzen Heer.</translation>
    </message>
    <message>
        <source>%1 gets clear with part of its army, and the battle goes on.</source>
        <translation>%1 löst sich mit einem Teil des Heeres, und die Schlacht geht weiter.</translation>
    </message>
    <message>
        <source>%1 cannot break away.</source>
        <translation>%1 kommt nicht los.</translation>
    </message>
    <message>
        <source>The Coerce succeeds by %2. %1 falls to %3.</source>
        <translation>Der Zwang gelingt um %2. %1 fällt auf %3.</translation>
    </message>
    <message>
        <source>%1&apos;s Coerce fails by %2.</source>
        <translation>Der Zwang von %1 misslingt um %2.</translation>
    </message>
    <message>
        <source>%4 stands firm.</source>
        <translation>%4 bleibt standhaft.</translation>
    </message>
    <message>
        <source>%4 falters by %2. %1 falls to %3.</source>
        <translation>%4 wankt um %2. %1 fällt auf %3.</translation>
    </message>
    <message>
        <source>%1 must hesitate in the coming volley.</source>
        <translation>%1 muss in der nächsten Salve zögern.</translation>
    </message>
    <message>
        <source>The Ritual restores %2. %1 stands at %3.</source>
        <translation>Das Ritual bringt %2 zurück. %1 steht bei %3.</translation>
    </message>
    <message>
        <source>%1&apos;s Ritual fails by %2.</source>
        <translation>Das Ritual von %1 misslingt um %2.</translation>
    </message>
    <message>
        <source>%1 is broken before its Ritual is done.</source>
        <translation>%1 ist geschlagen, ehe das Ritual vollendet ist.</translation>
    </message>
    <message>
        <source>%1&apos;s spell succeeds by %2.</source>
        <translation>Der Zauber von %1 gelingt um %2.</translation>
    </message>
    <message>
        <source>%1&apos;s spell fails by %2.</source>
        <translation>Der Zauber von %1 misslingt um %2.</translation>
    </message>
    <message>
        <source>%4&apos;s superficial wounds heal.</source>
        <translation>Die oberflächlichen Wunden von %4 heilen.</translation>
    </message>
    <message>
        <source>Provisions add %2.</source>
        <translation>Die Verpflegung bringt %2.</translation>
    </message>
    <message>
        <source>The provisions fall short.</source>
        <translation>Die Verpflegung reicht nicht.</translation>
    </message>
    <message>
        <source>Works of strength %2 go up.</source>
        <translation>Schanzen der Stärke %2 entstehen.</translation>
    </message>
    <message>
        <source>No works are built.</source>
        <translation>Es entstehen keine Schanzen.</translation>
    </message>
    <message>
        <source>%1 musters %3.</source>
        <translation>%1 mustert %3.</translation>
    </message>
    <message>
        <source>%4&apos;s Resources are taxed by %2D.</source>
        <translation>Die Resources von %4 werden mit %2D belastet.</translation>
    </message>
    <message>
        <source>Night falls.</source>
        <translation>Die Nacht bricht herein.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>The aim of %1 is %2.</source>
        <translation>Das Ziel von %1: %2.</translation>
    </message>
    <message>
        <source>The aim of %1 is %2. At stake: %3</source>
        <translation>Das Ziel von %1: %2. Auf dem Spiel steht: %3</translation>
    </message>
    <message>
        <source>The computer fought it out.</source>
        <translation>Der Computer hat sie ausgefochten.</translation>
    </message>
    <message>
        <source>%4 is dying, and lives only by spending a Persona point.</source>
        <translation>%4 liegt im Sterben und überlebt nur für einen Persona-Punkt.</translation>
    </message>
</context>
<context>
    <name>MapEdits</name>
    <message>
        <source>That is beyond the edge of the map.</source>
        <translation>Das liegt jenseits des Kartenrands.</translation>
    </message>
    <message>
        <source>A route must lead from %1 to another place.</source>
        <translation>Eine Route muss von %1 zu einem anderen Ort führen.</translation>
    </message>
    <message>
        <source>A route takes from 1 to %1 days.</source>
        <translation>Eine Route dauert 1 bis %1 Tage.</translation>
    </message>
    <message>
        <source>%1 and %2 are joined by such a route already.</source>
        <translation>%1 und %2 sind schon durch eine solche Route verbunden.</translation>
    </message>
    <message>
        <source>Measure between two different points, and give up to %1 days for that distance.</source>
        <translation>Miss zwischen zwei verschiedenen Punkten und gib für die Strecke bis zu %1 Tage an.</translation>
    </message>
    <message>
        <source>The map has no scale yet. Measure one distance first.</source>
        <translation>Die Karte hat noch keinen Maßstab. Miss zuerst eine Strecke.</translation>
    </message>
    <message>
        <source>The picture has no size.</source>
        <translation>Das Bild hat keine Größe.</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Seeweg</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Sea lane</source>
        <translation>Seeweg</translation>
    </message>
    <message>
        <source>There is nothing on the map yet. Put places on it in the Map view.</source>
        <translation>Die Karte ist noch leer. Setze in der Ansicht „Karte“ Orte darauf.</translation>
    </message>
</context>
<context>
    <name>MapPainter</name>
    <message numerus="yes">
        <source>%Ln day(s) by road</source>
        <translation>
            <numerusform>%Ln Tag auf der Straße</numerusform>
            <numerusform>%Ln Tage auf der Straße</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapScene</name>
    <message>
        <source>seen %1</source>
        <translation>gesehen %1</translation>
    </message>
    <message>
        <source>%1 in the walls</source>
        <translation>%1 in den Mauern</translation>
    </message>
</context>
<context>
    <name>MarchTool</name>
    <message>
        <source>Choose the place where %1 stands. Escape leaves it.</source>
        <translation>Wähle den Ort, an dem %1 steht. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Space adds a waypoint. F is back to the usual pace. With Shift it is simply put there.</source>
        <translation>Leertaste setzt einen Wegpunkt. F kehrt zum normalen Tempo zurück. Mit Umschalt wird es einfach dorthin versetzt.</translation>
    </message>
    <message>
        <source>Space adds a waypoint. F forces the march. With Shift it is simply put there.</source>
        <translation>Leertaste setzt einen Wegpunkt. F befiehlt Eilmarsch. Mit Umschalt wird es einfach dorthin versetzt.</translation>
    </message>
    <message>
        <source>Put at %1, at once</source>
        <translation>Sofort nach %1 versetzen</translation>
    </message>
    <message>
        <source>Stays at %1</source>
        <translation>Bleibt bei %1</translation>
    </message>
    <message>
        <source>Pace: %1</source>
        <translation>Tempo: %1</translation>
    </message>
    <message numerus="yes">
        <source>Its stores last %Ln day(s)</source>
        <translation>
            <numerusform>Die Vorräte reichen %Ln Tag</numerusform>
            <numerusform>Die Vorräte reichen %Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives up the siege of %1</source>
        <translation>Es gibt die Belagerung von %1 auf</translation>
    </message>
    <message numerus="yes">
        <source>Arrives %1, in %Ln day(s)</source>
        <translation>
            <numerusform>Ankunft am %1, in %Ln Tag</numerusform>
            <numerusform>Ankunft am %1, in %Ln Tagen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Marches</name>
    <message>
        <source>all mounted ×%1</source>
        <translation>alle beritten ×%1</translation>
    </message>
    <message>
        <source>artillery or vehicles ×%1</source>
        <translation>Artillerie oder Fahrzeuge ×%1</translation>
    </message>
    <message>
        <source>large army ×%1</source>
        <translation>großes Heer ×%1</translation>
    </message>
    <message>
        <source>winter ×%1</source>
        <translation>Winter ×%1</translation>
    </message>
    <message>
        <source>forced march ×%1</source>
        <translation>Eilmarsch ×%1</translation>
    </message>
    <message>
        <source>%1 is not on the map. Put it somewhere first.</source>
        <translation>%1 steht nicht auf der Karte. Setze das Heer zuerst an einen Ort.</translation>
    </message>
    <message>
        <source>No route leads %1 to %2. Draw one, or simply put the army there.</source>
        <translation>Keine Route führt %1 nach %2. Zeichne eine oder versetze das Heer einfach dorthin.</translation>
    </message>
</context>
<context>
    <name>Marching</name>
    <message>
        <source>%1 is shut in %2. It must sally, be relieved or yield first.</source>
        <translation>%1 ist in %2 eingeschlossen. Es braucht erst Ausfall, Entsatz oder Übergabe.</translation>
    </message>
    <message>
        <source>%1 has not marched from anywhere, so it cannot turn back.</source>
        <translation>%1 ist nirgends aufgebrochen und kann daher nicht umkehren.</translation>
    </message>
    <message>
        <source>%1 is not marching. Order it somewhere first.</source>
        <translation>%1 marschiert nicht. Gib zuerst einen Marschbefehl.</translation>
    </message>
    <message>
        <source>%1 must stand at a place to be its garrison.</source>
        <translation>%1 muss an einem Ort stehen, um dessen Garnison zu sein.</translation>
    </message>
    <message>
        <source>%1 is held by an enemy of %2. Take it first.</source>
        <translation>%1 wird von einem Feind von %2 gehalten. Nimm den Ort zuerst ein.</translation>
    </message>
    <message>
        <source>%1 cannot fall back to %2: it is more than one route away.</source>
        <translation>%1 kann nicht nach %2 zurückweichen: Der Ort ist mehr als eine Route entfernt.</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>Fate</source>
        <translation>Fate</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Deeds</source>
        <translation>Deeds</translation>
    </message>
    <message>
        <source>for a wound</source>
        <translation>für eine Wunde</translation>
    </message>
</context>
<context>
    <name>Meetings</name>
    <message>
        <source>%1 faces no enemy where it stands.</source>
        <translation>%1 steht hier keinem Feind gegenüber.</translation>
    </message>
    <message>
        <source>%1 has no route to withdraw by.</source>
        <translation>%1 hat keine Route für den Abzug.</translation>
    </message>
    <message>
        <source>%1 can only march into a hostile place that nobody defends.</source>
        <translation>%1 kann nur in einen feindlichen Ort einmarschieren, den niemand verteidigt.</translation>
    </message>
</context>
<context>
    <name>MovePlaceTool</name>
    <message>
        <source>Choose the spot for %1. Escape leaves it.</source>
        <translation>Wähle die Stelle für %1. Esc bricht ab.</translation>
    </message>
</context>
<context>
    <name>MusterFields</name>
    <message>
        <source>None: the armies as they are</source>
        <translation>Keines: die Heere, wie sie sind</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Scenario editor…</source>
        <translation>Szenario-Editor…</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Approach</source>
        <translation>Anmarsch</translation>
    </message>
    <message>
        <source>AR</source>
        <translation>RS</translation>
    </message>
    <message>
        <source>%1 fights in front</source>
        <translation>%1 kämpft vorn</translation>
    </message>
    <message>
        <source>The hero&apos;s CD</source>
        <translation>KV des Helden</translation>
    </message>
    <message>
        <source>The horse&apos;s CD</source>
        <translation>KV des Pferdes</translation>
    </message>
    <message>
        <source>Carried on from an earlier battle</source>
        <translation>Aus einer früheren Schlacht übernommen</translation>
    </message>
    <message>
        <source>Rank of those who can assist</source>
        <translation>Rang der möglichen Helfer</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>CD</source>
        <translation>KV</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Command</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactics</translation>
    </message>
</context>
<context>
    <name>NewBattle</name>
    <message>
        <source>Attackers</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defenders</source>
        <translation>Verteidiger</translation>
    </message>
    <message numerus="yes">
        <source>%Ln soldier(s)</source>
        <translation>
            <numerusform>%Ln Soldat</numerusform>
            <numerusform>%Ln Soldaten</numerusform>
        </translation>
    </message>
    <message>
        <source>in battle</source>
        <translation>im Kampf</translation>
    </message>
    <message>
        <source>New battle</source>
        <translation>Neue Schlacht</translation>
    </message>
    <message>
        <source>To the muster</source>
        <translation>Zur Musterung</translation>
    </message>
    <message>
        <source>Tick one army or more for each side. The first one&apos;s commander leads it.</source>
        <translation>Hake für jede Seite mindestens ein Heer an. Der Befehlshaber des ersten führt sie.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Open country</source>
        <translation>Offenes Land</translation>
    </message>
    <message>
        <source>%1 (%2, strength %3)</source>
        <translation>%1 (%2, Stärke %3)</translation>
    </message>
    <message>
        <source>Who holds the walls</source>
        <translation>Wer die Mauern hält</translation>
    </message>
    <message>
        <source>Nobody: the battle is in the open</source>
        <translation>Niemand: Gekämpft wird im Freien</translation>
    </message>
    <message>
        <source>The attackers</source>
        <translation>Die Angreifer</translation>
    </message>
    <message>
        <source>The defenders</source>
        <translation>Die Verteidiger</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Named after the place or the sides</source>
        <translation>Nach dem Ort oder den Seiten benannt</translation>
    </message>
    <message>
        <source>Walls held by</source>
        <translation>Die Mauern halten</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Join the battle</source>
        <translation>In die Schlacht</translation>
    </message>
    <message>
        <source>Tick the armies that arrive. To bring troops that are not in the campaign yet, raise them in Armies first.</source>
        <translation>Hake die eintreffenden Heere an. Truppen, die es in der Kampagne noch nicht gibt, hebst du zuerst unter „Heere“ aus.</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Heere</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>They join</source>
        <translation>Sie stoßen zu</translation>
    </message>
    <message>
        <source>Tick at least one army.</source>
        <translation>Hake mindestens ein Heer an.</translation>
    </message>
    <message>
        <source>Quick battle</source>
        <translation>Schnelle Schlacht</translation>
    </message>
    <message>
        <source>Two names and two head counts are enough. Abilities are asked for when they are first rolled.</source>
        <translation>Zwei Namen und zwei Kopfzahlen genügen. Fähigkeiten werden beim ersten Wurf abgefragt.</translation>
    </message>
    <message>
        <source>%1: soldiers</source>
        <translation>%1: Soldaten</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldaten</translation>
    </message>
</context>
<context>
    <name>Onlooker</name>
    <message>
        <source>to roll</source>
        <translation>zu würfeln</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>As it went</source>
        <translation>Der Verlauf</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Danach</translation>
    </message>
</context>
<context>
    <name>OrderFields</name>
    <message>
        <source>For its morale checks.</source>
        <translation>Für seine Moralproben.</translation>
    </message>
    <message>
        <source>For a withdrawal.</source>
        <translation>Für einen Abzug.</translation>
    </message>
    <message>
        <source>For its fighting.</source>
        <translation>Für seinen Kampf.</translation>
    </message>
    <message>
        <source>The battalion</source>
        <translation>Das Bataillon</translation>
    </message>
    <message>
        <source>Asks for</source>
        <translation>Wählt</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Pursue %1</source>
        <translation>%1 verfolgen</translation>
    </message>
    <message>
        <source>Artillery hits</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Tries to rally</source>
        <translation>Will sich sammeln</translation>
    </message>
    <message>
        <source>Modifiers: %1</source>
        <translation>Modifikatoren: %1</translation>
    </message>
</context>
<context>
    <name>OrderOfBattle</name>
    <message>
        <source>Assault</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Geplänkel</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>Mobilität</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Mauled</source>
        <translation>Angeschlagen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Command</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>Presence</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Reiterei</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Vanguard</source>
        <translation>Vorhut</translation>
    </message>
    <message>
        <source>Disciplined</source>
        <translation>Diszipliniert</translation>
    </message>
    <message>
        <source>Mercenary</source>
        <translation>Söldner</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>%1: </source>
        <translation>%1: </translation>
    </message>
</context>
<context>
    <name>Parcels</name>
    <message>
        <source>Unpacked, it is larger than the limit of %1.</source>
        <translation>Entpackt ist sie größer als die erlaubten %1.</translation>
    </message>
    <message>
        <source>It is packed with gzip, but cut short or damaged.</source>
        <translation>Sie ist mit gzip gepackt, aber abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>This JSON is not a world from Azgaar’s generator, a Foundry actor, a battle file or a campaign export.</source>
        <translation>Dieses JSON ist weder eine Welt aus Azgaars Generator noch ein Foundry-Akteur, eine Schlachtdatei oder ein Kampagnenexport.</translation>
    </message>
    <message>
        <source>A campaign file is opened, not imported. To bring it into another, export it first.</source>
        <translation>Eine Kampagnendatei wird geöffnet, nicht importiert. Um sie in eine andere zu holen, exportiere sie zuerst.</translation>
    </message>
    <message>
        <source>Workbooks cannot be read. In your spreadsheet, use Save As and choose “CSV UTF-8”, or copy the cells and paste them into War Table.</source>
        <translation>Arbeitsmappen lassen sich nicht lesen. Wähle in deiner Tabellenkalkulation „Speichern unter“ und „CSV UTF-8“, oder kopiere die Zellen und füge sie in War Table ein.</translation>
    </message>
    <message>
        <source>This is not a map from Azgaar’s Fantasy Map Generator.</source>
        <translation>Dies ist keine Karte aus Azgaar’s Fantasy Map Generator.</translation>
    </message>
</context>
<context>
    <name>PhasedAssault</name>
    <message>
        <source>Each scenario needs a name of its own.</source>
        <translation>Jedes Szenario braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Phased Assault</source>
        <translation>Sturm in Phasen</translation>
    </message>
    <message>
        <source>Health left</source>
        <translation>Restgesundheit</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>the leaders</source>
        <translation>die Anführer</translation>
    </message>
    <message>
        <source>boons</source>
        <translation>Vorteile</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>annihilation</source>
        <translation>Vernichtung</translation>
    </message>
    <message>
        <source>morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>stand or go</source>
        <translation>bleiben oder gehen</translation>
    </message>
    <message>
        <source>the reckoning</source>
        <translation>die Abrechnung</translation>
    </message>
    <message>
        <source>Phase %1 · %2</source>
        <translation>Phase %1 · %2</translation>
    </message>
    <message>
        <source>Casualties of %1</source>
        <translation>Verluste von %1</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Heer</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>Erlittener Schaden</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Risk of wounds</source>
        <translation>Wundrisiko</translation>
    </message>
    <message>
        <source>%1, badly %2</source>
        <translation>%1, ernst %2</translation>
    </message>
    <message>
        <source>The chance of taking any damage, and of taking %1 or more.</source>
        <translation>Die Chance, überhaupt Schaden zu nehmen, und %1 oder mehr.</translation>
    </message>
    <message>
        <source>Each side buys boons by its commander&apos;s temperament, and withdraws when the day is lost.</source>
        <translation>Jede Seite kauft Vorteile nach dem Temperament ihres Befehlshabers und zieht ab, wenn der Tag verloren ist.</translation>
    </message>
    <message>
        <source>The horse</source>
        <translation>Das Pferd</translation>
    </message>
    <message>
        <source>The hero stays in front or behind, as now, and defeats nobody.</source>
        <translation>Der Held bleibt wie jetzt vorn oder hinten und besiegt niemanden.</translation>
    </message>
    <message>
        <source>One stat block for each army, fought in phases. For A Song of Ice and Fire Roleplaying.</source>
        <translation>Ein Werteblock je Heer, in Phasen ausgefochten. Für A Song of Ice and Fire Roleplaying.</translation>
    </message>
</context>
<context>
    <name>PhasedPaper</name>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>CD</source>
        <translation>KV</translation>
    </message>
    <message>
        <source>AR</source>
        <translation>RS</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Command</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactics</translation>
    </message>
    <message>
        <source>Tested at</source>
        <translation>Geprüft ab</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>Erlittener Schaden</translation>
    </message>
    <message>
        <source>The phases</source>
        <translation>Die Phasen</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Leaders&apos; score</source>
        <translation>Anführerpunkte</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>Vorteile</translation>
    </message>
    <message>
        <source>Damage, round 1</source>
        <translation>Schaden, Runde 1</translation>
    </message>
    <message>
        <source>Round 2</source>
        <translation>Runde 2</translation>
    </message>
    <message>
        <source>Round 3</source>
        <translation>Runde 3</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Morale TN</source>
        <translation>Moral-MW</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Zustand</translation>
    </message>
</context>
<context>
    <name>PhasedRatings</name>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>CD</source>
        <translation>KV</translation>
    </message>
    <message>
        <source>AR</source>
        <translation>RS</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Warfare (Command)</source>
        <translation>Warfare (Command)</translation>
    </message>
    <message>
        <source>Warfare (Tactics)</source>
        <translation>Warfare (Tactics)</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Rank, to assist</source>
        <translation>Rang als Helfer</translation>
    </message>
</context>
<context>
    <name>PhasedReference</name>
    <message>
        <source>Boon</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Warfare tests</source>
        <translation>Warfare-Proben</translation>
    </message>
    <message>
        <source>the army</source>
        <translation>das Heer</translation>
    </message>
    <message>
        <source>attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>the battle</source>
        <translation>die Schlacht</translation>
    </message>
    <message>
        <source>the phase</source>
        <translation>die Phase</translation>
    </message>
    <message>
        <source>damage at half of Health</source>
        <translation>Schaden in Höhe der halben Gesundheit</translation>
    </message>
    <message>
        <source>damage at Health</source>
        <translation>Schaden in Höhe der Gesundheit</translation>
    </message>
    <message>
        <source>a critical failure of Morale</source>
        <translation>ein kritischer Fehlschlag bei Moral</translation>
    </message>
    <message>
        <source>another</source>
        <translation>ein weiterer</translation>
    </message>
    <message>
        <source>Morale each phase at TN 6, +3 for each full 10% beyond Health</source>
        <translation>Jede Phase Moral gegen MW 6, +3 je volle 10% über der Gesundheit</translation>
    </message>
    <message>
        <source>An attacker has −3 CD. From the next phase §, Morale at TN 0 instead §, +3 for each full 20% beyond Health</source>
        <translation>Ein Angreifer hat −3 KV. Ab der nächsten Phase § stattdessen Moral gegen MW 0 §, +3 je volle 20% über der Gesundheit</translation>
    </message>
    <message>
        <source>−2 CD more. It flees or surrenders, unless it is pushed on or withdrawn</source>
        <translation>Weitere −2 KV. Es flieht oder ergibt sich, wenn es nicht angetrieben oder abgezogen wird</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Reached by</source>
        <translation>Erreicht durch</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Casualties §</source>
        <translation>Verluste §</translation>
    </message>
    <message>
        <source>Two armies meet as two stat blocks, on the dice of A Song of Ice and Fire. Their commanders win boons, and morale ends it. § marks a ruling.</source>
        <translation>Zwei Heere treffen als zwei Werteblöcke aufeinander, mit den Würfeln von A Song of Ice and Fire. Ihre Befehlshaber erringen Vorteile, und die Moral entscheidet. § kennzeichnet eine Auslegung.</translation>
    </message>
    <message>
        <source>Each plain failure adds 3 to later tests of the same kind. That starts afresh on becoming disorganized §.</source>
        <translation>Jeder einfache Fehlschlag erschwert spätere Proben derselben Art um 3. Gerät das Heer in Unordnung, beginnt das von vorn §.</translation>
    </message>
    <message>
        <source>A phase</source>
        <translation>Eine Phase</translation>
    </message>
    <message>
        <source>Each commander tests Command and Tactics at TN 9, and scores the degrees of both, +2 if both pass. A critical failure scores −3, and costs −1D on both next phase, once §. Anyone may assist Tactics in the first phase, and Command if they took no hero action in the last.</source>
        <translation>Jeder Befehlshaber würfelt Command und Tactics gegen MW 9 und erhält die Erfolgsgrade beider als Punkte, +2, wenn beide gelingen. Ein kritischer Fehlschlag zählt −3 und kostet in der nächsten Phase einmalig −1D auf beide §. Jeder darf in der ersten Phase bei Tactics helfen, und bei Command, wer in der letzten keine Heldenaktion hatte.</translation>
    </message>
    <message>
        <source>The higher score spends the difference on boons.</source>
        <translation>Wer mehr Punkte hat, gibt die Differenz für Vorteile aus.</translation>
    </message>
    <message>
        <source>Three rounds follow. Both armies attack at once §, against the other&apos;s CD. Damage can run past Health.</source>
        <translation>Es folgen drei Runden. Beide Heere greifen gleichzeitig an §, gegen die KV des anderen. Der Schaden kann die Gesundheit übersteigen.</translation>
    </message>
    <message>
        <source>An army that is bloodied or disorganized tests Morale.</source>
        <translation>Ein blutendes oder ungeordnetes Heer würfelt Moral.</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>Vorteile</translation>
    </message>
    <message>
        <source>Of two boons to CD, or to AR, the better counts. All others add up, and boons always add to a scenario&apos;s modifiers §. The GM may let an army carry its Momentum on.</source>
        <translation>Von zwei Vorteilen auf KV oder RS zählt der bessere. Alle anderen summieren sich, und Vorteile kommen stets zu den Modifikatoren eines Szenarios hinzu §. Die SL kann ein Heer seinen Schwung behalten lassen.</translation>
    </message>
    <message>
        <source>Standing and leaving</source>
        <translation>Standhalten und Abziehen</translation>
    </message>
    <message>
        <source>To push a routed army on, pass Command at TN 9 and then Morale at the same TN. It fights as many phases as the better of the two has degrees, with no Morale tests §. Each try adds 3 to that commander&apos;s later Warfare tests.</source>
        <translation>Um ein zerschlagenes Heer anzutreiben, muss Command gegen MW 9 und dann Moral gegen denselben MW gelingen. Es kämpft ohne Moralproben so viele Phasen, wie die bessere der beiden Proben Grade hat §. Jeder Versuch erschwert spätere Warfare-Proben dieses Befehlshabers um 3.</translation>
    </message>
    <message>
        <source>To withdraw or surrender in good order, at any time, pass Command at TN 3 × the condition&apos;s step. The battle is lost, but casualties count one step better.</source>
        <translation>Für geordneten Abzug oder geordnete Kapitulation muss, jederzeit, Command gegen MW 3 × Zustandsstufe gelingen. Die Schlacht ist verloren, doch die Verluste zählen eine Stufe besser.</translation>
    </message>
    <message>
        <source>After any failure the army flees or surrenders. After a critical one it also counts one step worse §.</source>
        <translation>Nach jedem Fehlschlag flieht das Heer oder ergibt sich. Nach einem kritischen zählt es zudem eine Stufe schlechter §.</translation>
    </message>
    <message>
        <source>At three times its Health the GM says whether an army is annihilated §. If both armies flee, the defender keeps the place §.</source>
        <translation>Beim Dreifachen der Gesundheit entscheidet die SL, ob ein Heer vernichtet ist §. Fliehen beide Heere, behält der Verteidiger den Ort §.</translation>
    </message>
    <message>
        <source>In a campaign</source>
        <translation>In einer Kampagne</translation>
    </message>
    <message>
        <source>Without a scenario, walls add 1 CD at strength 1 to 3, 2 up to 6 and 3 beyond, until their army is disorganized §.</source>
        <translation>Ohne Szenario geben Mauern 1 KV bei Stärke 1 bis 3, 2 bis Stärke 6 und darüber 3, bis ihr Heer ungeordnet ist §.</translation>
    </message>
    <message>
        <source>Each point of hardship takes 1 from the total of a Morale test §.</source>
        <translation>Jeder Punkt Entbehrung zieht 1 von der Summe einer Moralprobe ab §.</translation>
    </message>
    <message>
        <source>The dice</source>
        <translation>Die Würfel</translation>
    </message>
    <message>
        <source>4D+1B+2 rolls five d6, keeps the best four, and adds 2. No more bonus dice are rolled than test dice.</source>
        <translation>Bei 4D+1B+2 wirfst du fünf d6, behältst die besten vier und addierst 2. Es werden nie mehr Bonuswürfel als Probenwürfel geworfen.</translation>
    </message>
    <message>
        <source>−1D keeps one die fewer. −1B takes a bonus die away, or else counts as −1D. An assistant adds half their rank, and at least 1.</source>
        <translation>−1D behält einen Würfel weniger. −1B nimmt einen Bonuswürfel weg oder zählt sonst als −1D. Ein Helfer addiert seinen halben Rang, mindestens 1.</translation>
    </message>
    <message>
        <source>Reaching the TN is one degree, and each 5 beyond is another, up to four. Missing by 5 or more is a critical failure.</source>
        <translation>Den MW zu erreichen ist ein Grad, je 5 darüber ein weiterer, bis zu vier. Um 5 oder mehr zu verfehlen ist ein kritischer Fehlschlag.</translation>
    </message>
    <message>
        <source>A hit deals damage × degrees, less armour. Piercing ignores that much armour.</source>
        <translation>Ein Treffer verursacht Schaden × Grade, minus Rüstung. Durchschlag ignoriert entsprechend viel Rüstung.</translation>
    </message>
    <message>
        <source>Until you enter one, an army&apos;s Health is twice the cube root of its head count, and at least 10 §. An army that joins adds its own.</source>
        <translation>Bis du eine einträgst, ist die Gesundheit eines Heeres die doppelte Kubikwurzel seiner Kopfzahl, mindestens aber 10 §. Ein Heer, das dazustößt, bringt seine eigene mit.</translation>
    </message>
</context>
<context>
    <name>PhasedScreen</name>
    <message>
        <source>%1 withdraws in good order</source>
        <translation>%1 zieht geordnet ab</translation>
    </message>
    <message>
        <source>%1 surrenders in good order</source>
        <translation>%1 ergibt sich geordnet</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Musterung</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Stand or go</source>
        <translation>Bleiben oder gehen</translation>
    </message>
    <message>
        <source>After any failure the army flees or surrenders.</source>
        <translation>Nach jedem Fehlschlag flieht das Heer oder ergibt sich.</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>The leaders</source>
        <translation>Die Anführer</translation>
    </message>
    <message>
        <source>The better score buys boons with the difference.</source>
        <translation>Wer mehr Punkte hat, kauft mit der Differenz Vorteile.</translation>
    </message>
    <message>
        <source>Boons for %1</source>
        <translation>Vorteile für %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n point(s) spent. The rest are lost.</source>
        <translation>
            <numerusform>%1 von %n Punkt ausgegeben. Der Rest verfällt.</numerusform>
            <numerusform>%1 von %n Punkten ausgegeben. Der Rest verfällt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Type each total.</source>
        <translation>Trage jede Summe ein.</translation>
    </message>
    <message>
        <source>Three times its Health</source>
        <translation>Das Dreifache der Gesundheit</translation>
    </message>
    <message>
        <source>Is anyone left to fight?</source>
        <translation>Ist noch jemand übrig, der kämpft?</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Missing by 5 or more is a step worse.</source>
        <translation>Um 5 oder mehr verfehlt heißt eine Stufe schlechter.</translation>
    </message>
    <message>
        <source>The reckoning</source>
        <translation>Die Abrechnung</translation>
    </message>
    <message>
        <source>These move the campaign&apos;s counters in the aftermath.</source>
        <translation>Dies ändert im Nachspiel die Zähler der Kampagne.</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Schlacht beenden</translation>
    </message>
    <message>
        <source>The phase</source>
        <translation>Die Phase</translation>
    </message>
    <message>
        <source>Reminders</source>
        <translation>Merkhilfen</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>What you enter is remembered. For a shorter battle, lower Health or raise Damage.</source>
        <translation>Deine Eingaben werden gemerkt. Weniger Gesundheit oder mehr Schaden kürzt die Schlacht.</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Time and tests</source>
        <translation>Zeit und Proben</translation>
    </message>
    <message>
        <source>Factions are at war unless you say otherwise</source>
        <translation>Fraktionen sind im Krieg, solange du nichts anderes sagst</translation>
    </message>
    <message>
        <source>Your own factions fight off-screen by themselves</source>
        <translation>Deine eigenen Fraktionen kämpfen selbstständig im Hintergrund</translation>
    </message>
    <message>
        <source>Days in a week</source>
        <translation>Tage je Woche</translation>
    </message>
    <message>
        <source>Dice for an ability that nobody has entered</source>
        <translation>Würfel für eine nicht eingetragene Fähigkeit</translation>
    </message>
    <message>
        <source>Hesitation where nobody has entered it</source>
        <translation>Zögern, wo keines eingetragen ist</translation>
    </message>
    <message>
        <source>Marching</source>
        <translation>Märsche</translation>
    </message>
    <message>
        <source>Days taken when all are mounted</source>
        <translation>Marschdauer, wenn alle beritten sind</translation>
    </message>
    <message>
        <source>With artillery or vehicles</source>
        <translation>Mit Artillerie oder Fahrzeugen</translation>
    </message>
    <message>
        <source>For a large army</source>
        <translation>Für ein großes Heer</translation>
    </message>
    <message>
        <source>An army is large from size</source>
        <translation>Ein Heer ist groß ab Größe</translation>
    </message>
    <message>
        <source>Setting out in winter</source>
        <translation>Bei Aufbruch im Winter</translation>
    </message>
    <message>
        <source>On a forced march</source>
        <translation>Im Eilmarsch</translation>
    </message>
    <message>
        <source>Days that a forced march is felt for</source>
        <translation>Tage, die ein Eilmarsch nachwirkt</translation>
    </message>
    <message>
        <source>Disposition that it costs</source>
        <translation>Disposition, die er kostet</translation>
    </message>
    <message>
        <source>Suggested days of a trail, against a road</source>
        <translation>Vorgeschlagene Dauer eines Pfads gegenüber der Straße</translation>
    </message>
    <message>
        <source>Suggested days by sea, against a road</source>
        <translation>Vorgeschlagene Dauer zur See gegenüber der Straße</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Versorgung</translation>
    </message>
    <message>
        <source>Armies and garrisons must eat</source>
        <translation>Heere und Garnisonen müssen essen</translation>
    </message>
    <message>
        <source>Days that an army carries</source>
        <translation>Tage Proviant, die ein Heer mitführt</translation>
    </message>
    <message>
        <source>Longest supply line, in days</source>
        <translation>Längste Nachschublinie, in Tagen</translation>
    </message>
    <message>
        <source>Ob to forage</source>
        <translation>Ob zum Furagieren</translation>
    </message>
    <message>
        <source>Ob to forage in winter</source>
        <translation>Ob zum Furagieren im Winter</translation>
    </message>
    <message>
        <source>Dice where no leader has Foraging</source>
        <translation>Würfel, wenn kein Anführer Foraging hat</translation>
    </message>
    <message>
        <source>Soldiers lost in a hungry week</source>
        <translation>Verlorene Soldaten je Hungerwoche</translation>
    </message>
    <message>
        <source>Disposition that a hungry week costs</source>
        <translation>Disposition, die eine Hungerwoche kostet</translation>
    </message>
    <message>
        <source>Sieges</source>
        <translation>Belagerungen</translation>
    </message>
    <message>
        <source>Days of stores in a place</source>
        <translation>Tage an Vorräten in einem Ort</translation>
    </message>
    <message>
        <source>Stores regained in a day of peace</source>
        <translation>Neue Vorräte je Friedenstag</translation>
    </message>
    <message>
        <source>Days of peace to mend a point of wall</source>
        <translation>Friedenstage, um einen Punkt Mauer auszubessern</translation>
    </message>
    <message>
        <source>Disease visits sieges</source>
        <translation>Seuchen suchen Belagerungen heim</translation>
    </message>
    <message>
        <source>Besiegers that it takes in a week</source>
        <translation>Opfer unter den Belagerern je Woche</translation>
    </message>
    <message>
        <source>Defenders that it takes in a week</source>
        <translation>Opfer unter den Verteidigern je Woche</translation>
    </message>
    <message>
        <source>Ob to bombard, for each point of wall</source>
        <translation>Ob für Beschuss, je Punkt Mauer</translation>
    </message>
    <message>
        <source>Wall that a bombardment brings down</source>
        <translation>Mauerschaden je Beschuss</translation>
    </message>
    <message>
        <source>Highest Ob to repair</source>
        <translation>Höchstes Ob zum Ausbessern</translation>
    </message>
    <message>
        <source>Strongest siege lines</source>
        <translation>Stärkster Belagerungsring</translation>
    </message>
    <message>
        <source>Days in a volley of a long assault</source>
        <translation>Tage je Salve eines langen Sturms</translation>
    </message>
    <message>
        <source>Casualties</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>The aftermath proposes casualties</source>
        <translation>Das Nachspiel schlägt Verluste vor</translation>
    </message>
    <message>
        <source>Drive Off: winners hurt, for the share lost</source>
        <translation>Vertreiben: Ausfälle der Sieger, je verlorenem Anteil</translation>
    </message>
    <message>
        <source>Drive Off: losers hurt, for the share lost</source>
        <translation>Vertreiben: Ausfälle der Verlierer, je verlorenem Anteil</translation>
    </message>
    <message>
        <source>Capture: winners hurt, for the share lost</source>
        <translation>Gefangennehmen: Ausfälle der Sieger, je verlorenem Anteil</translation>
    </message>
    <message>
        <source>Capture: losers hurt, for the share lost</source>
        <translation>Gefangennehmen: Ausfälle der Verlierer, je verlorenem Anteil</translation>
    </message>
    <message>
        <source>Kill: winners hurt, for the share lost</source>
        <translation>Töten: Ausfälle der Sieger, je verlorenem Anteil</translation>
    </message>
    <message>
        <source>Kill: losers who die</source>
        <translation>Töten: Tote unter den Verlierern</translation>
    </message>
    <message>
        <source>Hurt in a total victory</source>
        <translation>Ausfälle bei vollständigem Sieg</translation>
    </message>
    <message>
        <source>Hurt in a pyrrhic victory</source>
        <translation>Ausfälle bei einem Pyrrhussieg</translation>
    </message>
    <message>
        <source>Hurt in a defeat</source>
        <translation>Ausfälle bei einer Niederlage</translation>
    </message>
    <message>
        <source>Hurt in a rout</source>
        <translation>Ausfälle bei einem Debakel</translation>
    </message>
    <message>
        <source>The hurt who die</source>
        <translation>Tote unter den Ausfällen</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Genesung</translation>
    </message>
    <message>
        <source>Supplied weeks for the wounded to return</source>
        <translation>Versorgte Wochen bis zur Rückkehr der Verwundeten</translation>
    </message>
    <message>
        <source>Wounded soldiers tell at the muster for each</source>
        <translation>Verwundete zählen bei der Musterung je</translation>
    </message>
    <message>
        <source>Disposition that each such share costs</source>
        <translation>Disposition, die jeder solche Anteil kostet</translation>
    </message>
    <message>
        <source>Days to heal a superficial wound</source>
        <translation>Heiltage für eine oberflächliche Wunde</translation>
    </message>
    <message>
        <source>Days to heal a light wound</source>
        <translation>Heiltage für eine leichte Wunde</translation>
    </message>
    <message>
        <source>Days to heal a midi wound</source>
        <translation>Heiltage für eine mittelschwere Wunde</translation>
    </message>
    <message>
        <source>Days to heal a severe wound</source>
        <translation>Heiltage für eine schwere Wunde</translation>
    </message>
    <message>
        <source>Days to heal a traumatic wound</source>
        <translation>Heiltage für eine traumatische Wunde</translation>
    </message>
    <message>
        <source>Days to heal a mortal wound</source>
        <translation>Heiltage für eine tödliche Wunde</translation>
    </message>
    <message>
        <source>%1 begins, between %2 and %3</source>
        <translation>%1 beginnt, zwischen %2 und %3</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 abschließen</translation>
    </message>
    <message>
        <source>%1 ends with no winner</source>
        <translation>%1 endet ohne Sieger</translation>
    </message>
    <message>
        <source>%1 joins %2 in %3</source>
        <translation>%1 stößt zu %2 (%3)</translation>
    </message>
    <message>
        <source>%1 is struck from the record</source>
        <translation>%1 wird aus den Aufzeichnungen gestrichen</translation>
    </message>
    <message>
        <source>%1 is renamed %2</source>
        <translation>%1 heißt jetzt %2</translation>
    </message>
    <message>
        <source>%1 is reopened</source>
        <translation>%1 wird wieder geöffnet</translation>
    </message>
    <message>
        <source>The compromise of %1 is set down: %2</source>
        <translation>Der Kompromiss zu „%1“ wird festgehalten: %2</translation>
    </message>
    <message>
        <source>The players learn of %1</source>
        <translation>Die Spieler erfahren von „%1“</translation>
    </message>
    <message>
        <source>%1 is kept from the players</source>
        <translation>%1 wird vor den Spielern verborgen</translation>
    </message>
    <message>
        <source>%1 takes a %2 wound in %3</source>
        <translation>%3: %1 wird %2 verwundet</translation>
    </message>
    <message>
        <source>%1 recovers from a %2 wound</source>
        <translation>%1 erholt sich von einer Wunde (%2)</translation>
    </message>
    <message>
        <source>%1 is killed in %2</source>
        <translation>%2: %1 fällt</translation>
    </message>
    <message>
        <source>%1 is taken captive in %2</source>
        <translation>%2: %1 gerät in Gefangenschaft</translation>
    </message>
    <message>
        <source>%1 returns to %2</source>
        <translation>%1 kehrt zu %2 zurück</translation>
    </message>
    <message>
        <source>The walls of %1 stand at %2</source>
        <translation>Die Mauern von %1 stehen bei %2</translation>
    </message>
    <message>
        <source>%1 goes back to the muster</source>
        <translation>%1 geht zurück zur Musterung</translation>
    </message>
    <message>
        <source>%1 goes back to volley %2</source>
        <translation>%1 geht zurück zu Salve %2</translation>
    </message>
    <message>
        <source>%1 goes back to step %2</source>
        <translation>%1 geht zurück zu Schritt %2</translation>
    </message>
    <message>
        <source>Change the orders</source>
        <translation>Befehle ändern</translation>
    </message>
    <message>
        <source>Take the next step</source>
        <translation>Nächsten Schritt ausführen</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 hat %2</translation>
    </message>
    <message>
        <source>The house rules and tables are changed</source>
        <translation>Hausregeln und Tabellen werden geändert</translation>
    </message>
    <message>
        <source>Change the terms or the muster</source>
        <translation>Bedingungen oder Musterung ändern</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Mustern</translation>
    </message>
    <message>
        <source>Script a volley</source>
        <translation>Salve planen</translation>
    </message>
    <message>
        <source>Lock the script of %1</source>
        <translation>Plan von %1 festlegen</translation>
    </message>
    <message>
        <source>Unlock the script of %1</source>
        <translation>Plan von %1 freigeben</translation>
    </message>
    <message>
        <source>Reveal volley %1</source>
        <translation>Salve %1 aufdecken</translation>
    </message>
    <message>
        <source>Change the order of %1</source>
        <translation>Befehl von %1 ändern</translation>
    </message>
    <message>
        <source>Enter or roll dice</source>
        <translation>Würfel eintragen oder werfen</translation>
    </message>
    <message>
        <source>Resolve volley %1</source>
        <translation>Salve %1 auswerten</translation>
    </message>
    <message>
        <source>Make a ruling</source>
        <translation>Entscheid treffen</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Make a test</source>
        <translation>Probe ablegen</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Schlacht beenden</translation>
    </message>
    <message>
        <source>Change who sees the odds</source>
        <translation>Ändern, wer die Chancen sieht</translation>
    </message>
    <message>
        <source>%1 is fought out by the computer</source>
        <translation>%1 wird vom Computer ausgefochten</translation>
    </message>
    <message>
        <source>Change how %1 plays</source>
        <translation>Spielweise von %1 ändern</translation>
    </message>
    <message>
        <source>superficial</source>
        <translation>oberflächlich</translation>
    </message>
    <message>
        <source>light</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>midi</source>
        <translation>mittelschwer</translation>
    </message>
    <message>
        <source>severe</source>
        <translation>schwer</translation>
    </message>
    <message>
        <source>traumatic</source>
        <translation>traumatisch</translation>
    </message>
    <message>
        <source>mortal</source>
        <translation>tödlich</translation>
    </message>
    <message>
        <source>%1 fights in %2, which nobody wins</source>
        <translation>%2: %1 kämpft mit, niemand siegt</translation>
    </message>
    <message>
        <source>%1 is fighting in %2</source>
        <translation>%2: %1 kämpft mit</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 fights in %2, which %3 wins</source>
        <translation>%2: %1 kämpft mit, %3 siegt</translation>
    </message>
    <message>
        <source>Game night, %1</source>
        <translation>Spielabend, %1</translation>
    </message>
    <message>
        <source>A recap is put in the GM’s own words</source>
        <translation>Die SL fasst einen Rückblick in eigene Worte</translation>
    </message>
    <message>
        <source>Import of %1</source>
        <translation>Import von %1</translation>
    </message>
    <message>
        <source>Count an entry as bookkeeping</source>
        <translation>Eintrag als Buchhaltung zählen</translation>
    </message>
    <message>
        <source>Edit an entry</source>
        <translation>Eintrag bearbeiten</translation>
    </message>
    <message>
        <source>Hide an entry from the players</source>
        <translation>Eintrag vor den Spielern verbergen</translation>
    </message>
    <message>
        <source>Delete an entry</source>
        <translation>Eintrag löschen</translation>
    </message>
    <message>
        <source>Show an entry to the players</source>
        <translation>Eintrag den Spielern zeigen</translation>
    </message>
    <message>
        <source>Count an entry as story</source>
        <translation>Eintrag als Geschichte zählen</translation>
    </message>
    <message>
        <source>Write the recap afresh</source>
        <translation>Rückblick neu schreiben</translation>
    </message>
    <message>
        <source>%1 is raised</source>
        <translation>%1 wird ausgehoben</translation>
    </message>
    <message>
        <source>%2 takes command of %1</source>
        <translation>%2 übernimmt den Befehl über %1</translation>
    </message>
    <message>
        <source>%3 no longer commands %1</source>
        <translation>%3 befehligt %1 nicht mehr</translation>
    </message>
    <message>
        <source>%1 enters the war</source>
        <translation>%1 tritt in den Krieg ein</translation>
    </message>
    <message>
        <source>%1 takes a new colour</source>
        <translation>%1 nimmt eine neue Farbe an</translation>
    </message>
    <message>
        <source>%1 takes a new emblem</source>
        <translation>%1 nimmt ein neues Wappen an</translation>
    </message>
    <message>
        <source>%1 is run by the players</source>
        <translation>%1 wird von den Spielern geführt</translation>
    </message>
    <message>
        <source>%1 is run by the GM</source>
        <translation>%1 wird von der SL geführt</translation>
    </message>
    <message>
        <source>%1 joins the war</source>
        <translation>%1 zieht in den Krieg</translation>
    </message>
    <message>
        <source>%1 has %2 %3</source>
        <translation>%1 hat %2 %3</translation>
    </message>
    <message>
        <source>%1 no longer has %2</source>
        <translation>%1 hat %2 nicht mehr</translation>
    </message>
    <message>
        <source>%1 is active again</source>
        <translation>%1 ist wieder aktiv</translation>
    </message>
    <message>
        <source>%1 is taken captive</source>
        <translation>%1 gerät in Gefangenschaft</translation>
    </message>
    <message>
        <source>%1 dies</source>
        <translation>%1 stirbt</translation>
    </message>
    <message>
        <source>%1 joins %2</source>
        <translation>%1 stößt zu %2</translation>
    </message>
    <message>
        <source>%1 leaves %3</source>
        <translation>%1 verlässt %3</translation>
    </message>
    <message>
        <source>%1 is a balanced commander</source>
        <translation>%1 führt ausgewogen</translation>
    </message>
    <message>
        <source>%1 is a rash commander</source>
        <translation>%1 führt ungestüm</translation>
    </message>
    <message>
        <source>%1 is a cautious commander</source>
        <translation>%1 führt vorsichtig</translation>
    </message>
    <message>
        <source>%1 is a cunning commander</source>
        <translation>%1 führt listig</translation>
    </message>
    <message>
        <source>%1 has a Hesitation of %2</source>
        <translation>%1 hat Zögern %2</translation>
    </message>
    <message>
        <source>The Hesitation of %1 follows Will</source>
        <translation>Das Zögern von %1 richtet sich nach Will</translation>
    </message>
    <message>
        <source>%1 is played by %2</source>
        <translation>%1 wird von %2 gespielt</translation>
    </message>
    <message>
        <source>%1 is played by the GM</source>
        <translation>%1 wird von der SL gespielt</translation>
    </message>
    <message>
        <source>%1 has a new portrait</source>
        <translation>%1 hat ein neues Porträt</translation>
    </message>
    <message>
        <source>The portrait of %1 is removed</source>
        <translation>Das Porträt von %1 wird entfernt</translation>
    </message>
    <message>
        <source>%1 takes a %2 wound</source>
        <translation>%1 wird %2 verwundet</translation>
    </message>
    <message>
        <source>%1 is added to the campaign</source>
        <translation>%1 wird der Kampagne hinzugefügt</translation>
    </message>
    <message>
        <source>The walls of %1 are built to %2, not %3</source>
        <translation>Die Mauern von %1 sind auf %2 gebaut statt auf %3</translation>
    </message>
    <message>
        <source>%2 now holds %1</source>
        <translation>%2 hält jetzt %1</translation>
    </message>
    <message>
        <source>%3 no longer holds %1</source>
        <translation>%3 hält %1 nicht mehr</translation>
    </message>
    <message>
        <source>The walls of %1 stand at %2, not %3</source>
        <translation>Die Mauern von %1 stehen bei %2 statt bei %3</translation>
    </message>
    <message>
        <source>%1 now serves %2</source>
        <translation>%1 dient jetzt %2</translation>
    </message>
    <message>
        <source>%1 no longer serves %3</source>
        <translation>%1 dient %3 nicht mehr</translation>
    </message>
    <message>
        <source>The GM’s notes on %1 are changed</source>
        <translation>Die SL-Notizen zu %1 werden geändert</translation>
    </message>
    <message>
        <source>The ratings of %1 are changed</source>
        <translation>Die Werte von %1 werden geändert</translation>
    </message>
    <message>
        <source>%1 is hidden from the players</source>
        <translation>%1 wird vor den Spielern verborgen</translation>
    </message>
    <message>
        <source>%1 is no longer hidden from the players</source>
        <translation>%1 ist nicht mehr vor den Spielern verborgen</translation>
    </message>
    <message>
        <source>%1 is put at %2</source>
        <translation>%1 wird nach %2 versetzt</translation>
    </message>
    <message>
        <source>%1 is no longer at %3</source>
        <translation>%1 ist nicht mehr in %3</translation>
    </message>
    <message>
        <source>The players’ notes on %1 are changed</source>
        <translation>Die Spielernotizen zu %1 werden geändert</translation>
    </message>
    <message>
        <source>%1 is removed from the campaign</source>
        <translation>%1 wird aus der Kampagne entfernt</translation>
    </message>
    <message>
        <source>%3 is renamed %2</source>
        <translation>%3 heißt jetzt %2</translation>
    </message>
    <message>
        <source>%1 is added to %2</source>
        <translation>%1 kommt zu %2</translation>
    </message>
    <message>
        <source>The type of %1 changes from %3 to %2</source>
        <translation>Der Typ von %1 wechselt von %3 zu %2</translation>
    </message>
    <message>
        <source>%1 counts as monsters</source>
        <translation>%1 zählt als Monster</translation>
    </message>
    <message>
        <source>%1 no longer counts as monsters</source>
        <translation>%1 zählt nicht mehr als Monster</translation>
    </message>
    <message>
        <source>%1 passes from %3 to %2</source>
        <translation>%1 wechselt von %3 zu %2</translation>
    </message>
    <message>
        <source>%1 is removed from %2</source>
        <translation>%1 wird aus %2 entfernt</translation>
    </message>
    <message>
        <source>%1 sees %2</source>
        <translation>%1 sieht %2</translation>
    </message>
    <message>
        <source>%1 counts as size %2</source>
        <translation>%1 zählt als Größe %2</translation>
    </message>
    <message>
        <source>The size of %1 follows its head count</source>
        <translation>Die Größe von %1 richtet sich nach der Kopfzahl</translation>
    </message>
    <message>
        <source>The fit soldiers of %1 go from %3 to %2</source>
        <translation>Die Kampffähigen von %1 gehen von %3 auf %2</translation>
    </message>
    <message>
        <source>The training of %1 is now: %2</source>
        <translation>Die Ausbildung von %1 ist jetzt: %2</translation>
    </message>
    <message>
        <source>%1 has no training</source>
        <translation>%1 hat keine Ausbildung</translation>
    </message>
    <message>
        <source>The wounded of %1 go from %3 to %2</source>
        <translation>Die Verwundeten von %1 gehen von %3 auf %2</translation>
    </message>
    <message>
        <source>by day</source>
        <translation>bei Tag</translation>
    </message>
    <message>
        <source>by night</source>
        <translation>bei Nacht</translation>
    </message>
    <message>
        <source>in any light</source>
        <translation>bei jedem Licht</translation>
    </message>
    <message>
        <source>infantry</source>
        <translation>Fußvolk</translation>
    </message>
    <message>
        <source>archers</source>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>cavalry</source>
        <translation>Reiterei</translation>
    </message>
    <message>
        <source>chariots</source>
        <translation>Streitwagen</translation>
    </message>
    <message>
        <source>artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>vehicles</source>
        <translation>Fahrzeuge</translation>
    </message>
    <message>
        <source>ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>%1 counts %2 dead and %3 wounded</source>
        <translation>%1 zählt %2 Tote und %3 Verwundete</translation>
    </message>
    <message>
        <source>%1 is no more</source>
        <translation>%1 besteht nicht mehr</translation>
    </message>
    <message>
        <source>%1 counts %2 dead, %3 wounded, %4 captured and %5 scattered</source>
        <translation>%1 zählt %2 Tote, %3 Verwundete, %4 Gefangene und %5 Versprengte</translation>
    </message>
    <message numerus="yes">
        <source>%1 hands %Ln soldier(s) of %3 over to %2</source>
        <translation>
            <numerusform>%1 übergibt %Ln Soldaten von %3 an %2</numerusform>
            <numerusform>%1 übergibt %Ln Soldaten von %3 an %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 becomes part of %2</source>
        <translation>%1 geht in %2 auf</translation>
    </message>
    <message numerus="yes">
        <source>%2 is formed from %1, with %Ln soldier(s)</source>
        <translation>
            <numerusform>%2 wird aus %1 gebildet, mit %Ln Soldaten</numerusform>
            <numerusform>%2 wird aus %1 gebildet, mit %Ln Soldaten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 goes over to %2 in %3</source>
        <translation>%3: %1 läuft zu %2 über</translation>
    </message>
    <message>
        <source>%1 leaves %2</source>
        <translation>%1 verlässt %2</translation>
    </message>
    <message>
        <source>The calendar is changed, and today is %1</source>
        <translation>Der Kalender wird geändert, und heute ist der %1</translation>
    </message>
    <message>
        <source>%1 escapes</source>
        <translation>%1 entkommt</translation>
    </message>
    <message>
        <source>%1 is exchanged</source>
        <translation>%1 wird ausgetauscht</translation>
    </message>
    <message>
        <source>%1 is executed</source>
        <translation>%1 wird hingerichtet</translation>
    </message>
    <message>
        <source>%1 is set free</source>
        <translation>%1 wird freigelassen</translation>
    </message>
    <message>
        <source>%1 is ransomed for %3D of Funds</source>
        <translation>%1 wird für %3D Geld freigekauft</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3</source>
        <translation>%1 geht von %2 auf %3</translation>
    </message>
    <message>
        <source>%1 gains %2D of Funds</source>
        <translation>%1 erhält %2D Geld</translation>
    </message>
    <message>
        <source>Ransom of prisoners</source>
        <translation>Lösegeld für Gefangene</translation>
    </message>
    <message>
        <source>Ransom of %1</source>
        <translation>Lösegeld für %1</translation>
    </message>
    <message>
        <source>%1 pays %2D of Funds</source>
        <translation>%1 zahlt %2D Geld</translation>
    </message>
    <message>
        <source>Spoils: %1</source>
        <translation>Beute: %1</translation>
    </message>
    <message>
        <source>A line of %2D is struck from the ledger of %1</source>
        <translation>Ein Posten von %2D wird aus dem Register von %1 gestrichen</translation>
    </message>
    <message>
        <source>The players know where %1 is</source>
        <translation>Die Spieler wissen, wo %1 ist</translation>
    </message>
    <message>
        <source>The players know where %1 was last seen</source>
        <translation>Die Spieler wissen, wo %1 zuletzt gesehen wurde</translation>
    </message>
    <message>
        <source>The map has a new picture</source>
        <translation>Die Karte hat ein neues Bild</translation>
    </message>
    <message>
        <source>The picture of the map is removed</source>
        <translation>Das Bild der Karte wird entfernt</translation>
    </message>
    <message>
        <source>%1 is taken off the map</source>
        <translation>%1 wird von der Karte genommen</translation>
    </message>
    <message>
        <source>%1 is moved on the map</source>
        <translation>%1 wird auf der Karte verschoben</translation>
    </message>
    <message numerus="yes">
        <source>A route of %n day(s) joins %1 and %2</source>
        <translation>
            <numerusform>Eine Route von %n Tag verbindet %1 und %2</numerusform>
            <numerusform>Eine Route von %n Tagen verbindet %1 und %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The route between %1 and %2 is changed, and takes %n day(s)</source>
        <translation>
            <numerusform>Die Route zwischen %1 und %2 wird geändert und dauert %n Tag</numerusform>
            <numerusform>Die Route zwischen %1 und %2 wird geändert und dauert %n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The route of %n day(s) between %1 and %2 is removed</source>
        <translation>
            <numerusform>Die Route von %n Tag zwischen %1 und %2 wird entfernt</numerusform>
            <numerusform>Die Route von %n Tagen zwischen %1 und %2 wird entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>The scale of the map is measured</source>
        <translation>Der Maßstab der Karte wird gemessen</translation>
    </message>
    <message numerus="yes">
        <source>The scale sets the days of %Ln route(s)</source>
        <translation>
            <numerusform>Der Maßstab bestimmt die Dauer von %Ln Route</numerusform>
            <numerusform>Der Maßstab bestimmt die Dauer von %Ln Routen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 reaches %2</source>
        <translation>%1 erreicht %2</translation>
    </message>
    <message>
        <source>%1 eases its pace</source>
        <translation>%1 mäßigt das Tempo</translation>
    </message>
    <message>
        <source>%1 falls back towards %2</source>
        <translation>%1 weicht Richtung %2 zurück</translation>
    </message>
    <message numerus="yes">
        <source>%1 sets out on a forced march to %2, %n day(s) away</source>
        <translation>
            <numerusform>%1 bricht im Eilmarsch nach %2 auf, %n Tag entfernt</numerusform>
            <numerusform>%1 bricht im Eilmarsch nach %2 auf, %n Tage entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 halts</source>
        <translation>%1 macht Halt</translation>
    </message>
    <message>
        <source>%1 forces its march</source>
        <translation>%1 geht zum Eilmarsch über</translation>
    </message>
    <message>
        <source>%1 goes within the walls of %2</source>
        <translation>%1 zieht hinter die Mauern von %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 sets out for %2, %n day(s) away</source>
        <translation>
            <numerusform>%1 bricht nach %2 auf, %n Tag entfernt</numerusform>
            <numerusform>%1 bricht nach %2 auf, %n Tage entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 comes out of %2</source>
        <translation>%1 rückt aus %2 aus</translation>
    </message>
    <message>
        <source>%1 takes another way to %2</source>
        <translation>%1 nimmt einen anderen Weg nach %2</translation>
    </message>
    <message>
        <source>%1 halts, since its way is gone</source>
        <translation>%1 macht Halt, da es den Weg nicht mehr gibt</translation>
    </message>
    <message>
        <source>%1 turns back to %2</source>
        <translation>%1 kehrt nach %2 um</translation>
    </message>
    <message>
        <source>%1 meets %2 at %3</source>
        <translation>%1 trifft bei %3 auf %2</translation>
    </message>
    <message>
        <source>%1 comes upon %2</source>
        <translation>%1 stößt auf %2</translation>
    </message>
    <message>
        <source>%1 meets %2 on the way, near %3</source>
        <translation>%1 trifft unterwegs auf %2, nahe %3</translation>
    </message>
    <message>
        <source>Nothing is done between %1 and %2</source>
        <translation>Zwischen %1 und %2 geschieht nichts</translation>
    </message>
    <message>
        <source>%1 stands before %2</source>
        <translation>%1 steht vor %2</translation>
    </message>
    <message>
        <source>%1 comes to the relief of %2</source>
        <translation>%1 kommt zum Entsatz von %2</translation>
    </message>
    <message>
        <source>%1 waits for the end of %2</source>
        <translation>%1 wartet das Ende von „%2“ ab</translation>
    </message>
    <message>
        <source>%1 parleys with %2</source>
        <translation>%1 verhandelt mit %2</translation>
    </message>
    <message>
        <source>%1 parleys with %2: %3</source>
        <translation>%1 verhandelt mit %2: %3</translation>
    </message>
    <message>
        <source>%1 is held by nobody</source>
        <translation>%1 wird von niemandem gehalten</translation>
    </message>
    <message>
        <source>%1 falls to %2</source>
        <translation>%1 fällt an %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln prisoner(s) from %1 got away</source>
        <translation>
            <numerusform>%Ln Gefangener von %1 ist entkommen</numerusform>
            <numerusform>%Ln Gefangene von %1 sind entkommen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An exchange frees %Ln prisoner(s) from %1</source>
        <translation>
            <numerusform>Ein Austausch befreit %Ln Gefangenen von %1</numerusform>
            <numerusform>Ein Austausch befreit %Ln Gefangene von %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Death is the fate of %Ln prisoner(s) from %1</source>
        <translation>
            <numerusform>%Ln Gefangener von %1 wird hingerichtet</numerusform>
            <numerusform>%Ln Gefangene von %1 werden hingerichtet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Freedom comes to %Ln prisoner(s) from %1</source>
        <translation>
            <numerusform>%Ln Gefangener von %1 kommt frei</numerusform>
            <numerusform>%Ln Gefangene von %1 kommen frei</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %Ln soldier(s) to captivity</source>
        <translation>
            <numerusform>%Ln Soldat von %1 gerät in Gefangenschaft</numerusform>
            <numerusform>%Ln Soldaten von %1 geraten in Gefangenschaft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%3D of Funds buy back %Ln prisoner(s) from %1</source>
        <translation>
            <numerusform>%3D Geld kaufen %Ln Gefangenen von %1 frei</numerusform>
            <numerusform>%3D Geld kaufen %Ln Gefangene von %1 frei</numerusform>
        </translation>
    </message>
    <message>
        <source>The captivity of %1 is changed, with a ransom of %2D</source>
        <translation>Die Gefangenschaft von %1 wird geändert, Lösegeld %2D</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln soldier(s) back from their wounds</source>
        <translation>
            <numerusform>%Ln Soldat von %1 ist genesen</numerusform>
            <numerusform>%Ln Soldaten von %1 sind genesen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is treated for a %2 wound</source>
        <translation>Eine Wunde (%2) von %1 wird behandelt</translation>
    </message>
    <message>
        <source>%1 goes without treatment for a %2 wound</source>
        <translation>Eine Wunde (%2) von %1 bleibt unbehandelt</translation>
    </message>
    <message>
        <source>%1 and %2 are allies</source>
        <translation>%1 und %2 sind verbündet</translation>
    </message>
    <message>
        <source>%1 and %2 are at war</source>
        <translation>%1 und %2 sind im Krieg</translation>
    </message>
    <message>
        <source>%1 and %2 are at peace</source>
        <translation>%1 und %2 haben Frieden</translation>
    </message>
    <message>
        <source>“%1” is set to %2</source>
        <translation>„%1“ wird auf %2 gesetzt</translation>
    </message>
    <message>
        <source>“%1” is switched off</source>
        <translation>„%1“ wird ausgeschaltet</translation>
    </message>
    <message>
        <source>“%1” is switched on</source>
        <translation>„%1“ wird eingeschaltet</translation>
    </message>
    <message>
        <source>New battles are fought as %1</source>
        <translation>Neue Schlachten werden als %1 geschlagen</translation>
    </message>
    <message>
        <source>%2 is besieged by %1</source>
        <translation>%2 wird von %1 belagert</translation>
    </message>
    <message>
        <source>%1 settles down to blockade %2</source>
        <translation>%1 richtet sich auf die Blockade von %2 ein</translation>
    </message>
    <message>
        <source>%1 is to bombard %2 each week</source>
        <translation>%1 soll %2 jede Woche beschießen</translation>
    </message>
    <message>
        <source>Bombardment brings the walls of %1 down to %2</source>
        <translation>Beschuss senkt die Mauern von %1 auf %2</translation>
    </message>
    <message>
        <source>%1 starts on siege lines of strength %3 around %2</source>
        <translation>%1 beginnt einen Belagerungsring der Stärke %3 um %2</translation>
    </message>
    <message numerus="yes">
        <source>Disease takes %Ln soldier(s) of %1 at %2</source>
        <translation>
            <numerusform>Eine Seuche rafft bei %2 %Ln Soldaten von %1 dahin</numerusform>
            <numerusform>Eine Seuche rafft bei %2 %Ln Soldaten von %1 dahin</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds out, starving</source>
        <translation>%1 hält hungernd aus</translation>
    </message>
    <message>
        <source>The siege of %2 is joined by %1</source>
        <translation>%1 schließt sich der Belagerung von %2 an</translation>
    </message>
    <message numerus="yes">
        <source>The siege of %1 is lifted after %n day(s)</source>
        <translation>
            <numerusform>Die Belagerung von %1 wird nach %n Tag aufgehoben</numerusform>
            <numerusform>Die Belagerung von %1 wird nach %n Tagen aufgehoben</numerusform>
        </translation>
    </message>
    <message>
        <source>The siege lines around %1 stand at %2</source>
        <translation>Der Belagerungsring um %1 steht bei %2</translation>
    </message>
    <message>
        <source>%1 stops work on the siege lines around %2</source>
        <translation>%1 stellt die Arbeit am Belagerungsring um %2 ein</translation>
    </message>
    <message>
        <source>The garrison of %1 leaves its walls as they are</source>
        <translation>Die Garnison von %1 lässt ihre Mauern, wie sie sind</translation>
    </message>
    <message>
        <source>The garrison of %1 is to repair its walls each week</source>
        <translation>Die Garnison von %1 soll ihre Mauern jede Woche ausbessern</translation>
    </message>
    <message>
        <source>%1 yields to %2</source>
        <translation>%1 ergibt sich und fällt an %2</translation>
    </message>
    <message>
        <source>The garrison of %1 is ready to yield</source>
        <translation>Die Garnison von %1 ist zur Übergabe bereit</translation>
    </message>
    <message>
        <source>%1 is bombarded</source>
        <translation>%1 wird beschossen</translation>
    </message>
    <message>
        <source>Disease at the siege of %1</source>
        <translation>Seuche bei der Belagerung von %1</translation>
    </message>
    <message>
        <source>%1 tests Health (%2 wound)</source>
        <translation>%1 würfelt Health (Wunde: %2)</translation>
    </message>
    <message>
        <source>Siege lines are dug around %1</source>
        <translation>Um %1 wird ein Belagerungsring gezogen</translation>
    </message>
    <message>
        <source>The commander of %1 tests Steel, or yields</source>
        <translation>Der Befehlshaber von %1 würfelt Steel oder ergibt sich</translation>
    </message>
    <message>
        <source>%1 runs out of supplies, unless it finds forage</source>
        <translation>%1 geht der Proviant aus, falls das Furagieren misslingt</translation>
    </message>
    <message>
        <source>Wounded return to %1</source>
        <translation>Verwundete kehren zu %1 zurück</translation>
    </message>
    <message numerus="yes">
        <source>Advance %n day(s)</source>
        <translation>
            <numerusform>%n Tag vorrücken</numerusform>
            <numerusform>%n Tage vorrücken</numerusform>
        </translation>
    </message>
    <message>
        <source>Date “%1” ahead</source>
        <translation>„%1“ vordatieren</translation>
    </message>
    <message>
        <source>Call off “%1”</source>
        <translation>„%1“ absagen</translation>
    </message>
    <message>
        <source>Take note</source>
        <translation>Zur Kenntnis nehmen</translation>
    </message>
    <message numerus="yes">
        <source>%1 can hold %n day(s) of stores</source>
        <translation>
            <numerusform>%1 fasst Vorräte für %n Tag</numerusform>
            <numerusform>%1 fasst Vorräte für %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>The stores of %1 run out</source>
        <translation>Die Vorräte von %1 gehen aus</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n day(s) of stores</source>
        <translation>
            <numerusform>%1 hat Vorräte für %n Tag</numerusform>
            <numerusform>%1 hat Vorräte für %n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hunger costs %1 %Ln soldier(s)</source>
        <translation>
            <numerusform>Der Hunger kostet %1 %Ln Soldaten</numerusform>
            <numerusform>Der Hunger kostet %1 %Ln Soldaten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has run out of supplies</source>
        <translation>%1 hat keinen Proviant mehr</translation>
    </message>
    <message numerus="yes">
        <source>%1 carries %n day(s) of supplies</source>
        <translation>
            <numerusform>%1 führt Proviant für %n Tag mit</numerusform>
            <numerusform>%1 führt Proviant für %n Tage mit</numerusform>
        </translation>
    </message>
    <message>
        <source>challenging</source>
        <translation>herausfordernd</translation>
    </message>
    <message>
        <source>difficult</source>
        <translation>schwierig</translation>
    </message>
    <message numerus="yes">
        <source>%1 fails a %4 test of %2, with %n success(es) against Ob %3</source>
        <translation>
            <numerusform>%1 verfehlt eine Probe auf %2 (%4), mit %n Erfolg gegen Ob %3</numerusform>
            <numerusform>%1 verfehlt eine Probe auf %2 (%4), mit %n Erfolgen gegen Ob %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 passes a %4 test of %2, with %n success(es) against Ob %3</source>
        <translation>
            <numerusform>%1 besteht eine Probe auf %2 (%4), mit %n Erfolg gegen Ob %3</numerusform>
            <numerusform>%1 besteht eine Probe auf %2 (%4), mit %n Erfolgen gegen Ob %3</numerusform>
        </translation>
    </message>
    <message>
        <source>routine</source>
        <translation>Routine</translation>
    </message>
    <message>
        <source>%1 bombards %2</source>
        <translation>%1 beschießt %2</translation>
    </message>
    <message>
        <source>%1 forages for %2</source>
        <translation>%1 furagiert für %2</translation>
    </message>
    <message>
        <source>%1 tests Health for a %3 wound</source>
        <translation>%1 würfelt Health für eine Wunde (%3)</translation>
    </message>
    <message>
        <source>%1 builds siege lines around %2</source>
        <translation>%1 baut einen Belagerungsring um %2</translation>
    </message>
    <message>
        <source>%1 repairs the walls of %2</source>
        <translation>%1 bessert die Mauern von %2 aus</translation>
    </message>
    <message>
        <source>%1 tests Steel, or yields %2</source>
        <translation>%1 würfelt Steel oder übergibt %2</translation>
    </message>
    <message>
        <source>The walls of %1 are mended to %2</source>
        <translation>Die Mauern von %1 werden auf %2 ausgebessert</translation>
    </message>
    <message>
        <source>Deeds</source>
        <translation>Deeds</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>Persona</translation>
    </message>
    <message numerus="yes">
        <source>%1 spends %n point(s) of %2 on the test</source>
        <translation>
            <numerusform>%1 gibt %n Punkt %2 für die Probe aus</numerusform>
            <numerusform>%1 gibt %n Punkte %2 für die Probe aus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is won by %2</source>
        <translation>%1 geht an %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln prisoner(s) from %1 will be held apart</source>
        <translation>
            <numerusform>%Ln Gefangener aus %1 wird abgesondert</numerusform>
            <numerusform>%Ln Gefangene aus %1 werden abgesondert</numerusform>
        </translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>Fate</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.webp *.svg);;All files (*)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.webp *.svg);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1 is not a picture. Choose a PNG, JPEG, WebP or SVG file.</source>
        <translation>%1 ist kein Bild. Wähle eine PNG-, JPEG-, WebP- oder SVG-Datei.</translation>
    </message>
    <message>
        <source>The picture %1 is damaged, or too large to be read.</source>
        <translation>Das Bild %1 ist beschädigt oder zu groß zum Einlesen.</translation>
    </message>
</context>
<context>
    <name>PitchedBattle</name>
    <message>
        <source>Pitched Battle</source>
        <translation>Feldschlacht</translation>
    </message>
    <message>
        <source>Whole armies, with three secret cards at a time. For The Burning Wheel.</source>
        <translation>Ganze Heere, mit je drei verdeckten Karten. Für The Burning Wheel.</translation>
    </message>
</context>
<context>
    <name>PitchedBoard</name>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Steel</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n success(es)</source>
        <translation>
            <numerusform>%n Erfolg</numerusform>
            <numerusform>%n Erfolge</numerusform>
        </translation>
    </message>
    <message>
        <source>to roll</source>
        <translation>zu würfeln</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Exchange %1</source>
        <translation>Waffengang %1</translation>
    </message>
    <message>
        <source>The armies muster</source>
        <translation>Die Heere werden gemustert</translation>
    </message>
    <message>
        <source>Disposition</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Volley %1</source>
        <translation>Salve %1</translation>
    </message>
</context>
<context>
    <name>PitchedCounsel</name>
    <message>
        <source>Volleys</source>
        <translation>Salven</translation>
    </message>
    <message>
        <source>There is no volley to give the odds of.</source>
        <translation>Es gibt keine Salve, für die sich Chancen angeben ließen.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>Die Schlacht ist vorbei.</translation>
    </message>
    <message>
        <source>Advice is given between exchanges, after the muster.</source>
        <translation>Rat gibt es zwischen den Waffengängen, nach der Musterung.</translation>
    </message>
    <message>
        <source>Risk of wounds</source>
        <translation>Wundrisiko</translation>
    </message>
    <message>
        <source>%1, badly %2</source>
        <translation>%1, ernst %2</translation>
    </message>
    <message>
        <source>The chance of any wound, and of one that is worse than superficial.</source>
        <translation>Die Chance auf irgendeine Wunde und auf eine, die mehr als oberflächlich ist.</translation>
    </message>
    <message>
        <source>Each side mixes the scripts that suit its army, and flees when the day is lost. Hidden cards are not used, and nobody spends artha.</source>
        <translation>Jede Seite mischt die Pläne, die zu ihrem Heer passen, und flieht, wenn der Tag verloren ist. Verdeckte Karten werden nicht genutzt, und niemand gibt Artha aus.</translation>
    </message>
</context>
<context>
    <name>PlaceCard</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Armies here</source>
        <translation>Heere hier</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Back to the tray</source>
        <translation>Zurück in die Ablage</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Gehalten von</translation>
    </message>
    <message>
        <source>Hidden from the players</source>
        <translation>Vor den Spielern verborgen</translation>
    </message>
</context>
<context>
    <name>PlacePage</name>
    <message>
        <source>%1, held by %2</source>
        <translation>%1, gehalten von %2</translation>
    </message>
    <message>
        <source>%1, held by nobody</source>
        <translation>%1, herrenlos</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Gehalten von</translation>
    </message>
    <message>
        <source>Hidden from the players</source>
        <translation>Vor den Spielern verborgen</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>Wer hier ist</translation>
    </message>
    <message>
        <source>Nobody.</source>
        <translation>Niemand.</translation>
    </message>
    <message>
        <source>Walls and stores</source>
        <translation>Mauern und Vorräte</translation>
    </message>
</context>
<context>
    <name>PlaceTool</name>
    <message>
        <source>Click where the place stands, and type its name.</source>
        <translation>Klicke dorthin, wo der Ort liegt, und tippe seinen Namen.</translation>
    </message>
</context>
<context>
    <name>PlainPages</name>
    <message>
        <source>Hesitation %1</source>
        <translation>Zögern %1</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
</context>
<context>
    <name>PlayAids</name>
    <message>
        <source>Commander</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Heer</translation>
    </message>
    <message>
        <source>Fortification</source>
        <translation>Befestigung</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Absicht</translation>
    </message>
    <message>
        <source>At stake</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>Disposition</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>%1 soldiers, size %2</source>
        <translation>%1 Soldaten, Größe %2</translation>
    </message>
    <message>
        <source>size %1</source>
        <translation>Größe %1</translation>
    </message>
    <message>
        <source>%1, strength %2</source>
        <translation>%1, Stärke %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Atk|Flk|Ret|Def|Ctr|Fnt|Coe|Rit|Hes</source>
        <extracomment>Short for Attack, Flank, Retreat, Defend, Counterattack, Feint, Coerce, Ritual and Hesitate.</extracomment>
        <translation>Ang|Fla|Rüc|Abw|Kon|Fin|Zwa|Rit|Zög</translation>
    </message>
    <message>
        <source>never scripted</source>
        <translation>nie geplant</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Catch</source>
        <translation>Haken</translation>
    </message>
    <message>
        <source>Unit bonus</source>
        <translation>Einheitenbonus</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation>Salven</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>Gewürfelt</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Übrig</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Gesichtet</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Bekannt</translation>
    </message>
    <message>
        <source>%1 is the players’ own, so they know all about it.</source>
        <translation>%1 gehört den Spielern, also wissen sie alles darüber.</translation>
    </message>
</context>
<context>
    <name>PrintCommand</name>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 erwartet eines von: %2.</translation>
    </message>
    <message>
        <source>No army or battle is named &quot;%1&quot;.</source>
        <translation>Kein Heer und keine Schlacht heißt „%1“.</translation>
    </message>
    <message>
        <source>No battle is named &quot;%1&quot;.</source>
        <translation>Keine Schlacht heißt „%1“.</translation>
    </message>
    <message>
        <source>No army is named &quot;%1&quot;.</source>
        <translation>Kein Heer heißt „%1“.</translation>
    </message>
    <message>
        <source>-o FILE is missing.</source>
        <translation>-o FILE fehlt.</translation>
    </message>
    <message>
        <source>Without a CAMPAIGN there are only blank sheets, cards and references.</source>
        <translation>Ohne CAMPAIGN gibt es nur leere Bögen, Spielkarten und Regelübersichten.</translation>
    </message>
    <message>
        <source>A reference or a map takes no --name.</source>
        <translation>Eine Regelübersicht oder Karte braucht kein --name.</translation>
    </message>
    <message>
        <source>%1 is the campaign itself. Choose another file for the PDF.</source>
        <translation>%1 ist die Kampagne selbst. Wähle für das PDF eine andere Datei.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n page(s) to %1</source>
        <translation>
            <numerusform>%n Seite nach %1 geschrieben</numerusform>
            <numerusform>%n Seiten nach %1 geschrieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Writes a play aid as a PDF. Without a campaign: blank sheets, cards and references.</source>
        <translation>Schreibt eine Spielhilfe als PDF. Ohne Kampagne: leere Bögen, Spielkarten und Regelübersichten.</translation>
    </message>
    <message>
        <source>What to print.</source>
        <translation>Was gedruckt wird.</translation>
    </message>
    <message>
        <source>The battle system, if not the campaign&apos;s usual.</source>
        <translation>Das Schlachtsystem, falls nicht das übliche der Kampagne.</translation>
    </message>
    <message>
        <source>The army or battle.</source>
        <translation>Das Heer oder die Schlacht.</translation>
    </message>
    <message>
        <source>Whose sheet of a battle. The players&apos; side unless this is given.</source>
        <translation>Wessen Bogen einer Schlacht. Ohne Angabe die Seite der Spieler.</translation>
    </message>
    <message>
        <source>Follow each page of cards with their backs.</source>
        <translation>Lässt jeder Seite mit Spielkarten deren Rückseiten folgen.</translation>
    </message>
    <message>
        <source>The locale&apos;s unless this is given.</source>
        <translation>Ohne Angabe das der Region.</translation>
    </message>
    <message>
        <source>Only what the players may know.</source>
        <translation>Nur was die Spieler wissen dürfen.</translation>
    </message>
    <message>
        <source>The PDF to write.</source>
        <translation>Das zu schreibende PDF.</translation>
    </message>
</context>
<context>
    <name>PrintWindow</name>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s).</source>
        <translation>
            <numerusform>%n Seite.</numerusform>
            <numerusform>%n Seiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print on both sides, turning on the long edge.</source>
        <translation>Drucke beidseitig, über die lange Kante gewendet.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
</context>
<context>
    <name>Printer</name>
    <message>
        <source>There is no page %1. Nothing was printed.</source>
        <translation>Es gibt keine Seite %1. Es wurde nichts gedruckt.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Sent to %1.</source>
        <translation>An %1 gesendet.</translation>
    </message>
</context>
<context>
    <name>PrisonersLedger</name>
    <message>
        <source>Nobody has been taken. Prisoners come of the aftermath of a battle or a siege.</source>
        <translation>Niemand ist gefangen. Gefangene gibt es im Nachspiel einer Schlacht oder Belagerung.</translation>
    </message>
    <message>
        <source>Prisoners</source>
        <translation>Gefangene</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>In der Hand von</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>Nirgends</translation>
    </message>
    <message>
        <source>At</source>
        <translation>In</translation>
    </message>
    <message>
        <source>Ransom</source>
        <translation>Lösegeld</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Freilassen</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Flucht</translation>
    </message>
    <message>
        <source>Execute</source>
        <translation>Hinrichten</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>Exchange for</source>
        <translation>Tauschen gegen</translation>
    </message>
    <message>
        <source>No other faction holds any</source>
        <translation>Keine andere Fraktion hat welche</translation>
    </message>
    <message>
        <source>Set apart</source>
        <translation>Absondern</translation>
    </message>
    <message>
        <source>They get a line of their own, and can be ransomed or freed without the rest.</source>
        <translation>Sie bekommen eine eigene Zeile und können ohne die übrigen freigekauft oder freigelassen werden.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Some of them…</source>
        <translation>Einige davon…</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>Interludes must be in order, and none can follow more volleys than the file has.</source>
        <translation>Zwischenspiele müssen geordnet sein, und keines kann auf mehr Salven folgen, als die Datei hat.</translation>
    </message>
    <message>
        <source>The list is longer than the limit of %1 entries.</source>
        <translation>Die Liste ist länger als die erlaubten %1 Einträge.</translation>
    </message>
    <message>
        <source>The 1s belong to a roll at the table, so &quot;test&quot; must be given too.</source>
        <translation>Die Einsen gehören zu einem Wurf am Tisch, daher muss auch &quot;test&quot; angegeben sein.</translation>
    </message>
    <message>
        <source>It needs an &quot;attempt&quot;, a &quot;ruling&quot; or an &quot;ending&quot;.</source>
        <translation>Es braucht &quot;attempt&quot;, &quot;ruling&quot; oder &quot;ending&quot;.</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>All has been quiet.</source>
        <translation>Alles ist ruhig geblieben.</translation>
    </message>
    <message>
        <source>Previously, in %1</source>
        <translation>Was bisher geschah: %1</translation>
    </message>
    <message>
        <source>Where we stand</source>
        <translation>Die Lage</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>Es ist der %1.</translation>
    </message>
    <message>
        <source>%1 has been besieged since %2.</source>
        <translation>%1 wird seit dem %2 belagert.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Tests earned and artha spent</source>
        <translation>Verdiente Proben und ausgegebenes Artha</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1, als %2</translation>
    </message>
    <message>
        <source>%1: %2 fit. %3.</source>
        <translation>%1: %2 kampffähig. %3.</translation>
    </message>
    <message>
        <source>%1 is wounded: %2.</source>
        <translation>%1 wird verwundet: %2.</translation>
    </message>
    <message>
        <source>Held by %1: %2.</source>
        <translation>Gefangen bei %1: %2.</translation>
    </message>
</context>
<context>
    <name>RecapPage</name>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>A date of the war</source>
        <translation>Ein Datum des Krieges</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>A web page…</source>
        <translation>Webseite…</translation>
    </message>
    <message>
        <source>Markdown…</source>
        <translation>Markdown…</translation>
    </message>
    <message>
        <source>Previously</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>The recap is on the clipboard.</source>
        <translation>Der Rückblick liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>These are your own words, and they stay as they are while the war goes on.</source>
        <translation>Das sind deine eigenen Worte, und sie bleiben so, während der Krieg weitergeht.</translation>
    </message>
    <message>
        <source>Change any of it before you read it out. Your words are kept in the campaign.</source>
        <translation>Ändere vor dem Vorlesen, was du willst. Deine Worte werden in der Kampagne gespeichert.</translation>
    </message>
    <message>
        <source>With the GM’s secrets</source>
        <translation>Mit SL-Geheimnissen</translation>
    </message>
    <message>
        <source>Write it afresh</source>
        <translation>Neu schreiben</translation>
    </message>
    <message>
        <source>The recap</source>
        <translation>Der Rückblick</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>The map is cut short or damaged: its picture is not whole.</source>
        <translation>Die Karte ist abgeschnitten oder beschädigt: Ihr Bild ist unvollständig.</translation>
    </message>
    <message>
        <source>The map is cut short or damaged: its record %1 is not valid JSON in UTF-8.</source>
        <translation>Die Karte ist abgeschnitten oder beschädigt: Ihr Datensatz %1 ist kein gültiges JSON in UTF-8.</translation>
    </message>
    <message>
        <source>The map shows no states. To see their borders here, turn on the States layer in the generator, and save it again.</source>
        <translation>Die Karte zeigt keine Staaten. Um hier ihre Grenzen zu sehen, schalte im Generator die Ebene „States“ ein und speichere erneut.</translation>
    </message>
    <message>
        <source>The ground is left out. %1</source>
        <translation>Der Hintergrund wird ausgelassen. %1</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>%1 no longer has that wound.</source>
        <translation>%1 hat diese Wunde nicht mehr.</translation>
    </message>
    <message>
        <source>Forced march</source>
        <translation>Eilmarsch</translation>
    </message>
    <message numerus="yes">
        <source>%n week(s) of hunger</source>
        <translation>
            <numerusform>%n Woche Hunger</numerusform>
            <numerusform>%n Wochen Hunger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wounded</source>
        <translation>
            <numerusform>%Ln Verwundeter</numerusform>
            <numerusform>%Ln Verwundete</numerusform>
        </translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Before an import</source>
        <translation>Vor einem Import</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Vor einem Upgrade</translation>
    </message>
    <message>
        <source>Asked for</source>
        <translation>Auf Wunsch</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>Gerettet</translation>
    </message>
    <message>
        <source>There is no room for a temporary copy: %1.</source>
        <translation>Für eine temporäre Kopie ist kein Platz: %1.</translation>
    </message>
    <message>
        <source>%1 (as of %2)</source>
        <extracomment>The name of a file: a campaign, and the date of its backup.</extracomment>
        <translation>%1 (Stand %2)</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
</context>
<context>
    <name>RecoveryLedger</name>
    <message>
        <source>Nobody is wounded.</source>
        <translation>Niemand ist verwundet.</translation>
    </message>
    <message>
        <source>Recoveries</source>
        <translation>Genesung</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wounded, all back by %1</source>
        <translation>
            <numerusform>%Ln Verwundeter, zurück bis %1</numerusform>
            <numerusform>%Ln Verwundete, alle zurück bis %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wounded, too hungry to mend</source>
        <translation>
            <numerusform>%Ln Verwundeter, zu hungrig zum Genesen</numerusform>
            <numerusform>%Ln Verwundete, zu hungrig zum Genesen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wound, untreated</source>
        <translation>%1 verwundet, unbehandelt</translation>
    </message>
    <message>
        <source>%1 wound, until the battle ends</source>
        <translation>%1 verwundet, bis zum Ende der Schlacht</translation>
    </message>
    <message>
        <source>%1 wound</source>
        <translation>%1 verwundet</translation>
    </message>
    <message>
        <source>%1 wound: Health at Ob %2</source>
        <translation>%1 verwundet: Health gegen Ob %2</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>Pitched Battle</source>
        <translation>Feldschlacht</translation>
    </message>
    <message>
        <source>Each side musters a disposition, then scripts three volleys at a time in secret, until one side has none left or leaves the field. § marks a ruling: War Table&apos;s reading where the original rules are silent or disagree.</source>
        <translation>Jede Seite mustert eine Disposition und plant dann verdeckt je drei Salven, bis eine Seite keine Disposition mehr hat oder das Feld räumt. § kennzeichnet eine Auslegung: die Lesart von War Table, wo die Originalregeln schweigen oder sich widersprechen.</translation>
    </message>
    <message>
        <source>Who rolls</source>
        <translation>Wer würfelt</translation>
    </message>
    <message>
        <source>You \ They</source>
        <translation>Du \ Feind</translation>
    </message>
    <message>
        <source>Find your action&apos;s row. Std is rolled alone. Ob 1 is rolled alone for one success less. Vs is a versus test. Auto needs no roll. A dash is no roll and no effect. Ritual is rolled against everything §.</source>
        <translation>Suche die Zeile deiner Aktion. Std wird allein gewürfelt, Ob 1 allein mit einem Erfolg weniger. Vs ist eine vergleichende Probe. Auto braucht keinen Wurf. Ein Strich heißt: kein Wurf, keine Wirkung. Ritual wird gegen alles gewürfelt §.</translation>
    </message>
    <message>
        <source>The actions</source>
        <translation>Die Aktionen</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Tested with</source>
        <translation>Probe auf</translation>
    </message>
    <message>
        <source>Unit bonus</source>
        <translation>Einheitenbonus</translation>
    </message>
    <message>
        <source>FoRKs and help</source>
        <translation>FoRKs und Hilfe</translation>
    </message>
    <message>
        <source>Suits</source>
        <translation>Passt zu</translation>
    </message>
    <message>
        <source>captains, constables, sergeants</source>
        <translation>Hauptleute, Konstabler, Feldwebel</translation>
    </message>
    <message>
        <source>bannermen, chaplains, war wizards, engineers</source>
        <translation>Bannerträger, Kapläne, Kriegsmagier, Ingenieure</translation>
    </message>
    <message>
        <source>veterans, and anyone with high Steel</source>
        <translation>Veteranen und alle mit hohem Steel</translation>
    </message>
    <message>
        <source>constables, engineers, quartermasters</source>
        <translation>Konstabler, Ingenieure, Quartiermeister</translation>
    </message>
    <message>
        <source>captains, thinkers, knights</source>
        <translation>Hauptleute, Denker, Ritter</translation>
    </message>
    <message>
        <source>veterans and scouts</source>
        <translation>Veteranen und Späher</translation>
    </message>
    <message>
        <source>nobles, bishops, magnates</source>
        <translation>Adlige, Bischöfe, Magnaten</translation>
    </message>
    <message>
        <source>priests, wizards, physicians, musicians</source>
        <translation>Priester, Magier, Ärzte, Musiker</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The lists are guides: any ability that fits may be rolled. The unit bonus needs the training in every soldier fielded.</source>
        <translation>Die Listen sind Anregungen: Jede passende Fähigkeit darf gewürfelt werden. Für den Einheitenbonus braucht jeder eingesetzte Soldat die Ausbildung.</translation>
    </message>
    <message>
        <source>A volley</source>
        <translation>Eine Salve</translation>
    </message>
    <message>
        <source>Turn both cards over. A side that must hesitate loses its card and fields nobody.</source>
        <translation>Deckt beide Karten auf. Eine Seite, die zögern muss, verliert ihre Karte und setzt niemanden ein.</translation>
    </message>
    <message>
        <source>Each leader names troops, ability and bonus dice. All but Coerce and Ritual need at least one soldier §. A Counterattack splits its dice now.</source>
        <translation>Jeder Anführer nennt Truppen, Fähigkeit und Bonuswürfel. Alles außer Zwang und Ritual braucht mindestens einen Soldaten §. Ein Konter teilt jetzt seine Würfel auf.</translation>
    </message>
    <message>
        <source>Roll. Both results land together, from the state as the volley began. A Ritual waits for the enemy&apos;s result.</source>
        <translation>Würfelt. Beide Ergebnisse wirken gleichzeitig, vom Stand zu Beginn der Salve aus. Ein Ritual wartet das Ergebnis des Feindes ab.</translation>
    </message>
    <message>
        <source>Apply wounds, wear and hesitation, and see whether the battle is over.</source>
        <translation>Wendet Wunden, Verschleiß und Zögern an und prüft, ob die Schlacht vorbei ist.</translation>
    </message>
    <message>
        <source>Dice: the exponent less wounds, plus bonus and carried dice. Add the deployed size for the unit bonus, 2 for a Flank, 1 for monsters in an Attack or Flank, and the walls for a Defend in a versus test.</source>
        <translation>Würfel: der Exponent minus Wunden, plus Bonus- und Übertragswürfel. Dazu die Einsatzgröße beim Einheitenbonus, 2 für Flanke, 1 für Monster bei Angriff oder Flanke und die Mauern bei Abwehr in einer vergleichenden Probe.</translation>
    </message>
    <message>
        <source>Deployed size: the least of the troops&apos; size, the army&apos;s size and current disposition. A detachment has the size of its own heads, but never more than its unit&apos;s. Fielding every soldier counts as the whole army, whatever the cap §.</source>
        <translation>Einsatzgröße: der kleinste Wert aus Truppengröße, Heeresgröße und aktueller Disposition. Eine Abteilung hat die Größe ihrer Kopfzahl, aber nie mehr als ihre Einheit. Alle Soldaten einzusetzen zählt trotz Obergrenze als ganzes Heer §.</translation>
    </message>
    <message>
        <source>Penalty: exhaustion, light, superficial wounds and carried Ob. The net is the successes less the penalty, and never below 0 §. At a fixed Ob, the penalty raises the Ob instead.</source>
        <translation>Malus: Erschöpfung, Licht, oberflächliche Wunden und Ob-Übertrag. Netto sind die Erfolge minus Malus, nie unter 0 §. Bei festem Ob erhöht der Malus stattdessen das Ob.</translation>
    </message>
    <message>
        <source>Exhaustion: +1 Ob for each earlier volley of this exchange in which the most tired soldier was fielded §. Detachments draw on the freshest.</source>
        <translation>Erschöpfung: +1 Ob für jede frühere Salve dieses Waffengangs, in der der müdeste Soldat eingesetzt war §. Abteilungen nehmen die frischesten.</translation>
    </message>
    <message>
        <source>Carried dice and Ob are used up by the side&apos;s next action, rolled or not. They outlast a hesitation and the end of an exchange §.</source>
        <translation>Übertragene Würfel und Ob verbraucht die nächste Aktion der Seite, ob gewürfelt oder nicht. Sie überdauern ein Zögern und das Ende eines Waffengangs §.</translation>
    </message>
    <message>
        <source>Any test may follow a small spell or prayer, up to Ob 5. The GM may rule that its failure makes the side hesitate.</source>
        <translation>Jeder Probe darf ein kleiner Zauber oder ein Gebet bis Ob 5 vorausgehen. Die SL kann entscheiden, dass die Seite bei Fehlschlag zögert.</translation>
    </message>
    <message>
        <source>What a roll does</source>
        <translation>Was ein Wurf bewirkt</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Attack, Flank, Feint</source>
        <translation>Angriff, Flanke, Finte</translation>
    </message>
    <message>
        <source>Alone, the enemy loses the net. In a versus test it loses the margin, but a Flank that beats a Defend deals its whole net. Whoever flanks hesitates in the next volley. A Flank by Sorcery that fails may bring a mishap.</source>
        <translation>Allein gewürfelt, verliert der Feind das Netto, in einer vergleichenden Probe die Differenz. Eine Flanke, die eine Abwehr schlägt, wirkt aber mit vollem Netto. Wer flankiert, zögert in der nächsten Salve. Eine misslungene Flanke mit Sorcery kann ein Missgeschick bringen.</translation>
    </message>
    <message>
        <source>At least one die goes to defence, before the unit bonus. Wounds come off once, before the split §, and the penalty touches both pools. Against Attack or Flank the attack pool always lands. Against Defend it lands only if the defence pool wins §.</source>
        <translation>Mindestens ein Würfel geht in die Abwehr, vor dem Einheitenbonus. Wunden zählen einmal, vor dem Aufteilen §, und der Malus trifft beide Pools. Gegen Angriff oder Flanke trifft der Angriffspool immer, gegen Abwehr nur, wenn der Abwehrpool gewinnt §.</translation>
    </message>
    <message>
        <source>Ahead or level, it stops the other action. Ahead, the enemy also carries +1 Ob for each 2 of the margin, rounded up. Behind, the enemy carries +1D. A 1 on the wall dice wears the walls if the enemy rolled any success §. Rolled alone, it repairs 1 strength at Ob = strength + 1, at most 5 §.</source>
        <translation>Vorn oder gleichauf stoppt sie die andere Aktion. Liegt sie vorn, erhält der Feind zudem +1 Ob Übertrag je 2 Punkte Differenz, aufgerundet. Liegt sie hinten, erhält er +1D Übertrag. Eine 1 auf den Mauerwürfeln verschleißt die Mauern, wenn der Feind einen Erfolg hatte §. Allein gewürfelt, bessert sie 1 Stärke aus, gegen Ob = Stärke + 1, höchstens 5 §.</translation>
    </message>
    <message>
        <source>Wins a tie, except against Defend §. A win with the whole army ends the battle, as do two whole-army Retreats §. It always gives up the walls, and concedes if they were the objective.</source>
        <translation>Gewinnt bei Gleichstand, außer gegen Abwehr §. Ein Sieg mit dem ganzen Heer beendet die Schlacht, ebenso zwei Rückzüge ganzer Heere §. Er gibt stets die Mauern auf, und die Schlacht dazu, wenn sie das Ziel waren.</translation>
    </message>
    <message>
        <source>Alone it needs Ob 4 or more, and against a hesitating side it adds that side&apos;s army size less its disposition. It wins a tie only with a Feint. Success takes 1, and the enemy&apos;s commander tests Steel at Hesitation + the margin, or loses the shortfall too and hesitates. Failure gives the enemy the margin as dice, on top of its own gains §.</source>
        <translation>Allein braucht er Ob 4 oder mehr, und gegen eine zögernde Seite addiert er deren Heeresgröße minus ihre Disposition. Einen Gleichstand gewinnt er nur gegen Finte. Ein Erfolg nimmt 1, und der feindliche Befehlshaber würfelt Steel gegen Zögern + Differenz; misslingt das, verliert er auch den Fehlbetrag und zögert. Ein Fehlschlag gibt dem Feind die Differenz als Würfel, zusätzlich zu dessen eigenem Gewinn §.</translation>
    </message>
    <message>
        <source>Ob 3, unless the side is already broken. A pass restores the margin and carries +1D. A failure carries its margin as Ob. A spell may take its place, at the GM&apos;s Ob and with the GM&apos;s effect.</source>
        <translation>Ob 3, sofern die Seite nicht schon geschlagen ist. Ein Erfolg stellt die Differenz wieder her und gibt +1D Übertrag. Ein Fehlschlag überträgt seine Differenz als Ob. An seine Stelle kann ein Zauber treten, mit Ob und Wirkung nach Maßgabe der SL.</translation>
    </message>
    <message>
        <source>Terms and muster</source>
        <translation>Bedingungen und Musterung</translation>
    </message>
    <message>
        <source>Each side names an intent and its stakes, and may parley. A set-piece battle can be declined. Walking away from any other is a surrender.</source>
        <translation>Jede Seite nennt Absicht und Einsatz und darf verhandeln. Eine angesagte Schlacht kann man ablehnen. Wer jede andere verlässt, ergibt sich.</translation>
    </message>
    <message>
        <source>Starting disposition is the army&apos;s size, plus the commander&apos;s Strategy successes, provisions, the fortification held, extras and any adjustment. It is at least 1, and is never exceeded.</source>
        <translation>Die Anfangsdisposition ist die Heeresgröße plus Strategy-Erfolge des Befehlshabers, Verpflegung, gehaltene Befestigung, Extras und etwaige Anpassung. Sie beträgt mindestens 1 und wird nie überschritten.</translation>
    </message>
    <message>
        <source>Size is the highest row reached §. Units together have the size of their summed heads, or of their largest unit if that is more §.</source>
        <translation>Die Größe ist die höchste erreichte Zeile §. Mehrere Einheiten haben die Größe ihrer gesamten Kopfzahl oder, falls höher, die ihrer größten Einheit §.</translation>
    </message>
    <message>
        <source>Provisions: one Logistics or Resources test, for a size up to the army&apos;s. A pass adds that size. Failed Resources are taxed 1D if routine, 2D if difficult, and the margin if challenging.</source>
        <translation>Verpflegung: eine Probe auf Logistics oder Resources, für eine Größe bis zu der des Heeres. Ein Erfolg addiert diese Größe. Misslungene Resources werden belastet: mit 1D bei Routine, 2D, wenn schwierig, und der Differenz, wenn herausfordernd.</translation>
    </message>
    <message>
        <source>Extras, such as a speech or a feast, test at the army&apos;s most common Hesitation. Each pass adds 1 and its margin.</source>
        <translation>Extras wie eine Rede oder ein Festmahl gehen gegen das häufigste Zögern im Heer. Jeder Erfolg bringt 1 plus seine Differenz.</translation>
    </message>
    <message>
        <source>A day&apos;s works test Fortifications or Rude Carpentry at Ob = their strength, up to 5. With more time, Resources can buy stronger ones. Only the strongest counts §.</source>
        <translation>Schanzen eines Tages verlangen Fortifications oder Rude Carpentry gegen Ob = ihre Stärke, bis 5. Mit mehr Zeit kann Resources stärkere kaufen. Nur die stärkste zählt §.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Provisions Ob</source>
        <translation>Verpflegungs-Ob</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Fortification</source>
        <translation>Befestigung</translation>
    </message>
    <message>
        <source>Time and light</source>
        <translation>Zeit und Licht</translation>
    </message>
    <message>
        <source>A volley is</source>
        <translation>Eine Salve ist</translation>
    </message>
    <message>
        <source>The phase changes</source>
        <translation>Die Tageszeit wechselt</translation>
    </message>
    <message>
        <source>Night falls</source>
        <translation>Nacht wird es</translation>
    </message>
    <message>
        <source>with each volley</source>
        <translation>mit jeder Salve</translation>
    </message>
    <message>
        <source>after each exchange</source>
        <translation>nach jedem Waffengang</translation>
    </message>
    <message>
        <source>with each exchange</source>
        <translation>mit jedem Waffengang</translation>
    </message>
    <message>
        <source>after every third exchange §</source>
        <translation>nach jedem dritten Waffengang §</translation>
    </message>
    <message>
        <source>never, and light costs nothing §</source>
        <translation>nie, und Licht kostet nichts §</translation>
    </message>
    <message>
        <source>after each volley</source>
        <translation>nach jeder Salve</translation>
    </message>
    <message>
        <source>Ob penalty</source>
        <translation>Ob-Malus</translation>
    </message>
    <message>
        <source>Day sight: Attack and Flank</source>
        <translation>Tagsicht: Angriff und Flanke</translation>
    </message>
    <message>
        <source>Night sight: every action</source>
        <translation>Nachtsicht: jede Aktion</translation>
    </message>
    <message>
        <source>The worst penalty among those fielded counts, or among the whole army if nobody is §. The GM may ease it.</source>
        <translation>Es zählt der schlimmste Malus unter den Eingesetzten, oder im ganzen Heer, wenn niemand eingesetzt ist §. Die SL kann ihn mildern.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Black dice succeed on 4, grey on 3 and white on 2. In an open-ended test each 6 adds a die. Steel, Faith, Sorcery and their like always are, and an ability marked ! is too.</source>
        <translation>Schwarze Würfel haben ab 4 Erfolg, graue ab 3, weiße ab 2. In einer offenen Probe bringt jede 6 einen weiteren Würfel. Steel, Faith, Sorcery und ähnliche sind immer offen, ebenso eine Fähigkeit mit !.</translation>
    </message>
    <message>
        <source>A FoRK adds 1D, or 2D from exponent 7. Help adds 1D, or 2D from exponent 5.</source>
        <translation>Ein FoRK bringt 1D, ab Exponent 7 2D. Hilfe bringt 1D, ab Exponent 5 2D.</translation>
    </message>
    <message>
        <source>Persona adds 1D a point, up to 3. Each of up to 2 Deeds points adds the exponent, after wounds §, or rerolls the failures. Fate, once, opens the 6s, or rerolls one failure if they were open.</source>
        <translation>Persona bringt 1D je Punkt, bis zu 3. Jeder von bis zu 2 Deeds-Punkten addiert den Exponenten nach Wunden § oder wirft die Fehlwürfel neu. Fate öffnet einmal die Sechsen oder wirft einen Fehlwürfel neu, wenn sie schon offen waren.</translation>
    </message>
    <message>
        <source>The untrained roll the skill&apos;s root stat and take no FoRKs. A fixed Ob doubles; otherwise successes are halved. A root of two stats is their average, in the darker shade §. A skill entered at 0 is untrained §.</source>
        <translation>Ungeübte würfeln das Wurzelattribut der Fertigkeit, ohne FoRKs. Ein festes Ob verdoppelt sich; sonst werden die Erfolge halbiert. Eine Wurzel aus zwei Attributen ist deren Durchschnitt, in der dunkleren Schattierung §. Eine Fertigkeit mit 0 gilt als ungeübt §.</translation>
    </message>
    <message>
        <source>A test earned is challenging if its Ob exceeds the dice, leaving out artha. In a versus test the Ob is the enemy&apos;s successes plus one&apos;s penalty, and in a roll with no Ob it is 1 plus the penalty §.</source>
        <translation>Eine verdiente Probe ist herausfordernd, wenn ihr Ob die Würfel ohne Artha übersteigt. In einer vergleichenden Probe ist das Ob die Erfolge des Feindes plus der eigene Malus, bei einem Wurf ohne Ob 1 plus Malus §.</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Wunden</translation>
    </message>
    <message>
        <source>An Attack or Flank that takes disposition from an aggressive or defensive action wounds that action&apos;s leader, by the points really lost §. It counts from the next volley.</source>
        <translation>Nimmt ein Angriff oder eine Flanke einer aggressiven oder defensiven Aktion Disposition, wird deren Anführer nach den tatsächlich verlorenen Punkten verwundet §. Die Wunde zählt ab der nächsten Salve.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>Wunde</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kostet</translation>
    </message>
    <message>
        <source>Health Ob</source>
        <translation>Health-Ob</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>Every three superficial wounds cost 1D, and any left over +1 Ob §. Wounds never touch Health, Circles or Resources §, and a Steel test against Hesitation ignores the +1 Ob §.</source>
        <translation>Je drei oberflächliche Wunden kosten 1D, ein Rest +1 Ob §. Wunden betreffen nie Health, Circles oder Resources §, und eine Steel-Probe gegen Zögern ignoriert das +1 Ob §.</translation>
    </message>
    <message>
        <source>A leader can shrug off the +1 Ob (Health Ob 2, or Fate) or grit their teeth against one lost die (Health Ob 4, or Persona), until nightfall §.</source>
        <translation>Ein Anführer kann bis zur Nacht das +1 Ob abschütteln (Health Ob 2 oder Fate) oder gegen einen verlorenen Würfel die Zähne zusammenbeißen (Health Ob 4 oder Persona) §.</translation>
    </message>
    <message>
        <source>At nightfall superficial wounds heal, and each light wound may test Health. No night falls on a battle that has just ended §.</source>
        <translation>Bei Einbruch der Nacht heilen oberflächliche Wunden, und für jede leichte ist eine Health-Probe erlaubt. Über eine eben beendete Schlacht bricht keine Nacht herein §.</translation>
    </message>
    <message>
        <source>A stat at 0 incapacitates. The log warns, and the GM decides §. If the commander falls, the next leader takes over §.</source>
        <translation>Ein Attribut auf 0 setzt außer Gefecht. Das Protokoll warnt, und die SL entscheidet §. Fällt der Befehlshaber, übernimmt der nächste Anführer §.</translation>
    </message>
    <message>
        <source>The end, and the spoils</source>
        <translation>Das Ende und die Beute</translation>
    </message>
    <message>
        <source>Between exchanges there may be scenes, a truce, a concession, a flight or a duel of champions. Reinforcements restore the rise in army size, at least 1, up to the start §.</source>
        <translation>Zwischen den Waffengängen sind Szenen, Waffenruhe, Aufgabe, Flucht oder ein Duell der Streiter möglich. Verstärkung stellt den Zuwachs an Heeresgröße wieder her, mindestens 1, bis zum Anfangswert §.</translation>
    </message>
    <message>
        <source>If both sides are at 0, nobody wins.</source>
        <translation>Stehen beide Seiten auf 0, siegt niemand.</translation>
    </message>
    <message>
        <source>A side at 0 loses.</source>
        <translation>Eine Seite auf 0 verliert.</translation>
    </message>
    <message>
        <source>A side that concedes, or loses the duel, loses.</source>
        <translation>Eine Seite, die aufgibt oder im Duell unterliegt, verliert.</translation>
    </message>
    <message>
        <source>Otherwise the side that has lost more points loses. Equal losses are a draw §.</source>
        <translation>Sonst verliert die Seite, die mehr Punkte eingebüßt hat. Gleiche Verluste sind ein Unentschieden §.</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Absicht</translation>
    </message>
    <message>
        <source>Spoils, with those above</source>
        <translation>Beute, samt der darüber</translation>
    </message>
    <message>
        <source>The staked land, in the share (winner&apos;s final − loser&apos;s final) ÷ winner&apos;s start §.</source>
        <translation>Das umkämpfte Land, zum Anteil (Endwert des Siegers − Endwert des Verlierers) ÷ Anfangswert des Siegers §.</translation>
    </message>
    <message>
        <source>Prisoners or the place. Funds of half the loser&apos;s loss, and half that in Cash for each soldier, rounded down §.</source>
        <translation>Gefangene oder der Ort. Geld in Höhe des halben Verlusts des Verlierers, und die Hälfte davon als Bargeld für jeden Soldaten, abgerundet §.</translation>
    </message>
    <message>
        <source>Most of the losers die, and their walls are razed. The winner&apos;s troops are hurt in the share of its own loss, and a quarter of those die.</source>
        <translation>Die meisten Verlierer sterben, und ihre Mauern werden geschleift. Die Truppen des Siegers haben Ausfälle im Anteil seines Verlusts, und ein Viertel davon stirbt.</translation>
    </message>
    <message>
        <source>A winner who escaped or slipped away takes nothing §. Any other owes a compromise that grows with its own loss.</source>
        <translation>Ein Sieger, der entkam oder sich davonstahl, erhält nichts §. Jeder andere schuldet einen Kompromiss, der mit seinem Verlust wächst.</translation>
    </message>
    <message>
        <source>This campaign&apos;s house rules</source>
        <translation>Die Hausregeln dieser Kampagne</translation>
    </message>
    <message>
        <source>A loss of 12 or more is a mortal wound.</source>
        <translation>Ein Verlust von 12 oder mehr ist eine tödliche Wunde.</translation>
    </message>
    <message>
        <source>No wound in battle is mortal.</source>
        <translation>Keine Wunde in der Schlacht ist tödlich.</translation>
    </message>
    <message>
        <source>Each 1 on the wall dice costs a point of strength.</source>
        <translation>Jede 1 auf den Mauerwürfeln kostet einen Punkt Stärke.</translation>
    </message>
    <message>
        <source>Walls lose at most one point in a test.</source>
        <translation>Mauern verlieren je Probe höchstens einen Punkt.</translation>
    </message>
    <message>
        <source>A whole-army Retreat also escapes a Counterattack, Feint, Ritual or Retreat.</source>
        <translation>Ein Rückzug des ganzen Heeres entkommt auch Konter, Finte, Ritual oder Rückzug.</translation>
    </message>
    <message>
        <source>A Retreat that is not rolled does not escape.</source>
        <translation>Ein Rückzug ohne Wurf entkommt nicht.</translation>
    </message>
    <message>
        <source>A mortal wound kills, unless a Persona point is spent to live.</source>
        <translation>Eine tödliche Wunde tötet, sofern kein Persona-Punkt fürs Überleben ausgegeben wird.</translation>
    </message>
</context>
<context>
    <name>Regrouping</name>
    <message>
        <source>Choose another army than %1 itself.</source>
        <translation>Wähle ein anderes Heer als %1 selbst.</translation>
    </message>
    <message>
        <source>%1 and %2 do not stand together. March one to the other first.</source>
        <translation>%1 und %2 stehen nicht beisammen. Lass zuerst eines zum anderen marschieren.</translation>
    </message>
    <message>
        <source>%1 and %2 are enemies.</source>
        <translation>%1 und %2 sind Feinde.</translation>
    </message>
    <message>
        <source>A siege lies between %1 and %2.</source>
        <translation>Zwischen %1 und %2 liegt eine Belagerung.</translation>
    </message>
    <message>
        <source>%1 can give from 0 to %2 soldiers.</source>
        <translation>%1 kann 0 bis %2 Soldaten abgeben.</translation>
    </message>
    <message>
        <source>Detachment of %1</source>
        <translation>Abteilung von %1</translation>
    </message>
    <message>
        <source>Both armies need soldiers. Take some of %1, and leave some.</source>
        <translation>Beide Heere brauchen Soldaten. Nimm einen Teil von %1 und lass einen Teil zurück.</translation>
    </message>
    <message>
        <source>%1 is not with %2.</source>
        <translation>%1 ist nicht bei %2.</translation>
    </message>
    <message>
        <source>Garrison of %1</source>
        <translation>Garnison von %1</translation>
    </message>
    <message>
        <source>%1 is captive or dead, and cannot join an army.</source>
        <translation>%1 ist gefangen oder tot und kann sich keinem Heer anschließen.</translation>
    </message>
</context>
<context>
    <name>Relations</name>
    <message>
        <source>%1 is always on its own side.</source>
        <translation>%1 ist immer auf der eigenen Seite.</translation>
    </message>
    <message>
        <source>Allied</source>
        <translation>Verbündet</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>At war</source>
        <translation>Im Krieg</translation>
    </message>
</context>
<context>
    <name>ReplayPage</name>
    <message>
        <source>‹</source>
        <translation>‹</translation>
    </message>
    <message>
        <source>A step back</source>
        <translation>Ein Schritt zurück</translation>
    </message>
    <message>
        <source>›</source>
        <translation>›</translation>
    </message>
    <message>
        <source>A step on</source>
        <translation>Ein Schritt vor</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Zum Tisch</translation>
    </message>
    <message>
        <source>Copy the log</source>
        <translation>Protokoll kopieren</translation>
    </message>
    <message>
        <source>For the players</source>
        <translation>Für die Spieler</translation>
    </message>
    <message>
        <source>For the GM</source>
        <translation>Für die SL</translation>
    </message>
    <message>
        <source>The muster</source>
        <translation>Die Musterung</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Siegchance</translation>
    </message>
</context>
<context>
    <name>ReportPages</name>
    <message>
        <source>Muster</source>
        <translation>Musterung</translation>
    </message>
    <message>
        <source>Aftermath</source>
        <translation>Nachspiel</translation>
    </message>
    <message>
        <source>The log (§ marks a ruling)</source>
        <translation>Das Protokoll (§ kennzeichnet eine Auslegung)</translation>
    </message>
</context>
<context>
    <name>Revisions</name>
    <message>
        <source>%1 is not a number from 0 to %2.</source>
        <translation>%1 ist keine Zahl von 0 bis %2.</translation>
    </message>
    <message>
        <source>%1 needs a name.</source>
        <translation>%1 braucht einen Namen.</translation>
    </message>
    <message>
        <source>%1 is captive or dead, and cannot command.</source>
        <translation>%1 ist gefangen oder tot und kann nicht befehlen.</translation>
    </message>
</context>
<context>
    <name>RollWords</name>
    <message>
        <source>troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>%1 Ob %2</source>
        <translation>%1 Ob %2</translation>
    </message>
    <message>
        <source>carried</source>
        <translation>Übertrag</translation>
    </message>
    <message>
        <source>Won earlier, and used up by this action.</source>
        <translation>Zuvor gewonnen; diese Aktion verbraucht es.</translation>
    </message>
    <message>
        <source>by ruling</source>
        <translation>per Entscheid</translation>
    </message>
    <message>
        <source>%1 to the other pool</source>
        <translation>%1 im anderen Pool</translation>
    </message>
    <message>
        <source>A Counterattack splits its dice before the unit bonus.</source>
        <translation>Ein Konter teilt seine Würfel vor dem Einheitenbonus auf.</translation>
    </message>
    <message>
        <source>The deployed size: the least of the troops&apos; size, the army&apos;s size and current disposition.</source>
        <translation>Die Einsatzgröße: der kleinste Wert aus Truppengröße, Heeresgröße und aktueller Disposition.</translation>
    </message>
    <message>
        <source>Flank</source>
        <translation>Flanke</translation>
    </message>
    <message>
        <source>Every Flank has +2D.</source>
        <translation>Jede Flanke hat +2D.</translation>
    </message>
    <message>
        <source>monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>A unit fielded has massive beasts.</source>
        <translation>Eine eingesetzte Einheit hat gewaltige Bestien.</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>Roll these apart, and count their 1s.</source>
        <translation>Wirf diese getrennt und zähle ihre Einsen.</translation>
    </message>
    <message>
        <source>shaken enemy</source>
        <translation>Feind erschüttert</translation>
    </message>
    <message>
        <source>The hesitating side&apos;s army size less its disposition.</source>
        <translation>Die Heeresgröße der zögernden Seite minus ihre Disposition.</translation>
    </message>
    <message>
        <source>exhausted</source>
        <translation>erschöpft</translation>
    </message>
    <message>
        <source>Some of these soldiers have been fielded earlier in this exchange.</source>
        <translation>Einige dieser Soldaten waren in diesem Waffengang schon eingesetzt.</translation>
    </message>
    <message>
        <source>These troops see badly at this time of day.</source>
        <translation>Diese Truppen sehen zu dieser Tageszeit schlecht.</translation>
    </message>
    <message>
        <source>light eased by %1</source>
        <translation>Licht, gemildert um %1</translation>
    </message>
    <message>
        <source>superficial</source>
        <translation>oberflächlich</translation>
    </message>
    <message>
        <source>One or two superficial wounds. They can be shrugged off.</source>
        <translation>Ein oder zwei oberflächliche Wunden. Sie lassen sich abschütteln.</translation>
    </message>
    <message>
        <source>Suffered earlier, and used up by this action.</source>
        <translation>Zuvor erlitten; diese Aktion verbraucht es.</translation>
    </message>
    <message>
        <source>size %1</source>
        <translation>Größe %1</translation>
    </message>
    <message>
        <source>Strategy %1</source>
        <translation>Strategy %1</translation>
    </message>
    <message>
        <source>provisions %1</source>
        <translation>Verpflegung %1</translation>
    </message>
    <message>
        <source>walls %1</source>
        <translation>Mauern %1</translation>
    </message>
    <message>
        <source>extras %1</source>
        <translation>Extras %1</translation>
    </message>
    <message>
        <source>%2 from the GM</source>
        <translation>%2 von der SL</translation>
    </message>
    <message>
        <source>%2 for %3</source>
        <translation>%2 für %3</translation>
    </message>
    <message>
        <source>%1D against Ob %2</source>
        <translation>%1D gegen Ob %2</translation>
    </message>
    <message>
        <source>%1D at +%2 Ob</source>
        <translation>%1D bei +%2 Ob</translation>
    </message>
    <message>
        <source>%1D</source>
        <translation>%1D</translation>
    </message>
    <message>
        <source>poor sight</source>
        <translation>schlechte Sicht</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>%1 stands at %2. Move it somewhere else first.</source>
        <translation>%1 steht bei %2. Versetze das Heer zuerst woandershin.</translation>
    </message>
    <message>
        <source>The march of %1 touches %2. Move it somewhere else first.</source>
        <translation>Der Marsch von %1 berührt %2. Versetze das Heer zuerst woandershin.</translation>
    </message>
    <message>
        <source>New faction</source>
        <translation>Neue Fraktion</translation>
    </message>
    <message>
        <source>New place</source>
        <translation>Neuer Ort</translation>
    </message>
    <message>
        <source>New army</source>
        <translation>Neues Heer</translation>
    </message>
    <message>
        <source>New leader</source>
        <translation>Neuer Anführer</translation>
    </message>
    <message>
        <source>“%1” is not a name and a rating, such as Command B4.</source>
        <translation>„%1“ ist kein Name mit Wert, wie etwa Command B4.</translation>
    </message>
    <message>
        <source>%1 is needed in “%2”. Close or remove that battle first.</source>
        <translation>%1 wird in „%2“ gebraucht. Schließe diese Schlacht zuerst ab oder entferne sie.</translation>
    </message>
</context>
<context>
    <name>RouteCard</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Days on foot</source>
        <translation>Tage zu Fuß</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message numerus="yes">
        <source>The scale suggests %Ln day(s)</source>
        <translation>
            <numerusform>Der Maßstab ergibt %Ln Tag</numerusform>
            <numerusform>Der Maßstab ergibt %Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
</context>
<context>
    <name>RouteTool</name>
    <message>
        <source>Now click the place where it ends.</source>
        <translation>Klicke jetzt auf den Ort, an dem sie endet.</translation>
    </message>
    <message>
        <source>Click the place where the route begins, or drag from it.</source>
        <translation>Klicke auf den Ort, an dem die Route beginnt, oder zieh von dort aus.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) by road</source>
        <translation>
            <numerusform>%Ln Tag auf der Straße</numerusform>
            <numerusform>%Ln Tage auf der Straße</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rows</name>
    <message>
        <source>Its things are not numbered as they should be.</source>
        <translation>Ihre Inhalte sind nicht richtig nummeriert.</translation>
    </message>
    <message>
        <source>A campaign holds at most %1 things of one kind.</source>
        <translation>Eine Kampagne fasst höchstens %1 Dinge einer Art.</translation>
    </message>
    <message>
        <source>No one thing in a campaign can be larger than %1.</source>
        <translation>Nichts in einer Kampagne darf für sich größer als %1 sein.</translation>
    </message>
</context>
<context>
    <name>Sayings</name>
    <message>
        <source>Better scouting</source>
        <translation>Bessere Aufklärung</translation>
    </message>
    <message>
        <source>High mobility</source>
        <translation>Hohe Mobilität</translation>
    </message>
    <message>
        <source>Local knowledge</source>
        <translation>Ortskenntnis</translation>
    </message>
    <message>
        <source>Better supply</source>
        <translation>Bessere Versorgung</translation>
    </message>
    <message>
        <source>Fresher troops</source>
        <translation>Frischere Truppen</translation>
    </message>
    <message>
        <source>Better Assault and Skirmish</source>
        <translation>Besser in Sturm und Geplänkel</translation>
    </message>
    <message>
        <source>A much better general</source>
        <translation>Ein viel besserer General</translation>
    </message>
    <message>
        <source>Better sub-commanders</source>
        <translation>Bessere Unterführer</translation>
    </message>
    <message>
        <source>A good plan</source>
        <translation>Ein guter Plan</translation>
    </message>
    <message>
        <source>Higher Morale</source>
        <translation>Höhere Moral</translation>
    </message>
    <message>
        <source>Fighting for home</source>
        <translation>Kampf um die Heimat</translation>
    </message>
    <message>
        <source>Zeal</source>
        <translation>Eifer</translation>
    </message>
    <message>
        <source>More to gain</source>
        <translation>Mehr zu gewinnen</translation>
    </message>
    <message>
        <source>Much larger</source>
        <translation>Viel größer</translation>
    </message>
    <message>
        <source>A character’s own success</source>
        <translation>Erfolg eines Charakters</translation>
    </message>
    <message>
        <source>The general leads in front</source>
        <translation>Der General führt vorn</translation>
    </message>
    <message>
        <source>Flanking</source>
        <translation>In der Flanke des Feindes</translation>
    </message>
    <message>
        <source>Tactics victory</source>
        <translation>Taktiksieg</translation>
    </message>
    <message>
        <source>Good ground</source>
        <translation>Gutes Gelände</translation>
    </message>
    <message>
        <source>Renown</source>
        <translation>Ruhm</translation>
    </message>
    <message>
        <source>Trust in commanders</source>
        <translation>Vertrauen in die Führung</translation>
    </message>
    <message>
        <source>Leadership victory</source>
        <translation>Führungssieg</translation>
    </message>
    <message>
        <source>Sub-commander passed</source>
        <translation>Unterführer erfolgreich</translation>
    </message>
    <message>
        <source>Several allies broken</source>
        <translation>Mehrere Verbündete gebrochen</translation>
    </message>
    <message>
        <source>Sub-commander failed</source>
        <translation>Unterführer gescheitert</translation>
    </message>
    <message>
        <source>A fallen hero</source>
        <translation>Ein gefallener Held</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>Leadership</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>Choosing the fight</source>
        <translation>Wahl des Kampfes</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Geplänkel</translation>
    </message>
    <message>
        <source>Assault</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>Withdrawal</source>
        <translation>Abzug</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Verfolgung</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>Leave the field</source>
        <translation>Feld verlassen</translation>
    </message>
    <message>
        <source>All modifiers</source>
        <translation>Alle Modifikatoren</translation>
    </message>
    <message>
        <source>Only the planning victories</source>
        <translation>Nur die Planungssiege</translation>
    </message>
    <message>
        <source>No modifiers</source>
        <translation>Keine Modifikatoren</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Kämpft</translation>
    </message>
    <message>
        <source>Falling back</source>
        <translation>Weicht zurück</translation>
    </message>
    <message>
        <source>Withdrawing</source>
        <translation>Zieht ab</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Flieht</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Gebrochen</translation>
    </message>
    <message>
        <source>Off the field</source>
        <translation>Vom Feld</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Musterung</translation>
    </message>
    <message numerus="yes">
        <source>%1 fields %n battalion(s).</source>
        <translation>
            <numerusform>%1 führt %n Bataillon ins Feld.</numerusform>
            <numerusform>%1 führt %n Bataillone ins Feld.</numerusform>
        </translation>
    </message>
    <message>
        <source>The intent of %1: %2</source>
        <translation>Die Absicht von %1: %2</translation>
    </message>
    <message>
        <source>%1 will give no quarter.</source>
        <translation>%1 wird kein Pardon geben.</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Planung</translation>
    </message>
    <message>
        <source>%1, deployment</source>
        <translation>%1, Aufstellung</translation>
    </message>
    <message>
        <source>%1, tactics</source>
        <translation>%1, Taktik</translation>
    </message>
    <message>
        <source>%1, leadership</source>
        <translation>%1, Führung</translation>
    </message>
    <message>
        <source>%1: a draw, and nobody has the prize.</source>
        <translation>%1: Gleichstand, und niemand erhält den Vorteil.</translation>
    </message>
    <message>
        <source>%1 will deploy after seeing the enemy.</source>
        <translation>%1 stellt auf, nachdem der Feind zu sehen ist.</translation>
    </message>
    <message>
        <source>%1 has the better of assaults, skirmishes and withdrawals.</source>
        <translation>%1 ist bei Sturm, Geplänkel und Abzug im Vorteil.</translation>
    </message>
    <message>
        <source>%1 has the better of morale checks.</source>
        <translation>%1 ist bei Moralproben im Vorteil.</translation>
    </message>
    <message>
        <source>%1 deploys.</source>
        <translation>%1 stellt auf.</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>%1 vies with %2</source>
        <translation>%1 misst sich mit %2</translation>
    </message>
    <message>
        <source>%1 skirmishes with %2</source>
        <translation>%1 plänkelt mit %2</translation>
    </message>
    <message>
        <source>%1 in assault with %2</source>
        <translation>%1 im Sturm gegen %2</translation>
    </message>
    <message>
        <source>%1 in a withdrawal, with %2</source>
        <translation>%1 im Abzugsgefecht mit %2</translation>
    </message>
    <message>
        <source>%1 pursues %2</source>
        <translation>%1 verfolgt %2</translation>
    </message>
    <message>
        <source>%1 flees from %2</source>
        <translation>%1 flieht vor %2</translation>
    </message>
    <message>
        <source>%1 checks morale</source>
        <translation>%1 prüft die Moral</translation>
    </message>
    <message>
        <source>%1 tries to rally</source>
        <translation>%1 versucht sich zu sammeln</translation>
    </message>
    <message>
        <source>Command %1</source>
        <translation>Command %1</translation>
    </message>
    <message>
        <source>Presence %1</source>
        <translation>Presence %1</translation>
    </message>
    <message>
        <source>Assault %1</source>
        <translation>Sturm %1</translation>
    </message>
    <message>
        <source>Skirmish %1</source>
        <translation>Geplänkel %1</translation>
    </message>
    <message>
        <source>Mobility %1</source>
        <translation>Mobilität %1</translation>
    </message>
    <message>
        <source>Morale %1</source>
        <translation>Moral %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 mauled</source>
        <translation>%1 angeschlagen</translation>
    </message>
    <message>
        <source>%1 gives ground, from assault to skirmish.</source>
        <translation>%1 gibt Boden preis, vom Sturm zum Geplänkel.</translation>
    </message>
    <message>
        <source>%1 falls back, without a roll.</source>
        <translation>%1 weicht ohne Wurf zurück.</translation>
    </message>
    <message>
        <source>%1 and %2 part without a roll.</source>
        <translation>%1 und %2 trennen sich ohne Wurf.</translation>
    </message>
    <message>
        <source>%1 breaks contact.</source>
        <translation>%1 löst sich vom Feind.</translation>
    </message>
    <message>
        <source>%1 cannot break contact, and must fight as the enemy chooses.</source>
        <translation>%1 kann sich nicht lösen und muss kämpfen, wie der Feind es wählt.</translation>
    </message>
    <message>
        <source>A draw, so it stays as it was: %1.</source>
        <translation>Gleichstand, also bleibt es dabei: %1.</translation>
    </message>
    <message>
        <source>%1 chooses: %2.</source>
        <translation>%1 wählt: %2.</translation>
    </message>
    <message>
        <source>%1 and %2 draw. Both pay for the round, and neither checks morale.</source>
        <translation>Gleichstand zwischen %1 und %2. Beide zahlen für die Runde, und keiner prüft die Moral.</translation>
    </message>
    <message>
        <source>%1 beats %2 marginally.</source>
        <translation>%1 schlägt %2 knapp.</translation>
    </message>
    <message>
        <source>%1 beats %2 solidly.</source>
        <translation>%1 schlägt %2 klar.</translation>
    </message>
    <message>
        <source>%1 beats %2 crushingly.</source>
        <translation>%1 schlägt %2 vernichtend.</translation>
    </message>
    <message>
        <source>%1 has the better of %2, but cannot reach it.</source>
        <translation>%1 hat gegen %2 die Oberhand, kommt aber nicht heran.</translation>
    </message>
    <message>
        <source>%1 is disciplined, and takes its first lost round without a check.</source>
        <translation>%1 ist diszipliniert und nimmt die erste verlorene Runde ohne Probe hin.</translation>
    </message>
    <message>
        <source>%1 loses %2%, and is down %3% in all.</source>
        <translation>%1 verliert %2 %, insgesamt %3 %.</translation>
    </message>
    <message>
        <source>%1 catches %2.</source>
        <translation>%1 stellt %2.</translation>
    </message>
    <message>
        <source>%1 has nobody left.</source>
        <translation>%1 hat niemanden mehr.</translation>
    </message>
    <message>
        <source>%1 gets away.</source>
        <translation>%1 entkommt.</translation>
    </message>
    <message>
        <source>%1 leaves the field.</source>
        <translation>%1 verlässt das Feld.</translation>
    </message>
    <message>
        <source>%1 makes to leave the field, and may be pursued.</source>
        <translation>%1 will das Feld verlassen und kann verfolgt werden.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n artillery hit(s).</source>
        <translation>
            <numerusform>%1 erleidet %n Artillerietreffer.</numerusform>
            <numerusform>%1 erleidet %n Artillerietreffer.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is shaken.</source>
        <translation>%1 ist erschüttert.</translation>
    </message>
    <message>
        <source>%1 has had enough, and will withdraw in order.</source>
        <translation>%1 hat genug und wird geordnet abziehen.</translation>
    </message>
    <message>
        <source>%1 routs.</source>
        <translation>%1 flieht.</translation>
    </message>
    <message>
        <source>%1 rallies, and is shaken.</source>
        <translation>%1 sammelt sich und ist erschüttert.</translation>
    </message>
    <message>
        <source>%1 does not rally, and leaves the field.</source>
        <translation>%1 sammelt sich nicht und verlässt das Feld.</translation>
    </message>
    <message>
        <source>%1 rallies, and is no longer shaken.</source>
        <translation>%1 sammelt sich und ist nicht mehr erschüttert.</translation>
    </message>
    <message>
        <source>%1 does not rally.</source>
        <translation>%1 sammelt sich nicht.</translation>
    </message>
    <message>
        <source>A battle can have at most %1 battalions.</source>
        <translation>Eine Schlacht kann höchstens %1 Bataillone haben.</translation>
    </message>
    <message>
        <source>A battalion can have at most %1 traits.</source>
        <translation>Ein Bataillon kann höchstens %1 Merkmale haben.</translation>
    </message>
    <message>
        <source>Each side needs at least one battalion.</source>
        <translation>Jede Seite braucht mindestens ein Bataillon.</translation>
    </message>
    <message>
        <source>The field is too small to deploy on. Make it larger, or the gap smaller.</source>
        <translation>Das Feld ist zu klein zum Aufstellen. Vergrößere es oder verringere den Abstand.</translation>
    </message>
    <message>
        <source>%1 must deploy on its own side of the field.</source>
        <translation>%1 muss auf der eigenen Seite des Feldes aufgestellt werden.</translation>
    </message>
    <message>
        <source>%1 cannot stand where another battalion does.</source>
        <translation>%1 kann nicht stehen, wo schon ein anderes Bataillon steht.</translation>
    </message>
    <message>
        <source>%1 can take on only an enemy that is still on the field.</source>
        <translation>%1 kann nur einen Feind angehen, der noch auf dem Feld ist.</translation>
    </message>
    <message>
        <source>%1 and %2 are out of each other’s reach.</source>
        <translation>%1 und %2 sind außer Reichweite voneinander.</translation>
    </message>
    <message>
        <source>%1 can move only %2 in a turn.</source>
        <translation>%1 kann je Zug nur %2 weit ziehen.</translation>
    </message>
    <message>
        <source>%1 is in an assault, and can move only by a retreat.</source>
        <translation>%1 ist im Sturm und kann sich nur per Rückzug bewegen.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Morale checks failed</source>
        <translation>Misslungene Moralproben</translation>
    </message>
    <message>
        <source>Casualties, per cent</source>
        <translation>Verluste in Prozent</translation>
    </message>
    <message>
        <source>Starting strength</source>
        <translation>Anfangsstärke</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>Mobilität</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Command</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>Presence</translation>
    </message>
    <message>
        <source>Dice lost as mauled</source>
        <translation>Würfelabzug, weil angeschlagen</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Casualties killed, per cent</source>
        <translation>Gefallene, Prozent der Verluste</translation>
    </message>
    <message>
        <source>Gives no quarter</source>
        <translation>Gibt kein Pardon</translation>
    </message>
    <message>
        <source>Wounded taken prisoner, per cent</source>
        <translation>Gefangene Verwundete, in Prozent</translation>
    </message>
    <message>
        <source>Total victory</source>
        <translation>Vollständiger Sieg</translation>
    </message>
    <message>
        <source>Pyrrhic victory</source>
        <translation>Pyrrhussieg</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Total rout</source>
        <translation>Debakel</translation>
    </message>
    <message>
        <source>Every enemy is down</source>
        <translation>Alle Gegner sind besiegt</translation>
    </message>
    <message>
        <source>The whole party is down</source>
        <translation>Die ganze Gruppe ist besiegt</translation>
    </message>
    <message>
        <source>Roll for it</source>
        <translation>Auswürfeln</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Fliehen</translation>
    </message>
    <message>
        <source>Subverting the enemy</source>
        <translation>Den Feind schwächen</translation>
    </message>
    <message>
        <source>Strengthening their own side</source>
        <translation>Die eigene Seite stärken</translation>
    </message>
    <message>
        <source>Takes segments off the clock</source>
        <translation>Streicht Segmente von der Uhr</translation>
    </message>
    <message>
        <source>Adds to the reward</source>
        <translation>Erhöht die Belohnung</translation>
    </message>
    <message>
        <source>Adds a party of hirelings</source>
        <translation>Bringt eine Gruppe Mietlinge</translation>
    </message>
    <message>
        <source>Eases the hirelings’ roll</source>
        <translation>Erleichtert den Wurf der Mietlinge</translation>
    </message>
    <message>
        <source>The clock is set</source>
        <translation>Die Uhr ist gestellt</translation>
    </message>
    <message numerus="yes">
        <source>%1 must get through %2: a clock of %n segment(s).</source>
        <translation>
            <numerusform>%1 muss sich durch %2 kämpfen: eine Uhr mit %n Segment.</numerusform>
            <numerusform>%1 muss sich durch %2 kämpfen: eine Uhr mit %n Segmenten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Encounter %1 of %2</source>
        <translation>Begegnung %1 von %2</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1, off-screen</source>
        <translation>%1, im Hintergrund</translation>
    </message>
    <message>
        <source>%1 advantage</source>
        <translation>%1 Vorteil</translation>
    </message>
    <message>
        <source>%1 for walls and hardship</source>
        <translation>%1 für Mauern und Entbehrung</translation>
    </message>
    <message>
        <source>The encounter goes to %1: %2 of %3 filled.</source>
        <translation>Die Begegnung geht an %1: %2 von %3 gefüllt.</translation>
    </message>
    <message>
        <source>%1: all are down. The segment is used up, with %2 of %3 filled.</source>
        <translation>%1: Alle sind besiegt. Das Segment ist verbraucht, %2 von %3 gefüllt.</translation>
    </message>
    <message>
        <source>%1: beaten, and out. The segment is used up, with %2 of %3 filled.</source>
        <translation>%1: geschlagen und raus. Das Segment ist verbraucht, %2 von %3 gefüllt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>The clock now has %n segment(s).</source>
        <translation>
            <numerusform>Die Uhr hat jetzt %n Segment.</numerusform>
            <numerusform>Die Uhr hat jetzt %n Segmente.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reward grows: %1.</source>
        <translation>Die Belohnung wächst: %1.</translation>
    </message>
    <message>
        <source>They join as a party of hirelings.</source>
        <translation>Sie schließen sich als Gruppe von Mietlingen an.</translation>
    </message>
    <message>
        <source>The hirelings’ advantage: %1.</source>
        <translation>Der Vorteil der Mietlinge: %1.</translation>
    </message>
    <message>
        <source>The characters flee, and the clock is scored as it stands.</source>
        <translation>Die Charaktere fliehen, und die Uhr wird gewertet, wie sie steht.</translation>
    </message>
    <message>
        <source>Half the clock can no longer be filled. It may be time to flee.</source>
        <translation>Die halbe Uhr lässt sich nicht mehr füllen. Vielleicht ist es Zeit zu fliehen.</translation>
    </message>
    <message>
        <source>The party is down with less than half the clock filled. It may be time to flee.</source>
        <translation>Die Gruppe ist besiegt, und die Uhr ist nicht einmal halb voll. Vielleicht ist es Zeit zu fliehen.</translation>
    </message>
    <message>
        <source>%1, with %2 of %3 filled.</source>
        <translation>%1, mit %2 von %3 gefüllt.</translation>
    </message>
    <message>
        <source>%1 is out of the battle.</source>
        <translation>%1 ist aus der Schlacht ausgeschieden.</translation>
    </message>
    <message>
        <source>A d6 shows from 1 to 6.</source>
        <translation>Ein d6 zeigt 1 bis 6.</translation>
    </message>
    <message>
        <source>Say what the deed was, for the log.</source>
        <translation>Nenne die Tat, fürs Protokoll.</translation>
    </message>
    <message>
        <source>“%1” cannot have the effect “%2”.</source>
        <translation>„%1“ kann nicht die Wirkung „%2“ haben.</translation>
    </message>
    <message>
        <source>The battle needs at least one party.</source>
        <translation>Die Schlacht braucht mindestens eine Gruppe.</translation>
    </message>
    <message>
        <source>A battle can have at most %1 parties.</source>
        <translation>Eine Schlacht kann höchstens %1 Gruppen haben.</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Belohnung</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>Out of the battle</source>
        <translation>Ausgeschieden</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>They have fled</source>
        <translation>Sie sind geflohen</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Vorrücken</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Ansturm</translation>
    </message>
    <message>
        <source>Flank</source>
        <translation>Flanke</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Spähen</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Abzug</translation>
    </message>
    <message>
        <source>Hesitate</source>
        <translation>Zögern</translation>
    </message>
    <message>
        <source>−1 enemy disposition</source>
        <translation>−1 Disposition des Feindes</translation>
    </message>
    <message>
        <source>A strike</source>
        <translation>Ein Hieb</translation>
    </message>
    <message>
        <source>+1D for a strike</source>
        <translation>+1D für einen Hieb</translation>
    </message>
    <message>
        <source>Force a Steel test</source>
        <translation>Steel-Probe erzwingen</translation>
    </message>
    <message>
        <source>A shot</source>
        <translation>Ein Schuss</translation>
    </message>
    <message>
        <source>Close to Fight</source>
        <translation>Zum Fight übergehen</translation>
    </message>
    <message>
        <source>+1 fortification</source>
        <translation>+1 Befestigung</translation>
    </message>
    <message>
        <source>Dig in: +1 disposition</source>
        <translation>Eingraben: +1 Disposition</translation>
    </message>
    <message>
        <source>+1 Ob to the enemy’s next action</source>
        <translation>+1 Ob auf die nächste Feindaktion</translation>
    </message>
    <message>
        <source>+1D to the next Charge</source>
        <translation>+1D auf den nächsten Ansturm</translation>
    </message>
    <message>
        <source>+1D to the next Advance</source>
        <translation>+1D auf das nächste Vorrücken</translation>
    </message>
    <message>
        <source>+1D to the next strike or shot</source>
        <translation>+1D auf den nächsten Hieb oder Schuss</translation>
    </message>
    <message>
        <source>+1D to the next company action</source>
        <translation>+1D auf die nächste Kompanieaktion</translation>
    </message>
    <message>
        <source>A special action</source>
        <translation>Eine Sonderaktion</translation>
    </message>
    <message>
        <source>Superior position</source>
        <translation>Bessere Position</translation>
    </message>
    <message>
        <source>Outnumber</source>
        <translation>Überzahl</translation>
    </message>
    <message>
        <source>Outnumber vastly</source>
        <translation>Große Überzahl</translation>
    </message>
    <message>
        <source>Superior infiltration</source>
        <translation>Bessere Infiltration</translation>
    </message>
    <message>
        <source>Superior equipment</source>
        <translation>Bessere Ausrüstung</translation>
    </message>
    <message>
        <source>Right tools for the job</source>
        <translation>Das richtige Werkzeug</translation>
    </message>
    <message>
        <source>Greater mobility</source>
        <translation>Höhere Mobilität</translation>
    </message>
    <message>
        <source>Superior training</source>
        <translation>Bessere Ausbildung</translation>
    </message>
    <message>
        <source>Vastly superior training</source>
        <translation>Weit bessere Ausbildung</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>%1 looks for the enemy</source>
        <translation>%1 sucht den Feind</translation>
    </message>
    <message>
        <source>A tie, so both roll again.</source>
        <translation>Gleichstand, also würfeln beide erneut.</translation>
    </message>
    <message>
        <source>%1 wins contact.</source>
        <translation>%1 gewinnt den Kontakt.</translation>
    </message>
    <message>
        <source>No battle is offered.</source>
        <translation>Es wird keine Schlacht angeboten.</translation>
    </message>
    <message>
        <source>%1 musters %2</source>
        <translation>%1 mustert %2</translation>
    </message>
    <message>
        <source>%1 for winning contact</source>
        <translation>%1 für den gewonnenen Kontakt</translation>
    </message>
    <message>
        <source>%1 for hunger, forced marches and wounded</source>
        <translation>%1 für Hunger, Eilmärsche und Verwundete</translation>
    </message>
    <message>
        <source>%1 starts at %2, with %3 from its position: %4 in all.</source>
        <translation>%1 beginnt mit %2, dazu %3 durch die Position: insgesamt %4.</translation>
    </message>
    <message>
        <source>The objective of %1: %2</source>
        <translation>Das Ziel von %1: %2</translation>
    </message>
    <message>
        <source>Exchange %1</source>
        <translation>Waffengang %1</translation>
    </message>
    <message>
        <source>%1 faces %2.</source>
        <translation>%1 tritt gegen %2 an.</translation>
    </message>
    <message>
        <source>%1. %2 against %3</source>
        <translation>%1. %2 gegen %3</translation>
    </message>
    <message>
        <source>%1 hesitates and does not roll. Its enemy tests alone, at the lowest Ob.</source>
        <translation>%1 zögert und würfelt nicht. Der Feind würfelt allein, gegen das niedrigste Ob.</translation>
    </message>
    <message>
        <source>%1 leads the %2</source>
        <translation>%1 führt: %2</translation>
    </message>
    <message>
        <source>%1 breaks the tie for the %2</source>
        <translation>%1 entscheidet den Gleichstand (%2)</translation>
    </message>
    <message>
        <source>%1, strike %2</source>
        <translation>%1, Hieb %2</translation>
    </message>
    <message>
        <source>%1, meeting strike %2</source>
        <translation>%1, begegnet Hieb %2</translation>
    </message>
    <message>
        <source>%1, shot %2</source>
        <translation>%1, Schuss %2</translation>
    </message>
    <message>
        <source>%1 tests Steel</source>
        <translation>%1 würfelt Steel</translation>
    </message>
    <message>
        <source>%1 tests for fatigue</source>
        <translation>%1 würfelt gegen Ermüdung</translation>
    </message>
    <message>
        <source>%1 bought earlier</source>
        <translation>%1 zuvor gekauft</translation>
    </message>
    <message>
        <source>%1 bought for this %2</source>
        <translation>%1 gekauft für %2</translation>
    </message>
    <message>
        <source>%1 Ob from the enemy’s Skirmish</source>
        <translation>%1 Ob durch Geplänkel des Feindes</translation>
    </message>
    <message>
        <source>%1 Ob superficial</source>
        <translation>%1 Ob oberflächlich</translation>
    </message>
    <message>
        <source>A tie. One character from each company settles it.</source>
        <translation>Gleichstand. Je ein Charakter beider Kompanien entscheidet.</translation>
    </message>
    <message>
        <source>A tie, and nothing comes of it.</source>
        <translation>Gleichstand, und nichts geschieht.</translation>
    </message>
    <message>
        <source>The %2 of %1 succeeds.</source>
        <translation>%2 von %1 gelingt.</translation>
    </message>
    <message numerus="yes">
        <source>The %2 of %1 succeeds, with %n success(es) to spend.</source>
        <translation>
            <numerusform>%2 von %1 gelingt, mit %n Erfolg zum Ausgeben.</numerusform>
            <numerusform>%2 von %1 gelingt, mit %n Erfolgen zum Ausgeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %2 of %1 fails.</source>
        <translation>%2 von %1 misslingt.</translation>
    </message>
    <message>
        <source>Scouting earns one special action.</source>
        <translation>Das Spähen bringt eine Sonderaktion.</translation>
    </message>
    <message>
        <source>%1 gives up what was left of its position bonus: %2.</source>
        <translation>%1 gibt den Rest des Positionsbonus auf: %2.</translation>
    </message>
    <message>
        <source>%1 takes %2: %3.</source>
        <translation>%1 besetzt „%2“: %3.</translation>
    </message>
    <message>
        <source>%1 no longer holds %2.</source>
        <translation>%1 hält „%2“ nicht mehr.</translation>
    </message>
    <message>
        <source>The enemy loses its own successes, and those who withdraw lose their margin.</source>
        <translation>Der Feind verliert so viel, wie er Erfolge hatte, und die Abziehenden verlieren ihre Differenz.</translation>
    </message>
    <message>
        <source>Both companies lose the margin of the withdrawal.</source>
        <translation>Beide Kompanien verlieren die Differenz des Abzugs.</translation>
    </message>
    <message>
        <source>%1 loses %2, and stands at %3.</source>
        <translation>%1 verliert %2 und steht bei %3.</translation>
    </message>
    <message>
        <source>%1 wins the strike.</source>
        <translation>%1 gewinnt den Hieb.</translation>
    </message>
    <message>
        <source>The strike is a tie, and costs nothing.</source>
        <translation>Der Hieb endet im Gleichstand und kostet nichts.</translation>
    </message>
    <message>
        <source>The shot misses.</source>
        <translation>Der Schuss geht fehl.</translation>
    </message>
    <message>
        <source>The shot hits.</source>
        <translation>Der Schuss trifft.</translation>
    </message>
    <message>
        <source>The shot hits, and does no harm.</source>
        <translation>Der Schuss trifft, richtet aber nichts an.</translation>
    </message>
    <message>
        <source>%1 holds firm.</source>
        <translation>%1 bleibt standhaft.</translation>
    </message>
    <message>
        <source>%1 will hesitate in the next volley.</source>
        <translation>%1 wird in der nächsten Salve zögern.</translation>
    </message>
    <message>
        <source>%1 is fortified at %2.</source>
        <translation>%1 hat Befestigung %2.</translation>
    </message>
    <message>
        <source>%1 digs in, and stands at %2.</source>
        <translation>%1 gräbt sich ein und steht bei %2.</translation>
    </message>
    <message>
        <source>%1 has no disposition left, and is beaten.</source>
        <translation>%1 hat keine Disposition mehr und ist geschlagen.</translation>
    </message>
    <message>
        <source>%1 has no character left in action, and is beaten.</source>
        <translation>%1 hat keinen einsatzfähigen Charakter mehr und ist geschlagen.</translation>
    </message>
    <message>
        <source>The battle pauses for a scene.</source>
        <translation>Die Schlacht ruht für eine Szene.</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Ermüdung</translation>
    </message>
    <message>
        <source>%1 is tired, and may not open the next exchange with Charge or Skirmish.</source>
        <translation>%1 ist ermüdet und darf den nächsten Waffengang nicht mit Ansturm oder Geplänkel eröffnen.</translation>
    </message>
    <message>
        <source>A battle can have at most %1 companies.</source>
        <translation>Eine Schlacht kann höchstens %1 Kompanien haben.</translation>
    </message>
    <message>
        <source>A battle can have at most %1 positions.</source>
        <translation>Eine Schlacht kann höchstens %1 Positionen haben.</translation>
    </message>
    <message>
        <source>Each side needs at least one company.</source>
        <translation>Jede Seite braucht mindestens eine Kompanie.</translation>
    </message>
    <message>
        <source>A company starts on a position that is not listed.</source>
        <translation>Eine Kompanie beginnt auf einer Position, die nicht aufgeführt ist.</translation>
    </message>
    <message>
        <source>%1 needs at least one character who can act.</source>
        <translation>%1 braucht mindestens einen handlungsfähigen Charakter.</translation>
    </message>
    <message>
        <source>Two companies cannot both start on %1.</source>
        <translation>Auf „%1“ können nicht zwei Kompanien beginnen.</translation>
    </message>
    <message>
        <source>%1 can advance only to a position that nobody holds.</source>
        <translation>%1 kann nur auf eine freie Position vorrücken.</translation>
    </message>
    <message>
        <source>The script of %1 needs three cards.</source>
        <translation>Der Plan von %1 braucht drei Karten.</translation>
    </message>
    <message>
        <source>%1 cannot choose to hesitate.</source>
        <translation>%1 kann nicht freiwillig zögern.</translation>
    </message>
    <message>
        <source>%1 is tired, and may not open with Charge or Skirmish.</source>
        <translation>%1 ist ermüdet und darf nicht mit Ansturm oder Geplänkel eröffnen.</translation>
    </message>
    <message>
        <source>Name the card of %1.</source>
        <translation>Nenne die Karte von %1.</translation>
    </message>
    <message>
        <source>%1 has bought for %2, and has only %3 to spend.</source>
        <translation>%1 hat für %2 gekauft, darf aber nur %3 ausgeben.</translation>
    </message>
    <message>
        <source>%1 cannot buy “%2”.</source>
        <translation>%1 kann „%2“ nicht kaufen.</translation>
    </message>
    <message>
        <source>Shot %2 of %1 hits. Enter its wound.</source>
        <translation>Schuss %2 von %1 trifft. Trage die Wunde ein.</translation>
    </message>
    <message>
        <source>Disposition</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Starting disposition</source>
        <translation>Anfangsdisposition</translation>
    </message>
    <message>
        <source>Position bonus</source>
        <translation>Positionsbonus</translation>
    </message>
    <message>
        <source>Position, by its number (0 for none)</source>
        <translation>Position, nach Nummer (0 für keine)</translation>
    </message>
    <message>
        <source>Fortification</source>
        <translation>Befestigung</translation>
    </message>
    <message>
        <source>Dice for the next action</source>
        <translation>Würfel für die nächste Aktion</translation>
    </message>
    <message>
        <source>Dice for the next Charge</source>
        <translation>Würfel für den nächsten Ansturm</translation>
    </message>
    <message>
        <source>Dice for the next Advance</source>
        <translation>Würfel für das nächste Vorrücken</translation>
    </message>
    <message>
        <source>Dice for the next strike or shot</source>
        <translation>Würfel für den nächsten Hieb oder Schuss</translation>
    </message>
    <message>
        <source>Ob on the next action</source>
        <translation>Ob auf die nächste Aktion</translation>
    </message>
    <message>
        <source>Hesitates next volley</source>
        <translation>Zögert nächste Salve</translation>
    </message>
    <message>
        <source>Tired</source>
        <translation>Ermüdet</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>%1 by ruling</source>
        <translation>%1 per Entscheid</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>The GM rules: %1</source>
        <translation>Die SL entscheidet: %1</translation>
    </message>
    <message>
        <source>Scene: %1</source>
        <translation>Szene: %1</translation>
    </message>
    <message>
        <source>%1, by the GM’s word. %2: %3.</source>
        <translation>%1, auf Entscheid der SL. %2: %3.</translation>
    </message>
    <message>
        <source>Reinforcements come up for %1.</source>
        <translation>%1 erhält Verstärkung.</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n soldier(s).</source>
        <translation>
            <numerusform>%1 hat jetzt %n Soldaten.</numerusform>
            <numerusform>%1 hat jetzt %n Soldaten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is back in the battle.</source>
        <translation>%1 ist zurück in der Schlacht.</translation>
    </message>
    <message>
        <source>The wounds of %1 have changed.</source>
        <translation>Die Wunden von %1 haben sich geändert.</translation>
    </message>
    <message>
        <source>%1 is wounded: %2.</source>
        <translation>%1 wird verwundet: %2.</translation>
    </message>
    <message>
        <source>%1 is killed.</source>
        <translation>%1 fällt.</translation>
    </message>
    <message>
        <source>%1 is taken captive.</source>
        <translation>%1 gerät in Gefangenschaft.</translation>
    </message>
    <message>
        <source>%1 concedes.</source>
        <translation>%1 gibt auf.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 siegt</translation>
    </message>
    <message>
        <source>Neither side wins</source>
        <translation>Keine Seite siegt</translation>
    </message>
    <message>
        <source>The fighting goes on.</source>
        <translation>Der Kampf geht weiter.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>Die Schlacht ist vorbei.</translation>
    </message>
    <message>
        <source>The battle has not begun. Edit its terms instead.</source>
        <translation>Die Schlacht hat noch nicht begonnen. Ändere stattdessen ihre Bedingungen.</translation>
    </message>
    <message>
        <source>A battle can have at most %1 steps.</source>
        <translation>Eine Schlacht kann höchstens %1 Schritte haben.</translation>
    </message>
    <message>
        <source>The orders do not have one entry for each of those who take part.</source>
        <translation>Die Befehle haben nicht für jeden Beteiligten genau einen Eintrag.</translation>
    </message>
    <message>
        <source>%2 has nobody named “%1” who can take part in this.</source>
        <translation>%2 hat niemanden namens „%1“, der hieran teilnehmen kann.</translation>
    </message>
    <message>
        <source>An override needs a reason, for the log.</source>
        <translation>Ein Eingriff braucht einen Grund, fürs Protokoll.</translation>
    </message>
    <message>
        <source>“%1” is nothing that an override can set.</source>
        <translation>„%1“ lässt sich durch einen Eingriff nicht setzen.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>Unscathed</source>
        <translation>Unversehrt</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Bloodied</source>
        <translation>Blutend</translation>
    </message>
    <message>
        <source>Disorganized</source>
        <translation>Ungeordnet</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>Zerschlagen</translation>
    </message>
    <message>
        <source>Whatever chance brings</source>
        <translation>Wie der Zufall auch fällt</translation>
    </message>
    <message>
        <source>Chance is passed</source>
        <translation>Der Zufallswurf gelingt</translation>
    </message>
    <message>
        <source>Chance is failed</source>
        <translation>Der Zufallswurf misslingt</translation>
    </message>
    <message>
        <source>Chance is failed critically</source>
        <translation>Der Zufallswurf misslingt kritisch</translation>
    </message>
    <message>
        <source>Chance is not failed critically</source>
        <translation>Der Zufallswurf misslingt nicht kritisch</translation>
    </message>
    <message>
        <source>Every attack</source>
        <translation>Jeder Angriff</translation>
    </message>
    <message>
        <source>The first attack of a round</source>
        <translation>Der erste Angriff einer Runde</translation>
    </message>
    <message>
        <source>Only the attacks that it adds</source>
        <translation>Nur die zusätzlichen Angriffe</translation>
    </message>
    <message>
        <source>Before the battle</source>
        <translation>Vor der Schlacht</translation>
    </message>
    <message>
        <source>During the battle</source>
        <translation>Während der Schlacht</translation>
    </message>
    <message>
        <source>When it ends</source>
        <translation>An ihrem Ende</translation>
    </message>
    <message>
        <source>This army wins</source>
        <translation>Dieses Heer siegt</translation>
    </message>
    <message>
        <source>This army does not win</source>
        <translation>Dieses Heer siegt nicht</translation>
    </message>
    <message>
        <source>It wins, and the hero led the charge</source>
        <translation>Es siegt, und der Held führte den Ansturm</translation>
    </message>
    <message>
        <source>It wins, and the enemy has surrendered</source>
        <translation>Es siegt, und der Feind hat sich ergeben</translation>
    </message>
    <message>
        <source>The GM ticks it</source>
        <translation>Die SL hakt es an</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Schwung</translation>
    </message>
    <message>
        <source>Shock and Awe</source>
        <translation>Schrecken</translation>
    </message>
    <message>
        <source>hardship</source>
        <translation>Entbehrung</translation>
    </message>
    <message>
        <source>Momentum I: +1</source>
        <translation>Schwung I: +1</translation>
    </message>
    <message>
        <source>Momentum II: +1B</source>
        <translation>Schwung II: +1B</translation>
    </message>
    <message>
        <source>Momentum III: +1D</source>
        <translation>Schwung III: +1D</translation>
    </message>
    <message>
        <source>Shield Wall I: +1 CD</source>
        <translation>Schildwall I: +1 KV</translation>
    </message>
    <message>
        <source>Shield Wall II: +1 AR</source>
        <translation>Schildwall II: +1 RS</translation>
    </message>
    <message>
        <source>Shield Wall III: +2 CD</source>
        <translation>Schildwall III: +2 KV</translation>
    </message>
    <message>
        <source>Shield Wall IV: +2 AR</source>
        <translation>Schildwall IV: +2 RS</translation>
    </message>
    <message>
        <source>Shock and Awe I: +1</source>
        <translation>Schrecken I: +1</translation>
    </message>
    <message>
        <source>Shock and Awe II: +1B</source>
        <translation>Schrecken II: +1B</translation>
    </message>
    <message>
        <source>Shock and Awe III: +1 damage</source>
        <translation>Schrecken III: +1 Schaden</translation>
    </message>
    <message>
        <source>On the field</source>
        <translation>Auf dem Feld</translation>
    </message>
    <message>
        <source>Withdrawn in good order</source>
        <translation>Geordnet abgezogen</translation>
    </message>
    <message>
        <source>Fled</source>
        <translation>Geflohen</translation>
    </message>
    <message>
        <source>Surrendered</source>
        <translation>Kapituliert</translation>
    </message>
    <message>
        <source>Annihilated</source>
        <translation>Vernichtet</translation>
    </message>
    <message>
        <source>Fight on</source>
        <translation>Weiterkämpfen</translation>
    </message>
    <message>
        <source>Push on</source>
        <translation>Antreiben</translation>
    </message>
    <message>
        <source>Withdraw in good order</source>
        <translation>Geordnet abziehen</translation>
    </message>
    <message>
        <source>%1 attacks %2.</source>
        <translation>%1 greift %2 an.</translation>
    </message>
    <message>
        <source>The approach: %1.</source>
        <translation>Der Anmarsch: %1.</translation>
    </message>
    <message>
        <source>%1 fights in front.</source>
        <translation>%1 kämpft vorn.</translation>
    </message>
    <message>
        <source>Phase %1: the leaders</source>
        <translation>Phase %1: die Anführer</translation>
    </message>
    <message>
        <source>%1 tests Command</source>
        <translation>%1 würfelt Command</translation>
    </message>
    <message>
        <source>%1 tests Tactics</source>
        <translation>%1 würfelt Tactics</translation>
    </message>
    <message>
        <source>%1 scores %2.</source>
        <translation>%1 erzielt %2.</translation>
    </message>
    <message>
        <source>%1 passes both tests, and scores %2.</source>
        <translation>%1 besteht beide Proben und erzielt %2.</translation>
    </message>
    <message>
        <source>%1 fails critically, scores %2, and has −1D on both tests next phase.</source>
        <translation>%1 scheitert kritisch, erzielt %2 und hat in der nächsten Phase −1D auf beide Proben.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n point(s) to spend on boons.</source>
        <translation>
            <numerusform>%1 hat %n Punkt für Vorteile.</numerusform>
            <numerusform>%1 hat %n Punkte für Vorteile.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scores are level, so nobody gains a boon.</source>
        <translation>Die Punkte sind gleich, also erhält niemand einen Vorteil.</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 wählt %2.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Chance (%1)</source>
        <translation>Zufall (%1)</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1, attack %2</source>
        <translation>%1, Angriff %2</translation>
    </message>
    <message>
        <source>The attack on %1</source>
        <translation>Der Angriff auf %1</translation>
    </message>
    <message>
        <source>The attack on the horse of %1</source>
        <translation>Der Angriff auf das Pferd von %1</translation>
    </message>
    <message>
        <source>Degrees %1 × damage %2 − armour %3 = %4</source>
        <translation>Grade %1 × Schaden %2 − Rüstung %3 = %4</translation>
    </message>
    <message numerus="yes">
        <source>%1 defeats %n foe(s), for %2 damage.</source>
        <translation>
            <numerusform>%1 besiegt %n Gegner, für %2 Schaden.</numerusform>
            <numerusform>%1 besiegt %n Gegner, für %2 Schaden.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is hurt: %2</source>
        <translation>%1 wird verletzt: %2</translation>
    </message>
    <message>
        <source>%1 takes %2 damage, and has taken %3 in all.</source>
        <translation>%1 erleidet %2 Schaden, insgesamt %3.</translation>
    </message>
    <message>
        <source>%1 takes no damage.</source>
        <translation>%1 erleidet keinen Schaden.</translation>
    </message>
    <message>
        <source>%1 is now: %2.</source>
        <translation>%1 ist jetzt: %2.</translation>
    </message>
    <message>
        <source>%1 has taken three times its Health, and fights on.</source>
        <translation>%1 hat das Dreifache der Gesundheit an Schaden erlitten und kämpft weiter.</translation>
    </message>
    <message>
        <source>%1 is annihilated.</source>
        <translation>%1 ist vernichtet.</translation>
    </message>
    <message>
        <source>%1 tests Morale</source>
        <translation>%1 würfelt Moral</translation>
    </message>
    <message>
        <source>%1 holds.</source>
        <translation>%1 hält stand.</translation>
    </message>
    <message>
        <source>%1 wavers: its later tests of this kind are 3 harder.</source>
        <translation>%1 wankt: Spätere Proben dieser Art sind um 3 erschwert.</translation>
    </message>
    <message>
        <source>%1 fails critically, and is now: %2.</source>
        <translation>%1 scheitert kritisch und ist jetzt: %2.</translation>
    </message>
    <message>
        <source>Stand or go</source>
        <translation>Bleiben oder gehen</translation>
    </message>
    <message>
        <source>%1 tests Command to push on</source>
        <translation>%1 würfelt Command zum Antreiben</translation>
    </message>
    <message>
        <source>%1 tests Morale to push on</source>
        <translation>%1 würfelt Moral zum Weiterkämpfen</translation>
    </message>
    <message>
        <source>%1 tests Command to leave in good order</source>
        <translation>%1 würfelt Command für den geordneten Abzug</translation>
    </message>
    <message numerus="yes">
        <source>%1 fights on for %n phase(s), without Morale tests.</source>
        <translation>
            <numerusform>%1 kämpft %n Phase ohne Moralproben weiter.</numerusform>
            <numerusform>%1 kämpft %n Phasen ohne Moralproben weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 withdraws in good order.</source>
        <translation>%1 zieht geordnet ab.</translation>
    </message>
    <message>
        <source>%1 flees.</source>
        <translation>%1 flieht.</translation>
    </message>
    <message>
        <source>%1 surrenders.</source>
        <translation>%1 ergibt sich.</translation>
    </message>
    <message>
        <source>%1 surrenders in good order.</source>
        <translation>%1 ergibt sich geordnet.</translation>
    </message>
    <message>
        <source>For its casualties, %1 counts as: %2.</source>
        <translation>Für die Verluste zählt %1 als: %2.</translation>
    </message>
    <message>
        <source>Both armies are gone, so %1 keeps the place.</source>
        <translation>Beide Heere sind fort, also behält %1 den Ort.</translation>
    </message>
    <message>
        <source>Outcome: %1.</source>
        <translation>Ausgang: %1.</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Angriff %1</translation>
    </message>
    <message>
        <source>Tactics %1</source>
        <translation>Tactics %1</translation>
    </message>
    <message>
        <source>%1D %2</source>
        <translation>%1D %2</translation>
    </message>
    <message>
        <source>%1B %2</source>
        <translation>%1B %2</translation>
    </message>
    <message>
        <source>%1 damage a degree</source>
        <translation>%1 Schaden je Grad</translation>
    </message>
    <message>
        <source>%1D for last phase’s critical failure</source>
        <translation>%1D für den kritischen Fehlschlag der letzten Phase</translation>
    </message>
    <message>
        <source>%1 TN for pushing on</source>
        <translation>%1 MW fürs Antreiben</translation>
    </message>
    <message>
        <source>%1 TN for earlier failures</source>
        <translation>%1 MW für frühere Fehlschläge</translation>
    </message>
    <message>
        <source>%1 TN %2</source>
        <translation>%1 MW %2</translation>
    </message>
    <message>
        <source>%1 walls</source>
        <translation>%1 Mauern</translation>
    </message>
    <message>
        <source>%1 Shield Wall</source>
        <translation>%1 Schildwall</translation>
    </message>
    <message>
        <source>A list in a scenario can have at most %1 entries.</source>
        <translation>Eine Liste in einem Szenario kann höchstens %1 Einträge haben.</translation>
    </message>
    <message>
        <source>The scenario has no such approach.</source>
        <translation>Diesen Anmarsch gibt es im Szenario nicht.</translation>
    </message>
    <message>
        <source>Those boons cost %1, and there are only %2 to spend.</source>
        <translation>Diese Vorteile kosten %1, verfügbar sind aber nur %2.</translation>
    </message>
    <message>
        <source>%1 is routed. It must be pushed on, withdraw or flee.</source>
        <translation>%1 ist zerschlagen und muss angetrieben werden, abziehen oder fliehen.</translation>
    </message>
    <message>
        <source>%1 can be pushed on only when it is routed, at the end of a phase.</source>
        <translation>%1 lässt sich nur zerschlagen und am Ende einer Phase antreiben.</translation>
    </message>
    <message>
        <source>%1 took a hero action in the last phase, and cannot assist Command.</source>
        <translation>%1 hatte in der letzten Phase eine Heldenaktion und kann bei Command nicht helfen.</translation>
    </message>
    <message>
        <source>%1 can assist Tactics only in the first phase.</source>
        <translation>%1 kann bei Tactics nur in der ersten Phase helfen.</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>Erlittener Schaden</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Morale tests failed</source>
        <translation>Misslungene Moralproben</translation>
    </message>
    <message>
        <source>Times pushed on</source>
        <translation>Wie oft angetrieben</translation>
    </message>
    <message>
        <source>Phases left of a push</source>
        <translation>Restphasen des Antreibens</translation>
    </message>
    <message>
        <source>−1D on the leaders’ tests</source>
        <translation>−1D auf die Anführerproben</translation>
    </message>
    <message>
        <source>Whereabouts</source>
        <translation>Verbleib</translation>
    </message>
    <message>
        <source>Points for boons</source>
        <translation>Punkte für Vorteile</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Combat defence</source>
        <translation>Kampfverteidigung</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Damage for each degree</source>
        <translation>Schaden je Grad</translation>
    </message>
    <message>
        <source>Attack dice</source>
        <translation>Angriffswürfel</translation>
    </message>
    <message>
        <source>Attack bonus dice</source>
        <translation>Angriffs-Bonuswürfel</translation>
    </message>
    <message>
        <source>Morale dice</source>
        <translation>Moralwürfel</translation>
    </message>
    <message>
        <source>Command dice</source>
        <translation>Command-Würfel</translation>
    </message>
    <message>
        <source>Tactics dice</source>
        <translation>Tactics-Würfel</translation>
    </message>
    <message>
        <source>Damage taken by the hero</source>
        <translation>Schaden des Helden</translation>
    </message>
    <message>
        <source>Damage taken by the horse</source>
        <translation>Schaden des Pferdes</translation>
    </message>
    <message>
        <source>%1 tests Health</source>
        <translation>%1 würfelt auf Health</translation>
    </message>
    <message>
        <source>%1 shrugs off the +1 Ob until nightfall.</source>
        <translation>%1 schüttelt das +1 Ob bis zur Nacht ab.</translation>
    </message>
    <message>
        <source>%1 ignores one lost die until nightfall.</source>
        <translation>%1 ignoriert bis zur Nacht einen verlorenen Würfel.</translation>
    </message>
    <message>
        <source>%1 spends Fate to shrug off the +1 Ob until nightfall.</source>
        <translation>%1 gibt Fate aus und schüttelt das +1 Ob bis zur Nacht ab.</translation>
    </message>
    <message>
        <source>%1 spends Persona to ignore one lost die until nightfall.</source>
        <translation>%1 gibt Persona aus und ignoriert bis zur Nacht einen verlorenen Würfel.</translation>
    </message>
    <message>
        <source>The pain is too much for %1.</source>
        <translation>Der Schmerz ist zu viel für %1.</translation>
    </message>
    <message>
        <source>%1 is incapacitated, and out of action unless the GM lets them go on.</source>
        <translation>%1 ist außer Gefecht, sofern die SL nicht das Weitermachen erlaubt.</translation>
    </message>
    <message>
        <source>%1 is dying, and lives only by spending a Persona point.</source>
        <translation>%1 liegt im Sterben und überlebt nur für einen Persona-Punkt.</translation>
    </message>
    <message>
        <source>%1 goes on, though incapacitated.</source>
        <translation>%1 macht weiter, obwohl außer Gefecht.</translation>
    </message>
    <message>
        <source>%1 has no wound that this could help with now.</source>
        <translation>%1 hat keine Wunde, bei der das jetzt helfen könnte.</translation>
    </message>
    <message>
        <source>Disciplined</source>
        <translation>Diszipliniert</translation>
    </message>
    <message>
        <source>Mercenary</source>
        <translation>Söldner</translation>
    </message>
    <message>
        <source>%1 starts at %2.</source>
        <translation>%1 beginnt mit %2.</translation>
    </message>
    <message>
        <source>%1 spends %4 to buy, %3 times: %2.</source>
        <translation>%1 gibt %4 aus und kauft %3-mal: %2.</translation>
    </message>
    <message>
        <source>%1 spends %4 to buy: %2.</source>
        <translation>%1 gibt %4 aus und kauft: %2.</translation>
    </message>
    <message>
        <source>Successes to spend</source>
        <translation>Erfolge zum Ausgeben</translation>
    </message>
    <message>
        <source>The hero may fight in front</source>
        <translation>Der Held darf vorn kämpfen</translation>
    </message>
    <message>
        <source>The hero’s CD</source>
        <translation>KV des Helden</translation>
    </message>
    <message>
        <source>The hero’s AR</source>
        <translation>RS des Helden</translation>
    </message>
    <message>
        <source>The horse’s CD</source>
        <translation>KV des Pferdes</translation>
    </message>
    <message>
        <source>The horse’s AR</source>
        <translation>RS des Pferdes</translation>
    </message>
</context>
<context>
    <name>ScaleTool</name>
    <message>
        <source>Now click the other end.</source>
        <translation>Klicke jetzt auf das andere Ende.</translation>
    </message>
    <message>
        <source>Click one end of a distance whose days you know. Routes will then suggest their own.</source>
        <translation>Klicke auf ein Ende einer Strecke, deren Dauer du kennst. Routen schlagen ihre dann selbst vor.</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>Maßstab festlegen</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Festlegen</translation>
    </message>
    <message>
        <source>How long is that distance, on foot and by road?</source>
        <translation>Wie lange dauert diese Strecke zu Fuß auf der Straße?</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Give the routes already drawn their days by this scale</source>
        <translation>Die Dauer vorhandener Routen nach diesem Maßstab setzen</translation>
    </message>
    <message>
        <source>Give the number of days.</source>
        <translation>Gib die Zahl der Tage an.</translation>
    </message>
</context>
<context>
    <name>ScenarioEditor</name>
    <message>
        <source>Phased Assault scenarios</source>
        <translation>Szenarien für Sturm in Phasen</translation>
    </message>
    <message>
        <source>Save and use</source>
        <translation>Speichern und nutzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Heere</translation>
    </message>
    <message>
        <source>Approaches</source>
        <translation>Anmarsch</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modifikatoren</translation>
    </message>
    <message>
        <source>The hero</source>
        <translation>Der Held</translation>
    </message>
    <message>
        <source>Reminders</source>
        <translation>Merkhilfen</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Casualties</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>From nothing</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>Neues Szenario</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>The share of its soldiers that an army loses, in per cent, by its condition at the end. It holds for every scenario.</source>
        <translation>Der Anteil an Soldaten in Prozent, den ein Heer je nach Zustand am Ende verliert. Er gilt für jedes Szenario.</translation>
    </message>
    <message>
        <source>There are none yet. Add one.</source>
        <translation>Noch keine Einträge. Füge einen hinzu.</translation>
    </message>
    <message>
        <source>This campaign has no scenario yet. Start one with New, from nothing or from a template.</source>
        <translation>Diese Kampagne hat noch kein Szenario. Beginne mit „Neu“ eines, leer oder aus einer Vorlage.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Parts of the scenario</source>
        <translation>Teile des Szenarios</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>ScenarioFields</name>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>The attackers</source>
        <translation>Die Angreifer</translation>
    </message>
    <message>
        <source>The defenders</source>
        <translation>Die Verteidiger</translation>
    </message>
    <message>
        <source>±D</source>
        <translation>±D</translation>
    </message>
    <message>
        <source>±B</source>
        <translation>±B</translation>
    </message>
    <message>
        <source>±</source>
        <translation>±</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>When it holds. A last round or phase of 0 leaves it open</source>
        <translation>Wann es gilt. 0 als letzte Runde oder Phase lässt das Ende offen</translation>
    </message>
    <message>
        <source>Rounds from</source>
        <translation>Runden von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Phases from</source>
        <translation>Phasen von</translation>
    </message>
    <message>
        <source>The hero is in front</source>
        <translation>Der Held kämpft vorn</translation>
    </message>
    <message>
        <source>The army is from</source>
        <translation>Zustand des Heeres von</translation>
    </message>
    <message>
        <source>Approach</source>
        <translation>Anmarsch</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Its enemy is from</source>
        <translation>Zustand des Feindes von</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What it is about</source>
        <translation>Worum es geht</translation>
    </message>
    <message>
        <source>It has its own stat blocks. Otherwise each army brings its own</source>
        <translation>Es hat eigene Werteblöcke. Sonst bringt jedes Heer seinen mit</translation>
    </message>
    <message>
        <source>Someone who may fight in front, and is attacked once a round. Leave the name empty for a scenario with no hero.</source>
        <translation>Jemand, der vorn kämpfen kann und einmal je Runde angegriffen wird. Für ein Szenario ohne Helden lass den Namen leer.</translation>
    </message>
    <message>
        <source>What they may do in a round</source>
        <translation>Mögliche Aktionen je Runde</translation>
    </message>
    <message>
        <source>A foe&apos;s Health</source>
        <translation>Gesundheit eines Gegners</translation>
    </message>
    <message>
        <source>Damage to the army for each</source>
        <translation>Schaden am Heer je Gegner</translation>
    </message>
    <message>
        <source>They are attacked at</source>
        <translation>Wird angegriffen mit</translation>
    </message>
    <message>
        <source>Damage a degree</source>
        <translation>Schaden je Grad</translation>
    </message>
    <message>
        <source>Piercing equal to the degrees</source>
        <translation>Durchschlag in Höhe der Grade</translation>
    </message>
    <message>
        <source>The hero rides, and the horse is attacked too</source>
        <translation>Der Held reitet, und auch das Pferd wird angegriffen</translation>
    </message>
    <message>
        <source>Test chance in round 1</source>
        <translation>Zufallswurf in Runde 1</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>TN</source>
        <translation>MW</translation>
    </message>
    <message>
        <source>What an approach does is said by modifiers that hold only for it.</source>
        <translation>Was ein Anmarsch bewirkt, bestimmen Modifikatoren, die nur für ihn gelten.</translation>
    </message>
    <message>
        <source>Attack and damage change</source>
        <translation>Angriff und Schaden gelten für</translation>
    </message>
    <message>
        <source>or in its place</source>
        <translation>oder stattdessen</translation>
    </message>
    <message>
        <source>0 keeps the stat block&apos;s damage.</source>
        <translation>0 behält den Schaden des Werteblocks.</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Was es bewirkt</translation>
    </message>
    <message>
        <source>± attacks a round</source>
        <translation>± Angriffe je Runde</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>± damage</source>
        <translation>± Schaden</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Command</translation>
    </message>
    <message>
        <source>± CD</source>
        <translation>± KV</translation>
    </message>
    <message>
        <source>± AR</source>
        <translation>± RS</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactics</translation>
    </message>
    <message>
        <source>± TN of the leaders&apos; tests</source>
        <translation>± MW der Anführerproben</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>± damage to the hero</source>
        <translation>± Schaden am Helden</translation>
    </message>
    <message>
        <source>Of this and the army&apos;s condition, only the worse penalty to CD or AR counts</source>
        <translation>Von diesem und dem Zustand des Heeres zählt nur der schlimmere Malus auf KV oder RS</translation>
    </message>
    <message>
        <source>What the GM is told</source>
        <translation>Was die SL erfährt</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Only for a hero with this quality</source>
        <translation>Nur für Helden mit dieser Eigenschaft</translation>
    </message>
    <message>
        <source>What makes some of it double, if anything</source>
        <translation>Was einen Teil davon verdoppelt, falls überhaupt</translation>
    </message>
    <message>
        <source>The counters that it moves</source>
        <translation>Die Zähler, die sich ändern</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Verdoppelt</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a counter</source>
        <translation>Neuer Zähler</translation>
    </message>
</context>
<context>
    <name>Scripts</name>
    <message>
        <source>The exchange has begun, and its scripts can no longer be changed.</source>
        <translation>Der Waffengang hat begonnen, und seine Pläne lassen sich nicht mehr ändern.</translation>
    </message>
    <message>
        <source>The script of %1 is locked.</source>
        <translation>Der Plan von %1 steht fest.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>This is all that the players know. Nothing can be changed here.</source>
        <translation>Das ist alles, was die Spieler wissen. Hier lässt sich nichts ändern.</translation>
    </message>
    <message>
        <source>Pick Place, and click where your first town stands. Or drop a picture of your own map here.</source>
        <translation>Wähle „Ort“ und klicke dorthin, wo deine erste Stadt liegt. Oder zieh ein Bild deiner eigenen Karte hierher.</translation>
    </message>
    <message>
        <source>Drag your places from the tray onto the map. Their armies come with them.</source>
        <translation>Zieh deine Orte aus der Ablage auf die Karte. Ihre Heere kommen mit.</translation>
    </message>
    <message>
        <source>Pick Route, and join two places. Armies march along routes.</source>
        <translation>Wähle „Route“ und verbinde zwei Orte. Heere marschieren auf Routen.</translation>
    </message>
    <message>
        <source>Drag the army to a place to march there, or press Enter.</source>
        <translation>Zieh das Heer auf einen Ort, um dorthin zu marschieren, oder drücke Enter.</translation>
    </message>
    <message>
        <source>The players run no faction. To show them their own armies, set “Run by” on a faction’s page.</source>
        <translation>Die Spieler führen keine Fraktion. Damit sie ihre Heere sehen, stelle „Geführt von“ auf der Seite einer Fraktion ein.</translation>
    </message>
</context>
<context>
    <name>SettingsEdits</name>
    <message>
        <source>A calendar needs from 1 to %1 months.</source>
        <translation>Ein Kalender braucht 1 bis %1 Monate.</translation>
    </message>
    <message>
        <source>Every month needs a name.</source>
        <translation>Jeder Monat braucht einen Namen.</translation>
    </message>
    <message>
        <source>%1 needs from 1 to %2 days.</source>
        <translation>%1 braucht 1 bis %2 Tage.</translation>
    </message>
    <message>
        <source>A year is at most %1.</source>
        <translation>Die Jahreszahl ist höchstens %1.</translation>
    </message>
    <message>
        <source>%1: give a number from %2 to %3.</source>
        <translation>%1: Gib eine Zahl von %2 bis %3 an.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
</context>
<context>
    <name>Settlement</name>
    <message>
        <source>The map’s picture is not the file’s.</source>
        <translation>Das Bild der Karte ist nicht das der Datei.</translation>
    </message>
    <message>
        <source>%1 and %2 are on other terms than in the file.</source>
        <translation>%1 und %2 stehen anders zueinander als in der Datei.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Day sight: +%1 Ob to Attack and Flank</source>
        <translation>Tagsicht: +%1 Ob auf Angriff und Flanke</translation>
    </message>
    <message>
        <source>Night sight: +%1 Ob to every action</source>
        <translation>Nachtsicht: +%1 Ob auf jede Aktion</translation>
    </message>
    <message>
        <source>No penalty for the light</source>
        <translation>Kein Malus durch das Licht</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 (+1 Ob)</source>
        <translation>%1 (+1 Ob)</translation>
    </message>
</context>
<context>
    <name>SheetPage</name>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Each row is</source>
        <translation>Jede Zeile ist</translation>
    </message>
    <message>
        <source>A unit</source>
        <translation>Eine Einheit</translation>
    </message>
    <message>
        <source>A leader</source>
        <translation>Ein Anführer</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Überschriften</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>In row %1</source>
        <translation>In Zeile %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more row(s) below these</source>
        <translation>
            <numerusform>%Ln weitere Zeile darunter</numerusform>
            <numerusform>%Ln weitere Zeilen darunter</numerusform>
        </translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>Was Spalte %1 enthält</translation>
    </message>
</context>
<context>
    <name>SheetPages</name>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Army size</source>
        <translation>Heeresgröße</translation>
    </message>
    <message>
        <source>Fortification</source>
        <translation>Befestigung</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Absicht</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Disposition</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Volley %1 · %2</source>
        <translation>Salve %1 · %2</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilung</translation>
    </message>
    <message>
        <source>att.</source>
        <translation>Ang.</translation>
    </message>
    <message>
        <source>def.</source>
        <translation>Abw.</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>Übertrag</translation>
    </message>
    <message>
        <source>+D</source>
        <translation>+D</translation>
    </message>
    <message>
        <source>+Ob</source>
        <translation>+Ob</translation>
    </message>
    <message>
        <source>Exchange %1</source>
        <translation>Waffengang %1</translation>
    </message>
    <message>
        <source>You \ They</source>
        <translation>Du \ Feind</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Std: roll alone. Ob 1: roll alone, for one success less. Vs: a versus test. Auto: no roll is needed. A dash: no roll and no effect. Split is for a Counterattack’s dice. Leaders show their best ability after wounds; * is untrained.</source>
        <translation>Std: allein würfeln. Ob 1: allein, ein Erfolg weniger. Vs: vergleichende Probe. Auto: kein Wurf nötig. Strich: kein Wurf, keine Wirkung. Teilung gilt für die Würfel eines Konters. Bei Anführern steht die beste Fähigkeit nach Wunden; * ist ungeübt.</translation>
    </message>
    <message>
        <source>Scripting sheet</source>
        <translation>Planungsbogen</translation>
    </message>
    <message>
        <source>Pitched Battle</source>
        <translation>Feldschlacht</translation>
    </message>
    <message>
        <source>Script three volleys at a time, in secret</source>
        <translation>Plane verdeckt je drei Salven</translation>
    </message>
    <message>
        <source>All the leaders of %1</source>
        <translation>Alle Anführer von %1</translation>
    </message>
</context>
<context>
    <name>SheetReader</name>
    <message>
        <source>There are no rows to import under the header.</source>
        <translation>Unter der Kopfzeile gibt es keine Zeilen zum Importieren.</translation>
    </message>
    <message>
        <source>There is no column for %1. Say which column holds it, or head one so.</source>
        <translation>Es gibt keine Spalte für %1. Gib an, welche Spalte es enthält, oder überschreibe eine so.</translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>Ausgelassene Spalten: %1.</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put quotes around a cell that holds a comma.</source>
        <translation>Die Zeile hat mehr Zellen als die Kopfzeile. Setze eine Zelle mit Komma in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from 0 to %2.</source>
        <translation>„%1“ ist keine ganze Zahl von 0 bis %2.</translation>
    </message>
    <message>
        <source>Row %1 is left out: “%2”.</source>
        <translation>Zeile %1 wird ausgelassen: „%2“.</translation>
    </message>
    <message>
        <source>The unit has no name.</source>
        <translation>Die Einheit hat keinen Namen.</translation>
    </message>
    <message>
        <source>%1 commands this army already.</source>
        <translation>%1 befehligt dieses Heer bereits.</translation>
    </message>
    <message>
        <source>“%1” is not a troop type, and is taken as “%2”.</source>
        <translation>„%1“ ist kein Truppentyp und gilt als „%2“.</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no.</source>
        <translation>„%1“ ist weder ja noch nein.</translation>
    </message>
    <message>
        <source>The leader has no name.</source>
        <translation>Der Anführer hat keinen Namen.</translation>
    </message>
    <message>
        <source>“%1” is not a rating, such as B4 or G5.</source>
        <translation>„%1“ ist kein Wert wie B4 oder G5.</translation>
    </message>
    <message>
        <source>An ability needs its name at the head of its column.</source>
        <translation>Eine Fähigkeit braucht ihren Namen als Spaltenüberschrift.</translation>
    </message>
    <message>
        <source>Column %1 needs the name of a battle system’s rating at its head, as Armies shows it.</source>
        <translation>Spalte %1 braucht als Überschrift den Namen eines Werts eines Schlachtsystems, wie Heere ihn zeigt.</translation>
    </message>
    <message>
        <source>“%1” is not a pool of dice, such as 4D or 3D+1B.</source>
        <translation>„%1“ ist kein Würfelpool wie 4D oder 3D+1B.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>It is given as %1 already.</source>
        <translation>Er ist schon als %1 angegeben.</translation>
    </message>
</context>
<context>
    <name>SideForecast</name>
    <message>
        <source>Strength lost</source>
        <translation>Stärkeverlust</translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>im Schnitt %1</translation>
    </message>
    <message>
        <source>Never hurt: %1</source>
        <translation>Nie verletzt: %1</translation>
    </message>
    <message>
        <source>These rules put nobody on this side at risk by name.</source>
        <translation>Diese Regeln bringen auf dieser Seite niemanden namentlich in Gefahr.</translation>
    </message>
</context>
<context>
    <name>SideForm</name>
    <message>
        <source>Intent</source>
        <translation>Absicht</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Disposition</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>Carried dice</source>
        <translation>Würfel-Übertrag</translation>
    </message>
    <message>
        <source>Carried Ob</source>
        <translation>Ob-Übertrag</translation>
    </message>
    <message>
        <source>Hesitates</source>
        <translation>Zögert</translation>
    </message>
    <message>
        <source>Walls abandoned</source>
        <translation>Mauern aufgegeben</translation>
    </message>
    <message>
        <source>All fresh again</source>
        <translation>Alle wieder frisch</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Wunden</translation>
    </message>
    <message>
        <source>%1: %2 wounds</source>
        <translation>%1: Wunden (%2)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>For your log. The players see the change, but not the reason</source>
        <translation>Für dein Protokoll. Die Spieler sehen die Änderung, aber nicht den Grund</translation>
    </message>
    <message>
        <source>For the log, which the players can read</source>
        <translation>Fürs Protokoll, das die Spieler lesen können</translation>
    </message>
    <message>
        <source>Say what happens, or change something.</source>
        <translation>Sag, was geschieht, oder ändere etwas.</translation>
    </message>
</context>
<context>
    <name>SideSummary</name>
    <message>
        <source>%1 +%2 Ob</source>
        <translation>%1 +%2 Ob</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Auf Papier</translation>
    </message>
    <message>
        <source>Will hesitate</source>
        <translation>Wird zögern</translation>
    </message>
    <message>
        <source>Drop a card</source>
        <translation>Karte ablegen</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>Drag it to another volley to swap, or away to take it back.</source>
        <translation>Zieh sie zum Tauschen auf eine andere Salve, oder weg, um sie zurückzunehmen.</translation>
    </message>
    <message>
        <source>Hesitates</source>
        <translation>Zögert</translation>
    </message>
    <message>
        <source>+%1D next action</source>
        <translation>+%1D nächste Aktion</translation>
    </message>
    <message>
        <source>Used up by the next action, rolled or not.</source>
        <translation>Die nächste Aktion verbraucht es, ob gewürfelt oder nicht.</translation>
    </message>
    <message>
        <source>+%1 Ob next action</source>
        <translation>+%1 Ob nächste Aktion</translation>
    </message>
    <message>
        <source>The enemy&apos;s objective: a Retreat concedes the battle.</source>
        <translation>Das Ziel des Feindes: Ein Rückzug gibt die Schlacht auf.</translation>
    </message>
    <message>
        <source>Walls abandoned</source>
        <translation>Mauern aufgegeben</translation>
    </message>
    <message>
        <source>Walls %1/%2</source>
        <translation>Mauern %1/%2</translation>
    </message>
    <message>
        <source>Incapacitated. The GM may let them go on.</source>
        <translation>Außer Gefecht. Die SL kann das Weitermachen erlauben.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Ignored until nightfall.</source>
        <translation>Bis zur Nacht ignoriert.</translation>
    </message>
    <message>
        <source>%1: %2 fresh</source>
        <translation>%1: %2 frisch</translation>
    </message>
    <message>
        <source>%1: tired</source>
        <translation>%1: müde</translation>
    </message>
    <message>
        <source>%1 fielded once in this exchange (+1 Ob), and %2 twice (+2 Ob).</source>
        <translation>%1 in diesem Waffengang einmal eingesetzt (+1 Ob), %2 zweimal (+2 Ob).</translation>
    </message>
</context>
<context>
    <name>Sieges</name>
    <message>
        <source>%1 must stand before a place to besiege it.</source>
        <translation>%1 muss vor einem Ort stehen, um ihn zu belagern.</translation>
    </message>
    <message>
        <source>%1 is not at war with whoever holds %2.</source>
        <translation>%1 ist nicht im Krieg mit dem, der %2 hält.</translation>
    </message>
    <message>
        <source>%1 has no walls to besiege. Fight for it, or take it.</source>
        <translation>%1 hat keine Mauern zum Belagern. Kämpfe um den Ort oder nimm ihn ein.</translation>
    </message>
    <message>
        <source>%1 has no soldiers fit to keep up a siege.</source>
        <translation>%1 hat keine kampffähigen Soldaten für eine Belagerung.</translation>
    </message>
    <message>
        <source>An enemy of %1 is besieging %2 already.</source>
        <translation>Ein Feind von %1 belagert %2 bereits.</translation>
    </message>
    <message>
        <source>New siege lines must be stronger than %1, and at most %2.</source>
        <translation>Ein neuer Belagerungsring muss stärker als %1 sein, und höchstens %2.</translation>
    </message>
    <message>
        <source>Siege lines have a strength from 0 to %1.</source>
        <translation>Ein Belagerungsring hat eine Stärke von 0 bis %1.</translation>
    </message>
</context>
<context>
    <name>Split</name>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>Hälfte</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>A garrison from %1</source>
        <translation>Eine Garnison aus %1</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>%1 teilen</translation>
    </message>
    <message>
        <source>Leave the garrison</source>
        <translation>Garnison zurücklassen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Say who goes. They take their share of the wounded and of the supplies.</source>
        <translation>Bestimme, wer geht. Sie nehmen ihren Anteil an Verwundeten und Proviant mit.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>One is made if you give none</source>
        <translation>Ohne Angabe wird einer gebildet</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Anführer</translation>
    </message>
</context>
<context>
    <name>Splitter</name>
    <message>
        <source>A quotation mark is opened and never closed.</source>
        <translation>Ein Anführungszeichen wird geöffnet und nie geschlossen.</translation>
    </message>
    <message>
        <source>The sheet is larger than the limit of %1.</source>
        <translation>Die Tabelle ist größer als die erlaubten %1.</translation>
    </message>
    <message>
        <source>This is not text in UTF-8. In your spreadsheet, use Save As and choose “CSV UTF-8”, or copy the cells and paste them into War Table.</source>
        <translation>Dies ist kein Text in UTF-8. Wähle in deiner Tabellenkalkulation „Speichern unter“ und „CSV UTF-8“, oder kopiere die Zellen und füge sie in War Table ein.</translation>
    </message>
    <message>
        <source>The cell is longer than the limit of %1 characters.</source>
        <translation>Die Zelle ist länger als die erlaubten %1 Zeichen.</translation>
    </message>
    <message>
        <source>The sheet is wider than the limit of %1 columns.</source>
        <translation>Die Tabelle ist breiter als die erlaubten %1 Spalten.</translation>
    </message>
    <message>
        <source>The sheet is longer than the limit of %1 rows.</source>
        <translation>Die Tabelle ist länger als die erlaubten %1 Zeilen.</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>There is nothing in it.</source>
        <translation>Es steht nichts darin.</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>Will hesitate</source>
        <translation>Wird zögern</translation>
    </message>
    <message>
        <source>Drop a card</source>
        <translation>Karte ablegen</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Auf Papier</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Geschlagen</translation>
    </message>
    <message>
        <source>Hesitates</source>
        <translation>Zögert</translation>
    </message>
    <message>
        <source>Tired</source>
        <translation>Ermüdet</translation>
    </message>
    <message>
        <source>Started at %1</source>
        <translation>Begann mit %1</translation>
    </message>
    <message>
        <source>Position +%1</source>
        <translation>Position +%1</translation>
    </message>
    <message>
        <source>Losses come off this first.</source>
        <translation>Verluste gehen zuerst hiervon ab.</translation>
    </message>
    <message>
        <source>Fortification %1</source>
        <translation>Befestigung %1</translation>
    </message>
    <message>
        <source>Added to the Ob of a Charge or a shot against it.</source>
        <translation>Erhöht das Ob eines Ansturms oder Schusses gegen sie.</translation>
    </message>
    <message>
        <source>+%1D next action</source>
        <translation>+%1D nächste Aktion</translation>
    </message>
    <message>
        <source>+%1D next Charge</source>
        <translation>+%1D nächster Ansturm</translation>
    </message>
    <message>
        <source>+%1D next Advance</source>
        <translation>+%1D nächstes Vorrücken</translation>
    </message>
    <message>
        <source>+%1D next strike or shot</source>
        <translation>+%1D nächster Hieb oder Schuss</translation>
    </message>
    <message>
        <source>+%1 Ob next action</source>
        <translation>+%1 Ob nächste Aktion</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>In the open</source>
        <translation>Im Freien</translation>
    </message>
</context>
<context>
    <name>StepFields</name>
    <message>
        <source>%1 carries its Momentum on</source>
        <translation>%1 behält den Schwung</translation>
    </message>
    <message>
        <source>It surrenders, rather than leave the field</source>
        <translation>Es ergibt sich, statt das Feld zu verlassen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Command</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactics</translation>
    </message>
    <message>
        <source>%1 assists</source>
        <translation>%1 hilft</translation>
    </message>
    <message>
        <source>Warfare tests, for the battle</source>
        <translation>Warfare-Proben, für die Schlacht</translation>
    </message>
    <message>
        <source>Defence, for this phase</source>
        <translation>Verteidigung, für diese Phase</translation>
    </message>
    <message>
        <source>Attacks, for this phase</source>
        <translation>Angriffe, für diese Phase</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 fights in front</source>
        <translation>%1 kämpft vorn</translation>
    </message>
    <message>
        <source>Foes defeated</source>
        <translation>Besiegte Gegner</translation>
    </message>
    <message>
        <source>A foe has Health %1, CD %2 and AR %3, before the ground.</source>
        <translation>Ein Gegner hat Gesundheit %1, KV %2 und RS %3, ohne Gelände.</translation>
    </message>
    <message>
        <source>Any injury, for the log</source>
        <translation>Etwaige Verletzung, fürs Protokoll</translation>
    </message>
    <message>
        <source>%1 takes a hero action</source>
        <translation>%1 nutzt eine Heldenaktion</translation>
    </message>
    <message>
        <source>%1 is annihilated</source>
        <translation>%1 ist vernichtet</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 ist größer als die erlaubten %2.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>Its undo history cannot be read.</source>
        <translation>Ihr Änderungsverlauf lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>A row of %1 belongs to nothing.</source>
        <translation>Eine Zeile von %1 gehört zu nichts.</translation>
    </message>
    <message>
        <source>%1 has no room for more pictures.</source>
        <translation>%1 hat keinen Platz für weitere Bilder.</translation>
    </message>
</context>
<context>
    <name>Subjects</name>
    <message>
        <source>Army</source>
        <translation>Heer</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Prisoners</source>
        <translation>Gefangene</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>Supplies</name>
    <message>
        <source>Give a number of days from 0 to %1.</source>
        <translation>Gib eine Zahl von 0 bis %1 Tagen an.</translation>
    </message>
    <message>
        <source>Needs no supply</source>
        <translation>Braucht keine Versorgung</translation>
    </message>
    <message>
        <source>Fed by %1</source>
        <translation>Versorgt von %1</translation>
    </message>
    <message>
        <source>Fed by a supply line from %1</source>
        <translation>Über eine Nachschublinie aus %1 versorgt</translation>
    </message>
    <message numerus="yes">
        <source>Hungry for %n day(s)</source>
        <translation>
            <numerusform>Hungert seit %n Tag</numerusform>
            <numerusform>Hungert seit %n Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Living on the stores of %1</source>
        <translation>Lebt von den Vorräten von %1</translation>
    </message>
    <message>
        <source>Living on its baggage and on forage</source>
        <translation>Lebt vom Tross und vom Furagieren</translation>
    </message>
</context>
<context>
    <name>Systems</name>
    <message>
        <source>&quot;%1&quot; is not a battle system. The systems are: %2</source>
        <translation>„%1“ ist kein Schlachtsystem. Es gibt: %2</translation>
    </message>
</context>
<context>
    <name>TakingBack</name>
    <message>
        <source>%1: no longer held (%2), and that stands.</source>
        <translation>%1: nicht mehr in Gefangenschaft (%2), und dabei bleibt es.</translation>
    </message>
    <message>
        <source>%1 of %2 is gone, so its losses stand.</source>
        <translation>%1 von %2 gibt es nicht mehr, also bleiben die Verluste bestehen.</translation>
    </message>
    <message>
        <source>%1 of %2 has been merged or removed since. Its losses come back as a unit of their own.</source>
        <translation>%1 von %2 wurde inzwischen vereint oder entfernt. Die Verluste kehren als eigene Einheit zurück.</translation>
    </message>
    <message>
        <source>The ground that %1 fought on is gone from the map, so it stays where it is.</source>
        <translation>Das Gelände, auf dem %1 kämpfte, ist nicht mehr auf der Karte, also bleibt das Heer, wo es ist.</translation>
    </message>
    <message>
        <source>%1 has marched since, and is brought back to the field.</source>
        <translation>%1 ist inzwischen marschiert und wird aufs Schlachtfeld zurückgeholt.</translation>
    </message>
    <message>
        <source>%1 has been removed from the campaign.</source>
        <translation>%1 wurde aus der Kampagne entfernt.</translation>
    </message>
    <message>
        <source>%1 has joined %2 since, and stays there.</source>
        <translation>%1 ist inzwischen zu %2 gestoßen und bleibt dort.</translation>
    </message>
    <message>
        <source>%1 has changed hands again since, and keeps its present holder.</source>
        <translation>%1 hat inzwischen erneut den Besitzer gewechselt und behält den jetzigen.</translation>
    </message>
    <message>
        <source>The walls of %1 have changed since, and stay as they are.</source>
        <translation>Die Mauern von %1 haben sich inzwischen geändert und bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>%1: freed when %2 fell, and that stands.</source>
        <translation>%1: befreit, als %2 fiel, und dabei bleibt es.</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Cadre, cell</source>
        <translation>Kader, Zelle</translation>
    </message>
    <message>
        <source>Squad, crew</source>
        <translation>Trupp, Mannschaft</translation>
    </message>
    <message>
        <source>Section, patrol</source>
        <translation>Gruppe, Patrouille</translation>
    </message>
    <message>
        <source>Platoon, troop</source>
        <translation>Zug, Schar</translation>
    </message>
    <message>
        <source>Company, battery</source>
        <translation>Kompanie, Batterie</translation>
    </message>
    <message>
        <source>Battalion, cohort</source>
        <translation>Bataillon, Kohorte</translation>
    </message>
    <message>
        <source>Regiment, host</source>
        <translation>Regiment, Heerschar</translation>
    </message>
    <message>
        <source>Brigade, contingent</source>
        <translation>Brigade, Kontingent</translation>
    </message>
    <message>
        <source>Division, legion</source>
        <translation>Division, Legion</translation>
    </message>
    <message>
        <source>Field army, corps</source>
        <translation>Feldarmee, Korps</translation>
    </message>
    <message>
        <source>Army, flight</source>
        <translation>Armee, Heerzug</translation>
    </message>
    <message>
        <source>Army group, front</source>
        <translation>Heeresgruppe, Front</translation>
    </message>
    <message>
        <source>Region, theatre</source>
        <translation>Region, Kriegsschauplatz</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>Größe %1</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Offenes Gelände</translation>
    </message>
    <message>
        <source>Fences, barricades</source>
        <translation>Zäune, Barrikaden</translation>
    </message>
    <message>
        <source>Dry-stone walls, abatis</source>
        <translation>Trockenmauern, Verhaue</translation>
    </message>
    <message>
        <source>Palisades, stockades</source>
        <translation>Palisaden, Pfahlwerk</translation>
    </message>
    <message>
        <source>Dugouts, trenches</source>
        <translation>Unterstände, Gräben</translation>
    </message>
    <message>
        <source>Hewn-brick walls</source>
        <translation>Quadermauern</translation>
    </message>
    <message>
        <source>Watchtower, turret, blockhouse</source>
        <translation>Wachturm, Türmchen, Blockhaus</translation>
    </message>
    <message>
        <source>Bastion, bulwark, city walls</source>
        <translation>Bastion, Bollwerk, Stadtmauer</translation>
    </message>
    <message>
        <source>Keep, motte and bailey, moat</source>
        <translation>Bergfried, Motte, Burggraben</translation>
    </message>
    <message>
        <source>Citadel, fortress, redoubt</source>
        <translation>Zitadelle, Festung, Redoute</translation>
    </message>
    <message>
        <source>Promontory fort, castle, donjon</source>
        <translation>Spornburg, Burg, Donjon</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Fußvolk</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Reiterei</translation>
    </message>
    <message>
        <source>Chariots</source>
        <translation>Streitwagen</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Fahrzeuge</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>Any light</source>
        <translation>Jedes Licht</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Captive</source>
        <translation>Gefangen</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Tot</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Ausgewogen</translation>
    </message>
    <message>
        <source>Rash</source>
        <translation>Ungestüm</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>Vorsichtig</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Listig</translation>
    </message>
    <message>
        <source>superficial</source>
        <translation>oberflächlich</translation>
    </message>
    <message>
        <source>light</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>midi</source>
        <translation>mittelschwer</translation>
    </message>
    <message>
        <source>severe</source>
        <translation>schwer</translation>
    </message>
    <message>
        <source>traumatic</source>
        <translation>traumatisch</translation>
    </message>
    <message>
        <source>mortal</source>
        <translation>tödlich</translation>
    </message>
    <message>
        <source>routine</source>
        <translation>Routine</translation>
    </message>
    <message>
        <source>difficult</source>
        <translation>schwierig</translation>
    </message>
    <message>
        <source>challenging</source>
        <translation>herausfordernd</translation>
    </message>
    <message>
        <source>formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>mounted</source>
        <translation>beritten</translation>
    </message>
    <message>
        <source>explosives</source>
        <translation>Sprengstoff</translation>
    </message>
    <message>
        <source>war-sorcery</source>
        <translation>Kriegsmagie</translation>
    </message>
    <message>
        <source>shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>armour</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>skirmish</source>
        <translation>Plänkeln</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>no dice</source>
        <translation>keine Würfel</translation>
    </message>
    <message>
        <source>%1D</source>
        <translation>%1D</translation>
    </message>
    <message>
        <source>%1 Ob</source>
        <translation>%1 Ob</translation>
    </message>
</context>
<context>
    <name>TestDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Zauber</translation>
    </message>
    <message>
        <source>Name a spell, summoning or miracle to cast in place of the Ritual</source>
        <translation>Nenne einen Zauber, eine Beschwörung oder ein Wunder anstelle des Rituals</translation>
    </message>
    <message>
        <source>Ob</source>
        <translation>Ob</translation>
    </message>
    <message>
        <source>± dice</source>
        <translation>± Würfel</translation>
    </message>
    <message>
        <source>± Ob</source>
        <translation>± Ob</translation>
    </message>
    <message>
        <source>Ease the light by</source>
        <translation>Lichtmalus mildern um</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>The reason, for the log</source>
        <translation>Der Grund, fürs Protokoll</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Eingriff</translation>
    </message>
    <message>
        <source>An override needs a reason, for the log.</source>
        <translation>Ein Eingriff braucht einen Grund, fürs Protokoll.</translation>
    </message>
    <message>
        <source>%1 tests Steel</source>
        <translation>%1 würfelt Steel</translation>
    </message>
</context>
<context>
    <name>TestWords</name>
    <message>
        <source>A die succeeds on %1 or more.</source>
        <translation>Ein Würfel hat ab %1 Erfolg.</translation>
    </message>
    <message>
        <source>%1, open-ended</source>
        <translation>%1, offen</translation>
    </message>
    <message>
        <source>Each 6 adds a die.</source>
        <translation>Jede 6 bringt einen weiteren Würfel.</translation>
    </message>
    <message>
        <source>untrained</source>
        <translation>ungeübt</translation>
    </message>
    <message>
        <source>The base Ob is doubled.</source>
        <translation>Das Grund-Ob wird verdoppelt.</translation>
    </message>
    <message>
        <source>Successes are halved, rounding down.</source>
        <translation>Die Erfolge werden halbiert und abgerundet.</translation>
    </message>
    <message>
        <source>wounds</source>
        <translation>Wunden</translation>
    </message>
    <message>
        <source>Wounds come off the exponent.</source>
        <translation>Wunden gehen vom Exponenten ab.</translation>
    </message>
    <message>
        <source>FoRK (%1)</source>
        <translation>FoRK (%1)</translation>
    </message>
    <message>
        <source>+1D each, or +2D from exponent 7.</source>
        <translation>Je +1D, ab Exponent 7 +2D.</translation>
    </message>
    <message>
        <source>help (%1)</source>
        <translation>Hilfe (%1)</translation>
    </message>
    <message>
        <source>+1D each, or +2D from exponent 5.</source>
        <translation>Je +1D, ab Exponent 5 +2D.</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>+1D for each point.</source>
        <translation>+1D je Punkt.</translation>
    </message>
    <message>
        <source>Deeds</source>
        <translation>Deeds</translation>
    </message>
    <message>
        <source>Each point adds the exponent again.</source>
        <translation>Jeder Punkt addiert den Exponenten noch einmal.</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Other FoRKs, help and artha.</source>
        <translation>Weitere FoRKs, Hilfe und Artha.</translation>
    </message>
    <message>
        <source>%1 (untrained)</source>
        <translation>%1 (ungeübt)</translation>
    </message>
</context>
<context>
    <name>Tracer</name>
    <message>
        <source>Its outlines have more than the limit of %1 points.</source>
        <translation>Die Umrisse haben mehr als die erlaubten %1 Punkte.</translation>
    </message>
    <message>
        <source>The picture is damaged: %1</source>
        <translation>Das Bild ist beschädigt: %1</translation>
    </message>
    <message>
        <source>The picture shows no coast.</source>
        <translation>Das Bild zeigt keine Küste.</translation>
    </message>
</context>
<context>
    <name>Tracks</name>
    <message>
        <source>Leaders</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>Vorteile</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>×3: %1</source>
        <translation>×3: %1</translation>
    </message>
    <message numerus="yes">
        <source>Pushed on for %n phase(s)</source>
        <translation>
            <numerusform>Für %n Phase angetrieben</numerusform>
            <numerusform>Für %n Phasen angetrieben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 damage against Health %3. %4.</source>
        <translation>%1: %2 Schaden bei Gesundheit %3. %4.</translation>
    </message>
    <message>
        <source>%1 damage of %2</source>
        <translation>%1 Schaden von %2</translation>
    </message>
</context>
<context>
    <name>Treasury</name>
    <message>
        <source>One line of the ledger holds at most %1 dice.</source>
        <translation>Ein Posten im Register fasst höchstens %1 Würfel.</translation>
    </message>
    <message>
        <source>Give the Funds dice that were gained, or with a minus those that were spent.</source>
        <translation>Gib die erhaltenen Geldwürfel an, oder mit Minus die ausgegebenen.</translation>
    </message>
    <message>
        <source>New counter</source>
        <translation>Neuer Zähler</translation>
    </message>
    <message>
        <source>%1 needs a name.</source>
        <translation>%1 braucht einen Namen.</translation>
    </message>
</context>
<context>
    <name>Trials</name>
    <message>
        <source>Give from 0 to %1 successes, and from 0 to %2 extra dice.</source>
        <translation>Gib 0 bis %1 Erfolge und 0 bis %2 Zusatzwürfel an.</translation>
    </message>
    <message>
        <source>A test can take %1 Persona and %2 Deeds points, and no more.</source>
        <translation>Eine Probe verträgt höchstens %1 Persona- und %2 Deeds-Punkte.</translation>
    </message>
</context>
<context>
    <name>TroopTypes</name>
    <message>
        <source>Foot</source>
        <translation>Fußvolk</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Aufgebot</translation>
    </message>
    <message>
        <source>Heavy foot</source>
        <translation>Schweres Fußvolk</translation>
    </message>
    <message>
        <source>Skirmishers</source>
        <translation>Plänkler</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>Heavy horse</source>
        <translation>Schwere Reiter</translation>
    </message>
    <message>
        <source>Light horse</source>
        <translation>Leichte Reiter</translation>
    </message>
    <message>
        <source>Chariots</source>
        <translation>Streitwagen</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Kriegsgerät</translation>
    </message>
</context>
<context>
    <name>TroopsDialog</name>
    <message>
        <source>The troops of %1</source>
        <translation>Die Truppen von %1</translation>
    </message>
    <message>
        <source>Field them</source>
        <translation>Einsetzen</translation>
    </message>
    <message>
        <source>Unit bonus: %1. Type fewer soldiers for a detachment, and keep the rest fresh.</source>
        <translation>Einheitenbonus: %1. Trage für eine Abteilung weniger Soldaten ein, dann bleibt der Rest frisch.</translation>
    </message>
    <message>
        <source>Whole army</source>
        <translation>Ganzes Heer</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Soldiers from %1</source>
        <translation>Soldaten aus %1</translation>
    </message>
    <message>
        <source>of %1, %2 fresh</source>
        <translation>von %1, %2 frisch</translation>
    </message>
    <message>
        <source>monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>sight: %1</source>
        <translation>Sicht: %1</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>Größe %1</translation>
    </message>
    <message>
        <source>%1: rolls %2</source>
        <translation>%1: würfelt %2</translation>
    </message>
</context>
<context>
    <name>Umpire</name>
    <message>
        <source>“%1” is closed. Reopen it to change it.</source>
        <translation>„%1“ ist abgeschlossen. Öffne die Schlacht wieder, um sie zu ändern.</translation>
    </message>
    <message>
        <source>The sides have mustered. Use an override, or retake from the muster.</source>
        <translation>Die Seiten sind gemustert. Nutze einen Eingriff oder spiele ab der Musterung neu.</translation>
    </message>
    <message>
        <source>%1 needs a card for each volley before its script is locked.</source>
        <translation>%1 braucht für jede Salve eine Karte, bevor der Plan festgelegt wird.</translation>
    </message>
    <message>
        <source>Both scripts must be locked before a volley is revealed.</source>
        <translation>Beide Pläne müssen feststehen, bevor eine Salve aufgedeckt wird.</translation>
    </message>
    <message>
        <source>No volley is revealed.</source>
        <translation>Keine Salve ist aufgedeckt.</translation>
    </message>
    <message>
        <source>The dice of %1 have been rolled. Undo the roll to change its order.</source>
        <translation>Die Würfel von %1 sind gefallen. Mach den Wurf rückgängig, um den Befehl zu ändern.</translation>
    </message>
    <message>
        <source>An override needs a reason, for the log.</source>
        <translation>Ein Eingriff braucht einen Grund, fürs Protokoll.</translation>
    </message>
    <message>
        <source>Volley %1 has not been fought.</source>
        <translation>Salve %1 wurde noch nicht ausgefochten.</translation>
    </message>
    <message>
        <source>That volley can no longer be scripted.</source>
        <translation>Diese Salve lässt sich nicht mehr planen.</translation>
    </message>
    <message>
        <source>The script of %1 is locked.</source>
        <translation>Der Plan von %1 steht fest.</translation>
    </message>
    <message>
        <source>Neither side could finish it.</source>
        <translation>Keine Seite konnte sie entscheiden.</translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Heere</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Schlachten</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Chronik</translation>
    </message>
</context>
<context>
    <name>VolleyFields</name>
    <message>
        <source>The winner of contact offers no battle</source>
        <translation>Der Sieger des Kontakts bietet keine Schlacht an</translation>
    </message>
    <message>
        <source>Contact goes to</source>
        <translation>Der Kontakt geht an</translation>
    </message>
    <message>
        <source>The winner of a versus test</source>
        <translation>Den Sieger der Probe</translation>
    </message>
    <message>
        <source>Enter its results…</source>
        <translation>Folgen eintragen…</translation>
    </message>
    <message>
        <source>What happened, for the log</source>
        <translation>Was geschah, fürs Protokoll</translation>
    </message>
    <message>
        <source>Whoever is free</source>
        <translation>Wer frei ist</translation>
    </message>
    <message>
        <source>%1 faces</source>
        <translation>Gegner von %1</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>The card of %1</source>
        <translation>Die Karte von %1</translation>
    </message>
    <message>
        <source>No position</source>
        <translation>Keine Position</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 advances on</source>
        <translation>%1 rückt vor auf</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %n success(es) left</source>
        <translation>
            <numerusform>%1: %2 von %n Erfolg übrig</numerusform>
            <numerusform>%1: %2 von %n Erfolgen übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>One fewer: %1</source>
        <translation>Eins weniger: %1</translation>
    </message>
    <message>
        <source>One more: %1</source>
        <translation>Eins mehr: %1</translation>
    </message>
    <message>
        <source>%1s</source>
        <translation>%1E</translation>
    </message>
    <message>
        <source>No wound</source>
        <translation>Keine Wunde</translation>
    </message>
    <message>
        <source>Its wound</source>
        <translation>Die Wunde</translation>
    </message>
    <message>
        <source>If it hits…</source>
        <translation>Bei Treffer…</translation>
    </message>
    <message>
        <source>Shot %1 at</source>
        <translation>Schuss %1 auf</translation>
    </message>
</context>
<context>
    <name>WarCouncil</name>
    <message>
        <source>“%1” is over.</source>
        <translation>„%1“ ist vorbei.</translation>
    </message>
</context>
<context>
    <name>WarFields</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Wounded back by %1</source>
        <translation>Verwundete zurück bis %1</translation>
    </message>
    <message>
        <source>The next return on %1, if the army is fed.</source>
        <translation>Die nächsten kehren am %1 zurück, wenn das Heer versorgt ist.</translation>
    </message>
    <message>
        <source>Taken from its disposition at the muster.</source>
        <translation>Geht bei der Musterung von der Disposition ab.</translation>
    </message>
    <message>
        <source>Supplies, days</source>
        <translation>Proviant, Tage</translation>
    </message>
    <message>
        <source>To the players</source>
        <translation>Für die Spieler</translation>
    </message>
    <message>
        <source>Walls as built</source>
        <translation>Mauern, erbaut</translation>
    </message>
    <message>
        <source>As they stand</source>
        <translation>Derzeit</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Whole, at strength %1</source>
        <translation>Intakt, Stärke %1</translation>
    </message>
    <message>
        <source>Damaged: %1 of %2</source>
        <translation>Beschädigt: %1 von %2</translation>
    </message>
    <message>
        <source>Stores, days</source>
        <translation>Vorräte, Tage</translation>
    </message>
    <message>
        <source>When full</source>
        <translation>Wenn voll</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Vorräte</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln day(s)</source>
        <translation>
            <numerusform>%1 von %Ln Tag</numerusform>
            <numerusform>%1 von %Ln Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 disposition</source>
        <translation>%1: %2 Disposition</translation>
    </message>
</context>
<context>
    <name>WarRulesDialog</name>
    <message>
        <source>The numbers of the war</source>
        <translation>Die Zahlen des Krieges</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>They hold from today on. Each one’s tooltip gives the standard.</source>
        <translation>Sie gelten ab heute. Der Tooltip nennt jeweils den Standard.</translation>
    </message>
    <message>
        <source>New battles are fought as</source>
        <translation>System für neue Schlachten</translation>
    </message>
    <message>
        <source>Standard numbers</source>
        <translation>Standardwerte</translation>
    </message>
    <message>
        <source>Standard: %1</source>
        <translation>Standard: %1</translation>
    </message>
</context>
<context>
    <name>WarTest</name>
    <message>
        <source>%1 %2 against Ob %3</source>
        <translation>%1 %2 gegen Ob %3</translation>
    </message>
    <message>
        <source>open-ended</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>untrained, so the Ob is doubled</source>
        <translation>ungeübt, daher doppeltes Ob</translation>
    </message>
    <message>
        <source>after %1D for wounds</source>
        <translation>nach %1D für Wunden</translation>
    </message>
    <message>
        <source>Settle the test</source>
        <translation>Probe auswerten</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>%1 rolls. Type the successes, or leave them out for the program to roll.</source>
        <translation>%1 würfelt. Trage die Erfolge ein oder lass sie weg, dann würfelt das Programm.</translation>
    </message>
    <message>
        <source>%1, to be remembered</source>
        <translation>%1, wird gespeichert</translation>
    </message>
    <message>
        <source>FoRKs and help, in dice</source>
        <translation>FoRKs und Hilfe, in Würfeln</translation>
    </message>
    <message>
        <source>Persona points</source>
        <translation>Persona-Punkte</translation>
    </message>
    <message>
        <source>Deeds points, to double the exponent</source>
        <translation>Deeds-Punkte, um den Exponenten zu verdoppeln</translation>
    </message>
    <message>
        <source>Spend a Fate point</source>
        <translation>Einen Fate-Punkt ausgeben</translation>
    </message>
    <message>
        <source>If the program rolls, it is spent only on a failure that it could change.</source>
        <translation>Würfelt das Programm, wird er nur für einen Fehlschlag ausgegeben, den er ändern könnte.</translation>
    </message>
</context>
<context>
    <name>WarTies</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>hardship (%1)</source>
        <translation>Entbehrung (%1)</translation>
    </message>
</context>
<context>
    <name>Whereabouts</name>
    <message>
        <source>%1 is still in “%2”. Close that battle first.</source>
        <translation>%1 steht noch in „%2“. Schließe diese Schlacht zuerst ab.</translation>
    </message>
    <message>
        <source>On a forced march to %1</source>
        <translation>Im Eilmarsch nach %1</translation>
    </message>
    <message>
        <source>Marching to %1</source>
        <translation>Auf dem Marsch nach %1</translation>
    </message>
    <message>
        <source>Between %1 and %2</source>
        <translation>Zwischen %1 und %2</translation>
    </message>
    <message>
        <source>Not on the map</source>
        <translation>Nicht auf der Karte</translation>
    </message>
    <message>
        <source>Besieged in %1</source>
        <translation>In %1 belagert</translation>
    </message>
    <message>
        <source>Garrison of %1</source>
        <translation>Garnison von %1</translation>
    </message>
    <message>
        <source>Besieging %1</source>
        <translation>Belagert %1</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Bei %1</translation>
    </message>
</context>
<context>
    <name>WholeForecast</name>
    <message>
        <source>%1: usually %2, and from %3 to %4 in nine battles of ten</source>
        <translation>%1: meist %2, und in neun von zehn Schlachten %3 bis %4</translation>
    </message>
    <message>
        <source>%1 battles of %2, so each chance of winning is within %3 points, 19 times in 20.</source>
        <translation>%1 Schlachten (%2); jede Siegchance stimmt also in 19 von 20 Fällen auf %3 Punkte genau.</translation>
    </message>
    <message>
        <source>Stopped unfinished: %1.</source>
        <translation>Unbeendet abgebrochen: %1.</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 hesitates.</source>
        <translation>%1 zögert.</translation>
    </message>
    <message>
        <source>%1&apos;s %2 is not rolled.</source>
        <translation>%2 von %1 wird nicht gewürfelt.</translation>
    </message>
    <message>
        <source>%1 withdraws unopposed.</source>
        <translation>%1 zieht ungehindert ab.</translation>
    </message>
    <message>
        <source>%1 strikes for its net less 1.</source>
        <translation>%1 trifft mit dem Netto minus 1.</translation>
    </message>
    <message>
        <source>%1 may repair its walls.</source>
        <translation>%1 darf die Mauern ausbessern.</translation>
    </message>
    <message>
        <source>%1 coerces at a fixed Ob.</source>
        <translation>%1 übt Zwang gegen ein festes Ob aus.</translation>
    </message>
    <message>
        <source>%1&apos;s Ritual is rolled last.</source>
        <translation>Das Ritual von %1 wird zuletzt gewürfelt.</translation>
    </message>
    <message>
        <source>%1 strikes for its whole net.</source>
        <translation>%1 trifft mit dem vollen Netto.</translation>
    </message>
    <message>
        <source>A versus test against the defence pool. %3&apos;s attack pool lands only if that pool wins.</source>
        <translation>Vergleichende Probe gegen den Abwehrpool. Der Angriffspool von %3 trifft nur, wenn jener gewinnt.</translation>
    </message>
    <message>
        <source>A versus test against the defence pool. %3&apos;s attack pool lands whoever wins.</source>
        <translation>Vergleichende Probe gegen den Abwehrpool. Der Angriffspool von %3 trifft in jedem Fall.</translation>
    </message>
    <message>
        <source>A versus test. If the Flank wins, it deals its whole net.</source>
        <translation>Vergleichende Probe. Gewinnt die Flanke, trifft sie mit dem vollen Netto.</translation>
    </message>
    <message>
        <source>A versus test. The Retreat must beat the Defend.</source>
        <translation>Vergleichende Probe. Der Rückzug muss die Abwehr übertreffen.</translation>
    </message>
    <message>
        <source>A versus test. The Retreat wins a tie.</source>
        <translation>Vergleichende Probe. Der Rückzug gewinnt bei Gleichstand.</translation>
    </message>
    <message>
        <source>A versus test. The Coerce wins a tie.</source>
        <translation>Vergleichende Probe. Der Zwang gewinnt bei Gleichstand.</translation>
    </message>
    <message>
        <source>A versus test. The Defend holds on a tie, and hampers the enemy if it wins.</source>
        <translation>Vergleichende Probe. Die Abwehr hält bei Gleichstand und behindert den Feind, wenn sie gewinnt.</translation>
    </message>
    <message>
        <source>A versus test. The winner deals the margin.</source>
        <translation>Vergleichende Probe. Der Sieger trifft mit der Differenz.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Flank</source>
        <translation>Flanke</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>Counterattack</source>
        <translation>Konter</translation>
    </message>
    <message>
        <source>Feint</source>
        <translation>Finte</translation>
    </message>
    <message>
        <source>Coerce</source>
        <translation>Zwang</translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation>Ritual</translation>
    </message>
    <message>
        <source>Hesitate</source>
        <translation>Zögern</translation>
    </message>
    <message>
        <source>aggressive</source>
        <translation>aggressiv</translation>
    </message>
    <message>
        <source>defensive</source>
        <translation>defensiv</translation>
    </message>
    <message>
        <source>special</source>
        <translation>besonders</translation>
    </message>
    <message>
        <source>Drive Off</source>
        <translation>Vertreiben</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Gefangennehmen</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Töten</translation>
    </message>
    <message>
        <source>Set-piece battle</source>
        <translation>Angesagte Schlacht</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Belagerung</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Scharmützel</translation>
    </message>
    <message>
        <source>Chance meeting</source>
        <translation>Zufallsbegegnung</translation>
    </message>
    <message>
        <source>Morning</source>
        <translation>Morgen</translation>
    </message>
    <message>
        <source>Afternoon</source>
        <translation>Nachmittag</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>Abend</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>A phase of the day</source>
        <translation>Eine Tageszeit</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>Eine Stunde</translation>
    </message>
    <message>
        <source>Several days</source>
        <translation>Mehrere Tage</translation>
    </message>
    <message>
        <source>Shrug off the +1 Ob</source>
        <translation>Das +1 Ob abschütteln</translation>
    </message>
    <message>
        <source>Grit teeth against a lost die</source>
        <translation>Zähne zusammenbeißen (ein Würfel)</translation>
    </message>
    <message>
        <source>Heal a light wound</source>
        <translation>Leichte Wunde heilen</translation>
    </message>
    <message>
        <source>Small spell or prayer</source>
        <translation>Kleiner Zauber oder Gebet</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Eingriff</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Parley</source>
        <translation>Verhandlung</translation>
    </message>
    <message>
        <source>The spell&apos;s effect</source>
        <translation>Die Wirkung des Zaubers</translation>
    </message>
    <message>
        <source>Mishap</source>
        <translation>Missgeschick</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>From the campaign</source>
        <translation>Aus der Kampagne</translation>
    </message>
    <message>
        <source>in the field</source>
        <translation>im Feld</translation>
    </message>
    <message>
        <source>taken or away</source>
        <translation>gefangen oder fort</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>tot</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>Std</source>
        <translation>Std</translation>
    </message>
    <message>
        <source>Ob 1</source>
        <translation>Ob 1</translation>
    </message>
    <message>
        <source>Vs</source>
        <translation>Vs</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>to drive off</source>
        <translation>vertreiben</translation>
    </message>
    <message>
        <source>to capture</source>
        <translation>gefangen nehmen</translation>
    </message>
    <message>
        <source>to kill</source>
        <translation>töten</translation>
    </message>
    <message>
        <source>Takes disposition, and can wound the enemy&apos;s leader.</source>
        <translation>Nimmt Disposition und kann den feindlichen Anführer verwunden.</translation>
    </message>
    <message>
        <source>Strikes with +2D, and deals its whole net through a beaten Defend.</source>
        <translation>Schlägt mit +2D zu und trifft durch eine geschlagene Abwehr mit vollem Netto.</translation>
    </message>
    <message>
        <source>With the whole army, a win ends the battle.</source>
        <translation>Mit dem ganzen Heer beendet ein Sieg die Schlacht.</translation>
    </message>
    <message>
        <source>Adds the walls&apos; dice and hampers an enemy that it beats. Left alone, it repairs.</source>
        <translation>Addiert die Mauerwürfel und behindert einen unterlegenen Feind. Ungestört bessert sie aus.</translation>
    </message>
    <message>
        <source>Splits its dice to parry and strike at once.</source>
        <translation>Teilt die Würfel, um zugleich zu parieren und zuzuschlagen.</translation>
    </message>
    <message>
        <source>Strikes at an enemy who is not pressing forward.</source>
        <translation>Trifft einen Feind, der nicht vorwärtsdrängt.</translation>
    </message>
    <message>
        <source>Takes 1, and forces the enemy&apos;s commander to test Steel.</source>
        <translation>Nimmt 1 und zwingt den feindlichen Befehlshaber zur Steel-Probe.</translation>
    </message>
    <message>
        <source>Restores disposition and carries +1D.</source>
        <translation>Stellt Disposition wieder her und gibt +1D Übertrag.</translation>
    </message>
    <message>
        <source>The side loses its card, and fields nobody.</source>
        <translation>Die Seite verliert ihre Karte und setzt niemanden ein.</translation>
    </message>
    <message>
        <source>Defend, Counterattack and Retreat all oppose it.</source>
        <translation>Abwehr, Konter und Rückzug halten dagegen.</translation>
    </message>
    <message>
        <source>The side hesitates in the next volley.</source>
        <translation>Die Seite zögert in der nächsten Salve.</translation>
    </message>
    <message>
        <source>Gives up the walls for good, whatever the result.</source>
        <translation>Gibt die Mauern endgültig auf, wie es auch ausgeht.</translation>
    </message>
    <message>
        <source>A 1 on a wall die wears the walls.</source>
        <translation>Eine 1 auf einem Mauerwürfel verschleißt die Mauern.</translation>
    </message>
    <message>
        <source>Does nothing unless the enemy attacks, flanks, defends or hesitates.</source>
        <translation>Wirkt nur, wenn der Feind angreift, flankiert, abwehrt oder zögert.</translation>
    </message>
    <message>
        <source>Does nothing against Attack, Flank or Retreat.</source>
        <translation>Wirkungslos gegen Angriff, Flanke und Rückzug.</translation>
    </message>
    <message>
        <source>A failure hands the enemy dice.</source>
        <translation>Ein Fehlschlag gibt dem Feind Würfel.</translation>
    </message>
    <message>
        <source>Rolled after the enemy&apos;s blow. A failure carries Ob.</source>
        <translation>Wird nach dem Schlag des Feindes gewürfelt. Ein Fehlschlag überträgt Ob.</translation>
    </message>
    <message>
        <source>It keeps whatever it carries.</source>
        <translation>Der Übertrag bleibt erhalten.</translation>
    </message>
    <message>
        <source>any troops</source>
        <translation>beliebige Truppen</translation>
    </message>
    <message>
        <source>%1 to attack, %2 to defend</source>
        <translation>%1 für Angriff, %2 für Abwehr</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keiner</translation>
    </message>
    <message>
        <source>%1, hour %2</source>
        <translation>%1, Stunde %2</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>Days %1–%2</source>
        <translation>Tage %1–%2</translation>
    </message>
    <message numerus="yes">
        <source>Ended after %n volley(s)</source>
        <translation>
            <numerusform>Nach %n Salve beendet</numerusform>
            <numerusform>Nach %n Salven beendet</numerusform>
        </translation>
    </message>
    <message>
        <source>Never fought</source>
        <translation>Nie geschlagen</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Musterung</translation>
    </message>
    <message>
        <source>Exchange %1 · %2</source>
        <translation>Waffengang %1 · %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>the whole army</source>
        <translation>das ganze Heer</translation>
    </message>
    <message>
        <source>no troops</source>
        <translation>keine Truppen</translation>
    </message>
    <message>
        <source>A rating that was never given counts as B%1.</source>
        <translation>Ein nie angegebener Wert zählt als B%1.</translation>
    </message>
    <message>
        <source>%2 is broken, and %1 wins.</source>
        <translation>%2 ist geschlagen, und %1 siegt.</translation>
    </message>
    <message>
        <source>%2 concedes, and %1 wins.</source>
        <translation>%2 gibt auf, und %1 siegt.</translation>
    </message>
    <message>
        <source>The battle ends in an escape. %1 has lost less, and wins.</source>
        <translation>Die Schlacht endet mit einer Flucht. %1 hat weniger verloren und siegt.</translation>
    </message>
    <message>
        <source>The champion of %1 wins the duel, and the battle.</source>
        <translation>Der Streiter von %1 gewinnt das Duell und die Schlacht.</translation>
    </message>
    <message>
        <source>The sides stop fighting. %1 has lost less, and wins.</source>
        <translation>Die Seiten stellen den Kampf ein. %1 hat weniger verloren und siegt.</translation>
    </message>
    <message>
        <source>One side slips away. %1 has lost less, and wins.</source>
        <translation>Eine Seite stiehlt sich davon. %1 hat weniger verloren und siegt.</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 siegt.</translation>
    </message>
    <message>
        <source>The GM gives the battle to %1.</source>
        <translation>Die SL spricht %1 den Sieg zu.</translation>
    </message>
    <message>
        <source>Both sides are broken. Nobody wins.</source>
        <translation>Beide Seiten sind geschlagen. Niemand siegt.</translation>
    </message>
    <message>
        <source>Both sides concede, with equal losses. It is a draw.</source>
        <translation>Beide Seiten geben bei gleichen Verlusten auf. Unentschieden.</translation>
    </message>
    <message>
        <source>The battle ends in an escape, with equal losses. It is a draw.</source>
        <translation>Die Schlacht endet bei gleichen Verlusten mit einer Flucht. Unentschieden.</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>Unentschieden.</translation>
    </message>
    <message>
        <source>The sides stop fighting, with equal losses. It is a draw.</source>
        <translation>Die Seiten stellen bei gleichen Verlusten den Kampf ein. Unentschieden.</translation>
    </message>
    <message>
        <source>One side slips away, with equal losses. It is a draw.</source>
        <translation>Eine Seite stiehlt sich bei gleichen Verlusten davon. Unentschieden.</translation>
    </message>
    <message>
        <source>Battle is declined, and none is fought.</source>
        <translation>Die Schlacht wird verweigert und findet nicht statt.</translation>
    </message>
    <message>
        <source>The sides make peace, and no battle is fought.</source>
        <translation>Die Seiten schließen Frieden, und es kommt nicht zur Schlacht.</translation>
    </message>
    <message>
        <source>The GM calls it a draw.</source>
        <translation>Die SL entscheidet auf Unentschieden.</translation>
    </message>
    <message>
        <source>%1 lost of a start of %2</source>
        <translation>%1 von anfangs %2 verloren</translation>
    </message>
    <message>
        <source>of the staked land</source>
        <translation>des umkämpften Landes</translation>
    </message>
    <message>
        <source>(%1 left − the loser&apos;s %2) ÷ a start of %3</source>
        <translation>(%1 übrig − %2 des Verlierers) ÷ anfangs %3</translation>
    </message>
    <message>
        <source>%1D</source>
        <translation>%1D</translation>
    </message>
    <message>
        <source>Funds, with prisoners or the place</source>
        <translation>Geld, dazu Gefangene oder der Ort</translation>
    </message>
    <message>
        <source>The loser&apos;s %1 lost ÷ 2, rounded down</source>
        <translation>Verlust des Verlierers %1 ÷ 2, abgerundet</translation>
    </message>
    <message>
        <source>Cash for each soldier</source>
        <translation>Bargeld für jeden Soldaten</translation>
    </message>
    <message>
        <source>Funds ÷ 2, rounded down</source>
        <translation>Geld ÷ 2, abgerundet</translation>
    </message>
    <message>
        <source>of the winner&apos;s troops hurt</source>
        <translation>der Siegertruppen ausgefallen</translation>
    </message>
    <message>
        <source>of the winner&apos;s troops dead</source>
        <translation>der Siegertruppen tot</translation>
    </message>
    <message>
        <source>A quarter of those hurt</source>
        <translation>Ein Viertel der Ausfälle</translation>
    </message>
    <message>
        <source>owed as a compromise</source>
        <translation>als Kompromiss geschuldet</translation>
    </message>
</context>
<context>
    <name>WorldReader</name>
    <message>
        <source>It holds no states or burgs. In the generator, save a .map file or export Minimal JSON.</source>
        <translation>Sie enthält weder Staaten noch Städte. Speichere im Generator eine .map-Datei oder exportiere „Minimal JSON“.</translation>
    </message>
    <message>
        <source>states</source>
        <translation>Staaten</translation>
    </message>
    <message>
        <source>burgs</source>
        <translation>Städte</translation>
    </message>
    <message>
        <source>The world has more %1 than the limit of %2.</source>
        <translation>Die Welt hat mehr %1 als die erlaubten %2.</translation>
    </message>
    <message>
        <source>Unnamed %1</source>
        <translation>Namenlos %1</translation>
    </message>
    <message>
        <source>The file gives no scale, so a pixel is taken as %1 miles.</source>
        <translation>Die Datei nennt keinen Maßstab, daher gilt ein Pixel als %1 Meilen.</translation>
    </message>
    <message>
        <source>The unit of distance “%1” is taken as a mile.</source>
        <translation>Die Längeneinheit „%1“ gilt als Meile.</translation>
    </message>
    <message>
        <source>regiments</source>
        <translation>Regimenter</translation>
    </message>
    <message>
        <source>kinds of troops</source>
        <translation>Truppenarten</translation>
    </message>
    <message>
        <source>A regiment has more than the limit of %1 soldiers.</source>
        <translation>Ein Regiment hat mehr als die erlaubten %1 Soldaten.</translation>
    </message>
    <message>
        <source>%1 has no position.</source>
        <translation>%1 hat keine Position.</translation>
    </message>
    <message>
        <source>bends in its routes</source>
        <translation>Biegungen in ihren Routen</translation>
    </message>
</context>
<context>
    <name>WoundsEditor</name>
    <message>
        <source>Treated</source>
        <translation>Behandelt</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Heilen</translation>
    </message>
    <message>
        <source>Health test on %1</source>
        <translation>Health-Probe am %1</translation>
    </message>
    <message>
        <source>Heals on %1</source>
        <translation>Heilt am %1</translation>
    </message>
    <message>
        <source>Will not heal untreated</source>
        <translation>Heilt nicht ohne Behandlung</translation>
    </message>
    <message>
        <source>Heals after the battle</source>
        <translation>Heilt nach der Schlacht</translation>
    </message>
    <message>
        <source>Taken on %1</source>
        <translation>Erlitten am %1</translation>
    </message>
    <message>
        <source>Taken on %1, in %2</source>
        <translation>Erlitten am %1 (%2)</translation>
    </message>
    <message>
        <source>Unhurt.</source>
        <translation>Unverletzt.</translation>
    </message>
    <message>
        <source>Incapacitated: %1 leaves a stat with no dice.</source>
        <translation>Außer Gefecht: %1 lässt einem Attribut keine Würfel.</translation>
    </message>
    <message>
        <source>Together they cost %1.</source>
        <translation>Zusammen kosten sie %1.</translation>
    </message>
    <message>
        <source>Add a wound</source>
        <translation>Neue Wunde</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Wunden</translation>
    </message>
    <message>
        <source>Dying, unless a Persona point is spent to live.</source>
        <translation>Im Sterben, sofern kein Persona-Punkt fürs Überleben ausgegeben wird.</translation>
    </message>
</context>
<context>
    <name>Writings</name>
    <message>
        <source>§ ruling</source>
        <translation>§ Auslegung</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1: von %2 auf %3</translation>
    </message>
</context>
<context>
    <name>engine::AttemptDialog</name>
    <message>
        <source>Defy a wound</source>
        <translation>Einer Wunde trotzen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>%1: shrug off the +1 Ob, at Health Ob 2</source>
        <translation>%1: das +1 Ob abschütteln, mit Health Ob 2</translation>
    </message>
    <message>
        <source>%1: grit teeth against a lost die, at Health Ob 4</source>
        <translation>%1: Zähne zusammenbeißen (ein Würfel), mit Health Ob 4</translation>
    </message>
    <message>
        <source>%1: go on, though incapacitated</source>
        <translation>%1: weitermachen, obwohl außer Gefecht</translation>
    </message>
    <message>
        <source>Leave it empty, and the program rolls.</source>
        <translation>Lass es leer, dann würfelt das Programm.</translation>
    </message>
    <message>
        <source>Spend a Fate point instead of testing</source>
        <translation>Statt der Probe einen Fate-Punkt ausgeben</translation>
    </message>
    <message>
        <source>Spend a Persona point instead of testing</source>
        <translation>Statt der Probe einen Persona-Punkt ausgeben</translation>
    </message>
    <message>
        <source>Give the Health of %1, or type the successes.</source>
        <translation>Gib Health für %1 an, oder tippe die Erfolge ein.</translation>
    </message>
    <message>
        <source>What is tried</source>
        <translation>Was versucht wird</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Gesundheit</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Nobody here has a wound to defy.</source>
        <translation>Niemand hier hat eine Wunde, der zu trotzen wäre.</translation>
    </message>
</context>
<context>
    <name>engine::RulingDialog</name>
    <message>
        <source>A scene</source>
        <translation>Eine Szene</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Eingriff</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>The players will read what you write here. Set whatever came of it.</source>
        <translation>Die Spieler lesen, was du hier schreibst. Trage ein, was daraus folgte.</translation>
    </message>
    <message>
        <source>Set any number or state. The reason is for your eyes only.</source>
        <translation>Setze beliebige Zahlen oder Zustände. Den Grund siehst nur du.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>is wounded: %1</source>
        <translation>wird verwundet: %1</translation>
    </message>
    <message>
        <source>is taken captive</source>
        <translation>wird gefangen</translation>
    </message>
    <message>
        <source>is killed</source>
        <translation>fällt</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>A leader</source>
        <translation>Ein Anführer</translation>
    </message>
    <message>
        <source>What befalls them</source>
        <translation>Sein Schicksal</translation>
    </message>
</context>
<context>
    <name>engine::Umpire</name>
    <message>
        <source>“%1” is closed. Reopen it to change it.</source>
        <translation>„%1“ ist abgeschlossen. Öffne die Schlacht wieder, um sie zu ändern.</translation>
    </message>
    <message>
        <source>The battle has begun. Use an override, or retake from the start.</source>
        <translation>Die Schlacht hat begonnen. Nutze einen Eingriff oder spiele von vorn neu.</translation>
    </message>
    <message>
        <source>These dice have been rolled. Undo the roll to change its pool.</source>
        <translation>Diese Würfel sind gefallen. Mach den Wurf rückgängig, um den Pool zu ändern.</translation>
    </message>
    <message>
        <source>Not every roll has been made.</source>
        <translation>Es fehlen noch Würfe.</translation>
    </message>
    <message>
        <source>That step has not been taken.</source>
        <translation>Dieser Schritt wurde noch nicht ausgeführt.</translation>
    </message>
    <message>
        <source>That roll is no longer called for.</source>
        <translation>Dieser Wurf wird nicht mehr gebraucht.</translation>
    </message>
    <message>
        <source>This battle came from a file, and its leaders are not the campaign&apos;s. Type the score instead.</source>
        <translation>Diese Schlacht stammt aus einer Datei, und ihre Anführer gehören nicht zur Kampagne. Trage stattdessen das Ergebnis ein.</translation>
    </message>
    <message>
        <source>Only a test of an ability can take artha.</source>
        <translation>Nur eine Probe auf eine Fähigkeit verträgt Artha.</translation>
    </message>
</context>
<context>
    <name>wt::ArmiesView</name>
    <message>
        <source>Find by name</source>
        <translation>Nach Namen suchen</translation>
    </message>
    <message>
        <source>Factions, armies, leaders and places</source>
        <translation>Fraktionen, Heere, Anführer und Orte</translation>
    </message>
    <message>
        <source>Add a faction</source>
        <translation>Fraktion anlegen</translation>
    </message>
    <message>
        <source>Who is at war?</source>
        <translation>Wer führt Krieg?</translation>
    </message>
    <message>
        <source>Start with a faction, then give it armies, leaders and places. A name is enough for each: the rest can wait until it matters. Or drop a spreadsheet of troops here, or paste its cells.</source>
        <translation>Beginne mit einer Fraktion und gib ihr Heere, Anführer und Orte. Ein Name genügt jeweils: Der Rest hat Zeit, bis es darauf ankommt. Oder zieh eine Truppentabelle hierher oder füge ihre Zellen ein.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Heer</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
</context>
<context>
    <name>wt::BackdropLoader</name>
    <message>
        <source>The map</source>
        <translation>Die Karte</translation>
    </message>
</context>
<context>
    <name>wt::BattleHeader</name>
    <message>
        <source>Players know of it</source>
        <translation>Spielern bekannt</translation>
    </message>
    <message>
        <source>‹ Battles</source>
        <translation>‹ Schlachten</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Copy the log</source>
        <translation>Protokoll kopieren</translation>
    </message>
    <message>
        <source>Let the computer finish it</source>
        <translation>Vom Computer beenden lassen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Export as a battle file…</source>
        <translation>Als Schlachtdatei exportieren…</translation>
    </message>
    <message>
        <source>Delete the battle</source>
        <translation>Schlacht löschen</translation>
    </message>
    <message>
        <source>Rename the battle</source>
        <translation>Schlacht umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The battle needs a name.</source>
        <translation>Die Schlacht braucht einen Namen.</translation>
    </message>
    <message>
        <source>The battle is being fought…</source>
        <translation>Die Schlacht wird geschlagen…</translation>
    </message>
</context>
<context>
    <name>wt::BattleList</name>
    <message>
        <source>Battles</source>
        <translation>Schlachten</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Zum Tisch</translation>
    </message>
    <message>
        <source>New battle…</source>
        <translation>Neue Schlacht…</translation>
    </message>
    <message>
        <source>Quick battle…</source>
        <translation>Schnelle Schlacht…</translation>
    </message>
    <message>
        <source>No battle yet</source>
        <translation>Noch keine Schlacht</translation>
    </message>
    <message>
        <source>Pick two armies from the campaign, or start a quick battle from two names and two head counts.</source>
        <translation>Wähle zwei Heere der Kampagne oder beginne mit zwei Namen und zwei Kopfzahlen eine schnelle Schlacht.</translation>
    </message>
</context>
<context>
    <name>wt::BattleListModel</name>
    <message>
        <source>At the muster</source>
        <translation>Bei der Musterung</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Im Gange</translation>
    </message>
    <message>
        <source>Decided, and still open</source>
        <translation>Entschieden, noch offen</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Sieg für %1</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Kein Sieger</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
</context>
<context>
    <name>wt::BoardView</name>
    <message>
        <source>/ %1</source>
        <translation>/ %1</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>Die Schlacht</translation>
    </message>
</context>
<context>
    <name>wt::Card</name>
    <message>
        <source>Open its page</source>
        <translation>Seite öffnen</translation>
    </message>
    <message>
        <source>Remove from the campaign</source>
        <translation>Aus der Kampagne entfernen</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>A new faction…</source>
        <translation>Eine neue Fraktion…</translation>
    </message>
    <message>
        <source>A new faction</source>
        <translation>Eine neue Fraktion</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Its colour and emblem can be changed in Armies.</source>
        <translation>Farbe und Wappen lassen sich unter Heere ändern.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The players run it</source>
        <translation>Die Spieler führen sie</translation>
    </message>
</context>
<context>
    <name>wt::ChanceBar</name>
    <message>
        <source>Weighing the armies…</source>
        <translation>Die Heere werden abgewogen…</translation>
    </message>
    <message>
        <source>Forecast ±%1 · No spoils %2 · %3 %4</source>
        <translation>Prognose ±%1 · Keine Beute %2 · %3 %4</translation>
    </message>
    <message>
        <source>%1 wins %2, and %3 wins %4</source>
        <translation>%1 siegt zu %2, %3 zu %4</translation>
    </message>
    <message>
        <source>Forecast ±%1 · Unfinished %2 · %3 %4</source>
        <translation>Prognose ±%1 · Unbeendet %2 · %3 %4</translation>
    </message>
</context>
<context>
    <name>wt::ChanceGraph</name>
    <message>
        <source>Graph of the chances</source>
        <translation>Verlauf der Chancen</translation>
    </message>
    <message>
        <source>Each side&apos;s chance of winning from that moment on, within about two points.</source>
        <translation>Die Siegchance jeder Seite ab diesem Zeitpunkt, auf etwa zwei Punkte genau.</translation>
    </message>
    <message>
        <source>%1 wins %2, and %3 wins %4</source>
        <translation>%1 siegt zu %2, %3 zu %4</translation>
    </message>
</context>
<context>
    <name>wt::ChipBar</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weiteres</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wt::ChroniclePage</name>
    <message>
        <source>‹ Chronicle</source>
        <translation>‹ Chronik</translation>
    </message>
</context>
<context>
    <name>wt::ClosingRow</name>
    <message>
        <source>The compromise</source>
        <translation>Der Kompromiss</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>Aftermath…</source>
        <translation>Nachspiel…</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Zurück zur Karte</translation>
    </message>
    <message>
        <source>The compromise: what does the winner give the loser?</source>
        <translation>Der Kompromiss: Was gesteht der Sieger dem Verlierer zu?</translation>
    </message>
    <message>
        <source>Takes the aftermath back, so that it or the battle can be changed.</source>
        <translation>Nimmt das Nachspiel zurück, damit es oder die Schlacht geändert werden kann.</translation>
    </message>
</context>
<context>
    <name>wt::ComingUpPanel</name>
    <message>
        <source>Nothing is due. Give an army its orders, or date an entry ahead.</source>
        <translation>Nichts steht an. Gib einem Heer Befehle oder datiere einen Eintrag vor.</translation>
    </message>
    <message>
        <source>Coming up</source>
        <translation>Demnächst</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>An entry of your own, which stops the calendar on its day</source>
        <translation>Ein eigener Eintrag, der den Kalender an seinem Tag anhält</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>An entry dated ahead</source>
        <translation>Ein vordatierter Eintrag</translation>
    </message>
    <message>
        <source>Set it down</source>
        <translation>Festhalten</translation>
    </message>
    <message>
        <source>On its day the calendar stops, and it goes into the chronicle.</source>
        <translation>An seinem Tag hält der Kalender an, und er kommt in die Chronik.</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>The players hear of it then</source>
        <translation>Die Spieler erfahren dann davon</translation>
    </message>
    <message>
        <source>The players hear of it</source>
        <translation>Die Spieler erfahren davon</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Am</translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>Absagen</translation>
    </message>
</context>
<context>
    <name>wt::CommanderPicker</name>
    <message>
        <source>Commander</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>Volley %1</source>
        <translation>Salve %1</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>The same three cards every time</source>
        <translation>Jedes Mal dieselben drei Karten</translation>
    </message>
    <message>
        <source>Its own commander: %1</source>
        <translation>Eigener Befehlshaber: %1</translation>
    </message>
</context>
<context>
    <name>wt::Curtain</name>
    <message>
        <source>Hand back</source>
        <translation>Zurückgeben</translation>
    </message>
    <message>
        <source>I am the GM: lift the curtain</source>
        <translation>Ich bin die SL: Vorhang auf</translation>
    </message>
    <message>
        <source>Hand the laptop back</source>
        <translation>Gib den Laptop zurück</translation>
    </message>
    <message>
        <source>The GM&apos;s screen stays hidden until the curtain is lifted.</source>
        <translation>Der Bildschirm der SL bleibt verborgen, bis der Vorhang aufgeht.</translation>
    </message>
</context>
<context>
    <name>wt::DateField</name>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
</context>
<context>
    <name>wt::DiceField</name>
    <message>
        <source>“%1” is not a pool of dice, such as 4D or 4D+1B+2.</source>
        <translation>„%1“ ist kein Würfelpool wie 4D oder 4D+1B+2.</translation>
    </message>
</context>
<context>
    <name>wt::DiceRow</name>
    <message numerus="yes">
        <source>%nD, not rolled</source>
        <translation>
            <numerusform>%nD, nicht gewürfelt</numerusform>
            <numerusform>%nD, nicht gewürfelt</numerusform>
        </translation>
    </message>
    <message>
        <source>Rolled %1</source>
        <translation>Gewürfelt: %1</translation>
    </message>
</context>
<context>
    <name>wt::DieGrid</name>
    <message>
        <source>Disposition %1 of %2</source>
        <translation>Disposition %1 von %2</translation>
    </message>
</context>
<context>
    <name>wt::DispositionGraph</name>
    <message>
        <source>Graph of disposition</source>
        <translation>Verlauf der Disposition</translation>
    </message>
</context>
<context>
    <name>wt::Document</name>
    <message>
        <source>%1 is the campaign itself. Choose another name.</source>
        <translation>%1 ist die Kampagne selbst. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The chronicle</source>
        <translation>Die Chronik</translation>
    </message>
    <message>
        <source>The portrait of %1 is missing.</source>
        <translation>Das Porträt von %1 fehlt.</translation>
    </message>
    <message>
        <source>The picture of the map is missing.</source>
        <translation>Das Bild der Karte fehlt.</translation>
    </message>
</context>
<context>
    <name>wt::EntryPanel</name>
    <message>
        <source>Nothing in particular.</source>
        <translation>Nichts Bestimmtes.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>Replay the battle</source>
        <translation>Schlacht abspielen</translation>
    </message>
    <message>
        <source>The players may read it</source>
        <translation>Die Spieler dürfen ihn lesen</translation>
    </message>
    <message>
        <source>Not while something that it is about is hidden from them.</source>
        <translation>Nicht, solange ihnen etwas verborgen ist, das er betrifft.</translation>
    </message>
    <message>
        <source>Part of the story</source>
        <translation>Teil der Geschichte</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The career of %1</source>
        <translation>Die Laufbahn von %1</translation>
    </message>
</context>
<context>
    <name>wt::FilterPanel</name>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Bookkeeping too</source>
        <translation>Auch Buchhaltung</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Heer</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>The whole war</source>
        <translation>Der ganze Krieg</translation>
    </message>
    <message>
        <source>Since the last game night</source>
        <translation>Seit dem letzten Spielabend</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>Zwischen zwei Daten</translation>
    </message>
    <message>
        <source>Corrected names, changed numbers and the like.</source>
        <translation>Korrigierte Namen, geänderte Zahlen und dergleichen.</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Any faction</source>
        <translation>Alle Fraktionen</translation>
    </message>
    <message>
        <source>Any army</source>
        <translation>Alle Heere</translation>
    </message>
    <message>
        <source>Any leader</source>
        <translation>Alle Anführer</translation>
    </message>
    <message>
        <source>Any place</source>
        <translation>Alle Orte</translation>
    </message>
    <message>
        <source>Any battle</source>
        <translation>Alle Schlachten</translation>
    </message>
    <message>
        <source>× Only %1</source>
        <translation>× Nur %1</translation>
    </message>
</context>
<context>
    <name>wt::ForecastStrip</name>
    <message>
        <source>Click for the whole forecast.</source>
        <translation>Klicke für die ganze Prognose.</translation>
    </message>
    <message>
        <source>Commanders: %1 against %2</source>
        <translation>Befehlshaber: %1 gegen %2</translation>
    </message>
</context>
<context>
    <name>wt::ForecastView</name>
    <message>
        <source>Odds and forecasts are switched off.</source>
        <translation>Chancen und Prognosen sind ausgeschaltet.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>Die Schlacht ist vorbei.</translation>
    </message>
</context>
<context>
    <name>wt::HabitBoxes</name>
    <message>
        <source>Script on paper</source>
        <translation>Plan auf Papier</translation>
    </message>
    <message>
        <source>Program rolls</source>
        <translation>Programm würfelt</translation>
    </message>
    <message>
        <source>Computer commands</source>
        <translation>Computer befiehlt</translation>
    </message>
    <message>
        <source>The player keeps the script, and you type each card as it is revealed.</source>
        <translation>Der Spieler behält den Plan, und du tippst jede Karte beim Aufdecken ein.</translation>
    </message>
    <message>
        <source>Otherwise the dice are rolled at the table, and you type what they score.</source>
        <translation>Sonst wird am Tisch gewürfelt, und du trägst das Ergebnis ein.</translation>
    </message>
    <message>
        <source>The computer locks its script first, and never sees the other side&apos;s. It takes the temperament of the army&apos;s commander.</source>
        <translation>Der Computer legt seinen Plan zuerst fest und sieht nie den der Gegenseite. Er übernimmt das Temperament des Befehlshabers.</translation>
    </message>
</context>
<context>
    <name>wt::Keeper</name>
    <message>
        <source>%1 is open in another War Table window too.</source>
        <translation>%1 ist auch in einem anderen Fenster von War Table geöffnet.</translation>
    </message>
    <message>
        <source>%1 is open on the computer %2, or was not closed there.</source>
        <translation>%1 ist auf dem Rechner %2 geöffnet oder wurde dort nicht geschlossen.</translation>
    </message>
    <message>
        <source>%1 does not hold together. %2</source>
        <translation>%1 ist in sich nicht stimmig. %2</translation>
    </message>
    <message>
        <source>No backup could be made. %1</source>
        <translation>Es konnte keine Sicherung erstellt werden. %1</translation>
    </message>
</context>
<context>
    <name>wt::LedgerView</name>
    <message>
        <source>Notes on %1</source>
        <translation>Notizen zu %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Notes…</source>
        <translation>Notizen…</translation>
    </message>
</context>
<context>
    <name>wt::LogPanel</name>
    <message>
        <source>A note for the log</source>
        <translation>Eine Notiz fürs Protokoll</translation>
    </message>
    <message>
        <source>Add a note, for your eyes only…</source>
        <translation>Notiz hinzufügen, nur für dich…</translation>
    </message>
</context>
<context>
    <name>wt::LogView</name>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>§ ruling</source>
        <translation>§ Auslegung</translation>
    </message>
</context>
<context>
    <name>wt::MainWindow</name>
    <message>
        <source>Translating the search index</source>
        <translation>Der Suchindex wird übersetzt</translation>
    </message>
</context>
<context>
    <name>wt::MapCanvas</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message>
        <source>%1
%2, held by %3</source>
        <translation>%1
%2, gehalten von %3</translation>
    </message>
    <message>
        <source>%1
%2%3</source>
        <translation>%1
%2%3</translation>
    </message>
    <message numerus="yes">
        <source>%1 to %2
%3, %Ln day(s)</source>
        <translation>
            <numerusform>%1 nach %2
%3, %Ln Tag</numerusform>
            <numerusform>%1 nach %2
%3, %Ln Tage</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wt::MapView</name>
    <message>
        <source>Not on the map yet</source>
        <translation>Noch nicht auf der Karte</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Heer</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>Choose a picture of the map</source>
        <translation>Ein Bild der Karte wählen</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Players’ view</source>
        <translation>Spielersicht</translation>
    </message>
    <message>
        <source>Show only what the players know</source>
        <translation>Nur zeigen, was die Spieler wissen</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Show the whole map (Home)</source>
        <translation>Die ganze Karte zeigen (Pos1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Das Bild wird gelesen</translation>
    </message>
</context>
<context>
    <name>wt::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New campaign…</source>
        <translation>&amp;Neue Kampagne…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Sample campaign</source>
        <translation>Beis&amp;pielkampagne</translation>
    </message>
    <message>
        <source>&amp;Quick battle…</source>
        <translation>Sc&amp;hnelle Schlacht…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>The whole &amp;campaign…</source>
        <translation>Die ganze &amp;Kampagne…</translation>
    </message>
    <message>
        <source>The &amp;roster as CSV…</source>
        <translation>Die &amp;Heeresliste als CSV…</translation>
    </message>
    <message>
        <source>A &amp;battle as a battle file…</source>
        <translation>Eine &amp;Schlacht als Schlachtdatei…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Save a cop&amp;y…</source>
        <translation>&amp;Kopie speichern…</translation>
    </message>
    <message>
        <source>&amp;Backups…</source>
        <translation>&amp;Sicherungen…</translation>
    </message>
    <message>
        <source>Chec&amp;k the campaign</source>
        <translation>Kampagne p&amp;rüfen</translation>
    </message>
    <message>
        <source>&amp;Close campaign</source>
        <translation>Kampagne sch&amp;ließen</translation>
    </message>
    <message>
        <source>Q&amp;uit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>A war in mid-course: a siege, relief on the road, and an assault about to begin.</source>
        <translation>Ein Krieg in vollem Gang: eine Belagerung, Entsatz im Anmarsch, der Sturm steht bevor.</translation>
    </message>
    <message>
        <source>Two names, two head counts, and straight to the table.</source>
        <translation>Zwei Namen, zwei Kopfzahlen, und gleich an den Tisch.</translation>
    </message>
    <message>
        <source>An empty campaign for your own war.</source>
        <translation>Eine leere Kampagne für deinen eigenen Krieg.</translation>
    </message>
    <message>
        <source>A roster, a generated world or characters. Or just drop the files here.</source>
        <translation>Eine Heeresliste, eine generierte Welt oder Charaktere. Oder zieh die Dateien hierher.</translation>
    </message>
    <message>
        <source>A campaign file that you have already.</source>
        <translation>Eine Kampagnendatei, die du schon hast.</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Paste cells from a spreadsheet…</source>
        <translation>Zellen aus einer Tabelle &amp;einfügen…</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Kampagne</translation>
    </message>
    <message>
        <source>Advance a &amp;day…</source>
        <translation>Einen &amp;Tag vorrücken…</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Advance a &amp;week…</source>
        <translation>Eine &amp;Woche vorrücken…</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Advance to the next &amp;event…</source>
        <translation>Zum nächsten &amp;Ereignis vorrücken…</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>Advance &amp;to a date…</source>
        <translation>Zu einem &amp;Datum vorrücken…</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Date an entry &amp;ahead…</source>
        <translation>Eintrag &amp;vordatieren…</translation>
    </message>
    <message>
        <source>New &amp;battle…</source>
        <translation>Neue &amp;Schlacht…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Calendar…</source>
        <translation>&amp;Kalender…</translation>
    </message>
    <message>
        <source>The numbers of the wa&amp;r…</source>
        <translation>Die &amp;Zahlen des Krieges…</translation>
    </message>
    <message>
        <source>%1: house rules and tables…</source>
        <translation>%1: Hausregeln und Tabellen…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Player screen</source>
        <translation>&amp;Spielerbildschirm</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation>&amp;Animationen</translation>
    </message>
    <message>
        <source>&amp;Text size</source>
        <translation>&amp;Textgröße</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Odds and forecasts</source>
        <translation>&amp;Chancen und Prognosen</translation>
    </message>
    <message>
        <source>For the &amp;GM alone</source>
        <translation>&amp;Nur für die SL</translation>
    </message>
    <message>
        <source>For the &amp;players too</source>
        <translation>Auch für die &amp;Spieler</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>&amp;Aus</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>&amp;About War Table</source>
        <translation>Über &amp;War Table</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Export what the p&amp;layers know</source>
        <translation>Wissen der Spie&amp;ler exportieren</translation>
    </message>
    <message>
        <source>&amp;Help for this view</source>
        <translation>&amp;Hilfe zu dieser Ansicht</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Shift+F1</translation>
    </message>
    <message>
        <source>A &amp;first war in ten minutes</source>
        <translation>Ein &amp;erster Krieg in zehn Minuten</translation>
    </message>
    <message>
        <source>This screen has room for text of %1% at most.</source>
        <translation>Auf diesen Bildschirm passt Text mit höchstens %1%.</translation>
    </message>
</context>
<context>
    <name>wt::NotesField</name>
    <message>
        <source>For the players</source>
        <translation>Für die Spieler</translation>
    </message>
    <message>
        <source>For the GM alone</source>
        <translation>Nur für die SL</translation>
    </message>
</context>
<context>
    <name>wt::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>%1 Nothing was lost.</source>
        <translation>%1 Es ging nichts verloren.</translation>
    </message>
</context>
<context>
    <name>wt::NumberField</name>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
</context>
<context>
    <name>wt::OddsStrip</name>
    <message>
        <source>Odds: %1</source>
        <translation>Chancen: %1</translation>
    </message>
    <message>
        <source>%1 to pass</source>
        <translation>%1 auf Erfolg</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>Schnitt %1</translation>
    </message>
    <message>
        <source>%1 or more: %2</source>
        <translation>%1 oder mehr: %2</translation>
    </message>
</context>
<context>
    <name>wt::Page</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Show on the map</source>
        <translation>Auf der Karte zeigen</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Schlachten</translation>
    </message>
    <message>
        <source>No battles yet.</source>
        <translation>Noch keine Schlachten.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
</context>
<context>
    <name>wt::PlayerFeed</name>
    <message>
        <source>The players run no faction. To show them their own armies, set “Run by” on a faction’s page.</source>
        <translation>Die Spieler führen keine Fraktion. Damit sie ihre Heere sehen, stelle „Geführt von“ auf der Seite einer Fraktion ein.</translation>
    </message>
</context>
<context>
    <name>wt::PlayerScreen</name>
    <message>
        <source>The map, as the players know it</source>
        <translation>Die Karte, wie die Spieler sie kennen</translation>
    </message>
    <message>
        <source>Player screen</source>
        <translation>Spielerbildschirm</translation>
    </message>
</context>
<context>
    <name>wt::PortraitButton</name>
    <message>
        <source>Portrait</source>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>Choose a picture, or drop one here.</source>
        <translation>Wähle ein Bild oder zieh eines hierher.</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation>Porträt wählen</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Bild entfernen</translation>
    </message>
</context>
<context>
    <name>wt::RatingField</name>
    <message>
        <source>“%1” is not a shade (B, G or W) and an exponent, such as B4. Add ! for open-ended.</source>
        <translation>„%1“ ist keine Schattierung (B, G oder W) mit Exponent, wie etwa B4. Hänge ! für offene Würfe an.</translation>
    </message>
</context>
<context>
    <name>wt::ScriptRow</name>
    <message>
        <source>face down</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>wt::SearchBox</name>
    <message>
        <source>Search the campaign</source>
        <translation>Kampagne durchsuchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>No name, note, entry or log has those words.</source>
        <translation>Diese Wörter stehen in keinem Namen, Eintrag oder Protokoll und in keiner Notiz.</translation>
    </message>
</context>
<context>
    <name>wt::SideBanner</name>
    <message>
        <source>/ %1</source>
        <translation>/ %1</translation>
    </message>
    <message>
        <source>What %1 carries</source>
        <translation>Der Übertrag von %1</translation>
    </message>
    <message>
        <source>Script of %1</source>
        <translation>Plan von %1</translation>
    </message>
</context>
<context>
    <name>wt::SideColumn</name>
    <message>
        <source>Click an army, a place or a route. Drag an army to a place to march it there.</source>
        <translation>Klicke auf ein Heer, einen Ort oder eine Route. Zieh ein Heer auf einen Ort, damit es dorthin marschiert.</translation>
    </message>
</context>
<context>
    <name>wt::SiegePanel</name>
    <message>
        <source>Next</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Vorräte</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>Bombard</source>
        <translation>Beschuss</translation>
    </message>
    <message>
        <source>Bombard each week</source>
        <translation>Jede Woche beschießen</translation>
    </message>
    <message>
        <source>Once a week, to bring the walls down. Otherwise the besiegers only blockade.</source>
        <translation>Einmal je Woche, um die Mauern zu brechen. Sonst blockieren die Belagerer nur.</translation>
    </message>
    <message>
        <source>Parley…</source>
        <translation>Verhandeln…</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>Garrison repairs</source>
        <translation>Ausbessern</translation>
    </message>
    <message>
        <source>The garrison repairs its walls each week</source>
        <translation>Die Garnison bessert jede Woche ihre Mauern aus</translation>
    </message>
    <message>
        <source>Sally</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>Yield…</source>
        <translation>Übergabe…</translation>
    </message>
    <message>
        <source>Siege of %1</source>
        <translation>Belagerung von %1</translation>
    </message>
    <message>
        <source>day %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Digging %1…</source>
        <translation>Im Bau %1…</translation>
    </message>
    <message>
        <source>Lines %1…</source>
        <translation>Ring %1…</translation>
    </message>
    <message>
        <source>Lines…</source>
        <translation>Ring…</translation>
    </message>
    <message>
        <source>Assault…</source>
        <translation>Sturm…</translation>
    </message>
    <message>
        <source>Resume the assault</source>
        <translation>Sturm fortsetzen</translation>
    </message>
    <message>
        <source>Go to the battle</source>
        <translation>Zur Schlacht</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>nicht gezählt</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>gone</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>%1; relief in %2</source>
        <translation>%1; Entsatz in %2</translation>
    </message>
    <message>
        <source>%1 arrives on %2.</source>
        <translation>%1 trifft am %2 ein.</translation>
    </message>
    <message numerus="yes">
        <source>%1 arrives on %2, with %n day(s) of stores to spare.</source>
        <translation>
            <numerusform>%1 trifft am %2 ein; die Vorräte reichen dann noch %n Tag.</numerusform>
            <numerusform>%1 trifft am %2 ein; die Vorräte reichen dann noch %n Tage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 arrives on %2, %n day(s) after the stores run out.</source>
        <translation>
            <numerusform>%1 trifft am %2 ein, %n Tag nach dem Ende der Vorräte.</numerusform>
            <numerusform>%1 trifft am %2 ein, %n Tage nach dem Ende der Vorräte.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other army is on the way.</source>
        <translation>Kein weiteres Heer ist unterwegs.</translation>
    </message>
</context>
<context>
    <name>wt::TableTools</name>
    <message>
        <source>Override…</source>
        <translation>Eingriff…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Scene…</source>
        <translation>Szene…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Reinforcements…</source>
        <translation>Verstärkung…</translation>
    </message>
    <message>
        <source>An army leaves or changes sides…</source>
        <translation>Ein Heer geht oder wechselt die Seite…</translation>
    </message>
    <message>
        <source>End the battle…</source>
        <translation>Schlacht beenden…</translation>
    </message>
    <message>
        <source>Change any number or state, with a reason for the log (%1)</source>
        <translation>Beliebige Zahlen oder Zustände ändern, mit einem Grund fürs Protokoll (%1)</translation>
    </message>
    <message>
        <source>Retake</source>
        <translation>Neu spielen</translation>
    </message>
    <message>
        <source>Go back to an earlier moment. The scripts, and all that was done outside this battle, stay.</source>
        <translation>Geh zu einem früheren Zeitpunkt zurück. Die Pläne und alles außerhalb dieser Schlacht bleiben.</translation>
    </message>
</context>
<context>
    <name>wt::TestEditor</name>
    <message>
        <source>+%1D  %2</source>
        <translation>+%1D  %2</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Fähigkeit</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Untrained, from</source>
        <translation>Ungeübt, aus</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Ungeübt</translation>
    </message>
    <message>
        <source>Root stat</source>
        <translation>Wurzelattribut</translation>
    </message>
    <message>
        <source>FoRKs</source>
        <translation>FoRKs</translation>
    </message>
    <message>
        <source>Helpers</source>
        <translation>Helfer</translation>
    </message>
    <message>
        <source>Another helper</source>
        <translation>Weiterer Helfer</translation>
    </message>
    <message>
        <source>That helper&apos;s exponent</source>
        <translation>Exponent dieses Helfers</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Deeds</source>
        <translation>Deeds</translation>
    </message>
    <message>
        <source>Other dice</source>
        <translation>Weitere Würfel</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Jemand anderes</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>exponent</source>
        <translation>Exponent</translation>
    </message>
    <message>
        <source>Deeds, to double the exponent</source>
        <translation>Deeds, um den Exponenten zu verdoppeln</translation>
    </message>
    <message>
        <source>The test needs a leader and an ability.</source>
        <translation>Die Probe braucht einen Anführer und eine Fähigkeit.</translation>
    </message>
</context>
<context>
    <name>wt::ThingList</name>
    <message>
        <source>Wounded</source>
        <translation>Verwundet</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Im Gange</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Sieg: %1</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Kein Sieger</translation>
    </message>
</context>
<context>
    <name>wt::TimeBar</name>
    <message>
        <source>Advance</source>
        <translation>Vorrücken</translation>
    </message>
    <message>
        <source>See what the coming days bring, and let them pass</source>
        <translation>Sieh, was die nächsten Tage bringen, und lass sie vergehen</translation>
    </message>
    <message>
        <source>It is winter</source>
        <translation>Es ist Winter</translation>
    </message>
    <message>
        <source>Decide (%1)</source>
        <translation>Entscheiden (%1)</translation>
    </message>
</context>
<context>
    <name>wt::TimelinePage</name>
    <message>
        <source>Find in the entries</source>
        <translation>In den Einträgen suchen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Chronik</translation>
    </message>
    <message>
        <source>New entry…</source>
        <translation>Neuer Eintrag…</translation>
    </message>
    <message>
        <source>Mark a game night</source>
        <translation>Spielabend markieren</translation>
    </message>
    <message>
        <source>Mark it as the evening starts. The next recap begins there.</source>
        <translation>Markiere ihn zu Beginn des Abends. Dort setzt der nächste Rückblick ein.</translation>
    </message>
    <message>
        <source>Previously…</source>
        <translation>Rückblick…</translation>
    </message>
    <message>
        <source>Write an entry…</source>
        <translation>Eintrag schreiben…</translation>
    </message>
    <message>
        <source>Nothing to tell</source>
        <translation>Nichts zu berichten</translation>
    </message>
    <message>
        <source>Marches, sieges and battles write themselves here. Loosen the filters, or write an entry of your own.</source>
        <translation>Märsche, Belagerungen und Schlachten tragen sich hier selbst ein. Lockere die Filter oder schreib einen eigenen Eintrag.</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
</context>
<context>
    <name>wt::TimelinePainter</name>
    <message>
        <source>today</source>
        <translation>heute</translation>
    </message>
    <message numerus="yes">
        <source>in %n day(s)</source>
        <translation>
            <numerusform>in %n Tag</numerusform>
            <numerusform>in %n Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>year %1</source>
        <translation>Jahr %1</translation>
    </message>
    <message>
        <source>GM only</source>
        <translation>Nur SL</translation>
    </message>
</context>
<context>
    <name>wt::TopBar</name>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
</context>
<context>
    <name>wt::TradeGrid</name>
    <message>
        <source>What each card deals and takes</source>
        <translation>Was jede Karte austeilt und einsteckt</translation>
    </message>
    <message>
        <source>%1 against %2 deals %3 and takes %4, on average.</source>
        <translation>%1 gegen %2 teilt im Schnitt %3 aus und steckt %4 ein.</translation>
    </message>
    <message>
        <source>deals / takes</source>
        <translation>teilt aus / steckt ein</translation>
    </message>
</context>
<context>
    <name>wt::TroubleBar</name>
    <message>
        <source>Play in one place at a time, or in a copy.</source>
        <translation>Spiele immer nur an einer Stelle, oder in einer Kopie.</translation>
    </message>
    <message>
        <source>Your changes are still saved in the campaign itself.</source>
        <translation>Deine Änderungen sind weiterhin in der Kampagne selbst gespeichert.</translation>
    </message>
    <message>
        <source>Undo may put it right. If not, restore a backup.</source>
        <translation>„Rückgängig“ kann es beheben. Wenn nicht, stelle eine Sicherung wieder her.</translation>
    </message>
    <message>
        <source>If it then lacks something of yours, look in the backups.</source>
        <translation>Fehlt dann etwas von dir, sieh in den Sicherungen nach.</translation>
    </message>
    <message>
        <source>Restore a backup to go on.</source>
        <translation>Stelle eine Sicherung wieder her, um weiterzumachen.</translation>
    </message>
    <message>
        <source>All that you see is safe so far. Save a copy elsewhere, and go on in that.</source>
        <translation>Noch ist alles sicher, was du siehst. Speichere anderswo eine Kopie und mach darin weiter.</translation>
    </message>
    <message>
        <source>Open again</source>
        <translation>Erneut öffnen</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Sicherungen…</translation>
    </message>
    <message>
        <source>Go on here</source>
        <translation>Hier weitermachen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>wt::UnitCard</name>
    <message>
        <source>Name of the unit</source>
        <translation>Name der Einheit</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Kampffähig</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Verwundet</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Heavy arms count for more than their heads.</source>
        <translation>Schwere Gattungen zählen mehr als ihre Kopfzahl.</translation>
    </message>
    <message>
        <source>%1, by head count</source>
        <translation>%1, nach Kopfzahl</translation>
    </message>
    <message>
        <source>%1, size %2</source>
        <translation>%1, Größe %2</translation>
    </message>
    <message>
        <source>Count as %1</source>
        <translation>Als %1 zählen</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Ausbildung</translation>
    </message>
    <message>
        <source>No training</source>
        <translation>Keine Ausbildung</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Weitere…</translation>
    </message>
    <message>
        <source>Another training</source>
        <translation>Weitere Ausbildung</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>It will be offered for every unit of this campaign.</source>
        <translation>Sie wird für jede Einheit dieser Kampagne angeboten.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The training needs a name.</source>
        <translation>Die Ausbildung braucht einen Namen.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Write notes</source>
        <translation>Notizen schreiben</translation>
    </message>
    <message>
        <source>Move to another army…</source>
        <translation>In ein anderes Heer verlegen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verlegen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verlegen</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Zu</translation>
    </message>
    <message>
        <source>Choose an army</source>
        <translation>Heer wählen</translation>
    </message>
    <message>
        <source>Choose the army that takes the unit.</source>
        <translation>Wähle das Heer, das die Einheit aufnimmt.</translation>
    </message>
</context>
<context>
    <name>wt::WelcomeScreen</name>
    <message>
        <source>War Table</source>
        <translation>War Table</translation>
    </message>
    <message>
        <source>Run the wars of your campaign. Every change is saved as you make it, and every one can be undone.</source>
        <translation>Führe die Kriege deiner Kampagne. Jede Änderung wird sofort gespeichert und lässt sich rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>wt::battalion::FieldView</name>
    <message>
        <source>The field. Space chooses a battalion, and the arrows move it</source>
        <translation>Das Feld. Die Leertaste wählt ein Bataillon, die Pfeile bewegen es</translation>
    </message>
</context>
<context>
    <name>wt::company::CompanyScreen</name>
    <message>
        <source>The ground</source>
        <translation>Das Gelände</translation>
    </message>
    <message>
        <source>The company in view</source>
        <translation>Die gezeigte Kompanie</translation>
    </message>
    <message>
        <source>Hand over…</source>
        <translation>Übergeben…</translation>
    </message>
    <message>
        <source>Advice…</source>
        <translation>Rat…</translation>
    </message>
    <message>
        <source>Let a player script this side on your laptop, with all else behind a curtain.</source>
        <translation>Lass einen Spieler diese Seite an deinem Laptop planen; alles andere bleibt hinter einem Vorhang.</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Script %1 first</source>
        <translation>Zuerst für %1 planen</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>%1 freigeben</translation>
    </message>
    <message>
        <source>A start of %1, less %2 lost, and %3 from its position</source>
        <translation>Anfangs %1, minus %2 verloren, dazu %3 durch die Position</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Its winner has +2 disposition, and says whether there is a battle.</source>
        <translation>Der Sieger erhält +2 Disposition und bestimmt, ob es zur Schlacht kommt.</translation>
    </message>
    <message>
        <source>Make contact</source>
        <translation>Kontakt suchen</translation>
    </message>
    <message>
        <source>Disposition</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Musterung</translation>
    </message>
    <message>
        <source>Exchange %1</source>
        <translation>Waffengang %1</translation>
    </message>
    <message>
        <source>Wait until the scripts on paper are written.</source>
        <translation>Warte, bis die Pläne auf Papier geschrieben sind.</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>%1 scripts exchange %2</source>
        <translation>%1 plant Waffengang %2</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Festlegen</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Spend the successes</source>
        <translation>Erfolge ausgeben</translation>
    </message>
    <message>
        <source>What is left over is lost.</source>
        <translation>Der Rest verfällt.</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>A scene</source>
        <translation>Eine Szene</translation>
    </message>
    <message>
        <source>The battle waits while you play the special action, or the Fight.</source>
        <translation>Die Schlacht wartet, während ihr die Sonderaktion oder den Fight ausspielt.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Ermüdung</translation>
    </message>
    <message>
        <source>Forte at Ob 1, +2 for each Charge and +1 for each Skirmish.</source>
        <translation>Forte gegen Ob 1, +2 je Ansturm und +1 je Geplänkel.</translation>
    </message>
    <message>
        <source>Drag a card to each volley. Keys: 1–8 place a card · ← → move · Shift+← → swap · Delete takes it back</source>
        <translation>Zieh auf jede Salve eine Karte. Tasten: 1–8 Karte legen · ← → bewegen · Umschalt+← → tauschen · Entf zurücknehmen</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>Der Computer denkt nach…</translation>
    </message>
</context>
<context>
    <name>wt::engine::EngineTable</name>
    <message>
        <source>Defy a wound…</source>
        <translation>Einer Wunde trotzen…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
</context>
<context>
    <name>wt::engine::RollRow</name>
    <message>
        <source>What makes the pool</source>
        <translation>Woraus der Pool besteht</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Zögern</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Ungeübt</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Deeds: reroll every failure</source>
        <translation>Deeds: alle Fehlwürfel neu werfen</translation>
    </message>
    <message>
        <source>Let the program roll this once.</source>
        <translation>Lass dieses eine Mal das Programm würfeln.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Change the pool…</source>
        <translation>Pool ändern…</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The total, with what is added to the dice.</source>
        <translation>Die Summe, samt allem, was zu den Würfeln hinzukommt.</translation>
    </message>
    <message>
        <source>How many dice succeeded.</source>
        <translation>Wie viele Würfel Erfolg hatten.</translation>
    </message>
    <message>
        <source>These dice cannot score that.</source>
        <translation>Das können diese Würfel nicht ergeben.</translation>
    </message>
    <message>
        <source>Fate: reroll one failure</source>
        <translation>Fate: einen Fehlwürfel neu werfen</translation>
    </message>
    <message>
        <source>Fate: open the 6s</source>
        <translation>Fate: die Sechsen öffnen</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Erfolge</translation>
    </message>
</context>
<context>
    <name>wt::engine::StepPanel</name>
    <message>
        <source>Roll the rest</source>
        <translation>Rest würfeln</translation>
    </message>
    <message>
        <source>The program makes every roll that is left in this step, for both sides.</source>
        <translation>Das Programm macht für beide Seiten alle Würfe, die in diesem Schritt noch fehlen.</translation>
    </message>
    <message>
        <source>%1 (Enter)</source>
        <translation>%1 (Enter)</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
</context>
<context>
    <name>wt::help::HelpWindow</name>
    <message>
        <source>Manual or rules</source>
        <translation>Handbuch oder Regeln</translation>
    </message>
    <message>
        <source>Search the manual and the rules</source>
        <translation>Handbuch und Regeln durchsuchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>F1 turns between the manual and the rules.</source>
        <translation>F1 wechselt zwischen Handbuch und Regeln.</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regeln: %1</translation>
    </message>
    <message>
        <source>Manual: %1</source>
        <translation>Handbuch: %1</translation>
    </message>
    <message>
        <source>No page has those words.</source>
        <translation>Keine Seite enthält diese Wörter.</translation>
    </message>
</context>
<context>
    <name>wt::paper::JobForm</name>
    <message>
        <source>One for each side. It never shows the enemy’s secrets.</source>
        <translation>Einer je Seite. Er zeigt nie die Geheimnisse des Feindes.</translation>
    </message>
    <message>
        <source>Nine a page, at the size of playing cards. Print a set of actions for each side.</source>
        <translation>Neun je Blatt, in Spielkartengröße. Drucke für jede Seite einen Satz Aktionen.</translation>
    </message>
    <message>
        <source>Units, leaders, wounds and supplies, and a grid for real dice.</source>
        <translation>Einheiten, Anführer, Wunden und Proviant, dazu ein Raster für echte Würfel.</translation>
    </message>
    <message>
        <source>The whole system on one leaf, with this campaign’s tables and house rules.</source>
        <translation>Das ganze System auf einem Blatt, mit den Tabellen und Hausregeln dieser Kampagne.</translation>
    </message>
    <message>
        <source>The muster, every volley, the outcome and the log.</source>
        <translation>Die Musterung, jede Salve, der Ausgang und das Protokoll.</translation>
    </message>
    <message>
        <source>The whole map on one page.</source>
        <translation>Die ganze Karte auf einer Seite.</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>The actions</source>
        <translation>Die Aktionen</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Was gedruckt wird</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>With backs</source>
        <translation>Mit Rückseiten</translation>
    </message>
    <message>
        <source>Open a campaign to print this.</source>
        <translation>Öffne eine Kampagne, um dies zu drucken.</translation>
    </message>
    <message>
        <source>The GM, secrets and all</source>
        <translation>Die SL, samt Geheimnissen</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Die Spieler</translation>
    </message>
    <message>
        <source>Reading the map’s picture…</source>
        <translation>Das Bild der Karte wird gelesen…</translation>
    </message>
</context>
<context>
    <name>wt::phased::ArmyPanel</name>
    <message>
        <source>Damage track</source>
        <translation>Schadensleiste</translation>
    </message>
    <message>
        <source>Its figures now</source>
        <translation>Aktuelle Werte</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>Damage taken, against its Health.</source>
        <translation>Erlittener Schaden, gemessen an der Gesundheit.</translation>
    </message>
    <message>
        <source>%1 × attack %2</source>
        <translation>%1 × Angriff %2</translation>
    </message>
    <message>
        <source>Damage %1</source>
        <translation>Schaden %1</translation>
    </message>
    <message>
        <source>CD %1</source>
        <translation>KV %1</translation>
    </message>
    <message>
        <source>AR %1</source>
        <translation>RS %1</translation>
    </message>
    <message>
        <source>Morale %1 at TN %2</source>
        <translation>Moral %1 gegen MW %2</translation>
    </message>
    <message>
        <source>Morale %1</source>
        <translation>Moral %1</translation>
    </message>
    <message>
        <source>%1: %2 damage</source>
        <translation>%1: %2 Schaden</translation>
    </message>
    <message>
        <source>The horse: %1 damage</source>
        <translation>Das Pferd: %1 Schaden</translation>
    </message>
    <message>
        <source>damage of %1</source>
        <translation>Schaden von %1</translation>
    </message>
</context>
<context>
    <name>wt::pitched::ClashPage</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Type the card&apos;s number, change the leader and troops if need be, and press Enter.</source>
        <translation>Tippe die Nummer der Karte, ändere bei Bedarf Anführer und Truppen und drücke Enter.</translation>
    </message>
    <message>
        <source>Roll (Enter)</source>
        <translation>Würfeln (Enter)</translation>
    </message>
    <message>
        <source>Resolve (Enter)</source>
        <translation>Auswerten (Enter)</translation>
    </message>
</context>
<context>
    <name>wt::pitched::IntervalPage</name>
    <message>
        <source>Scene…</source>
        <translation>Szene…</translation>
    </message>
    <message>
        <source>End the battle…</source>
        <translation>Schlacht beenden…</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>%1 freigeben</translation>
    </message>
    <message>
        <source>Reveal volley %1 (Enter)</source>
        <translation>Salve %1 aufdecken (Enter)</translation>
    </message>
    <message>
        <source>Script exchange %1 (Enter)</source>
        <translation>Waffengang %1 planen (Enter)</translation>
    </message>
    <message>
        <source>Exchange %1 is ready</source>
        <translation>Waffengang %1 ist bereit</translation>
    </message>
    <message>
        <source>%1 scripts on paper</source>
        <translation>%1 plant auf Papier</translation>
    </message>
    <message>
        <source>It stands at %1 of %2.</source>
        <translation>Stand: %1 von %2.</translation>
    </message>
    <message>
        <source>%1 loses %2</source>
        <translation>%1 verliert %2</translation>
    </message>
    <message>
        <source>%1 regains %2</source>
        <translation>%1 gewinnt %2 zurück</translation>
    </message>
    <message>
        <source>%1 loses nothing</source>
        <translation>%1 verliert nichts</translation>
    </message>
    <message>
        <source>Enter the spell&apos;s effect…</source>
        <translation>Zauberwirkung eintragen…</translation>
    </message>
    <message>
        <source>Enter a mishap…</source>
        <translation>Missgeschick eintragen…</translation>
    </message>
    <message>
        <source>Heal a light wound…</source>
        <translation>Leichte Wunde heilen…</translation>
    </message>
    <message>
        <source>Shrug off a wound…</source>
        <translation>Wunde abschütteln…</translation>
    </message>
    <message>
        <source>Spell or prayer…</source>
        <translation>Zauber oder Gebet…</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1 ist bereit</translation>
    </message>
</context>
<context>
    <name>wt::pitched::MusterColumn</name>
    <message>
        <source>Starting disposition, part by part</source>
        <translation>Die Anfangsdisposition im Einzelnen</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Absicht</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>What is at stake?</source>
        <translation>Was steht auf dem Spiel?</translation>
    </message>
    <message>
        <source>Fortification held</source>
        <translation>Gehaltene Befestigung</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The objective</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>The walls are the enemy&apos;s objective</source>
        <translation>Die Mauern sind das Ziel des Feindes</translation>
    </message>
    <message>
        <source>If the walls are what the enemy came for, a Retreat concedes the battle.</source>
        <translation>Ist der Feind wegen der Mauern gekommen, gibt ein Rückzug die Schlacht auf.</translation>
    </message>
    <message>
        <source>+ Provisions</source>
        <translation>+ Verpflegung</translation>
    </message>
    <message>
        <source>+ Works</source>
        <translation>+ Schanzen</translation>
    </message>
    <message>
        <source>+ Extra</source>
        <translation>+ Extra</translation>
    </message>
    <message>
        <source>A speech, a feast or a spell.</source>
        <translation>Eine Rede, ein Festmahl oder ein Zauber.</translation>
    </message>
    <message>
        <source>Adjustment</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>Reason for the adjustment</source>
        <translation>Grund der Anpassung</translation>
    </message>
    <message>
        <source>The reason, for the log</source>
        <translation>Der Grund, fürs Protokoll</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>These are the place&apos;s own walls. Change them in Armies.</source>
        <translation>Das sind die Mauern des Ortes. Ändere sie unter „Heere“.</translation>
    </message>
</context>
<context>
    <name>wt::pitched::MusterPage</name>
    <message>
        <source>Kind of battle</source>
        <translation>Art der Schlacht</translation>
    </message>
    <message>
        <source>Length of a volley</source>
        <translation>Dauer einer Salve</translation>
    </message>
    <message>
        <source>First phase</source>
        <translation>Erste Tageszeit</translation>
    </message>
    <message>
        <source>Days in a volley</source>
        <translation>Tage je Salve</translation>
    </message>
    <message>
        <source>Parley…</source>
        <translation>Verhandeln…</translation>
    </message>
    <message>
        <source>Peace or refusal…</source>
        <translation>Frieden oder Absage…</translation>
    </message>
    <message>
        <source>Each volley takes</source>
        <translation>Jede Salve dauert</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Type each roll&apos;s successes, or let the program roll.</source>
        <translation>Trage die Erfolge jedes Wurfs ein oder lass das Programm würfeln.</translation>
    </message>
    <message>
        <source>Roll (Enter)</source>
        <translation>Würfeln (Enter)</translation>
    </message>
    <message>
        <source>To battle (Enter)</source>
        <translation>Zur Schlacht (Enter)</translation>
    </message>
</context>
<context>
    <name>wt::pitched::OrderPanel</name>
    <message>
        <source>FoRKs, help, artha…</source>
        <translation>FoRKs, Hilfe, Artha…</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Fähigkeit</translation>
    </message>
    <message>
        <source>The pool, term by term</source>
        <translation>Der Pool im Einzelnen</translation>
    </message>
    <message>
        <source>Type 1–8</source>
        <translation>Tippe 1–8</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Steel</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>Troops: %1</source>
        <translation>Truppen: %1</translation>
    </message>
    <message>
        <source>In defence</source>
        <translation>Zur Abwehr</translation>
    </message>
    <message>
        <source>Wall dice</source>
        <translation>Mauerwürfel</translation>
    </message>
    <message>
        <source>Ob</source>
        <translation>Ob</translation>
    </message>
    <message>
        <source>What did %1 script?</source>
        <translation>Was hat %1 geplant?</translation>
    </message>
    <message>
        <source>%1 hesitates</source>
        <translation>%1 zögert</translation>
    </message>
    <message>
        <source>%1 rolls last</source>
        <translation>%1 würfelt zuletzt</translation>
    </message>
    <message>
        <source>%1 does not roll</source>
        <translation>%1 würfelt nicht</translation>
    </message>
    <message>
        <source>%1 rolls</source>
        <translation>%1 würfelt</translation>
    </message>
    <message>
        <source>Attack %1D, defence %2</source>
        <translation>Angriff %1D, Abwehr %2</translation>
    </message>
    <message>
        <source>%1 tests Steel, %2</source>
        <translation>%1 würfelt Steel, %2</translation>
    </message>
    <message>
        <source>%1 rolls %2</source>
        <translation>%1 würfelt %2</translation>
    </message>
</context>
<context>
    <name>wt::pitched::PitchedTable</name>
    <message>
        <source>Disposition</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Wounds, spells and prayers…</source>
        <translation>Wunden, Zauber und Gebete…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Volley %1: %2 against %3</source>
        <translation>Salve %1: %2 gegen %3</translation>
    </message>
    <message>
        <source>The muster</source>
        <translation>Die Musterung</translation>
    </message>
</context>
<context>
    <name>wt::pitched::RollRow</name>
    <message>
        <source>Wall 1s</source>
        <translation>Mauer-1er</translation>
    </message>
    <message>
        <source>1s on the wall dice</source>
        <translation>Einsen auf den Mauerwürfeln</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>Artha</source>
        <translation>Artha</translation>
    </message>
    <message>
        <source>Deeds: reroll every failure</source>
        <translation>Deeds: alle Fehlwürfel neu werfen</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Zögern</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Ungeübt</translation>
    </message>
    <message>
        <source>Let the program roll this once.</source>
        <translation>Lass dieses eine Mal das Programm würfeln.</translation>
    </message>
    <message>
        <source>Spend artha on this roll. For dice at the table it is only logged: type the new successes.</source>
        <translation>Gib Artha für diesen Wurf aus. Bei Würfeln am Tisch wird es nur vermerkt: Trage die neuen Erfolge ein.</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>More than the dice. Was Fate spent?</source>
        <translation>Mehr als die Würfel. Wurde Fate ausgegeben?</translation>
    </message>
    <message>
        <source>Fate: reroll one failure</source>
        <translation>Fate: einen Fehlwürfel neu werfen</translation>
    </message>
    <message>
        <source>Fate: open the 6s</source>
        <translation>Fate: die Sechsen öffnen</translation>
    </message>
    <message>
        <source>What is %1&apos;s %2?</source>
        <translation>Welchen Wert hat %1 in %2?</translation>
    </message>
    <message>
        <source>Help, Persona and Deeds dice…</source>
        <translation>Hilfe, Persona- und Deeds-Würfel…</translation>
    </message>
</context>
<context>
    <name>wt::pitched::ScriptPage</name>
    <message>
        <source>Lock the script (Enter)</source>
        <translation>Plan festlegen (Enter)</translation>
    </message>
    <message>
        <source>Advice…</source>
        <translation>Rat…</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Hand over…</source>
        <translation>Übergeben…</translation>
    </message>
    <message>
        <source>Let a player script this side on your laptop, with all else behind a curtain.</source>
        <translation>Lass einen Spieler diese Seite an deinem Laptop planen; alles andere bleibt hinter einem Vorhang.</translation>
    </message>
    <message>
        <source>What each card can expect to deal and to take against each of the enemy&apos;s.</source>
        <translation>Was jede Karte gegen jede des Feindes voraussichtlich austeilt und einsteckt.</translation>
    </message>
    <message>
        <source>Ask the council for a few scripts, and its reasons.</source>
        <translation>Bitte den Kriegsrat um ein paar Pläne und seine Gründe.</translation>
    </message>
    <message>
        <source>%1 scripts exchange %2</source>
        <translation>%1 plant Waffengang %2</translation>
    </message>
    <message>
        <source>Script %1 first</source>
        <translation>Zuerst für %1 planen</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>%1 freigeben</translation>
    </message>
    <message>
        <source>Put a card on that volley first, and then its leader.</source>
        <translation>Lege zuerst eine Karte auf diese Salve, dann ihren Anführer.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Volley %1: your card down the side, theirs along the top.</source>
        <translation>Salve %1: links deine Karte, oben die des Feindes.</translation>
    </message>
    <message>
        <source>You are outmatched: Retreat with the whole army.</source>
        <translation>Du bist unterlegen: Rückzug mit dem ganzen Heer.</translation>
    </message>
    <message>
        <source>Retreat with only part of the army, so that the battle goes on.</source>
        <translation>Rückzug nur mit einem Teil des Heeres, damit die Schlacht weitergeht.</translation>
    </message>
    <message>
        <source>Drag a card to each volley, and a leader onto the card. The best leader is suggested.</source>
        <translation>Zieh auf jede Salve eine Karte und auf die Karte einen Anführer. Der beste wird vorgeschlagen.</translation>
    </message>
    <message>
        <source>Keys: 1–8 place a card · ↑ ↓ change its leader · ← → move · Shift+← → swap · Delete takes it back</source>
        <translation>Tasten: 1–8 Karte legen · ↑ ↓ Anführer wechseln · ← → bewegen · Umschalt+← → tauschen · Entf zurücknehmen</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>Unit bonus: %1 · Tests %2</source>
        <translation>Einheitenbonus: %1 · Probe auf %2</translation>
    </message>
</context>
<context>
    <name>wt::pitched::SidePanel</name>
    <message>
        <source>Disposition: a start of %1, less %2 lost</source>
        <translation>Disposition: anfangs %1, minus %2 verloren</translation>
    </message>
</context>
<context>
    <name>wt::pitched::SpoilsPage</name>
    <message>
        <source>At stake: %1</source>
        <translation>Auf dem Spiel: %1</translation>
    </message>
    <message>
        <source>A winner who leaves the field takes no spoils.</source>
        <translation>Ein Sieger, der das Feld verlässt, macht keine Beute.</translation>
    </message>
    <message>
        <source>There are no spoils.</source>
        <translation>Es gibt keine Beute.</translation>
    </message>
</context>
<context>
    <name>wt::pitched::TrialRow</name>
    <message>
        <source>Strategy</source>
        <translation>Strategy</translation>
    </message>
    <message>
        <source>Provisions</source>
        <translation>Verpflegung</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Schanzen</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>Strength to build</source>
        <translation>Zu bauende Stärke</translation>
    </message>
    <message>
        <source>Size to provision</source>
        <translation>Zu verpflegende Größe</translation>
    </message>
    <message>
        <source>What is tried</source>
        <translation>Was versucht wird</translation>
    </message>
    <message>
        <source>A speech, a feast, a spell</source>
        <translation>Eine Rede, ein Festmahl, ein Zauber</translation>
    </message>
    <message>
        <source>Ob</source>
        <translation>Ob</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Click for another leader or ability, FoRKs, help and artha.</source>
        <translation>Klicke für andere Anführer oder Fähigkeiten, FoRKs, Hilfe und Artha.</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>+%1 at Ob %2: %3</source>
        <translation>+%1 gegen Ob %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 · %2, the best bet</source>
        <translation>%1 · %2, die beste Wahl</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
</TS>
