#include "app/commands.h"

#include "app/backup_commands.h"
#include "app/battle_commands.h"
#include "app/campaign_commands.h"
#include "app/chronicle_commands.h"
#include "app/council_commands.h"
#include "app/exchange_commands.h"
#include "app/print_command.h"
#include "core/store/fault.h"

#include <cstdio>

namespace wt {
namespace {

struct Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

QString synopsis(const Command& command)
{
    QString text = command.name + u' ' + command.operands;
    for (const QCommandLineOption& option : command.options) {
        const QString name = option.names().first();
        text += " [" + ((name.size() > 1 ? "--" : "-") + name + u' ' + option.valueName()).trimmed() + u']';
    }
    return text;
}

QString help(const Command& command)
{
    QString text = Commands::tr("Usage: wartable %1").arg(synopsis(command)) + "\n\n" + command.summary;
    for (const QCommandLineOption& option : command.options)
        text += "\n  --" + option.names().last().leftJustified(13) + option.description();
    return text;
}

void checkOperands(const Command& command, const QStringList& given)
{
    const QStringList wanted = command.operands.split(u' ');
    if (given.size() < wanted.size() - command.operands.count(u'['))
        throw UsageError{Commands::tr("%1 is missing.").arg(wanted[given.size()])};
    if (given.size() > wanted.size() && !command.operands.endsWith(u"..."))
        throw UsageError{Commands::tr("\"%1\" is one argument too many.").arg(given[wanted.size()])};
}

} // namespace

std::vector<Command> commands()
{
    return {
        {"new",
         "CAMPAIGN",
         Commands::tr("Makes a campaign. Never overwrites."),
         {{"sample", Commands::tr("Fill it with the sample war.")}},
         runNew},
        {"resolve",
         "BATTLE",
         Commands::tr("Plays a battle file, and prints each volley's result as JSON."),
         {{"seed", Commands::tr("Makes the program's rolls repeatable."), "N"}},
         runResolve},
        oddsCommand(),
        simulateCommand(),
        adviseCommand(),
        printCommand(),
        {"advance",
         "CAMPAIGN",
         Commands::tr("Lets days pass. Stops early, and says why, where the GM must decide."),
         {{"days", Commands::tr("How many. Without it, up to the next event."), "N"},
          {"decide", Commands::tr("First settles what is pending in the least drastic way.")}},
         runAdvance},
        importCommand(),
        exportCommand(),
        {"search",
         "CAMPAIGN WORDS...",
         Commands::tr("Finds names, notes, entries and battle logs. Prints one hit a line."),
         {{"limit", Commands::tr("At most so many hits of each kind."), "N"}},
         runSearch},
        {"undo", "CAMPAIGN", Commands::tr("Undoes one step."), {}, runUndo},
        {"redo", "CAMPAIGN", Commands::tr("Redoes one step."), {}, runRedo},
        {"check", "CAMPAIGN", Commands::tr("Verifies the file and the campaign in it."), {}, runCheck},
        backupCommand(),
        restoreCommand(),
    };
}

int runCommand(const Command& command, const QStringList& arguments)
{
    try {
        QCommandLineParser parser;
        parser.addOptions(command.options);
        parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
        if (!parser.parse(arguments))
            throw UsageError{parser.errorText()};
        if (parser.isSet("help")) {
            printLine(help(command));
            return 0;
        }
        checkOperands(command, parser.positionalArguments());
        command.run(Invocation(parser));
        return 0;
    } catch (const UsageError& error) {
        complain(error.message + u'\n' + help(command));
        return 2;
    } catch (const FileError& error) {
        complain(error.message() + adviceFor(error));
        return 1;
    } catch (const Error& error) {
        complain(error.message());
        return 1;
    } catch (const std::bad_alloc&) {
        complain(Commands::tr("There is not enough memory for this."));
        return 1;
    }
}

QString usage()
{
    QString text = Commands::tr("Usage: wartable [CAMPAIGN]\n      Opens the window.");
    for (const Command& command : commands())
        text += "\n  wartable " + synopsis(command) + "\n      " + command.summary;
    return text;
}

void complain(const QString& message)
{
    std::fprintf(stderr, "wartable: %s\n", qUtf8Printable(message));
}

} // namespace wt
