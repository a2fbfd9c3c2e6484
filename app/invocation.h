#pragma once

#include <QCommandLineParser>
#include <QCoreApplication>

#include <optional>

namespace wt {

/// The command was typed wrongly, as opposed to its input being bad. Exit status 2.
struct UsageError {
    QString message;
};

/// One command's arguments, and its way to answer.
class Invocation {
    Q_DECLARE_TR_FUNCTIONS(Invocation)

public:
    explicit Invocation(const QCommandLineParser& parser) : m_parser(parser) {}

    QString operand(int index) const { return m_parser.positionalArguments().at(index); }
    QStringList operands() const { return m_parser.positionalArguments(); }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString text(const QString& option) const { return m_parser.value(option); }
    QStringList texts(const QString& option) const { return m_parser.values(option); }
    /// Throws UsageError for anything but a whole number in range.
    std::optional<qint64> integer(const QString& option, qint64 least, qint64 most) const;

private:
    const QCommandLineParser& m_parser;
};

/// To standard output. Throws Error if that fails.
void print(const QByteArray& bytes);
void printLine(const QString& line);

} // namespace wt
