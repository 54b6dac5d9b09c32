#include "decompositions.h"
#include "labelstore.h"
#include "maptraining.h"
#include "maxmargin.h"
#include "pairsimporter.h"
#include "reports.h"
#include "testsupport.h"
#include "twospaces.h"
#include "vectorimporter.h"
#include "vectorreader.h"
#include "vectorstore.h"

using namespace semascope;
using namespace semascope::mapping;
using namespace semascope::test;

class TestMapping : public QObject
{
    Q_OBJECT

private slots:
    void init();
    void learnsWithEveryMethod();
    void scoresEachRetrievalByItsDefinition();
    void choosesIntrudersAndFollowsTheGradient();
    void averagesChimeras();
    void tunesOnTrainingPairsAlone();
    void curbsPollutionAndMeasuresTheCost();
    void inspectsTheUsersOwnModel();
    void takesAMatrixEitherWayRound();
    void measuresUnevenness();
    void appliesLabels();
    void readsPairsAsPeopleWriteThem();
    void refusesWithACause();
    void equalsTheReference_data();
    void equalsTheReference();

private:
    void add(const QString &path) { VectorImporter().add(*m_workspace, {path}, m_progress); }
    void add(const QString &name, const QByteArray &contents)
    {
        add(m_scratch->write(name + ".vec", contents));
    }
    TrainingRequest twoSpaces(float blur);
    Inspection train(TrainingRequest request, const SearchChoice &search = {});

    std::optional<Scratch> m_scratch;
    std::optional<Workspace> m_workspace;
    Progress m_progress;
};

void TestMapping::init()
{
    m_workspace.reset();
    m_scratch.emplace();
    m_workspace.emplace(WorkspaceFile::create(m_scratch->path("test.semascope")));
}

TrainingRequest TestMapping::twoSpaces(float blur)
{
    const TwoSpaces files(blur);
    add("a", files.source);
    add("b", files.target);
    return {"m", "a", "b", m_scratch->write("train.tsv", files.training),
            m_scratch->write("test.tsv", files.test)};
}

Inspection TestMapping::train(TrainingRequest request, const SearchChoice &search)
{
    request.replaces = true;
    trainMapping(*m_workspace, request, m_progress);
    return Inspection::load(*m_workspace, {request.name, search}, m_progress);
}

void TestMapping::learnsWithEveryMethod()
{
    TrainingRequest request = twoSpaces(0.05F);
    request.method = MapSettings();
    const Inspection inspection = train(request);
    const MethodComparison comparison = MethodComparison::run(*inspection.mapping, m_progress);
    QCOMPARE(comparison.rows.size(), 1 + 9 * 5);
    for (const auto &[map, retrieval, figures] : comparison.rows)
        QVERIFY2(figures.precisionAt5 > 0.85,
                 qPrintable(map.describe() + retrieval.describe() + QString::number(figures.precisionAt5)));
    QCOMPARE(comparison.curves.size(), 4);
    for (const LearningCurve &curve : comparison.curves)
        QVERIFY(curve.points.last().loss < curve.points.first().loss);

    comparison.store(*m_workspace, inspection.mapping->resource.id);
    QCOMPARE(comparisonReport(MethodComparison::load(*m_workspace, inspection.mapping->resource.id)).rows,
             comparisonReport(comparison).rows);
}

