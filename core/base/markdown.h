#pragma once

#include <QStringList>

namespace wt {

/// Builds Markdown. Every argument is plain text, and stays as typed.
class Markdown {
public:
    static QString escaped(const QString& text);

    void heading(int level, const QString& text);
    void paragraph(const QString& text);
    void bullets(const QStringList& items);
    void steps(const QStringList& items);
    /// The first row is the header.
    void table(const QList<QStringList>& rows);

    const QString& text() const { return m_text; }

private:
    QString m_text;
};

} // namespace wt
