#include "core/base/text.h"
#include "core/exchange/sample.h"
#include "core/systems/battalion/battalion_system.h"
#include "core/systems/battles.h"
#include "core/systems/clock/clock_system.h"
#include "core/systems/company/company_system.h"
#include "core/systems/phased/phased_system.h"
#include "core/systems/systems.h"
#include "tests/gui/support/engine_driver.h"
#include "tests/gui/support/storming.h"
#include "ui/shell/language.h"
#include "ui/widgets/controls.h"

#include <QAbstractButton>
#include <QMenuBar>
#include <QTranslator>

using namespace wt;
using namespace wt::test;

namespace {

/// Notes each of the program's own texts that a language lacks, as it is asked for.
class Listener : public QTranslator {
public:
    explicit Listener(const QString& code) : m_isLoaded(m_words.load(":/translations/wartable_" + code)) {}

    bool isEmpty() const override { return !m_isLoaded; }

    QString translate(const char* context, const char* text, const char* note, int n) const override
    {
        const bool isQts = context[0] == 'Q' && std::isupper(context[1]) != 0;
        if (!isQts && m_words.translate(context, text, note, n).isEmpty())
            lacking.insert(QString(context) + ": " + text);
        return {};
    }

    mutable QSet<QString> lacking;

private:
    QTranslator m_words;
    bool m_isLoaded;
};

/// Buttons and boxes that are narrower than their words.
QStringList clippedIn(const QWidget& window)
{
    QStringList clipped;
    for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        const bool shortensItself = qobject_cast<const ElidingButton*>(button) ||
                                    button->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
        if (button->isVisible() && !shortensItself && button->text().size() > 2 &&
            button->width() < button->sizeHint().width() - 8)
            clipped << button->text();
    }
    return clipped;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void init() { prepareTest(); }
    void cleanup() { applyLanguage("en"); }

    void anOldCampaignIsShownAndFoundInTheChosenLanguage_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("thousands");
        QTest::newRow("German") << "de" << "1.200";
        QTest::newRow("French") << "fr" << "1\u202f200";
    }

    void anOldCampaignIsShownAndFoundInTheChosenLanguage()
    {
        QFETCH(QString, code);
        QFETCH(QString, thousands);
        Storming desk;
        desk.answer({3, 1});
        const QString english = desk.log();
        const auto finds = [&](const QString& words) {
            return !desk.document().store().chronicle().search(desk.campaign(), words, 5).empty();
        };
        QVERIFY(finds("successes") && finds("begins between"));
        desk.trigger("language-" + code);
        QTRY_COMPARE(languageOfWords(), code);
        QTRY_VERIFY(desk.document().store().isIndexedInOurLanguage());
        QCOMPARE(number(1200), thousands);
        QVERIFY(desk.window().menuBar()->actions().size() == 5 &&
                desk.window().menuBar()->actions().first()->text() != u"&File");
        const QString one = QCoreApplication::translate("EngineWords", "%n success(es)", nullptr, 1).section(u' ', 1);
        const QString many = QCoreApplication::translate("EngineWords", "%n success(es)", nullptr, 3).section(u' ', 1);
        QVERIFY(code == u"fr" || one != many);
        VERIFY_HAS(desk.log(), "3 " + many);
        QVERIFY(desk.log() != english && finds(many) && !finds("successes") && !finds("begins between"));
        desk.trigger("rules");
        QVERIFY(!desk.find("referenceText")->property("plainText").toString().contains(" the "));
    }

    void everyScreenIsTranslatedAndFits_data() { anOldCampaignIsShownAndFoundInTheChosenLanguage_data(); }
    void everyScreenIsTranslatedAndFits()
    {
        QFETCH(QString, code);
        Desk desk(addSample);
        desk.window().resize(1280, 720);
        desk.trigger("language-" + code);
        QTRY_COMPARE(languageOfWords(), code);
        Listener listener(code);
        QVERIFY(QCoreApplication::installTranslator(&listener));
        QStringList clipped;
        const auto look = [&](const QString& name) {
            desk.settle();
            desk.shoot(code + u'-' + name);
            clipped << clippedIn(desk.window());
        };
        for (const char* view : {"map", "armies", "ledger", "chronicle", "battles"}) {
            desk.trigger(view + QString("View"));
            look(view);
        }
        desk.window().workspace()->reveal(std::ranges::find_if(desk.campaign().battles, &Battle::isOpen)->id);
        look("pitched");
        for (const engine::Rulebook* rulebook :
             {&company::rulebook(), &battalion::rulebook(), &phased::rulebook(), &clock::rulebook()}) {
            EngineDriver table(desk, *rulebook);
            desk.document().edit(
                [&](Draft& draft) { startQuickBattle(draft, rulebook->id(), {{{"Nord", 900}, {"Sud", 100}}}); });
            desk.window().workspace()->reveal(table.battle().id);
            desk.settle();
            QSet<int> seen;
            table.fightUntil([&] {
                const engine::Course course = table.fight().progress();
                if (const int stage = course.outcome ? 99 : course.stage; !seen.contains(stage))
                    look(rulebook->id() + QString::number(*seen.insert(stage)));
                return course.outcome || course.turn > 3;
            });
        }
        QCoreApplication::removeTranslator(&listener);
        clipped.removeDuplicates();
        QVERIFY2(listener.lacking.isEmpty(), qPrintable(QStringList(listener.lacking.values()).join(u'\n')));
        QVERIFY2(clipped.isEmpty(), qPrintable(clipped.join(u'\n')));
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
