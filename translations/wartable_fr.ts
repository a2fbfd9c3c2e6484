<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>AbilitiesEditor</name>
    <message>
        <source>After wounds</source>
        <translation>Après blessures</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>à présent %1</translation>
    </message>
    <message>
        <source>Type abilities and press Enter: Command B4, Will 5, Steel G6</source>
        <translation>Tapez les capacités, puis Entrée&#xa0;: Command B4, Will 5, Steel G6</translation>
    </message>
    <message>
        <source>New abilities</source>
        <translation>Nouvelles capacités</translation>
    </message>
</context>
<context>
    <name>ActorReader</name>
    <message>
        <source>An actor has no name.</source>
        <translation>Un acteur n’a pas de nom.</translation>
    </message>
    <message>
        <source>%1 is not a person: its type is “%2”.</source>
        <translation>%1 n’est pas une personne&#xa0;: son type est «&#x202f;%2&#x202f;».</translation>
    </message>
    <message>
        <source>%1 is not an actor of Foundry’s Burning Wheel system.</source>
        <translation>%1 n’est pas un acteur du système Burning Wheel de Foundry.</translation>
    </message>
    <message>
        <source>%1: trainings are not skills: %2.</source>
        <translation>%1&#xa0;: les entraînements ne sont pas des compétences&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 has yet to learn %2.</source>
        <translation>%1 doit encore apprendre %2.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 abilities.</source>
        <translation>%1 dépasse la limite de %2 capacités.</translation>
    </message>
    <message>
        <source>%1 has no rating in %2.</source>
        <translation>%1 n’a pas de valeur en %2.</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 actors.</source>
        <translation>Il dépasse la limite de %1 acteurs.</translation>
    </message>
</context>
<context>
    <name>Advance</name>
    <message>
        <source>The calendar can count no further.</source>
        <translation>Le calendrier ne peut pas aller plus loin.</translation>
    </message>
    <message>
        <source>“%1” is in the middle of an exchange. Fight that out, and it can rest while days pass.</source>
        <translation>«&#x202f;%1&#x202f;» est en plein échange. Terminez-le, et la bataille pourra attendre pendant que les jours passent.</translation>
    </message>
    <message numerus="yes">
        <source>The calendar waits for you to settle %n matter(s).</source>
        <translation>
            <numerusform>Le calendrier attend que vous régliez %n affaire.</numerusform>
            <numerusform>Le calendrier attend que vous régliez %n affaires.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time only goes forward, by 1 to %1 days at once. Undo takes it back.</source>
        <translation>Le temps ne peut qu’avancer, de 1 à %1 jours à la fois. Annulez pour revenir en arrière.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing will need you in the next %n day(s). Give an army its orders, or advance to a date.</source>
        <translation>
            <numerusform>Rien ne vous réclamera d’ici %n jour. Donnez des ordres à une armée, ou avancez jusqu’à une date.</numerusform>
            <numerusform>Rien ne vous réclamera d’ici %n jours. Donnez des ordres à une armée, ou avancez jusqu’à une date.</numerusform>
        </translation>
    </message>
    <message>
        <source>An entry needs some words.</source>
        <translation>Une entrée doit contenir du texte.</translation>
    </message>
</context>
<context>
    <name>AdvanceDialog</name>
    <message>
        <source>Advance from %1</source>
        <translation>Avancer depuis le %1</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>Il ne se passe rien.</translation>
    </message>
    <message>
        <source>What will happen</source>
        <translation>Ce qui va se passer</translation>
    </message>
    <message>
        <source>A &amp;day</source>
        <translation>Un &amp;jour</translation>
    </message>
    <message>
        <source>A &amp;week</source>
        <translation>Une &amp;semaine</translation>
    </message>
    <message>
        <source>To the &amp;next event</source>
        <translation>Au &amp;prochain événement</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>Jusqu’&amp;au</translation>
    </message>
    <message>
        <source>The days pass…</source>
        <translation>Les jours passent…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s), to %1</source>
        <translation>
            <numerusform>%n jour, jusqu’au %1</numerusform>
            <numerusform>%n jours, jusqu’au %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>et %Ln autre</numerusform>
            <numerusform>et %Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing will need a decision.</source>
        <translation>Rien ne demandera de décision.</translation>
    </message>
    <message>
        <source>It stops there: %1.</source>
        <translation>Le temps s’arrête là&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No time passes</source>
        <translation>Le temps ne passe pas</translation>
    </message>
</context>
<context>
    <name>AdviceDialog</name>
    <message>
        <source>The council advises %1</source>
        <translation>Avis du conseil pour %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>It has not seen the enemy&apos;s script. Every script has an answer, so vary your choice.</source>
        <translation>Il n’a pas vu le script de l’ennemi. Tout script a sa parade&#xa0;: variez vos choix.</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>L’adopter</translation>
    </message>
    <message>
        <source>It leaves you a %1 chance, and the council plays it %2 of the time.</source>
        <translation>Il vous laisse %1 de chances, et le conseil le joue %2 du temps.</translation>
    </message>
    <message>
        <source>It punishes their %1 in volley %2, which lifts you to %3.</source>
        <translation>Il punit leur %1 à la volée %2, ce qui vous porte à %3.</translation>
    </message>
    <message>
        <source>It fears their %1 in volley %2, which drops you to %3.</source>
        <translation>Il craint leur %1 à la volée %2, qui vous fait tomber à %3.</translation>
    </message>
    <message>
        <source>The council is thinking…</source>
        <translation>Le conseil réfléchit…</translation>
    </message>
</context>
<context>
    <name>Aftermath</name>
    <message>
        <source>The aftermath of “%1” is damaged.</source>
        <translation>Le bilan de «&#x202f;%1&#x202f;» est endommagé.</translation>
    </message>
</context>
<context>
    <name>AftermathDialog</name>
    <message>
        <source>%1 yields</source>
        <translation>%1 capitule</translation>
    </message>
    <message>
        <source>Aftermath: %1</source>
        <translation>Bilan&#xa0;: %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>%1 wins. This is only a proposal: change anything, then apply it as one step.</source>
        <translation>%1 l’emporte. Ce n’est qu’une proposition&#xa0;: modifiez-la à votre gré, puis appliquez-la en une fois.</translation>
    </message>
    <message>
        <source>Nobody wins. This is only a proposal: change anything, then apply it as one step.</source>
        <translation>Personne ne l’emporte. Ce n’est qu’une proposition&#xa0;: modifiez-la à votre gré, puis appliquez-la en une fois.</translation>
    </message>
    <message>
        <source>The compromise</source>
        <translation>Le compromis</translation>
    </message>
    <message>
        <source>What does the winner give the loser?</source>
        <translation>Qu’accorde le vainqueur au vaincu&#x202f;?</translation>
    </message>
    <message>
        <source>Funds dice for %1</source>
        <translation>Dés de Fonds pour %1</translation>
    </message>
    <message>
        <source>Funds dice</source>
        <translation>Dés de Fonds</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Blessés</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Morts</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Capturés</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>Dispersés</translation>
    </message>
    <message>
        <source>Fit afterwards</source>
        <translation>Valides après</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>trop</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 hurt</source>
        <translation>%1 de pertes</translation>
    </message>
    <message>
        <source>The share of its strength that its side lost while it was there, times the rate for this kind of battle.</source>
        <translation>La part de ses forces que son camp a perdue en sa présence, multipliée par le taux de ce type de bataille.</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Goes within the walls</source>
        <translation>Rentre dans les murs</translation>
    </message>
    <message>
        <source>Falls back to %1</source>
        <translation>Se replie sur %1</translation>
    </message>
    <message>
        <source>Where %1 goes</source>
        <translation>Où va %1</translation>
    </message>
    <message>
        <source>The fate of %1</source>
        <translation>Sort réservé à %1</translation>
    </message>
    <message>
        <source>A further wound for %1</source>
        <translation>Une blessure de plus pour %1</translation>
    </message>
    <message>
        <source>No new wound</source>
        <translation>Pas d’autre blessure</translation>
    </message>
    <message>
        <source>Treated</source>
        <translation>Soins reçus</translation>
    </message>
    <message>
        <source>%1 is treated</source>
        <translation>%1 reçoit des soins</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 is held by</source>
        <translation>%1 est aux mains de</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Its walls stand at</source>
        <translation>Force de ses murs</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>%1 (%2) gains</source>
        <translation>%1 (%2) gagne</translation>
    </message>
    <message>
        <source>Propose it afresh</source>
        <translation>Proposer à nouveau</translation>
    </message>
    <message>
        <source>These are the terms that you applied before you reopened it.</source>
        <translation>Voici les conditions que vous aviez appliquées avant de la rouvrir.</translation>
    </message>
    <message>
        <source>As the battle’s own rules give it.</source>
        <translation>Selon les règles propres à cette bataille.</translation>
    </message>
    <message>
        <source>Flees to hostile %1</source>
        <translation>Fuit vers %1, place hostile</translation>
    </message>
</context>
<context>
    <name>AftermathPaper</name>
    <message>
        <source>falls back to %1</source>
        <translation>se replie sur %1</translation>
    </message>
    <message>
        <source>a %1 wound</source>
        <translation>une blessure %1</translation>
    </message>
    <message>
        <source>passes to %1</source>
        <translation>passe à %1</translation>
    </message>
    <message>
        <source>its walls go from %1 to %2</source>
        <translation>ses murs passent de %1 à %2</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Fought</source>
        <translation>Engagés</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Blessés</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Morts</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Capturés</translation>
    </message>
    <message>
        <source>Scattered</source>
        <translation>Dispersés</translation>
    </message>
    <message>
        <source>Compromise</source>
        <translation>Compromis</translation>
    </message>
    <message>
        <source>Funds %1D</source>
        <translation>Fonds %1D</translation>
    </message>
</context>
<context>
    <name>AnnalWords</name>
    <message>
        <source>Disposition, from the muster on</source>
        <translation>Disposition, depuis le rassemblement</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>For the GM alone: %1</source>
        <translation>Pour le MJ seul&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>At the muster</source>
        <translation>Au rassemblement</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Vainqueur&#xa0;: %1</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Sans vainqueur</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>The compromise</source>
        <translation>Le compromis</translation>
    </message>
    <message>
        <source>The war until %1.</source>
        <translation>La guerre jusqu’au %1.</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Chronique</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>À venir</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
</context>
<context>
    <name>Annexation</name>
    <message>
        <source>The chronicle, rules, marches, sieges, prisoners and ledger of “%1” come only into an empty campaign. To keep them, start a new campaign with this file.</source>
        <translation>La chronique, les règles, les marches, les sièges, les prisonniers et les comptes de «&#x202f;%1&#x202f;» n’entrent que dans une campagne vide. Pour les garder, commencez une nouvelle campagne avec ce fichier.</translation>
    </message>
</context>
<context>
    <name>Applying</name>
    <message>
        <source>%1 cannot lose fewer than no soldiers.</source>
        <translation>%1 ne peut pas perdre un nombre négatif de soldats.</translation>
    </message>
    <message>
        <source>%1 has only %2 fit and %3 wounded to lose.</source>
        <translation>%1 n’a que %2 valides et %3 blessés à perdre.</translation>
    </message>
    <message>
        <source>The units of %1 have changed since this was proposed.</source>
        <translation>%1&#xa0;: ses unités ont changé depuis cette proposition.</translation>
    </message>
    <message>
        <source>Walls have a strength from 0 to %1.</source>
        <translation>La force des murs va de 0 à %1.</translation>
    </message>
</context>
<context>
    <name>ArmyCard</name>
    <message>
        <source>Condition</source>
        <translation>État</translation>
    </message>
    <message>
        <source>No units yet.</source>
        <translation>Pas encore d’unités.</translation>
    </message>
    <message>
        <source>Units and leaders</source>
        <translation>Unités et chefs</translation>
    </message>
    <message>
        <source>Drag a unit or a leader to the counter of an army that stands with this one.</source>
        <translation>Glissez une unité ou un chef sur le pion d’une armée qui se trouve avec celle-ci.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>%1, size %2</source>
        <translation>%1, taille %2</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>Vivres</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Valides</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln jour</numerusform>
            <numerusform>%Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1 fit, %2 wounded</source>
        <translation>%1 valides, %2 blessés</translation>
    </message>
    <message>
        <source>Go to its battle</source>
        <translation>Voir sa bataille</translation>
    </message>
    <message>
        <source>Lay siege</source>
        <translation>Assiéger</translation>
    </message>
    <message>
        <source>Face the enemy</source>
        <translation>Faire face</translation>
    </message>
    <message>
        <source>March</source>
        <translation>Marcher</translation>
    </message>
    <message>
        <source>Halt</source>
        <translation>Halte</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Forced</source>
        <translation>Forcée</translation>
    </message>
    <message>
        <source>Forced march</source>
        <translation>Marche forcée</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>Scinder…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Take in %1</source>
        <translation>Absorber %1</translation>
    </message>
    <message>
        <source>No friendly army stands with it</source>
        <translation>Aucune armée amie ne se trouve avec elle</translation>
    </message>
    <message>
        <source>Garrison</source>
        <translation>Garnison</translation>
    </message>
    <message>
        <source>March out of the walls</source>
        <translation>Sortir des murs</translation>
    </message>
    <message>
        <source>Move into the walls</source>
        <translation>Entrer dans les murs</translation>
    </message>
    <message>
        <source>Leave a part as the garrison…</source>
        <translation>En laisser une partie en garnison…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Put it somewhere, at once</source>
        <translation>La placer ailleurs, sur-le-champ</translation>
    </message>
    <message>
        <source>Take it off the map</source>
        <translation>La retirer de la carte</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldats</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
</context>
<context>
    <name>ArmyPage</name>
    <message>
        <source>Strength</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>%1 soldiers together: size %2</source>
        <translation>%1 soldats en tout&#xa0;: taille %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: size %2, set by hand</source>
        <translation>%1&#xa0;: taille %2, fixée à la main</translation>
    </message>
    <message>
        <source>%1 fit to fight</source>
        <translation>%1 en état de combattre</translation>
    </message>
    <message>
        <source>%1, size %2</source>
        <translation>%1, taille %2</translation>
    </message>
    <message>
        <source>%1 wounded</source>
        <translation>%1 blessés</translation>
    </message>
    <message>
        <source>Stands at</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Not on the map</source>
        <translation>Hors carte</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>Go to its battle</source>
        <translation>Voir sa bataille</translation>
    </message>
    <message>
        <source>Start a battle</source>
        <translation>Livrer bataille</translation>
    </message>
    <message>
        <source>An army needs a unit before it can fight.</source>
        <translation>Une armée a besoin d’une unité pour combattre.</translation>
    </message>
    <message>
        <source>Add a unit</source>
        <translation>Ajouter une unité</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Add a leader</source>
        <translation>Ajouter un chef</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Chefs</translation>
    </message>
    <message>
        <source>Nobody leads it yet.</source>
        <translation>Personne ne la mène encore.</translation>
    </message>
</context>
<context>
    <name>ArmyPages</name>
    <message>
        <source>Leader</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Leaders: the best for each action, after wounds</source>
        <translation>Chefs&#xa0;: le meilleur pour chaque action, après blessures</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Chefs</translation>
    </message>
    <message>
        <source>Wounds and recovery</source>
        <translation>Blessures et guérison</translation>
    </message>
    <message>
        <source>Disposition: one die for each point</source>
        <translation>Disposition&#xa0;: un dé par point</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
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
        <translation>monstres</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>Entre %1 et %2</translation>
    </message>
    <message>
        <source>Not until it is treated</source>
        <translation>Pas avant des soins</translation>
    </message>
    <message>
        <source>After the battle</source>
        <translation>Après la bataille</translation>
    </message>
    <message>
        <source>Health test at Ob %1 on %2</source>
        <translation>Test de Health à Ob %1 le %2</translation>
    </message>
    <message>
        <source>Heals on %1</source>
        <translation>Guérit le %1</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>Blessure</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Depuis</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Guérison</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldats</translation>
    </message>
    <message>
        <source>%1 wounded</source>
        <translation>%1 blessés</translation>
    </message>
    <message>
        <source>If supplied, the next return on %1 and the last on %2</source>
        <translation>S’ils sont ravitaillés, les prochains reviennent le %1 et les derniers le %2</translation>
    </message>
    <message>
        <source>%1, for the GM</source>
        <translation>%1, pour le MJ</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>Fit to fight</source>
        <translation>Valides</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>Vivres</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Vision</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Valides</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Blessés</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>commander</source>
        <translation>commandant</translation>
    </message>
    <message>
        <source>played by %1</source>
        <translation>personnage joué par %1</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Blessures</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Hésitation</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Capacités</translation>
    </message>
    <message>
        <source>After wounds</source>
        <translation>Après blessures</translation>
    </message>
    <message>
        <source>Fielded</source>
        <translation>Engagés</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdus</translation>
    </message>
</context>
<context>
    <name>ArmyTool</name>
    <message>
        <source>Click the place where the army is raised. It serves whoever holds that place.</source>
        <translation>Cliquez sur le lieu où lever l’armée. Elle servira ceux qui tiennent ce lieu.</translation>
    </message>
</context>
<context>
    <name>Artha</name>
    <message>
        <source>A test can take one Fate point and two Deeds points, and no more.</source>
        <translation>Un test admet au plus un point de Fate et deux points de Deeds.</translation>
    </message>
</context>
<context>
    <name>AttemptDialog</name>
    <message>
        <source>Wounds, spells and prayers</source>
        <translation>Blessures, sorts et prières</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>What is tried</source>
        <translation>Tentative</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Capacité</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Ob</source>
        <translation>Ob</translation>
    </message>
    <message>
        <source>Bonus dice</source>
        <translation>Dés bonus</translation>
    </message>
    <message>
        <source>What is asked for</source>
        <translation>Ce qui est demandé</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>Leave it empty, and the program rolls.</source>
        <translation>Laissez vide, et le programme lance les dés.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A failure makes the side hesitate</source>
        <translation>Un échec fait hésiter le camp</translation>
    </message>
    <message>
        <source>Spend a Fate point instead of testing</source>
        <translation>Dépenser un point de Fate au lieu de tester</translation>
    </message>
    <message>
        <source>Spend a Persona point instead of testing</source>
        <translation>Dépenser un point de Persona au lieu de tester</translation>
    </message>
    <message>
        <source>No leader is left to make a test.</source>
        <translation>Il ne reste aucun chef pour faire un test.</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Deeds, to double the exponent</source>
        <translation>Deeds, pour doubler l’exposant</translation>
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
        <translation>Créé&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 has no good backup in %2.</source>
        <translation>%1 n’a aucune sauvegarde valide dans %2.</translation>
    </message>
    <message>
        <source>Makes a backup that is never thinned away.</source>
        <translation>Crée une sauvegarde qui ne sera jamais purgée.</translation>
    </message>
    <message>
        <source>Lists the backups instead, the newest first.</source>
        <translation>Liste plutôt les sauvegardes, la plus récente en premier.</translation>
    </message>
    <message>
        <source>Saves a copy there instead. Never overwrites.</source>
        <translation>Enregistre plutôt une copie à cet endroit. N’écrase jamais rien.</translation>
    </message>
    <message>
        <source>Makes a new campaign from the newest good backup. Never overwrites.</source>
        <translation>Crée une campagne à partir de la dernière sauvegarde valide. N’écrase jamais rien.</translation>
    </message>
    <message>
        <source>Another backup, by its number in the list.</source>
        <translation>Une autre sauvegarde, par son numéro dans la liste.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Le fichier à écrire.</translation>
    </message>
    <message>
        <source>No backup could be made. %1</source>
        <translation>Aucune sauvegarde n’a pu être faite. %1</translation>
    </message>
    <message>
        <source>The newest good backup is of %1. &quot;wartable restore&quot; makes a new campaign from it.</source>
        <translation>Dernière sauvegarde valide&#xa0;: %1. &quot;wartable restore&quot; en tire une nouvelle campagne.</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>The folder for backups, %1, cannot be created.</source>
        <translation>Impossible de créer le dossier des sauvegardes, %1.</translation>
    </message>
</context>
<context>
    <name>BackupsDialog</name>
    <message>
        <source>Backups of %1</source>
        <translation>Sauvegardes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Restore as a copy</source>
        <translation>Restaurer en copie</translation>
    </message>
    <message>
        <source>There is none yet. One is made whenever you pause, at most every half hour.</source>
        <translation>Il n’y en a pas encore. Il s’en crée une à chacune de vos pauses, au plus toutes les demi-heures.</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Restoring makes a new campaign beside this one, and changes nothing else.</source>
        <translation>Restaurer crée une nouvelle campagne à côté de celle-ci, sans rien changer d’autre.</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>The newest first, with the campaign’s date and last action</source>
        <translation>La plus récente en premier, avec la date de la campagne et la dernière action</translation>
    </message>
    <message>
        <source>Checking the backups…</source>
        <translation>Vérification des sauvegardes…</translation>
    </message>
    <message>
        <source>The newest good backup is of %1.</source>
        <translation>Dernière sauvegarde valide&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No backup passes every check.</source>
        <translation>Aucune sauvegarde ne passe toutes les vérifications.</translation>
    </message>
    <message>
        <source>Making a backup…</source>
        <translation>Sauvegarde en cours…</translation>
    </message>
    <message>
        <source>Choose a backup first.</source>
        <translation>Choisissez d’abord une sauvegarde.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restauration…</translation>
    </message>
    <message>
        <source>You are now playing in %1.</source>
        <translation>Vous jouez maintenant dans %1.</translation>
    </message>
</context>
<context>
    <name>BattalionCombat</name>
    <message>
        <source>Battalion Combat</source>
        <translation>Combat de bataillons</translation>
    </message>
    <message>
        <source>Still fighting, per cent</source>
        <translation>Encore au combat, en pour cent</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Turn %1 · %2:%3 since the first blow</source>
        <translation>Tour %1 · %2:%3 depuis le premier coup</translation>
    </message>
    <message>
        <source>Casualties of %1</source>
        <translation>Pertes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Taken from %1</source>
        <translation>Pris à %1</translation>
    </message>
    <message>
        <source>Battalion</source>
        <translation>Bataillon</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldats</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Tués</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Blessés</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Pris</translation>
    </message>
    <message>
        <source>Each battalion closes with the nearest enemy, and a side that is badly outmatched leaves the field. These rules wound no leader.</source>
        <translation>Chaque bataillon marche sur l’ennemi le plus proche, et un camp très inférieur quitte le terrain. Ces règles ne blessent aucun chef.</translation>
    </message>
    <message>
        <source>Battalions that move and fight on a field of hexes. For FS3.</source>
        <translation>Des bataillons qui se déplacent et combattent sur des hexagones. Pour FS3.</translation>
    </message>
</context>
<context>
    <name>BattalionDialogs</name>
    <message>
        <source>Arm</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Main troops</source>
        <translation>Troupes principales</translation>
    </message>
    <message>
        <source>Auxiliaries, and what they add or take</source>
        <translation>Les auxiliaires, et ce qu’ils ajoutent ou retirent</translation>
    </message>
    <message>
        <source>Auxiliaries</source>
        <translation>Auxiliaires</translation>
    </message>
    <message>
        <source>Disciplined</source>
        <translation>Discipliné</translation>
    </message>
    <message>
        <source>Mercenary</source>
        <translation>Mercenaire</translation>
    </message>
    <message>
        <source>Dice lost until it is reorganised</source>
        <translation>Dés perdus jusqu’à sa réorganisation</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>± dice</source>
        <translation>± dés</translation>
    </message>
    <message>
        <source>Counts in</source>
        <translation>Compte en</translation>
    </message>
    <message>
        <source>Add a trait</source>
        <translation>Ajouter un trait</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Trait</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Disband it, and give its soldiers to another</source>
        <translation>Le dissoudre, et verser ses soldats dans un autre</translation>
    </message>
    <message>
        <source>Disband</source>
        <translation>Dissoudre</translation>
    </message>
    <message>
        <source>What each modifier is worth</source>
        <translation>Valeur de chaque modificateur</translation>
    </message>
    <message>
        <source>Troop types. A unit with no ratings of its own has the first of its arm</source>
        <translation>Types de troupes. Une unité sans valeurs propres prend le premier de son arme</translation>
    </message>
    <message>
        <source>Add a type</source>
        <translation>Ajouter un type</translation>
    </message>
    <message>
        <source>New type</source>
        <translation>Nouveau type</translation>
    </message>
    <message>
        <source>Battalion Combat: house rules</source>
        <translation>Combat de bataillons&#xa0;: règles maison</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>For battles that have yet to be made.</source>
        <translation>Pour les batailles qui restent à créer.</translation>
    </message>
</context>
<context>
    <name>BattalionMuster</name>
    <message>
        <source>Amounts…</source>
        <translation>Valeurs…</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Sans nom</translation>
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
        <translation>Général</translation>
    </message>
    <message>
        <source>Add a battalion</source>
        <translation>Ajouter un bataillon</translation>
    </message>
    <message>
        <source>Killed, % of casualties</source>
        <translation>Tués, en % des pertes</translation>
    </message>
    <message>
        <source>The general&apos;s intent</source>
        <translation>L’intention du général</translation>
    </message>
    <message>
        <source>No quarter</source>
        <translation>Pas de quartier</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldats</translation>
    </message>
    <message>
        <source>Battalion</source>
        <translation>Bataillon</translation>
    </message>
    <message>
        <source>Sub-commander</source>
        <translation>Lieutenant</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Apart at the start</source>
        <translation>Écart de départ</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modificateurs</translation>
    </message>
    <message>
        <source>Edition</source>
        <translation>Édition</translation>
    </message>
    <message>
        <source>Minutes a turn</source>
        <translation>Minutes par tour</translation>
    </message>
    <message>
        <source>Wounded taken, %</source>
        <translation>Blessés pris, %</translation>
    </message>
    <message>
        <source>On a hex field</source>
        <translation>Sur des hexagones</translation>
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
        <translation>Lieutenant</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldats</translation>
    </message>
    <message>
        <source>Morale failures</source>
        <translation>Échecs de moral</translation>
    </message>
    <message>
        <source>Lost so far</source>
        <translation>Pertes à ce jour</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>%1 Command %2, Presence %3</source>
        <translation>%1 Command %2, Presence %3</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intention</translation>
    </message>
    <message>
        <source>The battalions</source>
        <translation>Les bataillons</translation>
    </message>
    <message>
        <source>Casualties, per cent</source>
        <translation>Pertes, en pour cent</translation>
    </message>
    <message>
        <source>2 for each round · 2, 5 or 10 for a marginal, solid or crushing loss · 10 for a rout · 10 if caught withdrawing, 20 if caught routing</source>
        <translation>2 par round · 2, 5 ou 10 pour une défaite marginale, nette ou écrasante · 10 pour une déroute · 10 si rattrapé en repli, 20 si rattrapé en déroute</translation>
    </message>
</context>
<context>
    <name>BattalionReference</name>
    <message>
        <source>the general&apos;s Presence + Command §</source>
        <translation>Presence + Command du général §</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Jet</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Modifiers §</source>
        <translation>Modificateurs §</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>The winner deploys second</source>
        <translation>Le vainqueur se déploie en second</translation>
    </message>
    <message>
        <source>The tactics victory</source>
        <translation>La victoire tactique</translation>
    </message>
    <message>
        <source>The leadership victory</source>
        <translation>La victoire de commandement</translation>
    </message>
    <message>
        <source>Command + Mobility</source>
        <translation>Command + Mobilité</translation>
    </message>
    <message>
        <source>The winner picks skirmish or assault. A draw leaves it as it was §</source>
        <translation>Le vainqueur choisit escarmouche ou assaut. Une égalité ne change rien §</translation>
    </message>
    <message>
        <source>Command + Skirmish</source>
        <translation>Command + Escarmouche</translation>
    </message>
    <message>
        <source>The loser takes casualties, and checks morale</source>
        <translation>Le perdant subit des pertes et teste son moral</translation>
    </message>
    <message>
        <source>Command + Assault</source>
        <translation>Command + Assaut</translation>
    </message>
    <message>
        <source>A win breaks contact. Otherwise the enemy&apos;s choice is fought §</source>
        <translation>Une victoire rompt le contact. Sinon, on livre le combat choisi par l’ennemi §</translation>
    </message>
    <message>
        <source>Command + Skirmish, against Command + Mobility</source>
        <translation>Command + Escarmouche, contre Command + Mobilité</translation>
    </message>
    <message>
        <source>It goes on until the quarry wins or draws §</source>
        <translation>Elle dure jusqu’à ce que le fuyard gagne ou fasse égalité §</translation>
    </message>
    <message>
        <source>Presence + Morale</source>
        <translation>Presence + Moral</translation>
    </message>
    <message numerus="yes">
        <source>Needs %n hit(s)</source>
        <translation>
            <numerusform>Il faut %n succès</numerusform>
            <numerusform>Il faut %n succès</numerusform>
        </translation>
    </message>
    <message>
        <source>Needs one hit §</source>
        <translation>Il faut un succès §</translation>
    </message>
    <message>
        <source>Battalions fight under their own sub-commanders, on FS3&apos;s dice, until one side&apos;s morale gives way. § marks a ruling.</source>
        <translation>Les bataillons combattent sous leurs propres lieutenants, avec les dés de FS3, jusqu’à ce que le moral d’un camp cède. § signale un arbitrage.</translation>
    </message>
    <message>
        <source>The rolls</source>
        <translation>Les jets</translation>
    </message>
    <message>
        <source>Edition 3.2: roll from 1 to 20 d8, and count each 7 or 8. A lead of 1 is marginal, 2 or 3 solid, and more crushing.</source>
        <translation>Édition 3.2&#xa0;: lancez de 1 à 20 d8 et comptez les 7 et les 8. Une avance de 1 est marginale, de 2 ou 3 nette, et au-delà écrasante.</translation>
    </message>
    <message>
        <source>Edition 3.3: roll from 1 to 20 d8, and count each 6, 7 or 8. A lead of 1 is marginal, 2 solid, and more crushing.</source>
        <translation>Édition 3.3&#xa0;: lancez de 1 à 20 d8 et comptez les 6, les 7 et les 8. Une avance de 1 est marginale, de 2 nette, et au-delà écrasante.</translation>
    </message>
    <message>
        <source>The program ticks what its record shows §: the better averages, a general with half as many dice again, half as many heads again, an ally assaulting the same enemy, and two or more allies broken or retreating. Walls are a trait, worth 1 die at strength 1 to 3, 2 up to 6 and 3 beyond §.</source>
        <translation>Le programme coche ce qu’il peut constater §&#xa0;: les meilleures moyennes, un général avec moitié plus de dés, moitié plus de soldats, un allié à l’assaut du même ennemi, et deux alliés ou plus brisés ou en retraite. Les murs sont un trait, qui vaut 1 dé à force 1 à 3, 2 jusqu’à 6 et 3 au-delà §.</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Un tour</translation>
    </message>
    <message>
        <source>Each battalion moves up to its Mobility. One in an assault can move only by a retreat, and a retreat moves after the fighting §.</source>
        <translation>Chaque bataillon se déplace au plus de sa Mobilité. Pris dans un assaut, il ne peut bouger que par une retraite, qui se déplace après les combats §.</translation>
    </message>
    <message>
        <source>Each names an enemy, and asks for skirmish, assault or retreat. It can skirmish within its range, and assault a neighbour. Two that both retreat part without a roll §.</source>
        <translation>Chacun désigne un ennemi et demande escarmouche, assaut ou retraite. Il peut escarmoucher à portée, et assaillir un voisin. Deux bataillons qui battent en retraite se séparent sans jet §.</translation>
    </message>
    <message>
        <source>Each pair fights a round. After a draw both pay and neither checks §. One that cannot reach its enemy cannot hurt it, and pays for the round alone §.</source>
        <translation>Chaque paire livre un round. Après une égalité, les deux paient et aucun ne teste §. Celui qui ne peut atteindre son ennemi ne lui fait aucun mal, et paie seul le round §.</translation>
    </message>
    <message>
        <source>Those who began the turn routing, falling back or leaving the field may be pursued §.</source>
        <translation>Ceux qui ont commencé le tour en déroute, en repli ou en train de quitter le terrain peuvent être poursuivis §.</translation>
    </message>
    <message>
        <source>Check morale for each lost round, each artillery hit and each ally that routs. The disciplined skip their first lost round of an engagement.</source>
        <translation>Testez le moral à chaque round perdu, à chaque tir d’artillerie subi et à chaque déroute d’un allié. Les disciplinés ignorent leur premier round perdu d’un engagement.</translation>
    </message>
    <message>
        <source>Rally, once a turn: the shaken after a win or in safety, and the routed once they have got away.</source>
        <translation>Ralliement, une fois par tour&#xa0;: les ébranlés après une victoire ou à l’abri, les fuyards une fois hors d’atteinte.</translation>
    </message>
    <message>
        <source>A side with no battalion fighting has lost §. Its last pursuits are played out, and it rallies no more §.</source>
        <translation>Un camp qui n’a plus de bataillon au combat a perdu §. On joue ses dernières poursuites, et il ne se rallie plus §.</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Échecs</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Ordinaire</translation>
    </message>
    <message>
        <source>Mercenary</source>
        <translation>Mercenaire</translation>
    </message>
    <message>
        <source>shaken</source>
        <translation>ébranlé</translation>
    </message>
    <message>
        <source>routs</source>
        <translation>déroute</translation>
    </message>
    <message>
        <source>gives way a step a round, without rolls §</source>
        <translation>cède d’un cran par round, sans jet §</translation>
    </message>
    <message>
        <source>A rally clears the failures of the shaken. It leaves the routed with one, and those who fail it quit the field.</source>
        <translation>Un ralliement efface les échecs des ébranlés. Il en laisse un aux fuyards, et ceux qui le ratent quittent le terrain.</translation>
    </message>
    <message>
        <source>Casualties</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Cause</translation>
    </message>
    <message>
        <source>Per cent</source>
        <translation>Pour cent</translation>
    </message>
    <message>
        <source>Each round, for each enemy</source>
        <translation>Chaque round, par ennemi</translation>
    </message>
    <message>
        <source>A marginal, solid or crushing loss</source>
        <translation>Une défaite marginale, nette ou écrasante</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Déroute</translation>
    </message>
    <message>
        <source>Caught while withdrawing §</source>
        <translation>Rattrapé en repli §</translation>
    </message>
    <message>
        <source>Caught while routing §</source>
        <translation>Rattrapé en déroute §</translation>
    </message>
    <message>
        <source>They are shares of the starting strength, to the nearest soldier §. Unless the GM shifts it, 30% are killed or maimed and the rest wounded. The victor takes %1% of the loser&apos;s wounded §, or none after giving no quarter.</source>
        <translation>Ce sont des parts de l’effectif de départ, au soldat près §. Sauf décision du MJ, 30 % sont tués ou mutilés et les autres blessés. Le vainqueur capture %1 % des blessés du vaincu §, ou aucun s’il ne fait pas de quartier.</translation>
    </message>
    <message>
        <source>Troop types</source>
        <translation>Types de troupes</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message numerus="yes">
        <source>A turn takes %n minute(s), and holds three turns of personal combat.</source>
        <translation>
            <numerusform>Un tour dure %n minute et contient trois tours de combat individuel.</numerusform>
            <numerusform>Un tour dure %n minutes et contient trois tours de combat individuel.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the aftermath each battalion&apos;s casualties fall on the unit that it was formed from §. A mauled battalion may lose dice until it is reorganised: enter them for its unit in Armies.</source>
        <translation>Après la bataille, les pertes de chaque bataillon touchent l’unité dont il est issu §. Un bataillon malmené peut perdre des dés jusqu’à sa réorganisation&#xa0;: saisissez-les pour son unité dans Armées.</translation>
    </message>
</context>
<context>
    <name>BattalionScreen</name>
    <message>
        <source>Muster</source>
        <translation>Rassemblement</translation>
    </message>
    <message>
        <source>What you enter for a unit or a leader is remembered.</source>
        <translation>Ce que vous saisissez pour une unité ou un chef est mémorisé.</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Préparation</translation>
    </message>
    <message>
        <source>Three contests between the generals.</source>
        <translation>Trois oppositions entre les généraux.</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Both sides deploy</source>
        <translation>Les deux camps se déploient</translation>
    </message>
    <message>
        <source>%1 deploys</source>
        <translation>%1 se déploie</translation>
    </message>
    <message>
        <source>Drag each battalion, or use Space and the arrows.</source>
        <translation>Glissez chaque bataillon, ou utilisez Espace et les flèches.</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Déployer</translation>
    </message>
    <message>
        <source>Drag a battalion to a hex, or onto an enemy.</source>
        <translation>Glissez un bataillon sur un hexagone ou sur un ennemi.</translation>
    </message>
    <message>
        <source>Drag a battalion onto an enemy.</source>
        <translation>Glissez un bataillon sur un ennemi.</translation>
    </message>
    <message>
        <source>Fight the turn</source>
        <translation>Jouer le tour</translation>
    </message>
    <message>
        <source>Casualties</source>
        <translation>Pertes</translation>
    </message>
</context>
<context>
    <name>BattleEndings</name>
    <message>
        <source>“%1” has not been decided yet.</source>
        <translation>«&#x202f;%1&#x202f;» n’a pas encore d’issue.</translation>
    </message>
    <message>
        <source>“%1” cannot be reopened: one of its armies no longer exists.</source>
        <translation>Impossible de rouvrir «&#x202f;%1&#x202f;»&#xa0;: une de ses armées n’existe plus.</translation>
    </message>
    <message>
        <source>“%1” cannot be reopened: its place no longer exists.</source>
        <translation>Impossible de rouvrir «&#x202f;%1&#x202f;»&#xa0;: son lieu n’existe plus.</translation>
    </message>
</context>
<context>
    <name>Battles</name>
    <message>
        <source>%1 has no soldiers fit to fight. Give it a unit first.</source>
        <translation>%1 n’a aucun soldat valide. Donnez-lui d’abord une unité.</translation>
    </message>
    <message>
        <source>%1 commander</source>
        <translation>Commandant (%1)</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>The storming of %1</source>
        <translation>L’assaut sur %1</translation>
    </message>
    <message>
        <source>The battle of %1</source>
        <translation>La bataille de %1</translation>
    </message>
    <message>
        <source>Each side needs an army.</source>
        <translation>Chaque camp a besoin d’une armée.</translation>
    </message>
    <message>
        <source>%1 is not in “%2”.</source>
        <translation>%1 ne participe pas à «&#x202f;%2&#x202f;».</translation>
    </message>
    <message>
        <source>“%1” is over.</source>
        <translation>La bataille «&#x202f;%1&#x202f;» est terminée.</translation>
    </message>
    <message>
        <source>“%1” came from a file, so no army of this campaign can join it.</source>
        <translation>«&#x202f;%1&#x202f;» provient d’un fichier&#xa0;: aucune armée de cette campagne ne peut s’y joindre.</translation>
    </message>
    <message>
        <source>%1 is all that is left of its side. End the battle instead.</source>
        <translation>%1 est tout ce qui reste de son camp. Terminez plutôt la bataille.</translation>
    </message>
    <message>
        <source>%1 has left for another battle, and cannot be called back. Close that one first.</source>
        <translation>%1 a rejoint une autre bataille et ne peut pas revenir. Terminez d’abord celle-là.</translation>
    </message>
    <message>
        <source>%1 cannot fight itself.</source>
        <translation>%1 ne peut pas se combattre.</translation>
    </message>
    <message>
        <source>Each side needs a name, and from 1 to %1 soldiers.</source>
        <translation>Chaque camp doit avoir un nom et de 1 à %1 soldats.</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
</context>
<context>
    <name>Booklet</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>The printer cannot be reached. Nothing was printed.</source>
        <translation>L’imprimante est injoignable. Rien n’a été imprimé.</translation>
    </message>
    <message>
        <source>The printer stopped at page %1.</source>
        <translation>L’imprimante s’est arrêtée à la page %1.</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>The calendar</source>
        <translation>Le calendrier</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>This only renames days. No time passes, and all that has happened stays as many days ago as it was.</source>
        <translation>Cela ne fait que renommer les jours. Le temps ne passe pas, et chaque événement reste aussi ancien qu’avant.</translation>
    </message>
    <message>
        <source>Era</source>
        <translation>Ère</translation>
    </message>
    <message>
        <source>Written after the year</source>
        <translation>S’écrit après l’année</translation>
    </message>
    <message>
        <source>Add a month</source>
        <translation>Ajouter un mois</translation>
    </message>
    <message>
        <source>Month %1</source>
        <translation>Mois %1</translation>
    </message>
    <message>
        <source>Today is</source>
        <translation>Date du jour</translation>
    </message>
    <message>
        <source>Name of month %1</source>
        <translation>Nom du mois %1</translation>
    </message>
    <message>
        <source>Days in month %1</source>
        <translation>Jours du mois %1</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Hiver</translation>
    </message>
    <message>
        <source>Month %1 is winter</source>
        <translation>Le mois %1 est un mois d’hiver</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>days</source>
        <translation>jours</translation>
    </message>
    <message numerus="yes">
        <source>A year has %Ln day(s).</source>
        <translation>
            <numerusform>Une année compte %Ln jour.</numerusform>
            <numerusform>Une année compte %Ln jours.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Campaign</name>
    <message>
        <source>The campaign no longer holds this (number %1).</source>
        <translation>La campagne ne contient plus cet élément (numéro %1).</translation>
    </message>
</context>
<context>
    <name>CampaignCommands</name>
    <message>
        <source>Made %1</source>
        <translation>Créé&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Advanced %n day(s), to %1.</source>
        <translation>
            <numerusform>Avancé de %n jour, jusqu’au %1.</numerusform>
            <numerusform>Avancé de %n jours, jusqu’au %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped: %1.</source>
        <translation>Arrêt&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Decide in the window, or go on with --decide.</source>
        <translation>Décidez dans la fenêtre, ou continuez avec --decide.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Annulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Rétabli&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is sound.</source>
        <translation>%1 est en bon état.</translation>
    </message>
</context>
<context>
    <name>Captives</name>
    <message>
        <source>Survivors of %1</source>
        <translation>Survivants (%1)</translation>
    </message>
    <message>
        <source>%1: no longer held.</source>
        <translation>%1&#xa0;: la captivité a pris fin.</translation>
    </message>
    <message>
        <source>A ransom is from 0 to %1 Funds dice.</source>
        <translation>Une rançon va de 0 à %1 dés de Fonds.</translation>
    </message>
    <message>
        <source>An exchange needs prisoners who are held by two different factions.</source>
        <translation>Un échange demande des prisonniers détenus par deux factions différentes.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln soldier(s) of %1</source>
        <translation>
            <numerusform>%Ln soldat (%1)</numerusform>
            <numerusform>%Ln soldats (%1)</numerusform>
        </translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Détenus</translation>
    </message>
    <message>
        <source>Freed</source>
        <translation>Libérés</translation>
    </message>
    <message>
        <source>Exchanged</source>
        <translation>Échangés</translation>
    </message>
    <message>
        <source>Ransomed</source>
        <translation>Rançonnés</translation>
    </message>
    <message>
        <source>Escaped</source>
        <translation>Évadés</translation>
    </message>
    <message>
        <source>Executed</source>
        <translation>Exécutés</translation>
    </message>
    <message>
        <source>Set apart at least one of them, and fewer than all.</source>
        <translation>Mettez-en à part au moins un, mais pas tous.</translation>
    </message>
</context>
<context>
    <name>CareerPage</name>
    <message>
        <source>Career</source>
        <translation>Carrière</translation>
    </message>
    <message>
        <source>Open in Armies</source>
        <translation>Ouvrir dans Armées</translation>
    </message>
    <message>
        <source>Tests earned</source>
        <translation>Tests acquis</translation>
    </message>
    <message>
        <source>No deeds yet</source>
        <translation>Aucun fait d’armes</translation>
    </message>
    <message>
        <source>Commands, battles, wounds and captivity will be set down here.</source>
        <translation>Commandements, batailles, blessures et captivité seront consignés ici.</translation>
    </message>
    <message>
        <source>The career of %1</source>
        <translation>Carrière&#xa0;: %1</translation>
    </message>
    <message>
        <source>Played by %1</source>
        <translation>Personnage joué par %1</translation>
    </message>
    <message>
        <source>Commands %1</source>
        <translation>Commande %1</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Avec %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln battle(s)</source>
        <translation>
            <numerusform>%Ln bataille</numerusform>
            <numerusform>%Ln batailles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wound(s)</source>
        <translation>
            <numerusform>%Ln blessure</numerusform>
            <numerusform>%Ln blessures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captured %Ln time(s)</source>
        <translation>
            <numerusform>%Ln capture</numerusform>
            <numerusform>%Ln captures</numerusform>
        </translation>
    </message>
    <message>
        <source>None yet. Each roll in a battle or on the march is counted here.</source>
        <translation>Aucun pour l’instant. Chaque jet en bataille ou en marche est compté ici.</translation>
    </message>
    <message>
        <source>Artha spent</source>
        <translation>Artha dépensé</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Situation</translation>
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
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Spent: %1</source>
        <translation>Dépensé&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>CasualtyTable</name>
    <message>
        <source>Giving way</source>
        <translation>Cède</translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>Ébranlé</translation>
    </message>
    <message>
        <source>Casualties</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Tués</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>Blessés</translation>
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
        <translation>Horloge de défi</translation>
    </message>
    <message>
        <source>Segments won</source>
        <translation>Segments gagnés</translation>
    </message>
    <message>
        <source>Encounter %1</source>
        <translation>Rencontre %1</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Rencontres</translation>
    </message>
    <message>
        <source>Encounter %1 of %2</source>
        <translation>Rencontre %1 sur %2</translation>
    </message>
    <message>
        <source>Setting the clock</source>
        <translation>Réglage de l’horloge</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Added to the reward</source>
        <translation>Ajouté à la récompense</translation>
    </message>
    <message>
        <source>Party</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Who they are</source>
        <translation>Qui ils sont</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Remplis</translation>
    </message>
    <message>
        <source>Hirelings</source>
        <translation>Hommes de main</translation>
    </message>
    <message>
        <source>Player characters</source>
        <translation>Personnages joueurs</translation>
    </message>
    <message>
        <source>The party</source>
        <translation>Le groupe</translation>
    </message>
    <message>
        <source>Risk of falling</source>
        <translation>Risque de tomber</translation>
    </message>
    <message>
        <source>The chance of falling in an encounter, and of then being taken.</source>
        <translation>La probabilité de tomber dans une rencontre, puis d’être capturé.</translation>
    </message>
    <message>
        <source>Every encounter is rolled, as it is for hirelings.</source>
        <translation>Chaque rencontre est tirée aux dés, comme pour les hommes de main.</translation>
    </message>
    <message>
        <source>The heroes’ own encounters decide the battle around them. For any game.</source>
        <translation>Les rencontres des héros décident de la bataille qui les entoure. Pour tout jeu.</translation>
    </message>
    <message>
        <source>%1, captured too %2</source>
        <translation>%1, et capturé %2</translation>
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
        <translation>Ob pos.</translation>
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
        <translation>Prend une position libre. Un échec laisse la compagnie sans position.</translation>
    </message>
    <message>
        <source>Brings its fighters to blows, and tires the company.</source>
        <translation>Porte ses combattants au corps à corps, et fatigue la compagnie.</translation>
    </message>
    <message>
        <source>Works round the enemy. A failure leaves the company with no position.</source>
        <translation>Contourne l’ennemi. Un échec laisse la compagnie sans position.</translation>
    </message>
    <message>
        <source>Stands fast, and strengthens its ground.</source>
        <translation>Tient bon et renforce sa position.</translation>
    </message>
    <message>
        <source>Puts heart back into the company.</source>
        <translation>Redonne du cœur à la compagnie.</translation>
    </message>
    <message>
        <source>Earns one special action.</source>
        <translation>Donne une action spéciale.</translation>
    </message>
    <message>
        <source>Harries the enemy from a distance, and tires the company.</source>
        <translation>Harcèle l’ennemi à distance, et fatigue la compagnie.</translation>
    </message>
    <message>
        <source>Falls back at a price to both companies, and fights on.</source>
        <translation>Se replie, aux dépens des deux compagnies, et poursuit le combat.</translation>
    </message>
    <message>
        <source>No roll. The enemy tests alone, at its lowest Ob.</source>
        <translation>Pas de jet. L’ennemi teste seul, à son Ob le plus bas.</translation>
    </message>
    <message>
        <source>the position&apos;s value, at least 1 §</source>
        <translation>la valeur de la position, au moins 1 §</translation>
    </message>
    <message>
        <source>2 + the enemy&apos;s fortification</source>
        <translation>2 + la fortification ennemie</translation>
    </message>
    <message>
        <source>2 against Charge §, 3 against Rally</source>
        <translation>2 contre Charge §, 3 contre Ralliement</translation>
    </message>
    <message>
        <source>2 against Advance, 3 Charge, 4 Flank, otherwise 1</source>
        <translation>2 contre Avance, 3 Charge, 4 Flanc, sinon 1</translation>
    </message>
    <message>
        <source>1 against Withdraw, 2 Hold, 3 Rally or Skirmish §</source>
        <translation>1 contre Repli, 2 Tenir, 3 Ralliement ou Escarmouche §</translation>
    </message>
    <message>
        <source>%1s: %2</source>
        <translation>%1s&#xa0;: %2</translation>
    </message>
    <message>
        <source>Both hesitate, and nothing is rolled.</source>
        <translation>Les deux hésitent, et personne ne lance.</translation>
    </message>
    <message>
        <source>A versus test. The winner has the margin to spend.</source>
        <translation>Un test en opposition. Le vainqueur dépense la marge.</translation>
    </message>
    <message>
        <source>Each rolls against its own Ob, and spends what it has over.</source>
        <translation>Chacun lance contre son propre Ob, et dépense l’excédent.</translation>
    </message>
    <message>
        <source>You \ They</source>
        <translation>Vous \ Eux</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Company skills</source>
        <translation>Compétences de compagnie</translation>
    </message>
    <message>
        <source>Ob when alone</source>
        <translation>Ob en test seul</translation>
    </message>
    <message>
        <source>A success, and what it buys</source>
        <translation>Un succès, et ce qu’il achète</translation>
    </message>
    <message>
        <source>Individual skills</source>
        <translation>Compétences individuelles</translation>
    </message>
    <message>
        <source>an instrument, Riding, Stealthy, Soldiering, Links</source>
        <translation>un instrument, Riding, Stealthy, Soldiering, Links</translation>
    </message>
    <message>
        <source>a weapon skill</source>
        <translation>une compétence d’arme</translation>
    </message>
    <message>
        <source>a missile, lance or riding skill</source>
        <translation>une compétence de tir, de lance ou d’équitation</translation>
    </message>
    <message>
        <source>Stealthy, Inconspicuous, an instrument, Soldiering, Riding</source>
        <translation>Stealthy, Inconspicuous, un instrument, Soldiering, Riding</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>Won contact</source>
        <translation>Contact gagné</translation>
    </message>
    <message>
        <source>%1 instead §</source>
        <translation>%1 à la place §</translation>
    </message>
    <message>
        <source>Form companies, each with its own characters, objective, disposition and script. Each faces one enemy company. A spare one waits, and takes an opponent at the next exchange §.</source>
        <translation>Formez des compagnies, chacune avec ses personnages, son objectif, sa disposition et son script. Chacune fait face à une compagnie ennemie. Celle qui est en surnombre attend, et prend un adversaire à l’échange suivant §.</translation>
    </message>
    <message>
        <source>The defenders lay out named positions, worth 0 to 3 §.</source>
        <translation>Les défenseurs définissent des positions nommées, valant de 0 à 3 §.</translation>
    </message>
    <message>
        <source>Contact is a versus test of Observation, with ties rolled again §, or the GM&apos;s word. Its winner says whether there is a battle.</source>
        <translation>Le contact se règle par un test d’Observation en opposition, relancé en cas d’égalité §, ou par décision du MJ. Son vainqueur dit s’il y a bataille.</translation>
    </message>
    <message>
        <source>Each company&apos;s leader rolls Command, Tactics or Strategy §. Add the bonuses, and take off hardship §: that is its disposition, at least 1 §.</source>
        <translation>Le chef de chaque compagnie lance Command, Tactics ou Strategy §. Ajoutez les bonus et retirez les privations §&#xa0;: c’est sa disposition, au moins 1 §.</translation>
    </message>
    <message>
        <source>Set fortifications and starting positions. Walls of strength 1 to 3 count as 1, up to 6 as 2, and beyond as 3 §.</source>
        <translation>Fixez les fortifications et les positions de départ. Des murs de force 1 à 3 comptent pour 1, jusqu’à 6 pour 2, et au-delà pour 3 §.</translation>
    </message>
    <message>
        <source>Script three actions. For each volley reveal, roll, and spend the successes. Both sides&apos; purchases land together.</source>
        <translation>Scriptez trois actions. À chaque volée, révélez, lancez et dépensez les succès. Les achats des deux camps s’appliquent ensemble.</translation>
    </message>
    <message>
        <source>Each leader § tests Forte at Ob 1, +2 for each Charge and +1 for each Skirmish. After a failure the company may not open the next exchange with either.</source>
        <translation>Chaque chef § teste Forte à Ob 1, +2 par Charge et +1 par Escarmouche. Après un échec, la compagnie ne peut ouvrir l’échange suivant par aucune des deux.</translation>
    </message>
    <message>
        <source>A company is beaten with no disposition, or no character in action. A side with no company loses, and both at once is a draw §.</source>
        <translation>Une compagnie est battue si elle n’a plus de disposition, ou plus de personnage au combat. Un camp sans compagnie perd&#x202f;; si ce sont les deux à la fois, il y a égalité §.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Buys</source>
        <translation>Achats</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Which stat is its root?</source>
        <translation>De quelle caractéristique dépend-elle&#x202f;?</translation>
    </message>
</context>
<context>
    <name>Chronicle</name>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Disparu</translation>
    </message>
    <message>
        <source>No longer in the campaign</source>
        <translation>N’est plus dans la campagne</translation>
    </message>
    <message>
        <source>Formerly %1</source>
        <translation>Anciennement %1</translation>
    </message>
    <message>
        <source>Took in %1</source>
        <translation>A absorbé %1</translation>
    </message>
    <message>
        <source>Notes: %1</source>
        <translation>Notes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
</context>
<context>
    <name>ClockFace</name>
    <message>
        <source>of %1 filled</source>
        <translation>remplis sur %1</translation>
    </message>
    <message>
        <source>Who fights</source>
        <translation>Qui combat</translation>
    </message>
    <message>
        <source>Hirelings</source>
        <translation>Hommes de main</translation>
    </message>
    <message>
        <source>Player characters</source>
        <translation>Personnages joueurs</translation>
    </message>
    <message>
        <source>✕ %1</source>
        <translation>✕ %1</translation>
    </message>
    <message>
        <source>%1 · out</source>
        <translation>%1 · hors de combat</translation>
    </message>
    <message>
        <source>%1 · %2 filled</source>
        <translation>%1 · remplis&#xa0;: %2</translation>
    </message>
    <message>
        <source>The outcome</source>
        <translation>L’issue</translation>
    </message>
    <message>
        <source>As it stands</source>
        <translation>En l’état</translation>
    </message>
    <message>
        <source>%1 filled</source>
        <translation>Remplis&#xa0;: %1</translation>
    </message>
    <message>
        <source>▸ %1</source>
        <translation>▸ %1</translation>
    </message>
    <message>
        <source>%1 · out of reach</source>
        <translation>%1 · hors d’atteinte</translation>
    </message>
</context>
<context>
    <name>ClockPaper</name>
    <message>
        <source>Strike out the segments that you do not need.</source>
        <translation>Rayez les segments dont vous n’avez pas besoin.</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segments</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Rencontres</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>Who fought</source>
        <translation>Qui a combattu</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Rempli</translation>
    </message>
</context>
<context>
    <name>ClockReference</name>
    <message>
        <source>The player characters cut their way through a battle in ordinary fights, played by your own game&apos;s rules. Each fight is one segment of a clock. § marks a ruling.</source>
        <translation>Les personnages joueurs se fraient un chemin dans la bataille par des combats ordinaires, joués selon les règles de votre jeu. Chaque combat est un segment d’une horloge. § signale un arbitrage.</translation>
    </message>
    <message>
        <source>The size of the clock</source>
        <translation>La taille de l’horloge</translation>
    </message>
    <message>
        <source>Enemy combatants §</source>
        <translation>Combattants ennemis §</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segments</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>jusqu’à %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Rencontres</translation>
    </message>
    <message>
        <source>There is no rest between them §. Field about one enemy for each character: half as many again against an army three times the size, and half as many against one a third of it §.</source>
        <translation>Il n’y a pas de repos entre elles §. Comptez environ un ennemi par personnage&#xa0;: moitié plus contre une armée trois fois plus grande, et moitié moins contre une armée trois fois plus petite §.</translation>
    </message>
    <message>
        <source>When every enemy is down, the segment is filled. When every character is down, it is used up and that party is out §. Other parties and hirelings may take the rest.</source>
        <translation>Quand tous les ennemis sont à terre, le segment est rempli. Quand tous les personnages sont à terre, il est perdu et ce groupe est hors de combat §. D’autres groupes et des hommes de main peuvent se charger du reste.</translation>
    </message>
    <message>
        <source>Hirelings fight out of sight, at any time. Mark their segment yourself, or roll a d6 against 4 less their advantage, never below 2 or above 6. Those who fail use up the segment and are out §.</source>
        <translation>Les hommes de main combattent hors champ, à tout moment. Marquez vous-même leur segment, ou lancez un d6 contre 4 moins leur avantage, jamais moins de 2 ni plus de 6. Ceux qui échouent perdent le segment et sont hors de combat §.</translation>
    </message>
    <message>
        <source>Walls give the side that holds them 1 advantage, and hardship costs a side 1 §.</source>
        <translation>Des murs donnent 1 avantage au camp qui les tient, et les privations en coûtent 1 §.</translation>
    </message>
    <message>
        <source>The characters may flee at any time. The clock is scored as it stands, and they are not captured §.</source>
        <translation>Les personnages peuvent fuir à tout moment. L’horloge est comptée en l’état, et ils ne sont pas capturés §.</translation>
    </message>
    <message>
        <source>It ends when no segment is left, or nobody can fight.</source>
        <translation>La bataille s’achève quand il ne reste aucun segment, ou que personne ne peut plus combattre.</translation>
    </message>
    <message>
        <source>The outcome</source>
        <translation>L’issue</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Issue</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Remplis</translation>
    </message>
    <message>
        <source>The characters</source>
        <translation>Les personnages</translation>
    </message>
    <message>
        <source>Their side hurt</source>
        <translation>Pertes de leur camp</translation>
    </message>
    <message>
        <source>The enemy hurt §</source>
        <translation>Pertes ennemies §</translation>
    </message>
    <message>
        <source>all</source>
        <translation>tous</translation>
    </message>
    <message>
        <source>win</source>
        <translation>l’emportent</translation>
    </message>
    <message>
        <source>half or more</source>
        <translation>la moitié ou plus</translation>
    </message>
    <message>
        <source>win, at a cost</source>
        <translation>l’emportent, à grand prix</translation>
    </message>
    <message>
        <source>at least one</source>
        <translation>au moins un</translation>
    </message>
    <message>
        <source>flee or are taken, and may die</source>
        <translation>fuient ou sont pris, et peuvent mourir</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>are taken or die</source>
        <translation>sont pris ou meurent</translation>
    </message>
    <message>
        <source>The tide of battle</source>
        <translation>Le cours de la bataille</translation>
    </message>
    <message>
        <source>Subverting the enemy, by securing a flank, shaking a commander or spoiling supplies, takes segments off or adds to the reward.</source>
        <translation>Affaiblir l’ennemi, en assurant un flanc, en ébranlant un commandant ou en gâtant ses vivres, retire des segments ou augmente la récompense.</translation>
    </message>
    <message>
        <source>Strengthening one&apos;s own side, with allies, works or good heart, takes segments off, brings a party of hirelings or eases their roll §.</source>
        <translation>Renforcer son propre camp, par des alliés, des ouvrages ou un bon moral, retire des segments, amène un groupe d’hommes de main ou facilite leur jet §.</translation>
    </message>
    <message>
        <source>The clock keeps at least one segment, and all that have been played §.</source>
        <translation>L’horloge garde au moins un segment, et tous ceux qui ont été joués §.</translation>
    </message>
</context>
<context>
    <name>ClockScreen</name>
    <message>
        <source>Set the clock</source>
        <translation>Régler l’horloge</translation>
    </message>
    <message>
        <source>Deeds done before the battle are logged once it has begun.</source>
        <translation>Les exploits accomplis avant la bataille se consignent une fois qu’elle a commencé.</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Commencer</translation>
    </message>
    <message numerus="yes">
        <source>Field about %n foe(s).</source>
        <translation>
            <numerusform>Comptez environ %n ennemi.</numerusform>
            <numerusform>Comptez environ %n ennemis.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 The enemy is overwhelming, so make them strong.</source>
        <translation>%1 L’ennemi a un avantage écrasant&#xa0;: faites-les coriaces.</translation>
    </message>
    <message>
        <source>%1 The enemy is heavily outnumbered.</source>
        <translation>%1 L’ennemi est très inférieur en nombre.</translation>
    </message>
    <message>
        <source>Fill the segment</source>
        <translation>Remplir le segment</translation>
    </message>
    <message>
        <source>Fail the segment</source>
        <translation>Perdre le segment</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Enemy combatants</source>
        <translation>Combattants ennemis</translation>
    </message>
    <message>
        <source>The characters fight for</source>
        <translation>Camp des personnages</translation>
    </message>
    <message>
        <source>Add a party</source>
        <translation>Ajouter un groupe</translation>
    </message>
    <message>
        <source>Another party</source>
        <translation>Un autre groupe</translation>
    </message>
    <message>
        <source>Add hirelings</source>
        <translation>Ajouter des hommes de main</translation>
    </message>
    <message>
        <source>Hirelings</source>
        <translation>Hommes de main</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>For an encounter that is rolled and not played: a d6 against 4, less this.</source>
        <translation>Pour une rencontre tirée au dé et non jouée&#xa0;: un d6 contre 4, moins cette valeur.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Who fights</source>
        <translation>Qui combat</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>Dénouement</translation>
    </message>
    <message>
        <source>What happened, for the log</source>
        <translation>Ce qui s’est passé, pour le journal</translation>
    </message>
    <message>
        <source>The tide of battle</source>
        <translation>Le cours de la bataille</translation>
    </message>
    <message>
        <source>Log it</source>
        <translation>Consigner</translation>
    </message>
    <message>
        <source>A deed done away from the fighting. New hirelings take their name from it.</source>
        <translation>Un exploit accompli loin des combats. Les nouveaux hommes de main en prennent le nom.</translation>
    </message>
    <message>
        <source>The deed</source>
        <translation>L’exploit</translation>
    </message>
    <message>
        <source>Its effect</source>
        <translation>Son effet</translation>
    </message>
    <message>
        <source>By</source>
        <translation>De</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>L’horloge</translation>
    </message>
    <message>
        <source>Tide of battle…</source>
        <translation>Cours de la bataille…</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Fuir</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>Leave out</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldats</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Blessés</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Size by hand</source>
        <translation>Taille à la main</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Vision</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monstres</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Hésitation</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>An ability</source>
        <translation>Une capacité</translation>
    </message>
    <message>
        <source>A rating</source>
        <translation>Une valeur</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Usage: wartable %1</source>
        <translation>Utilisation&#xa0;: wartable %1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Il manque %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>«&#x202f;%1&#x202f;» est un argument de trop.</translation>
    </message>
    <message>
        <source>Makes a campaign. Never overwrites.</source>
        <translation>Crée une campagne. N’écrase jamais rien.</translation>
    </message>
    <message>
        <source>Fill it with the sample war.</source>
        <translation>La remplit avec la guerre d’exemple.</translation>
    </message>
    <message>
        <source>Plays a battle file, and prints each volley&apos;s result as JSON.</source>
        <translation>Joue un fichier de bataille, et affiche le résultat de chaque volée en JSON.</translation>
    </message>
    <message>
        <source>Makes the program&apos;s rolls repeatable.</source>
        <translation>Rend les jets du programme reproductibles.</translation>
    </message>
    <message>
        <source>Lets days pass. Stops early, and says why, where the GM must decide.</source>
        <translation>Fait passer les jours. S’arrête plus tôt, en disant pourquoi, quand le MJ doit décider.</translation>
    </message>
    <message>
        <source>How many. Without it, up to the next event.</source>
        <translation>Combien. Par défaut, jusqu’au prochain événement.</translation>
    </message>
    <message>
        <source>First settles what is pending in the least drastic way.</source>
        <translation>Règle d’abord ce qui est en attente de la façon la moins radicale.</translation>
    </message>
    <message>
        <source>Finds names, notes, entries and battle logs. Prints one hit a line.</source>
        <translation>Cherche dans les noms, notes, entrées et journaux de bataille. Affiche un résultat par ligne.</translation>
    </message>
    <message>
        <source>At most so many hits of each kind.</source>
        <translation>Nombre maximal de résultats de chaque sorte.</translation>
    </message>
    <message>
        <source>Undoes one step.</source>
        <translation>Annule une étape.</translation>
    </message>
    <message>
        <source>Redoes one step.</source>
        <translation>Rétablit une étape.</translation>
    </message>
    <message>
        <source>Verifies the file and the campaign in it.</source>
        <translation>Vérifie le fichier et la campagne qu’il contient.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Il n’y a pas assez de mémoire pour cela.</translation>
    </message>
    <message>
        <source>Usage: wartable [CAMPAIGN]
      Opens the window.</source>
        <translation>Utilisation&#xa0;: wartable [CAMPAGNE]
      Ouvre la fenêtre.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Il n’y a aucun écran où ouvrir la fenêtre.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a campaign file.</source>
        <translation>«&#x202f;%1&#x202f;» n’est ni une commande ni un fichier de campagne.</translation>
    </message>
</context>
<context>
    <name>CommonJson</name>
    <message>
        <source>&quot;%1&quot; is not a shade (B, G or W) and an exponent up to %2, such as B4</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas une teinte (B, G ou W) suivie d’un exposant jusqu’à %2, comme B4</translation>
    </message>
    <message>
        <source>more than the limit of %1 abilities</source>
        <translation>dépasse la limite de %1 capacités</translation>
    </message>
    <message>
        <source>given twice</source>
        <translation>indiqué deux fois</translation>
    </message>
    <message>
        <source>the size table needs from 1 to %1 rows</source>
        <translation>la table des tailles doit avoir de 1 à %1 lignes</translation>
    </message>
    <message>
        <source>each size must start from more soldiers than the one before</source>
        <translation>chaque taille doit commencer à plus de soldats que la précédente</translation>
    </message>
</context>
<context>
    <name>CompanyBattle</name>
    <message>
        <source>Company Battle</source>
        <translation>Bataille de compagnies</translation>
    </message>
    <message>
        <source>Advice is given between exchanges, after the muster.</source>
        <translation>Le conseil donne son avis entre les échanges, après le rassemblement.</translation>
    </message>
    <message>
        <source>Disposition</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Volley %1</source>
        <translation>Volée %1</translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation>Volées</translation>
    </message>
    <message>
        <source>Exchange %1 · scripting</source>
        <translation>Échange %1 · scripts</translation>
    </message>
    <message>
        <source>Exchange %1 · fatigue</source>
        <translation>Échange %1 · fatigue</translation>
    </message>
    <message>
        <source>Exchange %1 · volley %2</source>
        <translation>Échange %1 · volée %2</translation>
    </message>
    <message>
        <source>Disposition lost by %1</source>
        <translation>Disposition perdue par %1</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Compagnie</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuelle</translation>
    </message>
    <message>
        <source>Risk of wounds</source>
        <translation>Risque de blessures</translation>
    </message>
    <message>
        <source>The chance of being hit by a shot, and of being hit more than once.</source>
        <translation>La probabilité d’être touché par un tir, et de l’être plus d’une fois.</translation>
    </message>
    <message>
        <source>Each company draws its cards by its commander&apos;s temperament, and buys no scene. Shots are aimed at leaders, and a hit counts as a Light wound.</source>
        <translation>Chaque compagnie tire ses cartes selon le tempérament de son commandant, et n’achète aucune scène. Les tirs visent les chefs, et une touche compte comme une blessure légère.</translation>
    </message>
    <message>
        <source>Small companies that fight for positions, with secret cards. For The Burning Wheel.</source>
        <translation>De petites compagnies qui se disputent des positions, avec des cartes secrètes. Pour The Burning Wheel.</translation>
    </message>
    <message>
        <source>%1, twice or more %2</source>
        <translation>%1, plusieurs fois %2</translation>
    </message>
</context>
<context>
    <name>CompanyMuster</name>
    <message>
        <source>Its value, from 0 to 3</source>
        <translation>Sa valeur, de 0 à 3</translation>
    </message>
    <message>
        <source>Remove the position</source>
        <translation>Retirer la position</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>The ground, and what each position is worth</source>
        <translation>Le terrain, et la valeur de chaque position</translation>
    </message>
    <message>
        <source>Add a position</source>
        <translation>Ajouter une position</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>In the open</source>
        <translation>À découvert</translation>
    </message>
    <message>
        <source>Fortification</source>
        <translation>Fortification</translation>
    </message>
    <message>
        <source>Its objective</source>
        <translation>Son objectif</translation>
    </message>
    <message>
        <source>Its characters. The first leads</source>
        <translation>Ses personnages. Le premier commande</translation>
    </message>
    <message>
        <source>Choose its characters</source>
        <translation>Choisir ses personnages</translation>
    </message>
    <message>
        <source>%1 joins it</source>
        <translation>%1 la rejoint</translation>
    </message>
    <message>
        <source>%1 leads it</source>
        <translation>%1 la commande</translation>
    </message>
    <message>
        <source>Add another company</source>
        <translation>Ajouter une compagnie</translation>
    </message>
    <message>
        <source>Remove this company</source>
        <translation>Retirer cette compagnie</translation>
    </message>
</context>
<context>
    <name>CompanyNames</name>
    <message>
        <source>The hedgerow</source>
        <translation>La haie</translation>
    </message>
    <message>
        <source>The rise</source>
        <translation>La butte</translation>
    </message>
    <message>
        <source>The copse</source>
        <translation>Le bosquet</translation>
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
        <translation>Compagnie</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Starting disposition</source>
        <translation>Disposition de départ</translation>
    </message>
    <message>
        <source>Position bonus</source>
        <translation>Bonus de position</translation>
    </message>
    <message>
        <source>Current total</source>
        <translation>Total actuel</translation>
    </message>
    <message>
        <source>Fortification</source>
        <translation>Fortification</translation>
    </message>
    <message>
        <source>The order of play</source>
        <translation>Le déroulement</translation>
    </message>
    <message>
        <source>Who rolls what</source>
        <translation>Qui lance quoi</translation>
    </message>
    <message>
        <source>The actions</source>
        <translation>Les actions</translation>
    </message>
    <message>
        <source>Bonuses to disposition. </source>
        <translation>Bonus de disposition. </translation>
    </message>
    <message>
        <source>Exchange %1</source>
        <translation>Échange %1</translation>
    </message>
    <message>
        <source>Tired</source>
        <translation>Fatiguée</translation>
    </message>
    <message>
        <source>Fatigue: Forte at Ob 1, +2 a Charge, +1 a Skirmish</source>
        <translation>Fatigue&#xa0;: Forte à Ob 1, +2 par Charge, +1 par Escarmouche</translation>
    </message>
</context>
<context>
    <name>CompanyReference</name>
    <message>
        <source>Companies script three actions at a time, and spend what they win from a menu. It follows Battle!, by Matt Weber and Jonathan White, on Burning Wheel&apos;s dice. “s” is one success, and § marks a ruling.</source>
        <translation>Les compagnies scriptent trois actions à la fois, et dépensent leurs gains dans une liste d’options. D’après Battle!, de Matt Weber et Jonathan White, avec les dés de Burning Wheel. «&#x202f;s&#x202f;» désigne un succès, et § signale un arbitrage.</translation>
    </message>
    <message>
        <source>Who rolls what</source>
        <translation>Qui lance quoi</translation>
    </message>
    <message>
        <source>Find your action&apos;s row. In a versus test the winner spends the margin. Against an Ob, a pass spends what is over. “pos.” is the value of the position wanted, and Charge adds the enemy&apos;s fortification.</source>
        <translation>Cherchez la ligne de votre action. En opposition, le vainqueur dépense la marge. Contre un Ob, une réussite dépense l’excédent. «&#x202f;pos.&#x202f;» est la valeur de la position visée, et Charge ajoute la fortification ennemie.</translation>
    </message>
    <message>
        <source>The actions</source>
        <translation>Les actions</translation>
    </message>
    <message>
        <source>The order of play</source>
        <translation>Le déroulement</translation>
    </message>
    <message>
        <source>Bonuses to disposition</source>
        <translation>Bonus de disposition</translation>
    </message>
    <message>
        <source>Outnumber is ticked for you at five to four, and vastly at three to one §.</source>
        <translation>La supériorité numérique est cochée pour vous à cinq contre quatre, et devient écrasante à trois contre un §.</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Positions</translation>
    </message>
    <message>
        <source>A position adds its value, and losses come off that first. Advance, Flank and Withdraw give up what is left §.</source>
        <translation>Une position ajoute sa valeur, dont les pertes sont déduites en premier. Avance, Flanc et Repli abandonnent ce qui en reste §.</translation>
    </message>
    <message>
        <source>An Advance names its position at the reveal §. A failed Advance or Flank, and a Withdraw that succeeds, leave the company with none §.</source>
        <translation>Une Avance désigne sa position à la révélation §. Une Avance ou un Flanc raté, ou un Repli réussi, laisse la compagnie sans position §.</translation>
    </message>
    <message>
        <source>Fortification stops at 3. It is lost with any Advance or Flank, and with a Withdraw that succeeds §.</source>
        <translation>La fortification plafonne à 3. Elle est perdue à toute Avance ou tout Flanc, et à un Repli réussi §.</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>A tie involving Advance, Flank or Withdraw is settled by one character from each company, with an individual skill. The winner succeeds with nothing to spend. Any other tie, or a second one, comes to nothing §.</source>
        <translation>Une égalité impliquant Avance, Flanc ou Repli est tranchée par un personnage de chaque compagnie, avec une compétence individuelle. Le vainqueur réussit sans rien à dépenser. Toute autre égalité, ou une seconde, reste sans effet §.</translation>
    </message>
    <message>
        <source>A Withdraw that wins a versus test costs the enemy its own successes, and the company its margin §. Passed alone, it costs both the margin.</source>
        <translation>Un Repli qui gagne en opposition coûte à l’ennemi ses propres succès, et à la compagnie sa marge §. Réussi seul, il coûte la marge aux deux.</translation>
    </message>
    <message>
        <source>Ob penalties raise an Ob, and come off the successes in a versus test.</source>
        <translation>Les malus d’Ob augmentent un Ob, et se déduisent des succès en opposition.</translation>
    </message>
    <message>
        <source>A company that hesitates does not roll. Its enemy tests alone, at its lowest Ob §.</source>
        <translation>Une compagnie qui hésite ne lance pas. Son ennemi teste seul, à son Ob le plus bas §.</translation>
    </message>
    <message>
        <source>What successes buy</source>
        <translation>Ce qu’achètent les succès</translation>
    </message>
    <message>
        <source>Anything may be bought more than once, and what is not spent is lost. Dice add up, and last until they are used §.</source>
        <translation>Tout peut s’acheter plusieurs fois, et ce qui n’est pas dépensé est perdu. Les dés se cumulent, et durent jusqu’à leur emploi §.</translation>
    </message>
    <message>
        <source>A strike is a versus test of weapon skills, between a fighter from each side. The loser&apos;s company loses 1, and a tie costs nothing §.</source>
        <translation>Une frappe est un test de compétences d’arme en opposition, entre un combattant de chaque camp. La compagnie du perdant perd 1, et une égalité ne coûte rien §.</translation>
    </message>
    <message>
        <source>A shot is tested at Ob 2 + the target&apos;s fortification. The GM enters its wound §.</source>
        <translation>Un tir se teste à Ob 2 + la fortification de la cible. Le MJ saisit la blessure §.</translation>
    </message>
    <message>
        <source>The enemy&apos;s leader makes a forced Steel test against their Hesitation. On a failure the company hesitates next volley §.</source>
        <translation>Le chef ennemi doit faire un test de Steel contre son Hésitation. En cas d’échec, la compagnie hésite à la volée suivante §.</translation>
    </message>
    <message>
        <source>Digging in cannot lift disposition above its start §.</source>
        <translation>Se retrancher ne peut pas porter la disposition au-delà de sa valeur de départ §.</translation>
    </message>
    <message>
        <source>A special action, or closing to Fight, stops the battle for a scene. Log it, and enter what came of it.</source>
        <translation>Une action spéciale, ou le passage au corps à corps (Fight), suspend la bataille le temps d’une scène. Consignez-la, et saisissez ce qui en résulte.</translation>
    </message>
    <message>
        <source>A character can shrug off the +1 Ob of wounds (Health Ob 2, or Fate) or grit their teeth against one lost die (Health Ob 4, or Persona), until the date changes §.</source>
        <translation>Un personnage peut ignorer le +1 Ob de ses blessures (Health Ob 2, ou Fate) ou serrer les dents contre un dé perdu (Health Ob 4, ou Persona), jusqu’au changement de date §.</translation>
    </message>
    <message>
        <source>One with a stat at 0 is out of action, unless the GM lets them go on §.</source>
        <translation>Avec une caractéristique à 0, il est hors de combat, sauf si le MJ le laisse continuer §.</translation>
    </message>
</context>
<context>
    <name>Composer</name>
    <message>
        <source>The GM’s copy</source>
        <translation>Exemplaire du MJ</translation>
    </message>
    <message>
        <source>The players do not fight for %1, so they may not see its sheet.</source>
        <translation>Les joueurs ne combattent pas pour %1&#xa0;: ils ne peuvent pas voir sa fiche.</translation>
    </message>
    <message>
        <source>%1 is played without cards.</source>
        <translation>%1 se joue sans cartes.</translation>
    </message>
    <message>
        <source>%1 has no leaders and no units, so it has no cards.</source>
        <translation>%1 n’a ni chefs ni unités, donc pas de cartes.</translation>
    </message>
    <message>
        <source>There is no army yet. Raise one in the Armies view.</source>
        <translation>Il n’y a pas encore d’armée. Levez-en une dans la vue Armées.</translation>
    </message>
    <message>
        <source>The players have no army. Mark their faction as theirs in the Armies view.</source>
        <translation>Les joueurs n’ont pas d’armée. Attribuez-leur une faction dans la vue Armées.</translation>
    </message>
    <message>
        <source>Rules reference</source>
        <translation>Aide de jeu</translation>
    </message>
    <message>
        <source>There is no battle to report yet.</source>
        <translation>Il n’y a pas encore de bataille à rapporter.</translation>
    </message>
    <message>
        <source>The players know of no battle yet.</source>
        <translation>Les joueurs n’ont encore connaissance d’aucune bataille.</translation>
    </message>
    <message>
        <source>The players do not know of this battle.</source>
        <translation>Les joueurs n’ont pas connaissance de cette bataille.</translation>
    </message>
    <message>
        <source>Scripting sheet</source>
        <translation>Feuille de script</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Army sheet</source>
        <translation>Fiche d’armée</translation>
    </message>
    <message>
        <source>Battle report</source>
        <translation>Rapport de bataille</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
</context>
<context>
    <name>Copying</name>
    <message>
        <source>%1 already exists. Choose another name.</source>
        <translation>%1 existe déjà. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 cannot be created: %2.</source>
        <translation>Impossible de créer %1&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>CouncilCommands</name>
    <message>
        <source>Makes the result repeatable, on any machine.</source>
        <translation>Rend le résultat reproductible, sur toute machine.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no commander.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas un commandant.</translation>
    </message>
    <message>
        <source>This battle&apos;s system has no scripts.</source>
        <translation>Le système de cette bataille n’a pas de scripts.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no script. It needs three of these, with / between them: %2.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas un script. Il faut trois de ces actions, séparées par /&#xa0;: %2.</translation>
    </message>
    <message>
        <source>--commanders takes two, with a comma between them.</source>
        <translation>--commanders en prend deux, séparés par une virgule.</translation>
    </message>
    <message>
        <source>--side is missing.</source>
        <translation>Il manque --side.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no temperament.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas un tempérament.</translation>
    </message>
    <message>
        <source>Prints the exact chance of each result of a battle file&apos;s last volley, as JSON.</source>
        <translation>Affiche en JSON la probabilité exacte de chaque résultat de la dernière volée d’un fichier de bataille.</translation>
    </message>
    <message>
        <source>Plays a battle on many times from where its file ends, and prints the count as JSON.</source>
        <translation>Rejoue de nombreuses fois une bataille à partir de la fin de son fichier, et affiche le décompte en JSON.</translation>
    </message>
    <message>
        <source>How many. 10,000 unless you say.</source>
        <translation>Combien. 10 000 par défaut.</translation>
    </message>
    <message>
        <source>Two of: steady, random, council, rash, cautious, cunning, script:attack/defend/flank.</source>
        <translation>Deux parmi&#xa0;: steady, random, council, rash, cautious, cunning, script:attack/defend/flank.</translation>
    </message>
    <message>
        <source>How many cores to use. The result is the same.</source>
        <translation>Nombre de cœurs à utiliser. Le résultat est le même.</translation>
    </message>
    <message>
        <source>Prints the council&apos;s script for the next exchange, as JSON.</source>
        <translation>Affiche en JSON le script du conseil pour le prochain échange.</translation>
    </message>
    <message>
        <source>Whose script: 0 or 1.</source>
        <translation>Le camp du script&#xa0;: 0 ou 1.</translation>
    </message>
    <message>
        <source>balanced, rash, cautious or cunning.</source>
        <translation>balanced, rash, cautious ou cunning.</translation>
    </message>
</context>
<context>
    <name>CounterRow</name>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Caché</translation>
    </message>
</context>
<context>
    <name>CountersLedger</name>
    <message>
        <source>Add one to keep count of Glory, or of standing with a house.</source>
        <translation>Ajoutez-en un pour suivre la Gloire, ou l’estime d’une maison.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Compteurs</translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>Thaw</source>
        <translation>Dégel</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Semailles</translation>
    </message>
    <message>
        <source>Blossom</source>
        <translation>Floraison</translation>
    </message>
    <message>
        <source>Haymaking</source>
        <translation>Fenaison</translation>
    </message>
    <message>
        <source>Highsun</source>
        <translation>Hautsoleil</translation>
    </message>
    <message>
        <source>Harvest</source>
        <translation>Moisson</translation>
    </message>
    <message>
        <source>Vintage</source>
        <translation>Vendanges</translation>
    </message>
    <message>
        <source>Leaffall</source>
        <translation>Effeuille</translation>
    </message>
    <message>
        <source>Mist</source>
        <translation>Brumes</translation>
    </message>
    <message>
        <source>Frost</source>
        <translation>Frimas</translation>
    </message>
    <message>
        <source>Midwinter</source>
        <translation>Mi-hiver</translation>
    </message>
    <message>
        <source>Snows</source>
        <translation>Neiges</translation>
    </message>
    <message>
        <source>The year %1 is too far from this campaign.</source>
        <translation>L’année %1 est trop éloignée de cette campagne.</translation>
    </message>
    <message>
        <source>%1 %2 %3 %4</source>
        <extracomment>Day, month, year and era.</extracomment>
        <translation>%1 %2 %3 %4</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Day and month.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>a calendar needs from 1 to %1 months</source>
        <translation>un calendrier doit avoir de 1 à %1 mois</translation>
    </message>
</context>
<context>
    <name>DecisionDialog</name>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message numerus="yes">
        <source>Walls %1, stores for %n day(s)</source>
        <translation>
            <numerusform>Murs %1, réserves pour %n jour</numerusform>
            <numerusform>Murs %1, réserves pour %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 fit</source>
        <translation>%1 valides</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>et %Ln autre</numerusform>
            <numerusform>et %Ln autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Go to the battle</source>
        <translation>Voir la bataille</translation>
    </message>
    <message>
        <source>It is still open. Let the garrison concede there.</source>
        <translation>Elle est encore en cours. C’est là que la garnison doit s’avouer vaincue.</translation>
    </message>
    <message>
        <source>Take the surrender…</source>
        <translation>Accepter la reddition…</translation>
    </message>
    <message>
        <source>Its commander’s Steel has failed. Settle the terms.</source>
        <translation>Son commandant a raté son test de Steel. Fixez les conditions.</translation>
    </message>
    <message>
        <source>It holds out anyway</source>
        <translation>Elle tient quand même</translation>
    </message>
    <message>
        <source>Steel is tested again in a week.</source>
        <translation>Nouveau test de Steel dans une semaine.</translation>
    </message>
    <message>
        <source>Let them pass</source>
        <translation>Laisser passer</translation>
    </message>
    <message>
        <source>Nothing comes of it, and all keep their orders.</source>
        <translation>Il ne se passe rien, et chacun garde ses ordres.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Attendre</translation>
    </message>
    <message>
        <source>It may meet whoever is left when the battle ends.</source>
        <translation>Elle pourra rencontrer ceux qui resteront à la fin de la bataille.</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>Rejoindre %1</translation>
    </message>
    <message>
        <source>As reinforcements, from the next volley.</source>
        <translation>En renfort, dès la prochaine volée.</translation>
    </message>
    <message>
        <source>These armies no longer face each other.</source>
        <translation>Ces armées ne se font plus face.</translation>
    </message>
    <message>
        <source>Fight it off-screen</source>
        <translation>Combattre hors champ</translation>
    </message>
    <message>
        <source>The computer plays both sides, and you can replay it.</source>
        <translation>L’ordinateur joue les deux camps, et vous pourrez revoir la bataille.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>The besiegers turn to fight, and the garrison sallies against them.</source>
        <translation>Les assiégeants font face, et la garnison tente une sortie contre eux.</translation>
    </message>
    <message>
        <source>To the muster, with both sides and the ground filled in.</source>
        <translation>Au rassemblement, avec les deux camps et le terrain déjà remplis.</translation>
    </message>
    <message>
        <source>Lay siege</source>
        <translation>Assiéger</translation>
    </message>
    <message>
        <source>The defenders stay behind the walls, and live on the stores.</source>
        <translation>Les défenseurs restent derrière les murs et vivent sur les réserves.</translation>
    </message>
    <message>
        <source>Assault…</source>
        <translation>Assaut…</translation>
    </message>
    <message>
        <source>Lay siege, and go against the walls at once.</source>
        <translation>Mettre le siège, et monter aussitôt à l’assaut des murs.</translation>
    </message>
    <message>
        <source>March in</source>
        <translation>Entrer</translation>
    </message>
    <message>
        <source>Split, and do both…</source>
        <translation>Scinder, et faire les deux…</translation>
    </message>
    <message>
        <source>Some besiegers hold the garrison in, and the rest fight.</source>
        <translation>Une partie des assiégeants contient la garnison, et le reste combat.</translation>
    </message>
    <message>
        <source>Declare a result…</source>
        <translation>Déclarer un résultat…</translation>
    </message>
    <message>
        <source>Say who wins, and go straight to the aftermath.</source>
        <translation>Dites qui l’emporte, et passez directement au bilan.</translation>
    </message>
    <message>
        <source>Parley…</source>
        <translation>Parlementer…</translation>
    </message>
    <message>
        <source>Both halt, and the terms go in the chronicle.</source>
        <translation>Les deux font halte, et les conditions vont dans la chronique.</translation>
    </message>
    <message>
        <source>Lift the siege</source>
        <translation>Lever le siège</translation>
    </message>
    <message>
        <source>The battle is being fought…</source>
        <translation>La bataille se livre…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>%1 withdraws</source>
        <translation>%1 se retire</translation>
    </message>
    <message>
        <source>%1 has no route to withdraw by.</source>
        <translation>%1 n’a aucune voie de repli.</translation>
    </message>
    <message>
        <source>%1 goes within the walls.</source>
        <translation>%1 rentre dans les murs.</translation>
    </message>
    <message>
        <source>%1 falls back to %2.</source>
        <translation>%1 se replie sur %2.</translation>
    </message>
    <message>
        <source>The townsfolk bar the gates, and live on the stores.</source>
        <translation>Les habitants barrent les portes et vivent sur les réserves.</translation>
    </message>
    <message>
        <source>No army defends it, so it changes hands.</source>
        <translation>Aucune armée ne défend la place&#xa0;: elle change de mains.</translation>
    </message>
</context>
<context>
    <name>Disclosure</name>
    <message>
        <source>A stranger</source>
        <translation>Un inconnu</translation>
    </message>
    <message>
        <source>a stranger</source>
        <translation>un inconnu</translation>
    </message>
    <message>
        <source>something unseen</source>
        <translation>quelque chose d’inconnu</translation>
    </message>
</context>
<context>
    <name>Dossier</name>
    <message>
        <source>This army is not the players’ own, so they may not see its units and leaders.</source>
        <translation>Cette armée n’est pas celle des joueurs&#xa0;: ils ne peuvent voir ni ses unités ni ses chefs.</translation>
    </message>
</context>
<context>
    <name>EndingDialog</name>
    <message>
        <source>The sides make peace</source>
        <translation>Les camps font la paix</translation>
    </message>
    <message>
        <source>%1 declines to fight</source>
        <translation>%1 refuse le combat</translation>
    </message>
    <message>
        <source>%1 walks away, which is a surrender</source>
        <translation>%1 se retire, ce qui vaut reddition</translation>
    </message>
    <message>
        <source>A truce: the sides stop fighting</source>
        <translation>Une trêve&#xa0;: les camps cessent le combat</translation>
    </message>
    <message>
        <source>%1 concedes</source>
        <translation>%1 capitule</translation>
    </message>
    <message>
        <source>Both concede</source>
        <translation>Les deux capitulent</translation>
    </message>
    <message>
        <source>%1 slips away</source>
        <translation>%1 se dérobe</translation>
    </message>
    <message>
        <source>The champion of %1 wins a duel</source>
        <translation>%1&#xa0;: son champion gagne un duel</translation>
    </message>
    <message>
        <source>Override: %1 wins</source>
        <translation>Imposer&#xa0;: %1 l’emporte</translation>
    </message>
    <message>
        <source>Override: a draw</source>
        <translation>Imposer&#xa0;: égalité</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Terminer la bataille</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>After a truce or a flight, the side that has lost fewer points wins.</source>
        <translation>Après une trêve ou une fuite, le camp qui a perdu le moins de points l’emporte.</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>Dénouement</translation>
    </message>
    <message>
        <source>For the log</source>
        <translation>Pour le journal</translation>
    </message>
    <message>
        <source>The terms, or what happened</source>
        <translation>Les conditions, ou ce qui s’est passé</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Comment</translation>
    </message>
</context>
<context>
    <name>Engage</name>
    <message>
        <source>How is it fought?</source>
        <translation>Comment la jouer&#x202f;?</translation>
    </message>
    <message>
        <source>To the muster</source>
        <translation>Au rassemblement</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>Assault on %1</source>
        <translation>Assaut sur %1</translation>
    </message>
    <message>
        <source>The garrison holds walls of strength %1. Between exchanges the assault can rest while the calendar runs.</source>
        <translation>La garnison tient des murs de force %1. Entre les échanges, l’assaut peut attendre pendant que le calendrier avance.</translation>
    </message>
    <message>
        <source>Storm it today: an exchange takes a day</source>
        <translation>Donner l’assaut aujourd’hui&#xa0;: un échange dure un jour</translation>
    </message>
    <message>
        <source>Siege lines around %1</source>
        <translation>Lignes de siège devant %1</translation>
    </message>
    <message>
        <source>Give the order</source>
        <translation>Donner l’ordre</translation>
    </message>
    <message>
        <source>They take a day, and a test of Fortifications or Rude Carpentry. The besiegers hold them in any battle here.</source>
        <translation>Il faut un jour, et un test de Fortifications ou de Rude Carpentry. Les assiégeants les tiennent dans toute bataille livrée ici.</translation>
    </message>
    <message>
        <source>Build tomorrow</source>
        <translation>Construire demain</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>%1: strength %2, at Ob %2</source>
        <translation>%1&#xa0;: force %2, à Ob %2</translation>
    </message>
    <message>
        <source>As they stand</source>
        <translation>En l’état</translation>
    </message>
    <message>
        <source>Parley</source>
        <translation>Pourparlers</translation>
    </message>
    <message>
        <source>Set it down</source>
        <translation>Consigner</translation>
    </message>
    <message>
        <source>What was said, or agreed? A peace or an alliance is made in the Ledger.</source>
        <translation>Qu’a-t-on dit, ou convenu&#x202f;? Une paix ou une alliance se conclut dans le Registre.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Conditions</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>Scinder %1</translation>
    </message>
    <message numerus="yes">
        <source>Those who stay are drawn evenly from its %Ln soldier(s), and keep the garrison out of the battle.</source>
        <translation>
            <numerusform>Ceux qui restent sont prélevés sur son effectif de %Ln soldat, et tiennent la garnison hors de la bataille.</numerusform>
            <numerusform>Ceux qui restent sont prélevés à parts égales sur ses %Ln soldats, et tiennent la garnison hors de la bataille.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stay before the walls</source>
        <translation>Restent devant les murs</translation>
    </message>
    <message>
        <source>To the aftermath</source>
        <translation>Au bilan</translation>
    </message>
    <message>
        <source>Say how it went. Casualties are proposed from this, and you can edit them next.</source>
        <translation>Dites comment cela s’est passé. Des pertes en seront déduites, que vous pourrez ensuite modifier.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>The winner’s intent</source>
        <translation>L’intention du vainqueur</translation>
    </message>
    <message>
        <source>Drive Off</source>
        <translation>Repousser</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Capturer</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Tuer</translation>
    </message>
    <message>
        <source>Strength that %1 lost, in %</source>
        <translation>Forces perdues par %1, en %</translation>
    </message>
    <message>
        <source>Reopen %1</source>
        <translation>Rouvrir %1</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Rouvrir</translation>
    </message>
    <message>
        <source>Its aftermath is taken back, but the war has moved on:</source>
        <translation>Son bilan est annulé, mais la guerre a suivi son cours&#xa0;:</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflits</translation>
    </message>
    <message>
        <source>An army leaves or changes sides</source>
        <translation>Une armée part ou change de camp</translation>
    </message>
    <message>
        <source>Make it so</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>It keeps its share of the losses so far, and has its own line in the aftermath.</source>
        <translation>Elle garde sa part des pertes subies, et a sa propre ligne dans le bilan.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>It</source>
        <translation>Elle</translation>
    </message>
    <message>
        <source>Leaves the battle</source>
        <translation>Quitte la bataille</translation>
    </message>
    <message>
        <source>Changes sides</source>
        <translation>Change de camp</translation>
    </message>
    <message numerus="yes">
        <source>Fight it out over weeks: a volley or turn takes %n day(s)</source>
        <translation>
            <numerusform>Combattre des semaines durant&#xa0;: une volée ou un tour dure %n jour</numerusform>
            <numerusform>Combattre des semaines durant&#xa0;: une volée ou un tour dure %n jours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Engagements</name>
    <message>
        <source>Nobody mans the walls of %1, so it can only yield.</source>
        <translation>%1 n’a personne sur ses murs, et ne peut que capituler.</translation>
    </message>
    <message>
        <source>The relief of %1</source>
        <translation>Au secours de %1</translation>
    </message>
    <message>
        <source>The battle on the way to %1</source>
        <translation>La bataille sur la route vers %1</translation>
    </message>
    <message>
        <source>The sally from %1</source>
        <translation>La sortie de %1</translation>
    </message>
</context>
<context>
    <name>EngineCounsel</name>
    <message>
        <source>A rating that was never given counts as B%1.</source>
        <translation>Une valeur jamais saisie compte comme B%1.</translation>
    </message>
    <message>
        <source>There is no roll to give the odds of.</source>
        <translation>Il n’y a aucun jet dont donner les chances.</translation>
    </message>
    <message>
        <source>%1 has no scripts to advise on.</source>
        <translation>%1 n’a pas de scripts sur lesquels conseiller.</translation>
    </message>
    <message>
        <source>It is played on from the last step that was resolved.</source>
        <translation>La partie reprend à la dernière étape résolue.</translation>
    </message>
</context>
<context>
    <name>EngineDialogs</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>± dice</source>
        <translation>± dés</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>The reason, for the log</source>
        <translation>Le motif, pour le journal</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Imposer</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Terminer la bataille</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>Dénouement</translation>
    </message>
    <message>
        <source>Override: it is not over</source>
        <translation>Imposer&#xa0;: ce n’est pas fini</translation>
    </message>
    <message>
        <source>%1 concedes</source>
        <translation>%1 capitule</translation>
    </message>
    <message>
        <source>A truce, with no winner</source>
        <translation>Une trêve, sans vainqueur</translation>
    </message>
    <message>
        <source>Override: %1 wins</source>
        <translation>Imposer&#xa0;: %1 l’emporte</translation>
    </message>
    <message>
        <source>For the log</source>
        <translation>Pour le journal</translation>
    </message>
    <message>
        <source>The terms, or what happened</source>
        <translation>Les conditions, ou ce qui s’est passé</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Comment</translation>
    </message>
</context>
<context>
    <name>EngineWords</name>
    <message>
        <source>rolled %1</source>
        <translation>jet&#xa0;: %1</translation>
    </message>
    <message>
        <source>Fate spent</source>
        <translation>Fate dépensé</translation>
    </message>
    <message>
        <source>Deeds spent on a reroll</source>
        <translation>Deeds dépensé pour une relance</translation>
    </message>
    <message>
        <source>test earned: %1</source>
        <translation>test acquis&#xa0;: %1</translation>
    </message>
    <message>
        <source>needing %1</source>
        <translation>seuil %1</translation>
    </message>
    <message>
        <source>%1D against Ob %2</source>
        <translation>%1D contre Ob %2</translation>
    </message>
    <message>
        <source>%1D</source>
        <translation>%1D</translation>
    </message>
    <message>
        <source>%1d8, needing %2</source>
        <translation>%1d8, il faut %2</translation>
    </message>
    <message>
        <source>%1d8</source>
        <translation>%1d8</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>a total of %1</source>
        <translation>un total de %1</translation>
    </message>
    <message numerus="yes">
        <source>%n success(es)</source>
        <translation>
            <numerusform>%n succès</numerusform>
            <numerusform>%n succès</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n succès</numerusform>
            <numerusform>%n succès</numerusform>
        </translation>
    </message>
    <message>
        <source>What is %1&apos;s %2?</source>
        <translation>Combien %1 a en %2&#x202f;?</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Hésitation</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1, %2: %3.</source>
        <translation>%1, %2&#xa0;: %3.</translation>
    </message>
</context>
<context>
    <name>Enrolment</name>
    <message>
        <source>%1 cannot join %2: there is no such army.</source>
        <translation>%1 ne peut pas rejoindre %2&#xa0;: cette armée n’existe pas.</translation>
    </message>
    <message>
        <source>%1 is not free to take another command.</source>
        <translation>%1 n’est pas libre de prendre un autre commandement.</translation>
    </message>
</context>
<context>
    <name>EntryDialog</name>
    <message>
        <source>Edit the entry</source>
        <translation>Modifier l’entrée</translation>
    </message>
    <message>
        <source>A new entry</source>
        <translation>Nouvelle entrée</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>The players may read it</source>
        <translation>Les joueurs peuvent la lire</translation>
    </message>
    <message>
        <source>Dated ahead, it waits, and stops the calendar on its day.</source>
        <translation>Datée dans le futur, elle attend, et arrête le calendrier le jour venu.</translation>
    </message>
    <message>
        <source>What happened?</source>
        <translation>Que s’est-il passé&#x202f;?</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Concerne</translation>
    </message>
    <message>
        <source>No faction</source>
        <translation>Aucune faction</translation>
    </message>
    <message>
        <source>No army</source>
        <translation>Aucune armée</translation>
    </message>
    <message>
        <source>No leader</source>
        <translation>Aucun chef</translation>
    </message>
    <message>
        <source>No place</source>
        <translation>Aucun lieu</translation>
    </message>
    <message>
        <source>No battle</source>
        <translation>Aucune bataille</translation>
    </message>
</context>
<context>
    <name>Envelope</name>
    <message>
        <source>missing. A battle file begins {&quot;wartable&quot;: 1, &quot;system&quot;: &quot;pitched-battle&quot;, …</source>
        <translation>manquant. Un fichier de bataille commence par {&quot;wartable&quot;: 1, &quot;system&quot;: &quot;pitched-battle&quot;, …</translation>
    </message>
    <message>
        <source>this War Table reads format %1, not %2</source>
        <translation>cette version de War Table lit le format %1, pas %2</translation>
    </message>
</context>
<context>
    <name>ExchangeCommands</name>
    <message>
        <source>--column takes the likes of Soldiers=Size, not &quot;%1&quot;.</source>
        <translation>--column attend une valeur comme Soldiers=Size, pas «&#x202f;%1&#x202f;».</translation>
    </message>
    <message>
        <source>The sheet has no column &quot;%1&quot;.</source>
        <translation>Le tableau n’a pas de colonne «&#x202f;%1&#x202f;».</translation>
    </message>
    <message>
        <source>The world has no state &quot;%1&quot;.</source>
        <translation>Le monde n’a pas d’État «&#x202f;%1&#x202f;».</translation>
    </message>
    <message>
        <source>With --overwrite, the file would replace what was kept.</source>
        <translation>Avec --overwrite, le fichier remplacerait ce qui a été gardé.</translation>
    </message>
    <message>
        <source>--what takes one of %1, not &quot;%2&quot;.</source>
        <translation>--what attend une valeur parmi %1, pas «&#x202f;%2&#x202f;».</translation>
    </message>
    <message>
        <source>%1 has no battle to export.</source>
        <translation>%1 n’a aucune bataille à exporter.</translation>
    </message>
    <message>
        <source>--format takes one of %1 here, not &quot;%2&quot;.</source>
        <translation>--format attend ici une valeur parmi %1, pas «&#x202f;%2&#x202f;».</translation>
    </message>
    <message>
        <source>Adds rosters, maps, characters, battle files or a campaign export, as one undo step.</source>
        <translation>Ajoute des listes d’effectifs, des cartes, des personnages, des fichiers de bataille ou un export de campagne, en une seule étape annulable.</translation>
    </message>
    <message>
        <source>Says which column of a sheet holds what: Soldiers=Size.</source>
        <translation>Indique ce que contient une colonne du tableau&#xa0;: Soldiers=Size.</translation>
    </message>
    <message>
        <source>Brings only this state of a world. May be repeated.</source>
        <translation>N’importe que cet État d’un monde. Peut être répété.</translation>
    </message>
    <message>
        <source>Lets the files replace your own edits.</source>
        <translation>Laisse les fichiers remplacer vos propres modifications.</translation>
    </message>
    <message>
        <source>Says what would happen, and changes nothing.</source>
        <translation>Indique ce qui se passerait, sans rien changer.</translation>
    </message>
    <message>
        <source>Writes the campaign, a battle, the roster or the chronicle to standard output, or to a file.</source>
        <translation>Écrit la campagne, une bataille, les effectifs ou la chronique sur la sortie standard, ou dans un fichier.</translation>
    </message>
    <message>
        <source>campaign, battle, roster or chronicle.</source>
        <translation>campaign, battle, roster ou chronicle.</translation>
    </message>
    <message>
        <source>json for a campaign or a battle, csv for a roster, md or html for words.</source>
        <translation>json pour une campagne ou une bataille, csv pour les effectifs, md ou html pour du texte.</translation>
    </message>
    <message>
        <source>The one battle to write.</source>
        <translation>La bataille à écrire.</translation>
    </message>
    <message>
        <source>Only what the players may know.</source>
        <translation>Seulement ce que les joueurs peuvent savoir.</translation>
    </message>
    <message>
        <source>Every entry of the chronicle, and not only the story.</source>
        <translation>Toutes les entrées de la chronique, et pas seulement le récit.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Le fichier à écrire.</translation>
    </message>
</context>
<context>
    <name>ExportReader</name>
    <message>
        <source>This War Table reads campaign exports of format %1, not %2.</source>
        <translation>Cette version de War Table lit les exports de campagne au format %1, pas %2.</translation>
    </message>
    <message>
        <source>its day is beyond the calendar</source>
        <translation>son jour dépasse le calendrier</translation>
    </message>
    <message>
        <source>The key “%1” is not known. A newer War Table may have written this file.</source>
        <translation>La clé «&#x202f;%1&#x202f;» est inconnue. Ce fichier vient peut-être d’une version plus récente de War Table.</translation>
    </message>
    <message>
        <source>%1 is missing or damaged</source>
        <translation>%1 est manquant ou endommagé</translation>
    </message>
    <message>
        <source>its id is taken</source>
        <translation>son id est déjà pris</translation>
    </message>
</context>
<context>
    <name>Exporting</name>
    <message>
        <source>The players do not know of “%1”.</source>
        <translation>Les joueurs n’ont pas connaissance de «&#x202f;%1&#x202f;».</translation>
    </message>
    <message>
        <source>Writing the chronicle…</source>
        <translation>Écriture de la chronique…</translation>
    </message>
    <message>
        <source>Reading the battles…</source>
        <translation>Lecture des batailles…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>A web page for the players…</source>
        <translation>Page web pour les joueurs…</translation>
    </message>
    <message>
        <source>Markdown for the players…</source>
        <translation>Markdown pour les joueurs…</translation>
    </message>
    <message>
        <source>A web page for the GM…</source>
        <translation>Page web pour le MJ…</translation>
    </message>
    <message>
        <source>Markdown for the GM…</source>
        <translation>Markdown pour le MJ…</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Pages web (*.html)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Tableaux (*.csv)</translation>
    </message>
    <message>
        <source>%1 (GM only)</source>
        <translation>%1 (MJ seulement)</translation>
    </message>
    <message>
        <source>Exported to %1. It holds your secrets.</source>
        <translation>Exporté vers %1. Ce fichier contient vos secrets.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exporté vers %1.</translation>
    </message>
    <message>
        <source>The log is on the clipboard, secrets and all.</source>
        <translation>Le journal est dans le presse-papiers, secrets compris.</translation>
    </message>
    <message>
        <source>The players’ log is on the clipboard.</source>
        <translation>Le journal des joueurs est dans le presse-papiers.</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>There is no battle named “%1”.</source>
        <translation>Aucune bataille ne s’appelle «&#x202f;%1&#x202f;».</translation>
    </message>
</context>
<context>
    <name>FactionLedger</name>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldats</translation>
    </message>
    <message>
        <source>Add two factions in Armies, and they are at war.</source>
        <translation>Ajoutez deux factions dans Armées, et les voilà en guerre.</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Relations</translation>
    </message>
    <message>
        <source>Relation with the selected faction</source>
        <translation>Relation avec la faction sélectionnée</translation>
    </message>
    <message>
        <source>Funds</source>
        <translation>Fonds</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>Rayer</translation>
    </message>
    <message>
        <source>%1D in debt</source>
        <translation>%1D de dettes</translation>
    </message>
    <message>
        <source>%1D of Funds</source>
        <translation>%1D de Fonds</translation>
    </message>
    <message>
        <source>%1D</source>
        <translation>%1D</translation>
    </message>
    <message>
        <source>Funds dice gained, or with a minus spent</source>
        <translation>Dés de Fonds gagnés, ou dépensés avec un signe moins</translation>
    </message>
    <message>
        <source>What for</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>+3 or −2</source>
        <translation>+3 ou −2</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Inscrire</translation>
    </message>
    <message>
        <source>%1 raised</source>
        <translation>%1 levés</translation>
    </message>
    <message>
        <source>All of the others together</source>
        <translation>Tous les autres réunis</translation>
    </message>
    <message>
        <source>%1 fit</source>
        <translation>%1 valides</translation>
    </message>
    <message>
        <source>%1 wounded</source>
        <translation>%1 blessés</translation>
    </message>
    <message>
        <source>%1 captured</source>
        <translation>%1 capturés</translation>
    </message>
    <message>
        <source>%1 dead</source>
        <translation>%1 morts</translation>
    </message>
    <message>
        <source>%1 scattered</source>
        <translation>%1 dispersés</translation>
    </message>
    <message>
        <source>No Funds yet. Spoils and ransoms are entered here. Add your own below.</source>
        <translation>Pas encore de fonds. Butins et rançons s’inscrivent ici. Ajoutez les vôtres ci-dessous.</translation>
    </message>
</context>
<context>
    <name>FactionPage</name>
    <message>
        <source>The players</source>
        <translation>Les joueurs</translation>
    </message>
    <message>
        <source>The GM</source>
        <translation>Le MJ</translation>
    </message>
    <message>
        <source>Run by</source>
        <translation>Dirigée par</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>No armies yet.</source>
        <translation>Pas encore d’armées.</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Chefs</translation>
    </message>
    <message>
        <source>No leaders yet.</source>
        <translation>Pas encore de chefs.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>No places yet.</source>
        <translation>Pas encore de lieux.</translation>
    </message>
    <message>
        <source>No army in the field. Add one with the buttons under the list.</source>
        <translation>Aucune armée en campagne. Ajoutez-en une avec les boutons sous la liste.</translation>
    </message>
    <message>
        <source>%1 under arms</source>
        <translation>%1 sous les armes</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Couleur %1</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Autre…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>Chêne</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Vague</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>Flamme</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flèche</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblème</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>Check its permissions, and its folder’s.</source>
        <translation>Vérifiez ses permissions, et celles de son dossier.</translation>
    </message>
    <message>
        <source>%1 is being used by another program. Try again in a moment.</source>
        <translation>Un autre programme utilise %1. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>%1 cannot be written, because it or its folder is read-only.</source>
        <translation>Impossible d’écrire %1&#xa0;: le fichier ou son dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>%1 cannot be written, because the disk is full.</source>
        <translation>Impossible d’écrire %1&#xa0;: le disque est plein.</translation>
    </message>
    <message>
        <source>%1 cannot be read or written.</source>
        <translation>Impossible de lire ou d’écrire %1.</translation>
    </message>
    <message>
        <source>%1: there is no such file.</source>
        <translation>%1&#xa0;: ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>%1 has been moved, deleted or replaced since it was opened.</source>
        <translation>Le fichier %1 a été déplacé, supprimé ou remplacé depuis son ouverture.</translation>
    </message>
    <message>
        <source>%1 was changed by another program. Open it again to go on.</source>
        <translation>Un autre programme a modifié %1. Rouvrez le fichier pour continuer.</translation>
    </message>
    <message>
        <source>%1 is damaged, and has been left as it is.</source>
        <translation>Le fichier %1 est endommagé, et a été laissé tel quel.</translation>
    </message>
    <message>
        <source>%1 is not a War Table campaign.</source>
        <translation>%1 n’est pas une campagne War Table.</translation>
    </message>
    <message>
        <source>%1 was made by a newer War Table. Update the program to open it.</source>
        <translation>%1 vient d’une version plus récente de War Table. Mettez le programme à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Its tables have been altered by another program.</source>
        <translation>Ses tables ont été modifiées par un autre programme.</translation>
    </message>
    <message>
        <source>The battle has already ended.</source>
        <translation>La bataille est déjà terminée.</translation>
    </message>
    <message>
        <source>The sides have not mustered yet.</source>
        <translation>Les camps ne se sont pas encore rassemblés.</translation>
    </message>
    <message>
        <source>That is possible only before the muster.</source>
        <translation>Ce n’est possible qu’avant le rassemblement.</translation>
    </message>
    <message>
        <source>A battle can have at most %3 volleys.</source>
        <translation>Une bataille compte au plus %3 volées.</translation>
    </message>
    <message>
        <source>%1 does not have to hesitate, so it needs one of the eight actions.</source>
        <translation>%1 n’a pas à hésiter&#xa0;: il lui faut une des huit actions.</translation>
    </message>
    <message>
        <source>%1 has no leader.</source>
        <translation>%1 n’a pas de chef.</translation>
    </message>
    <message>
        <source>%1 has no leader named “%2”.</source>
        <translation>%1 n’a pas de chef nommé «&#x202f;%2&#x202f;».</translation>
    </message>
    <message>
        <source>%2 is no longer there to lead. Give %1 another leader.</source>
        <translation>%2 n’est plus là pour commander. Donnez un autre chef à %1.</translation>
    </message>
    <message>
        <source>A test can have at most %3 FoRKs and %3 helpers.</source>
        <translation>Un test admet au plus %3 FoRKs et %3 aides.</translation>
    </message>
    <message>
        <source>%1 has no unit named “%2”.</source>
        <translation>%1 n’a pas d’unité nommée «&#x202f;%2&#x202f;».</translation>
    </message>
    <message>
        <source>“%2” is fielded twice.</source>
        <translation>L’unité «&#x202f;%2&#x202f;» est engagée deux fois.</translation>
    </message>
    <message>
        <source>“%2” has only %3 soldiers.</source>
        <translation>«&#x202f;%2&#x202f;» n’a que %3 soldats.</translation>
    </message>
    <message>
        <source>%1 must field at least one soldier for this action.</source>
        <translation>%1 doit engager au moins un soldat pour cette action.</translation>
    </message>
    <message>
        <source>%1 has no soldiers.</source>
        <translation>%1 n’a pas de soldats.</translation>
    </message>
    <message>
        <source>%1 uses the name “%2” twice.</source>
        <translation>%1 utilise deux fois le nom «&#x202f;%2&#x202f;».</translation>
    </message>
    <message>
        <source>A side can have at most %1 units and %2 leaders.</source>
        <translation>Un camp compte au plus %1 unités et %2 chefs.</translation>
    </message>
    <message>
        <source>The new forces of %1 must list every unit and leader that it had.</source>
        <translation>%1&#xa0;: ses nouvelles forces doivent reprendre toutes ses unités et tous ses chefs.</translation>
    </message>
    <message>
        <source>%1 can provision a size from 1 to %3, the size of its army.</source>
        <translation>%1 peut approvisionner une taille de 1 à %3, celle de son armée.</translation>
    </message>
    <message>
        <source>The works of %1 need a strength from 1 to %3. Only Resources can buy more than 5.</source>
        <translation>%1&#xa0;: ses ouvrages doivent avoir une force de 1 à %3. Seul Resources permet de dépasser 5.</translation>
    </message>
    <message>
        <source>Each extra of %1 needs an Ob: its army&apos;s most common Hesitation.</source>
        <translation>%1&#xa0;: chaque extra demande un Ob, l’Hésitation la plus courante dans son armée.</translation>
    </message>
    <message>
        <source>%2 has no wound that this could help with now.</source>
        <translation>%2 n’a aucune blessure que cela puisse soulager pour l’instant.</translation>
    </message>
    <message>
        <source>A small spell or prayer has an Ob from 1 to %3. A greater one takes a Ritual.</source>
        <translation>Un petit sort ou une prière a un Ob de 1 à %3. Au-delà, il faut un Rituel.</translation>
    </message>
    <message>
        <source>This ending must name a side.</source>
        <translation>Cette fin doit désigner un camp.</translation>
    </message>
    <message>
        <source>Only a volley can end a battle in that way.</source>
        <translation>Seule une volée peut terminer une bataille de cette façon.</translation>
    </message>
    <message>
        <source>%2 is not between 0 and %3, for %1.</source>
        <translation>%2 n’est pas entre 0 et %3, pour %1.</translation>
    </message>
    <message>
        <source>This roll of %1 needs a leader and an ability.</source>
        <translation>%1&#xa0;: ce jet demande un chef et une capacité.</translation>
    </message>
    <message>
        <source>%1 must test Steel, but has neither a Hesitation nor a Will.</source>
        <translation>%1 doit tester Steel, mais n’a ni Hésitation ni Will.</translation>
    </message>
    <message>
        <source>%1 must roll %2, but has no such ability.</source>
        <translation>%1 doit lancer %2, mais n’a pas cette capacité.</translation>
    </message>
    <message>
        <source>The successes of %1 have not been entered.</source>
        <translation>%1&#xa0;: ses succès n’ont pas été saisis.</translation>
    </message>
</context>
<context>
    <name>Fight</name>
    <message>
        <source>The battle&apos;s recorded results do not fit its orders.</source>
        <translation>Les résultats enregistrés de la bataille ne correspondent pas à ses ordres.</translation>
    </message>
</context>
<context>
    <name>FileCare</name>
    <message>
        <source>Save a copy</source>
        <translation>Enregistrer une copie</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>War Table campaigns (*.wartable)</source>
        <translation>Campagnes War Table (*.wartable)</translation>
    </message>
    <message>
        <source>Saving a copy…</source>
        <translation>Enregistrement d’une copie…</translation>
    </message>
    <message>
        <source>A copy is saved as %1.</source>
        <translation>Copie enregistrée sous %1.</translation>
    </message>
    <message>
        <source>You are now playing in %1.</source>
        <translation>Vous jouez maintenant dans %1.</translation>
    </message>
    <message>
        <source>Checking the campaign…</source>
        <translation>Vérification de la campagne…</translation>
    </message>
    <message>
        <source>The campaign is sound.</source>
        <translation>La campagne est en bon état.</translation>
    </message>
    <message>
        <source>Making a backup…</source>
        <translation>Sauvegarde en cours…</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>The campaign needs a name.</source>
        <translation>Il faut un nom à la campagne.</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Nouvelle campagne</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>A campaign is one file, which you can copy or send at any time.</source>
        <translation>Une campagne tient en un fichier, que vous pouvez copier ou envoyer à tout moment.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Open a campaign</source>
        <translation>Ouvrir une campagne</translation>
    </message>
    <message>
        <source>War Table campaigns (*.wartable);;All files (*)</source>
        <translation>Campagnes War Table (*.wartable);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Quick battles</source>
        <translation>Batailles rapides</translation>
    </message>
    <message>
        <source>Rename the campaign</source>
        <translation>Renommer la campagne</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
</context>
<context>
    <name>FileReader</name>
    <message>
        <source>a side can have at most %1 units and %2 leaders</source>
        <translation>un camp compte au plus %1 unités et %2 chefs</translation>
    </message>
    <message>
        <source>two leaders are named “%1”</source>
        <translation>deux chefs s’appellent «&#x202f;%1&#x202f;»</translation>
    </message>
    <message>
        <source>the battle is waiting for a step &quot;%1&quot;, not &quot;%2&quot;</source>
        <translation>la bataille attend une étape &quot;%1&quot;, pas &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 The file does not say.</source>
        <translation>%1 Le fichier ne le précise pas.</translation>
    </message>
    <message>
        <source>this step calls for no roll &quot;%1&quot; of side %2 with index %3</source>
        <translation>cette étape ne demande aucun jet &quot;%1&quot; du camp %2 avec l’indice %3</translation>
    </message>
    <message>
        <source>the score of &quot;%1&quot; is below 0</source>
        <translation>le score de &quot;%1&quot; est inférieur à 0</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 dépasse la limite de %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>HandOverTool</name>
    <message>
        <source>No friendly army stands with this one. Split makes one.</source>
        <translation>Aucune armée amie ne se trouve avec celle-ci. Scinder en crée une.</translation>
    </message>
    <message>
        <source>Choose the army that takes %1. Escape leaves it.</source>
        <translation>Choisissez l’armée qui reçoit %1. Échap pour renoncer.</translation>
    </message>
    <message>
        <source>%1 joins %2</source>
        <translation>%1 rejoint %2</translation>
    </message>
</context>
<context>
    <name>Handover</name>
    <message>
        <source>The script of %1 is locked</source>
        <translation>%1 a verrouillé son script</translation>
    </message>
    <message>
        <source>Your turn, %1</source>
        <translation>À vous, %1</translation>
    </message>
</context>
<context>
    <name>HelpCommands</name>
    <message>
        <source>War Table %1 runs the wars of a tabletop role-playing campaign. It is free software under the MIT licence.</source>
        <translation>War Table %1 mène les guerres d’une campagne de jeu de rôle sur table. C’est un logiciel libre, sous licence MIT.</translation>
    </message>
    <message>
        <source>Its battle systems are fan-made additions to published games. Pitched Battle and Company Battle are for The Burning Wheel, Battalion Combat is for FS3, Phased Assault is for A Song of Ice and Fire Roleplaying, and Challenge Clock is for any game. Company Battle follows Battle!, Matt Weber and Jonathan White&apos;s adaptation of Firefight on the Burning Wiki.</source>
        <translation>Ses systèmes de bataille sont des ajouts de fans à des jeux publiés. Bataille rangée et Bataille de compagnies sont pour The Burning Wheel, Combat de bataillons pour FS3, Assaut par phases pour A Song of Ice and Fire Roleplaying, et Horloge de défi pour tout jeu. Bataille de compagnies suit Battle!, l’adaptation de Firefight par Matt Weber et Jonathan White sur le Burning Wiki.</translation>
    </message>
    <message>
        <source>War Table is unofficial. The makers of those games and rules have no part in it, and have not endorsed it.</source>
        <translation>War Table n’est pas officiel. Les auteurs de ces jeux et de ces règles n’y ont aucune part, et ne l’ont pas approuvé.</translation>
    </message>
    <message>
        <source>About War Table</source>
        <translation>À propos de War Table</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>House rules and tables</source>
        <translation>Règles maison et tables</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>A battle copies these when it starts, so battles that are under way or past keep their own.</source>
        <translation>Une bataille en prend copie à son début&#xa0;: celles qui sont en cours ou passées gardent les leurs.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Capacités</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Tailles</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Naval</source>
        <translation>Naval</translation>
    </message>
    <message>
        <source>Fill the tables from a preset</source>
        <translation>Remplir les tables d’après un modèle</translation>
    </message>
    <message>
        <source>Mortal wounds: losing 12 or more in one blow is a mortal wound for the leader</source>
        <translation>Blessures mortelles&#xa0;: perdre 12 ou plus d’un coup blesse mortellement le chef</translation>
    </message>
    <message>
        <source>Heavy wear: every 1 on the wall dice costs a point of strength, not just the first</source>
        <translation>Forte usure&#xa0;: chaque 1 aux dés des murs coûte un point de force, et pas seulement le premier</translation>
    </message>
    <message>
        <source>Free escape: a whole-army Retreat also gets away from Counterattack, Feint, Ritual or Retreat</source>
        <translation>Fuite libre&#xa0;: une Retraite de toute l’armée échappe aussi à Contre-attaque, Feinte, Rituel ou Retraite</translation>
    </message>
    <message>
        <source>Trainings offered for units</source>
        <translation>Entraînements proposés aux unités</translation>
    </message>
    <message>
        <source>Trainings that give a Flank its unit bonus</source>
        <translation>Entraînements qui donnent son bonus d’unité à un Flanc</translation>
    </message>
    <message>
        <source>Tested with</source>
        <translation>Se teste avec</translation>
    </message>
    <message>
        <source>Typical FoRKs and help</source>
        <translation>FoRKs et aides typiques</translation>
    </message>
    <message>
        <source>%1: tested with</source>
        <translation>%1&#xa0;: se teste avec</translation>
    </message>
    <message>
        <source>%1: FoRKs and help</source>
        <translation>%1&#xa0;: FoRKs et aides</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>From soldiers</source>
        <translation>Soldats min.</translation>
    </message>
    <message>
        <source>Provisions Ob</source>
        <translation>Ob des provisions</translation>
    </message>
    <message>
        <source>Fill an empty row to add a size, and empty its head count to remove one.</source>
        <translation>Remplissez une ligne vide pour ajouter une taille, et videz son effectif pour en retirer une.</translation>
    </message>
    <message>
        <source>Sizes, row %1: “%2” needs a whole number from %3 to %4.</source>
        <translation>Tailles, ligne %1&#xa0;: «&#x202f;%2&#x202f;» demande un nombre entier de %3 à %4.</translation>
    </message>
    <message>
        <source>%1 needs at least one ability to be tested with.</source>
        <translation>%1&#xa0;: il faut au moins une capacité à tester.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import: %1</source>
        <translation>Import&#xa0;: %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>What it brings</source>
        <translation>Ce qui est importé</translation>
    </message>
    <message>
        <source>What is left out</source>
        <translation>Ce qui est ignoré</translation>
    </message>
    <message>
        <source>Let the file replace my edits</source>
        <translation>Laisser le fichier remplacer mes modifications</translation>
    </message>
    <message>
        <source>Start a new campaign with it</source>
        <translation>En faire une nouvelle campagne</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>Préparation de l’aperçu…</translation>
    </message>
    <message>
        <source>%1 updated</source>
        <translation>Mise à jour&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 here already</source>
        <translation>Déjà là&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Rien de nouveau</translation>
    </message>
    <message>
        <source>This makes a new campaign, “%1”.</source>
        <translation>Cela crée une nouvelle campagne, «&#x202f;%1&#x202f;».</translation>
    </message>
    <message>
        <source>Nothing has changed yet. One Undo takes the whole import back.</source>
        <translation>Rien n’a encore changé. Un seul Annuler défait tout l’import.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Import en cours…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Rien n’a été importé.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more thing(s) skipped.</source>
        <translation>
            <numerusform>%Ln autre élément ignoré.</numerusform>
            <numerusform>%Ln autres éléments ignorés.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportMapPage</name>
    <message>
        <source>The map as it would be</source>
        <translation>Aperçu de la carte</translation>
    </message>
    <message>
        <source>States to bring</source>
        <translation>États à importer</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldats</translation>
    </message>
    <message>
        <source>Places of no state</source>
        <translation>Lieux sans État</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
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
            <numerusform>%Ln lieu</numerusform>
            <numerusform>%Ln lieux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln route(s)</source>
        <translation>
            <numerusform>%Ln voie</numerusform>
            <numerusform>%Ln voies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln army(s)</source>
        <translation>
            <numerusform>%Ln armée</numerusform>
            <numerusform>%Ln armées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unit(s)</source>
        <translation>
            <numerusform>%Ln unité</numerusform>
            <numerusform>%Ln unités</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln soldier(s)</source>
        <translation>
            <numerusform>%Ln soldat</numerusform>
            <numerusform>%Ln soldats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln leader(s)</source>
        <translation>
            <numerusform>%Ln chef</numerusform>
            <numerusform>%Ln chefs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln battle(s)</source>
        <translation>
            <numerusform>%Ln bataille</numerusform>
            <numerusform>%Ln batailles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln chronicle entry(s)</source>
        <translation>
            <numerusform>%Ln entrée de chronique</numerusform>
            <numerusform>%Ln entrées de chronique</numerusform>
        </translation>
    </message>
    <message>
        <source>the map’s ground</source>
        <translation>le fond de carte</translation>
    </message>
    <message>
        <source>Added: %1.</source>
        <translation>Ajouté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Updated: %1.</source>
        <translation>Mis à jour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Here already: %1.</source>
        <translation>Déjà là&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The new places lie among those that the map had already.</source>
        <translation>Les nouveaux lieux se trouvent parmi ceux que la carte avait déjà.</translation>
    </message>
    <message>
        <source>There is nothing new to import.</source>
        <translation>Il n’y a rien de nouveau à importer.</translation>
    </message>
    <message>
        <source>Skipped: %1</source>
        <translation>Ignoré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Overwritten: %1</source>
        <translation>Écrasé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Kept as it is: %1</source>
        <translation>Gardé tel quel&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>The file is this campaign as it stood at another time. It would replace all of it.</source>
        <translation>Le fichier est cette même campagne à un autre moment. Il la remplacerait entièrement.</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Drop a picture on the map, or on a leader’s portrait.</source>
        <translation>Déposez une image sur la carte, ou sur le portrait d’un chef.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Rosters, maps, characters, battles and exports (*.csv *.tsv *.txt *.map *.gz *.json);;All files (*)</source>
        <translation>Effectifs, cartes, personnages, batailles et exports (*.csv *.tsv *.txt *.map *.gz *.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy the cells of a roster in your spreadsheet first.</source>
        <translation>Il n’y a rien à coller. Copiez d’abord les cellules d’une liste d’effectifs dans votre tableur.</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>Cellules collées</translation>
    </message>
    <message>
        <source>Writing the campaign…</source>
        <translation>Écriture de la campagne…</translation>
    </message>
    <message>
        <source>There is no battle to export yet.</source>
        <translation>Il n’y a pas encore de bataille à exporter.</translation>
    </message>
    <message>
        <source>Export a battle</source>
        <translation>Exporter une bataille</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
</context>
<context>
    <name>Intake</name>
    <message>
        <source>%1 was imported before, and is gone.</source>
        <translation>%1 a déjà fait l’objet d’un import, et n’existe plus.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>Entre %1 et %2</translation>
    </message>
    <message>
        <source>%1 differs from the file.</source>
        <translation>%1 diffère du fichier.</translation>
    </message>
</context>
<context>
    <name>Invariants</name>
    <message>
        <source>The number %1 does not name exactly one thing.</source>
        <translation>Le numéro %1 ne désigne pas un élément unique.</translation>
    </message>
    <message>
        <source>%1 refers to something that the campaign does not hold.</source>
        <translation>%1 renvoie à un élément absent de la campagne.</translation>
    </message>
    <message>
        <source>The ledger</source>
        <translation>Le registre</translation>
    </message>
    <message>
        <source>A decision</source>
        <translation>Une décision</translation>
    </message>
    <message>
        <source>A route</source>
        <translation>Une voie</translation>
    </message>
    <message>
        <source>A route does not join two places.</source>
        <translation>Une voie ne relie pas deux lieux.</translation>
    </message>
    <message>
        <source>The siege of %1</source>
        <translation>Le siège de %1</translation>
    </message>
    <message>
        <source>%1 is kept up by an army that is not before its walls.</source>
        <translation>%1 est maintenu par une armée qui n’est pas devant les murs.</translation>
    </message>
    <message>
        <source>%1 is recorded twice.</source>
        <translation>%1 figure deux fois.</translation>
    </message>
    <message>
        <source>%1 is held prisoner, but is not a captive.</source>
        <translation>%1 figure parmi les prisonniers, sans avoir le statut de captif.</translation>
    </message>
    <message>
        <source>It is not clear where %1 is.</source>
        <translation>On ne sait pas où se trouve %1.</translation>
    </message>
    <message>
        <source>The walls of %1 stand stronger than they were built.</source>
        <translation>%1&#xa0;: ses murs sont plus forts qu’à leur construction.</translation>
    </message>
    <message>
        <source>%1 commands %2, but is not with it.</source>
        <translation>%1 commande %2, mais ne s’y trouve pas.</translation>
    </message>
    <message>
        <source>%1 is in two open battles at once.</source>
        <translation>%1 participe à deux batailles en cours à la fois.</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 attend un nombre entier de %2 à %3, pas «&#x202f;%4&#x202f;».</translation>
    </message>
    <message>
        <source>Standard output cannot be written: %1.</source>
        <translation>Impossible d’écrire sur la sortie standard&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>a list</source>
        <translation>une liste</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objet</translation>
    </message>
    <message>
        <source>unknown key %1. The keys here are: %2</source>
        <translation>clé %1 inconnue. Les clés admises ici sont&#xa0;: %2</translation>
    </message>
    <message>
        <source>line %1: not valid JSON in UTF-8 (%2)</source>
        <translation>ligne %1&#xa0;: ce n’est pas du JSON valide en UTF-8 (%2)</translation>
    </message>
    <message>
        <source>expected true or false, found %1</source>
        <translation>true ou false attendu, trouvé&#xa0;: %1</translation>
    </message>
    <message>
        <source>expected a whole number, found %1</source>
        <translation>nombre entier attendu, trouvé&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3</source>
        <translation>%1 n’est pas entre %2 et %3</translation>
    </message>
    <message>
        <source>expected a number, found %1</source>
        <translation>nombre attendu, trouvé&#xa0;: %1</translation>
    </message>
    <message>
        <source>expected text in quotes, found %1</source>
        <translation>texte entre guillemets attendu, trouvé&#xa0;: %1</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 characters</source>
        <translation>le texte dépasse la limite de %1 caractères</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 ne figure pas parmi&#xa0;: %2</translation>
    </message>
    <message>
        <source>expected a list, found %1</source>
        <translation>liste attendue, trouvé&#xa0;: %1</translation>
    </message>
    <message>
        <source>expected %1 entries, found %2</source>
        <translation>%1 éléments attendus, trouvé&#xa0;: %2</translation>
    </message>
    <message>
        <source>the list is longer than the limit of %1 entries</source>
        <translation>la liste dépasse la limite de %1 éléments</translation>
    </message>
    <message>
        <source>expected an object, found %1</source>
        <translation>objet attendu, trouvé&#xa0;: %1</translation>
    </message>
    <message>
        <source>given twice</source>
        <translation>indiqué deux fois</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>manquant</translation>
    </message>
    <message>
        <source>expected dice such as 4D+1B+2, found &quot;%1&quot;</source>
        <translation>dés attendus, comme 4D+1B+2, trouvé&#xa0;: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>each entry can hold only one kind of order</source>
        <translation>chaque élément ne peut contenir qu’une sorte d’ordre</translation>
    </message>
</context>
<context>
    <name>Labeller</name>
    <message>
        <source>%1d</source>
        <comment>a route&apos;s days</comment>
        <translation>%1 j</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language of this translation, as in its file&apos;s name: de or fr.</extracomment>
        <translation>fr</translation>
    </message>
</context>
<context>
    <name>LeaderPage</name>
    <message>
        <source>Standing</source>
        <translation>Situation</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Joué par</translation>
    </message>
    <message>
        <source>The GM</source>
        <translation>Le MJ</translation>
    </message>
    <message>
        <source>Temperament</source>
        <translation>Tempérament</translation>
    </message>
    <message>
        <source>How the computer leans when it commands for this leader.</source>
        <translation>Le penchant de l’ordinateur quand il commande pour ce chef.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Hidden from the players</source>
        <translation>Caché aux joueurs</translation>
    </message>
    <message>
        <source>Career</source>
        <translation>Carrière</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Capacités</translation>
    </message>
    <message>
        <source>Empty a rating to remove the ability.</source>
        <translation>Videz une valeur pour retirer la capacité.</translation>
    </message>
    <message>
        <source>Commands %1</source>
        <translation>Commande %1</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Avec %1</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>À %1</translation>
    </message>
    <message>
        <source>With no army</source>
        <translation>Sans armée</translation>
    </message>
    <message>
        <source>Only an active leader can lead.</source>
        <translation>Seul un chef actif peut commander.</translation>
    </message>
    <message>
        <source>Wounded: %1</source>
        <translation>Blessures&#xa0;: %1</translation>
    </message>
    <message>
        <source>Whereabouts</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Ailleurs</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Hésitation</translation>
    </message>
    <message>
        <source>Left empty, it is 10 less Will.</source>
        <translation>Laissée vide, elle vaut 10 moins Will.</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>Muster</source>
        <translation>Rassemblement</translation>
    </message>
    <message>
        <source>%1. %2: %3 against %4</source>
        <translation>%1. %2&#xa0;: %3 contre %4</translation>
    </message>
    <message>
        <source>%1 gives the volley to a spell: %2</source>
        <translation>%1 consacre la volée à un sort&#xa0;: %2</translation>
    </message>
    <message>
        <source>The GM changes %1&apos;s test: %2</source>
        <translation>Le MJ modifie le test pour %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The aim of %1 is now %2.</source>
        <translation>%1 a désormais pour intention&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The roster of %1 has changed. It has %2 soldiers, of size %3.</source>
        <translation>%1 a changé d’effectifs&#xa0;: %2 soldats, taille %3.</translation>
    </message>
    <message>
        <source>%1 slips away.</source>
        <translation>%1 se dérobe.</translation>
    </message>
    <message>
        <source>%1 will not fight.</source>
        <translation>%1 refuse le combat.</translation>
    </message>
    <message>
        <source>%1 rolls %4.</source>
        <translation>%1 obtient %4.</translation>
    </message>
    <message>
        <source>%1 strikes back with %4.</source>
        <translation>%1 riposte avec %4.</translation>
    </message>
    <message>
        <source>%1 guards with %4.</source>
        <translation>%1 pare avec %4.</translation>
    </message>
    <message>
        <source>%1 strikes back with %2, %3: %4.</source>
        <translation>%1 riposte avec %2, %3&#xa0;: %4.</translation>
    </message>
    <message>
        <source>%1 guards with %3: %4.</source>
        <translation>%1 pare avec %3&#xa0;: %4.</translation>
    </message>
    <message>
        <source>%1 leads %2, %3: %4.</source>
        <translation>%1 mène %2, %3&#xa0;: %4.</translation>
    </message>
    <message>
        <source>%1 tests against Ob %6: %4.</source>
        <translation>%1 teste contre Ob %6&#xa0;: %4.</translation>
    </message>
    <message>
        <source>%1 tests %5: %4.</source>
        <translation>%1 teste %5&#xa0;: %4.</translation>
    </message>
    <message>
        <source>%1 tests %5, %3: %4.</source>
        <translation>%1 teste %5, %3&#xa0;: %4.</translation>
    </message>
    <message numerus="yes">
        <source>%n success(es)</source>
        <translation>
            <numerusform>%n succès</numerusform>
            <numerusform>%n succès</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, for a net of %2</source>
        <translation>%1, soit %2 net</translation>
    </message>
    <message>
        <source>rolled %1</source>
        <translation>jet&#xa0;: %1</translation>
    </message>
    <message>
        <source>Fate spent</source>
        <translation>Fate dépensé</translation>
    </message>
    <message numerus="yes">
        <source>%n Deeds reroll(s)</source>
        <translation>
            <numerusform>%n relance de Deeds</numerusform>
            <numerusform>%n relances de Deeds</numerusform>
        </translation>
    </message>
    <message>
        <source>a %1 test</source>
        <translation>un test %1</translation>
    </message>
    <message>
        <source>%1 takes a %2 wound.</source>
        <translation>%1 reçoit une blessure %2.</translation>
    </message>
    <message>
        <source>%1 takes a %2 wound, which earns a Steel test.</source>
        <translation>%1 reçoit une blessure %2, qui lui vaut un test de Steel.</translation>
    </message>
    <message>
        <source>%4 is incapacitated, but may go on if the GM allows it.</source>
        <translation>%4 est hors de combat, mais peut continuer si le MJ le permet.</translation>
    </message>
    <message>
        <source>%1 musters %2: %3.</source>
        <translation>%1 rassemble %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The effort</source>
        <translation>L’effort</translation>
    </message>
    <message>
        <source>%1 adds %2.</source>
        <translation>%1 ajoute %2.</translation>
    </message>
    <message>
        <source>%1 falls flat.</source>
        <translation>%1 tombe à plat.</translation>
    </message>
    <message>
        <source>%4 spends Fate to shrug off the +1 Ob until nightfall.</source>
        <translation>%4 dépense du Fate pour ignorer le +1 Ob jusqu’à la nuit.</translation>
    </message>
    <message>
        <source>%4 shrugs off the +1 Ob until nightfall.</source>
        <translation>%4 ignore le +1 Ob jusqu’à la nuit.</translation>
    </message>
    <message>
        <source>%4 spends Persona to ignore one lost die until nightfall.</source>
        <translation>%4 dépense du Persona pour ignorer un dé perdu jusqu’à la nuit.</translation>
    </message>
    <message>
        <source>%4 ignores one lost die until nightfall.</source>
        <translation>%4 ignore un dé perdu jusqu’à la nuit.</translation>
    </message>
    <message>
        <source>%4 recovers from a light wound.</source>
        <translation>%4 se remet d’une blessure légère.</translation>
    </message>
    <message>
        <source>The spell or prayer of %4 works.</source>
        <translation>%4 réussit son sort ou sa prière.</translation>
    </message>
    <message>
        <source>%4 cannot shrug it off.</source>
        <translation>%4 ne parvient pas à l’ignorer.</translation>
    </message>
    <message>
        <source>The pain is too much for %4.</source>
        <translation>La douleur est trop forte pour %4.</translation>
    </message>
    <message>
        <source>%4&apos;s light wound stays for another night.</source>
        <translation>%4 garde sa blessure légère une nuit de plus.</translation>
    </message>
    <message>
        <source>The spell or prayer of %4 fails.</source>
        <translation>%4 rate son sort ou sa prière.</translation>
    </message>
    <message>
        <source>%1&apos;s disposition goes from %2 to %3.</source>
        <translation>%1&#xa0;: la disposition passe de %2 à %3.</translation>
    </message>
    <message>
        <source>%1&apos;s starting disposition goes from %2 to %3.</source>
        <translation>%1&#xa0;: la disposition de départ passe de %2 à %3.</translation>
    </message>
    <message>
        <source>%1&apos;s walls go from %2 to %3.</source>
        <translation>%1&#xa0;: les murs passent de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 has left its walls.</source>
        <translation>%1 a quitté ses murs.</translation>
    </message>
    <message>
        <source>%1 holds its walls again.</source>
        <translation>%1 tient de nouveau ses murs.</translation>
    </message>
    <message>
        <source>%1 now carries +%3D.</source>
        <translation>%1 reporte désormais +%3D.</translation>
    </message>
    <message>
        <source>%1 now carries +%3 Ob.</source>
        <translation>%1 reporte désormais +%3 Ob.</translation>
    </message>
    <message>
        <source>%1 will hesitate.</source>
        <translation>%1 hésitera.</translation>
    </message>
    <message>
        <source>%1 will not hesitate.</source>
        <translation>%1 n’hésitera pas.</translation>
    </message>
    <message>
        <source>Every soldier of %1 is fresh again.</source>
        <translation>%1&#xa0;: tous les soldats sont de nouveau frais.</translation>
    </message>
    <message>
        <source>%4&apos;s %5 wounds go from %2 to %3.</source>
        <translation>%4&#xa0;: blessure %5, le compte passe de %2 à %3.</translation>
    </message>
    <message>
        <source>%4 is %6.</source>
        <translation>%4&#xa0;: %6.</translation>
    </message>
    <message>
        <source>%4 takes command of %1.</source>
        <translation>%4 commande désormais %1.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>La fin</translation>
    </message>
    <message>
        <source>Spoils: %1.</source>
        <translation>Butin&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A winner who leaves the field takes no spoils.</source>
        <translation>Un vainqueur qui quitte le terrain ne prend aucun butin.</translation>
    </message>
    <message>
        <source>Each 1 on the wall dice costs a point: %1&apos;s walls crumble to %3.</source>
        <translation>Chaque 1 aux dés des murs coûte un point&#xa0;: %1 voit ses murs tomber à %3.</translation>
    </message>
    <message>
        <source>The wall dice show a 1: %1&apos;s walls crumble to %3.</source>
        <translation>Les dés des murs montrent un 1&#xa0;: %1 voit ses murs tomber à %3.</translation>
    </message>
    <message>
        <source>%1 repairs its walls to %3.</source>
        <translation>%1 répare ses murs, qui passent à %3.</translation>
    </message>
    <message>
        <source>%1 regains %2, and stands at %3.</source>
        <translation>%1 regagne %2, et remonte à %3.</translation>
    </message>
    <message>
        <source>%1 does not beat the Defend, and cannot break away.</source>
        <translation>%1 ne bat pas la Défense, et ne peut pas décrocher.</translation>
    </message>
    <message>
        <source>%1 marches away with its whole army.</source>
        <translation>%1 se retire avec toute son armée.</translation>
    </message>
    <message>
        <source>%1 hesitates, and loses its card.</source>
        <translation>%1 hésite, et perd sa carte.</translation>
    </message>
    <message>
        <source>%1&apos;s %5 comes to nothing against %6.</source>
        <translation>%1 joue %5 en vain contre %6.</translation>
    </message>
    <message>
        <source>The %6 strikes for %2. %1 falls to %3.</source>
        <translation>%6 inflige %2. %1 tombe à %3.</translation>
    </message>
    <message>
        <source>%1&apos;s %5 does no harm.</source>
        <translation>%1 joue %5 sans causer de dégâts.</translation>
    </message>
    <message>
        <source>%1 holds by %2.</source>
        <translation>%1 tient, avec une marge de %2.</translation>
    </message>
    <message>
        <source>%1 holds on a tie.</source>
        <translation>%1 tient sur une égalité.</translation>
    </message>
    <message>
        <source>%1 carries +%2D into its next action.</source>
        <translation>%1 reporte +%2D sur sa prochaine action.</translation>
    </message>
    <message>
        <source>%1 carries +%2 Ob into its next action.</source>
        <translation>%1 reporte +%2 Ob sur sa prochaine action.</translation>
    </message>
    <message>
        <source>%1 fails to repair its walls.</source>
        <translation>%1 ne parvient pas à réparer ses murs.</translation>
    </message>
    <message>
        <source>%1 has nothing to repair.</source>
        <translation>%1 n’a rien à réparer.</translation>
    </message>
    <message>
        <source>%1 abandons its fortification for good.</source>
        <translation>%1 abandonne sa fortification pour de bon.</translation>
    </message>
    <message>
        <source>%1 escapes with its whole army.</source>
        <translation>%1 s’échappe avec toute son armée.</translation>
    </message>
    <message>
        <source>%1 gets clear with part of its army, and the battle goes on.</source>
        <translation>%1 dégage une partie de son armée, et la bataille continue.</translation>
    </message>
    <message>
        <source>%1 cannot break away.</source>
        <translation>%1 ne peut pas décrocher.</translation>
    </message>
    <message>
        <source>The Coerce succeeds by %2. %1 falls to %3.</source>
        <translation>La Coercition réussit de %2. %1 tombe à %3.</translation>
    </message>
    <message>
        <source>%1&apos;s Coerce fails by %2.</source>
        <translation>%1 rate sa Coercition de %2.</translation>
    </message>
    <message>
        <source>%4 stands firm.</source>
        <translation>%4 tient bon.</translation>
    </message>
    <message>
        <source>%4 falters by %2. %1 falls to %3.</source>
        <translation>%4 flanche de %2. %1 tombe à %3.</translation>
    </message>
    <message>
        <source>%1 must hesitate in the coming volley.</source>
        <translation>%1 devra hésiter à la prochaine volée.</translation>
    </message>
    <message>
        <source>The Ritual restores %2. %1 stands at %3.</source>
        <translation>Le Rituel rend %2. %1 remonte à %3.</translation>
    </message>
    <message>
        <source>%1&apos;s Ritual fails by %2.</source>
        <translation>%1 rate son Rituel de %2.</translation>
    </message>
    <message>
        <source>%1 is broken before its Ritual is done.</source>
        <translation>%1 s’effondre avant la fin de son Rituel.</translation>
    </message>
    <message>
        <source>%1&apos;s spell succeeds by %2.</source>
        <translation>%1 réussit son sort de %2.</translation>
    </message>
    <message>
        <source>%1&apos;s spell fails by %2.</source>
        <translation>%1 rate son sort de %2.</translation>
    </message>
    <message>
        <source>%4&apos;s superficial wounds heal.</source>
        <translation>%4 guérit de ses blessures superficielles.</translation>
    </message>
    <message>
        <source>Provisions add %2.</source>
        <translation>Les provisions ajoutent %2.</translation>
    </message>
    <message>
        <source>The provisions fall short.</source>
        <translation>Les provisions ne suffisent pas.</translation>
    </message>
    <message>
        <source>Works of strength %2 go up.</source>
        <translation>Des ouvrages de force %2 s’élèvent.</translation>
    </message>
    <message>
        <source>No works are built.</source>
        <translation>Aucun ouvrage n’est bâti.</translation>
    </message>
    <message>
        <source>%1 musters %3.</source>
        <translation>%1 rassemble %3.</translation>
    </message>
    <message>
        <source>%4&apos;s Resources are taxed by %2D.</source>
        <translation>%4 voit ses Resources taxées de %2D.</translation>
    </message>
    <message>
        <source>Night falls.</source>
        <translation>La nuit tombe.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Enjeux</translation>
    </message>
    <message>
        <source>The aim of %1 is %2.</source>
        <translation>%1 a pour intention&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The aim of %1 is %2. At stake: %3</source>
        <translation>%1 a pour intention&#xa0;: %2. Enjeu&#xa0;: %3</translation>
    </message>
    <message>
        <source>The computer fought it out.</source>
        <translation>L’ordinateur a livré la bataille.</translation>
    </message>
    <message>
        <source>%4 is dying, and lives only by spending a Persona point.</source>
        <translation>%4 agonise, et ne survit qu’en dépensant un point de Persona.</translation>
    </message>
</context>
<context>
    <name>MapEdits</name>
    <message>
        <source>That is beyond the edge of the map.</source>
        <translation>C’est au-delà du bord de la carte.</translation>
    </message>
    <message>
        <source>A route must lead from %1 to another place.</source>
        <translation>Une voie doit relier %1 à un autre lieu.</translation>
    </message>
    <message>
        <source>A route takes from 1 to %1 days.</source>
        <translation>Une voie prend de 1 à %1 jours.</translation>
    </message>
    <message>
        <source>%1 and %2 are joined by such a route already.</source>
        <translation>Une telle voie relie déjà %1 et %2.</translation>
    </message>
    <message>
        <source>Measure between two different points, and give up to %1 days for that distance.</source>
        <translation>Mesurez entre deux points distincts, et donnez au plus %1 jours pour cette distance.</translation>
    </message>
    <message>
        <source>The map has no scale yet. Measure one distance first.</source>
        <translation>La carte n’a pas encore d’échelle. Mesurez d’abord une distance.</translation>
    </message>
    <message>
        <source>The picture has no size.</source>
        <translation>L’image n’a pas de dimensions.</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Piste</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mer</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Piste</translation>
    </message>
    <message>
        <source>Sea lane</source>
        <translation>Voie maritime</translation>
    </message>
    <message>
        <source>There is nothing on the map yet. Put places on it in the Map view.</source>
        <translation>Il n’y a encore rien sur la carte. Placez-y des lieux dans la vue Carte.</translation>
    </message>
</context>
<context>
    <name>MapPainter</name>
    <message numerus="yes">
        <source>%Ln day(s) by road</source>
        <translation>
            <numerusform>%Ln jour de route</numerusform>
            <numerusform>%Ln jours de route</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapScene</name>
    <message>
        <source>seen %1</source>
        <translation>vue le %1</translation>
    </message>
    <message>
        <source>%1 in the walls</source>
        <translation>%1 dans les murs</translation>
    </message>
</context>
<context>
    <name>MarchTool</name>
    <message>
        <source>Choose the place where %1 stands. Escape leaves it.</source>
        <translation>Choisissez le lieu où se trouve %1. Échap pour renoncer.</translation>
    </message>
    <message>
        <source>Space adds a waypoint. F is back to the usual pace. With Shift it is simply put there.</source>
        <translation>Espace ajoute une étape. F rétablit l’allure normale. Avec Maj, l’armée y est simplement placée.</translation>
    </message>
    <message>
        <source>Space adds a waypoint. F forces the march. With Shift it is simply put there.</source>
        <translation>Espace ajoute une étape. F force la marche. Avec Maj, l’armée y est simplement placée.</translation>
    </message>
    <message>
        <source>Put at %1, at once</source>
        <translation>Placer à %1, sur-le-champ</translation>
    </message>
    <message>
        <source>Stays at %1</source>
        <translation>Reste à %1</translation>
    </message>
    <message>
        <source>Pace: %1</source>
        <translation>Allure&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Its stores last %Ln day(s)</source>
        <translation>
            <numerusform>Ses réserves durent %Ln jour</numerusform>
            <numerusform>Ses réserves durent %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>It gives up the siege of %1</source>
        <translation>Elle abandonne le siège devant %1</translation>
    </message>
    <message numerus="yes">
        <source>Arrives %1, in %Ln day(s)</source>
        <translation>
            <numerusform>Arrive le %1, dans %Ln jour</numerusform>
            <numerusform>Arrive le %1, dans %Ln jours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Marches</name>
    <message>
        <source>all mounted ×%1</source>
        <translation>tous montés ×%1</translation>
    </message>
    <message>
        <source>artillery or vehicles ×%1</source>
        <translation>artillerie ou véhicules ×%1</translation>
    </message>
    <message>
        <source>large army ×%1</source>
        <translation>grande armée ×%1</translation>
    </message>
    <message>
        <source>winter ×%1</source>
        <translation>hiver ×%1</translation>
    </message>
    <message>
        <source>forced march ×%1</source>
        <translation>marche forcée ×%1</translation>
    </message>
    <message>
        <source>%1 is not on the map. Put it somewhere first.</source>
        <translation>%1 n’est pas sur la carte. Placez d’abord cette armée quelque part.</translation>
    </message>
    <message>
        <source>No route leads %1 to %2. Draw one, or simply put the army there.</source>
        <translation>Aucune voie ne mène %1 à %2. Tracez-en une, ou placez-y simplement l’armée.</translation>
    </message>
</context>
<context>
    <name>Marching</name>
    <message>
        <source>%1 is shut in %2. It must sally, be relieved or yield first.</source>
        <translation>%1 ne peut pas quitter %2. Il lui faut d’abord tenter une sortie, recevoir des secours ou capituler.</translation>
    </message>
    <message>
        <source>%1 has not marched from anywhere, so it cannot turn back.</source>
        <translation>%1 ne vient de nulle part, et ne peut donc pas faire demi-tour.</translation>
    </message>
    <message>
        <source>%1 is not marching. Order it somewhere first.</source>
        <translation>%1 n’est pas en marche. Donnez-lui d’abord une destination.</translation>
    </message>
    <message>
        <source>%1 must stand at a place to be its garrison.</source>
        <translation>%1 doit se trouver dans un lieu pour y tenir garnison.</translation>
    </message>
    <message>
        <source>%1 is held by an enemy of %2. Take it first.</source>
        <translation>%1 est aux mains d’une faction hostile à %2. Prenez d’abord la place.</translation>
    </message>
    <message>
        <source>%1 cannot fall back to %2: it is more than one route away.</source>
        <translation>%1 ne peut pas se replier sur %2&#xa0;: c’est à plus d’une voie de distance.</translation>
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
        <translation>pour une blessure</translation>
    </message>
</context>
<context>
    <name>Meetings</name>
    <message>
        <source>%1 faces no enemy where it stands.</source>
        <translation>%1 n’a aucun ennemi en face.</translation>
    </message>
    <message>
        <source>%1 has no route to withdraw by.</source>
        <translation>%1 n’a aucune voie de repli.</translation>
    </message>
    <message>
        <source>%1 can only march into a hostile place that nobody defends.</source>
        <translation>%1 ne peut entrer dans un lieu hostile que si personne ne le défend.</translation>
    </message>
</context>
<context>
    <name>MovePlaceTool</name>
    <message>
        <source>Choose the spot for %1. Escape leaves it.</source>
        <translation>Choisissez l’emplacement pour %1. Échap pour renoncer.</translation>
    </message>
</context>
<context>
    <name>MusterFields</name>
    <message>
        <source>None: the armies as they are</source>
        <translation>Aucun&#xa0;: les armées telles quelles</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>Scenario editor…</source>
        <translation>Éditeur de scénarios…</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Approach</source>
        <translation>Approche</translation>
    </message>
    <message>
        <source>AR</source>
        <translation>VA</translation>
    </message>
    <message>
        <source>%1 fights in front</source>
        <translation>%1 combat en tête</translation>
    </message>
    <message>
        <source>The hero&apos;s CD</source>
        <translation>DC du héros</translation>
    </message>
    <message>
        <source>The horse&apos;s CD</source>
        <translation>DC du cheval</translation>
    </message>
    <message>
        <source>Carried on from an earlier battle</source>
        <translation>Conservé d’une bataille précédente</translation>
    </message>
    <message>
        <source>Rank of those who can assist</source>
        <translation>Rang de ceux qui peuvent aider</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>CD</source>
        <translation>DC</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Command.</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactique</translation>
    </message>
</context>
<context>
    <name>NewBattle</name>
    <message>
        <source>Attackers</source>
        <translation>Attaquants</translation>
    </message>
    <message>
        <source>Defenders</source>
        <translation>Défenseurs</translation>
    </message>
    <message numerus="yes">
        <source>%Ln soldier(s)</source>
        <translation>
            <numerusform>%Ln soldat</numerusform>
            <numerusform>%Ln soldats</numerusform>
        </translation>
    </message>
    <message>
        <source>in battle</source>
        <translation>en bataille</translation>
    </message>
    <message>
        <source>New battle</source>
        <translation>Nouvelle bataille</translation>
    </message>
    <message>
        <source>To the muster</source>
        <translation>Au rassemblement</translation>
    </message>
    <message>
        <source>Tick one army or more for each side. The first one&apos;s commander leads it.</source>
        <translation>Cochez au moins une armée par camp. Le commandant de la première le dirige.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Open country</source>
        <translation>Rase campagne</translation>
    </message>
    <message>
        <source>%1 (%2, strength %3)</source>
        <translation>%1 (%2, force %3)</translation>
    </message>
    <message>
        <source>Who holds the walls</source>
        <translation>Qui tient les murs</translation>
    </message>
    <message>
        <source>Nobody: the battle is in the open</source>
        <translation>Personne&#xa0;: la bataille est en rase campagne</translation>
    </message>
    <message>
        <source>The attackers</source>
        <translation>Les attaquants</translation>
    </message>
    <message>
        <source>The defenders</source>
        <translation>Les défenseurs</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Named after the place or the sides</source>
        <translation>D’après le lieu ou les camps</translation>
    </message>
    <message>
        <source>Walls held by</source>
        <translation>Murs tenus par</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Renforts</translation>
    </message>
    <message>
        <source>Join the battle</source>
        <translation>Rejoindre la bataille</translation>
    </message>
    <message>
        <source>Tick the armies that arrive. To bring troops that are not in the campaign yet, raise them in Armies first.</source>
        <translation>Cochez les armées qui arrivent. Pour amener des troupes qui ne sont pas encore dans la campagne, levez-les d’abord dans Armées.</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>They join</source>
        <translation>Elles rejoignent</translation>
    </message>
    <message>
        <source>Tick at least one army.</source>
        <translation>Cochez au moins une armée.</translation>
    </message>
    <message>
        <source>Quick battle</source>
        <translation>Bataille rapide</translation>
    </message>
    <message>
        <source>Two names and two head counts are enough. Abilities are asked for when they are first rolled.</source>
        <translation>Deux noms et deux effectifs suffisent. Les capacités sont demandées à leur premier jet.</translation>
    </message>
    <message>
        <source>%1: soldiers</source>
        <translation>%1&#xa0;: soldats</translation>
    </message>
    <message>
        <source>Soldiers</source>
        <translation>Soldats</translation>
    </message>
</context>
<context>
    <name>Onlooker</name>
    <message>
        <source>to roll</source>
        <translation>à lancer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>As it went</source>
        <translation>Déroulement</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
</context>
<context>
    <name>OrderFields</name>
    <message>
        <source>For its morale checks.</source>
        <translation>Pour ses tests de moral.</translation>
    </message>
    <message>
        <source>For a withdrawal.</source>
        <translation>Pour un repli.</translation>
    </message>
    <message>
        <source>For its fighting.</source>
        <translation>Pour ses combats.</translation>
    </message>
    <message>
        <source>The battalion</source>
        <translation>Le bataillon</translation>
    </message>
    <message>
        <source>Asks for</source>
        <translation>Demande</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Pursue %1</source>
        <translation>Poursuivre %1</translation>
    </message>
    <message>
        <source>Artillery hits</source>
        <translation>Tirs d’artillerie subis</translation>
    </message>
    <message>
        <source>Tries to rally</source>
        <translation>Tente de se rallier</translation>
    </message>
    <message>
        <source>Modifiers: %1</source>
        <translation>Modificateurs&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>OrderOfBattle</name>
    <message>
        <source>Assault</source>
        <translation>Assaut</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Escarmouche</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>Mobilité</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Mauled</source>
        <translation>Malmené</translation>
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
        <translation>Murs</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Cavalerie</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Vanguard</source>
        <translation>Avant-garde</translation>
    </message>
    <message>
        <source>Disciplined</source>
        <translation>Discipliné</translation>
    </message>
    <message>
        <source>Mercenary</source>
        <translation>Mercenaire</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>%1: </source>
        <translation>%1&#xa0;: </translation>
    </message>
</context>
<context>
    <name>Parcels</name>
    <message>
        <source>Unpacked, it is larger than the limit of %1.</source>
        <translation>Décompressé, il dépasse la limite de %1.</translation>
    </message>
    <message>
        <source>It is packed with gzip, but cut short or damaged.</source>
        <translation>Il est compressé avec gzip, mais tronqué ou endommagé.</translation>
    </message>
    <message>
        <source>This JSON is not a world from Azgaar’s generator, a Foundry actor, a battle file or a campaign export.</source>
        <translation>Ce JSON n’est ni un monde du générateur d’Azgaar, ni un acteur Foundry, ni un fichier de bataille, ni un export de campagne.</translation>
    </message>
    <message>
        <source>A campaign file is opened, not imported. To bring it into another, export it first.</source>
        <translation>Un fichier de campagne s’ouvre, il ne s’importe pas. Pour l’intégrer à une autre, exportez-le d’abord.</translation>
    </message>
    <message>
        <source>Workbooks cannot be read. In your spreadsheet, use Save As and choose “CSV UTF-8”, or copy the cells and paste them into War Table.</source>
        <translation>Les classeurs ne peuvent pas être lus. Dans votre tableur, utilisez Enregistrer sous et choisissez «&#x202f;CSV UTF-8&#x202f;», ou copiez les cellules et collez-les dans War Table.</translation>
    </message>
    <message>
        <source>This is not a map from Azgaar’s Fantasy Map Generator.</source>
        <translation>Ce n’est pas une carte du Fantasy Map Generator d’Azgaar.</translation>
    </message>
</context>
<context>
    <name>PhasedAssault</name>
    <message>
        <source>Each scenario needs a name of its own.</source>
        <translation>Chaque scénario doit avoir son propre nom.</translation>
    </message>
    <message>
        <source>Phased Assault</source>
        <translation>Assaut par phases</translation>
    </message>
    <message>
        <source>Health left</source>
        <translation>Santé restante</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rounds</translation>
    </message>
    <message>
        <source>the leaders</source>
        <translation>les chefs</translation>
    </message>
    <message>
        <source>boons</source>
        <translation>atouts</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>round %1</translation>
    </message>
    <message>
        <source>annihilation</source>
        <translation>anéantissement</translation>
    </message>
    <message>
        <source>morale</source>
        <translation>moral</translation>
    </message>
    <message>
        <source>stand or go</source>
        <translation>tenir ou partir</translation>
    </message>
    <message>
        <source>the reckoning</source>
        <translation>le décompte</translation>
    </message>
    <message>
        <source>Phase %1 · %2</source>
        <translation>Phase %1 · %2</translation>
    </message>
    <message>
        <source>Casualties of %1</source>
        <translation>Pertes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>Dégâts subis</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuel</translation>
    </message>
    <message>
        <source>Risk of wounds</source>
        <translation>Risque de blessures</translation>
    </message>
    <message>
        <source>%1, badly %2</source>
        <translation>%1, sérieuse %2</translation>
    </message>
    <message>
        <source>The chance of taking any damage, and of taking %1 or more.</source>
        <translation>La probabilité de subir des dégâts, et d’en subir %1 ou plus.</translation>
    </message>
    <message>
        <source>Each side buys boons by its commander&apos;s temperament, and withdraws when the day is lost.</source>
        <translation>Chaque camp achète des atouts selon le tempérament de son commandant, et se retire quand la journée est perdue.</translation>
    </message>
    <message>
        <source>The horse</source>
        <translation>Le cheval</translation>
    </message>
    <message>
        <source>The hero stays in front or behind, as now, and defeats nobody.</source>
        <translation>Le héros reste devant ou derrière, comme à présent, et ne vainc personne.</translation>
    </message>
    <message>
        <source>One stat block for each army, fought in phases. For A Song of Ice and Fire Roleplaying.</source>
        <translation>Un bloc de caractéristiques par armée, joué par phases. Pour A Song of Ice and Fire Roleplaying.</translation>
    </message>
</context>
<context>
    <name>PhasedPaper</name>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>CD</source>
        <translation>DC</translation>
    </message>
    <message>
        <source>AR</source>
        <translation>VA</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Command.</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactique</translation>
    </message>
    <message>
        <source>Tested at</source>
        <translation>Éprouvée à</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>Dégâts subis</translation>
    </message>
    <message>
        <source>The phases</source>
        <translation>Les phases</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Leaders&apos; score</source>
        <translation>Score des chefs</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>Atouts</translation>
    </message>
    <message>
        <source>Damage, round 1</source>
        <translation>Dégâts, round 1</translation>
    </message>
    <message>
        <source>Round 2</source>
        <translation>Round 2</translation>
    </message>
    <message>
        <source>Round 3</source>
        <translation>Round 3</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Au total</translation>
    </message>
    <message>
        <source>Morale TN</source>
        <translation>Diff. de Moral</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>État</translation>
    </message>
</context>
<context>
    <name>PhasedRatings</name>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>CD</source>
        <translation>DC</translation>
    </message>
    <message>
        <source>AR</source>
        <translation>VA</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Warfare (Command)</source>
        <translation>Art militaire (Commandement)</translation>
    </message>
    <message>
        <source>Warfare (Tactics)</source>
        <translation>Art militaire (Tactique)</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Rank, to assist</source>
        <translation>Rang, pour aider</translation>
    </message>
</context>
<context>
    <name>PhasedReference</name>
    <message>
        <source>Boon</source>
        <translation>Atout</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>S’applique à</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Warfare tests</source>
        <translation>tests d’Art militaire</translation>
    </message>
    <message>
        <source>the army</source>
        <translation>l’armée</translation>
    </message>
    <message>
        <source>attacks</source>
        <translation>attaques</translation>
    </message>
    <message>
        <source>the battle</source>
        <translation>la bataille</translation>
    </message>
    <message>
        <source>the phase</source>
        <translation>la phase</translation>
    </message>
    <message>
        <source>damage at half of Health</source>
        <translation>dégâts égaux à la moitié de la Santé</translation>
    </message>
    <message>
        <source>damage at Health</source>
        <translation>dégâts égaux à la Santé</translation>
    </message>
    <message>
        <source>a critical failure of Morale</source>
        <translation>un échec critique de Moral</translation>
    </message>
    <message>
        <source>another</source>
        <translation>un autre</translation>
    </message>
    <message>
        <source>Morale each phase at TN 6, +3 for each full 10% beyond Health</source>
        <translation>Moral à chaque phase à Diff. 6, +3 par tranche complète de 10 % au-delà de la Santé</translation>
    </message>
    <message>
        <source>An attacker has −3 CD. From the next phase §, Morale at TN 0 instead §, +3 for each full 20% beyond Health</source>
        <translation>Un attaquant a −3 DC. Dès la phase suivante §, Moral à Diff. 0 à la place §, +3 par tranche complète de 20 % au-delà de la Santé</translation>
    </message>
    <message>
        <source>−2 CD more. It flees or surrenders, unless it is pushed on or withdrawn</source>
        <translation>Encore −2 DC. Elle fuit ou se rend, à moins d’être relancée ou repliée</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Cran</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Reached by</source>
        <translation>Atteint par</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Casualties §</source>
        <translation>Pertes §</translation>
    </message>
    <message>
        <source>Two armies meet as two stat blocks, on the dice of A Song of Ice and Fire. Their commanders win boons, and morale ends it. § marks a ruling.</source>
        <translation>Deux armées s’affrontent sous forme de deux profils, avec les dés d’A Song of Ice and Fire. Leurs commandants gagnent des atouts, et le moral décide de la fin. § signale un arbitrage.</translation>
    </message>
    <message>
        <source>Each plain failure adds 3 to later tests of the same kind. That starts afresh on becoming disorganized §.</source>
        <translation>Chaque échec simple ajoute 3 aux tests suivants du même type. Ce cumul repart de zéro quand l’armée devient désorganisée §.</translation>
    </message>
    <message>
        <source>A phase</source>
        <translation>Une phase</translation>
    </message>
    <message>
        <source>Each commander tests Command and Tactics at TN 9, and scores the degrees of both, +2 if both pass. A critical failure scores −3, and costs −1D on both next phase, once §. Anyone may assist Tactics in the first phase, and Command if they took no hero action in the last.</source>
        <translation>Chaque commandant teste Commandement et Tactique à Diff. 9, et marque les degrés des deux, +2 si les deux réussissent. Un échec critique vaut −3, et coûte −1D aux deux à la phase suivante, une seule fois §. Chacun peut aider en Tactique à la première phase, et en Commandement s’il n’a pas fait d’action héroïque à la précédente.</translation>
    </message>
    <message>
        <source>The higher score spends the difference on boons.</source>
        <translation>Le meilleur score dépense la différence en atouts.</translation>
    </message>
    <message>
        <source>Three rounds follow. Both armies attack at once §, against the other&apos;s CD. Damage can run past Health.</source>
        <translation>Suivent trois rounds. Les deux armées attaquent en même temps §, contre la DC de l’autre. Les dégâts peuvent dépasser la Santé.</translation>
    </message>
    <message>
        <source>An army that is bloodied or disorganized tests Morale.</source>
        <translation>Une armée meurtrie ou désorganisée teste son Moral.</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>Atouts</translation>
    </message>
    <message>
        <source>Of two boons to CD, or to AR, the better counts. All others add up, and boons always add to a scenario&apos;s modifiers §. The GM may let an army carry its Momentum on.</source>
        <translation>Entre deux atouts de DC, ou de VA, seul le meilleur compte. Tous les autres se cumulent, et les atouts s’ajoutent toujours aux modificateurs d’un scénario §. Le MJ peut laisser une armée conserver son Élan.</translation>
    </message>
    <message>
        <source>Standing and leaving</source>
        <translation>Tenir ou partir</translation>
    </message>
    <message>
        <source>To push a routed army on, pass Command at TN 9 and then Morale at the same TN. It fights as many phases as the better of the two has degrees, with no Morale tests §. Each try adds 3 to that commander&apos;s later Warfare tests.</source>
        <translation>Pour relancer une armée en déroute, réussissez Commandement à Diff. 9, puis Moral à la même Diff. Elle combat autant de phases que le meilleur des deux tests a de degrés, sans test de Moral §. Chaque tentative ajoute 3 aux tests suivants d’Art militaire de ce commandant.</translation>
    </message>
    <message>
        <source>To withdraw or surrender in good order, at any time, pass Command at TN 3 × the condition&apos;s step. The battle is lost, but casualties count one step better.</source>
        <translation>Pour se replier ou se rendre en bon ordre, à tout moment, réussissez Commandement à Diff. 3 × le cran de l’état. La bataille est perdue, mais les pertes comptent un cran de moins.</translation>
    </message>
    <message>
        <source>After any failure the army flees or surrenders. After a critical one it also counts one step worse §.</source>
        <translation>Après tout échec, l’armée fuit ou se rend. Après un échec critique, elle compte aussi un cran de plus §.</translation>
    </message>
    <message>
        <source>At three times its Health the GM says whether an army is annihilated §. If both armies flee, the defender keeps the place §.</source>
        <translation>À trois fois sa Santé, le MJ dit si une armée est anéantie §. Si les deux armées fuient, le défenseur garde la place §.</translation>
    </message>
    <message>
        <source>In a campaign</source>
        <translation>En campagne</translation>
    </message>
    <message>
        <source>Without a scenario, walls add 1 CD at strength 1 to 3, 2 up to 6 and 3 beyond, until their army is disorganized §.</source>
        <translation>Sans scénario, les murs ajoutent 1 DC à force 1 à 3, 2 jusqu’à 6 et 3 au-delà, tant que leur armée n’est pas désorganisée §.</translation>
    </message>
    <message>
        <source>Each point of hardship takes 1 from the total of a Morale test §.</source>
        <translation>Chaque point de privations retire 1 au total d’un test de Moral §.</translation>
    </message>
    <message>
        <source>The dice</source>
        <translation>Les dés</translation>
    </message>
    <message>
        <source>4D+1B+2 rolls five d6, keeps the best four, and adds 2. No more bonus dice are rolled than test dice.</source>
        <translation>4D+1B+2 lance cinq d6, garde les quatre meilleurs et ajoute 2. On ne lance jamais plus de dés bonus que de dés de test.</translation>
    </message>
    <message>
        <source>−1D keeps one die fewer. −1B takes a bonus die away, or else counts as −1D. An assistant adds half their rank, and at least 1.</source>
        <translation>−1D garde un dé de moins. −1B retire un dé bonus, ou à défaut compte comme −1D. Un assistant ajoute la moitié de son rang, au moins 1.</translation>
    </message>
    <message>
        <source>Reaching the TN is one degree, and each 5 beyond is another, up to four. Missing by 5 or more is a critical failure.</source>
        <translation>Atteindre la Diff. donne un degré, et chaque tranche de 5 au-delà un autre, jusqu’à quatre. Échouer de 5 ou plus est un échec critique.</translation>
    </message>
    <message>
        <source>A hit deals damage × degrees, less armour. Piercing ignores that much armour.</source>
        <translation>Une touche inflige dégâts × degrés, moins l’armure. Perforant ignore autant de points d’armure.</translation>
    </message>
    <message>
        <source>Until you enter one, an army&apos;s Health is twice the cube root of its head count, and at least 10 §. An army that joins adds its own.</source>
        <translation>Tant que vous n’en saisissez pas, la Santé d’une armée vaut deux fois la racine cubique de son effectif, et au moins 10 §. Une armée qui se joint ajoute la sienne.</translation>
    </message>
</context>
<context>
    <name>PhasedScreen</name>
    <message>
        <source>%1 withdraws in good order</source>
        <translation>%1 se replie en bon ordre</translation>
    </message>
    <message>
        <source>%1 surrenders in good order</source>
        <translation>%1 se rend en bon ordre</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Rassemblement</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Stand or go</source>
        <translation>Tenir ou partir</translation>
    </message>
    <message>
        <source>After any failure the army flees or surrenders.</source>
        <translation>Après tout échec, l’armée fuit ou se rend.</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>The leaders</source>
        <translation>Les chefs</translation>
    </message>
    <message>
        <source>The better score buys boons with the difference.</source>
        <translation>Le meilleur score achète des atouts avec la différence.</translation>
    </message>
    <message>
        <source>Boons for %1</source>
        <translation>Atouts pour %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n point(s) spent. The rest are lost.</source>
        <translation>
            <numerusform>Dépensé&#xa0;: %1 sur %n point. Le reste est perdu.</numerusform>
            <numerusform>Dépensé&#xa0;: %1 sur %n points. Le reste est perdu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Acheter</translation>
    </message>
    <message>
        <source>Type each total.</source>
        <translation>Saisissez chaque total.</translation>
    </message>
    <message>
        <source>Three times its Health</source>
        <translation>Trois fois sa Santé</translation>
    </message>
    <message>
        <source>Is anyone left to fight?</source>
        <translation>Reste-t-il quelqu’un pour combattre&#x202f;?</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Missing by 5 or more is a step worse.</source>
        <translation>Échouer de 5 ou plus aggrave l’état d’un cran.</translation>
    </message>
    <message>
        <source>The reckoning</source>
        <translation>Les comptes</translation>
    </message>
    <message>
        <source>These move the campaign&apos;s counters in the aftermath.</source>
        <translation>Ceci modifie les compteurs de la campagne lors du bilan.</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Terminer la bataille</translation>
    </message>
    <message>
        <source>The phase</source>
        <translation>La phase</translation>
    </message>
    <message>
        <source>Reminders</source>
        <translation>Rappels</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Se replier</translation>
    </message>
    <message>
        <source>What you enter is remembered. For a shorter battle, lower Health or raise Damage.</source>
        <translation>Vos saisies sont retenues. Pour abréger la bataille, baissez la Santé ou montez les Dégâts.</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Time and tests</source>
        <translation>Temps et tests</translation>
    </message>
    <message>
        <source>Factions are at war unless you say otherwise</source>
        <translation>Les factions sont en guerre, sauf avis contraire</translation>
    </message>
    <message>
        <source>Your own factions fight off-screen by themselves</source>
        <translation>Vos propres factions combattent seules, hors champ</translation>
    </message>
    <message>
        <source>Days in a week</source>
        <translation>Jours par semaine</translation>
    </message>
    <message>
        <source>Dice for an ability that nobody has entered</source>
        <translation>Dés d’une capacité non saisie</translation>
    </message>
    <message>
        <source>Hesitation where nobody has entered it</source>
        <translation>Hésitation quand elle n’est pas saisie</translation>
    </message>
    <message>
        <source>Marching</source>
        <translation>Marche</translation>
    </message>
    <message>
        <source>Days taken when all are mounted</source>
        <translation>Durée quand tous sont montés</translation>
    </message>
    <message>
        <source>With artillery or vehicles</source>
        <translation>Avec artillerie ou véhicules</translation>
    </message>
    <message>
        <source>For a large army</source>
        <translation>Pour une grande armée</translation>
    </message>
    <message>
        <source>An army is large from size</source>
        <translation>Une armée est grande dès la taille</translation>
    </message>
    <message>
        <source>Setting out in winter</source>
        <translation>Départ en hiver</translation>
    </message>
    <message>
        <source>On a forced march</source>
        <translation>En marche forcée</translation>
    </message>
    <message>
        <source>Days that a forced march is felt for</source>
        <translation>Jours où une marche forcée se fait sentir</translation>
    </message>
    <message>
        <source>Disposition that it costs</source>
        <translation>Disposition qu’elle coûte</translation>
    </message>
    <message>
        <source>Suggested days of a trail, against a road</source>
        <translation>Durée suggérée d’une piste, par rapport à une route</translation>
    </message>
    <message>
        <source>Suggested days by sea, against a road</source>
        <translation>Durée suggérée par mer, par rapport à une route</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Ravitaillement</translation>
    </message>
    <message>
        <source>Armies and garrisons must eat</source>
        <translation>Armées et garnisons doivent manger</translation>
    </message>
    <message>
        <source>Days that an army carries</source>
        <translation>Jours de vivres d’une armée</translation>
    </message>
    <message>
        <source>Longest supply line, in days</source>
        <translation>Ligne de ravitaillement maximale, en jours</translation>
    </message>
    <message>
        <source>Ob to forage</source>
        <translation>Ob pour fourrager</translation>
    </message>
    <message>
        <source>Ob to forage in winter</source>
        <translation>Ob pour fourrager en hiver</translation>
    </message>
    <message>
        <source>Dice where no leader has Foraging</source>
        <translation>Dés si aucun chef n’a Foraging</translation>
    </message>
    <message>
        <source>Soldiers lost in a hungry week</source>
        <translation>Soldats perdus par semaine de faim</translation>
    </message>
    <message>
        <source>Disposition that a hungry week costs</source>
        <translation>Disposition perdue par semaine de faim</translation>
    </message>
    <message>
        <source>Sieges</source>
        <translation>Sièges</translation>
    </message>
    <message>
        <source>Days of stores in a place</source>
        <translation>Jours de réserves d’un lieu</translation>
    </message>
    <message>
        <source>Stores regained in a day of peace</source>
        <translation>Réserves regagnées par jour de paix</translation>
    </message>
    <message>
        <source>Days of peace to mend a point of wall</source>
        <translation>Jours de paix pour réparer un point de mur</translation>
    </message>
    <message>
        <source>Disease visits sieges</source>
        <translation>La maladie frappe pendant les sièges</translation>
    </message>
    <message>
        <source>Besiegers that it takes in a week</source>
        <translation>Assiégeants emportés par semaine</translation>
    </message>
    <message>
        <source>Defenders that it takes in a week</source>
        <translation>Défenseurs emportés par semaine</translation>
    </message>
    <message>
        <source>Ob to bombard, for each point of wall</source>
        <translation>Ob pour bombarder, par point de mur</translation>
    </message>
    <message>
        <source>Wall that a bombardment brings down</source>
        <translation>Points de mur abattus par bombardement</translation>
    </message>
    <message>
        <source>Highest Ob to repair</source>
        <translation>Ob maximal pour réparer</translation>
    </message>
    <message>
        <source>Strongest siege lines</source>
        <translation>Force maximale des lignes de siège</translation>
    </message>
    <message>
        <source>Days in a volley of a long assault</source>
        <translation>Jours par volée d’un assaut prolongé</translation>
    </message>
    <message>
        <source>Casualties</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>The aftermath proposes casualties</source>
        <translation>Le bilan propose des pertes</translation>
    </message>
    <message>
        <source>Drive Off: winners hurt, for the share lost</source>
        <translation>Repousser&#xa0;: vainqueurs touchés, selon la part perdue</translation>
    </message>
    <message>
        <source>Drive Off: losers hurt, for the share lost</source>
        <translation>Repousser&#xa0;: vaincus touchés, selon la part perdue</translation>
    </message>
    <message>
        <source>Capture: winners hurt, for the share lost</source>
        <translation>Capturer&#xa0;: vainqueurs touchés, selon la part perdue</translation>
    </message>
    <message>
        <source>Capture: losers hurt, for the share lost</source>
        <translation>Capturer&#xa0;: vaincus touchés, selon la part perdue</translation>
    </message>
    <message>
        <source>Kill: winners hurt, for the share lost</source>
        <translation>Tuer&#xa0;: vainqueurs touchés, selon la part perdue</translation>
    </message>
    <message>
        <source>Kill: losers who die</source>
        <translation>Tuer&#xa0;: vaincus qui meurent</translation>
    </message>
    <message>
        <source>Hurt in a total victory</source>
        <translation>Touchés dans une victoire totale</translation>
    </message>
    <message>
        <source>Hurt in a pyrrhic victory</source>
        <translation>Touchés dans une victoire à la Pyrrhus</translation>
    </message>
    <message>
        <source>Hurt in a defeat</source>
        <translation>Touchés dans une défaite</translation>
    </message>
    <message>
        <source>Hurt in a rout</source>
        <translation>Touchés dans une déroute</translation>
    </message>
    <message>
        <source>The hurt who die</source>
        <translation>Touchés qui meurent</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Guérison</translation>
    </message>
    <message>
        <source>Supplied weeks for the wounded to return</source>
        <translation>Semaines ravitaillées pour le retour des blessés</translation>
    </message>
    <message>
        <source>Wounded soldiers tell at the muster for each</source>
        <translation>Les blessés pèsent au rassemblement par tranche de</translation>
    </message>
    <message>
        <source>Disposition that each such share costs</source>
        <translation>Disposition perdue par tranche</translation>
    </message>
    <message>
        <source>Days to heal a superficial wound</source>
        <translation>Jours pour guérir une blessure superficielle</translation>
    </message>
    <message>
        <source>Days to heal a light wound</source>
        <translation>Jours pour guérir une blessure légère</translation>
    </message>
    <message>
        <source>Days to heal a midi wound</source>
        <translation>Jours pour guérir une blessure moyenne</translation>
    </message>
    <message>
        <source>Days to heal a severe wound</source>
        <translation>Jours pour guérir une blessure grave</translation>
    </message>
    <message>
        <source>Days to heal a traumatic wound</source>
        <translation>Jours pour guérir une blessure traumatique</translation>
    </message>
    <message>
        <source>Days to heal a mortal wound</source>
        <translation>Jours pour guérir une blessure mortelle</translation>
    </message>
    <message>
        <source>%1 begins, between %2 and %3</source>
        <translation>%1 commence, entre %2 et %3</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>Clore %1</translation>
    </message>
    <message>
        <source>%1 ends with no winner</source>
        <translation>%1 s’achève sans vainqueur</translation>
    </message>
    <message>
        <source>%1 joins %2 in %3</source>
        <translation>%1 rejoint %2 dans %3</translation>
    </message>
    <message>
        <source>%1 is struck from the record</source>
        <translation>%1 disparaît des annales</translation>
    </message>
    <message>
        <source>%1 is renamed %2</source>
        <translation>%1 s’appelle désormais %2</translation>
    </message>
    <message>
        <source>%1 is reopened</source>
        <translation>%1 reprend</translation>
    </message>
    <message>
        <source>The compromise of %1 is set down: %2</source>
        <translation>%1&#xa0;: le compromis est consigné&#xa0;: %2</translation>
    </message>
    <message>
        <source>The players learn of %1</source>
        <translation>Les joueurs découvrent %1</translation>
    </message>
    <message>
        <source>%1 is kept from the players</source>
        <translation>%1 devient un secret pour les joueurs</translation>
    </message>
    <message>
        <source>%1 takes a %2 wound in %3</source>
        <translation>%1 reçoit une blessure %2 dans %3</translation>
    </message>
    <message>
        <source>%1 recovers from a %2 wound</source>
        <translation>%1 se remet d’une blessure %2</translation>
    </message>
    <message>
        <source>%1 is killed in %2</source>
        <translation>%1 trouve la mort dans %2</translation>
    </message>
    <message>
        <source>%1 is taken captive in %2</source>
        <translation>%1 tombe aux mains de l’ennemi dans %2</translation>
    </message>
    <message>
        <source>%1 returns to %2</source>
        <translation>%1 retourne à %2</translation>
    </message>
    <message>
        <source>The walls of %1 stand at %2</source>
        <translation>%1&#xa0;: les murs sont à %2</translation>
    </message>
    <message>
        <source>%1 goes back to the muster</source>
        <translation>%1 revient au rassemblement</translation>
    </message>
    <message>
        <source>%1 goes back to volley %2</source>
        <translation>%1 revient à la volée %2</translation>
    </message>
    <message>
        <source>%1 goes back to step %2</source>
        <translation>%1 revient à l’étape %2</translation>
    </message>
    <message>
        <source>Change the orders</source>
        <translation>Modifier les ordres</translation>
    </message>
    <message>
        <source>Take the next step</source>
        <translation>Passer à l’étape suivante</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>The house rules and tables are changed</source>
        <translation>Les règles maison et les tables sont modifiées</translation>
    </message>
    <message>
        <source>Change the terms or the muster</source>
        <translation>Modifier les enjeux ou le rassemblement</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Rassemblement</translation>
    </message>
    <message>
        <source>Script a volley</source>
        <translation>Scripter une volée</translation>
    </message>
    <message>
        <source>Lock the script of %1</source>
        <translation>Verrouiller le script&#xa0;: %1</translation>
    </message>
    <message>
        <source>Unlock the script of %1</source>
        <translation>Déverrouiller le script&#xa0;: %1</translation>
    </message>
    <message>
        <source>Reveal volley %1</source>
        <translation>Révéler la volée %1</translation>
    </message>
    <message>
        <source>Change the order of %1</source>
        <translation>Modifier l’ordre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Enter or roll dice</source>
        <translation>Saisir ou lancer les dés</translation>
    </message>
    <message>
        <source>Resolve volley %1</source>
        <translation>Résoudre la volée %1</translation>
    </message>
    <message>
        <source>Make a ruling</source>
        <translation>Rendre un arbitrage</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Ajouter une note</translation>
    </message>
    <message>
        <source>Make a test</source>
        <translation>Faire un test</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Terminer la bataille</translation>
    </message>
    <message>
        <source>Change who sees the odds</source>
        <translation>Changer qui voit les chances</translation>
    </message>
    <message>
        <source>%1 is fought out by the computer</source>
        <translation>L’ordinateur livre %1</translation>
    </message>
    <message>
        <source>Change how %1 plays</source>
        <translation>Changer comment joue %1</translation>
    </message>
    <message>
        <source>superficial</source>
        <translation>superficielle</translation>
    </message>
    <message>
        <source>light</source>
        <translation>légère</translation>
    </message>
    <message>
        <source>midi</source>
        <translation>moyenne</translation>
    </message>
    <message>
        <source>severe</source>
        <translation>grave</translation>
    </message>
    <message>
        <source>traumatic</source>
        <translation>traumatique</translation>
    </message>
    <message>
        <source>mortal</source>
        <translation>mortelle</translation>
    </message>
    <message>
        <source>%1 fights in %2, which nobody wins</source>
        <translation>%1 combat dans %2, sans vainqueur</translation>
    </message>
    <message>
        <source>%1 is fighting in %2</source>
        <translation>%1 combat dans %2</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 fights in %2, which %3 wins</source>
        <translation>%1 combat dans %2, où %3 l’emporte</translation>
    </message>
    <message>
        <source>Game night, %1</source>
        <translation>Séance du %1</translation>
    </message>
    <message>
        <source>A recap is put in the GM’s own words</source>
        <translation>Le MJ récrit un résumé à sa façon</translation>
    </message>
    <message>
        <source>Import of %1</source>
        <translation>Import&#xa0;: %1</translation>
    </message>
    <message>
        <source>Count an entry as bookkeeping</source>
        <translation>Classer une entrée en intendance</translation>
    </message>
    <message>
        <source>Edit an entry</source>
        <translation>Modifier une entrée</translation>
    </message>
    <message>
        <source>Hide an entry from the players</source>
        <translation>Cacher une entrée aux joueurs</translation>
    </message>
    <message>
        <source>Delete an entry</source>
        <translation>Supprimer une entrée</translation>
    </message>
    <message>
        <source>Show an entry to the players</source>
        <translation>Montrer une entrée aux joueurs</translation>
    </message>
    <message>
        <source>Count an entry as story</source>
        <translation>Classer une entrée en récit</translation>
    </message>
    <message>
        <source>Write the recap afresh</source>
        <translation>Refaire le résumé</translation>
    </message>
    <message>
        <source>%1 is raised</source>
        <translation>Une armée est levée&#xa0;: %1</translation>
    </message>
    <message>
        <source>%2 takes command of %1</source>
        <translation>%2 commande désormais %1</translation>
    </message>
    <message>
        <source>%3 no longer commands %1</source>
        <translation>%3 ne commande plus %1</translation>
    </message>
    <message>
        <source>%1 enters the war</source>
        <translation>%1 entre en guerre</translation>
    </message>
    <message>
        <source>%1 takes a new colour</source>
        <translation>%1 change de couleur</translation>
    </message>
    <message>
        <source>%1 takes a new emblem</source>
        <translation>%1 change d’emblème</translation>
    </message>
    <message>
        <source>%1 is run by the players</source>
        <translation>Les joueurs dirigent %1</translation>
    </message>
    <message>
        <source>%1 is run by the GM</source>
        <translation>Le MJ dirige %1</translation>
    </message>
    <message>
        <source>%1 joins the war</source>
        <translation>%1 se joint à la guerre</translation>
    </message>
    <message>
        <source>%1 has %2 %3</source>
        <translation>%1 a %2 %3</translation>
    </message>
    <message>
        <source>%1 no longer has %2</source>
        <translation>%1 n’a plus %2</translation>
    </message>
    <message>
        <source>%1 is active again</source>
        <translation>%1 reprend du service</translation>
    </message>
    <message>
        <source>%1 is taken captive</source>
        <translation>%1 tombe en captivité</translation>
    </message>
    <message>
        <source>%1 dies</source>
        <translation>%1 meurt</translation>
    </message>
    <message>
        <source>%1 joins %2</source>
        <translation>%1 rejoint %2</translation>
    </message>
    <message>
        <source>%1 leaves %3</source>
        <translation>%1 quitte %3</translation>
    </message>
    <message>
        <source>%1 is a balanced commander</source>
        <translation>%1 commande avec mesure</translation>
    </message>
    <message>
        <source>%1 is a rash commander</source>
        <translation>%1 commande avec témérité</translation>
    </message>
    <message>
        <source>%1 is a cautious commander</source>
        <translation>%1 commande avec prudence</translation>
    </message>
    <message>
        <source>%1 is a cunning commander</source>
        <translation>%1 commande avec ruse</translation>
    </message>
    <message>
        <source>%1 has a Hesitation of %2</source>
        <translation>%1 a une Hésitation de %2</translation>
    </message>
    <message>
        <source>The Hesitation of %1 follows Will</source>
        <translation>%1&#xa0;: l’Hésitation découle de Will</translation>
    </message>
    <message>
        <source>%1 is played by %2</source>
        <translation>%2 joue %1</translation>
    </message>
    <message>
        <source>%1 is played by the GM</source>
        <translation>Le MJ joue %1</translation>
    </message>
    <message>
        <source>%1 has a new portrait</source>
        <translation>%1 a un nouveau portrait</translation>
    </message>
    <message>
        <source>The portrait of %1 is removed</source>
        <translation>%1 n’a plus de portrait</translation>
    </message>
    <message>
        <source>%1 takes a %2 wound</source>
        <translation>%1 reçoit une blessure %2</translation>
    </message>
    <message>
        <source>%1 is added to the campaign</source>
        <translation>%1 s’ajoute à la campagne</translation>
    </message>
    <message>
        <source>The walls of %1 are built to %2, not %3</source>
        <translation>%1&#xa0;: les murs sont bâtis à %2, et non plus %3</translation>
    </message>
    <message>
        <source>%2 now holds %1</source>
        <translation>%2 tient désormais %1</translation>
    </message>
    <message>
        <source>%3 no longer holds %1</source>
        <translation>%3 ne tient plus %1</translation>
    </message>
    <message>
        <source>The walls of %1 stand at %2, not %3</source>
        <translation>%1&#xa0;: les murs sont à %2, et non plus %3</translation>
    </message>
    <message>
        <source>%1 now serves %2</source>
        <translation>%1 sert désormais %2</translation>
    </message>
    <message>
        <source>%1 no longer serves %3</source>
        <translation>%1 ne sert plus %3</translation>
    </message>
    <message>
        <source>The GM’s notes on %1 are changed</source>
        <translation>Les notes du MJ sur %1 sont modifiées</translation>
    </message>
    <message>
        <source>The ratings of %1 are changed</source>
        <translation>%1 change de valeurs</translation>
    </message>
    <message>
        <source>%1 is hidden from the players</source>
        <translation>%1 devient un secret pour les joueurs</translation>
    </message>
    <message>
        <source>%1 is no longer hidden from the players</source>
        <translation>%1 n’est plus un secret pour les joueurs</translation>
    </message>
    <message>
        <source>%1 is put at %2</source>
        <translation>%1 se trouve désormais à %2</translation>
    </message>
    <message>
        <source>%1 is no longer at %3</source>
        <translation>%1 n’est plus à %3</translation>
    </message>
    <message>
        <source>The players’ notes on %1 are changed</source>
        <translation>Les notes des joueurs sur %1 sont modifiées</translation>
    </message>
    <message>
        <source>%1 is removed from the campaign</source>
        <translation>%1 disparaît de la campagne</translation>
    </message>
    <message>
        <source>%3 is renamed %2</source>
        <translation>%3 s’appelle désormais %2</translation>
    </message>
    <message>
        <source>%1 is added to %2</source>
        <translation>%1 s’ajoute à %2</translation>
    </message>
    <message>
        <source>The type of %1 changes from %3 to %2</source>
        <translation>%1 change de type&#xa0;: %2 remplace %3</translation>
    </message>
    <message>
        <source>%1 counts as monsters</source>
        <translation>%1 compte comme monstres</translation>
    </message>
    <message>
        <source>%1 no longer counts as monsters</source>
        <translation>%1 ne compte plus comme monstres</translation>
    </message>
    <message>
        <source>%1 passes from %3 to %2</source>
        <translation>%1 quitte %3 pour %2</translation>
    </message>
    <message>
        <source>%1 is removed from %2</source>
        <translation>%1 ne figure plus dans %2</translation>
    </message>
    <message>
        <source>%1 sees %2</source>
        <translation>%1 voit %2</translation>
    </message>
    <message>
        <source>%1 counts as size %2</source>
        <translation>%1 compte comme taille %2</translation>
    </message>
    <message>
        <source>The size of %1 follows its head count</source>
        <translation>%1&#xa0;: la taille suit l’effectif</translation>
    </message>
    <message>
        <source>The fit soldiers of %1 go from %3 to %2</source>
        <translation>%1&#xa0;: les soldats valides passent de %3 à %2</translation>
    </message>
    <message>
        <source>The training of %1 is now: %2</source>
        <translation>%1 a désormais pour entraînement&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 has no training</source>
        <translation>%1 n’a aucun entraînement</translation>
    </message>
    <message>
        <source>The wounded of %1 go from %3 to %2</source>
        <translation>%1&#xa0;: les blessés passent de %3 à %2</translation>
    </message>
    <message>
        <source>by day</source>
        <translation>de jour</translation>
    </message>
    <message>
        <source>by night</source>
        <translation>de nuit</translation>
    </message>
    <message>
        <source>in any light</source>
        <translation>par toute lumière</translation>
    </message>
    <message>
        <source>infantry</source>
        <translation>infanterie</translation>
    </message>
    <message>
        <source>archers</source>
        <translation>archers</translation>
    </message>
    <message>
        <source>cavalry</source>
        <translation>cavalerie</translation>
    </message>
    <message>
        <source>chariots</source>
        <translation>chars</translation>
    </message>
    <message>
        <source>artillery</source>
        <translation>artillerie</translation>
    </message>
    <message>
        <source>vehicles</source>
        <translation>véhicules</translation>
    </message>
    <message>
        <source>ships</source>
        <translation>navires</translation>
    </message>
    <message>
        <source>other</source>
        <translation>autre</translation>
    </message>
    <message>
        <source>%1 counts %2 dead and %3 wounded</source>
        <translation>%1 compte %2 morts et %3 blessés</translation>
    </message>
    <message>
        <source>%1 is no more</source>
        <translation>%1 n’est plus</translation>
    </message>
    <message>
        <source>%1 counts %2 dead, %3 wounded, %4 captured and %5 scattered</source>
        <translation>%1 compte %2 morts, %3 blessés, %4 capturés et %5 dispersés</translation>
    </message>
    <message numerus="yes">
        <source>%1 hands %Ln soldier(s) of %3 over to %2</source>
        <translation>
            <numerusform>%1 cède %Ln soldat (%3) à %2</numerusform>
            <numerusform>%1 cède %Ln soldats (%3) à %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 becomes part of %2</source>
        <translation>%1 se fond dans %2</translation>
    </message>
    <message numerus="yes">
        <source>%2 is formed from %1, with %Ln soldier(s)</source>
        <translation>
            <numerusform>%1 détache %Ln soldat pour former %2</numerusform>
            <numerusform>%1 détache %Ln soldats pour former %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 goes over to %2 in %3</source>
        <translation>%1 se rallie à %2 dans %3</translation>
    </message>
    <message>
        <source>%1 leaves %2</source>
        <translation>%1 quitte %2</translation>
    </message>
    <message>
        <source>The calendar is changed, and today is %1</source>
        <translation>Le calendrier est modifié, et nous sommes le %1</translation>
    </message>
    <message>
        <source>%1 escapes</source>
        <translation>%1 s’évade</translation>
    </message>
    <message>
        <source>%1 is exchanged</source>
        <translation>%1 fait l’objet d’un échange</translation>
    </message>
    <message>
        <source>%1 is executed</source>
        <translation>On exécute %1</translation>
    </message>
    <message>
        <source>%1 is set free</source>
        <translation>%1 recouvre la liberté</translation>
    </message>
    <message>
        <source>%1 is ransomed for %3D of Funds</source>
        <translation>%1 recouvre la liberté contre une rançon de %3D de Fonds</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3</source>
        <translation>%1 passe de %2 à %3</translation>
    </message>
    <message>
        <source>%1 gains %2D of Funds</source>
        <translation>%1 gagne %2D de Fonds</translation>
    </message>
    <message>
        <source>Ransom of prisoners</source>
        <translation>Rançon de prisonniers</translation>
    </message>
    <message>
        <source>Ransom of %1</source>
        <translation>Rançon pour %1</translation>
    </message>
    <message>
        <source>%1 pays %2D of Funds</source>
        <translation>%1 paie %2D de Fonds</translation>
    </message>
    <message>
        <source>Spoils: %1</source>
        <translation>Butin&#xa0;: %1</translation>
    </message>
    <message>
        <source>A line of %2D is struck from the ledger of %1</source>
        <translation>%1&#xa0;: une ligne de %2D est rayée du registre</translation>
    </message>
    <message>
        <source>The players know where %1 is</source>
        <translation>Les joueurs savent où se trouve %1</translation>
    </message>
    <message>
        <source>The players know where %1 was last seen</source>
        <translation>Les joueurs savent où l’on a vu %1 pour la dernière fois</translation>
    </message>
    <message>
        <source>The map has a new picture</source>
        <translation>La carte a une nouvelle image</translation>
    </message>
    <message>
        <source>The picture of the map is removed</source>
        <translation>L’image de la carte est retirée</translation>
    </message>
    <message>
        <source>%1 is taken off the map</source>
        <translation>%1 quitte la carte</translation>
    </message>
    <message>
        <source>%1 is moved on the map</source>
        <translation>%1 change de place sur la carte</translation>
    </message>
    <message numerus="yes">
        <source>A route of %n day(s) joins %1 and %2</source>
        <translation>
            <numerusform>Une voie de %n jour relie %1 et %2</numerusform>
            <numerusform>Une voie de %n jours relie %1 et %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The route between %1 and %2 is changed, and takes %n day(s)</source>
        <translation>
            <numerusform>La voie entre %1 et %2 est modifiée, et prend %n jour</numerusform>
            <numerusform>La voie entre %1 et %2 est modifiée, et prend %n jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The route of %n day(s) between %1 and %2 is removed</source>
        <translation>
            <numerusform>La voie de %n jour entre %1 et %2 est supprimée</numerusform>
            <numerusform>La voie de %n jours entre %1 et %2 est supprimée</numerusform>
        </translation>
    </message>
    <message>
        <source>The scale of the map is measured</source>
        <translation>L’échelle de la carte est mesurée</translation>
    </message>
    <message numerus="yes">
        <source>The scale sets the days of %Ln route(s)</source>
        <translation>
            <numerusform>L’échelle fixe la durée de %Ln voie</numerusform>
            <numerusform>L’échelle fixe la durée de %Ln voies</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 reaches %2</source>
        <translation>%1 atteint %2</translation>
    </message>
    <message>
        <source>%1 eases its pace</source>
        <translation>%1 ralentit l’allure</translation>
    </message>
    <message>
        <source>%1 falls back towards %2</source>
        <translation>%1 se replie vers %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 sets out on a forced march to %2, %n day(s) away</source>
        <translation>
            <numerusform>%1 part à marche forcée pour %2, à %n jour de là</numerusform>
            <numerusform>%1 part à marche forcée pour %2, à %n jours de là</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 halts</source>
        <translation>%1 fait halte</translation>
    </message>
    <message>
        <source>%1 forces its march</source>
        <translation>%1 force la marche</translation>
    </message>
    <message>
        <source>%1 goes within the walls of %2</source>
        <translation>%1 se retranche dans %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 sets out for %2, %n day(s) away</source>
        <translation>
            <numerusform>%1 part pour %2, à %n jour de là</numerusform>
            <numerusform>%1 part pour %2, à %n jours de là</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 comes out of %2</source>
        <translation>%1 sort des murs à %2</translation>
    </message>
    <message>
        <source>%1 takes another way to %2</source>
        <translation>%1 prend un autre chemin vers %2</translation>
    </message>
    <message>
        <source>%1 halts, since its way is gone</source>
        <translation>%1 fait halte, car son chemin n’existe plus</translation>
    </message>
    <message>
        <source>%1 turns back to %2</source>
        <translation>%1 rebrousse chemin vers %2</translation>
    </message>
    <message>
        <source>%1 meets %2 at %3</source>
        <translation>%1 rencontre %2 à %3</translation>
    </message>
    <message>
        <source>%1 comes upon %2</source>
        <translation>%1 tombe sur %2</translation>
    </message>
    <message>
        <source>%1 meets %2 on the way, near %3</source>
        <translation>%1 rencontre %2 en chemin, non loin de %3</translation>
    </message>
    <message>
        <source>Nothing is done between %1 and %2</source>
        <translation>Il ne se passe rien entre %1 et %2</translation>
    </message>
    <message>
        <source>%1 stands before %2</source>
        <translation>%1 se présente devant %2</translation>
    </message>
    <message>
        <source>%1 comes to the relief of %2</source>
        <translation>%1 vient secourir %2</translation>
    </message>
    <message>
        <source>%1 waits for the end of %2</source>
        <translation>%1 attend que s’achève %2</translation>
    </message>
    <message>
        <source>%1 parleys with %2</source>
        <translation>%1 parlemente avec %2</translation>
    </message>
    <message>
        <source>%1 parleys with %2: %3</source>
        <translation>%1 parlemente avec %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 is held by nobody</source>
        <translation>Personne ne tient %1</translation>
    </message>
    <message>
        <source>%1 falls to %2</source>
        <translation>%2 prend %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln prisoner(s) from %1 got away</source>
        <translation>
            <numerusform>%Ln prisonnier (%1) s’est évadé</numerusform>
            <numerusform>%Ln prisonniers (%1) se sont évadés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An exchange frees %Ln prisoner(s) from %1</source>
        <translation>
            <numerusform>Un échange libère %Ln prisonnier (%1)</numerusform>
            <numerusform>Un échange libère %Ln prisonniers (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Death is the fate of %Ln prisoner(s) from %1</source>
        <translation>
            <numerusform>%Ln prisonnier (%1) est mis à mort</numerusform>
            <numerusform>%Ln prisonniers (%1) sont mis à mort</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Freedom comes to %Ln prisoner(s) from %1</source>
        <translation>
            <numerusform>%Ln prisonnier (%1) recouvre la liberté</numerusform>
            <numerusform>%Ln prisonniers (%1) recouvrent la liberté</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %Ln soldier(s) to captivity</source>
        <translation>
            <numerusform>%1 perd %Ln soldat, fait prisonnier</numerusform>
            <numerusform>%1 perd %Ln soldats, faits prisonniers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%3D of Funds buy back %Ln prisoner(s) from %1</source>
        <translation>
            <numerusform>%3D de Fonds rachètent %Ln prisonnier (%1)</numerusform>
            <numerusform>%3D de Fonds rachètent %Ln prisonniers (%1)</numerusform>
        </translation>
    </message>
    <message>
        <source>The captivity of %1 is changed, with a ransom of %2D</source>
        <translation>%1&#xa0;: la captivité est modifiée, avec une rançon de %2D</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln soldier(s) back from their wounds</source>
        <translation>
            <numerusform>%1 récupère %Ln soldat remis de ses blessures</numerusform>
            <numerusform>%1 récupère %Ln soldats remis de leurs blessures</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is treated for a %2 wound</source>
        <translation>%1 reçoit des soins pour une blessure %2</translation>
    </message>
    <message>
        <source>%1 goes without treatment for a %2 wound</source>
        <translation>%1 reste sans soins pour une blessure %2</translation>
    </message>
    <message>
        <source>%1 and %2 are allies</source>
        <translation>Alliance entre %1 et %2</translation>
    </message>
    <message>
        <source>%1 and %2 are at war</source>
        <translation>%1 et %2 sont en guerre</translation>
    </message>
    <message>
        <source>%1 and %2 are at peace</source>
        <translation>%1 et %2 sont en paix</translation>
    </message>
    <message>
        <source>“%1” is set to %2</source>
        <translation>«&#x202f;%1&#x202f;» passe à %2</translation>
    </message>
    <message>
        <source>“%1” is switched off</source>
        <translation>«&#x202f;%1&#x202f;» est désactivé</translation>
    </message>
    <message>
        <source>“%1” is switched on</source>
        <translation>«&#x202f;%1&#x202f;» est activé</translation>
    </message>
    <message>
        <source>New battles are fought as %1</source>
        <translation>Les nouvelles batailles se jouent en %1</translation>
    </message>
    <message>
        <source>%2 is besieged by %1</source>
        <translation>%1 assiège %2</translation>
    </message>
    <message>
        <source>%1 settles down to blockade %2</source>
        <translation>%1 établit un blocus devant %2</translation>
    </message>
    <message>
        <source>%1 is to bombard %2 each week</source>
        <translation>%1 bombardera %2 chaque semaine</translation>
    </message>
    <message>
        <source>Bombardment brings the walls of %1 down to %2</source>
        <translation>%1&#xa0;: le bombardement réduit les murs à %2</translation>
    </message>
    <message>
        <source>%1 starts on siege lines of strength %3 around %2</source>
        <translation>%1 entame des lignes de siège de force %3 devant %2</translation>
    </message>
    <message numerus="yes">
        <source>Disease takes %Ln soldier(s) of %1 at %2</source>
        <translation>
            <numerusform>%1 perd %Ln soldat de maladie à %2</numerusform>
            <numerusform>%1 perd %Ln soldats de maladie à %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds out, starving</source>
        <translation>%1 tient bon malgré la faim</translation>
    </message>
    <message>
        <source>The siege of %2 is joined by %1</source>
        <translation>%1 se joint au siège devant %2</translation>
    </message>
    <message numerus="yes">
        <source>The siege of %1 is lifted after %n day(s)</source>
        <translation>
            <numerusform>%1&#xa0;: le siège est levé après %n jour</numerusform>
            <numerusform>%1&#xa0;: le siège est levé après %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>The siege lines around %1 stand at %2</source>
        <translation>Les lignes de siège devant %1 sont à %2</translation>
    </message>
    <message>
        <source>%1 stops work on the siege lines around %2</source>
        <translation>%1 interrompt ses lignes de siège devant %2</translation>
    </message>
    <message>
        <source>The garrison of %1 leaves its walls as they are</source>
        <translation>%1&#xa0;: la garnison laisse ses murs en l’état</translation>
    </message>
    <message>
        <source>The garrison of %1 is to repair its walls each week</source>
        <translation>%1&#xa0;: la garnison réparera ses murs chaque semaine</translation>
    </message>
    <message>
        <source>%1 yields to %2</source>
        <translation>%1 capitule devant %2</translation>
    </message>
    <message>
        <source>The garrison of %1 is ready to yield</source>
        <translation>%1&#xa0;: la garnison est prête à capituler</translation>
    </message>
    <message>
        <source>%1 is bombarded</source>
        <translation>%1 subit un bombardement</translation>
    </message>
    <message>
        <source>Disease at the siege of %1</source>
        <translation>Maladie au siège devant %1</translation>
    </message>
    <message>
        <source>%1 tests Health (%2 wound)</source>
        <translation>%1 teste Health (blessure %2)</translation>
    </message>
    <message>
        <source>Siege lines are dug around %1</source>
        <translation>On creuse des lignes de siège devant %1</translation>
    </message>
    <message>
        <source>The commander of %1 tests Steel, or yields</source>
        <translation>%1&#xa0;: son commandant teste Steel, ou capitule</translation>
    </message>
    <message>
        <source>%1 runs out of supplies, unless it finds forage</source>
        <translation>%1 épuise ses vivres, à moins de fourrager</translation>
    </message>
    <message>
        <source>Wounded return to %1</source>
        <translation>Des blessés rejoignent %1</translation>
    </message>
    <message numerus="yes">
        <source>Advance %n day(s)</source>
        <translation>
            <numerusform>Avancer de %n jour</numerusform>
            <numerusform>Avancer de %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Date “%1” ahead</source>
        <translation>Planifier «&#x202f;%1&#x202f;»</translation>
    </message>
    <message>
        <source>Call off “%1”</source>
        <translation>Décommander «&#x202f;%1&#x202f;»</translation>
    </message>
    <message>
        <source>Take note</source>
        <translation>Prendre note</translation>
    </message>
    <message numerus="yes">
        <source>%1 can hold %n day(s) of stores</source>
        <translation>
            <numerusform>%1 peut stocker %n jour de réserves</numerusform>
            <numerusform>%1 peut stocker %n jours de réserves</numerusform>
        </translation>
    </message>
    <message>
        <source>The stores of %1 run out</source>
        <translation>%1 épuise ses réserves</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n day(s) of stores</source>
        <translation>
            <numerusform>%1 a %n jour de réserves</numerusform>
            <numerusform>%1 a %n jours de réserves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hunger costs %1 %Ln soldier(s)</source>
        <translation>
            <numerusform>%1 perd %Ln soldat à cause de la faim</numerusform>
            <numerusform>%1 perd %Ln soldats à cause de la faim</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has run out of supplies</source>
        <translation>%1 n’a plus de vivres</translation>
    </message>
    <message numerus="yes">
        <source>%1 carries %n day(s) of supplies</source>
        <translation>
            <numerusform>%1 emporte %n jour de vivres</numerusform>
            <numerusform>%1 emporte %n jours de vivres</numerusform>
        </translation>
    </message>
    <message>
        <source>challenging</source>
        <translation>ardu</translation>
    </message>
    <message>
        <source>difficult</source>
        <translation>difficile</translation>
    </message>
    <message numerus="yes">
        <source>%1 fails a %4 test of %2, with %n success(es) against Ob %3</source>
        <translation>
            <numerusform>%1 rate un test %4 en %2, avec %n succès contre Ob %3</numerusform>
            <numerusform>%1 rate un test %4 en %2, avec %n succès contre Ob %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 passes a %4 test of %2, with %n success(es) against Ob %3</source>
        <translation>
            <numerusform>%1 réussit un test %4 en %2, avec %n succès contre Ob %3</numerusform>
            <numerusform>%1 réussit un test %4 en %2, avec %n succès contre Ob %3</numerusform>
        </translation>
    </message>
    <message>
        <source>routine</source>
        <translation>de routine</translation>
    </message>
    <message>
        <source>%1 bombards %2</source>
        <translation>%1 bombarde %2</translation>
    </message>
    <message>
        <source>%1 forages for %2</source>
        <translation>%1 fourrage pour %2</translation>
    </message>
    <message>
        <source>%1 tests Health for a %3 wound</source>
        <translation>%1 teste Health pour une blessure %3</translation>
    </message>
    <message>
        <source>%1 builds siege lines around %2</source>
        <translation>%1 construit des lignes de siège devant %2</translation>
    </message>
    <message>
        <source>%1 repairs the walls of %2</source>
        <translation>%1 répare les murs à %2</translation>
    </message>
    <message>
        <source>%1 tests Steel, or yields %2</source>
        <translation>%1 teste Steel, ou livre %2</translation>
    </message>
    <message>
        <source>The walls of %1 are mended to %2</source>
        <translation>%1&#xa0;: les murs réparés passent à %2</translation>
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
            <numerusform>%1 dépense %n point de %2 pour le test</numerusform>
            <numerusform>%1 dépense %n points de %2 pour le test</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is won by %2</source>
        <translation>%1&#xa0;: victoire pour %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln prisoner(s) from %1 will be held apart</source>
        <translation>
            <numerusform>%Ln prisonnier de %1 est mis à part</numerusform>
            <numerusform>%Ln prisonniers de %1 sont mis à part</numerusform>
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
        <translation>Images (*.png *.jpg *.jpeg *.webp *.svg);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>%1 is not a picture. Choose a PNG, JPEG, WebP or SVG file.</source>
        <translation>%1 n’est pas une image. Choisissez un fichier PNG, JPEG, WebP ou SVG.</translation>
    </message>
    <message>
        <source>The picture %1 is damaged, or too large to be read.</source>
        <translation>L’image %1 est endommagée, ou trop grande pour être lue.</translation>
    </message>
</context>
<context>
    <name>PitchedBattle</name>
    <message>
        <source>Pitched Battle</source>
        <translation>Bataille rangée</translation>
    </message>
    <message>
        <source>Whole armies, with three secret cards at a time. For The Burning Wheel.</source>
        <translation>Des armées entières, avec trois cartes secrètes à la fois. Pour The Burning Wheel.</translation>
    </message>
</context>
<context>
    <name>PitchedBoard</name>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Steel</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n success(es)</source>
        <translation>
            <numerusform>%n succès</numerusform>
            <numerusform>%n succès</numerusform>
        </translation>
    </message>
    <message>
        <source>to roll</source>
        <translation>à lancer</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Exchange %1</source>
        <translation>Échange %1</translation>
    </message>
    <message>
        <source>The armies muster</source>
        <translation>Les armées se rassemblent</translation>
    </message>
    <message>
        <source>Disposition</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Volley %1</source>
        <translation>Volée %1</translation>
    </message>
</context>
<context>
    <name>PitchedCounsel</name>
    <message>
        <source>Volleys</source>
        <translation>Volées</translation>
    </message>
    <message>
        <source>There is no volley to give the odds of.</source>
        <translation>Il n’y a pas de volée dont calculer les chances.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>La bataille est terminée.</translation>
    </message>
    <message>
        <source>Advice is given between exchanges, after the muster.</source>
        <translation>Le conseil donne son avis entre les échanges, après le rassemblement.</translation>
    </message>
    <message>
        <source>Risk of wounds</source>
        <translation>Risque de blessures</translation>
    </message>
    <message>
        <source>%1, badly %2</source>
        <translation>%1, sérieuse %2</translation>
    </message>
    <message>
        <source>The chance of any wound, and of one that is worse than superficial.</source>
        <translation>Le risque d’une blessure quelconque, et celui d’une blessure plus que superficielle.</translation>
    </message>
    <message>
        <source>Each side mixes the scripts that suit its army, and flees when the day is lost. Hidden cards are not used, and nobody spends artha.</source>
        <translation>Chaque camp alterne les scripts qui conviennent à son armée, et fuit quand la journée est perdue. Les cartes cachées ne servent pas, et personne ne dépense d’artha.</translation>
    </message>
</context>
<context>
    <name>PlaceCard</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Armies here</source>
        <translation>Armées présentes</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Back to the tray</source>
        <translation>Remettre de côté</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Tenu par</translation>
    </message>
    <message>
        <source>Hidden from the players</source>
        <translation>Caché aux joueurs</translation>
    </message>
</context>
<context>
    <name>PlacePage</name>
    <message>
        <source>%1, held by %2</source>
        <translation>%1, que tient %2</translation>
    </message>
    <message>
        <source>%1, held by nobody</source>
        <translation>%1, que personne ne tient</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Tenu par</translation>
    </message>
    <message>
        <source>Hidden from the players</source>
        <translation>Caché aux joueurs</translation>
    </message>
    <message>
        <source>Who is here</source>
        <translation>Qui est là</translation>
    </message>
    <message>
        <source>Nobody.</source>
        <translation>Personne.</translation>
    </message>
    <message>
        <source>Walls and stores</source>
        <translation>Murs et réserves</translation>
    </message>
</context>
<context>
    <name>PlaceTool</name>
    <message>
        <source>Click where the place stands, and type its name.</source>
        <translation>Cliquez à l’emplacement du lieu, et tapez son nom.</translation>
    </message>
</context>
<context>
    <name>PlainPages</name>
    <message>
        <source>Hesitation %1</source>
        <translation>Hésitation %1</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
</context>
<context>
    <name>PlayAids</name>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Fortification</source>
        <translation>Fortification</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intention</translation>
    </message>
    <message>
        <source>At stake</source>
        <translation>Enjeu</translation>
    </message>
    <message>
        <source>Disposition</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>%1 soldiers, size %2</source>
        <translation>%1 soldats, taille %2</translation>
    </message>
    <message>
        <source>size %1</source>
        <translation>taille %1</translation>
    </message>
    <message>
        <source>%1, strength %2</source>
        <translation>%1, force %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Atk|Flk|Ret|Def|Ctr|Fnt|Coe|Rit|Hes</source>
        <extracomment>Short for Attack, Flank, Retreat, Defend, Counterattack, Feint, Coerce, Ritual and Hesitate.</extracomment>
        <translation>Att|Flc|Ret|Déf|Ctr|Fnt|Coe|Rit|Hés</translation>
    </message>
    <message>
        <source>never scripted</source>
        <translation>jamais scriptée</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Catch</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Unit bonus</source>
        <translation>Bonus d’unité</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N°</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Moment</translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation>Volées</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>Jet</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Reste</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Hidden</source>
        <translation>Cachée</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Aperçue</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Connue</translation>
    </message>
    <message>
        <source>%1 is the players’ own, so they know all about it.</source>
        <translation>%1 appartient aux joueurs, qui en savent donc tout.</translation>
    </message>
</context>
<context>
    <name>PrintCommand</name>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 attend une valeur parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No army or battle is named &quot;%1&quot;.</source>
        <translation>Aucune armée ni bataille ne s’appelle «&#x202f;%1&#x202f;».</translation>
    </message>
    <message>
        <source>No battle is named &quot;%1&quot;.</source>
        <translation>Aucune bataille ne s’appelle «&#x202f;%1&#x202f;».</translation>
    </message>
    <message>
        <source>No army is named &quot;%1&quot;.</source>
        <translation>Aucune armée ne s’appelle «&#x202f;%1&#x202f;».</translation>
    </message>
    <message>
        <source>-o FILE is missing.</source>
        <translation>Il manque -o FICHIER.</translation>
    </message>
    <message>
        <source>Without a CAMPAIGN there are only blank sheets, cards and references.</source>
        <translation>Sans CAMPAGNE, il n’y a que des feuilles vierges, des cartes et des aides de jeu.</translation>
    </message>
    <message>
        <source>A reference or a map takes no --name.</source>
        <translation>Une aide de jeu ou une carte ne prend pas de --name.</translation>
    </message>
    <message>
        <source>%1 is the campaign itself. Choose another file for the PDF.</source>
        <translation>%1 est la campagne elle-même. Choisissez un autre fichier pour le PDF.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n page(s) to %1</source>
        <translation>
            <numerusform>%n page écrite dans %1</numerusform>
            <numerusform>%n pages écrites dans %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Writes a play aid as a PDF. Without a campaign: blank sheets, cards and references.</source>
        <translation>Écrit un document de jeu en PDF. Sans campagne&#xa0;: feuilles vierges, cartes et aides de jeu.</translation>
    </message>
    <message>
        <source>What to print.</source>
        <translation>Ce qu’il faut imprimer.</translation>
    </message>
    <message>
        <source>The battle system, if not the campaign&apos;s usual.</source>
        <translation>Le système de bataille, si ce n’est pas celui de la campagne.</translation>
    </message>
    <message>
        <source>The army or battle.</source>
        <translation>L’armée ou la bataille.</translation>
    </message>
    <message>
        <source>Whose sheet of a battle. The players&apos; side unless this is given.</source>
        <translation>Le camp dont on veut la feuille de bataille. Par défaut, celui des joueurs.</translation>
    </message>
    <message>
        <source>Follow each page of cards with their backs.</source>
        <translation>Fait suivre chaque page de cartes de leurs dos.</translation>
    </message>
    <message>
        <source>The locale&apos;s unless this is given.</source>
        <translation>Par défaut, selon les paramètres régionaux.</translation>
    </message>
    <message>
        <source>Only what the players may know.</source>
        <translation>Seulement ce que les joueurs peuvent savoir.</translation>
    </message>
    <message>
        <source>The PDF to write.</source>
        <translation>Le PDF à écrire.</translation>
    </message>
</context>
<context>
    <name>PrintWindow</name>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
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
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s).</source>
        <translation>
            <numerusform>%n page.</numerusform>
            <numerusform>%n pages.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print on both sides, turning on the long edge.</source>
        <translation>Imprimez en recto verso, retourné sur le bord long.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
</context>
<context>
    <name>Printer</name>
    <message>
        <source>There is no page %1. Nothing was printed.</source>
        <translation>Il n’y a pas de page %1. Rien n’a été imprimé.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Sent to %1.</source>
        <translation>Envoyé à %1.</translation>
    </message>
</context>
<context>
    <name>PrisonersLedger</name>
    <message>
        <source>Nobody has been taken. Prisoners come of the aftermath of a battle or a siege.</source>
        <translation>Personne n’a été capturé. Les prisonniers viennent du bilan d’une bataille ou d’un siège.</translation>
    </message>
    <message>
        <source>Prisoners</source>
        <translation>Prisonniers</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Aux mains de</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>Nulle part</translation>
    </message>
    <message>
        <source>At</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Ransom</source>
        <translation>Rançon</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libérer</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Évasion</translation>
    </message>
    <message>
        <source>Execute</source>
        <translation>Exécuter</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>depuis le %1</translation>
    </message>
    <message>
        <source>Exchange for</source>
        <translation>Échanger contre</translation>
    </message>
    <message>
        <source>No other faction holds any</source>
        <translation>Aucune autre faction n’en détient</translation>
    </message>
    <message>
        <source>Set apart</source>
        <translation>Mettre à part</translation>
    </message>
    <message>
        <source>They get a line of their own, and can be ransomed or freed without the rest.</source>
        <translation>Ils ont leur propre ligne, et peuvent être rançonnés ou libérés sans les autres.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>Some of them…</source>
        <translation>Une partie…</translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message>
        <source>Interludes must be in order, and none can follow more volleys than the file has.</source>
        <translation>Les interludes doivent être dans l’ordre, et aucun ne peut suivre plus de volées que le fichier n’en compte.</translation>
    </message>
    <message>
        <source>The list is longer than the limit of %1 entries.</source>
        <translation>La liste dépasse la limite de %1 éléments.</translation>
    </message>
    <message>
        <source>The 1s belong to a roll at the table, so &quot;test&quot; must be given too.</source>
        <translation>Les 1 relèvent d’un jet fait à la table&#xa0;: il faut donc aussi indiquer &quot;test&quot;.</translation>
    </message>
    <message>
        <source>It needs an &quot;attempt&quot;, a &quot;ruling&quot; or an &quot;ending&quot;.</source>
        <translation>Il faut un &quot;attempt&quot;, un &quot;ruling&quot; ou un &quot;ending&quot;.</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>All has been quiet.</source>
        <translation>Tout a été calme.</translation>
    </message>
    <message>
        <source>Previously, in %1</source>
        <translation>Précédemment, dans %1</translation>
    </message>
    <message>
        <source>Where we stand</source>
        <translation>Où nous en sommes</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>Nous sommes le %1.</translation>
    </message>
    <message>
        <source>%1 has been besieged since %2.</source>
        <translation>%1 subit un siège depuis le %2.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Tests earned and artha spent</source>
        <translation>Tests acquis et artha dépensé</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1, qui joue %2</translation>
    </message>
    <message>
        <source>%1: %2 fit. %3.</source>
        <translation>%1&#xa0;: %2 valides. %3.</translation>
    </message>
    <message>
        <source>%1 is wounded: %2.</source>
        <translation>%1 reçoit une blessure&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Held by %1: %2.</source>
        <translation>Aux mains de %1&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>RecapPage</name>
    <message>
        <source>Since</source>
        <translation>Depuis</translation>
    </message>
    <message>
        <source>A date of the war</source>
        <translation>Une date de la guerre</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>A web page…</source>
        <translation>Page web…</translation>
    </message>
    <message>
        <source>Markdown…</source>
        <translation>Markdown…</translation>
    </message>
    <message>
        <source>Previously</source>
        <translation>Précédemment</translation>
    </message>
    <message>
        <source>The recap is on the clipboard.</source>
        <translation>Le résumé est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>These are your own words, and they stay as they are while the war goes on.</source>
        <translation>Ce texte est le vôtre, et il reste tel quel pendant que la guerre continue.</translation>
    </message>
    <message>
        <source>Change any of it before you read it out. Your words are kept in the campaign.</source>
        <translation>Modifiez-le à votre gré avant de le lire. Votre texte est conservé dans la campagne.</translation>
    </message>
    <message>
        <source>With the GM’s secrets</source>
        <translation>Avec les secrets du MJ</translation>
    </message>
    <message>
        <source>Write it afresh</source>
        <translation>Le refaire</translation>
    </message>
    <message>
        <source>The recap</source>
        <translation>Le résumé</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>The map is cut short or damaged: its picture is not whole.</source>
        <translation>La carte est tronquée ou endommagée&#xa0;: son image est incomplète.</translation>
    </message>
    <message>
        <source>The map is cut short or damaged: its record %1 is not valid JSON in UTF-8.</source>
        <translation>La carte est tronquée ou endommagée&#xa0;: son enregistrement %1 n’est pas du JSON valide en UTF-8.</translation>
    </message>
    <message>
        <source>The map shows no states. To see their borders here, turn on the States layer in the generator, and save it again.</source>
        <translation>La carte ne montre aucun État. Pour voir ici leurs frontières, activez le calque States dans le générateur, et enregistrez-la de nouveau.</translation>
    </message>
    <message>
        <source>The ground is left out. %1</source>
        <translation>Le fond de carte est ignoré. %1</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>%1 no longer has that wound.</source>
        <translation>%1 n’a plus cette blessure.</translation>
    </message>
    <message>
        <source>Forced march</source>
        <translation>Marche forcée</translation>
    </message>
    <message numerus="yes">
        <source>%n week(s) of hunger</source>
        <translation>
            <numerusform>%n semaine de faim</numerusform>
            <numerusform>%n semaines de faim</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wounded</source>
        <translation>
            <numerusform>%Ln blessé</numerusform>
            <numerusform>%Ln blessés</numerusform>
        </translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Before an import</source>
        <translation>Avant un import</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Avant une mise à niveau</translation>
    </message>
    <message>
        <source>Asked for</source>
        <translation>Sur demande</translation>
    </message>
    <message>
        <source>Rescued</source>
        <translation>Récupérée</translation>
    </message>
    <message>
        <source>There is no room for a temporary copy: %1.</source>
        <translation>Il n’y a pas de place pour une copie temporaire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 (as of %2)</source>
        <extracomment>The name of a file: a campaign, and the date of its backup.</extracomment>
        <translation>%1 (au %2)</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Illisible</translation>
    </message>
</context>
<context>
    <name>RecoveryLedger</name>
    <message>
        <source>Nobody is wounded.</source>
        <translation>Personne n’est blessé.</translation>
    </message>
    <message>
        <source>Recoveries</source>
        <translation>Guérisons</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wounded, all back by %1</source>
        <translation>
            <numerusform>%Ln blessé, de retour d’ici le %1</numerusform>
            <numerusform>%Ln blessés, tous de retour d’ici le %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wounded, too hungry to mend</source>
        <translation>
            <numerusform>%Ln blessé, trop affamé pour guérir</numerusform>
            <numerusform>%Ln blessés, trop affamés pour guérir</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wound, untreated</source>
        <translation>Blessure %1, non soignée</translation>
    </message>
    <message>
        <source>%1 wound, until the battle ends</source>
        <translation>Blessure %1, jusqu’à la fin de la bataille</translation>
    </message>
    <message>
        <source>%1 wound</source>
        <translation>Blessure %1</translation>
    </message>
    <message>
        <source>%1 wound: Health at Ob %2</source>
        <translation>Blessure %1&#xa0;: Health à Ob %2</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>Pitched Battle</source>
        <translation>Bataille rangée</translation>
    </message>
    <message>
        <source>Each side musters a disposition, then scripts three volleys at a time in secret, until one side has none left or leaves the field. § marks a ruling: War Table&apos;s reading where the original rules are silent or disagree.</source>
        <translation>Chaque camp rassemble une disposition, puis scripte en secret trois volées à la fois, jusqu’à ce qu’un camp n’en ait plus ou quitte le terrain. § signale un arbitrage&#xa0;: la lecture de War Table là où les règles d’origine se taisent ou se contredisent.</translation>
    </message>
    <message>
        <source>Who rolls</source>
        <translation>Qui lance</translation>
    </message>
    <message>
        <source>You \ They</source>
        <translation>Vous \ Eux</translation>
    </message>
    <message>
        <source>Find your action&apos;s row. Std is rolled alone. Ob 1 is rolled alone for one success less. Vs is a versus test. Auto needs no roll. A dash is no roll and no effect. Ritual is rolled against everything §.</source>
        <translation>Cherchez la ligne de votre action. Std se lance seul. Ob 1 se lance seul, avec un succès de moins. Vs est un test en opposition. Auto ne demande pas de jet. Un tiret&#xa0;: ni jet ni effet. Rituel se lance contre tout §.</translation>
    </message>
    <message>
        <source>The actions</source>
        <translation>Les actions</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Tested with</source>
        <translation>Se teste avec</translation>
    </message>
    <message>
        <source>Unit bonus</source>
        <translation>Bonus d’unité</translation>
    </message>
    <message>
        <source>FoRKs and help</source>
        <translation>FoRKs et aides</translation>
    </message>
    <message>
        <source>Suits</source>
        <translation>Convient aux</translation>
    </message>
    <message>
        <source>captains, constables, sergeants</source>
        <translation>capitaines, connétables, sergents</translation>
    </message>
    <message>
        <source>bannermen, chaplains, war wizards, engineers</source>
        <translation>porte-bannières, chapelains, mages de guerre, ingénieurs</translation>
    </message>
    <message>
        <source>veterans, and anyone with high Steel</source>
        <translation>vétérans, et quiconque a un bon Steel</translation>
    </message>
    <message>
        <source>constables, engineers, quartermasters</source>
        <translation>connétables, ingénieurs, intendants</translation>
    </message>
    <message>
        <source>captains, thinkers, knights</source>
        <translation>capitaines, penseurs, chevaliers</translation>
    </message>
    <message>
        <source>veterans and scouts</source>
        <translation>vétérans et éclaireurs</translation>
    </message>
    <message>
        <source>nobles, bishops, magnates</source>
        <translation>nobles, évêques, magnats</translation>
    </message>
    <message>
        <source>priests, wizards, physicians, musicians</source>
        <translation>prêtres, mages, médecins, musiciens</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The lists are guides: any ability that fits may be rolled. The unit bonus needs the training in every soldier fielded.</source>
        <translation>Ces listes sont indicatives&#xa0;: toute capacité pertinente peut servir. Le bonus d’unité exige que chaque soldat engagé ait l’entraînement.</translation>
    </message>
    <message>
        <source>A volley</source>
        <translation>Une volée</translation>
    </message>
    <message>
        <source>Turn both cards over. A side that must hesitate loses its card and fields nobody.</source>
        <translation>Retournez les deux cartes. Un camp qui doit hésiter perd sa carte et n’engage personne.</translation>
    </message>
    <message>
        <source>Each leader names troops, ability and bonus dice. All but Coerce and Ritual need at least one soldier §. A Counterattack splits its dice now.</source>
        <translation>Chaque chef annonce troupes, capacité et dés bonus. Sauf pour Coercition et Rituel, il faut au moins un soldat §. Une Contre-attaque répartit ses dés maintenant.</translation>
    </message>
    <message>
        <source>Roll. Both results land together, from the state as the volley began. A Ritual waits for the enemy&apos;s result.</source>
        <translation>Lancez. Les deux résultats s’appliquent ensemble, d’après l’état au début de la volée. Un Rituel attend le résultat de l’ennemi.</translation>
    </message>
    <message>
        <source>Apply wounds, wear and hesitation, and see whether the battle is over.</source>
        <translation>Appliquez blessures, usure et hésitation, et voyez si la bataille est finie.</translation>
    </message>
    <message>
        <source>Dice: the exponent less wounds, plus bonus and carried dice. Add the deployed size for the unit bonus, 2 for a Flank, 1 for monsters in an Attack or Flank, and the walls for a Defend in a versus test.</source>
        <translation>Dés&#xa0;: l’exposant moins les blessures, plus les dés bonus et reportés. Ajoutez la taille déployée pour le bonus d’unité, 2 pour un Flanc, 1 pour des monstres en Attaque ou en Flanc, et les murs pour une Défense en opposition.</translation>
    </message>
    <message>
        <source>Deployed size: the least of the troops&apos; size, the army&apos;s size and current disposition. A detachment has the size of its own heads, but never more than its unit&apos;s. Fielding every soldier counts as the whole army, whatever the cap §.</source>
        <translation>Taille déployée&#xa0;: la plus petite valeur parmi la taille des troupes, celle de l’armée et la disposition actuelle. Un détachement a la taille de son propre effectif, sans dépasser celle de son unité. Engager tous les soldats compte comme toute l’armée, quel que soit le plafond §.</translation>
    </message>
    <message>
        <source>Penalty: exhaustion, light, superficial wounds and carried Ob. The net is the successes less the penalty, and never below 0 §. At a fixed Ob, the penalty raises the Ob instead.</source>
        <translation>Malus&#xa0;: épuisement, lumière, blessures superficielles et Ob reporté. Le net est égal aux succès moins le malus, sans descendre sous 0 §. À Ob fixe, le malus augmente plutôt l’Ob.</translation>
    </message>
    <message>
        <source>Exhaustion: +1 Ob for each earlier volley of this exchange in which the most tired soldier was fielded §. Detachments draw on the freshest.</source>
        <translation>Épuisement&#xa0;: +1 Ob par volée précédente de cet échange où le soldat le plus fatigué a été engagé §. Les détachements prennent les plus frais.</translation>
    </message>
    <message>
        <source>Carried dice and Ob are used up by the side&apos;s next action, rolled or not. They outlast a hesitation and the end of an exchange §.</source>
        <translation>Les dés et l’Ob reportés sont consommés par l’action suivante du camp, avec ou sans jet. Ils survivent à une hésitation et à la fin d’un échange §.</translation>
    </message>
    <message>
        <source>Any test may follow a small spell or prayer, up to Ob 5. The GM may rule that its failure makes the side hesitate.</source>
        <translation>Tout test peut suivre un petit sort ou une prière, jusqu’à Ob 5. Le MJ peut décider que son échec fait hésiter le camp.</translation>
    </message>
    <message>
        <source>What a roll does</source>
        <translation>L’effet d’un jet</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Attack, Flank, Feint</source>
        <translation>Attaque, Flanc, Feinte</translation>
    </message>
    <message>
        <source>Alone, the enemy loses the net. In a versus test it loses the margin, but a Flank that beats a Defend deals its whole net. Whoever flanks hesitates in the next volley. A Flank by Sorcery that fails may bring a mishap.</source>
        <translation>En test seul, l’ennemi perd le net. En opposition, il perd la marge, mais un Flanc qui bat une Défense inflige tout son net. Qui joue Flanc hésite à la volée suivante. Un Flanc raté avec Sorcery peut causer un incident.</translation>
    </message>
    <message>
        <source>At least one die goes to defence, before the unit bonus. Wounds come off once, before the split §, and the penalty touches both pools. Against Attack or Flank the attack pool always lands. Against Defend it lands only if the defence pool wins §.</source>
        <translation>Au moins un dé va en défense, avant le bonus d’unité. Les blessures se déduisent une fois, avant la répartition §, et le malus touche les deux réserves. Contre Attaque ou Flanc, la réserve d’attaque porte toujours. Contre Défense, elle ne porte que si la réserve de défense l’emporte §.</translation>
    </message>
    <message>
        <source>Ahead or level, it stops the other action. Ahead, the enemy also carries +1 Ob for each 2 of the margin, rounded up. Behind, the enemy carries +1D. A 1 on the wall dice wears the walls if the enemy rolled any success §. Rolled alone, it repairs 1 strength at Ob = strength + 1, at most 5 §.</source>
        <translation>En tête ou à égalité, elle arrête l’autre action. En tête, l’ennemi reporte aussi +1 Ob par 2 points de marge, arrondi au supérieur. Battue, l’ennemi reporte +1D. Un 1 aux dés des murs les use si l’ennemi a obtenu un succès §. Lancée seule, elle répare 1 point de force à Ob = force + 1, au plus 5 §.</translation>
    </message>
    <message>
        <source>Wins a tie, except against Defend §. A win with the whole army ends the battle, as do two whole-army Retreats §. It always gives up the walls, and concedes if they were the objective.</source>
        <translation>Gagne les égalités, sauf contre Défense §. Une victoire avec toute l’armée met fin à la bataille, comme deux Retraites de toute l’armée §. Elle abandonne toujours les murs, et vaut capitulation s’ils étaient l’objectif.</translation>
    </message>
    <message>
        <source>Alone it needs Ob 4 or more, and against a hesitating side it adds that side&apos;s army size less its disposition. It wins a tie only with a Feint. Success takes 1, and the enemy&apos;s commander tests Steel at Hesitation + the margin, or loses the shortfall too and hesitates. Failure gives the enemy the margin as dice, on top of its own gains §.</source>
        <translation>Seule, elle demande Ob 4 ou plus, et contre un camp qui hésite elle ajoute la taille de son armée moins sa disposition. Elle ne gagne l’égalité que contre une Feinte. Une réussite retire 1, et le commandant ennemi teste Steel à Hésitation + la marge, sous peine de perdre aussi ce qui lui manque et d’hésiter. Un échec donne la marge en dés à l’ennemi, en plus de ses propres gains §.</translation>
    </message>
    <message>
        <source>Ob 3, unless the side is already broken. A pass restores the margin and carries +1D. A failure carries its margin as Ob. A spell may take its place, at the GM&apos;s Ob and with the GM&apos;s effect.</source>
        <translation>Ob 3, sauf si le camp est déjà brisé. Une réussite rend la marge et reporte +1D. Un échec reporte sa marge en Ob. Un sort peut le remplacer, avec l’Ob et l’effet fixés par le MJ.</translation>
    </message>
    <message>
        <source>Terms and muster</source>
        <translation>Enjeux et rassemblement</translation>
    </message>
    <message>
        <source>Each side names an intent and its stakes, and may parley. A set-piece battle can be declined. Walking away from any other is a surrender.</source>
        <translation>Chaque camp annonce une intention et ses enjeux, et peut parlementer. Une bataille convenue peut se refuser. Se retirer de toute autre vaut reddition.</translation>
    </message>
    <message>
        <source>Starting disposition is the army&apos;s size, plus the commander&apos;s Strategy successes, provisions, the fortification held, extras and any adjustment. It is at least 1, and is never exceeded.</source>
        <translation>La disposition de départ est la taille de l’armée, plus les succès en Strategy du commandant, les provisions, la fortification tenue, les extras et tout ajustement. Elle vaut au moins 1, et n’est jamais dépassée.</translation>
    </message>
    <message>
        <source>Size is the highest row reached §. Units together have the size of their summed heads, or of their largest unit if that is more §.</source>
        <translation>La taille est la plus haute ligne atteinte §. Des unités réunies ont la taille de leur effectif total, ou celle de la plus grande si elle est supérieure §.</translation>
    </message>
    <message>
        <source>Provisions: one Logistics or Resources test, for a size up to the army&apos;s. A pass adds that size. Failed Resources are taxed 1D if routine, 2D if difficult, and the margin if challenging.</source>
        <translation>Provisions&#xa0;: un seul test de Logistics ou de Resources, pour une taille au plus égale à celle de l’armée. Une réussite ajoute cette taille. Un échec taxe Resources de 1D pour un test de routine, de 2D s’il est difficile, et de la marge s’il est ardu.</translation>
    </message>
    <message>
        <source>Extras, such as a speech or a feast, test at the army&apos;s most common Hesitation. Each pass adds 1 and its margin.</source>
        <translation>Les extras, comme un discours ou un festin, se testent à l’Hésitation la plus courante dans l’armée. Chaque réussite ajoute 1 et sa marge.</translation>
    </message>
    <message>
        <source>A day&apos;s works test Fortifications or Rude Carpentry at Ob = their strength, up to 5. With more time, Resources can buy stronger ones. Only the strongest counts §.</source>
        <translation>Les ouvrages d’un jour se testent avec Fortifications ou Rude Carpentry à Ob = leur force, jusqu’à 5. Avec plus de temps, Resources permet d’en acheter de plus forts. Seul le plus fort compte §.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Dès</translation>
    </message>
    <message>
        <source>Provisions Ob</source>
        <translation>Ob des provisions</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Fortification</source>
        <translation>Fortification</translation>
    </message>
    <message>
        <source>Time and light</source>
        <translation>Temps et lumière</translation>
    </message>
    <message>
        <source>A volley is</source>
        <translation>Une volée dure</translation>
    </message>
    <message>
        <source>The phase changes</source>
        <translation>La phase change</translation>
    </message>
    <message>
        <source>Night falls</source>
        <translation>La nuit tombe</translation>
    </message>
    <message>
        <source>with each volley</source>
        <translation>à chaque volée</translation>
    </message>
    <message>
        <source>after each exchange</source>
        <translation>après chaque échange</translation>
    </message>
    <message>
        <source>with each exchange</source>
        <translation>à chaque échange</translation>
    </message>
    <message>
        <source>after every third exchange §</source>
        <translation>tous les trois échanges §</translation>
    </message>
    <message>
        <source>never, and light costs nothing §</source>
        <translation>jamais, et la lumière ne coûte rien §</translation>
    </message>
    <message>
        <source>after each volley</source>
        <translation>après chaque volée</translation>
    </message>
    <message>
        <source>Ob penalty</source>
        <translation>Malus d’Ob</translation>
    </message>
    <message>
        <source>Day sight: Attack and Flank</source>
        <translation>Vision diurne&#xa0;: Attaque et Flanc</translation>
    </message>
    <message>
        <source>Night sight: every action</source>
        <translation>Vision nocturne&#xa0;: toute action</translation>
    </message>
    <message>
        <source>The worst penalty among those fielded counts, or among the whole army if nobody is §. The GM may ease it.</source>
        <translation>On retient le pire malus parmi les troupes engagées, ou dans toute l’armée si personne ne l’est §. Le MJ peut l’alléger.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>Black dice succeed on 4, grey on 3 and white on 2. In an open-ended test each 6 adds a die. Steel, Faith, Sorcery and their like always are, and an ability marked ! is too.</source>
        <translation>Les dés noirs réussissent sur 4, les gris sur 3 et les blancs sur 2. Dans un test ouvert, chaque 6 ajoute un dé. Steel, Faith, Sorcery et leurs semblables le sont toujours, ainsi que toute capacité marquée d’un&#x202f;!</translation>
    </message>
    <message>
        <source>A FoRK adds 1D, or 2D from exponent 7. Help adds 1D, or 2D from exponent 5.</source>
        <translation>Un FoRK ajoute 1D, ou 2D dès l’exposant 7. Une aide ajoute 1D, ou 2D dès l’exposant 5.</translation>
    </message>
    <message>
        <source>Persona adds 1D a point, up to 3. Each of up to 2 Deeds points adds the exponent, after wounds §, or rerolls the failures. Fate, once, opens the 6s, or rerolls one failure if they were open.</source>
        <translation>Persona ajoute 1D par point, jusqu’à 3. Chaque point de Deeds, 2 au plus, ajoute l’exposant, après blessures §, ou relance les échecs. Fate, une fois, ouvre les 6, ou relance un échec s’ils étaient déjà ouverts.</translation>
    </message>
    <message>
        <source>The untrained roll the skill&apos;s root stat and take no FoRKs. A fixed Ob doubles; otherwise successes are halved. A root of two stats is their average, in the darker shade §. A skill entered at 0 is untrained §.</source>
        <translation>Sans formation, on lance la caractéristique racine de la compétence, sans FoRKs. Un Ob fixe est doublé&#x202f;; sinon, les succès sont divisés par deux. Une racine de deux caractéristiques est leur moyenne, dans la teinte la plus sombre §. Une compétence saisie à 0 est sans formation §.</translation>
    </message>
    <message>
        <source>A test earned is challenging if its Ob exceeds the dice, leaving out artha. In a versus test the Ob is the enemy&apos;s successes plus one&apos;s penalty, and in a roll with no Ob it is 1 plus the penalty §.</source>
        <translation>Un test acquis est ardu si son Ob dépasse les dés, artha exclu. En opposition, l’Ob est égal aux succès ennemis plus son propre malus, et pour un jet sans Ob à 1 plus le malus §.</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Blessures</translation>
    </message>
    <message>
        <source>An Attack or Flank that takes disposition from an aggressive or defensive action wounds that action&apos;s leader, by the points really lost §. It counts from the next volley.</source>
        <translation>Une Attaque ou un Flanc qui retire de la disposition à une action offensive ou défensive blesse le chef de cette action, selon les points réellement perdus §. La blessure compte dès la volée suivante.</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>Blessure</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Health Ob</source>
        <translation>Ob de Health</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Every three superficial wounds cost 1D, and any left over +1 Ob §. Wounds never touch Health, Circles or Resources §, and a Steel test against Hesitation ignores the +1 Ob §.</source>
        <translation>Trois blessures superficielles coûtent 1D, et celles qui restent +1 Ob §. Les blessures ne touchent jamais Health, Circles ni Resources §, et un test de Steel contre l’Hésitation ignore le +1 Ob §.</translation>
    </message>
    <message>
        <source>A leader can shrug off the +1 Ob (Health Ob 2, or Fate) or grit their teeth against one lost die (Health Ob 4, or Persona), until nightfall §.</source>
        <translation>Un chef peut ignorer le +1 Ob (Health Ob 2, ou Fate) ou serrer les dents contre un dé perdu (Health Ob 4, ou Persona), jusqu’à la nuit §.</translation>
    </message>
    <message>
        <source>At nightfall superficial wounds heal, and each light wound may test Health. No night falls on a battle that has just ended §.</source>
        <translation>À la nuit tombée, les blessures superficielles guérissent, et chaque blessure légère permet un test de Health. La nuit ne tombe pas sur une bataille qui vient de finir §.</translation>
    </message>
    <message>
        <source>A stat at 0 incapacitates. The log warns, and the GM decides §. If the commander falls, the next leader takes over §.</source>
        <translation>Une caractéristique à 0 met hors de combat. Le journal avertit, et le MJ décide §. Si le commandant tombe, le chef suivant le remplace §.</translation>
    </message>
    <message>
        <source>The end, and the spoils</source>
        <translation>La fin, et le butin</translation>
    </message>
    <message>
        <source>Between exchanges there may be scenes, a truce, a concession, a flight or a duel of champions. Reinforcements restore the rise in army size, at least 1, up to the start §.</source>
        <translation>Entre les échanges peuvent survenir des scènes, une trêve, une capitulation, une fuite ou un duel de champions. Des renforts rendent la hausse de taille de l’armée, au moins 1, sans dépasser le départ §.</translation>
    </message>
    <message>
        <source>If both sides are at 0, nobody wins.</source>
        <translation>Si les deux camps sont à 0, personne ne gagne.</translation>
    </message>
    <message>
        <source>A side at 0 loses.</source>
        <translation>Un camp à 0 perd.</translation>
    </message>
    <message>
        <source>A side that concedes, or loses the duel, loses.</source>
        <translation>Un camp qui capitule, ou qui perd le duel, perd.</translation>
    </message>
    <message>
        <source>Otherwise the side that has lost more points loses. Equal losses are a draw §.</source>
        <translation>Sinon, le camp qui a perdu le plus de points perd. À pertes égales, il y a égalité §.</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intention</translation>
    </message>
    <message>
        <source>Spoils, with those above</source>
        <translation>Butin, en plus des précédents</translation>
    </message>
    <message>
        <source>The staked land, in the share (winner&apos;s final − loser&apos;s final) ÷ winner&apos;s start §.</source>
        <translation>Les terres en jeu, à raison de (final du vainqueur − final du vaincu) ÷ départ du vainqueur §.</translation>
    </message>
    <message>
        <source>Prisoners or the place. Funds of half the loser&apos;s loss, and half that in Cash for each soldier, rounded down §.</source>
        <translation>Des prisonniers ou la place. La moitié de la perte du vaincu en Fonds, et la moitié de cela en Espèces pour chaque soldat, arrondi à l’inférieur §.</translation>
    </message>
    <message>
        <source>Most of the losers die, and their walls are razed. The winner&apos;s troops are hurt in the share of its own loss, and a quarter of those die.</source>
        <translation>La plupart des vaincus meurent, et leurs murs sont rasés. Les troupes du vainqueur sont touchées en proportion de sa propre perte, et un quart d’entre elles en meurent.</translation>
    </message>
    <message>
        <source>A winner who escaped or slipped away takes nothing §. Any other owes a compromise that grows with its own loss.</source>
        <translation>Un vainqueur qui s’est échappé ou dérobé ne prend rien §. Tout autre doit un compromis, qui croît avec sa propre perte.</translation>
    </message>
    <message>
        <source>This campaign&apos;s house rules</source>
        <translation>Les règles maison de cette campagne</translation>
    </message>
    <message>
        <source>A loss of 12 or more is a mortal wound.</source>
        <translation>Une perte de 12 ou plus est une blessure mortelle.</translation>
    </message>
    <message>
        <source>No wound in battle is mortal.</source>
        <translation>Aucune blessure en bataille n’est mortelle.</translation>
    </message>
    <message>
        <source>Each 1 on the wall dice costs a point of strength.</source>
        <translation>Chaque 1 aux dés des murs coûte un point de force.</translation>
    </message>
    <message>
        <source>Walls lose at most one point in a test.</source>
        <translation>Les murs perdent au plus un point par test.</translation>
    </message>
    <message>
        <source>A whole-army Retreat also escapes a Counterattack, Feint, Ritual or Retreat.</source>
        <translation>Une Retraite de toute l’armée échappe aussi à une Contre-attaque, une Feinte, un Rituel ou une Retraite.</translation>
    </message>
    <message>
        <source>A Retreat that is not rolled does not escape.</source>
        <translation>Une Retraite sans jet ne permet pas de s’échapper.</translation>
    </message>
    <message>
        <source>A mortal wound kills, unless a Persona point is spent to live.</source>
        <translation>Une blessure mortelle tue, sauf si un point de Persona est dépensé pour survivre.</translation>
    </message>
</context>
<context>
    <name>Regrouping</name>
    <message>
        <source>Choose another army than %1 itself.</source>
        <translation>Choisissez une armée autre que %1.</translation>
    </message>
    <message>
        <source>%1 and %2 do not stand together. March one to the other first.</source>
        <translation>%1 et %2 ne sont pas au même endroit. Faites d’abord marcher l’une vers l’autre.</translation>
    </message>
    <message>
        <source>%1 and %2 are enemies.</source>
        <translation>%1 et %2 sont en guerre.</translation>
    </message>
    <message>
        <source>A siege lies between %1 and %2.</source>
        <translation>Un siège sépare %1 et %2.</translation>
    </message>
    <message>
        <source>%1 can give from 0 to %2 soldiers.</source>
        <translation>%1 peut céder de 0 à %2 soldats.</translation>
    </message>
    <message>
        <source>Detachment of %1</source>
        <translation>Détachement (%1)</translation>
    </message>
    <message>
        <source>Both armies need soldiers. Take some of %1, and leave some.</source>
        <translation>Les deux armées ont besoin de soldats. Prenez-en une partie dans %1, et laissez-en.</translation>
    </message>
    <message>
        <source>%1 is not with %2.</source>
        <translation>%1 n’est pas avec %2.</translation>
    </message>
    <message>
        <source>Garrison of %1</source>
        <translation>Garnison de %1</translation>
    </message>
    <message>
        <source>%1 is captive or dead, and cannot join an army.</source>
        <translation>%1 est en captivité ou n’est plus en vie, et ne peut pas rejoindre une armée.</translation>
    </message>
</context>
<context>
    <name>Relations</name>
    <message>
        <source>%1 is always on its own side.</source>
        <translation>%1 est toujours de son propre camp.</translation>
    </message>
    <message>
        <source>Allied</source>
        <translation>Alliée</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutre</translation>
    </message>
    <message>
        <source>At war</source>
        <translation>En guerre</translation>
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
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>›</source>
        <translation>›</translation>
    </message>
    <message>
        <source>A step on</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>À la table</translation>
    </message>
    <message>
        <source>Copy the log</source>
        <translation>Copier le journal</translation>
    </message>
    <message>
        <source>For the players</source>
        <translation>Pour les joueurs</translation>
    </message>
    <message>
        <source>For the GM</source>
        <translation>Pour le MJ</translation>
    </message>
    <message>
        <source>The muster</source>
        <translation>Le rassemblement</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Moment</source>
        <translation>Moment</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Chances de victoire</translation>
    </message>
</context>
<context>
    <name>ReportPages</name>
    <message>
        <source>Muster</source>
        <translation>Rassemblement</translation>
    </message>
    <message>
        <source>Aftermath</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>The log (§ marks a ruling)</source>
        <translation>Le journal (§ signale un arbitrage)</translation>
    </message>
</context>
<context>
    <name>Revisions</name>
    <message>
        <source>%1 is not a number from 0 to %2.</source>
        <translation>%1 n’est pas un nombre de 0 à %2.</translation>
    </message>
    <message>
        <source>%1 needs a name.</source>
        <translation>%1 a besoin d’un nom.</translation>
    </message>
    <message>
        <source>%1 is captive or dead, and cannot command.</source>
        <translation>%1 est en captivité ou n’est plus en vie, et ne peut pas commander.</translation>
    </message>
</context>
<context>
    <name>RollWords</name>
    <message>
        <source>troops</source>
        <translation>troupes</translation>
    </message>
    <message>
        <source>%1 Ob %2</source>
        <translation>%1 Ob %2</translation>
    </message>
    <message>
        <source>carried</source>
        <translation>report</translation>
    </message>
    <message>
        <source>Won earlier, and used up by this action.</source>
        <translation>Gagné plus tôt, et consommé par cette action.</translation>
    </message>
    <message>
        <source>by ruling</source>
        <translation>par arbitrage</translation>
    </message>
    <message>
        <source>%1 to the other pool</source>
        <translation>%1 à l’autre réserve</translation>
    </message>
    <message>
        <source>A Counterattack splits its dice before the unit bonus.</source>
        <translation>Une Contre-attaque répartit ses dés avant le bonus d’unité.</translation>
    </message>
    <message>
        <source>The deployed size: the least of the troops&apos; size, the army&apos;s size and current disposition.</source>
        <translation>La taille déployée&#xa0;: la plus petite valeur parmi la taille des troupes, celle de l’armée et la disposition actuelle.</translation>
    </message>
    <message>
        <source>Flank</source>
        <translation>Flanc</translation>
    </message>
    <message>
        <source>Every Flank has +2D.</source>
        <translation>Tout Flanc a +2D.</translation>
    </message>
    <message>
        <source>monsters</source>
        <translation>monstres</translation>
    </message>
    <message>
        <source>A unit fielded has massive beasts.</source>
        <translation>Une unité engagée a des bêtes énormes.</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>murs</translation>
    </message>
    <message>
        <source>Roll these apart, and count their 1s.</source>
        <translation>Lancez ces dés à part, et comptez leurs 1.</translation>
    </message>
    <message>
        <source>shaken enemy</source>
        <translation>ennemi ébranlé</translation>
    </message>
    <message>
        <source>The hesitating side&apos;s army size less its disposition.</source>
        <translation>La taille de l’armée du camp qui hésite, moins sa disposition.</translation>
    </message>
    <message>
        <source>exhausted</source>
        <translation>épuisement</translation>
    </message>
    <message>
        <source>Some of these soldiers have been fielded earlier in this exchange.</source>
        <translation>Certains de ces soldats ont déjà été engagés dans cet échange.</translation>
    </message>
    <message>
        <source>These troops see badly at this time of day.</source>
        <translation>Ces troupes voient mal à cette heure.</translation>
    </message>
    <message>
        <source>light eased by %1</source>
        <translation>lumière allégée de %1</translation>
    </message>
    <message>
        <source>superficial</source>
        <translation>superficielle</translation>
    </message>
    <message>
        <source>One or two superficial wounds. They can be shrugged off.</source>
        <translation>Une ou deux blessures superficielles. On peut les ignorer.</translation>
    </message>
    <message>
        <source>Suffered earlier, and used up by this action.</source>
        <translation>Subi plus tôt, et consommé par cette action.</translation>
    </message>
    <message>
        <source>size %1</source>
        <translation>taille %1</translation>
    </message>
    <message>
        <source>Strategy %1</source>
        <translation>Strategy %1</translation>
    </message>
    <message>
        <source>provisions %1</source>
        <translation>provisions %1</translation>
    </message>
    <message>
        <source>walls %1</source>
        <translation>murs %1</translation>
    </message>
    <message>
        <source>extras %1</source>
        <translation>extras %1</translation>
    </message>
    <message>
        <source>%2 from the GM</source>
        <translation>%2 du MJ</translation>
    </message>
    <message>
        <source>%2 for %3</source>
        <translation>%2 pour %3</translation>
    </message>
    <message>
        <source>%1D against Ob %2</source>
        <translation>%1D contre Ob %2</translation>
    </message>
    <message>
        <source>%1D at +%2 Ob</source>
        <translation>%1D à +%2 Ob</translation>
    </message>
    <message>
        <source>%1D</source>
        <translation>%1D</translation>
    </message>
    <message>
        <source>poor sight</source>
        <translation>mauvaise visibilité</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>%1 stands at %2. Move it somewhere else first.</source>
        <translation>%1 se trouve à %2. Déplacez d’abord cette armée.</translation>
    </message>
    <message>
        <source>The march of %1 touches %2. Move it somewhere else first.</source>
        <translation>%1 passe par %2 dans sa marche. Déplacez d’abord cette armée.</translation>
    </message>
    <message>
        <source>New faction</source>
        <translation>Nouvelle faction</translation>
    </message>
    <message>
        <source>New place</source>
        <translation>Nouveau lieu</translation>
    </message>
    <message>
        <source>New army</source>
        <translation>Nouvelle armée</translation>
    </message>
    <message>
        <source>New leader</source>
        <translation>Nouveau chef</translation>
    </message>
    <message>
        <source>“%1” is not a name and a rating, such as Command B4.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas un nom suivi d’une valeur, comme Command B4.</translation>
    </message>
    <message>
        <source>%1 is needed in “%2”. Close or remove that battle first.</source>
        <translation>«&#x202f;%2&#x202f;» a besoin de %1. Terminez ou supprimez d’abord cette bataille.</translation>
    </message>
</context>
<context>
    <name>RouteCard</name>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Days on foot</source>
        <translation>Jours à pied</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>Entre %1 et %2</translation>
    </message>
    <message numerus="yes">
        <source>The scale suggests %Ln day(s)</source>
        <translation>
            <numerusform>L’échelle suggère %Ln jour</numerusform>
            <numerusform>L’échelle suggère %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
</context>
<context>
    <name>RouteTool</name>
    <message>
        <source>Now click the place where it ends.</source>
        <translation>Cliquez maintenant sur le lieu d’arrivée.</translation>
    </message>
    <message>
        <source>Click the place where the route begins, or drag from it.</source>
        <translation>Cliquez sur le lieu où commence la voie, ou glissez depuis ce lieu.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s) by road</source>
        <translation>
            <numerusform>%Ln jour de route</numerusform>
            <numerusform>%Ln jours de route</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rows</name>
    <message>
        <source>Its things are not numbered as they should be.</source>
        <translation>Ses éléments ne sont pas numérotés comme il faut.</translation>
    </message>
    <message>
        <source>A campaign holds at most %1 things of one kind.</source>
        <translation>Une campagne contient au plus %1 éléments d’une même sorte.</translation>
    </message>
    <message>
        <source>No one thing in a campaign can be larger than %1.</source>
        <translation>Aucun élément d’une campagne ne peut dépasser %1.</translation>
    </message>
</context>
<context>
    <name>Sayings</name>
    <message>
        <source>Better scouting</source>
        <translation>Meilleurs éclaireurs</translation>
    </message>
    <message>
        <source>High mobility</source>
        <translation>Grande mobilité</translation>
    </message>
    <message>
        <source>Local knowledge</source>
        <translation>Connaissance du terrain</translation>
    </message>
    <message>
        <source>Better supply</source>
        <translation>Meilleur ravitaillement</translation>
    </message>
    <message>
        <source>Fresher troops</source>
        <translation>Troupes plus fraîches</translation>
    </message>
    <message>
        <source>Better Assault and Skirmish</source>
        <translation>Meilleures troupes</translation>
    </message>
    <message>
        <source>A much better general</source>
        <translation>Un bien meilleur général</translation>
    </message>
    <message>
        <source>Better sub-commanders</source>
        <translation>Meilleurs lieutenants</translation>
    </message>
    <message>
        <source>A good plan</source>
        <translation>Un bon plan</translation>
    </message>
    <message>
        <source>Higher Morale</source>
        <translation>Meilleur Moral</translation>
    </message>
    <message>
        <source>Fighting for home</source>
        <translation>Défend son foyer</translation>
    </message>
    <message>
        <source>Zeal</source>
        <translation>Ferveur</translation>
    </message>
    <message>
        <source>More to gain</source>
        <translation>Plus à gagner</translation>
    </message>
    <message>
        <source>Much larger</source>
        <translation>Bien plus nombreux</translation>
    </message>
    <message>
        <source>A character’s own success</source>
        <translation>Réussite d’un personnage</translation>
    </message>
    <message>
        <source>The general leads in front</source>
        <translation>Le général mène en tête</translation>
    </message>
    <message>
        <source>Flanking</source>
        <translation>Prise de flanc</translation>
    </message>
    <message>
        <source>Tactics victory</source>
        <translation>Victoire tactique</translation>
    </message>
    <message>
        <source>Good ground</source>
        <translation>Bon terrain</translation>
    </message>
    <message>
        <source>Renown</source>
        <translation>Renom</translation>
    </message>
    <message>
        <source>Trust in commanders</source>
        <translation>Confiance dans les chefs</translation>
    </message>
    <message>
        <source>Leadership victory</source>
        <translation>Victoire de commandement</translation>
    </message>
    <message>
        <source>Sub-commander passed</source>
        <translation>Réussite du lieutenant</translation>
    </message>
    <message>
        <source>Several allies broken</source>
        <translation>Plusieurs alliés brisés</translation>
    </message>
    <message>
        <source>Sub-commander failed</source>
        <translation>Échec du lieutenant</translation>
    </message>
    <message>
        <source>A fallen hero</source>
        <translation>Un héros tombé</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Déploiement</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactique</translation>
    </message>
    <message>
        <source>Leadership</source>
        <translation>Commandement</translation>
    </message>
    <message>
        <source>Choosing the fight</source>
        <translation>Choix du combat</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Escarmouche</translation>
    </message>
    <message>
        <source>Assault</source>
        <translation>Assaut</translation>
    </message>
    <message>
        <source>Withdrawal</source>
        <translation>Repli</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Poursuite</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Ralliement</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Retraite</translation>
    </message>
    <message>
        <source>Leave the field</source>
        <translation>Quitter le terrain</translation>
    </message>
    <message>
        <source>All modifiers</source>
        <translation>Tous les modificateurs</translation>
    </message>
    <message>
        <source>Only the planning victories</source>
        <translation>Victoires de préparation seules</translation>
    </message>
    <message>
        <source>No modifiers</source>
        <translation>Aucun modificateur</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Au combat</translation>
    </message>
    <message>
        <source>Falling back</source>
        <translation>Recule</translation>
    </message>
    <message>
        <source>Withdrawing</source>
        <translation>En repli</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>En déroute</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Brisé</translation>
    </message>
    <message>
        <source>Off the field</source>
        <translation>Hors du terrain</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Rassemblement</translation>
    </message>
    <message numerus="yes">
        <source>%1 fields %n battalion(s).</source>
        <translation>
            <numerusform>%1 aligne %n bataillon.</numerusform>
            <numerusform>%1 aligne %n bataillons.</numerusform>
        </translation>
    </message>
    <message>
        <source>The intent of %1: %2</source>
        <translation>%1 a pour intention&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 will give no quarter.</source>
        <translation>%1 ne fera pas de quartier.</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>Préparation</translation>
    </message>
    <message>
        <source>%1, deployment</source>
        <translation>%1, déploiement</translation>
    </message>
    <message>
        <source>%1, tactics</source>
        <translation>%1, tactique</translation>
    </message>
    <message>
        <source>%1, leadership</source>
        <translation>%1, commandement</translation>
    </message>
    <message>
        <source>%1: a draw, and nobody has the prize.</source>
        <translation>%1&#xa0;: égalité, personne n’a l’avantage.</translation>
    </message>
    <message>
        <source>%1 will deploy after seeing the enemy.</source>
        <translation>%1 se déploiera après avoir vu l’ennemi.</translation>
    </message>
    <message>
        <source>%1 has the better of assaults, skirmishes and withdrawals.</source>
        <translation>%1 a l’avantage aux assauts, aux escarmouches et aux replis.</translation>
    </message>
    <message>
        <source>%1 has the better of morale checks.</source>
        <translation>%1 a l’avantage aux tests de moral.</translation>
    </message>
    <message>
        <source>%1 deploys.</source>
        <translation>%1 se déploie.</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>%1 vies with %2</source>
        <translation>%1 rivalise avec %2</translation>
    </message>
    <message>
        <source>%1 skirmishes with %2</source>
        <translation>%1 escarmouche avec %2</translation>
    </message>
    <message>
        <source>%1 in assault with %2</source>
        <translation>%1 en assaut contre %2</translation>
    </message>
    <message>
        <source>%1 in a withdrawal, with %2</source>
        <translation>%1 dans un repli, face à %2</translation>
    </message>
    <message>
        <source>%1 pursues %2</source>
        <translation>%1 poursuit %2</translation>
    </message>
    <message>
        <source>%1 flees from %2</source>
        <translation>%1 fuit devant %2</translation>
    </message>
    <message>
        <source>%1 checks morale</source>
        <translation>%1 teste son moral</translation>
    </message>
    <message>
        <source>%1 tries to rally</source>
        <translation>%1 tente de se rallier</translation>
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
        <translation>Assaut %1</translation>
    </message>
    <message>
        <source>Skirmish %1</source>
        <translation>Escarmouche %1</translation>
    </message>
    <message>
        <source>Mobility %1</source>
        <translation>Mobilité %1</translation>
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
        <translation>%1 malmené</translation>
    </message>
    <message>
        <source>%1 gives ground, from assault to skirmish.</source>
        <translation>%1 cède du terrain, et passe de l’assaut à l’escarmouche.</translation>
    </message>
    <message>
        <source>%1 falls back, without a roll.</source>
        <translation>%1 recule, sans jet.</translation>
    </message>
    <message>
        <source>%1 and %2 part without a roll.</source>
        <translation>%1 et %2 se séparent sans jet.</translation>
    </message>
    <message>
        <source>%1 breaks contact.</source>
        <translation>%1 rompt le contact.</translation>
    </message>
    <message>
        <source>%1 cannot break contact, and must fight as the enemy chooses.</source>
        <translation>%1 ne peut pas rompre le contact, et doit livrer le combat que choisit l’ennemi.</translation>
    </message>
    <message>
        <source>A draw, so it stays as it was: %1.</source>
        <translation>Égalité, rien ne change&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 chooses: %2.</source>
        <translation>%1 choisit&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 and %2 draw. Both pay for the round, and neither checks morale.</source>
        <translation>%1 et %2 font jeu égal. Les deux paient le round, sans test de moral.</translation>
    </message>
    <message>
        <source>%1 beats %2 marginally.</source>
        <translation>%1 bat %2 de justesse.</translation>
    </message>
    <message>
        <source>%1 beats %2 solidly.</source>
        <translation>%1 bat nettement %2.</translation>
    </message>
    <message>
        <source>%1 beats %2 crushingly.</source>
        <translation>%1 écrase %2.</translation>
    </message>
    <message>
        <source>%1 has the better of %2, but cannot reach it.</source>
        <translation>%1 a le dessus sur %2, mais ne peut pas l’atteindre.</translation>
    </message>
    <message>
        <source>%1 is disciplined, and takes its first lost round without a check.</source>
        <translation>%1, grâce à sa discipline, encaisse son premier round perdu sans test.</translation>
    </message>
    <message>
        <source>%1 loses %2%, and is down %3% in all.</source>
        <translation>%1 perd %2 %, soit %3 % en tout.</translation>
    </message>
    <message>
        <source>%1 catches %2.</source>
        <translation>%1 rattrape %2.</translation>
    </message>
    <message>
        <source>%1 has nobody left.</source>
        <translation>%1 n’a plus personne.</translation>
    </message>
    <message>
        <source>%1 gets away.</source>
        <translation>%1 s’échappe.</translation>
    </message>
    <message>
        <source>%1 leaves the field.</source>
        <translation>%1 quitte le terrain.</translation>
    </message>
    <message>
        <source>%1 makes to leave the field, and may be pursued.</source>
        <translation>%1 cherche à quitter le terrain, et s’expose à une poursuite.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n artillery hit(s).</source>
        <translation>
            <numerusform>%1 subit %n tir d’artillerie.</numerusform>
            <numerusform>%1 subit %n tirs d’artillerie.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is shaken.</source>
        <translation>%1 vacille.</translation>
    </message>
    <message>
        <source>%1 has had enough, and will withdraw in order.</source>
        <translation>%1 en a assez, et va se replier en bon ordre.</translation>
    </message>
    <message>
        <source>%1 routs.</source>
        <translation>%1 part en déroute.</translation>
    </message>
    <message>
        <source>%1 rallies, and is shaken.</source>
        <translation>%1 se rallie, mais vacille encore.</translation>
    </message>
    <message>
        <source>%1 does not rally, and leaves the field.</source>
        <translation>%1 ne se rallie pas, et quitte le terrain.</translation>
    </message>
    <message>
        <source>%1 rallies, and is no longer shaken.</source>
        <translation>%1 se rallie, et ne vacille plus.</translation>
    </message>
    <message>
        <source>%1 does not rally.</source>
        <translation>%1 ne se rallie pas.</translation>
    </message>
    <message>
        <source>A battle can have at most %1 battalions.</source>
        <translation>Une bataille compte au plus %1 bataillons.</translation>
    </message>
    <message>
        <source>A battalion can have at most %1 traits.</source>
        <translation>Un bataillon a au plus %1 traits.</translation>
    </message>
    <message>
        <source>Each side needs at least one battalion.</source>
        <translation>Chaque camp a besoin d’au moins un bataillon.</translation>
    </message>
    <message>
        <source>The field is too small to deploy on. Make it larger, or the gap smaller.</source>
        <translation>Le terrain est trop petit pour s’y déployer. Agrandissez-le, ou réduisez l’écart.</translation>
    </message>
    <message>
        <source>%1 must deploy on its own side of the field.</source>
        <translation>%1 doit se déployer de son côté du terrain.</translation>
    </message>
    <message>
        <source>%1 cannot stand where another battalion does.</source>
        <translation>%1 ne peut pas occuper la place d’un autre bataillon.</translation>
    </message>
    <message>
        <source>%1 can take on only an enemy that is still on the field.</source>
        <translation>%1 ne peut s’en prendre qu’à un ennemi encore sur le terrain.</translation>
    </message>
    <message>
        <source>%1 and %2 are out of each other’s reach.</source>
        <translation>%1 et %2 sont trop loin pour s’atteindre.</translation>
    </message>
    <message>
        <source>%1 can move only %2 in a turn.</source>
        <translation>%1 ne peut se déplacer que de %2 par tour.</translation>
    </message>
    <message>
        <source>%1 is in an assault, and can move only by a retreat.</source>
        <translation>%1 est en plein assaut, et ne peut bouger que par une retraite.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Morale checks failed</source>
        <translation>Tests de moral ratés</translation>
    </message>
    <message>
        <source>Casualties, per cent</source>
        <translation>Pertes, en pour cent</translation>
    </message>
    <message>
        <source>Starting strength</source>
        <translation>Effectif de départ</translation>
    </message>
    <message>
        <source>Mobility</source>
        <translation>Mobilité</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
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
        <translation>Dés perdus (malmené)</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Casualties killed, per cent</source>
        <translation>Tués, en pour cent des pertes</translation>
    </message>
    <message>
        <source>Gives no quarter</source>
        <translation>Ne fait pas de quartier</translation>
    </message>
    <message>
        <source>Wounded taken prisoner, per cent</source>
        <translation>Blessés faits prisonniers, en pour cent</translation>
    </message>
    <message>
        <source>Total victory</source>
        <translation>Victoire totale</translation>
    </message>
    <message>
        <source>Pyrrhic victory</source>
        <translation>Victoire à la Pyrrhus</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Total rout</source>
        <translation>Déroute totale</translation>
    </message>
    <message>
        <source>Every enemy is down</source>
        <translation>Tous les ennemis sont à terre</translation>
    </message>
    <message>
        <source>The whole party is down</source>
        <translation>Tout le groupe est à terre</translation>
    </message>
    <message>
        <source>Roll for it</source>
        <translation>Tirer au dé</translation>
    </message>
    <message>
        <source>Flee</source>
        <translation>Fuir</translation>
    </message>
    <message>
        <source>Subverting the enemy</source>
        <translation>Affaiblir l’ennemi</translation>
    </message>
    <message>
        <source>Strengthening their own side</source>
        <translation>Renforcer son propre camp</translation>
    </message>
    <message>
        <source>Takes segments off the clock</source>
        <translation>Retire des segments à l’horloge</translation>
    </message>
    <message>
        <source>Adds to the reward</source>
        <translation>Augmente la récompense</translation>
    </message>
    <message>
        <source>Adds a party of hirelings</source>
        <translation>Ajoute un groupe d’hommes de main</translation>
    </message>
    <message>
        <source>Eases the hirelings’ roll</source>
        <translation>Facilite le jet des hommes de main</translation>
    </message>
    <message>
        <source>The clock is set</source>
        <translation>L’horloge est réglée</translation>
    </message>
    <message numerus="yes">
        <source>%1 must get through %2: a clock of %n segment(s).</source>
        <translation>
            <numerusform>%1 doit percer %2&#xa0;: une horloge de %n segment.</numerusform>
            <numerusform>%1 doit percer %2&#xa0;: une horloge de %n segments.</numerusform>
        </translation>
    </message>
    <message>
        <source>Encounter %1 of %2</source>
        <translation>Rencontre %1 sur %2</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1, off-screen</source>
        <translation>%1, hors champ</translation>
    </message>
    <message>
        <source>%1 advantage</source>
        <translation>%1 d’avantage</translation>
    </message>
    <message>
        <source>%1 for walls and hardship</source>
        <translation>%1 pour les murs et les privations</translation>
    </message>
    <message>
        <source>The encounter goes to %1: %2 of %3 filled.</source>
        <translation>La rencontre revient à %1&#xa0;: %2 sur %3 remplis.</translation>
    </message>
    <message>
        <source>%1: all are down. The segment is used up, with %2 of %3 filled.</source>
        <translation>%1&#xa0;: tous sont à terre. Le segment est perdu, avec %2 sur %3 remplis.</translation>
    </message>
    <message>
        <source>%1: beaten, and out. The segment is used up, with %2 of %3 filled.</source>
        <translation>%1&#xa0;: défaite, et hors de combat. Le segment est perdu, avec %2 sur %3 remplis.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>The clock now has %n segment(s).</source>
        <translation>
            <numerusform>L’horloge compte désormais %n segment.</numerusform>
            <numerusform>L’horloge compte désormais %n segments.</numerusform>
        </translation>
    </message>
    <message>
        <source>The reward grows: %1.</source>
        <translation>La récompense augmente&#xa0;: %1.</translation>
    </message>
    <message>
        <source>They join as a party of hirelings.</source>
        <translation>Ils forment un nouveau groupe d’hommes de main.</translation>
    </message>
    <message>
        <source>The hirelings’ advantage: %1.</source>
        <translation>Avantage des hommes de main&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The characters flee, and the clock is scored as it stands.</source>
        <translation>Les personnages fuient, et l’horloge est comptée en l’état.</translation>
    </message>
    <message>
        <source>Half the clock can no longer be filled. It may be time to flee.</source>
        <translation>La moitié de l’horloge ne peut plus être remplie. Il est peut-être temps de fuir.</translation>
    </message>
    <message>
        <source>The party is down with less than half the clock filled. It may be time to flee.</source>
        <translation>Le groupe est à terre, et l’horloge n’est pas à moitié remplie. Il est peut-être temps de fuir.</translation>
    </message>
    <message>
        <source>%1, with %2 of %3 filled.</source>
        <translation>%1, avec %2 sur %3 remplis.</translation>
    </message>
    <message>
        <source>%1 is out of the battle.</source>
        <translation>%1 est hors de combat.</translation>
    </message>
    <message>
        <source>A d6 shows from 1 to 6.</source>
        <translation>Un d6 donne de 1 à 6.</translation>
    </message>
    <message>
        <source>Say what the deed was, for the log.</source>
        <translation>Décrivez l’exploit, pour le journal.</translation>
    </message>
    <message>
        <source>“%1” cannot have the effect “%2”.</source>
        <translation>«&#x202f;%1&#x202f;» ne peut pas avoir l’effet «&#x202f;%2&#x202f;».</translation>
    </message>
    <message>
        <source>The battle needs at least one party.</source>
        <translation>La bataille demande au moins un groupe.</translation>
    </message>
    <message>
        <source>A battle can have at most %1 parties.</source>
        <translation>Une bataille compte au plus %1 groupes.</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segments</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Récompense</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Avantage</translation>
    </message>
    <message>
        <source>Out of the battle</source>
        <translation>Hors de combat</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Remplis</translation>
    </message>
    <message>
        <source>They have fled</source>
        <translation>Ils ont fui</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Flank</source>
        <translation>Flanc</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Tenir</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Repérage</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Repli</translation>
    </message>
    <message>
        <source>Hesitate</source>
        <translation>Hésitation</translation>
    </message>
    <message>
        <source>−1 enemy disposition</source>
        <translation>−1 disposition ennemie</translation>
    </message>
    <message>
        <source>A strike</source>
        <translation>Une frappe</translation>
    </message>
    <message>
        <source>+1D for a strike</source>
        <translation>+1D pour une frappe</translation>
    </message>
    <message>
        <source>Force a Steel test</source>
        <translation>Imposer un test de Steel</translation>
    </message>
    <message>
        <source>A shot</source>
        <translation>Un tir</translation>
    </message>
    <message>
        <source>Close to Fight</source>
        <translation>Corps à corps (Fight)</translation>
    </message>
    <message>
        <source>+1 fortification</source>
        <translation>+1 fortification</translation>
    </message>
    <message>
        <source>Dig in: +1 disposition</source>
        <translation>Se retrancher&#xa0;: +1 disposition</translation>
    </message>
    <message>
        <source>+1 Ob to the enemy’s next action</source>
        <translation>+1 Ob à la prochaine action ennemie</translation>
    </message>
    <message>
        <source>+1D to the next Charge</source>
        <translation>+1D à la prochaine Charge</translation>
    </message>
    <message>
        <source>+1D to the next Advance</source>
        <translation>+1D à la prochaine Avance</translation>
    </message>
    <message>
        <source>+1D to the next strike or shot</source>
        <translation>+1D à la prochaine frappe ou au prochain tir</translation>
    </message>
    <message>
        <source>+1D to the next company action</source>
        <translation>+1D à la prochaine action de compagnie</translation>
    </message>
    <message>
        <source>A special action</source>
        <translation>Une action spéciale</translation>
    </message>
    <message>
        <source>Superior position</source>
        <translation>Meilleure position</translation>
    </message>
    <message>
        <source>Outnumber</source>
        <translation>Supériorité numérique</translation>
    </message>
    <message>
        <source>Outnumber vastly</source>
        <translation>Supériorité écrasante</translation>
    </message>
    <message>
        <source>Superior infiltration</source>
        <translation>Meilleure infiltration</translation>
    </message>
    <message>
        <source>Superior equipment</source>
        <translation>Meilleur équipement</translation>
    </message>
    <message>
        <source>Right tools for the job</source>
        <translation>Matériel adapté</translation>
    </message>
    <message>
        <source>Greater mobility</source>
        <translation>Meilleure mobilité</translation>
    </message>
    <message>
        <source>Superior training</source>
        <translation>Meilleur entraînement</translation>
    </message>
    <message>
        <source>Vastly superior training</source>
        <translation>Entraînement très supérieur</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>%1 looks for the enemy</source>
        <translation>%1 cherche l’ennemi</translation>
    </message>
    <message>
        <source>A tie, so both roll again.</source>
        <translation>Égalité&#xa0;: les deux relancent.</translation>
    </message>
    <message>
        <source>%1 wins contact.</source>
        <translation>%1 gagne le contact.</translation>
    </message>
    <message>
        <source>No battle is offered.</source>
        <translation>La bataille n’est pas offerte.</translation>
    </message>
    <message>
        <source>%1 musters %2</source>
        <translation>%1 rassemble %2</translation>
    </message>
    <message>
        <source>%1 for winning contact</source>
        <translation>%1 pour le contact gagné</translation>
    </message>
    <message>
        <source>%1 for hunger, forced marches and wounded</source>
        <translation>%1 pour la faim, les marches forcées et les blessés</translation>
    </message>
    <message>
        <source>%1 starts at %2, with %3 from its position: %4 in all.</source>
        <translation>%1 commence à %2, plus %3 pour sa position&#xa0;: %4 en tout.</translation>
    </message>
    <message>
        <source>The objective of %1: %2</source>
        <translation>%1 a pour objectif&#xa0;: %2</translation>
    </message>
    <message>
        <source>Exchange %1</source>
        <translation>Échange %1</translation>
    </message>
    <message>
        <source>%1 faces %2.</source>
        <translation>%1 affronte %2.</translation>
    </message>
    <message>
        <source>%1. %2 against %3</source>
        <translation>%1. %2 contre %3</translation>
    </message>
    <message>
        <source>%1 hesitates and does not roll. Its enemy tests alone, at the lowest Ob.</source>
        <translation>%1 hésite et ne lance pas. Son ennemi teste seul, à l’Ob le plus bas.</translation>
    </message>
    <message>
        <source>%1 leads the %2</source>
        <translation>%1 mène l’action %2</translation>
    </message>
    <message>
        <source>%1 breaks the tie for the %2</source>
        <translation>%1 départage pour l’action %2</translation>
    </message>
    <message>
        <source>%1, strike %2</source>
        <translation>%1, frappe %2</translation>
    </message>
    <message>
        <source>%1, meeting strike %2</source>
        <translation>%1, face à la frappe %2</translation>
    </message>
    <message>
        <source>%1, shot %2</source>
        <translation>%1, tir %2</translation>
    </message>
    <message>
        <source>%1 tests Steel</source>
        <translation>%1 teste Steel</translation>
    </message>
    <message>
        <source>%1 tests for fatigue</source>
        <translation>%1 teste sa fatigue</translation>
    </message>
    <message>
        <source>%1 bought earlier</source>
        <translation>%1 d’un achat antérieur</translation>
    </message>
    <message>
        <source>%1 bought for this %2</source>
        <translation>%1 d’un achat pour l’action %2</translation>
    </message>
    <message>
        <source>%1 Ob from the enemy’s Skirmish</source>
        <translation>%1 Ob de l’Escarmouche ennemie</translation>
    </message>
    <message>
        <source>%1 Ob superficial</source>
        <translation>%1 Ob superficielle</translation>
    </message>
    <message>
        <source>A tie. One character from each company settles it.</source>
        <translation>Égalité. Un personnage de chaque compagnie la tranche.</translation>
    </message>
    <message>
        <source>A tie, and nothing comes of it.</source>
        <translation>Égalité, sans effet.</translation>
    </message>
    <message>
        <source>The %2 of %1 succeeds.</source>
        <translation>%1 réussit l’action %2.</translation>
    </message>
    <message numerus="yes">
        <source>The %2 of %1 succeeds, with %n success(es) to spend.</source>
        <translation>
            <numerusform>%1 réussit l’action %2, avec %n succès à dépenser.</numerusform>
            <numerusform>%1 réussit l’action %2, avec %n succès à dépenser.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %2 of %1 fails.</source>
        <translation>%1 rate l’action %2.</translation>
    </message>
    <message>
        <source>Scouting earns one special action.</source>
        <translation>Le repérage donne une action spéciale.</translation>
    </message>
    <message>
        <source>%1 gives up what was left of its position bonus: %2.</source>
        <translation>%1 abandonne ce qui restait de son bonus de position&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 takes %2: %3.</source>
        <translation>%1 prend %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 no longer holds %2.</source>
        <translation>%1 ne tient plus %2.</translation>
    </message>
    <message>
        <source>The enemy loses its own successes, and those who withdraw lose their margin.</source>
        <translation>L’ennemi perd ses propres succès, et ceux qui se replient perdent leur marge.</translation>
    </message>
    <message>
        <source>Both companies lose the margin of the withdrawal.</source>
        <translation>Les deux compagnies perdent la marge du repli.</translation>
    </message>
    <message>
        <source>%1 loses %2, and stands at %3.</source>
        <translation>%1 perd %2, et tombe à %3.</translation>
    </message>
    <message>
        <source>%1 wins the strike.</source>
        <translation>%1 remporte la frappe.</translation>
    </message>
    <message>
        <source>The strike is a tie, and costs nothing.</source>
        <translation>La frappe est une égalité, et ne coûte rien.</translation>
    </message>
    <message>
        <source>The shot misses.</source>
        <translation>Le tir manque sa cible.</translation>
    </message>
    <message>
        <source>The shot hits.</source>
        <translation>Le tir touche.</translation>
    </message>
    <message>
        <source>The shot hits, and does no harm.</source>
        <translation>Le tir touche, sans faire de mal.</translation>
    </message>
    <message>
        <source>%1 holds firm.</source>
        <translation>%1 tient bon.</translation>
    </message>
    <message>
        <source>%1 will hesitate in the next volley.</source>
        <translation>%1 hésitera à la prochaine volée.</translation>
    </message>
    <message>
        <source>%1 is fortified at %2.</source>
        <translation>%1 porte sa fortification à %2.</translation>
    </message>
    <message>
        <source>%1 digs in, and stands at %2.</source>
        <translation>%1 se retranche, et remonte à %2.</translation>
    </message>
    <message>
        <source>%1 has no disposition left, and is beaten.</source>
        <translation>%1 n’a plus de disposition, et s’incline.</translation>
    </message>
    <message>
        <source>%1 has no character left in action, and is beaten.</source>
        <translation>%1 n’a plus de personnage au combat, et s’incline.</translation>
    </message>
    <message>
        <source>The battle pauses for a scene.</source>
        <translation>La bataille s’interrompt le temps d’une scène.</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Fatigue</translation>
    </message>
    <message>
        <source>%1 is tired, and may not open the next exchange with Charge or Skirmish.</source>
        <translation>%1 fatigue, et ne peut pas ouvrir le prochain échange par Charge ou Escarmouche.</translation>
    </message>
    <message>
        <source>A battle can have at most %1 companies.</source>
        <translation>Une bataille compte au plus %1 compagnies.</translation>
    </message>
    <message>
        <source>A battle can have at most %1 positions.</source>
        <translation>Une bataille compte au plus %1 positions.</translation>
    </message>
    <message>
        <source>Each side needs at least one company.</source>
        <translation>Chaque camp a besoin d’au moins une compagnie.</translation>
    </message>
    <message>
        <source>A company starts on a position that is not listed.</source>
        <translation>Une compagnie commence sur une position absente de la liste.</translation>
    </message>
    <message>
        <source>%1 needs at least one character who can act.</source>
        <translation>%1 a besoin d’au moins un personnage en état d’agir.</translation>
    </message>
    <message>
        <source>Two companies cannot both start on %1.</source>
        <translation>Deux compagnies ne peuvent pas commencer toutes deux sur %1.</translation>
    </message>
    <message>
        <source>%1 can advance only to a position that nobody holds.</source>
        <translation>%1 ne peut avancer que sur une position libre.</translation>
    </message>
    <message>
        <source>The script of %1 needs three cards.</source>
        <translation>%1 a besoin de trois cartes dans son script.</translation>
    </message>
    <message>
        <source>%1 cannot choose to hesitate.</source>
        <translation>%1 ne peut pas choisir d’hésiter.</translation>
    </message>
    <message>
        <source>%1 is tired, and may not open with Charge or Skirmish.</source>
        <translation>%1 fatigue, et ne peut pas ouvrir par Charge ou Escarmouche.</translation>
    </message>
    <message>
        <source>Name the card of %1.</source>
        <translation>Indiquez la carte que joue %1.</translation>
    </message>
    <message>
        <source>%1 has bought for %2, and has only %3 to spend.</source>
        <translation>%1 a acheté pour %2, et n’a que %3 à dépenser.</translation>
    </message>
    <message>
        <source>%1 cannot buy “%2”.</source>
        <translation>%1 ne peut pas acheter «&#x202f;%2&#x202f;».</translation>
    </message>
    <message>
        <source>Shot %2 of %1 hits. Enter its wound.</source>
        <translation>%1 touche au tir %2. Saisissez la blessure.</translation>
    </message>
    <message>
        <source>Disposition</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Starting disposition</source>
        <translation>Disposition de départ</translation>
    </message>
    <message>
        <source>Position bonus</source>
        <translation>Bonus de position</translation>
    </message>
    <message>
        <source>Position, by its number (0 for none)</source>
        <translation>Position, par son numéro (0 pour aucune)</translation>
    </message>
    <message>
        <source>Fortification</source>
        <translation>Fortification</translation>
    </message>
    <message>
        <source>Dice for the next action</source>
        <translation>Dés pour la prochaine action</translation>
    </message>
    <message>
        <source>Dice for the next Charge</source>
        <translation>Dés pour la prochaine Charge</translation>
    </message>
    <message>
        <source>Dice for the next Advance</source>
        <translation>Dés pour la prochaine Avance</translation>
    </message>
    <message>
        <source>Dice for the next strike or shot</source>
        <translation>Dés pour la prochaine frappe ou le prochain tir</translation>
    </message>
    <message>
        <source>Ob on the next action</source>
        <translation>Ob sur la prochaine action</translation>
    </message>
    <message>
        <source>Hesitates next volley</source>
        <translation>Hésite à la prochaine volée</translation>
    </message>
    <message>
        <source>Tired</source>
        <translation>Fatiguée</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>%1 by ruling</source>
        <translation>%1 par arbitrage</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Note&#xa0;: %1</translation>
    </message>
    <message>
        <source>The GM rules: %1</source>
        <translation>Le MJ décide&#xa0;: %1</translation>
    </message>
    <message>
        <source>Scene: %1</source>
        <translation>Scène&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, by the GM’s word. %2: %3.</source>
        <translation>%1, par décision du MJ. %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Reinforcements come up for %1.</source>
        <translation>Des renforts arrivent pour %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n soldier(s).</source>
        <translation>
            <numerusform>%1 compte désormais %n soldat.</numerusform>
            <numerusform>%1 compte désormais %n soldats.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is back in the battle.</source>
        <translation>%1 revient dans la bataille.</translation>
    </message>
    <message>
        <source>The wounds of %1 have changed.</source>
        <translation>%1&#xa0;: ses blessures ont changé.</translation>
    </message>
    <message>
        <source>%1 is wounded: %2.</source>
        <translation>%1 reçoit une blessure&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is killed.</source>
        <translation>%1 trouve la mort.</translation>
    </message>
    <message>
        <source>%1 is taken captive.</source>
        <translation>%1 tombe en captivité.</translation>
    </message>
    <message>
        <source>%1 concedes.</source>
        <translation>%1 capitule.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 l’emporte</translation>
    </message>
    <message>
        <source>Neither side wins</source>
        <translation>Aucun camp ne l’emporte</translation>
    </message>
    <message>
        <source>The fighting goes on.</source>
        <translation>Les combats continuent.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>La bataille est terminée.</translation>
    </message>
    <message>
        <source>The battle has not begun. Edit its terms instead.</source>
        <translation>La bataille n’a pas commencé. Modifiez plutôt ses paramètres.</translation>
    </message>
    <message>
        <source>A battle can have at most %1 steps.</source>
        <translation>Une bataille compte au plus %1 étapes.</translation>
    </message>
    <message>
        <source>The orders do not have one entry for each of those who take part.</source>
        <translation>Les ordres n’ont pas une entrée par participant.</translation>
    </message>
    <message>
        <source>%2 has nobody named “%1” who can take part in this.</source>
        <translation>%2 n’a personne du nom de «&#x202f;%1&#x202f;» qui puisse y prendre part.</translation>
    </message>
    <message>
        <source>An override needs a reason, for the log.</source>
        <translation>Une décision imposée demande un motif, pour le journal.</translation>
    </message>
    <message>
        <source>“%1” is nothing that an override can set.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas une valeur que l’on peut imposer.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3.</source>
        <translation>%1 doit aller de %2 à %3.</translation>
    </message>
    <message>
        <source>Unscathed</source>
        <translation>Indemne</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Éprouvée</translation>
    </message>
    <message>
        <source>Bloodied</source>
        <translation>Meurtrie</translation>
    </message>
    <message>
        <source>Disorganized</source>
        <translation>Désorganisée</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>En déroute</translation>
    </message>
    <message>
        <source>Whatever chance brings</source>
        <translation>Quel que soit le hasard</translation>
    </message>
    <message>
        <source>Chance is passed</source>
        <translation>Le test de chance réussit</translation>
    </message>
    <message>
        <source>Chance is failed</source>
        <translation>Le test de chance échoue</translation>
    </message>
    <message>
        <source>Chance is failed critically</source>
        <translation>Le test de chance est un échec critique</translation>
    </message>
    <message>
        <source>Chance is not failed critically</source>
        <translation>Le test de chance n’est pas un échec critique</translation>
    </message>
    <message>
        <source>Every attack</source>
        <translation>Chaque attaque</translation>
    </message>
    <message>
        <source>The first attack of a round</source>
        <translation>La première attaque d’un round</translation>
    </message>
    <message>
        <source>Only the attacks that it adds</source>
        <translation>Seulement les attaques qu’il ajoute</translation>
    </message>
    <message>
        <source>Before the battle</source>
        <translation>Avant la bataille</translation>
    </message>
    <message>
        <source>During the battle</source>
        <translation>Pendant la bataille</translation>
    </message>
    <message>
        <source>When it ends</source>
        <translation>À la fin</translation>
    </message>
    <message>
        <source>This army wins</source>
        <translation>Cette armée gagne</translation>
    </message>
    <message>
        <source>This army does not win</source>
        <translation>Cette armée ne gagne pas</translation>
    </message>
    <message>
        <source>It wins, and the hero led the charge</source>
        <translation>Elle gagne, et le héros a mené la charge</translation>
    </message>
    <message>
        <source>It wins, and the enemy has surrendered</source>
        <translation>Elle gagne, et l’ennemi s’est rendu</translation>
    </message>
    <message>
        <source>The GM ticks it</source>
        <translation>Le MJ le coche</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Élan</translation>
    </message>
    <message>
        <source>Shock and Awe</source>
        <translation>Choc et effroi</translation>
    </message>
    <message>
        <source>hardship</source>
        <translation>privations</translation>
    </message>
    <message>
        <source>Momentum I: +1</source>
        <translation>Élan I&#xa0;: +1</translation>
    </message>
    <message>
        <source>Momentum II: +1B</source>
        <translation>Élan II&#xa0;: +1B</translation>
    </message>
    <message>
        <source>Momentum III: +1D</source>
        <translation>Élan III&#xa0;: +1D</translation>
    </message>
    <message>
        <source>Shield Wall I: +1 CD</source>
        <translation>Mur de boucliers I&#xa0;: +1 DC</translation>
    </message>
    <message>
        <source>Shield Wall II: +1 AR</source>
        <translation>Mur de boucliers II&#xa0;: +1 VA</translation>
    </message>
    <message>
        <source>Shield Wall III: +2 CD</source>
        <translation>Mur de boucliers III&#xa0;: +2 DC</translation>
    </message>
    <message>
        <source>Shield Wall IV: +2 AR</source>
        <translation>Mur de boucliers IV&#xa0;: +2 VA</translation>
    </message>
    <message>
        <source>Shock and Awe I: +1</source>
        <translation>Choc et effroi I&#xa0;: +1</translation>
    </message>
    <message>
        <source>Shock and Awe II: +1B</source>
        <translation>Choc et effroi II&#xa0;: +1B</translation>
    </message>
    <message>
        <source>Shock and Awe III: +1 damage</source>
        <translation>Choc et effroi III&#xa0;: +1 dégât</translation>
    </message>
    <message>
        <source>On the field</source>
        <translation>Sur le terrain</translation>
    </message>
    <message>
        <source>Withdrawn in good order</source>
        <translation>Repliée en bon ordre</translation>
    </message>
    <message>
        <source>Fled</source>
        <translation>En fuite</translation>
    </message>
    <message>
        <source>Surrendered</source>
        <translation>Rendue</translation>
    </message>
    <message>
        <source>Annihilated</source>
        <translation>Anéantie</translation>
    </message>
    <message>
        <source>Fight on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Push on</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Withdraw in good order</source>
        <translation>Se replier en bon ordre</translation>
    </message>
    <message>
        <source>%1 attacks %2.</source>
        <translation>%1 attaque %2.</translation>
    </message>
    <message>
        <source>The approach: %1.</source>
        <translation>L’approche&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 fights in front.</source>
        <translation>%1 combat en tête.</translation>
    </message>
    <message>
        <source>Phase %1: the leaders</source>
        <translation>Phase %1&#xa0;: les chefs</translation>
    </message>
    <message>
        <source>%1 tests Command</source>
        <translation>%1 teste Commandement</translation>
    </message>
    <message>
        <source>%1 tests Tactics</source>
        <translation>%1 teste Tactique</translation>
    </message>
    <message>
        <source>%1 scores %2.</source>
        <translation>%1 marque %2.</translation>
    </message>
    <message>
        <source>%1 passes both tests, and scores %2.</source>
        <translation>%1 réussit les deux tests, et marque %2.</translation>
    </message>
    <message>
        <source>%1 fails critically, scores %2, and has −1D on both tests next phase.</source>
        <translation>%1 subit un échec critique, marque %2, et aura −1D aux deux tests à la phase suivante.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n point(s) to spend on boons.</source>
        <translation>
            <numerusform>%1 a %n point à dépenser en atouts.</numerusform>
            <numerusform>%1 a %n points à dépenser en atouts.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scores are level, so nobody gains a boon.</source>
        <translation>Les scores sont à égalité&#xa0;: personne ne gagne d’atout.</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 prend %2.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>Chance (%1)</source>
        <translation>Chance (%1)</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1, attack %2</source>
        <translation>%1, attaque %2</translation>
    </message>
    <message>
        <source>The attack on %1</source>
        <translation>L’attaque contre %1</translation>
    </message>
    <message>
        <source>The attack on the horse of %1</source>
        <translation>L’attaque contre le cheval que monte %1</translation>
    </message>
    <message>
        <source>Degrees %1 × damage %2 − armour %3 = %4</source>
        <translation>Degrés %1 × dégâts %2 − armure %3 = %4</translation>
    </message>
    <message numerus="yes">
        <source>%1 defeats %n foe(s), for %2 damage.</source>
        <translation>
            <numerusform>%1 terrasse %n ennemi (dégâts&#xa0;: %2).</numerusform>
            <numerusform>%1 terrasse %n ennemis (dégâts&#xa0;: %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is hurt: %2</source>
        <translation>%1 reçoit une blessure&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 takes %2 damage, and has taken %3 in all.</source>
        <translation>%1 subit %2 de dégâts, soit %3 en tout.</translation>
    </message>
    <message>
        <source>%1 takes no damage.</source>
        <translation>%1 ne subit aucun dégât.</translation>
    </message>
    <message>
        <source>%1 is now: %2.</source>
        <translation>%1 passe à l’état&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 has taken three times its Health, and fights on.</source>
        <translation>%1 a subi trois fois sa Santé, et se bat encore.</translation>
    </message>
    <message>
        <source>%1 is annihilated.</source>
        <translation>%1&#xa0;: l’armée est anéantie.</translation>
    </message>
    <message>
        <source>%1 tests Morale</source>
        <translation>%1 teste son Moral</translation>
    </message>
    <message>
        <source>%1 holds.</source>
        <translation>%1 tient.</translation>
    </message>
    <message>
        <source>%1 wavers: its later tests of this kind are 3 harder.</source>
        <translation>%1 vacille&#xa0;: +3 à la Diff. de ses prochains tests de ce type.</translation>
    </message>
    <message>
        <source>%1 fails critically, and is now: %2.</source>
        <translation>%1 subit un échec critique, et passe à l’état&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Stand or go</source>
        <translation>Tenir ou partir</translation>
    </message>
    <message>
        <source>%1 tests Command to push on</source>
        <translation>%1 teste Commandement pour relancer l’armée</translation>
    </message>
    <message>
        <source>%1 tests Morale to push on</source>
        <translation>%1 teste son Moral pour repartir au combat</translation>
    </message>
    <message>
        <source>%1 tests Command to leave in good order</source>
        <translation>%1 teste Commandement pour partir en bon ordre</translation>
    </message>
    <message numerus="yes">
        <source>%1 fights on for %n phase(s), without Morale tests.</source>
        <translation>
            <numerusform>%1 se bat encore %n phase, sans test de Moral.</numerusform>
            <numerusform>%1 se bat encore %n phases, sans test de Moral.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 withdraws in good order.</source>
        <translation>%1 se replie en bon ordre.</translation>
    </message>
    <message>
        <source>%1 flees.</source>
        <translation>%1 fuit.</translation>
    </message>
    <message>
        <source>%1 surrenders.</source>
        <translation>%1 se rend.</translation>
    </message>
    <message>
        <source>%1 surrenders in good order.</source>
        <translation>%1 se rend en bon ordre.</translation>
    </message>
    <message>
        <source>For its casualties, %1 counts as: %2.</source>
        <translation>Pour ses pertes, %1 compte comme&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Both armies are gone, so %1 keeps the place.</source>
        <translation>Les deux armées sont parties&#xa0;: %1 garde la place.</translation>
    </message>
    <message>
        <source>Outcome: %1.</source>
        <translation>Issue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Attaque %1</translation>
    </message>
    <message>
        <source>Tactics %1</source>
        <translation>Tactique %1</translation>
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
        <translation>%1 de dégâts par degré</translation>
    </message>
    <message>
        <source>%1D for last phase’s critical failure</source>
        <translation>%1D pour l’échec critique de la phase précédente</translation>
    </message>
    <message>
        <source>%1 TN for pushing on</source>
        <translation>%1 Diff. pour la relance</translation>
    </message>
    <message>
        <source>%1 TN for earlier failures</source>
        <translation>%1 Diff. pour les échecs précédents</translation>
    </message>
    <message>
        <source>%1 TN %2</source>
        <translation>%1 Diff. %2</translation>
    </message>
    <message>
        <source>%1 walls</source>
        <translation>%1 murs</translation>
    </message>
    <message>
        <source>%1 Shield Wall</source>
        <translation>%1 Mur de boucliers</translation>
    </message>
    <message>
        <source>A list in a scenario can have at most %1 entries.</source>
        <translation>Une liste de scénario compte au plus %1 éléments.</translation>
    </message>
    <message>
        <source>The scenario has no such approach.</source>
        <translation>Le scénario n’a pas cette approche.</translation>
    </message>
    <message>
        <source>Those boons cost %1, and there are only %2 to spend.</source>
        <translation>Ces atouts coûtent %1, et il n’y a que %2 à dépenser.</translation>
    </message>
    <message>
        <source>%1 is routed. It must be pushed on, withdraw or flee.</source>
        <translation>%1 est en déroute. L’armée doit être relancée, se replier ou fuir.</translation>
    </message>
    <message>
        <source>%1 can be pushed on only when it is routed, at the end of a phase.</source>
        <translation>On ne peut relancer %1 qu’en déroute, à la fin d’une phase.</translation>
    </message>
    <message>
        <source>%1 took a hero action in the last phase, and cannot assist Command.</source>
        <translation>%1 a fait une action héroïque à la phase précédente, et ne peut pas aider en Commandement.</translation>
    </message>
    <message>
        <source>%1 can assist Tactics only in the first phase.</source>
        <translation>%1 ne peut aider en Tactique qu’à la première phase.</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <translation>Dégâts subis</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Morale tests failed</source>
        <translation>Tests de Moral ratés</translation>
    </message>
    <message>
        <source>Times pushed on</source>
        <translation>Nombre de relances</translation>
    </message>
    <message>
        <source>Phases left of a push</source>
        <translation>Phases de relance restantes</translation>
    </message>
    <message>
        <source>−1D on the leaders’ tests</source>
        <translation>−1D aux tests des chefs</translation>
    </message>
    <message>
        <source>Whereabouts</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Points for boons</source>
        <translation>Points d’atouts</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Combat defence</source>
        <translation>Défense de combat</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armure</translation>
    </message>
    <message>
        <source>Damage for each degree</source>
        <translation>Dégâts par degré</translation>
    </message>
    <message>
        <source>Attack dice</source>
        <translation>Dés d’attaque</translation>
    </message>
    <message>
        <source>Attack bonus dice</source>
        <translation>Dés bonus d’attaque</translation>
    </message>
    <message>
        <source>Morale dice</source>
        <translation>Dés de Moral</translation>
    </message>
    <message>
        <source>Command dice</source>
        <translation>Dés de Commandement</translation>
    </message>
    <message>
        <source>Tactics dice</source>
        <translation>Dés de Tactique</translation>
    </message>
    <message>
        <source>Damage taken by the hero</source>
        <translation>Dégâts subis par le héros</translation>
    </message>
    <message>
        <source>Damage taken by the horse</source>
        <translation>Dégâts subis par le cheval</translation>
    </message>
    <message>
        <source>%1 tests Health</source>
        <translation>%1 teste Health</translation>
    </message>
    <message>
        <source>%1 shrugs off the +1 Ob until nightfall.</source>
        <translation>%1 ignore le +1 Ob jusqu’à la nuit.</translation>
    </message>
    <message>
        <source>%1 ignores one lost die until nightfall.</source>
        <translation>%1 ignore un dé perdu jusqu’à la nuit.</translation>
    </message>
    <message>
        <source>%1 spends Fate to shrug off the +1 Ob until nightfall.</source>
        <translation>%1 dépense du Fate pour ignorer le +1 Ob jusqu’à la nuit.</translation>
    </message>
    <message>
        <source>%1 spends Persona to ignore one lost die until nightfall.</source>
        <translation>%1 dépense du Persona pour ignorer un dé perdu jusqu’à la nuit.</translation>
    </message>
    <message>
        <source>The pain is too much for %1.</source>
        <translation>La douleur est trop forte pour %1.</translation>
    </message>
    <message>
        <source>%1 is incapacitated, and out of action unless the GM lets them go on.</source>
        <translation>%1 est hors de combat, sauf si le MJ lui permet de continuer.</translation>
    </message>
    <message>
        <source>%1 is dying, and lives only by spending a Persona point.</source>
        <translation>%1 agonise, et ne survit qu’en dépensant un point de Persona.</translation>
    </message>
    <message>
        <source>%1 goes on, though incapacitated.</source>
        <translation>%1 continue, bien que hors de combat.</translation>
    </message>
    <message>
        <source>%1 has no wound that this could help with now.</source>
        <translation>%1 n’a aucune blessure à laquelle cela aiderait maintenant.</translation>
    </message>
    <message>
        <source>Disciplined</source>
        <translation>Discipliné</translation>
    </message>
    <message>
        <source>Mercenary</source>
        <translation>Mercenaire</translation>
    </message>
    <message>
        <source>%1 starts at %2.</source>
        <translation>%1 commence à %2.</translation>
    </message>
    <message>
        <source>%1 spends %4 to buy, %3 times: %2.</source>
        <translation>%1 dépense %4 pour acheter, %3 fois&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 spends %4 to buy: %2.</source>
        <translation>%1 dépense %4 pour acheter&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Successes to spend</source>
        <translation>Succès à dépenser</translation>
    </message>
    <message>
        <source>The hero may fight in front</source>
        <translation>Le héros peut combattre devant</translation>
    </message>
    <message>
        <source>The hero’s CD</source>
        <translation>DC du héros</translation>
    </message>
    <message>
        <source>The hero’s AR</source>
        <translation>VA du héros</translation>
    </message>
    <message>
        <source>The horse’s CD</source>
        <translation>DC du cheval</translation>
    </message>
    <message>
        <source>The horse’s AR</source>
        <translation>VA du cheval</translation>
    </message>
</context>
<context>
    <name>ScaleTool</name>
    <message>
        <source>Now click the other end.</source>
        <translation>Cliquez maintenant sur l’autre extrémité.</translation>
    </message>
    <message>
        <source>Click one end of a distance whose days you know. Routes will then suggest their own.</source>
        <translation>Cliquez sur une extrémité d’une distance dont vous connaissez la durée. Les voies suggéreront ensuite la leur.</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>Fixer l’échelle</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Fixer</translation>
    </message>
    <message>
        <source>How long is that distance, on foot and by road?</source>
        <translation>Combien de temps prend cette distance, à pied et par la route&#x202f;?</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Give the routes already drawn their days by this scale</source>
        <translation>Appliquer cette échelle à la durée des voies déjà tracées</translation>
    </message>
    <message>
        <source>Give the number of days.</source>
        <translation>Indiquez le nombre de jours.</translation>
    </message>
</context>
<context>
    <name>ScenarioEditor</name>
    <message>
        <source>Phased Assault scenarios</source>
        <translation>Scénarios d’Assaut par phases</translation>
    </message>
    <message>
        <source>Save and use</source>
        <translation>Enregistrer et utiliser</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>Approaches</source>
        <translation>Approches</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modificateurs</translation>
    </message>
    <message>
        <source>The hero</source>
        <translation>Le héros</translation>
    </message>
    <message>
        <source>Reminders</source>
        <translation>Rappels</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Issues</translation>
    </message>
    <message>
        <source>Casualties</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>From nothing</source>
        <translation>À partir de rien</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>Nouveau scénario</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>D’après %1</translation>
    </message>
    <message>
        <source>The share of its soldiers that an army loses, in per cent, by its condition at the end. It holds for every scenario.</source>
        <translation>La part de ses soldats que perd une armée, en pour cent, selon son état final. Elle vaut pour tous les scénarios.</translation>
    </message>
    <message>
        <source>There are none yet. Add one.</source>
        <translation>Rien pour l’instant. Ajoutez un élément.</translation>
    </message>
    <message>
        <source>This campaign has no scenario yet. Start one with New, from nothing or from a template.</source>
        <translation>Cette campagne n’a pas encore de scénario. Créez-en un avec Nouveau, à partir de rien ou d’un modèle.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Parts of the scenario</source>
        <translation>Parties du scénario</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Éléments</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>ScenarioFields</name>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>The attackers</source>
        <translation>Les attaquants</translation>
    </message>
    <message>
        <source>The defenders</source>
        <translation>Les défenseurs</translation>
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
        <translation>Chance</translation>
    </message>
    <message>
        <source>When it holds. A last round or phase of 0 leaves it open</source>
        <translation>Quand il s’applique. Un dernier round ou une dernière phase à 0 le laisse sans fin</translation>
    </message>
    <message>
        <source>Rounds from</source>
        <translation>Rounds de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>Phases from</source>
        <translation>Phases de</translation>
    </message>
    <message>
        <source>The hero is in front</source>
        <translation>Le héros est en tête</translation>
    </message>
    <message>
        <source>The army is from</source>
        <translation>État de l’armée, de</translation>
    </message>
    <message>
        <source>Approach</source>
        <translation>Approche</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Its enemy is from</source>
        <translation>État de l’ennemi, de</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>What it is about</source>
        <translation>De quoi il s’agit</translation>
    </message>
    <message>
        <source>It has its own stat blocks. Otherwise each army brings its own</source>
        <translation>Il a ses propres profils. Sinon, chaque armée apporte le sien</translation>
    </message>
    <message>
        <source>Someone who may fight in front, and is attacked once a round. Leave the name empty for a scenario with no hero.</source>
        <translation>Quelqu’un qui peut combattre en tête, et subit une attaque par round. Laissez le nom vide pour un scénario sans héros.</translation>
    </message>
    <message>
        <source>What they may do in a round</source>
        <translation>Ce qu’il peut faire en un round</translation>
    </message>
    <message>
        <source>A foe&apos;s Health</source>
        <translation>Santé d’un ennemi</translation>
    </message>
    <message>
        <source>Damage to the army for each</source>
        <translation>Dégâts à l’armée pour chacun</translation>
    </message>
    <message>
        <source>They are attacked at</source>
        <translation>Il est attaqué à</translation>
    </message>
    <message>
        <source>Damage a degree</source>
        <translation>Dégâts par degré</translation>
    </message>
    <message>
        <source>Piercing equal to the degrees</source>
        <translation>Perforant égal aux degrés</translation>
    </message>
    <message>
        <source>The hero rides, and the horse is attacked too</source>
        <translation>Le héros est à cheval, et le cheval est aussi attaqué</translation>
    </message>
    <message>
        <source>Test chance in round 1</source>
        <translation>Tester la chance au round 1</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>TN</source>
        <translation>Diff.</translation>
    </message>
    <message>
        <source>What an approach does is said by modifiers that hold only for it.</source>
        <translation>L’effet d’une approche se décrit par des modificateurs qui ne valent que pour elle.</translation>
    </message>
    <message>
        <source>Attack and damage change</source>
        <translation>L’attaque et les dégâts changent</translation>
    </message>
    <message>
        <source>or in its place</source>
        <translation>ou à la place</translation>
    </message>
    <message>
        <source>0 keeps the stat block&apos;s damage.</source>
        <translation>0 conserve les dégâts du profil.</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Son effet</translation>
    </message>
    <message>
        <source>± attacks a round</source>
        <translation>± attaques par round</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>± damage</source>
        <translation>± dégâts</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commandement</translation>
    </message>
    <message>
        <source>± CD</source>
        <translation>± DC</translation>
    </message>
    <message>
        <source>± AR</source>
        <translation>± VA</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactique</translation>
    </message>
    <message>
        <source>± TN of the leaders&apos; tests</source>
        <translation>± Diff. des tests des chefs</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>± damage to the hero</source>
        <translation>± dégâts au héros</translation>
    </message>
    <message>
        <source>Of this and the army&apos;s condition, only the worse penalty to CD or AR counts</source>
        <translation>Entre ceci et l’état de l’armée, seul le pire malus de DC ou de VA compte</translation>
    </message>
    <message>
        <source>What the GM is told</source>
        <translation>Ce qui est dit au MJ</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Only for a hero with this quality</source>
        <translation>Seulement si le héros a cet attribut</translation>
    </message>
    <message>
        <source>What makes some of it double, if anything</source>
        <translation>Ce qui en double une partie, le cas échéant</translation>
    </message>
    <message>
        <source>The counters that it moves</source>
        <translation>Les compteurs modifiés</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Compteur</translation>
    </message>
    <message>
        <source>By</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Add a counter</source>
        <translation>Ajouter un compteur</translation>
    </message>
</context>
<context>
    <name>Scripts</name>
    <message>
        <source>The exchange has begun, and its scripts can no longer be changed.</source>
        <translation>L’échange a commencé, et ses scripts ne peuvent plus être modifiés.</translation>
    </message>
    <message>
        <source>The script of %1 is locked.</source>
        <translation>%1 a verrouillé son script.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>This is all that the players know. Nothing can be changed here.</source>
        <translation>Voici tout ce que savent les joueurs. Rien n’est modifiable ici.</translation>
    </message>
    <message>
        <source>Pick Place, and click where your first town stands. Or drop a picture of your own map here.</source>
        <translation>Choisissez Lieu, et cliquez à l’emplacement de votre première ville. Ou déposez ici une image de votre propre carte.</translation>
    </message>
    <message>
        <source>Drag your places from the tray onto the map. Their armies come with them.</source>
        <translation>Glissez sur la carte les lieux mis de côté. Leurs armées les suivent.</translation>
    </message>
    <message>
        <source>Pick Route, and join two places. Armies march along routes.</source>
        <translation>Choisissez Voie, et reliez deux lieux. Les armées marchent le long des voies.</translation>
    </message>
    <message>
        <source>Drag the army to a place to march there, or press Enter.</source>
        <translation>Glissez l’armée sur un lieu pour qu’elle y marche, ou appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>The players run no faction. To show them their own armies, set “Run by” on a faction’s page.</source>
        <translation>Les joueurs ne dirigent aucune faction. Pour leur montrer leurs armées, réglez «&#x202f;Dirigée par&#x202f;» sur la page d’une faction.</translation>
    </message>
</context>
<context>
    <name>SettingsEdits</name>
    <message>
        <source>A calendar needs from 1 to %1 months.</source>
        <translation>Un calendrier doit avoir de 1 à %1 mois.</translation>
    </message>
    <message>
        <source>Every month needs a name.</source>
        <translation>Chaque mois doit avoir un nom.</translation>
    </message>
    <message>
        <source>%1 needs from 1 to %2 days.</source>
        <translation>%1 doit avoir de 1 à %2 jours.</translation>
    </message>
    <message>
        <source>A year is at most %1.</source>
        <translation>Une année vaut au plus %1.</translation>
    </message>
    <message>
        <source>%1: give a number from %2 to %3.</source>
        <translation>%1&#xa0;: indiquez un nombre de %2 à %3.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>activé</translation>
    </message>
    <message>
        <source>off</source>
        <translation>désactivé</translation>
    </message>
</context>
<context>
    <name>Settlement</name>
    <message>
        <source>The map’s picture is not the file’s.</source>
        <translation>L’image de la carte n’est pas celle du fichier.</translation>
    </message>
    <message>
        <source>%1 and %2 are on other terms than in the file.</source>
        <translation>%1 et %2 n’ont pas la même relation que dans le fichier.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Day sight: +%1 Ob to Attack and Flank</source>
        <translation>Vision diurne&#xa0;: +%1 Ob à Attaque et Flanc</translation>
    </message>
    <message>
        <source>Night sight: +%1 Ob to every action</source>
        <translation>Vision nocturne&#xa0;: +%1 Ob à toute action</translation>
    </message>
    <message>
        <source>No penalty for the light</source>
        <translation>Aucun malus de lumière</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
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
        <translation>Cellules</translation>
    </message>
    <message>
        <source>Each row is</source>
        <translation>Chaque ligne est</translation>
    </message>
    <message>
        <source>A unit</source>
        <translation>Une unité</translation>
    </message>
    <message>
        <source>A leader</source>
        <translation>Un chef</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>En-têtes</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>In row %1</source>
        <translation>À la ligne %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more row(s) below these</source>
        <translation>
            <numerusform>%Ln autre ligne en dessous</numerusform>
            <numerusform>%Ln autres lignes en dessous</numerusform>
        </translation>
    </message>
    <message>
        <source>What column %1 holds</source>
        <translation>Contenu de la colonne %1</translation>
    </message>
</context>
<context>
    <name>SheetPages</name>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Army size</source>
        <translation>Taille d’armée</translation>
    </message>
    <message>
        <source>Fortification</source>
        <translation>Fortification</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intention</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Disposition</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Volley %1 · %2</source>
        <translation>Volée %1 · %2</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Partage</translation>
    </message>
    <message>
        <source>att.</source>
        <translation>att.</translation>
    </message>
    <message>
        <source>def.</source>
        <translation>déf.</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>Report</translation>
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
        <translation>Échange %1</translation>
    </message>
    <message>
        <source>You \ They</source>
        <translation>Vous \ Eux</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Chefs</translation>
    </message>
    <message>
        <source>Std: roll alone. Ob 1: roll alone, for one success less. Vs: a versus test. Auto: no roll is needed. A dash: no roll and no effect. Split is for a Counterattack’s dice. Leaders show their best ability after wounds; * is untrained.</source>
        <translation>Std&#xa0;: jet seul. Ob 1&#xa0;: jet seul, avec un succès de moins. Vs&#xa0;: test en opposition. Auto&#xa0;: pas de jet. Tiret&#xa0;: ni jet ni effet. Partage sert aux dés d’une Contre-attaque. Les chefs montrent leur meilleure capacité après blessures&#x202f;; *&#xa0;: sans formation.</translation>
    </message>
    <message>
        <source>Scripting sheet</source>
        <translation>Feuille de script</translation>
    </message>
    <message>
        <source>Pitched Battle</source>
        <translation>Bataille rangée</translation>
    </message>
    <message>
        <source>Script three volleys at a time, in secret</source>
        <translation>Scriptez trois volées à la fois, en secret</translation>
    </message>
    <message>
        <source>All the leaders of %1</source>
        <translation>%1&#xa0;: tous les chefs</translation>
    </message>
</context>
<context>
    <name>SheetReader</name>
    <message>
        <source>There are no rows to import under the header.</source>
        <translation>Il n’y a aucune ligne à importer sous l’en-tête.</translation>
    </message>
    <message>
        <source>There is no column for %1. Say which column holds it, or head one so.</source>
        <translation>Il n’y a pas de colonne pour %1. Indiquez laquelle le contient, ou donnez ce titre à l’une d’elles.</translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>Colonnes ignorées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put quotes around a cell that holds a comma.</source>
        <translation>La ligne a plus de cellules que l’en-tête. Mettez entre guillemets toute cellule qui contient une virgule.</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from 0 to %2.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas un nombre entier de 0 à %2.</translation>
    </message>
    <message>
        <source>Row %1 is left out: “%2”.</source>
        <translation>La ligne %1 est ignorée&#xa0;: «&#x202f;%2&#x202f;».</translation>
    </message>
    <message>
        <source>The unit has no name.</source>
        <translation>L’unité n’a pas de nom.</translation>
    </message>
    <message>
        <source>%1 commands this army already.</source>
        <translation>%1 commande déjà cette armée.</translation>
    </message>
    <message>
        <source>“%1” is not a troop type, and is taken as “%2”.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas un type de troupes, et compte comme «&#x202f;%2&#x202f;».</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no.</source>
        <translation>«&#x202f;%1&#x202f;» n’est ni oui ni non.</translation>
    </message>
    <message>
        <source>The leader has no name.</source>
        <translation>Le chef n’a pas de nom.</translation>
    </message>
    <message>
        <source>“%1” is not a rating, such as B4 or G5.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas une valeur comme B4 ou G5.</translation>
    </message>
    <message>
        <source>An ability needs its name at the head of its column.</source>
        <translation>Une capacité doit avoir son nom en tête de sa colonne.</translation>
    </message>
    <message>
        <source>Column %1 needs the name of a battle system’s rating at its head, as Armies shows it.</source>
        <translation>La colonne %1 doit porter le nom d’une valeur d’un système de bataille, tel que l’affiche Armées.</translation>
    </message>
    <message>
        <source>“%1” is not a pool of dice, such as 4D or 3D+1B.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas une réserve de dés, comme 4D ou 3D+1B.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas un nombre entier de %2 à %3.</translation>
    </message>
    <message>
        <source>It is given as %1 already.</source>
        <translation>Elle est déjà donnée comme %1.</translation>
    </message>
</context>
<context>
    <name>SideForecast</name>
    <message>
        <source>Strength lost</source>
        <translation>Forces perdues</translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>%1 en moyenne</translation>
    </message>
    <message>
        <source>Never hurt: %1</source>
        <translation>Jamais blessés&#xa0;: %1</translation>
    </message>
    <message>
        <source>These rules put nobody on this side at risk by name.</source>
        <translation>Ces règles ne mettent personne de ce camp nommément en danger.</translation>
    </message>
</context>
<context>
    <name>SideForm</name>
    <message>
        <source>Intent</source>
        <translation>Intention</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Disposition</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>Carried dice</source>
        <translation>Dés reportés</translation>
    </message>
    <message>
        <source>Carried Ob</source>
        <translation>Ob reporté</translation>
    </message>
    <message>
        <source>Hesitates</source>
        <translation>Hésite</translation>
    </message>
    <message>
        <source>Walls abandoned</source>
        <translation>Murs abandonnés</translation>
    </message>
    <message>
        <source>All fresh again</source>
        <translation>Tous frais</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Blessures</translation>
    </message>
    <message>
        <source>%1: %2 wounds</source>
        <translation>%1&#xa0;: blessure %2 (nombre)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Ce qui se passe</translation>
    </message>
    <message>
        <source>For your log. The players see the change, but not the reason</source>
        <translation>Pour votre journal. Les joueurs voient le changement, mais pas le motif</translation>
    </message>
    <message>
        <source>For the log, which the players can read</source>
        <translation>Pour le journal, que les joueurs peuvent lire</translation>
    </message>
    <message>
        <source>Say what happens, or change something.</source>
        <translation>Dites ce qui se passe, ou modifiez quelque chose.</translation>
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
        <translation>Sur papier</translation>
    </message>
    <message>
        <source>Will hesitate</source>
        <translation>Hésitera</translation>
    </message>
    <message>
        <source>Drop a card</source>
        <translation>Posez une carte</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1, avec %2</translation>
    </message>
    <message>
        <source>Drag it to another volley to swap, or away to take it back.</source>
        <translation>Glissez-la sur une autre volée pour permuter, ou ailleurs pour la reprendre.</translation>
    </message>
    <message>
        <source>Hesitates</source>
        <translation>Hésite</translation>
    </message>
    <message>
        <source>+%1D next action</source>
        <translation>+%1D proch. action</translation>
    </message>
    <message>
        <source>Used up by the next action, rolled or not.</source>
        <translation>Consommé par la prochaine action, avec ou sans jet.</translation>
    </message>
    <message>
        <source>+%1 Ob next action</source>
        <translation>+%1 Ob proch. action</translation>
    </message>
    <message>
        <source>The enemy&apos;s objective: a Retreat concedes the battle.</source>
        <translation>L’objectif de l’ennemi&#xa0;: une Retraite vaut capitulation.</translation>
    </message>
    <message>
        <source>Walls abandoned</source>
        <translation>Murs abandonnés</translation>
    </message>
    <message>
        <source>Walls %1/%2</source>
        <translation>Murs %1/%2</translation>
    </message>
    <message>
        <source>Incapacitated. The GM may let them go on.</source>
        <translation>Hors de combat. Le MJ peut lui permettre de continuer.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Ignored until nightfall.</source>
        <translation>Ignoré jusqu’à la nuit.</translation>
    </message>
    <message>
        <source>%1: %2 fresh</source>
        <translation>%1&#xa0;: %2 frais</translation>
    </message>
    <message>
        <source>%1: tired</source>
        <translation>%1&#xa0;: fatigue</translation>
    </message>
    <message>
        <source>%1 fielded once in this exchange (+1 Ob), and %2 twice (+2 Ob).</source>
        <translation>%1 engagés une fois dans cet échange (+1 Ob), et %2 deux fois (+2 Ob).</translation>
    </message>
</context>
<context>
    <name>Sieges</name>
    <message>
        <source>%1 must stand before a place to besiege it.</source>
        <translation>%1 doit se trouver devant un lieu pour l’assiéger.</translation>
    </message>
    <message>
        <source>%1 is not at war with whoever holds %2.</source>
        <translation>%1 n’est pas en guerre contre ceux qui tiennent %2.</translation>
    </message>
    <message>
        <source>%1 has no walls to besiege. Fight for it, or take it.</source>
        <translation>%1 n’a pas de murs à assiéger. Livrez bataille, ou prenez la place.</translation>
    </message>
    <message>
        <source>%1 has no soldiers fit to keep up a siege.</source>
        <translation>%1 n’a pas de soldats valides pour tenir un siège.</translation>
    </message>
    <message>
        <source>An enemy of %1 is besieging %2 already.</source>
        <translation>Une armée hostile à %1 assiège déjà %2.</translation>
    </message>
    <message>
        <source>New siege lines must be stronger than %1, and at most %2.</source>
        <translation>De nouvelles lignes de siège doivent avoir une force supérieure à %1, et d’au plus %2.</translation>
    </message>
    <message>
        <source>Siege lines have a strength from 0 to %1.</source>
        <translation>La force des lignes de siège va de 0 à %1.</translation>
    </message>
</context>
<context>
    <name>Split</name>
    <message>
        <source>of %1</source>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>Moitié</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>A garrison from %1</source>
        <translation>Une garnison prise sur %1</translation>
    </message>
    <message>
        <source>Split %1</source>
        <translation>Scinder %1</translation>
    </message>
    <message>
        <source>Leave the garrison</source>
        <translation>Laisser la garnison</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Scinder</translation>
    </message>
    <message>
        <source>Say who goes. They take their share of the wounded and of the supplies.</source>
        <translation>Dites qui part. Ils emportent leur part des blessés et des vivres.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>One is made if you give none</source>
        <translation>Créé pour vous si vous n’en donnez pas</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Chefs</translation>
    </message>
</context>
<context>
    <name>Splitter</name>
    <message>
        <source>A quotation mark is opened and never closed.</source>
        <translation>Un guillemet est ouvert et jamais fermé.</translation>
    </message>
    <message>
        <source>The sheet is larger than the limit of %1.</source>
        <translation>Le tableau dépasse la limite de %1.</translation>
    </message>
    <message>
        <source>This is not text in UTF-8. In your spreadsheet, use Save As and choose “CSV UTF-8”, or copy the cells and paste them into War Table.</source>
        <translation>Ce n’est pas du texte en UTF-8. Dans votre tableur, utilisez Enregistrer sous et choisissez «&#x202f;CSV UTF-8&#x202f;», ou copiez les cellules et collez-les dans War Table.</translation>
    </message>
    <message>
        <source>The cell is longer than the limit of %1 characters.</source>
        <translation>La cellule dépasse la limite de %1 caractères.</translation>
    </message>
    <message>
        <source>The sheet is wider than the limit of %1 columns.</source>
        <translation>Le tableau dépasse la limite de %1 colonnes.</translation>
    </message>
    <message>
        <source>The sheet is longer than the limit of %1 rows.</source>
        <translation>Le tableau dépasse la limite de %1 lignes.</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>There is nothing in it.</source>
        <translation>Il ne contient rien.</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>Will hesitate</source>
        <translation>Hésitera</translation>
    </message>
    <message>
        <source>Drop a card</source>
        <translation>Posez une carte</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Sur papier</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Battue</translation>
    </message>
    <message>
        <source>Hesitates</source>
        <translation>Hésite</translation>
    </message>
    <message>
        <source>Tired</source>
        <translation>Fatiguée</translation>
    </message>
    <message>
        <source>Started at %1</source>
        <translation>Départ à %1</translation>
    </message>
    <message>
        <source>Position +%1</source>
        <translation>Position +%1</translation>
    </message>
    <message>
        <source>Losses come off this first.</source>
        <translation>Les pertes s’en déduisent en premier.</translation>
    </message>
    <message>
        <source>Fortification %1</source>
        <translation>Fortification %1</translation>
    </message>
    <message>
        <source>Added to the Ob of a Charge or a shot against it.</source>
        <translation>S’ajoute à l’Ob d’une Charge ou d’un tir contre elle.</translation>
    </message>
    <message>
        <source>+%1D next action</source>
        <translation>+%1D proch. action</translation>
    </message>
    <message>
        <source>+%1D next Charge</source>
        <translation>+%1D proch. Charge</translation>
    </message>
    <message>
        <source>+%1D next Advance</source>
        <translation>+%1D proch. Avance</translation>
    </message>
    <message>
        <source>+%1D next strike or shot</source>
        <translation>+%1D proch. frappe ou tir</translation>
    </message>
    <message>
        <source>+%1 Ob next action</source>
        <translation>+%1 Ob proch. action</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>In the open</source>
        <translation>À découvert</translation>
    </message>
</context>
<context>
    <name>StepFields</name>
    <message>
        <source>%1 carries its Momentum on</source>
        <translation>%1 conserve son Élan</translation>
    </message>
    <message>
        <source>It surrenders, rather than leave the field</source>
        <translation>Elle se rend, au lieu de quitter le terrain</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commandement</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactique</translation>
    </message>
    <message>
        <source>%1 assists</source>
        <translation>%1 aide</translation>
    </message>
    <message>
        <source>Warfare tests, for the battle</source>
        <translation>Tests d’Art militaire, pour la bataille</translation>
    </message>
    <message>
        <source>Defence, for this phase</source>
        <translation>Défense, pour cette phase</translation>
    </message>
    <message>
        <source>Attacks, for this phase</source>
        <translation>Attaques, pour cette phase</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 fights in front</source>
        <translation>%1 combat en tête</translation>
    </message>
    <message>
        <source>Foes defeated</source>
        <translation>Ennemis vaincus</translation>
    </message>
    <message>
        <source>A foe has Health %1, CD %2 and AR %3, before the ground.</source>
        <translation>Un ennemi a Santé %1, DC %2 et VA %3, avant le terrain.</translation>
    </message>
    <message>
        <source>Any injury, for the log</source>
        <translation>Blessure éventuelle, pour le journal</translation>
    </message>
    <message>
        <source>%1 takes a hero action</source>
        <translation>%1 fait une action héroïque</translation>
    </message>
    <message>
        <source>%1 is annihilated</source>
        <translation>%1&#xa0;: l’armée est anéantie</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 dépasse la limite de %2.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>Its undo history cannot be read.</source>
        <translation>Son historique d’annulation est illisible.</translation>
    </message>
    <message>
        <source>A row of %1 belongs to nothing.</source>
        <translation>Une ligne de %1 n’est rattachée à rien.</translation>
    </message>
    <message>
        <source>%1 has no room for more pictures.</source>
        <translation>%1 n’a plus de place pour d’autres images.</translation>
    </message>
</context>
<context>
    <name>Subjects</name>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Compteur</translation>
    </message>
    <message>
        <source>Prisoners</source>
        <translation>Prisonniers</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Voie</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>Entre %1 et %2</translation>
    </message>
</context>
<context>
    <name>Supplies</name>
    <message>
        <source>Give a number of days from 0 to %1.</source>
        <translation>Indiquez un nombre de jours de 0 à %1.</translation>
    </message>
    <message>
        <source>Needs no supply</source>
        <translation>Se passe de vivres</translation>
    </message>
    <message>
        <source>Fed by %1</source>
        <translation>Ravitaillée par %1</translation>
    </message>
    <message>
        <source>Fed by a supply line from %1</source>
        <translation>Ravitaillée à distance depuis %1</translation>
    </message>
    <message numerus="yes">
        <source>Hungry for %n day(s)</source>
        <translation>
            <numerusform>Affamée depuis %n jour</numerusform>
            <numerusform>Affamée depuis %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Living on the stores of %1</source>
        <translation>Vit sur les réserves à %1</translation>
    </message>
    <message>
        <source>Living on its baggage and on forage</source>
        <translation>Vit sur ses bagages et sur le pays</translation>
    </message>
</context>
<context>
    <name>Systems</name>
    <message>
        <source>&quot;%1&quot; is not a battle system. The systems are: %2</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas un système de bataille. Les systèmes sont&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>TakingBack</name>
    <message>
        <source>%1: no longer held (%2), and that stands.</source>
        <translation>%1&#xa0;: la captivité a pris fin (%2), et cela reste acquis.</translation>
    </message>
    <message>
        <source>%1 of %2 is gone, so its losses stand.</source>
        <translation>%1 (%2) n’existe plus&#xa0;: ses pertes restent acquises.</translation>
    </message>
    <message>
        <source>%1 of %2 has been merged or removed since. Its losses come back as a unit of their own.</source>
        <translation>L’unité %1 (%2) a depuis été fusionnée ou supprimée. Ses pertes reviennent sous forme d’unité distincte.</translation>
    </message>
    <message>
        <source>The ground that %1 fought on is gone from the map, so it stays where it is.</source>
        <translation>%1 reste sur place, car son champ de bataille a disparu de la carte.</translation>
    </message>
    <message>
        <source>%1 has marched since, and is brought back to the field.</source>
        <translation>%1 a marché depuis, et revient sur le champ de bataille.</translation>
    </message>
    <message>
        <source>%1 has been removed from the campaign.</source>
        <translation>%1 ne fait plus partie de la campagne.</translation>
    </message>
    <message>
        <source>%1 has joined %2 since, and stays there.</source>
        <translation>%1 a depuis rejoint %2, et y reste.</translation>
    </message>
    <message>
        <source>%1 has changed hands again since, and keeps its present holder.</source>
        <translation>%1 a de nouveau changé de mains, et garde son détenteur actuel.</translation>
    </message>
    <message>
        <source>The walls of %1 have changed since, and stay as they are.</source>
        <translation>%1&#xa0;: les murs ont changé depuis, et restent en l’état.</translation>
    </message>
    <message>
        <source>%1: freed when %2 fell, and that stands.</source>
        <translation>%1&#xa0;: libération à la chute de %2, et cela reste acquis.</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Cadre, cell</source>
        <translation>Cadre, cellule</translation>
    </message>
    <message>
        <source>Squad, crew</source>
        <translation>Escouade, équipage</translation>
    </message>
    <message>
        <source>Section, patrol</source>
        <translation>Section, patrouille</translation>
    </message>
    <message>
        <source>Platoon, troop</source>
        <translation>Peloton, troupe</translation>
    </message>
    <message>
        <source>Company, battery</source>
        <translation>Compagnie, batterie</translation>
    </message>
    <message>
        <source>Battalion, cohort</source>
        <translation>Bataillon, cohorte</translation>
    </message>
    <message>
        <source>Regiment, host</source>
        <translation>Régiment, ost</translation>
    </message>
    <message>
        <source>Brigade, contingent</source>
        <translation>Brigade, contingent</translation>
    </message>
    <message>
        <source>Division, legion</source>
        <translation>Division, légion</translation>
    </message>
    <message>
        <source>Field army, corps</source>
        <translation>Corps d’armée</translation>
    </message>
    <message>
        <source>Army, flight</source>
        <translation>Armée, nuée</translation>
    </message>
    <message>
        <source>Army group, front</source>
        <translation>Groupe d’armées, front</translation>
    </message>
    <message>
        <source>Region, theatre</source>
        <translation>Région, théâtre</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>Taille %1</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Terrain découvert</translation>
    </message>
    <message>
        <source>Fences, barricades</source>
        <translation>Clôtures, barricades</translation>
    </message>
    <message>
        <source>Dry-stone walls, abatis</source>
        <translation>Murets de pierre, abattis</translation>
    </message>
    <message>
        <source>Palisades, stockades</source>
        <translation>Palissades, estacades</translation>
    </message>
    <message>
        <source>Dugouts, trenches</source>
        <translation>Abris, tranchées</translation>
    </message>
    <message>
        <source>Hewn-brick walls</source>
        <translation>Murs de briques</translation>
    </message>
    <message>
        <source>Watchtower, turret, blockhouse</source>
        <translation>Tour de guet, tourelle, fortin</translation>
    </message>
    <message>
        <source>Bastion, bulwark, city walls</source>
        <translation>Bastion, rempart, murs de ville</translation>
    </message>
    <message>
        <source>Keep, motte and bailey, moat</source>
        <translation>Donjon, motte castrale, douves</translation>
    </message>
    <message>
        <source>Citadel, fortress, redoubt</source>
        <translation>Citadelle, forteresse, redoute</translation>
    </message>
    <message>
        <source>Promontory fort, castle, donjon</source>
        <translation>Éperon fortifié, château fort</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Archers</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Cavalerie</translation>
    </message>
    <message>
        <source>Chariots</source>
        <translation>Chars</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Véhicules</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Navires</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Diurne</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nocturne</translation>
    </message>
    <message>
        <source>Any light</source>
        <translation>Toute lumière</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Actif</translation>
    </message>
    <message>
        <source>Captive</source>
        <translation>Captif</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Mort</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>Mesuré</translation>
    </message>
    <message>
        <source>Rash</source>
        <translation>Téméraire</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>Prudent</translation>
    </message>
    <message>
        <source>Cunning</source>
        <translation>Rusé</translation>
    </message>
    <message>
        <source>superficial</source>
        <translation>superficielle</translation>
    </message>
    <message>
        <source>light</source>
        <translation>légère</translation>
    </message>
    <message>
        <source>midi</source>
        <translation>moyenne</translation>
    </message>
    <message>
        <source>severe</source>
        <translation>grave</translation>
    </message>
    <message>
        <source>traumatic</source>
        <translation>traumatique</translation>
    </message>
    <message>
        <source>mortal</source>
        <translation>mortelle</translation>
    </message>
    <message>
        <source>routine</source>
        <translation>de routine</translation>
    </message>
    <message>
        <source>difficult</source>
        <translation>difficile</translation>
    </message>
    <message>
        <source>challenging</source>
        <translation>ardu</translation>
    </message>
    <message>
        <source>formation</source>
        <translation>formation</translation>
    </message>
    <message>
        <source>mounted</source>
        <translation>monté</translation>
    </message>
    <message>
        <source>explosives</source>
        <translation>explosifs</translation>
    </message>
    <message>
        <source>war-sorcery</source>
        <translation>magie de guerre</translation>
    </message>
    <message>
        <source>shield</source>
        <translation>bouclier</translation>
    </message>
    <message>
        <source>armour</source>
        <translation>armure</translation>
    </message>
    <message>
        <source>skirmish</source>
        <translation>escarmouche</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>no dice</source>
        <translation>aucun dé</translation>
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
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Sort</translation>
    </message>
    <message>
        <source>Name a spell, summoning or miracle to cast in place of the Ritual</source>
        <translation>Nommez un sort, une invocation ou un miracle à lancer à la place du Rituel</translation>
    </message>
    <message>
        <source>Ob</source>
        <translation>Ob</translation>
    </message>
    <message>
        <source>± dice</source>
        <translation>± dés</translation>
    </message>
    <message>
        <source>± Ob</source>
        <translation>± Ob</translation>
    </message>
    <message>
        <source>Ease the light by</source>
        <translation>Alléger la lumière de</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>The reason, for the log</source>
        <translation>Le motif, pour le journal</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Imposer</translation>
    </message>
    <message>
        <source>An override needs a reason, for the log.</source>
        <translation>Une décision imposée demande un motif, pour le journal.</translation>
    </message>
    <message>
        <source>%1 tests Steel</source>
        <translation>%1 teste Steel</translation>
    </message>
</context>
<context>
    <name>TestWords</name>
    <message>
        <source>A die succeeds on %1 or more.</source>
        <translation>Un dé réussit sur %1 ou plus.</translation>
    </message>
    <message>
        <source>%1, open-ended</source>
        <translation>%1, ouvert</translation>
    </message>
    <message>
        <source>Each 6 adds a die.</source>
        <translation>Chaque 6 ajoute un dé.</translation>
    </message>
    <message>
        <source>untrained</source>
        <translation>sans formation</translation>
    </message>
    <message>
        <source>The base Ob is doubled.</source>
        <translation>L’Ob de base est doublé.</translation>
    </message>
    <message>
        <source>Successes are halved, rounding down.</source>
        <translation>Les succès sont divisés par deux, arrondis à l’inférieur.</translation>
    </message>
    <message>
        <source>wounds</source>
        <translation>blessures</translation>
    </message>
    <message>
        <source>Wounds come off the exponent.</source>
        <translation>Les blessures se déduisent de l’exposant.</translation>
    </message>
    <message>
        <source>FoRK (%1)</source>
        <translation>FoRK (%1)</translation>
    </message>
    <message>
        <source>+1D each, or +2D from exponent 7.</source>
        <translation>+1D chacun, ou +2D dès l’exposant 7.</translation>
    </message>
    <message>
        <source>help (%1)</source>
        <translation>aide (%1)</translation>
    </message>
    <message>
        <source>+1D each, or +2D from exponent 5.</source>
        <translation>+1D chacune, ou +2D dès l’exposant 5.</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>+1D for each point.</source>
        <translation>+1D par point.</translation>
    </message>
    <message>
        <source>Deeds</source>
        <translation>Deeds</translation>
    </message>
    <message>
        <source>Each point adds the exponent again.</source>
        <translation>Chaque point ajoute de nouveau l’exposant.</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>bonus</translation>
    </message>
    <message>
        <source>Other FoRKs, help and artha.</source>
        <translation>Autres FoRKs, aides et artha.</translation>
    </message>
    <message>
        <source>%1 (untrained)</source>
        <translation>%1 (sans formation)</translation>
    </message>
</context>
<context>
    <name>Tracer</name>
    <message>
        <source>Its outlines have more than the limit of %1 points.</source>
        <translation>Ses contours dépassent la limite de %1 points.</translation>
    </message>
    <message>
        <source>The picture is damaged: %1</source>
        <translation>L’image est endommagée&#xa0;: %1</translation>
    </message>
    <message>
        <source>The picture shows no coast.</source>
        <translation>L’image ne montre aucune côte.</translation>
    </message>
</context>
<context>
    <name>Tracks</name>
    <message>
        <source>Leaders</source>
        <translation>Chefs</translation>
    </message>
    <message>
        <source>Boons</source>
        <translation>Atouts</translation>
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
        <translation>×3&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Pushed on for %n phase(s)</source>
        <translation>
            <numerusform>Relancée pour %n phase</numerusform>
            <numerusform>Relancée pour %n phases</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 damage against Health %3. %4.</source>
        <translation>%1&#xa0;: %2 de dégâts pour %3 de Santé. %4.</translation>
    </message>
    <message>
        <source>%1 damage of %2</source>
        <translation>%1 dégâts sur %2</translation>
    </message>
</context>
<context>
    <name>Treasury</name>
    <message>
        <source>One line of the ledger holds at most %1 dice.</source>
        <translation>Une ligne du registre contient au plus %1 dés.</translation>
    </message>
    <message>
        <source>Give the Funds dice that were gained, or with a minus those that were spent.</source>
        <translation>Indiquez les dés de Fonds gagnés, ou dépensés avec un signe moins.</translation>
    </message>
    <message>
        <source>New counter</source>
        <translation>Nouveau compteur</translation>
    </message>
    <message>
        <source>%1 needs a name.</source>
        <translation>%1 a besoin d’un nom.</translation>
    </message>
</context>
<context>
    <name>Trials</name>
    <message>
        <source>Give from 0 to %1 successes, and from 0 to %2 extra dice.</source>
        <translation>Indiquez de 0 à %1 succès, et de 0 à %2 dés supplémentaires.</translation>
    </message>
    <message>
        <source>A test can take %1 Persona and %2 Deeds points, and no more.</source>
        <translation>Un test admet au plus %1 points de Persona et %2 de Deeds.</translation>
    </message>
</context>
<context>
    <name>TroopTypes</name>
    <message>
        <source>Foot</source>
        <translation>Fantassins</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Levée</translation>
    </message>
    <message>
        <source>Heavy foot</source>
        <translation>Infanterie lourde</translation>
    </message>
    <message>
        <source>Skirmishers</source>
        <translation>Tirailleurs</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Archers</translation>
    </message>
    <message>
        <source>Heavy horse</source>
        <translation>Cavalerie lourde</translation>
    </message>
    <message>
        <source>Light horse</source>
        <translation>Cavalerie légère</translation>
    </message>
    <message>
        <source>Chariots</source>
        <translation>Chars</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Engins</translation>
    </message>
</context>
<context>
    <name>TroopsDialog</name>
    <message>
        <source>The troops of %1</source>
        <translation>Troupes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Field them</source>
        <translation>Engager</translation>
    </message>
    <message>
        <source>Unit bonus: %1. Type fewer soldiers for a detachment, and keep the rest fresh.</source>
        <translation>Bonus d’unité&#xa0;: %1. Saisissez moins de soldats pour former un détachement, et garder les autres frais.</translation>
    </message>
    <message>
        <source>Whole army</source>
        <translation>Toute l’armée</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Suggérer</translation>
    </message>
    <message>
        <source>Soldiers from %1</source>
        <translation>Soldats pris dans %1</translation>
    </message>
    <message>
        <source>of %1, %2 fresh</source>
        <translation>sur %1, %2 frais</translation>
    </message>
    <message>
        <source>monsters</source>
        <translation>monstres</translation>
    </message>
    <message>
        <source>sight: %1</source>
        <translation>vision&#xa0;: %1</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>Taille %1</translation>
    </message>
    <message>
        <source>%1: rolls %2</source>
        <translation>%1&#xa0;: lance %2</translation>
    </message>
</context>
<context>
    <name>Umpire</name>
    <message>
        <source>“%1” is closed. Reopen it to change it.</source>
        <translation>La bataille «&#x202f;%1&#x202f;» est close. Rouvrez-la pour la modifier.</translation>
    </message>
    <message>
        <source>The sides have mustered. Use an override, or retake from the muster.</source>
        <translation>Les camps sont rassemblés. Imposez une valeur, ou reprenez depuis le rassemblement.</translation>
    </message>
    <message>
        <source>%1 needs a card for each volley before its script is locked.</source>
        <translation>%1 a besoin d’une carte par volée pour verrouiller son script.</translation>
    </message>
    <message>
        <source>Both scripts must be locked before a volley is revealed.</source>
        <translation>Les deux scripts doivent être verrouillés avant de révéler une volée.</translation>
    </message>
    <message>
        <source>No volley is revealed.</source>
        <translation>Aucune volée n’est révélée.</translation>
    </message>
    <message>
        <source>The dice of %1 have been rolled. Undo the roll to change its order.</source>
        <translation>%1 a déjà lancé ses dés. Annulez le jet pour modifier son ordre.</translation>
    </message>
    <message>
        <source>An override needs a reason, for the log.</source>
        <translation>Une décision imposée demande un motif, pour le journal.</translation>
    </message>
    <message>
        <source>Volley %1 has not been fought.</source>
        <translation>La volée %1 n’a pas été jouée.</translation>
    </message>
    <message>
        <source>That volley can no longer be scripted.</source>
        <translation>Cette volée ne peut plus être scriptée.</translation>
    </message>
    <message>
        <source>The script of %1 is locked.</source>
        <translation>%1 a verrouillé son script.</translation>
    </message>
    <message>
        <source>Neither side could finish it.</source>
        <translation>Aucun camp n’a pu en finir.</translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batailles</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Registre</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Chronique</translation>
    </message>
</context>
<context>
    <name>VolleyFields</name>
    <message>
        <source>The winner of contact offers no battle</source>
        <translation>Le vainqueur du contact n’offre pas la bataille</translation>
    </message>
    <message>
        <source>Contact goes to</source>
        <translation>Le contact revient à</translation>
    </message>
    <message>
        <source>The winner of a versus test</source>
        <translation>Le vainqueur d’un test en opposition</translation>
    </message>
    <message>
        <source>Enter its results…</source>
        <translation>Saisir ses résultats…</translation>
    </message>
    <message>
        <source>What happened, for the log</source>
        <translation>Ce qui s’est passé, pour le journal</translation>
    </message>
    <message>
        <source>Whoever is free</source>
        <translation>Qui est libre</translation>
    </message>
    <message>
        <source>%1 faces</source>
        <translation>%1 affronte</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>The card of %1</source>
        <translation>La carte que joue %1</translation>
    </message>
    <message>
        <source>No position</source>
        <translation>Aucune position</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 advances on</source>
        <translation>%1 avance sur</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 of %n success(es) left</source>
        <translation>
            <numerusform>%1&#xa0;: reste %2 sur %n succès</numerusform>
            <numerusform>%1&#xa0;: reste %2 sur %n succès</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>One fewer: %1</source>
        <translation>Un de moins&#xa0;: %1</translation>
    </message>
    <message>
        <source>One more: %1</source>
        <translation>Un de plus&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1s</source>
        <translation>%1s</translation>
    </message>
    <message>
        <source>No wound</source>
        <translation>Aucune blessure</translation>
    </message>
    <message>
        <source>Its wound</source>
        <translation>Sa blessure</translation>
    </message>
    <message>
        <source>If it hits…</source>
        <translation>S’il touche…</translation>
    </message>
    <message>
        <source>Shot %1 at</source>
        <translation>Tir %1 sur</translation>
    </message>
</context>
<context>
    <name>WarCouncil</name>
    <message>
        <source>“%1” is over.</source>
        <translation>La bataille «&#x202f;%1&#x202f;» est terminée.</translation>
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
        <translation>Blessés de retour d’ici le %1</translation>
    </message>
    <message>
        <source>The next return on %1, if the army is fed.</source>
        <translation>Les prochains reviennent le %1, si l’armée est nourrie.</translation>
    </message>
    <message>
        <source>Taken from its disposition at the muster.</source>
        <translation>Déduit de sa disposition au rassemblement.</translation>
    </message>
    <message>
        <source>Supplies, days</source>
        <translation>Vivres, en jours</translation>
    </message>
    <message>
        <source>To the players</source>
        <translation>Pour les joueurs</translation>
    </message>
    <message>
        <source>Walls as built</source>
        <translation>Murs d’origine</translation>
    </message>
    <message>
        <source>As they stand</source>
        <translation>En l’état</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Whole, at strength %1</source>
        <translation>Intacts, force %1</translation>
    </message>
    <message>
        <source>Damaged: %1 of %2</source>
        <translation>Endommagés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Stores, days</source>
        <translation>Réserves, en jours</translation>
    </message>
    <message>
        <source>When full</source>
        <translation>Au maximum</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Réserves</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln day(s)</source>
        <translation>
            <numerusform>%1 sur %Ln jour</numerusform>
            <numerusform>%1 sur %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 disposition</source>
        <translation>%1&#xa0;: %2 en disposition</translation>
    </message>
</context>
<context>
    <name>WarRulesDialog</name>
    <message>
        <source>The numbers of the war</source>
        <translation>Les chiffres de la guerre</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>They hold from today on. Each one’s tooltip gives the standard.</source>
        <translation>Ils valent à partir d’aujourd’hui. L’infobulle de chacun donne la valeur standard.</translation>
    </message>
    <message>
        <source>New battles are fought as</source>
        <translation>Système des nouvelles batailles</translation>
    </message>
    <message>
        <source>Standard numbers</source>
        <translation>Valeurs standard</translation>
    </message>
    <message>
        <source>Standard: %1</source>
        <translation>Standard&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>WarTest</name>
    <message>
        <source>%1 %2 against Ob %3</source>
        <translation>%1 %2 contre Ob %3</translation>
    </message>
    <message>
        <source>open-ended</source>
        <translation>ouvert</translation>
    </message>
    <message>
        <source>untrained, so the Ob is doubled</source>
        <translation>sans formation, donc l’Ob est doublé</translation>
    </message>
    <message>
        <source>after %1D for wounds</source>
        <translation>après %1D de blessures</translation>
    </message>
    <message>
        <source>Settle the test</source>
        <translation>Régler le test</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>%1 rolls. Type the successes, or leave them out for the program to roll.</source>
        <translation>%1 lance. Saisissez les succès, ou laissez vide pour que le programme lance.</translation>
    </message>
    <message>
        <source>%1, to be remembered</source>
        <translation>%1, à mémoriser</translation>
    </message>
    <message>
        <source>FoRKs and help, in dice</source>
        <translation>FoRKs et aides, en dés</translation>
    </message>
    <message>
        <source>Persona points</source>
        <translation>Points de Persona</translation>
    </message>
    <message>
        <source>Deeds points, to double the exponent</source>
        <translation>Points de Deeds, pour doubler l’exposant</translation>
    </message>
    <message>
        <source>Spend a Fate point</source>
        <translation>Dépenser un point de Fate</translation>
    </message>
    <message>
        <source>If the program rolls, it is spent only on a failure that it could change.</source>
        <translation>Si le programme lance, il n’est dépensé que sur un échec qu’il pourrait changer.</translation>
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
        <translation>privations (%1)</translation>
    </message>
</context>
<context>
    <name>Whereabouts</name>
    <message>
        <source>%1 is still in “%2”. Close that battle first.</source>
        <translation>%1 participe encore à «&#x202f;%2&#x202f;». Terminez d’abord cette bataille.</translation>
    </message>
    <message>
        <source>On a forced march to %1</source>
        <translation>En marche forcée vers %1</translation>
    </message>
    <message>
        <source>Marching to %1</source>
        <translation>En marche vers %1</translation>
    </message>
    <message>
        <source>Between %1 and %2</source>
        <translation>Entre %1 et %2</translation>
    </message>
    <message>
        <source>Not on the map</source>
        <translation>Hors carte</translation>
    </message>
    <message>
        <source>Besieged in %1</source>
        <translation>Assiégée dans %1</translation>
    </message>
    <message>
        <source>Garrison of %1</source>
        <translation>Garnison de %1</translation>
    </message>
    <message>
        <source>Besieging %1</source>
        <translation>Assiège %1</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>À %1</translation>
    </message>
</context>
<context>
    <name>WholeForecast</name>
    <message>
        <source>%1: usually %2, and from %3 to %4 in nine battles of ten</source>
        <translation>%1&#xa0;: en général %2, et de %3 à %4 dans neuf batailles sur dix</translation>
    </message>
    <message>
        <source>%1 battles of %2, so each chance of winning is within %3 points, 19 times in 20.</source>
        <translation>%1 batailles simulées (%2)&#xa0;: chaque chance de victoire est juste à %3 points près, 19 fois sur 20.</translation>
    </message>
    <message>
        <source>Stopped unfinished: %1.</source>
        <translation>Arrêtées avant la fin&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Pronostic</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 hesitates.</source>
        <translation>%1 hésite.</translation>
    </message>
    <message>
        <source>%1&apos;s %2 is not rolled.</source>
        <translation>%1 ne lance pas pour %2.</translation>
    </message>
    <message>
        <source>%1 withdraws unopposed.</source>
        <translation>%1 se replie sans opposition.</translation>
    </message>
    <message>
        <source>%1 strikes for its net less 1.</source>
        <translation>%1 inflige son net moins 1.</translation>
    </message>
    <message>
        <source>%1 may repair its walls.</source>
        <translation>%1 peut réparer ses murs.</translation>
    </message>
    <message>
        <source>%1 coerces at a fixed Ob.</source>
        <translation>%1 tente sa Coercition à Ob fixe.</translation>
    </message>
    <message>
        <source>%1&apos;s Ritual is rolled last.</source>
        <translation>%1 lance son Rituel en dernier.</translation>
    </message>
    <message>
        <source>%1 strikes for its whole net.</source>
        <translation>%1 inflige tout son net.</translation>
    </message>
    <message>
        <source>A versus test against the defence pool. %3&apos;s attack pool lands only if that pool wins.</source>
        <translation>Test en opposition contre la réserve de défense. %3 ne touche avec sa réserve d’attaque que si sa défense l’emporte.</translation>
    </message>
    <message>
        <source>A versus test against the defence pool. %3&apos;s attack pool lands whoever wins.</source>
        <translation>Test en opposition contre la réserve de défense. %3 touche avec sa réserve d’attaque, quel que soit le vainqueur.</translation>
    </message>
    <message>
        <source>A versus test. If the Flank wins, it deals its whole net.</source>
        <translation>Test en opposition. Si le Flanc l’emporte, il inflige tout son net.</translation>
    </message>
    <message>
        <source>A versus test. The Retreat must beat the Defend.</source>
        <translation>Test en opposition. La Retraite doit battre la Défense.</translation>
    </message>
    <message>
        <source>A versus test. The Retreat wins a tie.</source>
        <translation>Test en opposition. La Retraite gagne l’égalité.</translation>
    </message>
    <message>
        <source>A versus test. The Coerce wins a tie.</source>
        <translation>Test en opposition. La Coercition gagne l’égalité.</translation>
    </message>
    <message>
        <source>A versus test. The Defend holds on a tie, and hampers the enemy if it wins.</source>
        <translation>Test en opposition. La Défense tient à égalité, et gêne l’ennemi si elle l’emporte.</translation>
    </message>
    <message>
        <source>A versus test. The winner deals the margin.</source>
        <translation>Test en opposition. Le vainqueur inflige la marge.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Flank</source>
        <translation>Flanc</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Retraite</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Counterattack</source>
        <translation>Contre-attaque</translation>
    </message>
    <message>
        <source>Feint</source>
        <translation>Feinte</translation>
    </message>
    <message>
        <source>Coerce</source>
        <translation>Coercition</translation>
    </message>
    <message>
        <source>Ritual</source>
        <translation>Rituel</translation>
    </message>
    <message>
        <source>Hesitate</source>
        <translation>Hésitation</translation>
    </message>
    <message>
        <source>aggressive</source>
        <translation>offensive</translation>
    </message>
    <message>
        <source>defensive</source>
        <translation>défensive</translation>
    </message>
    <message>
        <source>special</source>
        <translation>spéciale</translation>
    </message>
    <message>
        <source>Drive Off</source>
        <translation>Repousser</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Capturer</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Tuer</translation>
    </message>
    <message>
        <source>Set-piece battle</source>
        <translation>Bataille convenue</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Siège</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Escarmouche</translation>
    </message>
    <message>
        <source>Chance meeting</source>
        <translation>Rencontre fortuite</translation>
    </message>
    <message>
        <source>Morning</source>
        <translation>Matin</translation>
    </message>
    <message>
        <source>Afternoon</source>
        <translation>Après-midi</translation>
    </message>
    <message>
        <source>Evening</source>
        <translation>Soir</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nuit</translation>
    </message>
    <message>
        <source>A phase of the day</source>
        <translation>Une phase du jour</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>Une heure</translation>
    </message>
    <message>
        <source>Several days</source>
        <translation>Plusieurs jours</translation>
    </message>
    <message>
        <source>Shrug off the +1 Ob</source>
        <translation>Ignorer le +1 Ob</translation>
    </message>
    <message>
        <source>Grit teeth against a lost die</source>
        <translation>Serrer les dents contre un dé perdu</translation>
    </message>
    <message>
        <source>Heal a light wound</source>
        <translation>Guérir une blessure légère</translation>
    </message>
    <message>
        <source>Small spell or prayer</source>
        <translation>Petit sort ou prière</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Décision du MJ</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Parley</source>
        <translation>Pourparlers</translation>
    </message>
    <message>
        <source>The spell&apos;s effect</source>
        <translation>L’effet du sort</translation>
    </message>
    <message>
        <source>Mishap</source>
        <translation>Incident</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Renforts</translation>
    </message>
    <message>
        <source>From the campaign</source>
        <translation>Depuis la campagne</translation>
    </message>
    <message>
        <source>in the field</source>
        <translation>sur le terrain</translation>
    </message>
    <message>
        <source>taken or away</source>
        <translation>en captivité ou ailleurs</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>mort</translation>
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
        <translation>repousser</translation>
    </message>
    <message>
        <source>to capture</source>
        <translation>capturer</translation>
    </message>
    <message>
        <source>to kill</source>
        <translation>tuer</translation>
    </message>
    <message>
        <source>Takes disposition, and can wound the enemy&apos;s leader.</source>
        <translation>Retire de la disposition, et peut blesser le chef ennemi.</translation>
    </message>
    <message>
        <source>Strikes with +2D, and deals its whole net through a beaten Defend.</source>
        <translation>Frappe à +2D, et inflige tout son net à une Défense battue.</translation>
    </message>
    <message>
        <source>With the whole army, a win ends the battle.</source>
        <translation>Avec toute l’armée, une victoire met fin à la bataille.</translation>
    </message>
    <message>
        <source>Adds the walls&apos; dice and hampers an enemy that it beats. Left alone, it repairs.</source>
        <translation>Ajoute les dés des murs et gêne l’ennemi qu’elle bat. Sans opposition, elle répare.</translation>
    </message>
    <message>
        <source>Splits its dice to parry and strike at once.</source>
        <translation>Partage ses dés pour parer et frapper à la fois.</translation>
    </message>
    <message>
        <source>Strikes at an enemy who is not pressing forward.</source>
        <translation>Frappe un ennemi qui n’avance pas.</translation>
    </message>
    <message>
        <source>Takes 1, and forces the enemy&apos;s commander to test Steel.</source>
        <translation>Retire 1, et impose un test de Steel au commandant ennemi.</translation>
    </message>
    <message>
        <source>Restores disposition and carries +1D.</source>
        <translation>Rend de la disposition et reporte +1D.</translation>
    </message>
    <message>
        <source>The side loses its card, and fields nobody.</source>
        <translation>Le camp perd sa carte, et n’engage personne.</translation>
    </message>
    <message>
        <source>Defend, Counterattack and Retreat all oppose it.</source>
        <translation>Défense, Contre-attaque et Retraite s’y opposent.</translation>
    </message>
    <message>
        <source>The side hesitates in the next volley.</source>
        <translation>Le camp hésite à la volée suivante.</translation>
    </message>
    <message>
        <source>Gives up the walls for good, whatever the result.</source>
        <translation>Abandonne les murs pour de bon, quel que soit le résultat.</translation>
    </message>
    <message>
        <source>A 1 on a wall die wears the walls.</source>
        <translation>Un 1 sur un dé des murs les use.</translation>
    </message>
    <message>
        <source>Does nothing unless the enemy attacks, flanks, defends or hesitates.</source>
        <translation>Sans effet, sauf contre Attaque, Flanc, Défense ou Hésitation.</translation>
    </message>
    <message>
        <source>Does nothing against Attack, Flank or Retreat.</source>
        <translation>Sans effet contre Attaque, Flanc ou Retraite.</translation>
    </message>
    <message>
        <source>A failure hands the enemy dice.</source>
        <translation>Un échec donne des dés à l’ennemi.</translation>
    </message>
    <message>
        <source>Rolled after the enemy&apos;s blow. A failure carries Ob.</source>
        <translation>Se lance après le coup ennemi. Un échec reporte de l’Ob.</translation>
    </message>
    <message>
        <source>It keeps whatever it carries.</source>
        <translation>Il conserve ses reports.</translation>
    </message>
    <message>
        <source>any troops</source>
        <translation>toutes troupes</translation>
    </message>
    <message>
        <source>%1 to attack, %2 to defend</source>
        <translation>%1 en attaque, %2 en défense</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>%1, hour %2</source>
        <translation>%1, heure %2</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Jour %1</translation>
    </message>
    <message>
        <source>Days %1–%2</source>
        <translation>Jours %1–%2</translation>
    </message>
    <message numerus="yes">
        <source>Ended after %n volley(s)</source>
        <translation>
            <numerusform>Terminée après %n volée</numerusform>
            <numerusform>Terminée après %n volées</numerusform>
        </translation>
    </message>
    <message>
        <source>Never fought</source>
        <translation>Jamais livrée</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Rassemblement</translation>
    </message>
    <message>
        <source>Exchange %1 · %2</source>
        <translation>Échange %1 · %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>the whole army</source>
        <translation>toute l’armée</translation>
    </message>
    <message>
        <source>no troops</source>
        <translation>aucune troupe</translation>
    </message>
    <message>
        <source>A rating that was never given counts as B%1.</source>
        <translation>Une valeur jamais saisie compte comme B%1.</translation>
    </message>
    <message>
        <source>%2 is broken, and %1 wins.</source>
        <translation>%2 s’effondre, et %1 l’emporte.</translation>
    </message>
    <message>
        <source>%2 concedes, and %1 wins.</source>
        <translation>%2 capitule, et %1 l’emporte.</translation>
    </message>
    <message>
        <source>The battle ends in an escape. %1 has lost less, and wins.</source>
        <translation>La bataille s’achève par une fuite. %1 a moins perdu, et l’emporte.</translation>
    </message>
    <message>
        <source>The champion of %1 wins the duel, and the battle.</source>
        <translation>%1 voit son champion gagner le duel, et la bataille.</translation>
    </message>
    <message>
        <source>The sides stop fighting. %1 has lost less, and wins.</source>
        <translation>Les camps cessent le combat. %1 a moins perdu, et l’emporte.</translation>
    </message>
    <message>
        <source>One side slips away. %1 has lost less, and wins.</source>
        <translation>Un camp se dérobe. %1 a moins perdu, et l’emporte.</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 l’emporte.</translation>
    </message>
    <message>
        <source>The GM gives the battle to %1.</source>
        <translation>Par décision du MJ, %1 l’emporte.</translation>
    </message>
    <message>
        <source>Both sides are broken. Nobody wins.</source>
        <translation>Les deux camps sont brisés. Personne ne l’emporte.</translation>
    </message>
    <message>
        <source>Both sides concede, with equal losses. It is a draw.</source>
        <translation>Les deux camps capitulent, à pertes égales. Il y a égalité.</translation>
    </message>
    <message>
        <source>The battle ends in an escape, with equal losses. It is a draw.</source>
        <translation>La bataille s’achève par une fuite, à pertes égales. Il y a égalité.</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>Il y a égalité.</translation>
    </message>
    <message>
        <source>The sides stop fighting, with equal losses. It is a draw.</source>
        <translation>Les camps cessent le combat, à pertes égales. Il y a égalité.</translation>
    </message>
    <message>
        <source>One side slips away, with equal losses. It is a draw.</source>
        <translation>Un camp se dérobe, à pertes égales. Il y a égalité.</translation>
    </message>
    <message>
        <source>Battle is declined, and none is fought.</source>
        <translation>La bataille est refusée, et n’a pas lieu.</translation>
    </message>
    <message>
        <source>The sides make peace, and no battle is fought.</source>
        <translation>Les camps font la paix, et la bataille n’a pas lieu.</translation>
    </message>
    <message>
        <source>The GM calls it a draw.</source>
        <translation>Le MJ déclare l’égalité.</translation>
    </message>
    <message>
        <source>%1 lost of a start of %2</source>
        <translation>%1 de perte sur %2 au départ</translation>
    </message>
    <message>
        <source>of the staked land</source>
        <translation>des terres en jeu</translation>
    </message>
    <message>
        <source>(%1 left − the loser&apos;s %2) ÷ a start of %3</source>
        <translation>(reste %1 − les %2 du vaincu) ÷ %3 au départ</translation>
    </message>
    <message>
        <source>%1D</source>
        <translation>%1D</translation>
    </message>
    <message>
        <source>Funds, with prisoners or the place</source>
        <translation>de Fonds, avec des prisonniers ou la place</translation>
    </message>
    <message>
        <source>The loser&apos;s %1 lost ÷ 2, rounded down</source>
        <translation>La perte du vaincu, %1, ÷ 2, arrondie à l’inférieur</translation>
    </message>
    <message>
        <source>Cash for each soldier</source>
        <translation>d’Espèces par soldat</translation>
    </message>
    <message>
        <source>Funds ÷ 2, rounded down</source>
        <translation>Fonds ÷ 2, arrondi à l’inférieur</translation>
    </message>
    <message>
        <source>of the winner&apos;s troops hurt</source>
        <translation>des troupes du vainqueur touchées</translation>
    </message>
    <message>
        <source>of the winner&apos;s troops dead</source>
        <translation>des troupes du vainqueur tuées</translation>
    </message>
    <message>
        <source>A quarter of those hurt</source>
        <translation>Un quart des touchés</translation>
    </message>
    <message>
        <source>owed as a compromise</source>
        <translation>dus en compromis</translation>
    </message>
</context>
<context>
    <name>WorldReader</name>
    <message>
        <source>It holds no states or burgs. In the generator, save a .map file or export Minimal JSON.</source>
        <translation>Il ne contient ni États ni bourgs. Dans le générateur, enregistrez un fichier .map ou exportez en Minimal JSON.</translation>
    </message>
    <message>
        <source>states</source>
        <translation>États</translation>
    </message>
    <message>
        <source>burgs</source>
        <translation>bourgs</translation>
    </message>
    <message>
        <source>The world has more %1 than the limit of %2.</source>
        <translation>Le monde dépasse la limite de %2 %1.</translation>
    </message>
    <message>
        <source>Unnamed %1</source>
        <translation>Sans nom %1</translation>
    </message>
    <message>
        <source>The file gives no scale, so a pixel is taken as %1 miles.</source>
        <translation>Le fichier ne donne pas d’échelle&#xa0;: un pixel compte pour %1 milles.</translation>
    </message>
    <message>
        <source>The unit of distance “%1” is taken as a mile.</source>
        <translation>L’unité de distance «&#x202f;%1&#x202f;» compte pour un mille.</translation>
    </message>
    <message>
        <source>regiments</source>
        <translation>régiments</translation>
    </message>
    <message>
        <source>kinds of troops</source>
        <translation>types de troupes</translation>
    </message>
    <message>
        <source>A regiment has more than the limit of %1 soldiers.</source>
        <translation>Un régiment dépasse la limite de %1 soldats.</translation>
    </message>
    <message>
        <source>%1 has no position.</source>
        <translation>%1 n’a pas de position.</translation>
    </message>
    <message>
        <source>bends in its routes</source>
        <translation>virages dans ses voies</translation>
    </message>
</context>
<context>
    <name>WoundsEditor</name>
    <message>
        <source>Treated</source>
        <translation>Soignée</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Guérir</translation>
    </message>
    <message>
        <source>Health test on %1</source>
        <translation>Test de Health le %1</translation>
    </message>
    <message>
        <source>Heals on %1</source>
        <translation>Guérit le %1</translation>
    </message>
    <message>
        <source>Will not heal untreated</source>
        <translation>Ne guérira pas sans soins</translation>
    </message>
    <message>
        <source>Heals after the battle</source>
        <translation>Guérit après la bataille</translation>
    </message>
    <message>
        <source>Taken on %1</source>
        <translation>Reçue le %1</translation>
    </message>
    <message>
        <source>Taken on %1, in %2</source>
        <translation>Reçue le %1, dans %2</translation>
    </message>
    <message>
        <source>Unhurt.</source>
        <translation>Indemne.</translation>
    </message>
    <message>
        <source>Incapacitated: %1 leaves a stat with no dice.</source>
        <translation>Hors de combat&#xa0;: %1 laisse une caractéristique sans dés.</translation>
    </message>
    <message>
        <source>Together they cost %1.</source>
        <translation>Ensemble, elles coûtent %1.</translation>
    </message>
    <message>
        <source>Add a wound</source>
        <translation>Ajouter une blessure</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Blessures</translation>
    </message>
    <message>
        <source>Dying, unless a Persona point is spent to live.</source>
        <translation>À l’agonie, sauf si un point de Persona est dépensé pour survivre.</translation>
    </message>
</context>
<context>
    <name>Writings</name>
    <message>
        <source>§ ruling</source>
        <translation>§ arbitrage</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1&#xa0;: de %2 à %3</translation>
    </message>
</context>
<context>
    <name>engine::AttemptDialog</name>
    <message>
        <source>Defy a wound</source>
        <translation>Braver une blessure</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>%1: shrug off the +1 Ob, at Health Ob 2</source>
        <translation>%1&#xa0;: ignorer le +1 Ob, à Health Ob 2</translation>
    </message>
    <message>
        <source>%1: grit teeth against a lost die, at Health Ob 4</source>
        <translation>%1&#xa0;: serrer les dents contre un dé perdu, à Health Ob 4</translation>
    </message>
    <message>
        <source>%1: go on, though incapacitated</source>
        <translation>%1&#xa0;: continuer, bien que hors de combat</translation>
    </message>
    <message>
        <source>Leave it empty, and the program rolls.</source>
        <translation>Laissez vide, et le programme lance les dés.</translation>
    </message>
    <message>
        <source>Spend a Fate point instead of testing</source>
        <translation>Dépenser un point de Fate au lieu de tester</translation>
    </message>
    <message>
        <source>Spend a Persona point instead of testing</source>
        <translation>Dépenser un point de Persona au lieu de tester</translation>
    </message>
    <message>
        <source>Give the Health of %1, or type the successes.</source>
        <translation>Donnez la Health de %1, ou saisissez les succès.</translation>
    </message>
    <message>
        <source>What is tried</source>
        <translation>Tentative</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Santé</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>Nobody here has a wound to defy.</source>
        <translation>Personne ici n’a de blessure à braver.</translation>
    </message>
</context>
<context>
    <name>engine::RulingDialog</name>
    <message>
        <source>A scene</source>
        <translation>Une scène</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Décision du MJ</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>The players will read what you write here. Set whatever came of it.</source>
        <translation>Les joueurs liront ce que vous écrivez ici. Indiquez ce qui en résulte.</translation>
    </message>
    <message>
        <source>Set any number or state. The reason is for your eyes only.</source>
        <translation>Imposez n’importe quel nombre ou état. Le motif n’est que pour vous.</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>is wounded: %1</source>
        <translation>reçoit une blessure&#xa0;: %1</translation>
    </message>
    <message>
        <source>is taken captive</source>
        <translation>tombe en captivité</translation>
    </message>
    <message>
        <source>is killed</source>
        <translation>trouve la mort</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>A leader</source>
        <translation>Un chef</translation>
    </message>
    <message>
        <source>What befalls them</source>
        <translation>Ce qui lui arrive</translation>
    </message>
</context>
<context>
    <name>engine::Umpire</name>
    <message>
        <source>“%1” is closed. Reopen it to change it.</source>
        <translation>La bataille «&#x202f;%1&#x202f;» est close. Rouvrez-la pour la modifier.</translation>
    </message>
    <message>
        <source>The battle has begun. Use an override, or retake from the start.</source>
        <translation>La bataille a commencé. Imposez une valeur, ou reprenez depuis le début.</translation>
    </message>
    <message>
        <source>These dice have been rolled. Undo the roll to change its pool.</source>
        <translation>Ces dés ont été lancés. Annulez le jet pour modifier sa réserve.</translation>
    </message>
    <message>
        <source>Not every roll has been made.</source>
        <translation>Il reste des jets à faire.</translation>
    </message>
    <message>
        <source>That step has not been taken.</source>
        <translation>Cette étape n’a pas été jouée.</translation>
    </message>
    <message>
        <source>That roll is no longer called for.</source>
        <translation>Ce jet n’est plus demandé.</translation>
    </message>
    <message>
        <source>This battle came from a file, and its leaders are not the campaign&apos;s. Type the score instead.</source>
        <translation>Cette bataille provient d’un fichier, et ses chefs ne sont pas ceux de la campagne. Saisissez plutôt le score.</translation>
    </message>
    <message>
        <source>Only a test of an ability can take artha.</source>
        <translation>Seul un test de capacité admet de l’artha.</translation>
    </message>
</context>
<context>
    <name>wt::ArmiesView</name>
    <message>
        <source>Find by name</source>
        <translation>Chercher par nom</translation>
    </message>
    <message>
        <source>Factions, armies, leaders and places</source>
        <translation>Factions, armées, chefs et lieux</translation>
    </message>
    <message>
        <source>Add a faction</source>
        <translation>Ajouter une faction</translation>
    </message>
    <message>
        <source>Who is at war?</source>
        <translation>Qui est en guerre&#x202f;?</translation>
    </message>
    <message>
        <source>Start with a faction, then give it armies, leaders and places. A name is enough for each: the rest can wait until it matters. Or drop a spreadsheet of troops here, or paste its cells.</source>
        <translation>Commencez par une faction, puis donnez-lui des armées, des chefs et des lieux. Un nom suffit pour chacun&#xa0;: le reste peut attendre. Ou déposez ici un tableau de troupes, ou collez ses cellules.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
</context>
<context>
    <name>wt::BackdropLoader</name>
    <message>
        <source>The map</source>
        <translation>La carte</translation>
    </message>
</context>
<context>
    <name>wt::BattleHeader</name>
    <message>
        <source>Players know of it</source>
        <translation>Connue des joueurs</translation>
    </message>
    <message>
        <source>‹ Battles</source>
        <translation>‹ Batailles</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Copy the log</source>
        <translation>Copier le journal</translation>
    </message>
    <message>
        <source>Let the computer finish it</source>
        <translation>Laisser l’ordinateur la finir</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Export as a battle file…</source>
        <translation>Exporter en fichier de bataille…</translation>
    </message>
    <message>
        <source>Delete the battle</source>
        <translation>Supprimer la bataille</translation>
    </message>
    <message>
        <source>Rename the battle</source>
        <translation>Renommer la bataille</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>The battle needs a name.</source>
        <translation>Il faut un nom à la bataille.</translation>
    </message>
    <message>
        <source>The battle is being fought…</source>
        <translation>La bataille se livre…</translation>
    </message>
</context>
<context>
    <name>wt::BattleList</name>
    <message>
        <source>Battles</source>
        <translation>Batailles</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>À la table</translation>
    </message>
    <message>
        <source>New battle…</source>
        <translation>Nouvelle bataille…</translation>
    </message>
    <message>
        <source>Quick battle…</source>
        <translation>Bataille rapide…</translation>
    </message>
    <message>
        <source>No battle yet</source>
        <translation>Pas encore de bataille</translation>
    </message>
    <message>
        <source>Pick two armies from the campaign, or start a quick battle from two names and two head counts.</source>
        <translation>Choisissez deux armées de la campagne, ou lancez une bataille rapide avec deux noms et deux effectifs.</translation>
    </message>
</context>
<context>
    <name>wt::BattleListModel</name>
    <message>
        <source>At the muster</source>
        <translation>Au rassemblement</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Decided, and still open</source>
        <translation>Décidée, encore ouverte</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Vainqueur&#xa0;: %1</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Sans vainqueur</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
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
        <translation>La bataille</translation>
    </message>
</context>
<context>
    <name>wt::Card</name>
    <message>
        <source>Open its page</source>
        <translation>Ouvrir sa page</translation>
    </message>
    <message>
        <source>Remove from the campaign</source>
        <translation>Retirer de la campagne</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>A new faction…</source>
        <translation>Une nouvelle faction…</translation>
    </message>
    <message>
        <source>A new faction</source>
        <translation>Une nouvelle faction</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>L’ajouter</translation>
    </message>
    <message>
        <source>Its colour and emblem can be changed in Armies.</source>
        <translation>Sa couleur et son emblème se changent dans Armées.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>The players run it</source>
        <translation>Les joueurs la dirigent</translation>
    </message>
</context>
<context>
    <name>wt::ChanceBar</name>
    <message>
        <source>Weighing the armies…</source>
        <translation>Évaluation des armées…</translation>
    </message>
    <message>
        <source>Forecast ±%1 · No spoils %2 · %3 %4</source>
        <translation>Pronostic ±%1 · Sans butin %2 · %3 %4</translation>
    </message>
    <message>
        <source>%1 wins %2, and %3 wins %4</source>
        <translation>%1 gagne à %2, et %3 à %4</translation>
    </message>
    <message>
        <source>Forecast ±%1 · Unfinished %2 · %3 %4</source>
        <translation>Pronostic ±%1 · Inachevées %2 · %3 %4</translation>
    </message>
</context>
<context>
    <name>wt::ChanceGraph</name>
    <message>
        <source>Graph of the chances</source>
        <translation>Courbe des chances</translation>
    </message>
    <message>
        <source>Each side&apos;s chance of winning from that moment on, within about two points.</source>
        <translation>Les chances de victoire de chaque camp à partir de ce moment, à deux points près environ.</translation>
    </message>
    <message>
        <source>%1 wins %2, and %3 wins %4</source>
        <translation>%1 gagne à %2, et %3 à %4</translation>
    </message>
</context>
<context>
    <name>wt::ChipBar</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n autre</numerusform>
            <numerusform>%n autres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wt::ChroniclePage</name>
    <message>
        <source>‹ Chronicle</source>
        <translation>‹ Chronique</translation>
    </message>
</context>
<context>
    <name>wt::ClosingRow</name>
    <message>
        <source>The compromise</source>
        <translation>Le compromis</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Rouvrir</translation>
    </message>
    <message>
        <source>Aftermath…</source>
        <translation>Bilan…</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Retour à la carte</translation>
    </message>
    <message>
        <source>The compromise: what does the winner give the loser?</source>
        <translation>Le compromis&#xa0;: qu’accorde le vainqueur au vaincu&#x202f;?</translation>
    </message>
    <message>
        <source>Takes the aftermath back, so that it or the battle can be changed.</source>
        <translation>Annule le bilan, pour pouvoir le modifier, ou modifier la bataille.</translation>
    </message>
</context>
<context>
    <name>wt::ComingUpPanel</name>
    <message>
        <source>Nothing is due. Give an army its orders, or date an entry ahead.</source>
        <translation>Rien n’est prévu. Donnez des ordres à une armée, ou planifiez une entrée.</translation>
    </message>
    <message>
        <source>Coming up</source>
        <translation>À venir</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>An entry of your own, which stops the calendar on its day</source>
        <translation>Une entrée de votre main, qui arrête le calendrier le jour venu</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>An entry dated ahead</source>
        <translation>Une entrée planifiée</translation>
    </message>
    <message>
        <source>Set it down</source>
        <translation>Consigner</translation>
    </message>
    <message>
        <source>On its day the calendar stops, and it goes into the chronicle.</source>
        <translation>Le jour venu, le calendrier s’arrête, et elle entre dans la chronique.</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Ce qui se passe</translation>
    </message>
    <message>
        <source>The players hear of it then</source>
        <translation>Les joueurs l’apprennent alors</translation>
    </message>
    <message>
        <source>The players hear of it</source>
        <translation>Les joueurs l’apprennent</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Le</translation>
    </message>
    <message>
        <source>Call it off</source>
        <translation>Décommander</translation>
    </message>
</context>
<context>
    <name>wt::CommanderPicker</name>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>Volley %1</source>
        <translation>Volée %1</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>The same three cards every time</source>
        <translation>Toujours les trois mêmes cartes</translation>
    </message>
    <message>
        <source>Its own commander: %1</source>
        <translation>Son propre commandant&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>wt::Curtain</name>
    <message>
        <source>Hand back</source>
        <translation>Rendre</translation>
    </message>
    <message>
        <source>I am the GM: lift the curtain</source>
        <translation>Je suis le MJ&#xa0;: lever le rideau</translation>
    </message>
    <message>
        <source>Hand the laptop back</source>
        <translation>Rendez l’ordinateur</translation>
    </message>
    <message>
        <source>The GM&apos;s screen stays hidden until the curtain is lifted.</source>
        <translation>L’écran du MJ reste caché jusqu’au lever du rideau.</translation>
    </message>
</context>
<context>
    <name>wt::DateField</name>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
</context>
<context>
    <name>wt::DiceField</name>
    <message>
        <source>“%1” is not a pool of dice, such as 4D or 4D+1B+2.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas une réserve de dés, comme 4D ou 4D+1B+2.</translation>
    </message>
</context>
<context>
    <name>wt::DiceRow</name>
    <message numerus="yes">
        <source>%nD, not rolled</source>
        <translation>
            <numerusform>%nD, non lancé</numerusform>
            <numerusform>%nD, non lancés</numerusform>
        </translation>
    </message>
    <message>
        <source>Rolled %1</source>
        <translation>Jet&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>wt::DieGrid</name>
    <message>
        <source>Disposition %1 of %2</source>
        <translation>Disposition %1 sur %2</translation>
    </message>
</context>
<context>
    <name>wt::DispositionGraph</name>
    <message>
        <source>Graph of disposition</source>
        <translation>Courbe de la disposition</translation>
    </message>
</context>
<context>
    <name>wt::Document</name>
    <message>
        <source>%1 is the campaign itself. Choose another name.</source>
        <translation>%1 est la campagne elle-même. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The chronicle</source>
        <translation>La chronique</translation>
    </message>
    <message>
        <source>The portrait of %1 is missing.</source>
        <translation>%1&#xa0;: le portrait est introuvable.</translation>
    </message>
    <message>
        <source>The picture of the map is missing.</source>
        <translation>L’image de la carte est introuvable.</translation>
    </message>
</context>
<context>
    <name>wt::EntryPanel</name>
    <message>
        <source>Nothing in particular.</source>
        <translation>Rien de particulier.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Concerne</translation>
    </message>
    <message>
        <source>Replay the battle</source>
        <translation>Revoir la bataille</translation>
    </message>
    <message>
        <source>The players may read it</source>
        <translation>Les joueurs peuvent la lire</translation>
    </message>
    <message>
        <source>Not while something that it is about is hidden from them.</source>
        <translation>Pas tant qu’un élément concerné leur est caché.</translation>
    </message>
    <message>
        <source>Part of the story</source>
        <translation>Fait partie du récit</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>The career of %1</source>
        <translation>Carrière&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>wt::FilterPanel</name>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Au</translation>
    </message>
    <message>
        <source>to</source>
        <translation>au</translation>
    </message>
    <message>
        <source>Bookkeeping too</source>
        <translation>Avec l’intendance</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Concerne</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>The whole war</source>
        <translation>Toute la guerre</translation>
    </message>
    <message>
        <source>Since the last game night</source>
        <translation>Depuis la dernière séance</translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation>Entre deux dates</translation>
    </message>
    <message>
        <source>Corrected names, changed numbers and the like.</source>
        <translation>Noms corrigés, nombres modifiés, etc.</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>Any faction</source>
        <translation>Toutes factions</translation>
    </message>
    <message>
        <source>Any army</source>
        <translation>Toutes armées</translation>
    </message>
    <message>
        <source>Any leader</source>
        <translation>Tous chefs</translation>
    </message>
    <message>
        <source>Any place</source>
        <translation>Tous lieux</translation>
    </message>
    <message>
        <source>Any battle</source>
        <translation>Toutes batailles</translation>
    </message>
    <message>
        <source>× Only %1</source>
        <translation>× Seulement %1</translation>
    </message>
</context>
<context>
    <name>wt::ForecastStrip</name>
    <message>
        <source>Click for the whole forecast.</source>
        <translation>Cliquez pour voir tout le pronostic.</translation>
    </message>
    <message>
        <source>Commanders: %1 against %2</source>
        <translation>Commandants&#xa0;: %1 contre %2</translation>
    </message>
</context>
<context>
    <name>wt::ForecastView</name>
    <message>
        <source>Odds and forecasts are switched off.</source>
        <translation>Les chances et les pronostics sont désactivés.</translation>
    </message>
    <message>
        <source>The battle is over.</source>
        <translation>La bataille est terminée.</translation>
    </message>
</context>
<context>
    <name>wt::HabitBoxes</name>
    <message>
        <source>Script on paper</source>
        <translation>Script sur papier</translation>
    </message>
    <message>
        <source>Program rolls</source>
        <translation>Jets automatiques</translation>
    </message>
    <message>
        <source>Computer commands</source>
        <translation>L’ordinateur joue</translation>
    </message>
    <message>
        <source>The player keeps the script, and you type each card as it is revealed.</source>
        <translation>Le joueur garde son script, et vous saisissez chaque carte à sa révélation.</translation>
    </message>
    <message>
        <source>Otherwise the dice are rolled at the table, and you type what they score.</source>
        <translation>Sinon, les dés sont lancés à la table, et vous saisissez leur résultat.</translation>
    </message>
    <message>
        <source>The computer locks its script first, and never sees the other side&apos;s. It takes the temperament of the army&apos;s commander.</source>
        <translation>L’ordinateur verrouille son script en premier, et ne voit jamais celui de l’autre camp. Il prend le tempérament du commandant de l’armée.</translation>
    </message>
</context>
<context>
    <name>wt::Keeper</name>
    <message>
        <source>%1 is open in another War Table window too.</source>
        <translation>%1&#xa0;: ce fichier est aussi ouvert dans une autre fenêtre de War Table.</translation>
    </message>
    <message>
        <source>%1 is open on the computer %2, or was not closed there.</source>
        <translation>%1&#xa0;: ce fichier est ouvert sur l’ordinateur %2, ou n’y a pas été fermé.</translation>
    </message>
    <message>
        <source>%1 does not hold together. %2</source>
        <translation>%1 contient des incohérences. %2</translation>
    </message>
    <message>
        <source>No backup could be made. %1</source>
        <translation>Aucune sauvegarde n’a pu être faite. %1</translation>
    </message>
</context>
<context>
    <name>wt::LedgerView</name>
    <message>
        <source>Notes on %1</source>
        <translation>Notes sur %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Notes…</source>
        <translation>Notes…</translation>
    </message>
</context>
<context>
    <name>wt::LogPanel</name>
    <message>
        <source>A note for the log</source>
        <translation>Une note pour le journal</translation>
    </message>
    <message>
        <source>Add a note, for your eyes only…</source>
        <translation>Ajoutez une note, rien que pour vous…</translation>
    </message>
</context>
<context>
    <name>wt::LogView</name>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>§ ruling</source>
        <translation>§ arbitrage</translation>
    </message>
</context>
<context>
    <name>wt::MainWindow</name>
    <message>
        <source>Translating the search index</source>
        <translation>Traduction de l’index de recherche</translation>
    </message>
</context>
<context>
    <name>wt::MapCanvas</name>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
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
%2, que tient %3</translation>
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
            <numerusform>%1 – %2
%3, %Ln jour</numerusform>
            <numerusform>%1 – %2
%3, %Ln jours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wt::MapView</name>
    <message>
        <source>Not on the map yet</source>
        <translation>Pas encore sur la carte</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Voie</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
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
        <translation>Image</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Choisir une image…</translation>
    </message>
    <message>
        <source>Choose a picture of the map</source>
        <translation>Choisir une image de la carte</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Retirer l’image</translation>
    </message>
    <message>
        <source>Players’ view</source>
        <translation>Vue des joueurs</translation>
    </message>
    <message>
        <source>Show only what the players know</source>
        <translation>N’afficher que ce que savent les joueurs</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajuster</translation>
    </message>
    <message>
        <source>Show the whole map (Home)</source>
        <translation>Afficher toute la carte (Début)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Reading the picture</source>
        <translation>Lecture de l’image</translation>
    </message>
</context>
<context>
    <name>wt::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New campaign…</source>
        <translation>&amp;Nouvelle campagne…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Campagnes &amp;récentes</translation>
    </message>
    <message>
        <source>&amp;Sample campaign</source>
        <translation>Campagne d’e&amp;xemple</translation>
    </message>
    <message>
        <source>&amp;Quick battle…</source>
        <translation>Bataille rapi&amp;de…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exporter</translation>
    </message>
    <message>
        <source>The whole &amp;campaign…</source>
        <translation>Toute la &amp;campagne…</translation>
    </message>
    <message>
        <source>The &amp;roster as CSV…</source>
        <translation>Les &amp;effectifs en CSV…</translation>
    </message>
    <message>
        <source>A &amp;battle as a battle file…</source>
        <translation>Une &amp;bataille en fichier de bataille…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primer…</translation>
    </message>
    <message>
        <source>Save a cop&amp;y…</source>
        <translation>Enregistrer une &amp;copie…</translation>
    </message>
    <message>
        <source>&amp;Backups…</source>
        <translation>&amp;Sauvegardes…</translation>
    </message>
    <message>
        <source>Chec&amp;k the campaign</source>
        <translation>&amp;Vérifier la campagne</translation>
    </message>
    <message>
        <source>&amp;Close campaign</source>
        <translation>&amp;Fermer la campagne</translation>
    </message>
    <message>
        <source>Q&amp;uit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>A war in mid-course: a siege, relief on the road, and an assault about to begin.</source>
        <translation>Une guerre en cours&#xa0;: un siège, des secours en route, et un assaut imminent.</translation>
    </message>
    <message>
        <source>Two names, two head counts, and straight to the table.</source>
        <translation>Deux noms, deux effectifs, et droit à la table.</translation>
    </message>
    <message>
        <source>An empty campaign for your own war.</source>
        <translation>Une campagne vide pour votre propre guerre.</translation>
    </message>
    <message>
        <source>A roster, a generated world or characters. Or just drop the files here.</source>
        <translation>Des effectifs, un monde généré ou des personnages. Ou déposez les fichiers ici.</translation>
    </message>
    <message>
        <source>A campaign file that you have already.</source>
        <translation>Un fichier de campagne que vous avez déjà.</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Édition</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>&amp;Paste cells from a spreadsheet…</source>
        <translation>&amp;Coller des cellules d’un tableur…</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>Rec&amp;hercher…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Campagne</translation>
    </message>
    <message>
        <source>Advance a &amp;day…</source>
        <translation>Avancer d’un &amp;jour…</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Advance a &amp;week…</source>
        <translation>Avancer d’une &amp;semaine…</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Advance to the next &amp;event…</source>
        <translation>Avancer au prochain é&amp;vénement…</translation>
    </message>
    <message>
        <source>F7</source>
        <translation>F7</translation>
    </message>
    <message>
        <source>Advance &amp;to a date…</source>
        <translation>Avancer jusqu’à une &amp;date…</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Date an entry &amp;ahead…</source>
        <translation>&amp;Planifier une entrée…</translation>
    </message>
    <message>
        <source>New &amp;battle…</source>
        <translation>Nouvelle &amp;bataille…</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Calendar…</source>
        <translation>&amp;Calendrier…</translation>
    </message>
    <message>
        <source>The numbers of the wa&amp;r…</source>
        <translation>Les chiffres de la &amp;guerre…</translation>
    </message>
    <message>
        <source>%1: house rules and tables…</source>
        <translation>%1&#xa0;: règles maison et tables…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Player screen</source>
        <translation>Écran des &amp;joueurs</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Thème &amp;sombre</translation>
    </message>
    <message>
        <source>A&amp;nimations</source>
        <translation>A&amp;nimations</translation>
    </message>
    <message>
        <source>&amp;Text size</source>
        <translation>&amp;Taille du texte</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Odds and forecasts</source>
        <translation>&amp;Chances et pronostics</translation>
    </message>
    <message>
        <source>For the &amp;GM alone</source>
        <translation>Pour le &amp;MJ seul</translation>
    </message>
    <message>
        <source>For the &amp;players too</source>
        <translation>Pour les &amp;joueurs aussi</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>&amp;Désactivés</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traduit par un modèle)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>&amp;About War Table</source>
        <translation>À &amp;propos de War Table</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Export what the p&amp;layers know</source>
        <translation>Exporter ce que savent &amp;les joueurs</translation>
    </message>
    <message>
        <source>&amp;Help for this view</source>
        <translation>Aide sur cette &amp;vue</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Shift+F1</translation>
    </message>
    <message>
        <source>A &amp;first war in ten minutes</source>
        <translation>Une &amp;première guerre en dix minutes</translation>
    </message>
    <message>
        <source>This screen has room for text of %1% at most.</source>
        <translation>Cet écran admet un texte de %1% au plus.</translation>
    </message>
</context>
<context>
    <name>wt::NotesField</name>
    <message>
        <source>For the players</source>
        <translation>Pour les joueurs</translation>
    </message>
    <message>
        <source>For the GM alone</source>
        <translation>Pour le MJ seul</translation>
    </message>
</context>
<context>
    <name>wt::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>%1 Nothing was lost.</source>
        <translation>%1 Rien n’a été perdu.</translation>
    </message>
</context>
<context>
    <name>wt::NumberField</name>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas un nombre entier de %2 à %3.</translation>
    </message>
</context>
<context>
    <name>wt::OddsStrip</name>
    <message>
        <source>Odds: %1</source>
        <translation>Chances&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 to pass</source>
        <translation>%1 de réussite</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>Moyenne %1</translation>
    </message>
    <message>
        <source>%1 or more: %2</source>
        <translation>%1 ou plus&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>wt::Page</name>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Show on the map</source>
        <translation>Voir sur la carte</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batailles</translation>
    </message>
    <message>
        <source>No battles yet.</source>
        <translation>Pas encore de batailles.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
</context>
<context>
    <name>wt::PlayerFeed</name>
    <message>
        <source>The players run no faction. To show them their own armies, set “Run by” on a faction’s page.</source>
        <translation>Les joueurs ne dirigent aucune faction. Pour leur montrer leurs armées, réglez «&#x202f;Dirigée par&#x202f;» sur la page d’une faction.</translation>
    </message>
</context>
<context>
    <name>wt::PlayerScreen</name>
    <message>
        <source>The map, as the players know it</source>
        <translation>La carte, telle que les joueurs la connaissent</translation>
    </message>
    <message>
        <source>Player screen</source>
        <translation>Écran des joueurs</translation>
    </message>
</context>
<context>
    <name>wt::PortraitButton</name>
    <message>
        <source>Portrait</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>Choose a picture, or drop one here.</source>
        <translation>Choisissez une image, ou déposez-en une ici.</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Choisir une image…</translation>
    </message>
    <message>
        <source>Choose a portrait</source>
        <translation>Choisir un portrait</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Retirer l’image</translation>
    </message>
</context>
<context>
    <name>wt::RatingField</name>
    <message>
        <source>“%1” is not a shade (B, G or W) and an exponent, such as B4. Add ! for open-ended.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas une teinte (B, G ou W) suivie d’un exposant, comme B4. Ajoutez&#x202f;! pour un jet ouvert.</translation>
    </message>
</context>
<context>
    <name>wt::ScriptRow</name>
    <message>
        <source>face down</source>
        <translation>face cachée</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>wt::SearchBox</name>
    <message>
        <source>Search the campaign</source>
        <translation>Chercher dans la campagne</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>No name, note, entry or log has those words.</source>
        <translation>Aucun nom, note, entrée ni journal ne contient ces mots.</translation>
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
        <translation>Ce que reporte %1</translation>
    </message>
    <message>
        <source>Script of %1</source>
        <translation>Script&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>wt::SideColumn</name>
    <message>
        <source>Click an army, a place or a route. Drag an army to a place to march it there.</source>
        <translation>Cliquez sur une armée, un lieu ou une voie. Glissez une armée sur un lieu pour l’y faire marcher.</translation>
    </message>
</context>
<context>
    <name>wt::SiegePanel</name>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Réserves</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>Bombard</source>
        <translation>Bombarder</translation>
    </message>
    <message>
        <source>Bombard each week</source>
        <translation>Bombarder chaque semaine</translation>
    </message>
    <message>
        <source>Once a week, to bring the walls down. Otherwise the besiegers only blockade.</source>
        <translation>Une fois par semaine, pour abattre les murs. Sinon, les assiégeants s’en tiennent au blocus.</translation>
    </message>
    <message>
        <source>Parley…</source>
        <translation>Parlementer…</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Lever</translation>
    </message>
    <message>
        <source>Garrison repairs</source>
        <translation>La garnison répare</translation>
    </message>
    <message>
        <source>The garrison repairs its walls each week</source>
        <translation>La garnison répare ses murs chaque semaine</translation>
    </message>
    <message>
        <source>Sally</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Yield…</source>
        <translation>Capituler…</translation>
    </message>
    <message>
        <source>Siege of %1</source>
        <translation>Siège de %1</translation>
    </message>
    <message>
        <source>day %1</source>
        <translation>jour %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Digging %1…</source>
        <translation>Travaux %1…</translation>
    </message>
    <message>
        <source>Lines %1…</source>
        <translation>Lignes %1…</translation>
    </message>
    <message>
        <source>Lines…</source>
        <translation>Lignes…</translation>
    </message>
    <message>
        <source>Assault…</source>
        <translation>Assaut…</translation>
    </message>
    <message>
        <source>Resume the assault</source>
        <translation>Reprendre l’assaut</translation>
    </message>
    <message>
        <source>Go to the battle</source>
        <translation>Voir la bataille</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>non comptées</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>gone</source>
        <translation>épuisées</translation>
    </message>
    <message>
        <source>%1; relief in %2</source>
        <translation>%1&#x202f;; secours dans %2</translation>
    </message>
    <message>
        <source>%1 arrives on %2.</source>
        <translation>%1 arrive le %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 arrives on %2, with %n day(s) of stores to spare.</source>
        <translation>
            <numerusform>%1 arrive le %2, avec encore %n jour de réserves.</numerusform>
            <numerusform>%1 arrive le %2, avec encore %n jours de réserves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 arrives on %2, %n day(s) after the stores run out.</source>
        <translation>
            <numerusform>%1 arrive le %2, %n jour après la fin des réserves.</numerusform>
            <numerusform>%1 arrive le %2, %n jours après la fin des réserves.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other army is on the way.</source>
        <translation>Aucune autre armée n’est en route.</translation>
    </message>
</context>
<context>
    <name>wt::TableTools</name>
    <message>
        <source>Override…</source>
        <translation>Imposer…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Scene…</source>
        <translation>Scène…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>Reinforcements…</source>
        <translation>Renforts…</translation>
    </message>
    <message>
        <source>An army leaves or changes sides…</source>
        <translation>Une armée part ou change de camp…</translation>
    </message>
    <message>
        <source>End the battle…</source>
        <translation>Terminer la bataille…</translation>
    </message>
    <message>
        <source>Change any number or state, with a reason for the log (%1)</source>
        <translation>Modifier un nombre ou un état, avec un motif pour le journal (%1)</translation>
    </message>
    <message>
        <source>Retake</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Go back to an earlier moment. The scripts, and all that was done outside this battle, stay.</source>
        <translation>Revenir à un moment antérieur. Les scripts, et tout ce qui a été fait hors de cette bataille, sont conservés.</translation>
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
        <translation>Chef</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Capacité</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Untrained, from</source>
        <translation>Sans formation, avec</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Sans formation</translation>
    </message>
    <message>
        <source>Root stat</source>
        <translation>Carac. racine</translation>
    </message>
    <message>
        <source>FoRKs</source>
        <translation>FoRKs</translation>
    </message>
    <message>
        <source>Helpers</source>
        <translation>Aides</translation>
    </message>
    <message>
        <source>Another helper</source>
        <translation>Une autre aide</translation>
    </message>
    <message>
        <source>That helper&apos;s exponent</source>
        <translation>L’exposant de cette aide</translation>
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
        <translation>Autres dés</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Quelqu’un d’autre</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>exponent</source>
        <translation>exposant</translation>
    </message>
    <message>
        <source>Deeds, to double the exponent</source>
        <translation>Deeds, pour doubler l’exposant</translation>
    </message>
    <message>
        <source>The test needs a leader and an ability.</source>
        <translation>Le test demande un chef et une capacité.</translation>
    </message>
</context>
<context>
    <name>wt::ThingList</name>
    <message>
        <source>Wounded</source>
        <translation>Blessé</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Caché</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 a gagné</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Sans vainqueur</translation>
    </message>
</context>
<context>
    <name>wt::TimeBar</name>
    <message>
        <source>Advance</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>See what the coming days bring, and let them pass</source>
        <translation>Voir ce qu’apportent les jours à venir, et les laisser passer</translation>
    </message>
    <message>
        <source>It is winter</source>
        <translation>C’est l’hiver</translation>
    </message>
    <message>
        <source>Decide (%1)</source>
        <translation>Décider (%1)</translation>
    </message>
</context>
<context>
    <name>wt::TimelinePage</name>
    <message>
        <source>Find in the entries</source>
        <translation>Chercher dans les entrées</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Chronique</translation>
    </message>
    <message>
        <source>New entry…</source>
        <translation>Nouvelle entrée…</translation>
    </message>
    <message>
        <source>Mark a game night</source>
        <translation>Marquer une séance</translation>
    </message>
    <message>
        <source>Mark it as the evening starts. The next recap begins there.</source>
        <translation>Marquez-la en début de soirée. Le prochain résumé commence là.</translation>
    </message>
    <message>
        <source>Previously…</source>
        <translation>Précédemment…</translation>
    </message>
    <message>
        <source>Write an entry…</source>
        <translation>Écrire une entrée…</translation>
    </message>
    <message>
        <source>Nothing to tell</source>
        <translation>Rien à raconter</translation>
    </message>
    <message>
        <source>Marches, sieges and battles write themselves here. Loosen the filters, or write an entry of your own.</source>
        <translation>Marches, sièges et batailles s’inscrivent ici d’eux-mêmes. Élargissez les filtres, ou écrivez votre propre entrée.</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d MMMM yyyy</translation>
    </message>
</context>
<context>
    <name>wt::TimelinePainter</name>
    <message>
        <source>today</source>
        <translation>aujourd’hui</translation>
    </message>
    <message numerus="yes">
        <source>in %n day(s)</source>
        <translation>
            <numerusform>dans %n jour</numerusform>
            <numerusform>dans %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>year %1</source>
        <translation>an %1</translation>
    </message>
    <message>
        <source>GM only</source>
        <translation>MJ seul</translation>
    </message>
</context>
<context>
    <name>wt::TopBar</name>
    <message>
        <source>Views</source>
        <translation>Vues</translation>
    </message>
</context>
<context>
    <name>wt::TradeGrid</name>
    <message>
        <source>What each card deals and takes</source>
        <translation>Ce que chaque carte inflige et subit</translation>
    </message>
    <message>
        <source>%1 against %2 deals %3 and takes %4, on average.</source>
        <translation>%1 contre %2 inflige %3 et subit %4, en moyenne.</translation>
    </message>
    <message>
        <source>deals / takes</source>
        <translation>inflige / subit</translation>
    </message>
</context>
<context>
    <name>wt::TroubleBar</name>
    <message>
        <source>Play in one place at a time, or in a copy.</source>
        <translation>Jouez à un seul endroit à la fois, ou dans une copie.</translation>
    </message>
    <message>
        <source>Your changes are still saved in the campaign itself.</source>
        <translation>Vos modifications sont toujours enregistrées dans la campagne elle-même.</translation>
    </message>
    <message>
        <source>Undo may put it right. If not, restore a backup.</source>
        <translation>Annuler peut y remédier. Sinon, restaurez une sauvegarde.</translation>
    </message>
    <message>
        <source>If it then lacks something of yours, look in the backups.</source>
        <translation>S’il y manque alors quelque chose, cherchez dans les sauvegardes.</translation>
    </message>
    <message>
        <source>Restore a backup to go on.</source>
        <translation>Restaurez une sauvegarde pour continuer.</translation>
    </message>
    <message>
        <source>All that you see is safe so far. Save a copy elsewhere, and go on in that.</source>
        <translation>Tout ce que vous voyez est intact pour l’instant. Enregistrez une copie ailleurs, et continuez dans celle-ci.</translation>
    </message>
    <message>
        <source>Open again</source>
        <translation>Rouvrir</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Sauvegardes…</translation>
    </message>
    <message>
        <source>Go on here</source>
        <translation>Continuer ici</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>wt::UnitCard</name>
    <message>
        <source>Name of the unit</source>
        <translation>Nom de l’unité</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Valides</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Blessés</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Vision</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>Monstres</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Heavy arms count for more than their heads.</source>
        <translation>Les armes lourdes comptent pour plus que leur effectif.</translation>
    </message>
    <message>
        <source>%1, by head count</source>
        <translation>%1, selon l’effectif</translation>
    </message>
    <message>
        <source>%1, size %2</source>
        <translation>%1, taille %2</translation>
    </message>
    <message>
        <source>Count as %1</source>
        <translation>Compter comme %1</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>No training</source>
        <translation>Sans entraînement</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Autre…</translation>
    </message>
    <message>
        <source>Another training</source>
        <translation>Un autre entraînement</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>It will be offered for every unit of this campaign.</source>
        <translation>Il sera proposé pour toutes les unités de cette campagne.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>The training needs a name.</source>
        <translation>Il faut un nom à l’entraînement.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Write notes</source>
        <translation>Écrire des notes</translation>
    </message>
    <message>
        <source>Move to another army…</source>
        <translation>Transférer à une autre armée…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Transférer %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Transférer</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Vers</translation>
    </message>
    <message>
        <source>Choose an army</source>
        <translation>Choisissez une armée</translation>
    </message>
    <message>
        <source>Choose the army that takes the unit.</source>
        <translation>Choisissez l’armée qui reçoit l’unité.</translation>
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
        <translation>Menez les guerres de votre campagne. Chaque modification est enregistrée aussitôt, et peut toujours être annulée.</translation>
    </message>
</context>
<context>
    <name>wt::battalion::FieldView</name>
    <message>
        <source>The field. Space chooses a battalion, and the arrows move it</source>
        <translation>Le terrain. Espace choisit un bataillon, et les flèches le déplacent</translation>
    </message>
</context>
<context>
    <name>wt::company::CompanyScreen</name>
    <message>
        <source>The ground</source>
        <translation>Le terrain</translation>
    </message>
    <message>
        <source>The company in view</source>
        <translation>La compagnie affichée</translation>
    </message>
    <message>
        <source>Hand over…</source>
        <translation>Passer la main…</translation>
    </message>
    <message>
        <source>Advice…</source>
        <translation>Conseil…</translation>
    </message>
    <message>
        <source>Let a player script this side on your laptop, with all else behind a curtain.</source>
        <translation>Laissez un joueur scripter ce camp sur votre ordinateur, tout le reste étant derrière un rideau.</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Script %1 first</source>
        <translation>Scripter d’abord %1</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>Déverrouiller %1</translation>
    </message>
    <message>
        <source>A start of %1, less %2 lost, and %3 from its position</source>
        <translation>%1 au départ, moins %2 de pertes, et %3 pour sa position</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Its winner has +2 disposition, and says whether there is a battle.</source>
        <translation>Son vainqueur a +2 en disposition, et dit s’il y a bataille.</translation>
    </message>
    <message>
        <source>Make contact</source>
        <translation>Prendre contact</translation>
    </message>
    <message>
        <source>Disposition</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Muster</source>
        <translation>Rassemblement</translation>
    </message>
    <message>
        <source>Exchange %1</source>
        <translation>Échange %1</translation>
    </message>
    <message>
        <source>Wait until the scripts on paper are written.</source>
        <translation>Attendez que les scripts sur papier soient écrits.</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>%1 scripts exchange %2</source>
        <translation>%1 scripte l’échange %2</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrouiller</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Spend the successes</source>
        <translation>Dépenser les succès</translation>
    </message>
    <message>
        <source>What is left over is lost.</source>
        <translation>Ce qui reste est perdu.</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Acheter</translation>
    </message>
    <message>
        <source>A scene</source>
        <translation>Une scène</translation>
    </message>
    <message>
        <source>The battle waits while you play the special action, or the Fight.</source>
        <translation>La bataille attend pendant que vous jouez l’action spéciale, ou le corps à corps (Fight).</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Fatigue</translation>
    </message>
    <message>
        <source>Forte at Ob 1, +2 for each Charge and +1 for each Skirmish.</source>
        <translation>Forte à Ob 1, +2 par Charge et +1 par Escarmouche.</translation>
    </message>
    <message>
        <source>Drag a card to each volley. Keys: 1–8 place a card · ← → move · Shift+← → swap · Delete takes it back</source>
        <translation>Glissez une carte sur chaque volée. Touches&#xa0;: 1–8 poser · ← → se déplacer · Maj+← → permuter · Suppr reprendre</translation>
    </message>
    <message>
        <source>The computer is thinking…</source>
        <translation>L’ordinateur réfléchit…</translation>
    </message>
</context>
<context>
    <name>wt::engine::EngineTable</name>
    <message>
        <source>Defy a wound…</source>
        <translation>Braver une blessure…</translation>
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
        <translation>Composition de la réserve</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Hésitation</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Sans formation</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Deeds: reroll every failure</source>
        <translation>Deeds&#xa0;: relancer tous les échecs</translation>
    </message>
    <message>
        <source>Let the program roll this once.</source>
        <translation>Laisser le programme lancer cette fois.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Change the pool…</source>
        <translation>Modifier la réserve…</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The total, with what is added to the dice.</source>
        <translation>Le total, avec ce qui s’ajoute aux dés.</translation>
    </message>
    <message>
        <source>How many dice succeeded.</source>
        <translation>Le nombre de dés réussis.</translation>
    </message>
    <message>
        <source>These dice cannot score that.</source>
        <translation>Ces dés ne peuvent pas donner ce résultat.</translation>
    </message>
    <message>
        <source>Fate: reroll one failure</source>
        <translation>Fate&#xa0;: relancer un échec</translation>
    </message>
    <message>
        <source>Fate: open the 6s</source>
        <translation>Fate&#xa0;: ouvrir les 6</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1&#x202f;?</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Succès</translation>
    </message>
</context>
<context>
    <name>wt::engine::StepPanel</name>
    <message>
        <source>Roll the rest</source>
        <translation>Lancer le reste</translation>
    </message>
    <message>
        <source>The program makes every roll that is left in this step, for both sides.</source>
        <translation>Le programme fait tous les jets restants de cette étape, pour les deux camps.</translation>
    </message>
    <message>
        <source>%1 (Enter)</source>
        <translation>%1 (Entrée)</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
</context>
<context>
    <name>wt::help::HelpWindow</name>
    <message>
        <source>Manual or rules</source>
        <translation>Manuel ou règles</translation>
    </message>
    <message>
        <source>Search the manual and the rules</source>
        <translation>Chercher dans le manuel et les règles</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Retour</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>F1 turns between the manual and the rules.</source>
        <translation>F1 passe du manuel aux règles.</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>Le manuel est en anglais.</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Règles&#xa0;: %1</translation>
    </message>
    <message>
        <source>Manual: %1</source>
        <translation>Manuel&#xa0;: %1</translation>
    </message>
    <message>
        <source>No page has those words.</source>
        <translation>Aucune page ne contient ces mots.</translation>
    </message>
</context>
<context>
    <name>wt::paper::JobForm</name>
    <message>
        <source>One for each side. It never shows the enemy’s secrets.</source>
        <translation>Une par camp. Elle ne montre jamais les secrets de l’ennemi.</translation>
    </message>
    <message>
        <source>Nine a page, at the size of playing cards. Print a set of actions for each side.</source>
        <translation>Neuf par page, au format des cartes à jouer. Imprimez un jeu d’actions par camp.</translation>
    </message>
    <message>
        <source>Units, leaders, wounds and supplies, and a grid for real dice.</source>
        <translation>Unités, chefs, blessures et vivres, et une grille pour de vrais dés.</translation>
    </message>
    <message>
        <source>The whole system on one leaf, with this campaign’s tables and house rules.</source>
        <translation>Tout le système sur une feuille, avec les tables et les règles maison de cette campagne.</translation>
    </message>
    <message>
        <source>The muster, every volley, the outcome and the log.</source>
        <translation>Le rassemblement, chaque volée, l’issue et le journal.</translation>
    </message>
    <message>
        <source>The whole map on one page.</source>
        <translation>Toute la carte sur une page.</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Vierge</translation>
    </message>
    <message>
        <source>The actions</source>
        <translation>Les actions</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Quoi imprimer</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>With backs</source>
        <translation>Avec les dos</translation>
    </message>
    <message>
        <source>Open a campaign to print this.</source>
        <translation>Ouvrez une campagne pour imprimer ceci.</translation>
    </message>
    <message>
        <source>The GM, secrets and all</source>
        <translation>Le MJ, secrets compris</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Les joueurs</translation>
    </message>
    <message>
        <source>Reading the map’s picture…</source>
        <translation>Lecture de l’image de la carte…</translation>
    </message>
</context>
<context>
    <name>wt::phased::ArmyPanel</name>
    <message>
        <source>Damage track</source>
        <translation>Jauge de dégâts</translation>
    </message>
    <message>
        <source>Its figures now</source>
        <translation>Ses valeurs actuelles</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>Damage taken, against its Health.</source>
        <translation>Dégâts subis, par rapport à sa Santé.</translation>
    </message>
    <message>
        <source>%1 × attack %2</source>
        <translation>%1 × attaque %2</translation>
    </message>
    <message>
        <source>Damage %1</source>
        <translation>Dégâts %1</translation>
    </message>
    <message>
        <source>CD %1</source>
        <translation>DC %1</translation>
    </message>
    <message>
        <source>AR %1</source>
        <translation>VA %1</translation>
    </message>
    <message>
        <source>Morale %1 at TN %2</source>
        <translation>Moral %1 à Diff. %2</translation>
    </message>
    <message>
        <source>Morale %1</source>
        <translation>Moral %1</translation>
    </message>
    <message>
        <source>%1: %2 damage</source>
        <translation>%1&#xa0;: %2 de dégâts</translation>
    </message>
    <message>
        <source>The horse: %1 damage</source>
        <translation>Le cheval&#xa0;: %1 de dégâts</translation>
    </message>
    <message>
        <source>damage of %1</source>
        <translation>dégâts sur %1</translation>
    </message>
</context>
<context>
    <name>wt::pitched::ClashPage</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Type the card&apos;s number, change the leader and troops if need be, and press Enter.</source>
        <translation>Tapez le numéro de la carte, changez au besoin le chef et les troupes, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Roll (Enter)</source>
        <translation>Lancer (Entrée)</translation>
    </message>
    <message>
        <source>Resolve (Enter)</source>
        <translation>Résoudre (Entrée)</translation>
    </message>
</context>
<context>
    <name>wt::pitched::IntervalPage</name>
    <message>
        <source>Scene…</source>
        <translation>Scène…</translation>
    </message>
    <message>
        <source>End the battle…</source>
        <translation>Terminer la bataille…</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>Déverrouiller %1</translation>
    </message>
    <message>
        <source>Reveal volley %1 (Enter)</source>
        <translation>Révéler la volée %1 (Entrée)</translation>
    </message>
    <message>
        <source>Script exchange %1 (Enter)</source>
        <translation>Scripter l’échange %1 (Entrée)</translation>
    </message>
    <message>
        <source>Exchange %1 is ready</source>
        <translation>L’échange %1 est prêt</translation>
    </message>
    <message>
        <source>%1 scripts on paper</source>
        <translation>%1 scripte sur papier</translation>
    </message>
    <message>
        <source>It stands at %1 of %2.</source>
        <translation>Ce camp est à %1 sur %2.</translation>
    </message>
    <message>
        <source>%1 loses %2</source>
        <translation>%1 perd %2</translation>
    </message>
    <message>
        <source>%1 regains %2</source>
        <translation>%1 regagne %2</translation>
    </message>
    <message>
        <source>%1 loses nothing</source>
        <translation>%1 ne perd rien</translation>
    </message>
    <message>
        <source>Enter the spell&apos;s effect…</source>
        <translation>Saisir l’effet du sort…</translation>
    </message>
    <message>
        <source>Enter a mishap…</source>
        <translation>Saisir un incident…</translation>
    </message>
    <message>
        <source>Heal a light wound…</source>
        <translation>Guérir une blessure légère…</translation>
    </message>
    <message>
        <source>Shrug off a wound…</source>
        <translation>Ignorer une blessure…</translation>
    </message>
    <message>
        <source>Spell or prayer…</source>
        <translation>Sort ou prière…</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <translation>%1&#xa0;: prêt</translation>
    </message>
</context>
<context>
    <name>wt::pitched::MusterColumn</name>
    <message>
        <source>Starting disposition, part by part</source>
        <translation>Disposition de départ, en détail</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intention</translation>
    </message>
    <message>
        <source>Stakes</source>
        <translation>Enjeu</translation>
    </message>
    <message>
        <source>What is at stake?</source>
        <translation>Quel est l’enjeu&#x202f;?</translation>
    </message>
    <message>
        <source>Fortification held</source>
        <translation>Fortification tenue</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The objective</source>
        <translation>L’objectif</translation>
    </message>
    <message>
        <source>The walls are the enemy&apos;s objective</source>
        <translation>Les murs sont l’objectif de l’ennemi</translation>
    </message>
    <message>
        <source>If the walls are what the enemy came for, a Retreat concedes the battle.</source>
        <translation>Si l’ennemi est venu pour les murs, une Retraite vaut capitulation.</translation>
    </message>
    <message>
        <source>+ Provisions</source>
        <translation>+ Provisions</translation>
    </message>
    <message>
        <source>+ Works</source>
        <translation>+ Ouvrages</translation>
    </message>
    <message>
        <source>+ Extra</source>
        <translation>+ Extra</translation>
    </message>
    <message>
        <source>A speech, a feast or a spell.</source>
        <translation>Un discours, un festin ou un sort.</translation>
    </message>
    <message>
        <source>Adjustment</source>
        <translation>Ajustement</translation>
    </message>
    <message>
        <source>Reason for the adjustment</source>
        <translation>Motif de l’ajustement</translation>
    </message>
    <message>
        <source>The reason, for the log</source>
        <translation>Le motif, pour le journal</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>Ajuster</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>These are the place&apos;s own walls. Change them in Armies.</source>
        <translation>Ce sont les murs du lieu lui-même. Modifiez-les dans Armées.</translation>
    </message>
</context>
<context>
    <name>wt::pitched::MusterPage</name>
    <message>
        <source>Kind of battle</source>
        <translation>Type de bataille</translation>
    </message>
    <message>
        <source>Length of a volley</source>
        <translation>Durée d’une volée</translation>
    </message>
    <message>
        <source>First phase</source>
        <translation>Première phase</translation>
    </message>
    <message>
        <source>Days in a volley</source>
        <translation>Jours par volée</translation>
    </message>
    <message>
        <source>Parley…</source>
        <translation>Parlementer…</translation>
    </message>
    <message>
        <source>Peace or refusal…</source>
        <translation>Paix ou refus…</translation>
    </message>
    <message>
        <source>Each volley takes</source>
        <translation>Chaque volée dure</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>Type each roll&apos;s successes, or let the program roll.</source>
        <translation>Saisissez les succès de chaque jet, ou laissez le programme lancer.</translation>
    </message>
    <message>
        <source>Roll (Enter)</source>
        <translation>Lancer (Entrée)</translation>
    </message>
    <message>
        <source>To battle (Enter)</source>
        <translation>Au combat (Entrée)</translation>
    </message>
</context>
<context>
    <name>wt::pitched::OrderPanel</name>
    <message>
        <source>FoRKs, help, artha…</source>
        <translation>FoRKs, aide, artha…</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Chef</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Capacité</translation>
    </message>
    <message>
        <source>The pool, term by term</source>
        <translation>La réserve, en détail</translation>
    </message>
    <message>
        <source>Type 1–8</source>
        <translation>Tapez 1–8</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Steel</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>Troops: %1</source>
        <translation>Troupes&#xa0;: %1</translation>
    </message>
    <message>
        <source>In defence</source>
        <translation>En défense</translation>
    </message>
    <message>
        <source>Wall dice</source>
        <translation>Dés des murs</translation>
    </message>
    <message>
        <source>Ob</source>
        <translation>Ob</translation>
    </message>
    <message>
        <source>What did %1 script?</source>
        <translation>Qu’a scripté %1&#x202f;?</translation>
    </message>
    <message>
        <source>%1 hesitates</source>
        <translation>%1 hésite</translation>
    </message>
    <message>
        <source>%1 rolls last</source>
        <translation>%1 lance en dernier</translation>
    </message>
    <message>
        <source>%1 does not roll</source>
        <translation>%1 ne lance pas</translation>
    </message>
    <message>
        <source>%1 rolls</source>
        <translation>%1 lance</translation>
    </message>
    <message>
        <source>Attack %1D, defence %2</source>
        <translation>Attaque %1D, défense %2</translation>
    </message>
    <message>
        <source>%1 tests Steel, %2</source>
        <translation>%1 teste Steel, %2</translation>
    </message>
    <message>
        <source>%1 rolls %2</source>
        <translation>%1 lance %2</translation>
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
        <translation>Blessures, sorts et prières…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Volley %1: %2 against %3</source>
        <translation>Volée %1&#xa0;: %2 contre %3</translation>
    </message>
    <message>
        <source>The muster</source>
        <translation>Le rassemblement</translation>
    </message>
</context>
<context>
    <name>wt::pitched::RollRow</name>
    <message>
        <source>Wall 1s</source>
        <translation>1 des murs</translation>
    </message>
    <message>
        <source>1s on the wall dice</source>
        <translation>Les 1 aux dés des murs</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Artha</source>
        <translation>Artha</translation>
    </message>
    <message>
        <source>Deeds: reroll every failure</source>
        <translation>Deeds&#xa0;: relancer tous les échecs</translation>
    </message>
    <message>
        <source>Hesitation</source>
        <translation>Hésitation</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Sans formation</translation>
    </message>
    <message>
        <source>Let the program roll this once.</source>
        <translation>Laisser le programme lancer cette fois.</translation>
    </message>
    <message>
        <source>Spend artha on this roll. For dice at the table it is only logged: type the new successes.</source>
        <translation>Dépenser de l’artha sur ce jet. Avec des dés lancés à la table, c’est seulement consigné&#xa0;: saisissez les nouveaux succès.</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1&#xa0;: %2, %3</translation>
    </message>
    <message>
        <source>More than the dice. Was Fate spent?</source>
        <translation>Plus que de dés. Du Fate a-t-il été dépensé&#x202f;?</translation>
    </message>
    <message>
        <source>Fate: reroll one failure</source>
        <translation>Fate&#xa0;: relancer un échec</translation>
    </message>
    <message>
        <source>Fate: open the 6s</source>
        <translation>Fate&#xa0;: ouvrir les 6</translation>
    </message>
    <message>
        <source>What is %1&apos;s %2?</source>
        <translation>Combien %1 a en %2&#x202f;?</translation>
    </message>
    <message>
        <source>Help, Persona and Deeds dice…</source>
        <translation>Aide, dés de Persona et de Deeds…</translation>
    </message>
</context>
<context>
    <name>wt::pitched::ScriptPage</name>
    <message>
        <source>Lock the script (Enter)</source>
        <translation>Verrouiller (Entrée)</translation>
    </message>
    <message>
        <source>Advice…</source>
        <translation>Conseil…</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Chefs</translation>
    </message>
    <message>
        <source>Hand over…</source>
        <translation>Passer la main…</translation>
    </message>
    <message>
        <source>Let a player script this side on your laptop, with all else behind a curtain.</source>
        <translation>Laissez un joueur scripter ce camp sur votre ordinateur, tout le reste étant derrière un rideau.</translation>
    </message>
    <message>
        <source>What each card can expect to deal and to take against each of the enemy&apos;s.</source>
        <translation>Ce que chaque carte peut s’attendre à infliger et à subir contre chacune de celles de l’ennemi.</translation>
    </message>
    <message>
        <source>Ask the council for a few scripts, and its reasons.</source>
        <translation>Demander au conseil quelques scripts, et ses raisons.</translation>
    </message>
    <message>
        <source>%1 scripts exchange %2</source>
        <translation>%1 scripte l’échange %2</translation>
    </message>
    <message>
        <source>Script %1 first</source>
        <translation>Scripter d’abord %1</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>Déverrouiller %1</translation>
    </message>
    <message>
        <source>Put a card on that volley first, and then its leader.</source>
        <translation>Posez d’abord une carte sur cette volée, puis son chef.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Volley %1: your card down the side, theirs along the top.</source>
        <translation>Volée %1&#xa0;: votre carte en ligne, la leur en colonne.</translation>
    </message>
    <message>
        <source>You are outmatched: Retreat with the whole army.</source>
        <translation>Vous êtes surclassé&#xa0;: battez en Retraite avec toute l’armée.</translation>
    </message>
    <message>
        <source>Retreat with only part of the army, so that the battle goes on.</source>
        <translation>Battez en Retraite avec une partie de l’armée seulement, pour que la bataille continue.</translation>
    </message>
    <message>
        <source>Drag a card to each volley, and a leader onto the card. The best leader is suggested.</source>
        <translation>Glissez une carte sur chaque volée, et un chef sur la carte. Le meilleur chef est suggéré.</translation>
    </message>
    <message>
        <source>Keys: 1–8 place a card · ↑ ↓ change its leader · ← → move · Shift+← → swap · Delete takes it back</source>
        <translation>Touches&#xa0;: 1–8 poser · ↑ ↓ changer de chef · ← → se déplacer · Maj+← → permuter · Suppr reprendre</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1&#xa0;: %2 %3</translation>
    </message>
    <message>
        <source>Unit bonus: %1 · Tests %2</source>
        <translation>Bonus d’unité&#xa0;: %1 · Teste %2</translation>
    </message>
</context>
<context>
    <name>wt::pitched::SidePanel</name>
    <message>
        <source>Disposition: a start of %1, less %2 lost</source>
        <translation>Disposition&#xa0;: %1 au départ, moins %2 de pertes</translation>
    </message>
</context>
<context>
    <name>wt::pitched::SpoilsPage</name>
    <message>
        <source>At stake: %1</source>
        <translation>Enjeu&#xa0;: %1</translation>
    </message>
    <message>
        <source>A winner who leaves the field takes no spoils.</source>
        <translation>Un vainqueur qui quitte le terrain ne prend aucun butin.</translation>
    </message>
    <message>
        <source>There are no spoils.</source>
        <translation>Il n’y a pas de butin.</translation>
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
        <translation>Provisions</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>Ouvrages</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>Strength to build</source>
        <translation>Force à construire</translation>
    </message>
    <message>
        <source>Size to provision</source>
        <translation>Taille à approvisionner</translation>
    </message>
    <message>
        <source>What is tried</source>
        <translation>Tentative</translation>
    </message>
    <message>
        <source>A speech, a feast, a spell</source>
        <translation>Un discours, un festin, un sort</translation>
    </message>
    <message>
        <source>Ob</source>
        <translation>Ob</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Click for another leader or ability, FoRKs, help and artha.</source>
        <translation>Cliquez pour changer de chef ou de capacité, ou ajouter FoRKs, aide et artha.</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>+%1 at Ob %2: %3</source>
        <translation>+%1 à Ob %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 · %2, the best bet</source>
        <translation>%1 · %2, le meilleur choix</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
</TS>
