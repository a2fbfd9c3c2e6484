#include "ui/common/preferences.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace wt {

Preferences Preferences::load()
{
    const QSettings settings;
    const Preferences usual;
    return {settings.value("dark", usual.dark).toBool(), settings.value("animations", usual.animations).toBool(),
            std::clamp(settings.value("textPercent", usual.textPercent).toInt(), 80, 200),
            settings.value("recentFiles").toStringList(), settings.value("language").toString()};
}

void Preferences::save() const
{
    QSettings settings;
    settings.setValue("dark", dark);
    settings.setValue("animations", animations);
    settings.setValue("textPercent", textPercent);
    settings.setValue("recentFiles", recentFiles);
    settings.setValue("language", language);
}

QString campaignsFolder()
{
    QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/War Table";
    QDir().mkpath(folder);
    return folder;
}

} // namespace wt
