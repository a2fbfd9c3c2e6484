#include "core/base/files.h"
#include "core/campaign/map/map_edits.h"
#include "core/systems/battles.h"
#include "core/systems/pitched/house_rules.h"
#include "core/systems/pitched/play_aids.h"
#include "core/systems/pitched/umpire.h"
#include "core/systems/pitched/words.h"
#include "tests/gui/support/pdf.h"
#include "tests/support/random_battle.h"
#include "tests/support/scratch.h"
#include "tests/support/two_armies.h"
#include "tests/support/verify_has.h"
#include "ui/print/print_job.h"
#include "ui/widgets/theme.h"

#include <QBuffer>
#include <QProcess>

using namespace wt;
using namespace wt::paper;
using namespace wt::test;
using pitched::Action;

namespace {

constexpr std::array allKinds{Kind::Sheet, Kind::Cards, Kind::Army, Kind::Reference, Kind::Report, Kind::Map};

BattleId battleOf(const Campaign& campaign)
{
    return campaign.battles.begin()->id;
}

/// The players storm Karsk. One volley is fought, and two cards a side lie face down.
void addWar(Draft& draft)
{
    addStorming(draft);
    draft.editSettings().name = "The Salt War";
    draft.factions.edit(idOf<Faction>(draft, "Aldmark")).runByPlayers = true;
    draft.places.edit(idOf<Place>(draft, "Karsk")).position = Point{100, 100};
    draft.add(Place{.name = "Fifield", .position = Point{700, 300}});
    draft.battles.edit(battleOf(draft)).playersKnow = true;
    pitched::Umpire umpire(draft, battleOf(draft));
    umpire.editSetup([](pitched::Setup& setup) {
        for (pitched::Side& side : setup.sides)
            side.muster.strategy.thrown = {3};
    });
    umpire.resolve();
    for (const int side : {0, 1}) {
        for (int slot = 0; slot < 3; ++slot)
            umpire.setCard(side, slot, {slot == 0 ? Action::Attack : Action::Feint});
        umpire.lock(side);
    }
    umpire.reveal();
    for (const int side : {0, 1})
        umpire.editOrder(side, [&](pitched::Order& order) { order.rolled.test = {side == 0 ? 5 : 2}; });
    umpire.resolve();
}

} // namespace

class PaperTest : public QObject {
    Q_OBJECT

    /// WARTABLE_SHOTS keeps the files.
    Pdf save(const Booklet& booklet)
    {
        const QDir folder(qEnvironmentVariable("WARTABLE_SHOTS", m_folder.path()));
        const QString path = folder.filePath(QTest::currentTestFunction() + QString::number(++m_count) + ".pdf");
        writeFile(path, booklet.pdf());
        return Pdf(path);
    }

    Pdf print(const Job& job, Reader reader = Reader::Gm, QPageSize::PageSizeId size = QPageSize::A4)
    {
        return save(compose(job, Sources(m_document.get(), reader), QPageSize(size)));
    }

    const Campaign& campaign() const { return m_document->campaign(); }
    qint64 host() const { return m_host.value; }
    qint64 battle() const { return battleOf(campaign()).value; }

    QTemporaryDir m_folder;
    int m_count = 0;
    std::unique_ptr<ScratchCampaign> m_file;
    std::unique_ptr<Document> m_document;
    ArmyId m_host;

private slots:
    void init()
    {
        prepareTest();
        applyTheme(true);
        m_count = 0;
        m_document.reset();
        m_file = std::make_unique<ScratchCampaign>(addWar);
        m_document = std::make_unique<Document>(m_file->path());
        m_host = idOf<Army>(campaign(), "Host");
    }

    void everyKindFitsBothPapersInGreyAtNinePoints()
    {
        constexpr std::array pages{1, 3, 1, 2, 1, 1};
        for (const auto& [size, millimetres] :
             {std::pair(QPageSize::A4, QSize(210, 297)), {QPageSize::Letter, {216, 279}}}) {
            for (const Kind kind : allKinds) {
                const Pdf pdf = print({kind, kind == Kind::Army ? host() : 0}, Reader::Gm, size);
                const QByteArray what = nameOf(kind).toUtf8();
                QCOMPARE(pdf.pageSize(), kind == Kind::Map ? millimetres.transposed() : millimetres);
                QCOMPARE(pdf.pageCount(), pages[static_cast<std::size_t>(kind)]);
                QVERIFY2(pdf.smallestPoints() >= 9, what);
                QVERIFY2(pdf.wordsNearEdge(6) == 0, what);
                QVERIFY2(isGreyAndMostlyWhite(pdf.picture(1, 1)), what);
            }
        }
    }

