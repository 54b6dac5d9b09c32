#include "commandrunner.h"

#include "commands.h"

namespace semascope::test {

Table runCommand(const QStringList &arguments, Progress &progress)
{
    static const QList<Command> commands = allCommands();
    auto command = std::ranges::find(commands, arguments[0] + ' ' + arguments[1], &Command::name);
    if (command == commands.end())
        command = std::ranges::find(commands, arguments[0], &Command::name);
    QCommandLineParser parser;
    parser.addOptions(command->options);
    parser.addOption(QCommandLineOption("json"));
    parser.process(arguments.mid(command->name.count(' ')) << "--json");
    TableRecorder output(1'000'000);
    Invocation call(parser, output, progress);
    command->run(call);
    return output.table();
}

Table runCommand(const QStringList &arguments)
{
    Progress progress;
    return runCommand(arguments, progress);
}

} // namespace semascope::test
