#include "confusion.h"
#include "driver.h"
#include "triggerstories.h"

using namespace semascope;
using test::runCli;

class TestTriggerStudy : public QObject
{
    Q_OBJECT

    QList<QJsonObject> run(const QString &command, const QStringList &arguments = {},
                           const QByteArray &input = {})
    {
        const test::ProgramResult result =
            runCli(command.split(' ') << m_workspace << arguments << "--json", input);
        if (result.status != 0)
            throw Failure(result.errors);
        return result.rows();
    }

    /// Stores predictions under \a name that say \a forPositives of every positive and 0.2 of every negative.
    void importPredictions(const QString &name, double forPositives)
    {
        QByteArray table = "id,probability\n";
        for (const char *cell : {"tp", "fn", "fp", "tn"}) {
            for (const QJsonObject &row : run("triggers errors", {"--dataset", "triggers", "--cell", cell}))
                table += QString("%1,%2\n")
                             .arg(row["id"].toInt())
                             .arg(row["written"].toBool() ? forPositives : 0.2)
                             .toUtf8();
        }
        run("add", {m_scratch.write(name + ".csv", table), "--kind", "predictions", "--dataset", "triggers"});
    }

    test::Scratch m_scratch;
    QString m_workspace = m_scratch.path("stories.semascope");

private slots:
    void initTestCase()
    {
        // The programs keep the author of labels in their settings.
        qputenv("XDG_CONFIG_HOME", m_scratch.path("settings").toUtf8());
        run("add", {m_scratch.write("stories.jsonl", test::triggerStories(120)),
                    m_scratch.write("more.txt",
                                    "Even Tom laughed. The mill no longer turns. Four is an even number.")});
    }

    void computesMcNemarsTest()
    {
        // Twice the binomial tail: (1 + 10) / 1024 and, for the large case, the normal approximation.
        QCOMPARE(presupposition::mcNemar(1, 9), 2 * 11.0 / 1024);
        QCOMPARE(presupposition::mcNemar(9, 1), 2 * 11.0 / 1024);
        QCOMPARE(presupposition::mcNemar(0, 0), 1.0);
        QVERIFY(std::abs(presupposition::mcNemar(5098, 4902) - 0.051) < 0.001);
    }

    void explainsAndLabelsUses()
    {
        const QJsonObject use = run("triggers explain", {"again"}).first();
        QCOMPARE(use["gloss"], "Ida had knocked before.");
        QCOMPARE(use["sentences_back"], 2);
        VERIFY_FAILS_WITH("restitutive", run("triggers reading", {use["id"].toString(), "temporal"}));
        QVERIFY(run("triggers reading", {use["id"].toString(), "restitutive"})
                    .first()["gloss"]
                    .toString()
                    .contains("state"));
        QCOMPARE(run("triggers list", {"--reading", "restitutive"}).size(), 1);

        const QString labels = m_scratch.write(
            "labels.tsv", "id\tsentences_back\n" + use["id"].toString().toUtf8() + "\t1 2\nabc:1-2\tnone\n");
        const QJsonObject score = run("triggers eval-antecedents", {labels}).last();
        QCOMPARE(score["uses"], 1);
        QCOMPARE(score["accuracy"], 100);
        VERIFY_FAILS_WITH("no trigger with this id",
                          run("triggers eval-antecedents",
                              {m_scratch.write("other.tsv", "id\tsentences_back\nabc:1-2\tnone\n")}));
    }

    void studiesTheUsersTriggers()
    {
        VERIFY_FAILS_WITH("triggers study", run("triggers list", {"even"}));
        QCOMPARE(run("triggers study", {"Even"}).first()["count"], 1);
        QCOMPARE(run("triggers list", {"even", "--reason", "not-adverb"}).size(), 1);
        QCOMPARE(run("add", {m_scratch.write("mine.csv", "trigger\nno longer\n")}).first()["kind"],
                 "trigger-list");
        QCOMPARE(run("triggers list", {"no longer"}).first()["governor"], "turn");

        run("add", {m_scratch.write("later.txt", "Ruth no longer sings.")});
        run("parse", {"--again"});
        QCOMPARE(run("triggers list", {"no longer"}).size(), 2);

        // A list may change the rules of a standard trigger, until it is removed.
        run("add", {m_scratch.write("strict.csv", "trigger,grades\nstill,VERB\n")});
        QCOMPARE(run("triggers list", {"still"}).size(), 0);
        for (const char *list : {"strict", "mine", "trigger even"})
            run("remove", {list});
        QCOMPARE(run("triggers list").size(), 240);
    }

