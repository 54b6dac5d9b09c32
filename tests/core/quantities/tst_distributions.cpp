#include "comparison.h"
#include "doqformat.h"
#include "input.h"
#include "leakage.h"
#include "lexiconimporter.h"
#include "measurementreader.h"
#include "testsupport.h"
#include "textreading.h"
#include "unicode.h"
#include "valueaxis.h"

using namespace semascope;
using namespace semascope::quantities;

namespace {

Distribution distributionOfValues(Dimension dimension, const QList<double> &values, int perDocument = 1)
{
    std::vector<Observation> observations;
    for (const double value : values)
        observations.push_back(
            {.value = value, .document = std::uint32_t(observations.size() / perDocument)});
    Distribution distribution{.dimension = dimension};
    distribution.setObservations(observations);
    return distribution;
}

const QByteArray DoqTable =
    "lion\t\tMASS\t190000\t1e5\t150000\t180000\t220000\t250000\t4e4\t(-inf:100000]:5.0, (100000:300000]:95.0\n"
    "caf\\u00e9\topen\tTIME\t8\t6\t7\t8\t9\t10\t1\n"
    "wolf\thowl\tMASS\tinf\t20000\t30000\t40000\t50000\t60000\tnan\n"
    "wolf\trun\tMASS\t5e4\t30000\t40000\t50000\t60000\t70000\t1e4\n"
    "tyre\t\tPRESSURE\t1\t1\t1\t1\t1\t1\t1\n"
    "cut\t\tMASS\t1\n";

} // namespace

class TestDistributions : public QObject
{
    Q_OBJECT

    test::Scratch m_scratch;
    Progress m_progress;

    Workspace newWorkspace()
    {
        return Workspace(
            WorkspaceFile::create(m_scratch.path(QString(QTest::currentTestFunction()) + ".semascope")));
    }

private slots:
    void attaches_data()
    {
        QTest::addColumn<QString>("expected");
        const QList<std::pair<const char *, const char *>> cases{
            {"Males weigh 190 kg and females 130 kg.", "lion weight male; lion weight female"},
            {"It is 2 m long.", "lion length"},
            {"The length, however, is sometimes eleven feet.", "lion length"},
            {"Adults weigh 190 kg in males and 130 kg in females.",
             "lion weight male adult; lion weight female adult"},
            {"Cubs weigh 2 kg.", "lion weight young"},
            {"Cubs are blind. They weigh 2 kg.", "lion weight young"},
            {"Zebras are common. They weigh 300 kg.", "zebra weight"},
            {"Its tail is 90 cm long.", "tail length tail"},
            {"Lions eat 7 kg.", ""},
            {"A bear that kills a 300 kg elk weighs 190 kg.", "elk; bear weight"},
            {"Bake it in a 200 °C oven.", "oven"},
            {"Camels weigh 600 kg and llamas 150 kg.", "camel weight; llama weight"},
            {"The largest species, the red fox, weighs 8 kg.", "fox weight record"},
            {"We saw the 3 m and 135 kg whale.", "whale; whale"},
            {"Lions hunt antelopes weighing 200 kg.", "antelope weight"},
            {"The heaviest lion weighed 310 kg.", "lion weight record"},
            {"The eagle has a wingspan of 2 m.", "eagle wingspan"},
            {"The water temperature should be 20 °C.", "water temperature"},
            {"The village lies 5 km north of the river.", "distance"},
        };
        for (const auto &[sentence, expected] : cases)
            QTest::newRow(sentence) << expected;
    }

    void attaches()
    {
        QFETCH(QString, expected);
        QStringList found;
        Input input = Input::fromBytes("text", QTest::currentDataTag());
        readMeasurementsInText(input, *QuantityLexicon::english(), "Lion", m_progress,
                               [&](const FoundMeasurement &each) {
                                   const Description &of = each.description;
                                   found << QStringList{toQString(of.object),
                                                        toQString(of.attribute),
                                                        toQString(of.part),
                                                        QStringList{"", "male", "female"}[int(of.sex)],
                                                        QStringList{"", "adult", "young"}[int(of.stage)],
                                                        of.isRecord ? "record" : ""}
                                                .join(' ')
                                                .simplified();
                               });
        QCOMPARE(found.join("; "), expected);
    }

    void summarises()
    {
        const Distribution plain = distributionOfValues(Dimension::Mass, {4, 1, 3, 2, 10});
        QCOMPARE(plain.summary.percentiles, (std::array{1.2, 2.0, 3.0, 4.0, plain.summary.percentiles[4]}));
        QCOMPARE(plain.summary.percentiles[4], 8.8);
        QCOMPARE(plain.summary.mean, 4.0);
        QVERIFY(medianInterval(plain).has_value());
        QVERIFY(!medianInterval(distributionOfValues(Dimension::Mass, {1, 2, 3}, 3)));
        QCOMPARE(distributionOfValues(Dimension::Time, {23 * SecondsPerHour, SecondsPerHour}).median(), 0.0);
    }

