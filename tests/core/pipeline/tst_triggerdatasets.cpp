#include "analyses.h"
#include "corpusimporter.h"
#include "datasetbuilder.h"
#include "modelaccuracy.h"
#include "repeatedevents.h"
#include "secondpass.h"
#include "testsupport.h"
#include "traceprobe.h"
#include "triggertraining.h"
#include "unicode.h"

#include <QtConcurrentRun>

#include <set>

using namespace semascope;
using namespace semascope::presupposition;

class TestTriggerDatasets : public QObject
{
    Q_OBJECT

    test::Scratch m_scratch;
    std::optional<Workspace> m_workspace;
    Progress m_progress;
    Resource m_resource;
    std::shared_ptr<const Dataset> m_dataset;

    Resource addText(Workspace &workspace, const QString &path)
    {
        return CorpusImporter().add(workspace, {.path = path}, m_progress).resource;
    }

    DatasetRequest request(const QString &name)
    {
        return {.name = name, .scope = Scope::named(*m_workspace, "stories")};
    }

    double testAccuracy(const QString &model)
    {
        return accuracyTable(*m_workspace, m_resource, {model}, Split::Test, m_progress)
            .rows[0][2]
            .toDouble();
    }

    ImportResult importPredictions(const QString &name, const QByteArray &contents)
    {
        const ImportRequest import{.path = m_scratch.write(name, contents), .options = {{"dataset", "all"}}};
        return detectImporter(import.path).add(*m_workspace, import, m_progress);
    }

private slots:
    void initTestCase()
    {
        m_workspace.emplace(WorkspaceFile::create(m_scratch.path("a.semascope")));
        const Resource corpus =
            addText(*m_workspace, m_scratch.write("stories.jsonl", test::repeatedEvents(60)));
        VERIFY_FAILS_WITH("must wait", makeDataset(*m_workspace, request("all"), m_progress));
        QCOMPARE(drawDataset(*m_workspace, request("all"), m_progress).size(), 0U);
        runSecondPass(*m_workspace, {corpus}, m_progress);
        m_resource = makeDataset(*m_workspace, request("all"), m_progress).resource;
        m_dataset = Dataset::of(*m_workspace, m_resource);
    }

    void pairsEachPositiveWithItsGovernor()
    {
        QCOMPARE(m_dataset->triggers(), (QStringList{"again", "too"}));
        QVERIFY(m_dataset->size() > 600);
        Corpus corpus(*m_workspace, m_resource.uses.front());
        std::set<Position> governors;
        std::map<std::uint32_t, Split> splits;
        for (std::size_t index = 0; index < m_dataset->size(); ++index) {
            const ExampleInfo &info = m_dataset->info(index);
            const Example example = m_dataset->example(index);
            QCOMPARE(info.isPositive, index % 2 == 0);
            QCOMPARE(m_dataset->governorLemma(index), m_dataset->governorLemma(index - index % 2));
            QVERIFY(governors.insert(info.governor).second);
            QCOMPARE(splits.try_emplace(info.document, info.split).first->second, info.split);
            QVERIFY(example.governor == ContextTokens ||
                    example.tokens.front().position == corpus.documentSpan(info.document).begin);
            const QString sentence = toQString(example.text(example.sentenceStart(), example.tokens.size()));
            QVERIFY2(!sentence.contains(QRegularExpression("again|too|,")), qPrintable(sentence));
            for (const ExampleToken &token : example.tokens) {
                QCOMPARE(corpus.stringAt(Layer::Form, token.position), token.form);
                QCOMPARE(corpus.documentAt(token.position), info.document);
                QVERIFY(!token.upos.empty());
            }
        }
    }

