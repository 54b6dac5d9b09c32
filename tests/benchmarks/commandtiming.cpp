#include "commandtiming.h"

#include "failure.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRegularExpression>

namespace semascope::bench {
namespace {

QString withoutFolders(const QStringList &arguments)
{
    static const QRegularExpression folder("^/.*/");
    return QStringList(arguments).replaceInStrings(folder, {}).join(' ');
}

QStringList corporaOf(const QString &size)
{
    const QStringList names =
        size == "small" ? QStringList{"news-*.jsonl.xz", "recipes.jsonl.xz"} : QStringList{"*.jsonl.xz"};
    QStringList paths;
    for (const QFileInfo &file : QDir(test::sharedPath("data/corpora")).entryInfoList(names))
        paths << file.filePath();
    return paths;
}

} // namespace

ProgramTiming timeProgram(const QString &name, const QStringList &arguments)
{
    const test::Scratch scratch;
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    const Timing timing = measure([&] {
        process.start("time", QStringList{"--format=%U %S %M", "--output=" + scratch.path("usage"),
                                          QCoreApplication::applicationDirPath() + '/' + name} +
                                  arguments);
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            throw Failure(QString::fromUtf8(process.readAllStandardError()).trimmed());
    });
    const QByteArrayList usage = test::fileContents(scratch.path("usage")).trimmed().split(' ');
    return {{timing.wallSeconds, usage.at(0).toDouble() + usage.at(1).toDouble()},
            usage.at(2).toDouble() * 1024 / 1e6};
}

QList<QStringList> readCommands(const QString &fileName, QMap<QString, QString> variables)
{
    variables["DATA"] = test::sharedPath("data");
    variables["SOURCE"] = test::sourcePath(".");
    QList<QStringList> commands;
    for (const QByteArray &line :
         test::fileContents(test::sourcePath("tests/benchmarks/" + fileName)).split('\n')) {
        if (line.isEmpty() || line.startsWith('#'))
            continue;
        QStringList &arguments = commands.emplace_back(QProcess::splitCommand(QString::fromUtf8(line)));
        for (const auto &[name, value] : variables.asKeyValueRange())
            arguments.replaceInStrings('$' + name, value);
    }
    return commands;
}

ProgramTiming timeCommand(const QStringList &arguments)
{
    constexpr int Width = 76;
    QTextStream out(stdout);
    out << withoutFolders(arguments).leftJustified(Width, ' ', true);
    try {
        const ProgramTiming timing = timeProgram("semascope-cli", arguments);
        out << QString::asprintf("%8.2f s %8.2f s of CPU %6.0f MB\n", timing.wallSeconds, timing.cpuSeconds,
                                 timing.peakMegabytes);
        return timing;
    } catch (const Failure &failure) {
        out << " FAILED: " << failure.message() << '\n';
        return {};
    }
}

QStringList chosenSizes()
{
    const QStringList named = QCoreApplication::arguments().mid(1);
    QStringList sizes{"small", "large"};
    if (std::ranges::any_of(sizes, [&named](const QString &size) { return named.contains(size); }))
        sizes.removeIf([&named](const QString &size) { return !named.contains(size); });
    return sizes;
}

QString preparedWorkspace(const QString &size)
{
    const QDir folder(QCoreApplication::applicationDirPath() + "/../workspaces");
    QString path = QDir::cleanPath(folder.filePath(size + ".semascope"));
    if (QFileInfo::exists(path))
        return path;

    folder.mkpath(".");
    const test::Scratch scratch;
    const QString draft = scratch.path(size + ".semascope");
    timeCommand(QStringList{"add", draft} + corporaOf(size));
    for (const QStringList &command : readCommands("preparation.txt", {{"WS", draft}}))
        timeCommand(command);
    timeCommand({"copy", draft, path});
    return path;
}

} // namespace semascope::bench
