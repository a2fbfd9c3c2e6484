#include "core/base/text.h"
#include "core/rules/common/test.h"
#include "core/rules/common/troops.h"

#include <QTest>

using namespace wt;
using namespace wt::bw;

class DiceTest : public QObject {
    Q_OBJECT

private slots:
    void theGeneratorIsSplitMix64()
    {
        Generator generator(0);
        QCOMPARE(generator.next(), 0xe220a8397b1dcdafU);
        QCOMPARE(generator.next(), 0x6e789e6aa1b965f4U);
    }

    void shadesAndOpenDiceScoreAsTheyShould()
    {
        for (const auto& [shade, open, mean] : {std::tuple(Shade::Black, false, 5.0),
                                                {Shade::Grey, false, 6.667},
                                                {Shade::White, false, 8.333},
                                                {Shade::Black, true, 6.0}}) {
            Generator generator(7);
            double sum = 0;
            double ones = 0;
            for (int i = 0; i < 20'000; ++i) {
                const Throw thrown = roll({10, shade, open, 3}, generator);
                sum += *thrown.successes;
                ones += thrown.ones;
            }
            QVERIFY(std::abs(sum / 20'000 - mean) < 0.05);
            QVERIFY(std::abs(ones / 20'000 - 0.5) < 0.02);
        }
    }

    void fateAndDeedsNeverLoseASuccess()
    {
        for (int seed = 0; seed < 300; ++seed) {
            Generator generator(seed);
            const Pool pool{6, Shade::Black, seed % 2 == 0};
            const Throw first = roll(pool, generator);
            Throw fated = first;
            spendFate(pool, fated, generator);
            const std::vector<int>& faces = fated.details.faces;
            QCOMPARE(std::ssize(faces), 6 + std::ranges::count(faces, 6));
            int changed = 0;
            for (std::size_t i = 0; i < first.details.faces.size(); ++i)
                changed += faces[i] != first.details.faces[i] ? 1 : 0;
            QVERIFY(changed <= (pool.open ? 1 : 0));

            Throw rerolled = first;
            rerollFailures(pool, rerolled, generator);
            QVERIFY(fated.successes >= first.successes && rerolled.successes >= first.successes);
        }
    }

    void bonusDiceFollowTheExponents()
    {
        const Abilities known{
            {"Command", {Shade::Grey, 5}}, {"Will", {Shade::Grey, 5}}, {"Perception", {Shade::Black, 4}}};
        const Test test{.ability = "command",
                        .forks = {{"a", 6}, {"b", 7}},
                        .helpers = {{"c", 4}, {"d", 5}},
                        .persona = 3,
                        .deeds = 1};
        QCOMPARE(ownDice(skillFor(test, known), {.counts = {0, 1}}).total(), 4 + 3 + 3 + 3 + 4);
        QVERIFY((known.find(rootOf("Tactics")) == Rating{Shade::Black, 4}));
        QVERIFY(skillFor({.ability = "Steel"}, known).rating.open);
        QVERIFY(!skillFor({.ability = "Circles", .untrained = true}, known).untrained);
        QCOMPARE(hesitationOf({}, known), 5);
    }

    void woundsAddUp()
    {
        QCOMPARE(Wounds{.counts = {3}}.obPenalty(), 0);
        QCOMPARE(Wounds{.counts = {4}}.obPenalty(), 1);
        QCOMPARE((Wounds{.counts = {4, 1, 1, 1, 1}}.diceLost(30)), 11);
        QCOMPARE((Wounds{.counts = {0, 0, 0, 0, 1}}.diceLost(3)), 3);
        QCOMPARE((Wounds{.counts = {0, 0, 0, 0, 0, 1}}.diceLost(9)), 9);
        QVERIFY(isIncapacitated({{"Will", {.exponent = 2}}}, {.counts = {0, 0, 1}}));
        QCOMPARE(recoveryDays(Severity::Mortal), 16 * 7);
    }

    void testsEarnedHaveTheirDifficulty()
    {
        for (const auto& [dice, routine] : {std::pair(2, 1), {3, 2}, {4, 2}, {6, 4}, {7, 4}, {10, 7}}) {
            QCOMPARE(difficultyOf(dice, routine), Difficulty::Routine);
            QCOMPARE(difficultyOf(dice, routine + 1), Difficulty::Difficult);
            QCOMPARE(difficultyOf(dice, dice), Difficulty::Difficult);
            QCOMPARE(difficultyOf(dice, dice + 1), Difficulty::Challenging);
        }
    }

    void sizesComeFromHeadsOrByHand()
    {
        const auto sizeOf = [](std::initializer_list<std::array<int, 3>> parts) {
            SizeTally tally(standardSizes());
            for (const auto& [fielded, soldiers, byHand] : parts)
                tally.add(fielded, soldiers, byHand);
            return tally.size();
        };
        QCOMPARE(sizeOf({{2, 2, 0}}), 1);
        QCOMPARE(sizeOf({{299, 299, 0}}), 5);
        QCOMPARE(sizeOf({{299, 299, 0}, {1, 1, 0}}), 6);
        QCOMPARE(sizeOf({{50, 50, 5}, {5, 5, 0}}), 5);
        QCOMPARE(sizeOf({{49, 50, 5}}), 4);
        QCOMPARE(sizeOf({{500, 900, 2}}), 2);
        QCOMPARE(suggestedSize(standardSizes(), Arm::Cavalry, 5), 3);
        QCOMPARE(suggestedSize(standardSizes(), Arm::Vehicles, 1000), 8);
    }

    void readsWhatPeopleType()
    {
        QVERIFY((parseRating(" g 5 !") == Rating{Shade::Grey, 5, true}));
        for (const char* bad : {"", "B", "X4", "B-1", "B4.5", "B31"})
            QVERIFY2(!parseRating(bad), bad);
        for (const char* spelling : {"1200", "1,200", "1.200", "1 200", " +1'200 ", "1200.0"})
            QCOMPARE(parseWholeNumber(spelling), 1200);
        for (const char* bad : {"1.5", "12,34", "1,200.300", "many", ""})
            QVERIFY2(!parseWholeNumber(bad), bad);
    }
};

QTEST_GUILESS_MAIN(DiceTest)
#include "dice_test.moc"
