#include "driver.h"
#include "toytreebank.h"

using namespace semascope;
using test::runCli;

class TestSyntaxCommands : public QObject
{
    Q_OBJECT

    test::Scratch m_scratch;

private slots:
    void annotatesRawText()
    {
        const auto result =
            runCli({"annotate", "-"}, "\xEF\xBB\xBFThe geese flew away. We stayed.\r\n\r\nGoodbye");
        QCOMPARE(result.status, 0);
        QVERIFY(result.output.contains("2\tgeese\tgoose\tNOUN\t"));
        QVERIFY(result.output.contains("3\tflew\tfly\tVERB\tVBD\t_\t0\troot\t"));
        QCOMPARE(result.output.count("# text = "), 3);
    }

    void keepsOnlyTheTokensOfConllu()
    {
        const auto result = runCli({"annotate", "-"}, "# sent_id = a7\n1\tWe\tx\tX\tx\t_\t0\troot\t_\t_\n"
                                                      "2\tdouble-checked\tx\tX\tx\t_\t1\tdep\t_\t_\n");
        QVERIFY(result.output.startsWith("# sent_id = a7\n"));
        QVERIFY(result.output.contains("1\tWe\twe\tPRON\tPRP\t_\t2\tnsubj\t"));
        QVERIFY(result.output.contains("2\tdouble-checked\t"));
    }

    void trainsAndEvaluates_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QStringList>("choice");
        const QString file = m_scratch.path("toy.parser");
        const QString workspace = m_scratch.path("a.semascope");
        QTest::newRow("file") << file << QStringList{"--parser", file};
        QTest::newRow("workspace") << workspace << QStringList{"--workspace", workspace, "--parser", "toy"};
    }

    void trainsAndEvaluates()
    {
        QFETCH(QString, target);
        QFETCH(QStringList, choice);
        const QString treebank = m_scratch.write("toy.conllu", test::toyTreebank(60));
        QCOMPARE(runCli({"syntax", "train", target, treebank, "--epochs", "20"}).status, 0);
        const auto rows = runCli(QStringList{"syntax", "eval", treebank, "--json"} + choice).rows();
        QCOMPARE(rows.size(), 6);
        QCOMPARE(rows[2]["level"].toString(), "stacked");
        QCOMPARE(rows[2]["las"].toDouble(), 100.0);
    }

    void namesBadInput()
    {
        const QString notes = m_scratch.write("notes.txt", "Just notes.\n");
        const QString workspace = m_scratch.path("never.semascope");
        for (const QStringList &command : {QStringList{"syntax", "eval", notes},
                                           {"annotate", notes, "--parser", notes},
                                           {"syntax", "train", workspace, notes}}) {
            const auto result = runCli(command);
            QCOMPARE(result.status, 1);
            QVERIFY(result.errors.contains("notes.txt"));
        }
        QVERIFY(!QFileInfo::exists(workspace));
    }
};

QTEST_GUILESS_MAIN(TestSyntaxCommands)
#include "tst_syntaxcommands.moc"