    void weighsAComparisonByItsDocuments()
    {
        const QList<double> light{1, 2, 3, 4, 5, 6};
        const Distribution heavy = distributionOfValues(Dimension::Mass, {20, 30, 40, 50});
        QCOMPARE(compare(heavy, distributionOfValues(Dimension::Mass, light)).strength,
                 Comparison::Strength::Strong);
        QCOMPARE(compare(heavy, distributionOfValues(Dimension::Mass, light, 6)).strength,
                 Comparison::Strength::Moderate);
        QCOMPARE(compare(heavy, distributionOfValues(Dimension::Mass, {1})).strength,
                 Comparison::Strength::Weak);

        Distribution dollars = distributionOfValues(Dimension::Currency, {5});
        Distribution yen = distributionOfValues(Dimension::Currency, {500});
        dollars.currency = "USD";
        yen.currency = "JPY";
        QVERIFY(!compare(dollars, yen).answer);
    }

    void writesReadableValues()
    {
        const auto text = [](Dimension dimension, UnitSystem system, double low, double high) {
            return ValueFormat(dimension, system, "EUR").range(low, high).replace(u'\u00A0', ' ');
        };
        QCOMPARE(text(Dimension::Mass, UnitSystem::Metric, 0.5, 1500), "500 g to 1.5 t");
        QCOMPARE(text(Dimension::Length, UnitSystem::Imperial, 0.3048, 3.048), "1–10 ft");
        QCOMPARE(text(Dimension::Temperature, UnitSystem::Metric, 263.15, 273.15), "−10 to 0 °C");
        QCOMPARE(text(Dimension::Currency, UnitSystem::Metric, 2.5e6, 2.5e6), "2.5 million EUR");

        const std::vector<double> values{0, 100, 200, 200, 5000};
        const ValueAxis axis(ValueFormat(Dimension::Mass, UnitSystem::Metric), true, values, false);
        const std::vector<int> counts = axis.countBins(values);
        QCOMPARE(std::reduce(counts.begin(), counts.end()), 5);
        QVERIFY(axis.ticks().size() >= 3);
    }

    void importsDoqHistogramsAlone()
    {
        Workspace workspace = newWorkspace();
        const QString path = m_scratch.write(
            "raw.csv",
            "obj\thead\tdim\tdist\notter\t\tMASS\t[ (4000.0:8000.0 ]:1.0, (8000.0:11000.0 ]:3.0, ]\n");
        QCOMPARE(DoqImporter().recognise(FileSample::take(path)), Confidence::Certain);
        QCOMPARE(DoqImporter().add(workspace, {.path = path, .name = "raw"}, m_progress).skipped.count, 0);
        const Distribution otter =
            QuantityIndex(workspace, {{"table", "raw"}}).distribution("otter", Dimension::Mass);
        QCOMPARE(otter.count, 4);
        QCOMPARE(otter.median(), 9.0);
    }

    void findsDoqColumnsByTheirNames()
    {
        Workspace workspace = newWorkspace();
        const QString path = m_scratch.write(
            "turned.csv",
            "Dim;Obj;Head;std;median;mean;perc_95;perc_75;perc_25;perc_5\nMASS;otter;;1;9000;20000;12000;10000;8000;5000\n");
        QCOMPARE(DoqImporter().recognise(FileSample::take(path)), Confidence::Certain);
        DoqImporter().add(workspace, {.path = path, .name = "turned"}, m_progress);
        const Summary otter =
            QuantityIndex(workspace, {{"table", "turned"}}).distribution("otter", Dimension::Mass).summary;
        QCOMPARE(otter.median(), 9.0);
        QCOMPARE(otter.mean, 20.0);
        QCOMPARE(otter.percentiles.front(), 5.0);
    }