    void theUsualPaperFollowsTheLocale()
    {
        for (const char* name : {"en_US", "fr_CA", "es_MX"})
            QCOMPARE(usualPaper(QLocale(QString(name))).id(), QPageSize::Letter);
        for (const char* name : {"en_GB", "de_DE", "zh_CN", "C"})
            QCOMPARE(usualPaper(QLocale(QString(name))).id(), QPageSize::A4);
    }

    void cardsAre63By88AndTheirBacksLineUp()
    {
        for (const QPageSize::PageSizeId size : {QPageSize::A4, QPageSize::Letter}) {
            const Pdf pdf = print({.kind = Kind::Cards, .backs = true}, Reader::Gm, size);
            QCOMPARE(pdf.pageCount(), 6);
            // The last page has a lone card in its third row.
            const QImage faces = pdf.picture(5, 10);
            const QImage backs = pdf.picture(6, 10);
            const QPoint corner = faces.rect().center() - QPoint(945, 1320);
            const QList<qreal> across = inkAlong(faces, {0, corner.y() - 40}, {1, 0});
            const QList<qreal> down = inkAlong(faces, {corner.x() - 40, 0}, {0, 1});
            QCOMPARE(across.size(), 4);
            QCOMPARE(down.size(), 4);
            for (int i = 0; i < 3; ++i) {
                QVERIFY(std::abs(across[i + 1] - across[i] - 63) < 0.2);
                QVERIFY(std::abs(down[i + 1] - down[i] - 88) < 0.2);
            }
            const auto middleOf = [](const QList<qreal>& ink) { return (ink.first() + ink.last()) / 2; };
            const int row = corner.y() + 2200;
            const qreal face = middleOf(inkAlong(faces, {0, row}, {1, 0}));
            const qreal back = middleOf(inkAlong(backs, {backs.width() - 1, row}, {-1, 0}));
            QVERIFY2(std::abs(face - back) < 0.4, qPrintable(QString::number(face - back)));
            QVERIFY(std::abs(middleOf(inkAlong(backs, {backs.width() - corner.x() - 315, 0}, {0, 1})) -
                             middleOf(down)) < 0.4);
        }
    }

    void theMatrixIsTheLiveOneEverywhere()
    {
        const QString sheet = print({Kind::Sheet}).text();
        const QString reference = print({Kind::Reference}).text();
        const QString cards = print({Kind::Cards}).text();
        for (const Action own : pitched::allActions()) {
            QStringList row{nameOf(own)};
            QStringList card{nameOf(own), "Against"};
            for (const Action enemy : pitched::allActions()) {
                row << nameOf(meetingOf(own, enemy));
                card << nameOf(enemy) << row.last();
            }
            QCOMPARE(cards.count(card.join(u' ')), own == Action::Hesitate ? 1 : 3);
            QCOMPARE(cards.count(effectOf(own)), own == Action::Hesitate ? 1 : 3);
            VERIFY_HAS(cards, catchOf(own));
            if (own != Action::Hesitate) {
                VERIFY_HAS(sheet, row.join(u' '));
                VERIFY_HAS(reference, row.join(u' '));
            }
        }
    }

    void theCampaignsOwnTablesAndHouseRulesArePrinted()
    {
        pitched::Customs customs = pitched::navalCustoms();
        customs.rules.mortalWounds = true;
        m_document->edit([&](Draft& draft) { setCustoms(draft.editSettings(), customs); });
        const Pdf reference = print({Kind::Reference}, Reader::Gm, QPageSize::Letter);
        QCOMPARE(reference.pageCount(), 2);
        VERIFY_HAS(reference.text(), "Grand fleet, armada");
        VERIFY_HAS(reference.text(), "A loss of 12 or more is a mortal wound.");
        VERIFY_HAS(print({Kind::Cards}).text(), pitched::listedNames(customs.tables.abilities[0]));
    }

