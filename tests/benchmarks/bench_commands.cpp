// bench_commands [small|large]: every command, from its start to its exit.

#include "commandtiming.h"
#include "driver.h"

#include <QRegularExpression>

using namespace semascope;

namespace {

void timeCommands(const QString &prepared)
{
    const test::Scratch scratch;
    QFile::copy(prepared, scratch.path("copy.semascope"));
    scratch.write("nouns.tsv", "lion\tcat\nhorse\tanimal\nship\tcar\n");
    scratch.write("objects.tsv", "eat\tbread\nread\tsoup\n");
    scratch.write("metadata.tsv", "title\tcuisine\nSpaghetti aglio e olio\tItalian\n");
    scratch.write("words.txt", "water\nhouse\nking\n");
    test::runCli({"add", scratch.path("other.semascope"),
                  scratch.write("passage.txt", "She shut the gate. An hour later she opened it.\n")});
    const QString use = test::runCli({"triggers", "list", prepared, "again", "--in", "recipes", "--json"})
                            .rows()
                            .at(0)["id"]
                            .toString();
    scratch.write("antecedents.tsv", "id\ttrigger\tsentences_back\n" + use.toUtf8() + "\tagain\t1\n");
    for (const QStringList &command : bench::readCommands(
             "commands.txt",
             {{"WS", scratch.path("copy.semascope")}, {"TMP", scratch.path(".")}, {"USE", use}}))
        bench::timeCommand(command);
}

void listUntimedCommands()
{
    const QList<QStringList> timed = bench::readCommands("preparation.txt", {}) +
                                     bench::readCommands("commands.txt", {}) + QList<QStringList>{{"copy"}};
    static const QRegularExpression entry("^  ([a-z-]+(?: [a-z-]+)?)", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &match :
         entry.globalMatch(QString::fromUtf8(test::runCli({"--help"}).output))) {
        const QStringList name = match.captured(1).split(' ');
        if (std::ranges::none_of(
                timed, [&name](const QStringList &each) { return each.mid(0, name.size()) == name; }))
            QTextStream(stdout) << "Not timed: " << name.join(' ') << '\n';
    }
}

} // namespace

int main(int argc, char **argv)
{
    return bench::run(argc, argv, [] {
        for (const QString &size : bench::chosenSizes()) {
            QTextStream(stdout) << "-- " << size << Qt::endl;
            timeCommands(bench::preparedWorkspace(size));
        }
        listUntimedCommands();
    });
}