void TestMapping::scoresEachRetrievalByItsDefinition()
{
    TrainingRequest request = twoSpaces(0.9F);
    request.method = MapSettings();
    const auto mapping = train(request).mapping;
    const auto plain = loadRetriever(*m_workspace, *mapping, {}, m_progress);
    const DenseMatrix cosines = matrixProduct(plain->space().mapped(firstRows(TwoSpaces::Words)),
                                              plain->space().candidates(), {.transposeRight = true});
    const DenseMatrix byTarget = transposed(cosines);
    const auto shareBelow = [](double value, std::span<const float> others) {
        const double mean = std::accumulate(others.begin(), others.end(), 0.0) / double(others.size());
        return std::erfc((mean - value) /
                         std::sqrt(2 * (dotProduct(others, others) / double(others.size()) - mean * mean))) /
               2;
    };
    const auto score = [&](Retrieval retrieval, VectorRow source, VectorRow target) {
        const double own = cosines(source, target);
        std::vector<float> rivals(byTarget.row(target).begin(), byTarget.row(target).end());
        std::ranges::sort(rivals, std::greater());
        if (retrieval == Retrieval::Csls)
            return 2 * own - std::accumulate(rivals.begin(), rivals.begin() + 10, 0.0) / 10;
        if (retrieval == Retrieval::InvertedSoftmax)
            return std::exp(30 * own) /
                   std::accumulate(rivals.begin(), rivals.end(), 0.0,
                                   [](double sum, double rival) { return sum + std::exp(30 * rival); });
        if (retrieval == Retrieval::GlobalCorrection)
            return own / 2 - double(std::ranges::find(rivals, float(own)) - rivals.begin());
        return shareBelow(own, cosines.row(source)) * shareBelow(own, rivals);
    };

    for (const Retrieval retrieval : {Retrieval::Csls, Retrieval::InvertedSoftmax,
                                      Retrieval::GlobalCorrection, Retrieval::MutualProximity}) {
        const Inspection inspection = Inspection::load(*m_workspace, {"m", {retrieval}}, m_progress);
        const Evaluation &evaluation = inspection.evaluation;
        for (std::size_t query = 0; query < 10; ++query) {
            const VectorRow source = evaluation.queries[query].source;
            Rows expected = firstRows(TwoSpaces::Words);
            std::ranges::stable_sort(expected, std::greater(),
                                     [&](VectorRow target) { return score(retrieval, source, target); });
            const Neighbourhood around = Neighbourhood::of(inspection, source, 3);
            for (std::size_t rank = 0; rank < 3; ++rank) {
                QCOMPARE(evaluation.rankings[query][rank].row, expected[rank]);
                QCOMPARE(around.answers[rank].row, expected[rank]);
            }
            QVERIFY(evaluation.goldRank(query) == 0 ? around.goldRank > 20
                                                    : around.goldRank == evaluation.goldRank(query));
        }
        QCOMPARE(std::accumulate(evaluation.counts.begin(), evaluation.counts.end(), 0U), 20U * 40);
        QCOMPARE(std::accumulate(evaluation.goldCounts.begin(), evaluation.goldCounts.end(), 0U), 20U * 40);
    }
}

void TestMapping::choosesIntrudersAndFollowsTheGradient()
{
    const DenseMatrix gold({1, 0}, 2);
    const DenseMatrix labels({0.96F, 0.28F, 0, 1}, 2);
    DenseMatrix guess({0.6F, 0.8F}, 2);
    const DenseMatrix scores = intruderScores(guess, gold, labels);
    QVERIFY(std::abs(scores(0, 0) + 0.16) < 1e-6 && std::abs(scores(0, 1) - 0.8) < 1e-6);

    std::array<float, 2> gradient{};
    const auto loss = [&] {
        return rankingLoss(guess.row(0), gold.row(0), std::array{labels.row(1)}, 0.5F, gradient);
    };
    QCOMPARE(loss(), 0.7F);
    guess = DenseMatrix({1.2F, 1.6F}, 2);
    for (const std::size_t axis : {0, 1}) {
        const float before = loss();
        const float slope = gradient[axis];
        guess(0, axis) += 1e-3F;
        QVERIFY(std::abs((loss() - before) / 1e-3F - slope) < 2e-3);
    }
}

void TestMapping::averagesChimeras()
{
    add("pictures", "cat 1 0 0\ndog 0 1 0\ntruck 0 0 1\nlion 1 1 1\n");
    add("words", "cat 1 0.1\ndog 1 0.3\ntruck -1 1\nlion 1 0\n");
    const Inspection inspection =
        train({"m", "pictures", "words", m_scratch->write("labels.txt", "cat\ndog\ntruck\n"),
               m_scratch->write("test.txt", "lion\n"), 0, MapSettings{.chimeras = 2}});
    QCOMPARE(trainingPairsReport(inspection.mapping->task, chimeraOf(*inspection.mapping, 3)).rows,
             (QList<QVariantList>{{"cat", "cat", 0.995}, {"dog", "dog", 0.958}}));
    QVERIFY(!inspection.evaluation.isTrainingLabel(3));

    // The lion's own picture must play no part: the fourth example is the mean of the cat and the dog.
    const DenseMatrix inputs({1, 0, 0, 0, 1, 0, 0, 0, 1, 0.5F, 0.5F, 0}, 3);
    const DenseMatrix expected = solveRidge(inputs, unitRows(inspection.mapping->task.target->vectors()), 1);
    QVERIFY(std::ranges::equal(inspection.mapping->map.source.matrix.values(), expected.values(),
                               [](float a, float b) { return std::abs(a - b) < 1e-6; }));
}