    void aFilledSheetHoldsItsOwnSideAndNothingOfTheEnemys()
    {
        const auto sheet = [&] { return print({Kind::Sheet, battle(), 0}); };
        const QString text = sheet().text();
        for (const char* part : {"Commander Ysolde", "Leader Ysolde", "of Pikes", "Bren B3 B4", "Disposition 7 of 9"})
            VERIFY_HAS(text, part);
        QVERIFY(!text.contains("Oder") && !text.contains("Wall guard"));

        const QImage before = sheet().picture(1, 3);
        const auto rescript = [&](int side) {
            m_document->edit([&](Draft& draft) {
                pitched::Fight fight(draft.record({battle()}));
                pitched::Table table = fight.table();
                table.editScript(0, side).cards[1] = {Action::Retreat};
                fight.setTable(table);
                draft.setRecord({battle()}, fight.record());
            });
        };
        rescript(1);
        m_document->edit([](Draft& draft) {
            draft.leaders.edit(idOf<Leader>(draft, "Oder")).abilities.set("Steel", {.exponent = 2});
        });
        QCOMPARE(sheet().picture(1, 3), before);
        rescript(0);
        QVERIFY(sheet().picture(1, 3) != before);
    }

    void anArmySheetAllowsForWoundsAndHoldsRealDice()
    {
        m_document->edit([&](Draft& draft) {
            draft.leaders.edit(idOf<Leader>(draft, "Orrin")).wounds = {{bw::Severity::Midi, draft.today()}};
        });
        const Pdf pdf = print({Kind::Army, idOf<Army>(campaign(), "Relief").value});
        for (const QString& part : QStringList{"Orrin Commander", "1,200", "28 days Supplies", "B4 Command",
                                               "Health test at Ob 3 on " + campaign().calendar().text(14)})
            VERIFY_HAS(pdf.text(), part);

        const QImage picture = pdf.picture(1, 10);
        int rows = 0;
        for (int y = 0; y < picture.height(); y += 10) {
            const QList<qreal> edges = inkAlong(picture, {0, y}, {1, 0});
            rows += edges.size() == 20 && edges[1] - edges[0] > 16.5 && edges[19] - edges[18] > 16.5 ? 1 : 0;
        }
        QVERIFY(rows > 20);
    }

    void aLongRosterRunsOnWithItsHeadings()
    {
        const ArmyId relief = idOf<Army>(campaign(), "Relief");
        const QString longName = QStringLiteral("The most honourable and ancient company of ").repeated(3);
        m_document->edit([&](Draft& draft) {
            for (int i = 1; i <= 60; ++i)
                draft.armies.edit(relief).units.push_back(
                    {draft.newId<Unit>(), (i == 7 ? longName : QString()) + QStringLiteral("Levy%1x").arg(i),
                     Arm::Archers, 40});
            for (int i = 1; i <= 12; ++i)
                draft.add(Leader{.name = (i == 2 ? longName : QString()) + QStringLiteral("Captain%1x").arg(i),
                                 .faction = draft.armies[relief].faction,
                                 .army = relief});
            draft.armies.edit(relief).name = longName.trimmed();
        });
        const Pdf army = print({Kind::Army, relief.value});
        QCOMPARE(army.pageCount(), 3);
        QVERIFY(army.text(2).startsWith("Unit Arm Size"));
        const QString text = army.text();
        for (int i = 1; i <= 60; ++i)
            QCOMPARE(text.count(QStringLiteral("Levy%1x").arg(i)), 1);
        const Pdf cards = print({Kind::Cards, relief.value});
        QCOMPARE(cards.pageCount(), (61 + 13 + 8) / 9);
        const Pdf sheet = print({Kind::Sheet, relief.value});
        VERIFY_HAS(sheet.text(2), "Captain12x");
        for (const Pdf& pdf : {army, cards, sheet})
            QVERIFY(pdf.smallestPoints() >= 9 && pdf.wordsNearEdge(6) == 0);
    }

