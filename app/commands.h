#pragma once

#include "app/invocation.h"

namespace wt {

struct Command {
    QString name;
    QString operands; ///< As in the help: "CAMPAIGN". "[X]" may be left out, and "X..." repeated.
    QString summary;
    QList<QCommandLineOption> options;
    void (*run)(const Invocation& invocation);
    bool paints = false; ///< It needs fonts, though no display.
};

std::vector<Command> commands();

/// `arguments` start with the command's name. Returns the exit status.
int runCommand(const Command& command, const QStringList& arguments);
QString usage();
/// To standard error.
void complain(const QString& message);

} // namespace wt