    void aDocumentKeepsItsSplitInEveryDataset()
    {
        DatasetRequest other = request("other");
        other.size = 200;
        other.equalShares = true;
        other.morePositives = 40;
        other.negatives = 2;
        other.seed = 9;
        const Dataset drawn = drawDataset(*m_workspace, other, m_progress);
        std::map<std::uint32_t, Split> splits;
        for (std::size_t index = 0; index < m_dataset->size(); ++index)
            splits[m_dataset->info(index).document] = m_dataset->info(index).split;
        std::array<int, 2> positives{};
        std::size_t inTraining = 0;
        for (std::size_t index = 0; index < drawn.size(); ++index) {
            const ExampleInfo &info = drawn.info(index);
            QCOMPARE(splits.at(info.document), info.split);
            positives[info.trigger] += info.isPositive ? 1 : 0;
            inTraining += info.isPositive && info.split == Split::Training ? 1 : 0;
        }
        QCOMPARE(positives, (std::array{70, 70}));
        QCOMPARE(drawn.select(Split::Training).size(), 3 * inTraining);
    }

    void saysWhatIsMissing()
    {
        DatasetRequest other = request("other");
        other.triggers = {"yet"};
        VERIFY_FAILS_WITH("no use of “yet”", makeDataset(*m_workspace, other, m_progress));
        const Resource single =
            addText(*m_workspace, m_scratch.write("one.txt", "She sang. She sang again."));
        runSecondPass(*m_workspace, {single}, m_progress);
        VERIFY_FAILS_WITH(
            "three documents",
            makeDataset(*m_workspace, {.scope = Scope::named(*m_workspace, "one")}, m_progress));
        VERIFY_FAILS_WITH("no task “yet”", trainModel(*m_workspace, {.task = "yet"}, m_progress));
        QCOMPARE(m_workspace->resources(DatasetKind).size(), 1);
    }

    void theProbeFindsATraceThatIsLeft()
    {
        Dataset leaky(m_dataset->triggers());
        for (std::size_t index = 0; index < m_dataset->size(); ++index) {
            const ExampleInfo &info = m_dataset->info(index);
            Example example = m_dataset->example(index);
            if (info.isPositive)
                example.tokens[info.slot - 1].form = ",";
            leaky.add(info, example);
        }
        QCOMPARE(traceAccuracy(leaky, {}, Split::Test, 1, m_progress), 1.0);
        QVERIFY(traceAccuracy(*m_dataset, {}, Split::Test, 1, m_progress) <= 0.52);
    }

    void realTextLeavesNoTrace()
    {
        REQUIRE_SHARED();
        Workspace workspace(WorkspaceFile::create(m_scratch.path("real.semascope")));
        const Resource corpus =
            addText(workspace, test::sharedPath("data/corpora/speeches-state-of-the-union.jsonl.xz"));
        // The first round of the second pass is enough, and the rest would take half a minute.
        Progress pass;
        QFuture<void> running = QtConcurrent::run([&pass, &corpus, file = workspace.file()] {
            Workspace own(file);
            runSecondPass(own, {corpus}, pass);
        });
        QTRY_VERIFY_WITH_TIMEOUT(PassState::of(workspace.resource(corpus.id)).isExtracted(), 300'000);
        pass.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, running.waitForFinished());

        const Dataset dataset = drawDataset(workspace, {.scope = Scope::named(workspace, {})}, m_progress);
        QVERIFY(dataset.size() > 4000);
        const double accuracy = (traceAccuracy(dataset, {}, Split::Development, 1, m_progress) +
                                 traceAccuracy(dataset, {}, Split::Test, 1, m_progress)) /
                                2;
        QVERIFY2(accuracy <= 0.52, qPrintable(QString::number(accuracy)));
    }

    void theDefaultLearnsThatAnEventRecurs()
    {
        QCOMPARE(testAccuracy(trainModel(*m_workspace, {.kind = ModelKind::MostFrequent}, m_progress).name),
                 50.0);
        const Resource model = trainModel(*m_workspace, {.units = 16, .epochs = 8}, m_progress);
        QCOMPARE(model.name, "default");
        QVERIFY(testAccuracy(model.name) > 90);
    }

    void stopsEarlyAndKeepsTheBest()
    {
        const TrainingRequest wanted{
            .task = "too", .kind = ModelKind::Logistic, .epochs = 500, .patience = 2};
        const Resource model = trainModel(*m_workspace, wanted, m_progress);
        const TrainingCurve curve = TrainingRecord::of(model).curve;
        const auto best = std::ranges::max_element(curve, {}, &CurvePoint::accuracy);
        QCOMPARE(curve.end() - best, 3);
        const Table table =
            accuracyTable(*m_workspace, m_resource, {model.name}, Split::Development, m_progress);
        QVERIFY(std::abs(table.rows[0][2].toDouble() - 100 * best->accuracy) < 4);
        QVERIFY(table.rows[0][3].isNull());
    }