    void namesAppearAsTyped_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"Éowyn’s office", "Дружина Ольги", "白虎军", "<b>&Co", "<img src=x>", "**x** %1 a|b"})
            QTest::newRow(name) << QString(name);
    }

    void namesAppearAsTyped()
    {
        QFETCH(const QString, name);
        m_document->edit([&](Draft& draft) {
            draft.armies.edit(m_host).units[0].name = name + "1";
            draft.leaders.edit(idOf<Leader>(draft, "Ysolde")).name = name + "2";
            draft.battles.edit({battle()}).name = name + "3";
            draft.places.edit(idOf<Place>(draft, "Fifield")).name = name + "4";
            draft.editSettings().sizes[0].name = (name + "5").toStdString();
        });
        const auto has = [&](const Job& job, const QString& which) {
            // Poppler sees a space wherever the font changes.
            const QString text = print(job).text().remove(u' ');
            return std::ranges::all_of(which,
                                       [&](QChar digit) { return text.contains(QString(name).remove(u' ') + digit); });
        };
        QVERIFY(has({Kind::Army, host()}, "12"));
        QVERIFY(has({Kind::Cards, host()}, "12"));
        QVERIFY(has({Kind::Sheet, battle()}, "23"));
        QVERIFY(has({Kind::Report}, "3"));
        QVERIFY(has({Kind::Map}, "4"));
        QVERIFY(has({Kind::Reference}, "5"));
    }

    void aReportTellsTheBattleToItsAftermath()
    {
        m_document->edit([&](Draft& draft) {
            draft.battles.edit({battle()}).compromise = "The garrison keeps its arms.";
            pitched::Umpire(draft, {battle()}).end({pitched::Cause::Concession, 1});
        });
        m_document->edit([&](Draft& draft) { closeBattle(draft, {battle()}); });
        const QString text = print({Kind::Report}).text();
        for (const char* part :
             {"Karsk concedes, and Aldmark wins.", "950 soldiers, size 6", "Attack (Ysolde) 5 7 (−2)",
              "The garrison keeps its arms.", "Wall guard Garrison 200 0 8 192 0", "Karsk: passes to Aldmark",
              "The GM’s copy", "Ysolde leads"})
            VERIFY_HAS(text, part);
    }

    void anyMomentOfAnyBattleCanBePrinted()
    {
        Generator random(4);
        for (int move = 0; move < 240; ++move) {
            errorOf([&] { m_document->edit([&](Draft& draft) { randomBattleMove(draft, {battle()}, random); }); });
            for (const Reader reader : {Reader::Gm, Reader::Players}) {
                for (const Kind kind : move % 8 == 0 ? std::vector{Kind::Sheet, Kind::Report} : std::vector<Kind>())
                    QVERIFY(compose({kind, battle()}, Sources(m_document.get(), reader), usualPaper()).pageCount() > 0);
            }
        }
        QCOMPARE(print({Kind::Report}).wordsNearEdge(6), 0);
    }

    void thePlayersCopiesLeaveSecretsOut()
    {
        m_document->edit([&](Draft& draft) {
            draft.armies.edit(m_host).notes = {"Well fed.", "Traitorous"};
            draft.leaders.edit(idOf<Leader>(draft, "Maud")).hidden = true;
            draft.places.edit(idOf<Place>(draft, "Fifield")).hidden = true;
        });
        QString gm;
        QString players;
        for (const Job& job :
             {Job{Kind::Army}, {Kind::Cards, host()}, {Kind::Sheet, battle()}, {Kind::Report}, {Kind::Map}}) {
            gm += print(job).text();
            players += print(job, Reader::Players).text();
        }
        VERIFY_HAS(players, "Well fed.");
        for (const char* secret :
             {"Traitorous", "Maud", "Fifield", "Relief", "Orrin", "Wall guard", "200 soldiers", "GM’s copy"}) {
            VERIFY_HAS(gm, secret);
            QVERIFY2(!players.contains(secret), secret);
        }
        VERIFY_HAS(errorOf([&] { print({Kind::Sheet, battle(), 1}, Reader::Players); }), "do not fight for Karsk");
        VERIFY_HAS(errorOf([&] { print({Kind::Army, idOf<Army>(campaign(), "Garrison").value}, Reader::Players); }),
                   "not the players’ own");
    }

    void picturesArePrintedInGrey()
    {
        QImage picture(800, 1000, QImage::Format_RGB32);
        picture.fill(QColor(120, 160, 220));
        QBuffer png;
        QVERIFY(picture.save(&png, "PNG"));
        m_document->edit([&](Draft& draft) {
            setMapPicture(draft, png.data(), {800, 1000});
            draft.leaders.edit(idOf<Leader>(draft, "Bren")).portrait = draft.addPicture(png.data());
        });
        const Pdf map = print({Kind::Map});
        QCOMPARE(map.pageSize(), QSize(210, 297));
        const QImage page = map.picture(1, 1);
        QVERIFY(page.allGray() && qGray(page.pixel(60, 230)) < 220);
        QVERIFY(print({Kind::Cards, host()}).picture(1, 1).allGray());
    }

    void markdownKeepsItsWordsAndFetchesNothing()
    {
        const QString markdown =
            "# Previously\n\nThe **host** marched on <b>&Co.\n\n![](missing.png)\n\n- one\n  - two\n\n"
            "| Who | Tests |\n|---|---|\n| Bren | 3 |\n\n" +
            QStringLiteral("And on. ").repeated(900);
        const Pdf pdf = save(composeText("Recap", markdown, usualPaper()));
        QCOMPARE(pdf.pageCount(), 2);
        VERIFY_HAS(pdf.text(), "Previously The host marched on <b>&Co. • one • two Who Tests Bren 3 And on.");
        QCOMPARE(pdf.text().count("on."), 900);
        QCOMPARE(save(composeText("Nothing", {}, usualPaper())).pageCount(), 1);
    }

    void theCommandPrintsWithNoDisplay()
    {
        const QString path = m_file->pathBeside("out.pdf");
        const Run blank = wartable({"print", "--what", "cards", "--backs", "--paper", "letter", "-o", path});
        QCOMPARE(blank.err, "");
        QCOMPARE(blank.out, "Wrote 6 pages to " + path + u'\n');
        QCOMPARE(Pdf(path).pageSize(), QSize(216, 279));
        QCOMPARE(wartable({"print", m_file->path(), "--what", "sheet", "--name", "garrison", "-o", path}).status, 0);
        VERIFY_HAS(Pdf(path).text(), "Commander Oder");
        QCOMPARE(wartable({"print", m_file->path(), "--what", "map", "--players", "-o", path}).status, 0);
        VERIFY_HAS(Pdf(path).text(), "Fifield");
    }

    void theCommandRefusesBadInputAndKeepsTheFile()
    {
        const QString path = m_file->pathBeside("old.pdf");
        const QString war = m_file->path();
        writeFile(path, "old");
        const std::vector<std::tuple<QStringList, int, QString>> cases{
            {{"--what", "poster", "-o", path}, 2, "--what takes one of"},
            {{"--what", "sheet"}, 2, "-o FILE is missing"},
            {{"--what", "sheet", "--paper", "a5", "-o", path}, 2, "a4, letter"},
            {{"--what", "army", "-o", path}, 2, "Without a CAMPAIGN"},
            {{"--what", "sheet", "--system", "chess", "-o", path}, 1, "chess"},
            {{war, "--what", "army", "--name", "Relief", "--players", "-o", path}, 1, "No army is named \"Relief\""},
            {{war, "--what", "sheet", "-o", war}, 1, "is the campaign itself"},
            {{"--what", "sheet", "-o", m_file->pathBeside("no/folder.pdf")}, 1, "cannot be written"}};
        for (const auto& [arguments, status, message] : cases) {
            const Run run = wartable(QStringList{"print"} + arguments);
            QCOMPARE(run.status, status);
            VERIFY_HAS(run.err, message);
        }
        QCOMPARE(readFile(path), "old");
    }

    void aWriteThatFailsHalfwayLeavesTheOldFile()
    {
        const QString path = m_file->pathBeside("old.pdf");
        writeFile(path, "old");
        // To the program, a limit on the size of its files is a full disk.
        QProcess limited;
        limited.start("sh", {"-c", "trap '' XFSZ; ulimit -f 16; exec \"$0\" print --what reference -o \"$1\"",
                             WARTABLE_PROGRAM, path});
        QVERIFY(limited.waitForFinished());
        QCOMPARE(limited.exitCode(), 1);
        VERIFY_HAS(QString(limited.readAllStandardError()), "old.pdf cannot be written");
        QCOMPARE(readFile(path), "old");
        QCOMPARE(QFileInfo(path).dir().entryList({"old*"}), {"old.pdf"});
    }
};

QTEST_MAIN(PaperTest)
#include "paper_test.moc"