    void studiesASampleWithoutADataset()
    {
        const QJsonObject counts = run("triggers errors", {"again"}).first();
        QCOMPARE(counts["tp"].toInt() + counts["fn"].toInt(), counts["fp"].toInt() + counts["tn"].toInt());
        QVERIFY(counts["tp"].toInt() + counts["fn"].toInt() > 50);
        QCOMPARE(run("triggers places").size(), run("triggers errors").first()["fp"].toInt());
        for (const QJsonObject &row :
             run("triggers errors", {"--cell", "tp", "--confidence", "70", "--governor", "knock"}))
            QVERIFY(row["probability"].toDouble() >= 0.7 && row["line"].toString().contains("knocked again"));
    }

    void ranksCues()
    {
        const QList<QJsonObject> cues = run("triggers cues", {"still", "--list", "continue,zebra"});
        const auto rowOf = [&cues](const char *cue) {
            return *std::ranges::find(cues, QJsonValue(cue),
                                      [](const QJsonObject &row) { return row["cue"]; });
        };
        QCOMPARE(rowOf("continue")["triggers"], 100);
        QCOMPARE(rowOf("continue")["z"], cues.first()["z"]);
        QVERIFY(rowOf("bridge")["log_odds"].toDouble() < 0);
        QVERIFY(rowOf("zebra")["accuracy_with"].isNull());
        const QJsonObject without = run("triggers errors", {"still", "--cue", "(none listed)"}).first();
        QCOMPARE(without["tp"].toInt() + without["fn"].toInt(), 0);
        QCOMPARE(without["accuracy"], rowOf("continue")["accuracy_without"]);
    }

    void weighsWords()
    {
        const QByteArray text = "Ida knocked at the door. Nobody came. She knocked again.";
        const QList<QJsonObject> words = run("triggers weigh", {"-", "knocked"}, text);
        QCOMPARE(words.size(), 12);
        QCOMPARE(words[1]["token"], "knocked");
        QVERIFY(words[1]["weight"].toDouble() != 0);
        // The governor is never taken out.
        QCOMPARE(words[10]["weight"], 0);
        VERIFY_FAILS_WITH("does not have", run("triggers weigh", {"-", "zebra"}, text));
    }

    void comparesImportedPredictions()
    {
        run("triggers dataset");
        importPredictions("perfect", 0.9);
        importPredictions("silent", 0.3);
        const QJsonObject row =
            run("triggers compare", {"--model", "perfect", "--against", "silent"}).first();
        QCOMPARE(row["first_accuracy"], 100);
        QCOMPARE(row["second_accuracy"], 50);
        QCOMPARE(row["second"], 0);
        QVERIFY(std::abs(row["p"].toDouble() / std::pow(0.5, row["first"].toInt() - 1) - 1) < 1e-3);
        VERIFY_FAILS_WITH("perfect", run("triggers compare", {"--against", "nothing"}));
    }

    void keepsDidApartFromCould()
    {
        const QStringList model{"--model", "perfect"};
        const QList<QJsonObject> questions = run("triggers quiz", model + QStringList{"--ask", "4"});
        QCOMPARE(questions.size(), 4);
        int written = 0;
        QJsonObject score;
        for (const QJsonObject &question : questions) {
            const QString sentence = question["text"].toString().section(". ", -1);
            QVERIFY(sentence.contains('[') && !sentence.contains("again") && !sentence.contains("still"));
            written += !sentence.contains("room") && !sentence.contains("bridge");
            score =
                run("triggers quiz", model + QStringList{"--answer", QString::number(question["id"].toInt()),
                                                         "--did", "no", "--could", "yes"})
                    .first();
        }
        QCOMPARE(score["answered"], 4);
        QCOMPARE(score["person"], 100 - 25 * written);
        QCOMPARE(score["model"], 100);
        QCOMPARE(score["model_on_could"], 25 * written);
        QCOMPARE(run("triggers errors", model + QStringList{"--truth", "could"}).first()["fn"], 4 - written);
        QVERIFY(run("triggers quiz", model + QStringList{"--ask", "1"}).first() != questions.first());
    }
};

QTEST_GUILESS_MAIN(TestTriggerStudy)
#include "tst_triggerstudy.moc"