    void resumesToTheSameModel_data()
    {
        QTest::addColumn<int>("kind");
        for (const ModelKind kind : {ModelKind::Default, ModelKind::Logistic, ModelKind::WeightedPooling})
            QTest::newRow(qPrintable(modelKindNames()[int(kind)])) << int(kind);
    }

    void resumesToTheSameModel()
    {
        QFETCH(int, kind);
        TrainingRequest wanted{.name = "whole", .kind = ModelKind(kind), .units = 8, .epochs = 3};
        const Resource whole = trainModel(*m_workspace, wanted, m_progress);

        wanted.name = "broken";
        Progress cancelled;
        QVERIFY_THROWS_EXCEPTION(Cancelled, trainModel(*m_workspace, wanted, cancelled,
                                                       [&](const TrainingCurve &) { cancelled.cancel(); }));
        const Resource paused = m_workspace->require("broken");
        QVERIFY(!TrainingRecord::of(paused).isFinished);
        QCOMPARE(TrainingRecord::of(paused).curve.size(), 1);
        QVERIFY(testAccuracy("broken") > 0);

        const Resource resumed = resumeTraining(*m_workspace, paused, m_progress);
        QVERIFY(TrainingRecord::of(resumed).curve.size() > 2);
        QCOMPARE(resumed.settings, whole.settings);
        QVERIFY(modelBytes(*m_workspace, resumed) == modelBytes(*m_workspace, whole));
        VERIFY_FAILS_WITH("nothing to resume", resumeTraining(*m_workspace, resumed, m_progress));
    }

    void importsPredictionsAndWeights()
    {
        const std::size_t id = m_dataset->select(Split::Test).front();
        const Example example = m_dataset->example(id);
        QStringList weights(qsizetype(example.tokens.size()) + 1, "0");
        weights[qsizetype(example.governor)] = weights[qsizetype(example.governor) + 1] = "0.25";
        const QString table =
            "ID;Probability;Trigger;Weights\n%1;0,9;Too;%2\n%3;0,7;;\n%3;0,1;;\n99999;0,5;;\n4;7;;\n";
        const QString lines =
            "{\"id\": %1, \"probability\": 0.9, \"trigger\": \"too\", \"weights\": [%2]}\n"
            "{\"id\": %3, \"probability\": 0.7}\n{\"id\": %3, \"probability\": 0}\nbroken\n{\"id\": 4}\n";
        for (const auto &[name, text] : {std::pair{"table.csv", table}, std::pair{"lines.jsonl", lines}}) {
            const QString contents = text.arg(id).arg(weights.join(text == table ? " " : ",")).arg(id + 1);
            const ImportResult result = importPredictions(name, contents.toUtf8());
            QCOMPARE(result.resource.items, 2);
            QCOMPARE(result.skipped.count, 3);
            QCOMPARE(testAccuracy(result.resource.name), 50.0);
            const auto read =
                HeldOutPredictions::of(*m_workspace, m_resource, result.resource.name, m_progress);
            QCOMPARE(read->triggers[id], 1);
            QCOMPARE(read->weights.at(id).size(), example.tokens.size());
            QCOMPARE(read->weights.at(id)[example.governor], 0.5F);
        }
        VERIFY_FAILS_WITH("no example 99999", importPredictions("other.csv", "id,probability\n99999,0.5\n"));
    }

    void refusesADamagedDataset()
    {
        DatasetRequest other = request("damaged");
        other.size = 40;
        const Resource made = makeDataset(*m_workspace, other, m_progress).resource;
        BlobStore(*m_workspace, made.id).putPart("words", 0, compress(std::string("x\0", 2)));
        QVERIFY_THROWS_EXCEPTION(Failure, Dataset::of(*m_workspace, made));
    }
};

QTEST_GUILESS_MAIN(TestTriggerDatasets)
#include "tst_triggerdatasets.moc"
