#include "application.h"
#include "commands.h"
#include "console.h"
#include "standardstreams.h"

#include <QTextStream>

using namespace semascope;

namespace {

QString synopsis(const Command &command)
{
    return command.name + ' ' + command.arguments;
}

QString overview(const QList<Command> &commands)
{
    QString text =
        Tr::tr("Usage: semascope-cli COMMAND [--json] ...\nAdd --help to a command for its options.") + '\n';
    for (const Command &command : commands)
        text += "\n  " + synopsis(command) + "\n      " + command.summary;
    return text;
}

void checkArgumentCount(const Command &command, qsizetype given)
{
    const QStringList names = command.arguments.split(' ', Qt::SkipEmptyParts);
    const auto needed =
        std::ranges::count_if(names, [](const QString &name) { return !name.startsWith('['); });
    if (given < needed || (given > names.size() && !command.arguments.contains("...")))
        throw UsageError(Tr::tr("Usage: semascope-cli %1").arg(synopsis(command)));
}

void execute(const Command &command, const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addPositionalArgument({}, {}, synopsis(command));
    parser.addOptions(command.options);
    parser.addOption({"json", Tr::tr("Print one JSON object per row.")});
    const QCommandLineOption help = parser.addHelpOption();
    if (!parser.parse(QStringList{"semascope-cli"} + arguments))
        throw UsageError(parser.errorText());
    if (parser.isSet(help))
        parser.showHelp(Done);
    checkArgumentCount(command, parser.positionalArguments().size());

    ConsoleTable output(parser.isSet("json") ? ConsoleTable::Style::Json : ConsoleTable::Style::Aligned);
    ConsoleProgress progress;
    Invocation invocation(parser, output, progress);
    command.run(invocation);
    output.finish();
}

void dispatch(QStringList arguments)
{
    const QList<Command> commands = allCommands();
    // It is natural to put this one before the command too.
    if (arguments.value(0) == "--json")
        arguments.move(0, arguments.size() - 1);
    const QString first = arguments.value(0);

    const Command *chosen = nullptr;
    for (const Command &command : commands) {
        if (command.name == first + ' ' + arguments.value(1) || (command.name == first && !chosen))
            chosen = &command;
    }
    if (chosen)
        execute(*chosen, arguments.mid(chosen->name.count(' ') + 1));
    else if (first == "--version" || first == "-v")
        QTextStream(stdout) << "semascope-cli " << QCoreApplication::applicationVersion() << '\n';
    else if (first == "--help" || first == "-h" || first == "help")
        QTextStream(stdout) << overview(commands) << '\n';
    else if (first.isEmpty())
        throw UsageError(overview(commands));
    else
        throw UsageError(
            Tr::tr("There is no command “%1”. See semascope-cli --help.").arg(arguments.mid(0, 2).join(' ')));
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    setUpApplication();
    setUpStandardStreams();
    try {
        dispatch(QCoreApplication::arguments().mid(1));
        return Done;
    } catch (const UsageError &error) {
        printMessage(error.message());
        return BadUsage;
    } catch (...) {
        printMessage(currentErrorMessage());
        return BadInput;
    }
}
