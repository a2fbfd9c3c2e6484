#include "core/base/markdown.h"

#include <QRegularExpression>

namespace wt {

QString Markdown::escaped(const QString& text)
{
    static const QRegularExpression marked(R"((?|([\\`*_\[\]<>|~&#]|^[-+=])|^\d+\K([.)])(?= )))");
    return text.simplified().replace(marked, R"(\\1)");
}

void Markdown::heading(int level, const QString& text)
{
    m_text += QString(level, u'#') + u' ' + escaped(text) + "\n\n";
}

void Markdown::paragraph(const QString& text)
{
    m_text += escaped(text) + "\n\n";
}

void Markdown::bullets(const QStringList& items)
{
    for (const QString& item : items)
        m_text += "- " + escaped(item) + u'\n';
    m_text += u'\n';
}

void Markdown::steps(const QStringList& items)
{
    int number = 0;
    for (const QString& item : items)
        m_text += QString::number(++number) + ". " + escaped(item) + u'\n';
    m_text += u'\n';
}

void Markdown::table(const QList<QStringList>& rows)
{
    for (const QStringList& row : rows) {
        for (const QString& cell : row)
            m_text += "| " + escaped(cell) + u' ';
        m_text += "|\n";
        if (&row == &rows.first())
            m_text += QStringLiteral("|---").repeated(row.size()) + "|\n";
    }
    m_text += u'\n';
}

} // namespace wt
