#include "tests/support/scratch.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>
#include <QTranslator>

namespace wt::test {

ScratchCampaign::ScratchCampaign(const Document::Edit& fill)
{
    Document::create(path(), [&](Draft& draft) {
        draft.editSettings().seed = 1;
        if (fill)
            fill(draft);
    });
}

QString errorOf(const std::function<void()>& work)
{
    try {
        work();
        return {};
    } catch (const Error& error) {
        return error.message();
    }
}

Run wartable(const QStringList& arguments)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.insert("LC_ALL", "C.UTF-8");
    process.setProcessEnvironment(environment);
    process.start(WARTABLE_PROGRAM, arguments);
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

void prepareTest()
{
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    if (!qApp->findChild<QTranslator*>()) {
        auto* plurals = new QTranslator(qApp);
        if (plurals->load(":/translations/wartable_en.qm"))
            QCoreApplication::installTranslator(plurals);
    }
    if (QTest::currentTestFunction())
        QTest::failOnWarning(QRegularExpression(".*"));
}

} // namespace wt::test
