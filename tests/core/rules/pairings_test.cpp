#include "core/systems/pitched/words.h"
#include "tests/support/bout.h"

#include <QTest>

using namespace wt;
using namespace wt::pitched;
using wt::test::Bout;

namespace {

/// What Red's action does to Blue, worked out on paper from the rules. Rows are Red's action and columns Blue's.
///
/// Red scores 6 (a Counterattack 6 and 5) and Blue 3 (3 and 2). A forced Steel test scores 5 for Red's Coerce, against
/// Hesitation 5 plus the margin. Each cell is Red's rolls, then the disposition that Red and Blue are left with from
/// 18 and 18 of 20, then what they carry: "d" for dice and "o" for Ob. "!" is an escape.
// clang-format off
constexpr std::array<std::array<const char*, 9>, 9> expected{{
    // Attack        Flank          Retreat        Defend            Counter          Feint            Coerce             Ritual          Hesitate
    {"t 15 12 - -", "t 15 12 - -", "t 18 15 - -", "t 18 15 1d -", "t 15 14 - -", "t 18 12 - -", "t 18 12 1d -", "t 18 13 - 1d", "t 18 12 - -"},
    {"t 15 12 - -", "t 15 12 - -", "t 18 12 - -", "t 18 12 1d -", "t 15 14 - -", "t 18 12 - -", "t 18 12 1d -", "t 18 13 - 1d", "t 18 12 - -"},
    {"t 18 18 - - !", "- 15 18 - -", "- 18 18 - - !", "t 18 18 1d - !", "- 18 18 - -", "- 18 18 - -", "t 18 18 3d - !", "- 18 18 - 1d", "- 18 18 - - !"},
    {"t 18 18 - 2o", "t 18 18 - 2o", "t 18 18 - 2o", "- 18 18 - -", "t 18 18 - 2o", "t 18 18 - 2o", "t 18 18 3d 2o", "- 18 18 - 1d", "- 18 18 - -"},
    {"ad 18 12 - -", "ad 18 12 - -", "- 18 18 - -", "ad 18 12 1d -", "- 18 18 - -", "- 15 18 - -", "- 18 18 1d -", "- 18 18 - 1d", "a 18 13 - -"},
    {"- 15 18 - -", "- 15 18 - -", "- 18 18 - -", "t 18 15 1d -", "t 18 12 - -", "t 18 15 - -", "t 18 15 3d -", "t 18 13 - 1d", "t 18 13 - -"},
    {"t 15 15 - -", "t 15 15 - -", "t 18 14 - -", "t 18 14 1d -", "t 18 15 - -", "t 18 14 - -", "t 18 15 1d -", "t 18 15 - 1d", "t 18 15 - -"},
    {"t 19 18 1d -", "t 19 18 1d -", "t 20 18 1d -", "t 20 18 1d -", "t 20 18 1d -", "t 19 18 1d -", "t 20 18 2d -", "t 20 18 1d 1d", "t 20 18 1d -"},
    {"- 15 18 - -", "- 15 18 - -", "- 18 18 - - !", "- 18 18 - -", "- 16 18 - -", "- 16 18 - -", "- 18 18 1d -", "- 18 18 - 1d", "- 18 18 - -"},
}};
// clang-format on

QString carried(const SideState& side)
{
    const QString text = (side.carriedDice > 0 ? QString::number(side.carriedDice) + u'd' : QString()) +
                         (side.carriedOb > 0 ? QString::number(side.carriedOb) + u'o' : QString());
    return text.isEmpty() ? "-" : text;
}

/// `red` says which seat Red takes, since the rules must not favour either.
QString outcomeOf(Action own, Action enemy, int red)
{
    const int blue = enemyOf(red);
    Bout bout;
    Volley volley;
    for (const auto& [side, action, successes] : {std::tuple(red, own, 6), std::tuple(blue, enemy, 3)}) {
        bout.set(Target::Disposition, side, 18);
        bout.set(Target::Hesitates, side, action == Action::Hesitate ? 1 : 0);
        if (action != Action::Hesitate)
            volley[side] = Bout::order(action, successes, successes - 1);
    }
    bout.take(volley);
    const QString rolls = QString(bout.roll(red) ? "t" : "") + (bout.roll(red, Roll::Attack) ? "a" : "") +
                          (bout.roll(red, Roll::Defence) ? "d" : "");
    return QStringList{rolls.isEmpty() ? "-" : rolls, QString::number(bout.side(red).disposition),
                       QString::number(bout.side(blue).disposition), carried(bout.side(red)), carried(bout.side(blue))}
               .join(u' ') +
           (bout.fight().state().outcome ? " !" : "");
}

} // namespace

class PairingsTest : public QObject {
    Q_OBJECT

private slots:
    void everyPairing_data()
    {
        QTest::addColumn<int>("own");
        QTest::addColumn<int>("enemy");
        for (int own = 0; own < 9; ++own) {
            for (int enemy = 0; enemy < 9; ++enemy)
                QTest::addRow("%s against %s", qPrintable(nameOf(Action(own))), qPrintable(nameOf(Action(enemy))))
                    << own << enemy;
        }
    }

    void everyPairing()
    {
        QFETCH(int, own);
        QFETCH(int, enemy);
        for (const int seat : bothSides)
            QCOMPARE(outcomeOf(Action(own), Action(enemy), seat), expected.at(own).at(enemy));
    }
};

QTEST_GUILESS_MAIN(PairingsTest)
#include "pairings_test.moc"
