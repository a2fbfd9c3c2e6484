#include "core/base/text.h"
#include "core/dice/burning_wheel_odds.h"
#include "core/dice/fs3.h"
#include "core/dice/sifrp.h"
#include "core/rules/common/test.h"
#include "core/rules/common/troops.h"

#include <QTest>

#include <cmath>
#include <functional>

using namespace wt;
using namespace wt::bw;

namespace {

/// Whether 20,000 rolls put every score within five standard errors of its chance.
bool fallsAs(const Chances& chances, const std::function<int(Generator&)>& rollOnce)
{
    constexpr int rolls = 20'000;
    Generator generator(11);
    Chances seen(chances.least(), {0});
    for (int i = 0; i < rolls; ++i)
        seen.add(rollOnce(generator), 1.0 / rolls);
    for (int score = seen.least(); score <= std::max(seen.most(), chances.most()); ++score) {
        const double p = chances.chanceOf(score);
        if (std::abs(seen.chanceOf(score) - p) > 5 * std::sqrt(p * (1 - p) / rolls) + (p > 0 ? 1.5 / rolls : 0))
            return false;
    }
    return true;
}

} // namespace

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

    void spreadsAreExact()
    {
        QCOMPARE(spreadOf(Pool{4}).atLeast(3), 5.0 / 16);
        QCOMPARE(spreadOf(Pool{0}).chanceOf(0), 1.0);
        QCOMPARE(spreadOf(Pool{10, Shade::Black, true}).mean(), 6.0);
        QVERIFY(std::abs(spreadOf(Pool{3000, Shade::White, true}).mean() - 3000) < 1e-6);
        // icepool's figure, with sixes followed nine deep.
        QVERIFY(std::abs((spreadOf(Pool{12}) - spreadOf(Pool{9, Shade::Black, true})).atLeast(1) - 0.526057163) < 1e-7);
        QCOMPARE(fs3::spreadOf({2}).atLeast(1), 7.0 / 16);
        QCOMPARE(fs3::spreadOf({99, fs3::Edition::V33}).mean(), 7.5);
        QCOMPARE(sifrp::spreadOf({3, 1}).mean(), 15869.0 / 1296);
        QCOMPARE(sifrp::spreadOf({2, 0, 5, -3}).chanceOf(-3), 1.0);
    }

    void rollsAndDrawsFallAsTheSpreadsSay()
    {
        const auto both = [](const Spread& spread, const std::function<int(Generator&)>& rollOnce) {
            return fallsAs(spread, rollOnce) && fallsAs(spread, [&](Generator& g) { return spread.draw(g); });
        };
        for (const Pool pool : {Pool{1}, {7, Shade::Grey, true}, {12, Shade::White}})
            QVERIFY(both(spreadOf(pool), [&](Generator& g) { return *roll(pool, g).successes; }));
        for (const fs3::Pool pool : {fs3::Pool{-2}, {9}, {25, fs3::Edition::V33}})
            QVERIFY(both(spreadOf(pool), [&](Generator& g) { return scoreOf(pool, roll(pool, g)); }));
        for (const sifrp::Pool pool : {sifrp::Pool{4, 1, 0, 2}, {2, 5, 1, -1}})
            QVERIFY(both(spreadOf(pool), [&](Generator& g) { return scoreOf(pool, roll(pool, g)); }));

        const Pool walls{6, Shade::Black, true, 4};
        const auto pack = [](int successes, int ones) { return successes * 10 + ones; };
        const ScoreSpread scores(walls);
        const Chances joint = scores.packed().mapped(
            [&](int packed) { return pack(scores.unpacked(packed).successes, scores.unpacked(packed).ones); });
        QVERIFY(fallsAs(joint, [&](Generator& g) {
            const Throw thrown = roll(walls, g);
            return pack(*thrown.successes, thrown.ones);
        }));
        QVERIFY(fallsAs(joint, [&](Generator& g) {
            const Score score = ScoreSpread(walls).draw(g);
            return pack(score.successes, score.ones);
        }));
    }

    void fs3GradesFollowTheEdition()
    {
        for (const auto& [edition, grades, victories] :
             {std::tuple(fs3::Edition::V32, "012233444", "012233333"), {fs3::Edition::V33, "011223344", "012333333"}}) {
            for (int hits = 0; hits < 9; ++hits) {
                QCOMPARE(static_cast<int>(gradeOf(hits, edition)), grades[hits] - '0');
                QCOMPARE(static_cast<int>(victoryOf(-hits, edition)), victories[hits] - '0');
            }
        }
        QCOMPARE(fs3::scoreOf({4}, std::array{5, 6, 7, 8}), 2);
        QCOMPARE(fs3::scoreOf({4, fs3::Edition::V33}, std::array{5, 6, 7, 8}), 3);
    }

    void iceAndFireKeepsTheBest()
    {
        const sifrp::Pool pool = sifrp::parsePool("4d + 1b + 2").value();
        const std::array faces{1, 6, 3, 2, 5};
        QCOMPARE(toString(pool), "4D+1B+2");
        QCOMPARE(scoreOf(pool, faces), 18);
        QCOMPARE(scoreOf(pool.lessDice(), faces), 16);
        QCOMPARE(toString(pool.lessBonus(2)), "4D-1D+2");
        QVERIFY(sifrp::parsePool("4D+1B-2B+2") == pool.lessBonus(2) && sifrp::parsePool("3") == sifrp::Pool{3});
        QCOMPARE((sifrp::Pool{2, 5}.rolled()), 4);
        for (const char* bad : {"", "D", "0D", "2B", "31D", "4D+", "4D2", "4D+-1", "4D+1X", "4D+1000"})
            QVERIFY2(!sifrp::parsePool(bad), bad);
        for (const auto& [total, degrees] : {std::pair(8, 0), {9, 1}, {13, 1}, {14, 2}, {23, 3}, {24, 4}, {40, 4}})
            QCOMPARE(sifrp::degreesOf(total, 9), degrees);
        QVERIFY(sifrp::isCriticalFailure(4, 9) && !sifrp::isCriticalFailure(5, 9));
        QVERIFY(sifrp::assistanceOf(1) == 1 && sifrp::assistanceOf(5) == 2);
        QVERIFY(sifrp::damageDealt(4, 2, 5, 2) == 5 && sifrp::damageDealt(2, 1, 5) == 0);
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
