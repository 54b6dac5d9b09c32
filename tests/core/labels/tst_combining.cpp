#include "accuracycurve.h"
#include "agreement.h"
#include "annotatorprofile.h"
#include "judgementreader.h"
#include "testsupport.h"

#include <QRandomGenerator>

using namespace semascope;
using namespace semascope::crowd;

#define VERIFY_NEAR(value, wanted, tolerance)                                                                \
    QVERIFY2(std::abs((value) - (wanted)) <= (tolerance), qPrintable(QString::number((value), 'g', 8)))

class TestCombining : public QObject
{
    Q_OBJECT

    /// Half a unit in the last of four decimals.
    static constexpr double Rounding = 0.000051;
    Progress m_progress;

    Judgements snow(const QString &task)
    {
        return readJudgements(test::sharedPath("data/annotations/" + task + ".standardized.tsv"), {},
                              m_progress)
            .judgements;
    }

    Score scoreOf(const Judgements &judgements, const CombineSettings &settings)
    {
        return score(judgements, combine(judgements, settings, m_progress), goldOf(judgements));
    }

    /// Each string is an annotator's labels, a character an item, with a stop for none.
    static Judgements fromRows(const QByteArrayList &rows, const QByteArray &gold = {},
                               std::optional<Scale> scale = {})
    {
        SkippedRows skipped;
        JudgementCollector collector(skipped);
        for (qsizetype item = 0; item < rows.first().size(); ++item) {
            for (qsizetype annotator = 0; annotator < rows.size(); ++annotator) {
                if (rows[annotator][item] != '.')
                    collector.add(std::to_string(item), std::to_string(annotator),
                                  std::string(1, rows[annotator][item]));
            }
            if (item < gold.size() && gold[item] != '.')
                collector.setGold(std::to_string(item), std::string(1, gold[item]));
        }
        return collector.finish(scale);
    }

    /// Three careful annotators, three who always say "a", and one who says the opposite of the truth.
    static Judgements spammedCrowd()
    {
        QRandomGenerator random(5);
        QByteArray truth;
        QByteArrayList rows(7);
        for (int item = 0; item < 200; ++item) {
            const int label = random.bounded(2);
            truth += char('a' + label);
            for (int annotator = 0; annotator < 7; ++annotator) {
                const int slip = int(random.bounded(12) == 0);
                rows[annotator] += char('a' + (annotator < 3 ? label ^ slip : annotator < 6 ? 0 : 1 - label));
            }
        }
        return fromRows(rows, truth);
    }

private slots:
    void reproducesCategories_data()
    {
        QTest::addColumn<QString>("task");
        // Rows, items, workers; clearly right, tied, right with ties to the lowest; Dawid-Skene's right items
        // and iterations, and its right items with s = 1.
        QTest::addColumn<QList<int>>("counts");
        // A single judgement, the majority, the log-likelihood, kappa and alpha.
        QTest::addColumn<QList<double>>("figures");
        QTest::addColumn<QList<double>>("priors");
        QTest::newRow("rte") << "rte" << QList{8000, 800, 164, 685, 65, 735, 742, 27, 744}
                             << QList{0.7291, 0.8969, -3680.78, 0.2414, 0.2415} << QList{0.5178, 0.4822};
        QTest::newRow("temp") << "temp" << QList{4620, 462, 76, 424, 17, 434, 435, 25, 435}
                              << QList{0.7338, 0.9361, -1257.70, 0.2232, 0.2234} << QList{0.5448, 0.4552};
        QTest::newRow("wsd") << "wsd" << QList{1770, 177, 34, 176, 0, 176, 176, 4, 176}
                             << QList{0.9819, 0.9944, -180.50, 0.9372, 0.9372}
                             << QList{0.7232, 0.0169, 0.2599};
    }