void TestMapping::tunesOnTrainingPairsAlone()
{
    TrainingRequest request = twoSpaces(0.5F);
    const Inspection tested = train(request);
    QVERIFY(tested.mapping->describe().contains("best of 12 map"));
    QVERIFY(tested.evaluation.precisionAt(1) > 0.7);
    QCOMPARE(tested.mapping->retrieval.frequencyWeight, 0);

    request.testPairs.clear();
    const Inspection untested = train(request);
    QCOMPARE(candidatesReport(untested.mapping->candidates).rows,
             candidatesReport(tested.mapping->candidates).rows);
    QCOMPARE(untested.evaluation.queries.size(), 80U);
    QCOMPARE(untested.evaluation.judgedCount(), 0U);
}

void TestMapping::curbsPollutionAndMeasuresTheCost()
{
    // Ten queries whose training label leads the gold answer by 0.01, 0.02 and so on.
    std::vector<Shortlist> lists;
    for (int lead = 1; lead <= 10; ++lead)
        lists.push_back(
            {{{.cosine = 0.5F + 0.01F * float(lead), .isTraining = true}, {.cosine = 0.5F, .isGold = true}}});
    QCOMPARE(halvingPenalty(lists, {}), 0.06);
    QCOMPARE(scoreShortlists(lists, {.trainingPenalty = 0.055}).pollution, 0.5);
    for (Shortlist &list : lists)
        list.hasTrainingGold = true;
    QCOMPARE(halvingPenalty(lists, {}), 0);

    // The third cat looks like a dog, and must not have been trained on.
    add("photos", "cat 1 0 0\ncat 1 0.1 0\ncat 0 1 0\ndog 0 1 0\ndog 0.1 1 0\ndog 0 1 0.1\nowl 0 0 1\n");
    add("words", "cat 1 0\ndog 0 1\nowl -1 -1\n");
    const auto mapping =
        train({"m", "photos", "words", m_scratch->write("labels.txt", "cat\ndog\n"), {}, 0, MapSettings()})
            .mapping;
    const SeenLabelCheck check =
        SeenLabelCheck::run(*mapping, {.hidesTrainingLabels = true}, *mapping->task.source, m_progress);
    QCOMPARE(seenLabelsReport(check).rows, (QList<QVariantList>{{2, 50.0, 50.0, 0.0, 100.0}}));
}

void TestMapping::inspectsTheUsersOwnModel()
{
    add("words", "cat 1 0\ndog 0 1\nowl -1 0\nbig 10 9\n");
    add("predicted", "dog 0.1 1\ndog 1 0.1\nowl 2 0\n");
    const TrainingRequest request{.name = "m",
                                  .from = "predicted",
                                  .to = "words",
                                  .method = MapSettings::plain(Method::Aligned),
                                  .trainingLabelsFile = m_scratch->write("seen.txt", "cat\n")};
    const auto firstAnswers = [&](Retrieval retrieval) {
        const Evaluation evaluation = train(request, {retrieval}).evaluation;
        QStringList answers;
        for (const Ranking &ranking : evaluation.rankings)
            answers << evaluation.targetLabel(ranking.front().row);
        return answers.join(' ');
    };
    QCOMPARE(firstAnswers(Retrieval::Dot), "big big big");
    QCOMPARE(firstAnswers(Retrieval::Distance), "dog cat cat");

    const Evaluation evaluation = train(request).evaluation;
    QCOMPARE(evaluation.precisionAt(1), 1.0 / 3);
    QCOMPARE(evaluation.pollutionAt(1), 2.0 / 3);
    QCOMPARE(evaluation.outcome(1), Outcome::Pollution);
    QCOMPARE(pollutersReport(evaluation, worstPolluters(evaluation)).rows,
             (QList<QVariantList>{{"cat", 2, QStringList{"dog", "owl"}}}));
    QCOMPARE(pollutionByDepth(evaluation)[1].chance, 0.5);
    const std::vector<PollutionPoint> sizes = pollutionBySearchSize(evaluation, m_progress);
    QCOMPARE(pollutionReport(sizes).rows, (QList<QVariantList>{{1, 3, 66.7, 33.3}, {1, 4, 66.7, 25.0}}));
    QCOMPARE(train(request, {.hidesTrainingLabels = true}).evaluation.pollutionAt(20), 0);

    const Evaluation alone =
        train({.name = "m", .from = "words", .to = "words", .method = request.method}).evaluation;
    QCOMPARE(alone.targetLabel(alone.rankings[0].front().row), "big");
}

