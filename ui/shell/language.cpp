#include "ui/shell/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace wt {

QStringList languages()
{
    QStringList codes;
    for (const QFileInfo& file : QDir(":/translations").entryInfoList({"*.qm"}, QDir::Files, QDir::Name))
        codes << file.baseName().section(u'_', 1);
    return codes;
}

QString nameOfLanguage(const QString& code)
{
    // Qt would call it American English.
    const QString name = code == u"en" ? "English" : QLocale(code).nativeLanguageName();
    return name.left(1).toUpper() + name.mid(1);
}

void applyLanguage(const QString& code)
{
    const QLocale system = QLocale::system();
    const QLocale locale = code.isEmpty() || QLocale(code).language() == system.language() ? system : QLocale(code);
    QLocale::setDefault(locale);
    qDeleteAll(qApp->findChildren<QTranslator*>("language"));
    const auto install = [](const QLocale& wanted, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(qApp);
        translator->setObjectName("language");
        if (translator->load(wanted, name, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    const QLocale spoken = code.isEmpty() ? system : QLocale(code);
    // English has a translation too, for its plurals. A later one wins.
    install(QLocale::English, "wartable", ":/translations");
    install(spoken, "wartable", ":/translations");
    install(spoken, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace wt
