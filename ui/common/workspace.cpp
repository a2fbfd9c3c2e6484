#include "ui/common/workspace.h"

#include "core/base/error.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace wt {

Workspace::Workspace(const QString& path) : m_document(path)
{
    const QByteArray hash =
        QCryptographicHash::hash(QFileInfo(path).canonicalFilePath().toUtf8(), QCryptographicHash::Sha1);
    m_memoryGroup = "campaign-" + QString::fromLatin1(hash.toHex().left(12)) + u'/';
}

bool Workspace::edit(const Document::Edit& change)
{
    return attempt([&] { m_document.edit(change); });
}

bool Workspace::attempt(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const Error& error) {
        emit failed(error.message());
        return false;
    }
}

QVariant Workspace::recall(const QString& key) const
{
    return QSettings().value(m_memoryGroup + key);
}

void Workspace::remember(const QString& key, const QVariant& value)
{
    if (recall(key).toString() == value.toString() && !value.toString().isEmpty())
        return;
    QSettings().setValue(m_memoryGroup + key, value);
    emit turned();
}

} // namespace wt