    void reproducesCategories()
    {
        REQUIRE_SHARED();
        QFETCH(QString, task);
        QFETCH(QList<int>, counts);
        QFETCH(QList<double>, figures);
        QFETCH(QList<double>, priors);
        const Judgements judgements = snow(task);
        const Score vote = scoreOf(judgements, {Method::Majority});
        const Combination fitted = combine(judgements, {Method::DawidSkene}, m_progress);
        QCOMPARE((QList{int(judgements.list.size()), vote.items, int(judgements.annotatorCount()),
                        vote.clearlyRight, vote.tied, vote.right,
                        score(judgements, fitted, goldOf(judgements)).right, fitted.iterations,
                        scoreOf(judgements, {Method::DawidSkene, 1}).right}),
                 counts);
        VERIFY_NEAR(vote.value, figures[1], Rounding);
        VERIFY_NEAR(fitted.logLikelihood, figures[2], 0.0051);
        for (qsizetype label = 0; label < priors.size(); ++label)
            VERIFY_NEAR(fitted.priors.at(label), priors[label], Rounding);
        const Agreement agreement = Agreement::of(judgements);
        VERIFY_NEAR(*agreement.kappa, figures[3], Rounding);
        VERIFY_NEAR(*agreement.alpha, figures[4], Rounding);

        const AccuracyCurve curve = AccuracyCurve::of(judgements, {Method::Majority}, {}, m_progress);
        QCOMPARE(curve.points.size(), 10U);
        QVERIFY(std::ranges::all_of(curve.points, &AccuracyCurve::Point::isExhaustive));
        VERIFY_NEAR(curve.points.front().value, figures[0], Rounding);
        VERIFY_NEAR(curve.points.back().value, figures[1], Rounding);
    }

    void reproducesNumbers()
    {
        REQUIRE_SHARED();
        const QMap<QString, double> wanted{{"anger", 0.7113},   {"disgust", 0.7646}, {"fear", 0.6991},
                                           {"joy", 0.6403},     {"sadness", 0.7923}, {"surprise", 0.5258},
                                           {"valence", 0.8498}, {"wordsim", 0.9519}};
        for (const auto &[task, correlation] : wanted.asKeyValueRange())
            VERIFY_NEAR(scoreOf(snow(task), {}).value, correlation, Rounding);
    }

    void theDefaultBeatsTheVote()
    {
        REQUIRE_SHARED();
        for (const char *task : {"rte", "temp"})
            QVERIFY(scoreOf(snow(task), {}).value > scoreOf(snow(task), {Method::Majority}).value);
    }

    void modelsSeeThroughSpam()
    {
        Judgements judgements = spammedCrowd();
        QVERIFY(scoreOf(judgements, {Method::Majority}).value < 0.65);
        for (const Method method : {Method::Shrunk, Method::DawidSkene, Method::Corrected})
            QVERIFY2(scoreOf(judgements, {method}).value > 0.97,
                     qPrintable(nameOf(method, judgements.scale)));
        // MACE has no place for someone who is reliably wrong.
        judgements.leaveOut({false, false, false, false, false, false, true});
        QVERIFY(scoreOf(judgements, {Method::Mace}).value > 0.93);
    }

    void onlyCorrectionSeesGold()
    {
        const Judgements withGold = fromRows({"aabba", "abbba", "aabab"}, "ccbba");
        const Judgements without = fromRows({"aabba", "abbba", "aabab"});
        for (const Method method : methodsFor(without))
            QVERIFY(combine(withGold, {method}, m_progress).confidence ==
                    combine(without, {method}, m_progress).confidence);
        VERIFY_FAILS_WITH("needs the gold", combine(without, {Method::Corrected}, m_progress));
    }

    void correctionNeverSeesAnItemsOwnGold()
    {
        // Only the last item's own gold could make it "b".
        QCOMPARE(combine(fromRows({"a"}, "b"), {Method::Corrected}, m_progress).labels[0], 0U);
        // Right on both gold items: P(a | a) = 2/3 and P(a | b) = 1/3.
        VERIFY_NEAR(combine(fromRows({"aba"}, "ab."), {Method::Corrected}, m_progress).confidence[2], 2.0 / 3,
                    1e-6);
    }

