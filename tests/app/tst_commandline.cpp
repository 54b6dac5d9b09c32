#include "driver.h"

#include <QImage>
#include <QProcess>

using namespace semascope;
using test::runCli;

class TestCommandLine : public QObject
{
    Q_OBJECT

    static QByteArray longText(int sentences)
    {
        QByteArray text;
        for (int number = 0; number < sentences; ++number)
            text += "The keeper of cage " + QByteArray::number(number) +
                    (number % 10 == 0 ? " fed the geese again.\n" : " went home early.\n");
        return text;
    }

    static qint64 count(const QString &workspace, const QString &query)
    {
        return runCli({"search", workspace, query, "--count", "--json"})
            .rows()
            .value(0)["count"]
            .toInteger(-1);
    }

private slots:
    void addsSearchesAndRemoves()
    {
        const test::Scratch scratch;
        const QString workspace = scratch.path("w.semascope");
        const QString file = scratch.write(
            "zoo.jsonl.gz",
            test::archived({{"x", "{\"title\": \"Birds\", \"text\": \"The birds flew again.\"}\n"}}, "raw",
                           "gzip"));
        QCOMPARE(runCli({"add", workspace, file}).status, 0);
        QCOMPARE(runCli({"add", workspace, "-", "--name", "piped"}, "One bird stayed.").status, 0);

        const QList<QJsonObject> listed = runCli({"check", workspace, "--json"}).rows();
        QCOMPARE(listed.size(), 2);
        QCOMPARE(listed[0]["name"], "zoo");
        QCOMPARE(listed[0]["kind"], "corpus");
        QCOMPARE(listed[0]["items"], 1);
        const QJsonObject hit = runCli({"search", workspace, "flew", "--json"}).rows().value(0);
        QCOMPARE(hit["document"], "Birds");
        QCOMPARE(hit["left"], "The birds");
        QCOMPARE(hit["right"], "again.");
        QCOMPARE(count(workspace, "[lemma=\"bird\"]"), 2);
        QCOMPARE(runCli({"triggers", "list", workspace, "--json"}).rows().value(0)["governor"], "fly");

        QCOMPARE(runCli({"remove", workspace, "zoo"}).status, 0);
        QCOMPARE(count(workspace, "[lemma=\"bird\"]"), 1);
    }

    void keepsTheUsersTagsAndFillsTheRest()
    {
        const test::Scratch scratch;
        const QString workspace = scratch.path("w.semascope");
        QCOMPARE(
            runCli({"add", workspace,
                    scratch.write("t.txt", "The_DT geese_XYZ slept_VBD ._.\nThey_PRP woke_VBD up_RP ._.\n")})
                .status,
            0);
        QCOMPARE(count(workspace, "[tag=\"XYZ\" & deprel=\"nsubj\"]"), 1);
    }