void TestMapping::takesAMatrixEitherWayRound()
{
    add("a", "cat 1 0 0\ndog 0 1 0\n");
    add("b", "cat 0 2\ndog 3 0\n");
    for (const char *matrix : {"0.0 2.0\n3.0 0.0\n0.5 0.5\n", "0.0,3.0,0.5\n2.0,0.0,0.5\n"}) {
        const Inspection inspection = train({.name = "m",
                                             .from = "a",
                                             .to = "b",
                                             .method = MapSettings::plain(Method::Matrix),
                                             .matrixFile = m_scratch->write("w.txt", matrix)});
        QCOMPARE(inspection.evaluation.precisionAt(1), 1);
        const QStringList files =
            exportMapped(*inspection.mapping, m_scratch->path("mapped.npy"), m_progress);
        const VectorSpace mapped = readVectors(files.first(), {}, m_progress).space;
        QCOMPARE(mapped.label(1), "dog");
        QVERIFY(std::ranges::equal(mapped.vectors().values(),
                                   inspection.mapping->task.target->vectors().values()));
    }

    add("turned", "cat 2 0\ndog 0 -3\n");
    for (const char *matrix : {"0.0 -1.0\n1.0 0.0\n", "0.0 1.0\n-1.0 0.0\n"}) {
        const TrainingRequest request{.name = "m",
                                      .from = "b",
                                      .to = "turned",
                                      .method = MapSettings::plain(Method::Matrix),
                                      .matrixFile = m_scratch->write("w.txt", matrix)};
        QCOMPARE(train(request).evaluation.precisionAt(1), 1);
    }
}

void TestMapping::measuresUnevenness()
{
    const Unevenness skewed = Unevenness::of({0, 0, 0, 8});
    QCOMPARE(skewed.skewness, 2 / std::sqrt(3.0));
    QCOMPARE(skewed.robinHood, 0.75);
    QCOMPARE(Unevenness::of({2, 2}).robinHood, 0);

    // Of 1,000 words with a mean of 1, chance puts 3.7 above 4 and 0.6 above 5.
    QCOMPARE(hubThreshold(Occurrences(1000, 1), {}), 5U);
    QCOMPARE(hubThreshold(Occurrences(1000, 1), Occurrences(1000, 9)), 9U);
}

void TestMapping::appliesLabels()
{
    TrainingRequest request = twoSpaces(0.9F);
    request.method = MapSettings();
    const Evaluation before = train(request).evaluation;
    const VectorRow wrong =
        before.queriesWhere([&](std::size_t query) { return before.goldRank(query) != 1; }).front();
    const LabelTarget target = answerTarget(before.sourceLabel(before.queries[wrong].source),
                                            before.targetLabel(before.rankings[wrong].front().row));
    LabelStore(*m_workspace).set({Label::verdict(target, Verdict::Right)}, {"id", "Ann"});

    const Evaluation after = Inspection::load(*m_workspace, {"m"}, m_progress).evaluation;
    QCOMPARE(after.precisionAt(1), before.precisionAt(1) + 1.0 / 40);
    const std::vector<Change> changes = changesBetween(before, after);
    QVERIFY(changes.size() == 1 && changes.front().isFixed && changes.front().after == wrong);
}

void TestMapping::readsPairsAsPeopleWriteThem()
{
    SkippedRows skipped;
    const QString path = m_scratch->write("en-de.txt", "dog Hund\n\nice cream\tEis\na b c\n");
    QCOMPARE(loadPairs(*m_workspace, path, skipped),
             (std::vector<WordPair>{{"dog", "Hund"}, {"ice cream", "Eis"}}));
    QVERIFY(skipped.count == 1 && skipped.reasons.first().contains("line 4: Ambiguous"));

    TrainingRequest request = twoSpaces(0);
    const QString shouted = m_scratch->write(
        "en-it.csv", "English;Italian\r\n" + TwoSpaces(0).training.toUpper().replace('\t', ';'));
    QCOMPARE(PairsImporter().recognise(FileSample::take(shouted)), Confidence::Certain);
    QCOMPARE(PairsImporter().recognise(FileSample::take(request.pairs)), Confidence::No);
    request.pairs = PairsImporter().add(*m_workspace, {shouted}, m_progress).resource.name;
    request.method = MapSettings();
    QCOMPARE(train(request).mapping->task.training.size(), 80U);
}

