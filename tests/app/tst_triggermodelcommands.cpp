#include "driver.h"
#include "repeatedevents.h"

using namespace semascope;
using test::runCli;

class TestTriggerModelCommands : public QObject
{
    Q_OBJECT

    test::Scratch m_scratch;
    QString m_workspace = m_scratch.path("a.semascope");

private slots:
    void initTestCase()
    {
        QCOMPARE(
            runCli({"add", m_workspace, m_scratch.write("stories.jsonl", test::repeatedEvents(30))}).status,
            0);
    }

    void predictsWithTheShippedModel()
    {
        const QByteArray text = "She knocked at the door, but nobody came.\n\nShe knocked again.\n";
        const auto rows = runCli({"triggers", "predict", m_workspace, "-", "--best", "--json"}, text).rows();
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[1]["line"].toInt(), 3);
        QCOMPARE(rows[1]["governor"].toString(), "knocked");
        QCOMPARE(rows[1]["trigger"].toString(), "again");
        QCOMPARE(rows[1]["written"].toString(), "again");
        const auto apart =
            runCli({"triggers", "predict", m_workspace, "-", "--best", "--separate-lines", "--json"}, text)
                .rows();
        QVERIFY(apart[1]["probability"].toDouble() < rows[1]["probability"].toDouble());
    }

    void trainsWithoutBeingGivenADataset()
    {
        const auto rows = runCli({"triggers", "train", m_workspace, "--units", "8", "--json"}).rows();
        QCOMPARE(rows.size(), 1);
        QCOMPARE(rows[0]["model"].toString(), "default");
        QCOMPARE(runCli({"triggers", "traces", m_workspace, "--json"}).rows().last()["trigger"].toString(),
                 "all");
        QCOMPARE(runCli({"triggers", "train", m_workspace, "--resume"}).status, 1);
        QCOMPARE(runCli({"triggers", "train", m_workspace, "--model", "oracle"}).status, 2);
    }

    void anExportComesBackAsPredictions()
    {
        QByteArray answers = "id\tprobability\n";
        for (const auto &row :
             runCli({"triggers", "export", m_workspace, "--split", "test", "--json"}).rows()) {
            const QStringList tokens = row["tokens"].toString().split(' ');
            QCOMPARE(tokens.value(tokens.indexOf("@@@@") + 1), row["governor"].toString());
            QCOMPARE(row["tags"].toString().split(' ').size(), tokens.size());
            answers += QByteArray::number(row["id"].toInt()) + '\t' +
                       QByteArray::number(row["label"].toInt()) + '\n';
        }
        QCOMPARE(runCli({"add", m_workspace, m_scratch.write("oracle.tsv", answers)}).status, 0);
        const auto rows = runCli({"triggers", "eval", m_workspace, "--json"}).rows();
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows[2]["model"].toString(), "oracle");
        QCOMPARE(rows[2]["again"].toDouble(), 100.0);
    }
};

QTEST_GUILESS_MAIN(TestTriggerModelCommands)
#include "tst_triggermodelcommands.moc"