    void leavesTheWorkspaceAloneOnBadInput_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("message");
        QTest::newRow("missing.txt") << QByteArray() << "no such file";
        QTest::newRow("empty.txt") << QByteArray("") << "empty";
        QTest::newRow("cut.txt.xz") << test::archived({{"x", longText(20000)}}, "raw", "xz").chopped(100)
                                    << "cut short";
        QTest::newRow("cut.jsonl") << QByteArray("{\"text\": \"One.\"}\n{\"text\": \"Tw") << "line 2";
        QTest::newRow("program.exe") << QByteArray("MZ\x90\0\3\0\0\0\4\0\xFF\xFF", 12) << "Semascope";
    }

    void leavesTheWorkspaceAloneOnBadInput()
    {
        QFETCH(QByteArray, contents);
        QFETCH(QString, message);
        const test::Scratch scratch;
        const QString name = QTest::currentDataTag();
        const QString bad = contents.isNull() ? scratch.path(name) : scratch.write(name, contents);
        const QString workspace = scratch.path("w.semascope");
        QCOMPARE(runCli({"add", workspace, bad}).status, 1);
        QVERIFY(!QFileInfo::exists(workspace));

        QCOMPARE(runCli({"add", workspace, scratch.write("first.txt", "Fine."), "--no-parse"}).status, 0);
        const QByteArray before = runCli({"info", workspace}).output;
        const test::ProgramResult result =
            runCli({"add", workspace, scratch.write("good.txt", "Fine too."), bad});
        QCOMPARE(result.status, 1);
        QVERIFY2(result.errors.contains(name) && result.errors.contains(message), qPrintable(result.errors));
        QCOMPARE(runCli({"check", workspace}).output, before);
    }

    void tellsBadUsageFromBadInput()
    {
        QCOMPARE(runCli({}).status, 2);
        QCOMPARE(runCli({"fly"}).status, 2);
        QCOMPARE(runCli({"info"}).status, 2);
        QCOMPARE(runCli({"info", "a", "--loud"}).status, 2);
        QCOMPARE(runCli({"info", "no such workspace"}).status, 1);
        QVERIFY(runCli({"add", "--help"}).output.contains("--encoding"));
        QCOMPARE(test::runProgram("semascope", {"--go", "nowhere"}).status, 2);
    }

    void resumesAKilledSecondPass()
    {
        const test::Scratch scratch;
        const QString workspace = scratch.path("w.semascope");
        QCOMPARE(runCli({"add", workspace, scratch.write("long.txt", longText(20000)), "--no-parse"}).status,
                 0);

        QProcess parsing;
        parsing.start(QCoreApplication::applicationDirPath() + "/semascope-cli", {"parse", workspace});
        const auto hasBegun = [&] {
            return Workspace(WorkspaceFile::at(workspace))
                       .require("long")
                       .settings["extractedBlocks"]
                       .toInt() > 0;
        };
        QVERIFY(QTest::qWaitFor(hasBegun, 120000));
        parsing.kill();
        parsing.waitForFinished();

        QCOMPARE(runCli({"check", workspace}).status, 0);
        QVERIFY(runCli({"add", workspace, scratch.path("long.txt")}).errors.contains("Go on with “parse”"));
        QCOMPARE(runCli({"parse", workspace, "--json"}).rows().value(0)["state"], "ready");
        QCOMPARE(count(workspace, "[lemma=\"keeper\"]"), 20000);
        QCOMPARE(runCli({"parse", workspace, "--again"}).status, 0);
        QCOMPARE(runCli({"triggers", "list", workspace, "--count", "--json"}).rows().value(0)["count"], 2000);
    }

    void findsTheSharedTriggerCases()
    {
        REQUIRE_SHARED();
        QByteArrayList sentences;
        QStringList expected;
        for (const QByteArray &row :
             test::fileContents(test::sharedPath("cases/triggers.tsv")).split('\n').mid(1)) {
            const QByteArrayList cells = row.split('\t');
            sentences << cells[0];
            if (!cells.value(1).isEmpty())
                expected << QString("%1 %2 %3").arg(sentences.size()).arg(cells[1], cells[2]);
        }
        QStringList found;
        for (const QJsonObject &row :
             runCli({"extract", "triggers", "-", "--json"}, sentences.join('\n')).rows())
            found << QString("%1 %2 %3")
                         .arg(row["line"].toInt())
                         .arg(row["trigger"].toString(), row["governor"].toString());
        QCOMPARE(found, expected);
    }

    void exportsWithoutADisplay()
    {
        const test::Scratch scratch;
        const QString workspace = scratch.path("w.semascope");
        runCli({"add", workspace, scratch.write("t.txt", "=1+1 <b>Löwe</b> & 狮子 roar"), "--no-parse"});
        const auto saved = [&](const QString &option, const QString &name) {
            test::runProgram("semascope", {workspace, "--go", "concordance/löwe", "--size", "1280x720",
                                           option, scratch.path(name)});
            return test::fileContents(scratch.path(name));
        };
        QCOMPARE(QImage::fromData(saved("--screenshot", "w.png")).size(), QSize(1280, 720));
        QVERIFY(!QImage::fromData(saved("--export", "f.png")).isNull());
        QVERIFY(saved("--export", "f.pdf").startsWith("%PDF"));
        QVERIFY(saved("--export", "f.svg").contains("&lt;/b&gt;"));
        QVERIFY(saved("--export", "t.csv").contains("'=1+1 <b>,Löwe,"));
        QCOMPARE(test::runProgram("semascope",
                                  {workspace, "--go", "mapping", "--export", scratch.path("none.png")})
                     .status,
                 1);
    }
};

QTEST_MAIN(TestCommandLine)
#include "tst_commandline.moc"