    void correctsNumbersForBiasAndNoise()
    {
        const Judgements judgements = fromRows({"34567345675", "90817263540"}, "1234512345.", Scale::Numbers);
        QCOMPARE(combine(judgements, {}, m_progress).numbers[10], 2.5);
        VERIFY_NEAR(combine(judgements, {Method::Corrected}, m_progress).numbers[10], 3.0, 0.4);
        VERIFY_FAILS_WITH("taken as numbers", combine(judgements, {Method::Mace}, m_progress));
    }

    void smallCrowdsKeepTheirPlainMajority()
    {
        for (const QByteArrayList &rows : {QByteArrayList{"a"},
                                           {"aaaaaaaaab"},
                                           {QByteArray(300, 'a') + QByteArray(20, 'b')},
                                           {"abc", "abc", "bbc"},
                                           {"aaaaaaab", "aaaaaaab"}}) {
            const Judgements judgements = fromRows(rows);
            QVERIFY2(combine(judgements, {}, m_progress).labels ==
                         combine(judgements, {Method::Majority}, m_progress).labels,
                     rows.first());
        }
    }

    void measuresAgreementWithGaps()
    {
        // Four items of two values each, one split; the lone value counts for nothing. Nominal alpha is
        // 1 - 7 * 2 / (2 * 3 * 5), and interval alpha is the same for two values.
        const QByteArrayList rows{"11221", "1222."};
        VERIFY_NEAR(*Agreement::of(fromRows(rows)).alpha, 1 - 14.0 / 30, 1e-12);
        VERIFY_NEAR(*Agreement::of(fromRows(rows, {}, Scale::Numbers)).alpha, 1 - 14.0 / 30, 1e-12);
        VERIFY_NEAR(*Agreement::of(fromRows(rows)).kappa, 1 - 0.25 / (30.0 / 64), 1e-12);
        QVERIFY(!Agreement::of(fromRows({"aa", "aa"})).kappa);
        QVERIFY(!Agreement::of(fromRows({"a.", ".b"})).alpha);
    }

    void flagsTheRandomAndTheContrary()
    {
        using enum AnnotatorProfile::Flag;
        const std::vector<AnnotatorProfile> profiles =
            profileAnnotators(spammedCrowd(), std::vector<bool>(7), m_progress);
        const std::vector<AnnotatorProfile::Flag> wanted{None,       None,       None,    NearRandom,
                                                         NearRandom, NearRandom, Contrary};
        QVERIFY(std::ranges::equal(profiles, wanted, {}, &AnnotatorProfile::flag));
        QCOMPARE(profiles[3].recall(0), 1.0);
        QCOMPARE(profiles[3].recall(1), 0.0);
    }

    void comparesNobodyWithThemselves()
    {
        const auto profiles =
            profileAnnotators(fromRows({"aa", "ba", "b."}), std::vector<bool>(3), m_progress);
        QCOMPARE(profiles[0].accuracy, 0.5);
        // For the others, the first item is a tie.
        QCOMPARE(profiles[1].comparisons.size(), 1U);
        QVERIFY(!profiles[2].accuracy);
    }

    void aCurveWithoutGoldHoldsAnnotatorsOut()
    {
        const AccuracyCurve curve =
            AccuracyCurve::of(fromRows({"abab", "baba"}), {Method::Majority}, {}, m_progress);
        QVERIFY(!curve.isAgainstGold);
        QCOMPARE(curve.points.size(), 1U);
        QCOMPARE(curve.points[0].value, 0.0);
        QVERIFY(AccuracyCurve::of(fromRows({"ab"}), {Method::Majority}, {}, m_progress).points.empty());
    }
};

QTEST_GUILESS_MAIN(TestCombining)
#include "tst_combining.moc"
