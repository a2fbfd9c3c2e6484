#pragma once

namespace wt {

/// Every number in the rules of the campaign. Shares are parts of 1. `allRules` describes each for the GM.
struct WarRules {
    bool strangersAtWar = true;    ///< Otherwise factions are neutral until the GM says.
    bool offScreenBattles = false; ///< Meetings between the GM's own factions fight themselves.
    int week = 7;
    int unknownDice = 4; ///< For a routine test of an ability that nobody has entered.
    int unknownHesitation = 6;

    double mountedPace = 0.75;
    double trainPace = 1.5;
    double largePace = 1.5;
    int largeSize = 9;
    double winterPace = 1.5;
    double forcedPace = 0.75;
    int forcedDays = 3;
    int forcedPenalty = 1;
    double trailFactor = 1.5; ///< Of the days suggested for a new route.
    double seaFactor = 0.5;

    bool supply = true;
    int carriedDays = 28;
    int supplyLineDays = 14;
    int forageOb = 2;
    int winterForageOb = 4;
    int forageDice = 4;
    double hungerLoss = 0.05;
    int hungerPenalty = 1;

    int storesDays = 84;
    int storesRegained = 1;
    int wallMendingDays = 30;
    bool disease = true;
    double besiegerDisease = 0.02;
    double garrisonDisease = 0.01;
    double bombardOb = 0.5; ///< For each point of the wall's strength.
    int bombardDamage = 1;
    int mostRepairOb = 5;
    int mostLines = 5;
    int assaultVolleyDays = 7;

    bool casualties = true;
    double driveOffWinner = 0.2;
    double driveOffLoser = 0.3;
    double captureWinner = 0.3;
    double captureLoser = 0.5;
    double killWinner = 1;
    double killDead = 0.75;
    double totalVictory = 0.05;
    double pyrrhicVictory = 0.3;
    double defeat = 0.5;
    double rout = 0.75;
    double deadOfHurt = 0.25;

    int recoveryWeeks = 4;
    double woundedStep = 0.1;
    int woundedPenalty = 1;
    int superficialDays = 1;
    int lightDays = 1;
    int midiDays = 14;
    int severeDays = 28;
    int traumaticDays = 56;
    int mortalDays = 112;

    bool operator==(const WarRules&) const = default;
};

} // namespace wt