    void importsAndExportsDoq()
    {
        Workspace workspace = newWorkspace();
        const DoqImporter importer;
        const QString path = m_scratch.write("DoQ_noun_obj.csv", DoqTable);
        QCOMPARE(importer.recognise(FileSample::take(path)), Confidence::Certain);
        QCOMPARE(importer.preview({.path = path, .options = {{"mass-unit", "lb"}}})
                     .rows.rows.first()[4]
                     .toString(),
                 "pound");
        VERIFY_FAILS_WITH("not a unit of mass",
                          importer.preview({.path = path, .options = {{"mass-unit", "km"}}}));

        const ImportResult result = importer.add(workspace, {.path = path, .name = "doq"}, m_progress);
        QCOMPARE(result.resource.items, 4);
        QCOMPARE(result.skipped.count, 2);
        const QuantityIndex index(workspace, {{"table", "doq"}});
        QCOMPARE(index.distribution("Lion", Dimension::Mass).median(), 180.0);
        QCOMPARE(index.distribution("lion", Dimension::Mass).count, 100);
        QCOMPARE(index.distribution("café", Dimension::Time).median(), 8 * SecondsPerHour);
        const Distribution wolf = index.distribution("wolf", Dimension::Mass);
        QVERIFY(wolf.isEstimated && !wolf.count && wolf.median() > 40 && wolf.median() < 50);

        const QString exported = m_scratch.path("again.tsv");
        QCOMPARE(exportDoq(index, {exported}, m_progress), 3);
        importer.add(workspace, {.path = exported, .name = "again"}, m_progress);
        const Distribution lion =
            QuantityIndex(workspace, {{"table", "again"}}).distribution("lion", Dimension::Mass);
        QCOMPARE(lion.median(), 180.0);
        QCOMPARE(lion.count, 100);

        VERIFY_FAILS_WITH("ten columns",
                          importer.add(workspace,
                                       {.path = m_scratch.write("bad.tsv", "a\tb\n"), .name = "bad"},
                                       m_progress));
        QCOMPARE(workspace.resources().size(), 2);
    }

    void keepsTheUsersUnits()
    {
        Workspace workspace = newWorkspace();
        const QString path =
            m_scratch.write("old.csv", "unit,dimension,size,after\nell,length,1.143,ell(s)\n");
        QCOMPARE(LexiconImporter().recognise(FileSample::take(path)), Confidence::Certain);
        LexiconImporter().add(workspace, {.path = path, .name = "old"}, m_progress);
        QCOMPARE(findUnit("ells", *lexiconOf(workspace)).value_or(Unit()).size, 1.143);
    }

    void auditsAndRepairsLeakage()
    {
        const QString training =
            m_scratch.write("train.txt", "whale horse\nhorse dog\ndog ant\nhouse door\ndoor key\n");
        const QString test = m_scratch.write("test.txt", "whale dog\nwhale ant\nhorse cup\nsea pond\n");
        QCOMPARE(auditLeakage({.path = test, .trainingPath = training}).figures.rows,
                 QList<QVariantList>({{"length", 4, 1, 2, 3, 2}}));

        SkippedRows skipped;
        QByteArray dense;
        for (char first = 'a'; first < 'k'; ++first) {
            for (char second = char(first + 1); second < 'k'; ++second)
                dense += QByteArray(3, first) + ' ' + QByteArray(3, second) + '\n';
        }
        const QStringList paths{m_scratch.write("one.txt", dense), m_scratch.write("two.txt", dense)};
        const Table files = repairLeakage(paths, m_scratch.path("repaired"), skipped);
        const Evaluation after =
            auditLeakage({.path = files.rows[1][0].toString(), .trainingPath = files.rows[0][0].toString()});
        QCOMPARE(after.figures.rows.first().mid(2), QVariantList({0, 0, 0, 0}));
        VERIFY_FAILS_WITH("exists already", repairLeakage(paths, m_scratch.path("repaired"), skipped));
    }

    void scoresTestSets()
    {
        Workspace workspace = newWorkspace();
        DoqImporter().add(
            workspace,
            {.path = m_scratch.write("sizes.tsv",
                                     DoqTable + "hot\ttea\tTEMPERATURE\t350\t350\t350\t350\t350\t350\t0\n"
                                                "warm\ttea\tTEMPERATURE\t310\t310\t310\t310\t310\t310\t0\n"),
             .name = "doq"},
            m_progress);
        const QuantityIndex index(workspace, {{"in", ""}});
        const auto figuresOf = [&](const QByteArray &contents) {
            return evaluate(index,
                            {.path = m_scratch.write("set.txt", contents), .dimension = Dimension::Mass},
                            m_progress)
                .figures.rows.value(0)
                .mid(1, 3);
        };
        QCOMPARE(figuresOf("lion wolf\nwolf lion\nlion yeti\n"), QVariantList({3, 2, 1}));
        QCOMPARE(
            figuresOf(
                ",obj1,obj2,weight-agree,weight-maj\n0,wolf,lion,3,-1\n1,lion,wolf,1,1\n2,lion,wolf,3,-42\n"),
            QVariantList({1, 1, 1}));
        QCOMPARE(figuresOf("scale\trank\tadjective\na\t0\twarm\na\t1\thot\nb\t0\tgood\nb\t1\tgreat\n"),
                 QVariantList({1, 1, 1}));
        QCOMPARE(
            figuresOf(
                R"([{"text": "2 kg, 3 m and 4 cats", "quantities": [{"value": "2", "normalized_unit": "kilogram"},
                           {"value": "4", "normalized_unit": "cat"}]}])"),
            QVariantList({1, 2, 1}));
    }
};

QTEST_GUILESS_MAIN(TestDistributions)
#include "tst_distributions.moc"
