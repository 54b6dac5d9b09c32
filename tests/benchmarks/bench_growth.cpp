// bench_growth [--no-parse]: the same commands on 10 million words and on 100 million.

#include "commandtiming.h"
#include "corpusreader.h"

#include <QCoreApplication>
#include <QJsonDocument>

using namespace semascope;

namespace {

constexpr int Growth = 10;

/// Both files draw on all the shared corpora alike, the smaller on a tenth of the larger. The
/// corpora hold 66 million words, so every second document is there twice.
void writeCorpora(const QString &usualPath, const QString &grownPath)
{
    QFile usual(usualPath);
    QFile grown(grownPath);
    if (!usual.open(QIODevice::WriteOnly) || !grown.open(QIODevice::WriteOnly))
        throw Failure(grown.errorString());

    qint64 read = 0;
    qint64 grownBytes = 0;
    const auto write = [&](const QString &title, const QString &text) {
        const QByteArray line =
            QJsonDocument(QJsonObject{{"title", title}, {"text", text}}).toJson(QJsonDocument::Compact) +
            '\n';
        grownBytes += grown.write(line);
        if (usual.pos() * Growth < grownBytes)
            usual.write(line);
    };
    ReadContext reading{.addDocument = [&](Document &&document) {
        const QString text = QString::fromStdString(document.text);
        write(document.title, text);
        if (++read % 2 == 0)
            write(document.title + " 2", text + " Again.");
    }};
    for (const QFileInfo &file : QDir(test::sharedPath("data/corpora")).entryInfoList({"*.jsonl.xz"}))
        readCorpus(file.filePath(), reading);
}

} // namespace

int main(int argc, char **argv)
{
    return bench::run(argc, argv, [] {
        const test::Scratch scratch;
        writeCorpora(scratch.path("usual.jsonl"), scratch.path("grown.jsonl"));
        bench::report("The larger input against the smaller",
                      double(QFileInfo(scratch.path("grown.jsonl")).size()) /
                          double(QFileInfo(scratch.path("usual.jsonl")).size()),
                      "times");
        const auto commandsOn = [&scratch](const QString &name) {
            return bench::readCommands("growth.txt", {{"WS", scratch.path(name + ".semascope")},
                                                      {"TEXT", scratch.path(name + ".jsonl")},
                                                      {"OUT", scratch.path(name + "-out")}});
        };
        const QList<QStringList> usual = commandsOn("usual");
        const QList<QStringList> grown = commandsOn("grown");
        for (qsizetype index = 0; index < usual.size(); ++index) {
            if (usual[index].first() == "parse" && QCoreApplication::arguments().contains("--no-parse"))
                break;
            const bench::ProgramTiming before = bench::timeCommand(usual[index]);
            const bench::ProgramTiming after = bench::timeCommand(grown[index]);
            bench::report("    CPU time", after.cpuSeconds / before.cpuSeconds, "times");
            bench::report("    peak memory", after.peakMegabytes / before.peakMegabytes, "times");
        }
    });
}