void TestMapping::refusesWithACause()
{
    const TrainingRequest good = twoSpaces(0);
    add("flat", "cat 1 0\ndog 0 1\n");
    const auto changed = [&](const auto &change) {
        TrainingRequest request = good;
        change(request);
        return failureOf([&] { train(request); });
    };
    QVERIFY(changed([](TrainingRequest &request) {
                std::swap(request.from, request.to);
            }).contains("wrong way round"));
    QVERIFY(changed([](TrainingRequest &request) { request.to = "flat"; }).contains("No pair has a vector"));
    QVERIFY(changed([](TrainingRequest &request) {
                request.testPairs = request.pairs;
            }).contains("used in training"));
    QVERIFY(
        changed([](TrainingRequest &request) { request.pairs.clear(); }).contains("no pairs to learn from"));
    VERIFY_FAILS_WITH(
        "not one space",
        train({.name = "m", .from = "a", .to = "flat", .method = MapSettings::plain(Method::Aligned)}));
    VERIFY_FAILS_WITH("need 10 × 10", train({.name = "m",
                                             .from = "a",
                                             .to = "b",
                                             .method = MapSettings::plain(Method::Matrix),
                                             .matrixFile = m_scratch->path("flat.vec")}));
    QCOMPARE(m_workspace->database().integer("SELECT count(*) FROM resources"), 3);

    const ResourceId id = train(good).mapping->resource.id;
    VERIFY_FAILS_WITH("is used by", m_workspace->remove(requireSpace(*m_workspace, "a")));
    BlobStore(*m_workspace, id).appendArray("test", RowPairs{{0, 9999}});
    Workspace reopened(WorkspaceFile::at(m_workspace->file().path));
    VERIFY_FAILS_WITH("damaged", loadMapping(reopened, "m"));
}

void TestMapping::equalsTheReference_data()
{
    QTest::addColumn<QStringList>("files");
    QTest::addColumn<Preparation>("preparation");
    QTest::addColumn<QStringList>("expected");
    const QStringList italian{"vectors/it.wiki-cbow.50d.txt.gz", "dictionaries/en-it.train.5k.tsv",
                              "dictionaries/en-it.test.2k.tsv"};
    const QStringList things{"crossmodal/things.concepts.npy", "vectors/en.glove.10k.300d.txt.gz",
                             "crossmodal/split.train.txt", "crossmodal/split.test.txt"};
    // Ridge by cosine and CSLS, then Procrustes: the pairs, P@1, P@5, P@10, the largest N_20 and pollution.
    QTest::newRow("wiki-cbow") << QStringList{"vectors/en.wiki-cbow.50d.txt.gz"} + italian
                               << Preparation::Unit
                               << QStringList{"2005 499", "60.9 77.4 81.8 17 18.8", "68.7 82 84.2 14 15.8",
                                              "62.3 78 81.6 19 15.6", "66.9 81.8 84.4 15 14.4"};
    QTest::newRow("GloVe") << QStringList{"vectors/en.glove6B.20k.50d.txt.gz"} + italian << Preparation::Unit
                           << QStringList{"2393 530", "35.8 58.3 67 28 35.3", "44.2 65.1 72.5 14 26.4",
                                          "36.2 60.8 70.2 19 32.3", "42.1 67 73.4 15 25.5"};
    QTest::newRow("THINGS") << things << Preparation::Unit
                            << QStringList{"639 213", "6.6 17.8 26.8 48 78.9", "12.7 28.2 36.2 23 54",
                                           "4.7 16 24.4 82 70.4", "8.5 23.9 35.2 37 55.4"};
    QTest::newRow("THINGS, centred") << things << Preparation::Centred
                                     << QStringList{"639 213", "3.3 16.9 24.4 18 64.8",
                                                    "6.6 16.9 26.3 9 39.9", "4.2 19.7 33.8 15 71.8",
                                                    "4.7 24.4 35.7 8 49.8"};
}

void TestMapping::equalsTheReference()
{
    REQUIRE_SHARED();
    QFETCH(QStringList, files);
    QFETCH(Preparation, preparation);
    QFETCH(QStringList, expected);
    for (QString &file : files)
        file = sharedPath("data/mapping/" + file);
    add(files[0]);
    add(files[1]);

    QStringList found;
    for (const Method method : {Method::Ridge, Method::Procrustes}) {
        const auto mapping = train({"m", fileStem(files[0]), fileStem(files[1]), files[2], files[3], 0,
                                    MapSettings{method, preparation}})
                                 .mapping;
        if (found.isEmpty())
            found << QString("%1 %2").arg(mapping->task.training.size()).arg(mapping->test.size());
        for (const Retrieval retrieval : {Retrieval::Cosine, Retrieval::Csls}) {
            const Figures figures =
                Figures::of(Inspection::load(*m_workspace, {"m", {retrieval}}, m_progress).evaluation);
            found << QString("%1 %2 %3 %4 %5")
                         .arg(inPercent(figures.precisionAt1))
                         .arg(inPercent(figures.precisionAt5))
                         .arg(inPercent(figures.precisionAt10))
                         .arg(figures.hubness.largest)
                         .arg(inPercent(figures.pollution));
        }
    }
    QCOMPARE(found, expected);
}

QTEST_GUILESS_MAIN(TestMapping)
#include "tst_mapping.moc"
